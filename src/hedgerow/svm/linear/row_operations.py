"""Operations on the rows of a dense or CSR matrix, which the linear solvers share.

Kernels take a matrix as `data`, `indices` and `indptr`. For a dense matrix, `data` is its flattened
rows and `indices` is None.
"""

import numpy as np
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._jit.task_queue import release_workers
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import make_batches, map_in_threads

MAX_VALUES_PER_CALL = 20_000_000  # of a matrix, after which compiled code returns to Python
MIN_TASK_VALUES = 400_000  # of a matrix; fewer take less time than a thread handoff
MAX_TASKS = 32  # more would balance the load better, but each has its own partial sum
GRAM_CHUNK_VALUES = 100_000  # copied at a time, so that they are still in the cache for BLAS
MIN_GRAM_CHUNK_ROWS = 1024  # amortizes adding the chunk's product to the total

type CSRArrays = tuple[FloatArray, IntArray | None, IntArray]


def get_csr_arrays(X: MatrixLike) -> CSRArrays:
    """Return `data`, `indices` and `indptr` of a C-contiguous array or a CSR matrix."""
    if sparse.issparse(X):
        return X.data, X.indices, X.indptr
    return X.reshape(-1), None, np.arange(len(X) + 1) * X.shape[1]


def make_row_batches(n_rows: int, n_values: int, result_size: int = 0) -> list[slice]:
    """Split rows that hold `n_values` into tasks, independently of the number of threads.

    Each task has at least four values for each of the `result_size` that it returns.
    """
    n_tasks = min(n_values // max(MIN_TASK_VALUES, 4 * result_size), MAX_TASKS)
    return make_batches(n_rows, -(-n_rows // max(n_tasks, 1)) or 1)


def sum_outer_products(X: MatrixLike, row_indices: IntArray, weights: FloatArray) -> FloatArray:
    """Return the dense sum of ``weights[i] * outer(X[i], X[i])`` over some rows i.

    Requires that no weight is negative.
    """
    n_rows, n_columns = X.shape

    def sum_batch(batch: slice) -> FloatArray:
        batch_indices = row_indices[batch]
        scales = np.sqrt(weights[batch_indices])[:, None]
        if sparse.issparse(X):
            rows = (X[batch_indices] * scales).tocsr()
            return (rows.T @ rows).toarray()
        total = np.zeros((n_columns, n_columns))
        chunk_size = max(GRAM_CHUNK_VALUES // n_columns, MIN_GRAM_CHUNK_ROWS)
        for chunk in make_batches(len(batch_indices), chunk_size):
            rows = X.take(batch_indices[chunk], axis=0).astype(np.float64, copy=False)
            rows *= scales[chunk]
            total += rows.T @ rows
        return total

    n_values = len(row_indices) * X.size // n_rows
    if n_values < MIN_TASK_VALUES:
        return sum_batch(slice(None))
    batches = make_row_batches(len(row_indices), n_values, n_columns**2 // 2)
    if len(batches) <= 1:
        return sum_batch(slice(None))
    release_workers()  # BLAS can be called only from Python
    return sum(map_in_threads(sum_batch, batches), np.zeros((n_columns, n_columns)))


@kernel(inline=True, fastmath=True)
def multiply_row(
    data: FloatArray, indices: IntArray | None, indptr: IntArray, row: int, vector: FloatArray
) -> float:
    """Return the dot product of one row with `vector`."""
    values = span(data, indptr[row])
    elements = span(vector, 0)
    total = 0.0
    for k in range(indptr[row + 1] - indptr[row]):
        total += values[k] * elements[k if indices is None else span(indices, indptr[row])[k]]
    return total


@kernel(inline=True, fastmath=True)
def add_row(
    data: FloatArray,
    indices: IntArray | None,
    indptr: IntArray,
    row: int,
    factor: float,
    vector: FloatArray,
) -> None:
    """Add `factor` times one row to `vector`."""
    values = span(data, indptr[row])
    elements = span(vector, 0)
    for k in range(indptr[row + 1] - indptr[row]):
        elements[k if indices is None else span(indices, indptr[row])[k]] += factor * values[k]


@kernel(inline=True)
def shuffle_prefix(items: IntArray, count: int, seed: int) -> None:
    """Shuffle the first `count` items, with a linear congruential generator."""
    state = np.uint64(seed)
    for k in range(1, count):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        other = np.int64(state >> np.uint64(32)) * (k + 1) >> 32
        items[k], items[other] = items[other], items[k]
