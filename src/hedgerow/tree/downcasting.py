"""Downcasting float64 features to float32, without losing an order that matters."""

import numpy as np

from hedgerow._typing import BoolArray, FloatArray
from hedgerow._utils.threads import make_batches, map_in_threads

N_PROBE_SAMPLES = 2048  # in which to look for features that lose precision
MIN_DISTINCT_FRACTION = 0.99  # of a feature's distinct values that must survive rounding
BATCH_VALUES = 2**18  # converted in one task, which stays in cache


def downcast_to_float32(
    X: FloatArray, n_jobs: int | None = None
) -> tuple[FloatArray, dict[int, FloatArray]]:
    """Return `X` as float32, and the sorted distinct values of each feature replaced by ranks.

    A feature is rounded, unless that would overflow, merge many of its values (Unix seconds, for
    example) or make two different samples equal.
    """
    if X.dtype == np.float32:
        return X, {}
    values = np.empty(X.shape, np.float32)
    batches = make_batches(len(X), BATCH_VALUES // X.shape[1] + 1)

    def round_batch(batch: slice) -> bool:
        with np.errstate(over="ignore"):
            values[batch] = X[batch]
        return bool(((values[batch] < X[batch]) | (values[batch] > X[batch])).any())

    if not any(map_in_threads(round_batch, batches, n_jobs)):
        return values, {}
    needs_ranks = _find_imprecise_features(X)
    needs_ranks |= _find_distinguishing_features(X, values, batches, n_jobs)
    if np.isinf(values).any():
        needs_ranks |= np.isinf(values).any(axis=0)
    original_values = {}
    for feature_index in np.flatnonzero(needs_ranks).tolist():
        is_present = ~np.isnan(X[:, feature_index])
        distinct_values, ranks = np.unique(X[is_present, feature_index], return_inverse=True)
        original_values[feature_index] = distinct_values
        values[is_present, feature_index] = ranks
    return values, original_values


def _find_imprecise_features(X: FloatArray) -> BoolArray:
    """Return a mask of the features that lose too many distinct values to rounding."""
    exact = np.sort(X[:: len(X) // N_PROBE_SAMPLES + 1].T)
    with np.errstate(over="ignore"):
        rounded = exact.astype(np.float32)
    n_exact, n_rounded = ((rows[:, 1:] > rows[:, :-1]).sum(axis=1) for rows in (exact, rounded))
    return n_rounded < MIN_DISTINCT_FRACTION * n_exact


def _find_distinguishing_features(
    X: FloatArray, values: FloatArray, batches: list[slice], n_jobs: int | None
) -> BoolArray:
    """Return a mask of the features that differ between samples whose `values` are all equal."""
    multipliers = np.arange(1, 2 * X.shape[1], 2, dtype=np.uint64) ** np.uint64(31)

    def hash_batch(batch: slice) -> FloatArray:
        bits = (values[batch] + np.float32(0)).view(np.uint32)  # the sum turns -0.0 into 0.0
        return np.einsum("ij,j->i", bits, multipliers)

    hashes = np.concatenate(map_in_threads(hash_batch, batches, n_jobs))
    if np.diff(np.sort(hashes)).all():  # sorting is several times faster than `argsort`
        return np.zeros(X.shape[1], bool)
    order = np.argsort(hashes)
    collisions = np.flatnonzero(np.diff(hashes[order]) == 0)
    first, second = X[order[collisions]], X[order[collisions + 1]]
    return np.count_nonzero((first < second) | (first > second), axis=0) > 0
