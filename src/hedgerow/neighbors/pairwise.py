"""The search for metrics that scikit-learn computes, and for precomputed distances."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.metrics import DistanceMetric, pairwise_distances
from sklearn.neighbors import VALID_METRICS_SPARSE

from hedgerow._jit.compiler import kernel
from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.neighbors.heap import NeighborHeaps, push_neighbor
from hedgerow.neighbors.sparse import CompressedMatrix


class PairwiseSearch:
    """Selects neighbors from a distance matrix. Its reduced distances are the metric's own."""

    scale = 1.0

    def __init__(
        self, X: MatrixLike, metric: str | Callable[..., float], params: dict[str, Any]
    ) -> None:
        is_sparse_metric = not isinstance(metric, str) or metric in VALID_METRICS_SPARSE["brute"]
        if sparse.issparse(X) and not is_sparse_metric:
            raise ValueError(f"Metric {metric!r} not valid for sparse input. Pass a dense X.")
        self.X = X
        self.metric = metric
        self.params = params

    def count_query_values(self, Q: MatrixLike) -> int:
        """Return the number of values that the search holds for each query."""
        return 1 if self.metric == "precomputed" and sparse.issparse(Q) else self.X.shape[0]

    def fill_heaps(self, Q: MatrixLike, heaps: NeighborHeaps) -> None:
        """Push each query's nearest samples. Only the stored entries of a sparse graph count."""
        raise_if_cancelled()
        if self.metric != "precomputed":
            Q = self._compute_distances(Q)
        if sparse.issparse(Q):
            _push_stored_entries(CompressedMatrix.from_scipy(Q), heaps)
        else:
            _push_all_entries(np.ascontiguousarray(Q, np.float64), heaps)

    def _compute_distances(self, Q: MatrixLike) -> FloatArray:
        if isinstance(self.metric, DistanceMetric):
            distances = self.metric.pairwise(Q, self.X)
        else:
            distances = pairwise_distances(Q, self.X, metric=self.metric, **self.params)
        return np.where(np.isnan(distances), np.inf, distances)


@kernel
def _push_all_entries(distances: FloatArray, heaps: NeighborHeaps) -> None:
    """Push every entry. Requires a row of `distances` for each heap, and no NaN."""
    for query in range(len(distances)):
        for index in range(distances.shape[1]):
            push_neighbor(heaps, query, distances[query, index], index)


@kernel
def _push_stored_entries(graph: CompressedMatrix, heaps: NeighborHeaps) -> None:
    """Push every stored entry. Requires a row of `graph` for each heap, and no NaN."""
    for query in range(len(graph.indptr) - 1):
        for k in range(graph.indptr[query], graph.indptr[query + 1]):
            push_neighbor(heaps, query, graph.data[k], graph.indices[k])
