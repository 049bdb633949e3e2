"""A cascade of boosted stages on a table of features."""

import warnings
from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.utils import Tags, check_random_state

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import limit_threads
from hedgerow._utils.validation import encode_labels, validate_sample_weight
from hedgerow.base import Classifier
from hedgerow.ensemble.cascade.stages import (
    CASCADE_PARAM_CONSTRAINTS,
    CascadeParams,
    build_stages,
    to_stage_table,
)
from hedgerow.ensemble.cascade.table_sampler import TableSampler
from hedgerow.tree.feature_encoding import CategoricalFeaturesMixin, encode_features
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import TreeEnsemble, check_trees


class CascadeClassifier(CategoricalFeaturesMixin, Classifier):
    """Detects a rare class with a sequence of boosted stages, any of which can reject a sample.

    Each stage passes nearly all positives and rejects about half of the negatives that reach it, so
    most samples need only a few learners. The positive class is ``classes_[1]``.

    Parameters
    ----------
    stage_recall : float, default=0.99
        The minimum recall of each stage, on validation samples.
    stage_false_rate : float, default=0.5
        A stage grows until its false positive rate on validation samples is at most this.
    recall : float, default=0.9
        The minimum recall of the whole cascade. Training stops before falling below it.
    false_rate : float, default=0.001
        Training stops once the false positive rate of the whole cascade is at most this.
    max_stages : int, default=20
        The maximum number of stages.
    max_learners : int, default=200
        The maximum number of trees in a stage.
    max_depth : int, default=1
        The maximum depth of each tree.
    categorical_features : "from_dtype", array-like or None, default="from_dtype"
        As in `DecisionTreeClassifier`.
    n_jobs : int, optional
        The number of threads, by default one for each core.
    random_state : int, RandomState or None
        Selects the validation samples.
    verbose : bool, default=False
        Whether to report each stage on standard error.

    Attributes
    ----------
    stages_ : dict of ndarray
        For each stage: its number of ``learners``, its ``recall`` and ``false_rate`` on validation
        samples, and the ``overall_recall`` and ``overall_false_rate`` up to that stage.
    stop_reason_ : str
        The target or limit that ended training.

    Examples
    --------
    >>> import numpy as np
    >>> from hedgerow import CascadeClassifier
    >>> X = np.random.default_rng(0).normal(size=(20_000, 3))
    >>> model = CascadeClassifier(random_state=0).fit(X, (X > 0.5).all(axis=1))
    >>> model.predict([[1, 1, 1], [1, 0, 1]]).tolist()
    [True, False]
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **CASCADE_PARAM_CONSTRAINTS,
        **CategoricalFeaturesMixin._parameter_constraints,
        "max_depth": [Interval(Integral, 1, None, closed="left")],
        "n_jobs": [Integral, None],
        "random_state": ["random_state"],
        "verbose": ["verbose"],
    }
    _serialized_attributes = (
        *CategoricalFeaturesMixin._serialized_attributes,
        "stage_trees_",
        "thresholds_",
        "stages_",
        "stop_reason_",
    )

    def __init__(
        self,
        *,
        stage_recall: float = 0.99,
        stage_false_rate: float = 0.5,
        recall: float = 0.9,
        false_rate: float = 0.001,
        max_stages: int = 20,
        max_learners: int = 200,
        max_depth: int = 1,
        categorical_features: Any = "from_dtype",
        n_jobs: int | None = None,
        random_state: Any = None,
        verbose: bool | int = False,
    ) -> None:
        self.stage_recall = stage_recall
        self.stage_false_rate = stage_false_rate
        self.recall = recall
        self.false_rate = false_rate
        self.max_stages = max_stages
        self.max_learners = max_learners
        self.max_depth = max_depth
        self.categorical_features = categorical_features
        self.n_jobs = n_jobs
        self.random_state = random_state
        self.verbose = verbose

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Add stages until a target or a limit is reached.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
            Of two classes.
        sample_weight : array-like of shape (n_samples,), optional

        Returns
        -------
        self
        """
        self._validate_params()
        X = encode_features(self, X, reset=True)
        classes, labels = encode_labels(y, X.shape[0])
        weights = validate_sample_weight(sample_weight, X.shape[0])
        if len(classes) > 2:
            raise ValueError(
                f"Only binary classification is supported, and y has {len(classes)} classes."
            )
        if not np.bincount(labels, weights, 2).all():
            raise ValueError("A cascade needs positives and negatives, but y has only one class.")

        rng = check_random_state(self.random_state)
        sampler = TableSampler(X, labels, weights, self.is_categorical_, self.max_depth, rng)
        params = CascadeParams.from_estimator(self)
        with limit_threads(self.n_jobs):
            self.stop_reason_ = build_stages(sampler, params, verbose=self.verbose)
        self._set_stage_trees(sampler.stage_trees)
        self.thresholds_ = np.array(sampler.thresholds)
        self.stages_ = to_stage_table(sampler.records)
        self.classes_ = classes
        if not self.stage_trees_:
            warnings.warn(
                f"{self.stop_reason_} So every sample passes. Increase max_depth.", stacklevel=2
            )
        return self

    def _set_stage_trees(self, stage_trees: list[TreeEnsemble]) -> None:
        self.stage_trees_ = stage_trees
        self._predictors = [TreePredictor(trees, 1) for trees in stage_trees]

    def _evaluate_stages(self, X: MatrixLike) -> tuple[IntArray, FloatArray]:
        """Return each sample's number of passed stages, and its margin in its last stage."""
        X = encode_features(self, X)
        indices = np.arange(X.shape[0])  # of the samples that remain in X
        n_passed = np.zeros(len(indices), np.int64)
        margins = np.zeros(len(indices))
        for predictor, threshold in zip(self._predictors, self.thresholds_, strict=True):
            stage_margins = predictor.sum_leaf_values(X, self.n_jobs)[:, 0] - threshold
            margins[indices] = stage_margins
            passing = np.flatnonzero(stage_margins > 0)
            if not len(passing):
                break
            indices = indices[passing]
            X = X.take(passing, axis=0) if isinstance(X, np.ndarray) else X[passing]
            n_passed[indices] += 1
        return n_passed, margins

    def stages_passed(self, X: MatrixLike) -> IntArray:
        """Return the number of stages that each sample passes, of shape (n_samples,)."""
        n_passed, _ = self._evaluate_stages(X)
        return n_passed

    def predict(self, X: MatrixLike) -> Array:
        """Return the positive class for each sample that passes every stage, or else the other."""
        passes_all = self.stages_passed(X) == len(self.thresholds_)
        return self.classes_[passes_all.astype(np.intp)]

    def decision_function(self, X: MatrixLike) -> FloatArray:
        """Rank samples by the stage that they reach, and then by their margin in it.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples,), dtype float64
            For a sample that passes, its positive margin in the last stage. For a rejected sample,
            its margin squashed into (-1, 0], minus the number of stages that it did not reach.
        """
        n_passed, margins = self._evaluate_stages(X)
        if not len(self.thresholds_):
            return np.ones(len(n_passed))
        n_remaining = len(self.thresholds_) - n_passed
        return np.where(n_remaining > 0, 1 - n_remaining + margins / (1 + abs(margins)), margins)

    def trace(self, row: MatrixLike) -> list[dict[str, Any]]:
        """Describe each stage that `row`, of shape (1, n_features), reaches.

        Returns
        -------
        list of dict
            The ``stage`` number from 1, the ``score``, the ``threshold`` and whether it ``passed``.
        """
        X = encode_features(self, row)
        if X.shape[0] != 1:
            raise ValueError(f"trace takes one sample, but {X.shape[0]} were given.")
        records = []
        for index, threshold in enumerate(self.thresholds_.tolist()):
            score = self._predictors[index].sum_leaf_values(X).item()
            passed = score > threshold
            records.append(
                {"stage": index + 1, "score": score, "threshold": threshold, "passed": passed}
            )
            if not passed:
                break
        return records

    def _validate_loaded_state(self) -> None:
        self._validate_feature_encoding()
        check_state(len(self.classes_) == 2, "a cascade must have two classes")
        check_state(isinstance(self.stage_trees_, list), "stage_trees_ must be a list")
        check_state_array(self, "thresholds_", np.float64, (len(self.stage_trees_),))
        n_features = self.n_features_in_
        self._set_stage_trees([check_trees(trees, n_features, 1) for trees in self.stage_trees_])

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags
