"""LogitBoost (Friedman, Hastie and Tibshirani, 2000): Newton boosting of the log loss."""

import copy
from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval, RealNotInt, StrOptions
from hedgerow._utils.state_checks import check_state_array
from hedgerow._utils.validation import validate_sample_weight
from hedgerow.ensemble.gradient_boosting.base import (
    FRACTION,
    NON_NEGATIVE,
    POSITIVE_INTEGER,
    BaseGradientBoosting,
    check_validation_arguments,
    compute_log_priors,
)
from hedgerow.ensemble.gradient_boosting.booster import Booster
from hedgerow.ensemble.gradient_boosting.early_stopping import (
    LossEvaluator,
    StoppingRule,
    split_validation_data,
)
from hedgerow.ensemble.gradient_boosting.params import (
    FEATURE_CONSTRAINTS,
    BoostingParams,
    validate_interaction_cst,
    validate_monotonic_cst,
)
from hedgerow.ensemble.gradient_boosting.targets import LabeledData
from hedgerow.tree.attribution import PathAttribution
from hedgerow.tree.base import drop_zero_weight_samples
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.feature_encoding import encode_features
from hedgerow.tree.prepared_data import PreparedData, uses_prepared_data
from hedgerow.tree.structure import TreeEnsemble

MAX_STEP = 1.0  # a Newton step overshoots where a rare class has a small Hessian


class LogitBoostClassifier(BaseGradientBoosting):
    """Boosted trees that take Newton steps on the log loss, as LightGBM and XGBoost do.

    Parameters
    ----------
    n_estimators : int, default=100
        The maximum number of rounds. A round adds one tree for two classes, and otherwise one for
        each class.
    learning_rate : float, default=0.1
        Multiplies each tree's leaf values.
    max_depth : int, optional
        The maximum number of splits between the root and a leaf.
    max_leaf_nodes : int or None, default=31
        Trees grow best-first up to this many leaves.
    min_samples_leaf : int, default=20
        The minimum number of training samples in a leaf, whatever their weights.
    l2_regularization : float, default=0.0
        The penalty on the squares of the leaf values.
    subsample : float, default=1.0
        The fraction of the samples that each round draws.
    colsample_bytree, max_features : float, default=1.0
        The fraction of the features that each tree draws, and of those that each node draws.
    splitter : {"best", "random"}, default="best"
        "random" tries one random threshold for each feature, as extra trees do.
    monotonic_cst : array-like of shape (n_features,) or dict, optional
        1 if the probability of ``classes_[1]`` may only increase with a feature, -1 if it may only
        decrease, and otherwise 0. A dict is by feature name. Requires two classes.
    interaction_cst : "pairwise", "no_interactions" or list of lists of int, optional
        The groups of features that may share a path in a tree. Unlisted features form one group.
    n_binnings : int from 1 to 8, default=1
        The rounds alternate among this many sets of bins, which gives features of many values more
        thresholds. Each set takes the time and memory of binning again.
    early_stopping : bool or "auto", default="auto"
        Whether to keep only the rounds up to the best validation loss. "auto" does so if `fit` gets
        `X_val`. True holds out `validation_fraction` of the samples if it does not.
    validation_fraction : float, default=0.1
        The fraction of the samples that early stopping holds out.
    n_iter_no_change : int, default=10
        Training stops after this many rounds that don't improve the validation loss by `tol`.
    tol : float, default=1e-7
        The minimum improvement for early stopping.
    class_weight : dict or "balanced", optional
        Multiplies the sample weights of each class. "balanced" gives each class the same total.
    categorical_features : "from_dtype", array-like or None, default="from_dtype"
        The features to split by subsets, as names, indices or a mask. By default, a data frame's
        categorical and string columns.
    random_state : int, RandomState or None, default=0
        Seeds the sampling, the validation split and the rounding of gradients.
    n_jobs : int, optional
        The number of threads, by default one for each core. Results don't depend on it.
    verbose : int, default=0
        Whether to show progress.

    Attributes
    ----------
    n_estimators_ : int
        The number of rounds that were kept.
    validation_loss_ : ndarray of shape (n_rounds,), dtype float64
        The validation log loss after each round that was run. Empty without early stopping.
    feature_importances_ : ndarray of shape (n_features,), dtype float64

    Examples
    --------
    >>> from sklearn.datasets import load_breast_cancer
    >>> from hedgerow import LogitBoostClassifier
    >>> X, y = load_breast_cancer(return_X_y=True)
    >>> model = LogitBoostClassifier(1000).fit(X[:400], y[:400], X_val=X[400:], y_val=y[400:])
    >>> model.n_estimators_ < 1000, model.score(X[400:], y[400:]) > 0.95
    (True, True)
    """

    _serialized_attributes = (*BaseGradientBoosting._serialized_attributes, "validation_loss_")
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **BaseGradientBoosting._parameter_constraints,
        **FEATURE_CONSTRAINTS,
        "n_estimators": [POSITIVE_INTEGER],
        "min_samples_leaf": [POSITIVE_INTEGER],
        "l2_regularization": [NON_NEGATIVE],
        "subsample": [FRACTION],
        "colsample_bytree": [FRACTION],
        "max_features": [FRACTION],
        "splitter": [StrOptions({"best", "random"})],
        "n_binnings": [Interval(Integral, 1, 8, closed="both")],
        "early_stopping": ["boolean", StrOptions({"auto"})],
        "validation_fraction": [Interval(RealNotInt, 0, 1, closed="neither")],
        "n_iter_no_change": [POSITIVE_INTEGER],
        "class_weight": [dict, StrOptions({"balanced"}), None],
    }

    def __init__(
        self,
        n_estimators: int = 100,
        *,
        learning_rate: float = 0.1,
        max_depth: int | None = None,
        max_leaf_nodes: int | None = 31,
        min_samples_leaf: int = 20,
        l2_regularization: float = 0.0,
        subsample: float = 1.0,
        colsample_bytree: float = 1.0,
        max_features: float = 1.0,
        splitter: str = "best",
        monotonic_cst: Any = None,
        interaction_cst: Any = None,
        n_binnings: int = 1,
        early_stopping: bool | str = "auto",
        validation_fraction: float = 0.1,
        n_iter_no_change: int = 10,
        tol: float = 1e-7,
        class_weight: Any = None,
        categorical_features: Any = "from_dtype",
        random_state: Any = 0,
        n_jobs: int | None = None,
        verbose: int = 0,
    ) -> None:
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.max_depth = max_depth
        self.max_leaf_nodes = max_leaf_nodes
        self.min_samples_leaf = min_samples_leaf
        self.l2_regularization = l2_regularization
        self.subsample = subsample
        self.colsample_bytree = colsample_bytree
        self.max_features = max_features
        self.splitter = splitter
        self.monotonic_cst = monotonic_cst
        self.interaction_cst = interaction_cst
        self.n_binnings = n_binnings
        self.early_stopping = early_stopping
        self.validation_fraction = validation_fraction
        self.n_iter_no_change = n_iter_no_change
        self.tol = tol
        self.class_weight = class_weight
        self.categorical_features = categorical_features
        self.random_state = random_state
        self.n_jobs = n_jobs
        self.verbose = verbose

    @uses_prepared_data
    def fit(
        self,
        X: MatrixLike,
        y: Any,
        sample_weight: Any = None,
        *,
        X_val: MatrixLike = None,
        y_val: Any = None,
        sample_weight_val: Any = None,
    ) -> Self:
        """Fit the trees.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
        X_val, y_val, sample_weight_val : array-like, optional
            The validation samples for early stopping.

        Returns
        -------
        self
        """
        check_validation_arguments(X_val, y_val, self.early_stopping)
        validation_args = None if X_val is None else (X_val, y_val, sample_weight_val)
        return self._fit_prepared(self._prepare_data(X, sample_weight), y, validation_args)

    def _prepare_data(self, X: MatrixLike, sample_weight: Any) -> PreparedData:
        self._validate_params()
        X = encode_features(self, X, reset=True)
        sample_weight = validate_sample_weight(sample_weight, X.shape[0])
        binned = None
        if self.early_stopping == "auto" or not self.early_stopping:
            X_kept, _, kept_weight = drop_zero_weight_samples(X, sample_weight, sample_weight)
            binned = self._bin_samples(X_kept, kept_weight)
        return PreparedData(X, sample_weight, binned, self.feature_encoding_)

    def _fit_prepared(
        self, prepared: PreparedData, y: Any, validation_args: tuple[Any, Any, Any] | None = None
    ) -> Self:
        self._set_feature_encoding(prepared.encoding)
        classes, class_weights, data = self._label_samples(prepared.X, y, prepared.sample_weight)
        params = self._make_params(len(classes))
        seed = self._get_seed(is_warm=False)
        validation = None
        if validation_args is not None:
            validation = self._label_validation_samples(*validation_args, classes, class_weights)
        elif prepared.binned is None:
            data, validation = split_validation_data(
                data, self.validation_fraction, seed, self.n_jobs
            )

        baseline = compute_log_priors(data, len(classes), centered=False)
        binnings = self._make_binnings(data, prepared.binned)
        booster = Booster(binnings, data, len(classes), baseline, params, seed, self.n_jobs)
        rule = StoppingRule(self.n_iter_no_change, self.tol)
        if validation is None:
            trees = TreeEnsemble.concatenate(self._run_booster(booster, self.n_estimators))
        else:
            evaluator = LossEvaluator(validation, params.loss, len(classes), baseline, self.n_jobs)
            batches = self._run_booster(booster, self.n_estimators, rule, evaluator.add_rounds)
            trees = TreeEnsemble.concatenate(batches)
            trees = trees.get_first_trees(rule.best_count * len(baseline))
        self.baseline_ = baseline
        self.validation_loss_ = np.array(rule.losses)
        self._set_trees(trees)
        self.classes_ = classes
        return self

    def _make_params(self, n_classes: int) -> BoostingParams:
        encoding = self.feature_encoding_
        return BoostingParams(
            learning_rate=self.learning_rate,
            max_depth=self.max_depth,
            max_leaf_nodes=self.max_leaf_nodes,
            min_samples_leaf=self.min_samples_leaf,
            damps_multiclass=True,
            max_step=MAX_STEP,
            l2_regularization=self.l2_regularization,
            subsample=self.subsample,
            colsample_bytree=self.colsample_bytree,
            max_features=self.max_features,
            splitter=self.splitter,
            monotonic_cst=validate_monotonic_cst(self.monotonic_cst, encoding, n_classes),
            interaction_groups=validate_interaction_cst(self.interaction_cst, encoding.n_features),
        )

    def _bin_samples(
        self, X: MatrixLike, sample_weight: FloatArray, binning_variant: int = 0
    ) -> BinnedDataset:
        return BinnedDataset(
            X,
            self.is_categorical_,
            sample_weight,
            self.n_jobs,
            min_nonzero_count=self.min_samples_leaf,
            binning_variant=binning_variant,
        )

    def _make_binnings(
        self, data: LabeledData, binned: BinnedDataset | None
    ) -> list[BinnedDataset]:
        """Return the binnings of `data`, reusing `binned` if it has the same samples."""
        if binned is None or binned.n_samples != len(data.class_indices):
            binned = self._bin_samples(data.X, data.sample_weight)
        if binned.is_sparse or not binned.features["has_merged_values"].any():
            return [binned]
        variants = range(1, self.n_binnings)
        return [binned, *(self._bin_samples(data.X, data.sample_weight, k) for k in variants)]

    def _set_trees(self, trees: TreeEnsemble) -> None:
        super()._set_trees(trees)
        self.n_estimators_ = self._count_rounds()

    def _validate_loaded_state(self) -> None:
        super()._validate_loaded_state()
        check_state_array(self, "validation_loss_", np.float64, (None,))

    def truncated(self, n_rounds: int) -> Self:
        """Return a fitted copy that has only the first rounds.

        Parameters
        ----------
        n_rounds : int
            From 1 to `n_estimators_`.

        Returns
        -------
        LogitBoostClassifier
        """
        check_is_fitted(self)
        if not 1 <= n_rounds <= self.n_estimators_:
            raise ValueError(f"n_rounds is {n_rounds}, but must be 1 to {self.n_estimators_}.")
        model = copy.copy(self).set_params(n_estimators=n_rounds)
        model._set_trees(self.trees_.get_first_trees(n_rounds * len(self.baseline_)))
        return model

    @property
    def feature_importances_(self) -> FloatArray:
        """The fraction of the variance of the leaf values that each feature's splits explain."""
        check_is_fitted(self)
        return PathAttribution(self._predictor).compute_importances(self.n_features_in_)
