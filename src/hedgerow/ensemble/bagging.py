"""Bagging (Breiman, 1996), with random subsets of the features as well as of the samples."""

from copy import replace
from functools import cached_property
from numbers import Integral
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from sklearn import get_config
from sklearn.base import clone
from sklearn.utils import Tags
from sklearn.utils.metadata_routing import MetadataRouter, MethodMapping, process_routing
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted, has_fit_parameter, validate_data

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.progress import track_progress
from hedgerow._utils.seeding import seed_estimator
from hedgerow._utils.sklearn_private import (
    HasMethods,
    Interval,
    RealNotInt,
)
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import map_in_threads, map_tasks
from hedgerow._utils.validation import encode_labels, validate_sample_weight
from hedgerow.base import Classifier
from hedgerow.calibration.out_of_fold import select_fit_params
from hedgerow.ensemble.bootstrap import BootstrapEnsemble, BootstrapSampler, EstimatorSpec
from hedgerow.ensemble.delegation import inherit_input_tags
from hedgerow.tree.classifier import DecisionTreeClassifier, is_builtin_tree
from hedgerow.tree.feature_encoding import FeatureEncoding, encode_features
from hedgerow.tree.structure import LEAF

PREDICTION_METHODS = "predict", "predict_proba", "predict_log_proba", "decision_function"


class BaggingClassifier(BootstrapEnsemble):
    """The average of clones of a classifier, each fitted to random samples and features.

    Clones of hedgerow's decision trees share one binning and one predictor.

    Parameters
    ----------
    estimator : classifier, optional
        By default, a fully grown tree. Classifiers without `predict_proba` are combined by voting.
    n_estimators : int, default=10
        The number of estimators.
    max_samples : int or float, optional
        The number or fraction of samples that each estimator draws. By default, n_samples.
    max_features : int or float, default=1.0
        The number or fraction of features that each estimator draws.
    bootstrap, bootstrap_features : bool, default=True and False
        Whether samples, and features, are drawn with replacement.
    oob_score : bool or callable, default=False
        Whether to compute the out-of-bag accuracy, or another metric to compute.
    warm_start : bool, default=False
        Whether `fit` keeps the fitted estimators and adds to them.
    n_jobs : int, optional
        The number of threads, by default one for each core. It does not affect the result.
    random_state : int, RandomState or None
        Seeds the draws of samples and features, and each estimator.
    verbose : int, default=0
        Whether to show progress.

    Attributes
    ----------
    estimators_ : list of classifiers
        Each takes its own features, with categories as codes, and predicts indices into `classes_`.
    estimators_features_, estimators_samples_ : list of ndarray
    oob_score_ : float
    oob_decision_function_ : ndarray of shape (n_samples, n_classes)
        NaN for a sample that every estimator drew.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from hedgerow import BaggingClassifier
    >>> model = BaggingClassifier(n_estimators=30, oob_score=True, random_state=0)
    >>> model.fit(*load_iris(return_X_y=True)).oob_score_ > 0.9
    True
    """

    _serialized_attributes = (
        *BootstrapEnsemble._serialized_attributes,
        "feature_indices_",
        "generic_estimators_",
    )
    _cached_attributes = ("_estimators",)
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **{
            name: constraints
            for name, constraints in BootstrapEnsemble._parameter_constraints.items()
            if name != "categorical_features"
        },
        "estimator": [HasMethods(["fit", "predict"]), None],
        "max_features": [
            Interval(Integral, 1, None, closed="left"),
            Interval(RealNotInt, 0, 1, closed="right"),
        ],
        "bootstrap_features": ["boolean"],
    }

    feature_indices_: IntArray  # of shape (n_estimators, n_drawn_features)
    generic_estimators_: list[Any]  # empty if the estimators are built-in trees, held by `trees_`

    def __init__(
        self,
        estimator: Any = None,
        n_estimators: int = 10,
        *,
        max_samples: float | None = None,
        max_features: float = 1.0,
        bootstrap: bool = True,
        bootstrap_features: bool = False,
        oob_score: Any = False,
        warm_start: bool = False,
        n_jobs: int | None = None,
        random_state: Any = None,
        verbose: int = 0,
    ) -> None:
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.max_samples = max_samples
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.bootstrap_features = bootstrap_features
        self.oob_score = oob_score
        self.warm_start = warm_start
        self.n_jobs = n_jobs
        self.random_state = random_state
        self.verbose = verbose

    @property
    def _base_estimator(self) -> Any:
        return DecisionTreeClassifier() if self.estimator is None else self.estimator

    @property
    def categorical_features(self) -> Any:
        """The base estimator's parameter, which here refers to all the features of `X`."""
        return getattr(self._base_estimator, "categorical_features", None)

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None, **fit_params: Any) -> Self:
        """Fit the estimators.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
            Proportional to each sample's probability of being drawn.
        **fit_params
            Routed to the estimators' `fit`, if metadata routing is enabled.

        Returns
        -------
        self
        """
        self._validate_params()
        fit_params = self._get_routed_params("fit", "fit", fit_params)
        X = self._validate_input(X, reset=not self._is_warm_starting)
        classes, class_indices = encode_labels(y, X.shape[0])
        weights = validate_sample_weight(sample_weight, X.shape[0])
        seeds, n_fitted = self._draw_estimator_seeds(classes)
        self._set_bootstrap_sampler(weights)
        new_seeds = seeds[n_fitted:].tolist()
        new_features = [self._draw_features(seed) for seed in new_seeds]
        fitted_features = list(self.feature_indices_) if n_fitted else []
        feature_indices = np.array(fitted_features + new_features, np.int32)

        estimator = self._base_estimator
        # A tree's `monotonic_cst` refers to its own drawn features, so it needs a separate fit.
        if is_builtin_tree(estimator) and estimator.monotonic_cst is None:
            estimator._validate_params()
            n_samples = self._sampler.n_samples
            params = estimator._resolve_tree_params(n_samples, feature_indices.shape[1])
            specs = list(map(EstimatorSpec, new_seeds, map(np.unique, new_features), strict=True))
            class_weight = estimator.class_weight
            self._fit_trees(X, classes, class_indices, weights, specs, params, class_weight)
            self.generic_estimators_ = []
        else:
            specs = list(map(EstimatorSpec, new_seeds, new_features, strict=True))
            self._fit_generic_estimators(X, classes, class_indices, specs, fit_params)
        self.feature_indices_ = feature_indices
        self.seeds_ = seeds
        self._compute_oob_score(X, class_indices)
        return self

    def _validate_input(self, X: MatrixLike, *, reset: bool) -> MatrixLike:
        """Encode `X` for estimators that take categories. Others validate the values themselves."""
        if is_builtin_tree(self._base_estimator) or self.categorical_features is not None:
            return encode_features(self, X, reset=reset)
        if reset:
            self._delete_attributes("classes_")  # a failed fit must not leave the old estimators
        else:
            check_is_fitted(self)
        X = validate_data(
            self, X, reset=reset, accept_sparse=["csr", "csc"], dtype=None, ensure_all_finite=False
        )
        if reset:
            self.feature_encoding_ = FeatureEncoding.from_numeric_input(self)
        return X

    def _draw_features(self, seed: int) -> IntArray:
        n_features = self.n_features_in_
        n_draws = self.max_features
        if not isinstance(n_draws, Integral):
            n_draws = max(1, int(n_draws * n_features))
        if n_draws > n_features:
            raise ValueError(f"max_features is {n_draws}, but X has only {n_features} features.")
        if n_draws == n_features and not self.bootstrap_features:
            return np.arange(n_features)
        rng = np.random.default_rng([seed, 1])
        return rng.choice(n_features, int(n_draws), replace=self.bootstrap_features)

    def _fit_generic_estimators(
        self,
        X: MatrixLike,
        classes: Array,
        class_indices: IntArray,
        specs: list[EstimatorSpec],
        fit_params: dict[str, Any],
    ) -> None:
        data = _GenericTrainingData(
            self._base_estimator,
            X,
            class_indices,
            self._has_weight,
            self._sampler,
            self.is_categorical_,
            fit_params,
        )
        with track_progress(f"Fitting {len(specs)} estimators", show=self.verbose):
            new_estimators = map_tasks(_fit_estimator, data, specs, self.n_jobs)
        fitted_estimators = self.generic_estimators_ if self._is_warm_starting else []
        self._delete_attributes("trees_", "_predictor", *self._cached_attributes)
        self.generic_estimators_ = fitted_estimators + new_estimators
        self.classes_ = classes

    def _validate_loaded_state(self) -> None:
        n_estimators = len(check_state_array(self, "seeds_", np.int64, (None,)))
        feature_indices = check_state_array(
            self, "feature_indices_", np.int32, (n_estimators, None), below=self.n_features_in_
        )
        estimators = self.generic_estimators_
        check_state(isinstance(estimators, list), "generic_estimators_ must be a list")
        if not estimators:
            super()._validate_loaded_state()
            check_state(self.trees_.n_trees == n_estimators, "there must be a tree for each seed")
            return
        self._validate_feature_encoding()
        check_state(len(estimators) == n_estimators, "there must be an estimator for each seed")
        for estimator in estimators:
            check_state(
                isinstance(estimator, Classifier)
                and estimator.n_features_in_ == feature_indices.shape[1],
                "each estimator must be a classifier of its own features",
            )
            check_state_array(estimator, "classes_", np.int32, (None,), below=self.n_classes_)

    @property
    def estimator_(self) -> Any:
        """An unfitted clone of the base estimator."""
        check_is_fitted(self)
        return clone(self._base_estimator)

    @property
    def estimators_features_(self) -> list[IntArray]:
        """The indices of the features that each estimator drew."""
        return list(self.feature_indices_)

    @property
    def estimators_(self) -> list[Any]:
        """The fitted estimators. This attribute cannot be assigned."""
        return self._estimators

    @cached_property
    def _estimators(self) -> list[Any]:
        check_is_fitted(self)
        if self.generic_estimators_:
            return self.generic_estimators_
        estimators = []
        trees = self.trees_.split_trees()
        for tree, features, seed in zip(trees, self.feature_indices_, self.seeds_, strict=True):
            # `LEAF` is negative, so as an index it selects one of the extra elements at the end.
            index_by_feature = np.full(self.n_features_in_ - LEAF, LEAF)
            index_by_feature[features] = np.arange(len(features))
            estimator = self.estimator_.set_params(random_state=int(seed))._set_fitted_state(
                replace(tree, feature=index_by_feature[tree.feature]),
                self.feature_encoding_.select_encoded_features(features),
                np.arange(self.n_classes_),
            )
            estimators.append(estimator)
        return estimators

    def _sum_generic_probabilities(
        self, X: MatrixLike, params: dict[str, Any], is_in_bag: BoolArray | None = None
    ) -> FloatArray:
        def predict_probabilities(index: int) -> FloatArray:
            estimator = self.generic_estimators_[index]
            X_subset = _select_features(X, self.feature_indices_[index])
            if hasattr(estimator, "predict_proba"):
                probabilities = np.zeros((X.shape[0], self.n_classes_))
                probabilities[:, estimator.classes_] = estimator.predict_proba(X_subset, **params)
            else:
                probabilities = np.eye(self.n_classes_)[estimator.predict(X_subset, **params)]
            if is_in_bag is not None:
                probabilities[is_in_bag[index]] = 0
            return probabilities

        terms = map_in_threads(predict_probabilities, range(len(self.seeds_)), self.n_jobs)
        return sum(terms, np.zeros((X.shape[0], self.n_classes_)))

    def _sum_oob_probabilities(self, X: MatrixLike, is_in_bag: BoolArray) -> FloatArray:
        if self.generic_estimators_:
            return self._sum_generic_probabilities(X, {}, is_in_bag)
        return super()._sum_oob_probabilities(X, is_in_bag)

    def _compute_probabilities(
        self, X: MatrixLike, method: str, params: dict[str, Any]
    ) -> FloatArray:
        """Average the estimators' probabilities, for the public `method` that received `params`."""
        if params:
            params = self._get_routed_params(method, self._estimator_method, params)
        if not vars(self).get("generic_estimators_"):
            return super().predict_proba(X)
        X = self._validate_input(X, reset=False)
        return self._sum_generic_probabilities(X, params) / len(self.seeds_)

    def predict_proba(self, X: MatrixLike, **params: Any) -> FloatArray:
        """Predict the mean of the estimators' probabilities, or the fractions of their votes.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
        **params
            Routed to the estimators' `predict_proba`, or else `predict`, if metadata routing is
            enabled. The other prediction methods accept them too.

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
        """
        return self._compute_probabilities(X, "predict_proba", params)

    def predict_log_proba(self, X: MatrixLike, **params: Any) -> FloatArray:
        """Return the natural logarithm of `predict_proba`."""
        with np.errstate(divide="ignore"):
            return np.log(self._compute_probabilities(X, "predict_log_proba", params))

    def predict(self, X: MatrixLike, **params: Any) -> Array:
        """Return the most probable class of each sample, of shape (n_samples,)."""
        class_indices = self._compute_probabilities(X, "predict", params).argmax(axis=1)
        return self.classes_[class_indices]

    @available_if(lambda self: hasattr(self._base_estimator, "decision_function"))
    def decision_function(self, X: MatrixLike, **params: Any) -> FloatArray:
        """Return `predict_proba`, or for two classes its second column minus its first.

        Unlike the mean of the estimators' decision values, this always agrees with `predict`.
        """
        probabilities = self._compute_probabilities(X, "decision_function", params)
        return probabilities[:, 1] - probabilities[:, 0] if self.n_classes_ == 2 else probabilities

    @property
    def _estimator_method(self) -> str:
        """The method of the base estimator that every prediction calls."""
        return "predict_proba" if hasattr(self._base_estimator, "predict_proba") else "predict"

    def get_metadata_routing(self) -> MetadataRouter:
        """Return how metadata is routed to the base estimator."""
        mapping = MethodMapping().add(caller="fit", callee="fit")
        for method in PREDICTION_METHODS:
            mapping.add(caller=method, callee=self._estimator_method)
        router = MetadataRouter(owner=self).add_self_request(self)
        return router.add(estimator=self._base_estimator, method_mapping=mapping)

    def _get_routed_params(
        self, caller: str, callee: str, params: dict[str, Any]
    ) -> dict[str, Any]:
        """Return the `params` of `caller` that the estimators' method `callee` requests."""
        if not params:
            return params
        if not get_config()["enable_metadata_routing"]:
            raise ValueError(
                f"Passing {sorted(params)} to BaggingClassifier.{caller} is only supported if "
                "enable_metadata_routing=True, which sklearn.set_config sets."
            )
        return process_routing(self, caller, **params)["estimator"][callee]

    def __sklearn_tags__(self) -> Tags:
        return inherit_input_tags(super().__sklearn_tags__(), self._base_estimator)


class _GenericTrainingData(NamedTuple):
    """Everything that fitting a clone of `estimator` needs, on any thread or machine."""

    estimator: Any
    X: MatrixLike
    class_indices: IntArray
    has_weight: BoolArray  # the samples from which `sampler` draws
    sampler: BootstrapSampler
    is_categorical: BoolArray
    fit_params: dict[str, Any]


def _fit_estimator(data: _GenericTrainingData, spec: EstimatorSpec) -> Any:
    estimator = seed_estimator(clone(data.estimator), np.random.RandomState(spec.seed))
    if data.is_categorical.any():
        estimator.set_params(categorical_features=data.is_categorical[spec.feature_indices])
    weights = np.zeros(len(data.has_weight))
    weights[data.has_weight] = data.sampler.draw_weights(spec.seed)
    if has_fit_parameter(estimator, "sample_weight"):
        sample_indices = np.flatnonzero(weights)
        if not np.ptp(data.class_indices[sample_indices]):  # many estimators reject a single class
            sample_indices = np.arange(len(weights))
        fit_params = {"sample_weight": weights[sample_indices]}
    elif (weights % 1).any():
        raise ValueError(
            f"{type(estimator).__name__} takes no sample_weight, so bootstrap must be True."
        )
    else:
        sample_indices = np.repeat(np.arange(len(weights)), weights.astype(np.intp))
        fit_params = {}
    fit_params |= select_fit_params(data.fit_params, len(data.class_indices), sample_indices)
    X = _select_features(data.X[sample_indices], spec.feature_indices)
    estimator.fit(X, data.class_indices[sample_indices], **fit_params)
    return estimator


def _select_features(X: MatrixLike, feature_indices: Any) -> MatrixLike:
    return X if np.array_equal(feature_indices, np.arange(X.shape[1])) else X[:, feature_indices]
