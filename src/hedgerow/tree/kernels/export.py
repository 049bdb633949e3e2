"""Converting a grown tree to the arrays of a `TreeEnsemble`."""

from typing import Any, NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import Array
from hedgerow.tree.kernels.packing import get_high_half, get_low_half, pack_pair
from hedgerow.tree.kernels.state import (
    INFINITY,
    LEAF,
    BinnedArrays,
    GrowerWorkspace,
    Record,
    int64,
)


class TreeOutputBuffer(NamedTuple):
    """Capacity for the arrays of a `TreeEnsemble` of one tree."""

    feature: Array
    threshold: Array
    flags: Array
    split_positions: Array  # by split, to look up its subset
    leaf_n_samples: Array
    leaf_n_values: Array
    output: Array
    value: Array


@kernel
def compute_threshold(
    left_max: float, right_min: float, rank_offset: int, original_values: Array
) -> float:
    """Return the threshold midway between two float32 values.

    A threshold that float32 can represent applies to inputs rounded to float32, and any other to
    the inputs themselves. Only a feature whose values are ranks (``rank_offset >= 0``) has those.
    """
    if right_min == INFINITY:
        return right_min
    if left_max == -INFINITY:
        return left_max
    if rank_offset < 0:
        middle = (np.float64(left_max) + np.float64(right_min)) / 2
        rounded: Any = np.float32(middle)
        return np.nextafter(rounded, -INFINITY) if rounded > middle else rounded
    values = span(original_values, 0)
    low = values[rank_offset + int64(left_max)]
    high = values[rank_offset + int64(right_min)]
    middle = low / 2 + high / 2
    if middle == np.float32(middle):
        middle = np.nextafter(middle, np.inf)
    return middle if low <= middle < high else low


@kernel(inline=True)
def export_tree(
    data: BinnedArrays, workspace: GrowerWorkspace, config: Record, tree: TreeOutputBuffer
) -> int:
    """Write the nodes in preorder, and the leaves' sample counts. Return the number of splits."""
    stack = workspace.partition_buffer  # each pending right child: its split position and its end
    stack_size = n_nodes = n_splits = 0
    position = workspace.splits[0].left
    start, end = 0, config.n_samples
    while True:
        split = workspace.splits[position]
        tree.feature[n_nodes] = split.feature if position else LEAF
        n_nodes += 1
        if position:
            feature = data.features[split.feature]
            threshold = compute_threshold(
                split.left_max, split.right_min, feature.rank_offset, data.original_values
            )
            tree.threshold[n_splits] = 0 if feature.is_categorical else threshold
            tree.flags[n_splits] = split.flags
            tree.split_positions[n_splits] = position
            n_splits += 1
            stack[stack_size] = pack_pair(int64(split.right), end)
            stack_size += 1
            position, end = split.left, position
            continue
        tree.leaf_n_samples[n_nodes - n_splits - 1] = end - start
        if not stack_size:
            return n_splits
        stack_size -= 1
        start = end
        position, end = get_high_half(stack[stack_size]), get_low_half(stack[stack_size])
