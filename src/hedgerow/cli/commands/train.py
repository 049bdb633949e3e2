"""``hedgerow train``."""

import ast
from pathlib import Path
from typing import Any

import click

from hedgerow.cli.diagnostics import format_option
from hedgerow.cli.fitting import MODEL_LIST, add_fitting_options
from hedgerow.cli.output_paths import check_output_file

_VALUE_BY_WORD = {"true": True, "false": False, "none": None, "inf": float("inf")}


def _parse_settings(
    context: click.Context, parameter: click.Parameter, arguments: tuple[str, ...]
) -> dict[str, Any]:
    settings = {}
    for text in arguments:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not (name and equals):
            raise click.BadParameter(f"{text!r} must be NAME=VALUE, such as C=10.")
        try:
            settings[name] = ast.literal_eval(value)
        except ValueError, SyntaxError:
            settings[name] = _VALUE_BY_WORD.get(value.lower(), value)
    return settings


@click.command(
    short_help="Fit one model with your own settings, and save it.",
    epilog="Example: hedgerow train data.csv --model svm --set C=10 --out model.hedgerow",
)
@click.argument("source", metavar="DATA", type=click.Path(path_type=Path))
@click.option("--model", metavar="NAME", required=True, help=f"One of: {MODEL_LIST}.")
@click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_parse_settings,
    help="A parameter of the estimator, as in the leaderboard's settings. May be repeated.",
)
@click.option(
    "--calibration",
    type=click.Choice(["raw", "platt", "isotonic"]),
    help="[default: platt for the SVMs, else raw]",
)
@add_fitting_options
@click.option(
    "--out",
    metavar="FILE",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The model file to write.",
)
def command(source: Path, dataset_options: dict[str, Any], out: Path, **options: Any) -> None:
    """Fit one model on all of DATA, without tuning, and save it with its encoding of the data."""
    check_output_file(out, [source])

    from hedgerow.comparison import train
    from hedgerow.persistence import save

    model = train(source, verbose=True, format_option=format_option, **dataset_options, **options)
    save(model, out)
    click.echo(f"Wrote {out}", err=True)
