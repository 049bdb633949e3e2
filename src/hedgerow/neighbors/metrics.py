"""Metrics that are a Minkowski distance after a change of coordinates."""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.validation import as_dense
from hedgerow.exceptions import UnsupportedError

POWER_BY_METRIC = {
    **dict.fromkeys(("cityblock", "l1", "manhattan"), 1.0),
    **dict.fromkeys(("cosine", "euclidean", "l2", "mahalanobis", "seuclidean", "sqeuclidean"), 2.0),
    **dict.fromkeys(("chebyshev", "infinity"), np.inf),
}
PARAMS_BY_METRIC = {"minkowski": {"p", "w"}, "mahalanobis": {"V", "VI"}, "seuclidean": {"V"}}


class MinkowskiMetric:
    """A metric `name` with its `params`, for the training samples `X`.

    Attributes
    ----------
    power : float
    transform : ndarray of shape (n_features,) or (n_features, n_features), or None
        The factor of each feature, or the matrix, that a weighted metric applies.
    """

    def __init__(self, X: MatrixLike, name: str, params: dict[str, Any]) -> None:
        if unknown_params := sorted(params.keys() - PARAMS_BY_METRIC.get(name, set())):
            raise ValueError(f"metric_params has {unknown_params}, which {name!r} doesn't take.")
        self.name = name
        self.power = float(params["p"]) if name == "minkowski" else POWER_BY_METRIC[name]
        self.transform: FloatArray | None = None
        if name in ("mahalanobis", "seuclidean") or params.get("w") is not None:
            self.transform = _compute_transform(X, name, self.power, params)
            self.origin = X[0]  # subtracted first, so that a large offset loses no precision

    def change_coordinates(self, X: MatrixLike, *, are_queries: bool) -> MatrixLike:
        """Return `X` in the coordinates in which the metric is a Minkowski distance."""
        if self.name == "cosine":
            return _normalize_rows(X, are_queries)
        if self.transform is None:
            return X
        X = np.subtract(as_dense(X), self.origin, dtype=np.float64)
        return X * self.transform if self.transform.ndim == 1 else X @ self.transform

    def expand_distances(self, reduced: FloatArray, scale: float) -> FloatArray:
        """Convert reduced distances to those of the metric."""
        if self.name in ("cosine", "sqeuclidean"):
            return reduced / scale / scale / (2 if self.name == "cosine" else 1)
        return (reduced if self.power == np.inf else reduced ** (1 / self.power)) / scale

    def reduce_distances(self, distances: FloatArray, scale: float) -> FloatArray:
        """Invert `expand_distances`, up to rounding."""
        with np.errstate(over="ignore"):
            scaled = distances * scale
            if self.name in ("cosine", "sqeuclidean"):
                return scaled * scale * (2 if self.name == "cosine" else 1)
            return scaled if self.power == np.inf else scaled**self.power


def _normalize_rows(X: MatrixLike, are_queries: bool) -> MatrixLike:
    """Return rows of unit length. Zero rows get an extra axis, orthogonal to all other rows."""
    X = X.astype(np.float64)
    # Dividing by the largest magnitude first keeps the squares in range.
    if sparse.issparse(X):
        X = normalize(normalize(X, "max", copy=False), copy=False)
        is_zero = np.ravel(abs(X).sum(axis=1)) == 0
    else:
        magnitudes = np.maximum(X.max(axis=1), -X.min(axis=1))
        is_zero = magnitudes == 0
        X /= np.where(is_zero, 1, magnitudes)[:, None]
        X /= np.where(is_zero, 1, np.sqrt(np.einsum("ij,ij->i", X, X)))[:, None]
    extra_columns = np.outer(is_zero, [are_queries, not are_queries]).astype(np.float64)
    if sparse.issparse(X):
        return sparse.hstack([X, sparse.csr_array(extra_columns)], format="csr")
    return np.hstack([X, extra_columns])


def _compute_transform(
    X: MatrixLike, name: str, power: float, params: dict[str, Any]
) -> FloatArray:
    if sparse.issparse(X):
        raise UnsupportedError(
            f"Metric {name!r} with feature weights is not valid for sparse input. Pass a dense X."
        )
    arrays = {key: np.asarray(params[key], np.float64) for key in params.keys() - {"p"}}
    shape = X.shape[1:] * (2 if name == "mahalanobis" else 1)
    for key, array in arrays.items():
        is_valid = array.shape == shape and np.isfinite(array).all()
        if not is_valid or (array.ndim == 1 and array.min() < 0):
            raise ValueError(f"metric_params[{key!r}] must be finite weights of shape {shape}.")
    if name == "minkowski":
        return arrays["w"] ** (1 / power) * (arrays["w"] > 0)
    if name == "seuclidean":
        return _invert_deviations(arrays["V"] if "V" in arrays else X.var(0, np.float64))
    if "VI" in arrays:
        eigenvalues, eigenvectors = np.linalg.eigh((arrays["VI"] + arrays["VI"].T) / 2)
        return eigenvectors * np.sqrt(np.maximum(eigenvalues, 0))
    covariance = arrays["V"] if "V" in arrays else np.atleast_2d(np.cov(X.T, ddof=len(X) > 1))
    # Standardizing first keeps a feature of small scale from being taken for a null direction.
    scales = _invert_deviations(np.diag(covariance))
    eigenvalues, eigenvectors = np.linalg.eigh(covariance * np.outer(scales, scales))
    eigenvalues = np.where(eigenvalues > 1e-12, eigenvalues, 0)
    return scales[:, None] * eigenvectors * _invert_deviations(eigenvalues)


def _invert_deviations(variances: FloatArray) -> FloatArray:
    """Return the reciprocal of each standard deviation, or zero where the variance is zero."""
    return np.where(variances > 0, variances, np.inf) ** -0.5
