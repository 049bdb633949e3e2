"""Converters of classifiers. Each returns what `get_class_scores` does, of shape (n, n_classes)."""

from functools import singledispatch
from typing import Any

import numpy as np
from sklearn.pipeline import Pipeline

from hedgerow._utils.binary_problems import make_one_vs_one_code
from hedgerow._utils.class_scores import PAIRWISE_LOSS_WEIGHT, has_margins
from hedgerow._utils.validation import as_dense
from hedgerow.calibration import CalibratedClassifier, Calibrator, RepeatedRowClassifier
from hedgerow.calibration.calibrator import MIN_PROBABILITY, PLATT_FRACTION
from hedgerow.calibration.repeated_rows import MAX_QUANTIZED_VALUE, MISSING_VALUE
from hedgerow.ensemble.voting import (
    MIN_VOTE_PROBABILITY,
    LogitVotingClassifier,
    WeightedVotingClassifier,
)
from hedgerow.exceptions import InputError
from hedgerow.export.graph import (
    Tensor,
    interpolate_columns,
    lookup_codes,
    lookup_rows,
    select_where,
)
from hedgerow.export.transformers import Input, convert_step, to_matrix
from hedgerow.export.trees import convert_trees
from hedgerow.linear_model import LogisticClassifier
from hedgerow.members import split_pipeline
from hedgerow.naive_bayes import NaiveBayesClassifier
from hedgerow.neural_network import NeuralNetClassifier
from hedgerow.neural_network.embedding import MAX_SCALED_VALUE
from hedgerow.pipeline import PipelineClassifier
from hedgerow.svm import SVC, LinearSVC
from hedgerow.tree.additive import get_additive_trees


@singledispatch
def convert_classifier(model: Any, X: Input) -> Tensor:
    """Return the class scores of `model`. A tree model needs no converter of its own."""
    if (trees := get_additive_trees(model)) is None:
        base_estimator = getattr(model, "estimator", None)
        suffix = "" if base_estimator is None else f" of {type(base_estimator).__name__}"
        raise InputError(
            f"The classifier {type(model).__name__}{suffix} can't be exported to ONNX."
        )
    return convert_trees(model, trees, to_matrix(X))


def convert_probabilities(model: Any, X: Input) -> Tensor:
    """Return what `predict_raw_probabilities` does."""
    scores = convert_classifier(model, X)
    return scores.apply("Softmax", axis=1) if has_margins(model) else scores


def compute_squared_distances(X: Tensor, points: Any) -> Tensor:
    """Return the squared Euclidean distances from the samples to the rows of `points`."""
    points = np.asarray(as_dense(points), np.float64)
    center = points.mean(axis=0)  # keeps a large offset from cancelling the digits that matter
    X = X - center
    norms = (X * X).sum_axis(1, keepdims=True) + np.square(points - center).sum(axis=1)
    products = X @ points.T - (X @ center[:, None])
    return (norms - 2.0 * products).apply("Max", 0.0)


def _expand_binary(scores: Tensor, model: Any) -> Tensor:
    """Give the first class a margin of 0, if `model` has two classes and so one decision value."""
    return scores * np.array([0.0, 1.0]) if len(model.classes_) == 2 else scores


@convert_classifier.register
def _convert_pipeline(model: PipelineClassifier | Pipeline, X: Input) -> Tensor:
    steps, classifier = split_pipeline(model)
    for step in steps:
        X = convert_step(step, X)
    return convert_classifier(classifier, X)


@convert_classifier.register
def _convert_weighted_vote(model: WeightedVotingClassifier, X: Input) -> Tensor:
    weights = np.array(model.get_weights()) / sum(model.get_weights())
    first, *others = (
        convert_probabilities(member, X) * weight
        for member, weight in zip(model.estimators_, weights, strict=True)
    )
    return sum(others, first)


@convert_classifier.register
def _convert_logit_vote(model: LogitVotingClassifier, X: Input) -> Tensor:
    terms = []
    for member, weight in zip(model.estimators_, model.get_weights(), strict=True):
        logits = convert_classifier(member, X)
        if not has_margins(member):
            logits = logits.apply("Max", MIN_VOTE_PROBABILITY).apply("Log")
        terms.append(logits * float(weight))
    return sum(terms[1:], terms[0])


def _convert_calibrator(calibrator: Calibrator, scores: Tensor) -> Tensor:
    margins = (
        (scores + calibrator.floor_).apply("Log") if calibrator.input == "probabilities" else scores
    )
    probabilities = (margins * calibrator.slope_ + calibrator.offsets_).apply("Softmax", axis=1)
    if calibrator.curves_:
        curve_values = interpolate_columns(probabilities, *zip(*calibrator.curves_, strict=True))
        probabilities = probabilities + (curve_values - probabilities) * (1 - PLATT_FRACTION)
    return probabilities.apply("Max", MIN_PROBABILITY).normalize_rows()


@convert_classifier.register
def _convert_calibrated(model: CalibratedClassifier, X: Input) -> Tensor:
    convert = (
        convert_probabilities if model.calibrator_.input == "probabilities" else convert_classifier
    )
    return _convert_calibrator(model.calibrator_, convert(model.estimator_, X))


@convert_classifier.register
def _convert_repeated_rows(model: RepeatedRowClassifier, X: Input) -> Tensor:
    table = model.row_counts_
    scaled = convert_step(model.encoder_, X) * table.scales
    values = scaled.apply("Floor").apply("Clip", -MAX_QUANTIZED_VALUE, MAX_QUANTIZED_VALUE)
    values = select_where(scaled.apply("IsNaN"), MISSING_VALUE, values)
    keys = (values.cast_to(np.int64) @ table.multipliers[:, None]).apply("Reshape", [-1])
    row_by_key = {key: row for row, key in enumerate(table.keys.tolist())}
    counts = lookup_rows(table.counts, lookup_codes(keys, row_by_key, len(row_by_key)))
    prior_counts = convert_probabilities(model.estimator_, X) * float(model.prior_weight)
    return (counts + prior_counts).normalize_rows()


@convert_classifier.register
def _convert_linear_model(model: LinearSVC | LogisticClassifier, X: Input) -> Tensor:
    state = model.linear_model_
    return _expand_binary(to_matrix(X) @ as_dense(state.coef).T + state.intercept, model)


@convert_classifier.register
def _convert_naive_bayes(model: NaiveBayesClassifier, X: Input) -> Tensor:
    state = model.model_
    if state.square_coef is None:
        return to_matrix(X).apply("Max", 0.0) @ state.coef.T + state.intercept
    centered = to_matrix(X) - state.center
    return centered @ state.coef.T + (centered * centered) @ state.square_coef.T + state.intercept


@convert_classifier.register
def _convert_network(model: NeuralNetClassifier, X: Input) -> Tensor:
    network = model.network_
    activations = to_matrix(X)
    if (embedding := network.embedding) is not None:
        selected = activations.take_columns(embedding.features)
        scaled = (selected - embedding.centers) * embedding.scales
        scaled = scaled.apply("Clip", -MAX_SCALED_VALUE, MAX_SCALED_VALUE)
        activations = scaled * embedding.amplitudes / (scaled * scaled + 1.0).apply("Sqrt")
    for layer, (weights, biases) in enumerate(zip(network.weights, network.biases, strict=True)):
        inputs = activations.apply("Max", 0.0) if layer else activations
        activations = inputs @ weights + biases[:, None]  # of shape (n_members, n, n_units)
    return _expand_binary(activations.sum_axis(0) / float(len(network.weights[0])), model)


def _couple_pairwise_decisions(decisions: Tensor, n_classes: int) -> Tensor:
    """Repeat `couple_pairwise_decisions`."""
    code = make_one_vs_one_code(n_classes)
    pair_indices = np.nonzero(code)[1].reshape(n_classes, -1)
    signs = np.take_along_axis(code, pair_indices, 1).astype(float)
    signed = decisions.take_columns(pair_indices) * signs
    losses = ((signed.apply("Abs") * -2.0).apply("Exp") + 1.0).apply("Log") * 0.5
    losses = losses - signed.apply("Min", 0.0)
    min_decisions = signed.apply("ReduceMin", [2], keepdims=0)
    return min_decisions - losses.sum_axis(2) * (PAIRWISE_LOSS_WEIGHT / (n_classes - 1))


def convert_svc_decisions(model: SVC, X: Tensor) -> Tensor:
    """Return the decision value of each binary classifier."""
    state = model.kernel_expansion_
    if state.kernel == "rbf":
        squared_distances = compute_squared_distances(X, state.support_vectors)
        kernel_values = (squared_distances * -state.gamma).apply("Exp")
    elif state.kernel in ("linear", "poly", "sigmoid"):
        kernel_values = X @ as_dense(state.support_vectors).T
        if state.kernel != "linear":
            argument = kernel_values * state.gamma + state.coef0
            is_poly = state.kernel == "poly"
            kernel_values = (
                argument.apply("Pow", float(state.degree)) if is_poly else argument.apply("Tanh")
            )
    else:
        raise InputError(f"An SVC with kernel={state.kernel!r} can't be exported to ONNX.")
    return kernel_values @ state.dual_coef.toarray() + state.intercept


@convert_classifier.register
def _convert_svc(model: SVC, X: Input) -> Tensor:
    margins = convert_svc_decisions(model, to_matrix(X))
    if len(model.classes_) > 2 and model.multi_class_ == "ovo":
        margins = _couple_pairwise_decisions(margins, len(model.classes_))
    margins = _expand_binary(margins, model)
    if has_margins(model) or model.calibrator_ is None:
        return margins
    return _convert_calibrator(model.calibrator_, margins)
