import threading

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from hedgerow._jit.compiler import kernel
from hedgerow._jit.task_queue import (
    get_queue_thread_count,
    open_task_queue,
    parallel_kernel,
)
from hedgerow._utils.threads import map_in_threads, occupy_thread_slot

pytestmark = pytest.mark.usefixtures("five_cores")


@parallel_kernel()
def add_step(step, totals, task_counts, task_index, thread_index):
    totals[task_index] += step
    task_counts[thread_index] += 1


@kernel
def run_steps(queue, totals, task_counts, step_count):
    """Return the sum of the totals after every step, which sees any task that was not awaited."""
    checksum = 0
    for step in range(step_count):
        add_step(queue, 1 + step % len(totals), step, totals, task_counts)
        for task_index in range(len(totals)):
            checksum += totals[task_index]
    return checksum


def count_queue_threads():
    with open_task_queue() as queue:
        return get_queue_thread_count(queue)


@pytest.mark.parametrize("n_jobs", [1, 2, 5])
def test_each_task_runs_once_with_the_arguments_of_its_step(n_jobs):
    totals = np.zeros(7, np.int64)
    task_counts = np.zeros(5, np.int64)
    steps = np.arange(50_000)[:, None]
    has_task = np.arange(7) <= steps % 7
    expected = np.cumsum(steps * has_task, axis=0)
    with open_task_queue(n_jobs) as queue:
        assert run_steps(queue, totals, task_counts, len(steps)) == expected.sum()
    assert_array_equal(totals, expected[-1])
    assert task_counts[:n_jobs].sum() == has_task.sum()


def test_an_error_in_the_leader_releases_the_workers():
    with pytest.raises(ZeroDivisionError), open_task_queue():
        _ = 1 / 0
    assert count_queue_threads() == 5


def test_threads_that_a_map_occupies_are_not_workers():
    barrier = threading.Barrier(5, timeout=10)

    def count_while_all_run(_):
        barrier.wait()
        thread_count = count_queue_threads()
        barrier.wait()
        return thread_count

    assert map_in_threads(count_while_all_run, range(5)) == [1] * 5


def test_a_queue_yields_workers_to_another_thread_and_takes_them_back():
    barrier = threading.Barrier(2, timeout=10)
    other_counts = []

    def lead_other_queue():
        with occupy_thread_slot():
            barrier.wait()
            barrier.wait()
            other_counts.append(count_queue_threads())

    other = threading.Thread(target=lead_other_queue)
    with occupy_thread_slot(), open_task_queue() as queue:
        assert get_queue_thread_count(queue) == 5
        other.start()
        barrier.wait()
        assert count_queue_threads() == 3
        barrier.wait()
        other.join()
        assert other_counts == [2]
        assert count_queue_threads() == 5
