"""Applying a split between bins, and moving its threshold to the best one inside those bins."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import count_trailing_zeros, load, movemask
from hedgerow._jit.span import Span, span
from hedgerow._jit.task_queue import parallel_kernel
from hedgerow.ensemble.adaboost.stumps.state import RADIX, RADIX_BITS, StumpSearch
from hedgerow.ensemble.adaboost.threshold_search import find_best_split_position
from hedgerow.ensemble.adaboost.update_rules import TIE_TOLERANCE
from hedgerow.tree.kernels.intrinsics import disable_loop_unrolling
from hedgerow.tree.kernels.packing import get_high_half, get_low_half, make_sort_key
from hedgerow.tree.kernels.state import BYTE_LANES, Record


@kernel(inline=True)
def _select_boundary_samples(search: StumpSearch, chunk: Record, bins: Span) -> int:
    stump = search.stump[0]
    if not stump.n_boundary_bins:
        return 0
    first_bin = stump.first_boundary_bin
    last_bin = first_bin + stump.n_boundary_bins - 1
    selected = span(search.selected_samples, chunk.start)
    n_samples = chunk.end - chunk.start
    n_vectorized = n_samples - n_samples % BYTE_LANES
    n_selected = 0
    for start in range(0, n_vectorized, BYTE_LANES):
        vector = load(bins, start, BYTE_LANES)
        mask = movemask((vector == np.uint8(first_bin)) | (vector == np.uint8(last_bin)))
        while mask:
            selected[n_selected] = chunk.start + start + count_trailing_zeros(mask)
            n_selected += 1
            mask &= mask - 1
    for position in range(n_vectorized, n_samples):
        if first_bin <= bins[position] <= last_bin:
            selected[n_selected] = chunk.start + position
            n_selected += 1
    return n_selected


@parallel_kernel()
def assign_chunk_leaves(search: StumpSearch, weights: Span, chunk_index: int, _: int) -> None:
    """Apply the stump to a chunk, and copy its boundary samples to the start of its range."""
    stump, chunk = search.stump[0], search.chunks[chunk_index]
    bins = span(search.bins_by_feature, stump.feature * search.n_samples + chunk.start)
    leaves = span(search.leaf_indices, chunk.start)
    shift = stump.missing_go_right  # makes bin 0, of the missing values, wrap around to be the last
    last_left_bin = np.uint8(stump.last_left_bin - shift)
    n_right_samples = 0
    for position in range(chunk.end - chunk.start):
        goes_right = np.uint8(bins[position] - shift) > last_left_bin
        leaves[position] = goes_right
        n_right_samples += int(goes_right)
    chunk.n_right_samples = n_right_samples

    chunk.n_boundary_samples = _select_boundary_samples(search, chunk, bins)
    for position in range(chunk.start, chunk.start + chunk.n_boundary_samples):
        sample_index = search.selected_samples[position]
        row = span(search.values, sample_index * search.n_features)
        search.boundary_values[position] = row[stump.feature]
        search.boundary_labels[position] = search.labels[sample_index]
        search.boundary_weights[position] = weights[sample_index]


@kernel(inline=True)
def _write_sort_keys(search: StumpSearch) -> int:
    """Write a key for each boundary sample, and count them. Return 0 if one has no weight.

    A sample has none if it is outside a subsample, and then it must not affect the threshold.
    """
    n_keys = 0
    for chunk_index in range(search.n_chunks):
        chunk = search.chunks[chunk_index]
        for position in range(chunk.start, chunk.start + chunk.n_boundary_samples):
            if not search.boundary_weights[position]:
                return 0
            search.sort_keys[n_keys] = make_sort_key(search.boundary_values[position], position)
            n_keys += 1
    return n_keys


@kernel(inline=True)
def _argsort_keys(keys: Span, buffer: Span, n_keys: int, digit_offsets: Span) -> Span:
    """Radix-sort `keys` by their high halves. Return their low halves, in `keys` or in `buffer`."""
    min_value = max_value = get_high_half(keys[0])
    for index in range(n_keys):
        min_value = min(get_high_half(keys[index]), min_value)
        max_value = max(get_high_half(keys[index]), max_value)
    shift = 0
    while max_value - min_value >> shift:
        for digit in range(RADIX):
            digit_offsets[digit] = 0
        for index in range(n_keys):
            digit_offsets[get_high_half(keys[index]) - min_value >> shift & RADIX - 1] += 1
        offset = 0
        for digit in range(RADIX):
            offset += digit_offsets[digit]
            digit_offsets[digit] = offset - digit_offsets[digit]
        for index in range(n_keys):
            digit = get_high_half(keys[index]) - min_value >> shift & RADIX - 1
            buffer[digit_offsets[digit]] = keys[index]
            digit_offsets[digit] += 1
        keys, buffer = buffer, keys
        shift += RADIX_BITS
    for index in range(n_keys):
        keys[index] = get_low_half(keys[index])
    return keys


@kernel(inline=True)
def _sum_outer_weights(search: StumpSearch) -> None:
    """Sum each class's weight to the left of the boundary bins, and to their right."""
    stump = search.stump[0]
    feature_bins = span(search.histograms, search.features[stump.feature].bin_offset)
    for k in range(search.n_classes):
        bins = span(feature_bins, k * search.histogram_width)
        weight = 0.0
        for bin_index in range(stump.missing_go_right, stump.first_boundary_bin):
            weight += bins[bin_index]
        search.outer_weights[k] = weight
        for bin_index in range(stump.n_boundary_bins):
            weight += bins[stump.first_boundary_bin + bin_index]
        search.outer_weights[search.n_classes + k] = search.class_weights[k] - weight


@kernel(internal=True)
def refine_threshold(search: StumpSearch) -> None:
    """Move the stump's threshold to between two boundary samples, if that is purer.

    Requires `assign_chunk_leaves` for every chunk. Updates the leaves and `n_right_samples`.
    """
    disable_loop_unrolling()
    stump, values = search.stump[0], search.boundary_values
    n_samples = _write_sort_keys(search)
    if not n_samples:
        return
    buffer = span(search.sort_keys, search.n_samples)
    order = _argsort_keys(search.sort_keys, buffer, n_samples, search.digit_offsets)
    _sum_outer_weights(search)
    n_left, purity = find_best_split_position(
        values, order, n_samples, search.boundary_labels, search.boundary_weights, search.n_classes,
        search.use_gini, 0.0, search.outer_weights, search.boundary_purity,
    )  # fmt: skip
    if not n_left or purity <= stump.purity + TIE_TOLERANCE:
        return
    for rank in range(n_samples):
        was_right = values[order[rank]] > stump.max_left_value
        if was_right != (rank >= n_left):
            search.leaf_indices[search.selected_samples[order[rank]]] = not was_right
            stump.n_right_samples += -1 if was_right else 1
    stump.max_left_value = values[order[n_left - 1]]
    stump.min_right_value = values[order[n_left]]
