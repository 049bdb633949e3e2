"""The exact search: each of a few thresholds is compared with every sample of a node.

A *block* holds the node's values, with one feature in each of `GROUP_SIZE` lanes. Up to about a
hundred samples this is faster than histograms or sorting, and it sees the values that bins merge.
A group of up to `HALF_GROUP_SIZE` features is *duplicated*, so that the two halves of a vector try
different thresholds. Thresholds are laid out like the block.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    Vector,
    convert,
    gather,
    iota,
    load,
    maximum,
    minimum,
    reduce_min,
    reinterpret,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, span
from hedgerow.tree.kernels.impurity import (
    add_class_to_split,
    compute_split_cost,
    is_monotonic_split,
)
from hedgerow.tree.kernels.intrinsics import repeat_lanes
from hedgerow.tree.kernels.packing import get_quantized_weight, get_sample_index
from hedgerow.tree.kernels.state import (
    GINI,
    GROUP_SIZE,
    INFINITY,
    MISSING,
    Record,
    int64,
    is_plain_gini,
)

SEARCH_LANES = 4 * GROUP_SIZE  # four thresholds of each feature are tried at once
HALF_GROUP_SIZE = GROUP_SIZE // 2
MAX_GRID_THRESHOLDS = 32
SIGN_BIT = -(2**31)


@kernel(inline=True)
def fill_block(
    matrix: Span, n_features: int, group: Span, is_duplicated: bool, samples: Span, n_samples: int,
    block: Span,
) -> None:  # fmt: skip
    """Copy the features in `group` of `samples` from a row-major matrix of values or bins."""
    features = load(group, 0, GROUP_SIZE)
    half_features = load(group, 0, HALF_GROUP_SIZE)
    for position in range(n_samples if is_duplicated else 0):
        row = span(matrix, get_sample_index(samples[position]) * n_features)
        half_values = convert(gather(row, half_features), np.float32)
        store(block, position * GROUP_SIZE, repeat_lanes(half_values, features))
    for position in range(0 if is_duplicated else n_samples):
        row = span(matrix, get_sample_index(samples[position]) * n_features)
        store(block, position * GROUP_SIZE, convert(gather(row, features), np.float32))


@kernel(inline=True)
def find_block_range(block: Span, n_samples: int) -> tuple[Vector, Vector]:
    """Return the minimum and the maximum of each lane."""
    low = high = load(block, 0, GROUP_SIZE)
    for position in range(1, n_samples):
        values = load(block, position * GROUP_SIZE, GROUP_SIZE)
        low = minimum(values, low)
        high = maximum(values, high)
    return low, high


@kernel(inline=True)
def fill_threshold_grid(low: Vector, step: Vector, n_thresholds: int, thresholds: Span) -> None:
    """Write evenly spaced thresholds. The first is `low`, even if `step` is infinite."""
    for index in range(n_thresholds):
        store(thresholds, index * GROUP_SIZE, low + step * index if index else low)


@kernel(inline=True)
def fill_boundary_thresholds(
    block: Span, n_samples: int, skip_start: int, skip_end: int, is_duplicated: bool,
    thresholds: Span,
) -> None:  # fmt: skip
    """Write a threshold just below and one just above each sample outside the skipped range.

    The skipped samples are of one class. By Gini or entropy, the best threshold never separates two
    neighbors of the same class (Fayyad and Irani, 1992).
    """
    n_skipped = skip_end - skip_start
    for index in range(n_samples - n_skipped):
        position = index if index < skip_start else index + n_skipped
        values = load(block, position * GROUP_SIZE, GROUP_SIZE)
        bits = reinterpret(values, np.int32)
        next_lower = reinterpret(where(values > 0, bits - 1, (bits | SIGN_BIT) + 1), np.float32)
        offset = (2 - is_duplicated) * index * GROUP_SIZE
        store(thresholds, offset + GROUP_SIZE, values)
        takes_lower = iota(bits) < GROUP_SIZE >> is_duplicated
        store(thresholds, offset, where(takes_lower, next_lower, values))


@kernel(inline=True)
def move_missing_right(block: Span, n_samples: int) -> None:
    """Make the missing values greater than all others."""
    for position in range(n_samples):
        values = load(block, position * GROUP_SIZE, GROUP_SIZE)
        store(block, position * GROUP_SIZE, where(values == MISSING, INFINITY, values))


@kernel(inline=True)
def _evaluate_thresholds(
    criterion: int, min_samples: int, is_monotonic: int, directions: Vector, block: Span,
    thresholds: Span, n_thresholds: int, samples: Span, node: Record, segments: Span,
) -> tuple[Vector, Vector]:  # fmt: skip
    """Return each lane's lowest cost, and the lowest threshold that has it.

    If `min_samples` is not 0, a last segment counts the samples.
    """
    n_classes, log_weight, node_start = node.n_segments, node.log_weight, node.start
    zero = splat(np.float32(0), SEARCH_LANES)
    no_weight = splat(np.int32(0), SEARCH_LANES)
    best_cost = best_threshold = splat(INFINITY, SEARCH_LANES)
    for offset in range(0, n_thresholds * GROUP_SIZE, SEARCH_LANES):
        threshold = load(thresholds, offset, SEARCH_LANES)
        sides = (zero, zero), (zero, zero)
        penalty = zero
        for segment_index in range(n_classes + (min_samples > 0)):
            segment = segments[segment_index]
            is_class_segment = segment_index < n_classes
            right = no_weight
            position, end = segment.start, segment.end
            while position < end:
                values = load(block, (position - node_start) * GROUP_SIZE, GROUP_SIZE)
                weight = get_quantized_weight(samples[position]) if is_class_segment else 1
                right += where(repeat_lanes(values, threshold) > threshold, weight, no_weight)
                position += 1
            left = segment.weight - right
            if is_class_segment:
                sides = add_class_to_split(criterion, log_weight, sides, left, right)
            else:
                penalty = where(minimum(left, right) < min_samples, INFINITY, penalty)
            if is_monotonic and segment_index == 1:
                is_allowed = is_monotonic_split(node, directions, sides, left, right)
                penalty = where(is_allowed, penalty, INFINITY)
        cost = compute_split_cost(criterion, node, sides) + penalty
        is_better = (cost < best_cost) | ((cost == best_cost) & (threshold < best_threshold))
        best_threshold = where(is_better, threshold, best_threshold)
        best_cost = minimum(cost, best_cost)
    return best_cost, best_threshold


@kernel(internal=True)
def search_block(
    block: Span, group: Span, is_duplicated: bool, lane_mask: int, thresholds: Span,
    n_thresholds: int, samples: Span, node: Record, segments: Span, monotonic_cst: Span,
    config: Record,
) -> tuple[float, int, float]:  # fmt: skip
    """Return the lowest cost, with the first lane and the lowest threshold that have it.

    `lane_mask` has a bit for each lane to consider. Requires capacity for four more thresholds.
    """
    infinities = splat(INFINITY, SEARCH_LANES)
    store(thresholds, n_thresholds * GROUP_SIZE, infinities)
    args = block, thresholds, n_thresholds, samples, node, segments
    if is_plain_gini(config):
        costs, best_thresholds = _evaluate_thresholds(
            int64(GINI), int64(0), int64(0), infinities, *args
        )
    else:
        min_samples = config.n_count_segments * config.min_samples_leaf
        directions = repeat_lanes(gather(monotonic_cst, load(group, 0, GROUP_SIZE)), infinities)
        costs, best_thresholds = _evaluate_thresholds(
            config.criterion, min_samples, int64(config.is_monotonic), directions, *args
        )
    lanes = iota(splat(np.int32(0), SEARCH_LANES)) & (GROUP_SIZE >> is_duplicated) - 1
    costs = where((lane_mask >> lanes & 1) > 0, costs, INFINITY)
    min_cost = reduce_min(costs)
    best_lane = reduce_min(where(costs == min_cost, lanes, GROUP_SIZE))
    is_best = (costs == min_cost) & (lanes == best_lane)
    return min_cost, best_lane, reduce_min(where(is_best, best_thresholds, INFINITY))
