"""Base classes of estimators and of their fitted state.

A model is its constructor's parameters plus the fitted attributes that it lists in
`_serialized_attributes`. A model file holds nothing else, so those names and their meanings are
part of the file format.
"""

from functools import cache
from inspect import signature
from typing import Any, ClassVar

import numpy as np
from scipy.special import log_softmax, softmax
from sklearn.base import BaseEstimator, ClassifierMixin, MultiOutputMixin
from sklearn.utils import Tags

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.sklearn_private import make_constraint


class FittedState:
    """The base of frozen dataclasses that hold what a fit learned, such as a tree ensemble.

    Prediction, model files, ONNX export and attribution all read these types. A model file stores
    the constructor's fields. Derived values are cached properties, so that nothing is computed from
    a file's content before `validate` has accepted it.
    """

    def validate(self) -> None:
        """Raise `ValueError` unless every dtype, shape and index is safe to pass to a kernel."""
        raise NotImplementedError


class Model(BaseEstimator):
    """An estimator or transformer that a model file can hold."""

    # Fitted attributes besides `classes_`, `n_features_in_` and `feature_names_in_`. Each is None,
    # a number, a string, an array, a CSR matrix, a Model, a FittedState, or a list, tuple or dict
    # of those. An attribute that `fit` did not set is omitted.
    _serialized_attributes: ClassVar[tuple[str, ...]] = ()

    # scikit-learn recomputes the next three on each call, which is a quarter of a small fit.
    @classmethod
    @cache
    def _get_param_names(cls) -> list[str]:
        return super()._get_param_names()

    @classmethod
    @cache
    def _get_constraints(cls) -> dict[str, list[Any]]:
        return {
            name: [make_constraint(constraint) for constraint in constraints]
            for name, constraints in cls._parameter_constraints.items()
            if name in cls._get_param_names()
        }

    @classmethod
    @cache
    def _get_defaults(cls) -> dict[str, Any]:
        return {name: param.default for name, param in signature(cls.__init__).parameters.items()}

    def _validate_params(self) -> None:
        defaults = self._get_defaults()
        for name, constraints in self._get_constraints().items():
            value = getattr(self, name)
            if value is defaults[name]:
                continue
            if not any(constraint.is_satisfied_by(value) for constraint in constraints):
                super()._validate_params()  # raises scikit-learn's error

    def _validate_loaded_state(self) -> None:
        """Check the attributes that came from a file, and rebuild those derived from them.

        The file is untrusted and kernels check no bounds, so this must raise `ValueError` unless
        every dtype, shape and index is safe to predict with. The parameters, and the models and
        `FittedState` objects nested in this one, are already validated.
        """
        raise NotImplementedError


class Classifier(ClassifierMixin, Model):
    """A model that predicts one of `classes_`."""

    classes_: Array
    n_features_in_: int

    def __sklearn_is_fitted__(self) -> bool:
        return "classes_" in vars(self)


class SparseInputMixin:
    """Declares that an estimator accepts sparse matrices. It must precede the estimator's base."""

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()  # type: ignore[misc]
        tags.input_tags.sparse = True
        return tags


class MultiLabelMixin(MultiOutputMixin):
    """Declares that `y` may have several columns, each of labels or of 0 and 1."""

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_label = True
        return tags


class ProbabilityClassifier(Classifier):
    """A classifier that derives `predict` and `predict_log_proba` from its `predict_proba`."""

    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Return the class probabilities, of shape (n_samples, n_classes)."""
        raise NotImplementedError

    def predict_log_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the natural logarithm of each class probability.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            Minus infinity where the probability is zero.
        """
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X))

    def predict(self, X: MatrixLike) -> Array:
        """Predict the most probable class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples,), with the dtype of `classes_`
        """
        class_indices = self.predict_proba(X).argmax(axis=1)
        return self.classes_[class_indices]


class LogitClassifier(Classifier):
    """A classifier that derives every prediction from logits, whose softmax is the probability."""

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        """Validate `X` and return its logits, of shape (n_samples, n_classes)."""
        raise NotImplementedError

    def decision_function(self, X: MatrixLike) -> FloatArray:
        """Compute the logit of each class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            For two classes the shape is (n_samples,): the log-odds of ``classes_[1]``.
        """
        logits = self._compute_logits(X)
        return logits[:, 1] - logits[:, 0] if logits.shape[1] == 2 else logits

    def predict_log_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the natural logarithm of each class probability.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
        """
        return log_softmax(self._compute_logits(X), axis=1)

    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the class probabilities.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            The columns are in the order of `classes_`.
        """
        return softmax(self._compute_logits(X), axis=1)

    def predict(self, X: MatrixLike) -> Array:
        """Predict the class with the highest logit.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples,), with the dtype of `classes_`
        """
        class_indices = self._compute_logits(X).argmax(axis=1)
        return self.classes_[class_indices]
