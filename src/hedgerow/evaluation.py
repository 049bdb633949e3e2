"""Evaluating a saved model on labeled data."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from hedgerow._typing import FloatArray, IntArray
from hedgerow.decision import ThresholdRule
from hedgerow.exceptions import DriftWarning
from hedgerow.io.dataset import Dataset
from hedgerow.metrics.bootstrap import Resamples
from hedgerow.metrics.confusion import count_confusions
from hedgerow.metrics.scoring import (
    CONFUSION_METRICS,
    METRICS,
    POSITIVE_CLASS_METRICS,
    compute_metric_interval,
    compute_resampled_metrics,
)
from hedgerow.prediction import Scorer

PROBABILITY_METRICS = ("rms", "cross_entropy")


@dataclass(frozen=True, eq=False)
class ModelEvaluation:
    """A model's results on one data set. An undefined value is NaN.

    Attributes
    ----------
    scores : dict of str to float
    intervals : dict of str to tuple
        The 95% bootstrap interval of each score.
    training_scores : dict of str to float
        Those on held-out rows at training time, where they are comparable.
    labels : tuple of str
    positive_label : str or None
        None unless there are two classes.
    threshold : float or None
        The probability from which `positive_label` is predicted.
    costs : ndarray of shape (n_classes, n_classes), or None
        Those that the model was compared under. With them, `scores` has the "cost" per row.
    confusion_matrix : ndarray of shape (n_classes, n_classes), dtype int64
        The unweighted rows of each true class (axis 0) and predicted class (axis 1).
    class_indices, predicted_indices : ndarray of shape (n_samples,)
    probabilities : ndarray of shape (n_samples, n_classes)
    drift_warnings : list of DriftWarning
    """

    scores: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    training_scores: dict[str, float]
    labels: tuple[str, ...]
    positive_label: str | None
    threshold: float | None
    costs: FloatArray | None
    confusion_matrix: IntArray
    class_indices: IntArray
    predicted_indices: IntArray
    probabilities: FloatArray
    drift_warnings: list[DriftWarning]

    def to_dict(self) -> dict[str, Any]:
        """Return the scores, followed by the other results, as JSON values."""
        return {
            **replace_undefined(self.scores),
            "rows": len(self.class_indices),
            "positive_label": self.positive_label,
            "threshold": self.threshold,
            "intervals": {
                name: list(interval) if all(map(math.isfinite, interval)) else None
                for name, interval in self.intervals.items()
            },
            "training_scores": replace_undefined(self.training_scores),
            "labels": list(self.labels),
            "confusion_matrix": self.confusion_matrix.tolist(),
            "drift": list(map(str, self.drift_warnings)),
        }


def replace_undefined(scores: dict[str, float]) -> dict[str, float | None]:
    """Return `scores` with None for each that JSON can't represent."""
    return {name: score if math.isfinite(score) else None for name, score in scores.items()}


def _select_training_scores(scorer: Scorer) -> dict[str, float]:
    """Return the saved scores that the scorer's positive class and decision rule don't change."""
    scores = getattr(scorer.model, "training_scores_", {})
    names = set(scores)
    if scorer.positive_index != scorer.saved_positive_index:
        names &= {"cost", *METRICS} - set(POSITIVE_CLASS_METRICS)
    if scorer.decision_rule != getattr(scorer.model, "decision_rule", None):
        names &= set(METRICS) - set(CONFUSION_METRICS)
    return {name: score for name, score in scores.items() if name in names}


def _get_threshold(scorer: Scorer) -> float | None:
    """Return the rule's threshold, as a probability of the scorer's positive class."""
    rule = scorer.decision_rule
    if not isinstance(rule, ThresholdRule):
        return None
    return rule.threshold if rule.positive_index == scorer.positive_index else 1 - rule.threshold


def evaluate_model(scorer: Scorer, dataset: Dataset) -> ModelEvaluation:
    """Score `dataset`, which must have been read with the scorer's schema.

    Metrics use the data set's sample weights, and intervals resample its groups as wholes.
    """
    _, index_batches, probability_batches = zip(*scorer.predict_batches(dataset.X), strict=True)
    predicted_indices = np.concatenate(index_batches)
    probabilities = np.concatenate(probability_batches)
    labels = scorer.schema.label_strings
    class_indices = scorer.schema.classes.searchsorted(dataset.y)
    groups = np.arange(len(dataset)) if dataset.groups is None else dataset.groups
    resamples = Resamples.make_bootstrap(groups, 0, dataset.sample_weight)
    costs = getattr(scorer.model, "costs", None)
    names = METRICS if costs is None else ("cost", *METRICS)
    values = compute_resampled_metrics(
        class_indices,
        probabilities,
        resamples,
        positive_index=1 if scorer.positive_index is None else scorer.positive_index,
        predicted_indices=predicted_indices,
    )
    if costs is not None:
        total_costs = resamples.compute_sums(costs[class_indices, predicted_indices])
        values["cost"] = total_costs / resamples.compute_sums()
    if not scorer.has_probabilities:
        values |= dict.fromkeys(PROBABILITY_METRICS, np.full(2, np.nan))
    drift_monitor = scorer.make_drift_monitor()
    drift_monitor.update(dataset.X)
    return ModelEvaluation(
        scores={name: float(values[name][0]) for name in names},
        intervals={
            name: compute_metric_interval(name, values[name], resamples.group_count)
            for name in names
        },
        training_scores=_select_training_scores(scorer),
        labels=labels,
        positive_label=None if scorer.positive_index is None else labels[scorer.positive_index],
        threshold=_get_threshold(scorer),
        costs=costs,
        confusion_matrix=count_confusions(class_indices, predicted_indices, len(labels)),
        class_indices=class_indices,
        predicted_indices=predicted_indices,
        probabilities=probabilities,
        drift_warnings=drift_monitor.get_warnings(),
    )
