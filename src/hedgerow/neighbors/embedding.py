"""A float32 embedding whose dot products bound the Euclidean distance from below.

Samples are centered and rotated to their principal axes. Split a sample into its leading
coordinates P and the norm r of the residual. Then ``q.x <= Pq.Px + rq rx``, and so

    |q - x|^2 / 2  >=  |q|^2 / 2 - (Pq.Px + rq rx - |x|^2 / 2).

The bracket is one dot product of embedded rows. It is accumulated in *stages*, each a range of axes
and two more columns: one that cancels the previous stage's ``rq rx`` (in the first stage, it holds
the norm) and one for its own. Each stage tightens the bound, and the first excludes most pairs.

`margin` bounds every float32 rounding error as a fraction of the squared norms, and always loosens
the bound. So badly scaled data can make a search slower, but never wrong.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.threads import make_batches, map_in_threads

STAGE_AXIS_COUNTS = (16, 32, 64, 128, 192)  # cumulative: each stage about doubles the work
MAX_SINGLE_STAGE_AXES = 20  # up to here, a second stage costs more than it saves
MAX_SUBSAMPLE_SIZE = 2048  # samples from which the center and the axes are estimated
N_PROBES = 32  # samples that serve as trial queries for each number of axes
EXACT_DISTANCE_COST = 16  # of one feature, relative to a column of a float32 tile
BATCH_VALUES = 1 << 17
UNDERFLOW = 1e-30  # float32 loses smaller squared distances, so they are never excluded
MAX_COORDINATE = 1e12  # clipping coordinates never lengthens a distance


def estimate_center(X: FloatArray) -> FloatArray:
    """Return each feature's median in a small subsample. Unlike a mean, it ignores outliers."""
    subsample = np.sort(X[:: len(X) // 64 + 1], axis=0)
    return subsample[len(subsample) // 2].astype(np.float64)


def center_rows(X: FloatArray, center: FloatArray, scale: float) -> tuple[FloatArray, FloatArray]:
    """Return ``(X - center) * scale``, clipped and as float32, and each row's squared norm."""
    centered = np.empty(X.shape, np.float32)
    squared_norms = np.empty(len(X))
    _center_rows(np.ascontiguousarray(X), center, scale, centered, squared_norms)
    return centered, squared_norms


def make_row_batches(X: FloatArray) -> list[slice]:
    """Split the rows of `X` into batches that stay in the cache."""
    return make_batches(len(X), max(BATCH_VALUES // X.shape[1], 256))


class BoundEmbedding:
    """The map from samples and queries to embedded rows.

    Attributes
    ----------
    stage_stops : ndarray of shape (n_stages,)
        The column at which each stage ends.
    axes : ndarray of shape (n_features, n_columns), or None if there is no rotation
    margin : float
    """

    def __init__(self, X: FloatArray, scale: float, *, rotate: bool) -> None:
        n_samples, n_features = X.shape
        subsample = X[:: -(-n_samples // MAX_SUBSAMPLE_SIZE)]
        self.center = estimate_center(subsample)
        self.scale = scale
        self.axes = None
        if rotate:
            with limit_blas_threads():
                self.axes = _select_axes(center_rows(subsample, self.center, scale)[0])
        n_axes = n_features if self.axes is None else self.axes.shape[1]
        axis_counts = [n_axes]
        if self.axes is not None and n_axes > MAX_SINGLE_STAGE_AXES:
            axis_counts = [count for count in STAGE_AXIS_COUNTS if count < n_axes - 4] + axis_counts
        self.stage_stops = axis_counts + 2 * np.arange(1, len(axis_counts) + 1)
        rotation_error = 0
        if self.axes is not None:
            padded_axes = np.insert(self.axes, np.repeat(axis_counts, 2), 0, axis=1)
            self.axes = padded_axes.astype(np.float32, order="C")
            rotation_error = 4 * np.sqrt(n_axes) * (n_features + 2)
        self.margin = float((rotation_error + 4 * self.stage_stops[-1] + 16) * 2.0**-24)

    def embed_rows(self, X: FloatArray, *, are_queries: bool) -> tuple[FloatArray, FloatArray]:
        """Return the embedded rows, and the squared norms of the centered rows."""
        points = np.empty((len(X), self.stage_stops[-1]), np.float32)
        squared_norms = np.empty(len(X))

        def embed_batch(batch: slice) -> None:
            centered, squared_norms[batch] = center_rows(X[batch], self.center, self.scale)
            if self.axes is None:
                points[batch, :-2] = centered
            else:
                np.matmul(centered, self.axes, out=points[batch])
            _fill_residual_columns(
                points[batch], squared_norms[batch], self.stage_stops, self.margin, are_queries
            )

        map_in_threads(embed_batch, make_row_batches(X))
        return points, squared_norms


def _select_axes(X: FloatArray) -> FloatArray | None:
    """Return the leading principal axes that make a search cheapest, or None if none help."""
    n_features = X.shape[1]
    X = X / max(np.abs(X).max(), np.float32(1e-30))
    if n_features <= STAGE_AXIS_COUNTS[-1]:
        return _compute_principal_axes(X)
    # One step of subspace iteration, started from evenly spaced samples.
    initial_rows = X[np.linspace(0, len(X) - 1, STAGE_AXIS_COUNTS[-1]).astype(int)]
    basis = np.linalg.qr((X.T @ (X @ initial_rows.T)).astype(np.float64))[0]
    projected = X @ basis.astype(np.float32)
    rotation = _compute_principal_axes(projected)
    rotated = projected @ rotation.astype(np.float32)

    # Count the samples that each bound fails to exclude, given a probe's nearest other sample.
    probes = slice(1, None, len(X) // N_PROBES + 1)
    squared_norms = np.einsum("ij,ij->i", X, X)
    thresholds = np.partition(X[probes] @ X.T - squared_norms / 2, -2, axis=1)[:, -2:-1]
    # The axes are fitted to this subsample, so they must beat the unrotated features clearly.
    cost_by_count = {n_features: n_features / 2.0}
    for count in STAGE_AXIS_COUNTS:
        leading = rotated[:, :count]
        residuals = np.sqrt(np.maximum(squared_norms - np.einsum("ij,ij->i", leading, leading), 0))
        products = leading[probes] @ leading.T + np.outer(residuals[probes], residuals)
        candidate_fraction = np.mean(products - squared_norms / 2 >= thresholds) - 2 / len(X)
        cost_by_count[count] = count / 4 + candidate_fraction * EXACT_DISTANCE_COST * n_features
    best_count = min(cost_by_count, key=cost_by_count.__getitem__)
    return None if best_count == n_features else basis @ rotation[:, :best_count]


def _compute_principal_axes(X: FloatArray) -> FloatArray:
    return np.linalg.eigh((X.T @ X).astype(np.float64))[1][:, ::-1]


@kernel(inline=True)
def compute_thresholds(
    distance: float, squared_norm: float, power: float, n_features: int, margin: float
) -> tuple[float, float]:
    """Return necessary conditions for a sample within the reduced `distance` of a query.

    They are the minimum dot product of the embedded rows, and the maximum squared distance between
    them. `squared_norm` is the query's.
    """
    if power != 2:  # find the largest squared Euclidean distance with this reduced distance
        distance = distance * distance if power == 1 or power == np.inf else distance ** (2 / power)
        if power > 2:
            distance *= n_features if power == np.inf else n_features ** (1 - 2 / power)
    squared = distance * (1 + 2 * margin) + UNDERFLOW
    error = 2 * np.sqrt(squared * (squared_norm + UNDERFLOW)) + margin * squared_norm
    return (squared_norm * (1 - margin) - squared) / 2, squared + margin * error


@kernel(fastmath=True)
def _center_rows(
    X: FloatArray, center: FloatArray, scale: float, centered: FloatArray, squared_norms: FloatArray
) -> None:
    n_features = X.shape[1]
    for i in range(len(X)):
        source = span(X, i * n_features)
        target = span(centered, i * n_features)
        squared_norm = 0.0
        for j in range(n_features):
            value = (source[j] - center[j]) * scale
            value = MAX_COORDINATE if value > MAX_COORDINATE else value
            value = -MAX_COORDINATE if value < -MAX_COORDINATE else value
            target[j] = value
            squared_norm += value * value
        squared_norms[i] = squared_norm


@kernel(fastmath=True)
def _fill_residual_columns(
    points: FloatArray,
    squared_norms: FloatArray,
    stage_stops: IntArray,
    margin: float,
    are_queries: bool,
) -> None:
    """Write the last two columns of each stage. Requires that the others hold the coordinates."""
    for i in range(len(points)):
        point = span(points, i * points.shape[1])
        squared_residual = squared_norms[i] * (1 + margin)
        correction = 1.0 if are_queries else -squared_norms[i] * (1 - margin) / 2
        start = 0
        for stop in stage_stops:
            coordinates = span(point, start)
            stage_sum = np.float32(0)
            for j in range(stop - 2 - start):
                stage_sum += coordinates[j] * coordinates[j]
            squared_residual -= stage_sum
            residual = np.sqrt(max(squared_residual, 0.0))
            point[stop - 2] = correction
            point[stop - 1] = residual
            correction = -residual if are_queries else residual
            start = stop
