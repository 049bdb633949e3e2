"""Exact path-dependent Shapley values of trees, by Gauss-Legendre quadrature.

Along the path to a leaf, let ``W_j`` be the fraction of training weight that passes the splits on
feature j, and ``s_j`` be 1 if the sample passes them too, else 0. With
``F_j(t) = W_j (1 - t) + s_j t``, a leaf of value v adds to the Shapley value of feature i::

    v (s_i - W_i) ∫₀¹ Π_{j ≠ i} F_j(t) dt

The integrand is a polynomial of lower degree than the depth, so half as many quadrature points
integrate it exactly. One traversal carries the product of the F down and the sum H of
``v Π F`` up. An edge that changes a feature's state from (s, W) to (s', W') then adds
``(s' W - s W') ∫ H / (F F') dt``, and these terms telescope to the formula above. The cost is
linear in the number of nodes, and `BLOCK_SIZE` samples share each vector operation.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import Vector, load, splat, store
from hedgerow._jit.span import span
from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow.tree.structure import LEAF, MISSING_LEFT, SUBSET, SUBSET_BYTES

BLOCK_SIZE = 16


class Nodes(NamedTuple):
    """Arrays indexed by node, for trees in preorder."""

    feature: IntArray
    threshold: FloatArray
    flags: IntArray
    subset: IntArray  # of shape (n_nodes,): the split's row of `subsets`
    subsets: IntArray
    depth: IntArray
    subtree_end: IntArray
    weight_fraction: FloatArray  # of the parent's weight; positive


class Path(NamedTuple):
    """The state of the edges from the root to the current node, indexed by depth.

    Depth 0 holds the state of a feature that has not been split on: s = W = 1.
    """

    node: IntArray
    previous_depth: IntArray  # of the nearest earlier edge on the same feature
    weight: FloatArray  # W
    passes: FloatArray  # s, of shape (n_depths, BLOCK_SIZE)
    goes_left: FloatArray  # 0 or 1, of shape (n_depths, BLOCK_SIZE)
    products: FloatArray  # of shape (n_depths, n_points, BLOCK_SIZE)
    sums: FloatArray  # H, of shape (n_depths, n_points, BLOCK_SIZE)
    depth_by_feature: IntArray  # of each feature's latest edge

    @classmethod
    def allocate_path(cls, max_depth: int, n_points: int, n_features: int) -> Path:
        """Return the state at a root."""
        n_depths = max_depth + 1
        return cls(
            node=np.zeros(n_depths, np.intp),
            previous_depth=np.zeros(n_depths, np.intp),
            weight=np.ones(n_depths),
            passes=np.ones((n_depths, BLOCK_SIZE)),
            goes_left=np.zeros((n_depths, BLOCK_SIZE)),
            products=np.ones((n_depths, n_points, BLOCK_SIZE)),
            sums=np.zeros((n_depths, n_points, BLOCK_SIZE)),
            depth_by_feature=np.zeros(n_features, np.intp),
        )


@kernel(inline=True)
def _evaluate_split(nodes: Nodes, node: int, X: FloatArray, path: Path, depth: int) -> None:
    """Set ``path.goes_left[depth]``, by the rules of `TreeEnsemble`."""
    values = span(X, nodes.feature[node] * BLOCK_SIZE)
    goes_left = span(path.goes_left, depth * BLOCK_SIZE)
    missing_goes_left = nodes.flags[node] & MISSING_LEFT != 0
    threshold = nodes.threshold[node]
    if nodes.flags[node] & SUBSET:
        right_codes = span(nodes.subsets, nodes.subset[node] * SUBSET_BYTES)
        for lane in range(BLOCK_SIZE):
            if np.isnan(values[lane]):
                goes_left[lane] = missing_goes_left
            else:
                code = min(max(int(values[lane]), 0), 8 * SUBSET_BYTES - 1)
                goes_left[lane] = right_codes[code >> 3] >> (code & 7) & 1 == 0
        return
    is_float32 = np.float32(threshold) == threshold
    for lane in range(BLOCK_SIZE):
        value = np.float64(np.float32(values[lane])) if is_float32 else values[lane]
        goes_left[lane] = missing_goes_left if np.isnan(value) else value <= threshold


@kernel(inline=True)
def _compute_factor(path: Path, depth: int, point: float) -> Vector:
    return load(path.passes, depth * BLOCK_SIZE, BLOCK_SIZE) * point + path.weight[depth] * (
        1 - point
    )


@kernel(inline=True)
def _push_edge(nodes: Nodes, node: int, value: float, points: FloatArray, path: Path) -> None:
    """Extend the path to `node`, a child of its last node, whose leaf value is `value` or 0."""
    depth = nodes.depth[node]
    parent = path.node[depth - 1]
    previous = path.depth_by_feature[nodes.feature[parent]]
    path.depth_by_feature[nodes.feature[parent]] = depth
    path.previous_depth[depth] = previous
    path.weight[depth] = path.weight[previous] * nodes.weight_fraction[node]
    takes_edge = load(path.goes_left, (depth - 1) * BLOCK_SIZE, BLOCK_SIZE)
    if node != parent + 1:
        takes_edge = 1.0 - takes_edge
    passes = takes_edge * load(path.passes, previous * BLOCK_SIZE, BLOCK_SIZE)
    store(path.passes, depth * BLOCK_SIZE, passes)
    stride = len(points) * BLOCK_SIZE
    for k in range(len(points)):
        offset = depth * stride + k * BLOCK_SIZE
        ratio = _compute_factor(path, depth, points[k]) / _compute_factor(path, previous, points[k])
        product = load(path.products, offset - stride, BLOCK_SIZE) * ratio
        store(path.products, offset, product)
        store(path.sums, offset, product * value)


@kernel(inline=True)
def _pop_edge(
    nodes: Nodes,
    depth: int,
    points: FloatArray,
    point_weights: FloatArray,
    path: Path,
    out: FloatArray,
) -> None:
    """Remove the path's last edge, at `depth`, and credit it to its feature in `out`."""
    feature = nodes.feature[path.node[depth - 1]]
    previous = path.previous_depth[depth]
    path.depth_by_feature[feature] = previous
    stride = len(points) * BLOCK_SIZE
    integral = splat(0.0, BLOCK_SIZE)
    for k in range(len(points)):
        offset = depth * stride + k * BLOCK_SIZE
        sums = load(path.sums, offset, BLOCK_SIZE)
        store(path.sums, offset - stride, load(path.sums, offset - stride, BLOCK_SIZE) + sums)
        factors = _compute_factor(path, depth, points[k]) * _compute_factor(
            path, previous, points[k]
        )
        integral += sums * point_weights[k] / factors
    change = (
        load(path.passes, depth * BLOCK_SIZE, BLOCK_SIZE) * path.weight[previous]
        - load(path.passes, previous * BLOCK_SIZE, BLOCK_SIZE) * path.weight[depth]
    )
    store(
        out, feature * BLOCK_SIZE, load(out, feature * BLOCK_SIZE, BLOCK_SIZE) + change * integral
    )


@kernel
def accumulate_shap_values(
    nodes: Nodes,
    values: FloatArray,
    has_value: BoolArray,
    points: FloatArray,
    point_weights: FloatArray,
    X: FloatArray,
    path: Path,
    out: FloatArray,
) -> None:
    """Add the Shapley values of one output for one block of samples to `out`.

    `values` is 0 except at leaves, and `has_value` marks the subtrees in which it is not all 0.
    `X` and `out` are float64 of shape (n_features, BLOCK_SIZE). Requires a `path` that is at a root
    and is allocated for the depth of `nodes` and the length of `points`; it ends at a root again.
    """
    node = 0
    path_length = 0
    while True:
        while node < len(values) and not has_value[node]:
            node = nodes.subtree_end[node]
        depth = nodes.depth[node] if node < len(values) else 0
        while path_length >= max(depth, 1):
            _pop_edge(nodes, path_length, points, point_weights, path, out)
            path_length -= 1
        if node == len(values):
            return
        if depth > 0:
            _push_edge(nodes, node, values[node], points, path)
        if nodes.feature[node] != LEAF:
            _evaluate_split(nodes, node, X, path, depth)
        path.node[depth] = node
        path_length = depth
        node += 1
