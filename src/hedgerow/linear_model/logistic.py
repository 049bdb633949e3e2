"""Multinomial logistic regression with an L2 penalty."""

import warnings
from collections.abc import Iterable
from copy import copy
from numbers import Integral, Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import ConvergenceWarning

from hedgerow._linear import LinearModelMixin
from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.threads import limit_threads
from hedgerow._utils.training_data import validate_training_data
from hedgerow._utils.validation import check_finite_scores, validate_features
from hedgerow.base import LogitClassifier, SparseInputMixin
from hedgerow.linear_model.lbfgs import minimize_penalized_loss
from hedgerow.linear_model.objective import DenseLogLoss, SparseLogLoss

MIN_CLASS_PRIOR = 1e-12  # for the initial intercept of a class whose samples have no weight
MAX_PENALTY = 1e100  # reached by features of negligible scale, whose coefficients are then zero


class LogisticClassifier(SparseInputMixin, LinearModelMixin, LogitClassifier):
    """Multinomial logistic regression with an L2 penalty, on dense or sparse features.

    It minimizes ``C * sum(sample_weight * log_loss) + sum(coef_**2) / 2``.

    Parameters
    ----------
    C : float, default=1.0
        The inverse of the penalty's strength.
    tol : float, default=1e-7
        The fit stops when a step predicts a smaller relative decrease of the objective.
    max_iter : int, default=500
        The maximum number of L-BFGS iterations. Reaching it gives a `ConvergenceWarning`.
    n_jobs : int, optional
        The number of threads. The default is every core.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features), or (1, n_features) for two classes
    intercept_ : ndarray of shape (n_classes,), or (1,) for two classes
    n_iter_ : int

    Examples
    --------
    >>> LogisticClassifier().fit([[0], [1], [4], [5]], list("aabb")).predict([[4.5]]).tolist()
    ['b']
    """

    _parameter_constraints: ClassVar = {
        "C": [Interval(Real, 0, None, closed="neither")],
        "tol": [Interval(Real, 0, None, closed="left")],
        "max_iter": [Interval(Integral, 1, None, closed="left")],
        "n_jobs": [Integral, None],
    }
    _serialized_attributes = ("linear_model_",)

    n_iter_: int

    def __init__(
        self, C: float = 1.0, *, tol: float = 1e-7, max_iter: int = 500, n_jobs: int | None = None
    ) -> None:
        self.C = C
        self.tol = tol
        self.max_iter = max_iter
        self.n_jobs = n_jobs

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Fit the coefficients.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
        """
        (model,) = self._fit_copies(X, y, [self.C], sample_weight)
        self.linear_model_ = model.linear_model_
        self.n_iter_ = model.n_iter_
        self.classes_ = model.classes_
        return self

    def fit_path(
        self, X: MatrixLike, y: Any, Cs: Iterable[float], sample_weight: Any = None
    ) -> list[Self]:
        """Return a fitted clone for each of `Cs`, warm-started from the one before.

        Increasing order is fastest. The other parameters are those of `fit`.
        """
        return clone(self)._fit_copies(X, y, Cs, sample_weight)

    def _fit_copies(
        self, X: MatrixLike, y: Any, Cs: Iterable[float], sample_weight: Any
    ) -> list[Self]:
        X, classes, class_indices, weights = validate_training_data(self, X, y, sample_weight)
        total_weight = float(weights.sum())
        weights /= total_weight
        priors = np.bincount(class_indices, weights, len(classes))
        log_priors = np.log(np.maximum(priors, MIN_CLASS_PRIOR))
        intercept = np.diff(log_priors) if len(classes) == 2 else log_priors - log_priors.mean()
        params = np.vstack([np.zeros((X.shape[1], len(intercept))), intercept])
        loss_type = SparseLogLoss if sparse.issparse(X) else DenseLogLoss
        models = []
        with limit_threads(self.n_jobs), limit_blas_threads():
            log_loss = loss_type(X, class_indices, weights, len(intercept))
            for C in Cs:
                model = copy(self)
                model.C = C
                model._validate_params()
                penalties = _compute_penalties(log_loss.scales, C * total_weight)
                params, model.n_iter_, is_converged = minimize_penalized_loss(
                    log_loss, penalties, params, self.tol, self.max_iter
                )
                if not is_converged:
                    message = f"L-BFGS did not converge in max_iter={self.max_iter} at C={C}."
                    warnings.warn(message, ConvergenceWarning, stacklevel=3)
                model.coef_ = np.ascontiguousarray(params[:-1].T / log_loss.scales)
                model.intercept_ = params[-1] - model.coef_ @ log_loss.means
                model.classes_ = classes
                models.append(model)
        return models

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        X = validate_features(self, X, dtypes=(np.float64,), accept_sparse=True)
        decisions = check_finite_scores(self.linear_model_.compute_decisions(X))
        return decisions if decisions.shape[1] > 1 else decisions * [0, 1]

    def _validate_loaded_state(self) -> None:
        self._check_linear_model(len(self.classes_), self.n_features_in_)


def _compute_penalties(scales: FloatArray, loss_weight: float) -> FloatArray:
    """Return a column of penalties for the standardized features, and zero for the intercept."""
    with np.errstate(over="ignore", divide="ignore"):
        penalties = np.minimum(1 / (loss_weight * scales**2), MAX_PENALTY)
    return np.append(penalties, 0)[:, None]
