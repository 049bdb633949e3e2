"""The passes over the samples in a step of `hedgerow.svm.linear.newton`, which has the notation.

A task is a batch of `batch_size` samples. A sum over samples goes to the batch's own row of `sums`.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, span
from hedgerow._jit.task_queue import parallel_kernel
from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow.svm.linear.row_operations import add_row, multiply_row

MAX_LINE_SEARCH_ITER = 40
LINE_SEARCH_TOL = 1e-3  # relative to the step length


class DualState(NamedTuple):
    """Arrays over the samples. A dual variable is ``clip(unclipped_dual, 0, upper_bounds)``."""

    unclipped_dual: FloatArray
    penalty_weights: FloatArray  # the decrease of unclipped_dual for a unit increase of the margin
    upper_bounds: FloatArray


@kernel(inline=True)
def is_active_sample(state: DualState, i: int) -> bool:
    """Return whether the dual variable of sample `i` is not clipped."""
    return (state.unclipped_dual[i] > 0) & (state.unclipped_dual[i] < state.upper_bounds[i])


@kernel(inline=True)
def _get_batch_range(n_samples: int, batch_size: int, batch_index: int) -> range:
    return range(batch_index * batch_size, min((batch_index + 1) * batch_size, n_samples))


@parallel_kernel(fastmath=True)
def compute_margins(
    data: FloatArray, indices: IntArray | None, indptr: IntArray, batch_size: int,
    y_sign: FloatArray, w: FloatArray, margins: FloatArray, batch_index: int, _: int,
) -> None:  # fmt: skip
    """Set `margins` to ``y_sign * (X @ w)``."""
    for i in _get_batch_range(len(indptr) - 1, batch_size, batch_index):
        margins[i] = y_sign[i] * multiply_row(data, indices, indptr, i, w)


@parallel_kernel(fastmath=True)
def accumulate_dual_weights(
    data: FloatArray, indices: IntArray | None, indptr: IntArray, batch_size: int,
    y_sign: FloatArray, state: DualState, sums: FloatArray, batch_index: int, _: int,
) -> None:  # fmt: skip
    """Add Σ y·alpha·x to `sums`. That is the negative gradient of the loss."""
    out = span(sums, batch_index * sums.shape[1])
    for i in _get_batch_range(len(indptr) - 1, batch_size, batch_index):
        if state.unclipped_dual[i] > 0:
            dual = min(state.unclipped_dual[i], state.upper_bounds[i])
            add_row(data, indices, indptr, i, y_sign[i] * dual, out)


@parallel_kernel(fastmath=True)
def accumulate_hessian_product(
    data: FloatArray, indices: IntArray | None, indptr: IntArray, batch_size: int,
    state: DualState, vector: FloatArray, sums: FloatArray, batch_index: int, _: int,
) -> None:  # fmt: skip
    """Add the product of the loss's Hessian with `vector` to `sums`."""
    out = span(sums, batch_index * sums.shape[1])
    for i in _get_batch_range(len(indptr) - 1, batch_size, batch_index):
        if is_active_sample(state, i):
            product = multiply_row(data, indices, indptr, i, vector)
            add_row(data, indices, indptr, i, state.penalty_weights[i] * product, out)


@parallel_kernel(fastmath=True)
def accumulate_hessian_diagonal(
    data: FloatArray, indices: IntArray | None, indptr: IntArray, batch_size: int,
    state: DualState, sums: FloatArray, batch_index: int, _: int,
) -> None:  # fmt: skip
    """Add the diagonal of the loss's Hessian to `sums`."""
    out = span(sums, batch_index * sums.shape[1])
    for i in _get_batch_range(len(indptr) - 1, batch_size, batch_index):
        if is_active_sample(state, i):
            for k in range(indptr[i], indptr[i + 1]):
                column = k - indptr[i] if indices is None else indices[k]
                out[column] += state.penalty_weights[i] * data[k] * data[k]


@parallel_kernel()
def find_active_samples(
    state: DualState, batch_size: int, is_active: BoolArray, batch_index: int, _: int
) -> None:
    """Set `is_active` for each sample."""
    for i in _get_batch_range(len(is_active), batch_size, batch_index):
        is_active[i] = is_active_sample(state, i)


@kernel(inline=True)
def _get_line_batch(
    state: DualState, margin_changes: FloatArray, batch_size: int, batch_index: int
) -> tuple[int, Span, Span, Span, Span]:
    """Return a batch's length, its three arrays of `state`, and its `margin_changes`."""
    start = batch_index * batch_size
    return (
        min(batch_size, len(margin_changes) - start),
        span(state.unclipped_dual, start),
        span(state.penalty_weights, start),
        span(state.upper_bounds, start),
        span(margin_changes, start),
    )


@parallel_kernel(fastmath=True)
def _differentiate_loss(
    state: DualState, margin_changes: FloatArray, batch_size: int, step: float, sums: FloatArray,
    batch_index: int, _: int,
) -> None:  # fmt: skip
    """Write the loss's first and second derivatives along the line, at `step`."""
    n_samples, duals, penalty_weights, upper_bounds, changes = _get_line_batch(
        state, margin_changes, batch_size, batch_index
    )
    slope = second_derivative = 0.0
    for i in range(n_samples):
        rate = penalty_weights[i] * changes[i]
        new_dual = duals[i] - step * rate
        slope -= min(max(new_dual, 0.0), upper_bounds[i]) * changes[i]
        is_active = (new_dual > 0) & (new_dual < upper_bounds[i])
        second_derivative += is_active * rate * changes[i]
    sums[batch_index, 0] = slope
    sums[batch_index, 1] = second_derivative


@parallel_kernel(fastmath=True)
def _apply_step(
    state: DualState, margin_changes: FloatArray, batch_size: int, step: float, tol: float,
    sums: FloatArray, batch_index: int, _: int,
) -> None:  # fmt: skip
    """Update `state`. Count the samples that change piece, and those that move by `tol` or more."""
    n_samples, duals, penalty_weights, upper_bounds, changes = _get_line_batch(
        state, margin_changes, batch_size, batch_index
    )
    n_crossings = n_large_changes = 0
    for i in range(n_samples):
        old_dual = duals[i]
        new_dual = old_dual - step * penalty_weights[i] * changes[i]
        crosses_zero = (new_dual > 0) != (old_dual > 0)
        crosses_bound = (new_dual < upper_bounds[i]) != (old_dual < upper_bounds[i])
        n_crossings += crosses_zero | crosses_bound
        n_large_changes += abs(changes[i]) * max(step, 1.0) >= tol
        duals[i] = new_dual
    sums[batch_index, 0] = n_crossings
    sums[batch_index, 1] = n_large_changes


@kernel(internal=True)
def _add_pairs(sums: FloatArray) -> tuple[float, float]:
    first = second = 0.0
    for batch_index in range(len(sums)):
        first += sums[batch_index, 0]
        second += sums[batch_index, 1]
    return first, second


@kernel(fastmath=True)
def apply_line_search(
    w: FloatArray, direction: FloatArray, margin_changes: FloatArray, state: DualState, tol: float,
    is_exact_direction: bool, batch_size: int, sums: FloatArray, queue: IntArray,
) -> bool:  # fmt: skip
    """Move `w` to the minimum along `direction`, update `state`, and return whether it converged.

    `margin_changes` are those of a full step. The objective's derivative along the line is
    piecewise linear, and Newton's method with a bracket finds its zero. A full step in the exact
    Newton direction that moves no sample to another piece has reached the solution.
    `sums` is scratch of shape (n_batches, 2).
    """
    penalty_slope = squared_norm = 0.0
    for j in range(len(w)):
        penalty_slope += w[j] * direction[j]
        squared_norm += direction[j] * direction[j]

    step = 1.0
    min_step = 0.0
    max_step = np.inf
    for _ in range(MAX_LINE_SEARCH_ITER):
        _differentiate_loss(queue, len(sums), state, margin_changes, batch_size, step, sums)
        slope, second_derivative = _add_pairs(sums)
        slope += penalty_slope + step * squared_norm
        second_derivative += squared_norm
        if not abs(slope) > LINE_SEARCH_TOL * step * second_derivative:
            break
        if slope > 0:
            max_step = step
        else:
            min_step = step
        step -= slope / second_derivative
        if not min_step < step < max_step:
            step = (min_step + max_step) / 2

    for j in range(len(w)):
        w[j] += step * direction[j]
    _apply_step(queue, len(sums), state, margin_changes, batch_size, step, tol, sums)
    n_crossings, n_large_changes = _add_pairs(sums)
    return not n_large_changes or (is_exact_direction and not n_crossings and step == 1)
