"""SHAP values of composite models, from those of their parts.

Values always refer to the outermost model's input columns, and have the shape
(n_samples, n_columns, n_classes). With two classes, those of margins are relative to the first.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import softmax
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, StandardScaler

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.class_scores import get_class_scores, has_margins, predict_raw_probabilities
from hedgerow._utils.validation import as_dense
from hedgerow.calibration import CalibratedClassifier, RepeatedRowClassifier
from hedgerow.ensemble.voting import (
    LogitVotingClassifier,
    WeightedVotingClassifier,
    compute_vote_logits,
)
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.inspection.shap.sampling import sample_shap_values
from hedgerow.inspection.shap.trees import compute_tree_shap_values
from hedgerow.members import split_pipeline
from hedgerow.pipeline import apply_steps
from hedgerow.tree.additive import AdditiveTrees, get_additive_trees
from hedgerow.tree.feature_encoding import encode_features

MIN_SCORE_CHANGE = 1e-7  # a smaller difference quotient would be mostly rounding error


def _map_features_to_columns(steps: list[Any], n_columns: int) -> Any:
    """Return each feature's fractions of the columns, as a sparse (n_features, n_columns) matrix.

    The result is None if a step mixes the columns, as a projection does.
    """
    fractions = sparse.eye_array(n_columns, format="csr")
    for step in steps:
        if isinstance(step, TableEncoder):
            sources = [output.column_indices for output in step.describe_outputs()]
            counts = np.array(list(map(len, sources)))
            parts = (
                np.repeat(1 / counts, counts),
                np.concatenate(sources),
                np.r_[0, counts.cumsum()],
            )
            fractions = sparse.csr_array(parts, (len(sources), fractions.shape[0])) @ fractions
        elif not isinstance(step, StandardScaler | MinMaxScaler | MaxAbsScaler):
            return None
    return fractions


def count_exact_terms(classifier: Any) -> int | None:
    """Return the tree nodes or coefficients behind exact values, or None if they are sampled."""
    if hasattr(classifier, "linear_model_"):
        return int(classifier.linear_model_.coef.size)
    additive = get_additive_trees(classifier)
    return None if additive is None else len(additive.trees.feature)


def _transform_values(
    values: FloatArray, scores: FloatArray, transform: Callable[[FloatArray], FloatArray]
) -> FloatArray:
    """Return the values of ``transform(scores)``, given those of `scores`.

    Each class's values are scaled by the difference quotient of `transform` between the base scores
    and `scores` (the rescale rule of DeepLIFT), so the result still adds up to the output.
    """
    changes = values.sum(axis=1)
    base_scores = scores - changes
    n_classes = scores.shape[1]
    if n_classes == 2:  # the scores have one degree of freedom
        direction = np.array([0.0 if not values[..., 0].any() else -1.0, 1.0])
        step = np.where(abs(changes[:, 1:]) < MIN_SCORE_CHANGE, MIN_SCORE_CHANGE, changes[:, 1:])
        slopes = (transform(base_scores + step * direction) - transform(base_scores)) / step
        return values[..., 1:] * slopes[:, None]
    steps = np.where(abs(changes) < MIN_SCORE_CHANGE, MIN_SCORE_CHANGE, changes)
    result = np.zeros_like(values)
    for class_order in range(n_classes), reversed(range(n_classes)):
        current_scores = base_scores.copy()
        outputs = transform(current_scores)
        for index in class_order:
            current_scores[:, index] += steps[:, index]
            previous_outputs, outputs = outputs, transform(current_scores)
            slopes = (outputs - previous_outputs) / steps[:, [index]]
            result += values[..., [index]] * slopes[:, None] / 2
    return result


class Attribution:
    """Computes the values of models on the samples `X`, against a lazily made background."""

    def __init__(
        self, X: MatrixLike, get_background: Callable[[], MatrixLike], n_evaluations: int
    ) -> None:
        self.X = X
        self.get_background = get_background
        self.n_evaluations = n_evaluations

    def compute_values(self, model: Any, steps: list[Any]) -> FloatArray:
        """Return the values of `get_class_scores` for a `model` whose input `steps` produce."""
        inner_steps, model = split_pipeline(model)
        steps = steps + inner_steps
        if not self._has_exact_part(model, steps):
            score = partial(self._compute_scores, model, steps)
            background = as_dense(self.get_background())
            return sample_shap_values(score, as_dense(self.X), background, self.n_evaluations)
        if isinstance(model, LogitVotingClassifier):
            member_values = [self._compute_logit_values(each, steps) for each in model.estimators_]
            return np.tensordot(model.get_weights(), member_values, 1)
        if isinstance(model, WeightedVotingClassifier):
            member_values = [
                self._compute_probability_values(member, steps) for member in model.estimators_
            ]
            return np.average(member_values, axis=0, weights=model.get_weights())
        if isinstance(model, CalibratedClassifier):
            return self._propagate_values(model.estimator_, steps, model.calibrator_.transform)
        if isinstance(model, RepeatedRowClassifier):
            return self._compute_repeated_row_values(model, steps)
        features = apply_steps(steps, self.X)
        if (trees := get_additive_trees(model)) is not None:
            values = _compute_tree_values(
                trees, encode_features(model, features), has_margins(model)
            )
        else:
            values = _compute_linear_values(
                model, features, apply_steps(steps, self.get_background())
            )
        fractions = _map_features_to_columns(steps, self.X.shape[1])
        return np.stack([values[..., index] @ fractions for index in range(values.shape[2])], 2)

    def _has_exact_part(self, model: Any, steps: list[Any]) -> bool:
        inner_steps, model = split_pipeline(model)
        steps = steps + inner_steps
        if isinstance(model, WeightedVotingClassifier):
            return any(self._has_exact_part(member, steps) for member in model.estimators_)
        if isinstance(model, CalibratedClassifier):
            score_type = "margins" if has_margins(model.estimator_) else "probabilities"
            is_standard = model.calibrator_.input == score_type
            return is_standard and self._has_exact_part(model.estimator_, steps)
        if isinstance(model, RepeatedRowClassifier):
            return self._has_exact_part(model.estimator_, steps)
        is_exact = count_exact_terms(model) is not None
        return is_exact and _map_features_to_columns(steps, self.X.shape[1]) is not None

    @staticmethod
    def _compute_scores(model: Any, steps: list[Any], X: MatrixLike) -> FloatArray:
        scores = get_class_scores(model, apply_steps(steps, X))
        return scores - scores[:, :1] if scores.shape[1] == 2 and has_margins(model) else scores

    def _propagate_values(
        self, model: Any, steps: list[Any], transform: Callable[[FloatArray], FloatArray]
    ) -> FloatArray:
        scores = self._compute_scores(model, steps, self.X)
        return _transform_values(self.compute_values(model, steps), scores, transform)

    def _compute_repeated_row_values(
        self, model: RepeatedRowClassifier, steps: list[Any]
    ) -> FloatArray:
        """Credit the effect of equal training rows to all columns equally, as it takes them all."""
        X = apply_steps(steps, self.X)
        effects = model.predict_proba(X) - predict_raw_probabilities(model.estimator_, X)
        values = self._compute_probability_values(model.estimator_, steps)
        return values + effects[:, None] / values.shape[1]

    def _compute_logit_values(self, model: Any, steps: list[Any]) -> FloatArray:
        if has_margins(model):
            return self.compute_values(model, steps)
        values = self._propagate_values(model, steps, compute_vote_logits)
        return values - values[..., :1] if values.shape[2] == 2 else values

    def _compute_probability_values(self, model: Any, steps: list[Any]) -> FloatArray:
        if has_margins(model):
            return self._propagate_values(model, steps, partial(softmax, axis=1))
        return self.compute_values(model, steps)


def _compute_tree_values(trees: AdditiveTrees, X: MatrixLike, are_margins: bool) -> FloatArray:
    leaf_values = trees.leaf_values
    if leaf_values.shape[1] != 2:
        return compute_tree_shap_values(trees, X)
    second_values = leaf_values[:, 1:] - leaf_values[:, :1] if are_margins else leaf_values[:, 1:]
    values = compute_tree_shap_values(trees._replace(leaf_values=second_values), X)
    return values * [0.0 if are_margins else -1.0, 1.0]


def _compute_linear_values(model: Any, X: MatrixLike, background: MatrixLike) -> FloatArray:
    coef = as_dense(model.linear_model_.coef)
    if len(model.classes_) == 2:
        coef = np.vstack([np.zeros_like(coef), coef])
    mean = np.asarray(as_dense(background), float).mean(axis=0)
    return (np.asarray(as_dense(X), float) - mean)[..., None] * coef.T
