"""The Mahalanobis classifier."""

from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval, StrOptions
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import map_in_threads
from hedgerow._utils.validation import encode_labels, validate_features
from hedgerow.base import FittedState, LogitClassifier
from hedgerow.neighbors.embedding import make_row_batches
from hedgerow.neighbors.moments import compute_class_means, compute_within_class_std, group_by_class

MIN_VARIANCE = 1e-10  # of standardized features; it keeps a singular covariance invertible
MIN_STD = 1e-300  # its reciprocal must not overflow


class Covariance(NamedTuple):
    """Principal axes with their variances, and one variance for all other directions.

    In this form, a covariance is never larger than the samples that it was estimated from.
    """

    axes: FloatArray
    variances: FloatArray
    residual_variance: float

    def whiten_rows(self, X: FloatArray) -> FloatArray:
        """Return coordinates in which the Mahalanobis distance is the Euclidean one."""
        projected = X @ self.axes.T
        if len(self.axes) == X.shape[1]:
            return projected / np.sqrt(self.variances)
        factors = self.variances**-0.5 - self.residual_variance**-0.5
        return X / np.sqrt(self.residual_variance) + (projected * factors) @ self.axes

    def compute_log_determinant(self) -> float:
        """Return the logarithm of the determinant."""
        rank, n_features = self.axes.shape
        return np.log(self.variances).sum() + (n_features - rank) * np.log(self.residual_variance)


@dataclass(frozen=True, eq=False)
class GaussianModel(FittedState):
    """Class means, with one shared covariance or one for each class, of ``X * feature_scales``.

    Attributes
    ----------
    means : ndarray of shape (n_classes, n_features)
    feature_scales : ndarray of shape (n_features,)
    axes : ndarray of shape (ranks.sum(), n_features)
    variances : ndarray of shape (ranks.sum(),)
        Those of each `Covariance`, concatenated.
    ranks, residual_variances : ndarray of shape (n_covariances,)
    """

    means: FloatArray
    feature_scales: FloatArray
    axes: FloatArray
    variances: FloatArray
    ranks: IntArray
    residual_variances: FloatArray

    @cached_property
    def covariances(self) -> list[Covariance]:
        """The shared covariance, or that of each class."""
        offsets = np.cumsum(self.ranks)[:-1]
        fields = np.split(self.axes, offsets), np.split(self.variances, offsets)
        return list(map(Covariance, *fields, self.residual_variances, strict=True))

    @cached_property
    def linear_terms(self) -> tuple[FloatArray, FloatArray]:
        """For a shared covariance, the coefficients and intercepts that apply to ``X - means[0]``.

        The quadratic term is the same for all classes, and is omitted.
        """
        (covariance,) = self.covariances
        means = covariance.whiten_rows((self.means - self.means[0]) * self.feature_scales)
        if len(self.axes) == means.shape[1]:
            normals: FloatArray = (means / np.sqrt(self.variances)) @ self.axes
        else:
            normals = covariance.whiten_rows(means)
        return (normals * self.feature_scales).T, -_compute_squared_norms(means) / 2

    def compute_logits(self, X: FloatArray, *, likelihood: bool) -> FloatArray:
        """Return minus half the squared distances, with the log-determinants if `likelihood`."""
        if len(self.ranks) == 1:
            coef, intercept = self.linear_terms
            return (X - self.means[0]) @ coef + intercept
        distances = np.empty((len(X), len(self.means)))
        for k, covariance in enumerate(self.covariances):
            whitened = covariance.whiten_rows((X - self.means[k]) * self.feature_scales)
            distances[:, k] = _compute_squared_norms(whitened)
            if likelihood:
                distances[:, k] += covariance.compute_log_determinant()
        return distances / -2

    def validate(self) -> None:
        """Raise `ValueError` unless the shapes agree and the variances are positive."""
        n_classes, n_features = check_state_array(self, "means", np.float64, (None, None)).shape
        check_state_array(self, "feature_scales", np.float64, (n_features,))
        n_axes = len(check_state_array(self, "axes", np.float64, (None, n_features)))
        ranks = check_state_array(self, "ranks", np.int64, (None,), below=n_features + 1)
        check_state(len(ranks) in (1, n_classes), "ranks must have length 1 or n_classes")
        check_state(ranks.sum() == n_axes, "ranks must sum to the number of axes")
        for name, size in ("variances", n_axes), ("residual_variances", len(ranks)):
            is_positive = check_state_array(self, name, np.float64, (size,)) > 0
            check_state(is_positive.all(), f"{name} must be positive")


class MahalanobisClassifier(LogitClassifier):
    """Fit a Gaussian to each class, and classify by the mean that is nearest in its own metric.

    Features are first divided by their within-class standard deviations, so their units don't
    matter. Each covariance S then becomes ``(1 - shrinkage) S + shrinkage mean(diag S) I``.

    Parameters
    ----------
    covariance : {"class", "shared"}, default="class"
        One for each class, or one for all, which gives linear boundaries as LDA does.
    shrinkage : "auto" or float from 0 to 1, default="auto"
        "auto" is the oracle-approximating estimate of Chen, Wiesel, Eldar and Hero (2010). Any
        shrinkage makes the classifier work with more features than samples.
    likelihood : bool, default=False
        Score by each Gaussian's density, as QDA with equal priors does, and not by distance alone.
        That stops a widely spread class from absorbing the samples of compact ones.

    Attributes
    ----------
    means_ : ndarray of shape (n_classes, n_features)
    shrinkage_ : ndarray of shape (n_covariances,)
    model_ : GaussianModel

    Examples
    --------
    >>> X, y = [[-9], [0], [9], [19], [20], [21]], ["wide"] * 3 + ["narrow"] * 3
    >>> MahalanobisClassifier().fit(X, y).predict([[15]]).tolist()
    ['wide']
    """

    _parameter_constraints: ClassVar = {
        "covariance": [StrOptions({"class", "shared"})],
        "shrinkage": [StrOptions({"auto"}), Interval(Real, 0, 1, closed="both")],
        "likelihood": ["boolean"],
    }
    _serialized_attributes = ("model_", "shrinkage_")

    def __init__(
        self,
        covariance: str = "class",
        *,
        shrinkage: str | float = "auto",
        likelihood: bool = False,
    ) -> None:
        self.covariance = covariance
        self.shrinkage = shrinkage
        self.likelihood = likelihood

    def fit(self, X: MatrixLike, y: Any) -> Self:
        """Estimate the means and covariances.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        """
        self._validate_params()
        X = validate_features(self, X, reset=True)
        classes, class_indices = encode_labels(y, len(X))
        means = compute_class_means(X, class_indices)
        std = compute_within_class_std(X, class_indices, means)
        std = np.maximum(std, 1e-6 * np.ptp(means, axis=0))
        if ((std > 0) & (std < MIN_STD)).any():
            raise ValueError("X has a feature whose values are too small to square. Scale it.")
        feature_scales = 1 / np.where(std > 0, std, np.inf)
        is_shared = self.covariance == "shared"

        def fit_group(indices: IntArray) -> tuple[Covariance, float]:
            deviations = X[indices] - means[class_indices[indices]]
            deviations *= feature_scales
            degrees_of_freedom = len(indices) - (len(classes) if is_shared else 1)
            return _estimate_covariance(deviations, degrees_of_freedom, self.shrinkage)

        groups = [np.arange(len(X))] if is_shared else group_by_class(class_indices)
        covariances, shrinkages = zip(*map_in_threads(fit_group, groups), strict=True)
        axes, variances, residual_variances = zip(*covariances, strict=True)
        self.model_ = GaussianModel(
            means,
            feature_scales,
            np.concatenate(axes),
            np.concatenate(variances),
            np.array(list(map(len, axes)), np.int64),
            np.array(residual_variances),
        )
        self.shrinkage_ = np.array(shrinkages)
        self.classes_ = classes
        return self

    @property
    def means_(self) -> FloatArray:
        """The mean of each class."""
        return self.model_.means

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        X = validate_features(self, X)

        def compute_batch(batch: slice) -> FloatArray:
            return self.model_.compute_logits(X[batch], likelihood=self.likelihood)

        logits = np.concatenate(map_in_threads(compute_batch, make_row_batches(X)))
        if not np.isfinite(logits).all():
            raise ValueError("X has values too far from the training samples to square.")
        return logits

    def _validate_loaded_state(self) -> None:
        model = getattr(self, "model_", None)
        check_state(isinstance(model, GaussianModel), "model_ must be a GaussianModel")
        check_state_array(model, "means", np.float64, (len(self.classes_), self.n_features_in_))


def _estimate_covariance(
    deviations: FloatArray, degrees_of_freedom: int, shrinkage: str | float
) -> tuple[Covariance, float]:
    """Return the shrunk covariance of centered samples, and the shrinkage that was used."""
    n_samples, n_features = deviations.shape
    divisor = max(degrees_of_freedom, 1)
    if n_samples < n_features:
        _, singular_values, axes = np.linalg.svd(deviations, full_matrices=False)
        variances = singular_values**2 / divisor
    else:
        variances, eigenvectors = np.linalg.eigh(deviations.T @ deviations / divisor)
        axes = np.ascontiguousarray(eigenvectors.T)
    trace = variances.sum()
    if trace <= MIN_VARIANCE:  # the samples coincide, so use the pooled spread of all classes
        return Covariance(axes[:0], variances[:0], 1.0), 1.0
    if isinstance(shrinkage, str):
        squared_trace = variances @ variances
        excess = (degrees_of_freedom + 1) * (squared_trace - trace**2 / n_features)
        shrinkage = float(min((squared_trace + trace**2) / excess, 1) if excess > 0 else 1)
    residual_variance = max(shrinkage * trace / n_features, MIN_VARIANCE)
    variances = (1 - shrinkage) * np.maximum(variances, 0) + residual_variance
    return Covariance(axes, variances, residual_variance), float(shrinkage)


def _compute_squared_norms(X: FloatArray) -> FloatArray:
    return np.einsum("ij,ij->i", X, X)
