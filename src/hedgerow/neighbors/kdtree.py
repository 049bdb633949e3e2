"""A k-d tree over the leading columns of embedded samples.

The tree is balanced and implicit. Node 1 is the root, node i has the children 2i and 2i + 1, and a
node that covers the leaves ``[start, stop)`` gives its left child those before
``(start + stop) // 2``. Leaf j holds the samples ``order[j * leaf_size : (j + 1) * leaf_size]``.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import reinterpret
from hedgerow._jit.span import Span, prefetch, span
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.threads import map_in_threads

SPREAD_SAMPLE_SIZE = 24  # samples that choose a node's column; more cost time and split no better
MAX_TASK_SAMPLES = 1 << 13  # the children of a larger node are built in parallel
INDEX_MASK = 0xFFFFFFFF


class KDTree(NamedTuple):
    """The order of the samples, and each node's split and bounding box."""

    order: IntArray
    columns: IntArray
    thresholds: FloatArray
    boxes: FloatArray  # shape (n_nodes, 2, n_columns): the minimums, then the maximums
    leaf_size: int
    n_leaves: int


def build_tree(points: FloatArray, n_columns: int, leaf_size: int) -> KDTree:
    """Split the float32 `points` at medians of their first `n_columns` columns."""
    n_leaves = -(-len(points) // leaf_size)
    n_nodes = 2 << (n_leaves - 1).bit_length()
    tree = KDTree(
        order=np.arange(len(points)),
        columns=np.zeros(n_nodes, np.int64),
        thresholds=np.zeros(n_nodes, np.float32),
        boxes=np.zeros((n_nodes, 2, n_columns), np.float32),
        leaf_size=leaf_size,
        n_leaves=n_leaves,
    )

    def build_subtree(subtree: tuple[int, int, int]) -> None:
        node, start, stop = subtree
        is_small = (stop - start) * leaf_size <= MAX_TASK_SAMPLES
        _build_nodes(points, tree, node, start, stop, is_small)
        if not is_small:
            middle = (start + stop) // 2
            map_in_threads(build_subtree, [(2 * node, start, middle), (2 * node + 1, middle, stop)])
            child_boxes = tree.boxes[2 * node : 2 * node + 2]
            tree.boxes[node] = child_boxes[:, 0].min(axis=0), child_boxes[:, 1].max(axis=0)

    build_subtree((1, 0, n_leaves))
    return tree


@kernel(inline=True)
def _get_leaf_range(node: int, start: int, stop: int, level: int) -> tuple[int, int]:
    """Return the leaves under `node`, given those under its ancestor `level` steps up."""
    for step in range(level - 1, -1, -1):
        if node >> step & 1:
            start = (start + stop) // 2
        else:
            stop = (start + stop) // 2 if stop - start > 1 else start
    return start, stop


@kernel
def _build_nodes(
    points: FloatArray, tree: KDTree, root: int, start: int, stop: int, is_recursive: bool
) -> None:
    """Split `root`, which covers those leaves. If `is_recursive`, finish its subtree and boxes."""
    n_levels = 1
    while is_recursive and 1 << (n_levels - 1) < stop - start:
        n_levels += 1
    for level in range(n_levels):
        for node in range(root << level, (root + 1) << level):
            node_start, node_stop = _get_leaf_range(node, start, stop, level)
            if node_stop - node_start > 1:
                _split_node(points, tree, node, node_start, node_stop)
    if not is_recursive:
        return
    for level in range(n_levels - 1, -1, -1):
        for node in range(root << level, (root + 1) << level):
            node_start, node_stop = _get_leaf_range(node, start, stop, level)
            if node_stop > node_start:
                _compute_box(points, tree, node, node_start, node_stop)


@kernel(internal=True)
def _compute_box(points: FloatArray, tree: KDTree, node: int, start: int, stop: int) -> None:
    """Set a node's box from its samples if it is a leaf, or else from its children's corners."""
    n_columns = tree.boxes.shape[2]
    offset = start * tree.leaf_size
    is_leaf = stop - start == 1
    minimums = span(tree.boxes, 2 * node * n_columns)
    maximums = span(minimums, n_columns)
    for j in range(n_columns):
        minimums[j] = np.inf
        maximums[j] = -np.inf
    for i in range(min(tree.leaf_size, len(points) - offset) if is_leaf else 4):
        if is_leaf:
            point = span(points, tree.order[offset + i] * points.shape[1])
        else:
            point = span(tree.boxes, (4 * node + i) * n_columns)
        for j in range(n_columns):
            minimums[j] = point[j] if point[j] < minimums[j] else minimums[j]
            maximums[j] = point[j] if point[j] > maximums[j] else maximums[j]


@kernel(internal=True)
def _split_node(points: FloatArray, tree: KDTree, node: int, start: int, stop: int) -> None:
    """Partition a node's samples at the median of the column that has the largest spread."""
    stride = points.shape[1]
    indices = span(tree.order, start * tree.leaf_size)
    count = min(stop * tree.leaf_size, len(points)) - start * tree.leaf_size
    step = count // SPREAD_SAMPLE_SIZE + 1
    best_column = 0
    max_spread = np.float32(-1)
    for column in range(tree.boxes.shape[2]):
        values = span(points, column)
        spread = np.float32(0)
        for i in range(step, count, step):
            spread += abs(values[indices[i] * stride] - values[indices[i - step] * stride])
        if spread > max_spread:
            best_column = column
            max_spread = spread
    values = span(points, best_column)
    for i in range(count):  # a key sorts as its value does, and holds the index in its low half
        prefetch(values, indices[min(i + 16, count - 1)] * stride)
        bits = np.int64(reinterpret(values[indices[i] * stride], np.int32))
        indices[i] |= (bits ^ (bits >> 31 & 0x7FFFFFFF)) << 32
    left_count = (stop - start) // 2 * tree.leaf_size
    _partition_keys(indices, count, left_count)
    for i in range(count):
        indices[i] &= INDEX_MASK
    tree.columns[node] = best_column
    tree.thresholds[node] = values[indices[left_count] * stride]


@kernel(inline=True)
def _partition_keys(keys: Span, count: int, rank: int) -> None:
    """Reorder distinct keys, by quickselect, so that exactly the smaller ones precede `rank`."""
    low = 0
    high = count - 1
    seed = count
    while low < high:
        seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF
        pivot_index = low + (seed * (high - low + 1) >> 31)
        pivot = keys[pivot_index]
        keys[pivot_index] = keys[high]
        boundary = low
        for i in range(low, high):  # branchless, as a branch would be mispredicted half the time
            key = keys[i]
            keys[i] = keys[boundary]
            keys[boundary] = key
            boundary += key < pivot
        keys[high] = keys[boundary]
        keys[boundary] = pivot
        low = boundary + 1 if boundary <= rank else low
        high = boundary - 1 if boundary >= rank else high


@kernel
def find_leaves(points: FloatArray, tree: KDTree, leaves: IntArray) -> None:
    """Write the leaf that contains each point. Requires the columns that the tree was built on."""
    for i in range(len(points)):
        node = 1
        start, stop = 0, tree.n_leaves
        while stop - start > 1:
            goes_right = points[i, tree.columns[node]] >= tree.thresholds[node]
            node = 2 * node + goes_right
            middle = (start + stop) // 2
            start = middle if goes_right else start
            stop = stop if goes_right else middle
        leaves[i] = start
