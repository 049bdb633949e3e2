"""L1-regularized linear SVMs: ‖w‖₁ + Σ c·max(1 - y·Xw, 0)², by the proximal Newton method.

Each step selects a working set: the nonzero weights, and those that most violate optimality. It
minimizes the penalty plus the quadratic model of the loss over that set by coordinate descent, and
backtracks along the result. The stopping criterion is the relative duality gap.
"""

from contextlib import nullcontext

import numpy as np
from scipy import sparse

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.svm.linear.newton_kernels import DualState, accumulate_dual_weights
from hedgerow.svm.linear.proximal_newton_kernels import (
    compute_objective_bounds,
    find_step_length,
    gather_scaled_columns,
    run_coordinate_descent,
)
from hedgerow.svm.linear.row_operations import (
    MAX_VALUES_PER_CALL,
    CSRArrays,
    get_csr_arrays,
    sum_outer_products,
)
from hedgerow.svm.linear.sample_passes import IncrementalHessian, SampleBatches

MIN_WORKING_SET_SIZE = 128  # a smaller set makes each step cheaper, but more steps are needed
MAX_DENSE_WORKING_SET_SIZE = 4096  # bounds the Hessian's memory
MAX_FULL_HESSIAN_COLUMNS = 256  # up to which updating all of it beats rebuilding a working set's
MIN_BATCHED_VALUES = 20_000
MAX_EPOCHS = 320  # in one step, whose quadratic model is only an approximation
VIOLATION_REDUCTION = 20  # that a step aims for in its quadratic model


class ProximalNewtonSolver:
    """One binary problem, and its current solution `w`. A sparse `X` must be in CSC format."""

    def __init__(self, X: MatrixLike, y_sign: FloatArray) -> None:
        self.X = X
        self.X_transposed = X.T
        self.is_sparse = sparse.issparse(X)
        self.y_sign = y_sign
        self.w = np.zeros(X.shape[1])
        # Batches of samples need the row-major format, and have more overhead than SciPy or BLAS.
        is_large = not self.is_sparse and X.size >= MIN_BATCHED_VALUES
        self.samples = SampleBatches(X) if is_large else None

    def solve(self, costs: FloatArray, tol: float, max_iter: int) -> tuple[int, bool]:
        """Minimize for `costs`. Return the iteration count and whether it converged."""
        with self.samples.open_queue() if self.samples else nullcontext():
            return self._run_steps(costs, tol, max_iter)

    def _run_steps(self, costs: FloatArray, tol: float, max_iter: int) -> tuple[int, bool]:
        w = self.w
        slacks = 1 - self._compute_margins(w)
        weights = 2 * costs
        state = DualState(weights * slacks, weights, np.full(len(costs), np.inf))
        hessian = None
        if self.samples and len(w) <= MAX_FULL_HESSIAN_COLUMNS:
            hessian = IncrementalHessian(self.X, weights, ridge=0.0)
        violations = np.empty(len(w))
        for n_iter in range(max_iter):
            descent = self._compute_descent(state)
            objective, lower_bound = compute_objective_bounds(costs, slacks, descent, w, violations)
            if objective - lower_bound <= tol * objective:
                return n_iter, True
            columns = self._select_working_set(violations)
            model_tol = violations[columns].sum() / VIOLATION_REDUCTION
            new_w = self._minimize_model(columns, state, hessian, descent[columns], model_tol)
            direction = np.zeros(len(w))
            direction[columns] = new_w - w[columns]
            margin_changes = self._compute_margins(direction)
            step = find_step_length(costs, slacks, margin_changes, w, direction)
            if not step:  # any remaining improvement is below the rounding error
                return n_iter + 1, True
            w += step * direction
            margin_changes *= step
            slacks -= margin_changes
            np.multiply(weights, slacks, out=state.unclipped_dual)
        return max_iter, False

    def _compute_margins(self, w: FloatArray) -> FloatArray:
        if self.samples:
            return self.samples.compute_margins(self.y_sign, w)
        return self.y_sign * (self.X @ w)

    def _compute_descent(self, state: DualState) -> FloatArray:
        """Return the negative gradient of the loss."""
        if self.samples:
            return self.samples.sum_vectors(accumulate_dual_weights, self.y_sign, state)
        return self.X_transposed @ (self.y_sign * np.maximum(state.unclipped_dual, 0))

    def _select_working_set(self, violations: FloatArray) -> IntArray:
        size = max(2 * int(np.count_nonzero(self.w)), MIN_WORKING_SET_SIZE)
        (columns,) = np.logical_or(self.w, violations).nonzero()
        if len(columns) <= min(size, MAX_DENSE_WORKING_SET_SIZE):
            return columns
        priorities = violations[columns]
        if self.is_sparse or size <= MAX_DENSE_WORKING_SET_SIZE:
            priorities[self.w[columns] != 0] = np.inf
        else:
            size = MAX_DENSE_WORKING_SET_SIZE
        return np.sort(columns[priorities.argpartition(-min(size, len(priorities)))[-size:]])

    def _minimize_model(
        self,
        columns: IntArray,
        state: DualState,
        full_hessian: IncrementalHessian | None,
        descent: FloatArray,
        tol: float,
    ) -> FloatArray:
        """Return the weights of `columns` that minimize the penalty plus the quadratic model."""
        X = self.X
        size = len(columns)
        matrix: CSRArrays
        diagonal: FloatArray
        if self.is_sparse:
            hessian_weights = state.penalty_weights * (state.unclipped_dual > 0)
            nnz = (X.indptr[columns + 1] - X.indptr[columns]).sum()
            factor = np.empty(nnz), np.empty(nnz, np.intp), np.empty(size + 1, np.intp)
            diagonal = np.empty(size)
            csc_arrays = X.data, X.indices, X.indptr
            gather_scaled_columns(csc_arrays, columns, np.sqrt(hessian_weights), factor, diagonal)
            matrix = factor
            product = np.zeros(len(hessian_weights))
        else:
            if full_hessian:
                hessian = full_hessian.update_matrix(state.unclipped_dual > 0)[
                    np.ix_(columns, columns)
                ]
            else:
                (active,) = (state.unclipped_dual > 0).nonzero()
                hessian = sum_outer_products(X.take(columns, axis=1), active, state.penalty_weights)
            matrix = get_csr_arrays(hessian)
            diagonal = hessian.diagonal()
            product = np.zeros(size)
        diagonal = np.maximum(diagonal, 0) + 1e-12  # positive even for a column of zeros
        w = self.w[columns]
        order = np.arange(size)
        data, indices, indptr = matrix
        epochs_per_call = min(MAX_VALUES_PER_CALL // (len(data) + 1) + 8, MAX_EPOCHS)
        max_visits = epochs_per_call * size
        for _ in range(MAX_EPOCHS // epochs_per_call):
            raise_if_cancelled()
            if run_coordinate_descent(
                data, indices, indptr, order, max_visits, tol, diagonal, descent, w, product
            ):
                break
        return w
