"""The weights of an ensemble whose logits are a non-negative combination of its members' logits.

Unlike a mean of probabilities, it becomes more certain where its members agree. Cross-entropy
chooses the weights whatever the metric, as counts of correct predictions are too coarse.
"""

import numpy as np
from scipy.optimize import nnls

from hedgerow._typing import BoolArray, FloatArray
from hedgerow.comparison.objective import Target

# The penalties are in nats, beside the sum of the samples' losses, so they matter on small tables.
RIDGE = 10.0  # spreads the weight over members that are about as good
SUM_PENALTY = 40.0  # keeps the sum of the weights near 1, as the members are calibrated
MAX_SCORES = 60_000  # samples times classes; more don't change a few weights
MAX_ITERATIONS = 20
TOLERANCE = 1e-3  # of a weight


def fit_weights(logits: list[FloatArray], target: Target) -> FloatArray:
    """Return each member's weight, given its `logits` of shape (n_samples, n_classes).

    Each step of Newton's method is a non-negative least squares problem.
    """
    n_members, n_classes = len(logits), logits[0].shape[1]
    class_indices, sample_weight = target.take(slice(max(MAX_SCORES // n_classes, 500)))
    samples = np.arange(len(class_indices))
    # Relative to the true class, so that a sample's loss is the log-sum-exp of the weighted sum.
    margins = np.array([each[: len(samples)].T for each in logits], np.float32, order="C")
    margins -= margins[:, None, class_indices, samples]
    penalty = RIDGE * np.eye(n_members) + SUM_PENALTY

    def evaluate_loss(weights: FloatArray) -> tuple[float, FloatArray]:
        combined = np.tensordot(weights.astype(np.float32), margins, 1)
        exponentials = np.exp(np.maximum(combined - (peaks := combined.max(axis=0)), -30))
        sums = exponentials.sum(axis=0)
        loss = sample_weight @ (peaks + np.log(sums)) + weights @ penalty @ weights / 2
        return loss - SUM_PENALTY * weights.sum(), exponentials / sums

    weights = np.full(n_members, 1 / n_members)
    loss, probabilities = evaluate_loss(weights)
    for _ in range(MAX_ITERATIONS):
        means = np.einsum("mkn,kn->mn", margins, probabilities)
        gradient = means @ sample_weight + penalty @ weights - SUM_PENALTY
        factor = (margins - means[:, None]) * np.sqrt(probabilities * sample_weight)
        factor = factor.reshape(n_members, -1)
        cholesky = np.linalg.cholesky(factor @ factor.T + penalty)
        optimum, _ = nnls(cholesky.T, cholesky.T @ weights - np.linalg.solve(cholesky, gradient))
        step = optimum - weights
        while abs(step).max() > TOLERANCE and (result := evaluate_loss(weights + step))[0] > loss:
            step /= 2
        weights = weights + step
        if abs(step).max() <= TOLERANCE:
            break
        loss, probabilities = result
    return weights


def combine_out_of_fold(
    logits: list[FloatArray], target: Target, folds: list[BoolArray]
) -> FloatArray:
    """Return the ensemble's logits, those of each of `folds` by weights fitted on the others."""
    combined = np.empty(logits[0].shape)
    for is_held_out in folds:
        weights = fit_weights([each[~is_held_out] for each in logits], target.take(~is_held_out))
        combined[is_held_out] = np.tensordot(weights, [each[is_held_out] for each in logits], 1)
    return combined
