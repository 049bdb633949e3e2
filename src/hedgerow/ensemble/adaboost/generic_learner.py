"""Any classifier as a weak learner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from sklearn.base import clone
from sklearn.utils.validation import has_fit_parameter

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.seeding import seed_estimator
from hedgerow._utils.sklearn_private import count_samples, safe_indexing
from hedgerow._utils.state_checks import check_state
from hedgerow.ensemble.adaboost.booster import BoostingRound, WeakLearnerResult
from hedgerow.ensemble.adaboost.fitted_ensemble import FittedEnsemble


def _predict_leaves(
    estimator: Any, X: MatrixLike, classes: Array, use_probabilities: bool
) -> tuple[IntArray, FloatArray]:
    """Return leaf indices and probabilities, with a leaf for each sample or for each class."""
    if not use_probabilities:
        return np.searchsorted(classes, estimator.predict(X)).astype(np.int32), np.eye(len(classes))
    probabilities = np.zeros((count_samples(X), len(classes)))
    probabilities[:, np.searchsorted(classes, estimator.classes_)] = estimator.predict_proba(X)
    return np.arange(len(probabilities), dtype=np.int32), probabilities


class GenericLearner:
    """Fits a clone of `estimator` in each round."""

    def __init__(
        self, estimator: Any, X: MatrixLike, y: Array, algorithm: str, rng: np.random.RandomState
    ) -> None:
        self.use_probabilities = algorithm != "SAMME"
        if self.use_probabilities and not hasattr(estimator, "predict_proba"):
            raise ValueError(
                f"Real and Gentle AdaBoost need probabilities, and {type(estimator).__name__} has "
                'no predict_proba. Use algorithm="SAMME".'
            )
        self.estimator = estimator
        self.X = X
        self.y = y
        self.rng = rng
        self.classes = np.unique(y)
        self.accepts_weights = has_fit_parameter(estimator, "sample_weight")
        self.is_randomized = not self.accepts_weights

    def fit(self, weights: FloatArray, factors: FloatArray | None) -> WeakLearnerResult:
        """Fit with `weights` or, if the classifier accepts none, to samples drawn by them."""
        model = seed_estimator(clone(self.estimator), self.rng)
        if not self.accepts_weights:
            # Systematic resampling, which reproduces weights that are already counts.
            quantiles = (np.arange(len(weights)) + self.rng.uniform(0.01, 0.99)) / len(weights)
            indices = np.searchsorted(np.cumsum(weights)[:-1], quantiles)
            model.fit(safe_indexing(self.X, indices), self.y[indices])
        elif weights.all():
            model.fit(self.X, self.y, sample_weight=weights.copy())
        else:
            indices = np.flatnonzero(weights)
            X = safe_indexing(self.X, indices)
            model.fit(X, self.y[indices], sample_weight=weights[indices])
        leaves, probabilities = _predict_leaves(model, self.X, self.classes, self.use_probabilities)
        return WeakLearnerResult(model, leaves, len(probabilities), probabilities)

    def build_ensemble(
        self, rounds: list[BoostingRound], algorithm: str, classes: Array, weights: FloatArray
    ) -> BoostedEstimators:
        """Return the fitted clones of `rounds`, with these estimator `weights`."""
        return BoostedEstimators(algorithm, classes, weights, [each.model for each in rounds])


@dataclass(frozen=True, eq=False)
class BoostedEstimators(FittedEnsemble):
    """An ensemble of fitted `estimators` of any type. It may be empty."""

    estimators: list[Any]

    def iter_leaves(self, X: MatrixLike) -> Iterator[tuple[IntArray, FloatArray]]:
        """Predict with each classifier in turn."""
        for estimator in self.estimators:
            yield _predict_leaves(estimator, X, self.classes, self.algorithm != "SAMME")

    def get_estimators(self, model: Any) -> list[Any]:
        """Return the classifiers."""
        return self.estimators

    def get_first_estimators(self, n_estimators: int) -> Self:
        """Return the ensemble of at most the first `n_estimators` classifiers."""
        ensemble = super().get_first_estimators(n_estimators)
        return replace(ensemble, estimators=self.estimators[:n_estimators])

    def validate(self) -> None:
        """Check that there is a classifier of `classes` for each weight."""
        super().validate()
        check_state(
            isinstance(self.estimators, list)
            and len(self.estimators) == len(self.estimator_weights),
            "there must be an estimator for each estimator weight",
        )
        for estimator in self.estimators:
            are_known = np.isin(getattr(estimator, "classes_", np.nan), self.classes)
            check_state(are_known.all(), "each estimator must have only the ensemble's classes")
