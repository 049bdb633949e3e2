"""Scatter plots with a text label beside each point or cluster."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator

from hedgerow._typing import FloatArray, IntArray
from hedgerow.plots import style

MAX_LABELED_CLASSES = 30  # more labels would hide the points
MIN_SECONDS = 1e-3  # a shorter time is drawn as this

# Sizes of a label, in typographic points.
CHARACTER_WIDTH = 4.7
LINE_HEIGHT = 10.0
LABEL_PADDING = 5.0
# Candidate label positions, nearest first: lines above the point, and its side.
LABEL_OFFSETS = list(product((0.6, -0.6, 0, 1.6, -1.6, 2.6, -2.6, 3.6, -3.6), (1, -1)))


def plot_loss_against_time(
    ax: Axes, names: Sequence[str], seconds: FloatArray, losses: FloatArray, loss_name: str
) -> Axes:
    """Draw each model's loss against its time, and the Pareto front. The first is the winner."""
    seconds = np.maximum(seconds, MIN_SECONDS)
    order = np.argsort(seconds)
    front = np.minimum.accumulate(losses[order])
    ax.step(seconds[order], front, where="post", color=style.ACCENT_COLOR, alpha=0.3, linewidth=1.2)
    colors = [style.ACCENT_COLOR] + [style.MUTED_COLOR] * (len(names) - 1)
    ax.scatter(seconds, losses, [46] + [18] * (len(names) - 1), colors, zorder=3, linewidths=0)
    _set_time_axis(ax, seconds)
    _set_loss_axis(ax, losses)
    ax.minorticks_off()
    _annotate_points(ax, np.column_stack([seconds, losses]), names, colors)
    return style.apply_style(ax, xlabel="Time to fit and test", ylabel=style.escape_text(loss_name))


def _set_time_axis(ax: Axes, seconds: FloatArray) -> None:
    low = float(seconds.min()) / 2
    high = float(seconds.max()) * 4
    ticks = [tick for tick in 10.0 ** np.arange(-3, 7) if low <= tick <= high] or [seconds.min()]
    ax.set_xscale("log")
    ax.set_xticks(ticks, [f"{tick:.3g} s" for tick in ticks])
    ax.set_xlim(low, high)


def _set_loss_axis(ax: Axes, losses: FloatArray) -> None:
    ax.margins(y=0.12)
    if losses.max() > 2.5 * losses.min() > 0:  # on a linear axis the best models would overlap
        ax.set_yscale("log")
        ax.yaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5)))
    else:
        bottom, top = ax.get_ylim()
        ax.set_ylim(bottom=max(bottom, -0.03 * top))
    ax.yaxis.set_major_formatter("{x:.3g}")


def plot_projection(
    ax: Axes, points: FloatArray, class_indices: IntArray, classes: Sequence[Any]
) -> Axes:
    """Draw `points`, of shape (n_samples, 2), in the colors of their classes."""
    present_indices = np.unique(class_indices)
    clusters = [points[class_indices == index] for index in present_indices]
    colors = [style.get_color(index) for index in present_indices]
    for index, cluster, color in zip(present_indices, clusters, colors, strict=True):
        ax.plot(*cluster.T, style.get_marker(index), color=color, ms=3.2, alpha=0.55, mew=0)
    ax.set_axis_off()
    ax.margins(0.03)
    if len(clusters) <= MAX_LABELED_CLASSES:
        centers = np.array([np.median(cluster, axis=0) for cluster in clusters])
        names = [classes[index] for index in present_indices]
        box = {"boxstyle": "round,pad=0.2", "facecolor": "white", "alpha": 0.9, "linewidth": 0}
        _annotate_points(ax, centers, names, colors, fontweight="bold", bbox=box)
    return ax


def _select_label_box(candidates: FloatArray, occupied: FloatArray, bounds: FloatArray) -> int:
    """Return the index of the candidate box with the fewest overlaps, preferably inside `bounds`.

    A box is its center's x and y, then half of its width and height.
    """
    centers = candidates[:, :2]
    half_sizes = candidates[:, 2:]
    distances = np.abs(centers[:, None] - occupied[:, :2])
    overlap_counts = (distances < half_sizes[:, None] + occupied[:, 2:]).all(axis=2).sum(axis=1)
    is_outside = (centers - half_sizes < bounds[0]) | (centers + half_sizes > bounds[1])
    return int(np.argmin(overlap_counts + 2 * is_outside.any(axis=1)))


def _annotate_points(
    ax: Axes, points: FloatArray, names: Sequence[Any], colors: list[str], **text_style: Any
) -> None:
    """Write each name at the nearest free position beside its point."""
    ax.autoscale_view()
    points_per_pixel = 72 / ax.figure.dpi
    positions = ax.transData.transform(points) * points_per_pixel
    bounds = ax.bbox.get_points() * points_per_pixel
    occupied_boxes = [(x, y, 3.0, 3.0) for x, y in positions]
    for point, (x, y), name, color in zip(points, positions, names, colors, strict=True):
        text = style.escape_text(name, 20)
        half_width = len(text) * CHARACTER_WIDTH / 2
        distance = half_width + LABEL_PADDING
        boxes = [
            (x + side * distance, y + lines * LINE_HEIGHT, half_width, LINE_HEIGHT / 2)
            for lines, side in LABEL_OFFSETS
        ]
        box_index = _select_label_box(np.array(boxes), np.array(occupied_boxes), bounds)
        occupied_boxes.append(boxes[box_index])
        lines, side = LABEL_OFFSETS[box_index]
        connector = {"arrowstyle": "-", "color": color, "lw": 0.5, "shrinkA": 0, "patchA": None}
        ax.annotate(
            text,
            point,
            (side * LABEL_PADDING, lines * LINE_HEIGHT),
            textcoords="offset points",
            ha="left" if side > 0 else "right",
            va="center",
            color=color,
            fontsize=style.FONT_SIZE - 1,
            arrowprops={**connector, "relpos": (side < 0, 0.5)} if abs(lines) > 1 else None,
            **text_style,
        )
