"""The counterpart of scikit-learn's `GradientBoostingClassifier` (Friedman, 2001)."""

import math
import warnings
from collections.abc import Iterator
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import softmax
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.sklearn_private import HasMethods, Hidden, Interval, StrOptions
from hedgerow._utils.state_checks import check_state_array
from hedgerow._utils.validation import validate_sample_weight
from hedgerow.ensemble.gradient_boosting.base import (
    FRACTION,
    NON_NEGATIVE,
    POSITIVE_INTEGER,
    BaseGradientBoosting,
    compute_log_priors,
)
from hedgerow.ensemble.gradient_boosting.booster import Booster
from hedgerow.ensemble.gradient_boosting.early_stopping import (
    LossEvaluator,
    WorstRecentStoppingRule,
    split_validation_data,
)
from hedgerow.ensemble.gradient_boosting.params import BoostingParams
from hedgerow.ensemble.gradient_boosting.sklearn_views import make_tree_regressors
from hedgerow.ensemble.gradient_boosting.targets import LabeledData, count_outputs
from hedgerow.ensemble.sequence import EstimatorSequenceMixin
from hedgerow.exceptions import Option, UnsupportedError
from hedgerow.tree.base import TreeParamsMixin
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.feature_encoding import encode_features
from hedgerow.tree.sklearn_interop import VirtualSubclassMixin
from hedgerow.tree.structure import TreeEnsemble

OOB_ATTRIBUTES = "oob_scores_", "oob_improvement_"


class GradientBoostingClassifier(
    VirtualSubclassMixin, EstimatorSequenceMixin, BaseGradientBoosting, TreeParamsMixin
):
    """Gradient boosting, with the parameters, defaults and attributes of scikit-learn's.

    Each tree is a least-squares fit to the gradients, on features of at most 256 bins. Its leaves
    then take Newton steps.

    Parameters
    ----------
    loss : {"log_loss", "exponential"}, default="log_loss"
        "exponential" is AdaBoost's loss, and requires two classes.
    learning_rate : float, default=0.1
        Multiplies each tree's leaf values.
    n_estimators : int, default=100
        The maximum number of rounds.
    subsample : float, default=1.0
        The probability that a round draws each sample.
    criterion : str, default="deprecated"
        Has no effect, as in scikit-learn.
    min_samples_split, min_samples_leaf, min_weight_fraction_leaf, max_leaf_nodes, max_features
        As in `DecisionTreeClassifier`.
    max_depth : int or None, default=3
        The maximum number of splits between the root and a leaf.
    min_impurity_decrease : float, default=0.0
        The minimum decrease in the mean squared error of the gradients for a split.
    init : "zero" or None, default=None
        The raw prediction before the first round. None predicts the class priors.
    random_state : int, RandomState or None, default=None
        Seeds `subsample`, `max_features` and the validation split.
    verbose : int, default=0
        Whether to show progress.
    warm_start : bool, default=False
        Whether `fit` adds rounds to those of the previous fit.
    validation_fraction : float, default=0.1
        The fraction of the samples that early stopping holds out.
    n_iter_no_change : int, optional
        If given, training stops at a round whose validation loss improves by `tol` on none of this
        many rounds before it.
    tol : float, default=1e-4
        The minimum improvement for early stopping.
    ccp_alpha : 0.0
        Pruning is not supported.
    n_jobs : int, optional
        The number of threads, by default one for each core. Results don't depend on it.

    Attributes
    ----------
    n_estimators_, n_trees_per_iteration_, n_classes_, max_features_ : int
    train_score_ : ndarray of shape (n_estimators_,), dtype float64
        The loss of each round's samples after it. For two classes, the log loss is doubled.
    oob_scores_, oob_improvement_ : ndarray of shape (n_estimators_,), dtype float64
        With `subsample` below 1: the loss of the other samples, and its decrease in each round.
    estimators_ : ndarray of shape (n_estimators_, n_trees_per_iteration_), dtype object
    init_ : DummyClassifier or "zero"
    feature_importances_ : ndarray of shape (n_features,), dtype float64

    Examples
    --------
    >>> from sklearn.datasets import make_hastie_10_2
    >>> from hedgerow.ensemble import GradientBoostingClassifier
    >>> X, y = make_hastie_10_2(random_state=0)
    >>> model = GradientBoostingClassifier(learning_rate=1.0, max_depth=1).fit(X[:2000], y[:2000])
    >>> model.score(X[2000:], y[2000:]) > 0.9
    True
    """

    _serialized_attributes = (
        *BaseGradientBoosting._serialized_attributes,
        "train_score_",
        "feature_gains_",
        *OOB_ATTRIBUTES,
    )
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **TreeParamsMixin._parameter_constraints,
        **BaseGradientBoosting._parameter_constraints,
        "loss": [StrOptions({"log_loss", "exponential"})],
        "learning_rate": [NON_NEGATIVE],
        "n_estimators": [POSITIVE_INTEGER],
        "subsample": [FRACTION],
        "criterion": [
            StrOptions({"squared_error"}),
            Hidden(StrOptions({"deprecated", "friedman_mse"})),
        ],
        "init": [StrOptions({"zero"}), None, HasMethods(["fit", "predict_proba"])],
        "validation_fraction": [Interval(Real, 0, 1, closed="neither")],
        "n_iter_no_change": [POSITIVE_INTEGER, None],
    }
    _sklearn_counterpart = "sklearn.ensemble._gb", "GradientBoostingClassifier"
    categorical_features = None
    monotonic_cst = None

    train_score_: FloatArray
    feature_gains_: FloatArray
    oob_scores_: FloatArray
    oob_improvement_: FloatArray

    def __init__(
        self,
        *,
        loss: str = "log_loss",
        learning_rate: float = 0.1,
        n_estimators: int = 100,
        subsample: float = 1.0,
        criterion: str = "deprecated",
        min_samples_split: float = 2,
        min_samples_leaf: float = 1,
        min_weight_fraction_leaf: float = 0.0,
        max_depth: int | None = 3,
        min_impurity_decrease: float = 0.0,
        init: Any = None,
        random_state: Any = None,
        max_features: float | str | None = None,
        verbose: int = 0,
        max_leaf_nodes: int | None = None,
        warm_start: bool = False,
        validation_fraction: float = 0.1,
        n_iter_no_change: int | None = None,
        tol: float = 1e-4,
        ccp_alpha: float = 0.0,
        n_jobs: int | None = None,
    ) -> None:
        self.loss = loss
        self.learning_rate = learning_rate
        self.n_estimators = n_estimators
        self.subsample = subsample
        self.criterion = criterion
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf
        self.min_weight_fraction_leaf = min_weight_fraction_leaf
        self.max_depth = max_depth
        self.min_impurity_decrease = min_impurity_decrease
        self.init = init
        self.random_state = random_state
        self.max_features = max_features
        self.verbose = verbose
        self.max_leaf_nodes = max_leaf_nodes
        self.warm_start = warm_start
        self.validation_fraction = validation_fraction
        self.n_iter_no_change = n_iter_no_change
        self.tol = tol
        self.ccp_alpha = ccp_alpha
        self.n_jobs = n_jobs

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None, monitor: None = None) -> Self:
        """Fit the trees.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
        monitor : None
            A callback is not supported.

        Returns
        -------
        self
        """
        is_warm = self._is_warm()
        self._check_supported_params(is_warm, monitor)
        X = encode_features(self, X, reset=not is_warm)
        sample_weight = validate_sample_weight(sample_weight, X.shape[0])
        classes, _, data = self._label_samples(X, y, sample_weight, is_warm)
        self._check_classes(data, len(classes))
        seed = self._get_seed(is_warm)
        validation = None
        if self.n_iter_no_change is not None:
            data, validation = split_validation_data(
                data, self.validation_fraction, seed, self.n_jobs
            )
        if not is_warm:
            self._reset_state(data, len(classes))

        params = self._make_params(data)
        previous_trees = self.trees_ if is_warm else None
        binned = BinnedDataset(
            data.X, None, data.sample_weight, self.n_jobs, min_nonzero_count=params.min_samples_leaf
        )
        tree_seed = seed if min(params.subsample, params.max_features) < 1 else 0
        booster = Booster(
            [binned],
            data,
            len(classes),
            self.baseline_,
            params,
            tree_seed,
            self.n_jobs,
            previous_trees,
        )
        loss_factor = 2 if self.loss == "log_loss" and len(classes) == 2 else 1
        if validation is None or self.n_iter_no_change is None:
            batches = self._run_booster(booster, self.n_estimators)
        else:
            evaluator = LossEvaluator(
                validation, self.loss, len(classes), self.baseline_, self.n_jobs
            )
            if previous_trees is not None:
                evaluator.add_rounds(previous_trees)
            rule = WorstRecentStoppingRule(self.n_iter_no_change, self.tol / loss_factor)
            batches = self._run_booster(booster, self.n_estimators, rule, evaluator.add_rounds)
        if batches:
            n_new_rounds = sum(trees.n_trees for trees in batches) // booster.n_outputs
            self._record_rounds(booster, n_new_rounds, loss_factor)
        self._set_trees(TreeEnsemble.concatenate([self.trees_, *batches] if is_warm else batches))
        self.classes_ = classes
        return self

    def _check_supported_params(self, is_warm: bool, monitor: Any) -> None:
        self._validate_params()
        if self.init is not None and not isinstance(self.init, str):
            raise UnsupportedError("An estimator as ", Option("init"), " is not supported.")
        if self.ccp_alpha:
            raise UnsupportedError(Option("ccp_alpha", self.ccp_alpha), " is not supported. Use 0.")
        if monitor is not None:
            raise UnsupportedError("A callback as ", Option("monitor"), " is not supported.")
        if self.criterion != "deprecated":
            warnings.warn(
                "The parameter `criterion` is deprecated in scikit-learn, and has no effect.",
                FutureWarning,
                stacklevel=3,
            )
        if is_warm and self.n_estimators < self.n_estimators_:
            raise ValueError(
                f"n_estimators={self.n_estimators} must be at least n_estimators_="
                f"{self.n_estimators_} when warm_start=True."
            )

    def _check_classes(self, data: LabeledData, n_classes: int) -> None:
        if np.ptp(data.class_indices) == 0:
            raise ValueError(
                "y contains 1 class after sample_weight trimmed classes with zero weights, while a "
                "minimum of 2 classes are required."
            )
        if self.loss == "exponential" and n_classes > 2:
            raise ValueError(
                "loss='exponential' is only suitable for a binary classification problem, but y "
                f"has n_classes={n_classes}. Use loss='log_loss'."
            )

    def _reset_state(self, data: LabeledData, n_classes: int) -> None:
        self.baseline_ = compute_log_priors(data, n_classes, centered=True) / self._logit_scale
        if self.init == "zero":
            self.baseline_ = np.zeros(count_outputs(n_classes))
        self.train_score_ = np.empty(0)
        self.feature_gains_ = np.zeros(self.n_features_in_)
        for name in OOB_ATTRIBUTES:
            if hasattr(self, name):
                delattr(self, name)

    def _make_params(self, data: LabeledData) -> BoostingParams:
        tree_params = self._resolve_tree_params(*data.X.shape)
        bag_weight = self.subsample * float(data.sample_weight.sum())
        return BoostingParams(
            learning_rate=self.learning_rate,
            max_depth=self.max_depth,
            max_leaf_nodes=self.max_leaf_nodes,
            min_samples_leaf=tree_params.min_samples_leaf,
            # A node's size includes the samples that are out of the bag.
            min_samples_split=math.ceil(tree_params.min_samples_split / self.subsample),
            loss=self.loss,
            splits_by_weight=True,
            damps_multiclass=True,
            min_child_hessian=self.min_weight_fraction_leaf * bag_weight,
            min_gain=self.min_impurity_decrease * bag_weight,
            subsample=self.subsample,
            tracks_loss=True,
            max_features=min(self.max_features_ / self.n_features_in_, 1),
        )

    def _record_rounds(self, booster: Booster, n_rounds: int, loss_factor: int) -> None:
        """Append the losses and add the gains of the booster's first `n_rounds` rounds."""
        bag_losses, oob_losses = loss_factor * np.array(booster.get_losses())[:, : n_rounds + 1]
        n_previous = len(self.train_score_)
        self.train_score_ = np.append(self.train_score_, bag_losses[1:])
        self.feature_gains_ = self.feature_gains_ + booster.sum_feature_gains(n_rounds)
        if self.subsample < 1 or hasattr(self, "oob_scores_"):
            if not hasattr(self, "oob_scores_"):
                self.oob_scores_, self.oob_improvement_ = np.zeros((2, n_previous))
            elif self.oob_scores_[-1] > 0:
                oob_losses[0] = self.oob_scores_[-1]
            if self.subsample == 1:
                oob_losses[:] = 0
            self.oob_scores_ = np.append(self.oob_scores_, oob_losses[1:])
            self.oob_improvement_ = np.append(self.oob_improvement_, -np.diff(oob_losses))

    def _set_trees(self, trees: TreeEnsemble) -> None:
        super()._set_trees(trees)
        self._regressors: Array | None = None

    def _validate_loaded_state(self) -> None:
        super()._validate_loaded_state()
        check_state_array(self, "feature_gains_", np.float64, (self.n_features_in_,))
        for name in "train_score_", *OOB_ATTRIBUTES:
            if name == "train_score_" or hasattr(self, name):
                check_state_array(self, name, np.float64, (self.n_estimators_,), finite=False)

    def decision_function(self, X: MatrixLike) -> FloatArray:
        """Compute the raw predictions.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            For two classes the shape is (n_samples,): the log-odds of ``classes_[1]``, or half of
            that with the exponential loss.
        """
        return super().decision_function(X) / self._logit_scale

    def staged_decision_function(self, X: MatrixLike) -> Iterator[FloatArray]:
        """Yield the raw predictions after each round.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Yields
        ------
        ndarray of shape (n_samples, n_trees_per_iteration_), dtype float64
        """
        return self._iter_raw_predictions(X)

    def apply(self, X: MatrixLike) -> FloatArray:
        """Find the leaf that each sample reaches in each tree.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_estimators_, n_trees_per_iteration_), dtype float64
            Node indices, as floats like scikit-learn's.
        """
        X = encode_features(self, X)
        nodes = self._predictor.find_leaf_nodes(X, self.n_jobs)
        return nodes.reshape(X.shape[0], self.n_estimators_, -1).astype(np.float64)

    @property
    def _logit_scale(self) -> float:  # type: ignore[override]
        return 2.0 if self.loss == "exponential" else 1.0

    @property
    def estimators_(self) -> Array:
        """The trees as `DecisionTreeRegressor` views, whose values are before the learning rate."""
        if self._regressors is None:
            params = {
                name: value for name, value in self.get_params().items() if name.startswith("min_")
            }
            regressors = make_tree_regressors(
                self.trees_, self.n_features_in_, self.learning_rate, params
            )
            self._regressors = regressors.reshape(self.n_estimators_, -1)
        return self._regressors

    @property
    def init_(self) -> Any:
        """The model of the first raw prediction: a `DummyClassifier` of the priors, or "zero"."""
        from sklearn.dummy import DummyClassifier

        priors = softmax(self._to_logits(self.baseline_[None])[0])
        if self.init == "zero":
            return self.init
        return DummyClassifier().fit(priors[:, None], np.arange(len(priors)), priors)

    @property
    def n_estimators_(self) -> int:
        """The number of rounds."""
        return self._count_rounds()

    @property
    def n_classes_(self) -> int:
        """The number of classes."""
        return len(self.classes_)

    @property
    def max_features_(self) -> int:
        """The number of features that each node draws."""
        return self._resolve_max_features(self.n_features_in_)

    @property
    def oob_score_(self) -> float:
        """The last of `oob_scores_`."""
        return float(self.oob_scores_[-1])

    @property
    def feature_importances_(self) -> FloatArray:
        """Each feature's fraction of the decrease in the squared error of the gradients."""
        check_is_fitted(self)
        return self.feature_gains_ / (self.feature_gains_.sum() or 1.0)
