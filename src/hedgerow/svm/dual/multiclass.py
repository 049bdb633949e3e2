"""All the binary problems of one classifier, for an increasing sequence of C.

The problems are grouped into *tasks*, each for one thread or cluster worker. A task is one large
problem, or several small ones that compiled code solves in turn.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hedgerow._jit.task_queue import open_task_queue
from hedgerow._typing import BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.progress import ProgressTask, track_progress
from hedgerow._utils.threads import map_tasks
from hedgerow.svm.dual.decomposition import DecompositionSolver
from hedgerow.svm.dual.direct import InsufficientPrecisionError, RowCache, solve_directly
from hedgerow.svm.dual.problem import (
    DualProblemBatch,
    StoppingCriteria,
    compute_max_violations,
    scale_solution,
)
from hedgerow.svm.gram.matrices import (
    KERNEL_FUNCTION_FLOPS,
    CompiledGram,
    GramMatrix,
    KernelFunction,
)

MAX_DIRECT_SAMPLES = 3000  # in a larger problem, SMO would not use most of each row of K
MIN_TASK_VARIABLES = 6000  # with few features, enough to amortize starting a thread
MAX_TASK_VARIABLES = 30_000  # few enough to balance the threads' load
MAX_SMALL_SAMPLES = 200  # up to which float64 and a polished solution cost almost nothing
POLISH_ITER = 2000
DEFAULT_MAX_ITER = 10_000_000  # or 100 for each sample if that is more, as in LIBSVM
FLOAT32_GRADIENT_ERROR = 1e-6  # that remains after a solve
FLOAT64_GRADIENT_ERROR = 1e-14


class BinarySolutions(NamedTuple):
    """The solutions for one C. The first three arrays list the nonzero β, sorted by problem."""

    sample_indices: IntArray
    problem_indices: IntArray
    beta: FloatArray
    intercepts: FloatArray  # (n_problems,), for the samples as `gram` centers them
    n_iter: IntArray  # (n_problems,)
    has_converged: BoolArray  # (n_problems,)
    gram: GramMatrix


class _Task(NamedTuple):
    """Problems that are solved together and, along a path of C, their previous solution."""

    problem_indices: IntArray
    cold_start_c: float = 0.0  # the C at which the solution last started from zero
    previous_c: float = 0.0
    problems: DualProblemBatch | None = None
    solver: DecompositionSolver | None = None


class _TaskResult(NamedTuple):
    """A task's support vectors, concatenated, and four arrays with an element for each problem."""

    task: _Task
    sample_indices: IntArray
    beta: FloatArray
    n_support: IntArray
    intercepts: FloatArray
    n_iter: IntArray
    has_converged: BoolArray


class _SharedInput(NamedTuple):
    """What every task reads."""

    gram: GramMatrix
    problem_classes: IntArray  # see `make_problem_classes`
    sample_indices: IntArray  # of the samples that have weight, sorted by class
    class_counts: IntArray  # of those samples
    sample_weight: FloatArray
    criteria: StoppingCriteria
    C: float = 0.0
    keeps_state: bool = False  # whether another C follows
    progress: ProgressTask = ProgressTask()

    @property
    def allows_direct_solve(self) -> bool:
        """Whether compiled code can solve small problems from start to finish."""
        return isinstance(self.gram, CompiledGram) and bool(np.isfinite(self.C))


def make_problem_classes(n_classes: int, is_one_vs_one: bool) -> IntArray:
    """Return a row for each binary problem: its negative classes, and last its positive class.

    The order and signs are those of `hedgerow._utils.binary_problems`, whose code matrix would take
    memory cubic in `n_classes` for one-vs-one.

    Examples
    --------
    >>> make_problem_classes(3, is_one_vs_one=True).tolist()
    [[1, 0], [2, 0], [2, 1]]
    >>> make_problem_classes(3, is_one_vs_one=False).tolist()
    [[1, 2, 0], [0, 2, 1], [0, 1, 2]]
    """
    if is_one_vs_one:
        positive_classes, negative_classes = np.triu_indices(n_classes, 1)
        return np.column_stack([negative_classes, positive_classes])
    problem_classes = np.eye(n_classes, dtype=bool).argsort(axis=1, kind="stable")
    return problem_classes[1:] if n_classes == 2 else problem_classes


def solve_binary_problems(
    kernel_function: KernelFunction,
    X: MatrixLike,
    class_indices: IntArray,
    sample_weight: FloatArray,
    problem_classes: IntArray,
    Cs: Sequence[float],
    *,
    tol: float,
    max_iter: int,
    verbose: bool | int,
) -> Iterator[BinarySolutions]:
    """Yield the solutions for each of the increasing `Cs`, each warm-started from the last."""
    sample_indices = np.flatnonzero(sample_weight)
    sample_indices = sample_indices[np.argsort(class_indices[sample_indices], kind="stable")]
    class_counts = np.bincount(class_indices[sample_indices], minlength=problem_classes.max() + 1)
    n_positive = class_counts[problem_classes[:, -1]]
    n_negative = class_counts[problem_classes[:, :-1]].sum(axis=1)
    # A problem with samples of only one label needs no solver: its decision is that label.
    problem_sizes = np.where(n_positive * n_negative > 0, n_positive + n_negative, 0)
    constant_decisions = np.sign(n_positive - n_negative)

    is_small = len(sample_indices) <= MAX_SMALL_SAMPLES
    if max_iter < 0:
        max_iter = max(DEFAULT_MAX_ITER, 100 * len(sample_indices))
    criteria = StoppingCriteria(float(tol), int(max_iter), POLISH_ITER if is_small else 0)
    dtype = np.float64 if is_small or np.isinf(Cs[-1]) else np.float32
    gram = kernel_function.make_gram(X, dtype)
    initial_beta = min(Cs[0] * float(sample_weight.max()), 1)
    if gram.is_float32 and not gram.rounding_errors.max() * initial_beta < tol / 2:
        gram = gram.float64_gram
    shared = _SharedInput(
        gram, problem_classes, sample_indices, class_counts, sample_weight, criteria
    )

    tasks = list[_Task]()
    for index, C in enumerate(Cs):
        n_problems = int(np.count_nonzero(problem_sizes))
        with track_progress("Fitting SVC", n_problems, show=verbose) as progress:
            shared = shared._replace(C=float(C), keeps_state=index + 1 < len(Cs), progress=progress)
            if not tasks or np.isinf(C):
                tasks = _make_tasks(shared, problem_sizes)
            try:
                results = map_tasks(_run_task, shared, tasks)
            except InsufficientPrecisionError:
                shared = shared._replace(gram=shared.gram.float64_gram)
                results = map_tasks(_run_task, shared, _make_tasks(shared, problem_sizes))
        tasks = [result.task for result in results]
        solutions = _merge_results(results, constant_decisions, shared.gram)
        del results  # as large as the solutions
        yield solutions


def _make_tasks(shared: _SharedInput, problem_sizes: IntArray) -> list[_Task]:
    """Group the problems of nonzero size into tasks."""
    problem_indices = np.flatnonzero(problem_sizes)
    if len(problem_indices) < 2:
        return [_Task(problem_indices)] * len(problem_indices)
    sizes = problem_sizes[problem_indices]
    needs_own_task = (sizes > MAX_DIRECT_SAMPLES) | (not shared.allows_direct_solve)
    min_task_size = MIN_TASK_VARIABLES * KERNEL_FUNCTION_FLOPS // shared.gram.flops_per_value
    task_size = min(max(int(sizes.sum()) // 16, min_task_size, 1), MAX_TASK_VARIABLES)
    task_indices = (sizes.cumsum() - 1) // task_size
    is_boundary = needs_own_task[1:] | needs_own_task[:-1] | (task_indices[1:] > task_indices[:-1])
    boundaries = [0, *np.flatnonzero(is_boundary) + 1, len(sizes)]
    return [_Task(problem_indices[start:stop]) for start, stop in pairwise(boundaries)]


def _run_task(shared: _SharedInput, task: _Task) -> _TaskResult:
    """Solve the problems of `task` for ``shared.C``."""
    gram = shared.gram
    criteria = shared.criteria
    if task.problems is not None and _can_warm_start(shared, task, task.problems):
        problems = task.problems
        _increase_bounds(shared, task, problems)
    else:
        task = _Task(task.problem_indices, cold_start_c=shared.C)
        problems = _build_problems(shared, task.problem_indices)

    solver = task.solver
    with np.errstate(over="ignore", invalid="ignore"):  # the caller rejects an overflow
        if shared.allows_direct_solve and problems.indptr[1] <= MAX_DIRECT_SAMPLES:
            submatrix, _ = gram.get_submatrix(problems.sample_indices)
            solve_directly(submatrix, problems, criteria, criteria.tol / 2, RowCache())
            max_violations, intercepts = compute_max_violations(problems)
            shared.progress.advance(len(task.problem_indices))
        else:
            solver = solver or DecompositionSolver(problems)
            # Each round would otherwise set up both of these again.
            with open_task_queue(is_parallel=gram.uses_task_queue), limit_blas_threads():
                max_violations, intercepts = solver.solve(gram, criteria, shared.progress)

    starts = problems.indptr[:-1]
    has_converged = max_violations < criteria.tol
    if not gram.is_float32:  # the solvers have checked the precision of float32
        error = gram.estimate_rounding_error(
            problems.sample_indices, problems.beta, problems.indptr
        )
        has_converged &= error < criteria.tol
    if shared.keeps_state:
        task = task._replace(previous_c=shared.C, problems=problems, solver=solver)
    else:
        task = _Task(task.problem_indices)
    is_support = problems.beta != 0
    return _TaskResult(
        task,
        problems.sample_indices[is_support],
        problems.beta[is_support],
        np.add.reduceat(is_support, starts, dtype=np.int64),
        intercepts,
        problems.n_iter,
        has_converged,
    )


def _build_problems(shared: _SharedInput, problem_indices: IntArray) -> DualProblemBatch:
    """Return these problems at β = 0, each with its negative samples before its positive ones."""
    problem_classes = shared.problem_classes[problem_indices]
    # A segment is the samples of one class in one problem.
    segment_classes = problem_classes.ravel()
    segment_sizes = shared.class_counts[segment_classes]
    segment_ends = segment_sizes.cumsum()
    segment_offsets = shared.class_counts.cumsum()[segment_classes] - segment_ends
    positions = np.arange(segment_ends[-1]) + np.repeat(segment_offsets, segment_sizes)
    sample_indices = shared.sample_indices[positions]
    segment_signs = np.full(problem_classes.shape, -1.0)
    segment_signs[:, -1] = 1
    y_sign = np.repeat(segment_signs, segment_sizes)
    return DualProblemBatch(
        indptr=np.append(0, segment_ends.reshape(problem_classes.shape)[:, -1]),
        sample_indices=sample_indices,
        bounds=y_sign * shared.C * shared.sample_weight[sample_indices],
        beta=np.zeros(len(y_sign)),
        gradient=y_sign,
        n_iter=np.zeros(len(problem_indices), np.int64),
    )


def _is_mostly_bounded(problems: DualProblemBatch) -> BoolArray:
    """Return, for each problem, whether a majority of its support vectors are at their bounds."""
    balance = 2 * (problems.beta == problems.bounds) - (problems.beta != 0)
    return np.add.reduceat(balance, problems.indptr[:-1]) > 0


def _can_warm_start(shared: _SharedInput, task: _Task, problems: DualProblemBatch) -> bool:
    """Return whether the gradient's rounding error stays small, as scaling β multiplies it."""
    error = FLOAT32_GRADIENT_ERROR if shared.gram.is_float32 else FLOAT64_GRADIENT_ERROR
    is_accurate = shared.C * error <= shared.criteria.tol / 5 * task.cold_start_c
    return is_accurate or not _is_mostly_bounded(problems).any()


def _increase_bounds(shared: _SharedInput, task: _Task, problems: DualProblemBatch) -> None:
    """Update `problems` for ``shared.C``, scaling those solutions that are mostly at bounds."""
    was_bounded = problems.beta == problems.bounds
    problem_factors = np.where(_is_mostly_bounded(problems), shared.C / task.previous_c, 1)
    factors = np.repeat(problem_factors, np.diff(problems.indptr))
    if task.solver:
        task.solver.scale_solution(factors[0])
    else:
        scale_solution(problems, factors)
    weights = shared.sample_weight[problems.sample_indices]
    problems.bounds[:] = np.sign(problems.bounds) * shared.C * weights
    # Rounding may have left a scaled variable just inside or outside its bound.
    is_bounded = (was_bounded & (factors > 1)) | (np.abs(problems.beta) > np.abs(problems.bounds))
    np.copyto(problems.beta, problems.bounds, where=is_bounded)
    problems.n_iter[:] = 0


def _merge_results(
    results: list[_TaskResult], constant_decisions: IntArray, gram: GramMatrix
) -> BinarySolutions:
    """Concatenate `results`. A problem that had no task gets its constant decision as intercept."""
    n_problems = len(constant_decisions)
    intercepts = constant_decisions.astype(np.float64)
    n_support = np.zeros(n_problems, np.int64)
    n_iter = np.zeros(n_problems, np.int64)
    has_converged = np.ones(n_problems, bool)
    for result in results:
        problem_indices = result.task.problem_indices
        intercepts[problem_indices] = result.intercepts
        n_support[problem_indices] = result.n_support
        n_iter[problem_indices] = result.n_iter
        has_converged[problem_indices] = result.has_converged
    return BinarySolutions(
        np.concatenate([np.empty(0, np.intp), *(result.sample_indices for result in results)]),
        np.repeat(np.arange(n_problems, dtype=np.int32), n_support),
        np.concatenate([np.empty(0), *(result.beta for result in results)]),
        intercepts,
        n_iter,
        has_converged,
        gram,
    )
