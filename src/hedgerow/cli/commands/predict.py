"""``hedgerow predict``."""

import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from hedgerow.cli.diagnostics import format_option
from hedgerow.cli.options import (
    add_decision_options,
    add_input_options,
    add_jobs_option,
    add_model_argument,
)
from hedgerow.cli.output_paths import check_output_file

UNWRITABLE_SUFFIXES = (".xlsx", ".xls", ".tsv", ".json", ".zip", ".bz2", ".xz")


def _parse_columns(
    context: click.Context, parameter: click.Parameter, argument: str | None
) -> dict[str, str]:
    """Return the source of each output column, by its new name."""
    sources: dict[str, str] = {}
    for item in argument.split(",") if argument is not None else ():
        # A label may hold "=", as in p_<=50K, so a probability's name is never split.
        name, separator, source = item.strip().partition("=")
        if not separator or name.startswith("p_"):
            name = source = item.strip()
        if not (name and source) or name in sources:
            raise click.BadParameter(
                f"{argument!r} must list distinct names, each as COL or NAME=COL."
            )
        sources[name.strip()] = source.strip()
    return sources


@click.command(
    short_help="Classify new data with a saved model.",
    epilog="Example: hedgerow predict model.hedgerow new.csv --columns id,target=p_1 --out out.csv",
)
@add_model_argument
@click.argument("data", type=click.Path(path_type=Path, allow_dash=True), required=False)
@click.option("--text", metavar="TEXT", multiple=True, help="Classify this text in place of DATA.")
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Write here: CSV, .csv.gz or .parquet.",
)
@click.option(
    "--keep", metavar="COL", multiple=True, help="Copy a column, such as an id, to the output."
)
@click.option(
    "--columns",
    metavar="LIST",
    callback=_parse_columns,
    help="Select, order and rename the output's columns and DATA's, as in id,target=p_1.",
)
@click.option(
    "--reasons",
    metavar="N",
    type=click.IntRange(0),
    default=0,
    help="Add the N columns that contribute most to each row's prediction.",
)
@add_decision_options
@add_input_options
@add_jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Score Parquet files on this Dask cluster.")
def command(
    *,
    model: Path,
    data: Path | None,
    text: tuple[str, ...],
    out: Path | None,
    keep: tuple[str, ...],
    columns: dict[str, str],
    reasons: int,
    threshold: float | None,
    positive: str | None,
    types: dict[str, str],
    sheet: str | None,
    encoding: str | None,
    n_jobs: int | None,
    scheduler: str | None,
) -> None:
    """Classify each row or file of DATA with MODEL. DATA may be - for standard input.

    Prints CSV in the order of DATA: the prediction, then p_<label> for each class. Columns are
    matched by name. DATA is read in batches, so it may be of any size.
    """
    if (data is None) == (not text):
        raise click.UsageError("Give either DATA or --text.")
    if text and keep:
        raise click.UsageError("--keep needs DATA.")
    if positive is not None and threshold is None:
        raise click.UsageError("--positive needs --threshold.")

    from hedgerow._utils.messages import format_count
    from hedgerow._utils.progress import log_message
    from hedgerow._utils.threads import limit_threads
    from hedgerow.io.output import write_tables
    from hedgerow.prediction import PredictionJob, Scorer

    _check_paths(model, data, out, scheduler)
    scorer = Scorer(model)
    scorer.override_decision(threshold, positive)
    output_names = scorer.list_output_names(reasons)
    if scorer.schema.input_type != "table":  # a directory's files are named
        output_names.append("file")
    source = "--text" if data is None else "standard input" if str(data) == "-" else data
    kept_columns = _list_kept_columns(keep, columns, output_names)
    job = PredictionJob(scorer, source, kept_columns, types, reasons)
    with ExitStack() as stack:
        stack.enter_context(_exit_on_sigterm())
        stack.enter_context(limit_threads(n_jobs))
        if data is None:
            tables = job.score_texts(text)
        elif scheduler is None:
            tables = job.score_path(data, sheet, encoding)
        else:
            from hedgerow.distributed.cluster import connect

            tables = job.score_on_cluster(data, stack.enter_context(connect(scheduler)))
        if columns:
            tables = (_select_columns(table, columns) for table in tables)
        tables = _track_rows(tables, show=bool(out) and sys.stderr.isatty())
        n_rows = write_tables(tables, out or sys.stdout.buffer)
    for diagnostic in job.get_diagnostics():
        log_message(diagnostic.format_message(format_option))
    if threshold is not None and scorer.positive_index is not None:
        label = scorer.schema.label_strings[scorer.positive_index]
        log_message(f"Predicted {label!r} where its probability is at least {threshold:g}.")
    if not scorer.has_probabilities:
        log_message("The model gives no probabilities. A CalibratedClassifier around it would.")
    if out:
        log_message(f"Wrote {format_count(n_rows, 'prediction')} to {out}.")


@contextmanager
def _exit_on_sigterm() -> Iterator[None]:
    """Turn SIGTERM into `SystemExit`, so that a partial output file is removed."""
    previous_handler = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous_handler)


def _track_rows(tables: Iterable[Any], *, show: bool) -> Iterator[Any]:
    from hedgerow._utils.messages import format_count
    from hedgerow._utils.progress import track_progress

    n_rows = 0
    with track_progress("Predicting", show=show) as task:
        for table in tables:
            n_rows += table.num_rows
            task.advance(0, format_count(n_rows, "row"))
            yield table


def _list_kept_columns(
    keep: tuple[str, ...], columns: dict[str, str], output_names: list[str]
) -> list[str]:
    """Return the input columns that `keep` and `columns` need."""
    from hedgerow._utils.messages import format_list

    sources = [name for name in columns.values() if name not in (*output_names, *keep)]
    if unknown_names := [name for name in sources if name.startswith("p_")]:
        raise click.UsageError(
            f"--columns names {format_list(unknown_names)}, but the model's outputs are "
            f"{format_list(output_names, max_items=12)}. If it is a column of DATA, --keep it too."
        )
    return list(dict.fromkeys([*keep, *sources]))


def _select_columns(table: Any, columns: dict[str, str]) -> Any:
    import pyarrow as pa

    from hedgerow.io.schema.cells import find_columns

    sources = find_columns(table.column_names, list(columns.values()), "The output")
    return pa.table([table[source] for source in sources], list(columns))


def _check_paths(model: Path, data: Path | None, out: Path | None, scheduler: str | None) -> None:
    from hedgerow.exceptions import InputError
    from hedgerow.io.formats.parquet import PARQUET_SUFFIXES, is_parquet

    if scheduler is not None and not (data and is_parquet(data)):
        raise InputError(f"--scheduler scores Parquet files, and {data or '--text'} has none.")
    if out is None:
        return
    check_output_file(out, filter(None, [model, data]))
    suffix = out.suffix.lower()
    if data and suffix in PARQUET_SUFFIXES and out.resolve().is_relative_to(data.resolve()):
        raise InputError(f"{out} would become part of the data set. Write it outside {data}.")
    if suffix in UNWRITABLE_SUFFIXES:
        raise InputError(f"--out can't write {suffix}. End the name in .csv, .csv.gz or .parquet.")
