"""The fitted weak learners of an AdaBoost model, independent of how they were trained."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import count_samples
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.base import FittedState
from hedgerow.ensemble.adaboost.update_rules import ALGORITHMS, fill_votes

ABSENT_CLASS_MARGIN = 40.0  # the log-odds by which a class without weight trails all others


def normalize_weight_sums(class_weight_sums: FloatArray) -> FloatArray:
    """Return class probabilities along the last axis, which are uniform where all sums are 0."""
    totals = class_weight_sums.sum(axis=-1, keepdims=True)
    uniform = np.full(class_weight_sums.shape, 1 / class_weight_sums.shape[-1])
    return np.divide(class_weight_sums, totals, out=uniform, where=totals > 0)


def compute_votes(probabilities: FloatArray, algorithm: str) -> FloatArray:
    """Return the unweighted votes of `probabilities`, of shape (n_leaves, n_classes)."""
    votes = np.empty(probabilities.shape)
    fill_votes(np.ascontiguousarray(probabilities, np.float64), ALGORITHMS[algorithm], votes)
    return votes


def expand_class_scores(scores: FloatArray, has_weight: BoolArray) -> FloatArray:
    """Add a column to `scores` for each class without weight, too low to be predicted."""
    if scores.shape[1] == len(has_weight):
        return scores
    low_scores = scores.min(axis=1, keepdims=True) - ABSENT_CLASS_MARGIN
    expanded = np.repeat(low_scores, len(has_weight), axis=1)
    expanded[:, has_weight] = scores
    return expanded


@dataclass(frozen=True, eq=False)
class FittedEnsemble(FittedState):
    """Weak learners of one type, with their weights.

    Attributes
    ----------
    algorithm : {"SAMME", "real", "gentle"}
    classes : ndarray of shape (n_classes,)
        The classes that had weight in training.
    estimator_weights : ndarray of shape (n_estimators,), dtype float64
    """

    algorithm: str
    classes: Array
    estimator_weights: FloatArray

    def iter_leaves(self, X: MatrixLike) -> Iterator[tuple[IntArray, FloatArray]]:
        """Yield, for each learner, the leaf of each sample and the probabilities of each leaf."""
        raise NotImplementedError

    def get_estimators(self, model: Any) -> list[Any]:
        """Return the learners as separate classifiers of the input of the AdaBoost `model`."""
        raise NotImplementedError

    def get_first_estimators(self, n_estimators: int) -> Self:
        """Return the ensemble of at most the first `n_estimators` learners."""
        return replace(self, estimator_weights=self.estimator_weights[:n_estimators])

    def iter_votes(self, X: MatrixLike) -> Iterator[FloatArray]:
        """Yield each learner's weighted votes, of shape (n_samples, n_classes)."""
        leaves = self.iter_leaves(X)
        for (indices, probabilities), weight in zip(leaves, self.estimator_weights, strict=True):
            yield (compute_votes(probabilities, self.algorithm) * weight).take(indices, axis=0)

    def sum_votes(self, X: MatrixLike) -> FloatArray:
        """Return the sum of `iter_votes`."""
        return sum(self.iter_votes(X), np.zeros((count_samples(X), len(self.classes))))

    def validate(self) -> None:
        """Check the fields that all types of ensemble have."""
        check_state(self.algorithm in list(ALGORITHMS), "algorithm must name an update rule")
        is_vector = isinstance(self.classes, np.ndarray) and self.classes.ndim == 1
        check_state(is_vector and len(self.classes), "classes must be a nonempty vector")
        check_state_array(self, "estimator_weights", np.float64, (None,))

    def check_model(self, model: Any) -> None:
        """Check that the learners accept the features of the loaded AdaBoost `model`."""
