"""Finding the columns that reveal the target: alone, by their missing values, or together."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray, MatrixLike

SAMPLE_ROWS = 2000  # divided among the classes; more would only confirm a clear result
SCREENING_ROWS = 200
MAX_ERROR_FRACTION = 0.03  # that a leak may still have
MAX_SCREENING_ERROR_FRACTION = 0.25
MIN_CATEGORY_ROWS = 4  # a rarer category would fit any labels
MIN_MISSINGNESS_ROWS = 20
MAX_SPARSE_CANDIDATES = 1000  # the columns with the most nonzero values
SAMPLE_TEXTS = 6  # of each class, which propose the words to test
MAX_CANDIDATE_WORDS = 50
_WORD_PATTERN = re.compile(r"\w+")


def find_leakage_columns(X: MatrixLike, codes: IntArray) -> list[str]:
    """Return the names of the columns from which the class can be read almost without error.

    Parameters
    ----------
    X : data frame, 2-D numeric array or CSR matrix
        Columns without names are called x0, x1...
    codes : ndarray of int, shape (n_samples,)
        Each row's class index.
    """
    rows = _sample_rows(codes)
    labels = np.unique(codes[rows], return_inverse=True)[1]
    if labels.max() == 0:
        return []
    sample = _select_rows(X, rows)
    values = _encode_columns(sample, labels)
    is_leak = _is_separating(values, labels)
    is_missing = sample.isna().to_numpy(bool, copy=True)
    text_indices = [i for i, dtype in enumerate(sample.dtypes) if isinstance(dtype, pd.ArrowDtype)]
    for index in text_indices:
        is_missing[:, index] = sample.iloc[:, index].fillna("") == ""
    incomplete = np.flatnonzero(is_missing.any(axis=0))
    for mask in (is_missing[:, incomplete], ~is_missing[:, incomplete]):
        is_leak[incomplete] |= _is_exclusive_to_class(mask, labels)
    # One-hot or binary codes of the target, and words, identify the classes only together.
    indicators = [values > np.fmin.reduce(values, axis=0), is_missing[:, incomplete]]
    owners = [*range(values.shape[1]), *incomplete]
    for index in text_indices:
        word_indicators = list(_make_word_indicators(sample.iloc[:, index], labels))
        indicators += word_indicators
        owners += [index] * len(word_indicators)
    is_leak[np.array(owners)[_is_class_code(np.column_stack(indicators), labels)]] = True
    return sample.columns[is_leak].tolist()


def _sample_rows(codes: IntArray) -> IntArray:
    """Return evenly spaced rows of each class, shuffled so that ties are in no order."""
    class_sizes = np.bincount(codes)
    sample_size = max(10, SAMPLE_ROWS // len(class_sizes))
    order = np.argsort(codes.astype(np.int16), kind="stable")
    class_rows = np.split(order, np.cumsum(class_sizes)[:-1])
    rows = np.concatenate([rows[:: 1 + len(rows) // sample_size] for rows in class_rows])
    return np.random.default_rng(0).permutation(rows)


def _select_rows(X: MatrixLike, rows: IntArray) -> pd.DataFrame:
    if isinstance(X, pd.DataFrame):
        return X.iloc[rows]
    if not sparse.issparse(X):
        return pd.DataFrame(X[rows]).add_prefix("x")
    sample = X[rows]
    columns, counts = np.unique(np.append(sample.indices, 0), return_counts=True)
    columns = np.sort(columns[np.argsort(-counts, kind="stable")[:MAX_SPARSE_CANDIDATES]])
    return pd.DataFrame(sample[:, columns].toarray(), columns=columns).add_prefix("x")


def _encode_columns(sample: pd.DataFrame, labels: IntArray) -> FloatArray:
    """Return sortable values: a category becomes its most frequent class, and text a constant."""
    dtypes = sample.dtypes.tolist()
    is_number = np.array([dtype.kind in "fiub" for dtype in dtypes])
    values = np.zeros(sample.shape, order="F")
    numbers = sample if is_number.all() else sample.iloc[:, is_number]
    values[:, is_number] = numbers.to_numpy(np.float64)
    for index in np.flatnonzero(~is_number):
        column = sample.iloc[:, index]
        if dtypes[index].kind == "M":
            values[:, index] = column.astype(np.int64)
        elif isinstance(dtypes[index], pd.CategoricalDtype):
            categories = np.unique(column.array.codes, return_inverse=True)[1]
            class_count = labels.max() + 1
            size = (categories.max() + 1) * class_count
            pairs = categories * class_count + labels
            counts = np.bincount(pairs, minlength=size).reshape(-1, class_count)
            is_frequent = counts.sum(axis=1) >= MIN_CATEGORY_ROWS
            values[:, index] = np.where(is_frequent, counts.argmax(axis=1), -1)[categories]
    return values


def _is_separating(values: FloatArray, labels: IntArray) -> BoolArray:
    """Return the columns which, when sorted, make the label seldom change from row to row."""
    is_separating = np.ones(values.shape[1], bool)
    stages = (SCREENING_ROWS, MAX_SCREENING_ERROR_FRACTION), (len(labels), MAX_ERROR_FRACTION)
    for row_count, error_fraction in stages:
        class_sizes = np.bincount(labels[:row_count])
        chance_changes = class_sizes.sum() - class_sizes @ class_sizes / class_sizes.sum()
        min_changes = np.count_nonzero(class_sizes) - 1
        order = np.argsort(values[:row_count, is_separating], axis=0)
        changes = np.count_nonzero(np.diff(labels[order], axis=0), axis=0)
        is_separating[is_separating] = changes <= min_changes + error_fraction * chance_changes
    has_enough_rows = chance_changes >= 4 * min_changes + np.log2(values.shape[1])
    return is_separating & has_enough_rows


def _count_by_class(indicators: BoolArray, labels: IntArray) -> Array:
    """Return the count of true values, shape (n_classes, n_indicators)."""
    class_indices = range(labels.max() + 1)
    return np.array([np.count_nonzero(indicators[labels == c], axis=0) for c in class_indices])


def _is_exclusive_to_class(indicators: BoolArray, labels: IntArray) -> BoolArray:
    """Return the indicators that are true for most rows of one class and for almost no others."""
    counts = _count_by_class(indicators, labels)
    class_sizes = np.bincount(labels)[:, None]
    other_sizes = len(labels) - class_sizes
    other_counts = counts.sum(axis=0) - counts
    is_frequent = counts >= np.maximum(class_sizes / 2, MIN_MISSINGNESS_ROWS)
    is_exclusive = (other_counts <= 0.005 * other_sizes) & (other_sizes >= MIN_MISSINGNESS_ROWS)
    return (is_frequent & is_exclusive).any(axis=0)


def _is_class_code(indicators: BoolArray, labels: IntArray) -> BoolArray:
    """Return the indicators that are constant in each class, if together they identify all."""
    class_sizes = np.bincount(labels)
    fractions = _count_by_class(indicators, labels) / class_sizes[:, None]
    bits = fractions > 0.5
    is_constant = (np.abs(fractions - bits) <= MAX_ERROR_FRACTION).all(axis=0)
    # Among many columns and few rows, some would match a class by chance.
    minority_sizes = np.minimum(class_sizes @ bits, class_sizes @ ~bits)
    log_chance = minority_sizes * np.log(np.maximum(minority_sizes, 1) / len(labels))
    is_code = is_constant & (log_chance + np.log(indicators.shape[1]) < -5)
    identified_count = len({row.tobytes() for row in bits[:, is_code]})
    # A class of very few rows has no significant indicator.
    return (
        is_code
        & (identified_count >= np.count_nonzero(class_sizes >= 10))
        & (identified_count > len(class_sizes) / 2)
    )


def _make_word_indicators(column: pd.Series, labels: IntArray) -> Iterator[BoolArray]:
    """Yield the presence of each word that a few texts suggest is specific to some classes."""
    document_counts = []
    for code in range(labels.max() + 1):
        texts = column.iloc[np.flatnonzero(labels == code)[:SAMPLE_TEXTS]].dropna()
        words = (word for text in texts for word in set(_WORD_PATTERN.findall(text.lower())))
        document_counts.append(Counter(words))
    words_by_class = [
        {
            word
            for word, count in counts.items()
            if count >= SAMPLE_TEXTS - 1 and any(other[word] == 0 for other in document_counts)
        }
        for counts in document_counts
    ]
    if sum(not words for words in words_by_class) > 1:  # those classes would be indistinguishable
        return
    ranked = sorted(set().union(*words_by_class), key=lambda word: (-len(word), word))
    for word in ranked[: max(MAX_CANDIDATE_WORDS, 2 * len(words_by_class))]:
        pattern = rf"(?i)(?:^|[^\pL\pN_]){word}(?:$|[^\pL\pN_])"
        yield np.asarray(pc.match_substring_regex(pa.array(column).fill_null(""), pattern))
