"""Trees as per-node arrays, with scikit-learn's names, for people and for other libraries."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import entr
from sklearn.utils import check_array

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.validation import FLOAT_DTYPES, is_exact_in_float32
from hedgerow.exceptions import UnsupportedError
from hedgerow.tree.kernels.subtrees import find_subtree_ends, sum_children
from hedgerow.tree.multi_output import unstack_probabilities
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.sklearn_interop import find_imported_class
from hedgerow.tree.structure import LEAF, MISSING_LEFT, MISSING_SEEN, SUBSET, TreeEnsemble

NO_NODE = -1
FLOAT64_DIGITS = 15


class TreeTopology:
    """The structure of one or more trees. Each array is indexed by node, in preorder.

    Attributes
    ----------
    node_count, n_leaves, max_depth : int
    children_left, children_right : ndarray of shape (node_count,)
        -1 for a leaf.
    parent : ndarray of shape (node_count,)
        -1 for a root.
    feature, threshold, missing_go_to_left : ndarray of shape (node_count,)
        A sample goes left if its value is at most the threshold. A leaf has -2 for the first two.
    depth, n_node_samples : ndarray of shape (node_count,)
    subtree_end : ndarray of shape (node_count,)
        The index that follows the node's last descendant.
    leaves, splits : ndarray
        The indices of the nodes of each type.
    """

    def __init__(self, trees: TreeEnsemble) -> None:
        self.trees = trees
        self.node_count = self.capacity = len(trees.feature)
        self.n_leaves = trees.n_leaves
        self.feature = trees.feature.astype(np.intp)
        self.leaves = np.flatnonzero(self.feature == LEAF)
        self.splits = splits = np.flatnonzero(self.feature != LEAF)

        self.subtree_end, self.depth = np.zeros((2, self.node_count), np.intp)
        find_subtree_ends(self.feature, self.subtree_end, self.depth)
        self.max_depth = int(self.depth.max())
        self.children_left, self.children_right, self.parent = np.full(
            (3, self.node_count), NO_NODE
        )
        self.children_left[splits] = splits + 1
        self.children_right[splits] = self.subtree_end[splits + 1]
        self.parent[self.children_left[splits]] = splits
        self.parent[self.children_right[splits]] = splits

        self.threshold = np.full(self.node_count, float(LEAF))
        self.threshold[splits] = trees.threshold
        self.missing_go_to_left = np.zeros(self.node_count, np.uint8)
        self.missing_go_to_left[splits] = trees.flags & MISSING_LEFT

    @cached_property
    def n_node_samples(self) -> IntArray:
        """The number of distinct training samples in each node."""
        return self.sum_subtrees(self.trees.leaf_n_samples).astype(np.intp)

    def sum_subtrees(self, leaf_values: Array) -> FloatArray:
        """Sum `leaf_values`, of shape (n_leaves, ...), over the leaves below each node."""
        sums = np.empty((self.node_count, *leaf_values.shape[1:]))
        sums[self.leaves] = leaf_values
        sum_children(self.subtree_end, sums.reshape(self.node_count, -1))
        return sums

    def compute_decision_paths(self, nodes: IntArray) -> MatrixLike:
        """Return a CSR matrix whose row i marks the nodes from the root to ``nodes[i]``."""
        indptr = np.append(0, np.cumsum(self.depth[nodes] + 1))
        indices = np.empty(indptr[-1], np.intp)
        positions = indptr[1:] - 1
        while len(nodes):
            indices[positions] = nodes
            has_parent = self.parent[nodes] != NO_NODE
            nodes = self.parent[nodes[has_parent]]
            positions = positions[has_parent] - 1
        shape = len(indptr) - 1, self.node_count
        return sparse.csr_matrix((np.ones_like(indices), indices, indptr), shape)


class TreeView(TreeTopology):
    """One classification tree: the `tree_` of a fitted `DecisionTreeClassifier`.

    It has the attributes of `TreeTopology`, and these.

    Attributes
    ----------
    value : ndarray of shape (node_count, n_outputs, max_n_classes)
        Each class's fraction of the node's weight.
    impurity, weighted_n_node_samples : ndarray of shape (node_count,)
    left_categories : list
        For a split on a categorical feature, the labels that go left, and otherwise None. Such a
        split's threshold has no meaning.
    """

    def __init__(
        self,
        tree: TreeEnsemble,
        n_classes: int | IntArray,
        criterion: str,
        n_features: int | None = None,
        categories: dict[int, Array] | None = None,
    ) -> None:
        super().__init__(tree)
        self.n_classes = np.atleast_1d(n_classes)
        self.max_n_classes = int(self.n_classes.max())
        self.criterion = criterion
        self.n_features = int(self.feature.max(initial=0)) + 1 if n_features is None else n_features
        self.categories = categories or {}
        n_outputs = len(self.n_classes)
        class_weight_sums = self.sum_subtrees(tree.get_leaf_values(int(self.n_classes.sum())))
        self.weighted_n_node_samples = class_weight_sums.sum(axis=1) / n_outputs
        self.value = np.zeros((self.node_count, n_outputs, self.max_n_classes))
        self.impurity = np.zeros(self.node_count)
        for output, fractions in enumerate(
            unstack_probabilities(class_weight_sums, self.n_classes)
        ):
            self.value[:, output, : fractions.shape[1]] = fractions
            self.impurity += _compute_impurity(fractions, criterion) / n_outputs
        # Predictions come from `trees`, so an edit of these would be silently ignored.
        for array in (
            self.children_left, self.children_right, self.feature, self.threshold, self.value
        ):  # fmt: skip
            array.flags.writeable = False

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = self.trees, self.n_classes, self.criterion, self.n_features, self.categories
        return TreeView, arguments

    @property
    def impurity_decreases(self) -> FloatArray:
        """The weighted impurity that each split removes, where the root has weight 1."""
        node_weights = self.weighted_n_node_samples
        weighted_impurity = self.impurity * (node_weights / node_weights[0])
        left = weighted_impurity[self.children_left[self.splits]]
        right = weighted_impurity[self.children_right[self.splits]]
        return np.maximum(weighted_impurity[self.splits] - (left + right), 0)

    def compute_feature_importances(self, normalize: bool = True) -> FloatArray:
        """Sum `impurity_decreases` by feature. With `normalize`, nonzero sums add up to 1."""
        sums = np.bincount(self.feature[self.splits], self.impurity_decreases, self.n_features)
        return sums / ((sums.sum() if normalize else 0) or 1.0)

    def compute_node_depths(self) -> IntArray:
        """Return the depth of each node, where the root has depth 1, as in scikit-learn."""
        return self.depth + 1

    def apply(self, X: MatrixLike) -> IntArray:
        """Return the leaf node of each sample of a numeric `X`, of shape (n_samples,)."""
        self._require_numeric_splits()
        X = check_array(
            X, accept_sparse="csr", dtype=FLOAT_DTYPES, order="C", ensure_all_finite="allow-nan"
        )
        if X.shape[1] != self.n_features:
            raise ValueError(f"X has {X.shape[1]} features, but the tree has {self.n_features}.")
        if sparse.issparse(X):
            X = X.copy()
            X.check_format()
            X.sum_duplicates()
        return self.leaves[self._predictor.find_leaves(X)[:, 0]]

    def decision_path(self, X: MatrixLike) -> MatrixLike:
        """Return a CSR matrix of shape (n_samples, node_count) that marks the visited nodes."""
        return self.compute_decision_paths(self.apply(X))

    def predict(self, X: MatrixLike) -> FloatArray:
        """Return the class probabilities of a numeric `X`: the `value` of each sample's leaf."""
        values = self.value[self.apply(X)]
        return values[:, 0] if self.n_outputs == 1 else values

    @cached_property
    def _predictor(self) -> TreePredictor:
        return TreePredictor(self.trees, int(self.n_classes.sum()))

    @cached_property
    def left_categories(self) -> list[Array | None]:
        """For each split on a categorical feature, the labels that go left."""
        left_categories: list[Array | None] = [None] * self.node_count
        subsets = iter(np.unpackbits(self.trees.subsets, axis=1, bitorder="little"))
        for node, flags in zip(self.splits, self.trees.flags, strict=True):
            labels = self.categories.get(self.feature[node])
            if labels is None:
                continue
            codes = np.arange(len(labels))
            if flags & SUBSET:
                left_categories[node] = labels[next(subsets).take(codes, mode="clip") == 0]
            else:
                left_categories[node] = labels[codes <= self.threshold[node]]
        return left_categories

    def conditions(self, node: int, name: str, digits: int = 6) -> tuple[str, str]:
        """Describe the samples that go left and right at `node`, whose feature is called `name`."""
        threshold = self.threshold[node]
        labels = self.left_categories[node]
        if labels is None:
            separates_only_missing = np.isinf(threshold)
        else:
            separates_only_missing = len(labels) in (0, len(self.categories[self.feature[node]]))
        if separates_only_missing:
            missing, present = f"{name} is missing", f"{name} is present"
            return (missing, present) if self.missing_go_to_left[node] else (present, missing)

        if labels is None:
            precision = digits if is_exact_in_float32(threshold) else FLOAT64_DIGITS
            number = f"{threshold:.{precision}g}"
            left, right = f"{name} <= {number}", f"{name} > {number}"
        else:
            items = ", ".join(f"{x:g}" if isinstance(x, float) else str(x) for x in labels.tolist())
            left, right = f"{name} in {{{items}}}", f"{name} not in {{{items}}}"
        if not self.trees.flags[np.searchsorted(self.splits, node)] & MISSING_SEEN:
            return left, right
        if self.missing_go_to_left[node]:
            return f"{left} or missing", right
        return left, f"{right} or missing"

    def format_lines(
        self, feature_names: Sequence[str], classes: Sequence[Any], max_depth: int
    ) -> Iterator[str]:
        """Yield the tree as text, with a line for each node below the root, down to `max_depth`."""
        stack = [(0, "", "", "")]
        while stack:
            node, indent, connector, condition = stack.pop()
            line = indent + connector + condition
            if self.feature[node] == LEAF or self.depth[node] >= max_depth:
                yield f"{line}{': ' if node else ''}{self._format_prediction(node, classes)}"
                continue
            if node:
                yield line
                indent += "│   " if connector.startswith("├") else "    "
            left, right = self.conditions(node, feature_names[self.feature[node]])
            stack.append((self.children_right[node], indent, "└── ", right))
            stack.append((self.children_left[node], indent, "├── ", left))

    def _format_prediction(self, node: int, classes: Sequence[Any]) -> str:
        probabilities = self.value[node, 0]
        label = classes[probabilities.argmax()]
        text = f"{label} ({probabilities.max():.0%} of {self.n_node_samples[node]:,})"
        n_leaves = (self.subtree_end[node] - node + 1) // 2
        return f"{text}, in {n_leaves:,} leaves" if n_leaves > 1 else text

    # The rest makes tools for scikit-learn's trees accept this one, unless they would misread it.

    @cached_property
    def _has_categorical_splits(self) -> bool:
        return bool(np.isin(self.feature, list(self.categories)).any())

    def _require_numeric_splits(self) -> None:
        if self._has_categorical_splits:
            raise UnsupportedError(
                "This tree splits on categories, which a threshold cannot express. Use its own "
                "export_text and apply methods or hedgerow.plots.plot_tree, or encode the "
                "categorical features as numbers before fitting."
            )

    @property
    def n_outputs(self) -> int:
        """The number of outputs. scikit-learn's exporters all read it, so it checks the splits."""
        self._require_numeric_splits()
        return len(self.n_classes)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """scikit-learn's `Tree` if float32 comparisons express every split, for `isinstance`.

        shap accepts only that class, which is compiled and so cannot register virtual subclasses.
        """
        if self._has_categorical_splits or not is_exact_in_float32(self.threshold):
            return type(self)
        return find_imported_class("sklearn.tree._tree", "Tree") or type(self)

    def __repr__(self) -> str:
        # shap quotes this in its error for a tree that it does not accept.
        text = f"hedgerow tree of {self.node_count:,} nodes"
        if self._has_categorical_splits:
            return f"<{text}, with splits on categories, which a threshold cannot express>"
        if not is_exact_in_float32(self.threshold):
            return f"<{text}, with float64 thresholds, which float32 input cannot express>"
        return f"<{text}>"


def _compute_impurity(probabilities: FloatArray, criterion: str) -> FloatArray:
    if criterion == "gini":
        return np.einsum("nk,nk->n", probabilities, 1 - probabilities)
    if criterion == "error":
        return 1 - probabilities.max(axis=1)
    return entr(probabilities).sum(axis=1) / np.log(2)
