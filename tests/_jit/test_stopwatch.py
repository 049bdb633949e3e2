import time

from numba.core.compiler_lock import global_compiler_lock

from hedgerow._jit.stopwatch import run_stopwatch


def test_time_under_the_compilers_lock_is_not_counted():
    start_time = time.perf_counter()
    with run_stopwatch() as stopwatch:
        time.sleep(0.02)
        with global_compiler_lock, global_compiler_lock:
            time.sleep(0.2)
    assert 0.02 <= stopwatch.seconds <= time.perf_counter() - start_time - 0.2
