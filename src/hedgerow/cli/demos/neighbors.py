"""Nearest neighbors and the two centroid methods, as k varies."""

from functools import partial
from pathlib import Path
from typing import Any

import click
import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter
from sklearn.pipeline import make_pipeline

from hedgerow.cli.demos.display import DemoFigure
from hedgerow.cli.demos.points import estimate_error, make_scaler, make_two_moons, read_points
from hedgerow.exceptions import InputError
from hedgerow.neighbors import KNeighborsClassifier, NearestCentroid, NearestLocalCentroid
from hedgerow.plots import plot_decision_regions, style

METHODS = {"kNN": KNeighborsClassifier, "Local centroid": NearestLocalCentroid}
DEFAULT_NEIGHBOR_COUNTS = (1, 7, 45)
CURVE_POINTS = 12
NOISE = 0.3


def _draw_error_curves(
    ax: Axes, errors: dict[str, dict[int, float]], centroid_error: float
) -> None:
    handles = [
        ax.plot(list(by_k), list(by_k.values()), "o-", color=style.get_color(index + 2), ms=3)[0]
        for index, by_k in enumerate(errors.values())
    ]
    handles.append(ax.axhline(centroid_error, color=style.MUTED_COLOR, linestyle="--"))
    ax.set_xscale("log")
    ax.set_ylim(bottom=0)
    ax.xaxis.set_major_formatter("{x:g}")
    ax.xaxis.set_minor_formatter("")
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    style.apply_style(ax, "Held-out error", "k")
    style.add_legend(ax, handles, [*errors, "Centroid"], loc="lower left")


def run_demo(
    data_path: Path | None,
    points: int,
    neighbor_counts: tuple[int, ...],
    seed: int,
    output_path: Path | None,
) -> None:
    """Fit, score and draw each method for each k, then classify each typed point."""
    X, y = read_points(data_path) if data_path else make_two_moons(2 * points, NOISE, seed)
    max_k = max(1, len(y) // 2)  # every cross-validation fold has this many training points
    if max(neighbor_counts, default=1) > max_k:
        raise InputError(f"k can be at most {max_k}, which is half of the {len(y)} points.")
    shown_ks = sorted({*neighbor_counts} or {min(k, max_k) for k in DEFAULT_NEIGHBOR_COUNTS})
    curve_ks = sorted({*shown_ks, *np.geomspace(1, max_k, CURVE_POINTS).astype(int).tolist()})
    add_scaler = partial(make_pipeline, make_scaler(X))
    errors = {
        method: {k: estimate_error(add_scaler(cls(k)), X, y, seed) for k in curve_ks}
        for method, cls in METHODS.items()
    }
    centroid_error = estimate_error(add_scaler(NearestCentroid()), X, y, seed)
    panels: dict[str, tuple[Any, float]] = {
        f"{method}, k = {k}": (add_scaler(cls(k)), errors[method][k])
        for method, cls in METHODS.items()
        for k in shown_ks
    }
    names = list(panels)
    layout = [[*names[: len(shown_ks)], "errors"], [*names[len(shown_ks) :], "Centroid"]]
    panels["Centroid"] = add_scaler(NearestCentroid()), centroid_error
    figure = DemoFigure("neighbors", layout, output_path, 3.4)
    for name, (model, error) in panels.items():
        click.echo(f"{name + ':':<26}{error:5.1%} error on held-out points")
        ax = plot_decision_regions(model.fit(X, y), X, y, ax=figure.panels[name])
        style.set_title(ax, f"{name}: {error:.1%} error")
    _draw_error_curves(figure.panels["errors"], errors, centroid_error)
    for point in figure.iter_typed_points(X.columns, names[0]):
        for name, (model, _) in panels.items():
            click.echo(f"{name + ':':<26}{model.predict(point)[0]}")
