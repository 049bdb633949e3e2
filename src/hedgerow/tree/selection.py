"""Selecting and ordering the samples of a large dataset."""

import math

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import Array, IntArray
from hedgerow._utils.threads import make_batches, map_in_threads

BATCH_VALUES = 2**18  # copied in one task; fewer take less time than a thread handoff


def take_rows(array: Array, indices: IntArray, n_jobs: int | None) -> Array:
    """Return ``array[indices]``, copied on several threads. Requires valid `indices`."""
    result = np.empty((len(indices), *array.shape[1:]), array.dtype)

    def take_batch(batch: slice) -> None:
        array.take(indices[batch], axis=0, out=result[batch], mode="clip")  # "raise" buffers `out`

    batches = make_batches(len(indices), BATCH_VALUES // math.prod(array.shape[1:]) + 1)
    map_in_threads(take_batch, batches, n_jobs)
    return result


def argsort_by_class(class_indices: IntArray, n_classes: int) -> tuple[IntArray, IntArray]:
    """Return the int32 sample indices, stably sorted by class, and where each class ends in them.

    Requires that `class_indices` are below `n_classes`.
    """
    order = np.empty(len(class_indices), np.int32)
    class_ends = np.zeros(n_classes, np.int64)
    _sort_by_counting(np.ascontiguousarray(class_indices, np.int32), order, class_ends)
    return order, class_ends


@kernel
def _sort_by_counting(class_indices: IntArray, order: IntArray, class_ends: IntArray) -> None:
    labels, cursors = span(class_indices, 0), span(class_ends, 0)
    for index in range(len(order)):
        cursors[labels[index]] += 1
    offset = 0
    for label in range(len(class_ends)):
        offset += cursors[label]
        cursors[label] = offset - cursors[label]
    for index in range(len(order)):
        span(order, 0)[cursors[labels[index]]] = index
        cursors[labels[index]] += 1
