"""Soft voting: a weighted mean of several classifiers' probabilities, or sum of their logits."""

from collections.abc import Callable
from functools import reduce
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import clone
from sklearn.utils import Tags, get_tags
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.class_scores import (
    as_probabilities,
    compute_margins,
    has_margins,
    predict_raw_probabilities,
)
from hedgerow._utils.state_checks import check_state
from hedgerow.base import Classifier, ProbabilityClassifier

MIN_VOTE_PROBABILITY = 1e-4  # so that one member that is certain and wrong can't veto the others

type PredictFunction = Callable[[Any, MatrixLike], FloatArray]


def _predict_from_logits(member: Any, X: MatrixLike) -> FloatArray:
    return as_probabilities(member._compute_logits(X), margins=True)


def _call_compute_logits(member: Any, X: MatrixLike) -> FloatArray:
    return np.asarray(member._compute_logits(X), np.float64)


def _call_predict_proba(member: Any, X: MatrixLike) -> FloatArray:
    return np.asarray(member.predict_proba(X), np.float64)


def compute_vote_logits(probabilities: FloatArray) -> FloatArray:
    """Return the logits of a `LogitVotingClassifier`'s member that has no margins."""
    return np.log(np.maximum(probabilities, MIN_VOTE_PROBABILITY))


def _predict_vote_logits(member: Any, X: MatrixLike) -> FloatArray:
    return compute_vote_logits(_call_predict_proba(member, X))


class WeightedVotingClassifier(ProbabilityClassifier):
    """A weighted mean of the probabilities of several classifiers.

    Parameters
    ----------
    estimators : list of classifiers
        A classifier without `predict_proba` contributes the softmax of its margins.
    weights : list of float, optional
        A positive weight for each classifier. They need not sum to one. By default they are equal.

    Attributes
    ----------
    estimators_ : list of fitted classifiers
    classes_ : ndarray of shape (n_classes,)

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.naive_bayes import GaussianNB
    >>> from sklearn.tree import DecisionTreeClassifier
    >>> X, y = load_iris(return_X_y=True)
    >>> model = WeightedVotingClassifier([GaussianNB(), DecisionTreeClassifier()], [3, 1])
    >>> model.fit(X, y).predict(X[:2])
    array([0, 0])
    """

    _parameter_constraints: ClassVar = {"estimators": [list], "weights": [list, None]}
    _serialized_attributes = ("estimators_",)

    estimators_: list[Any]

    def __init__(self, estimators: list[Any], weights: list[float] | None = None) -> None:
        self.estimators = estimators
        self.weights = weights

    @classmethod
    def from_fitted(cls, estimators: list[Any], weights: Any = None) -> Self:
        """Return a fitted ensemble of fitted `estimators`, which must have the same classes."""
        weights = None if weights is None else [float(weight) for weight in weights]
        model = cls(clone(list(estimators)), weights)
        model._check_weights(len(estimators))
        model._set_members(list(estimators))
        model._check_classes()
        return model

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Fit a clone of each classifier.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
            If given, every classifier must accept it.
        """
        self._validate_params()
        self._check_weights(len(self.estimators))
        fit_params = {} if sample_weight is None else {"sample_weight": sample_weight}
        self._set_members([clone(member).fit(X, y, **fit_params) for member in self.estimators])
        return self

    def _set_members(self, members: list[Any]) -> None:
        self.estimators_ = members
        self.classes_ = members[0].classes_
        # Inspecting a member takes as long as its prediction of one sample, so it is done once.
        self._predict_functions = list(map(self._select_predict_function, members))

    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the weighted mean of the classifiers' probabilities.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
        """
        return self._sum_predictions(X) / sum(self.get_weights())

    def _sum_predictions(self, X: MatrixLike) -> FloatArray:
        if not self.__sklearn_is_fitted__():
            check_is_fitted(self)
        members = zip(self.get_weights(), self._predict_functions, self.estimators_, strict=True)
        return reduce(np.add, (weight * predict(member, X) for weight, predict, member in members))

    @staticmethod
    def _select_predict_function(member: Any) -> PredictFunction:
        """Return the most direct equivalent of `predict_raw_probabilities` for `member`."""
        if hasattr(member, "_compute_logits"):
            return _predict_from_logits
        if hasattr(member, "predict_proba") and not has_margins(member):
            return _call_predict_proba
        return predict_raw_probabilities

    def get_weights(self) -> list[float]:
        """Return the weight of each classifier, not normalized."""
        return [1.0] * len(self._get_members()) if self.weights is None else self.weights

    @property
    def n_features_in_(self) -> int:  # type: ignore[override]
        """The number of features that the classifiers expect."""
        return self.estimators_[0].n_features_in_

    @property
    def feature_names_in_(self) -> Array:
        """The names of those features, if they had any."""
        return self.estimators_[0].feature_names_in_

    def _get_members(self) -> list[Any]:
        return getattr(self, "estimators_", self.estimators)

    def _check_weights(self, n_estimators: int) -> None:
        weights = [1.0] * n_estimators if self.weights is None else self.weights
        are_positive = all(isinstance(weight, Real) and 0 < weight < np.inf for weight in weights)
        if not (are_positive and len(weights) == n_estimators > 0):
            raise ValueError(
                f"weights is {self.weights}. Give a positive number for each of the "
                f"{n_estimators} estimators."
            )

    def _check_classes(self) -> None:
        for member in self.estimators_:
            has_same_classes = np.array_equal(getattr(member, "classes_", ()), self.classes_)
            check_state(has_same_classes, "every estimator must have the same classes_")

    def _validate_loaded_state(self) -> None:
        members = getattr(self, "estimators_", None)
        check_state(
            isinstance(members, list) and all(isinstance(member, Classifier) for member in members),
            "estimators_ must be a list of classifiers",
        )
        self._check_weights(len(self.estimators_))
        self._check_classes()
        self._set_members(self.estimators_)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        member_tags = [get_tags(member).input_tags for member in self._get_members()]
        tags.input_tags.sparse = all(input_tags.sparse for input_tags in member_tags)
        tags.input_tags.allow_nan = all(input_tags.allow_nan for input_tags in member_tags)
        return tags


class LogitVotingClassifier(WeightedVotingClassifier):
    """The softmax of a weighted sum of the logits of several classifiers.

    The parameters are those of `WeightedVotingClassifier`, but the weights aren't normalized: a
    larger sum gives more certain predictions. A member's logits are its margins, or else the
    logarithms of its probabilities, which count as at least `MIN_VOTE_PROBABILITY`.

    Examples
    --------
    >>> from sklearn.dummy import DummyClassifier
    >>> model = LogitVotingClassifier([DummyClassifier(), DummyClassifier()])
    >>> model.fit([[0], [0], [0]], [0, 1, 1]).predict_proba([[0]]).round(2).tolist()
    [[0.2, 0.8]]
    """

    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the class probabilities, of shape (n_samples, n_classes)."""
        return as_probabilities(self._sum_predictions(X), margins=True)

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        return self._sum_predictions(X)

    @staticmethod
    def _select_predict_function(member: Any) -> PredictFunction:
        if hasattr(member, "_compute_logits"):
            return _call_compute_logits
        return compute_margins if has_margins(member) else _predict_vote_logits


def get_member_factors(model: WeightedVotingClassifier) -> list[float]:
    """Return the factor of each member's output. Through nested ensembles, factors multiply."""
    weights = model.get_weights()
    total = 1.0 if isinstance(model, LogitVotingClassifier) else sum(weights)
    return [weight / total for weight in weights]
