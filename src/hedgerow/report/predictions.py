"""One model's predictions for labeled samples, from which the reports compute most sections."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hedgerow._typing import FloatArray, IntArray
from hedgerow.decision import ThresholdRule
from hedgerow.io.dataset import Dataset

if TYPE_CHECKING:
    from hedgerow.comparison.result import Comparison
    from hedgerow.evaluation import ModelEvaluation

IMAGE_INPUT_TYPES = ("images", "photographs")


@dataclass(frozen=True, eq=False)
class Predictions:
    """The true and predicted classes of the samples in `data`.

    Attributes
    ----------
    data : Dataset
    class_indices, predicted_indices : ndarray of shape (n_samples,)
    probabilities : ndarray of shape (n_samples, n_classes)
    positive_index : int or None
        None unless there are two classes.
    threshold : float or None
        None if the model has no `ThresholdRule`.
    costs : ndarray of shape (n_classes, n_classes), optional
        The cost of each true class (axis 0) and predicted class (axis 1).
    """

    data: Dataset
    class_indices: IntArray
    predicted_indices: IntArray
    probabilities: FloatArray
    positive_index: int | None
    threshold: float | None
    costs: FloatArray | None = None

    @classmethod
    def from_comparison(cls, result: Comparison) -> Self:
        """Return the winner's predictions for the test samples."""
        name = result.winner["model"]
        rule = result.decision_rules.get(name)
        return cls(
            result.test,
            result.test_labels,
            result.test_predictions,
            result.test_probabilities[name],
            None if result.positive_label is None else result.objective.positive_index,
            rule.threshold if isinstance(rule, ThresholdRule) else None,
            result.objective.costs,
        )

    @classmethod
    def from_evaluation(cls, evaluation: ModelEvaluation, data: Dataset) -> Self:
        """Return a saved model's predictions for `data`."""
        positive_label = evaluation.positive_label
        return cls(
            data,
            evaluation.class_indices,
            evaluation.predicted_indices,
            evaluation.probabilities,
            None if positive_label is None else evaluation.labels.index(positive_label),
            evaluation.threshold,
            evaluation.costs,
        )

    @property
    def labels(self) -> list[Any]:
        """The label of each class."""
        labels: list[Any] = self.data.schema.classes.tolist()
        return labels

    @property
    def positive_label(self) -> Any:
        """The positive class, or None if there are more than two."""
        return None if self.positive_index is None else self.labels[self.positive_index]

    @property
    def weights(self) -> FloatArray:
        """The sample weights, or ones."""
        weights = self.data.sample_weight
        return np.ones(len(self.data)) if weights is None else weights


def get_class_indices(data: Dataset) -> IntArray:
    """Return the index of each sample's label in the schema's classes."""
    return data.schema.classes.searchsorted(data.y)


def sample_indices(n_samples: int, max_samples: int) -> IntArray:
    """Return a sorted random subset of ``range(n_samples)``, which is the same on every call."""
    return np.sort(np.random.default_rng(0).permutation(n_samples)[:max_samples])
