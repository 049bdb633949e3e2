"""Running jobs from one queue of ready tasks.

A *job* is a generator. It yields the tasks that it needs next, and is resumed with their results as
soon as all of them are known, whatever the other jobs are doing. A job sees only its own results,
so its course doesn't depend on the number of threads or on the order in which tasks finish.
"""

import heapq
import itertools
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Protocol

from sklearn import config_context, get_config

from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.cancellation import cancel_when, raise_if_cancelled
from hedgerow._utils.threads import get_thread_count, occupy_thread_slot

POLL_INTERVAL_SECONDS = 0.1


class Task(NamedTuple):
    """The call ``function(shared, argument)``. Its `name` and `cost` are for progress reports."""

    function: Callable[[Any, Any], Any]
    argument: Any
    name: str = ""
    cost: float = 1.0


# A task that raises has the exception as its result.
type Job[Result] = Generator[list[Task], list[Any], Result]


class Backend(Protocol):
    """Where tasks run. It holds the `shared` argument of all of them."""

    def submit(self, task: Task, priority: int) -> Any:
        """Queue `task`, and return a future. Tasks with a lower `priority` start first."""

    def get_result(self, future: Any) -> Any:
        """Return the result or the exception of a completed future."""

    def poll(self) -> None:
        """Start queued tasks, pass on a cancellation, and raise if tasks can never finish."""


def run_jobs[Result](
    jobs: Sequence[Job[Result]],
    backend: Backend,
    on_task_done: Callable[[Task], None] = lambda task: None,
) -> list[Result]:
    """Run `jobs` to completion, and return their results. Earlier jobs have priority."""
    completed = SimpleQueue[Any]()
    pending: dict[Any, tuple[int, int, Task]] = {}  # by future: job index, task index and task
    task_results: list[list[Any]] = [[] for _ in jobs]
    pending_counts = [0] * len(jobs)
    job_results: list[Any] = [None] * len(jobs)

    def resume_job(job_index: int, results: Any) -> None:
        try:
            while not (tasks := jobs[job_index].send(results)):
                results = []
        except StopIteration as stop:
            job_results[job_index] = stop.value
            return
        task_results[job_index] = [None] * len(tasks)
        pending_counts[job_index] = len(tasks)
        for task_index, task in enumerate(tasks):
            future = backend.submit(task, job_index)
            pending[future] = job_index, task_index, task
            future.add_done_callback(completed.put)

    for job_index in range(len(jobs)):
        resume_job(job_index, None)
    while pending:
        backend.poll()
        try:
            future = completed.get(timeout=POLL_INTERVAL_SECONDS)
        except Empty:
            continue
        job_index, task_index, task = pending.pop(future)
        task_results[job_index][task_index] = backend.get_result(future)
        on_task_done(task)
        pending_counts[job_index] -= 1
        if not pending_counts[job_index]:
            resume_job(job_index, task_results[job_index])
    return job_results


def make_batch_job(tasks: list[Task]) -> Job[list[Any]]:
    """Return the job that runs independent `tasks` and returns their results."""
    return (yield tasks)


def raise_first_error(results: list[Any]) -> list[Any]:
    """Return the results of tasks, unless one of them is an exception."""
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results


def run_task(task: Task, shared: Any) -> Any:
    """Return the result of `task`, or the exception that it raises."""
    try:
        raise_if_cancelled()
        return task.function(shared, task.argument)
    except Exception as error:
        return error.with_traceback(None)  # its frames would keep large arrays alive


class _ThreadBackend:
    """Starts tasks only in `poll`, after the jobs of completed tasks have queued their next ones.

    Otherwise a free thread would take a long task of low priority just before those arrive.
    """

    def __init__(self, shared: Any) -> None:
        self.shared = shared
        self.idle_thread_count = get_thread_count()
        self.pool = ThreadPoolExecutor(self.idle_thread_count, "hedgerow-task")
        self.ready_tasks: list[tuple[int, int, Task, Future[Any]]] = []  # a heap
        self.sequence_numbers = itertools.count()

    def submit(self, task: Task, priority: int) -> Future[Any]:
        future = Future[Any]()
        heapq.heappush(self.ready_tasks, (priority, next(self.sequence_numbers), task, future))
        return future

    def get_result(self, future: Future[Any]) -> Any:
        self.idle_thread_count += 1
        return future.result()

    def poll(self) -> None:
        while self.ready_tasks and self.idle_thread_count:
            *_, task, future = heapq.heappop(self.ready_tasks)
            self.idle_thread_count -= 1
            # The context carries the cancellation conditions and the thread budget.
            self.pool.submit(copy_context().run, self.complete_future, future, task, get_config())

    def complete_future(self, future: Future[Any], task: Task, config: dict[str, Any]) -> None:
        try:
            with occupy_thread_slot(), limit_blas_threads(), config_context(**config):
                result = run_task(task, self.shared)
        except BaseException as error:  # such as SystemExit, which ends the whole run
            future.set_exception(error)
        else:
            future.set_result(result)


@contextmanager
def open_thread_backend(shared: Any) -> Iterator[Backend]:
    """Yield a backend on this process's thread budget. Leaving the context cancels its tasks."""
    backend = _ThreadBackend(shared)
    is_closed = False
    try:
        with cancel_when(lambda: is_closed):
            yield backend
    finally:
        is_closed = True
        backend.pool.shutdown(wait=False, cancel_futures=True)
