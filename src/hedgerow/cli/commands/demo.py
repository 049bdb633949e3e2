"""``hedgerow demo``: small problems in the plane, which show how the classifiers work."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from hedgerow.cli.options import combine_options

MAX_POINTS = 100_000
MAX_KERNEL_POINTS = 5000
MAX_ROUNDS = 10_000

_PATH = click.Path(dir_okay=False, path_type=Path)
_POSITIVE_NUMBER = click.FloatRange(0, 1e12, min_open=True)


def _make_count_option(flag: str, default: int, help_text: str, maximum: int = MAX_POINTS) -> Any:
    count_type = click.IntRange(1, maximum)
    return click.option(
        flag, type=count_type, default=default, show_default=True, metavar="N", help=help_text
    )


_add_common_parameters = combine_options(
    click.option(
        "--out",
        "output_path",
        type=_PATH,
        help="Save the figure here, instead of opening a window.",
    ),
    click.option(
        "--seed",
        type=click.IntRange(0, 2**32 - 1),
        default=0,
        show_default=True,
        metavar="N",
        help="Determines the points and every random choice.",
    ),
    click.argument("data_path", metavar="[DATA]", type=_PATH, required=False),
)

_log_option = click.option(
    "--log-weights", "log_path", type=_PATH, help="Write each round's sample weights here, as CSV."
)


def _run_demo(options: dict[str, Any]) -> None:
    name = click.get_current_context().command.name
    import_module(f"hedgerow.cli.demos.{name}").run_demo(**options)


@click.group(epilog="Example: hedgerow demo adaboost")
def command() -> None:
    """Watch a classifier work on points in the plane.

    Each demo makes its own points, or takes as DATA a table of two numeric columns and then the
    label. The figure opens in a window where there is a screen, and is saved to a file elsewhere.
    """


@command.command(epilog="Example: hedgerow demo adaboost --rounds 20")
@_make_count_option("--circles", 100, "Points in the quarter disc.")
@_make_count_option("--squares", 100, "Points around it.")
@_make_count_option("--rounds", 40, "Oriented lines.", MAX_ROUNDS)
@click.option(
    "--sampling",
    type=click.Choice(["weights", "heaviest", "draw"]),
    default="weights",
    show_default=True,
    help="Fit each line to all samples, the heaviest, or samples drawn by weight.",
)
@_log_option
@_add_common_parameters
def adaboost(**options: Any) -> None:
    """Boost oriented lines, write a page of the rounds, and classify the points you type."""
    _run_demo(options)


@command.command(epilog="Example: hedgerow demo ecoc --column 7")
@_make_count_option("--points", 20, "Points in each of the five classes.")
@_make_count_option("--rounds", 10, "Oriented lines for each column.", MAX_ROUNDS)
@click.option("--column", type=click.IntRange(1), metavar="N", help="Use this column alone.")
@_log_option
@_add_common_parameters
def ecoc(**options: Any) -> None:
    """Watch an output code correct wrong bits, and classify the points you type."""
    _run_demo(options)


@command.command(epilog="Example: hedgerow demo neighbors -k 1 -k 15")
@_make_count_option("--points", 75, "Points in each of the two classes.", MAX_KERNEL_POINTS)
@click.option(
    "-k",
    "neighbor_counts",
    type=click.IntRange(1),
    multiple=True,
    metavar="N",
    help="A number of neighbors to draw. Repeat it for more.  [default: 1, 7 and 45]",
)
@_add_common_parameters
def neighbors(**options: Any) -> None:
    """Compare kNN and the two centroid methods as k varies, and classify the points you type."""
    _run_demo(options)


@command.command(epilog="Example: hedgerow demo svm --kernel rbf -C 10 --gamma 0.5 --gamma 20")
@_make_count_option("--points", 40, "Points in each of the two classes.", MAX_KERNEL_POINTS)
@click.option(
    "--kernel",
    "kernels",
    type=click.Choice(["linear", "poly", "rbf"]),
    multiple=True,
    help="Repeat it for more.  [default: all three]",
)
@click.option(
    "-C",
    "--C",
    "penalties",
    type=_POSITIVE_NUMBER,
    multiple=True,
    metavar="X",
    help="The penalty for a margin violation. Repeat it for more.  [default: 0.1, 1 and 100]",
)
@click.option(
    "--gamma",
    "gammas",
    type=_POSITIVE_NUMBER,
    multiple=True,
    metavar="X",
    help="The kernel's scale. Repeat it for more.  [default: from the variance]",
)
@_add_common_parameters
def svm(**options: Any) -> None:
    """Show the margin as C, gamma and the kernel change, and classify the points you type."""
    _run_demo(options)


@command.command(epilog="Example: hedgerow demo tree points.csv")
@_make_count_option("--points", 150, "Points in each of the two classes.")
@_make_count_option("--trees", 100, "Trees in the bagging ensemble and in the forest.", MAX_ROUNDS)
@_add_common_parameters
def tree(**options: Any) -> None:
    """Show a tree's splits, then bagging and a forest."""
    _run_demo(options)
