"""What all cell parsers share.

A parser is a pure function of one cell, `CellParser.parse`, which returns a value and a `Status`.
No other cell or column affects the value. The statuses of a column decide only whether the input
is refused, and which warnings it gets.

Some parsers have a *format*, such as the decimal mark, and know one alternative to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from operator import add
from typing import Any, ClassVar, NamedTuple

import numpy as np
import pyarrow as pa

from hedgerow._typing import IntArray
from hedgerow._utils.state_checks import check_state
from hedgerow.base import FittedState
from hedgerow.io.schema.cells import factorize_column, format_value, list_values

MAX_EXAMPLES = 20  # distinct cells of each status that are remembered
MAX_CELL_LENGTH = 100  # characters; no longer cell is a number or a date
MIN_BULK_ROWS = 200  # fewer formatted numbers or dates are parsed faster one by one


class Status(IntEnum):
    """How a cell was parsed, in order of severity."""

    PARSED = 0
    MISSING = 1
    TOLERATED = 2  # read as missing, as the same string was in training
    CONFIRMING = 3  # valid only in the parser's format
    AMBIGUOUS = 4  # read in the parser's format, and has another value in the alternative
    CONTRADICTING = 5  # valid only in the alternative format, and read in that
    INFINITE = 6  # read as missing
    INVALID = 7  # read as missing
    NEW_CATEGORY = 8
    WRONG_UNIT = 9  # refused
    UNDECIDED = 10  # refused: it has two values, and the parser has no format


N_STATUSES = len(Status)

type Reading = tuple[Any, Status]

# Access to an enumeration's member takes as long as parsing a typed cell.
PARSED = Status.PARSED
MISSING_NUMBER: Reading = np.nan, Status.MISSING
INVALID_NUMBER: Reading = np.nan, Status.INVALID


@dataclass
class ParseStats:
    """The number of a column's cells that have each status, and examples of them.

    Attributes
    ----------
    counts : list of int
        Indexed by `Status`.
    examples : dict of Status to dict of str to int
        For `Status.AMBIGUOUS` and above: the first distinct cells, with the index of the first row
        of each.
    """

    counts: list[int] = field(default_factory=lambda: [0] * N_STATUSES)
    examples: dict[Status, dict[str, int]] = field(default_factory=dict)

    def add_cell(self, cell: Any, status: Status, row: int, count: int = 1) -> None:
        """Count `count` rows that hold `cell`, the first of which is `row`."""
        self.counts[status] += count
        if status >= Status.AMBIGUOUS:
            examples = self.examples.setdefault(status, {})
            if len(examples) < MAX_EXAMPLES:
                examples.setdefault(format_value(cell).strip(), row)

    def merge(self, other: ParseStats, row_offset: int) -> None:
        """Add the statistics of later rows, the first of which is `row_offset`."""
        self.counts = list(map(add, self.counts, other.counts, strict=True))
        for status, examples in other.examples.items():
            for cell, row in examples.items():
                self.add_cell(cell, status, row_offset + row, count=0)

    def count_values(self) -> int:
        """Return the number of cells that have a value, new categories aside."""
        return self.counts[PARSED] + sum(self.counts[Status.CONFIRMING : Status.INFINITE])

    def get_first_example(self, status: Status) -> tuple[str, int]:
        """Return the first cell with `status`, and its row index."""
        return min(self.examples[status].items(), key=lambda example: example[1])


class ParsedColumn(NamedTuple):
    """A column's values, as an array for a data frame, and the statistics of their parsing."""

    values: Any
    stats: ParseStats


class CellParser(FittedState):
    """The base of the parsers, of which a schema has one for each feature column."""

    column_type: ClassVar[str]

    def parse(self, cell: Any) -> Reading:
        """Return the value and the status of a Python object."""
        raise NotImplementedError

    def parse_column(self, column: pa.ChunkedArray) -> ParsedColumn:
        """Return the result of `parse` on each cell of a normalized column, computed in bulk."""
        raise NotImplementedError

    def _parse_distinct_cells(
        self, column: pa.ChunkedArray, rows: IntArray | None = None
    ) -> tuple[Sequence[Any], IntArray, ParseStats]:
        """Return the value of each distinct cell, each cell's index among them, and statistics.

        If `column` is a selection of rows, `rows` has their indices.
        """
        distinct_cells, codes = factorize_column(column)
        cells = list_values(distinct_cells)
        readings = list(map(self.parse, cells))
        statuses = np.fromiter((status for _, status in readings), np.intp, len(readings))
        counts = np.bincount(codes, minlength=len(cells))
        stats = ParseStats(np.bincount(statuses, counts, len(Status)).astype(int).tolist())
        for status in islice(Status, Status.AMBIGUOUS, None):
            if not stats.counts[status]:
                continue
            matching_rows = np.flatnonzero((statuses == status)[codes])
            _, first_indices = np.unique(codes[matching_rows], return_index=True)
            for row in matching_rows[np.sort(first_indices)[:MAX_EXAMPLES]].tolist():
                stats.add_cell(cells[codes[row]], status, row if rows is None else rows[row], 0)
        return [value for value, _ in readings], codes, stats


def apply_known_cells(reading: Reading, text: str, known_cells: tuple[str, ...]) -> Reading:
    """Return `reading` without its objection to `text`, if the training data had that cell too."""
    value, status = reading
    if status < Status.CONTRADICTING or status == Status.INFINITE or text not in known_cells:
        return reading
    return (value, PARSED) if status == Status.CONTRADICTING else (np.nan, Status.TOLERATED)


def check_strings(values: Any, name: str) -> None:
    """Raise `ValueError` unless the loaded attribute `name` is a tuple of strings."""
    are_strings = isinstance(values, tuple) and all(isinstance(value, str) for value in values)
    check_state(are_strings, f"{name} must hold only strings")
