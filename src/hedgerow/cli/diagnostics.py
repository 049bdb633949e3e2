"""The library's errors and warnings, worded for the command line."""

import shlex
from collections.abc import Mapping

from hedgerow.exceptions import Option

# Parameters whose flag is not simply their name with hyphens.
FLAG_BY_PARAMETER = {
    "n_jobs": "--jobs",
    "positive_label": "--positive",
    "sample_weight": "--weight",
    "types": "--type",
}


def format_option(option: Option) -> str:
    """Return `option` as flags that can be pasted into a shell.

    Examples
    --------
    >>> format_option(Option("types", {"start date": "day-first"}))
    "--type 'start date=day-first'"
    """
    flag = FLAG_BY_PARAMETER.get(option.name, "--" + option.name.replace("_", "-"))
    match option.value:
        case None | True:
            return flag
        case Mapping() as types if set(types.values()) == {"ignored"}:
            flag = "--ignore"
            arguments = list(types)
        case Mapping() as mapping:
            arguments = [f"{key}={value}" for key, value in mapping.items()]
        case list() | tuple() as values:
            arguments = [str(value) for value in values]
        case value:
            arguments = [str(value)]
    return " ".join(f"{flag} {shlex.quote(argument)}" for argument in arguments)
