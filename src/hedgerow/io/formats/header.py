"""Locating the header and the first data row below any titles, in a CSV file or a worksheet."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, takewhile
from statistics import mode
from typing import NamedTuple

from hedgerow._utils.messages import format_count, format_list, quote_value
from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.formats.options import Diagnostics, ReadOptions
from hedgerow.io.formats.strings import ALL_NA_TOKENS, make_unique_names, normalize_whitespace

SAMPLE_ROWS = 200  # enough to see past any preamble
MAX_EDGE_COLUMNS = 50  # from each end of a wide table, which show what its data looks like
_NUMERIC_PATTERN = re.compile(r"\W*+\d[\d\W]*+([eE][-+]?\d+)?")  # any number or numeric date
_POSITIONAL_NAME_PATTERN = re.compile(r"column_\d+")
_GENERIC_NAME_PATTERN = re.compile(
    r"(?i)(\w+[ _])?(text|message|sentence|review|tweet|comment|body|content|title|name|id|url"
    r"|path|file|description|email|sms|subject)s?"
)
_UNIT_PATTERN = re.compile(
    r"(?i)[(\[].*[)\]]|-*|[%°$€£].{0,2}|eur|usd|gbp|chf|jpy|date|text|units?|count|deg\w*"
    r"|(year|yr|month|week|day|hour|minute|min|second|sec|lb)s?"
    r"|([kcmnµu]?(m|g|l|s|h|w|wh|v|pa|hz|mol)|dl|hpa|mmhg|bpm|ft|in|mph|ppm|bar)[23²³]?(/\w+)?"
)


class Header(NamedTuple):
    """The unique column names, and the index of the first data row."""

    names: list[str]
    start: int


def find_header(
    source: object, rows: list[list[str]], diagnostics: Diagnostics, options: ReadOptions
) -> Header:
    """Return the header of a table whose first rows, of any lengths, are `rows`."""
    if not any(cell.strip() for row in rows for cell in row):
        raise InputError(f"{source} is empty in its first {SAMPLE_ROWS} rows.")
    sample = _RowSample(rows)
    expected_names = {name.casefold() for name in options.expected_names}
    is_headerless = False
    if (index := sample.find_row_with_names(expected_names)) is None:
        index = sample.find_likeliest_header()
        is_headerless = sample.is_data_row(index) or (
            bool(expected_names) and all(map(_POSITIONAL_NAME_PATTERN.fullmatch, expected_names))
        )
    names = sample.rows[index]
    while is_headerless and index and sample.is_sparse_data_row(index - 1):
        index -= 1
    if title_count := sum(filled < index for filled in sample.filled_indices):
        message = f"Skipped {format_count(title_count, 'row')} above the table."
        diagnostics.append(DataWarning(message))
    if is_headerless:
        message = "The first row looks like data, so the columns are named by position."
        diagnostics.append(DataWarning(message))
        return Header([f"column_{column + 1}" for column in range(len(names))], index)
    if all(map(_NUMERIC_PATTERN.fullmatch, names)):
        diagnostics.append(DataWarning(f"Read the numbers {format_list(names)} as the header."))
    later_indices = sample.filled_indices[title_count + 1 :]
    if len(later_indices) > 1 and sample.is_units_row(later_indices[0], options.keep_all_rows):
        index = later_indices[0]
        units = quote_value(" ".join(sample.rows[index]))
        diagnostics.append(DataWarning(f"Skipped a row of units below the header: {units}."))
    while len(names) > sample.width and not names[-1]:
        names.pop()
    if len(names) == sample.width - 1:  # R has written row names, or a delimiter ends each row
        names = ["", *names] if any(sample.columns[-1]) else [*names, ""]
    return Header(make_unique_names(names), index + 1)


def warn_skipped_rows(row_count: int, diagnostics: Diagnostics) -> None:
    """Report `row_count` rows that were empty or repeated the header, if there are any."""
    if row_count:
        message = f"Skipped {format_count(row_count, 'row')} of empty cells or of column names."
        diagnostics.append(DataWarning(message))


class _RowSample:
    """The first rows of a file. Their second half is assumed to be data, and shows its form."""

    def __init__(self, rows: list[list[str]]) -> None:
        self.rows = [list(map(str.strip, row)) for row in rows]
        self.filled_indices = [index for index, row in enumerate(self.rows) if any(row)]
        body = [self.rows[index] for index in self.filled_indices[len(self.filled_indices) // 2 :]]
        self.width = mode(map(len, body[:-1] or body))  # the last row may be a footer
        self.columns = list(zip(*(row for row in body if len(row) == self.width), strict=True))
        examined: Sequence[int] = range(self.width)
        if self.width > 2 * MAX_EDGE_COLUMNS:
            examined = [*examined[:MAX_EDGE_COLUMNS], *examined[-MAX_EDGE_COLUMNS:]]
        self.numeric_columns = [c for c in examined if _is_mostly_numeric(self.columns[c])]
        full_rows = [row for row in self.rows if len(row) == self.width and any(row)]
        self.value_counts = {
            column: Counter(row[column] for row in full_rows)
            for column in examined
            if column not in self.numeric_columns
        }
        self.categorical_columns = [
            column
            for column, counts in self.value_counts.items()
            if 2 * len(counts) <= len(full_rows) + 3
        ]

    def find_row_with_names(self, names: set[str]) -> int | None:
        """Return the index of the first row that has most of the case-folded `names`."""
        for index in self.filled_indices if names else ():
            cells = {normalize_whitespace(cell).casefold() for cell in self.rows[index]}
            if 2 * len(names & cells) > len(names):
                return index
        return None

    def find_likeliest_header(self) -> int:
        """Return the index of the row with the most names, among those above the data."""
        rows = self.rows
        max_distinct = max(len(set(rows[index]) - {""}) for index in self.filled_indices)
        filled_width = min(sum(map(any, self.columns)), max_distinct)
        first = self.filled_indices[0]
        if len(rows[first]) != 2 or rows[first][0]:  # else the blank cell names an index
            wide_indices = (
                index
                for index in self.filled_indices
                if 2 * sum(map(bool, rows[index])) > filled_width
            )
            first = next(wide_indices, first)
        if self._has_recurring_value(rows[first]):
            return first

        def is_unlike_data(index: int) -> bool:
            is_unusual = self.categorical_columns or self._has_words_for_numbers(rows[index])
            return bool(is_unusual) and not self._has_recurring_value(rows[index])

        def score_header(index: int) -> tuple[int, bool]:
            names = {cell for cell in rows[index] if cell and not _NUMERIC_PATTERN.fullmatch(cell)}
            follows_blank_row = index > 0 and not any(rows[index - 1])
            return len(names), follows_blank_row and rows.count(rows[index]) == 1

        later_indices = self.filled_indices[self.filled_indices.index(first) + 1 : -1]
        return max([first, *takewhile(is_unlike_data, later_indices)], key=score_header)

    def is_units_row(self, index: int, keep_all_rows: bool) -> bool:
        """Return whether a row holds units. A row with a label or a name in it never does."""
        row = self.rows[index]
        if not "".join(row).strip("-"):
            return not keep_all_rows or "---" in row[0]
        # Without a label a row cannot train a model, whatever its numeric columns hold.
        checked_columns = range(len(row)) if keep_all_rows else {*self.value_counts, len(row) - 1}
        return (
            self._has_words_for_numbers(row)
            and not self._has_recurring_value(row)
            and all(_UNIT_PATTERN.fullmatch(row[c]) for c in checked_columns if c < len(row))
        )

    def is_sparse_data_row(self, index: int) -> bool:
        """Return whether a row above headerless data is more data, with many missing values."""
        row = self.rows[index]
        return len(row) == self.width and not self._has_words_for_numbers(row)

    def is_data_row(self, index: int) -> bool:
        """Return whether a row resembles those below it, so that the table has no header."""
        row = self.rows[index]
        numeric_cells = self._get_numeric_cells(row)
        if len(row) != self.width or not all(map(_NUMERIC_PATTERN.fullmatch, numeric_cells)):
            return False
        if not numeric_cells:
            copy_count = self.rows.count(row)  # a header may be repeated too
            columns = [column for column in self.categorical_columns if row[column]]
            recurs = [self.value_counts[column][row[column]] > copy_count for column in columns]
            has_name = any(
                counts[row[column]] == 1 and _GENERIC_NAME_PATTERN.fullmatch(row[column])
                for column, counts in self.value_counts.items()
            )
            return 2 * sum(recurs) > len(recurs) and not has_name
        if self._has_recurring_value(row) or index == self.filled_indices[-1]:
            return True
        return not _is_name_sequence(numeric_cells) and not self.categorical_columns

    def _get_numeric_cells(self, row: list[str]) -> list[str]:
        """Return the non-missing cells of `row` in the columns where the data is numeric."""
        cells = (row[column] for column in self.numeric_columns if column < len(row))
        return [cell for cell in cells if cell.lower() not in ALL_NA_TOKENS]

    def _has_words_for_numbers(self, row: list[str]) -> bool:
        cells = self._get_numeric_cells(row)
        return bool(cells) and not any(map(_NUMERIC_PATTERN.fullmatch, cells))

    def _has_recurring_value(self, row: list[str]) -> bool:
        """Return whether a different row has one of this row's strings, in the same column."""
        if len(row) != self.width:
            return False
        has_number = any(map(_NUMERIC_PATTERN.fullmatch, row))
        own_count = 1 if has_number else self.rows.count(row)  # a header may be repeated
        return any(
            row[column] and counts[row[column]] > own_count
            for column, counts in self.value_counts.items()
        )


def _is_mostly_numeric(cells: Iterable[str]) -> bool:
    present = list(islice((cell for cell in cells if cell.lower() not in ALL_NA_TOKENS), 15))
    return 2 * sum(map(bool, map(_NUMERIC_PATTERN.fullmatch, present))) > len(present)


def _is_name_sequence(cells: list[str]) -> bool:
    """Return whether `cells` are pandas's default names 0, 1, 2..., years or wavelengths."""
    if len(cells) < 3 or not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    steps = {int(second) - int(first) for first, second in pairwise(cells)}
    if int(cells[0]) >= 100:
        return len(steps) == 1 and min(steps) > 0
    return steps == {1} and (cells[0] == "0" or len(cells) > 4)
