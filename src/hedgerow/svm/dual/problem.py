"""The dual problem of a binary SVM, and its optimality (KKT) conditions.

With labels y = ±1, the variables are β = y·alpha, and each has the signed *bound* y·C. The problem:

    maximize y·β - ½ β·Kβ,  with each β between 0 and its bound, and Σβ = 0.

Its gradient is g = y - Kβ. The *maximal violation* is the largest g of a variable that can
increase, minus the smallest g of a variable that can decrease. As in LIBSVM, a problem is solved
when that is under the tolerance. A variable is *free* if it can both increase and decrease.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import BoolArray, FloatArray, IntArray


class DualProblemBatch(NamedTuple):
    """Concatenated dual problems. Problem p has the variables ``indptr[p]:indptr[p + 1]``."""

    indptr: IntArray
    sample_indices: IntArray  # of each variable, in the Gram matrix
    bounds: FloatArray
    beta: FloatArray
    gradient: FloatArray
    n_iter: IntArray  # of each problem so far


class StoppingCriteria(NamedTuple):
    """When SMO stops. For `polish_iter` iterations, it aims far below `tol`."""

    tol: float
    max_iter: int
    polish_iter: int = 0


def scale_solution(problems: DualProblemBatch, factors: FloatArray | float) -> None:
    """Multiply β by `factors` in place, and update the gradient to match."""
    y_sign = np.sign(problems.bounds)
    problems.beta[:] *= factors
    problems.gradient[:] = y_sign - factors * (y_sign - problems.gradient)


def take_variables(problem: DualProblemBatch, variables: IntArray) -> DualProblemBatch:
    """Return a copy of one `problem` in which all but `variables` are fixed. It shares `n_iter`."""
    return DualProblemBatch(
        indptr=np.array([0, len(variables)]),
        sample_indices=problem.sample_indices.take(variables),
        bounds=problem.bounds.take(variables),
        beta=problem.beta.take(variables),
        gradient=problem.gradient.take(variables),
        n_iter=problem.n_iter,
    )


def compute_max_violations(problems: DualProblemBatch) -> tuple[FloatArray, FloatArray]:
    """Return each problem's maximal violation and its intercept.

    The intercept is the mean gradient of the free variables or, if there are none, the midpoint of
    its feasible interval.
    """
    max_violations, intercepts = np.empty((2, len(problems.n_iter)))
    _reduce_gradients(problems, max_violations, intercepts)
    return max_violations, intercepts


def compute_kkt_violations(
    problem: DualProblemBatch, intercept: float
) -> tuple[FloatArray, BoolArray]:
    """Return how far each variable violates the KKT conditions, and whether it is free.

    A negative violation is the margin by which the variable satisfies them.
    """
    violations = np.empty(len(problem.beta))
    is_free = np.empty(len(problem.beta), bool)
    _fill_violations(problem, intercept, violations, is_free)
    return violations, is_free


@kernel(inline=True)
def get_feasible_directions(beta: float, bound: float) -> tuple[bool, bool]:
    """Return whether a variable can increase, and whether it can decrease."""
    return beta < max(bound, 0.0), beta > min(bound, 0.0)


@kernel
def _reduce_gradients(
    problems: DualProblemBatch, max_violations: FloatArray, intercepts: FloatArray
) -> None:
    """Fill the last two arrays for each problem: with NaN if a gradient overflowed."""
    for problem in range(len(max_violations)):
        max_gradient = -np.inf
        min_gradient = np.inf
        free_gradient_sum = 0.0
        n_free = 0
        start = problems.indptr[problem]
        gradients, beta = span(problems.gradient, start), span(problems.beta, start)
        bounds = span(problems.bounds, start)
        for t in range(problems.indptr[problem + 1] - start):
            gradient = gradients[t]
            can_increase, can_decrease = get_feasible_directions(beta[t], bounds[t])
            max_gradient = max(max_gradient, gradient if can_increase else -np.inf)
            min_gradient = min(min_gradient, gradient if can_decrease else np.inf)
            # A product, so that any gradient that isn't finite makes the sum NaN.
            free_gradient_sum += gradient * (can_increase & can_decrease)
            n_free += can_increase & can_decrease
        zero_or_nan = 0 * free_gradient_sum
        midpoint = (max_gradient + min_gradient) / 2 + zero_or_nan
        max_violations[problem] = max_gradient - min_gradient + zero_or_nan
        intercepts[problem] = free_gradient_sum / n_free if n_free else midpoint


@kernel
def _fill_violations(
    problem: DualProblemBatch, intercept: float, violations: FloatArray, is_free: BoolArray
) -> None:
    for t in range(len(violations)):
        can_increase, can_decrease = get_feasible_directions(problem.beta[t], problem.bounds[t])
        residual = problem.gradient[t] - intercept
        violations[t] = max(
            residual if can_increase else -np.inf, -residual if can_decrease else -np.inf
        )
        is_free[t] = can_increase & can_decrease
