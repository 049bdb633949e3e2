"""A group of columns of one type, read from a data frame, a matrix or parsed records."""

from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow.exceptions import InputError
from hedgerow.features.table.row_batches import map_row_batches
from hedgerow.io.schema.categories import CategoryParser

type CodeTable = Mapping[str | None, int]  # the code of each category, and of None for missing


class FrameColumns:
    """The columns of a data frame, an array or a sparse matrix."""

    def __init__(self, X: MatrixLike) -> None:
        self.X = X

    def get_numbers(self) -> FloatArray:
        """Return a C-contiguous matrix: float32 if that is exact, with NaN for infinite values."""
        X = self.X
        if sparse.issparse(X):
            X = X.toarray()
        elif isinstance(X, pd.DataFrame):
            dtypes = set(X.dtypes)
            if all(isinstance(dtype, np.dtype) and dtype.kind in "fiub" for dtype in dtypes):
                X = X.to_numpy(np.result_type(np.float32, *dtypes))
            else:
                X = X.to_numpy(np.float64, na_value=np.nan)
        dtype = np.float32 if np.can_cast(X.dtype, np.float32) else np.float64
        is_usable = X.flags.c_contiguous and X.dtype == dtype
        if is_usable and not any(map_row_batches(lambda rows: np.isinf(X[rows]).any(), X)):
            return X
        numbers = np.empty(X.shape, dtype)

        def copy_rows(rows: slice) -> None:
            batch = numbers[rows]
            batch[:] = X[rows]
            batch[np.isinf(batch)] = np.nan

        map_row_batches(copy_rows, X)
        return numbers

    def get_sparse_numbers(self) -> sparse.csr_array:
        """Return a CSR matrix, which may hold NaN and infinity."""
        return sparse.csr_array(self.X if sparse.issparse(self.X) else self.get_numbers())

    def get_time_zones(self) -> tuple[str, ...]:
        """Return the name of each date column's time zone, or "" if it has none."""
        self._check_dates()
        return tuple(_get_zone_name(column.dt.tz) for _, column in self.X.items())

    def get_timestamps(self, time_zones: Sequence[str]) -> FloatArray:
        """Return local times in `time_zones`, as float64 milliseconds since 1970."""
        self._check_dates()
        timestamps = np.empty(self.X.shape)
        for index, (_, column) in enumerate(self.X.items()):
            if time_zones[index] and column.dt.tz is not None:
                column = column.dt.tz_convert(time_zones[index])
            dates = column.dt.tz_localize(None).to_numpy("datetime64[ms]")
            timestamps[:, index] = (dates - np.datetime64(0, "ms")) / np.timedelta64(1, "ms")
        return timestamps

    def _check_dates(self) -> None:
        for name, dtype in self.X.dtypes.items():
            if dtype.kind != "M":
                raise InputError(f"Column {name!r} has dtype {dtype}, but must hold dates.")

    def count_categories(self) -> list[dict[str | None, int]]:
        """Return the rows of each category that occurs, and of None, for each column."""
        counts_by_column = []
        for _, column in self.X.items():
            values, codes = _factorize(column)
            counts = np.bincount(codes % len(values), minlength=len(values)).tolist()
            counts_by_category: dict[str | None, int] = {}
            for value, count in zip(values, counts, strict=True):
                if count:
                    category = None if value is None else str(value)
                    counts_by_category[category] = counts_by_category.get(category, 0) + count
            counts_by_column.append(counts_by_category)
        return counts_by_column

    def get_codes(self, tables: Sequence[CodeTable], defaults: Sequence[int]) -> IntArray:
        """Return each cell's int64 code in its column's table, or else that column's default."""
        codes = np.empty(self.X.shape, np.int64)
        for index, (_, column) in enumerate(self.X.items()):
            values, value_indices = _factorize(column)
            value_codes = _find_codes(values, tables[index], defaults[index])
            codes[:, index] = np.array(value_codes)[value_indices]
        return codes

    def get_texts(self) -> list[Any]:
        """Return each column as a sequence of strings."""
        return [column for _, column in self.X.items()]


class RecordColumns:
    """Some columns of the rows of `ParsedRecords`. The methods are those of `FrameColumns`."""

    __slots__ = ("rows",)

    def __init__(self, rows: list[Sequence[Any]]) -> None:
        self.rows = rows

    def get_numbers(self) -> FloatArray:
        """Return a float64 matrix."""
        return np.array(self.rows, np.float64)

    def get_sparse_numbers(self) -> sparse.csr_array:
        """Return a CSR matrix."""
        return sparse.csr_array(self.get_numbers())

    def get_timestamps(self, time_zones: Sequence[str]) -> FloatArray:
        """Return float64 milliseconds since 1970. The schema has applied the time zones."""
        return np.array(self.rows, np.float64)

    def get_codes(self, tables: Sequence[CodeTable], defaults: Sequence[int]) -> IntArray:
        """Return each cell's int64 code in its column's table, or else that column's default."""
        codes = [list(map(dict.get, tables, row, defaults, strict=True)) for row in self.rows]  # type: ignore[arg-type]
        return np.array(codes, np.int64)

    def get_texts(self) -> list[Any]:
        """Return each column as a list of strings."""
        return [list(texts) for texts in zip(*self.rows, strict=True)]


type Columns = FrameColumns | RecordColumns


def _get_zone_name(zone: tzinfo | None) -> str:
    return "" if zone is None else pa.lib.tzinfo_to_string(zone)


def _factorize(column: pd.Series) -> tuple[list[Any], IntArray]:
    """Return a column's values followed by None, and each row's index among them, -1 for None."""
    categorical = (
        column.array if isinstance(column.dtype, pd.CategoricalDtype) else pd.Categorical(column)
    )
    return [*categorical.categories.tolist(), None], categorical.codes.astype(np.intp)


def _find_codes(values: list[Any], table: CodeTable, default: int) -> list[int]:
    """Return the code of each value. A number or a bool matches by value, as 1.0 does "1"."""
    parser = CategoryParser(tuple(filter(None, table)))
    codes = []
    for value in values:
        if not isinstance(value, str | None):
            value = str(value) if str(value) in table else parser.parse(value)[0]
        codes.append(table.get(value, default))
    return codes
