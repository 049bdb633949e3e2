"""``hedgerow explain``."""

import json
from pathlib import Path

import click

from hedgerow.cli.diagnostics import format_option
from hedgerow.cli.options import add_input_options, add_model_argument
from hedgerow.cli.output_paths import check_output_file


@click.command(
    short_help="Show how a saved model classifies one row.",
    epilog="Example: hedgerow explain model.hedgerow data.csv --row 12",
)
@add_model_argument
@click.argument("data", type=click.Path(path_type=Path))
@click.option(
    "--row",
    metavar="N",
    type=click.IntRange(0),
    default=0,
    show_default=True,
    help="The row or file of DATA, counting from 0 and leaving out the header.",
)
@add_input_options
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write an HTML page, with the images or audio of the row and of its neighbors.",
)
@click.option("--json", "as_json", is_flag=True, help="Print all of the evidence as JSON.")
def command(
    *,
    model: Path,
    data: Path,
    row: int,
    types: dict[str, str],
    sheet: str | None,
    encoding: str | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Show the evidence behind MODEL's prediction for one row of DATA."""
    if out is not None:
        check_output_file(out, [model, data])

    from hedgerow._utils.progress import log_message
    from hedgerow.exceptions import DataWarning
    from hedgerow.inspection.api import explain_converted_row
    from hedgerow.io.schema.conversion import TableConverter
    from hedgerow.io.sources import read_batches
    from hedgerow.prediction import Scorer

    scorer = Scorer(model)
    schema = scorer.schema
    diagnostics: list[DataWarning] = []
    converter = TableConverter(schema.columns, data, types)
    batches = read_batches(data, schema, converter, (), diagnostics, sheet=sheet, encoding=encoding)
    offset = 0
    for batch in batches:
        if (index := row - offset) < batch.X.shape[0]:
            break
        offset += batch.X.shape[0]
    else:
        raise ValueError(f"{data} has no row {row}. Its {offset:,} rows are numbered from 0.")
    for diagnostic in (*diagnostics, *converter.get_diagnostics()):
        log_message(diagnostic.format_message(format_option))
    name = f"{data.name}, row {row:,}"
    if "file" in batch.kept_columns:
        name = batch.kept_columns["file"][index].as_py()
        log_message(f"Explaining {name}")
    explanation = explain_converted_row(scorer.model, scorer.restore_input(batch.X), index)
    click.echo(json.dumps(explanation.to_dict(), indent=2) if as_json else str(explanation))
    if out is not None:
        from hedgerow.report.explanation import render_explanation
        from hedgerow.report.templating import write_page

        sample = None if schema.input_type == "table" else batch.X[index]
        write_page(render_explanation(explanation, name, sample, schema.input_type), out)
        click.echo(f"Wrote {out}", err=True)
