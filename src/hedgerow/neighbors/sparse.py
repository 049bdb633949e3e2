"""Exact Minkowski neighbors among sparse rows.

For p of 1 or 2, the reduced distance between two rows is the sum of their reduced norms, minus an
*overlap* on each feature that both store. An inverted index adds up the overlaps with all samples
at once. That sum can cancel, so it is only a lower bound, and the samples that it can't exclude get
an exact distance.
"""

from typing import NamedTuple, Self

import numpy as np
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, span
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.neighbors.distance import add_difference, choose_scale
from hedgerow.neighbors.heap import NO_SAMPLE, NeighborHeaps, push_neighbor, select_seeds

ROUNDING_MARGIN = 1e-9  # covers float64 rounding in sums of millions of terms
QUERY_BATCH_SIZE = 32
MAX_SEED_SAMPLES = 4096  # selecting seeds among more costs more than the distances it saves
MAX_UNINDEXED_QUERIES = 4  # more queries than this pay for building the index


class CompressedMatrix(NamedTuple):
    """A CSR or CSC matrix with fixed dtypes, so that kernels compile once."""

    indptr: IntArray
    indices: IntArray
    data: FloatArray

    @classmethod
    def from_scipy(cls, X: MatrixLike) -> Self:
        """Convert a SciPy matrix, sharing memory where the dtypes match."""
        return cls(
            X.indptr.astype(np.int64),
            X.indices.astype(np.int32, copy=False),
            X.data.astype(np.float64, copy=False),
        )


class InvertedIndex(NamedTuple):
    """The samples by feature, and their reduced norms. If `norms` is empty, there is no index."""

    columns: CompressedMatrix
    norms: FloatArray


class SparseSearch:
    """Searches the rows of a CSR matrix with sorted indices."""

    def __init__(self, X: MatrixLike, power: float) -> None:
        self.X = X
        self.power = power
        self.scale = choose_scale(X.data[:: X.nnz // 64 + 1, None])
        self.samples = CompressedMatrix.from_scipy(X)
        self.index = InvertedIndex(self.samples, np.empty(0))
        self.query_count = 0

    def count_query_values(self, Q: MatrixLike) -> int:
        """Return the number of values that the search holds for each query."""
        return 1

    def fill_heaps(self, Q: MatrixLike, heaps: NeighborHeaps) -> None:
        """Push each query's nearest samples."""
        self.query_count += Q.shape[0]
        needs_index = self.power in (1, 2) and self.query_count > MAX_UNINDEXED_QUERIES
        if needs_index and not len(self.index.norms):
            norms = np.empty(self.X.shape[0])
            _compute_norms(self.samples, self.power, self.scale, norms)
            self.index = InvertedIndex(CompressedMatrix.from_scipy(self.X.tocsc()), norms)
        queries = CompressedMatrix.from_scipy(sparse.csr_array(Q))

        def search_batch(batch: slice) -> None:
            _search_queries(
                queries._replace(indptr=queries.indptr[batch.start : batch.stop + 1]),
                self.samples,
                self.index,
                self.power,
                self.scale,
                np.empty(self.X.shape[0]),
                NeighborHeaps.allocate(1, heaps.indices.shape[1]),
                heaps.get_batch(batch),
            )

        map_in_threads(search_batch, make_batches(Q.shape[0], QUERY_BATCH_SIZE))


@kernel
def _compute_norms(X: CompressedMatrix, power: float, scale: float, norms: FloatArray) -> None:
    for index in range(len(norms)):
        norm = 0.0
        for k in range(X.indptr[index], X.indptr[index + 1]):
            norm = add_difference(norm, X.data[k] * scale, power)
        norms[index] = norm


@kernel(internal=True)
def _compute_sparse_distance(
    Q: CompressedMatrix, query: int, X: CompressedMatrix, index: int, power: float, scale: float
) -> float:
    """Return the reduced distance between two rows, by merging their sorted features."""
    i, query_stop = Q.indptr[query], Q.indptr[query + 1]
    j, sample_stop = X.indptr[index], X.indptr[index + 1]
    distance = 0.0
    while i < query_stop or j < sample_stop:
        is_in_query = j == sample_stop or (i < query_stop and Q.indices[i] <= X.indices[j])
        is_in_sample = i == query_stop or (j < sample_stop and X.indices[j] <= Q.indices[i])
        difference = (Q.data[i] if is_in_query else 0.0) - (X.data[j] if is_in_sample else 0.0)
        distance = add_difference(distance, difference * scale, power)
        i += is_in_query
        j += is_in_sample
    return distance


@kernel(internal=True)
def _compute_scores(
    Q: CompressedMatrix,
    query: int,
    inverted_index: InvertedIndex,
    power: float,
    scale: float,
    scores: Span,
) -> None:
    """Write, for each sample, the negative of a lower bound on its reduced distance."""
    columns, norms = inverted_index
    for index in range(len(norms)):
        scores[index] = 0
    query_norm = 0.0
    for k in range(Q.indptr[query], Q.indptr[query + 1]):
        query_value = Q.data[k] * scale
        query_norm = add_difference(query_norm, query_value, power)
        start = columns.indptr[Q.indices[k]]
        values = span(columns.data, start)
        indices = span(columns.indices, start)
        for j in range(columns.indptr[Q.indices[k] + 1] - start):
            value = values[j] * scale
            if power == 2:
                scores[indices[j]] += 2 * query_value * value
            else:
                scores[indices[j]] += abs(query_value) + abs(value) - abs(query_value - value)
    for index in range(len(norms)):
        score = scores[index] - (query_norm + span(norms, 0)[index]) * (1 - ROUNDING_MARGIN)
        scores[index] = score if score > -np.inf else 0.0  # an overflow excludes nothing


@kernel
def _search_queries(
    Q: CompressedMatrix,
    X: CompressedMatrix,
    inverted_index: InvertedIndex,
    power: float,
    scale: float,
    score_buffer: FloatArray,
    seeds: NeighborHeaps,
    heaps: NeighborHeaps,
) -> None:
    """Fill a heap for each row of `Q`.

    Requires scratch: a value in `score_buffer` for each row of `X`, and one heap in `seeds`.
    """
    n_samples = len(score_buffer)
    n_seeds = seeds.indices.shape[1]
    scores = span(score_buffer, 0)
    for query in range(len(Q.indptr) - 1):
        if len(inverted_index.norms):
            _compute_scores(Q, query, inverted_index, power, scale, scores)
        else:
            for index in range(n_samples):
                scores[index] = 0
        seed_indices = select_seeds(scores, min(n_samples, MAX_SEED_SAMPLES), seeds)
        min_score = -np.inf
        for position in range(-n_seeds, n_samples):
            index = seed_indices[n_seeds + position] if position < 0 else position
            if index != NO_SAMPLE and scores[index] >= min_score:
                scores[index] = np.nan  # so that a seed is not pushed again
                distance = _compute_sparse_distance(Q, query, X, index, power, scale)
                push_neighbor(heaps, query, distance, index)
                min_score = -heaps.distances[query, 0]
