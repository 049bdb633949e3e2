"""Exceptions and warnings.

The library never names a command-line flag. A message that recommends a parameter holds an
`Option`, which prints as a keyword argument in Python and which the command formats as its flag.
"""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Option:
    """A parameter that a message mentions, with the value that it recommends, if any.

    Examples
    --------
    >>> print(Option("target", "income"), Option("sheet"))
    target='income' sheet=
    """

    name: str
    value: object = None

    def __str__(self) -> str:
        return f"{self.name}=" if self.value is None else f"{self.name}={self.value!r}"


class Diagnostic(Exception):  # noqa: N818 (the base of both errors and warnings)
    """A message whose arguments are strings and `Option` objects, in reading order.

    Examples
    --------
    >>> print(InputError("The table has two label columns. Pass ", Option("target", "y"), "."))
    The table has two label columns. Pass target='y'.
    """

    def format_message(self, format_option: Callable[[Option], str] = str) -> str:
        """Return the message, with each `Option` formatted by `format_option`."""
        return "".join(
            format_option(part) if isinstance(part, Option) else str(part) for part in self.args
        )

    def __str__(self) -> str:
        return self.format_message()


class InputError(Diagnostic, ValueError):
    """The data or a parameter is invalid or ambiguous."""


class UnsupportedError(Diagnostic, ValueError, NotImplementedError):
    """scikit-learn supports this parameter value or input, and hedgerow does not.

    `hedgerow.patch_sklearn` falls back to scikit-learn's own class when `fit` raises this.
    """


class HedgerowWarning(Diagnostic, UserWarning):
    """The base of every warning category that hedgerow defines."""


class DataWarning(HedgerowWarning):
    """Reading the data changed, skipped or could not parse part of it."""


class LeakageWarning(DataWarning):
    """Features or duplicate rows probably reveal the target, so scores would be too high."""


class DriftWarning(DataWarning):
    """A column's distribution differs clearly from that of the training data."""


class ComparisonWarning(HedgerowWarning):
    """A model or a score of a comparison needs attention."""


class CancelledError(Exception):
    """The work timed out, or its result is no longer needed."""
