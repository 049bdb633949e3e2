"""The Haar features that training selects from, and their exact values on training windows.

A *feature* is five integers: the index of its shape, the x and y of its corner, and the width and
height of one of its cells. A 24 by 24 window has 162,336. They are sampled and never enumerated, so
any window size is feasible.
"""

import numpy as np

from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow.detection._scan_kernel import MAX_INVERSE_STD
from hedgerow.detection.cascade import THRESHOLD_EPSILON, Cascade

# Each shape's rectangles, as x, y, w, h in cells and a weight. A constant patch has the value 0.
SHAPES = np.array(
    [
        [(0, 0, 2, 1, -1), (1, 0, 1, 1, 2), (0, 0, 0, 0, 0)],  # edges
        [(0, 0, 1, 2, -1), (0, 1, 1, 1, 2), (0, 0, 0, 0, 0)],
        [(0, 0, 3, 1, -1), (1, 0, 1, 1, 3), (0, 0, 0, 0, 0)],  # lines
        [(0, 0, 1, 3, -1), (0, 1, 1, 1, 3), (0, 0, 0, 0, 0)],
        [(0, 0, 2, 2, -1), (0, 0, 1, 1, 2), (1, 1, 1, 1, 2)],  # checkerboard
    ],
    np.int32,
)
SHAPE_SIZES = SHAPES[:, 0, 2:4]  # width and height, in cells


def _to_weighted_corners(shape: IntArray) -> IntArray:
    """Return `shape` as nine rows of x, y and weight in an integral image, padded with zeros."""
    grid = np.zeros((4, 4), np.int32)
    for x, y, width, height, weight in shape:
        grid[np.ix_([x, x + width], [y, y + height])] += weight * np.array([[1, -1], [-1, 1]])
    corners = np.column_stack([*np.nonzero(grid), grid[grid != 0]])
    return np.pad(corners, ((0, 9 - len(corners)), (0, 0)))


SHAPE_CORNERS = np.array([_to_weighted_corners(shape) for shape in SHAPES], np.int32)


def to_rectangles(feature: IntArray) -> IntArray:
    """Return the three rectangles of `feature`, as rows of x, y, w, h and weight."""
    shape_index, x, y, width, height = feature
    rectangles = SHAPES[shape_index] * (width, height, width, height, 1) + (x, y, 0, 0, 0)
    return np.where(rectangles[:, 4:] != 0, rectangles, 0).astype(np.int32)


class FeatureSpace:
    """Every position and size of every shape in a window."""

    def __init__(self, width: int, height: int) -> None:
        self.window = np.array([width, height])
        shapes, *cell_size = np.mgrid[: len(SHAPES), 1 : width + 1, 1 : height + 1].reshape(3, -1)
        position_counts = (self.window + 1 - SHAPE_SIZES[shapes] * np.transpose(cell_size)).clip(0)
        self._cumulative_counts = np.cumsum(position_counts.prod(axis=1))
        # Features that have the number of possible x and y instead of an x and y.
        self._templates = np.column_stack([shapes, position_counts, *cell_size]).astype(np.int32)

    def sample_features(self, count: int, rng: np.random.Generator) -> IntArray:
        """Return `count` features, each with equal probability, by systematic sampling."""
        ranks = (np.arange(count) + rng.random()) * (self._cumulative_counts[-1] / count)
        features = self._templates[np.searchsorted(self._cumulative_counts[:-1], ranks, "right")]
        features[:, 1:3] = features[:, 1:3] * rng.random((count, 2))
        return features

    def add_neighbors(self, features: IntArray, count: int, rng: np.random.Generator) -> IntArray:
        """Return `features` and up to `count` small perturbations of them, without duplicates."""
        neighbors = features[np.arange(count) % len(features)]
        shape_sizes = SHAPE_SIZES[neighbors[:, 0]]
        max_steps = 1 + neighbors[:, [3, 4, 3, 4]] // 8
        steps = np.rint(rng.uniform(-1, 1, (count, 4)) * max_steps).astype(np.int32)
        # A feature is resized about its center.
        steps[:, :2] -= (steps[:, 2:] * shape_sizes + rng.integers(2, size=(count, 2))) // 2
        neighbors[:, 1:] += steps
        starts = neighbors[:, 1:3]
        ends = starts + neighbors[:, 3:] * shape_sizes
        is_inside = ((starts >= 0) & (ends > starts) & (ends <= self.window)).all(axis=1)
        candidates = np.concatenate([features, neighbors[is_inside]])
        _, distinct_indices = np.unique(candidates @ (512 ** np.arange(5)), return_index=True)
        return candidates[distinct_indices]


class IntegralWindows:
    """The integral images of uint8 `windows`, of shape (n_windows, height, width).

    Attributes
    ----------
    sums : int32 of shape (height + 1, width + 1, n_windows)
        Windows are on the last axis, so a feature of all of them reads a few contiguous rows.
    normalizers : float32 of shape (n_windows,)
        One over the area times the standard deviation, inside a one-pixel border.
    is_low_contrast : bool of shape (n_windows,)
        Whether a scan would skip the window.
    """

    def __init__(self, windows: IntArray) -> None:
        n_windows, height, width = windows.shape
        self.sums = np.zeros((height + 1, width + 1, n_windows), np.int32)
        self.sums[1:, 1:] = windows.transpose(1, 2, 0)
        interior = self.sums[2:-1, 2:-1]
        area = (height - 2) * (width - 2)
        sums_of_squares = np.einsum("yxn,yxn->n", interior, interior, dtype=np.int64)
        scaled_variances = area * sums_of_squares - interior.sum(axis=(0, 1)) ** 2
        self.normalizers = (1 / np.sqrt(scaled_variances.clip(1))).astype(np.float32)
        self.is_low_contrast = self.normalizers.astype(np.float64) * area >= MAX_INVERSE_STD
        for view in self.sums, self.sums.swapaxes(0, 1):
            for index in range(1, len(view)):
                view[index] += view[index - 1]

    def compute_feature(self, rectangles: IntArray) -> FloatArray:
        """Return a feature's value in each window, rounded exactly as in a scan."""
        values = np.zeros(len(self.normalizers), np.float32)
        for x, y, width, height, weight in rectangles.tolist():
            if weight:
                top, bottom = self.sums[y], self.sums[y + height]
                rectangle_sums = top[x] - top[x + width] - bottom[x] + bottom[x + width]
                values += rectangle_sums.astype(np.float32) * weight
        return values * self.normalizers

    def apply_cascade(self, cascade: Cascade) -> BoolArray:
        """Return which windows pass `cascade`, which must have upright stumps, as training's do."""
        rectangles = np.dstack([cascade.rectangles, cascade.weights]).astype(np.int32)
        nodes_by_stage = np.split(np.arange(len(rectangles)), np.cumsum(cascade.stage_sizes)[:-1])
        is_accepted = ~self.is_low_contrast
        for nodes, threshold in zip(nodes_by_stage, cascade.stage_thresholds, strict=True):
            scores = np.zeros(len(is_accepted))
            for node in nodes:
                goes_right = self.compute_feature(rectangles[node]) >= cascade.thresholds[node]
                scores += cascade.leaves[node].take(goes_right)
            is_accepted &= scores >= threshold - THRESHOLD_EPSILON
        return is_accepted
