"""Preconditioned L-BFGS for a log loss with an L2 penalty (Nocedal and Wright, algorithm 7.4).

The initial Hessian is ``mean_hessian * correlations + diag(penalties)``, which is exact if all
logits have the same second derivative. So neither the scales of the features nor their correlations
slow convergence, and the stopping rule doesn't depend on them.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from hedgerow._typing import FloatArray
from hedgerow.linear_model.objective import LogLoss, LossEvaluation

HISTORY_SIZE = 10
SUFFICIENT_DECREASE = 1e-4  # the constant of the Armijo condition
MIN_TOLERANCE = 1e-15  # a smaller relative decrease is lost in rounding
MAX_HESSIAN_RATIO = 2.0  # a larger change of `mean_hessian` rebuilds the preconditioner
MIN_MEAN_HESSIAN = 1e-12

type Preconditioner = Callable[[FloatArray], FloatArray]


class Solution(NamedTuple):
    """The result of a minimization."""

    params: FloatArray
    n_iter: int
    is_converged: bool


class _Correction(NamedTuple):
    step: FloatArray
    gradient_change: FloatArray
    product: float  # of the two, which is positive


def _make_preconditioner(
    log_loss: LogLoss, penalties: FloatArray, mean_hessian: float
) -> Preconditioner:
    """Return a function that multiplies by the inverse of the initial Hessian."""
    if log_loss.correlations is None:
        return partial(np.multiply, 1 / (mean_hessian + penalties))
    hessian = mean_hessian * log_loss.correlations + np.diagflat(penalties)
    return partial(cho_solve, cho_factor(hessian, check_finite=False), check_finite=False)


def _compute_direction(
    gradient: FloatArray, history: deque[_Correction], precondition: Preconditioner
) -> FloatArray:
    """Return the quasi-Newton direction, by the two-loop recursion."""
    direction = -gradient
    coefficients = []
    for step, gradient_change, product in reversed(history):
        coefficients.append(np.vdot(step, direction) / product)
        direction -= coefficients[-1] * gradient_change
    direction = np.ascontiguousarray(precondition(direction))
    if history:
        _, gradient_change, product = history[-1]
        direction *= product / np.vdot(gradient_change, precondition(gradient_change))
    for step, gradient_change, product in history:
        direction += (coefficients.pop() - np.vdot(gradient_change, direction) / product) * step
    return direction


def minimize_penalized_loss(
    log_loss: LogLoss, penalties: FloatArray, params: FloatArray, tol: float, max_iter: int
) -> Solution:
    """Minimize ``log_loss + sum(penalties * params**2) / 2``, starting from `params`.

    `penalties` has shape (len(params), 1). The iteration stops when a step, after any
    backtracking, predicts a relative decrease of less than `tol`.
    """

    def evaluate_objective(params: FloatArray) -> LossEvaluation:
        loss, gradient, mean_hessian = log_loss.evaluate_loss(params)
        penalty_gradient = penalties * params
        penalty = float(np.vdot(penalty_gradient, params)) / 2
        return LossEvaluation(loss + penalty, gradient + penalty_gradient, mean_hessian)

    current = evaluate_objective(params)
    history = deque[_Correction](maxlen=HISTORY_SIZE)
    mean_hessian = np.inf
    for iteration in range(max_iter):
        if not 1 / MAX_HESSIAN_RATIO < current.mean_hessian / mean_hessian < MAX_HESSIAN_RATIO:
            mean_hessian = max(current.mean_hessian, MIN_MEAN_HESSIAN)
            precondition = _make_preconditioner(log_loss, penalties, mean_hessian)
        step = _compute_direction(current.gradient, history, precondition)
        decrease = -np.vdot(current.gradient, step)
        while decrease > max(tol, MIN_TOLERANCE) * current.loss:
            candidate = evaluate_objective(params + step)
            if candidate.loss < current.loss - SUFFICIENT_DECREASE * decrease:
                break
            step /= 4
            decrease /= 4
        else:
            return Solution(params, iteration, True)
        gradient_change = candidate.gradient - current.gradient
        if (product := float(np.vdot(step, gradient_change))) > 0:
            history.append(_Correction(step, gradient_change, product))
        params = params + step
        current = candidate
    return Solution(params, max_iter, False)
