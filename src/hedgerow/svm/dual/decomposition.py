"""One dual problem of any size, solved a working set at a time in bounded memory.

Nearly all of the cost is in updating the gradient, so that is done only for the *active* variables.
Samples are added in batches, and the problem is solved roughly before each batch, so that the poor
early solutions involve few samples. Variables that satisfy the KKT conditions by a wide margin are
*shrunk*: deactivated in sets that record the β for which their gradients are valid. The problem is
solved when the maximal violation is under the tolerance and no shrunk variable can raise it.

If the rounding error of float32 kernel values grows to the tolerance, the problem is solved as far
as that error allows, and then refined in float64. Only gradients near a violation are recomputed.
"""

import math
from dataclasses import dataclass

import numpy as np

from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow._utils.progress import ProgressTask
from hedgerow.svm.dual.direct import RowCache, check_precision, solve_directly
from hedgerow.svm.dual.problem import (
    DualProblemBatch,
    StoppingCriteria,
    compute_kkt_violations,
    compute_max_violations,
    scale_solution,
    take_variables,
)
from hedgerow.svm.gram.matrices import GramMatrix

FIRST_BATCH_SIZE = 1200  # samples, which fit in one working set
TARGET_NEW_SUPPORT_VECTORS = 1000  # for each batch; more than a working set holds cause oscillation
# Within these limits, a working set's size is the number of free variables. A larger one needs
# fewer rounds, but each SMO iteration, which is serial, costs more.
MIN_WORKING_SET_SIZE = 1536
MAX_WORKING_SET_SIZE = 6144
MAX_FREE_FRACTION = 0.75  # of a working set that free variables get regardless of their violation
ROUGH_TOL = 1.0  # while samples remain to be added; each batch would undo a more exact solution
ROUND_REDUCTION = 8  # of the violation in one round; the other variables would undo more
STAGE_REDUCTION = 50  # of the violation between two checks of the shrunk variables, likewise
MAX_ROUND_ITER_PER_VARIABLE = 30
SHRINKING_MARGIN = 0.15  # variables nearer to violation would have to be unshrunk again
MAX_SHRUNK_SETS = 48  # each holds a copy of β
MAX_FLOAT32_ERROR = 0.02  # in Kβ, beyond which a float32 solution is too poor to refine
ERROR_SAFETY_FACTOR = 10  # bounds the actual rounding error by its estimate
ADDING_PROGRESS_FRACTION = 0.7  # of the time that passes before the last batch is added
GOLDEN_RATIO_CONJUGATE = (math.sqrt(5) - 1) / 2


@dataclass
class ShrunkSet:
    """Inactive variables whose gradients are valid for `beta`."""

    variables: IntArray
    beta: FloatArray
    max_distance: float = 0.0  # bounds how far the primal weight vector w has moved since


class DecompositionSolver:
    """The state of the optimization of `problem`, from which a larger C can resume.

    Rounds work on `active_problem`, a contiguous copy of the `active` variables. They update β in
    `problem` too, but its gradient only when the active set changes or `solve` returns.
    """

    active_problem: DualProblemBatch  # set by `solve`

    def __init__(self, problem: DualProblemBatch) -> None:
        self.problem = problem
        self.shrunk_sets = list[ShrunkSet]()
        self.max_gradient_error = 0.0  # from float32 kernel values, if it is significant
        self.reported_progress = 0.0
        self.rng = np.random.default_rng(0)
        # The variables are sorted by label, and any range of this low-discrepancy order is spread
        # evenly over them. It begins with the first and the last, so that both labels occur.
        keys = np.arange(len(problem.beta)) * GOLDEN_RATIO_CONJUGATE
        keys -= np.floor(keys)
        keys[-1] = 0
        order = keys.argsort()
        self.active: IntArray = np.sort(order[:FIRST_BATCH_SIZE])
        self.pending = order[FIRST_BATCH_SIZE:]  # not added yet

    def solve(
        self, gram: GramMatrix, criteria: StoppingCriteria, progress: ProgressTask
    ) -> tuple[FloatArray, FloatArray]:
        """Optimize until `criteria` are met. Return the result of `compute_max_violations`."""
        self.reported_progress = 0.0
        self.active_problem = take_variables(self.problem, self.active)  # C may have changed
        max_violations, intercepts = self._run_rounds(gram, criteria, progress)
        error = self._check_precision(gram, criteria.tol)
        if error >= criteria.tol / 2 and self.problem.n_iter[0] < criteria.max_iter:
            self.max_gradient_error = ERROR_SAFETY_FACTOR * error
            max_violations, intercepts = self._refine_solution(
                gram.float64_gram, criteria, progress, intercepts[0]
            )
        self._store_gradient()
        progress.advance(1 - self.reported_progress)
        return max_violations, intercepts

    def _run_rounds(
        self, gram: GramMatrix, criteria: StoppingCriteria, progress: ProgressTask
    ) -> tuple[FloatArray, FloatArray]:
        """Optimize until `criteria` are met, or as far as the precision of `gram` allows."""
        problem = self.problem
        row_cache = RowCache()
        error = 0.0
        stage_tol = ROUGH_TOL
        are_shrunk_sets_verified = False  # they were checked, and no round has run since
        was_just_extended = False  # variables were activated, and no round has run since
        while True:
            max_violations, intercepts = compute_max_violations(self.active_problem)
            max_violation = max_violations[0]
            intercept = intercepts[0]
            n_iter = problem.n_iter[0]
            if are_shrunk_sets_verified:
                stage_tol = min(stage_tol, max_violation / STAGE_REDUCTION)
            tol = max(criteria.tol, stage_tol, 2 * error)

            current_progress = ADDING_PROGRESS_FRACTION * self._get_added_fraction() ** 2
            detail = f"violation {max_violation:.2g} after {n_iter:,} iterations"
            progress.advance(current_progress - self.reported_progress, detail)
            self.reported_progress = current_progress

            if max_violation < tol:
                error = self._check_precision(gram, criteria.tol)
                if len(self.pending):
                    self._add_batch(gram, intercept)
                elif not are_shrunk_sets_verified:
                    self._unshrink_variables(gram, intercept, tol if gram.is_normalized else np.inf)
                    are_shrunk_sets_verified = True
                else:
                    break
                was_just_extended = True
                continue
            if n_iter >= criteria.max_iter or not np.isfinite(max_violation):
                break
            if len(self.shrunk_sets) >= MAX_SHRUNK_SETS:
                self._unshrink_variables(gram, intercept, np.inf)
            self._shrink_active_set(intercept, 0 if was_just_extended else max_violation / 2)
            self._optimize_working_set(gram, criteria, intercept, max_violation, tol, row_cache)
            are_shrunk_sets_verified = was_just_extended = False
            is_hard_margin = np.isinf(problem.bounds[0])
            if is_hard_margin and not self._rescale_hard_margin(gram, criteria.tol):
                break
        return max_violations, intercepts

    def scale_solution(self, factor: float) -> None:
        """Multiply β by `factor`, in the problem and in the shrunk sets."""
        scale_solution(self.problem, factor)
        for shrunk_set in self.shrunk_sets:
            shrunk_set.beta = shrunk_set.beta * factor
            shrunk_set.max_distance *= factor

    def _store_gradient(self) -> None:
        self.problem.gradient[self.active] = self.active_problem.gradient

    def _set_active(self, variables: IntArray) -> None:
        self._store_gradient()
        self.active = variables
        self.active_problem = take_variables(self.problem, variables)

    def _get_added_fraction(self) -> float:
        return 1 - len(self.pending) / len(self.problem.beta)

    def _check_precision(self, gram: GramMatrix, tol: float) -> float:
        return check_precision(gram, self.problem, max(tol / 2, MAX_FLOAT32_ERROR))

    def _refine_solution(
        self, gram: GramMatrix, criteria: StoppingCriteria, progress: ProgressTask, intercept: float
    ) -> tuple[FloatArray, FloatArray]:
        """Converge with a float64 `gram`, recomputing each gradient whose error could matter."""
        is_recomputed = np.zeros(len(self.problem.beta), bool)
        result = None
        while True:
            violations, _ = compute_kkt_violations(self.active_problem, intercept)
            is_uncertain = (violations > -self.max_gradient_error) & ~is_recomputed[self.active]
            if result is not None and not is_uncertain.any():
                return result
            variables = self.active[is_uncertain]
            is_recomputed[variables] = True
            self._set_active(self.active[~is_uncertain])
            if len(variables):
                self._activate_variables(gram, variables)
            result = self._run_rounds(gram, criteria, progress)
            intercept = result[1][0]

    def _optimize_working_set(
        self,
        gram: GramMatrix,
        criteria: StoppingCriteria,
        intercept: float,
        max_violation: float,
        tol: float,
        row_cache: RowCache,
    ) -> None:
        """Run one round: SMO on a working set, then the gradient update of the other variables."""
        problem = self.active_problem
        working_set, fixed_set = _select_working_set(problem, intercept, self.rng)
        subproblem = take_variables(problem, working_set)
        sources = subproblem.sample_indices
        submatrix, submatrix_indices = gram.get_submatrix(sources)
        subproblem = subproblem._replace(sample_indices=submatrix_indices)
        round_tol = 0.9 * tol
        if len(fixed_set):
            round_tol = max(round_tol, max_violation / ROUND_REDUCTION)
        round_iter = MAX_ROUND_ITER_PER_VARIABLE * len(working_set) + criteria.polish_iter
        max_iter = min(int(problem.n_iter[0]) + round_iter, criteria.max_iter)
        round_criteria = criteria._replace(tol=float(round_tol), max_iter=max_iter)
        max_error = max(criteria.tol / 2, MAX_FLOAT32_ERROR)
        solve_directly(submatrix, subproblem, round_criteria, max_error, row_cache)

        beta_change = subproblem.beta - problem.beta[working_set]
        gradient_change = subproblem.gradient - problem.gradient[working_set]
        problem.beta[working_set] = self.problem.beta[self.active[working_set]] = subproblem.beta
        problem.gradient[working_set] = subproblem.gradient
        if len(fixed_set):
            changed = np.flatnonzero(beta_change != 0)
            targets = problem.sample_indices.take(fixed_set)
            products = gram.multiply_vector(targets, sources[changed], beta_change[changed])
            problem.gradient[fixed_set] -= products
        distance = math.sqrt(abs((beta_change * gradient_change).sum()))  # ‖Δw‖² = Δβ·KΔβ
        for shrunk_set in self.shrunk_sets:
            shrunk_set.max_distance += distance

    def _shrink_active_set(self, intercept: float, extra_margin: float) -> None:
        """Deactivate the variables that satisfy the KKT conditions by a margin, if many do."""
        # The margin is larger while few samples have been added, as the gradients still change.
        margin = SHRINKING_MARGIN / self._get_added_fraction() ** 0.3 + extra_margin
        violations, _ = compute_kkt_violations(self.active_problem, intercept)
        is_shrinkable = violations < -margin
        if len(self.active) - np.count_nonzero(is_shrinkable) >= len(self.active) * 3 // 4:
            return
        remaining, shrinkable = _split_indices(~is_shrinkable)
        is_positive = self.active_problem.bounds[remaining] > 0
        if is_positive.any() and not is_positive.all():
            self.shrunk_sets.append(ShrunkSet(self.active[shrinkable], self.problem.beta.copy()))
            self._set_active(self.active[remaining])

    def _add_batch(self, gram: GramMatrix, intercept: float) -> None:
        """Activate the next batch of pending variables."""
        _, is_free = compute_kkt_violations(self.active_problem, intercept)
        n_new_support_vectors = max(TARGET_NEW_SUPPORT_VECTORS, int(np.count_nonzero(is_free)))
        n_support_vectors = max(int(np.count_nonzero(self.problem.beta != 0)), 1)
        growth = min(n_new_support_vectors / n_support_vectors, 2)
        batch_size = int(growth * (len(self.problem.beta) - len(self.pending))) + 1
        if batch_size * 1.3 >= len(self.pending):  # avoids a small last batch
            batch_size = len(self.pending)
        self._activate_variables(gram, np.sort(self.pending[:batch_size]))
        self.pending = self.pending[batch_size:]

    def _unshrink_variables(self, gram: GramMatrix, intercept: float, margin: float) -> None:
        """Activate each shrunk variable that may be within `margin` of violating its condition.

        For a normalized kernel, no gradient changes by more than the distance that w moves.
        """
        beta = self.problem.beta
        n_support_vectors = np.count_nonzero(beta != 0)
        outdated = list[IntArray]()
        for shrunk_set in self.shrunk_sets:
            shrunk_problem = take_variables(self.problem, shrunk_set.variables)
            violations, _ = compute_kkt_violations(shrunk_problem, intercept)
            is_safe = violations < -shrunk_set.max_distance - self.max_gradient_error - margin
            if is_safe.all():
                continue
            variables = shrunk_set.variables[~is_safe]
            shrunk_set.variables = shrunk_set.variables[is_safe]
            beta_change = beta - shrunk_set.beta
            if np.count_nonzero(beta_change != 0) < n_support_vectors:
                self._activate_variables(gram, variables, beta_change)
            else:
                outdated.append(variables)
        if outdated:
            self._activate_variables(gram, np.concatenate(outdated))
        self.shrunk_sets = [shrunk for shrunk in self.shrunk_sets if len(shrunk.variables)]

    def _activate_variables(
        self, gram: GramMatrix, variables: IntArray, beta_change: FloatArray | None = None
    ) -> None:
        """Activate `variables`. Update their gradients for `beta_change`, or recompute them."""
        problem = self.problem
        if beta_change is None:
            beta_change = problem.beta
            problem.gradient[variables] = np.sign(problem.bounds[variables])
        changed = np.flatnonzero(beta_change != 0)  # several times faster on booleans
        targets = problem.sample_indices[variables]
        sources = problem.sample_indices[changed]
        problem.gradient[variables] -= gram.multiply_vector(targets, sources, beta_change[changed])
        self._set_active(np.sort(np.concatenate([self.active, variables])))  # for locality

    def _rescale_hard_margin(self, gram: GramMatrix, tol: float) -> bool:
        """Scale an unbounded β to its optimal length. Return whether the classes may be separable.

        If they are not, β grows geometrically, until the rounding error in Kβ exceeds `tol`.
        """
        self._store_gradient()
        problem = self.problem
        y_sign = np.sign(problem.bounds)
        linear_term = (problem.beta * y_sign).sum()
        quadratic_term = (problem.beta * (y_sign - problem.gradient)).sum()
        if not quadratic_term > 0:
            return False
        factor = linear_term / quadratic_term
        rounding_error = gram.estimate_rounding_error(
            problem.sample_indices, problem.beta, problem.indptr
        )
        if not rounding_error * max(factor, 1) < tol:
            return False
        if factor > 1.5:
            self.scale_solution(factor)
            self.active_problem = take_variables(problem, self.active)
        return True


def _select_working_set(
    problem: DualProblemBatch, intercept: float, rng: np.random.Generator
) -> tuple[IntArray, IntArray]:
    """Split the variables into the free and most violating ones, and the others.

    If there are too many free variables, a random subset is taken. Taking the most violating ones
    instead can need a hundred times as many rounds.
    """
    priorities, is_free = compute_kkt_violations(problem, intercept)
    free = np.flatnonzero(is_free)
    size = min(max(len(free), MIN_WORKING_SET_SIZE), MAX_WORKING_SET_SIZE)
    if len(priorities) <= size * 5 // 4:
        return np.arange(len(priorities)), free[:0]
    # Including the maximal violating pair guarantees progress.
    signed_violations = np.copysign(np.maximum(priorities, 0), problem.gradient - intercept)
    max_free = int(size * MAX_FREE_FRACTION)
    if len(free) > max_free:
        free = rng.choice(free, max_free, replace=False, shuffle=False)
    priorities[free] = np.inf
    priorities[[signed_violations.argmax(), signed_violations.argmin()]] = np.inf
    is_selected = np.zeros(len(priorities), bool)
    is_selected[_find_largest(priorities, size)] = True
    return _split_indices(is_selected)


def _split_indices(mask: BoolArray) -> tuple[IntArray, IntArray]:
    """Return the indices where `mask` is true, and those where it is false."""
    return np.flatnonzero(mask), np.flatnonzero(~mask)


def _find_largest(scores: FloatArray, count: int) -> IntArray:
    """Return the indices of the `count` largest `scores`. Requires ``count < len(scores)``."""
    return np.argpartition(-scores, count)[:count]
