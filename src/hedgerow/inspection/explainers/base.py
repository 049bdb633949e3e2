"""The function that dispatches on a classifier's type, and what its implementations share."""

from functools import singledispatch
from typing import Any

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow.inspection.explanation import Explanation, Record
from hedgerow.inspection.inputs import Sample


def predict_label(model: Any, sample: Sample) -> Any:
    """Return the model's prediction as a Python scalar."""
    return np.asarray(model.predict(sample.X)).tolist()[0]


def rank_classes(
    model: Any, name: str, values: FloatArray, *, ascending: bool = False
) -> list[Record]:
    """Return a record for each class, sorted by its entry of `values`, which has the key `name`."""
    order = np.argsort(values if ascending else -values, kind="stable")
    pairs = zip(model.classes_[order].tolist(), values[order].tolist(), strict=True)
    return [{"class": label, name: value} for label, value in pairs]


@singledispatch
def explain_sample(model: Any, sample: Sample) -> Explanation:
    """Explain a prediction. A classifier of no registered type gives only its class scores."""
    prediction = predict_label(model, sample)
    table = []
    if hasattr(model, "predict_proba"):
        table = rank_classes(model, "probability", model.predict_proba(sample.X)[0])
    elif hasattr(model, "decision_function"):
        scores = np.ravel(model.decision_function(sample.X))
        table = rank_classes(model, "score", np.r_[-scores, scores] if len(scores) == 1 else scores)
    return Explanation(f"{type(model).__name__} predicts {prediction}.", prediction, table)
