"""Gaussian and multinomial naive Bayes."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import make_batches
from hedgerow._utils.training_data import validate_training_data
from hedgerow._utils.validation import (
    FLOAT_DTYPES,
    as_dense,
    check_finite_scores,
    validate_features,
)
from hedgerow.base import FittedState, LogitClassifier, SparseInputMixin

BATCH_VALUES = 1 << 17  # features converted at a time, so that temporary arrays stay in the cache
ABSENT_CLASS_LOGIT = -1e30  # of a class whose samples have no weight


@dataclass(frozen=True, eq=False)
class NaiveBayesModel(FittedState):
    """The joint log-likelihood of each class, up to a constant.

    Gaussian: ``Z @ coef.T + Z**2 @ square_coef.T + intercept``, where ``Z = X - center``.
    Multinomial, if `center` and `square_coef` are None: ``maximum(X, 0) @ coef.T + intercept``.

    Attributes
    ----------
    coef : ndarray of shape (n_classes, n_features)
    intercept : ndarray of shape (n_classes,)
    center : ndarray of shape (n_features,), or None
    square_coef : ndarray of shape (n_classes, n_features), or None
    """

    coef: FloatArray
    intercept: FloatArray
    center: FloatArray | None = None
    square_coef: FloatArray | None = None

    def compute_logits(self, X: MatrixLike) -> FloatArray:
        """Return the log-likelihoods of dense or sparse `X`, of shape (n_samples, n_classes)."""
        if self.square_coef is None:
            return sparse.csr_array(X).maximum(0) @ self.coef.T + self.intercept
        logits = np.empty((X.shape[0], len(self.intercept)))
        for batch in _make_sample_batches(X):
            centered = as_dense(X[batch]) - self.center
            logits[batch] = centered @ self.coef.T + centered**2 @ self.square_coef.T
        return logits + self.intercept

    def validate(self) -> None:
        """Raise `ValueError` unless the arrays are finite and their shapes agree."""
        shape = check_state_array(self, "coef", FLOAT_DTYPES, (None, None)).shape
        check_state_array(self, "intercept", FLOAT_DTYPES, shape[:1])
        if self.square_coef is not None:
            check_state_array(self, "square_coef", FLOAT_DTYPES, shape)
            check_state_array(self, "center", FLOAT_DTYPES, shape[1:])


class NaiveBayesClassifier(SparseInputMixin, LogitClassifier):
    """Naive Bayes: Gaussian if it is fitted on an array, and multinomial on a sparse matrix.

    The multinomial model reads values as counts, and negative values as zero.

    Parameters
    ----------
    smoothing : float, default=0.01
        Gaussian: the fraction of the largest feature variance that is added to every variance.
        Multinomial: the number that is added to every count.

    Attributes
    ----------
    model_ : NaiveBayesModel

    Examples
    --------
    >>> NaiveBayesClassifier().fit([[0], [1], [4], [5]], list("aabb")).predict([[4.5]]).tolist()
    ['b']
    """

    _parameter_constraints: ClassVar = {"smoothing": [Interval(Real, 0, None, closed="neither")]}
    _serialized_attributes = ("model_",)

    def __init__(self, smoothing: float = 0.01) -> None:
        self.smoothing = smoothing

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Estimate each class's distribution of each feature.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
        """
        X, classes, class_indices, weights = validate_training_data(self, X, y, sample_weight)
        shape = len(classes), len(weights)
        class_weights = sparse.csc_array((weights, class_indices, np.arange(shape[1] + 1)), shape)
        if sparse.issparse(X):
            self.model_ = _fit_multinomial(X, class_weights, self.smoothing)
        else:
            self.model_ = _fit_gaussian(X, class_weights, class_indices, self.smoothing)
        self.classes_ = classes
        return self

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        X = validate_features(self, X, accept_sparse=True)
        return check_finite_scores(self.model_.compute_logits(X))

    def _validate_loaded_state(self) -> None:
        model = getattr(self, "model_", None)
        check_state(isinstance(model, NaiveBayesModel), "model_ must be a NaiveBayesModel")
        shape = len(self.classes_), self.n_features_in_
        check_state_array(model, "coef", FLOAT_DTYPES, shape)


def _make_sample_batches(X: MatrixLike) -> list[slice]:
    return make_batches(X.shape[0], max(BATCH_VALUES // X.shape[1], 256))


def _compute_log_priors(weight_sums: FloatArray) -> FloatArray:
    log_priors = np.full(len(weight_sums), ABSENT_CLASS_LOGIT)
    return np.log(weight_sums / weight_sums.sum(), out=log_priors, where=weight_sums > 0)


def _fit_multinomial(X: MatrixLike, class_weights: MatrixLike, smoothing: float) -> NaiveBayesModel:
    """Fit the model, given a sparse matrix with each sample's weight in its class's row."""
    counts = (class_weights.tocsr() @ X.maximum(0)).toarray() + smoothing
    coef = np.log(counts / counts.sum(axis=1, keepdims=True))
    return NaiveBayesModel(coef, _compute_log_priors(class_weights.sum(axis=1)))


def _fit_gaussian(
    X: FloatArray, class_weights: MatrixLike, class_indices: IntArray, smoothing: float
) -> NaiveBayesModel:
    """Fit the model, given a sparse matrix with each sample's weight in its class's row."""
    weight_sums = class_weights.sum(axis=1)
    priors = weight_sums / weight_sums.sum()
    divisors = np.where(weight_sums > 0, weight_sums, 1)[:, None]
    batches = [(batch, class_weights[:, batch]) for batch in _make_sample_batches(X)]
    # Subtracting a sample makes the variance of a constant feature exactly zero.
    origin = X[0].astype(np.float64)
    means = sum(weights @ (X[batch] - origin) for batch, weights in batches) / divisors
    variances = sum(
        weights @ (X[batch] - origin - means[class_indices[batch]]) ** 2
        for batch, weights in batches
    )
    variances = variances / divisors
    overall_mean = priors @ means
    means -= overall_mean
    variances += smoothing * (priors @ (variances + means**2)).max() or 1.0
    coef = means / variances
    intercept = _compute_log_priors(weight_sums) - (np.log(variances) + means * coef).sum(1) / 2
    return NaiveBayesModel(coef, intercept, origin + overall_mean, -0.5 / variances)
