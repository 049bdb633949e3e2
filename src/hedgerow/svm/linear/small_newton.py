"""The whole Newton iteration in one kernel, for small dense problems.

In Python each step has about 40 µs of overhead, which makes such a fit up to six times slower, and
with the hinge loss slower than LIBLINEAR.
"""

import math

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow.svm.linear.newton_kernels import (
    DualState,
    accumulate_dual_weights,
    apply_line_search,
    compute_margins,
    is_active_sample,
)

MAX_HESSIAN_FLOPS = 5_000_000  # below this, calling BLAS costs more time than it saves


def is_small_problem(X: MatrixLike) -> bool:
    """Return whether `run_newton_steps` is the fastest solver for `X`."""
    return isinstance(X, np.ndarray) and max(X.shape) * X.shape[1] ** 2 <= MAX_HESSIAN_FLOPS


@kernel(internal=True, fastmath=True)
def _solve_by_cholesky(loss_hessian: FloatArray, factor: FloatArray, vector: FloatArray) -> None:
    """Multiply `vector` by (I + H)⁻¹, by Cholesky factorization of H's lower triangle."""
    size = len(vector)
    for j in range(size):
        row = span(factor, j * size)
        for k in range(j + 1):
            other_row = span(factor, k * size)
            remainder = loss_hessian[j, k]
            for m in range(k):
                remainder -= row[m] * other_row[m]
            if k < j:
                row[k] = remainder / other_row[k]
            else:  # the exact pivot is at least 1, whatever the rounding error
                row[k] = math.sqrt(1 + max(remainder, 1e-15 * loss_hessian[j, j]))
        remainder = vector[j]
        for m in range(j):
            remainder -= row[m] * vector[m]
        vector[j] = remainder / row[j]
    for j in range(size - 1, -1, -1):
        vector[j] /= factor[j, j]
        for m in range(j):
            vector[m] -= factor[j, m] * vector[j]


@kernel(fastmath=True)
def run_newton_steps(
    data: FloatArray,
    indptr: IntArray,
    y_sign: FloatArray,
    w: FloatArray,
    state: DualState,
    tol: float,
    max_iter: int,
    matrices: FloatArray,
    vectors: FloatArray,
    line_sums: FloatArray,
    queue: IntArray,
) -> tuple[int, bool]:
    """Minimize over the dense rows in `data`. Return the step count and whether it converged.

    Requires zeros as scratch: `matrices` of shape (2, len(w) + 1, len(w)), `vectors` of shape
    (2, n_samples), and `line_sums` of shape (1, 2). All samples are one task of `queue`.
    """
    n_samples = len(y_sign)
    loss_hessian, factor, direction = matrices[0], matrices[1], matrices[1, len(w)]
    hessian_weights, margin_changes = vectors[0], vectors[1]
    for n_iter in range(max_iter):
        for i in range(n_samples):
            weight = state.penalty_weights[i] if is_active_sample(state, i) else 0.0
            if weight != hessian_weights[i]:
                sample = span(data, indptr[i])
                for j in range(len(w)):
                    hessian_row = span(loss_hessian, j * len(w))
                    scale = (weight - hessian_weights[i]) * sample[j]
                    for k in range(j + 1):
                        hessian_row[k] += scale * sample[k]
                hessian_weights[i] = weight
        for j in range(len(w)):
            direction[j] = -w[j]
        accumulate_dual_weights(
            queue, 1, data, None, indptr, n_samples, y_sign, state, matrices[1][len(w) :]
        )
        _solve_by_cholesky(loss_hessian, factor, direction)
        compute_margins(queue, 1, data, None, indptr, n_samples, y_sign, direction, margin_changes)
        if apply_line_search(
            w, direction, margin_changes, state, tol, True, n_samples, line_sums, queue
        ):
            return n_iter + 1, True
    return max_iter, False
