"""A brute-force Manhattan search in float32, for data on which the Euclidean bound is too weak.

Since ``|q - x| = q + x - 2 min(q, x)``, a tile of distances takes two instructions for each feature
and vector. The float32 result only filters: with a margin for its rounding error, it is a lower
bound, and the pairs that it can't exclude get an exact distance.
"""

from typing import Any

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    LANES,
    Vector,
    allocate_aligned_zeros,
    count_trailing_zeros,
    load,
    minimum,
    movemask,
)
from hedgerow._jit.span import Span, span
from hedgerow._jit.tiled_product import TILE_ROWS, get_tile_rows, pack_panels_into
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.neighbors.distance import compute_pair_distance
from hedgerow.neighbors.embedding import BATCH_VALUES, UNDERFLOW, center_rows, estimate_center
from hedgerow.neighbors.heap import NeighborHeaps, push_neighbor

PANEL_WIDTH = 2 * LANES
QUERY_BATCH_SIZE = 8 * TILE_ROWS  # queries that reuse a panel while it is in the cache
MIN_TASK_WORK = 1 << 24  # pairs times features


class ManhattanIndex:
    """The centered float32 samples, packed into panels."""

    def __init__(self, X: FloatArray, scale: float) -> None:
        n_samples, n_features = X.shape
        self.X = X
        self.scale = scale
        self.center = estimate_center(X)
        n_panels = -(-n_samples // PANEL_WIDTH)
        self.panels = allocate_aligned_zeros((n_panels, n_features, PANEL_WIDTH), np.float32)
        self.initial_scores = allocate_aligned_zeros(n_panels * PANEL_WIDTH, np.float32)

        def pack_batch(batch: slice) -> None:
            points, half_sums = self._embed_rows(X[batch])
            self.initial_scores[batch] = -half_sums
            panels = self.panels[batch.start // PANEL_WIDTH :]
            pack_panels_into(points, np.arange(len(points)), panels, 0)

        batch_size = (BATCH_VALUES // (n_features * PANEL_WIDTH) + 1) * PANEL_WIDTH
        map_in_threads(pack_batch, make_batches(n_samples, batch_size))

    def _embed_rows(self, X: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Return the float32 rows, and half of each one's sum minus its rounding margin."""
        points, _ = center_rows(X, self.center, self.scale)
        margin = (X.shape[1] + 8) * 2.0**-22
        errors = margin * np.abs(points).sum(axis=1, dtype=np.float64) + UNDERFLOW
        return points, (points.sum(axis=1, dtype=np.float64) - errors) / 2

    def fill_heaps(self, Q: FloatArray, heaps: NeighborHeaps) -> None:
        """Push each query's nearest samples."""

        def search_batch(batch: slice) -> None:
            _search_panels(
                Q[batch],
                *self._embed_rows(Q[batch]),
                self.X,
                self.panels,
                self.initial_scores,
                self.scale,
                np.empty(batch.stop - batch.start + TILE_ROWS, np.float32),
                np.empty(TILE_ROWS, np.int64),
                heaps.get_batch(batch),
            )

        batch_size = max(QUERY_BATCH_SIZE, min(MIN_TASK_WORK // self.X.size, 10 * QUERY_BATCH_SIZE))
        map_in_threads(search_batch, make_batches(len(Q), batch_size))


@kernel(inline=True)
def _accumulate_minimums(sums: Any, value: float, low: Vector, high: Vector) -> Any:
    return sums[0] + minimum(low, value), sums[1] + minimum(high, value)


@kernel(inline=True)
def _compute_score_tile(rows: tuple[Span, ...], panel: Span, initial: Span, depth: int) -> Any:
    """Return `initial` plus the summed minimums of six rows and a panel, as pairs of vectors."""
    a = b = c = d = e = f = (load(initial, 0), load(initial, LANES))
    for k in range(depth):
        low, high = load(panel, PANEL_WIDTH * k), load(panel, PANEL_WIDTH * k + LANES)
        a = _accumulate_minimums(a, rows[0][k], low, high)
        b = _accumulate_minimums(b, rows[1][k], low, high)
        c = _accumulate_minimums(c, rows[2][k], low, high)
        d = _accumulate_minimums(d, rows[3][k], low, high)
        e = _accumulate_minimums(e, rows[4][k], low, high)
        f = _accumulate_minimums(f, rows[5][k], low, high)
    return a, b, c, d, e, f


@kernel
def _search_panels(
    Q: FloatArray,
    points: FloatArray,
    half_sums: FloatArray,
    X: FloatArray,
    panels: FloatArray,
    initial_scores: FloatArray,
    scale: float,
    min_scores: FloatArray,
    lane_masks: IntArray,
    heaps: NeighborHeaps,
) -> None:
    """Fill the heaps. A pair's distance is at least ``2 * (half_sums[query] - score)``.

    Requires ``len(Q) + TILE_ROWS`` scratch values in `min_scores`, and `TILE_ROWS` in `lane_masks`.
    """
    n_features = X.shape[1]
    for query in range(len(min_scores)):
        is_padding = query >= len(Q)
        min_scores[query] = (
            np.inf if is_padding else half_sums[query] - heaps.distances[query, 0] / 2
        )
    for offset in range(0, len(X), PANEL_WIDTH):
        panel = span(panels, offset * n_features)
        for first in range(0, len(Q), TILE_ROWS):
            rows = get_tile_rows(points, first)
            tile = _compute_score_tile(rows, panel, span(initial_scores, offset), n_features)
            any_mask = 0
            for i in range(TILE_ROWS):
                low, high = tile[i]
                min_score = span(min_scores, first)[i]
                lane_masks[i] = movemask(low >= min_score) | (movemask(high >= min_score) << LANES)
                any_mask |= lane_masks[i]
            if not any_mask:
                continue
            for query in range(first, min(first + TILE_ROWS, len(Q))):
                mask = lane_masks[query - first]
                while mask:
                    index = offset + count_trailing_zeros(mask)
                    if index >= len(X):
                        break
                    mask &= mask - 1
                    distance = compute_pair_distance(Q, query, X, index, 1.0, scale)
                    if push_neighbor(heaps, query, distance, index):
                        min_scores[query] = half_sums[query] - heaps.distances[query, 0] / 2
