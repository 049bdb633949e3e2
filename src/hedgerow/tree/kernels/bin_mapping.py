"""Choosing the bins of dense features, and mapping values to bin indices.

`bin_min` and `bin_max` have shape (n_features, MAX_BINS) here, and are infinite for unused bins.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    convert,
    count_bits,
    count_trailing_zeros,
    gather,
    iota,
    load,
    movemask,
    splat,
    store,
    where,
)
from hedgerow._jit.span import prefetch, span
from hedgerow._typing import Array
from hedgerow.tree.kernels.intrinsics import TRANSPOSE_TILE_SIZE, transpose_tile
from hedgerow.tree.kernels.state import BYTE_LANES, MAX_BINS, MISSING

MAX_LINEAR_SEARCH_BINS = 48  # up to here, comparing a vector of values with every edge is faster
SEARCH_FANOUT = 16  # of each of the two levels of the search among more bins
GALLOP_STEP = 64  # values skipped at once in a run of equal ones


@kernel
def transpose(
    source: Array, source_offset: int, n_rows: int, n_columns: int, target: Array,
    target_offset: int,
) -> None:  # fmt: skip
    """Transpose a submatrix of `source` into `target`. Both are 2-D, and the offsets are flat."""
    source_stride, target_stride = source.shape[1], target.shape[1]
    size = TRANSPOSE_TILE_SIZE if min(n_rows, n_columns) >= TRANSPOSE_TILE_SIZE else 1
    row = 0
    while row < n_rows:
        row = min(row, n_rows - size)  # the last tile overlaps the previous one
        column = 0
        while column < n_columns:
            column = min(column, n_columns - size)
            source_tile = span(source, source_offset + row * source_stride + column)
            target_tile = span(target, target_offset + column * target_stride + row)
            if size == 1:
                target_tile[0] = source_tile[0]
            else:
                transpose_tile(source_tile, source_stride, target_tile, target_stride)
                for later_row in range(2 * TRANSPOSE_TILE_SIZE, 3 * TRANSPOSE_TILE_SIZE):
                    prefetch(source_tile, later_row * source_stride + TRANSPOSE_TILE_SIZE - 1)
            column += size
        row += size


@kernel
def bin_binary_features(
    columns: Array, features: Array, bin_min: Array, bin_max: Array, other_columns: Array
) -> int:
    """Choose the bins of each row of `columns` with at most two values and no NaN, without a sort.

    The other features keep ``n_bins == 0``. They are copied to the first rows of `other_columns`,
    with `MISSING` for NaN, and their number is returned.
    """
    n_copied = 0
    n_samples = columns.shape[1]
    for feature_index in range(len(features)):
        feature = span(features, 0)[feature_index]
        values = span(columns, feature_index * n_samples)
        first = values[0]
        index = n_first = n_other = 0
        while index < n_samples - 1 and values[index] == first:
            index += 1
        other = values[index]
        for index in range(n_samples):
            n_first += values[index] == first
            n_other += values[index] == other
        if n_first == n_samples or (n_first + n_other == n_samples and n_first and n_other):
            first_bin, other_bin = np.int64(first > other), np.int64(first < other)
            minima = span(bin_min, feature_index * MAX_BINS)
            maxima = span(bin_max, feature_index * MAX_BINS)
            minima[first_bin] = maxima[first_bin] = first
            minima[other_bin] = maxima[other_bin] = other
            feature.n_bins = 1 + (first != other)
            feature.most_frequent_bin = first_bin if n_first > n_other else other_bin
            feature.most_frequent_fraction = max(n_first, n_other) / n_samples
        else:
            output = span(other_columns, n_copied * n_samples)
            for index in range(n_samples):
                output[index] = values[index] if values[index] > MISSING else MISSING
            n_copied += 1
    return n_copied


@kernel
def choose_bins(
    sorted_columns: Array, max_distinct: int, n_quantiles: int, features: Array, bin_min: Array,
    bin_max: Array,
) -> None:  # fmt: skip
    """Choose the bins of the features that have none yet, each from a row of `sorted_columns`.

    A feature with at most `max_distinct` values has a bin for each. Otherwise a bin holds about
    ``1 / n_quantiles`` of the samples, but a value that is as frequent has its own bin, as do
    missing values. Requires ``max_distinct <= MAX_BINS``.
    """
    n_samples = sorted_columns.shape[1]
    row = 0
    for feature_index in range(len(features)):
        feature = span(features, 0)[feature_index]
        if feature.n_bins:
            continue
        values = span(sorted_columns, row * n_samples)
        row += 1
        n_distinct = 1
        for index in range(n_samples - 1):
            n_distinct += values[index] != values[index + 1]
        feature.has_merged_values = n_distinct > max_distinct
        feature.has_missing = values[0] == MISSING
        bin_size = n_samples // n_quantiles + 1 if feature.has_merged_values else 1
        n_bins = start = max_count = 0
        while start < n_samples:
            is_last_bin = n_bins == MAX_BINS - 1
            end = start + (1 if values[start] == MISSING else bin_size)
            end = n_samples if (end > n_samples) | is_last_bin else end
            last_value = values[end - 1]
            run_start = end - 1
            while end + GALLOP_STEP < n_samples and values[end + GALLOP_STEP] == last_value:
                end += GALLOP_STEP
            while end < n_samples and values[end] == last_value:
                end += 1
            while run_start > start and values[run_start - 1] == last_value:
                run_start -= 1
            if (run_start > start) & (end - run_start >= bin_size) & (not is_last_bin):
                end = run_start  # the frequent value starts the next bin
            span(bin_min, feature_index * MAX_BINS)[n_bins] = values[start]
            span(bin_max, feature_index * MAX_BINS)[n_bins] = values[end - 1]
            if end - start > max_count:
                feature.most_frequent_bin = n_bins
                max_count = end - start
            n_bins += 1
            start = end
        feature.n_bins = n_bins
        feature.most_frequent_fraction = max_count / n_samples


@kernel
def map_to_bins(columns: Array, features: Array, bin_max: Array, bin_indices: Array) -> None:
    """Map each value to the first bin whose maximum it does not exceed, and NaN to bin 0."""
    n_samples = bin_indices.shape[1]
    for feature_index in range(len(features)):
        values = span(columns, feature_index * n_samples)
        output = span(bin_indices, feature_index * n_samples)
        maxima = span(bin_max, feature_index * MAX_BINS)
        n_bins = span(features, 0)[feature_index].n_bins
        n_vectorized = n_samples & -BYTE_LANES if n_bins <= MAX_LINEAR_SEARCH_BINS else 0
        for start in range(0, n_vectorized, BYTE_LANES):
            batch = load(values, start, BYTE_LANES)
            n_exceeded = splat(np.int32(0), BYTE_LANES)
            for bin_index in range(n_bins - 1):
                n_exceeded = where(batch > maxima[bin_index], n_exceeded + 1, n_exceeded)
            store(output, start, convert(n_exceeded, np.uint8))
        coarse_maxima = gather(maxima, (iota(splat(0, SEARCH_FANOUT)) + 1) * SEARCH_FANOUT - 1)
        for index in range(n_vectorized, n_samples):
            first_bin = SEARCH_FANOUT * count_bits(movemask(coarse_maxima < values[index]))
            fine_maxima = load(maxima, first_bin, SEARCH_FANOUT)
            output[index] = first_bin + count_bits(movemask(fine_maxima < values[index]))


@kernel
def fill_complete_bin_lists(bins_by_sample: Array, bin_offsets: Array, indices: Array) -> None:
    """Write the histogram index of every feature of each sample that `indices` has capacity for.

    Requires at least four features.
    """
    n_features = len(bin_offsets)
    for row_start in range(0, len(indices), n_features):
        for unclipped_start in range(0, n_features, 4):
            start = min(unclipped_start, n_features - 4)  # the last vector overlaps the previous
            bins = convert(load(bins_by_sample, row_start + start, 4), indices)
            store(indices, row_start + start, load(bin_offsets, start, 4) + bins)


@kernel(inline=True)
def _mask_listed_features(row: Array, most_frequent_bins: Array, start: int, end: int) -> int:
    """Return a bit for each of `BYTE_LANES` features from `start` that a bin list includes."""
    mask = movemask(load(row, start, BYTE_LANES) != load(most_frequent_bins, start, BYTE_LANES))
    return mask & (1 << min(end - start, BYTE_LANES)) - 1


@kernel
def count_bin_list_lengths(
    bins_by_sample: Array, n_features: int, most_frequent_bins: Array, lengths: Array
) -> None:
    """Count each sample's features outside their most frequent bin.

    Requires that `bins_by_sample` is flat, and that it and `most_frequent_bins` are padded.
    """
    for sample_index in range(len(lengths)):
        row = span(bins_by_sample, sample_index * n_features)
        length = 0
        for start in range(0, n_features, BYTE_LANES):
            length += count_bits(_mask_listed_features(row, most_frequent_bins, start, n_features))
        span(lengths, 0)[sample_index] = length


@kernel
def fill_bin_lists(
    bins_by_sample: Array, n_features: int, most_frequent_bins: Array, bin_offsets: Array,
    padding_offset: int, list_offsets: Array, indices: Array,
) -> None:  # fmt: skip
    """Write the lists that `count_bin_list_lengths` measured, each from its `list_offsets`.

    The rest of each list gets eight bins from `padding_offset` in turn, so that additions overlap.
    """
    output = span(indices, 0)
    for sample_index in range(len(list_offsets) - 1):
        row = span(bins_by_sample, sample_index * n_features)
        position = span(list_offsets, 0)[sample_index]
        for start in range(0, n_features, BYTE_LANES):
            mask = _mask_listed_features(row, most_frequent_bins, start, n_features)
            while mask:
                feature_index = start + count_trailing_zeros(mask)
                output[position] = span(bin_offsets, 0)[feature_index] + row[feature_index]
                mask &= mask - 1
                position += 1
        while position < span(list_offsets, 0)[sample_index + 1]:
            output[position] = padding_offset + (position & 7)
            position += 1
