import _thread
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import joblib
import numpy as np
import pytest
import sklearn
from threadpoolctl import threadpool_info

from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.threads import (
    WorkspacePool,
    get_thread_count,
    limit_threads,
    map_in_threads,
    map_tasks,
    use_executor,
)
from hedgerow.exceptions import CancelledError
from tests.cancellation import cancel_after

needs_two_cores = pytest.mark.skipif(get_thread_count() < 2, reason="needs two cores")


def wait_for_cancellation(_=None):
    for _ in range(6000):
        time.sleep(0.005)
        raise_if_cancelled()
    raise AssertionError("nothing cancelled the work")


def test_nested_results_keep_their_order():
    table = map_in_threads(lambda i: map_in_threads(lambda j: i * j, range(7)), range(9))
    assert table == np.outer(range(9), range(7)).tolist()


@needs_two_cores
def test_items_run_at_the_same_time():
    barrier = threading.Barrier(2, timeout=60)
    assert sorted(map_in_threads(lambda _: barrier.wait(), range(2))) == [0, 1]


@pytest.mark.parametrize("n_jobs", [1, 2])
def test_nested_maps_respect_the_limit(n_jobs):
    active_threads = set()
    active_counts = []

    def run_task(_):
        active_threads.add(threading.get_ident())
        time.sleep(0.002)
        active_counts.append(len(active_threads))
        active_threads.remove(threading.get_ident())

    with limit_threads(n_jobs):
        map_in_threads(lambda _: map_in_threads(run_task, range(5)), range(5))
    assert max(active_counts) <= n_jobs


@needs_two_cores
def test_an_error_stops_the_other_threads():
    with pytest.raises(ZeroDivisionError):
        map_in_threads(lambda i: 1 / 0 if i else wait_for_cancellation(), range(2))


def test_a_deadline_reaches_every_thread():
    with pytest.raises(CancelledError), cancel_after(0.02):
        map_in_threads(wait_for_cancellation, range(4))


def test_ctrl_c_reaches_every_thread():
    def run_task(_):
        if threading.current_thread() is threading.main_thread():
            _thread.interrupt_main()
        wait_for_cancellation()

    with pytest.raises(KeyboardInterrupt):
        map_in_threads(run_task, range(4))


def get_blas_thread_counts(_=None):
    return [pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"]


def test_one_thread_can_limit_blas_and_another_restore_it():
    before = get_blas_thread_counts()
    with limit_blas_threads():
        pass
    context = limit_blas_threads()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(context.__enter__).result()
        with limit_blas_threads():
            pool.submit(context.__exit__, None, None, None).result()
            assert 1 in get_blas_thread_counts()
        assert get_blas_thread_counts() == before


def test_blas_is_serial_inside_and_restored_after():
    before = get_blas_thread_counts()
    barrier = threading.Barrier(2, timeout=10)  # so that a worker takes an item
    inside = map_in_threads(lambda _: get_blas_thread_counts(barrier.wait()), range(2))
    assert all(1 in counts for counts in inside)
    assert get_blas_thread_counts() == before


def test_tasks_go_to_the_chosen_executor():
    with use_executor(lambda function, shared, tasks: [-function(shared, task) for task in tasks]):
        assert map_tasks(pow, 2, range(3)) == [-1, -2, -4]
    assert map_tasks(pow, 2, range(3)) == [1, 2, 4]


def test_a_thread_that_outlives_the_main_one_can_still_map():
    program = (
        "import threading\n"
        "from hedgerow._utils.threads import map_in_threads\n"
        "def map_after_exit():\n"
        "    threading.main_thread().join()\n"
        "    print(map_in_threads(abs, [-1, -2, -3]))\n"
        "threading.Thread(target=map_after_exit).start()"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"[1, 2, 3]"


def test_a_pool_reuses_a_workspace_unless_its_task_failed():
    pool = WorkspacePool(list)
    with pool.acquire() as first, pool.acquire() as second:
        assert first is not second
    with pytest.raises(CancelledError), pool.acquire() as discarded:
        raise CancelledError
    with pool.acquire() as reused:
        assert discarded is first
        assert reused is second


@needs_two_cores
def test_an_explicit_n_jobs_overrides_omp_num_threads():
    program = (
        "import threading\n"
        "from hedgerow._utils.threads import get_thread_count, map_in_threads\n"
        "barrier = threading.Barrier(2, timeout=60)\n"
        "print(get_thread_count(), sorted(map_in_threads(lambda _: barrier.wait(), range(2), 2)))"
    )
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment)
    assert output.strip() == b"1 [0, 1]"


def test_joblibs_configuration_limits_nested_maps():
    def list_threads(_):
        return map_in_threads(lambda _: time.sleep(0.01) or threading.get_ident(), range(3))

    with joblib.parallel_config(n_jobs=1):
        assert set(np.ravel(map_in_threads(list_threads, range(3)))) == {threading.get_ident()}


@needs_two_cores
def test_scikit_learns_configuration_reaches_every_thread():
    barrier = threading.Barrier(2, timeout=60)

    def get_output_setting(_):
        barrier.wait()
        return sklearn.get_config()["transform_output"]

    with sklearn.config_context(transform_output="pandas"):
        assert map_in_threads(get_output_setting, range(2)) == ["pandas"] * 2
    assert map_in_threads(get_output_setting, range(2)) == ["default"] * 2
