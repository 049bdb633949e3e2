"""The encoding of categories: ordinal codes for trees, and one-hot for distances."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow._utils.state_checks import check_state
from hedgerow.features.table.base import ColumnEncoding, OutputFeature
from hedgerow.features.table.columns import CodeTable, Columns, FrameColumns

MAX_ORDINAL_CATEGORIES = 250  # a tree's codes must fit in a byte
MAX_ONE_HOT_CATEGORIES = 100
MAX_UNPOOLED_CATEGORIES = 10  # a column with no more keeps even its rare categories
MIN_CATEGORY_FRACTION = 1 / 2000  # a category with fewer of the rows, or with one row, is rare


@dataclass(frozen=True, eq=False)
class CategoryEncoding(ColumnEncoding):
    """Each category's index in `categories`, as one float32 code or as a one-hot vector.

    Any other value has the next index if its column has a rare bucket. Otherwise it has the code
    NaN, or a vector of zeros, as has a missing value unless `categories` lists None.

    Attributes
    ----------
    one_hot : bool
    categories : tuple of tuple
        The sorted strings of each column. For one-hot they may be followed by None, for missing.
    has_rare_bucket : tuple of bool
        Whether each column's rare and new categories share an index.
    """

    one_hot: bool
    categories: tuple[tuple[str | None, ...], ...]
    has_rare_bucket: tuple[bool, ...]

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        return len(self.categories)

    @cached_property
    def _offsets(self) -> list[int]:
        """The first one-hot feature of each column, followed by the number of features."""
        pairs = zip(self.categories, self.has_rare_bucket, strict=True)
        return list(accumulate((len(names) + has_rare for names, has_rare in pairs), initial=0))

    @cached_property
    def _code_tables(self) -> tuple[list[CodeTable], list[int]]:
        """Each column's codes and default code: a feature index for one-hot, and -1 for none."""
        tables: list[CodeTable] = []
        defaults = []
        for index, categories in enumerate(self.categories):
            offset = self._offsets[index] if self.one_hot else 0
            tables.append({None: -1} | {name: code for code, name in enumerate(categories, offset)})
            defaults.append(offset + len(categories) if self.has_rare_bucket[index] else -1)
        return tables, defaults

    def encode(self, columns: Columns) -> FloatArray:
        """Return the features, of shape (n_samples, n_outputs)."""
        codes = columns.get_codes(*self._code_tables)
        if not self.one_hot:
            return _FLOAT_CODES.take(codes)
        output = np.zeros((len(codes), self._offsets[-1] + 1), np.float32)
        output[np.arange(len(codes))[:, None], codes] = 1
        return output[:, :-1]  # the last column received the code -1

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        if not self.one_hot:
            return [OutputFeature((index,), "") for index in range(self.n_inputs)]
        outputs = []
        for index, categories in enumerate(self.categories):
            suffixes = [" is missing" if name is None else f"={name}" for name in categories]
            if self.has_rare_bucket[index]:
                suffixes.append(" is rare")
            outputs += [OutputFeature((index,), suffix) for suffix in suffixes]
        return outputs

    def validate(self) -> None:
        """Raise `ValueError` unless each column has a short list of strings and a flag."""
        check_state(
            all(isinstance(flag, bool) for flag in (self.one_hot, *self.has_rare_bucket))
            and len(self.has_rare_bucket) == self.n_inputs,
            "has_rare_bucket must have a bool for each column",
        )
        for categories in self.categories:
            check_state(
                isinstance(categories, tuple)
                and len(categories) <= MAX_ORDINAL_CATEGORIES
                and all(isinstance(name, str | None) for name in categories),
                f"categories must have at most {MAX_ORDINAL_CATEGORIES} strings for each column",
            )


_FLOAT_CODES = np.array([*range(MAX_ORDINAL_CATEGORIES + 1), np.nan], np.float32)


def fit_category_encoding(columns: FrameColumns, *, one_hot: bool) -> CategoryEncoding:
    """Choose the frequent categories of each column."""
    max_categories = MAX_ONE_HOT_CATEGORIES if one_hot else MAX_ORDINAL_CATEGORIES
    categories = []
    has_rare_bucket = []
    for counts in columns.count_categories():
        min_count = max(2, MIN_CATEGORY_FRACTION * sum(counts.values()))
        if not one_hot:
            counts.pop(None, None)
        if len(counts) <= MAX_UNPOOLED_CATEGORIES:
            min_count = 1
        by_frequency = sorted(counts.items(), key=lambda item: (-item[1], item[0] or ""))
        frequent = [name for name, count in by_frequency[:max_categories] if count >= min_count]
        categories.append(tuple(sorted(frequent, key=lambda name: (name is None, name))))
        has_rare_bucket.append(len(frequent) < len(counts))
    return CategoryEncoding(one_hot, tuple(categories), tuple(has_rare_bucket))
