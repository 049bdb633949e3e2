"""Classifiers of two features, drawn on the plane."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from sklearn.pipeline import Pipeline

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.validation import encode_labels
from hedgerow.plots import style

GRID_SIZE = 400  # points along each axis at which a model is evaluated
PADDING_FRACTION = 0.06  # of the samples' range, on each side
MARGIN_TOLERANCE = 1e-3


def _validate_points(X: MatrixLike) -> FloatArray:
    points = np.asarray(X, np.float64)
    if points.ndim != 2 or points.shape[1] != 2 or not np.isfinite(points).all(axis=1).any():
        raise ValueError(f"This plot needs samples of 2 numbers, but X has shape {points.shape}.")
    return points


def compute_axis_limits(X: MatrixLike) -> FloatArray:
    """Return the minimum and maximum to show of each feature, of shape (2, 2)."""
    points = _validate_points(X)
    points = points[np.isfinite(points).all(axis=1)]
    ranges = np.ptp(points, axis=0)
    padding = np.where(ranges, ranges * PADDING_FRACTION, 0.5)
    return np.c_[points.min(axis=0) - padding, points.max(axis=0) + padding]


def _evaluate_on_grid(model: Any, method: str, X: MatrixLike) -> tuple[Array, Array, Array]:
    """Return the coordinates of a grid that covers `X`, and the output of `method` on it."""
    grid_x, grid_y = (np.linspace(low, high, GRID_SIZE) for low, high in compute_axis_limits(X))
    grid: MatrixLike = np.stack(np.meshgrid(grid_x, grid_y), axis=-1).reshape(-1, 2)
    if hasattr(model, "feature_names_in_"):
        grid = pd.DataFrame(grid, columns=model.feature_names_in_)
    return grid_x, grid_y, getattr(model, method)(grid).reshape(GRID_SIZE, GRID_SIZE)


def _draw_samples(ax: Axes, model: Any, X: MatrixLike, y: Any, title: str) -> Axes:
    """Draw each sample in the color of its class's region, and style the axes."""
    points = _validate_points(X)
    labels, label_indices = encode_labels(y, len(points))
    classes = list(dict.fromkeys([*model.classes_.tolist(), *labels.tolist()]))
    handles = [
        ax.scatter(
            points[label_indices == label_index, 0],
            points[label_indices == label_index, 1],
            s=26,
            color=style.get_color(classes.index(label)),
            marker=style.get_marker(classes.index(label)),
            edgecolors="white",
            linewidths=0.5,
            zorder=3,
        )
        for label_index, label in enumerate(labels.tolist())
    ]
    xlabel, ylabel = (style.escape_text(name) for name in getattr(X, "columns", ("", "")))
    style.apply_style(ax, title, xlabel, ylabel, grid=False)
    xlim, ylim = compute_axis_limits(points)
    ax.set(xlim=xlim, ylim=ylim)
    location = {"loc": "upper center", "bbox_to_anchor": (0.5, -0.13 if xlabel else -0.06)}
    style.add_legend(
        ax, handles, list(labels), ncols=5, columnspacing=1, handletextpad=0, **location
    )
    return ax


def plot_decision_regions(model: Any, X: MatrixLike, y: Any, *, ax: Axes | None = None) -> Axes:
    """Shade the plane by the class that a model predicts, and draw the samples on it.

    Parameters
    ----------
    model : classifier
        Any classifier that was fitted on two features.
    X : array-like of shape (n_samples, 2)
    y : array-like of shape (n_samples,)
    ax : matplotlib.axes.Axes, optional
        By default, those of a new figure.

    Examples
    --------
    >>> from hedgerow import ObliqueStump
    >>> X, y = [[0, 1], [2, 3], [1, 0], [3, 2]], ["over", "over", "under", "under"]
    >>> ax = plot_decision_regions(ObliqueStump(angle=45).fit(X, y), X, y)
    """
    grid_x, grid_y, predictions = _evaluate_on_grid(model, "predict", X)
    colors = to_rgba_array(list(map(style.get_color, range(len(model.classes_)))), alpha=0.2)
    image = colors[np.searchsorted(model.classes_, predictions)]
    extent = grid_x[0], grid_x[-1], grid_y[0], grid_y[-1]
    ax = style.ensure_axes(ax)
    ax.imshow(image, origin="lower", extent=extent, aspect="auto", interpolation="nearest")
    return _draw_samples(ax, model, X, y, "Decision regions")


def compute_line_ends(learner: Any, limits: FloatArray) -> FloatArray | None:
    """Return two points, of shape (2, 2), between which a stump's boundary crosses `limits`.

    The result is None if the stump predicts one class everywhere.
    """
    if hasattr(learner, "direction_"):
        direction = learner.direction_
        threshold = learner.threshold_
    elif hasattr(learner, "tree_") and learner.get_depth() <= 1:
        direction = np.eye(2)[max(learner.tree_.feature[0], 0)]
        threshold = learner.tree_.threshold[0] if learner.get_depth() else np.inf
    else:
        raise ValueError(f"Only stumps and oblique stumps can be drawn as lines, not {learner!r}.")
    if not np.isfinite(threshold):
        return None
    center = limits.mean(axis=1)
    nearest_point = center + (threshold - center @ direction) * direction
    diagonal = np.hypot(*np.ptp(limits, axis=1))
    return nearest_point + np.outer([-diagonal, diagonal], [-direction[1], direction[0]])


def plot_boosting_lines(model: Any, X: MatrixLike, y: Any, *, ax: Axes | None = None) -> Axes:
    """Draw each weak learner of an AdaBoost model as a line, bolder for a larger alpha.

    The learners must be stumps or `ObliqueStump`. The parameters are those of
    `plot_decision_regions`.
    """
    limits = compute_axis_limits(X)
    alphas = np.abs(model.estimator_weights_)
    ax = style.ensure_axes(ax)
    for learner, boldness in zip(model.estimators_, alphas / (alphas.max() or 1), strict=False):
        if (ends := compute_line_ends(learner, limits)) is not None:
            opacity = 0.15 + 0.6 * boldness
            ax.plot(*ends.T, color=style.TEXT_COLOR, alpha=opacity, linewidth=0.4 + 1.6 * boldness)
    return _draw_samples(ax, model, X, y, "Weak learners, bolder for a larger alpha")


def plot_margins(model: Any, X: MatrixLike, y: Any, *, ax: Axes | None = None) -> Axes:
    """Draw a binary SVM's boundary and margins, and circle its support vectors.

    `X` and `y` must be the training data. The parameters are those of `plot_decision_regions`.
    """
    if len(model.classes_) != 2:
        raise ValueError(f"Margins lie between two classes, but there are {len(model.classes_)}.")
    ax = plot_decision_regions(model, X, y, ax=ax)
    ax.contour(
        *_evaluate_on_grid(model, "decision_function", X),
        levels=[-1, 0, 1],
        colors=style.TEXT_COLOR,
        linestyles=["--", "-", "--"],
        linewidths=[0.8, 1.4, 0.8],
    )
    support = getattr(model[-1] if isinstance(model, Pipeline) else model, "support_", None)
    if support is None:  # LinearSVC doesn't store them: they lie on or inside the margin
        y_sign = np.where(np.asarray(y) == model.classes_[1], 1, -1)
        support = np.flatnonzero(y_sign * model.decision_function(X) <= 1 + MARGIN_TOLERANCE)
    support_x, support_y = _validate_points(X)[support].T
    ax.scatter(support_x, support_y, s=85, facecolors="none", edgecolors=style.TEXT_COLOR, lw=0.7)
    return style.set_title(ax, f"{len(support)} support vectors")
