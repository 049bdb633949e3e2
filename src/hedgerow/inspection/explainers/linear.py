"""Explanations of the models whose scores are sums: of a term for each column or support vector."""

import copy
from collections import defaultdict
from typing import Any

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow._utils.binary_problems import make_one_vs_one_code, make_one_vs_rest_code
from hedgerow._utils.validation import as_dense
from hedgerow.ensemble import LogitBoostClassifier
from hedgerow.inspection.explainers.base import explain_sample, predict_label
from hedgerow.inspection.explanation import Explanation
from hedgerow.inspection.inputs import Sample, to_vector
from hedgerow.linear_model import LogisticClassifier
from hedgerow.naive_bayes import NaiveBayesClassifier
from hedgerow.svm import SVC, LinearSVC


def _select_class_pair(model: Any, sample: Sample, scores: FloatArray) -> tuple[int, int, str]:
    """Return the class that contributions favor, the class they oppose, and a phrase for both.

    These are the positive and the negative class of two, and otherwise the two highest `scores`.
    """
    if len(model.classes_) == 2:
        first, second = sample.positive_index, 1 - sample.positive_index
    else:
        first, second = np.resize(np.argsort(-scores, kind="stable"), 2).tolist()
    return first, second, f"{model.classes_[first]} over {model.classes_[second]}"


def _explain_terms(
    model: Any, sample: Sample, intercept: FloatArray, terms: FloatArray
) -> Explanation:
    """Explain scores of `intercept` plus the sum of `terms`, of shape (n_features, n_scores)."""
    first, second, pair = _select_class_pair(model, sample, intercept + terms.sum(axis=0))
    # Two classes may have a single score, which is the second's.
    identity = np.eye(max(len(intercept), 2))
    direction = (identity[first] - identity[second])[-len(intercept) :]
    totals: dict[tuple[str, str], float] = defaultdict(float)
    for feature, term in zip(sample.features, (terms @ direction).tolist(), strict=True):
        if term:
            totals[feature.source, feature.value] += term
    table = [
        {"column": source, "value": value, "contribution": total}
        for (source, value), total in sorted(totals.items(), key=lambda item: -abs(item[1]))
    ]
    baseline = intercept @ direction
    summary = (
        f"{type(model).__name__}'s margin for {pair} is {baseline + sum(totals.values()):.3f}: "
        f"a baseline of {baseline:.3f}, plus a contribution from each column."
    )
    return Explanation(summary, predict_label(model, sample), table)


@explain_sample.register
def _explain_logitboost(model: LogitBoostClassifier, sample: Sample) -> Explanation:
    baseline, (terms,) = model.contributions(sample.X)
    return _explain_terms(model, sample, baseline, terms)


@explain_sample.register
def _explain_linear_model(model: LinearSVC | LogisticClassifier, sample: Sample) -> Explanation:
    coef = as_dense(model.coef_)
    intercept = np.zeros(len(coef)) + model.intercept_
    return _explain_terms(model, sample, intercept, (coef * to_vector(sample.X)).T)


@explain_sample.register
def _explain_naive_bayes(model: NaiveBayesClassifier, sample: Sample) -> Explanation:
    state = model.model_
    if state.square_coef is None:
        terms = state.coef * np.maximum(to_vector(sample.X), 0)
    else:
        values = to_vector(sample.X) - state.center
        terms = state.coef * values + state.square_coef * values**2
    return _explain_terms(model, sample, state.intercept, terms.T)


@explain_sample.register
def _explain_svc(model: SVC, sample: Sample) -> Explanation:
    one_vs_rest = copy.copy(model).set_params(decision_function_shape="ovr")
    first, second, pair = _select_class_pair(
        model, sample, np.ravel(one_vs_rest.decision_function(sample.X))
    )
    n_classes = len(model.classes_)
    if n_classes > 2 and model.multi_class == "ovo":  # only the pair's own classifier counts
        code = make_one_vs_one_code(n_classes)
        direction = code[first] * (code[first] * code[second] < 0)
    else:
        code = make_one_vs_rest_code(n_classes)
        direction = (code[first] - code[second]) / 2
    kernel_values = to_vector(model.support_kernel(sample.X))
    weights = model.support_weights() @ direction
    contributions = kernel_values * weights
    labels = np.repeat(model.classes_, model.n_support_).tolist()
    table = [
        {
            "training row": int(model.support_[index]),
            "class": labels[index],
            "kernel": float(kernel_values[index]),
            "weight": float(weights[index]),
            "contribution": float(contributions[index]),
            **sample.get_file_field(model.support_[index]),
        }
        for index in np.argsort(-abs(contributions), kind="stable")
        if weights[index]
    ]
    intercept = model.intercept_ @ direction
    summary = (
        f"The SVM's decision for {pair} is {intercept + contributions.sum():.3f}: an intercept of "
        f"{intercept:.3f}, plus each support vector's kernel value times its weight."
    )
    return Explanation(summary, predict_label(model, sample), table)
