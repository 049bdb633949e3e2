"""Oblique stumps, which split along any direction, alone or as weak learners."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from sklearn.utils import Tags, check_random_state

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval, StrOptions
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow._utils.validation import (
    as_dense,
    encode_labels,
    validate_features,
    validate_sample_weight,
)
from hedgerow.base import Classifier
from hedgerow.ensemble.adaboost.booster import BoostingRound, WeakLearnerResult
from hedgerow.ensemble.adaboost.fitted_ensemble import (
    FittedEnsemble,
    compute_votes,
    normalize_weight_sums,
)
from hedgerow.ensemble.adaboost.threshold_search import find_best_split_position

BATCH_PROJECTIONS = 2**16  # in one matrix product: enough for BLAS, and few enough for the cache


class ObliqueStump(Classifier):
    """The best threshold and polarity along one direction.

    Its boundary is a hyperplane, and each side predicts its heaviest class. It is meant as a weak
    learner of `AdaBoostClassifier`, which draws new directions in each round.

    Parameters
    ----------
    direction : array-like of shape (n_features,), optional
        The vector onto which samples are projected. By default it is random, and uniformly
        distributed once each feature is scaled to its range.
    angle : float, optional
        For two features, instead of `direction`: the boundary's angle from the first axis, in
        degrees. The direction is then (-sin, cos).
    n_directions : int, default=1
        The number of random directions, of which the best is kept.
    criterion : {"error", "gini"}, default="error"
        What the threshold minimizes. Gini impurity suits Real and Gentle AdaBoost.
    random_state : int, RandomState or None
        Seeds the random directions.

    Attributes
    ----------
    direction_ : ndarray of shape (n_features,)
        A unit vector.
    threshold_ : float
        Minus infinity if no split is better than none.
    leaf_probabilities_ : ndarray of shape (2, n_classes)
        The class probabilities at or below the threshold, and above it.

    Examples
    --------
    >>> from hedgerow import ObliqueStump
    >>> X, y = [[0, 1], [2, 3], [1, 0], [3, 2]], ["over", "over", "under", "under"]
    >>> ObliqueStump(angle=45).fit(X, y).predict([[5, 6], [6, 5]]).tolist()
    ['over', 'under']
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "direction": ["array-like", None],
        "angle": [Interval(Real, None, None, closed="neither"), None],
        "n_directions": [Interval(Integral, 1, None, closed="left")],
        "criterion": [StrOptions({"error", "gini"})],
        "random_state": ["random_state"],
    }
    _serialized_attributes = ("direction_", "threshold_", "leaf_probabilities_")

    def __init__(
        self,
        direction: Any = None,
        *,
        angle: float | None = None,
        n_directions: int = 1,
        criterion: str = "error",
        random_state: Any = None,
    ) -> None:
        self.direction = direction
        self.angle = angle
        self.n_directions = n_directions
        self.criterion = criterion
        self.random_state = random_state

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Choose the direction, unless it is given, and then the threshold.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional

        Returns
        -------
        self
        """
        X = validate_features(self, X, reset=True, dtypes=(np.float64,), accept_sparse=True)
        classes, labels = encode_labels(y, X.shape[0])
        weights = validate_sample_weight(sample_weight, X.shape[0])
        indices = np.flatnonzero(weights)
        labels = labels[indices]
        weights = weights[indices] / weights.sum()
        learner = ObliqueLearner(self, X[indices], labels, check_random_state(self.random_state))
        result = learner.fit(weights, None)
        class_weight_sums = np.zeros((2, len(classes)))
        np.add.at(class_weight_sums, (result.leaf_indices, labels), weights)
        probabilities = normalize_weight_sums(class_weight_sums)
        return self._set_fitted_state(result.model, probabilities, classes)

    def _set_fitted_state(
        self,
        hyperplane: Hyperplane,
        leaf_probabilities: FloatArray,
        classes: Array,
        feature_names: Array | None = None,
    ) -> Self:
        self.direction_, self.threshold_ = hyperplane
        self.leaf_probabilities_ = leaf_probabilities
        self.n_features_in_ = len(self.direction_)
        if feature_names is not None:
            self.feature_names_in_ = feature_names
        self.classes_ = classes
        return self

    @property
    def angle_(self) -> float:
        """The boundary's angle in degrees, from -180 to 180. Only for two features."""
        if len(self.direction_) != 2:
            raise AttributeError("Only a stump on two features has an angle.")
        return float(np.degrees(np.arctan2(-self.direction_[0], self.direction_[1])))

    @property
    def polarity_(self) -> int:
        """1 if the class above the threshold comes later in `classes_`, and otherwise -1."""
        class_below, class_above = self._get_leaf_classes()
        return 1 if class_above > class_below else -1

    @property
    def feature_importances_(self) -> FloatArray:
        """The squared components of `direction_`."""
        return self.direction_**2

    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Return the class probabilities of each sample's side, of shape (n_samples, n_classes)."""
        leaf_indices = self._find_leaves(X)
        return self.leaf_probabilities_[leaf_indices]

    def predict(self, X: MatrixLike) -> Array:
        """Return the heaviest class of each sample's side, of shape (n_samples,)."""
        leaf_indices = self._find_leaves(X)
        return self.classes_[self._get_leaf_classes()][leaf_indices]

    def trace(self, row: MatrixLike) -> dict[str, Any]:
        """Return the boundary and the projection of `row`, of shape (1, n_features), as a dict."""
        return {
            "direction": self.direction_.tolist(),
            "angle": getattr(self, "angle_", None),
            "threshold": self.threshold_,
            "polarity": self.polarity_,
            "projection": self._project_samples(row).item(),
        }

    def _project_samples(self, X: MatrixLike) -> FloatArray:
        return validate_features(self, X, accept_sparse=True) @ self.direction_

    def _find_leaves(self, X: MatrixLike) -> IntArray:
        return (self._project_samples(X) > self.threshold_).astype(np.intp)

    def _get_leaf_classes(self) -> IntArray:
        return compute_votes(self.leaf_probabilities_, "SAMME").argmax(axis=1)

    def _validate_loaded_state(self) -> None:
        check_state_array(self, "direction_", np.float64, (self.n_features_in_,))
        check_state_array(self, "leaf_probabilities_", np.float64, (2, len(self.classes_)))
        check_state(isinstance(self.threshold_, float), "threshold_ must be a number")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.classifier_tags.poor_score = True
        return tags


class Hyperplane(NamedTuple):
    """The boundary of a stump. A sample is in leaf 1 if its projection exceeds `threshold`."""

    direction: FloatArray
    threshold: float


class ObliqueLearner:
    """Fits stumps with the parameters of `stump`, on samples that are validated only once."""

    def __init__(
        self, stump: ObliqueStump, X: MatrixLike, labels: IntArray, rng: np.random.RandomState
    ) -> None:
        stump._validate_params()
        self.stump = stump
        self.X = X
        self.labels = labels
        self.n_classes = int(labels.max()) + 1
        self.rng = rng
        self.fixed_direction = _resolve_direction(stump, X.shape[1])
        self.is_randomized = self.fixed_direction is None

        minima = np.ravel(as_dense(X.min(axis=0)))
        maxima = np.ravel(as_dense(X.max(axis=0)))
        half_ranges = maxima / 2 - minima / 2  # the full range could overflow
        self.feature_scales = np.ones(len(half_ranges))
        if half_ranges.any():  # a constant feature gets the scale 0
            min_half_range = half_ranges[half_ranges > 0].min()
            self.feature_scales = min_half_range / np.where(half_ranges, half_ranges, np.inf)
        # BLAS may round a projection differently in each call, by up to this for each feature.
        relative_error = np.finfo(np.float64).eps * np.sqrt(X.shape[1]) * 2
        self.rounding_errors = np.maximum(-minima, maxima) * relative_error

    def fit(self, weights: FloatArray, factors: FloatArray | None) -> WeakLearnerResult:
        """Return the best `Hyperplane` among this round's directions."""
        n_directions = self.stump.n_directions if self.is_randomized else 1
        candidates = (self._fit_direction(weights) for _ in range(n_directions))
        _, result = max(candidates, key=lambda candidate: candidate[0])
        return result

    def _fit_direction(self, weights: FloatArray) -> tuple[float, WeakLearnerResult]:
        """Return the purity and the result of the best threshold along one direction."""
        direction = self.fixed_direction
        if direction is None:
            direction = self.rng.standard_normal(len(self.feature_scales)) * self.feature_scales
        direction = direction / np.sqrt(direction @ direction)
        projections = self.X @ direction
        order = np.argsort(projections)
        if not weights.all():
            order = order[weights[order] > 0]
        position, purity = find_best_split_position(
            projections,
            order,
            len(order),
            self.labels,
            weights,
            self.n_classes,
            self.stump.criterion == "gini",
            np.abs(direction) @ self.rounding_errors,
            np.zeros((2, self.n_classes)),
            np.empty(len(order) + 1),
        )
        threshold = -np.inf
        if position:
            threshold = float(
                projections[order[position - 1]] / 2 + projections[order[position]] / 2
            )
        leaf_indices = (projections > threshold).astype(np.int32)
        return purity, WeakLearnerResult(Hyperplane(direction, threshold), leaf_indices, 2)

    def build_ensemble(
        self, rounds: list[BoostingRound], algorithm: str, classes: Array, weights: FloatArray
    ) -> BoostedObliqueStumps:
        """Return the stumps of `rounds`, with these estimator `weights`."""
        directions = np.array([each.model.direction for each in rounds])
        thresholds = np.array([each.model.threshold for each in rounds])
        probabilities = normalize_weight_sums(np.array([each.class_weight_sums for each in rounds]))
        return BoostedObliqueStumps(
            algorithm, classes, weights, directions, thresholds, probabilities
        )


def _resolve_direction(stump: ObliqueStump, n_features: int) -> FloatArray | None:
    """Return the direction that the parameters of `stump` fix, or None for random directions."""
    if stump.angle is not None:
        if stump.direction is not None or n_features != 2:
            raise ValueError("angle replaces direction, and needs exactly 2 features.")
        radians = np.radians(stump.angle)
        return np.array([-np.sin(radians), np.cos(radians)])
    if stump.direction is None:
        return None
    direction = np.asarray(stump.direction, np.float64)
    if direction.shape != (n_features,) or not 0 < np.abs(direction).max() < np.inf:
        raise ValueError(
            f"direction is {stump.direction}. Give {n_features} finite numbers, not all zero."
        )
    return direction / np.abs(direction).max()


@dataclass(frozen=True, eq=False)
class BoostedObliqueStumps(FittedEnsemble):
    """An ensemble of oblique stumps, stacked so that one matrix product projects onto all.

    Attributes
    ----------
    directions : ndarray of shape (n_estimators, n_features), dtype float64
    thresholds : ndarray of shape (n_estimators,), dtype float64
    leaf_probabilities : ndarray of shape (n_estimators, 2, n_classes), dtype float64
    """

    directions: FloatArray
    thresholds: FloatArray
    leaf_probabilities: FloatArray

    def _iter_stumps(self) -> Iterator[tuple[Hyperplane, FloatArray]]:
        hyperplanes = map(Hyperplane, self.directions, self.thresholds.tolist(), strict=True)
        return zip(hyperplanes, self.leaf_probabilities, strict=True)

    def iter_leaves(self, X: MatrixLike) -> Iterator[tuple[IntArray, FloatArray]]:
        """Project onto each direction in turn."""
        for (direction, threshold), probabilities in self._iter_stumps():
            yield (X @ direction > threshold).astype(np.intp), probabilities

    def sum_votes(self, X: MatrixLike) -> FloatArray:
        """Start from the votes below all thresholds, and add the change at each exceeded one."""
        weights = self.estimator_weights[:, None]
        votes = compute_votes(self.leaf_probabilities.reshape(2 * len(weights), -1), self.algorithm)
        votes_below = votes[::2] * weights
        vote_changes = votes[1::2] * weights - votes_below

        def sum_changes(batch: slice) -> FloatArray:
            return (X[batch] @ self.directions.T > self.thresholds) @ vote_changes

        batches = make_batches(X.shape[0], 1 + BATCH_PROJECTIONS // len(weights))
        return np.concatenate(map_in_threads(sum_changes, batches)) + votes_below.sum(axis=0)

    def get_estimators(self, model: Any) -> list[ObliqueStump]:
        """Return each stump, with the feature names of `model`."""
        feature_names = getattr(model, "feature_names_in_", None)
        return [
            ObliqueStump(hyperplane.direction)._set_fitted_state(
                hyperplane, probabilities, self.classes, feature_names
            )
            for hyperplane, probabilities in self._iter_stumps()
        ]

    def get_first_estimators(self, n_estimators: int) -> Self:
        """Return the ensemble of at most the first `n_estimators` stumps."""
        return replace(
            super().get_first_estimators(n_estimators),
            directions=self.directions[:n_estimators],
            thresholds=self.thresholds[:n_estimators],
            leaf_probabilities=self.leaf_probabilities[:n_estimators],
        )

    def validate(self) -> None:
        """Check that there is a stump for each weight."""
        super().validate()
        n_stumps = len(self.estimator_weights)
        check_state(n_stumps, "there must be at least one stump")
        check_state_array(self, "directions", np.float64, (n_stumps, None))
        check_state_array(self, "thresholds", np.float64, (n_stumps,), finite=False)
        check_state_array(self, "leaf_probabilities", np.float64, (n_stumps, 2, len(self.classes)))

    def check_model(self, model: Any) -> None:
        """Check that the directions have a component for each feature of `model`."""
        check_state_array(self, "directions", np.float64, (None, model.n_features_in_))
