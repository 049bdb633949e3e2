"""Target encoding of categories and of pairs of them.

A *term* is one column or a pair of columns, and a *cell* is one combination of its categories. A
cell is encoded by its class frequencies, shrunk toward the class priors. Training rows are encoded
out of fold, so that no row's features depend on its own label, or on those of its group.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.validation import encode_labels
from hedgerow.features.table.base import ColumnEncoding, OutputFeature
from hedgerow.features.table.columns import CodeTable, Columns, FrameColumns

N_FOLDS = 5
PRIOR_WEIGHT = 10.0  # in rows; more trades the detail of small cells for less noise
MIN_PAIR_COUNT = 2  # cells with one row would be most of the table, and say little
MAX_CLASSES = 8  # the most frequent classes get a feature for each term
MAX_PAIRED_COLUMNS = 16  # the most predictive ones, as the candidates are quadratic in them
MAX_PAIR_FEATURES = 64


@dataclass(frozen=True, eq=False)
class TargetEncoding(ColumnEncoding):
    """A table of `n_targets` float32 features for each cell of each term.

    A value's code is its index in `categories`, or ``len(categories)`` if it is new. A row's key
    for each term is ``key_offsets + codes[terms[:, 0]] * key_strides + codes[terms[:, 1]]``. Its
    features are the row of `values` at the key's index in `keys`, or the last row if it is absent.

    Attributes
    ----------
    categories : tuple of tuple
        The strings of each column, and None for missing.
    terms : ndarray of shape (n_terms, 2), dtype int64
        The columns of each term. A single column is listed twice.
    keys : ndarray of shape (n_cells,), dtype int64
        Sorted.
    values : ndarray of shape (n_cells + 1, n_targets), dtype float32
    target_names : tuple of str
        The class of each column of `values`.
    """

    categories: tuple[tuple[str | None, ...], ...]
    terms: IntArray
    keys: IntArray
    values: FloatArray
    target_names: tuple[str, ...]

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        return len(self.categories)

    @cached_property
    def key_strides(self) -> IntArray:
        """The factor of each term's first code, which is 0 for a single column."""
        return _compute_key_layout(self.categories, self.terms)[0]

    @cached_property
    def key_offsets(self) -> IntArray:
        """The smallest key of each term."""
        return _compute_key_layout(self.categories, self.terms)[1]

    @cached_property
    def _code_tables(self) -> tuple[list[CodeTable], list[int]]:
        return _make_code_tables(self.categories)

    def encode(self, columns: Columns) -> FloatArray:
        """Return the features, of shape (n_samples, n_outputs)."""
        term_codes = columns.get_codes(*self._code_tables).take(self.terms, axis=1)
        keys = term_codes[..., 0] * self.key_strides + term_codes[..., 1] + self.key_offsets
        indices = self.keys.searchsorted(keys)
        indices[self.keys.take(indices, mode="clip") != keys] = -1
        return self.values.take(indices, axis=0).reshape(len(keys), -1)

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        return [
            OutputFeature(tuple(dict.fromkeys(term)), f" (rate of {name})")
            for term in self.terms.tolist()
            for name in self.target_names
        ]

    def validate(self) -> None:
        """Raise `ValueError` unless `terms` indexes the columns, and `values` covers `keys`."""
        check_state(
            all(isinstance(name, str | None) for names in self.categories for name in names)
            and all(isinstance(name, str) for name in self.target_names),
            "categories and target_names must be strings",
        )
        check_state_array(self, "terms", np.int64, (None, 2), below=self.n_inputs)
        n_cells = len(check_state_array(self, "keys", np.int64, (None,)))
        check_state(n_cells > 0, "keys must not be empty")
        check_state_array(self, "values", np.float32, (n_cells + 1, len(self.target_names)))


def _make_code_tables(
    categories: tuple[tuple[str | None, ...], ...],
) -> tuple[list[CodeTable], list[int]]:
    tables: list[CodeTable] = [
        {name: code for code, name in enumerate(names)} for names in categories
    ]
    return tables, [len(names) for names in categories]


def _compute_key_layout(
    categories: tuple[tuple[str | None, ...], ...], terms: IntArray
) -> tuple[IntArray, IntArray]:
    """Return the stride and the offset of each term's keys."""
    n_codes = np.array([len(names) + 1 for names in categories], np.int64)[terms]
    is_pair = terms[:, 0] != terms[:, 1]
    sizes = np.where(is_pair, n_codes[:, 0], 1) * n_codes[:, 1]
    return np.where(is_pair, n_codes[:, 1], 0), sizes.cumsum() - sizes


class _TermFit(NamedTuple):
    columns: tuple[int, int]
    keys: IntArray  # without the term's offset
    values: FloatArray
    out_of_fold_values: FloatArray
    squared_error: float


class _TermFitter:
    """Computes the shrunk class frequencies of a term's cells, on all rows and out of fold."""

    def __init__(self, codes: IntArray, n_codes: list[int], y: Any, groups: Any) -> None:
        self.codes = np.ascontiguousarray(codes.T)
        self.n_codes = n_codes
        classes, class_indices = encode_labels(y, len(codes))
        by_frequency = np.argsort(-np.bincount(class_indices), kind="stable")
        target_indices = [1] if len(classes) == 2 else np.sort(by_frequency[:MAX_CLASSES])
        self.target_names = tuple(map(str, classes[target_indices].tolist()))
        self.targets = np.equal.outer(class_indices, target_indices).astype(np.float64)
        self.priors = self.targets.mean(axis=0)
        # Stratified folds have equal priors, so the priors of all rows reveal no row's label.
        order = np.random.default_rng(0).permutation(len(codes))
        order = order[np.argsort(class_indices[order], kind="stable")]
        ordered_groups = order if groups is None else np.asarray(groups)[order]
        self.folds = np.empty(len(codes), np.intp)
        self.folds[order] = pd.factorize(ordered_groups)[0] % N_FOLDS

    def fit_term(self, first: int, second: int) -> _TermFit:
        stride, min_count = (0, 1) if first == second else (self.n_codes[second], MIN_PAIR_COUNT)
        keys, cells = _factorize_keys(self.codes[first] * stride + self.codes[second])
        bins = cells * N_FOLDS + self.folds
        n_bins = len(keys) * N_FOLDS
        fold_counts = np.bincount(bins, minlength=n_bins).reshape(-1, N_FOLDS, 1)
        fold_sums = np.column_stack([np.bincount(bins, t, n_bins) for t in self.targets.T])
        fold_sums = fold_sums.reshape(len(keys), N_FOLDS, -1)
        counts = fold_counts.sum(axis=1, keepdims=True)
        sums = fold_sums.sum(axis=1, keepdims=True)
        by_fold = self._shrink(sums - fold_sums, counts - fold_counts, min_count)
        out_of_fold_values = by_fold.reshape(n_bins, -1)[bins]
        is_kept = counts.ravel() >= min_count
        return _TermFit(
            (first, second),
            keys[is_kept],
            self._shrink(sums, counts, min_count)[is_kept, 0],
            out_of_fold_values.astype(np.float32),
            float(np.square(out_of_fold_values - self.targets).sum()),
        )

    def _shrink(self, sums: FloatArray, counts: IntArray, min_count: int) -> FloatArray:
        frequencies = (sums + PRIOR_WEIGHT * self.priors) / (counts + PRIOR_WEIGHT)
        return np.where(counts >= min_count, frequencies, self.priors)


def _factorize_keys(keys: IntArray) -> tuple[IntArray, IntArray]:
    """Return the sorted distinct keys, and each row's index among them."""
    if keys.max() > 4 * len(keys):
        return np.unique(keys, return_inverse=True)
    is_present = np.bincount(keys) > 0  # faster than sorting
    return np.flatnonzero(is_present), (is_present.cumsum() - 1)[keys]


def _fit_best_pairs(fitter: _TermFitter, single_fits: list[_TermFit]) -> list[_TermFit]:
    """Return the pairs whose out-of-fold error improves most on the better of their columns."""
    errors = [fit.squared_error for fit in single_fits]
    paired_columns = sorted(np.argsort(errors, kind="stable")[:MAX_PAIRED_COLUMNS].tolist())
    max_pairs = MAX_PAIR_FEATURES // len(fitter.target_names)
    best_fits: list[_TermFit] = []
    for first, second in combinations(paired_columns, 2):
        best_fits.append(fitter.fit_term(first, second))
        best_fits.sort(key=lambda fit: fit.squared_error - min(errors[c] for c in fit.columns))
        del best_fits[max_pairs:]
    return sorted(best_fits, key=lambda fit: fit.columns)


def fit_target_encoding(
    columns: FrameColumns, y: Any, groups: Any, *, pairs: bool, scale: bool
) -> tuple[TargetEncoding, FloatArray]:
    """Return the encoding, and the out-of-fold features of the training rows.

    With `scale`, a frequency is centered on its prior and divided by the standard deviation of its
    class indicator. An uninformative term then stays small, and adds little noise to a distance.
    """
    categories = tuple(
        tuple(sorted(counts, key=lambda name: (name is None, name)))
        for counts in columns.count_categories()
    )
    codes = columns.get_codes(*_make_code_tables(categories))
    fitter = _TermFitter(codes, [len(names) + 1 for names in categories], y, groups)
    fits = [fitter.fit_term(index, index) for index in range(len(categories))]
    if pairs:
        fits += _fit_best_pairs(fitter, fits)
    terms = np.array([fit.columns for fit in fits], np.int64)
    _, offsets = _compute_key_layout(categories, terms)
    keys = np.concatenate([fit.keys + offset for fit, offset in zip(fits, offsets, strict=True)])
    values = np.vstack([*(fit.values for fit in fits), fitter.priors]).astype(np.float32)
    features = np.stack([fit.out_of_fold_values for fit in fits], axis=1)
    if scale:
        deviations = np.sqrt(fitter.priors * (1 - fitter.priors)).clip(1e-6)
        for array in values, features:
            array -= fitter.priors
            array /= deviations
    encoding = TargetEncoding(categories, terms, keys, values, fitter.target_names)
    return encoding, features.reshape(len(codes), -1)
