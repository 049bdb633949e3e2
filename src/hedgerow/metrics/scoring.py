"""The metrics of the leaderboard.

With two classes, precision, recall, F-score and the ranking metrics are those of the positive
class. With more, they are one-vs-rest, and macro-averaged over the classes where they are defined.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.metrics.bootstrap import TAIL_FRACTION, Resamples, compute_interval
from hedgerow.metrics.ranking import accumulate_ranking

TITLES = {
    "accuracy": "Accuracy",
    "f_score": "F-score",
    "lift": "Lift",
    "roc_auc": "ROC area",
    "average_precision": "Average precision",
    "break_even": "Break-even",
    "rms": "RMS error",
    "cross_entropy": "Cross-entropy",
    "balanced_accuracy": "Balanced accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "mcc": "Matthews correlation",
}
METRICS = tuple(TITLES)
STUDY_METRICS = METRICS[:8]  # those of Caruana and Niculescu-Mizil (2006)
LOWER_IS_BETTER = ("rms", "cross_entropy", "cost")
RANKING_METRICS = ("roc_auc", "average_precision", "lift", "break_even")
CONFUSION_METRICS = ("accuracy", "balanced_accuracy", "precision", "recall", "f_score", "mcc")
# With two classes, these change with the choice of the positive class.
POSITIVE_CLASS_METRICS = ("f_score", "precision", "recall", *RANKING_METRICS[1:])
UNIT_METRICS = (*CONFUSION_METRICS, "roc_auc", "average_precision", "break_even")  # 1 is perfect

LIFT_DEPTH = 0.25
MIN_PROBABILITY = float(np.finfo(np.float64).eps)  # keeps the log loss finite


def compute_metrics(
    y: Any,
    probabilities: Any,
    classes: Any,
    *,
    positive_label: Any = None,
    predicted_indices: IntArray | None = None,
    sample_weight: Any = None,
) -> dict[str, float]:
    """Compute every metric of the leaderboard. One that is undefined is NaN.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true labels, each one of `classes`.
    probabilities : array-like of shape (n_samples, n_classes)
    classes : array-like of shape (n_classes,)
    positive_label : int, bool or str, optional
        Of two classes, the positive one. The default is ``classes[1]``.
    predicted_indices : ndarray of shape (n_samples,), optional
        The index of each predicted class. The default is the most probable.
    sample_weight : array-like of shape (n_samples,), optional

    Examples
    --------
    >>> probabilities = [[0.9, 0.1], [0.2, 0.8], [0.4, 0.6]]
    >>> compute_metrics(["no", "yes", "no"], probabilities, ["no", "yes"])["precision"]
    0.5
    """
    labels, inverse = np.unique(y, return_inverse=True)
    index_by_label = {label: index for index, label in enumerate(np.asarray(classes).tolist())}
    if unknown := [label for label in labels.tolist() if label not in index_by_label]:
        raise ValueError(f"The labels {unknown} are not among the classes {list(index_by_label)}.")
    class_indices = np.array([index_by_label[label] for label in labels.tolist()])[inverse]
    values = compute_resampled_metrics(
        class_indices,
        np.asarray(probabilities, np.float64),
        Resamples.make_identity(len(class_indices), sample_weight),
        positive_index=1 if positive_label is None else index_by_label[positive_label],
        predicted_indices=predicted_indices,
    )
    return {name: float(values[name][0]) for name in METRICS}


def compute_resampled_metrics(
    class_indices: IntArray,
    probabilities: FloatArray,
    resamples: Resamples,
    names: Iterable[str] = METRICS,
    *,
    positive_index: int = 1,
    predicted_indices: IntArray | None = None,
) -> dict[str, FloatArray]:
    """Return at least the metrics in `names`, each of shape (n_resamples,)."""
    names = set(names)
    n_samples, n_classes = probabilities.shape
    total_weight = resamples.compute_sums()
    values: dict[str, FloatArray] = {}
    with np.errstate(invalid="ignore", divide="ignore"):
        if "cross_entropy" in names:
            losses = compute_sample_losses(class_indices, probabilities)
            values["cross_entropy"] = resamples.compute_sums(losses) / total_weight
        if "rms" in names:
            errors = probabilities.astype(np.float64)
            errors[np.arange(n_samples), class_indices] -= 1
            squared_errors = resamples.compute_sums(np.einsum("ij,ij->i", errors, errors))
            values["rms"] = np.sqrt(squared_errors / total_weight / n_classes)
        if names.intersection(CONFUSION_METRICS):
            if predicted_indices is None:
                predicted_indices = probabilities.argmax(axis=1)
            is_correct = predicted_indices == class_indices
            values |= compute_confusion_metrics(
                resamples.compute_class_sums(class_indices, n_classes, is_correct),
                resamples.compute_class_sums(class_indices, n_classes),
                resamples.compute_class_sums(predicted_indices, n_classes),
                positive_index,
            )
        if names.intersection(RANKING_METRICS):
            class_values = [
                _compute_ranking_metrics(class_indices == k, probabilities[:, k], resamples)
                for k in ([positive_index] if n_classes == 2 else range(n_classes))
            ]
            values.update(zip(RANKING_METRICS, _average_defined(class_values), strict=True))
    return values


@np.errstate(invalid="ignore", divide="ignore")
def compute_confusion_metrics(
    correct: FloatArray, actual: FloatArray, predicted: FloatArray, positive_index: int
) -> dict[str, FloatArray]:
    """Return the `CONFUSION_METRICS` of n confusion matrices, each metric of shape (n,).

    `correct`, `actual` and `predicted` have shape (n_classes, n), and are the diagonals, row sums
    and column sums. As in scikit-learn, a ratio is 0 if only its own denominator is.
    """
    total = actual.sum(axis=0)
    scored = [positive_index] if len(actual) == 2 else slice(None)
    absent_value = np.where(actual + predicted > 0, 0.0, np.nan)
    covariance = correct.sum(axis=0) * total - (actual * predicted).sum(axis=0)
    actual_variance = (actual * (total - actual)).sum(axis=0)
    predicted_variance = (predicted * (predicted.sum(axis=0) - predicted)).sum(axis=0)
    variance_product = actual_variance * predicted_variance
    return {
        "accuracy": correct.sum(axis=0) / total,
        "balanced_accuracy": _average_defined(correct / actual),
        "precision": _average_defined(np.fmax(correct / predicted, absent_value)[scored]),
        "recall": _average_defined(np.fmax(correct / actual, absent_value)[scored]),
        "f_score": _average_defined((2 * correct / (actual + predicted))[scored]),
        "mcc": np.where(variance_product > 0, covariance / np.sqrt(variance_product), 0.0),
    }


def compute_sample_losses(class_indices: IntArray, probabilities: FloatArray) -> FloatArray:
    """Return the log loss of each sample, in nats."""
    likelihoods = probabilities[np.arange(len(class_indices)), class_indices]
    return -np.log(np.maximum(likelihoods, MIN_PROBABILITY, dtype=np.float64))


def get_loss_sign(metric: str) -> int:
    """Return the factor, 1 or -1, that turns a metric into a loss and back."""
    return 1 if metric in LOWER_IS_BETTER else -1


def _average_defined(values: Array | list[Array]) -> FloatArray:
    return np.nansum(values, axis=0) / np.isfinite(values).sum(axis=0)


def _compute_ranking_metrics(
    is_positive: BoolArray, scores: FloatArray, resamples: Resamples
) -> FloatArray:
    """Return the `RANKING_METRICS` of one class. They are NaN without positives and negatives."""
    raise_if_cancelled()
    positive_weight = resamples.compute_sums(is_positive)
    negative_weight = resamples.compute_sums(~is_positive)
    order = np.argsort(-scores)
    scores = scores[order]
    is_positive = is_positive[order]
    tie_starts = np.flatnonzero(np.r_[True, scores[1:] != scores[:-1]])
    has_positive = np.logical_or.reduceat(is_positive, tie_starts)
    # Consecutive negatives give the same sums as one tie, which is faster to pass.
    tie_ends = np.r_[tie_starts[1:][has_positive[1:] | has_positive[:-1]], len(order)]
    depths = np.array([LIFT_DEPTH * (positive_weight + negative_weight), positive_weight])
    sums = np.zeros((8, len(positive_weight)))
    accumulate_ranking(
        is_positive.view(np.uint8),
        resamples.sample_weight[order],
        resamples.block_indices[order],
        tie_ends,
        resamples.block_counts,
        depths,
        sums,
    )
    values = sums[:4] / positive_weight
    values[0] /= negative_weight
    values[2] /= LIFT_DEPTH
    return np.where(negative_weight > 0, values, np.nan)


def compute_metric_interval(name: str, values: FloatArray, group_count: int) -> tuple[float, float]:
    """Return the 95% interval of a metric, from its `values` in resamples of `group_count` groups.

    No resample of a perfect result has an error, so the bootstrap says nothing about it. Accuracy
    then gets the exact binomial interval, and any other metric gets NaN.
    """
    low, high = compute_interval(values)
    if name not in UNIT_METRICS or not low > 1 - 1e-12:
        return low, high
    return (TAIL_FRACTION ** (1 / group_count), high) if name == "accuracy" else (np.nan, np.nan)
