"""Exact Minkowski neighbors among dense rows, by the method that suits the number of queries."""

from typing import Any

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow._utils.validation import as_dense
from hedgerow.neighbors.distance import TASK_WORK, choose_scale, compute_pair_distance
from hedgerow.neighbors.embedding import BoundEmbedding, compute_thresholds, make_row_batches
from hedgerow.neighbors.heap import NO_SAMPLE, NeighborHeaps, push_neighbor, select_seeds
from hedgerow.neighbors.manhattan import ManhattanIndex
from hedgerow.neighbors.tree_index import TreeIndex

# Costs, in units of one query's scan of all samples.
TREE_BUILD_COST = 40
MANHATTAN_BUILD_COST = 6
FILTER_SETUP_COST = 4
FILTER_QUERY_COST = 1 / 8
# Work, in features of one exact distance.
FIXED_WORK = 1_500_000  # the Python overhead of an embedding
PAIR_WORK = 24  # the overhead of a scan for each pair
MAX_FILTER_PRODUCTS = 1 << 25  # of four bytes each
SEED_SAMPLES_PER_FEATURE = 8  # selecting seeds among more costs more than the distances it saves
SCAN_BLOCK_VALUES = 8192  # of `X`, which stay in the cache for all queries of a task


class DenseSearch:
    """Builds an index once the queries so far would have paid for one.

    Until then, a few queries get the exact distance to every sample (a *scan*), and more are
    multiplied with every sample to exclude most pairs first (a *filtered scan*).
    """

    def __init__(self, X: FloatArray, power: float) -> None:
        self.X = X
        self.power = power
        subsample = X[:: len(X) // 64 + 1]
        self.scale = choose_scale(np.diff(subsample * np.float64(0.5), axis=0))
        self.total_cost = 0.0
        self.index: TreeIndex | ManhattanIndex | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "index": None}  # its layout is specific to this processor

    def count_query_values(self, Q: MatrixLike) -> int:
        """Return the number of values that the search holds for each query."""
        return Q.shape[1]

    def fill_heaps(self, Q: MatrixLike, heaps: NeighborHeaps) -> None:
        """Push each query's nearest samples."""
        Q = as_dense(Q)
        scan_work = len(self.X) * (self.X.shape[1] + PAIR_WORK)
        overhead = FIXED_WORK / scan_work
        is_manhattan = self.power == 1 and _is_tree_ineffective(*self.X.shape)
        filter_cost = FILTER_SETUP_COST + FILTER_QUERY_COST * len(Q) + overhead
        if is_manhattan or len(Q) * len(self.X) > MAX_FILTER_PRODUCTS:
            filter_cost = np.inf
        self.total_cost += min(len(Q), filter_cost)
        if self.index is None and is_manhattan:
            if self.total_cost > MANHATTAN_BUILD_COST + overhead:
                self.index = ManhattanIndex(self.X, self.scale)
        elif self.index is None and self.total_cost > TREE_BUILD_COST + 2 * overhead:
            self.index = TreeIndex(self.X, self.power, self.scale)
        if self.index is not None:
            self.index.fill_heaps(Q, heaps)
        elif filter_cost < len(Q):
            self._scan_filtered(Q, heaps)
        else:
            self._scan_all(Q, heaps, scan_work)

    def _scan_all(self, Q: FloatArray, heaps: NeighborHeaps, scan_work: int) -> None:
        def scan_batch(batch: slice) -> None:
            _push_all_samples(Q[batch], self.X, self.power, self.scale, heaps.get_batch(batch))

        batch_size = max(TASK_WORK // scan_work, min(len(Q) // 2, 8), 1)
        map_in_threads(scan_batch, make_batches(len(Q), batch_size))

    def _scan_filtered(self, Q: FloatArray, heaps: NeighborHeaps) -> None:
        embedding = BoundEmbedding(self.X, self.scale, rotate=False)
        query_points, squared_norms = embedding.embed_rows(Q, are_queries=True)
        products = np.empty((len(Q), len(self.X)), np.float32)

        def multiply_batch(batch: slice) -> None:
            points, _ = embedding.embed_rows(self.X[batch], are_queries=False)
            np.matmul(query_points, points.T, out=products[:, batch])

        def scan_batch(batch: slice) -> None:
            _push_filtered_samples(
                Q[batch],
                squared_norms[batch],
                products[batch],
                self.X,
                self.power,
                self.scale,
                embedding.margin,
                NeighborHeaps.allocate(1, heaps.indices.shape[1]),
                heaps.get_batch(batch),
            )

        with limit_blas_threads():  # whose own threads are very slow on a loaded machine
            map_in_threads(multiply_batch, make_row_batches(self.X))
        map_in_threads(scan_batch, make_batches(len(Q), TASK_WORK // 4 // len(self.X) + 1))


def _is_tree_ineffective(n_samples: int, n_features: int) -> bool:
    """Return whether brute force beats the tree, for the Manhattan distance.

    The tree's candidates are those in the Euclidean ball around a Manhattan ball. The ratio of the
    two volumes about triples with each feature.
    """
    return n_samples < 8 * 3 ** min(n_features, 30)


@kernel
def _push_all_samples(
    Q: FloatArray, X: FloatArray, power: float, scale: float, heaps: NeighborHeaps
) -> None:
    block_size = SCAN_BLOCK_VALUES // X.shape[1] + 1
    for start in range(0, len(X), block_size):
        for query in range(len(Q)):
            for index in range(start, min(start + block_size, len(X))):
                distance = compute_pair_distance(Q, query, X, index, power, scale)
                push_neighbor(heaps, query, distance, index)


@kernel
def _push_filtered_samples(
    Q: FloatArray,
    squared_norms: FloatArray,
    products: FloatArray,
    X: FloatArray,
    power: float,
    scale: float,
    margin: float,
    seeds: NeighborHeaps,
    heaps: NeighborHeaps,
) -> None:
    """Push the samples that `products`, of the embedded queries and samples, can't exclude.

    Overwrites `products`. Requires one scratch heap in `seeds`.
    """
    n_seeds = seeds.indices.shape[1]
    n_seed_samples = min(len(X), SEED_SAMPLES_PER_FEATURE * X.shape[1])
    for query in range(len(Q)):
        query_products = span(products, query * len(X))
        seed_indices = select_seeds(query_products, n_seed_samples, seeds)
        min_product = -np.inf
        for position in range(-n_seeds, len(X)):
            index = seed_indices[n_seeds + position] if position < 0 else position
            if index != NO_SAMPLE and query_products[index] >= min_product:
                query_products[index] = np.nan  # so that a seed is not pushed again
                distance = compute_pair_distance(Q, query, X, index, power, scale)
                push_neighbor(heaps, query, distance, index)
                min_product, _ = compute_thresholds(
                    heaps.distances[query, 0], squared_norms[query], power, X.shape[1], margin
                )
