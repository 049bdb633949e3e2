"""An estimate of the speed-up on more threads than this machine has. It needs a POSIX system.

The job runs on one thread, while hedgerow divides its work as it would for many. A timer signal
samples whether that thread holds the GIL, and all such time counts as serial. The remaining time of
each task is list-scheduled on simulated workers. The tasks of a step inside a kernel are too short
to sample singly, and are taken to be equally long.

Without a shared GIL, as among processes or on a free-threaded Python, only the time outside tasks
is serial.

The estimate ignores memory bandwidth and the traffic between caches, which flatters it.
"""

import ctypes
import heapq
import itertools
import signal
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import cache
from types import SimpleNamespace
from unittest import mock

import numba
import numpy as np
from numba.extending import intrinsic

from hedgerow._jit import task_queue as kernel_queue
from hedgerow._utils import threads
from hedgerow._utils.blas import limit_blas_threads
from hedgerow.distributed import task_queue as job_queue

TICK_SECONDS = 0.0002
HANDOFF_TICKS = 0.0001 / TICK_SECONDS  # the measured latency of waking a thread of the pool
WORKER_START_TICKS = 0.00003 / TICK_SECONDS  # for which starting each worker holds the GIL

TOTAL, GIL_HELD, GIL_FREE = range(3)  # the elements of `_counters`, in ticks
_counters = np.zeros(3)
_model = SimpleNamespace(shares_gil=True, shares_threads=True)  # among tasks
_queue = np.zeros(kernel_queue.QUEUE_LENGTH, np.int64)  # of the current `open_task_queue`


@intrinsic
def _as_pointer(_, address):
    def codegen(context, builder, signature, args):
        return builder.inttoptr(args[0], context.get_value_type(numba.types.voidptr))

    return numba.types.voidptr(address), codegen


@cache
def _compile_signal_handler():
    """Return machine code that counts one tick. A Python handler would wait for the GIL."""
    is_gil_held = ctypes.CFUNCTYPE(ctypes.c_int)(("PyGILState_Check", ctypes.pythonapi))
    counters_address = _counters.ctypes.data
    queue_address = _queue.ctypes.data

    @numba.cfunc("void(intc)")
    def count_tick(_):
        counters = numba.carray(_as_pointer(counters_address), 3, np.float64)
        queue = numba.carray(_as_pointer(queue_address), kernel_queue.QUEUE_LENGTH, np.int64)
        counters[TOTAL] += 1
        if is_gil_held():
            counters[GIL_HELD] += 1
        elif queue[kernel_queue.UNFINISHED_COUNT]:
            task_count = queue[kernel_queue.CURSOR] >> 32
            thread_count = queue[kernel_queue.WORKER_COUNT] + 1
            counters[GIL_FREE] += np.ceil(task_count / thread_count) / task_count
        else:
            counters[GIL_FREE] += 1

    return count_tick


@contextmanager
def _sample_ticks():
    handler = _compile_signal_handler()
    previous_handler = signal.getsignal(signal.SIGALRM)
    ctypes.CDLL(None).signal(signal.SIGALRM, ctypes.c_void_p(handler.address))
    _counters[:] = 0
    signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous_handler)


def _measure_task(thread_count, function, *args):
    """Return the result of a call and its parallel ticks, which the clock then omits."""
    parallel = slice(GIL_FREE if _model.shares_gil else GIL_HELD, None)
    start_ticks = _counters[parallel].copy()
    budget = threads.ThreadBudget(thread_count)
    with threads._set_variable(threads._budget, budget):
        result = function(*args)
    ticks = (_counters[parallel] - start_ticks).sum()
    _counters[parallel] = start_ticks
    return result, ticks


def _simulate_map(parallel_map):
    worker_count = max(min(parallel_map.max_threads, len(parallel_map.pending)), 1)
    finish_times = [0.0] + [HANDOFF_TICKS] * (worker_count - 1)
    results = []
    for _, item in parallel_map.pending:
        thread_count = parallel_map.max_threads // worker_count
        result, ticks = _measure_task(thread_count, parallel_map.function, item)
        heapq.heapreplace(finish_times, finish_times[0] + ticks)
        results.append(result)
    _counters[GIL_FREE] += max(finish_times) + (worker_count - 1) * WORKER_START_TICKS
    return results


class _SimulatedWorkers:
    """Workers that announce themselves to the queue and exit. The leader then runs every task."""

    queue = _queue

    def __init__(self, n_jobs, run_worker):
        self.run_worker = run_worker
        worker_count = threads.get_thread_count(n_jobs) - 1
        self.helpers = SimpleNamespace(compute_quota=lambda: worker_count)
        _queue[:] = 0
        for thread_index in range(1, worker_count + 1):
            run_worker(_queue, thread_index)
        _counters[GIL_FREE] += worker_count * WORKER_START_TICKS

    def set_worker_count(self, worker_count):
        _queue[kernel_queue.WORKER_COUNT] = worker_count


class _SimulatedBackend:
    """Runs the tasks of `compare` at once, and completes them in the order of simulated time."""

    def __init__(self, shared):
        self.shared = shared
        self.thread_count = threads.get_thread_count()
        self.ready_tasks = []
        self.running_tasks = []
        self.sequence_numbers = itertools.count()
        self.pool = SimpleNamespace(shutdown=lambda **_: None)

    def submit(self, task, priority):
        future = Future()
        heapq.heappush(self.ready_tasks, (priority, next(self.sequence_numbers), task, future))
        return future

    def get_result(self, future):
        return future.result()

    def poll(self):
        task_count = len(self.ready_tasks) + len(self.running_tasks)
        threads_per_task = max(self.thread_count // task_count, 1) if _model.shares_threads else 1
        while self.ready_tasks and len(self.running_tasks) < self.thread_count:
            _, number, task, future = heapq.heappop(self.ready_tasks)
            result, ticks = _measure_task(threads_per_task, job_queue.run_task, task, self.shared)
            finish_time = _counters[GIL_FREE] + ticks
            heapq.heappush(self.running_tasks, (finish_time, number, result, future))
        finish_time, _, result, future = heapq.heappop(self.running_tasks)
        _counters[GIL_FREE] = max(_counters[GIL_FREE], finish_time)
        future.set_result(result)


def estimate_speedup(run_job, thread_count, *, shares_gil=True, shares_threads=True):
    """Return the estimated speed-up of ``run_job(thread_count)``, and its fraction with the GIL.

    Without `shares_threads`, each task of `compare` has one thread, as on a Dask worker.
    """
    replacements = (
        (_model, "shares_gil", shares_gil),
        (_model, "shares_threads", shares_threads),
        (threads._get_process_state(), "cpu_count", thread_count),
        (threads._ParallelMap, "compute_results", _simulate_map),
        (job_queue, "_ThreadBackend", _SimulatedBackend),
        (kernel_queue, "_WorkerSet", _SimulatedWorkers),
    )
    with ExitStack() as stack:
        for replacement in replacements:
            stack.enter_context(mock.patch.object(*replacement))
        with limit_blas_threads(), _sample_ticks():
            run_job(thread_count)
    total, gil_held, gil_free = _counters
    return total / (gil_held + gil_free), gil_held / total
