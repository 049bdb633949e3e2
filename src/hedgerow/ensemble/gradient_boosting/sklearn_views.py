"""Boosted trees in the forms that tools for scikit-learn read, such as `plot_tree` and shap."""

import copy
from typing import Any, NamedTuple

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.threads import make_batches
from hedgerow.exceptions import UnsupportedError
from hedgerow.tree.feature_encoding import FeatureEncoding
from hedgerow.tree.kernels.state import LEAF
from hedgerow.tree.structure import TreeEnsemble
from hedgerow.tree.view import TreeTopology, TreeView

BATCH_VALUES = 2**22  # grid points times nodes


class RegressionTreeView(TreeView):
    """One boosted tree, whose `value` is the mean of a node's leaf values, divided by `scale`.

    `impurity` is the variance of those, because the gradients are not stored.
    """

    def __init__(self, tree: TreeEnsemble, n_features: int, scale: float) -> None:
        counts = tree.leaf_n_samples.astype(np.float64)
        count_tree = copy.replace(tree, output=np.zeros_like(tree.output), value=counts)
        super().__init__(count_tree, 1, "gini", n_features)
        self._arguments = tree, n_features, scale
        values = tree.value.astype(np.float64) / scale
        means = self.sum_subtrees(counts * values) / self.n_node_samples
        mean_squares = self.sum_subtrees(counts * values**2) / self.n_node_samples
        self.value = means[:, None, None]
        self.impurity = np.maximum(mean_squares - means**2, 0)

    def __reduce__(self) -> tuple[Any, ...]:
        return RegressionTreeView, self._arguments


def make_tree_regressors(
    trees: TreeEnsemble, n_features: int, learning_rate: float, params: dict[str, Any]
) -> Array:
    """Return an object array with a fitted `DecisionTreeRegressor` for each tree.

    Each has `params`, and its own depth as `max_depth`, which a warm start may have changed. Its
    `criterion` is the label that plots give `impurity`.
    """
    from sklearn.tree import DecisionTreeRegressor

    regressors = np.empty(trees.n_trees, object)
    for index, tree in enumerate(trees.split_trees()):
        view = RegressionTreeView(tree, n_features, learning_rate or 1.0)
        regressors[index] = regressor = DecisionTreeRegressor(
            criterion="step_variance", max_depth=view.max_depth or 1, **params
        )
        regressor.tree_ = view
        regressor.n_features_in_ = n_features
        regressor.n_outputs_ = 1
        regressor.is_categorical_ = None
    return regressors


class HistPredictorView(NamedTuple):
    """One tree as a predictor of scikit-learn's histogram gradient boosting."""

    nodes: Array  # a record array with the first ten fields of scikit-learn's


def make_hist_predictor(tree: TreeEnsemble, n_features: int) -> HistPredictorView:
    """Convert a tree without categorical splits."""
    view = RegressionTreeView(tree, n_features, 1.0)
    gains = np.zeros(view.node_count)
    gains[view.splits] = view.impurity_decreases
    fields = {
        "value": view.value[:, 0, 0],
        "count": view.n_node_samples,
        "feature_idx": view.feature,
        "num_threshold": _to_float64_thresholds(view.threshold),
        "missing_go_to_left": view.missing_go_to_left,
        "left": view.children_left,
        "right": view.children_right,
        "gain": gains,
        "depth": view.depth,
        "is_leaf": view.feature == LEAF,
    }
    return HistPredictorView(np.rec.fromarrays(list(fields.values()), names=list(fields)))


def _to_float64_thresholds(thresholds: FloatArray) -> FloatArray:
    """Return thresholds for unrounded inputs. Float32 thresholds apply to inputs in float32."""
    with np.errstate(over="ignore"):
        rounded = thresholds.astype(np.float32)
    midpoints = thresholds / 2 + np.nextafter(rounded, np.float32(np.inf)) / 2
    return np.where(rounded == thresholds, midpoints, thresholds)


def require_numeric_features(encoding: FeatureEncoding, feature_indices: Any, remedy: str) -> None:
    """Raise `UnsupportedError` if any of `feature_indices` is categorical."""
    if encoding.is_categorical[feature_indices].any():
        raise UnsupportedError(f"Splits on categorical features have no threshold. {remedy}")


def compute_partial_dependence(
    trees: TreeEnsemble, n_outputs: int, grid: FloatArray, feature_indices: IntArray
) -> FloatArray:
    """Return the expected sum of leaf values at each row of `grid`, of shape (n_outputs, n_rows).

    A split on one of `feature_indices` follows the grid. Any other divides the weight in proportion
    to the training samples (Friedman, 2001).
    """
    topology = TreeTopology(trees)
    thresholds = _to_float64_thresholds(topology.threshold)
    leaf_values = trees.get_leaf_values(n_outputs)
    splits, counts = topology.splits, topology.n_node_samples
    averages = np.empty((len(grid), n_outputs))
    for batch in make_batches(len(grid), BATCH_VALUES // topology.node_count + 1):
        weights = np.ones((batch.stop - batch.start, topology.node_count))
        for depth in range(topology.max_depth):
            nodes = splits[topology.depth[splits] == depth]
            left, right = topology.children_left[nodes], topology.children_right[nodes]
            left_fractions = np.tile(counts[left] / counts[nodes], (len(weights), 1))
            for column, feature_index in zip(grid[batch].T, feature_indices, strict=True):
                is_target = topology.feature[nodes] == feature_index
                left_fractions[:, is_target] = column[:, None] <= thresholds[nodes[is_target]]
            weights[:, left] = weights[:, nodes] * left_fractions
            weights[:, right] = weights[:, nodes] * (1 - left_fractions)
        averages[batch] = weights[:, topology.leaves] @ leaf_values
    return averages.T
