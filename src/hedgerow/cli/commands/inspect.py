"""``hedgerow inspect``."""

import json
from pathlib import Path

import click

from hedgerow.cli.options import add_model_argument


@click.command(
    short_help="Show what a saved model expects and contains.",
    epilog="Example: hedgerow inspect model.hedgerow",
)
@add_model_argument
@click.option("--json", "as_json", is_flag=True, help="Print the description as JSON.")
def command(model: Path, as_json: bool) -> None:
    """Print the columns that MODEL expects, and its classes, threshold, members and scores."""
    from hedgerow.cli.model_summary import describe_model, format_description
    from hedgerow.prediction import Scorer

    description = describe_model(Scorer(model))
    click.echo(json.dumps(description, indent=2) if as_json else format_description(description))
