"""The columns that are not features: the target, groups, weights, times and file paths."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.messages import format_count, format_list, quote_value
from hedgerow.exceptions import InputError, Option
from hedgerow.io.formats.media import get_media_type
from hedgerow.io.formats.strings import UNNAMED_PREFIX
from hedgerow.io.schema.cells import DictionaryEncodedColumn, casefold_value, is_string
from hedgerow.io.schema.inference import infer_columns
from hedgerow.io.schema.labels import MAX_UNCHECKED_CLASSES
from hedgerow.io.schema.numbers import parse_numbers

MIN_LABELED_FRACTION = 0.2  # of the rows, for a column to be the default target
MAX_CANDIDATE_COLUMNS = 200  # from each end of a wide table
MAX_MANIFEST_COLUMNS = 10  # a wider table has features of its own, even beside a column of paths
SAMPLE_ROWS = 20
_PATH_PATTERN = re.compile(r".{1,1000}\.[A-Za-z]\w{1,3} *")
_TOTAL_PATTERN = re.compile(r"(?i)\s*(grand )?(totals?|sum|summe|gesamt)\W*")


def count_values(column: pa.ChunkedArray) -> tuple[int, int]:
    """Return the number of distinct values, and of rows that have one. Nested types have none."""
    if pa.types.is_nested(column.type):
        return 0, 0
    encoded = DictionaryEncodedColumn.from_arrow(column)
    row_counts = encoded.count_rows(encoded.get_normalized_values())
    return len(row_counts), row_counts.total()


def select_default_target(table: pa.Table, names: Sequence[str], source: object) -> str:
    """Return the last of `names`. Raise if it is an implausible target."""
    if not names:
        raise InputError(f"{source} has no column left for the labels.")
    name = names[-1]
    min_count = MIN_LABELED_FRACTION * len(table)
    cause = (table.schema.metadata or {}).get(b"target_ambiguity", b"").decode()
    if name.startswith(UNNAMED_PREFIX):
        cause = "its last column has no name"
    elif not cause and 0 < (count := count_values(table[name])[1]) < min_count:
        cause = (
            f"its last column, {quote_value(name)}, has a value in only {count:,} of "
            f"{format_count(len(table), 'row')}"
        )
    if cause:
        raise InputError(
            f"{source} has no default target: {cause}.", *suggest_targets(table, names)
        )
    return name


def suggest_targets(table: pa.Table, names: Sequence[str]) -> list[object]:
    """Return the end of an error message, which lists the `names` that could hold classes."""
    if len(names) > 2 * MAX_CANDIDATE_COLUMNS:
        names = [*names[:MAX_CANDIDATE_COLUMNS], *names[-MAX_CANDIDATE_COLUMNS:]]
    sample = table.select(names).take(np.arange(0, len(table), 1 + len(table) // 1000))
    candidates = []
    for name in names:
        distinct_count, row_count = count_values(sample[name])
        max_count = min(MAX_UNCHECKED_CLASSES, row_count / 2)
        is_filled = row_count >= MIN_LABELED_FRACTION * len(sample)
        if 2 <= distinct_count <= max_count and is_filled and not name.startswith(UNNAMED_PREFIX):
            candidates.append(name)
    listing = f" The candidates are {format_list(candidates, max_items=10)}." if candidates else ""
    return [" Name the column of labels with ", Option("target"), f".{listing}"]


def find_total_row(table: pa.Table) -> int | None:
    """Return the index of one of the last rows whose first value is a word such as "Total"."""
    for index in range(max(2, len(table) - 3), len(table)):
        cells = (table.column(column)[index].as_py() for column in range(min(3, table.num_columns)))
        first_cell = next((cell for cell in cells if cell not in (None, "")), None)
        if isinstance(first_cell, str) and _TOTAL_PATTERN.fullmatch(first_cell):
            return index
    return None


def resolve_paths(column: pa.ChunkedArray, directory: Path) -> list[Path]:
    """Return a manifest's paths, relative to its `directory` or else to the working directory."""
    paths = []
    for cell in column.cast(pa.large_string()).fill_null("").to_pylist():
        cell = cell.strip()
        candidates = directory / cell, directory / cell.replace("\\", "/"), Path(cell)
        paths.append(next(filter(os.path.isfile, candidates), candidates[0]))
    return paths


def find_path_column(table: pa.Table, names: Sequence[str], directory: Path) -> str | None:
    """Return the first of `names` whose values are mostly existing image, audio or text files."""
    if table.num_columns > MAX_MANIFEST_COLUMNS or not table.num_rows:
        return None
    rows = range(0, len(table), 1 + len(table) // SAMPLE_ROWS)
    for name in names:
        column = table[name]
        if not (is_string(column) or column.type == pa.string_view()):
            continue
        sample = [column[row].as_py() or "" for row in rows]  # `take` would copy every chunk
        if any(map(_PATH_PATTERN.fullmatch, sample)):
            paths = resolve_paths(pa.array(sample), directory)
            if 2 * sum(bool(get_media_type(p)) and os.path.isfile(p) for p in paths) > len(paths):
                return name
    return None


def parse_groups(column: pa.ChunkedArray) -> IntArray:
    """Return a number for each row's group. A row with a missing value is a group by itself."""
    encoded = DictionaryEncodedColumn.from_arrow(column)
    keys = [value and casefold_value(value) for value in encoded.get_normalized_values()]
    groups = pd.factorize(np.array(keys, object))[0][encoded.codes]
    return pd.factorize(np.where(groups < 0, -1 - np.arange(len(groups)), groups))[0]


def infer_time_type(column: pa.ChunkedArray) -> str:
    """Return "number" or "date" for a column that orders the rows."""
    if pa.types.is_temporal(column.type):
        return "number" if pa.types.is_duration(column.type) else "date"
    strings = DictionaryEncodedColumn.from_arrow(column[:SAMPLE_ROWS]).strings
    return "number" if 2 * np.isfinite(parse_numbers(strings)).sum() >= len(strings) else "date"


def parse_required_values(
    table: pa.Table, column_type: str, role: str, source_indices: IntArray, source: object
) -> FloatArray:
    """Return the one column of `table` as float64, with dates in seconds since 1970.

    Raise if a value is missing or, for the `role` "weight", negative.
    """
    name = table.column_names[0]
    values = infer_columns(table, {name: column_type}, source)[1].iloc[:, 0].to_numpy()
    if values.dtype.kind == "M":
        values = (values - np.datetime64(0, "s")) / np.timedelta64(1, "s")
    if values.dtype.kind not in "fiub":
        raise InputError(f"The {role} column {quote_value(name)} must be numbers or dates.")
    values = values.astype(np.float64)
    is_invalid = ~np.isfinite(values) | ((values < 0) & (role == "weight"))
    if is_invalid.any():
        index = int(is_invalid.argmax())
        cell = table.column(0)[index].as_py()
        expected = "a number of at least 0" if role == "weight" else "a date or a number"
        raise InputError(
            f"In row {source_indices[index] + 1:,} of {source}, the {role} {quote_value(name)} is "
            f"{'missing' if cell in (None, '') else quote_value(cell)}, but must be {expected}."
        )
    if role == "weight" and not values.any():
        raise InputError(f"In {source}, every weight in {quote_value(name)} is zero.")
    return values
