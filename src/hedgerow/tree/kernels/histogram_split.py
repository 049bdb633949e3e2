"""The best threshold in one feature's histogram."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LANES, cumsum, iota, load, minimum, reduce_min, splat, store, where
from hedgerow._jit.span import Span
from hedgerow.tree.kernels.impurity import (
    add_class_to_split,
    compute_split_cost,
    is_monotonic_split,
)
from hedgerow.tree.kernels.state import GINI, INFINITY, Record, int64, is_plain_gini


@kernel(inline=True)
def _scan_bins(
    criterion: int, min_samples: int, is_monotonic: int, bins: Span, class_stride: int, n_bins: int,
    missing_go_right: int, direction: float, node: Record, segments: Span, prefix_sums: Span,
) -> tuple[float, float]:  # fmt: skip
    """Implement `scan_histogram`. If `min_samples` is not 0, a last segment counts the samples."""
    n_classes, log_weight = node.n_segments, node.log_weight
    n_segments = n_classes + (min_samples > 0)
    zero = splat(np.float32(0))
    best_cost, best_bin = splat(INFINITY), zero
    bin_indices = iota(zero)
    for segment_index in range(n_segments):
        missing_weight = bins[segments[segment_index].class_index * class_stride]
        prefix_sums[segment_index * LANES + LANES - 1] = -missing_go_right * missing_weight
    start = 0
    while start < n_bins - 1:
        sides = (zero, zero), (zero, zero)
        penalty = zero
        segment_index = 0
        while segment_index < n_segments:
            segment = segments[segment_index]
            left = cumsum(load(bins, segment.class_index * class_stride + start))
            left += prefix_sums[segment_index * LANES + LANES - 1]
            right = segment.weight - left
            store(prefix_sums, segment_index * LANES, left)
            if segment_index == n_classes and min_samples:
                penalty = where(minimum(left, right) < min_samples, INFINITY, penalty)
            else:
                sides = add_class_to_split(criterion, log_weight, sides, left, right)
            if is_monotonic and segment_index == 1:
                is_allowed = is_monotonic_split(node, zero + direction, sides, left, right)
                penalty = where(is_allowed, penalty, INFINITY)
            segment_index += 1
        cost = compute_split_cost(criterion, node, sides) + penalty
        best_bin = where(cost < best_cost, bin_indices, best_bin)
        best_cost = minimum(cost, best_cost)
        bin_indices += LANES
        start += LANES
    min_cost = reduce_min(best_cost)
    return min_cost, reduce_min(where(best_cost == min_cost, best_bin, INFINITY))


@kernel(internal=True)
def scan_histogram(
    bins: Span, class_stride: int, n_bins: int, missing_go_right: int, direction: float,
    node: Record, segments: Span, prefix_sums: Span, config: Record,
) -> tuple[float, float]:  # fmt: skip
    """Return the lowest cost of a threshold after one of `n_bins` bins, and the first such bin.

    The cost is infinite if no threshold is allowed. If `missing_go_right` is 1, bin 0 goes right.
    `direction` is the feature's monotonic constraint. Requires that each class's bins start at
    `class_stride` times its index, and are padded with zeros to whole vectors.
    """
    args = bins, class_stride, n_bins, missing_go_right, direction, node, segments, prefix_sums
    if is_plain_gini(config):
        return _scan_bins(int64(GINI), int64(0), int64(0), *args)
    min_samples = config.n_count_segments * config.min_samples_leaf
    return _scan_bins(config.criterion, min_samples, int64(config.is_monotonic), *args)
