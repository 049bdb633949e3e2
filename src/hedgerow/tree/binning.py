"""The binned dataset: the training samples as bytes, in the layouts that tree growers read.

It knows nothing of labels, so one binning serves any number of trees and targets. The terms are
those of `hedgerow.tree.kernels.state`.
"""

from functools import cached_property

import numpy as np
from scipy import sparse

from hedgerow._jit.simd import LANES
from hedgerow._typing import BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.validation import as_dense
from hedgerow.tree.bin_layout import BinLists
from hedgerow.tree.dense_binning import NO_DENSE_BINS, DenseBinningParams, bin_dense, make_bin_lists
from hedgerow.tree.kernels.state import BYTE_LANES, MAX_BINS, BinnedArrays
from hedgerow.tree.sparse_binning import SparseBins, bin_sparse, make_sparse_bin_lists

MAX_TOTAL_BINS = 2**16  # with `reduce_bins`, so that a histogram of all features stays in cache
MIN_REDUCED_BINS = 32
N_BINNING_VARIANTS = 17  # each `binning_variant` has this fraction fewer bins than the previous
# Sparse data stays sparse if it has this many elements, plus this many for each nonzero.
MIN_SPARSE_SIZE = 2**16
MIN_SIZE_PER_NONZERO = 35
MAX_MEAN_REPEAT_COUNT = 32  # the greatest mean weight at which bins follow the weights


def get_repeat_counts(sample_weight: FloatArray | None) -> IntArray | None:
    """Return `sample_weight` as integers if it stands for repeated samples, and otherwise None."""
    if sample_weight is None or not 1 < sample_weight.mean() <= MAX_MEAN_REPEAT_COUNT:
        return None
    return None if (sample_weight % 1).any() else sample_weight.astype(np.intp)


class BinnedDataset:
    """Training samples, with each feature value replaced by one of at most 256 bins.

    Parameters
    ----------
    X : ndarray or CSR matrix of shape (n_samples, n_features)
        As `encode_features` returns it, without the samples of zero weight.
    is_categorical : ndarray of shape (n_features,), dtype bool, optional
        A feature with more than 255 categories is split by the order of its codes instead.
    sample_weight : ndarray of shape (n_samples,), optional
        Integer weights give the bins that repeated samples would.
    n_jobs : int, optional
    max_bins : int, default=256
        A feature with more distinct values gets about this many bins of equal frequency.
    reduce_bins : bool, default=True
        Whether wide data gets fewer bins, which pays if every node searches every feature.
    min_nonzero_count : int, default=0
        Sparse data drops the features that have fewer nonzeros.
    sample_order : ndarray of shape (n_samples,), optional
        The order in which to store the samples. A node reads less memory if its own are adjacent.
    binning_variant : int, default=0
        Each higher variant gives dense data slightly fewer bins, and so different edges.

    Attributes
    ----------
    n_samples, n_features, histogram_width : int
    features, bin_min, bin_max, original_values : ndarray
        See `FeatureBins`.
    bins_by_feature, bins_by_sample, values : ndarray
        See `BinnedArrays`. They are empty for sparse data.
    sparse_bins : SparseBins or None
    original_feature_indices : ndarray of shape (n_features,) or None
        The column of `X` for each feature, if `min_nonzero_count` applied.
    """

    def __init__(
        self,
        X: MatrixLike,
        is_categorical: BoolArray | None = None,
        sample_weight: FloatArray | None = None,
        n_jobs: int | None = None,
        *,
        max_bins: int = MAX_BINS,
        reduce_bins: bool = True,
        min_nonzero_count: int = 0,
        sample_order: IntArray | None = None,
        binning_variant: int = 0,
    ) -> None:
        self.n_jobs = n_jobs
        self.original_feature_indices: IntArray | None = None
        self.sparse_bins: SparseBins | None = None
        if _should_stay_sparse(X):
            if min_nonzero_count:
                counts = np.bincount(X.indices, minlength=X.shape[1])
                is_kept = counts >= min(min_nonzero_count, int(counts.max()))
                self.original_feature_indices = np.flatnonzero(is_kept)
                X = X[:, self.original_feature_indices]
            X = X if sample_order is None else X[sample_order]
            bin_limits = [min(limit, max_bins) for limit in (MAX_BINS, 128, 64, MIN_REDUCED_BINS)]
            self._feature_bins, self.sparse_bins = bin_sparse(X, bin_limits, MAX_TOTAL_BINS, n_jobs)
            self._dense_bins = NO_DENSE_BINS
        else:
            bin_limit = MAX_BINS
            if reduce_bins:
                bin_limit = min(max(MAX_TOTAL_BINS // X.shape[1], MIN_REDUCED_BINS), MAX_BINS)
            bin_limit -= bin_limit * binning_variant // N_BINNING_VARIANTS
            params = DenseBinningParams(
                max_distinct=min(bin_limit, max_bins),
                n_quantiles=min(bin_limit - 2, max_bins),  # a margin for values with their own bin
                repeat_counts=get_repeat_counts(sample_weight),
                sample_order=sample_order,
            )
            self._feature_bins, self._dense_bins = bin_dense(
                as_dense(X), is_categorical, params, n_jobs
            )
        self.n_samples, self.n_features = X.shape
        self.features, self.bin_min, self.bin_max, self.original_values = self._feature_bins
        self.bins_by_feature, self.bins_by_sample, self.values = self._dense_bins
        self.histogram_width = len(self.bin_min) + LANES

    @property
    def is_sparse(self) -> bool:
        """Whether the samples are in `sparse_bins`."""
        return self.sparse_bins is not None

    @cached_property
    def bin_lists(self) -> BinLists:
        """Each sample's histogram indices, for building a histogram of all features at once."""
        if self.sparse_bins is not None:
            return make_sparse_bin_lists(self._feature_bins, self.sparse_bins)
        return make_bin_lists(self._feature_bins, self._dense_bins, self.n_jobs)

    def get_arrays(self, *, with_bin_lists: bool) -> BinnedArrays:
        """Return what kernels read. Only histograms of all features need the bin lists."""
        # Empty lists have the dtype of real ones, so that the kernels compile once for both.
        dtype = np.uint32 if self.is_sparse else np.uint16
        bin_lists = BinLists(np.empty(0, np.int64), np.empty(0, dtype))
        if with_bin_lists:
            bin_lists = self.bin_lists
        padding = np.zeros(BYTE_LANES, np.uint8)
        return BinnedArrays(
            n_samples=self.n_samples,
            n_features=self.n_features,
            histogram_width=self.histogram_width,
            has_merged_values=np.append(self.features["has_merged_values"], padding),
            bin_list_offsets=bin_lists.offsets,
            bin_list_indices=bin_lists.indices,
            bin_list_stride=bin_lists.stride,
            bin_list_mean_length=bin_lists.mean_length,
            **self._feature_bins._asdict(),
            **self._dense_bins._asdict(),
        )


def _should_stay_sparse(X: MatrixLike) -> bool:
    dense_size = (X.shape[0] + MAX_BINS) * X.shape[1]
    return sparse.issparse(X) and dense_size > MIN_SPARSE_SIZE + MIN_SIZE_PER_NONZERO * X.nnz
