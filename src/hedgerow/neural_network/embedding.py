"""The network's inputs: robustly scaled features, and smooth steps at their quantiles.

Scaling by the median and interquartile range, followed by smooth clipping, is RealMLP's
(Holzmüller et al., 2024). The steps are a smooth form of the piecewise linear embeddings of
Gorishniy et al. (2022): they let the first layer learn a nonlinear function of a single feature.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import make_batches
from hedgerow._utils.validation import as_dense
from hedgerow.base import FittedState

CLIP_LIMIT = 3.0  # in interquartile ranges
STEP_AMPLITUDE = 0.4  # small, so that the network starts close to one without steps
STEP_SHARPNESS = 3.0  # a step does most of its rise within its own bin
MAX_STEPS = 400  # over all features; it bounds the cost of the first layer
MAX_QUANTILE_VALUES = 1 << 22  # above this many values, quantiles are estimated from a subsample
MAX_SCALED_VALUE = 1e6  # its square must not overflow; the clipping has long saturated
MIN_SPREAD = 1e-300  # its reciprocal must not overflow
BATCH_VALUES = 1 << 16


@dataclass(frozen=True, eq=False)
class FeatureEmbedding(FittedState):
    """The map ``amplitudes * z / sqrt(1 + z**2)`` of ``z = (X[:, features] - centers) * scales``.

    Attributes
    ----------
    features : ndarray of shape (n_inputs,), dtype int64
        The feature that each input of the network is computed from.
    centers, scales, amplitudes : ndarray of shape (n_inputs,), dtype float64
    """

    features: IntArray
    centers: FloatArray
    scales: FloatArray
    amplitudes: FloatArray

    def transform(self, X: MatrixLike) -> MatrixLike:
        """Return the inputs as float32. They are sparse if `X` is and all centers are zero."""
        if X.shape[1] <= self.features.max():
            raise ValueError(f"X has {X.shape[1]} features, too few for this embedding.")
        if sparse.issparse(X) and not self.centers.any():
            inputs = X[:, self.features]
            values = np.empty((1, inputs.nnz), np.float32)  # as one row with a feature for each
            centers, scales, amplitudes = (each[inputs.indices] for each in self._parameters[1:])
            row = inputs.data[None].astype(np.float64)
            _embed_rows(row, np.arange(inputs.nnz), centers, scales, amplitudes, values)
            return sparse.csr_array((values[0], inputs.indices, inputs.indptr), inputs.shape)
        inputs = np.empty((X.shape[0], len(self.features)), np.float32)
        for batch in make_batches(len(inputs), max(BATCH_VALUES // inputs.shape[1], 16)):
            rows = np.array(as_dense(X[batch]), np.float64, order="C")
            _embed_rows(rows, *self._parameters, inputs[batch])
        return inputs

    @cached_property
    def _parameters(self) -> tuple[IntArray, FloatArray, FloatArray, FloatArray]:
        """The arguments of `_embed_rows`, as writable copies so that it has one signature."""
        amplitudes = self.amplitudes.astype(np.float32)
        return self.features.copy(), self.centers.copy(), self.scales.copy(), amplitudes

    def validate(self) -> None:
        """Raise `ValueError` unless the arrays are finite and have one length."""
        features = check_state_array(self, "features", np.int64, (None,))
        check_state(len(features) and features.min() >= 0, "features must be indices")
        for name in "centers", "scales", "amplitudes":
            check_state_array(self, name, np.float64, features.shape)


@kernel
def _embed_rows(
    X: FloatArray,
    features: IntArray,
    centers: FloatArray,
    scales: FloatArray,
    amplitudes: FloatArray,
    inputs: FloatArray,
) -> None:
    """Apply `FeatureEmbedding`. Requires that `features` are columns of `X`."""
    for i in range(len(X)):
        source, target = X[i], inputs[i]
        for j in range(len(features)):
            scaled = (source[np.uint64(features[j])] - centers[j]) * scales[j]
            target[j] = min(max(scaled, -MAX_SCALED_VALUE), MAX_SCALED_VALUE)
        for j in range(len(features)):  # a separate loop is vectorized, as it has no indirection
            z = target[j]
            target[j] = amplitudes[j] * z / np.sqrt(np.float32(1) + z * z)


def _make_scaling(centers: FloatArray, spreads: FloatArray) -> FeatureEmbedding:
    """Return one input for each feature. It is always zero if the feature's spread is zero."""
    n_features = len(centers)
    scales = np.divide(
        1 / CLIP_LIMIT, spreads, out=np.zeros(n_features), where=spreads > MIN_SPREAD
    )
    return FeatureEmbedding(np.arange(n_features), centers, scales, np.full(n_features, CLIP_LIMIT))


def fit_embedding(X: MatrixLike, n_bins: int, scaling: str) -> FeatureEmbedding:
    """Return the embedding for an array or a CSR matrix, with at most `n_bins` steps a feature.

    There are no steps if `X` is sparse or `scaling` is "common".
    """
    n_samples, n_features = X.shape
    if sparse.issparse(X):  # a center of zero keeps the inputs sparse
        sums = np.bincount(X.indices, np.abs(X.data), n_features)
        counts = np.bincount(X.indices, X.data != 0, n_features)
        if scaling == "common":
            sums[:] = sums.sum()
            counts[:] = counts.sum()
        return _make_scaling(np.zeros(n_features), sums / np.maximum(counts, 1))
    subset = X[:: -(-n_samples // max(MAX_QUANTILE_VALUES // n_features, 2000))]
    if scaling == "common":
        spread = subset.std(axis=0, dtype=np.float64).max()
        return _make_scaling(subset.mean(axis=0, dtype=np.float64), np.full(n_features, spread))
    sorted_values = np.sort(subset.T, axis=1).astype(np.float64)
    lower, medians, upper = _get_quantiles(sorted_values, np.array([0.25, 0.5, 0.75])).T
    ranges = X.max(axis=0).astype(np.float64) - X.min(axis=0)
    scaled = _make_scaling(medians, np.where(upper > lower, upper - lower, ranges))
    features, centers, widths = _find_steps(sorted_values, n_bins)
    return FeatureEmbedding(
        np.r_[scaled.features, features],
        np.r_[scaled.centers, centers],
        np.r_[scaled.scales, STEP_SHARPNESS / widths],
        np.r_[scaled.amplitudes, np.full(len(features), STEP_AMPLITUDE)],
    )


def _get_quantiles(sorted_values: FloatArray, levels: FloatArray) -> FloatArray:
    return sorted_values[:, np.rint(levels * (sorted_values.shape[1] - 1)).astype(np.intp)]


def _find_steps(sorted_values: FloatArray, n_bins: int) -> tuple[IntArray, FloatArray, FloatArray]:
    """Return the feature, center and width of each quantile bin of the non-binary features."""
    features = np.flatnonzero(np.count_nonzero(np.diff(sorted_values), axis=1) > 1)
    n_bins = min(n_bins, MAX_STEPS // max(len(features), 1))
    if n_bins < 2:
        return features[:0], np.empty(0), np.empty(0)
    levels = np.linspace(0.01, 0.99, n_bins + 1)
    edges = _get_quantiles(sorted_values[features], levels)
    widths = np.diff(edges)
    is_bin = widths > MIN_SPREAD
    centers = edges[:, :-1] + widths / 2
    return features[np.nonzero(is_bin)[0]], centers[is_bin], widths[is_bin]
