"""Figures. Each function draws on Matplotlib axes, yours or new ones, and returns them."""

from hedgerow.plots.curves import plot_precision_recall, plot_reliability, plot_roc
from hedgerow.plots.decision_boundary import (
    plot_boosting_lines,
    plot_decision_regions,
    plot_margins,
)
from hedgerow.plots.training import plot_training_error
from hedgerow.plots.tree import plot_tree

__all__ = [
    "plot_boosting_lines",
    "plot_decision_regions",
    "plot_margins",
    "plot_precision_recall",
    "plot_reliability",
    "plot_roc",
    "plot_training_error",
    "plot_tree",
]
