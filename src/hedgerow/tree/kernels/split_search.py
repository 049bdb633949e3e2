"""Finding a node's best split, one group of features at a time."""

from typing import Any

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import count_bits, iota, load, movemask, reduce_max, splat, store, where
from hedgerow._jit.span import Span, span
from hedgerow.tree.kernels.categories import CategorySortBuffer, search_subsets
from hedgerow.tree.kernels.exact_split import (
    HALF_GROUP_SIZE,
    MAX_GRID_THRESHOLDS,
    fill_block,
    fill_boundary_thresholds,
    fill_threshold_grid,
    find_block_range,
    move_missing_right,
    search_block,
)
from hedgerow.tree.kernels.histogram import build_group_histogram, clear_bins, select_bin_layout
from hedgerow.tree.kernels.histogram_split import scan_histogram
from hedgerow.tree.kernels.packing import get_sample_index
from hedgerow.tree.kernels.random_split import draw_thresholds, find_present_minimum
from hedgerow.tree.kernels.rng import draw_integer
from hedgerow.tree.kernels.sparse_index import (
    NEEDS_SEARCH,
    PRUNED_BY_BOUND,
    SparseIndex,
    build_sparse_histogram,
    gather_sparse_feature,
    index_node,
    prefetch_later_draws,
    screen_feature,
)
from hedgerow.tree.kernels.state import (
    BYTE_LANES,
    GROUP_SIZE,
    GROUP_STRIDE,
    INFINITY,
    MAX_BINS,
    BinnedArrays,
    GrowerWorkspace,
    Record,
    int64,
)

SUBSET_THRESHOLD: Any = np.float32(0.5)  # applies once categories are replaced by their sides
UNAVAILABLE = 2**40  # the length of a list of thresholds that does not apply


@kernel(inline=True)
def _drop_constant_features(
    data: BinnedArrays, workspace: GrowerWorkspace, node: Record, candidates: Span
) -> None:
    """Keep only the candidates that have merged values, or several bins in `node`."""
    samples, n_features = span(workspace.samples, node.start), data.n_features
    for start in range(0, n_features, BYTE_LANES):
        bin_indices = span(data.bins_by_sample, start)
        differences = load(data.has_merged_values, start, BYTE_LANES)
        first_row = load(bin_indices, get_sample_index(samples[0]) * n_features, BYTE_LANES)
        for position in range(1, node.end - node.start):
            row = load(bin_indices, get_sample_index(samples[position]) * n_features, BYTE_LANES)
            differences |= first_row ^ row
        store(workspace.is_nonconstant, start, differences)
    n_kept = 0
    for index in range(node.n_candidates):
        candidates[n_kept] = feature_index = candidates[index]
        n_kept += workspace.is_nonconstant[feature_index] != 0
    node.n_candidates = n_kept


@kernel(inline=True)
def _load_group(
    data: BinnedArrays, workspace: GrowerWorkspace, sparse_index: SparseIndex | None, node: Record,
    group: Span, group_size: int, by_value: bool,
) -> bool:  # fmt: skip
    """Fill the block with the group's values or bin indices. Return whether it is duplicated."""
    block, n_samples = workspace.block, node.end - node.start
    for lane in range(group_size, GROUP_SIZE):
        group[lane] = group[lane - HALF_GROUP_SIZE if lane >= HALF_GROUP_SIZE else 0]
    is_duplicated = group_size <= HALF_GROUP_SIZE
    samples = span(workspace.samples, node.start)
    if sparse_index is not None:
        is_duplicated = False
        for lane in range(group_size):
            gather_sparse_feature(
                sparse_index, group[lane], data.features[group[lane]], by_value,
                workspace.samples, node, span(block, lane), GROUP_SIZE,
            )  # fmt: skip
    elif by_value:
        fill_block(data.values, data.n_features, group, is_duplicated, samples, n_samples, block)
    else:
        bin_indices = data.bins_by_sample
        fill_block(bin_indices, data.n_features, group, is_duplicated, samples, n_samples, block)
    return is_duplicated


@kernel(inline=True)
def _search_group_exactly(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record,
    sparse_index: SparseIndex | None, node: Record, segments: Span, group_size: int,
) -> int:  # fmt: skip
    """Search the second half of `group_features`. Return a bit for each nonconstant feature.

    A small node tries the shortest of three lists that hold its best threshold: every bin, the
    class boundaries or every sample. A large one, whose bins hid every threshold, tries a grid.
    """
    group, block = span(workspace.group_features, GROUP_SIZE), workspace.block
    n_samples = node.end - node.start
    has_missing = by_value = False
    for lane in range(group_size):
        feature = data.features[group[lane]]
        has_missing |= feature.has_missing
        by_value |= feature.has_merged_values | feature.has_missing
    is_duplicated = _load_group(data, workspace, sparse_index, node, group, group_size, by_value)
    low, high = find_block_range(block, n_samples)
    lane_mask = movemask(low < high) & (1 << group_size) - 1

    max_bin_range = reduce_max(where(iota(low) < group_size, high - low, 0))
    n_bin_thresholds = UNAVAILABLE if by_value else int64(max_bin_range)
    longest = segments[node.longest_segment]
    n_boundaries = (2 - is_duplicated) * (n_samples - (longest.end - longest.start))
    n_boundaries = n_boundaries if node.splits_at_class_boundary else UNAVAILABLE
    threshold_buffer = span(block, (n_samples + 4) * GROUP_SIZE)
    drawn_values = span(threshold_buffer, MAX_GRID_THRESHOLDS * GROUP_SIZE)
    if config.is_random:
        low = find_present_minimum(block, n_samples) if has_missing else low
        draw_thresholds(
            data, group, lane_mask, by_value, low, high, node, threshold_buffer, drawn_values
        )

    for missing_go_right in range((1 + has_missing) * (lane_mask > 0)):
        if missing_go_right:
            move_missing_right(block, n_samples)
        thresholds = threshold_buffer
        n_thresholds = min(min(n_bin_thresholds, n_boundaries), n_samples)
        if config.is_random:
            n_thresholds = 1
        elif not node.is_small:
            n_thresholds = MAX_GRID_THRESHOLDS
            step = high / MAX_GRID_THRESHOLDS - low / MAX_GRID_THRESHOLDS
            fill_threshold_grid(low, step, n_thresholds, thresholds)
        elif n_thresholds == n_samples:
            thresholds = block
        elif n_thresholds == n_bin_thresholds:
            fill_threshold_grid(low, splat(np.float32(1), GROUP_SIZE), n_thresholds, thresholds)
        else:
            skip_start, skip_end = longest.start - node.start, longest.end - node.start
            fill_boundary_thresholds(
                block, n_samples, skip_start, skip_end, is_duplicated, thresholds
            )
        cost, lane, threshold = search_block(
            block, group, is_duplicated, lane_mask, thresholds, n_thresholds, workspace.samples,
            node, segments, workspace.monotonic_cst, config,
        )  # fmt: skip
        if cost < node.cost:
            node.feature = group[lane]
            node.cost = cost
            node.threshold = threshold
            node.splits_by_value = by_value
            node.missing_go_right = missing_go_right
            if config.is_random:
                node.random_threshold = drawn_values[lane]
    return lane_mask


@kernel(inline=True)
def _build_group_histogram(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record,
    sparse_index: SparseIndex | None, node: Record, segments: Span, group_size: int,
) -> int:  # fmt: skip
    """Fill `group_histogram`. Return the number of lanes written, which may exceed `group_size`."""
    group, histogram = workspace.group_features, workspace.group_histogram
    n_lanes = group_size
    if sparse_index is not None:
        for lane in range(group_size):
            build_sparse_histogram(
                sparse_index, group[lane], data.features[group[lane]], workspace.samples, node,
                segments, config, span(histogram, lane * MAX_BINS),
            )  # fmt: skip
    else:
        n_lanes = 2 if group_size <= 2 else 4 if group_size <= 4 else GROUP_SIZE
        for lane in range(group_size, n_lanes):
            group[lane] = group[0]
        bin_indices, feature_stride, sample_stride = select_bin_layout(data, node)
        build_group_histogram(
            n_lanes, bin_indices, load(group, 0, GROUP_SIZE) * feature_stride, sample_stride,
            workspace.samples, node, segments, node.n_segments + config.n_count_segments, histogram,
        )  # fmt: skip
    return n_lanes


@kernel(inline=True)
def _search_group_by_histogram(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record,
    category_buffer: CategorySortBuffer | None, sparse_index: SparseIndex | None, slot: int,
    group_size: int,
) -> int:  # fmt: skip
    """Search the first half of `group_features`. Return a bit for each that has a valid split."""
    node, group = workspace.nodes[slot], workspace.group_features
    segments = span(workspace.segments, slot * (config.n_classes + 1))
    n_written_lanes = lane_mask = 0
    if not node.has_histogram:
        n_written_lanes = _build_group_histogram(
            data, workspace, config, sparse_index, node, segments, group_size
        )
    for lane in range(group_size):
        feature = data.features[group[lane]]
        bins, class_stride = span(workspace.group_histogram, lane * MAX_BINS), GROUP_STRIDE
        if node.has_histogram:
            class_stride = data.histogram_width
            histogram_offset = slot * (config.n_classes + 1) * class_stride
            bins = span(workspace.histograms, histogram_offset + feature.bin_offset)
        for missing_go_right in range(1 if feature.is_categorical else 1 + feature.has_missing):
            cost, threshold = INFINITY, SUBSET_THRESHOLD
            if not feature.is_categorical:
                direction = workspace.monotonic_cst[group[lane]]
                cost, threshold = scan_histogram(
                    bins, class_stride, feature.n_bins, missing_go_right, direction, node,
                    segments, workspace.prefix_sums, config,
                )  # fmt: skip
            elif category_buffer is not None:
                cost = search_subsets(
                    bins, class_stride, feature.n_bins, node, segments, workspace.prefix_sums,
                    category_buffer, span(workspace.category_sides, slot * MAX_BINS), config,
                )  # fmt: skip
            lane_mask |= (cost < INFINITY) << lane
            if cost < node.cost:
                node.feature = group[lane]
                node.cost = cost
                node.threshold = threshold
                node.splits_by_value = False
                node.missing_go_right = missing_go_right
    for lane in range(n_written_lanes):
        for segment_index in range(node.n_segments + config.n_count_segments):
            offset = segments[segment_index].class_index * GROUP_STRIDE + lane * MAX_BINS
            clear_bins(span(workspace.group_histogram, offset), data.features[group[lane]].n_bins)
    return lane_mask


@kernel(inline=True)
def find_best_split(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record,
    category_buffer: CategorySortBuffer | None, sparse_index: SparseIndex | None, slot: int,
    is_exact: bool,
) -> None:  # fmt: skip
    """Draw candidates until `max_features` of them have a valid split, and keep the best split.

    A feature without a valid split has none in any descendant either, so it stops being a
    candidate. The exceptions are splits that bins or constraints may have hidden.
    """
    node, group = workspace.nodes[slot], workspace.group_features
    candidates = span(workspace.candidate_features, slot * data.n_features)
    segments = span(workspace.segments, slot * (config.n_classes + 1))
    if sparse_index is not None:
        index_node(sparse_index, workspace.samples, node, segments, config)
    elif node.size <= config.max_screened_samples:
        _drop_constant_features(data, workspace, node, candidates)
    n_candidates = node.n_candidates
    should_shuffle = is_exact | (config.max_features < n_candidates)
    keeps_all = config.is_monotonic | config.is_random
    n_remaining = config.max_features
    n_drawn = n_kept = 0  # the kept candidates overwrite the drawn ones, from the front
    while n_remaining > 0 and n_drawn < n_candidates and node.cost > 0:
        n_binned = n_exact = 0
        while n_binned + n_exact < min(n_remaining, GROUP_SIZE) and n_drawn < n_candidates:
            index = n_drawn + (draw_integer(node, n_candidates - n_drawn) if should_shuffle else 0)
            feature_index = int64(candidates[index])
            candidates[index] = candidates[n_drawn]
            n_drawn += 1
            if sparse_index is not None and not node.has_histogram:
                prefetch_later_draws(sparse_index, data.features, candidates, n_drawn, node)
                status = screen_feature(
                    sparse_index, feature_index, workspace.samples, node, config
                )
                if status == PRUNED_BY_BOUND:
                    candidates[n_kept] = feature_index
                    n_kept += 1
                    n_remaining -= 1
                if status != NEEDS_SEARCH:
                    continue
            if data.features[feature_index].is_categorical or not is_exact:
                group[n_binned] = feature_index
                n_binned += 1
            else:
                group[GROUP_SIZE + n_exact] = feature_index
                n_exact += 1
        if n_exact:
            lane_mask = _search_group_exactly(
                data, workspace, config, sparse_index, node, segments, n_exact
            )
            n_remaining -= count_bits(lane_mask)
            for lane in range(n_exact):
                candidates[n_kept] = group[GROUP_SIZE + lane]
                n_kept += lane_mask >> lane & 1
        if n_binned:
            lane_mask = _search_group_by_histogram(
                data, workspace, config, category_buffer, sparse_index, slot, n_binned
            )
            n_remaining -= count_bits(lane_mask)
            for lane in range(n_binned):
                candidates[n_kept] = group[lane]
                may_hide_split = data.features[group[lane]].has_merged_values | keeps_all
                n_kept += (lane_mask >> lane & 1) | may_hide_split
    for index in range(min(n_drawn - n_kept, n_candidates - n_drawn)):
        candidates[n_kept + index] = candidates[n_candidates - 1 - index]
    node.n_candidates -= n_drawn - n_kept
