"""L2-regularized linear SVMs by dual coordinate descent, for many samples and many features.

This is the method of Hsieh, Chang, Lin, Keerthi and Sundararajan (2008): visit the samples in
random order, optimize each one's dual variable alpha, and keep w = Σ y·alpha·x up to date. It is
fast on normalized text and slow on unscaled features, where it switches to Newton's method.

The bias column is common to all samples, so it would shorten every step. Instead a step applies
only a fraction of its change to the intercept, which is corrected between epochs, as in the method
of multipliers.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import prefetch
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.svm.linear.newton import NewtonSolver
from hedgerow.svm.linear.row_operations import (
    MAX_VALUES_PER_CALL,
    add_row,
    multiply_row,
    shuffle_prefix,
)

# The work after which Newton's method takes over, in epochs over all samples.
MAX_FULL_EPOCHS_SQUARED_HINGE = 60
MAX_FULL_EPOCHS_HINGE = 300
BIAS_NORM_FRACTION = 0.03  # of a sample's squared norm; less allows longer steps, but more lag
# The active set is optimized to this fraction of the last full epoch's violation. Less may refine
# the wrong set.
ACTIVE_SET_REDUCTION = 0.003
OVER_RELAXATION = 1.2  # steps beyond the optimum save epochs, until they start to oscillate


class _DualProblem(NamedTuple):
    """The problem and its variables. The matrix's last column is `bias` in every row."""

    y_sign: FloatArray
    costs: FloatArray
    is_hinge: bool
    bias: float
    bias_fraction: float  # of a step's change that is applied to the intercept
    squared_norms: FloatArray  # of the samples, counting that fraction of the squared bias
    dual: FloatArray
    w: FloatArray


class _EpochState(NamedTuple):
    """Where `_run_epochs` resumes."""

    n_active: int
    n_epochs: int = 0
    n_visits: int = 0
    max_violation: float = np.inf  # in the last epoch
    active_set_tol: float = 0.0


class DualCoordinateDescentSolver(NewtonSolver):
    """One binary problem, and its current solution `w`."""

    def __init__(
        self,
        X: MatrixLike,
        y_sign: FloatArray,
        is_hinge: bool,
        bias: float,
        squared_norms: FloatArray,
    ) -> None:
        super().__init__(X, y_sign, is_hinge)
        feature_norms = np.maximum(squared_norms - bias**2, 0)
        self.bias = bias
        self.bias_fraction = 1.0
        if bias:
            fraction = BIAS_NORM_FRACTION * feature_norms.mean() / bias**2
            self.bias_fraction = min(max(fraction, 0.01), 1.0)
        self.squared_norms = feature_norms + self.bias_fraction * bias**2
        self.use_coordinate_descent = True

    def solve(self, costs: FloatArray, tol: float, max_iter: int) -> tuple[int, bool]:
        """Minimize for `costs`. Return the iteration count and whether it converged."""
        problem = _DualProblem(
            self.y_sign, costs, self.is_hinge, self.bias, self.bias_fraction, self.squared_norms,
            self.dual, self.w,
        )  # fmt: skip
        samples = np.flatnonzero(costs)
        max_epochs = max_iter * 9 // 10  # leaves some iterations for Newton's method
        max_full_epochs = MAX_FULL_EPOCHS_HINGE if self.is_hinge else MAX_FULL_EPOCHS_SQUARED_HINGE
        max_visits = max_full_epochs * len(samples)
        visits_per_call = MAX_VALUES_PER_CALL * self.X.shape[0] // self.X.size + 1
        # The hinge objective is more sensitive to small violations.
        violation_tol = tol / (20 if self.is_hinge else 2)
        state = _EpochState(n_active=len(samples))
        while self.use_coordinate_descent:
            raise_if_cancelled()
            visit_limit = min(state.n_visits + visits_per_call, max_visits)
            has_converged, state_values = _run_epochs(
                *self.samples.csr_arrays,
                problem,
                samples,
                violation_tol,
                max_epochs,
                visit_limit,
                state,
            )
            state = _EpochState(*state_values)
            if has_converged:
                return state.n_epochs, True
            self.use_coordinate_descent = (
                state.n_epochs < max_epochs and state.n_visits < max_visits
            )
        n_steps, has_converged = super().solve(costs, tol, max_iter - state.n_epochs)
        return state.n_epochs + n_steps, has_converged


@kernel(internal=True)
def _run_epoch(
    data: FloatArray,
    indices: IntArray | None,
    indptr: IntArray,
    problem: _DualProblem,
    samples: IntArray,
    shrinking_margin: float,
) -> tuple[int, float]:
    """Update the dual variable of each of `samples`, and move the active ones to the front.

    A sample is active unless it satisfies its KKT condition by more than `shrinking_margin`.
    Returns the number of active samples, and the maximal violation that was encountered.
    """
    y_sign, costs, is_hinge, bias, bias_fraction, squared_norms, dual, w = problem
    n_active = 0
    max_violation = 0.0
    for position in range(len(samples)):
        i = samples[position]
        if indices is not None:
            next_i = samples[min(position + 1, len(samples) - 1)]
            for k in range(indptr[next_i], min(indptr[next_i + 1], indptr[next_i] + 128), 8):
                prefetch(data, k)
                prefetch(indices, k)
        diagonal = 0.0 if is_hinge else 0.5 / costs[i]
        upper_bound = costs[i] if is_hinge else np.inf
        old_dual = dual[i]
        gradient = 1 - y_sign[i] * multiply_row(data, indices, indptr, i, w) - diagonal * old_dual
        is_optimal = (old_dual == 0 and gradient <= 0) or (
            old_dual == upper_bound and gradient >= 0
        )
        if not is_optimal:
            max_violation = max(max_violation, abs(gradient))
            step = OVER_RELAXATION * gradient / (squared_norms[i] + diagonal)
            dual[i] = min(max(old_dual + step, 0.0), upper_bound)
            change = (dual[i] - old_dual) * y_sign[i]
            add_row(data, indices, indptr, i, change, w)
            w[-1] -= change * bias * (1 - bias_fraction)
        if not is_optimal or abs(gradient) <= shrinking_margin:
            samples[n_active], samples[position] = i, samples[n_active]
            n_active += 1
    intercept_lag = -w[-1]
    for i in range(len(dual)):
        intercept_lag += bias * dual[i] * y_sign[i]
    w[-1] += bias_fraction * intercept_lag
    return n_active, max(max_violation, abs(bias_fraction * intercept_lag * bias))


@kernel
def _run_epochs(
    data: FloatArray,
    indices: IntArray | None,
    indptr: IntArray,
    problem: _DualProblem,
    samples: IntArray,
    tol: float,
    max_epochs: int,
    max_visits: int,
    state: _EpochState,
) -> tuple[bool, tuple[int, int, int, float, float]]:
    """Run epochs up to the limits. Return whether a full one met `tol`, and the new `state`.

    Inactive samples are skipped until the active ones converge. Requires that all of `samples`
    have positive costs.
    """
    n_active, n_epochs, n_visits, max_violation, active_set_tol = state
    has_converged = False
    while not has_converged and n_epochs < max_epochs and n_visits < max_visits:
        shuffle_prefix(samples, n_active, n_visits)
        n_remaining, max_violation = _run_epoch(
            data, indices, indptr, problem, samples[:n_active], max_violation
        )
        n_epochs += 1
        n_visits += n_active
        if n_active == len(samples):
            has_converged = max_violation < tol
            active_set_tol = max(tol, max_violation * ACTIVE_SET_REDUCTION)
        n_active = n_remaining if max_violation >= active_set_tol and n_remaining else len(samples)
    return has_converged, (n_active, n_epochs, n_visits, max_violation, active_set_tol)
