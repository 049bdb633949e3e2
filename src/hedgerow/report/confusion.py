"""The confusion matrix, and its most frequent errors."""

from typing import Any, NamedTuple

import numpy as np

from hedgerow.metrics.confusion import count_confusions, list_frequent_errors
from hedgerow.report.predictions import Predictions

MAX_CLASSES = 26  # of more classes, only those with the most errors are shown
MAX_FREQUENT_ERRORS = 8
MIN_ERROR_SCALE = 0.25  # the least error rate that gets the darkest shade


class ConfusionRow(NamedTuple):
    """One true class: the count and the shade from 0 to 1 of each predicted class."""

    label: Any
    cells: list[tuple[int, float]]
    recall: float
    precision: float


class FrequentError(NamedTuple):
    """An off-diagonal cell."""

    label: Any
    prediction: Any
    n_samples: int


class Confusion(NamedTuple):
    """The rows of at most `MAX_CLASSES` classes, and the largest off-diagonal cells."""

    rows: list[ConfusionRow]
    frequent_errors: list[FrequentError]


def compute_confusion(predictions: Predictions) -> Confusion:
    """Count the samples of each true and predicted class, without their weights."""
    labels = predictions.labels
    counts = count_confusions(predictions.class_indices, predictions.predicted_indices, len(labels))
    errors = counts - np.diag(counts.diagonal())
    with np.errstate(invalid="ignore"):
        recalls = counts.diagonal() / counts.sum(axis=1)
        precisions = counts.diagonal() / counts.sum(axis=0)
    rates = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    # Errors have their own scale, or those of a good model would all look blank.
    error_scale = rates[errors > 0].max(initial=MIN_ERROR_SCALE)
    shades = np.where(errors, np.sqrt(rates / error_scale), rates)
    class_errors = errors.sum(axis=0) + errors.sum(axis=1)
    shown = np.sort(np.argsort(-class_errors, kind="stable")[:MAX_CLASSES])
    rows = [
        ConfusionRow(
            labels[index],
            list(zip(counts[index, shown].tolist(), shades[index, shown].tolist(), strict=True)),
            recalls[index],
            precisions[index],
        )
        for index in shown
    ]
    frequent_errors = [
        FrequentError(labels[true], labels[predicted], counts[true, predicted])
        for true, predicted in list_frequent_errors(counts, MAX_FREQUENT_ERRORS)
    ]
    return Confusion(rows, frequent_errors)
