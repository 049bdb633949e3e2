"""``hedgerow run``."""

import runpy
import sys
import traceback
from pathlib import Path

import click


@click.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
    short_help="Run a scikit-learn script on hedgerow's estimators.",
    epilog="Example: hedgerow run train.py --epochs 3",
)
@click.argument("script", type=click.Path(exists=True, dir_okay=False))
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(script: str, arguments: tuple[str, ...]) -> None:
    """Run a scikit-learn SCRIPT, unchanged, on hedgerow's estimators.

    A parameter or input that hedgerow does not support falls back to scikit-learn's own class, and
    one line on standard error says why.
    """
    from hedgerow.patching import patch_sklearn

    patch_sklearn()
    sys.argv = [script, *arguments]
    sys.path[0] = str(Path(script).resolve().parent)
    try:
        runpy.run_path(script, run_name="__main__")
    except Exception as error:  # the script's own, so it is reported as Python would report it
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != script:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)
