"""The arguments that every table reader takes."""

from collections.abc import Sequence
from typing import NamedTuple

from hedgerow.exceptions import DataWarning

type Diagnostics = list[DataWarning]


class ReadOptions(NamedTuple):
    """How to read a table.

    Attributes
    ----------
    sheet : str, optional
        The worksheet's name. By default, the visible one with the most non-empty cells.
    encoding : str, optional
        The encoding of a text file. By default it is detected.
    expected_names : sequence of str
        Column names that identify the header row.
    keep_all_rows : bool
        Keep every row that could be data, even one of empty cells. Prediction requires this.
    """

    sheet: str | None = None
    encoding: str | None = None
    expected_names: Sequence[str] = ()
    keep_all_rows: bool = False
