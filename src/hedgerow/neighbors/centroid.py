"""The nearest-centroid classifier."""

import warnings
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.utils.sparsefuncs import csc_median_axis_0

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval, StrOptions
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow._utils.validation import as_dense, encode_labels, validate_features
from hedgerow.base import LogitClassifier, SparseInputMixin
from hedgerow.exceptions import HedgerowWarning
from hedgerow.neighbors.distance import TASK_WORK, choose_scale, compute_distance_matrix
from hedgerow.neighbors.moments import compute_class_means, compute_within_class_std, group_by_class

# Expanding ``(x - c)**2`` cancels where a centroid is many standard deviations from zero, as with
# Unix times. Beyond this many, a feature of a sparse matrix is treated as dense.
MAX_SPARSE_OFFSET = 100.0
MAX_SQUARED_DISTANCE = 1e300


class NearestCentroid(SparseInputMixin, LogitClassifier):
    """Classify by the nearest class mean.

    Parameters
    ----------
    metric : {"euclidean", "manhattan"}, default="euclidean"
        With "manhattan", a class's centroid is its median.
    shrink_threshold : float, optional
        Moves each centroid toward the overall mean by this many standard errors, feature by
        feature, which removes uninformative features.
    priors : {"uniform", "empirical"} or array, default="uniform"
        With unequal priors, each feature is measured in its within-class standard deviations.

    Attributes
    ----------
    centroids_, deviations_ : ndarray of shape (n_classes, n_features)
        The centroids, and how far each is from the overall mean in standard errors.
    within_class_std_dev_ : ndarray of shape (n_features,)
    class_prior_ : ndarray of shape (n_classes,)

    Examples
    --------
    >>> NearestCentroid().fit([[0], [2], [10]], ["a", "a", "b"]).predict([[5], [6]]).tolist()
    ['a', 'b']
    """

    _parameter_constraints: ClassVar = {
        "metric": [StrOptions({"euclidean", "manhattan"})],
        "shrink_threshold": [Interval(Real, 0, None, closed="neither"), None],
        "priors": ["array-like", StrOptions({"empirical", "uniform"})],
    }
    _serialized_attributes = ("centroids_", "deviations_", "within_class_std_dev_", "class_prior_")

    def __init__(
        self,
        metric: str = "euclidean",
        *,
        shrink_threshold: float | None = None,
        priors: Any = "uniform",
    ) -> None:
        self.metric = metric
        self.shrink_threshold = shrink_threshold
        self.priors = priors

    def fit(self, X: MatrixLike, y: Any) -> Self:
        """Compute the centroids.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        """
        self._validate_params()
        X = validate_features(self, X, reset=True, accept_sparse=True)
        classes, class_indices = encode_labels(y, X.shape[0])
        counts = np.bincount(class_indices)
        self.class_prior_ = self._compute_priors(counts)
        means = compute_class_means(X, class_indices)
        centroids = means if self.metric == "euclidean" else _compute_medians(X, class_indices)
        std = compute_within_class_std(X, class_indices, centroids)

        # Nearest shrunken centroids: Tibshirani, Hastie, Narasimhan and Chu (2002).
        overall_mean = counts @ means / X.shape[0]
        errors = np.outer(np.sqrt(1 / counts - 1 / X.shape[0]), std + np.median(std))
        deviations = (centroids - overall_mean) / np.where(errors > 0, errors, np.inf)
        if self.shrink_threshold:
            deviations -= np.clip(deviations, -self.shrink_threshold, self.shrink_threshold)
            centroids = np.where(errors > 0, overall_mean + errors * deviations, centroids)

        self.centroids_ = centroids
        self.deviations_ = deviations
        self.within_class_std_dev_ = std
        self.classes_ = classes
        return self

    def _compute_priors(self, counts: IntArray) -> FloatArray:
        if isinstance(self.priors, str):
            priors = counts if self.priors == "empirical" else np.ones(len(counts))
        else:
            priors = np.asarray(self.priors, np.float64)
        if priors.shape != counts.shape or priors.min() < 0 or not 0 < priors.sum() < np.inf:
            raise ValueError(
                f"priors must be non-negative numbers, one for each of the {len(counts)} classes, "
                f"but is {self.priors}."
            )
        if not isinstance(self.priors, str) and not np.isclose(priors.sum(), 1):
            message = "The priors do not sum to 1. Normalizing such that it sums to one."
            warnings.warn(message, HedgerowWarning, stacklevel=3)
        return priors / priors.sum()

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        X = validate_features(self, X, accept_sparse=True)
        std = self.within_class_std_dev_
        power = 2.0 if self.metric == "euclidean" else 1.0
        if np.ptp(self.class_prior_) > 1e-8:
            scales = 1 / np.where(std > 0, std, 1)
            distances = _compute_squared_distances(X * scales, self.centroids_ * scales, power, 1.0)
            with np.errstate(divide="ignore"):
                return 2 * np.log(self.class_prior_) - distances
        # One scale for all features, so that the nearest centroid has the highest logit.
        typical_std = np.linalg.norm(std, power) / np.sqrt(len(std))
        scale = (
            1 / typical_std if typical_std else choose_scale(self.centroids_ - self.centroids_[0])
        )
        return -_compute_squared_distances(X, self.centroids_, power, float(scale))

    def _validate_loaded_state(self) -> None:
        shape = len(self.classes_), self.n_features_in_
        check_state_array(self, "centroids_", np.float64, shape)
        check_state_array(self, "deviations_", np.float64, shape)
        check_state_array(self, "within_class_std_dev_", np.float64, shape[1:])
        priors = check_state_array(self, "class_prior_", np.float64, shape[:1])
        check_state(priors.min() >= 0 and priors.any(), "class_prior_ must be probabilities")


def _compute_medians(X: MatrixLike, class_indices: IntArray) -> FloatArray:
    def compute_median(indices: IntArray) -> FloatArray:
        if sparse.issparse(X):
            return csc_median_axis_0(X[indices].tocsc())
        return np.median(X[indices], axis=0)

    return np.array(map_in_threads(compute_median, group_by_class(class_indices)), np.float64)


def _compute_squared_distances(
    X: MatrixLike, centroids: FloatArray, power: float, scale: float
) -> FloatArray:
    """Return the squared distances to `centroids`, with differences multiplied by `scale`."""
    if sparse.issparse(X):
        X = sparse.csr_array(X, dtype=np.float64)
        if power == 2:
            return _compute_sparse_distances(X, centroids, scale)
    distances = np.empty((X.shape[0], len(centroids)))

    def compute_batch(batch: slice) -> None:
        compute_distance_matrix(as_dense(X[batch]), centroids, power, scale, distances[batch])

    map_in_threads(compute_batch, make_batches(len(distances), TASK_WORK // centroids.size + 1))
    if power == 1:
        distances = np.minimum(distances, np.sqrt(MAX_SQUARED_DISTANCE)) ** 2
    return np.minimum(distances, MAX_SQUARED_DISTANCE)


def _compute_sparse_distances(X: MatrixLike, centroids: FloatArray, scale: float) -> FloatArray:
    """Return squared Euclidean distances, in time proportional to the stored values of `X`."""
    is_dense = np.abs(centroids).max(axis=0) * scale > MAX_SPARSE_OFFSET
    dense_distances: FloatArray | float = 0.0
    if is_dense.any():
        dense_centroids = np.ascontiguousarray(centroids[:, is_dense])
        dense_distances = _compute_squared_distances(
            X[:, is_dense].toarray(), dense_centroids, 2.0, scale
        )
        X = X[:, ~is_dense]
        centroids = centroids[:, ~is_dense]
    squared_norms = X.power(2).sum(axis=1)[:, None] + np.einsum("ij,ij->i", centroids, centroids)
    return (squared_norms - 2 * (X @ centroids.T)) * scale**2 + dense_distances
