"""Sequential minimal optimization (SMO), for problems whose Gram matrix fits in memory.

Each iteration optimizes the pair of variables (i, j) that the second-order rule of Fan, Chen and
Lin (2005) selects, as in LIBSVM. A row of K is computed and cached when an iteration first needs
it, so the rows of variables that never move are rarely computed.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    Vector,
    count_lanes,
    fma,
    iota,
    load,
    maximum,
    minimum,
    reduce_max,
    reduce_min,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, span
from hedgerow._jit.task_queue import parallel_kernel
from hedgerow._jit.tiled_product import TILE_ROWS
from hedgerow._typing import FloatArray, IntArray
from hedgerow.svm.dual.problem import DualProblemBatch, StoppingCriteria, get_feasible_directions
from hedgerow.svm.gram.blocks import (
    KernelParams,
    PackedTargets,
    compute_block,
    pack_targets,
    pad_to_panels,
)
from hedgerow.svm.gram.hybrid_matrix import HybridMatrix

ITERATION_FLOPS = 20  # the cost of an iteration for each variable, in multiply-adds
ITERATION_OVERHEAD = 200  # the fixed cost of an iteration, in variables
MIN_SECOND_DERIVATIVE = 1e-12  # LIBSVM's tau: replaces one that isn't positive, in selecting j
POLISH_TOL = 1e-10
# The rows of `SMOWorkspace.vectors`. The three masks are added to scores. They are 0 where β can
# increase, where it can decrease and where the row of K is not cached, and otherwise an infinity
# that excludes the variable.
GRADIENT, INCREASE_MASK, DECREASE_MASK, UNCACHED_MASK, DIAGONAL = range(N_VECTORS := 5)
# The elements of `SMOWorkspace.counters`.
CURRENT_PROBLEM, N_CACHED_ROWS = range(2)


class SMOWorkspace(NamedTuple):
    """The state of the current problem, in the dtype of its kernel values."""

    vectors: FloatArray  # (N_VECTORS, padded number of variables)
    packed: PackedTargets  # the problem's samples
    cache: FloatArray  # flattened rows of K
    cache_slots: IntArray  # for each variable whose row is cached, the index of that row
    row_sources: IntArray  # scratch, with an element for each row to cache at once
    counters: IntArray


@kernel(inline=True)
def _find_argmax(scores: Vector, indices: Vector) -> int:
    """Return the smallest of the `indices` whose lanes have the maximal score."""
    return int(reduce_min(where(scores < reduce_max(scores), np.inf, indices)))


@kernel(inline=True)
def _update_masks(vectors: FloatArray, t: int, beta: float, bound: float) -> None:
    can_increase, can_decrease = get_feasible_directions(beta, bound)
    vectors[INCREASE_MASK, t] = 0 if can_increase else -np.inf
    vectors[DECREASE_MASK, t] = 0 if can_decrease else np.inf


@kernel(internal=True)
def _select_prefetch_row(vectors: FloatArray, row_length: int, intercept: float) -> int:
    """Return the uncached variable with the largest KKT violation, or -1 if all are cached."""
    stride = vectors.shape[1]
    best_scores = splat(type(vectors[0, 0])(-np.inf))
    indices = best_indices = iota(best_scores)
    for t in range(0, row_length, count_lanes(vectors)):
        residual = load(vectors, GRADIENT * stride + t) - intercept
        violation = maximum(
            residual + load(vectors, INCREASE_MASK * stride + t),
            0 - residual - load(vectors, DECREASE_MASK * stride + t),
        )
        scores = violation + load(vectors, UNCACHED_MASK * stride + t)
        best_indices = where(scores > best_scores, indices, best_indices)
        best_scores = maximum(scores, best_scores)
        indices += count_lanes(vectors)
    return _find_argmax(best_scores, best_indices) if reduce_max(best_scores) > -np.inf else -1


@parallel_kernel()
def _compute_tile(
    samples: HybridMatrix, params: KernelParams, sample_indices: IntArray, workspace: SMOWorkspace,
    n_rows: int, tile_index: int, _: int,
) -> None:  # fmt: skip
    """Write one tile of the first `n_rows` of `row_sources`, after the rows that are cached."""
    first = tile_index * TILE_ROWS
    sources = workspace.row_sources[first : min(first + TILE_ROWS, n_rows)]
    row_length = pad_to_panels(len(sample_indices), workspace.cache)
    block = span(workspace.cache, (workspace.counters[N_CACHED_ROWS] + first) * row_length)
    compute_block(samples, params, sources, sample_indices, workspace.packed, block)


@kernel(internal=True)
def _cache_row(
    samples: HybridMatrix, params: KernelParams, sample_indices: IntArray, workspace: SMOWorkspace,
    t: int, intercept: float, queue: IntArray,
) -> None:  # fmt: skip
    """Cache row t of K, and fill `row_sources` with the rows most likely to be needed next."""
    row_length = pad_to_panels(len(sample_indices), workspace.cache)
    n_rows = 0
    while t >= 0:
        workspace.row_sources[n_rows] = sample_indices[t]
        workspace.cache_slots[t] = workspace.counters[N_CACHED_ROWS] + n_rows
        workspace.vectors[UNCACHED_MASK, t] = -np.inf
        n_rows += 1
        if n_rows == len(workspace.row_sources):
            break
        t = _select_prefetch_row(workspace.vectors, row_length, intercept)
    _compute_tile(
        queue,
        (n_rows + TILE_ROWS - 1) // TILE_ROWS,
        samples,
        params,
        sample_indices,
        workspace,
        n_rows,
    )
    workspace.counters[N_CACHED_ROWS] += n_rows


@kernel(inline=True)
def _update_gradient(
    vectors: FloatArray, row_length: int, step: float, row_i: Span, row_j: Span
) -> tuple[int, float]:
    """Apply the last `step` to the gradient. Return the next i, and the maximal violation."""
    stride = vectors.shape[1]
    gradients = span(vectors, GRADIENT * stride)
    max_gradients = splat(type(gradients[0])(-np.inf))
    min_gradients = splat(type(gradients[0])(np.inf))
    indices = best_indices = iota(max_gradients)
    for t in range(0, row_length, count_lanes(vectors)):
        gradient = load(gradients, t)
        if step:
            gradient = fma(step, load(row_j, t) - load(row_i, t), gradient)
            store(gradients, t, gradient)
        scores = gradient + load(vectors, INCREASE_MASK * stride + t)
        best_indices = where(scores > max_gradients, indices, best_indices)
        max_gradients = maximum(scores, max_gradients)
        min_gradients = minimum(gradient + load(vectors, DECREASE_MASK * stride + t), min_gradients)
        indices += count_lanes(vectors)
    max_violation = np.float64(reduce_max(max_gradients)) - reduce_min(min_gradients)
    return _find_argmax(max_gradients, best_indices), max_violation


@kernel(inline=True)
def _select_second_index(vectors: FloatArray, row_length: int, i: int, row_i: Span) -> int:
    """Return the variable j whose decrease, as i increases, improves the objective the most."""
    stride = vectors.shape[1]
    gradient_i = vectors[GRADIENT, i]
    diagonal_i = vectors[DIAGONAL, i]
    best_gains = splat(type(diagonal_i)(-np.inf))
    indices = best_indices = iota(best_gains)
    for t in range(0, row_length, count_lanes(vectors)):
        gradient = load(vectors, GRADIENT * stride + t) + load(vectors, DECREASE_MASK * stride + t)
        slope = maximum(gradient_i - gradient, 0)
        second_derivative = fma(
            -2, load(row_i, t), load(vectors, DIAGONAL * stride + t) + diagonal_i
        )
        gains = slope * slope / maximum(second_derivative, MIN_SECOND_DERIVATIVE)
        best_indices = where(gains > best_gains, indices, best_indices)
        best_gains = maximum(gains, best_gains)
        indices += count_lanes(vectors)
    return _find_argmax(best_gains, best_indices)


@kernel(inline=True)
def _optimize_pair(
    vectors: FloatArray, beta: Span, bounds: Span, i: int, j: int, row_i: Span, row_j: Span
) -> float:
    """Increase ``beta[i]`` and decrease ``beta[j]`` by the best feasible step, and return it."""
    slope = np.float64(vectors[GRADIENT, i]) - vectors[GRADIENT, j]
    second_derivative = np.float64(row_i[i]) - row_i[j] - row_j[i] + row_j[j]
    upper_bound = max(bounds[i], 0.0)
    lower_bound = min(bounds[j], 0.0)
    max_increase = upper_bound - beta[i]
    max_decrease = beta[j] - lower_bound
    step = min(max(slope, 0.0) / max(second_derivative, 1e-100), min(max_increase, max_decrease))
    beta[i] = upper_bound if step == max_increase else beta[i] + step
    beta[j] = lower_bound if step == max_decrease else beta[j] - step
    _update_masks(vectors, i, beta[i], bounds[i])
    _update_masks(vectors, j, beta[j], bounds[j])
    return step


@kernel
def run_smo(
    samples: HybridMatrix,
    params: KernelParams,
    diagonal: FloatArray,
    problems: DualProblemBatch,
    criteria: StoppingCriteria,
    workspace: SMOWorkspace,
    flops_per_value: int,
    max_flops: int,
    queue: IntArray,
) -> bool:
    """Optimize the `problems` in turn, and return whether all of them meet the `criteria`.

    Returns early after `max_flops`, and another call with the same `workspace` resumes. The threads
    of `queue` compute rows of K. Requires that no problem is empty, that the counters start at
    zero, that the vectors fit the longest problem padded to whole panels, and that the cache has
    capacity for all of its rows plus one tile.
    """
    vectors = workspace.vectors
    counters = workspace.counters
    flop_count = 0
    while counters[CURRENT_PROBLEM] < len(problems.n_iter):
        problem = counters[CURRENT_PROBLEM]
        start = problems.indptr[problem]
        sample_indices = problems.sample_indices[start : problems.indptr[problem + 1]]
        beta = span(problems.beta, start)
        bounds = span(problems.bounds, start)
        row_length = pad_to_panels(len(sample_indices), vectors)
        if not counters[N_CACHED_ROWS]:
            pack_targets(samples, params, sample_indices, workspace.packed)
            for t in range(len(sample_indices)):
                vectors[GRADIENT, t] = problems.gradient[start + t]
                vectors[UNCACHED_MASK, t] = 0
                vectors[DIAGONAL, t] = diagonal[sample_indices[t]]
                _update_masks(vectors, t, beta[t], bounds[t])
            for t in range(len(sample_indices), row_length):
                vectors[GRADIENT, t] = 0
                _update_masks(vectors, t, 0.0, 0.0)

        step = 0.0
        row_i = row_j = span(workspace.cache, 0)
        n_initial_rows = counters[N_CACHED_ROWS]
        n_iter = problems.n_iter[problem]
        flops_per_row = row_length * flops_per_value
        while True:
            i, max_violation = _update_gradient(vectors, row_length, step, row_i, row_j)
            tol = min(criteria.tol, POLISH_TOL) if n_iter < criteria.polish_iter else criteria.tol
            is_finished = not max_violation >= tol or n_iter >= criteria.max_iter  # also if NaN
            n_new_rows = counters[N_CACHED_ROWS] - n_initial_rows
            is_over_budget = flop_count + n_new_rows * flops_per_row > max_flops
            if is_finished or is_over_budget:
                break
            intercept = vectors[GRADIENT, i] - max_violation / 2
            if vectors[UNCACHED_MASK, i] == 0:
                _cache_row(samples, params, sample_indices, workspace, i, intercept, queue)
            row_i = span(workspace.cache, workspace.cache_slots[i] * row_length)
            j = _select_second_index(vectors, row_length, i, row_i)
            if vectors[UNCACHED_MASK, j] == 0:
                _cache_row(samples, params, sample_indices, workspace, j, intercept, queue)
            row_j = span(workspace.cache, workspace.cache_slots[j] * row_length)
            step = _optimize_pair(vectors, beta, bounds, i, j, row_i, row_j)
            n_iter += 1
            flop_count += (row_length + ITERATION_OVERHEAD) * ITERATION_FLOPS

        problems.n_iter[problem] = n_iter
        flop_count += n_new_rows * flops_per_row
        for t in range(len(sample_indices)):
            problems.gradient[start + t] = vectors[GRADIENT, t]
        if not is_finished:
            return False
        counters[CURRENT_PROBLEM] = problem + 1
        counters[N_CACHED_ROWS] = 0
    return True
