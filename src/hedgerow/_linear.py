"""The fitted state of linear classifiers, and the attributes that expose it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.state_checks import check_state, check_state_array, check_state_matrix
from hedgerow._utils.validation import FLOAT_DTYPES, as_dense
from hedgerow.base import FittedState


@dataclass(frozen=True, eq=False)
class LinearModel(FittedState):
    """The affine function ``X @ coef.T + intercept``.

    Attributes
    ----------
    coef : ndarray or CSR matrix of shape (n_outputs, n_features), dtype float64 or float32
    intercept : ndarray of shape (n_outputs,), dtype float64 or float32
    """

    coef: MatrixLike
    intercept: FloatArray

    def compute_decisions(self, X: MatrixLike) -> FloatArray:
        """Return the values for dense or sparse `X`, of shape (n_samples, n_outputs)."""
        return as_dense(X @ self.coef.T) + self.intercept

    def validate(self) -> None:
        """Raise `ValueError` unless `coef` and `intercept` are finite and their shapes agree."""
        n_outputs = len(check_state_array(self, "intercept", FLOAT_DTYPES, (None,)))
        coef = check_state_matrix(self, "coef", (n_outputs, None))  # type: ignore[arg-type]
        values = coef.data if sparse.issparse(coef) else coef
        check_state(np.isfinite(values).all(), "coef must be finite")


class LinearModelMixin:
    """A classifier whose fitted state is a `LinearModel`: one output a class, or one for two.

    `coef_` and `intercept_` are ordinary attributes that users may assign, as in scikit-learn.
    """

    coef_: MatrixLike
    intercept_: FloatArray

    @property
    def linear_model_(self) -> LinearModel:
        """`coef_` and `intercept_` as a `LinearModel`, which shares their memory."""
        return LinearModel(self.coef_, self.intercept_)

    @linear_model_.setter
    def linear_model_(self, model: LinearModel) -> None:
        check_state(isinstance(model, LinearModel), "linear_model_ must be a LinearModel")
        self.coef_ = model.coef
        self.intercept_ = model.intercept

    def sparsify(self) -> Self:
        """Convert `coef_` to a CSR matrix, which saves memory if an L1 penalty left many zeros."""
        check_is_fitted(self)
        self.coef_ = sparse.csr_array(self.coef_)
        return self

    def densify(self) -> Self:
        """Convert `coef_` back to an ndarray."""
        check_is_fitted(self)
        self.coef_ = as_dense(self.coef_)
        return self

    def _check_linear_model(self, n_classes: int, n_features: int) -> None:
        """Raise `ValueError` unless a loaded `linear_model_` has the shape for these counts."""
        check_state(n_classes >= 2, "there must be at least two classes")
        check_state_matrix(self, "coef_", (1 if n_classes == 2 else n_classes, n_features))
