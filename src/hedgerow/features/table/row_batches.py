"""Passes over a numeric matrix, in batches of rows on several threads."""

from collections.abc import Callable

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow._utils.threads import make_batches, map_in_threads

BATCH_VALUES = 1 << 19  # fewer take less time than a thread handoff


def map_row_batches[Result](function: Callable[[slice], Result], X: FloatArray) -> list[Result]:
    """Apply `function` to consecutive slices of the rows of `X`."""
    if X.size <= BATCH_VALUES:
        return [function(slice(None))]
    return map_in_threads(function, make_batches(len(X), 1 + BATCH_VALUES // X.shape[1]))


def reduce_columns(ufunc: np.ufunc, X: FloatArray) -> FloatArray:
    """Return ``ufunc.reduce(X)``, for a `ufunc` such as `numpy.fmin` whose order doesn't matter."""
    return ufunc.reduce(map_row_batches(lambda rows: ufunc.reduce(X[rows]), X))
