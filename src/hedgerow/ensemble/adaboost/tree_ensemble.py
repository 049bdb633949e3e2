"""Boosted stumps and trees, concatenated so that one predictor sums all their votes."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.threads import make_batches
from hedgerow.ensemble.adaboost.fitted_ensemble import (
    FittedEnsemble,
    compute_votes,
    normalize_weight_sums,
)
from hedgerow.tree.classifier import DecisionTreeClassifier, is_builtin_tree
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.sklearn_interop import find_imported_class
from hedgerow.tree.structure import TreeEnsemble, check_class_trees

MAX_BATCH_LEAVES = 2**21  # samples times trees; limits the memory of `iter_leaves`


def as_builtin_tree(estimator: Any) -> DecisionTreeClassifier | None:
    """Return the unfitted tree that can replace `estimator` on binned data, or None."""
    if estimator is None:
        return DecisionTreeClassifier(max_depth=1)
    sklearn_tree_class = find_imported_class("sklearn.tree._classes", "DecisionTreeClassifier")
    if not (is_builtin_tree(estimator) or type(estimator) is sklearn_tree_class):
        return None
    estimator._validate_params()
    params = estimator.get_params()
    # Boosting recomputes the leaf values, which would discard the effect of these two.
    if params["class_weight"] or params["monotonic_cst"] is not None:
        return None
    tree = type(estimator)() if is_builtin_tree(estimator) else DecisionTreeClassifier()
    return tree.set_params(**params) if params.keys() <= tree.get_params().keys() else None


@dataclass(frozen=True, eq=False)
class BoostedTrees(FittedEnsemble):
    """An ensemble of `trees`, whose leaves hold the weight sum of each of `classes`."""

    trees: TreeEnsemble

    def compute_leaf_votes(self) -> FloatArray:
        """Return the weighted votes of all leaves, of shape (n_leaves, n_classes)."""
        votes = compute_votes(self._compute_leaf_probabilities(self.trees), self.algorithm)
        return votes * np.repeat(self.estimator_weights, np.diff(self.trees.leaf_offsets))[:, None]

    @cached_property
    def _predictor(self) -> TreePredictor:
        """The trees with weighted votes as leaf values, minus each leaf's lowest so most are 0."""
        votes = self.compute_leaf_votes()
        votes -= votes.min(axis=1, keepdims=True)
        return TreePredictor(self.trees.with_leaf_values(votes), len(self.classes))

    def __reduce__(self) -> tuple[Any, ...]:
        return BoostedTrees, (self.algorithm, self.classes, self.estimator_weights, self.trees)

    def _compute_leaf_probabilities(self, trees: TreeEnsemble) -> FloatArray:
        return normalize_weight_sums(trees.get_leaf_values(len(self.classes)))

    def iter_leaves(self, X: MatrixLike) -> Iterator[tuple[IntArray, FloatArray]]:
        """Find the leaves in several trees at a time."""
        trees = self.trees.split_trees()
        for batch in make_batches(len(trees), 1 + MAX_BATCH_LEAVES // X.shape[0]):
            predictor = TreePredictor(TreeEnsemble.concatenate(trees[batch]), len(self.classes))
            for tree, leaf_indices in zip(trees[batch], predictor.find_leaves(X).T, strict=True):
                yield leaf_indices, self._compute_leaf_probabilities(tree)

    def sum_votes(self, X: MatrixLike) -> FloatArray:
        """Sum the votes in one pass over the samples, and center them again."""
        sums = self._predictor.sum_leaf_values(X)
        sums -= np.einsum("ik->i", sums)[:, None] / sums.shape[1]  # `mean` is slow on short rows
        return sums

    def get_estimators(self, model: Any) -> list[DecisionTreeClassifier]:
        """Return each tree, with the features and classes of `model`."""
        class_indices = np.flatnonzero(model.has_weight_)
        trees = replace(self.trees, output=class_indices[self.trees.output])
        template = as_builtin_tree(model.estimator) or DecisionTreeClassifier()
        return [
            copy(template)._set_fitted_state(tree, model.feature_encoding_, model.classes_)
            for tree in trees.split_trees()
        ]

    def get_first_estimators(self, n_estimators: int) -> Self:
        """Return the ensemble of at most the first `n_estimators` trees."""
        trees = self.trees.get_first_trees(min(n_estimators, self.trees.n_trees))
        return replace(super().get_first_estimators(n_estimators), trees=trees)

    def validate(self) -> None:
        """Check that there is a tree for each weight."""
        super().validate()
        check_state(
            isinstance(self.trees, TreeEnsemble)
            and self.trees.n_trees == len(self.estimator_weights),
            "there must be a tree for each estimator weight",
        )

    def check_model(self, model: Any) -> None:
        """Check the trees against the features of `model`."""
        model._validate_feature_encoding()
        check_class_trees(self.trees, model.n_features_in_, len(self.classes))
