"""The reports' Matplotlib figures, as data URIs."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from hedgerow._typing import FloatArray
from hedgerow.metrics.scoring import LOWER_IS_BETTER, METRICS
from hedgerow.plots import curves, scatter, style
from hedgerow.report.data_uri import encode_figure
from hedgerow.report.decisions import Outcome, compute_gains_curve
from hedgerow.report.formatting import format_metric_title
from hedgerow.report.predictions import (
    IMAGE_INPUT_TYPES,
    Predictions,
    get_class_indices,
    sample_indices,
)

if TYPE_CHECKING:
    from hedgerow.comparison.result import Comparison

MAX_SCORES = 500_000  # of one model, from which its curves are drawn
MAX_PROJECTED_SAMPLES = 1500
MIN_MAGNIFIED_ROC_AUC = 0.985  # above it, linear axes would show the curves only in a corner


def _create_axes(bounds: tuple[float, float, float, float] = (0.145, 0.14, 0.81, 0.83)) -> Axes:
    figure = style.create_figure(4.6, 3.2)
    figure.set_layout_engine(None)  # fixed bounds save a second rendering pass
    return figure.add_axes(bounds)


def draw_curves(
    predictions: Predictions,
    ranking_series: Mapping[str, FloatArray],
    reliability_series: Mapping[str, FloatArray],
    roc_auc: float,
) -> dict[str, str]:
    """Draw the "roc", "precision_recall" and "reliability" curves that the samples allow.

    Each series maps legend labels to probabilities of the same shape as those of `predictions`.
    """
    classes = np.arange(len(predictions.labels))
    indices = sample_indices(len(predictions.data), MAX_SCORES // (len(classes) - 1))
    # The plots take the second of two classes as positive.
    class_order = classes[::-1] if predictions.positive_index == 0 else classes
    y = class_order[predictions.class_indices[indices]]
    selection = np.ix_(indices, class_order)
    axes = {}
    if len(np.unique(y)) > 1:
        scores = {name: values[selection] for name, values in ranking_series.items()}
        axes["roc"] = curves.plot_roc(y, scores, classes=classes, ax=_create_axes())
        axes["precision_recall"] = curves.plot_precision_recall(
            y, scores, classes=classes, ax=_create_axes()
        )
        if roc_auc > MIN_MAGNIFIED_ROC_AUC:
            _magnify_roc(axes["roc"], len(y) * (len(classes) - 1))
            _magnify_precision_recall(axes["precision_recall"])
    if scores := {name: values[selection] for name, values in reliability_series.items()}:
        axes["reliability"] = curves.plot_reliability(y, scores, classes=classes, ax=_create_axes())
    return {name: encode_figure(ax) for name, ax in axes.items()}


def _magnify_roc(ax: Axes, n_scores: int) -> None:
    ticks = 10.0 ** np.arange(-np.clip(int(np.log10(n_scores)), 2, 4), 1)
    ax.lines[-1].remove()  # the diagonal
    min_rate = min(np.interp(ticks[0], *np.transpose(line.get_xydata())) for line in ax.lines)
    bottom = np.clip(min_rate - 0.02, 0, 0.9)
    ax.set_xscale("log")
    ax.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    ax.minorticks_off()
    ax.set(xlim=(ticks[0], 1), ylim=(bottom, 1 + (1 - bottom) / 50))
    ax.set_xlabel("False-positive rate, on a log scale")


def _magnify_precision_recall(ax: Axes) -> None:
    recalls, precisions = map(np.asarray, ax.lines[0].get_data())
    break_even = np.minimum(recalls, precisions).max()
    width = np.clip(5 * (1 - break_even), 0.1, 1)
    limits = 1 - width, 1 + width / 50
    ax.set(xlim=limits, ylim=limits)


def draw_gains(predictions: Predictions, outcome: Outcome) -> str:
    """Draw recall against the flagged fraction, and mark `outcome`, which must have positives."""
    ax = _create_axes()
    ideal_x = 0, outcome.positives / outcome.total, 1
    lines = ax.plot(*compute_gains_curve(predictions), color=style.ACCENT_COLOR, linewidth=2)
    lines += ax.plot(
        outcome.flagged / outcome.total, outcome.recall, "o", color=style.WARNING_COLOR, zorder=4
    )
    lines += ax.plot(ideal_x, (0, 1, 1), "--", color=style.MUTED_COLOR, linewidth=0.8)
    lines += ax.plot((0, 1), (0, 1), ":", color=style.MUTED_COLOR, linewidth=0.8)
    legend_labels = ["model", f"threshold {outcome.threshold:.3g}", "perfect order", "random order"]
    style.add_legend(ax, lines, legend_labels, loc="lower right")
    ax.set(xlim=(-0.015, 1), ylim=(-0.015, 1.02))
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ylabel = f"“{style.escape_text(predictions.positive_label, 24)}” found"
    return encode_figure(style.apply_style(ax, xlabel="Rows flagged", ylabel=ylabel))


def draw_loss_against_time(result: Comparison) -> str:
    """Draw each model's test loss against its time to fit and predict."""
    table = result.summary
    table = table[table["accuracy"].notna() & (table["selected"] | (table["model"] != "baseline"))]
    metric = result.metric
    # The figure needs a loss whose best value is 0.
    if metric not in (*METRICS, "cost") or metric == "lift" or not (table[metric] >= 0).all():
        metric = "cross_entropy"
    losses = table[metric].to_numpy(float)
    title = format_metric_title(metric, result.positive_label)
    if metric not in LOWER_IS_BETTER:
        losses = 1 - losses
        title = f"1 \N{MINUS SIGN} {title}"
    seconds = table[["fit_seconds", "predict_seconds"]].sum(axis=1).to_numpy(float)
    ax = scatter.plot_loss_against_time(_create_axes(), [*table["model"]], seconds, losses, title)
    return encode_figure(ax)


def draw_projection(result: Comparison) -> str | None:
    """Draw the training images' features on the two axes that best separate the classes."""
    if result.train.input_type not in IMAGE_INPUT_TYPES or result.features is None:
        return None
    from hedgerow.features.reduction import Reducer

    indices = sample_indices(len(result.train), MAX_PROJECTED_SAMPLES)
    class_indices = get_class_indices(result.train)[indices]
    # With more components, the discriminants would separate even random classes.
    n_components = np.clip(len(indices) // 20, 2, 40)
    points = Reducer(f"pca:{n_components}").fit_transform(result.features[indices])
    n_classes = len(np.unique(class_indices))
    if 2 < n_classes < len(indices) / 3 and points.shape[1] > 2 and np.ptp(points):
        # Noise gives a nonzero variance to a class whose images are identical.
        points += np.random.default_rng(0).normal(0, 0.01 * points.std(), points.shape)
        points = np.hstack([Reducer("lda").fit_transform(points, class_indices), points])
    points = np.pad(points, ((0, 0), (0, 1)))[:, :2]
    ax = _create_axes((0, 0, 1, 1))
    return encode_figure(
        scatter.plot_projection(ax, points, class_indices, result.classes.tolist())
    )
