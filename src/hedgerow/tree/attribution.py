"""Path-based feature attribution (Saabas) for trees whose leaves each hold one value."""

import numpy as np

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.threads import make_batches
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.view import TreeTopology

MAX_BATCH_PATHS = 2**20  # samples times trees; limits the memory of the index arrays


class PathAttribution:
    """Attributes to each split's feature the change in the mean leaf value from parent to child.

    The means are over the training samples. All leaves of one tree must have the same output.
    """

    def __init__(self, predictor: TreePredictor) -> None:
        trees = predictor.trees
        self.predictor = predictor
        self.topology = topology = TreeTopology(trees)
        value_sums = topology.sum_subtrees(trees.leaf_n_samples * trees.value.astype(float))
        self.node_means = value_sums / topology.n_node_samples
        self.mean_changes = self.node_means - self.node_means[topology.parent]

    def compute_importances(self, n_features: int) -> FloatArray:
        """Return the fraction of the leaf values' variance that each feature's splits explain."""
        topology = self.topology
        children = np.flatnonzero(topology.parent >= 0)
        squared_changes = (topology.n_node_samples * self.mean_changes**2)[children]
        split_features = topology.feature[topology.parent[children]]
        variances = np.bincount(split_features, squared_changes, n_features)
        return variances / (variances.sum() or 1.0)

    def compute_contributions(self, X: MatrixLike) -> tuple[FloatArray, FloatArray]:
        """Decompose the predictor's sums for `X`, as `encode_features` returns it.

        Returns
        -------
        baseline : ndarray of shape (n_outputs,)
            The sum of the roots' means.
        contributions : ndarray of shape (n_samples, n_features, n_outputs)
        """
        topology = self.topology
        trees = self.predictor.trees
        n_outputs = self.predictor.n_outputs
        first_leaves = trees.leaf_offsets[:-1]
        tree_outputs = trees.output[first_leaves].astype(np.intp)
        contributions = np.zeros((*X.shape, n_outputs))
        for batch in make_batches(X.shape[0], MAX_BATCH_PATHS // trees.n_trees + 1):
            flat_contributions = contributions[batch].reshape(-1)
            nodes = topology.leaves[self.predictor.find_leaves(X[batch]) + first_leaves]
            offsets = np.arange(len(nodes))[:, None] * contributions[0].size + tree_outputs
            while (has_parent := topology.parent[nodes] >= 0).any():
                nodes = nodes[has_parent]
                offsets = offsets[has_parent]
                parents = topology.parent[nodes]
                flat_indices = offsets + topology.feature[parents] * n_outputs
                np.add.at(flat_contributions, flat_indices, self.mean_changes[nodes])
                nodes = parents
        root_means = self.node_means[topology.parent < 0]
        return np.bincount(tree_outputs, root_means, n_outputs), contributions
