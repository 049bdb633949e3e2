"""The thresholds of extremely randomized trees (Geurts, Ernst and Wehenkel, 2006)."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    LANES,
    Vector,
    count_bits,
    load,
    minimum,
    movemask,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, span
from hedgerow.tree.kernels.rng import draw_uniform
from hedgerow.tree.kernels.state import GROUP_SIZE, INFINITY, MISSING, BinnedArrays, Record, int64


@kernel(inline=True)
def find_present_minimum(block: Span, n_samples: int) -> Vector:
    """Return the minimum of each lane of `block`, ignoring missing values."""
    low = splat(INFINITY, GROUP_SIZE)
    for position in range(n_samples):
        values = load(block, position * GROUP_SIZE, GROUP_SIZE)
        low = minimum(where(values == MISSING, INFINITY, values), low)
    return low


@kernel(inline=True)
def _draw_value(node: Record, low: float, high: float) -> np.float32:
    """Return a uniform float32 from `low` up to `high`, or `low` if they are equal."""
    value = np.float32(low + draw_uniform(node) * (np.float64(high) - low))
    return value if value < high else np.float32(low)


@kernel(inline=True)
def _draw_value_or_bin(
    data: BinnedArrays, feature_index: int, by_value: bool, low: float, high: float, node: Record
) -> tuple[np.float32, np.float32]:
    """Draw a value between a feature's extremes in `node`. Return the threshold, and that value.

    Unless `by_value`, the extremes and the threshold are bin indices, and each bin has one value.
    """
    if by_value:
        value = _draw_value(node, low, high)
        return value, value
    bin_values = span(data.bin_max, data.features[feature_index].bin_offset)
    left_bin, right_bin = int64(low), int64(high)
    value = _draw_value(node, bin_values[left_bin], bin_values[right_bin])
    last_left_bin = (left_bin & -LANES) - 1
    for start in range(left_bin & -LANES, right_bin, LANES):  # padding bins are infinite
        last_left_bin += count_bits(movemask(load(bin_values, start) <= value))
    return np.float32(last_left_bin), value


@kernel(internal=True)
def draw_thresholds(
    data: BinnedArrays, group: Span, lane_mask: int, by_value: bool, low: Vector, high: Vector,
    node: Record, thresholds: Span, drawn_values: Span,
) -> None:  # fmt: skip
    """Write one threshold for each lane in `lane_mask`, and the value that it stands for."""
    store(thresholds, 0, splat(INFINITY, GROUP_SIZE))
    for lane in range(GROUP_SIZE):
        if lane_mask >> lane & 1:
            thresholds[lane], drawn_values[lane] = _draw_value_or_bin(
                data, group[lane], by_value, low[lane], high[lane], node
            )
