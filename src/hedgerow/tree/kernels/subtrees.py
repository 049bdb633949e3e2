"""Passes over trees whose nodes are listed in preorder."""

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray
from hedgerow.tree.kernels.state import LEAF


@kernel
def find_subtree_ends(feature: IntArray, subtree_end: IntArray, depth: IntArray) -> None:
    """Compute each node's depth, and the index that follows the last node of its subtree.

    A split's left child follows it, and its right child follows the left child's subtree. Requires
    that `feature` lists whole trees, that all arrays have its length, and that `depth` is zero.
    """
    ends = span(subtree_end, 0)
    depths = span(depth, 0)
    for node in range(len(feature) - 1, -1, -1):
        ends[node] = node + 1 if span(feature, 0)[node] == LEAF else ends[ends[node + 1]]
    for node in range(len(feature)):
        if ends[node] > node + 1:
            depths[node + 1] = depths[ends[node + 1]] = depths[node] + 1


@kernel
def sum_children(subtree_end: IntArray, values: FloatArray) -> None:
    """Set each split's row of `values` to the sum of its children's rows, from the leaves up.

    Requires `subtree_end` from `find_subtree_ends`, and `values` of shape (n_nodes, n_columns).
    """
    ends = span(subtree_end, 0)
    n_columns = values.shape[1]
    for node in range(len(subtree_end) - 1, -1, -1):
        if ends[node] > node + 1:
            parent = span(values, node * n_columns)
            left = span(values, (node + 1) * n_columns)
            right = span(values, ends[node + 1] * n_columns)
            for column in range(n_columns):
                parent[column] = left[column] + right[column]
