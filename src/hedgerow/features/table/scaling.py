"""Scaling of numbers for classifiers that measure distances."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from hedgerow._jit.compiler import kernel
from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.base import FittedState
from hedgerow.features.table.row_batches import reduce_columns

MAX_SAMPLE_VALUES = 1 << 20  # more would barely change the statistics
MIN_SAMPLE_ROWS = 2000
TAIL_FRACTION = 0.005  # of a column, at each end, is winsorized so that it can't inflate the scale
LINEAR_LIMIT = 4.0  # standard deviations, beyond which values grow logarithmically
COMMON_LINEAR_LIMIT = 1000.0  # columns on a common scale differ widely, so this only bounds them
N_KNOTS = 65  # quantiles that approximate a column's ranks
MAX_MAGNITUDE = 1e150  # so that squares are finite


@dataclass(frozen=True, eq=False)
class NumberScaling(FittedState):
    """A monotone map of each column, which sends a missing value to 0.

    First ``z = (x - centers) * factors``, or for "ranks" ``z = interp(x, knots, scores)``. Where
    ``|z| > linear_limit``, the result is ``sign(z) * (linear_limit + log1p(|z| - linear_limit))``.

    Attributes
    ----------
    method : {"standard", "common", "ranks"}
    centers, factors : ndarray of shape (n_columns,), dtype float64
    knots, scores : ndarray of shape (n_columns, n_knots), dtype float64
        Non-decreasing along each row. `n_knots` is 0 unless `method` is "ranks".
    """

    method: str
    centers: FloatArray
    factors: FloatArray
    knots: FloatArray
    scores: FloatArray

    @property
    def linear_limit(self) -> float:
        """The magnitude above which scaled values grow logarithmically."""
        return COMMON_LINEAR_LIMIT if self.method == "common" else LINEAR_LIMIT

    def scale_into(self, X: FloatArray, indicator_columns: IntArray, output: FloatArray) -> None:
        """Write the scaled `X`, then a missing indicator for each of `indicator_columns`."""
        n_columns = len(self.centers)
        if X.shape[1] != n_columns or output.shape != (len(X), n_columns + len(indicator_columns)):
            raise ValueError(f"X has shape {X.shape}, but the scaling has {n_columns} columns.")
        arrays = self.centers, self.factors, self.knots, self.scores
        _scale_rows(X, *arrays, self.linear_limit, indicator_columns, output)

    def validate(self) -> None:
        """Raise `ValueError` unless every array covers every column."""
        check_state(self.method in ("standard", "common", "ranks"), "method is unknown")
        n_columns = len(check_state_array(self, "centers", np.float64, (None,)))
        check_state_array(self, "factors", np.float64, (n_columns,))
        knots = check_state_array(self, "knots", np.float64, (n_columns, None))
        check_state_array(self, "scores", np.float64, knots.shape)
        check_state((self.method == "ranks") == bool(knots.size), "only ranks must have knots")


@kernel(inline=True)
def _interpolate(value: float, knots: FloatArray, scores: FloatArray) -> float:
    """Return `numpy.interp` of one value. Requires at least one knot, and a score for each."""
    low = 0
    high = len(knots) - 1
    if value < knots[low]:
        return scores[low]
    if value >= knots[high]:
        return scores[high]
    while high - low > 1:
        middle = (low + high) // 2
        if value >= knots[middle]:
            low = middle
        else:
            high = middle
    slope = (scores[high] - scores[low]) / (knots[high] - knots[low])
    return slope * (value - knots[low]) + scores[low]


@kernel
def _scale_rows(
    X: FloatArray,
    centers: FloatArray,
    factors: FloatArray,
    knots: FloatArray,
    scores: FloatArray,
    linear_limit: float,
    indicator_columns: IntArray,
    output: FloatArray,
) -> None:
    """Apply `NumberScaling`. Requires the shapes of `scale_into`, and indices of columns of `X`."""
    n_rows, n_columns = X.shape
    uses_ranks = knots.shape[1] > 0
    for row in range(n_rows):
        for column in range(n_columns):
            value = np.float64(X[row, column])
            if np.isnan(value):
                scaled = 0.0
            elif uses_ranks:
                scaled = _interpolate(value, knots[column], scores[column])
            else:
                scaled = (value - centers[column]) * factors[column]
            if abs(scaled) > linear_limit:
                excess = min(abs(scaled), MAX_MAGNITUDE) - linear_limit
                scaled = np.copysign(linear_limit + np.log1p(excess), scaled)
            output[row, column] = scaled
        for index in range(len(indicator_columns)):
            output[row, n_columns + index] = np.isnan(X[row, indicator_columns[index]])


def fit_scaling(X: FloatArray, method: str) -> NumberScaling:
    """Fit one of `TableEncoder`'s scalings to `X`, which may hold NaN but no infinity.

    A column of zeros and ones keeps its unit, as a one-hot category does.
    """
    minimums = np.nan_to_num(reduce_columns(np.fmin, X).astype(np.float64))
    maximums = np.nan_to_num(reduce_columns(np.fmax, X).astype(np.float64))
    is_varying = maximums > minimums
    sorted_columns = _sort_sample(X)
    is_missing = np.isnan(sorted_columns)
    counts = (~is_missing).sum(axis=1)
    is_binary = ((sorted_columns == 0) | (sorted_columns == 1) | is_missing).all(axis=1)
    is_binary &= (minimums == 0) & (maximums == 1)
    has_common_unit = _has_common_unit(minimums, maximums, is_binary)
    if method == "auto":
        method = "common" if has_common_unit else "standard"
    if method == "common" and has_common_unit:
        is_binary[:] = False  # such a column is a dim pixel

    centers, scales = _compute_winsorized_moments(sorted_columns, counts)
    is_constant_in_sample = ~(np.fmax.reduce(sorted_columns, axis=1) > sorted_columns[:, 0])
    scales = np.where(is_constant_in_sample, maximums / 2 - minimums / 2, scales)
    if method == "common" and (is_pooled := is_varying & ~is_binary).any():
        scales[:] = np.sqrt(np.mean(scales[is_pooled].clip(max=MAX_MAGNITUDE) ** 2))
    scales[is_binary] = 1
    factors = np.where(is_varying, 1 / scales.clip(1 / MAX_MAGNITUDE), 0)

    knots, scores = np.zeros((2, len(centers), N_KNOTS if method == "ranks" else 0))
    if method == "ranks":
        for column in np.flatnonzero(counts):
            knots[column], scores[column] = _fit_ranks(sorted_columns[column, : counts[column]])
            if is_binary[column] or is_constant_in_sample[column]:
                scores[column] = (knots[column] - centers[column]) * factors[column]
    return NumberScaling(method, centers, factors, knots, scores)


def _sort_sample(X: FloatArray) -> FloatArray:
    """Return evenly spaced rows of `X`, transposed, with each column sorted and NaN last."""
    max_rows = max(MIN_SAMPLE_ROWS, MAX_SAMPLE_VALUES // X.shape[1])
    sample = X[:: -(-len(X) // max_rows)]
    return np.sort(np.array(sample.T, np.float64, order="C").clip(-MAX_MAGNITUDE, MAX_MAGNITUDE))


def _compute_winsorized_moments(
    sorted_columns: FloatArray, counts: IntArray
) -> tuple[FloatArray, FloatArray]:
    """Return each column's mean and standard deviation, with its tails clipped."""
    tail_counts = np.where(counts >= 20, np.ceil(TAIL_FRACTION * counts), 0).astype(np.intp)
    lower = np.take_along_axis(sorted_columns, tail_counts[:, None], axis=1)
    upper = np.take_along_axis(sorted_columns, (counts - 1 - tail_counts)[:, None], axis=1)
    # All the variation of a nearly constant column is in its tails.
    clipped = np.where(lower == upper, sorted_columns, sorted_columns.clip(lower, upper))
    divisors = np.maximum(counts, 1)
    means = np.nansum(clipped, axis=1) / divisors
    return means, np.sqrt(np.nansum((clipped - means[:, None]) ** 2, axis=1) / divisors)


def _fit_ranks(sorted_values: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Return quantiles, which are denser in the tails, and the normal score of each mid-rank."""
    levels = (1 - np.cos(np.linspace(0, np.pi, N_KNOTS))) / 2
    knots = sorted_values[np.rint(levels * (len(sorted_values) - 1)).astype(np.intp)]
    rank_sums = sorted_values.searchsorted(knots) + sorted_values.searchsorted(knots, "right")
    return knots, ndtri(rank_sums / (2 * len(sorted_values)))


def _has_common_unit(minimums: FloatArray, maximums: FloatArray, is_binary: BoolArray) -> bool:
    """Return whether the columns resemble pixels: most share a minimum, and many a maximum."""
    is_varying = maximums > minimums
    if np.count_nonzero(is_varying & ~is_binary) < 8:
        return False
    minimums = minimums[is_varying]
    maximums = maximums[is_varying]
    min_relative_range = (maximums - minimums).min() / (maximums.max() - minimums.min())
    return bool(
        np.mean(minimums == minimums.min()) >= 0.9
        and np.mean(maximums == maximums.max()) >= 0.5
        and min_relative_range >= 1 / 256
    )
