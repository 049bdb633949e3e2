"""The cost of many candidate splits at once.

`SideStats` is a pair of vectors: the weight on one side of each candidate, and a statistic that
depends on the criterion. For Gini it is the sum of pairwise products of class weights. Unlike the
usual sum of squares, that stays accurate in float32 when a large node is nearly pure.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import Vector, absolute, convert, maximum, minimum, reinterpret, where
from hedgerow.tree.kernels.state import ERROR, GINI, INFINITY, Record

type SideStats = tuple[Vector, Vector]
type SplitStats = tuple[SideStats, SideStats]

IMBALANCE_PENALTY = 5e-7  # many splits tie in error; this is just enough to prefer a balanced one
MONOTONIC_MARGIN = 1e-6  # separates constrained class fractions by more than float32's rounding
SQRT_HALF_BITS = 0x3F3504F3


@kernel(inline=True)
def compute_log2(positive: Vector, offset: float) -> Vector:
    """Return ``log2(positive) - offset`` for float32 lanes. It is finite for zero."""
    bits = reinterpret(positive, np.int32)
    exponent = (bits - SQRT_HALF_BITS) >> 23
    mantissa = reinterpret(bits - (exponent << 23), np.float32)
    z = (mantissa - 1) / (mantissa + 1)  # the logarithm is a short odd series in z
    square = z * z
    series = z * (2.88539008 + square * (0.96179669 + square * (0.57707802 + square * 0.41219858)))
    return convert(exponent, np.float32) - offset + series


@kernel(inline=True)
def add_class_to_side(
    criterion: int, log_weight: float, side: SideStats, class_weight: Vector
) -> SideStats:
    """Return `side` with one more class's weight. `log_weight` is that of the whole node."""
    weight, statistic = side
    if criterion == GINI:
        return weight + class_weight, statistic + weight * class_weight
    if criterion == ERROR:
        return weight + class_weight, maximum(statistic, class_weight)
    return weight + class_weight, statistic + class_weight * compute_log2(class_weight, log_weight)


@kernel(inline=True)
def add_class_to_split(
    criterion: int, log_weight: float, sides: SplitStats, left_weight: Vector, right_weight: Vector
) -> SplitStats:
    """Return both sides with one more class, whose weights are int32."""
    return (
        add_class_to_side(criterion, log_weight, sides[0], convert(left_weight, np.float32)),
        add_class_to_side(criterion, log_weight, sides[1], convert(right_weight, np.float32)),
    )


@kernel(inline=True)
def compute_weighted_impurity(criterion: int, log_weight: float, side: SideStats) -> Vector:
    """Return a side's impurity times its weight."""
    weight, statistic = side
    if criterion == GINI:
        return (statistic + statistic) / weight
    if criterion == ERROR:
        return weight - statistic
    return weight * compute_log2(weight, log_weight) - statistic


@kernel(inline=True)
def compute_split_cost(criterion: int, node: Record, sides: SplitStats) -> Vector:
    """Return each candidate's cost, which is infinite if a child is below `min_child_weight`."""
    left, right = sides
    cost = compute_weighted_impurity(criterion, node.log_weight, left)
    cost += compute_weighted_impurity(criterion, node.log_weight, right)
    if criterion == ERROR:
        cost = where(cost > 0, cost + absolute(left[0] - right[0]) * IMBALANCE_PENALTY, cost)
    return where(minimum(left[0], right[0]) >= node.min_child_weight, cost, INFINITY)


@kernel(inline=True)
def is_monotonic_split(
    node: Record,
    direction: Vector,
    sides: SplitStats,
    left_positive: Vector,
    right_positive: Vector,
) -> Vector:
    """Return a mask of the candidates that obey the node's bounds and the feature's `direction`.

    `left_positive` and `right_positive` are the int32 weights of class 1.
    """
    left = convert(left_positive, np.float32) / sides[0][0]
    right = convert(right_positive, np.float32) / sides[1][0]
    is_ordered = (direction == 0) | ((right - left) * direction > 2 * MONOTONIC_MARGIN)
    is_above_lower = minimum(left, right) >= node.lower_bound
    return is_ordered & is_above_lower & (maximum(left, right) <= node.upper_bound)


@kernel(inline=True)
def narrow_bounds(left: Record, right: Record, direction: float, middle: float, gap: float) -> None:
    """Keep two siblings' values on their own sides of `middle`, by `gap`, if they are constrained.

    Requires that both have their parent's `lower_bound` and `upper_bound`.
    """
    if direction > 0:
        left.upper_bound, right.lower_bound = middle - gap, middle + gap
    elif direction < 0:
        right.upper_bound, left.lower_bound = middle - gap, middle + gap
