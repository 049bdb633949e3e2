"""The training error of boosting, by round."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from hedgerow._typing import MatrixLike
from hedgerow.plots import style


def plot_training_error(
    model: Any, X: MatrixLike, y: Any, sample_weight: Any = None, *, ax: Axes | None = None
) -> Axes:
    """Draw an AdaBoost model's training error after each round, under its bound.

    Parameters
    ----------
    model : AdaBoostClassifier
    X, y, sample_weight : array-like
        The training data.
    ax : matplotlib.axes.Axes, optional
        By default, those of a new figure.

    Examples
    --------
    >>> from hedgerow import AdaBoostClassifier
    >>> X, y = [[1], [2], [3], [4], [5], [6]], [0, 0, 1, 1, 0, 0]
    >>> ax = plot_training_error(AdaBoostClassifier(n_estimators=10).fit(X, y), X, y)
    """
    errors = 1 - np.fromiter(model.staged_score(X, y, sample_weight), float)
    history = model.history_
    rounds = np.arange(1, len(errors) + 1)
    ax = style.apply_style(
        style.ensure_axes(ax, 6, 4), "Training error and its bound", "Round", "Error"
    )
    handles = [
        *ax.plot(rounds, np.minimum(history["bound"], 1), "--", color=style.WARNING_COLOR),
        *ax.plot(rounds, history["error"], ".", color=style.MUTED_COLOR, markersize=4),
        *ax.plot(rounds, errors, color=style.ACCENT_COLOR, linewidth=2, clip_on=False),
    ]
    ax.set_ylim(0, 1.02)
    ax.locator_params(axis="x", integer=True)
    style.add_legend(ax, handles, ["Bound", "Each learner, weighted", "The ensemble"])
    return ax
