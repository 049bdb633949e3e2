"""The growth loop: build histograms, find splits, select a node and split it."""

import math

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import splat
from hedgerow._jit.span import Span, copy_span, span
from hedgerow.tree.kernels.categories import CategorySortBuffer, pack_subset
from hedgerow.tree.kernels.histogram import (
    accumulate_in_parallel,
    accumulate_range,
    complete_histogram,
    subtract_histogram,
)
from hedgerow.tree.kernels.impurity import (
    MONOTONIC_MARGIN,
    add_class_to_side,
    compute_weighted_impurity,
    narrow_bounds,
)
from hedgerow.tree.kernels.intrinsics import disable_loop_unrolling
from hedgerow.tree.kernels.packing import get_sample_index, pack_sample
from hedgerow.tree.kernels.partition import (
    Routing,
    partition_node,
    partition_shards,
    route_range,
    set_segment,
)
from hedgerow.tree.kernels.shards import NodeTasks, divide_segments
from hedgerow.tree.kernels.sparse_index import SparseIndex, list_nonzero_features
from hedgerow.tree.kernels.split_search import find_best_split
from hedgerow.tree.kernels.state import (
    ENTROPY,
    INFINITY,
    LAST_SPLIT_SLOT,
    MAX_BINS,
    MISSING,
    MISSING_LEFT,
    MISSING_SEEN,
    SLOT_COUNT,
    SUBSET,
    SUBSET_BYTES,
    TOTAL_QUANTIZED_WEIGHT,
    BinnedArrays,
    GrowerWorkspace,
    Record,
    int64,
)

BLOCK_FILL_COST = 16  # of copying a sample to a block, in comparisons with a threshold
MIN_QUANTIZED_WEIGHT = 2**18  # a node with less, plus four for each sample, is quantized again


@kernel(internal=True)
def _requantize_weights(samples: Span, node: Record, segments: Span, sample_weight: Span) -> None:
    """Scale the node's weights to about `TOTAL_QUANTIZED_WEIGHT`. Each is at least 1."""
    total_weight = 0.0
    for position in range(node.start, node.end):
        total_weight += sample_weight[get_sample_index(samples[position])]
    node.quantization_scale = total_weight / TOTAL_QUANTIZED_WEIGHT
    node.weight = 0
    for segment_index in range(node.n_segments):
        segment = segments[segment_index]
        segment_weight = 0
        for position in range(segment.start, segment.end):
            sample_index = get_sample_index(samples[position])
            fraction = sample_weight[sample_index] / total_weight
            weight = max(1, int(fraction * TOTAL_QUANTIZED_WEIGHT + 0.5))
            samples[position] = pack_sample(weight, sample_index)
            segment_weight += weight
        segment.weight = segment_weight
        node.weight += segment_weight


@kernel(inline=True)
def _initialize_node(node: Record, segments: Span, slot: int, config: Record) -> None:
    """Decide whether and how to search a node. Requires its range, segments, weight and depth."""
    n_samples = node.end - node.start
    min_weight = config.min_leaf_weight / node.quantization_scale
    node.min_child_weight = min_weight if min_weight > 1 else 1
    node.log_weight = math.log2(node.weight) if config.criterion == ENTROPY else 0
    node.feature = node.sibling_slot = -1
    node.cost = INFINITY
    node.splits_at_class_boundary = (
        (config.criterion <= ENTROPY)
        & (config.min_samples_leaf == 1)
        & (node.min_child_weight == 1)
        & (not config.is_monotonic)
    )
    max_length = max_weight = 0
    for segment_index in range(node.n_segments):
        segment = segments[segment_index]
        length = segment.end - segment.start
        node.longest_segment = segment_index if length > max_length else node.longest_segment
        max_length = max(length, max_length)
        max_weight = max(segment.weight, max_weight)
    node.size = size = node.weight if config.count_by_weight else n_samples
    minority_size = size - (max_weight if config.count_by_weight else max_length)
    n_thresholds = min(2 * minority_size, size) if node.splits_at_class_boundary else size
    max_exact_cost = config.max_exact_samples * (config.max_exact_samples + BLOCK_FILL_COST)
    node.is_small = size * (n_thresholds + BLOCK_FILL_COST) <= max_exact_cost
    node.needs_search = (
        (node.n_segments > config.n_outputs)
        & (node.depth < config.max_depth)
        & (n_samples >= config.min_samples_split)
    )
    node.needs_histogram = node.needs_search & (not node.is_small) & (slot < config.n_histograms)
    node.has_histogram = node.needs_histogram
    set_segment(segments[node.n_segments], config.n_classes, node.start, node.end, n_samples)


@kernel(inline=True)
def initialize_root(workspace: GrowerWorkspace, config: Record) -> None:
    """Start a tree. Requires the samples, segments, seed and candidates of the node in slot 0."""
    root = workspace.nodes[0]
    root.start = root.depth = root.parent_position = 0
    root.is_right_child = False
    root.lower_bound, root.upper_bound = -INFINITY, INFINITY
    config.n_samples = root.end
    workspace.splits[0].left = 0
    workspace.slot_state[SLOT_COUNT] = 1
    workspace.slot_state[LAST_SPLIT_SLOT] = 0
    _initialize_node(root, workspace.segments, 0, config)


@kernel(inline=True)
def _compute_gain(node: Record, segments: Span, config: Record) -> float:
    """Return the decrease in weighted impurity from the node's best split, in true weight."""
    zero = splat(np.float32(0))
    stats = zero, zero
    for segment_index in range(node.n_segments):
        class_weight = zero + segments[segment_index].weight
        stats = add_class_to_side(config.criterion, node.log_weight, stats, class_weight)
    impurity = compute_weighted_impurity(config.criterion, node.log_weight, stats)[0]
    return max(impurity - node.cost, 0.0) * node.quantization_scale


@kernel(inline=True)
def _select_slot_to_split(workspace: GrowerWorkspace, config: Record) -> int:
    """Return the slot with the best gain if leaves are limited, and otherwise the last. Or -1."""
    best_slot = -1
    slot = workspace.slot_state[SLOT_COUNT] - 1
    while slot >= 0 and workspace.slot_state[SLOT_COUNT] != config.max_leaf_nodes:
        node = workspace.nodes[slot]
        if node.feature >= 0 and not config.max_leaf_nodes:
            workspace.slot_state[SLOT_COUNT] = slot + 1
            return slot
        if node.feature >= 0 and (best_slot < 0 or node.gain >= workspace.nodes[best_slot].gain):
            best_slot = slot
        slot -= 1
    return best_slot


@kernel(inline=True)
def _record_split(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record,
    category_buffer: CategorySortBuffer | None, slot: int, routing: Routing,
) -> int:  # fmt: skip
    """Add the node's split to the tree, except for the flags. Return the split position."""
    node = workspace.nodes[slot]
    feature = data.features[node.feature]
    left_max, right_min, n_right, _ = routing
    position = node.end - n_right
    if category_buffer is not None and feature.is_categorical:
        category_sides = span(workspace.category_sides, slot * MAX_BINS)
        pack_subset(category_sides, span(workspace.subsets, position * SUBSET_BYTES))

    separates_values = (left_max > MISSING) & (right_min < INFINITY)
    if config.is_random & separates_values & (feature.rank_offset < 0):
        left_max = right_min = node.random_threshold
    elif not node.splits_by_value:
        if left_max > MISSING:
            left_max = data.bin_max[feature.bin_offset + int(left_max)]
        if right_min < INFINITY:
            right_min = data.bin_min[feature.bin_offset + int(right_min)]
    split, parent = workspace.splits[position], workspace.splits[node.parent_position]
    split.left = split.right = 0
    split.feature = node.feature
    split.left_max, split.right_min = left_max, right_min
    if node.is_right_child:
        parent.right = position
    else:
        parent.left = position
    return position


@kernel(inline=True)
def _compute_positive_fraction(node: Record, segments: Span) -> float:
    last_segment = segments[node.n_segments - 1]
    return last_segment.weight / node.weight if last_segment.class_index == 1 else 0.0


@kernel(inline=True)
def _split_node(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record,
    category_buffer: CategorySortBuffer | None, sparse_index: SparseIndex | None,
    tasks: NodeTasks | None, sample_weight: Span, slot: int,
) -> None:  # fmt: skip
    """Split a node. The larger child keeps its slot, so depth-first growth needs few slots."""
    new_slot, segment_stride = workspace.slot_state[SLOT_COUNT], config.n_classes + 1
    node, smaller = workspace.nodes[slot], workspace.nodes[new_slot]
    segments = span(workspace.segments, slot * segment_stride)
    node.link_timestamp = -1  # other nodes may have overwritten the links
    n_shards = int64(0)
    if tasks is not None:
        n_shards = divide_segments(tasks, segments, node.n_segments, node.end - node.start)
    if tasks is not None and n_shards:
        routing = partition_shards(data, workspace, category_buffer, tasks, slot, n_shards)
    else:
        routing = route_range(
            data, workspace, category_buffer, sparse_index, slot, node.start, node.end
        )
    position = _record_split(data, workspace, config, category_buffer, slot, routing)
    is_left_larger = node.end - position <= position - node.start
    left_slot, right_slot = (slot, new_slot) if is_left_larger else (new_slot, slot)
    left, right = workspace.nodes[left_slot], workspace.nodes[right_slot]
    left_segments = span(workspace.segments, left_slot * segment_stride)
    right_segments = span(workspace.segments, right_slot * segment_stride)
    partition_node(
        workspace, tasks, n_shards, node, segments, position, left, left_segments, right,
        right_segments,
    )  # fmt: skip

    _, _, _, has_missing = routing
    is_categorical = data.features[node.feature].is_categorical
    missing_go_left = not node.missing_go_right if has_missing else left.weight > right.weight
    if is_categorical:
        missing_go_left = workspace.category_sides[slot * MAX_BINS] == 0
    workspace.splits[position].flags = (
        missing_go_left * MISSING_LEFT + is_categorical * SUBSET + has_missing * MISSING_SEEN
    )

    # From here on, `node` is the larger child.
    left.parent_position = right.parent_position = position
    left.is_right_child, right.is_right_child = False, True
    smaller.depth = node.depth = node.depth + 1
    smaller.quantization_scale = node.quantization_scale
    smaller.n_candidates = node.n_candidates
    parent_seed = node.seed
    left.seed = parent_seed + np.uint64(1)
    right.seed = parent_seed * np.uint64(0xD1342543DE82EF95) + np.uint64(2)
    if config.is_monotonic:
        smaller.lower_bound, smaller.upper_bound = node.lower_bound, node.upper_bound
        left_fraction = _compute_positive_fraction(left, left_segments)
        middle = (left_fraction + _compute_positive_fraction(right, right_segments)) / 2
        direction = workspace.monotonic_cst[node.feature]
        narrow_bounds(left, right, direction, middle, MONOTONIC_MARGIN / 2)

    can_subtract = node.has_histogram & (new_slot < config.n_histograms)
    for child_index in range(2):
        child_slot = new_slot if child_index else slot
        child = workspace.nodes[child_slot]
        segments = span(workspace.segments, child_slot * segment_stride)
        is_imprecise = child.weight < MIN_QUANTIZED_WEIGHT + 4 * (child.end - child.start)
        if is_imprecise & (not config.has_integer_weights) & (child.n_segments > 1):
            _requantize_weights(workspace.samples, child, segments, sample_weight)
            can_subtract = False
        _initialize_node(child, segments, child_slot, config)
    if can_subtract & node.needs_histogram:
        node.needs_histogram = False
        smaller.needs_histogram = smaller.has_histogram = True
        smaller.sibling_slot = slot

    new_candidates = span(workspace.candidate_features, new_slot * data.n_features)
    if sparse_index is None:
        candidates = span(workspace.candidate_features, slot * data.n_features)
        copy_span(candidates, new_candidates, node.n_candidates * smaller.needs_search)
    elif smaller.needs_search:
        list_nonzero_features(sparse_index, workspace.samples, smaller, new_candidates)
    workspace.slot_state[SLOT_COUNT] = new_slot + 1
    workspace.slot_state[LAST_SPLIT_SLOT] = slot


@kernel(inline=True)
def _get_child_slot(workspace: GrowerWorkspace, child_index: int) -> int:
    """Return the slot of the last split's smaller (0) or larger (1) child."""
    slot_state = workspace.slot_state
    return slot_state[LAST_SPLIT_SLOT] if child_index else slot_state[SLOT_COUNT] - 1


@kernel(inline=True)
def _build_histogram(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record, tasks: NodeTasks | None,
    slot: int,
) -> None:  # fmt: skip
    """Build the node's histogram of all features if it needs one, and derive its sibling's."""
    node, width, segment_stride = workspace.nodes[slot], data.histogram_width, config.n_classes + 1
    segments = span(workspace.segments, slot * segment_stride)
    histogram = span(workspace.histograms, slot * segment_stride * width)
    samples = workspace.samples
    n_segments = (node.n_segments + config.n_count_segments) * node.needs_histogram
    is_accumulated = False
    if tasks is not None:
        is_accumulated = accumulate_in_parallel(
            data, tasks, samples, node, segments, n_segments, histogram
        )
    for segment_index in range(n_segments):
        segment = segments[segment_index]
        offset = segment.class_index * width
        bins = span(histogram, offset)
        if not is_accumulated:
            is_count = segment_index == node.n_segments
            accumulate_range(data, samples, segment.start, segment.end, is_count, bins)
        complete_histogram(data, bins, segment.weight)
        if node.sibling_slot >= 0:
            parent = span(workspace.histograms, node.sibling_slot * segment_stride * width + offset)
            subtract_histogram(parent, bins, width)
    node.needs_histogram = False


@kernel(internal=True)
def grow_nodes(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record,
    category_buffer: CategorySortBuffer | None, sparse_index: SparseIndex | None,
    tasks: NodeTasks | None, sample_weight: Span, budget: int,
) -> bool:  # fmt: skip
    """Split open nodes until about `budget` values were read. Return whether the tree is complete.

    `category_buffer` is None if no feature is categorical, and `sparse_index` for dense data.
    With `tasks`, which requires dense data, threads share the histograms and the partitions.
    """
    disable_loop_unrolling()
    while True:
        for child_index in range(2):
            _build_histogram(
                data, workspace, config, tasks, _get_child_slot(workspace, child_index)
            )
        if budget <= 0:
            return False
        for child_index in range(2):
            slot = _get_child_slot(workspace, child_index)
            node = workspace.nodes[slot]
            is_exact = node.is_small | config.is_random
            while node.needs_search:
                find_best_split(
                    data, workspace, config, category_buffer, sparse_index, slot, is_exact
                )
                # If merged values hid every threshold, search again by value.
                node.needs_search = (node.feature < 0) & (node.n_candidates > 0) & (not is_exact)
                is_exact = True
                if (node.feature >= 0) & ((config.min_gain > 0) | (config.max_leaf_nodes > 0)):
                    segments = span(workspace.segments, slot * (config.n_classes + 1))
                    node.gain = _compute_gain(node, segments, config)
                    node.feature = node.feature if node.gain >= config.min_gain else -1
        slot = _select_slot_to_split(workspace, config)
        if slot < 0:
            return True
        node = workspace.nodes[slot]
        n_searched = min(config.max_features, node.n_candidates)
        budget -= (node.end - node.start + MAX_BINS) * (1 + n_searched)
        _split_node(
            data, workspace, config, category_buffer, sparse_index, tasks, sample_weight, slot
        )
