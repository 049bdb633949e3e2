"""``hedgerow evaluate``."""

import json
from pathlib import Path

import click

from hedgerow.cli.diagnostics import format_option
from hedgerow.cli.options import (
    add_decision_options,
    add_input_options,
    add_jobs_option,
    add_model_argument,
)
from hedgerow.cli.output_paths import check_output_file


@click.command(
    short_help="Score a saved model on labeled data.",
    epilog="Example: hedgerow evaluate model.hedgerow march.csv --threshold 0.2",
)
@add_model_argument
@click.argument("data", type=click.Path(path_type=Path))
@click.option("--target", metavar="COL", help="The column of labels.  [default: as in training]")
@add_decision_options
@add_input_options
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write an HTML report to this file.",
)
@click.option("--no-samples", is_flag=True, help="Leave the rows of DATA out of the report.")
@add_jobs_option
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def command(
    *,
    model: Path,
    data: Path,
    target: str | None,
    threshold: float | None,
    positive: str | None,
    types: dict[str, str],
    sheet: str | None,
    encoding: str | None,
    out: Path | None,
    no_samples: bool,
    n_jobs: int | None,
    as_json: bool,
) -> None:
    """Print MODEL's metrics on the labeled DATA, and its confusion matrix.

    Each metric has a 95% interval, beside its value on held-out rows at training time.
    """
    if out is not None:
        check_output_file(out, [model, data])

    from hedgerow._utils.progress import log_message
    from hedgerow._utils.threads import limit_threads
    from hedgerow.cli.model_summary import format_evaluation
    from hedgerow.evaluation import evaluate_model
    from hedgerow.io.dataset import read_with_schema
    from hedgerow.prediction import Scorer

    scorer = Scorer(model)
    scorer.override_decision(threshold, positive)
    with limit_threads(n_jobs):
        dataset = read_with_schema(
            data, scorer.schema, target, sheet=sheet, encoding=encoding, types=types
        )
        evaluation = evaluate_model(scorer, dataset)
    for diagnostic in (*dataset.diagnostics, *evaluation.drift_warnings):
        log_message(diagnostic.format_message(format_option))
    click.echo(
        json.dumps(evaluation.to_dict(), indent=2) if as_json else format_evaluation(evaluation)
    )
    if out is not None:
        from hedgerow.report.pages import render_evaluation
        from hedgerow.report.templating import write_page

        with limit_threads(n_jobs):
            page = render_evaluation(
                evaluation,
                scorer.model,
                dataset,
                model_name=model.name,
                include_samples=not no_samples,
                format_option=format_option,
            )
        write_page(page, out)
        click.echo(f"Wrote {out}", err=True)
