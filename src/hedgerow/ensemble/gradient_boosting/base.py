"""What the gradient boosting classifiers share: fitted state, prediction and the steps of a fit."""

import copy
from collections.abc import Callable, Iterator
from numbers import Integral, Real
from typing import Any, ClassVar

import numpy as np
from scipy.special import softmax

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.progress import track_progress
from hedgerow._utils.seeding import draw_seeds
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.validation import compute_class_weights, encode_labels, validate_sample_weight
from hedgerow.base import LogitClassifier
from hedgerow.ensemble.gradient_boosting.booster import Booster
from hedgerow.ensemble.gradient_boosting.early_stopping import StoppingRule
from hedgerow.ensemble.gradient_boosting.sklearn_views import (
    compute_partial_dependence,
    require_numeric_features,
)
from hedgerow.ensemble.gradient_boosting.targets import LabeledData, count_outputs
from hedgerow.tree.additive import AdditiveTrees
from hedgerow.tree.attribution import PathAttribution
from hedgerow.tree.base import drop_zero_weight_samples
from hedgerow.tree.feature_encoding import CategoricalFeaturesMixin, encode_features
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import TreeEnsemble, check_trees

POSITIVE_INTEGER = Interval(Integral, 1, None, closed="left")
NON_NEGATIVE = Interval(Real, 0, None, closed="left")
FRACTION = Interval(Real, 0, 1, closed="right")
MIN_PRIOR = 1e-15  # of a class without weight


class BaseGradientBoosting(CategoricalFeaturesMixin, LogitClassifier):
    """A classifier whose raw predictions are `baseline_` plus the leaf values of `trees_`.

    Two classes have one output, for the second class. Otherwise each class has its own. A round is
    one tree for each output, and each leaf holds one value.
    """

    _serialized_attributes: ClassVar[tuple[str, ...]] = (
        *CategoricalFeaturesMixin._serialized_attributes,
        "trees_",
        "baseline_",
    )
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **CategoricalFeaturesMixin._parameter_constraints,
        "learning_rate": [Interval(Real, 0, None, closed="neither")],
        "max_depth": [POSITIVE_INTEGER, None],
        "max_leaf_nodes": [Interval(Integral, 2, None, closed="left"), None],
        "tol": [NON_NEGATIVE],
        "warm_start": ["boolean"],
        "random_state": ["random_state"],
        "n_jobs": [Integral, None],
        "verbose": ["verbose"],
    }
    _logit_scale = 1.0  # the log-odds for a raw prediction of 1

    trees_: TreeEnsemble
    baseline_: FloatArray
    random_state: Any
    n_jobs: int | None
    verbose: int

    # Fitting.

    def _is_warm(self) -> bool:
        """Return whether `fit` continues from the current trees."""
        return getattr(self, "warm_start", False) and "classes_" in vars(self)

    def _get_seed(self, is_warm: bool) -> int:
        """Return the seed of a fit. A warm start reuses it, and so its validation split."""
        if not (is_warm and hasattr(self, "_seed")):
            self._seed = int(draw_seeds(self.random_state, 1)[0])
        return self._seed

    def _label_samples(
        self, X: MatrixLike, y: Any, sample_weight: FloatArray, is_warm: bool = False
    ) -> tuple[Array, FloatArray, LabeledData]:
        """Return the classes, their weights, and the encoded samples that have weight."""
        classes, class_indices = encode_labels(y, X.shape[0])
        if is_warm and not np.array_equal(classes, self.classes_):
            raise ValueError(
                f"warm_start=True needs the classes {self.classes_.tolist()}, "
                f"but y has {classes.tolist()}."
            )
        class_weight = getattr(self, "class_weight", None)
        class_weights = compute_class_weights(class_weight, classes, class_indices, sample_weight)
        if class_weight is not None:
            sample_weight = sample_weight * class_weights[class_indices]
        data = LabeledData(*drop_zero_weight_samples(X, class_indices, sample_weight))
        return classes, class_weights, data

    def _label_validation_samples(
        self, X_val: MatrixLike, y_val: Any, weight: Any, classes: Array, class_weights: FloatArray
    ) -> LabeledData:
        """Encode the validation samples, without those of a class that training lacks."""
        encoder = copy.copy(self)
        encoder.classes_ = classes  # so that it counts as fitted
        X_val = encode_features(encoder, X_val)
        labels, label_indices = encode_labels(y_val, X_val.shape[0])
        index_by_label = {label: index for index, label in enumerate(classes.tolist())}
        class_indices = np.array([index_by_label.get(label, -1) for label in labels.tolist()])
        class_indices = class_indices[label_indices]
        weight = validate_sample_weight(weight, len(class_indices))
        weight *= np.append(class_weights, 0)[class_indices]
        if not weight.any():
            raise ValueError(f"y_val has the labels {labels}, but the classes are {classes}.")
        return LabeledData(*drop_zero_weight_samples(X_val, class_indices, weight))

    def _run_booster(
        self,
        booster: Booster,
        max_rounds: int,
        rule: StoppingRule | None = None,
        compute_losses: Callable[[TreeEnsemble], Any] | None = None,
    ) -> list[TreeEnsemble]:
        """Boost until `max_rounds`, or until `rule` stops. Return the new trees, in batches.

        `compute_losses` takes some rounds' trees, and returns the loss after each round.
        """
        batches: list[TreeEnsemble] = []
        with track_progress("Boosting", max_rounds - booster.n_rounds, show=self.verbose) as task:
            while (n_remaining := max_rounds - booster.n_rounds) > 0:
                if rule is None or compute_losses is None:
                    return [booster.run_rounds(n_remaining, task)]
                trees = booster.run_rounds(min(rule.count_batch_rounds(), n_remaining), task)
                for n_rounds, loss in enumerate(compute_losses(trees), start=1):
                    rule.add_loss(float(loss))
                    if rule.should_stop():
                        return [*batches, trees.get_first_trees(n_rounds * booster.n_outputs)]
                batches.append(trees)
        return batches

    def _set_trees(self, trees: TreeEnsemble) -> None:
        self.trees_ = trees
        self._predictor = TreePredictor(trees, len(self.baseline_))

    @property
    def n_trees_per_iteration_(self) -> int:
        """The number of trees in a round: 1 for two classes, and otherwise one for each."""
        return len(self.baseline_)

    def _count_rounds(self) -> int:
        return self.trees_.n_trees // self.n_trees_per_iteration_

    def _validate_loaded_state(self) -> None:
        self._validate_feature_encoding()
        n_outputs = count_outputs(len(self.classes_))
        check_state_array(self, "baseline_", np.float64, (n_outputs,))
        trees = check_trees(getattr(self, "trees_", None), self.n_features_in_, n_outputs)
        check_state(
            (trees.leaf_n_values == 1).all() and trees.leaf_n_samples.all(),
            "each leaf must have samples and one value",
        )
        check_state(trees.n_trees % n_outputs == 0, "each round must have a tree for each output")
        self._set_trees(trees)

    # Prediction.

    def _compute_raw_predictions(self, X: MatrixLike) -> FloatArray:
        X = encode_features(self, X)
        return self._predictor.sum_leaf_values(X, self.n_jobs) + self.baseline_

    def _iter_raw_predictions(self, X: MatrixLike) -> Iterator[FloatArray]:
        X = encode_features(self, X)
        for sums in self._predictor.iter_cumulative_sums(X, len(self.baseline_), self.n_jobs):
            yield sums + self.baseline_

    def _to_logits(self, raw_predictions: FloatArray) -> FloatArray:
        """Return an array of shape (n, n_classes) for one of shape (n, n_outputs)."""
        if len(self.classes_) != 2:
            return raw_predictions
        logits = np.zeros((2, len(raw_predictions)))  # NumPy reduces across long rows much faster
        np.multiply(raw_predictions[:, 0], self._logit_scale, out=logits[1])
        return logits.T

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        return self._to_logits(self._compute_raw_predictions(X))

    def staged_decision_function(self, X: MatrixLike) -> Iterator[FloatArray]:
        """Yield the result of `decision_function` after each round.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Yields
        ------
        ndarray of shape (n_samples, n_classes), or (n_samples,) for two classes
        """
        for raw_predictions in self._iter_raw_predictions(X):
            yield raw_predictions[:, 0] if len(self.classes_) == 2 else raw_predictions

    def staged_predict_proba(self, X: MatrixLike) -> Iterator[FloatArray]:
        """Yield the class probabilities after each round.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Yields
        ------
        ndarray of shape (n_samples, n_classes), dtype float64
        """
        for raw_predictions in self._iter_raw_predictions(X):
            yield softmax(self._to_logits(raw_predictions), axis=1)

    def staged_predict(self, X: MatrixLike) -> Iterator[Array]:
        """Yield the most probable class after each round.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Yields
        ------
        ndarray of shape (n_samples,), with the dtype of `classes_`
        """
        for raw_predictions in self._iter_raw_predictions(X):
            yield self.classes_[self._to_logits(raw_predictions).argmax(axis=1)]

    def contributions(self, X: MatrixLike) -> tuple[FloatArray, FloatArray]:
        """Attribute each sample's raw predictions to the features.

        A split's feature gets the change that the split makes to the training samples' mean step.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        baseline : ndarray of shape (n_outputs,)
            The mean over the training samples. Two classes have one output.
        contributions : ndarray of shape (n_samples, n_features, n_outputs)
            The baseline plus their sum over the features is `decision_function`.
        """
        X = encode_features(self, X)
        root_values, contributions = PathAttribution(self._predictor).compute_contributions(X)
        return self.baseline_ + root_values, contributions

    def _compute_partial_dependence_recursion(self, grid: Any, features: Any) -> FloatArray:
        """Serve `sklearn.inspection.partial_dependence`, which leaves the baseline out."""
        require_numeric_features(self.feature_encoding_, features, "Use method='brute'.")
        grid = np.asarray(grid, np.float64)
        return compute_partial_dependence(self.trees_, len(self.baseline_), grid, features)

    def _to_additive_trees(self) -> AdditiveTrees:
        return AdditiveTrees(
            trees=self.trees_,
            leaf_values=self._to_logits(self.trees_.get_leaf_values(len(self.baseline_))).copy(),
            leaf_weights=self.trees_.leaf_n_samples.astype(np.float64),
            intercept=self._to_logits(self.baseline_[None])[0].copy(),
        )


def compute_log_priors(data: LabeledData, n_classes: int, *, centered: bool) -> FloatArray:
    """Return the constant raw prediction of least log loss, of shape (n_outputs,)."""
    class_weight_sums = np.bincount(data.class_indices, data.sample_weight, n_classes)
    log_priors = np.log(np.maximum(class_weight_sums / class_weight_sums.sum(), MIN_PRIOR))
    if n_classes == 2:
        return log_priors[1:] - log_priors[0]
    return log_priors - log_priors.mean() if centered else log_priors


def check_validation_arguments(X_val: MatrixLike, y_val: Any, early_stopping: bool | str) -> None:
    """Raise `ValueError` unless `X_val` and `y_val` are both absent, or both given and usable."""
    if (X_val is None) != (y_val is None):
        given, absent = ("y_val", "X_val") if X_val is None else ("X_val", "y_val")
        raise ValueError(f"{given} is provided, but {absent} was not provided. Pass them together.")
    if X_val is not None and not early_stopping:
        raise ValueError(
            "X_val and y_val are passed to fit while at the same time early_stopping is False. "
            "Set it to True or 'auto'."
        )
