"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

type Command = Callable[..., None]
type Decorator = Callable[[Command], Command]


def combine_options(*options: Decorator) -> Decorator:
    """Return a decorator that adds `options`, which `--help` lists in that order."""

    def add_options(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add_options


def make_column_option(flag: str, name: str, metavar: str, example: str, help: str) -> Decorator:
    """Return a repeatable COL=VALUE option, which reaches the command as the dict `name`."""

    def parse_arguments(_: Any, __: Any, arguments: tuple[str, ...]) -> dict[str, str]:
        value_by_column = {}
        for argument in arguments:
            column, _, value = argument.rpartition("=")
            if not column:
                raise click.BadParameter(f"{argument!r} must be {metavar}, such as {example}.")
            value_by_column[column] = value.strip().lower()
        return value_by_column

    return click.option(
        flag, name, metavar=metavar, multiple=True, callback=parse_arguments, help=help
    )


def _resolve_model_path(_: Any, __: Any, path: Path) -> Path:
    return path / "model.hedgerow" if path.is_dir() else path  # as `compare` writes it


def _check_jobs(_: Any, __: Any, n_jobs: int | None) -> int | None:
    if n_jobs == 0:
        raise click.BadParameter("Give a number of threads, or omit it to use every core.")
    return n_jobs


add_model_argument = click.argument(
    "model", type=click.Path(path_type=Path), callback=_resolve_model_path
)
add_jobs_option = click.option(
    "--jobs",
    "n_jobs",
    metavar="N",
    type=int,
    callback=_check_jobs,
    help="Threads to use.  [default: every core]",
)
_add_file_options = combine_options(
    click.option(
        "--sheet", metavar="NAME", help="The worksheet.  [default: the largest visible one]"
    ),
    click.option(
        "--encoding", metavar="NAME", help="The encoding of text files.  [default: detected]"
    ),
)
# How to read the input of a saved model: the arguments `types`, `sheet` and `encoding`.
add_input_options = combine_options(
    make_column_option(
        "--type",
        "types",
        "COL=FORMAT",
        "date=day-first",
        help="The format of a column, if it differs from the training data's: decimal-point, "
        "decimal-comma, day-first or month-first.",
    ),
    _add_file_options,
)
add_decision_options = combine_options(
    click.option(
        "--threshold",
        metavar="P",
        type=click.FloatRange(0, 1),
        help="Predict the positive class from this probability up.  [default: the model's]",
    ),
    click.option("--positive", metavar="LABEL", help="The positive class.  [default: the model's]"),
)
_add_column_options = combine_options(
    click.option("--target", metavar="COL", help="The column of labels.  [default: the last]"),
    click.option(
        "--group",
        metavar="COL",
        help="Keep rows with the same value here on one side of every split.",
    ),
    click.option("--weight", "sample_weight", metavar="COL", help="The column of sample weights."),
    click.option(
        "--time",
        metavar="COL",
        help="Validate and test on rows that are later in this column than the training rows.",
    ),
    click.option(
        "--time-as-feature", is_flag=True, help="Also use the --time column as a feature."
    ),
    make_column_option(
        "--type",
        "types",
        "COL=TYPE",
        "zip=category",
        help="Read a column as number, category, date, text, pair, id or path; or give its format: "
        "decimal-point, decimal-comma, day-first or month-first.",
    ),
    click.option("--ignore", metavar="COL", multiple=True, help="Exclude a column."),
)


def add_dataset_options(command: Command) -> Command:
    """Add the options of `read_dataset`, which reach `command` as the dict `dataset_options`."""

    @wraps(command)
    def invoke_command(*, ignore: tuple[str, ...], **arguments: Any) -> None:
        names = "target", "group", "types", "sample_weight", "time", "time_as_feature"
        options = {name: arguments.pop(name) for name in (*names, "sheet", "encoding")}
        options["types"] |= dict.fromkeys(ignore, "ignored")
        command(dataset_options=options, **arguments)

    return _add_column_options(_add_file_options(invoke_command))
