"""Data frames, arrays and lists, converted to Arrow tables and columns."""

import datetime
import re
import uuid
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from hedgerow._typing import Array
from hedgerow._utils.messages import format_list
from hedgerow.exceptions import InputError
from hedgerow.io.formats.strings import make_unique_names

_THOUSANDS_PATTERN = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_UUID_TYPE = pa.uuid()


def is_frame(X: Any) -> bool:
    """Return whether `X` is a pandas, Polars or Arrow table."""
    return hasattr(type(X), "columns")


def convert_to_array(X: Any) -> Array:
    """Return `X` as a 2-D array, of dtype object if it mixes numbers and strings."""
    if np.ma.is_masked(X):
        X = X.astype(np.result_type(X.dtype, np.float32)).filled(np.nan)
    array = np.asarray(X, None if hasattr(X, "__array__") else object)
    if array.ndim != 2 or not array.size:
        raise InputError(f"X has shape {array.shape}, but a table must have rows and columns.")
    array = array.astype(array.dtype.newbyteorder("="), copy=False)
    if array.dtype == object and all(isinstance(cell, int | float) for cell in array.flat):
        return array.astype(np.float64)
    return array


def convert_frame(X: Any) -> pa.Table:
    """Return a pandas, Polars or Arrow table, or a 2-D array, as a table without its index."""
    if isinstance(X, np.ndarray):
        X = pd.DataFrame(X).add_prefix("x").infer_objects()
    if isinstance(X, pd.DataFrame):
        names = make_unique_names(map(str, X.columns))
        dtypes = set(X.dtypes)
        if len(dtypes) == 1 and dtypes <= {np.dtype("f4"), np.dtype("f8"), np.dtype("i8")}:
            # One Series for each column would dominate the time on a wide frame.
            return pa.table([pa.array(row, from_pandas=True) for row in X.to_numpy().T], names)
        return pa.table([convert_column(series) for _, series in X.items()], names)
    if isinstance(X, pa.RecordBatch):
        X = pa.table(X)
    if not isinstance(X, pa.Table):
        import narwhals

        frame = narwhals.from_native(X)
        X = (frame.collect() if isinstance(frame, narwhals.LazyFrame) else frame).to_arrow()
    return normalize_table(X.select(list_data_columns(X.schema)))


def list_data_columns(schema: pa.Schema) -> list[int]:
    """Return the column indices with a named pandas index first, and without an unnamed one.

    Arrow appends the index, which would make it the default target.
    """
    index_names = (schema.pandas_metadata or {}).get("index_columns", [])
    names = schema.names
    indices = [index for index, name in enumerate(names) if not name.startswith("__index_level_")]
    return sorted(indices, key=lambda index: names[index] not in index_names)


def normalize_table(table: pa.Table) -> pa.Table:
    """Return `table` with unique column names, and with its UUID columns as strings."""
    columns = [_format_uuids(column) for column in table.columns]
    return pa.table(columns, make_unique_names(table.column_names))


def _format_uuids(column: pa.ChunkedArray) -> pa.ChunkedArray:
    if column.type != _UUID_TYPE:
        return column
    return pa.chunked_array([[value and str(value) for value in column.to_pylist()]], pa.string())


def convert_column(values: Any) -> pa.ChunkedArray:
    """Return a 1-D array-like as one column, of strings if its values have several types."""
    if not isinstance(values, pd.Series):
        values = pd.Series(values if isinstance(values, list) else np.asarray(values))
    if values.dtype.kind == "c":
        raise InputError("Complex numbers can't be read. Pass their two parts as two columns.")
    if isinstance(values.dtype, pd.SparseDtype):
        values = values.sparse.to_dense()
    elif isinstance(values.dtype, pd.PeriodDtype):
        values = values.dt.start_time
    elif isinstance(getattr(values.dtype, "categories", None), pd.IntervalIndex):
        values = values.cat.rename_categories(str)
    elif values.dtype == object:
        cells = values.where(values.notna(), None).tolist()
        return pa.chunked_array([convert_cells(cells)])
    try:
        array = pa.array(values, from_pandas=True)
    except pa.ArrowException, OverflowError:  # such as categories of several types
        array = pa.array(values.astype("str"), from_pandas=True)
    return _format_uuids(array if isinstance(array, pa.ChunkedArray) else pa.chunked_array([array]))


def convert_cells(cells: Sequence[Any]) -> pa.Array:
    """Return Python objects as an array of their common type, or else as strings."""
    cell_types = set(map(type, cells)) - {type(None)}
    # Arrow would cast the other cells to the first one's type: a number to a date, for example.
    is_homogeneous = len(cell_types) <= 1 or all(
        issubclass(cell_type, int | float | np.number) for cell_type in cell_types
    )
    if is_homogeneous and uuid.UUID not in cell_types:
        try:
            return pa.array(cells)
        except pa.ArrowException, OverflowError:
            pass
    return pa.array([None if cell is None else format_cell(cell) for cell in cells], pa.string())


def format_cell(cell: Any) -> str:
    """Return a typed cell as a string that has the same value under either decimal mark.

    Examples
    --------
    >>> [format_cell(cell) for cell in (1.125, 1125.0, 0.5, "1.125")]
    ['1.1250', '1125', '0.5', '1.125']
    """
    if isinstance(cell, str):
        return cell
    if isinstance(cell, datetime.timedelta):
        cell = cell.total_seconds()
    text = str(cell)
    if _THOUSANDS_PATTERN.fullmatch(text):
        return text + "0"
    return text.removesuffix(".0")


def convert_labels(y: Any) -> pa.ChunkedArray:
    """Return labels of shape (n_samples,) or (n_samples, 1) as one column."""
    if is_frame(y) or np.ndim(y) != 1:
        y = np.asarray(y)
        if y.shape[1:] != (1,):
            raise InputError(f"y has shape {y.shape}, but there must be one label for each row.")
        y = y[:, 0]
    return convert_column(y)


def check_indexes_match(X: Any, values: Any, name: str) -> None:
    """Raise if pandas would align `values` with `X` otherwise than by position.

    Indexes that are not permutations of each other cannot be aligned, so position decides.
    """
    if not all(isinstance(item, pd.DataFrame | pd.Series) for item in (X, values)):
        return
    if len(X) != len(values) or X.index.equals(values.index):
        return
    if X.index.isin(values.index).all() and values.index.isin(X.index).all():
        mismatch = int(np.argmax(X.index.to_numpy() != values.index.to_numpy()))
        x_labels, other_labels = (
            format_list(item.index[mismatch : mismatch + 3], quote=False) for item in (X, values)
        )
        raise InputError(
            f"The indexes of X and {name} have the same labels in different orders: X has "
            f"{x_labels} where {name} has {other_labels}. Pass {name}.loc[X.index] to match rows "
            f"by index, or {name}.to_numpy() to match them by position."
        )
