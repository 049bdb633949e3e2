"""Exact nearest-neighbor and radius queries, under any metric.

`NeighborSearch` handles the metric, the batching and the order of results. A `SearchBackend` only
fills heaps.
"""

from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from scipy import sparse

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.neighbors.dense import DenseSearch
from hedgerow.neighbors.heap import NO_SAMPLE, NeighborHeaps, sort_heaps
from hedgerow.neighbors.metrics import POWER_BY_METRIC, MinkowskiMetric
from hedgerow.neighbors.pairwise import PairwiseSearch
from hedgerow.neighbors.sparse import SparseSearch

BATCH_VALUES = 1 << 24  # of queries, or of a distance matrix, that are held at a time
SORT_BATCH_ENTRIES = 1 << 16
# A radius query is a nearest-neighbor query with a bound. It is repeated with a larger heap for the
# queries whose heap fills up.
INITIAL_HEAP_SIZE = 16
HEAP_GROWTH_FACTOR = 4
PILOT_QUERIES = 64  # their results set the initial heap size of the others
MAX_HEAP_ENTRIES = 1 << 22
RADIUS_MARGIN = 1e-12  # covers the rounding of a radius's conversion to a reduced distance


class SearchBackend(Protocol):
    """An exact search over fixed samples, whose differences it multiplies by `scale`."""

    scale: float

    def count_query_values(self, Q: MatrixLike) -> int:
        """Return the number of values that the search holds for each query."""

    def fill_heaps(self, Q: MatrixLike, heaps: NeighborHeaps) -> None:
        """Push each query's nearest samples to its heap, which is empty but may have a bound."""


class NeighborSearch:
    """Finds neighbors among the rows of `X`: a C-contiguous float array or canonical CSR matrix."""

    def __init__(
        self, X: MatrixLike, metric: str | Callable[..., float] = "euclidean", **params: Any
    ) -> None:
        self.X = X
        self.metric: MinkowskiMetric | None = None
        self.backend: SearchBackend
        if isinstance(metric, str) and (metric == "minkowski" or metric in POWER_BY_METRIC):
            self.metric = MinkowskiMetric(X, metric, params)
            points = self.metric.change_coordinates(X, are_queries=False)
            backend_type = SparseSearch if sparse.issparse(X) else DenseSearch
            self.backend = backend_type(points, self.metric.power)
        else:
            self.backend = PairwiseSearch(X, metric, params)

    def find_nearest(
        self, Q: MatrixLike, n_neighbors: int, radii: FloatArray | None = None
    ) -> tuple[FloatArray, IntArray]:
        """Return the distances and indices of each query's neighbors, nearest first.

        Both have shape (n_queries, n_neighbors). Where too few samples are within a query's radius,
        or are stored in a precomputed graph, the remaining indices are `NO_SAMPLE`.
        """
        n_queries = Q.shape[0]
        heaps = NeighborHeaps.allocate(n_queries, n_neighbors)
        if radii is not None:
            bounds = radii * (1 + RADIUS_MARGIN)
            if self.metric is not None:
                bounds = self.metric.reduce_distances(bounds, self.backend.scale)
            heaps.distances[:] = bounds[:, None]
        batches = make_batches(n_queries, BATCH_VALUES // self.backend.count_query_values(Q) + 1)
        for batch in batches:
            queries = Q[batch] if len(batches) > 1 else Q
            if self.metric is not None:
                queries = self.metric.change_coordinates(queries, are_queries=True)
            self.backend.fill_heaps(queries, heaps.get_batch(batch))
        batches = make_batches(n_queries, SORT_BATCH_ENTRIES // n_neighbors + 1)
        map_in_threads(sort_heaps, map(heaps.get_batch, batches))
        distances, indices = heaps
        if self.metric is not None:
            distances = self.metric.expand_distances(distances, self.backend.scale)
        if radii is not None:
            indices[distances > radii[:, None]] = NO_SAMPLE
        return distances, indices

    def find_within_radius(
        self, Q: MatrixLike, radii: FloatArray
    ) -> tuple[FloatArray, IntArray, IntArray]:
        """Return the distances, indices and indptr of a CSR graph, with each row nearest first."""
        n_queries = Q.shape[0]
        heap_size = INITIAL_HEAP_SIZE
        if n_queries > 8 * PILOT_QUERIES:
            pilot = np.arange(0, n_queries, n_queries // PILOT_QUERIES)
            _, _, pilot_indptr = self.find_within_radius(Q[pilot], radii[pilot])
            heap_size = max(heap_size, int(1.25 * np.quantile(np.diff(pilot_indptr), 0.75)))
        counts = np.zeros(n_queries, np.int64)
        results = []
        pending = np.arange(n_queries)
        while len(pending):
            heap_size = min(heap_size, self.X.shape[0])
            for batch in make_batches(len(pending), MAX_HEAP_ENTRIES // heap_size + 1):
                queries = pending[batch]
                distances, indices = self.find_nearest(Q[queries], heap_size, radii[queries])
                is_neighbor = indices != NO_SAMPLE
                counts[queries] = is_neighbor.sum(axis=1)
                if heap_size < self.X.shape[0]:
                    is_complete = counts[queries] < heap_size
                    is_neighbor[~is_complete] = False
                    queries = queries[is_complete]
                results.append((queries, distances[is_neighbor], indices[is_neighbor]))
            pending = pending[(counts[pending] == heap_size) & (heap_size < self.X.shape[0])]
            heap_size *= HEAP_GROWTH_FACTOR
        return _assemble_graph(counts, results)


def _assemble_graph(
    counts: IntArray, results: list[tuple[IntArray, FloatArray, IntArray]]
) -> tuple[FloatArray, IntArray, IntArray]:
    """Merge the (queries, distances, indices) of disjoint sets of queries into CSR arrays."""
    indptr = np.cumulative_sum(counts, include_initial=True)
    all_distances = np.empty(indptr[-1])
    all_indices = np.empty(indptr[-1], np.int64)
    for queries, distances, indices in results:
        shifts = indptr[queries + 1] - np.cumsum(counts[queries])
        offsets = np.arange(len(indices)) + np.repeat(shifts, counts[queries])
        all_distances[offsets] = distances
        all_indices[offsets] = indices
    return all_distances, all_indices, indptr
