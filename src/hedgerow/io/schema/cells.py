"""Cells as strings, and the rules by which two spellings are the same value."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._typing import BoolArray, IntArray
from hedgerow._utils.messages import format_count, format_list, quote_value
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats.strings import NA_TOKENS, normalize_whitespace

MAX_VARIANT_FRACTION = 0.1  # of its canonical spelling's rows; a commoner variant is another value
MIN_ALPHABET_SIZE = 10  # among this many values, "q" is not a variant of "Q"

_INTEGER_PATTERN = re.compile(r"(?:\+|(-))?0*(\d+?)(?:[.,]0{1,2})?")
_STRING_TYPE_IDS = (pa.string().id, pa.large_string().id)


def is_string(column: pa.ChunkedArray) -> bool:
    """Return whether `column` has one of Arrow's two contiguous string types."""
    return column.type.id in _STRING_TYPE_IDS


def is_in(strings: pa.Array, words: Iterable[str]) -> BoolArray:
    """Flag the `strings` that equal one of the lower-case `words`, ignoring case."""
    return np.asarray(pc.is_in(pc.utf8_lower(strings), pa.array(list(words), strings.type)))


def matches_pattern(strings: pa.Array, pattern: str) -> BoolArray:
    """Flag the `strings` that match the RE2 `pattern` in full."""
    return np.asarray(pc.match_substring_regex(strings, f"^(?:{pattern})$"))


def is_null(value: object) -> bool:
    """Return whether `value` is None, NaN, or the null of NumPy or pandas."""
    if isinstance(value, Decimal):
        return value.is_nan()
    return pd.isna(value) is True or pd.isna(value) is np.True_


def format_value(value: Any) -> str:
    """Return a cell as a string that doesn't depend on its storage type. A null is blank.

    Examples
    --------
    >>> [format_value(value) for value in (True, 2, 2.0, np.float32(0.5), None)]
    ['true', '2', '2', '0.5', '']
    """
    if isinstance(value, str):
        return str.__str__(value)
    if is_null(value):
        return ""
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, float | np.floating):
        return repr(float(value)).removesuffix(".0")
    if isinstance(value, Decimal):
        text = f"{value:f}"
        return text.rstrip("0").removesuffix(".") if "." in text else text
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return str(value)


def normalize_column(column: pa.ChunkedArray, name: str) -> pa.ChunkedArray:
    """Return `column` in a type that Arrow can hash. Raise unless each cell is a single value."""
    data_type = column.type
    if is_string(column) or pa.types.is_integer(data_type):
        return column
    if pa.types.is_nested(data_type) or isinstance(data_type, pa.BaseExtensionType):
        raise InputError(
            f"Column {quote_value(name)} has type {data_type}, but a cell must be one number, date "
            "or string. Split it into several columns, or exclude it with ",
            Option("types", {name: "ignored"}),
            ".",
        )
    if pa.types.is_dictionary(data_type) and pa.types.is_string_view(data_type.value_type):
        return column.cast(pa.dictionary(pa.int32(), pa.large_string()))
    if pa.types.is_string_view(data_type) or pa.types.is_null(data_type):
        return column.cast(pa.large_string())
    return column.cast(pa.float32()) if pa.types.is_float16(data_type) else column


def factorize_column(column: pa.ChunkedArray) -> tuple[pa.Array, IntArray]:
    """Return the distinct values of a normalized column, null included, and each row's index."""
    if not len(column):
        return pa.array([], pa.large_string()), np.zeros(0, np.int32)
    if not pa.types.is_dictionary(column.type):
        column = column.dictionary_encode()
    encoded = column.combine_chunks()
    values = encoded.dictionary
    codes = encoded.indices
    if codes.null_count:
        codes = codes.cast(pa.int32()).fill_null(len(values))
        values = pa.concat_arrays([values, pa.nulls(1, values.type)])
    return values, codes.to_numpy().astype(np.int32, copy=False)


def list_values(values: pa.Array) -> list[Any]:
    """Return Python objects. Dates outside the range of `datetime` become strings."""
    try:
        return values.to_pylist()
    except OverflowError, ValueError:
        return values.cast(pa.large_string()).to_pylist()


def format_cells(column: pa.ChunkedArray, name: str) -> pa.ChunkedArray:
    """Return the `format_value` of each cell, as large strings without nulls."""
    column = normalize_column(column, name)
    if is_string(column):
        return column.cast(pa.large_string()).fill_null("")
    values, codes = factorize_column(column)
    return pa.chunked_array([_format_values(values).take(codes)])


def _format_values(values: pa.Array) -> pa.Array:
    if is_string(values) or pa.types.is_integer(values.type):
        return values.cast(pa.large_string()).fill_null("")
    return pa.array(list(map(format_value, list_values(values))), pa.large_string())


class DictionaryEncodedColumn(NamedTuple):
    """A column as its distinct strings, so that each is examined once.

    Attributes
    ----------
    strings : pyarrow.LargeStringArray
        A null is blank. Trimming can leave repeated entries.
    codes : ndarray of shape (n_rows,), dtype int32
        Each row's index in `strings`.
    counts : ndarray of shape (len(strings),)
    """

    strings: pa.Array
    codes: IntArray
    counts: IntArray

    @classmethod
    def from_arrow(
        cls, column: pa.ChunkedArray, *, trim: bool = True, name: str = ""
    ) -> DictionaryEncodedColumn:
        """Encode a column of any flat type, which errors call `name`."""
        values, codes = factorize_column(normalize_column(column, name))
        strings = _format_values(values)
        strings = pc.utf8_trim_whitespace(strings) if trim else strings
        return cls(strings, codes, np.bincount(codes, minlength=len(strings)))

    def get_normalized_values(self) -> list[str | None]:
        """Return each string with normalized whitespace, or None if it is missing or unused."""
        values = map(normalize_whitespace, self.strings.to_pylist())
        return [
            value if count and value not in NA_TOKENS else None
            for value, count in zip(values, self.counts.tolist(), strict=True)
        ]

    def count_rows(self, values: Iterable[str | None]) -> Counter[str]:
        """Count the rows of each value, given the value of each string."""
        row_counts: Counter[str] = Counter()
        for value, count in zip(values, self.counts.tolist(), strict=True):
            if value is not None:
                row_counts[value] += count
        return row_counts


def casefold_value(text: str) -> str:
    """Remove differences in case, in character width, and between "1", "01" and "1.0"."""
    text = unicodedata.normalize("NFKC", text).casefold()
    integer = _INTEGER_PATTERN.fullmatch(text) if len(text) < 100 else None
    return f"{integer[1] or ''}{integer[2]}" if integer else text


def make_match_key(text: str) -> str:
    """Return the `casefold_value` of `text` without its final period."""
    return casefold_value(text.removesuffix("."))


class ValueIndex:
    """Finds a known value by its exact spelling, or else by a `key` that no other value has."""

    def __init__(self, values: Iterable[str], key: Callable[[str], str] = casefold_value) -> None:
        self.values = set(values)
        self.key = key

    @cached_property
    def _value_by_key(self) -> dict[str, str | None]:
        value_by_key: dict[str, str | None] = {}
        for value in self.values:
            key = self.key(value)
            value_by_key[key] = None if key in value_by_key else value
        return value_by_key

    def find(self, text: str) -> str | None:
        """Return the known value that `text` stands for, if there is exactly one."""
        return text if text in self.values else self._value_by_key.get(self.key(text))


def find_columns(column_names: Sequence[str], names: Sequence[str], source: object) -> list[str]:
    """Return the entry of `column_names` for each of `names`, which may differ from it in case."""
    index = ValueIndex(column_names)
    requested_names = set(names)
    found_names = []
    missing_names = []
    for name in names:
        found_name = index.find(name)
        if found_name is None or (found_name != name and found_name in requested_names):
            missing_names.append(name)
        else:
            found_names.append(found_name)
    if missing_names:
        noun = "column" if len(missing_names) == 1 else "columns"
        raise InputError(
            f"{source} has no {noun} {format_list(missing_names)}. "
            f"It has {format_list(column_names) or 'no columns'}."
        )
    return found_names


def merge_rare_variants(
    row_counts: Mapping[str, int], name: str
) -> tuple[dict[str, str], list[DataWarning]]:
    """Map each rare spelling of a common value in the column `name` to that value."""
    spellings_by_key = defaultdict(list)
    for text in sorted(row_counts, key=lambda text: (-row_counts[text], text)):
        if len(text) > 1 or len(row_counts) < MIN_ALPHABET_SIZE:
            spellings_by_key[make_match_key(text)].append(text)
    merged = {}
    kept_apart = []
    for canonical, *variants in spellings_by_key.values():
        max_count = max(
            MAX_VARIANT_FRACTION * row_counts[canonical], min(1, row_counts[canonical] - 1)
        )
        for variant in variants:
            if row_counts[variant] <= max_count:
                merged[variant] = canonical
            else:
                kept_apart += [canonical, variant]
    messages = []
    if merged:
        rows = format_count(sum(row_counts[variant] for variant in merged), "row")
        canonical_values = format_list(dict.fromkeys(merged.values()))
        messages.append(f"read {format_list(merged)} as {canonical_values} ({rows}).")
    if kept_apart:
        messages.append(f"{format_list(dict.fromkeys(kept_apart))} are kept as different values.")
    return merged, [DataWarning(f"In {quote_value(name)}, {message}") for message in messages]
