"""`explain`."""

from typing import Any

import numpy as np
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import MatrixLike
from hedgerow._utils.sklearn_private import count_samples
from hedgerow.decision import ThresholdRule, predict_class_indices
from hedgerow.exceptions import InputError, Option
from hedgerow.inspection.explainers import explain_sample
from hedgerow.inspection.explanation import Explanation
from hedgerow.inspection.inputs import (
    Sample,
    convert_input,
    format_value,
    get_positive_index,
)
from hedgerow.inspection.shap.api import compute_converted_shap_values
from hedgerow.io.sources import take_rows
from hedgerow.pipeline import PipelineClassifier


def explain(model: Any, X: MatrixLike, row: int | None = None) -> Explanation:
    """Show how a fitted classifier decides on one row.

    Parameters
    ----------
    model : classifier
        Any of hedgerow's, alone or in a pipeline, such as one from `compare` or `load`.
    X : array-like of shape (n_samples, n_features)
        In any form that the model predicts.
    row : int, optional
        The index of the row. It may be omitted if there is only one.

    Returns
    -------
    Explanation
        It prints as text, and its `table` and `parts` hold the same as data.

    Examples
    --------
    >>> from hedgerow import KNeighborsClassifier
    >>> model = KNeighborsClassifier(3).fit([[0], [1], [5], [9]], ["a", "a", "b", "b"])
    >>> explain(model, [[2]])
    2 of the 3 nearest rows are a.
      training row  class  distance
                 1  a         1.000
                 0  a         2.000
                 2  b         3.000
    """
    if not hasattr(model, "predict"):
        hint = " Pass its `model`." if hasattr(model, "model") else ""
        raise TypeError(f"A {type(model).__name__} isn't a classifier.{hint}")
    check_is_fitted(model)
    return explain_converted_row(model, convert_input(model, X), row)


def explain_converted_row(model: Any, X: MatrixLike, row: int | None) -> Explanation:
    """Do as `explain`, for rows that the model's schema has converted."""
    n_samples = count_samples(X)
    if row is None and n_samples != 1:
        raise InputError(f"X has {n_samples:,} rows. Choose one with ", Option("row"), ".")
    row = row or 0
    if not 0 <= row < n_samples:
        raise InputError(
            f"There is no row {row}. The rows are numbered from 0 to {n_samples - 1:,}."
        )
    X_row = take_rows(X, slice(row, row + 1))
    # Predicting first rejects an unsuitable row with the model's own error.
    probabilities = (
        model.predict_proba_converted(X_row) if isinstance(model, PipelineClassifier) else None
    )
    if probabilities is None:
        model.predict(X_row)
    sample = Sample.from_matrix(X_row)._replace(
        positive_index=get_positive_index(model),
        training_files=getattr(model, "training_files_", ()),
    )
    explanation = explain_sample(model, sample)
    if getattr(model, "decision_rule", None) is not None:
        _apply_decision_rule(model, probabilities, explanation)
    if getattr(model, "column_summaries_", ()):
        explanation.parts.insert(0, _explain_columns(model, X_row, explanation.prediction))
    return explanation


def _apply_decision_rule(
    model: PipelineClassifier, probabilities: Any, explanation: Explanation
) -> None:
    labels = model.classes_.tolist()
    rule = model.decision_rule
    explanation.prediction = labels[predict_class_indices(probabilities, rule)[0]]
    reason = "By expected cost"
    if isinstance(rule, ThresholdRule):
        reason = f"At a threshold of {rule.threshold:.3g} for {labels[rule.positive_index]}"
    explanation.summary += f" {reason}, the prediction is {explanation.prediction}."


def _explain_columns(model: PipelineClassifier, X_row: MatrixLike, prediction: Any) -> Explanation:
    """Return the SHAP values, toward the positive class of two, or else toward `prediction`."""
    result = compute_converted_shap_values(model, X_row)
    values = result.values[0]
    base_value = result.base_values[0]
    label = result.positive_label
    if label is None:
        label = prediction
        class_index = model.classes_.tolist().index(prediction)
        values = values[:, class_index]
        base_value = base_value[class_index]
    table = [
        {
            "column": result.feature_names[index],
            "value": format_value(result.data[0, index]),
            "contribution": float(values[index]),
        }
        for index in np.argsort(-np.abs(values), kind="stable")
    ]
    summary = (
        f"The {result.output} of {label} is {base_value + values.sum():.3f}: a base value of "
        f"{base_value:.3f}, plus each column's SHAP value."
    )
    return Explanation(summary, table=table)
