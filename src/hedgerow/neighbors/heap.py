"""Bounded max-heaps that keep each query's nearest samples.

Entries are ordered by reduced distance (see `distance`) and then by sample index. So a tie goes to
the lowest index, in whatever order a search visits the samples.
"""

from typing import NamedTuple, Self

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, span
from hedgerow._typing import FloatArray, IntArray

NO_SAMPLE = np.iinfo(np.int64).max  # the index of an unused entry


class NeighborHeaps(NamedTuple):
    """A heap for each query, as float64 and int64 arrays of shape (n_queries, n_neighbors).

    ``distances[query, 0]`` is the largest reduced distance at which a sample can still enter.
    """

    distances: FloatArray
    indices: IntArray

    @classmethod
    def allocate(cls, n_queries: int, n_neighbors: int) -> Self:
        """Return empty heaps that accept any sample."""
        shape = n_queries, n_neighbors
        return cls(np.full(shape, np.inf), np.full(shape, NO_SAMPLE))

    def get_batch(self, batch: slice) -> NeighborHeaps:
        """Return a view of the heaps of a range of queries."""
        return NeighborHeaps(self.distances[batch], self.indices[batch])


@kernel(inline=True)
def _is_farther(distance: float, index: int, other_distance: float, other_index: int) -> bool:
    return (distance > other_distance) | ((distance == other_distance) & (index > other_index))


@kernel(internal=True)
def _replace_root(distances: Span, indices: Span, size: int, distance: float, index: int) -> None:
    parent = 0
    child = 1
    while child < size:
        sibling = min(child + 1, size - 1)
        child += _is_farther(distances[sibling], indices[sibling], distances[child], indices[child])
        if not _is_farther(distances[child], indices[child], distance, index):
            break
        distances[parent] = distances[child]
        indices[parent] = indices[child]
        parent = child
        child = 2 * child + 1
    distances[parent] = distance
    indices[parent] = index


@kernel(inline=True)
def push_neighbor(heaps: NeighborHeaps, query: int, distance: float, index: int) -> bool:
    """Insert a sample if it is nearer than the query's farthest entry. Return whether it was."""
    size = heaps.distances.shape[1]
    distances = span(heaps.distances, query * size)
    indices = span(heaps.indices, query * size)
    is_nearer = _is_farther(distances[0], indices[0], distance, index)
    if is_nearer:
        _replace_root(distances, indices, size, distance, index)
    return is_nearer


@kernel(internal=True)
def select_seeds(scores: Span, count: int, seeds: NeighborHeaps) -> Span:
    """Return the indices of the highest of `count` scores, as many as one heap of `seeds` holds.

    Searching these samples first tightens a query's bound, so that few others need an exact
    distance. Where there are too few finite scores, the remaining indices are `NO_SAMPLE`.
    """
    for rank in range(seeds.indices.shape[1]):
        seeds.distances[0, rank] = np.inf
        seeds.indices[0, rank] = NO_SAMPLE
    min_score = -np.inf
    for index in range(count):
        if scores[index] > min_score:
            push_neighbor(seeds, 0, -np.float64(scores[index]), index)
            min_score = -seeds.distances[0, 0]
    return span(seeds.indices, 0)


@kernel
def sort_heaps(heaps: NeighborHeaps) -> None:
    """Sort each query's entries in place, nearest first."""
    n_queries, n_neighbors = heaps.distances.shape
    for query in range(n_queries):
        distances = span(heaps.distances, query * n_neighbors)
        indices = span(heaps.indices, query * n_neighbors)
        for size in range(n_neighbors - 1, 0, -1):
            distance = distances[size]
            index = indices[size]
            distances[size] = distances[0]
            indices[size] = indices[0]
            _replace_root(distances, indices, size, distance, index)
