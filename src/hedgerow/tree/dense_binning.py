"""Binning a dense array."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray
from hedgerow._utils.threads import get_thread_count, make_batches, map_in_threads
from hedgerow.tree.bin_layout import BinLists, FeatureBins, pad_bin_counts
from hedgerow.tree.downcasting import downcast_to_float32
from hedgerow.tree.kernels import bin_mapping
from hedgerow.tree.kernels.state import BYTE_LANES, FEATURE_DTYPE, INFINITY, MAX_BINS, MISSING
from hedgerow.tree.selection import take_rows
from hedgerow.tree.structure import compute_offsets

BATCH_VALUES = 2**18  # binned in one task: more would balance the threads less evenly
CACHE_LINE_VALUES = 16  # transposing fewer features at once reads each cache line repeatedly
MAX_COMPLETE_LIST_RATIO = 1.1  # lists keep the most frequent bins if that adds this little
MISPREDICTION_COST = 16  # of a bin list of unusual length, in additions to a histogram


class DenseBins(NamedTuple):
    """The samples of a dense dataset, as the fields of the same names in `BinnedArrays`."""

    bins_by_feature: IntArray
    bins_by_sample: IntArray
    values: FloatArray


NO_DENSE_BINS = DenseBins(
    np.empty(0, np.uint8), np.empty(0, np.uint8), np.empty((0, 0), np.float32)
)


class DenseBinningParams(NamedTuple):
    """How `bin_dense` chooses bins. See `bin_mapping.choose_bins` and `BinnedDataset`."""

    max_distinct: int
    n_quantiles: int
    repeat_counts: IntArray | None
    sample_order: IntArray | None


def bin_dense(
    X: FloatArray, is_categorical: BoolArray | None, params: DenseBinningParams, n_jobs: int | None
) -> tuple[FeatureBins, DenseBins]:
    """Choose the bins of each feature of `X`, and map the samples to them."""
    n_samples, n_features = X.shape
    values, ranked_values = downcast_to_float32(X, n_jobs)
    features = np.zeros(n_features, FEATURE_DTYPE)
    features["is_categorical"] = False if is_categorical is None else is_categorical
    features["rank_offset"] = -1
    if ranked_values:
        rank_offsets = np.cumsum([0, *map(len, ranked_values.values())])[:-1]
        features["rank_offset"][list(ranked_values)] = rank_offsets
    padded_bins, bins_by_feature = _allocate_bins(n_features, n_samples)

    def bin_batch(batch: slice) -> FloatArray:
        columns = np.empty((batch.stop - batch.start, n_samples), np.float32)
        edges = np.full((2, len(columns), MAX_BINS), INFINITY)

        def transpose_rows(rows: slice) -> None:
            offset, n_rows = rows.start * n_features + batch.start, rows.stop - rows.start
            bin_mapping.transpose(values, offset, n_rows, len(columns), columns, rows.start)

        def bin_part(part: slice) -> None:
            output = bins_by_feature[batch][part]
            _bin_columns(columns[part], features[batch][part], params, edges[:, part], output)

        map_in_threads(transpose_rows, _make_sample_batches(n_samples, len(columns)), n_jobs)
        map_in_threads(bin_part, make_batches(len(columns), BATCH_VALUES // n_samples + 1), n_jobs)
        return edges[:, np.arange(MAX_BINS) < pad_bin_counts(features["n_bins"][batch])[:, None]]

    batches = _make_feature_batches(n_samples, n_features, n_jobs)
    edges = np.concatenate(map_in_threads(bin_batch, batches, n_jobs), axis=1)
    bin_min, bin_max = np.ascontiguousarray(edges)
    features["bin_offset"] = compute_offsets(pad_bin_counts(features["n_bins"]))[:-1]

    if not (features["has_merged_values"] | features["has_missing"]).any():
        values = NO_DENSE_BINS.values
    elif params.sample_order is not None:
        values = take_rows(values, params.sample_order, n_jobs)
    if features["has_missing"].any():
        values = np.fmax(values, MISSING)
    original_values = np.concatenate([[], *ranked_values.values()])
    return (
        FeatureBins(features, bin_min, bin_max, original_values),
        DenseBins(padded_bins, _transpose_bins(bins_by_feature, n_jobs), values),
    )


def _bin_columns(
    columns: FloatArray,
    features: Array,
    params: DenseBinningParams,
    edges: FloatArray,
    bin_indices: IntArray,
) -> None:
    """Fill in `features`, `bin_indices`, and `edges`, which is `bin_min` and `bin_max`."""
    bin_min, bin_max = edges
    sorted_columns = np.empty_like(columns)
    n_rows = bin_mapping.bin_binary_features(columns, features, bin_min, bin_max, sorted_columns)
    sorted_columns = sorted_columns[:n_rows]
    if params.repeat_counts is not None:
        sorted_columns = np.repeat(sorted_columns, params.repeat_counts, axis=1)
    sorted_columns.sort()
    bin_mapping.choose_bins(
        sorted_columns, params.max_distinct, params.n_quantiles, features, bin_min, bin_max
    )
    for index in features["is_categorical"].nonzero()[0]:
        _bin_categories(features[index], edges[:, index])
    bin_mapping.map_to_bins(columns, features, bin_max, bin_indices)
    if params.sample_order is not None:
        bin_indices[:] = bin_indices.take(params.sample_order, axis=1)


def _bin_categories(feature: Array, edges: FloatArray) -> None:
    """Give each category the bin after its code, or make the feature ordinal if it has too many."""
    bin_min, bin_max = edges
    max_code = int(max(bin_max[feature["n_bins"] - 1], 0))
    feature["is_categorical"] = max_code < MAX_BINS - 1
    if feature["is_categorical"]:
        feature["most_frequent_bin"] = max(bin_min[feature["most_frequent_bin"]], -1) + 1
        feature["n_bins"] = max_code + 2
        feature["has_missing"] = True
        feature["has_merged_values"] = False
        edges[:, : max_code + 2] = MISSING, *range(max_code + 1)


def _make_feature_batches(n_samples: int, n_features: int, n_jobs: int | None) -> list[slice]:
    """Divide the features into batches, each of which is transposed and then binned."""
    is_wide = n_features > 4 * CACHE_LINE_VALUES
    min_size = CACHE_LINE_VALUES if is_wide else CACHE_LINE_VALUES // 2
    if 2 * n_samples > BATCH_VALUES:  # each feature is a task, so all threads can share one batch
        min_size = max(min_size, 2 * get_thread_count(n_jobs))
    # No batch is smaller, because a remainder could be too narrow to transpose by tiles.
    n_batches = max(n_features // max(BATCH_VALUES // n_samples, min_size), 1)
    bounds = pairwise(n_features * index // n_batches for index in range(n_batches + 1))
    return [slice(*pair) for pair in bounds]


def _make_sample_batches(n_samples: int, n_features: int) -> list[slice]:
    return make_batches(n_samples, max(4 * BATCH_VALUES // n_features, 64))


def _allocate_bins(n_rows: int, n_columns: int) -> tuple[IntArray, IntArray]:
    """Return a flat array that is padded for reading vectors, and a matrix view of it."""
    padded = np.empty(n_rows * n_columns + BYTE_LANES, np.uint8)
    return padded, padded[:-BYTE_LANES].reshape(n_rows, n_columns)


def _transpose_bins(bins_by_feature: IntArray, n_jobs: int | None) -> IntArray:
    n_features, n_samples = bins_by_feature.shape
    bins_by_sample, rows = _allocate_bins(n_samples, n_features)

    def transpose_batch(batch: slice) -> None:
        target = rows[batch]
        bin_mapping.transpose(bins_by_feature, batch.start, n_features, len(target), target, 0)

    map_in_threads(transpose_batch, _make_sample_batches(n_samples, n_features), n_jobs)
    return bins_by_sample


def make_bin_lists(feature_bins: FeatureBins, dense: DenseBins, n_jobs: int | None) -> BinLists:
    """List each sample's bins, without the most frequent ones if that shortens the lists enough."""
    features, padding_offset = feature_bins.features, len(feature_bins.bin_min)
    n_features = len(features)
    n_samples = (len(dense.bins_by_sample) - BYTE_LANES) // n_features
    bin_offsets = features["bin_offset"].copy()
    dtype: Any = np.uint16 if padding_offset < 2**16 else np.uint32
    batches = _make_sample_batches(n_samples, n_features)

    def get_rows(batch: slice) -> IntArray:
        return dense.bins_by_sample[batch.start * n_features :]

    mean_length = (1 - features["most_frequent_fraction"]).sum()
    if 4 <= n_features <= MAX_COMPLETE_LIST_RATIO * mean_length:
        indices = np.empty(n_samples * n_features, dtype)

        def fill_complete_lists(batch: slice) -> None:
            output = indices[batch.start * n_features : batch.stop * n_features]
            bin_mapping.fill_complete_bin_lists(get_rows(batch), bin_offsets.astype(dtype), output)

        map_in_threads(fill_complete_lists, batches, n_jobs)
        return BinLists(np.arange(0, len(indices) + 1, n_features), indices, n_features)

    omitted_bins = np.append(features["most_frequent_bin"], [0] * BYTE_LANES).astype(np.uint8)
    lengths = np.empty(n_samples, np.int32)

    def count_lengths(batch: slice) -> IntArray:
        bin_mapping.count_bin_list_lengths(
            get_rows(batch), n_features, omitted_bins, lengths[batch]
        )
        return np.bincount(lengths[batch], minlength=n_features + 1)

    length_counts = np.sum(map_in_threads(count_lengths, batches, n_jobs), axis=0)
    padded_length = _choose_padded_length(length_counts)
    if length_counts[padded_length + 1 :].any():
        stride = 0
        offsets = compute_offsets(padded_length + ((lengths - padded_length).clip(0) + 3 & -4))
    else:
        stride = padded_length
        offsets = np.arange(n_samples + 1) * stride
    indices = np.empty(offsets[-1], dtype)

    def fill_lists(batch: slice) -> None:
        list_offsets = offsets[batch.start : batch.stop + 1]
        args = omitted_bins, bin_offsets, padding_offset, list_offsets, indices
        bin_mapping.fill_bin_lists(get_rows(batch), n_features, *args)

    map_in_threads(fill_lists, batches, n_jobs)
    return BinLists(offsets, indices, stride)


def _choose_padded_length(length_counts: IntArray) -> int:
    """Return the length to which shorter bin lists are padded, given the count of each length."""
    n_padded = np.cumsum(length_counts)
    n_padding_bins = np.cumsum(n_padded) - n_padded
    return int(np.argmin(n_padding_bins - MISPREDICTION_COST * n_padded))
