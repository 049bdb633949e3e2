"""Decision rules, which turn calibrated probabilities into predicted classes.

A rule changes `predict` alone. The probabilities stay as they were calibrated.
"""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Self

import numpy as np

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.base import FittedState


@dataclass(frozen=True)
class ThresholdRule(FittedState):
    """For two classes: predict the positive class where its probability is at least `threshold`.

    Attributes
    ----------
    positive_index : {0, 1}
        The index of the positive class in `classes_`.
    threshold : float
        From 0 to 1.

    Examples
    --------
    >>> ThresholdRule(1, 0.2).predict_indices(np.array([[0.9, 0.1], [0.7, 0.3]])).tolist()
    [0, 1]
    """

    positive_index: int
    threshold: float

    @property
    def n_classes(self) -> int:
        """The number of classes that the rule decides between."""
        return 2

    def predict_indices(self, probabilities: FloatArray) -> IntArray:
        """Return each sample's class index, given probabilities of shape (n_samples, 2)."""
        is_positive = probabilities[:, self.positive_index] >= self.threshold
        return (is_positive if self.positive_index == 1 else ~is_positive).astype(np.intp)

    def validate(self) -> None:
        """Raise `ValueError` unless `positive_index` and `threshold` are in range."""
        check_state(
            isinstance(self.positive_index, Integral) and self.positive_index in (0, 1),
            f"positive_index must be 0 or 1, got {self.positive_index!r}",
        )
        check_state(
            isinstance(self.threshold, Real) and 0 <= self.threshold <= 1,
            f"threshold must be from 0 to 1, got {self.threshold!r}",
        )


@dataclass(frozen=True, eq=False)
class CostRule(FittedState):
    """Predict the class with the lowest expected cost.

    Attributes
    ----------
    costs : ndarray of shape (n_classes, n_classes), dtype float64
        ``costs[i, j]`` is the cost of predicting class ``j`` for a sample of class ``i``.

    Examples
    --------
    >>> rule = CostRule.from_class_weights([1, 1, 5])
    >>> rule.predict_indices(np.array([[0.6, 0.2, 0.2], [0.8, 0.1, 0.1]])).tolist()
    [2, 0]
    """

    costs: FloatArray

    @classmethod
    def from_class_weights(cls, class_weights: Any) -> Self:
        """Return the rule that predicts the class with the highest weighted probability."""
        weights = np.asarray(class_weights, np.float64)
        return cls(weights[:, None] * (1 - np.eye(len(weights))))

    @property
    def n_classes(self) -> int:
        """The number of classes that the rule decides between."""
        return len(self.costs)

    def predict_indices(self, probabilities: FloatArray) -> IntArray:
        """Return each sample's class index, given probabilities of shape (n_samples, n_classes)."""
        return (probabilities @ self.costs).argmin(axis=1)

    def validate(self) -> None:
        """Raise `ValueError` unless `costs` is a finite square matrix."""
        costs = check_state_array(self, "costs", np.float64, (None, None))
        check_state(costs.shape[0] == costs.shape[1], f"costs can't have shape {costs.shape}")


type DecisionRule = ThresholdRule | CostRule


def predict_class_indices(probabilities: FloatArray, rule: DecisionRule | None) -> IntArray:
    """Return the class index that `rule` chooses for each sample, or else the most probable."""
    return probabilities.argmax(axis=1) if rule is None else rule.predict_indices(probabilities)
