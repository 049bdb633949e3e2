"""Parsing dicts one cell at a time, which for a few rows is much faster than a data frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from operator import call
from typing import Any

import numpy as np
import pandas as pd

from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.formats.strings import normalize_whitespace
from hedgerow.io.schema.categories import make_categorical
from hedgerow.io.schema.cells import find_columns
from hedgerow.io.schema.columns import Column, map_features_to_pairs
from hedgerow.io.schema.conversion import TableConverter, make_frame
from hedgerow.io.schema.dates import convert_milliseconds
from hedgerow.io.schema.pairs import get_part_names, list_unsplit_pairs, split_pair
from hedgerow.io.schema.parsing import ParseStats, Status

MAX_RECORD_ROWS = 256  # of a frame that is parsed cell by cell; columns are faster for more

_SCALAR_TYPES = {
    str,
    float,
    int,
    bool,
    date,
    datetime,
    pd.Timestamp,
    *map(type, (None, pd.NA, pd.NaT)),
}
_CONTAINER_TYPES = (list, tuple, dict, set, np.ndarray, pd.Series)


@dataclass(slots=True)
class ParsedRecords:
    """Converted rows, which `TableEncoder` accepts in place of a data frame.

    Attributes
    ----------
    names, column_types : tuple of str
        Those of the feature columns.
    rows : list of tuple
        A value for each column. A number is a float, and a date is a float of milliseconds since
        1970: both are NaN if missing. A category is a str or None, and a text is a str.
    """

    names: tuple[str, ...]
    column_types: tuple[str, ...]
    rows: list[tuple[Any, ...]]

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return len(self.rows), len(self.names)

    def __len__(self) -> int:
        return len(self.rows)

    def to_frame(self) -> pd.DataFrame:
        """Return the rows as a converted data frame."""
        columns = zip(*self.rows, strict=True)
        arrays = list(map(_make_array, columns, self.column_types, strict=True))
        return make_frame(self.names, arrays)


def _make_array(values: Sequence[Any], column_type: str) -> Any:
    match column_type:
        case "number":
            return np.array(values, np.float64)
        case "date":
            return convert_milliseconds(values)
        case "category":
            return make_categorical(values, np.arange(len(values)))
    return pd.array(values, "large_string[pyarrow]")


def as_records(X: Any) -> Sequence[Mapping[Any, Any]] | None:
    """Return a dict, a Series or a sequence of dicts as a sequence of records, and else None."""
    if isinstance(X, dict):
        return (X,)
    if isinstance(X, list | tuple):
        return X if X and isinstance(X[0], Mapping) else None
    if isinstance(X, pd.Series):
        return (dict(zip(X.index.tolist(), X.tolist(), strict=True)),)
    return (X,) if isinstance(X, Mapping) else None


def convert_short_frame(X: Any) -> list[dict[Any, Any]] | None:
    """Return the rows of a short data frame as records, if that preserves every value."""
    if isinstance(X, pd.DataFrame):
        if not 0 < len(X) <= MAX_RECORD_ROWS or not X.columns.is_unique:
            return None
        names = X.columns.tolist()
        records = [dict(zip(names, row, strict=True)) for row in X.to_numpy(object).tolist()]
    elif hasattr(X, "to_dicts") and 0 < len(X) <= MAX_RECORD_ROWS:  # Polars
        records = X.to_dicts()
    else:
        return None
    cell_types = {cell_type for record in records for cell_type in map(type, record.values())}
    return records if cell_types <= _SCALAR_TYPES else None


class RecordParser:
    """Parses records with the parsers of `columns`. It is immutable, so thread-safe."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = [column for column in columns if column.parser]
        self.names = tuple(column.name for column in self.columns)
        self.column_types = tuple(column.column_type for column in self.columns)
        self._pair_by_part = map_features_to_pairs(columns)
        self._parse_functions = [column.parser.parse for column in columns if column.parser]

    def parse_records(
        self, records: Sequence[Mapping[Any, Any]], types: Mapping[str, str] | None = None
    ) -> tuple[ParsedRecords, list[DataWarning]]:
        """Return the rows and their diagnostics, as `TableConverter` would for the same cells."""
        parse_functions = self._parse_functions
        if types:
            columns = TableConverter(self.columns, "X", types).columns
            parse_functions = RecordParser(columns)._parse_functions
        rows = []
        cells_and_statuses = []
        worst_status = 0
        for index, record in enumerate(records):
            cells = self._get_cells(record, index)
            values, statuses = zip(*map(call, parse_functions, cells, strict=True), strict=True)
            rows.append(values)
            cells_and_statuses.append((cells, statuses))
            worst_status = max(worst_status, *statuses)
        parsed = ParsedRecords(self.names, self.column_types, rows)
        if worst_status < Status.CONTRADICTING:
            return parsed, []
        converter = TableConverter(self.columns, "X", types)
        converter.add_stats(self._compute_stats(cells_and_statuses), len(rows))
        return parsed, converter.get_diagnostics()

    def _get_cells(self, record: Mapping[Any, Any], index: int) -> list[Any]:
        """Return the value of each column, whose key may differ in case or in whitespace."""
        if type(record) is dict:
            try:
                return [record[name] for name in self.names]
            except KeyError:
                pass
        elif not isinstance(record, Mapping):
            raise InputError(f"X[{index}] is a {type(record).__name__}, but X[0] is a dict.")
        cell_by_name = {normalize_whitespace(str(key)): cell for key, cell in record.items()}
        source = "X" if index == 0 else f"X[{index}]"
        for name in list_unsplit_pairs(self._pair_by_part, cell_by_name):
            (key,) = find_columns(list(cell_by_name), [name], source)
            parts = split_pair(cell_by_name[key])
            cell_by_name.update(zip(get_part_names(name), parts, strict=True))
        return [cell_by_name[name] for name in find_columns(list(cell_by_name), self.names, source)]

    def _compute_stats(
        self, cells_and_statuses: list[tuple[list[Any], tuple[Status, ...]]]
    ) -> list[ParseStats]:
        column_stats = [ParseStats() for _ in self.columns]
        for row, (cells, statuses) in enumerate(cells_and_statuses):
            for name, stats, cell, status in zip(
                self.names, column_stats, cells, statuses, strict=True
            ):
                if isinstance(cell, _CONTAINER_TYPES):
                    raise InputError(
                        f"In X, {name!r} is a {type(cell).__name__}, but a record must have one "
                        "value for each column. For several rows, pass a list of dicts or a frame."
                    )
                stats.add_cell(cell, status, row)
        return column_stats
