"""A lock-free task queue, for parallel steps that are too short for a Python thread pool.

Handing work to a Python thread takes tens of microseconds, as long as one histogram or one kernel
row. Here the workers stay inside a kernel, and a handoff takes under a microsecond. One *leader*
thread runs the algorithm, and calls a *parallel kernel* for each step, from Python or a kernel::

    @parallel_kernel()
    def clear_rows(matrix, task_index, thread_index):
        matrix[task_index] = 0

    with open_task_queue() as queue:
        clear_rows(queue, len(matrix), matrix)

The leader waits only for tasks that were claimed, never for a worker to arrive, and waiting threads
yield the processor. So a loaded machine slows the work only in proportion, and the leader alone
completes it if no worker starts. Results don't depend on the number of threads if the division into
tasks doesn't, or doesn't affect them, and each task writes its own output.

Workers that need state of their own can run another kernel than `serve_tasks`, built from the same
primitives. The leader's writes before `submit_tasks` are visible to a worker once it has claimed a
task, so a worker must read the step's arguments after that.
"""

import platform
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from hedgerow._jit.atomics import add_atomic, load_atomic, store_atomic
from hedgerow._jit.closures import Closure, call_closure, make_closure
from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._typing import IntArray
from hedgerow._utils.threads import HelperGroup

# Indices into a queue. Those that different threads write are on different cache lines.
CURSOR = 0  # (task_count << 32) + the next task to claim
FUNCTION_ADDRESS, ARGUMENTS_ADDRESS = 1, 2
UNFINISHED_COUNT = 8
WORKER_COUNT = 16  # a worker with a greater thread index exits
QUEUE_LENGTH = 24
SERIAL_QUEUE = np.zeros(QUEUE_LENGTH, np.int64)  # has no workers, so no step writes to it

SPIN_COUNT = 100  # polls between yields, a few microseconds: trades latency for fairness
_YIELD_FUNCTION = "SwitchToThread" if sys.platform == "win32" else "sched_yield"
_IS_X86 = platform.machine().lower() in ("x86_64", "amd64")

type ParallelKernel = Callable[..., None]
type Worker = Callable[[IntArray, int], None]


def _emit_call(builder: Any, name: str, return_type: Any) -> None:
    function_type = ir.FunctionType(return_type, [])
    builder.call(cgutils.get_or_insert_function(builder.module, function_type, name), [])


@intrinsic
def _yield_processor(_: Any) -> Any:
    """Let the operating system run another thread on this core."""
    return types.void(), lambda _, builder, *__: _emit_call(
        builder, _YIELD_FUNCTION, ir.IntType(32)
    )


@intrinsic
def _pause_polling(_: Any) -> Any:
    """Leave the core's execution units to its other hardware thread, for some cycles."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        if _IS_X86:
            _emit_call(builder, "llvm.x86.sse2.pause", ir.VoidType())

    return types.void(), codegen


@kernel(inline=True)
def count_threads(queue: IntArray) -> int:
    """Return the number of threads that serve `queue`, with its leader."""
    return load_atomic(queue, WORKER_COUNT) + 1


@kernel(inline=True)
def submit_tasks(queue: IntArray, task_count: int) -> None:
    """Offer tasks 0 to ``task_count - 1``. Requires that all earlier tasks are finished."""
    store_atomic(queue, UNFINISHED_COUNT, task_count)
    store_atomic(queue, CURSOR, task_count << 32)


@kernel(inline=True)
def _has_unclaimed_task(cursor: int) -> bool:
    return cursor & 0xFFFFFFFF < cursor >> 32


@kernel(inline=True)
def claim_task(queue: IntArray) -> int:
    """Return the index of a task that the caller must now run and finish, or -1 if none is left."""
    if not _has_unclaimed_task(load_atomic(queue, CURSOR)):
        return -1
    cursor = add_atomic(queue, CURSOR, 1)
    return cursor & 0xFFFFFFFF if _has_unclaimed_task(cursor) else -1


@kernel(inline=True)
def finish_task(queue: IntArray) -> None:
    """Mark a claimed task as finished, which publishes its output to the leader."""
    add_atomic(queue, UNFINISHED_COUNT, -1)


@kernel(internal=True)
def wait_for_completion(queue: IntArray) -> None:
    """Block until every submitted task is finished. Requires that all have been claimed."""
    while True:
        for _ in range(SPIN_COUNT):
            if load_atomic(queue, UNFINISHED_COUNT) == 0:
                return
            _pause_polling()
        _yield_processor()


@kernel(internal=True)
def wait_for_task(queue: IntArray, thread_index: int) -> int:
    """Block until a task is claimed and return its index, or return -1 if the worker must exit."""
    while thread_index < count_threads(queue):
        for _ in range(SPIN_COUNT):
            task_index = claim_task(queue)
            if task_index >= 0:
                return task_index
            _pause_polling()
        _yield_processor()
    return -1


@kernel(internal=True)
def _run_tasks(queue: IntArray, task_count: int, closure: Closure) -> None:
    if task_count <= 1 or count_threads(queue) == 1:
        for task_index in range(task_count):
            call_closure(closure, task_index, 0)
        return
    queue[FUNCTION_ADDRESS], queue[ARGUMENTS_ADDRESS] = closure
    submit_tasks(queue, task_count)
    task_index = claim_task(queue)
    while task_index >= 0:
        call_closure(closure, task_index, 0)
        finish_task(queue)
        task_index = claim_task(queue)
    wait_for_completion(queue)


@kernel
def serve_tasks(queue: IntArray, thread_index: int) -> None:
    """Work on the calls of parallel kernels, until the leader stops this thread."""
    task_index = wait_for_task(queue, thread_index)
    while task_index >= 0:
        closure = queue[FUNCTION_ADDRESS], queue[ARGUMENTS_ADDRESS]
        call_closure(closure, task_index, thread_index)
        finish_task(queue)
        task_index = wait_for_task(queue, thread_index)


@kernel
def _finish_failed_task(queue: IntArray) -> None:
    finish_task(queue)


def parallel_kernel(*, fastmath: bool = False) -> Callable[[Callable[..., None]], ParallelKernel]:
    """Compile ``function(*args, task_index, thread_index)`` as ``(queue, task_count, *args)``.

    That call, from Python or from a kernel, runs every task and waits for all of them. Requires
    that the workers of `queue` run `serve_tasks`. `thread_index` is 0 for the leader and below
    `count_threads`, for indexing scratch memory.
    """

    def decorator(function: Callable[..., None]) -> ParallelKernel:
        run_task = kernel(inline=True, fastmath=fastmath)(function)

        def run_step(queue: IntArray, task_count: int, *args: Any) -> None:
            _run_tasks(queue, task_count, make_closure(run_task, args))

        # The cache is by module and name. `functools.wraps` would also change the signature.
        for name in "__module__", "__name__", "__qualname__", "__doc__":
            setattr(run_step, name, getattr(function, name))
        return kernel(run_step)

    return decorator


def get_queue_thread_count(queue: IntArray) -> int:
    """Return `count_threads`, in Python."""
    return int(queue[WORKER_COUNT]) + 1


class _WorkerSet:
    """A queue and its workers."""

    def __init__(self, n_jobs: int | None, run_worker: Worker) -> None:
        self.queue = allocate_aligned_zeros(QUEUE_LENGTH, np.int64)
        self.run_worker = run_worker
        self.helpers = HelperGroup(n_jobs)

    def set_worker_count(self, worker_count: int) -> None:
        """Start or stop workers. Requires that no step is in progress."""
        current_count = len(self.helpers.futures)
        self.queue[WORKER_COUNT] = worker_count
        for thread_index in range(current_count + 1, worker_count + 1):
            if not self.helpers.start_helper(partial(self._run_thread, thread_index)):
                self.queue[WORKER_COUNT] = thread_index - 1
                break
        if worker_count < current_count:
            self.helpers.join_helpers(worker_count)

    def _run_thread(self, thread_index: int) -> None:
        try:
            self.run_worker(self.queue, thread_index)
        except IndexError:  # from a task, if bounds are checked; the leader must not wait for it
            _finish_failed_task(self.queue)
            raise


class _ThreadState(threading.local):
    workers: _WorkerSet | None = None  # not a context variable, which other threads would inherit


_thread_state = _ThreadState()


def get_task_queue() -> IntArray:
    """Return the queue that the calling thread has open, or else `SERIAL_QUEUE`."""
    return _thread_state.workers.queue if _thread_state.workers else SERIAL_QUEUE


def release_workers() -> None:
    """Release the workers of the open queue for a map, until `open_task_queue` is entered again."""
    if _thread_state.workers:
        _thread_state.workers.set_worker_count(0)


@contextmanager
def open_task_queue(
    n_jobs: int | None = None, run_worker: Worker = serve_tasks, *, is_parallel: bool = True
) -> Iterator[IntArray]:
    """Yield a queue for the calling thread to lead, with the idle threads as its workers.

    They run ``run_worker(queue, thread_index)`` and occupy their cores until the context exits, so
    it should spend most of its time in kernels that submit tasks. A nested context without `n_jobs`
    gets the same queue at almost no cost. Entering it adjusts the number of workers to the threads
    that have become idle or busy. Without `is_parallel`, it yields `SERIAL_QUEUE` and leaves any
    open queue as it is.
    """
    if not is_parallel:
        yield SERIAL_QUEUE
        return
    outer_workers = workers = _thread_state.workers
    if workers is None or n_jobs is not None or workers.run_worker is not run_worker:
        workers = _WorkerSet(n_jobs, run_worker)
    try:
        _thread_state.workers = workers
        workers.set_worker_count(workers.helpers.compute_quota())
        yield workers.queue
    finally:
        _thread_state.workers = outer_workers
        if workers is not outer_workers:
            workers.set_worker_count(0)
