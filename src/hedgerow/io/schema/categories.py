"""Parsers of categories and of free text."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow.io.formats.strings import NA_TOKENS, normalize_whitespace
from hedgerow.io.schema.cells import ValueIndex, format_cells, format_value, make_match_key
from hedgerow.io.schema.parsing import (
    PARSED,
    CellParser,
    ParsedColumn,
    ParseStats,
    Reading,
    Status,
    check_strings,
)

# Up to this, batches share one dtype, which is slow to build. Later steps visit all its categories.
MAX_SHARED_CATEGORIES = 500

_TRUTH_VALUES = dict.fromkeys(("true", "t", "yes", "y", "1"), True)
_TRUTH_VALUES |= dict.fromkeys(("false", "f", "no", "n", "0"), False)
_DECIMAL_PATTERN = re.compile(r"[-+]?\d{0,15}\.\d{1,20}")
_MIDNIGHT_PATTERN = re.compile(r"(\d{4}-\d\d-\d\d)[ t]00:00:00(\.0+)?")


def _make_value_key(text: str) -> str:
    """Return a key that all storage types of a number or a date share, float32 included."""
    key = make_match_key(text)
    if _DECIMAL_PATTERN.fullmatch(key):
        return f"{float(key):.7g}"
    return midnight[1] if (midnight := _MIDNIGHT_PATTERN.fullmatch(key)) else key


@dataclass(frozen=True)
class CategoryParser(CellParser):
    """Matches cells to the training categories by value: 1 to "1", "PARIS" to "Paris".

    If the categories have one word for true and one for false, then every spelling of a truth value
    matches them. A cell that matches nothing keeps its own spelling, as a new category.

    Attributes
    ----------
    categories : tuple of str
    """

    column_type: ClassVar[str] = "category"

    categories: tuple[str, ...]

    @cached_property
    def _exact_readings(self) -> dict[str, Reading]:
        return {category: (category, PARSED) for category in self.categories}

    @cached_property
    def _indexes(self) -> tuple[ValueIndex, ValueIndex]:
        return ValueIndex(self.categories, make_match_key), ValueIndex(
            self.categories, _make_value_key
        )

    @cached_property
    def _category_by_truth_value(self) -> dict[bool | None, str]:
        pairs = [(_TRUTH_VALUES.get(make_match_key(name)), name) for name in self.categories]
        pairs = [(truth_value, name) for truth_value, name in pairs if truth_value is not None]
        return dict(pairs) if len(pairs) == len(dict(pairs)) == 2 else {}

    @cached_property
    def _dtype(self) -> pd.CategoricalDtype:
        return _make_dtype(self.categories)

    def parse(self, cell: Any) -> Reading:
        """Return the category, None for none, and the status of a Python object."""
        text = cell if type(cell) is str else str(cell) if type(cell) is int else format_value(cell)
        if reading := self._exact_readings.get(text):
            return reading
        text = normalize_whitespace(text)
        if text in NA_TOKENS:
            return None, Status.MISSING
        spelling_index, value_index = self._indexes
        category = (
            spelling_index.find(text)
            or value_index.find(text)
            or self._category_by_truth_value.get(_TRUTH_VALUES.get(make_match_key(text)))
        )
        return (text, Status.NEW_CATEGORY) if category is None else (category, PARSED)

    def parse_column(self, column: pa.ChunkedArray) -> ParsedColumn:
        """Return a `pandas.Categorical`, and the statistics of `parse` on each cell."""
        values, codes, stats = self._parse_distinct_cells(column)
        if stats.counts[Status.NEW_CATEGORY] or len(self.categories) > MAX_SHARED_CATEGORIES:
            return ParsedColumn(make_categorical(values, codes), stats)
        return ParsedColumn(make_categorical(values, codes, self._dtype), stats)

    def validate(self) -> None:
        """Raise `ValueError` unless the categories are strings."""
        check_strings(self.categories, "categories")


def _make_dtype(values: Any) -> pd.CategoricalDtype:
    return pd.CategoricalDtype(pd.Index(sorted(set(values) - {None}), dtype="str"))


def make_categorical(
    values: Any, codes: Any, dtype: pd.CategoricalDtype | None = None
) -> pd.Categorical:
    """Return the column whose rows are ``values[codes]``, where a value is a string or None."""
    dtype = _make_dtype(values) if dtype is None else dtype
    code_by_value = {value: code for code, value in enumerate(dtype.categories.tolist())}
    code_dtype = np.min_scalar_type(-len(code_by_value) - 2)
    new_codes = np.array([code_by_value.get(value, -1) for value in values], code_dtype)
    return pd.Categorical.from_codes(new_codes.take(codes), dtype=dtype, validate=False)


@dataclass(frozen=True)
class TextParser(CellParser):
    """Keeps free text as it is. A null is an empty text."""

    column_type: ClassVar[str] = "text"

    def parse(self, cell: Any) -> Reading:
        """Return the string and the status of a Python object."""
        text = format_value(cell)
        return text, PARSED if text else Status.MISSING

    def parse_column(self, column: pa.ChunkedArray) -> ParsedColumn:
        """Return an array of the Arrow dtype that `TableEncoder` takes for text."""
        strings = format_cells(column, "")
        stats = ParseStats()
        stats.counts[PARSED] = int(np.count_nonzero(pc.binary_length(strings)))
        stats.counts[Status.MISSING] = len(strings) - stats.counts[PARSED]
        return ParsedColumn(pd.arrays.ArrowExtensionArray(strings), stats)

    def validate(self) -> None:
        """Do nothing, as there is no state."""
