"""Dual problems that are small enough for SMO to solve without decomposition."""

import numpy as np

from hedgerow._jit.simd import allocate_aligned, allocate_aligned_zeros
from hedgerow._jit.task_queue import get_queue_thread_count, open_task_queue
from hedgerow._jit.tiled_product import TILE_ROWS
from hedgerow._typing import FloatArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.svm.dual.problem import (
    DualProblemBatch,
    StoppingCriteria,
)
from hedgerow.svm.dual.smo import (
    N_VECTORS,
    SMOWorkspace,
    run_smo,
)
from hedgerow.svm.gram.blocks import PRECOMPUTED, allocate_packed_targets, count_sparse_values
from hedgerow.svm.gram.matrices import (
    MAX_FLOPS_PER_CALL,
    CompiledGram,
    GramMatrix,
)

MIN_PARALLEL_VALUE_FLOPS = 100  # a cheaper value takes no longer to compute than to send to a core
MIN_PARALLEL_VARIABLES = 500  # a smaller problem is solved before the workers have started
CACHE_GROWTH = 2  # of a `RowCache`'s capacity, whose unused part occupies no memory


class InsufficientPrecisionError(Exception):
    """Float32 kernel values can't resolve a problem to its tolerance."""


class RowCache:
    """Memory for rows of K. Successive solves reuse it, as page faults cost as much as the rows."""

    def __init__(self) -> None:
        self._memory: FloatArray = np.empty(0)

    def reserve_values(self, size: int, dtype: np.dtype) -> FloatArray:
        """Return `size` uninitialized values, which the next call may return again."""
        if len(self._memory) < size or self._memory.dtype != dtype:
            self._memory = allocate_aligned(max(size, CACHE_GROWTH * len(self._memory)), dtype)
        return self._memory[:size]


def check_precision(gram: GramMatrix, problems: DualProblemBatch, max_error: float) -> float:
    """Return the error in Kβ that is due to float32. Raise if it reaches `max_error`."""
    if not gram.is_float32:
        return 0.0
    error = gram.estimate_rounding_error(problems.sample_indices, problems.beta, problems.indptr)
    if not error < max_error:
        raise InsufficientPrecisionError
    return error


def solve_directly(
    gram: CompiledGram,
    problems: DualProblemBatch,
    criteria: StoppingCriteria,
    max_error: float,
    row_cache: RowCache,
) -> None:
    """Optimize `problems` in place until they meet `criteria`.

    `max_error` is passed to `check_precision`. Idle threads help to compute the rows of K for a
    large problem, which doesn't change the result.
    """
    max_variables = int((problems.indptr[1:] - problems.indptr[:-1]).max())
    is_divisible = (
        gram.flops_per_value >= MIN_PARALLEL_VALUE_FLOPS and max_variables >= MIN_PARALLEL_VARIABLES
    )
    with open_task_queue(is_parallel=is_divisible) as queue:
        n_threads = get_queue_thread_count(queue)
        workspace = _allocate_workspace(gram, problems, max_variables, row_cache, n_threads)
        is_finished = False
        while not is_finished:
            raise_if_cancelled()
            is_finished = run_smo(
                gram.samples, gram.params, gram.diagonal, problems, criteria, workspace,
                gram.flops_per_value, MAX_FLOPS_PER_CALL, queue,
            )  # fmt: skip
            check_precision(gram, problems, max_error)


def _allocate_workspace(
    gram: CompiledGram,
    problems: DualProblemBatch,
    max_variables: int,
    row_cache: RowCache,
    n_threads: int,
) -> SMOWorkspace:
    dtype = gram.samples.dense.dtype
    max_nnz = count_sparse_values(gram.samples, problems.sample_indices, problems.indptr[:-1])
    packed = allocate_packed_targets(gram.samples, gram.params, max_variables, max_nnz)
    row_length = len(packed.offsets)
    rows_per_miss = 1 if gram.params.kernel_type == PRECOMPUTED else n_threads * TILE_ROWS
    return SMOWorkspace(
        vectors=allocate_aligned_zeros((N_VECTORS, row_length), dtype),
        packed=packed,
        cache=row_cache.reserve_values((max_variables + TILE_ROWS) * row_length, dtype),
        cache_slots=np.empty(row_length, np.int64),
        row_sources=np.empty(rows_per_miss, np.int64),
        counters=np.zeros(2, np.int64),
    )
