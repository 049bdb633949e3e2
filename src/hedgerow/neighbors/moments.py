"""Each class's mean, and the spread around it, in float64."""

import numpy as np
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray, MatrixLike


def group_by_class(class_indices: IntArray) -> list[IntArray]:
    """Return the sample indices of each class."""
    order = np.argsort(class_indices, kind="stable")
    return np.split(order, np.cumsum(np.bincount(class_indices))[:-1])


def compute_class_means(X: MatrixLike, class_indices: IntArray) -> FloatArray:
    """Return the mean of each class, of shape (n_classes, n_features)."""
    counts = np.bincount(class_indices)[:, None]
    # Summing differences from one of the samples keeps a constant feature exactly constant.
    origins = np.empty((len(counts), X.shape[1]))
    if sparse.issparse(X):  # only a feature that every sample stores can be a nonzero constant
        origins[:] = X[:1].toarray() * (np.bincount(X.indices, minlength=X.shape[1]) == X.shape[0])
    else:
        origins[:] = X[0]
    return origins + _sum_deviations(X, class_indices, origins, is_squared=False) / counts


def compute_within_class_std(
    X: MatrixLike, class_indices: IntArray, centers: FloatArray
) -> FloatArray:
    """Return each feature's pooled standard deviation around the samples' own class `centers`."""
    squared_sums = _sum_deviations(X, class_indices, centers, is_squared=True).sum(axis=0)
    if not np.isfinite(squared_sums).all():
        raise ValueError("X has values too large to square. Scale its features.")
    return np.sqrt(squared_sums / max(len(class_indices) - len(centers), 1))


def _sum_deviations(
    X: MatrixLike, class_indices: IntArray, centers: FloatArray, *, is_squared: bool
) -> FloatArray:
    """Return the sums of each class's deviations from its center, or of their squares."""
    if not sparse.issparse(X):
        sums = np.zeros_like(centers)
        _accumulate_deviations(X, class_indices, centers, is_squared, sums)
        return sums
    flat_indices = np.repeat(class_indices * np.int64(X.shape[1]), np.diff(X.indptr)) + X.indices
    stored_counts = np.bincount(flat_indices, minlength=centers.size).reshape(centers.shape)
    zero_counts = np.bincount(class_indices)[:, None] - stored_counts
    deviations = X.data - centers.ravel()[flat_indices]
    sums = np.bincount(flat_indices, deviations**2 if is_squared else deviations, centers.size)
    return sums.reshape(centers.shape) + zero_counts * (centers**2 if is_squared else -centers)


@kernel
def _accumulate_deviations(
    X: FloatArray, class_indices: IntArray, centers: FloatArray, is_squared: bool, sums: FloatArray
) -> None:
    """Add to `sums`. Requires that it and `centers` have shape (n_classes, n_features)."""
    n_features = X.shape[1]
    for i in range(len(X)):
        sample = span(X, i * n_features)
        center = span(centers, class_indices[i] * n_features)
        class_sums = span(sums, class_indices[i] * n_features)
        for j in range(n_features):
            deviation = sample[j] - center[j]
            class_sums[j] += deviation * deviation if is_squared else deviation
