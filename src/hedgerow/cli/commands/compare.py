"""``hedgerow compare``."""

import gc
import json
import re
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hedgerow.cli.diagnostics import format_option
from hedgerow.cli.fitting import MODEL_LIST, add_fitting_options
from hedgerow.cli.output_paths import check_writable

if TYPE_CHECKING:
    from hedgerow.comparison.result import Comparison

_SECONDS_BY_UNIT = {"": 1.0, "s": 1.0, "ms": 1e-3, "us": 1e-6, "µs": 1e-6}


def _parse_cost(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    """Parse "fp=1,fn=20", "cat>dog=5,dog>cat=2", or a matrix with semicolons between its rows."""
    if text is None:
        return None
    try:
        if "=" not in text:
            return [[float(cell) for cell in row.split(",")] for row in text.split(";")]
        costs: dict[Any, float] = {}
        for item in text.split(","):
            key, _, value = (part.strip() for part in item.rpartition("="))
            pair = re.fullmatch(r"(.+?)>(.+)", key)
            costs[pair.groups() if pair else key.lower()] = float(value)
    except ValueError:
        raise click.BadParameter(
            f"{text!r} must be like fp=1,fn=20, or TRUE>PREDICTED=5, or a matrix: 0,1;20,0."
        ) from None
    return costs


def _parse_duration(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    number = text.strip().rstrip("smuµ")
    try:
        return float(number) * _SECONDS_BY_UNIT[text.strip().removeprefix(number)]
    except KeyError, ValueError:
        raise click.BadParameter(f"{text!r} must be a duration, such as 2ms or 500us.") from None


@click.command(
    short_help="Tune, calibrate and rank the classifiers on your data.",
    epilog="Example: hedgerow compare payments.csv --target status --cost fp=1,fn=20",
)
@click.argument("sources", metavar="[DATA]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--test", metavar="DATA", help="Test on this.  [default: hold out a fifth of DATA]")
@click.option("--models", metavar="A,B", help=f"Only these, from: {MODEL_LIST}.")
@click.option(
    "--metric",
    metavar="NAME",
    default="cross_entropy",
    help="Choose by accuracy, balanced_accuracy, precision, recall, f_score, mcc, lift, roc_auc, "
    "average_precision, break_even, rms, cross_entropy, cost, or a scikit-learn scorer's name.  "
    "[default: cross_entropy]",
)
@click.option(
    "--cost",
    metavar="COSTS",
    callback=_parse_cost,
    help="Decide at the least cost: fp=1,fn=20; or TRUE>PREDICTED=5,...; or a matrix with a row "
    "for each true class, as in 0,1,1;5,0,1;9,1,0.",
)
@click.option(
    "--min-recall", metavar="FRACTION", type=float, help="Tune the threshold to reach this recall."
)
@click.option(
    "--min-precision",
    metavar="FRACTION",
    type=float,
    help="Tune the threshold to reach this precision.",
)
@click.option(
    "--max-latency",
    metavar="DURATION",
    callback=_parse_duration,
    help="The longest that the winner may take for one row: seconds, or like 2ms or 500us.",
)
@click.option("--exportable", is_flag=True, help="Use only what can be exported to ONNX.")
@click.option(
    "--budget", metavar="SECONDS", type=float, help="Take no longer than this on each DATA."
)
@add_fitting_options
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="hedgerow-results",
    help="Where leaderboard.csv, report.html and model.hedgerow go.  [default: hedgerow-results]",
)
@click.option("--no-samples", is_flag=True, help="Leave the rows of DATA out of the report.")
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON, not as a table.")
def command(
    sources: tuple[Path, ...],
    dataset_options: dict[str, Any],
    out: Path,
    no_samples: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Tune, calibrate and rank the classifiers, then save the winner and a report.

    DATA is a table, a directory of IDX files, or a directory with a subdirectory of images, audio
    or texts for each class. Without DATA, scikit-learn's handwritten digits are used. With several,
    their scores are also averaged. Ctrl-C keeps what has finished.
    """
    if len(sources) > 1 and options["test"]:
        raise ValueError("--test goes with one DATA, but several were given.")
    for path in sources:
        path.stat()
    check_writable(out)
    from hedgerow.comparison.output import check_inputs_are_not_outputs

    for directory in [out, *(out.glob("*/") if len(sources) > 1 else ())]:
        check_inputs_are_not_outputs([*sources, options["test"]], directory)

    options |= dataset_options | {"opt_sel": len(sources) > 1, "format_option": format_option}
    options |= {"verbose": True, "include_samples": not no_samples}
    results = []
    try:
        for source in sources or [None]:
            results.append(_compare_source(source, options))
            from hedgerow.cli import leaderboard

            if not as_json:
                leaderboard.print_comparison(results[-1])
            if results[-1].stopped == "interrupted":
                break
        if len(results) > 1:
            _print_study(results, as_json)
        elif as_json:
            click.echo(json.dumps(leaderboard.convert_to_json(results[0]), indent=2))
    finally:  # finished work is kept after a closed pipe, or after a later DATA is refused
        if results:
            _save_results(results, out)
    if results[-1].stopped == "interrupted":
        raise KeyboardInterrupt


def _compare_source(source: Path | None, options: dict[str, Any]) -> "Comparison":
    gc.disable()  # importing creates many lasting objects and no garbage, so collecting is wasted
    from hedgerow.cli.precompilation import precompile_comparison

    # The workers start before the other imports. Compiling must not consume a time budget.
    precompilation = precompile_comparison(options["n_jobs"], wait=options["budget"] is not None)
    with nullcontext() if options["models"] else precompilation:
        from hedgerow.comparison import compare

        gc.freeze()
        gc.enable()
        return compare(source or _load_digits(), **options)


def _load_digits() -> Any:
    from sklearn.datasets import load_digits

    from hedgerow.io.dataset import as_dataset

    X, y = load_digits(return_X_y=True)
    return as_dataset(X, y, name="digits")


def _print_study(results: "list[Comparison]", as_json: bool) -> None:
    from hedgerow.cli import leaderboard
    from hedgerow.comparison.study import study_table

    table = study_table(results)
    if as_json:
        problems = [leaderboard.convert_to_json(result) for result in results]
        study = leaderboard.convert_to_records(table)
        click.echo(json.dumps({"study": study, "problems": problems}, indent=2))
    else:
        leaderboard.print_study(table, len(results))


def _save_results(results: "list[Comparison]", output_directory: Path) -> None:
    from hedgerow.comparison.study import save_study

    if len(results) > 1:
        save_study(results, output_directory)
        names = ["leaderboard.csv", "report.html", "a directory for each problem"]
    else:
        names = [path.name for path in results[0].save(output_directory)]
    click.echo(f"Wrote {', '.join(names[:-1])} and {names[-1]} in {output_directory}", err=True)
