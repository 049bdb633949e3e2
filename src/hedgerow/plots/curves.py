"""ROC, precision-recall and reliability curves.

With two classes the second is the positive one. With more, a ranking curve is the mean of the
one-vs-rest curves, and reliability is that of the most probable class.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow.plots import style

type Curve = tuple[FloatArray, FloatArray]

# Dense near 0, which is where the ROC curves of good models differ.
FALSE_POSITIVE_RATES = np.unique(np.r_[np.linspace(0, 1, 201), np.geomspace(1e-5, 1, 120)])
RELIABILITY_BINS = 10
MIN_SAMPLES_PER_BIN = 10  # a smaller bin is merged with the next


def plot_roc(y: Any, scores: Any, *, classes: Any = None, ax: Axes | None = None) -> Axes:
    """Draw the true-positive rate against the false-positive rate.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true labels.
    scores : array-like of shape (n_samples, n_classes), or a dict of them by model name
        From `predict_proba` or `decision_function`. With two classes, shape (n_samples,) will do.
    classes : array-like of shape (n_classes,), optional
        The class of each column. By default, the sorted labels of `y`.
    ax : matplotlib.axes.Axes, optional
        By default, those of a new figure.

    Examples
    --------
    >>> plot_roc(["no", "yes", "no", "yes"], [0.1, 0.9, 0.6, 0.4]).get_xlabel()
    'False-positive rate'
    """
    ax = _draw_curves(_compute_roc, y, scores, classes, ax, "lower right")
    ax.plot([0, 1], [0, 1], color=style.MUTED_COLOR, linewidth=0.8, linestyle=":")
    ax.set(xlim=(-0.01, 1), ylim=(0, 1.01))
    return style.apply_style(ax, xlabel="False-positive rate", ylabel="True-positive rate")


def plot_precision_recall(
    y: Any, scores: Any, *, classes: Any = None, ax: Axes | None = None
) -> Axes:
    """Draw precision against recall. The parameters are those of `plot_roc`."""
    ax = _draw_curves(_compute_precision_recall, y, scores, classes, ax, "lower left")
    ax.set(xlim=(0, 1.01), ylim=(0, 1.01))
    return style.apply_style(ax, xlabel="Recall", ylabel="Precision")


def plot_reliability(
    y: Any, probabilities: Any, *, classes: Any = None, ax: Axes | None = None
) -> Axes:
    """Draw observed frequency against predicted probability. The parameters are `plot_roc`'s."""
    ax = _draw_curves(
        _compute_reliability, y, probabilities, classes, ax, "upper left", marker="o", ms=3.5
    )
    ax.plot([0, 1], [0, 1], color=style.MUTED_COLOR, linewidth=0.8, linestyle=":")
    ax.set(xlim=(-0.01, 1.01), ylim=(-0.01, 1.02))
    return style.apply_style(ax, xlabel="Predicted probability", ylabel="Observed frequency")


def _draw_curves(
    compute_curve: Callable[[BoolArray, FloatArray], Curve],
    y: Any,
    scores: Any,
    classes: Any,
    ax: Axes | None,
    legend_location: str,
    **line_style: Any,
) -> Axes:
    y = np.asarray(y)
    classes = np.unique(y) if classes is None else np.asarray(classes)
    is_binary = len(classes) == 2
    is_positive = y[:, None] == (classes[1:] if is_binary else classes)
    scores_by_name = scores if isinstance(scores, Mapping) else {"": scores}
    ax = style.ensure_axes(ax, 4.5, 4)
    lines = []
    for index, values in enumerate(map(np.asarray, scores_by_name.values())):
        if is_binary and values.shape in ((len(y),), (len(y), 2)):
            values = values.reshape(len(y), -1)[:, -1:]
        if values.shape != is_positive.shape or not np.isfinite(values).all():
            raise ValueError(
                f"Scores of shape {values.shape} must be finite, with a row for each of the "
                f"{len(y)} labels and a column for each of the {len(classes)} classes."
            )
        lines += ax.plot(
            *compute_curve(is_positive, values),
            color=style.get_color(index),
            linewidth=1.2 if index else 2,
            zorder=3 - index / 100,
            **line_style,
        )
    if isinstance(scores, Mapping):
        style.add_legend(ax, lines, list(scores_by_name), loc=legend_location)
    return ax


def _count_positives(is_positive: BoolArray, scores: FloatArray) -> list[tuple[IntArray, IntArray]]:
    """Return the false and true positives at every threshold, for each class that has both."""
    counts = []
    for is_member, class_scores in zip(is_positive.T, scores.T, strict=True):
        if is_member.any() and not is_member.all():
            order = np.argsort(class_scores)[::-1]
            tie_ends = np.append(np.flatnonzero(np.diff(class_scores[order])), len(order) - 1)
            true_positives = np.cumsum(is_member[order])[tie_ends]
            counts.append((tie_ends + 1 - true_positives, true_positives))
    if not counts:
        raise ValueError("A curve needs samples of at least two classes.")
    return counts


def _compute_roc(is_positive: BoolArray, scores: FloatArray) -> Curve:
    true_positive_rates = [
        np.interp(FALSE_POSITIVE_RATES, np.r_[0, fp / fp[-1]], np.r_[0, tp / tp[-1]])
        for fp, tp in _count_positives(is_positive, scores)
    ]
    return np.r_[0, FALSE_POSITIVE_RATES], np.r_[0, np.mean(true_positive_rates, axis=0)]


def _compute_precision_recall(is_positive: BoolArray, scores: FloatArray) -> Curve:
    recall = np.linspace(0, 1, 251)[1:]
    precisions = [
        (tp / (tp + fp))[np.searchsorted(tp / tp[-1], recall)]
        for fp, tp in _count_positives(is_positive, scores)
    ]
    return recall, np.mean(precisions, axis=0)


def _compute_reliability(is_positive: BoolArray, probabilities: FloatArray) -> Curve:
    top_class = np.arange(len(is_positive)), probabilities.argmax(axis=1)
    predicted = probabilities[top_class]
    bins = (predicted * RELIABILITY_BINS).astype(int).clip(0, RELIABILITY_BINS - 1)
    bin_sizes = np.bincount(bins, minlength=RELIABILITY_BINS)
    merged_starts = [0]
    for end in range(1, RELIABILITY_BINS):
        merged_size = bin_sizes[merged_starts[-1] : end].sum()
        if min(merged_size, bin_sizes[end:].sum()) >= MIN_SAMPLES_PER_BIN:
            merged_starts.append(end)
    sizes, predicted_sums, observed_sums = (
        np.add.reduceat(np.bincount(bins, weights, RELIABILITY_BINS), merged_starts)
        for weights in (None, predicted, is_positive[top_class])
    )
    return predicted_sums / sizes, observed_sums / sizes
