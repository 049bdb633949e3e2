"""Exact Minkowski distances between dense rows.

A search only decides which samples to skip. The distances to the others are computed here, in
float64 and in one fixed order, so all searches return the same neighbors.

A *reduced distance* is the distance to the power p (for p = inf, the distance itself), after the
differences are multiplied by `scale`: a power of two that prevents overflow and underflow.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import absolute, convert, fma, load, maximum, reduce_add, reduce_max, splat
from hedgerow._jit.span import Span, span
from hedgerow._typing import FloatArray

VECTOR_WIDTH = 8  # fixed, so that the order of summation doesn't depend on the processor
TASK_WORK = 1 << 22  # pairs times features: about a millisecond of exact distances


def choose_scale(differences: FloatArray) -> float:
    """Return a power of two that brings a typical row of `differences` close to 1.

    A few outliers may then be infinitely far, but they can't make all other distances underflow.
    """
    magnitudes = np.abs(differences).max(axis=1)
    magnitudes = np.sort(magnitudes[magnitudes > 0])
    exponent = np.frexp(magnitudes[len(magnitudes) // 2])[1] if len(magnitudes) else 0
    return 2.0 ** -min(max(int(exponent), -1000), 1000)


@kernel(inline=True)
def add_difference(distance: float, difference: float, power: float) -> float:
    """Return the reduced `distance`, extended by one more feature's `difference`."""
    if power == 2:
        return distance + difference * difference
    if power == 1:
        return distance + abs(difference)
    if power == np.inf:
        return max(distance, abs(difference))
    return distance + abs(difference) ** power


@kernel(inline=True)
def compute_reduced_distance(
    query: Span, sample: Span, n_features: int, power: float, scale: float
) -> float:
    """Return the reduced distance between two rows of `n_features` values."""
    sums = splat(0.0, VECTOR_WIDTH)
    n_vectorized = 0
    if power == 2 or power == 1 or power == np.inf:
        n_vectorized = n_features - n_features % VECTOR_WIDTH
    for j in range(0, n_vectorized, VECTOR_WIDTH):
        query_values = convert(load(query, j, VECTOR_WIDTH), np.float64)
        sample_values = convert(load(sample, j, VECTOR_WIDTH), np.float64)
        differences = (query_values - sample_values) * scale
        if power == 2:
            sums = fma(differences, differences, sums)
        elif power == 1:
            sums = sums + absolute(differences)
        else:
            sums = maximum(sums, absolute(differences))
    distance = reduce_max(sums) if power == np.inf else reduce_add(sums)
    for j in range(n_vectorized, n_features):
        distance = add_difference(distance, (np.float64(query[j]) - sample[j]) * scale, power)
    return distance


@kernel(inline=True)
def compute_pair_distance(
    Q: FloatArray, query: int, X: FloatArray, index: int, power: float, scale: float
) -> float:
    """Return the reduced distance between ``Q[query]`` and ``X[index]``, of equal lengths."""
    n_features = X.shape[1]
    return compute_reduced_distance(
        span(Q, query * n_features), span(X, index * n_features), n_features, power, scale
    )


@kernel
def compute_distance_matrix(
    Q: FloatArray, X: FloatArray, power: float, scale: float, distances: FloatArray
) -> None:
    """Fill `distances`, of shape (len(Q), len(X)). Requires that `Q` has the columns of `X`."""
    for query in range(len(Q)):
        for index in range(len(X)):
            distances[query, index] = compute_pair_distance(Q, query, X, index, power, scale)
