"""The labeled points that a demo works on: generated, or from a student's file."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import make_moons
from sklearn.model_selection import KFold, cross_val_score
from sklearn.preprocessing import StandardScaler

from hedgerow._typing import Array
from hedgerow._utils.messages import format_list
from hedgerow._utils.progress import log_message
from hedgerow.exceptions import InputError, LeakageWarning
from hedgerow.io.dataset import read_dataset
from hedgerow.io.formats.tables import read_table

type Points = tuple[pd.DataFrame, Array]

# The geometry of A. Kak's tutorial on AdaBoost.
QUARTER_DISC_CORNER = (0.36, 0.18)
QUARTER_DISC_RADIUS = 0.4
HOLE_CENTER = (0.6, 0.3)
HOLE_RADIUS = 0.2

CLUSTER_CENTERS = {
    "A": (0.2, 0.75),
    "B": (0.75, 0.8),
    "C": (0.5, 0.5),
    "D": (0.25, 0.2),
    "E": (0.8, 0.3),
}
CLUSTER_STD = 0.09
MAX_FOLDS = 10
# Beyond these, one column would dominate the distances, or an SVM would converge very slowly.
MAX_STD_RATIO = 4
MIN_STD = 0.05
MAX_MAGNITUDE = 30


def _to_frame(coordinates: Any) -> pd.DataFrame:
    return pd.DataFrame(coordinates, columns=["x", "y"])


def make_circles_and_squares(n_circles: int, n_squares: int, seed: int) -> Points:
    """Return circles in a quarter disc, and squares over the unit box outside a smaller disc."""
    rng = np.random.default_rng(seed)
    angles = rng.uniform(0, np.pi / 2, n_circles)
    radii = QUARTER_DISC_RADIUS * np.sqrt(rng.random(n_circles))
    circles = QUARTER_DISC_CORNER + radii[:, None] * np.c_[np.cos(angles), np.sin(angles)]
    candidates = rng.random((2 * n_squares + 100, 2))  # an eighth of them fall in the hole
    squares = candidates[np.hypot(*(candidates - HOLE_CENTER).T) > HOLE_RADIUS][:n_squares]
    labels = np.repeat(["circle", "square"], [n_circles, n_squares])
    return _to_frame(np.r_[circles, squares]), labels


def make_five_clusters(points_per_class: int, seed: int) -> Points:
    """Return a Gaussian cluster for each of five classes."""
    centers = np.repeat(list(CLUSTER_CENTERS.values()), points_per_class, axis=0)
    coordinates = np.random.default_rng(seed).normal(centers, CLUSTER_STD)
    return _to_frame(coordinates), np.repeat(list(CLUSTER_CENTERS), points_per_class)


def make_two_moons(n_points: int, noise: float, seed: int) -> Points:
    """Return two interleaved half circles."""
    coordinates, is_square = make_moons(n_points, noise=noise, random_state=seed)
    return _to_frame(coordinates), np.where(is_square, "square", "circle")


def read_points(path: Path, *, min_classes: int = 2, max_classes: int = 10) -> Points:
    """Read a table of two numeric columns and then the label."""
    *feature_names, _ = read_table(path, []).column_names
    # Without the types, a column that counts 1, 2, 3... would be dropped as an id.
    types = dict.fromkeys(feature_names, "number") if len(feature_names) == 2 else {}
    message = "A demo needs two columns of numbers and then the label, but the features of"
    if len(feature_names) < 2:
        raise InputError(f"{message} {path} are {format_list(feature_names) or 'missing'}.")
    dataset = read_dataset(path, types=types)
    for diagnostic in dataset.diagnostics:
        if not isinstance(diagnostic, LeakageWarning):  # separable classes are usual in an exercise
            log_message(str(diagnostic))
    X = dataset.X
    if [dtype.kind for dtype in X.dtypes] != ["f", "f"]:
        raise InputError(f"{message} {path} are {format_list(X.columns)}.")
    is_incomplete = ~np.isfinite(X.to_numpy()).all(axis=1)
    if is_incomplete.any():
        row_number = dataset.source_indices[is_incomplete][0] + 1
        raise InputError(f"Row {row_number} of {path} lacks a number, so it can't be drawn.")
    n_classes = len(np.unique(dataset.y))
    if not min_classes <= n_classes <= max_classes:
        expected = min_classes if min_classes == max_classes else f"{min_classes} to {max_classes}"
        raise InputError(f"This demo needs {expected} classes, but {path} has {n_classes}.")
    return X.astype(float), dataset.y


def make_scaler(X: pd.DataFrame) -> StandardScaler:
    """Return a step that standardizes `X`, or leaves it in its own units if those are suitable."""
    min_std, max_std = sorted(X.std())
    is_suitable = max(MIN_STD, max_std / MAX_STD_RATIO) <= min_std
    is_suitable &= np.abs(X.to_numpy()).max() <= MAX_MAGNITUDE
    if not is_suitable:
        log_message("Distances are measured after standardizing each column.")
    return StandardScaler(with_mean=not is_suitable, with_std=not is_suitable)


def estimate_error(model: Any, X: pd.DataFrame, y: Array, seed: int) -> float:
    """Return the cross-validated error rate of `model`."""
    folds = KFold(min(MAX_FOLDS, len(y)), shuffle=True, random_state=seed)
    return 1 - cross_val_score(model, X, y, cv=folds, error_score="raise").mean()
