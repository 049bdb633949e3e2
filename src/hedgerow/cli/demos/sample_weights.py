"""AdaBoost's sample weights in each round, as a CSV log and as a page to step through."""

from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jinja2 import Environment, PackageLoader

from hedgerow._typing import Array, FloatArray
from hedgerow._utils.files import write_atomically
from hedgerow._utils.progress import log_message
from hedgerow.io.output import write_csv
from hedgerow.plots import style
from hedgerow.plots.decision_boundary import compute_axis_limits, compute_line_ends

# These bound the page's size, at about 3 MB.
MAX_PAGE_POINTS = 1000
MAX_PAGE_ROUNDS = 200
REGION_GRID_SIZE = 80


def _iter_weights(model: Any, X: pd.DataFrame, y: Array) -> Iterator[FloatArray]:
    """Yield the initial sample weights, and then those after each round."""
    yield np.full(len(y), 1 / len(y))
    yield from model.staged_row_weights(X, y)


def make_weight_table(model: Any, X: pd.DataFrame, y: Array) -> pd.DataFrame:
    """Return the weight of each sample at the start of each round, indexed by round and row."""
    points = X.set_axis(["x", "y"], axis=1).set_axis(range(1, len(y) + 1))
    initial_weights = islice(_iter_weights(model, X, y), max(1, len(model.estimators_)))
    tables = {
        round_number: points.assign(label=y, weight=weights)
        for round_number, weights in enumerate(initial_weights, 1)
    }
    return pd.concat(tables, names=["round", "row"])


def write_weight_log(table: pd.DataFrame, path: Path) -> None:
    """Write a table from `make_weight_table` as CSV."""
    write_csv(table.reset_index(), path)
    log_message(f"The sample weights are in {path}.")


def _describe_rounds(model: Any, X: pd.DataFrame, y: Array, shown: Array) -> list[dict[str, Any]]:
    """Return what the page draws of each round, for the samples with the indices `shown`."""
    limits = compute_axis_limits(X)
    grid_x, grid_y = np.meshgrid(
        *(np.linspace(low, high, REGION_GRID_SIZE) for low, high in limits)
    )
    grid = pd.DataFrame(np.c_[grid_x.ravel(), grid_y.ravel()], columns=X.columns)
    stages = zip(
        model.estimators_,
        model.staged_predict(grid),
        model.staged_score(X, y),
        pairwise(_iter_weights(model, X, y)),
        strict=True,
    )
    rounds = []
    for index, stage in enumerate(islice(stages, MAX_PAGE_ROUNDS)):
        learner, regions, accuracy, (weights, next_weights) = stage
        # A round raises the weights of exactly those samples that its learner gets wrong.
        is_mistake = next_weights > weights * (1 + 1e-9)
        line_ends = compute_line_ends(learner, limits)
        rounds.append(
            {
                "weights": (weights[shown] * len(y)).round(3).tolist(),
                "mistakes": np.flatnonzero(is_mistake[shown]).tolist(),
                "line": None if line_ends is None else line_ends.tolist(),
                "regions": "".join(np.where(regions == model.classes_[1], "1", "0")),
                "error": float(model.history_["error"][index]),
                "alpha": float(model.estimator_weights_[index]) / 2,
                "trainingError": 1 - accuracy,
            }
        )
    return rounds


def write_weight_page(model: Any, X: pd.DataFrame, y: Array, path: Path) -> None:
    """Write a self-contained HTML page that steps through the rounds of a binary AdaBoost model."""
    shown = np.unique(np.linspace(0, len(y) - 1, MAX_PAGE_POINTS).astype(int))
    data = {
        "points": X.to_numpy()[shown].tolist(),
        "classIndices": np.searchsorted(model.classes_, y[shown]).tolist(),
        "limits": compute_axis_limits(X).tolist(),
        "gridSize": REGION_GRID_SIZE,
        "colors": style.PALETTE[:2],
        "rounds": _describe_rounds(model, X, y, shown),
    }
    template = Environment(loader=PackageLoader(__package__), autoescape=True).get_template(
        "adaboost.html"
    )
    page = template.render(data=data, classes=model.classes_, columns=X.columns, n_points=len(y))
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(page, "utf-8")
    log_message(f"Step through the rounds in {path}.")
