"""The thread pool.

The caller of `map_in_threads` processes items itself, and starts a worker whenever its *thread
budget* has a free slot. Nested and concurrent maps share one budget, so they never run more threads
than there are cores, and a slot that an outer map releases goes to an inner one.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar, copy_context
from functools import cache, partial
from typing import Any

import joblib
from joblib.parallel import get_active_backend
from sklearn import config_context, get_config

from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.cancellation import cancel_when, raise_if_cancelled
from hedgerow.exceptions import CancelledError

type Executor = Callable[[Callable[[Any, Any], Any], Any, list[Any]], list[Any]]

MAX_POOL_THREADS = 1024  # never reached: the budgets decide how many threads start


class ThreadBudget:
    """A limit on the number of threads that run at once."""

    def __init__(self, max_threads: int) -> None:
        self.max_threads = max_threads
        self.active_count = 0
        self.helper_count = 0  # the active threads that belong to a `HelperGroup`


class _ProcessState:
    """The state that all maps of one process share. A forked child creates its own."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.pool = ThreadPoolExecutor(MAX_POOL_THREADS, "hedgerow")
        self.cpu_count = joblib.cpu_count()
        # joblib and Dask set this variable to divide the cores among their worker processes.
        omp_threads = os.environ.get("OMP_NUM_THREADS", "")
        thread_limit = int(omp_threads) if omp_threads.isdecimal() else 0
        self.default_budget = ThreadBudget(min(self.cpu_count, thread_limit or self.cpu_count))


_get_process_state = cache(_ProcessState)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_get_process_state.cache_clear)

_budget: ContextVar[ThreadBudget | None] = ContextVar("budget", default=None)
# The budget in which the current thread already occupies a slot.
_occupied_budget: ContextVar[ThreadBudget | None] = ContextVar("occupied_budget", default=None)
_executor: ContextVar[Executor | None] = ContextVar("executor", default=None)


def get_thread_count(n_jobs: int | None = None) -> int:
    """Return the number of threads for `n_jobs`.

    None follows ``joblib.parallel_config``, and otherwise means -1: every available core. -2 is all
    but one. A positive number overrides ``OMP_NUM_THREADS``, but not an enclosing `limit_threads`.
    """
    if (budget := _budget.get()) is not None:
        default_count = max_count = budget.max_threads
    else:
        process = _get_process_state()
        default_count = process.default_budget.max_threads
        max_count = process.cpu_count
        if n_jobs is None:
            _, n_jobs = get_active_backend()
    if n_jobs is None:
        return default_count
    if n_jobs == 0:
        raise ValueError("n_jobs is 0. Give a number of threads, or None for every core.")
    return min(n_jobs, max_count) if n_jobs > 0 else max(1, default_count + 1 + n_jobs)


def _select_budget(thread_count: int) -> ThreadBudget:
    """Return the current budget if it has `thread_count` slots, and otherwise a new one."""
    budget = _budget.get() or _get_process_state().default_budget
    return budget if budget.max_threads == thread_count else ThreadBudget(thread_count)


@contextmanager
def _set_variable[Value](variable: ContextVar[Value], value: Value) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


@contextmanager
def limit_threads(n_jobs: int | None) -> Iterator[None]:
    """Limit all work in this context, however it nests, to `n_jobs` threads."""
    with _set_variable(_budget, _select_budget(get_thread_count(n_jobs))):
        yield


@contextmanager
def occupy_thread_slot() -> Iterator[None]:
    """Count the current thread, which another pool started, against the thread budget.

    Maps in this context then start workers only for the slots that are still free.
    """
    process = _get_process_state()
    budget = _budget.get() or process.default_budget
    with process.lock:
        budget.active_count += 1
    try:
        with _set_variable(_budget, budget), _set_variable(_occupied_budget, budget):
            yield
    finally:
        with process.lock:
            budget.active_count -= 1


class _ParallelMap[Item, Result]:
    """One call of `map_in_threads`."""

    def __init__(
        self, function: Callable[[Item], Result], items: list[Item], max_threads: int
    ) -> None:
        self.function = function
        self.pending = deque(enumerate(items))
        self.max_threads = max_threads
        self.results: list[Any] = [None] * len(items)
        self.worker_futures: list[Future[None]] = []
        self.errors: list[BaseException] = []
        self.process = _get_process_state()
        self.budget = _budget.get() or _select_budget(max_threads)

    def update_active_count(self, change: int) -> None:
        with self.process.lock:
            self.budget.active_count += change

    def start_workers(self) -> None:
        """Start a worker for each pending item, as far as the budget has free slots."""
        with self.process.lock:
            worker_count = min(
                len(self.pending),
                self.max_threads - 1 - len(self.worker_futures),
                self.budget.max_threads - self.budget.active_count,
            )
            for _ in range(worker_count):
                run_worker = partial(self.run_worker, get_config())
                try:
                    future = self.process.pool.submit(copy_context().run, run_worker)
                except RuntimeError:  # the main thread has exited, which shuts the pool down
                    return
                self.worker_futures.append(future)
                self.budget.active_count += 1

    def run_worker(self, sklearn_config: dict[str, Any]) -> None:
        # scikit-learn's configuration is thread-local, not a context variable.
        is_configured = sklearn_config == get_config()
        configuration = nullcontext() if is_configured else config_context(**sklearn_config)
        with configuration, limit_blas_threads():
            self.process_items()

    def process_items(self) -> None:
        """Process items until none is pending, then release this thread's slot."""
        try:
            while True:
                try:
                    index, item = self.pending.popleft()
                except IndexError:
                    return
                raise_if_cancelled()
                self.start_workers()
                self.results[index] = self.function(item)
        except BaseException as error:
            self.errors.append(error)
        finally:
            self.update_active_count(-1)

    def compute_results(self) -> list[Result]:
        is_nested = _occupied_budget.get() is self.budget
        if not is_nested:
            self.update_active_count(1)
        try:
            with (
                _set_variable(_budget, self.budget),
                _set_variable(_occupied_budget, self.budget),
                cancel_when(lambda: bool(self.errors)),
            ):
                self.process_items()
                for future in self.worker_futures:
                    future.result()
        except BaseException as error:  # Ctrl-C while waiting, which cancels the workers too
            self.errors.append(error)
        finally:
            if is_nested:  # the enclosing map's item continues on this thread
                self.update_active_count(1)
        if self.errors:
            raise min(self.errors, key=_rank_error)
        return self.results


def _rank_error(error: BaseException) -> tuple[bool, bool]:
    """Order errors: Ctrl-C first, and last the cancellations that another error caused."""
    return isinstance(error, Exception), isinstance(error, CancelledError)


def map_in_threads[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], n_jobs: int | None = None
) -> list[Result]:
    """Return ``[function(item) for item in items]``, computed on up to `n_jobs` threads.

    Items start in order. An error or Ctrl-C stops the other threads at their next
    `raise_if_cancelled`. A single item runs inline. More have an overhead of about 0.1 ms, so
    shorter work should not be split.
    """
    items = list(items)
    if len(items) == 1:
        raise_if_cancelled()
        return [function(items[0])]
    with limit_blas_threads():
        return _ParallelMap(function, items, get_thread_count(n_jobs)).compute_results()


class HelperGroup:
    """Idle threads of the budget that help the calling thread, for as long as it lets them.

    `futures` has an element for each. The caller must make a helper return before `join_helpers`.
    """

    def __init__(self, n_jobs: int | None) -> None:
        self.max_threads = get_thread_count(n_jobs)
        self.futures: list[Future[None]] = []
        self._process = _get_process_state()
        self._budget = _budget.get() or _select_budget(self.max_threads)

    def compute_quota(self) -> int:
        """Return the number of helpers that the group should have now.

        The threads that aren't helpers get equal parts of the budget, as far as it has free slots.
        """
        budget = self._budget
        is_counted = _occupied_budget.get() is budget
        active_count = budget.active_count + (not is_counted)
        fair_count = -(-budget.max_threads // max(active_count - budget.helper_count, 1))
        available_count = len(self.futures) + budget.max_threads - active_count
        return max(min(available_count, fair_count - 1, self.max_threads - 1), 0)

    def start_helper(self, function: Callable[[], None]) -> bool:
        """Run `function` on another thread, and return whether one could be started."""
        try:
            self.futures.append(self._process.pool.submit(copy_context().run, function))
        except RuntimeError:  # the pool has shut down, or the system has no more threads
            # The pool may still run `function` later, so no other helper may replace it.
            self.max_threads = len(self.futures) + 1
            return False
        self._update_counts(1)
        return True

    def join_helpers(self, remaining_count: int) -> None:
        """Wait for all but the first `remaining_count` helpers, and raise any error of theirs."""
        futures = self.futures[remaining_count:]
        del self.futures[remaining_count:]
        self._update_counts(-len(futures))
        for future in futures:
            future.result()

    def _update_counts(self, change: int) -> None:
        with self._process.lock:
            self._budget.active_count += change
            self._budget.helper_count += change


class WorkspacePool[Workspace]:
    """Scratch memory that tasks reuse, so that at most one workspace exists for each thread."""

    def __init__(self, make_workspace: Callable[[], Workspace]) -> None:
        self._make_workspace = make_workspace
        self._idle_workspaces = deque[Workspace]()

    def __reduce__(self) -> tuple[Any, ...]:
        return WorkspacePool, (self._make_workspace,)

    @contextmanager
    def acquire(self) -> Iterator[Workspace]:
        """Yield a workspace. It is discarded after an error, which may leave it inconsistent."""
        try:
            workspace = self._idle_workspaces.pop()
        except IndexError:
            workspace = self._make_workspace()
        yield workspace
        self._idle_workspaces.append(workspace)


def make_batches(count: int, batch_size: int) -> list[slice]:
    """Split ``range(count)`` into slices of `batch_size`, whatever the number of threads."""
    return [slice(start, min(start + batch_size, count)) for start in range(0, count, batch_size)]


def map_tasks[Item, Result](
    function: Callable[[Any, Item], Result],
    shared: Any,
    tasks: Iterable[Item],
    n_jobs: int | None = None,
) -> list[Result]:
    """Return ``[function(shared, task) for task in tasks]``, computed on threads or on a cluster.

    This is for coarse work, such as the trees of a forest. Every argument must be picklable, and
    `function` must return its result instead of modifying `shared`.
    """
    if (executor := _executor.get()) is not None:
        return executor(function, shared, list(tasks))
    return map_in_threads(partial(function, shared), tasks, n_jobs)


@contextmanager
def use_executor(executor: Executor | None) -> Iterator[None]:
    """Send each `map_tasks` in this context to `executor`, or if it is None to local threads."""
    with _set_variable(_executor, executor):
        yield
