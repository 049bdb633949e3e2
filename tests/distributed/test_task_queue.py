import threading

import pytest

from hedgerow._utils.cancellation import cancel_when
from hedgerow._utils.threads import get_thread_count, limit_threads
from hedgerow.distributed.task_queue import Task, make_batch_job, open_thread_backend, run_jobs
from hedgerow.exceptions import CancelledError


def add_shared(shared, value):
    return shared + value


def run_locally(jobs, shared=0):
    with open_thread_backend(shared) as backend:
        return run_jobs(jobs, backend)


def test_a_job_gets_its_results_in_order_and_an_exception_is_a_result():
    def sum_twice():
        first = yield [Task(add_shared, 1), Task(add_shared, 2)]
        yield []
        return (yield [Task(add_shared, sum(first)), Task(add_shared, "text")])

    ((total, error),) = run_locally([sum_twice()], shared=10)
    assert total == 33
    assert isinstance(error, TypeError)


@pytest.mark.skipif(get_thread_count(2) < 2, reason="needs two threads")
def test_a_job_does_not_wait_for_another_jobs_task():
    is_released = threading.Event()

    def release_after_steps():
        for _ in range(5):
            yield [Task(add_shared, 1)]
        is_released.set()

    blocked = make_batch_job([Task(lambda *_: is_released.wait(timeout=60), None)])
    with limit_threads(2):
        assert run_locally([blocked, release_after_steps()])[0] == [True]


def test_an_earlier_jobs_next_task_starts_before_a_later_jobs():
    started = []

    def record_steps(name):
        for _ in range(3):
            yield [Task(lambda _, value: started.append(value), name)]

    with limit_threads(1):
        run_locally([record_steps("first"), record_steps("second")])
    assert started == ["first"] * 3 + ["second"] * 3


def test_cancelled_tasks_give_cancelled_errors():
    with cancel_when(lambda: True):
        ((result,),) = run_locally([make_batch_job([Task(add_shared, 1)])])
    assert isinstance(result, CancelledError)
