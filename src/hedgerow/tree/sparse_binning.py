"""Binning wide sparse data, in time and memory that grow only with the nonzeros."""

from typing import NamedTuple

import numpy as np

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow.tree.bin_layout import BinLists, FeatureBins, pad_bin_counts
from hedgerow.tree.kernels import sparse_bin_mapping
from hedgerow.tree.kernels.sparse_bin_mapping import N_RESERVED_BINS, SortedColumns
from hedgerow.tree.kernels.state import FEATURE_DTYPE, INFINITY
from hedgerow.tree.selection import take_rows
from hedgerow.tree.structure import compute_offsets


class SparseBins(NamedTuple):
    """The nonzeros of a sparse dataset by feature (CSC, sorted by value), and by sample (CSR)."""

    feature_offsets: IntArray
    sample_indices: IntArray
    bin_indices: IntArray
    values: FloatArray
    sample_offsets: IntArray
    sample_nonzeros: IntArray  # each one's index in the CSC arrays, packed above its feature


def bin_sparse(
    X: MatrixLike, bin_limits: list[int], max_total_bins: int, n_jobs: int | None
) -> tuple[FeatureBins, SparseBins]:
    """Bin a CSR matrix. Zero has its own bin, which counts as the most frequent one.

    Features get the first of `bin_limits` that keeps the total of their bins, beyond two each,
    within `max_total_bins`, or else the last.
    """
    if not X.data.all():
        X = X.copy()
        X.eliminate_zeros()
    features = np.zeros(X.shape[1], FEATURE_DTYPE)
    feature_indices, sample_offsets = X.indices.astype(np.int32), X.indptr.astype(np.int64)
    columns, csr_indices = _sort_columns(X, feature_indices, n_jobs)
    sparse_bin_mapping.count_distinct_values(columns, features)
    n_distinct = columns.n_distinct
    fitting_limits = (
        limit for limit in bin_limits if (n_distinct.clip(2, limit) - 2).sum() <= max_total_bins
    )
    max_bins = next(fitting_limits, bin_limits[-1])

    is_ranked = features["rank_offset"] >= 0
    original_values = np.empty((n_distinct - features["has_missing"])[is_ranked].sum())
    capacity = pad_bin_counts(np.minimum(n_distinct, max(max_bins, N_RESERVED_BINS + 1))).sum()
    bin_min, bin_max = np.full((2, capacity), INFINITY)
    bin_indices, values = np.empty(X.nnz, np.uint8), np.empty(X.nnz, np.float32)
    width = sparse_bin_mapping.map_to_bins(
        columns, max_bins, features, bin_min, bin_max, original_values, bin_indices, values
    )
    sample_nonzeros = np.empty(X.nnz, np.int64)
    sparse_bin_mapping.link_nonzeros(columns.offsets, csr_indices, sample_nonzeros)
    rows = np.repeat(np.arange(X.shape[0], dtype=np.int32), np.diff(sample_offsets))
    return (
        FeatureBins(features, bin_min[:width], bin_max[:width], original_values),
        SparseBins(
            columns.offsets,
            take_rows(rows, csr_indices, n_jobs),
            bin_indices,
            values,
            sample_offsets,
            sample_nonzeros,
        ),
    )


def _sort_columns(
    X: MatrixLike, feature_indices: IntArray, n_jobs: int | None
) -> tuple[SortedColumns, IntArray]:
    """Return the nonzeros sorted by feature and value, and the index of each in the CSR arrays.

    The sort is by float32 keys. Only features in which rounding hides the order are sorted again.
    """
    n_features = X.shape[1]
    data = np.fmax(X.data, -np.inf, dtype=np.float64)
    keys, csr_indices = np.empty(X.nnz, np.int64), np.empty(X.nnz, np.int64)
    sparse_bin_mapping.make_sort_keys(data, keys)
    keys.sort()
    counts = np.bincount(feature_indices, minlength=n_features)
    offsets = compute_offsets(counts)
    sparse_bin_mapping.group_by_feature(keys, feature_indices, offsets[:-1].copy(), csr_indices)
    values = take_rows(data, csr_indices, n_jobs)
    is_descent = np.append(False, values[1:] < values[:-1])
    is_descent[offsets[offsets < len(is_descent)]] = False
    for feature_index in np.unique(np.searchsorted(offsets, np.flatnonzero(is_descent)) - 1):
        column = slice(offsets[feature_index], offsets[feature_index + 1])
        order = np.argsort(values[column], kind="stable")  # fast on nearly sorted values
        values[column], csr_indices[column] = values[column][order], csr_indices[column][order]
    return SortedColumns(offsets, values, *np.empty((2, n_features), np.int64)), csr_indices


def make_sparse_bin_lists(feature_bins: FeatureBins, sparse_bins: SparseBins) -> BinLists:
    """List the bins of each sample's nonzeros."""
    offsets = compute_offsets(np.diff(sparse_bins.sample_offsets) + 3 & -4)
    indices = np.full(offsets[-1], len(feature_bins.bin_min), np.uint32)
    sparse_bin_mapping.fill_bin_lists(
        sparse_bins.sample_offsets,
        sparse_bins.sample_nonzeros,
        sparse_bins.bin_indices,
        feature_bins.features["bin_offset"].copy(),
        offsets,
        indices,
    )
    return BinLists(offsets, indices)
