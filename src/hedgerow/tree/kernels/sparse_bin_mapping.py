"""Choosing the bins of sparse features, and mapping their nonzeros to bin indices."""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LANES
from hedgerow._jit.span import prefetch, span
from hedgerow._typing import Array
from hedgerow.tree.kernels.intrinsics import to_spans
from hedgerow.tree.kernels.packing import get_high_half, get_low_half, make_sort_key, pack_pair

N_RESERVED_BINS = 3  # zero and the missing value have their own, and zero also divides another
LOOKAHEAD = 32  # nonzeros between a prefetch and its use


class SortedColumns(NamedTuple):
    """The nonzeros of each feature in ascending order. Zero counts as a value of every feature."""

    offsets: Array
    values: Array  # float64, with minus infinity for a missing value
    n_distinct: Array  # by feature
    zero_ranks: Array  # by feature: the number of distinct values below zero


@kernel
def make_sort_keys(values: Array, keys: Array) -> None:
    """Write the sort key of each of `values` and its index."""
    for index in range(len(values)):
        span(keys, 0)[index] = make_sort_key(span(values, 0)[index], index)


@kernel
def group_by_feature(keys: Array, feature_indices: Array, cursors: Array, output: Array) -> None:
    """Stably sort the indices in `keys` by feature. `cursors` starts as each feature's offset."""
    for position in range(len(keys)):
        later_key = span(keys, 0)[min(position + LOOKAHEAD, len(keys) - 1)]
        prefetch(feature_indices, get_low_half(later_key))
        index = get_low_half(span(keys, 0)[position])
        cursor = span(cursors, span(feature_indices, 0)[index])
        span(output, 0)[cursor[0]] = index
        cursor[0] += 1


@kernel
def link_nonzeros(feature_offsets: Array, csr_indices: Array, sample_nonzeros: Array) -> None:
    """Write `SparseBins.sample_nonzeros`, from each CSC nonzero's index in the CSR arrays."""
    offsets = span(feature_offsets, 0)
    for feature_index in range(len(feature_offsets) - 1):
        for index in range(offsets[feature_index], offsets[feature_index + 1]):
            span(sample_nonzeros, 0)[span(csr_indices, 0)[index]] = pack_pair(index, feature_index)


@kernel(inline=True)
def _find_zero_position(columns: SortedColumns, feature_index: int) -> int:
    position, end = columns.offsets[feature_index], columns.offsets[feature_index + 1]
    while position < end and columns.values[position] < 0:
        position += 1
    return position


@kernel(inline=True)
def _get_value(columns: SortedColumns, position: int, zero_position: int) -> float:
    """Return the value at `position` of a column that has zero inserted at `zero_position`."""
    if position == zero_position:
        return 0.0
    return columns.values[position - (position > zero_position)]


@kernel
def count_distinct_values(sorted_columns: SortedColumns, features: Array) -> None:
    """Fill in `n_distinct`, `zero_ranks` and `has_missing`.

    `rank_offset` becomes 0 if float32 would overflow or merge a feature's values, and otherwise -1.
    """
    columns = to_spans(sorted_columns)
    for feature_index in range(len(features)):
        feature = span(features, 0)[feature_index]
        zero_position = _find_zero_position(columns, feature_index)
        previous, n_distinct, needs_ranks = np.nan, 0, False
        for position in range(
            columns.offsets[feature_index], columns.offsets[feature_index + 1] + 1
        ):
            value = _get_value(columns, position, zero_position)
            if position == zero_position:
                columns.zero_ranks[feature_index] = n_distinct
            if value == -np.inf:
                feature.has_missing = True
            elif value != previous:
                rounded = np.float32(value)
                needs_ranks |= (rounded == np.float32(previous)) | (abs(rounded) == np.inf)
            n_distinct += value != previous
            previous = value
        columns.n_distinct[feature_index] = n_distinct
        feature.rank_offset = 0 if needs_ranks else -1


@kernel
def map_to_bins(
    sorted_columns: SortedColumns, max_bins: int, features: Array, bin_min: Array, bin_max: Array,
    original_values: Array, bin_indices: Array, values: Array,
) -> int:  # fmt: skip
    """Give each bin an equal number of distinct values. Return the total width of the bins.

    Requires `count_distinct_values`. Completes `features`, and writes the five arrays after it.
    Ranks are counted from zero, so that zero stays zero.
    """
    columns = to_spans(sorted_columns)
    n_quantiles = max(max_bins - N_RESERVED_BINS, 1)
    bin_offset = n_original_values = 0
    for feature_index in range(len(features)):
        feature = span(features, 0)[feature_index]
        n_distinct, zero_rank = columns.n_distinct[feature_index], columns.zero_ranks[feature_index]
        zero_position = _find_zero_position(columns, feature_index)
        is_ranked = feature.rank_offset >= 0
        feature.has_merged_values = n_distinct > max_bins
        feature.bin_offset = bin_offset
        previous, rounded = np.nan, np.float32(0)
        rank = bin_index = -1
        quantile_remainder = 0  # of `rank * n_quantiles / n_distinct`
        for position in range(
            columns.offsets[feature_index], columns.offsets[feature_index + 1] + 1
        ):
            value = _get_value(columns, position, zero_position)
            if value != previous:
                rank += 1
                rounded = np.float32(value)
                if is_ranked and value > -np.inf:
                    rounded = np.float32(rank - zero_rank)
                    span(original_values, 0)[n_original_values] = value
                    if value == 0:
                        feature.rank_offset = n_original_values
                    n_original_values += 1
                starts_quantile = quantile_remainder >= n_distinct
                quantile_remainder += n_quantiles - n_distinct * starts_quantile
                has_own_bin = (rank == 0) | (value == 0) | (previous == 0) | (previous == -np.inf)
                if starts_quantile | has_own_bin | (not feature.has_merged_values):
                    bin_index += 1
                    span(bin_min, bin_offset)[bin_index] = rounded
                span(bin_max, bin_offset)[bin_index] = rounded
                previous = value
            if position == zero_position:
                feature.most_frequent_bin = bin_index
            else:
                nonzero_index = position - (position > zero_position)
                span(bin_indices, 0)[nonzero_index] = bin_index
                span(values, 0)[nonzero_index] = rounded
        feature.n_bins = bin_index + 1
        bin_offset += feature.n_bins + (LANES - 1) & -LANES
    return bin_offset


@kernel
def fill_bin_lists(
    sample_offsets: Array, sample_nonzeros: Array, bin_indices: Array, bin_offsets: Array,
    list_offsets: Array, indices: Array,
) -> None:  # fmt: skip
    """Write the histogram index of each sample's nonzeros, from its `list_offsets`."""
    offsets = span(sample_offsets, 0)
    for sample_index in range(len(sample_offsets) - 1):
        nonzeros = span(sample_nonzeros, offsets[sample_index])
        output = span(indices, span(list_offsets, 0)[sample_index])
        for index in range(offsets[sample_index + 1] - offsets[sample_index]):
            bin_offset = span(bin_offsets, 0)[get_low_half(nonzeros[index])]
            output[index] = bin_offset + span(bin_indices, 0)[get_high_half(nonzeros[index])]
