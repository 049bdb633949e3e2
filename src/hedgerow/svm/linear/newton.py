"""L2-regularized linear SVMs by Newton's method, which is insensitive to the features' scales.

With labels y = ±1 and slacks z = 1 - y·Xw, the objective ½‖w‖² + Σ c·max(z, 0)² is quadratic while
the set of samples with positive slack stays the same. So Newton's method ends after a few steps, at
the exact solution. The plain hinge loss is minimized by the augmented Lagrangian method, as a short
sequence of such problems.

In both cases the solution is w = Σ y·alpha·x, with the dual variables
alpha = clip(multiplier + penalty_weight·z, 0, upper_bound). Only the *active* samples, whose dual
variable is not clipped, contribute to the Hessian.
"""

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from scipy.sparse.linalg import LinearOperator, cg

from hedgerow._jit.task_queue import SERIAL_QUEUE
from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.svm.linear.newton_kernels import (
    DualState,
    accumulate_dual_weights,
    accumulate_hessian_diagonal,
    accumulate_hessian_product,
)
from hedgerow.svm.linear.sample_passes import IncrementalHessian, SampleBatches
from hedgerow.svm.linear.small_newton import is_small_problem, run_newton_steps

MAX_HESSIAN_COLUMNS = 1500  # with more, conjugate gradients beat forming and factoring the Hessian
PENALTY_GROWTH = 4  # between subproblems; faster growth needs fewer, but each takes more steps
MAX_PENALTY_RATIO = 1e6  # to a sample's cost; beyond it, rounding makes the Hessian inaccurate
DIAGONAL_DAMPINGS = 1e-14, 1e-11, 1e-8, 1e-4, 1  # tried in turn if rounding makes it singular
# The preconditioner's share of the loss's diagonal. All of it would spread out the many eigenvalues
# that are exactly 1.
PRECONDITIONER_WEIGHT = 0.01


class NewtonSolver:
    """One binary problem, and its current solution `w`."""

    def __init__(self, X: MatrixLike, y_sign: FloatArray, is_hinge: bool) -> None:
        self.X = X
        self.y_sign = y_sign
        self.is_hinge = is_hinge
        n_samples, n_columns = X.shape
        self.w = np.zeros(n_columns)
        self.dual = np.zeros(n_samples)
        self.samples = SampleBatches(X)

    def solve(self, costs: FloatArray, tol: float, max_iter: int) -> tuple[int, bool]:
        """Minimize for `costs`. Return the iteration count and whether it converged."""
        if not self.is_hinge:
            return self._solve_subproblem(
                0.0, 2 * costs, np.full(len(costs), np.inf), tol, max_iter
            )
        n_iter = 0
        penalty_weights = costs
        tol /= 100
        while n_iter < max_iter:
            multipliers = self.dual
            n_steps, has_converged = self._solve_subproblem(
                multipliers, penalty_weights, costs, tol, max_iter - n_iter
            )
            n_iter += n_steps
            # A dual variable changes by its penalty weight times the sample's KKT violation.
            if has_converged and (np.abs(self.dual - multipliers) <= tol * penalty_weights).all():
                return n_iter, True
            penalty_weights = np.minimum(
                penalty_weights * PENALTY_GROWTH, costs * MAX_PENALTY_RATIO
            )
        return n_iter, False

    def _solve_subproblem(
        self,
        multipliers: FloatArray | float,
        penalty_weights: FloatArray,
        upper_bounds: FloatArray,
        tol: float,
        max_iter: int,
    ) -> tuple[int, bool]:
        slacks = 1 - self.samples.compute_margins(self.y_sign, self.w) if self.w.any() else 1
        state = DualState(multipliers + penalty_weights * slacks, penalty_weights, upper_bounds)
        if is_small_problem(self.X):
            raise_if_cancelled()
            data, _, indptr = self.samples.csr_arrays
            n_samples, n_columns = self.X.shape
            scratch = (
                np.zeros((2, n_columns + 1, n_columns)),
                np.zeros((2, n_samples)),
                np.zeros((1, 2)),
            )
            result = run_newton_steps(
                data,
                indptr,
                self.y_sign,
                self.w,
                state,
                tol,
                max_iter,
                *scratch,
                SERIAL_QUEUE,
            )
        else:
            with self.samples.open_queue():
                result = self._run_steps(state, tol, max_iter)
        self.dual = np.clip(state.unclipped_dual, 0, upper_bounds, out=state.unclipped_dual)
        return result

    def _run_steps(self, state: DualState, tol: float, max_iter: int) -> tuple[int, bool]:
        is_exact = len(self.w) <= MAX_HESSIAN_COLUMNS
        hessian = IncrementalHessian(self.X, state.penalty_weights, ridge=1.0) if is_exact else None
        n_iter = 0
        has_converged = False
        while n_iter < max_iter and not has_converged:
            raise_if_cancelled()
            descent = self.samples.sum_vectors(accumulate_dual_weights, self.y_sign, state) - self.w
            if hessian:
                matrix = hessian.update_matrix(self.samples.find_active(state))
                direction = _solve_by_cholesky(matrix, descent)
            else:
                direction = self._solve_by_cg(state, descent)
            has_converged = self.samples.search_line(
                self.y_sign, self.w, direction, state, tol, is_exact
            )
            n_iter += 1
        return n_iter, has_converged

    def _solve_by_cg(self, state: DualState, descent: FloatArray) -> FloatArray:
        """Return an approximate Newton direction, by preconditioned conjugate gradients."""

        def multiply_hessian(vector: FloatArray) -> FloatArray:
            return vector + self.samples.sum_vectors(accumulate_hessian_product, state, vector)

        diagonal = self.samples.sum_vectors(accumulate_hessian_diagonal, state)
        preconditioner = sparse.diags_array(1 / (1 + PRECONDITIONER_WEIGHT * diagonal))
        hessian = LinearOperator(preconditioner.shape, multiply_hessian, dtype=np.float64)
        return cg(hessian, descent, rtol=0.03, maxiter=500, M=preconditioner)[0]


def _solve_by_cholesky(hessian: FloatArray, descent: FloatArray) -> FloatArray:
    """Return the Newton direction for the negative gradient `descent`."""
    _, direction, is_singular = lapack.dposv(hessian.T, descent)
    if not is_singular:
        return direction
    for damping in DIAGONAL_DAMPINGS:
        damped = hessian + np.diag(damping * hessian.diagonal())
        _, direction, is_singular = lapack.dposv(damped.T, descent)
        if not is_singular:
            return direction
    return descent
