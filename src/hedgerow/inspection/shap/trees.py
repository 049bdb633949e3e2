"""Exact SHAP values of a sum of trees."""

import numpy as np
from numpy.polynomial.legendre import leggauss

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow._utils.validation import as_dense
from hedgerow.inspection.shap.tree_kernel import BLOCK_SIZE, Nodes, Path, accumulate_shap_values
from hedgerow.tree.additive import AdditiveTrees
from hedgerow.tree.view import TreeTopology

MIN_WEIGHT_FRACTION = 1e-12  # of a node that no training sample reached; the kernel divides by it
BLOCKS_PER_TASK = 4


def _make_nodes(topology: TreeTopology, node_weights: FloatArray) -> Nodes:
    trees = topology.trees
    threshold = np.zeros(topology.node_count)
    flags, subset = np.zeros((2, topology.node_count), np.intp)
    threshold[topology.splits] = trees.threshold
    flags[topology.splits] = trees.flags
    subset[topology.splits] = np.cumsum(trees.is_subset_split) - 1
    parent_weights = np.maximum(node_weights[topology.parent], np.finfo(float).tiny)
    return Nodes(
        trees.feature.astype(np.intp),
        threshold,
        flags,
        subset,
        np.ascontiguousarray(trees.subsets),
        topology.depth,
        topology.subtree_end,
        np.maximum(np.minimum(node_weights, parent_weights) / parent_weights, MIN_WEIGHT_FRACTION),
    )


def compute_tree_shap_values(model: AdditiveTrees, X: MatrixLike) -> FloatArray:
    """Return the values of each class, of shape (n_samples, n_features, n_classes).

    `X` is the output of `encode_features`.
    """
    topology = TreeTopology(model.trees)
    nodes = _make_nodes(topology, topology.sum_subtrees(model.leaf_weights))
    n_samples, n_features = X.shape
    node_values = np.zeros((model.leaf_values.shape[1], topology.node_count))
    node_values[:, topology.leaves] = model.leaf_values.T
    has_value = [topology.sum_subtrees(np.abs(column)) > 0 for column in model.leaf_values.T]
    points, point_weights = leggauss(min(topology.max_depth, n_features) // 2 + 1)
    quadrature = (points + 1) / 2, point_weights / 2  # from [-1, 1] to [0, 1]
    shap_values = np.empty((n_samples, n_features, len(node_values)))

    def explain_batch(batch: slice) -> None:
        path = Path.allocate_path(topology.max_depth, len(points), n_features)
        for start in range(batch.start, batch.stop, BLOCK_SIZE):
            size = min(BLOCK_SIZE, n_samples - start)
            block = np.zeros((n_features, BLOCK_SIZE))
            block[:, :size] = as_dense(X[start : start + size]).T
            out = np.zeros((len(node_values), n_features, BLOCK_SIZE))
            for column, values in enumerate(node_values):
                raise_if_cancelled()
                accumulate_shap_values(
                    nodes, values, has_value[column], *quadrature, block, path, out[column]
                )
            shap_values[start : start + size] = out.T[:size]

    map_in_threads(explain_batch, make_batches(n_samples, BLOCKS_PER_TASK * BLOCK_SIZE))
    return shap_values
