"""AdaBoost as a classifier."""

import warnings
from collections.abc import Iterator
from copy import copy
from itertools import accumulate
from numbers import Integral, Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import softmax
from sklearn.utils import Tags, check_random_state
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import HasMethods, Interval, StrOptions, count_samples
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import limit_threads
from hedgerow._utils.validation import encode_labels, validate_features
from hedgerow.base import LogitClassifier
from hedgerow.ensemble.adaboost.booster import Booster, BoostingRound, find_recall_threshold
from hedgerow.ensemble.adaboost.fitted_ensemble import FittedEnsemble, expand_class_scores
from hedgerow.ensemble.adaboost.generic_learner import BoostedEstimators
from hedgerow.ensemble.adaboost.oblique import BoostedObliqueStumps
from hedgerow.ensemble.adaboost.training_data import TrainingData
from hedgerow.ensemble.adaboost.tree_ensemble import BoostedTrees, as_builtin_tree
from hedgerow.ensemble.adaboost.update_rules import ALGORITHMS
from hedgerow.ensemble.delegation import check_feature_names, inherit_input_tags
from hedgerow.ensemble.sequence import EstimatorSequenceMixin
from hedgerow.tree.additive import AdditiveTrees
from hedgerow.tree.feature_encoding import CategoricalFeaturesMixin, encode_features
from hedgerow.tree.prepared_data import uses_prepared_data

FEATURE_ATTRIBUTES = {"feature_encoding_", "n_features_in_", "feature_names_in_"}


class AdaBoostClassifier(EstimatorSequenceMixin, CategoricalFeaturesMixin, LogitClassifier):
    """A weighted vote of weak learners, each fitted with more weight on the previous errors.

    Parameters
    ----------
    estimator : classifier, optional
        The weak learner, by default a decision stump. Decision trees, hedgerow's or scikit-learn's,
        and `ObliqueStump` have fast paths. Any other classifier is cloned and fitted in each round.
    n_estimators : int, default=50
        The maximum number of rounds. Boosting stops at a learner that is perfect, or that is no
        better than chance.
    learning_rate : float, default=1.0
        The factor on each learner's votes.
    algorithm : {"SAMME", "real", "gentle"}, default="SAMME"
        SAMME is discrete AdaBoost: a learner votes for one class. Real AdaBoost votes with the
        logarithms of its probabilities, and Gentle AdaBoost with the probabilities themselves.
    sampling : {"weights", "heaviest", "draw"}, default="weights"
        Whether a learner is fitted by reweighting all samples, by weight trimming, or by
        resampling. Its error is always measured on all samples.
    weight_share : float, default=0.8
        The fraction of the weight that weight trimming keeps.
    true_positive_rate : float, optional
        For two classes, set the threshold to reach this recall of ``classes_[1]`` on the training
        data. `set_threshold` does the same on other data.
    categorical_features : "from_dtype", array-like or None, default="from_dtype"
        The features that trees split by subsets, as in `DecisionTreeClassifier`.
    n_jobs : int, optional
        The number of threads, by default one for each core. It does not affect the result.
    random_state : int, RandomState or None
        Seeds the weak learners and the resampling.

    Attributes
    ----------
    estimators_ : list of classifiers
    estimator_weights_, estimator_errors_ : ndarray of shape (n_estimators,)
        Each learner's weight and weighted error, or 0 and 1 after an early stop. A negative weight
        flips the learner's polarity.
    history_ : dict of ndarray
        For each learner: ``error``, ``trust`` (alpha), ``normaliser``, and the ``bound`` on the
        weighted training error, which is the product of the normalizers so far.
    threshold_ : float
        For two classes, the log-odds above which ``classes_[1]`` is predicted.

    Examples
    --------
    >>> from hedgerow import AdaBoostClassifier
    >>> X, y = [[1], [2], [3], [4], [5], [6]], [0, 0, 1, 1, 0, 0]
    >>> model = AdaBoostClassifier(n_estimators=10).fit(X, y)
    >>> model.predict([[1.2], [3.5], [7]]).tolist()
    [0, 1, 0]
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "estimator": [HasMethods(["fit", "predict"]), None],
        "n_estimators": [Interval(Integral, 1, None, closed="left")],
        "learning_rate": [Interval(Real, 0, None, closed="neither")],
        "algorithm": [StrOptions(set(ALGORITHMS))],
        "sampling": [StrOptions({"weights", "heaviest", "draw"})],
        "weight_share": [Interval(Real, 0, 1, closed="right")],
        "true_positive_rate": [Interval(Real, 0, 1, closed="right"), None],
        **CategoricalFeaturesMixin._parameter_constraints,
        "n_jobs": [Integral, None],
        "random_state": ["random_state"],
    }
    _serialized_attributes = (
        *CategoricalFeaturesMixin._serialized_attributes,
        "ensemble_",
        "errors_",
        "log_normalizers_",
        "has_weight_",
        "prior_scores_",
        "threshold_",
    )

    ensemble_: FittedEnsemble
    has_weight_: BoolArray  # by class; `ensemble_` and `prior_scores_` have only these classes
    prior_scores_: FloatArray  # the log-priors if `ensemble_` is empty, and otherwise zeros

    def __init__(
        self,
        estimator: Any = None,
        *,
        n_estimators: int = 50,
        learning_rate: float = 1.0,
        algorithm: str = "SAMME",
        sampling: str = "weights",
        weight_share: float = 0.8,
        true_positive_rate: float | None = None,
        categorical_features: Any = "from_dtype",
        n_jobs: int | None = None,
        random_state: Any = None,
    ) -> None:
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.algorithm = algorithm
        self.sampling = sampling
        self.weight_share = weight_share
        self.true_positive_rate = true_positive_rate
        self.categorical_features = categorical_features
        self.n_jobs = n_jobs
        self.random_state = random_state

    @uses_prepared_data
    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Boost for up to `n_estimators` rounds.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
            Or any other input that `estimator` accepts.
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
            The initial weights.

        Returns
        -------
        self
        """
        self._validate_params()
        with limit_threads(self.n_jobs):
            return self._fit_prepared(self._prepare_data(X, sample_weight), y)

    def _prepare_data(self, X: MatrixLike, sample_weight: Any) -> TrainingData:
        self._validate_params()
        # A separate instance learns the features, so that a failed fit leaves this one unchanged.
        recorder = AdaBoostClassifier(categorical_features=self.categorical_features)
        return TrainingData(self.estimator, recorder, X, sample_weight)

    def _fit_prepared(self, data: TrainingData, y: Any) -> Self:
        classes, labels = encode_labels(y, data.n_input_samples)
        if self.true_positive_rate is not None and len(classes) != 2:
            raise ValueError(f"true_positive_rate needs two classes, but y has {len(classes)}.")
        labels = labels[data.sample_indices]
        has_weight = np.ones(len(classes), bool)
        compact_labels = labels
        if len(labels) < data.n_input_samples:
            has_weight = np.bincount(labels, minlength=len(classes)) > 0
            compact_labels = (np.cumsum(has_weight, dtype=np.int32) - 1)[labels]
        ensemble, rounds = self._fit_ensemble(data, compact_labels, classes[has_weight])

        if data.encoding is not None:
            self._set_feature_encoding(data.encoding)
        else:
            for name in vars(self).keys() & FEATURE_ATTRIBUTES:
                delattr(self, name)
        self.ensemble_ = ensemble
        self.errors_ = np.array([each.error for each in rounds])
        self.log_normalizers_ = np.array([each.log_normalizer for each in rounds])
        self.prior_scores_ = np.zeros(len(ensemble.classes))
        if not rounds:
            class_weights = np.bincount(compact_labels, data.weights)
            self.prior_scores_ = np.log(class_weights / class_weights.sum())
        self.has_weight_ = has_weight
        self.threshold_ = 0.0
        self.classes_ = classes
        if self.true_positive_rate is not None:
            self._fit_threshold(data.X, labels == 1, data.weights, self.true_positive_rate)
        return self

    def _fit_ensemble(
        self, data: TrainingData, labels: IntArray, classes: Array
    ) -> tuple[FittedEnsemble, list[BoostingRound]]:
        """Boost on `labels`, which index `classes`. The ensemble is empty if no learner helps."""
        empty_ensemble = BoostedEstimators(self.algorithm, classes, np.empty(0), [])
        if len(classes) < 2:
            return empty_ensemble, []
        rng = check_random_state(self.random_state)
        learner = data.make_learner(labels, classes, self.algorithm, rng)
        booster = Booster(
            learner,
            labels,
            data.weights,
            algorithm=self.algorithm,
            learning_rate=self.learning_rate,
            sampling=self.sampling,
            weight_fraction=self.weight_share,
            rng=rng,
        )
        rounds = booster.run_rounds(self.n_estimators, is_randomized=learner.is_randomized)
        if not rounds:
            warnings.warn(
                "No weak learner did better than chance, so the model predicts the class priors. "
                "Try a stronger estimator, such as a deeper tree.",
                stacklevel=4,
            )
            return empty_ensemble, []
        estimator_weights = np.array([each.estimator_weight for each in rounds])
        return learner.build_ensemble(rounds, self.algorithm, classes, estimator_weights), rounds

    def truncated(self, n_estimators: int) -> Self:
        """Return a copy with only the first `n_estimators` rounds, and a `threshold_` of 0."""
        check_is_fitted(self)
        model = copy(self).set_params(n_estimators=n_estimators, true_positive_rate=None)
        model._validate_params()
        model.ensemble_ = self.ensemble_.get_first_estimators(n_estimators)
        model.errors_ = self.errors_[:n_estimators]
        model.log_normalizers_ = self.log_normalizers_[:n_estimators]
        model.threshold_ = 0.0
        return model

    def set_threshold(self, X: MatrixLike, y: Any, true_positive_rate: float) -> Self:
        """Set `threshold_` so that the recall of ``classes_[1]`` is at least `true_positive_rate`.

        Predictions, probabilities and decision values all shift together.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
            Held-out samples give a rate that generalizes.
        y : array-like of shape (n_samples,)
        true_positive_rate : float in (0, 1]

        Returns
        -------
        self
        """
        X = self._validate_input(X)
        y = np.asarray(y)
        if len(self.classes_) != 2:
            raise ValueError(f"A threshold needs two classes, but there are {len(self.classes_)}.")
        if not 0 < true_positive_rate <= 1:
            raise ValueError(f"true_positive_rate is {true_positive_rate}. It must be in (0, 1].")
        if y.shape != (count_samples(X),) or not np.isin(y, self.classes_).all():
            raise ValueError(f"y must have one of {self.classes_.tolist()} for each sample of X.")
        self._fit_threshold(X, y == self.classes_[1], np.ones(len(y)), true_positive_rate)
        return self

    def _fit_threshold(
        self, X: MatrixLike, is_positive: BoolArray, weights: FloatArray, recall: float
    ) -> None:
        if not is_positive.any():
            raise ValueError(f"A true-positive rate needs samples of the class {self.classes_[1]}.")
        self.threshold_ = 0.0
        log_odds = np.diff(self._to_logits(self.ensemble_.sum_votes(X)))[:, 0]
        self.threshold_ = find_recall_threshold(
            log_odds[is_positive], recall, log_odds[~is_positive], weights[is_positive]
        )

    def _validate_input(self, X: MatrixLike) -> MatrixLike:
        """Validate `X` for prediction, and return it as the weak learners take it."""
        if "classes_" not in vars(self):
            check_is_fitted(self)
        if isinstance(self.ensemble_, BoostedTrees):
            return encode_features(self, X)
        if isinstance(self.ensemble_, BoostedObliqueStumps):
            return validate_features(self, X, accept_sparse=True)
        X = check_feature_names(self, X)
        # For input such as a list, only the estimators check the width, and there may be none.
        if not len(self.errors_) and hasattr(self, "n_features_in_"):
            shape = np.shape(X)
            if shape[1:2] != (self.n_features_in_,):
                raise ValueError(
                    f"X has shape {shape}, but AdaBoostClassifier is expecting "
                    f"{self.n_features_in_} features as input."
                )
        return X

    def _to_logits(self, vote_sums: FloatArray) -> FloatArray:
        logits = expand_class_scores(vote_sums + self.prior_scores_, self.has_weight_)
        if self.threshold_:
            logits[:, 1] -= self.threshold_
        return logits

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        X = self._validate_input(X)
        with limit_threads(self.n_jobs):
            return self._to_logits(self.ensemble_.sum_votes(X))

    def _iter_staged_logits(self, X: MatrixLike) -> Iterator[FloatArray]:
        X = self._validate_input(X)
        return map(self._to_logits, accumulate(self.ensemble_.iter_votes(X)))

    def _to_additive_trees(self) -> AdditiveTrees | None:
        """Return the logits as a sum of leaf values, or None if the learners are not trees."""
        ensemble = self.ensemble_
        if not isinstance(ensemble, BoostedTrees):
            return None
        leaf_values = expand_class_scores(ensemble.compute_leaf_votes(), self.has_weight_)
        leaf_weights = ensemble.trees.leaf_n_samples.astype(np.float64)
        (intercept,) = self._to_logits(np.zeros((1, len(ensemble.classes))))
        return AdditiveTrees(ensemble.trees, leaf_values, leaf_weights, intercept)

    def _to_decision_values(self, logits: FloatArray, n_rounds: int | None = None) -> FloatArray:
        """Divide `logits` by the weight of the first `n_rounds` learners, as scikit-learn does."""
        weight_sum = np.abs(self.ensemble_.estimator_weights[:n_rounds]).sum() or 1
        if len(self.classes_) == 2:
            return (logits[:, 1] - logits[:, 0]) * (2 / weight_sum)
        n_classes = len(self.ensemble_.classes)
        return logits * (n_classes / max(1, n_classes - 1) / weight_sum)

    def decision_function(self, X: MatrixLike) -> FloatArray:
        """Compute each class's votes, divided by the sum of the estimator weights.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            For two classes the shape is (n_samples,), and positive values predict ``classes_[1]``.
        """
        return self._to_decision_values(self._compute_logits(X))

    def staged_predict(self, X: MatrixLike) -> Iterator[Array]:
        """Yield `predict` after each round."""
        return (self.classes_[logits.argmax(axis=1)] for logits in self._iter_staged_logits(X))

    def staged_decision_function(self, X: MatrixLike) -> Iterator[FloatArray]:
        """Yield `decision_function` after each round."""
        stages = enumerate(self._iter_staged_logits(X), 1)
        return (self._to_decision_values(logits, n_rounds) for n_rounds, logits in stages)

    def staged_predict_proba(self, X: MatrixLike) -> Iterator[FloatArray]:
        """Yield `predict_proba` after each round."""
        return (softmax(logits, axis=1) for logits in self._iter_staged_logits(X))

    def staged_score(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Iterator[float]:
        """Yield the accuracy after each round."""
        from sklearn.metrics import accuracy_score  # slow to import

        for y_predicted in self.staged_predict(X):
            yield accuracy_score(y, y_predicted, sample_weight=sample_weight)

    def staged_row_weights(self, X: MatrixLike, y: Any) -> Iterator[FloatArray]:
        """Yield the weights of the training samples after each round, if they started equal."""
        true_class_indices = np.arange(len(y)), np.searchsorted(self.classes_, y)
        for logits in self._iter_staged_logits(X):
            logits[:, 1] += self.threshold_
            yield softmax(logits.mean(axis=1) - logits[true_class_indices])

    def trace(self, row: MatrixLike) -> dict[str, Any]:
        """Describe how `row`, of shape (1, n_features), is classified.

        Returns
        -------
        dict
            ``learners`` has each learner's ``rule`` (an oblique stump's `trace`, or else text),
            ``error``, ``trust`` (alpha), whether it is ``flipped``, the class of its ``vote``, and
            the vote's ``strength``, which is its margin in log-odds over the next class. ``scores``
            pairs each class with its summed votes. There are also ``threshold`` and ``prediction``.
        """
        X = self._validate_input(row)
        if count_samples(X) != 1:
            raise ValueError(f"trace takes one sample, but {count_samples(X)} were given.")
        ensemble = self.ensemble_
        history = self.history_
        estimator_votes = zip(self.estimators_, ensemble.iter_votes(X), strict=True)
        learners = [
            {
                "rule": _describe_rule(estimator, row),
                "error": float(history["error"][index]),
                "trust": float(history["trust"][index]),
                "flipped": bool(ensemble.estimator_weights[index] < 0),
                "vote": ensemble.classes.tolist()[votes.argmax()],
                "strength": float(np.ptp(np.sort(votes)[-2:])),
            }
            for index, (estimator, (votes,)) in enumerate(estimator_votes)
        ]
        (logits,) = self._to_logits(ensemble.sum_votes(X))
        prediction = self.classes_.tolist()[logits.argmax()]
        logits[-1] += self.threshold_
        return {
            "learners": learners,
            "scores": list(zip(self.classes_.tolist(), logits.tolist(), strict=True)),
            "threshold": self.threshold_,
            "prediction": prediction,
        }

    @property
    def estimator_(self) -> Any:
        """The unfitted weak learner."""
        check_is_fitted(self)
        return as_builtin_tree(None) if self.estimator is None else self.estimator

    @property
    def estimators_(self) -> list[Any]:
        """The fitted weak learners."""
        return self.ensemble_.get_estimators(self)

    @property
    def estimator_weights_(self) -> FloatArray:
        """The weight of each learner's vote, padded with zeros to `n_estimators`."""
        return self._pad_rounds(self.ensemble_.estimator_weights, 0)

    @property
    def estimator_errors_(self) -> FloatArray:
        """The weighted error of each learner, padded with ones to `n_estimators`."""
        return self._pad_rounds(self.errors_, 1)

    def _pad_rounds(self, values: FloatArray, fill_value: float) -> FloatArray:
        n_missing = max(0, self.n_estimators - len(values))
        return np.pad(values, (0, n_missing), constant_values=fill_value)

    @property
    def n_classes_(self) -> int:
        """The number of classes."""
        return len(self.classes_)

    @property
    def history_(self) -> dict[str, FloatArray]:
        """Each round's error, alpha and normalizer, and the bound on the training error."""
        weights = self.ensemble_.estimator_weights
        is_flipped = (weights < 0) & (len(self.ensemble_.classes) == 2)
        with np.errstate(over="ignore"):
            return {
                "error": np.where(is_flipped, 1 - self.errors_, self.errors_),
                "trust": np.abs(weights) / (2 if self.ensemble_.algorithm == "SAMME" else 1),
                "normaliser": np.exp(self.log_normalizers_),
                "bound": np.exp(np.cumsum(self.log_normalizers_)),
            }

    @property
    def feature_importances_(self) -> FloatArray:
        """The weighted mean of the learners' importances, of shape (n_features,)."""
        check_is_fitted(self)
        importances = [estimator.feature_importances_ for estimator in self.estimators_]
        if not importances:
            return np.zeros(self.n_features_in_)
        return np.average(importances, axis=0, weights=np.abs(self.ensemble_.estimator_weights))

    def _validate_loaded_state(self) -> None:
        ensemble = self.ensemble_
        check_state(isinstance(ensemble, FittedEnsemble), "ensemble_ must hold weak learners")
        ensemble.check_model(self)
        has_weight = check_state_array(self, "has_weight_", np.bool_, self.classes_.shape)
        check_state(
            np.array_equal(ensemble.classes, self.classes_[has_weight]),
            "ensemble_ must have the classes that have weight",
        )
        for name in "errors_", "log_normalizers_":
            check_state_array(self, name, np.float64, ensemble.estimator_weights.shape)
        check_state_array(self, "prior_scores_", np.float64, ensemble.classes.shape)
        check_state(isinstance(self.threshold_, float), "threshold_ must be a number")
        check_state(self.n_classes_ == 2 or not self.threshold_, "a threshold needs two classes")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        return tags if self.estimator is None else inherit_input_tags(tags, self.estimator)


def _describe_rule(estimator: Any, row: MatrixLike) -> Any:
    if hasattr(estimator, "trace"):
        return estimator.trace(row)
    return estimator.export_text() if hasattr(estimator, "export_text") else repr(estimator)
