"""The counterpart of scikit-learn's `HistGradientBoostingClassifier`."""

from collections.abc import Callable
from itertools import batched
from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.metrics import check_scoring

from hedgerow._typing import Array, BoolArray, FloatArray, MatrixLike
from hedgerow._utils.sklearn_private import HasMethods, Interval, RealNotInt, StrOptions
from hedgerow._utils.state_checks import check_state_array
from hedgerow._utils.validation import validate_sample_weight
from hedgerow.base import LogitClassifier
from hedgerow.ensemble.gradient_boosting.base import (
    NON_NEGATIVE,
    POSITIVE_INTEGER,
    BaseGradientBoosting,
    check_validation_arguments,
    compute_log_priors,
)
from hedgerow.ensemble.gradient_boosting.booster import Booster
from hedgerow.ensemble.gradient_boosting.early_stopping import (
    LossEvaluator,
    WindowStoppingRule,
    split_validation_data,
)
from hedgerow.ensemble.gradient_boosting.params import (
    FEATURE_CONSTRAINTS,
    BoostingParams,
    validate_interaction_cst,
    validate_monotonic_cst,
)
from hedgerow.ensemble.gradient_boosting.sklearn_views import (
    HistPredictorView,
    make_hist_predictor,
    require_numeric_features,
)
from hedgerow.ensemble.gradient_boosting.targets import LabeledData
from hedgerow.exceptions import Option, UnsupportedError
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.feature_encoding import encode_features
from hedgerow.tree.kernels.state import LEAF
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.sklearn_interop import VirtualSubclassMixin
from hedgerow.tree.structure import TreeEnsemble

MAX_SAMPLES_WITHOUT_STOPPING = 10_000  # with early_stopping="auto"
MAX_SCORED_TRAINING_SAMPLES = 10_000


class HistGradientBoostingClassifier(VirtualSubclassMixin, BaseGradientBoosting):
    """Histogram gradient boosting, with the parameters, defaults and attributes of scikit-learn's.

    Parameters
    ----------
    loss : "log_loss", default="log_loss"
        The only loss, as in scikit-learn.
    learning_rate : float, default=0.1
        Multiplies each tree's leaf values.
    max_iter : int, default=100
        The maximum number of rounds.
    max_leaf_nodes, max_depth, min_samples_leaf, l2_regularization, max_features
        As in `LogitBoostClassifier`.
    max_bins : int from 2 to 255, default=255
        A feature with more distinct values gets about this many bins of equal frequency.
    categorical_features, monotonic_cst, interaction_cst
        As in `LogitBoostClassifier`.
    warm_start : bool, default=False
        Whether `fit` adds rounds to those of the previous fit.
    early_stopping : bool or "auto", default="auto"
        "auto" stops early if there are over 10,000 samples, or if `fit` gets `X_val`.
    scoring : str or None, default="loss"
        "loss" or the name of a scorer, for early stopping. None is accuracy.
    validation_fraction : float, int or None, default=0.1
        The fraction or number of samples to hold out. With None, the training score is used.
    n_iter_no_change : int, default=10
        Training stops when none of this many rounds improves by `tol` on the round before them.
    tol : float, default=1e-7
        The minimum improvement for early stopping.
    verbose : int, default=0
        Whether to show progress.
    random_state : int, RandomState or None, default=None
        Seeds the validation split and `max_features`.
    class_weight : dict or "balanced", optional
        Multiplies the sample weights of each class. "balanced" gives each class the same total.
    n_jobs : int, optional
        The number of threads, by default one for each core. Results don't depend on it.

    Attributes
    ----------
    n_iter_, n_trees_per_iteration_ : int
    do_early_stopping_ : bool
    train_score_, validation_score_ : ndarray of shape (n_iter_ + 1,), dtype float64
        The score, or minus the loss, before the first round and after each. Empty if unused.
    is_categorical_ : ndarray of shape (n_features,), or None if no feature is

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from hedgerow.ensemble import HistGradientBoostingClassifier
    >>> X, y = load_iris(return_X_y=True)
    >>> HistGradientBoostingClassifier().fit(X, y).score(X, y)
    1.0
    """

    _serialized_attributes = (
        *BaseGradientBoosting._serialized_attributes,
        "train_score_",
        "validation_score_",
    )
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **BaseGradientBoosting._parameter_constraints,
        **FEATURE_CONSTRAINTS,
        "loss": [StrOptions({"log_loss"}), HasMethods("gradient_hessian")],
        "max_iter": [POSITIVE_INTEGER],
        "min_samples_leaf": [POSITIVE_INTEGER],
        "l2_regularization": [NON_NEGATIVE],
        "max_features": [Interval(RealNotInt, 0, 1, closed="right")],
        "max_bins": [Interval(Integral, 2, 255, closed="both")],
        "early_stopping": ["boolean", StrOptions({"auto"})],
        "scoring": [str, callable, None],
        "validation_fraction": [
            Interval(RealNotInt, 0, 1, closed="neither"),
            POSITIVE_INTEGER,
            None,
        ],
        "n_iter_no_change": [POSITIVE_INTEGER],
        "class_weight": [dict, StrOptions({"balanced"}), None],
    }
    _sklearn_counterpart = (
        "sklearn.ensemble._hist_gradient_boosting.gradient_boosting",
        "HistGradientBoostingClassifier",
    )

    __metadata_request__fit: ClassVar[dict[str, bool]] = dict.fromkeys(
        ("X_val", "y_val", "sample_weight_val"), True
    )

    train_score_: FloatArray
    validation_score_: FloatArray

    def __init__(
        self,
        loss: str = "log_loss",
        *,
        learning_rate: float = 0.1,
        max_iter: int = 100,
        max_leaf_nodes: int | None = 31,
        max_depth: int | None = None,
        min_samples_leaf: int = 20,
        l2_regularization: float = 0.0,
        max_features: float = 1.0,
        max_bins: int = 255,
        categorical_features: Any = "from_dtype",
        monotonic_cst: Any = None,
        interaction_cst: Any = None,
        warm_start: bool = False,
        early_stopping: bool | str = "auto",
        scoring: str | None = "loss",
        validation_fraction: float | None = 0.1,
        n_iter_no_change: int = 10,
        tol: float = 1e-7,
        verbose: int = 0,
        random_state: Any = None,
        class_weight: Any = None,
        n_jobs: int | None = None,
    ) -> None:
        self.loss = loss
        self.learning_rate = learning_rate
        self.max_iter = max_iter
        self.max_leaf_nodes = max_leaf_nodes
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf
        self.l2_regularization = l2_regularization
        self.max_features = max_features
        self.max_bins = max_bins
        self.categorical_features = categorical_features
        self.monotonic_cst = monotonic_cst
        self.interaction_cst = interaction_cst
        self.warm_start = warm_start
        self.early_stopping = early_stopping
        self.scoring = scoring
        self.validation_fraction = validation_fraction
        self.n_iter_no_change = n_iter_no_change
        self.tol = tol
        self.verbose = verbose
        self.random_state = random_state
        self.class_weight = class_weight
        self.n_jobs = n_jobs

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
        """Fit the trees, or with `warm_start` add more. Returns `self`.

        The parameters are those of `LogitBoostClassifier.fit`. `X_val` takes the place of
        `validation_fraction`.
        """
        is_warm = self._is_warm()
        self._check_supported_params(is_warm)
        check_validation_arguments(X_val, y_val, self.early_stopping)
        X = encode_features(self, X, reset=not is_warm)
        sample_weight = validate_sample_weight(sample_weight, X.shape[0])
        classes, class_weights, data = self._label_samples(X, y, sample_weight, is_warm)
        params = self._make_params(len(classes))
        seed = self._get_seed(is_warm)

        stops_early = bool(self.early_stopping)
        if self.early_stopping == "auto":
            stops_early = X_val is not None or X.shape[0] > MAX_SAMPLES_WITHOUT_STOPPING
        validation = None
        if X_val is not None:
            args = X_val, y_val, sample_weight_val, classes, np.ones_like(class_weights)
            validation = self._label_validation_samples(*args)
        elif stops_early and (fraction := self.validation_fraction) is not None:
            if isinstance(fraction, Integral):
                fraction = (fraction + 0.5) / len(data.class_indices)
            data, validation = split_validation_data(data, fraction, seed, self.n_jobs)

        previous_trees = self.trees_ if is_warm else None
        if not is_warm:
            self.baseline_ = compute_log_priors(data, len(classes), centered=True)
            self.train_score_, self.validation_score_ = np.empty((2, 0))
        binned = BinnedDataset(
            data.X,
            self.feature_encoding_.is_categorical,
            data.sample_weight,
            self.n_jobs,
            max_bins=self.max_bins,
            min_nonzero_count=self.min_samples_leaf,
        )
        # The seed of the rounding is fixed, so that `random_state` matters only where it does in
        # scikit-learn.
        tree_seed = seed if self.max_features < 1 else 0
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
        if stops_early:
            batches = self._run_until_stopped(booster, classes, data, validation, previous_trees)
        else:
            batches = self._run_booster(booster, self.max_iter)
        self._set_trees(TreeEnsemble.concatenate([self.trees_, *batches] if is_warm else batches))
        self.classes_ = classes
        return self

    def _check_supported_params(self, is_warm: bool) -> None:
        self._validate_params()
        if not isinstance(self.loss, str):
            raise UnsupportedError(
                "A loss object is not supported. Use ", Option("loss", "log_loss")
            )
        if callable(self.scoring):
            raise UnsupportedError(
                "A callable ", Option("scoring"), " is not supported. Use a name."
            )
        if is_warm and self.max_iter < self.n_iter_:
            raise ValueError(
                f"max_iter={self.max_iter} must be larger than or equal to n_iter_={self.n_iter_} "
                "when warm_start==True"
            )

    def _make_params(self, n_classes: int) -> BoostingParams:
        encoding = self.feature_encoding_
        return BoostingParams(
            learning_rate=self.learning_rate,
            max_depth=self.max_depth,
            max_leaf_nodes=self.max_leaf_nodes,
            min_samples_leaf=self.min_samples_leaf,
            l2_regularization=self.l2_regularization,
            max_features=self.max_features,
            tracks_loss=bool(self.early_stopping),
            monotonic_cst=validate_monotonic_cst(self.monotonic_cst, encoding, n_classes),
            interaction_groups=validate_interaction_cst(self.interaction_cst, encoding.n_features),
        )

    def _run_until_stopped(
        self,
        booster: Booster,
        classes: Array,
        data: LabeledData,
        validation: LabeledData | None,
        previous_trees: TreeEnsemble | None,
    ) -> list[TreeEnsemble]:
        """Boost with early stopping, and set the score arrays. Return the new trees in batches."""
        evaluator = self._make_evaluator(classes, validation or data, validation is None)
        rule = WindowStoppingRule(self.n_iter_no_change, self.tol)
        rule.add_loss(evaluator.compute_loss())
        if previous_trees is not None:
            for loss in evaluator.add_rounds(previous_trees).tolist():
                rule.add_loss(loss)
        batches = self._run_booster(booster, self.max_iter, rule, evaluator.add_rounds)
        scores = -np.array(rule.losses)
        if validation is None:
            self.train_score_, self.validation_score_ = scores, np.empty(0)
            return batches
        self.validation_score_ = scores
        if self.scoring == "loss" and previous_trees is None:  # the booster has these for free
            self.train_score_ = -booster.get_losses()[0][: len(scores)]
        else:
            evaluator = self._make_evaluator(classes, data, is_training_data=True)
            all_batches = batches if previous_trees is None else [previous_trees, *batches]
            initial_loss = evaluator.compute_loss()
            self.train_score_ = -np.hstack([initial_loss, *map(evaluator.add_rounds, all_batches)])
        return batches

    def _make_evaluator(
        self, classes: Array, data: LabeledData, is_training_data: bool
    ) -> LossEvaluator | _ScorerEvaluator:
        if self.scoring == "loss":
            return LossEvaluator(data, "log_loss", len(classes), self.baseline_, self.n_jobs)
        if (
            is_training_data
            and (n_samples := len(data.class_indices)) > MAX_SCORED_TRAINING_SAMPLES
        ):
            fraction = MAX_SCORED_TRAINING_SAMPLES / n_samples
            _, data = split_validation_data(data, fraction, self._seed, self.n_jobs)
        scorer = check_scoring(self, self.scoring or "accuracy")
        return _ScorerEvaluator(scorer, data, classes, self.baseline_)

    def _validate_loaded_state(self) -> None:
        super()._validate_loaded_state()
        for name in "train_score_", "validation_score_":
            check_state_array(self, name, np.float64, (None,), finite=False)

    # shap reads the next two from scikit-learn's class.
    @property
    def _baseline_prediction(self) -> FloatArray:
        return self.baseline_[None]

    @property
    def _predictors(self) -> list[tuple[HistPredictorView, ...]]:
        used_features = self.trees_.feature[self.trees_.feature != LEAF]
        remedy = "Use hedgerow.inspection for SHAP values."
        require_numeric_features(self.feature_encoding_, used_features, remedy)
        views = (
            make_hist_predictor(tree, self.n_features_in_) for tree in self.trees_.split_trees()
        )
        return list(batched(views, self.n_trees_per_iteration_, strict=True))

    @property
    def n_iter_(self) -> int:
        """The number of rounds."""
        return self._count_rounds()

    @property
    def do_early_stopping_(self) -> bool:
        """Whether the fit used early stopping."""
        return len(self.train_score_) > 0

    @property
    def is_categorical_(self) -> BoolArray | None:  # type: ignore[override]
        """Whether each feature is categorical, or None if none is."""
        is_categorical = self.feature_encoding_.is_categorical
        return is_categorical if is_categorical.any() else None


class _PrecomputedLogits(LogitClassifier):
    """A classifier whose input is its logits, for scoring predictions that are already known."""

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        return X


class _ScorerEvaluator:
    """Like `LossEvaluator`, with minus a scikit-learn scorer as the loss."""

    def __init__(
        self, scorer: Callable[..., float], data: LabeledData, classes: Array, baseline: FloatArray
    ) -> None:
        self._scorer = scorer
        self._data = data
        self._classifier = _PrecomputedLogits()
        self._classifier.classes_ = classes
        self._logits = np.zeros((len(data.class_indices), len(classes)))
        self._raw_predictions = self._logits[:, -len(baseline) :]
        self._raw_predictions += baseline

    def compute_loss(self) -> float:
        """Return minus the score of the rounds so far."""
        _, class_indices, weight = self._data
        keywords = {} if (weight == 1).all() else {"sample_weight": weight}
        y = self._classifier.classes_[class_indices]
        return -self._scorer(self._classifier, self._logits, y, **keywords)

    def add_rounds(self, trees: TreeEnsemble) -> FloatArray:
        """Add whole rounds to the raw predictions, and return minus the score after each."""
        n_outputs, start = self._raw_predictions.shape[1], self._raw_predictions.copy()
        losses = []
        for sums in TreePredictor(trees, n_outputs).iter_cumulative_sums(self._data.X, n_outputs):
            np.add(start, sums, out=self._raw_predictions)
            losses.append(self.compute_loss())
        return np.array(losses)
