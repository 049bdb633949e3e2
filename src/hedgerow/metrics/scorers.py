"""scikit-learn's scorers as metrics of stored predictions."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.metrics import get_scorer, get_scorer_names

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.exceptions import InputError, Option
from hedgerow.metrics.bootstrap import Resamples
from hedgerow.metrics.scoring import METRICS

METRIC_BY_SCORER_NAME = {
    "f1": "f_score",
    "log_loss": "cross_entropy",
    "matthews_corrcoef": "mcc",
    "neg_log_loss": "cross_entropy",
    "roc_auc_ovr": "roc_auc",
}
MAX_SCORED_RESAMPLES = 40  # the original samples and 39 resamples, the fewest for a 95% interval


def parse_metric(metric: Any) -> str | Callable[..., float]:
    """Return a scorer as it is, and a name as one of `METRICS`, "cost" or a scorer's name."""
    if callable(metric):
        return metric
    name = str(metric).strip().lower().replace("-", "_")
    name = METRIC_BY_SCORER_NAME.get(name, name)
    if name not in (*METRICS, "cost") and name not in get_scorer_names():
        raise InputError(
            f"There is no metric {name!r}. Choose from {', '.join(METRICS)}, cost, "
            "or the names of scikit-learn's scorers."
        )
    return name


class _StoredPredictions(ClassifierMixin, BaseEstimator):
    """A classifier whose `X` is a column of indices into stored predictions."""

    def __init__(self, classes: Array, probabilities: FloatArray, predicted: IntArray) -> None:
        self.classes = self.classes_ = classes
        self.probabilities = probabilities
        self.predicted = predicted
        self.was_predict_called = False

    def predict(self, X: IntArray) -> Array:
        self.was_predict_called = True
        return self.classes_[self.predicted[X[:, 0]]]

    def predict_proba(self, X: IntArray) -> FloatArray:
        return self.probabilities[X[:, 0]]


class ScorerMetric:
    """A scorer, or the name of one, applied to stored predictions. Higher is better.

    The scorer gets the real labels. If there are two and it is given by name or rejects them, as
    one with the default ``pos_label=1`` does, it gets 1 for the positive class and 0 for the other.

    Attributes
    ----------
    name : str
    uses_predictions : bool
        Whether the scorer calls `predict`, and so depends on the decision rule.
    """

    def __init__(self, scorer: Any, classes: Array, positive_index: int) -> None:
        self.name = scorer if isinstance(scorer, str) else "score"
        self._scorer = get_scorer(scorer)
        n_classes = len(classes)
        # Each candidate is the labels, and the index of each class among them.
        candidates = [(classes, np.arange(n_classes))]
        if n_classes == 2:
            binary = np.arange(2), np.array([1 - positive_index, positive_index])
            candidates = [binary] if isinstance(scorer, str) else [*candidates, binary]
        indices = np.tile(np.arange(n_classes), 2)
        probabilities = (np.eye(n_classes)[indices] + 1) / (n_classes + 1)
        for self._labels, self._label_indices in candidates:
            model = _StoredPredictions(self._labels, probabilities, indices)
            try:
                with warnings.catch_warnings(action="ignore"):
                    X = np.arange(len(indices))[:, None]
                    float(self._scorer(model, X, self._labels[indices]))
            except Exception as error:
                cause = error
            else:
                self.uses_predictions = model.was_predict_called
                return
        raise InputError(
            Option("metric"), f" can't score predictions of {n_classes} classes: {cause}"
        ) from cause

    def __call__(
        self,
        class_indices: IntArray,
        probabilities: FloatArray,
        predicted_indices: IntArray,
        resamples: Resamples,
    ) -> FloatArray:
        """Return the score of each resample. It is NaN if undefined, or past the scored ones."""
        label_indices = self._label_indices  # the identity or a swap, so its own inverse
        model = _StoredPredictions(
            self._labels, probabilities[:, label_indices], label_indices[predicted_indices]
        )
        y = self._labels[label_indices[class_indices]]
        is_weighted = (resamples.sample_weight != 1).any()
        scores = np.full(resamples.block_counts.shape[1], np.nan)
        for index in range(min(len(scores), MAX_SCORED_RESAMPLES)):
            raise_if_cancelled()
            counts = resamples.block_counts[resamples.block_indices, index].astype(np.intp)
            samples = np.repeat(np.arange(len(y)), counts)
            params = {"sample_weight": resamples.sample_weight[samples]} if is_weighted else {}
            try:
                scores[index] = self._scorer(model, samples[:, None], y[samples], **params)
            except ValueError:  # such as a resample that lacks a class
                continue
        return scores
