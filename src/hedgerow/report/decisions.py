"""The outcome of a binary classifier's decisions, at its own threshold and at others.

A sample is *flagged* if the positive class is predicted. Every count is a sum of sample weights.
"""

import math
from typing import NamedTuple

import numpy as np

from hedgerow._typing import BoolArray, FloatArray
from hedgerow.report.predictions import Predictions

DEFAULT_THRESHOLD = 0.5
THRESHOLDS = (0.9, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001)
MAX_THRESHOLDS = 9
MIN_THRESHOLD_RATIO = 0.2  # to the positive rate; a lower threshold flags nearly every sample
MAX_GAINS_POINTS = 400


class Outcome(NamedTuple):
    """The confusion matrix at one threshold, and its cost per unit of weight if costs are known."""

    threshold: float
    is_chosen: bool
    true_positives: float
    false_positives: float
    false_negatives: float
    true_negatives: float
    cost: float | None

    @property
    def total(self) -> float:
        """The weight of all samples."""
        return self.flagged + self.false_negatives + self.true_negatives

    @property
    def flagged(self) -> float:
        """The weight of the samples that are predicted to be positive."""
        return self.true_positives + self.false_positives

    @property
    def positives(self) -> float:
        """The weight of the samples that are positive."""
        return self.true_positives + self.false_negatives

    @property
    def precision(self) -> float:
        """The positive fraction of the flagged samples, or NaN."""
        return self.true_positives / self.flagged if self.flagged else math.nan

    @property
    def recall(self) -> float:
        """The flagged fraction of the positive samples, or NaN."""
        return self.true_positives / self.positives if self.positives else math.nan


def compute_chosen_outcome(predictions: Predictions) -> Outcome:
    """Return the outcome of the model's own predictions."""
    threshold = DEFAULT_THRESHOLD if predictions.threshold is None else predictions.threshold
    is_flagged = predictions.predicted_indices == predictions.positive_index
    return _compute_outcome(predictions, is_flagged, threshold)._replace(is_chosen=True)


def make_threshold_table(predictions: Predictions) -> list[Outcome]:
    """Return distinct outcomes by decreasing threshold: the model's own, and round ones near it."""
    chosen = compute_chosen_outcome(predictions)
    scores = predictions.probabilities[:, predictions.positive_index]
    min_threshold = min(MIN_THRESHOLD_RATIO * chosen.positives / chosen.total, chosen.threshold / 2)
    outcome_by_flagged = {chosen.flagged: chosen}
    for threshold in sorted(
        THRESHOLDS, key=lambda t: abs(math.log(t / (chosen.threshold or 1e-9)))
    ):
        if threshold >= min_threshold and threshold != chosen.threshold:
            outcome = _compute_outcome(predictions, scores >= threshold, threshold)
            outcome_by_flagged.setdefault(outcome.flagged, outcome)
    outcomes = list(outcome_by_flagged.values())[:MAX_THRESHOLDS]
    return sorted(outcomes, key=lambda outcome: -outcome.threshold)


def compute_gains_curve(predictions: Predictions) -> tuple[FloatArray, FloatArray]:
    """Return the flagged fraction and the recall as the threshold falls. It needs positives."""
    _, ranks = np.unique(-predictions.probabilities[:, predictions.positive_index], False, True)
    is_positive = predictions.class_indices == predictions.positive_index
    flagged = np.r_[0, np.bincount(ranks, predictions.weights).cumsum()]
    true_positives = np.r_[0, np.bincount(ranks, predictions.weights * is_positive).cumsum()]
    fractions = np.linspace(0, 1, MAX_GAINS_POINTS + 1) ** 2  # dense where a rare class is found
    recalls = np.interp(fractions, flagged / flagged[-1], true_positives / true_positives[-1])
    return fractions, recalls


def _compute_outcome(predictions: Predictions, is_flagged: BoolArray, threshold: float) -> Outcome:
    is_positive = predictions.class_indices == predictions.positive_index
    counts = np.bincount(2 * is_positive + is_flagged, predictions.weights, 4)
    cost = None
    if (costs := predictions.costs) is not None:
        costs = costs if predictions.positive_index == 1 else costs[::-1, ::-1]
        cost = float(costs.ravel() @ counts / counts.sum())
    true_negatives, false_positives, false_negatives, true_positives = counts.tolist()
    return Outcome(
        threshold, False, true_positives, false_positives, false_negatives, true_negatives, cost
    )
