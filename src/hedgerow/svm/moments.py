"""Weighted feature means and variances that are accurate despite large offsets."""

import numpy as np
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.threads import make_batches, map_in_threads

BATCH_VALUES = 1_000_000  # of X for each task; fewer take less time than a thread handoff


def compute_feature_moments(
    X: MatrixLike, sample_weight: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """Return the float64 mean and variance of each feature of a C-contiguous or CSR matrix.

    They may overflow, without a warning.
    """
    n_features = X.shape[1]
    fractions = sample_weight / sample_weight.sum()
    with np.errstate(over="ignore", invalid="ignore"):
        if sparse.issparse(X):
            value_fractions = np.repeat(fractions, np.diff(X.indptr))
            means = np.bincount(X.indices, value_fractions * X.data, n_features)
            squared_deviations = (X.data - means[X.indices]) ** 2
            variances = np.bincount(X.indices, value_fractions * squared_deviations, n_features)
            zero_fractions = 1 - np.bincount(X.indices, value_fractions, n_features)
            return means, variances + np.where(zero_fractions > 1e-9, zero_fractions * means**2, 0)
        # Deviations from one sample don't cancel as the raw values would.
        pivot = X[fractions.argmax()].astype(np.float64)

        def sum_batch(batch: slice) -> FloatArray:
            sums = np.zeros((2, n_features))
            _accumulate_deviations(X[batch], fractions[batch], pivot, sums)
            return sums

        batches = make_batches(len(X), max(BATCH_VALUES // n_features, 64))
        mean_deviations, mean_squares = np.sum(map_in_threads(sum_batch, batches), axis=0)
        return pivot + mean_deviations, np.maximum(mean_squares - mean_deviations**2, 0)


@kernel
def _accumulate_deviations(
    X: FloatArray, weights: FloatArray, pivot: FloatArray, out: FloatArray
) -> None:
    """Add the weighted deviations from `pivot` to ``out[0]``, and their squares to ``out[1]``."""
    n_samples, n_features = X.shape
    sums = span(out, 0)
    squares = span(out, n_features)
    for i in range(n_samples):
        row = span(X, i * n_features)
        for j in range(n_features):
            deviation = row[j] - span(pivot, 0)[j]
            sums[j] += weights[i] * deviation
            squares[j] += weights[i] * deviation * deviation
