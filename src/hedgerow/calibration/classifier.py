"""A classifier whose probabilities are calibrated on out-of-fold scores."""

import operator
import warnings
from functools import partial
from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from sklearn import get_config
from sklearn.base import MetaEstimatorMixin, clone
from sklearn.frozen import FrozenEstimator
from sklearn.utils import Tags, get_tags, indexable
from sklearn.utils.metadata_routing import UNUSED, MetadataRouter, MethodMapping, process_routing
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.class_scores import (
    compute_margins,
    get_class_scores,
    predict_raw_probabilities,
)
from hedgerow._utils.fit_params import find_sample_weight_params
from hedgerow._utils.messages import format_list
from hedgerow._utils.sklearn_private import HasMethods, Interval, StrOptions, count_samples
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.threads import limit_threads, map_in_threads
from hedgerow._utils.validation import encode_labels, validate_sample_weight
from hedgerow.base import ProbabilityClassifier
from hedgerow.calibration.calibrator import Calibrator
from hedgerow.calibration.out_of_fold import (
    Split,
    fit_calibrator,
    make_calibrator,
    make_stratified_folds,
)
from hedgerow.exceptions import HedgerowWarning


class CalibratedClassifier(MetaEstimatorMixin, ProbabilityClassifier):
    """Give any classifier probabilities that match observed frequencies.

    Each sample is scored by a clone of the classifier that was not trained on it. Those scores fit
    the map to probabilities, and a final clone is trained on all samples.

    Parameters
    ----------
    estimator : classifier, default=LinearSVC()
        Any classifier with `decision_function` or `predict_proba`. To calibrate one that is already
        fitted, wrap it in scikit-learn's `FrozenEstimator` and fit on new samples.
    method : {"platt", "isotonic"}, default="platt"
        Platt scaling needs few samples. Isotonic regression fits any increasing map, and needs a
        thousand or more. "sigmoid" is scikit-learn's name for "platt".
    cv : int, splitter or iterable of splits, default=5
        An integer gives shuffled, stratified folds that are the same in every fit.
    n_jobs : int, optional
        The number of threads. The default is every core.

    Attributes
    ----------
    estimator_ : classifier
        The clone that was trained on all samples.
    calibrator_ : Calibrator
        The map from its scores to probabilities.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from hedgerow import SVC, CalibratedClassifier
    >>> X, y = load_iris(return_X_y=True)
    >>> CalibratedClassifier(SVC()).fit(X, y).predict_proba(X[:1]).round(1).tolist()
    [[1.0, 0.0, 0.0]]
    """

    _parameter_constraints: ClassVar = {
        "estimator": [
            HasMethods(["fit", "decision_function"]),
            HasMethods(["fit", "predict_proba"]),
            None,
        ],
        "method": [StrOptions({"platt", "sigmoid", "isotonic"})],
        "cv": [Interval(Integral, 2, None, closed="left"), "cv_object"],
        "n_jobs": [Integral, None],
    }
    _serialized_attributes = ("estimator_", "calibrator_")
    __metadata_request__fit: ClassVar = {"groups": UNUSED}  # the splitter requests it

    def __init__(
        self,
        estimator: Any = None,
        *,
        method: str = "platt",
        cv: Any = 5,
        n_jobs: int | None = None,
    ) -> None:
        self.estimator = estimator
        self.method = method
        self.cv = cv
        self.n_jobs = n_jobs

    def fit(
        self,
        X: MatrixLike,
        y: Any,
        sample_weight: Any = None,
        groups: Any = None,
        **fit_params: Any,
    ) -> Self:
        """Fit the classifier and the calibrator.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
            Weights for the calibrator, and for the classifier or each step of a pipeline.
        groups : array-like of shape (n_samples,), optional
            Passed to the splitter given as `cv`.
        **fit_params
            Passed to the classifier's `fit`, or routed if metadata routing is enabled.
        """
        self._validate_params()
        (X,) = indexable(X)
        if not count_samples(X):
            raise ValueError("X has 0 samples, but calibration needs at least 2.")
        classes, class_indices = encode_labels(y, count_samples(X))
        y = classes[class_indices]
        weights = validate_sample_weight(sample_weight, len(y))
        estimator = self._make_estimator()
        method = "platt" if self.method == "sigmoid" else self.method
        with limit_threads(self.n_jobs):
            if isinstance(estimator, FrozenEstimator):
                _check_frozen_classes(estimator, classes)
                scores = get_class_scores(estimator, X)
                calibrator = make_calibrator(estimator, method).fit(scores, class_indices, weights)
            else:
                given_weights = None if sample_weight is None else weights
                params, split_params = self._route_params(given_weights, groups, fit_params)
                splits = self._make_splits(X, classes, class_indices, weights, split_params)
                options: dict[str, Any] = {"method": method, "splits": splits, "fit_params": params}
                tasks = [
                    partial(estimator.fit, X, y, **params),
                    partial(fit_calibrator, clone(estimator), X, y, weights, **options),
                ]
                _, calibrator = map_in_threads(operator.call, tasks)
        return self._set_fitted_state(estimator, calibrator)

    @classmethod
    def from_fitted(cls, estimator: Any, calibrator: Calibrator) -> Self:
        """Return a fitted instance, given a fitted classifier and a calibrator of its scores."""
        model = cls(clone(estimator), method=calibrator.method)
        return model._set_fitted_state(estimator, calibrator)

    def _set_fitted_state(self, estimator: Any, calibrator: Calibrator) -> Self:
        self.estimator_ = estimator
        self.calibrator_ = calibrator
        for name in "n_features_in_", "feature_names_in_":
            if hasattr(estimator, name):
                setattr(self, name, getattr(estimator, name))
            elif hasattr(self, name):
                delattr(self, name)
        self.classes_ = np.asarray(estimator.classes_)
        return self

    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Predict calibrated class probabilities.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
        """
        if not self.__sklearn_is_fitted__():  # much faster than the check that words the error
            check_is_fitted(self)
        match self.calibrator_.input:
            case "margins":
                scores = compute_margins(self.estimator_, X)
            case "probabilities":
                scores = predict_raw_probabilities(self.estimator_, X)
            case _:
                scores = self.estimator_.decision_function(X)
        return self.calibrator_.transform(scores)

    def get_metadata_routing(self) -> MetadataRouter:
        """Return the routing of `fit`'s metadata to the classifier and the splitter."""
        router = MetadataRouter(owner=self).add_self_request(self)
        router.add(
            estimator=self._make_estimator(),
            method_mapping=MethodMapping().add(caller="fit", callee="fit"),
        )
        return router.add(
            splitter=self.cv, method_mapping=MethodMapping().add(caller="fit", callee="split")
        )

    def _make_estimator(self) -> Any:
        if self.estimator is not None:
            return clone(self.estimator)
        from hedgerow import LinearSVC  # on first use, because `SVC` imports this package

        return LinearSVC(random_state=0)

    def _route_params(
        self, sample_weight: FloatArray | None, groups: Any, fit_params: dict[str, Any]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the keyword arguments of the classifier's `fit` and of the splitter's `split`."""
        split_params = {} if groups is None else {"groups": groups}
        if split_params and isinstance(self.cv, Integral):
            raise ValueError("groups needs a splitter as cv, such as StratifiedGroupKFold().")
        if get_config()["enable_metadata_routing"]:
            routed = process_routing(
                self, "fit", sample_weight=sample_weight, **split_params, **fit_params
            )
            return dict(routed.estimator.fit), dict(routed.splitter.split)
        if sample_weight is None:
            return fit_params, split_params
        estimator = self._make_estimator()
        keywords = find_sample_weight_params(estimator)
        if not keywords:
            message = (
                f"{type(estimator).__name__} doesn't accept sample_weight, so the weights apply "
                "only to the calibration."
            )
            warnings.warn(message, HedgerowWarning, stacklevel=3)
        return dict.fromkeys(keywords, sample_weight) | fit_params, split_params

    def _make_splits(
        self,
        X: MatrixLike,
        classes: Array,
        class_indices: IntArray,
        weights: FloatArray,
        split_params: dict[str, Any],
    ) -> list[Split]:
        if not isinstance(self.cv, Integral):
            from sklearn.model_selection import check_cv  # slow to import

            splitter = check_cv(self.cv, class_indices, classifier=True)
            return list(splitter.split(X, class_indices, **split_params))
        splits = make_stratified_folds(class_indices, int(self.cv), weights)
        singleton_classes = classes[np.bincount(class_indices, weights > 0) == 1]
        if len(singleton_classes):
            message = (
                f"There is only one sample of class {format_list(singleton_classes)}. It is in no "
                "validation fold, so its probabilities are unreliable."
            )
            warnings.warn(message, HedgerowWarning, stacklevel=3)
        return splits

    def _validate_loaded_state(self) -> None:
        check_state(isinstance(self.calibrator_, Calibrator), "calibrator_ must be a Calibrator")
        check_state(
            len(self.calibrator_.offsets_) == len(self.classes_),
            "calibrator_ must have an offset for each class",
        )
        check_state(hasattr(self.estimator_, "predict"), "estimator_ must be a classifier")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags = get_tags(self._make_estimator()).input_tags
        return tags


def _check_frozen_classes(estimator: FrozenEstimator, classes: Array) -> None:
    if not np.array_equal(estimator.classes_, classes):
        raise ValueError(
            f"The estimator has the classes {np.asarray(estimator.classes_).tolist()}, "
            f"but y has {classes.tolist()}. Calibration needs samples of exactly those classes."
        )
