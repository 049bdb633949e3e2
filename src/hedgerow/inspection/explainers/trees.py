"""Explanations of single trees and oblique stumps, which are also the rules of weak learners."""

import copy
import re
from typing import Any

import numpy as np

from hedgerow._typing import IntArray
from hedgerow.ensemble import ObliqueStump
from hedgerow.inspection.explainers.base import explain_sample, predict_label
from hedgerow.inspection.explanation import Explanation, Record
from hedgerow.inspection.inputs import Sample, format_date
from hedgerow.tree import DecisionTreeClassifier

MAX_DIRECTION_TERMS = 3


def _describe_path(tree: DecisionTreeClassifier, sample: Sample) -> tuple[list[str], IntArray]:
    """Return the conditions that `sample` meets on its path, and the path's nodes."""
    nodes = tree.decision_path(sample.X).indices
    view = copy.copy(tree.tree_)
    vars(view).pop("left_categories", None)  # cached from the codes, which names now replace
    view.categories = {
        index: np.array(names)[codes.astype(int)]
        if (names := sample.features[index].categories)
        else codes
        for index, codes in view.categories.items()
    }

    def describe_edge(node: int, child: int) -> str:
        feature = sample.features[view.feature[node]]
        left, right = view.conditions(node, feature.name)
        condition = left if child == view.children_left[node] else right
        if feature.is_date and np.isfinite(view.threshold[node]):
            return re.sub(
                r"\S+(?=( or missing)?$)", format_date(view.threshold[node]), condition, count=1
            )
        return condition

    return list(map(describe_edge, nodes[:-1], nodes[1:], strict=True)), nodes


def describe_rule(learner: Any, sample: Sample) -> Record:
    """Return what a weak learner tests of `sample`."""
    if isinstance(learner, DecisionTreeClassifier):
        conditions, _ = _describe_path(learner, sample)
        if len(conditions) > 1:
            conditions = [
                f"({text})" if text.endswith(" or missing") else text for text in conditions
            ]
        return {"rule": " and ".join(conditions) or "always"}
    if not isinstance(learner, ObliqueStump):
        return {"rule": repr(learner)}
    record = learner.trace(sample.X)
    direction = record.pop("direction")
    if record["angle"] is None:
        top_indices = np.argsort(-np.abs(direction))[:MAX_DIRECTION_TERMS]
        terms = " ".join(f"{direction[i]:+.2g} {sample.features[i].name}" for i in top_indices)
        record["direction"] = f"{terms} ..." if len(direction) > MAX_DIRECTION_TERMS else terms
    if np.isinf(record["threshold"]):  # every sample is on one side
        record["threshold"] = "none"
    return {name: value for name, value in record.items() if value is not None}


@explain_sample.register
def _explain_tree(model: DecisionTreeClassifier, sample: Sample) -> Explanation:
    conditions, nodes = _describe_path(model, sample)
    prediction = predict_label(model, sample)
    class_index = model.classes_.tolist().index(prediction)
    table = [
        {
            "rows": int(model.tree_.n_node_samples[node]),
            f"fraction {prediction}": float(model.tree_.value[node, 0, class_index]),
            "value": sample.features[model.tree_.feature[parent]].value,
            "condition": condition,
        }
        for parent, node, condition in zip(nodes[:-1], nodes[1:], conditions, strict=True)
    ]
    summary = f"The tree's path ends in a leaf of {prediction}."
    return Explanation(summary, prediction, table, max_printed=None)


@explain_sample.register
def _explain_oblique_stump(model: ObliqueStump, sample: Sample) -> Explanation:
    prediction = predict_label(model, sample)
    summary = f"The row is on the side of {prediction}."
    return Explanation(summary, prediction, [describe_rule(model, sample)])
