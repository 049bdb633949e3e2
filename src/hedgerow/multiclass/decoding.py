"""From the columns' margins to a score for each class, and from scores to logits.

A *margin* is a column's confidence in its +1 side, as log-odds if the estimator has them. `margins`
has shape (n_samples, n_columns), and `code` has shape (n_classes, n_columns).
"""

import numpy as np
from scipy.optimize import brentq
from scipy.special import softmax

from hedgerow._typing import Array, FloatArray, IntArray

TIE_BREAK_WEIGHT = 0.2  # Hamming distances are multiples of 0.5, so this never reorders them
MAX_LOG_SCALE = 12.0  # bounds the logarithm of the scale, relative to the scores' magnitude


def compute_hamming_distances(margins: FloatArray, code: Array) -> FloatArray:
    """Count the columns that disagree with each class. One that excludes the class counts 0.5."""
    return (code.shape[1] - np.where(margins > 0, 1.0, -1.0) @ code.T) / 2


def decode_margins(margins: FloatArray, code: Array, decoding: str) -> FloatArray:
    """Return minus each class's Hamming distance, or minus its logistic loss up to a constant."""
    # log(sigmoid(m)) is m / 2 - log(2 cosh(m / 2)), whose second term is the same for both sides.
    scores = margins @ code.T / 2
    if not code.all():
        scores -= (np.logaddexp(margins / 2, -margins / 2) - np.log(2)) @ np.abs(code).T
    if decoding == "loss":
        return scores
    excess_losses = scores.max(axis=1, keepdims=True) - scores
    tie_breaks = TIE_BREAK_WEIGHT * excess_losses / (1 + excess_losses)
    return -compute_hamming_distances(margins, code) - tie_breaks


def fit_scale(
    scores: FloatArray, class_indices: IntArray, weights: FloatArray, n_samples: float
) -> float:
    """Return the factor of `scores` that maximizes the likelihood of their softmax.

    As in Platt scaling, the targets are smoothed, by one virtual sample of each class beside the
    `n_samples` real ones. So scores that separate the training samples still get a finite factor.
    """
    scores = scores - scores.mean(axis=1, keepdims=True)
    weights = weights / weights.sum()
    magnitude = np.abs(scores).max() or 1.0
    true_scores = scores[np.arange(len(class_indices)), class_indices]
    target = weights @ true_scores * n_samples / (n_samples + scores.shape[1])

    def compute_derivative(log_scale: float) -> float:
        expected = softmax(scores * (np.exp(log_scale) / magnitude), axis=1) * scores
        return float(weights @ expected.sum(axis=1) - target)

    if compute_derivative(-MAX_LOG_SCALE) >= 0 or compute_derivative(MAX_LOG_SCALE) <= 0:
        return float(1 / magnitude)  # the scores are uninformative
    log_scale = brentq(compute_derivative, -MAX_LOG_SCALE, MAX_LOG_SCALE, xtol=1e-10)
    return float(np.exp(log_scale) / magnitude)
