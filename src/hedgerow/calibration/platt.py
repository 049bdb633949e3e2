"""Multiclass Platt scaling: ``softmax(slope * margins + offsets)``, by maximum likelihood.

There is one slope, and an offset for each class. With two classes this is Platt's sigmoid. Margins
have shape (n_classes, n_samples) here, because NumPy is slow along a short last axis.
"""

import operator
from functools import reduce
from typing import NamedTuple

import numpy as np

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.threads import make_batches, map_in_threads

MIN_SLOPE = 1e-3  # per mean absolute deviation of the margins; a positive slope keeps their ranking
MAX_ITERATIONS = 100
TOLERANCE = 1e-8  # Newton's method stops when a step predicts a smaller decrease of the log loss
RIDGE = 1e-9  # the Hessian is singular, because a constant added to all offsets changes nothing
MIN_LOGIT = -30.0  # relative to the largest; products of smaller probabilities would be subnormal
BATCH_VALUES = 1 << 17  # margins in a batch, whose temporary arrays then stay in the cache
# A few extreme margins would flatten the map for all other samples, so the fit clips them: on at
# most OUTLIER_FRACTION of the samples, to OUTLIER_FACTOR times the largest range of the others.
OUTLIER_FRACTION = 0.05
OUTLIER_FACTOR = 10


class PlattSolution(NamedTuple):
    """The parameters of the map, and its log loss against the smoothed targets."""

    loss: float
    slope: float
    offsets: FloatArray


class SmoothedTargets(NamedTuple):
    """Platt's targets: a sample from a class of n samples has the target (n + 1) / (n + 2), not 1.

    Each field has shape (n_samples,).
    """

    class_indices: IntArray
    true_class: FloatArray
    other_classes: FloatArray

    def get_class_targets(self, class_index: int) -> FloatArray:
        """Return each sample's target probability for one class."""
        return np.where(self.class_indices == class_index, self.true_class, self.other_classes)


def smooth_targets(class_indices: IntArray, weights: FloatArray, n_classes: int) -> SmoothedTargets:
    """Return Platt's targets, with `weights` counted as repetitions."""
    smoothing = 1 / (np.bincount(class_indices, weights, n_classes)[class_indices] + 2)
    if n_classes == 1:
        smoothing[:] = 0
    return SmoothedTargets(class_indices, 1 - smoothing, smoothing / max(n_classes - 1, 1))


def make_sample_batches(n_samples: int, n_classes: int) -> list[slice]:
    """Split the samples into batches that don't depend on the number of threads."""
    # With at least n_classes samples in a batch, its Hessian is no larger than its margins.
    return make_batches(n_samples, max(n_classes, BATCH_VALUES // n_classes))


def _clip_outliers(margins: FloatArray, weights: FloatArray) -> FloatArray:
    """Raise the margins that lie far below the others, such as an excluded class's minus infinity.

    Requires that each sample's maximum is 0, and that `weights` sum to 1.
    """
    if margins.min() == -np.inf:
        margins = np.maximum(margins, margins[np.isfinite(margins)].min())
    ranges = -margins.min(axis=0)
    if weights @ (ranges > ranges.max() / OUTLIER_FACTOR) > OUTLIER_FRACTION:
        return margins
    typical = np.quantile(ranges, 1 - OUTLIER_FRACTION, weights=weights, method="inverted_cdf")
    return np.maximum(margins, -OUTLIER_FACTOR * typical) if typical else margins


def _evaluate_batch(
    params: FloatArray, margins: FloatArray, weights: FloatArray
) -> tuple[float, FloatArray, FloatArray]:
    """Return the weighted sum of the log-normalizers, with its gradient and Hessian in `params`.

    `params` is the slope followed by the offsets.
    """
    probabilities = params[0] * margins
    probabilities += params[1:, None]
    max_logits = probabilities.max(axis=0)
    probabilities -= max_logits
    np.exp(np.maximum(probabilities, MIN_LOGIT, out=probabilities), out=probabilities)
    normalizers = probabilities.sum(axis=0)
    probabilities *= 1 / normalizers
    mean_margins = np.einsum("kn,kn->n", probabilities, margins)
    gradient = np.r_[mean_margins @ weights, probabilities @ weights]

    hessian = np.empty((len(params), len(params)))
    deviations = margins - mean_margins
    weighted_deviations = probabilities * deviations
    hessian[0, 0] = np.einsum("kn,kn->n", weighted_deviations, deviations) @ weights
    hessian[0, 1:] = hessian[1:, 0] = weighted_deviations @ weights
    # This product dominates with many classes. It sets only the step, so float32 is enough. Each
    # row of the block sums to zero, which gives the diagonal without cancellation.
    factor = np.multiply(probabilities, np.sqrt(weights), dtype=np.float32)
    offset_block = hessian[1:, 1:]
    offset_block[:] = -(factor @ factor.T)
    np.fill_diagonal(offset_block, 0)
    np.fill_diagonal(offset_block, -offset_block.sum(axis=1))
    return (max_logits + np.log(normalizers)) @ weights, gradient, hessian


class _PlattObjective:
    """The mean log loss against smoothed targets, for standardized margins."""

    def __init__(self, margins: FloatArray, targets: SmoothedTargets, weights: FloatArray) -> None:
        n_classes, n_samples = margins.shape
        weights = weights / weights.sum()
        margins = _clip_outliers(margins, weights)
        self.centers = np.einsum("kn,n->k", margins, weights)
        self.batches = [
            (margins[:, batch] - self.centers[:, None], weights[batch])
            for batch in make_sample_batches(n_samples, n_classes)
        ]
        deviation = sum(np.einsum("kn,n->", np.abs(block), w) for block, w in self.batches)
        self.scale = float(deviation) / n_classes or 1.0
        for block, _ in self.batches:
            block /= self.scale

        # The loss is linear in the targets, so they enter only through these sufficient statistics.
        uniform_weights = weights * targets.other_classes
        true_weights = weights * targets.true_class - uniform_weights
        true_margins = margins[targets.class_indices, np.arange(n_samples)]
        true_margins = true_margins - self.centers[targets.class_indices]
        margin_sums = margins.sum(axis=0) - self.centers.sum()
        self.target_statistics = np.r_[
            (true_weights * true_margins + uniform_weights * margin_sums).sum() / self.scale,
            np.bincount(targets.class_indices, true_weights, n_classes) + uniform_weights.sum(),
        ]

    def evaluate_loss(self, params: FloatArray) -> tuple[float, FloatArray, FloatArray]:
        """Return the loss, its gradient and its Hessian."""
        results = map_in_threads(lambda batch: _evaluate_batch(params, *batch), self.batches)
        log_normalizer, gradient, hessian = (
            reduce(operator.add, terms) for terms in zip(*results, strict=True)
        )
        loss = log_normalizer - self.target_statistics @ params
        return loss, gradient - self.target_statistics, hessian


def _compute_newton_step(slope: float, gradient: FloatArray, hessian: FloatArray) -> FloatArray:
    """Return the Newton step, subject to a slope of at least `MIN_SLOPE`."""
    hessian = hessian + RIDGE * np.eye(len(gradient))
    step = np.linalg.solve(hessian, -gradient)
    if slope + step[0] < MIN_SLOPE:
        step[0] = MIN_SLOPE - slope
        step[1:] = np.linalg.solve(hessian[1:, 1:], -gradient[1:] - hessian[1:, 0] * step[0])
    return step


def fit_platt(margins: FloatArray, targets: SmoothedTargets, weights: FloatArray) -> PlattSolution:
    """Minimize the log loss by Newton's method with backtracking (Lin, Lin and Weng, 2007).

    Requires `margins` of shape (n_classes, n_samples) in which each sample's maximum is 0.
    """
    objective = _PlattObjective(margins, targets, weights)
    params = np.r_[2, np.log(objective.target_statistics[1:])]
    loss, gradient, hessian = objective.evaluate_loss(params)
    for _ in range(MAX_ITERATIONS):
        step = _compute_newton_step(params[0], gradient, hessian)
        while -step @ gradient > TOLERANCE:
            candidate = objective.evaluate_loss(params + step)
            if candidate[0] < loss:
                break
            step /= 2
        else:
            break
        params = params + step
        loss, gradient, hessian = candidate
    slope = float(params[0] / objective.scale)
    return PlattSolution(loss, slope, params[1:] - slope * objective.centers)
