"""The mean log loss of a linear model on standardized features, for dense and sparse input.

The parameters have shape (n_features + 1, n_outputs), with the intercepts in the last row.
Standardization is only a change of variables: the caller scales the penalty to match.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from scipy import sparse

from hedgerow._jit.matrix_product import get_padded_column_count, get_padded_row_count
from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.linear_model.kernels import accumulate_dense_gradient, replace_logits_by_gradients

BLOCK_SAMPLES = 96  # a multiple of the tile height, few enough to stay in the cache
MIN_BATCH_VALUES = 1 << 19  # less work doesn't pay for a thread handoff
MAX_BATCHES = 32  # each has its own gradient array
MAX_CORRELATED_FEATURES = 1200  # above this, factoring the correlations costs more than it saves
MAX_CORRELATION_SAMPLES = 10_000
MIN_RELATIVE_DEVIATION = 1e-11  # of a feature's mean; anything less is rounding error


class LossEvaluation(NamedTuple):
    """The loss at some parameters."""

    loss: float
    gradient: FloatArray
    mean_hessian: float  # the mean second derivative in a logit


class LogLoss(ABC):
    """The weighted mean log loss. Requires positive `weights` that sum to 1.

    Attributes
    ----------
    means, scales : ndarray of shape (n_features,)
        The standardized features are ``(X - means) / scales``.
    correlations : ndarray of shape (n_features + 1, n_features + 1), or None
        An estimate of their second moments, with the intercept's constant feature last.
    """

    means: FloatArray
    scales: FloatArray
    correlations: FloatArray | None = None

    def __init__(self, class_indices: IntArray, weights: FloatArray, n_outputs: int) -> None:
        self.class_indices = class_indices
        self.weights = weights
        self.n_outputs = n_outputs

    @abstractmethod
    def evaluate_loss(self, params: FloatArray) -> LossEvaluation:
        """Return the loss and its derivatives."""

    def _make_batches(self, n_values: int, max_batches: int) -> list[slice]:
        """Split the samples, at multiples of `BLOCK_SAMPLES`, whatever the number of threads."""
        n_batches = min(max(n_values // MIN_BATCH_VALUES, 1), max_batches)
        n_blocks = -(-len(self.weights) // (n_batches * BLOCK_SAMPLES))
        return make_batches(len(self.weights), n_blocks * BLOCK_SAMPLES)

    def _sum_batches(self, results: list[LossEvaluation]) -> LossEvaluation:
        loss, gradient, mean_hessian = results[0]
        for result in results[1:]:
            loss += result.loss
            gradient += result.gradient
            mean_hessian += result.mean_hessian
        return LossEvaluation(loss, gradient, mean_hessian / self.n_outputs)


class DenseLogLoss(LogLoss):
    """The loss on a standardized, padded copy of an array, in the array's precision."""

    def __init__(
        self, X: FloatArray, class_indices: IntArray, weights: FloatArray, n_outputs: int
    ) -> None:
        super().__init__(class_indices, weights, n_outputs)
        n_samples, n_features = X.shape
        self.batches = self._make_batches(X.size * (1 + n_outputs // 16), MAX_BATCHES)
        shape = get_padded_row_count(n_samples), get_padded_row_count(n_features + 1)
        self.X = np.zeros(shape, X.dtype)
        self.X[:n_samples, n_features] = 1
        features = self.X[:n_samples, :n_features]
        # Mapping to [0, 1] first prevents overflow, and makes a constant feature exactly zero.
        minimums = X.min(axis=0)
        ranges = X.max(axis=0) - minimums
        ranges[ranges == 0] = 1
        np.subtract(X, minimums, out=features)
        features /= ranges
        cast_weights = weights.astype(X.dtype)
        means = cast_weights @ features
        features -= means
        deviations = np.sqrt(np.einsum("n,nf,nf->f", cast_weights, features, features))
        deviations[deviations == 0] = 1
        features /= deviations
        self.means = minimums + means.astype(np.float64) * ranges
        self.scales = deviations.astype(np.float64) * ranges
        if n_features <= MAX_CORRELATED_FEATURES:
            subset = slice(0, n_samples, -(-n_samples // MAX_CORRELATION_SAMPLES))
            factor = self.X[subset, : n_features + 1] * np.sqrt(cast_weights[subset, None])
            self.correlations = (factor.T @ factor).astype(np.float64) / weights[subset].sum()
            # A rare feature may be absent from the subset. Rounding must not lose definiteness.
            diagonal = np.maximum(self.correlations.diagonal(), 1)
            np.fill_diagonal(self.correlations, diagonal * (1 + np.sqrt(np.finfo(X.dtype).eps)))

    def evaluate_loss(self, params: FloatArray) -> LossEvaluation:
        """Return the loss and its derivatives."""
        dtype = self.X.dtype
        shape = self.X.shape[1], get_padded_column_count(self.n_outputs, dtype)
        coef = allocate_aligned_zeros(shape, dtype)
        coef[: len(params), : self.n_outputs] = params

        def evaluate_batch(batch: slice) -> LossEvaluation:
            gradient = np.zeros((shape[0], self.n_outputs))
            loss, mean_hessian = accumulate_dense_gradient(
                self.X[batch.start :],
                self.class_indices[batch],
                self.weights[batch],
                coef,
                self.n_outputs,
                np.empty((BLOCK_SAMPLES, shape[1]), dtype),
                np.empty(shape, dtype),
                gradient,
            )
            return LossEvaluation(loss, gradient[: len(params)], mean_hessian)

        return self._sum_batches(map_in_threads(evaluate_batch, self.batches))


class SparseLogLoss(LogLoss):
    """The loss on a CSR matrix, which is centered implicitly, in float64."""

    def __init__(
        self, X: MatrixLike, class_indices: IntArray, weights: FloatArray, n_outputs: int
    ) -> None:
        super().__init__(class_indices, weights, n_outputs)
        X = X.astype(np.float64)
        magnitudes = abs(X).max(axis=0).toarray()
        magnitudes[magnitudes == 0] = 1
        X.data /= magnitudes[X.indices]
        means = weights @ X
        deviations = _compute_sparse_deviations(X, weights, means)
        X.data /= deviations[X.indices]
        self.means = means * magnitudes
        self.scales = deviations * magnitudes
        # A batch must have many more values than its gradient has rows.
        max_batches = min(max(X.nnz // (4 * X.shape[1]), 1), MAX_BATCHES)
        batches = self._make_batches(X.nnz * n_outputs, max_batches)
        self.batches = [(batch, sparse.csr_array(X[batch])) for batch in batches]

    def evaluate_loss(self, params: FloatArray) -> LossEvaluation:
        """Return the loss and its derivatives."""
        centers = self.means / self.scales
        intercept = params[-1] - centers @ params[:-1]

        def evaluate_batch(item: tuple[slice, MatrixLike]) -> LossEvaluation:
            batch, X = item
            logits = X @ params[:-1] + intercept
            loss, mean_hessian = replace_logits_by_gradients(
                logits, self.n_outputs, self.class_indices[batch], self.weights[batch]
            )
            return LossEvaluation(loss, np.vstack([X.T @ logits, logits.sum(axis=0)]), mean_hessian)

        result = self._sum_batches(map_in_threads(evaluate_batch, self.batches))
        result.gradient[:-1] -= np.outer(centers, result.gradient[-1])
        return result


def _compute_sparse_deviations(X: MatrixLike, weights: FloatArray, means: FloatArray) -> FloatArray:
    """Return each feature's standard deviation, without cancellation, or 1 if it is constant."""
    n_samples, n_features = X.shape
    entry_weights = np.repeat(weights, np.diff(X.indptr))
    zero_weights = np.maximum(1 - np.bincount(X.indices, entry_weights, n_features), 0)
    zero_weights[np.bincount(X.indices, minlength=n_features) == n_samples] = 0
    squares = entry_weights * (X.data - means[X.indices]) ** 2
    deviations = np.sqrt(np.bincount(X.indices, squares, n_features) + zero_weights * means**2)
    return np.where(deviations > MIN_RELATIVE_DEVIATION * np.abs(means), deviations, 1)
