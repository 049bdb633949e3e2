"""Compiling kernels ahead of their use, in worker processes.

Numba compiles on one thread, so only separate processes can use more cores. They share results
through the kernel cache, whose locks keep two of them from compiling the same kernel.
"""

import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from hedgerow import __version__
from hedgerow._jit.cache import get_cache_directory
from hedgerow._utils.progress import ProgressTask, track_progress
from hedgerow._utils.threads import get_thread_count, map_in_threads
from hedgerow.cli.output_paths import check_writable

PROGRESS_TITLE = "Compiling for this processor, once"
# `compare` needs these in about the reverse order, so it and a worker seldom wait for each other.
COMPARISON_JOBS = (
    "centroids",
    "neighbors",
    "svm",
    "linear",
    "adaboost",
    "forest",
    "neural-net",
    "logitboost",
)
OTHER_JOBS = (
    "tree models",
    "other models",
    "wide models",
    "tall models",
    "files",
    "images",
    "digits",
    "tables",
)


class _Worker(subprocess.Popen[str]):
    """A process that runs jobs of `hedgerow.cli.precompilation_jobs` in order."""

    def __init__(self, job_names: Sequence[str]) -> None:
        # Without -P, a file such as numpy.py in the working directory would be imported.
        command = [sys.executable, "-P", "-m", "hedgerow.cli.precompilation_jobs", *job_names]
        super().__init__(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.job_names = job_names

    def report_progress(self, progress: ProgressTask) -> None:
        """Advance `progress` after each job until the process exits, and raise if it has failed."""
        line = ""
        with self:
            for line in self.stdout or ():
                if line.strip() in self.job_names:
                    progress.advance()
        if self.returncode:
            raise ChildProcessError(f"Compiling failed with status {self.returncode}: {line}")


def _get_marker_path() -> Path:
    """Return the file whose existence says that `COMPARISON_JOBS` have been run."""
    return get_cache_directory() / f"precompiled-{__version__}-{sys.implementation.cache_tag}"


def precompile_kernels() -> None:
    """Run every job in a process of its own, on all cores, under a progress bar."""
    job_names = *OTHER_JOBS, *COMPARISON_JOBS
    with track_progress(PROGRESS_TITLE, len(job_names)) as progress:
        map_in_threads(lambda name: _Worker([name]).report_progress(progress), job_names)
    _get_marker_path().touch()


def _start_workers(n_workers: int) -> list[_Worker]:
    """Divide `COMPARISON_JOBS` among workers, unless they have been run or can't be cached."""
    with suppress(OSError, RuntimeError):  # the second is raised if there is no home directory
        marker_path = _get_marker_path()
        if n_workers and not marker_path.exists():
            marker_path.parent.mkdir(parents=True, exist_ok=True)
            check_writable(marker_path.parent)
            n_workers = min(n_workers, len(COMPARISON_JOBS))
            return [_Worker(COMPARISON_JOBS[index::n_workers]) for index in range(n_workers)]
    return []


def _monitor_workers(workers: list[_Worker]) -> None:
    # After a failure, `compare` compiles the rest itself and reports any error of its own.
    with suppress(OSError), track_progress(PROGRESS_TITLE, len(COMPARISON_JOBS)) as progress:
        with ThreadPoolExecutor(len(workers)) as pool:
            list(pool.map(lambda worker: worker.report_progress(progress), workers))
        _get_marker_path().touch()


@contextmanager
def precompile_comparison(n_jobs: int | None, *, wait: bool) -> Iterator[None]:
    """Compile what a first `compare` needs on the other cores, while this context runs.

    With `wait`, it is compiled on every core before the context is entered.
    """
    workers = _start_workers(get_thread_count(n_jobs) - (0 if wait else 1))
    if not workers:
        yield
        return
    monitor = threading.Thread(target=_monitor_workers, args=[workers])
    monitor.start()
    try:
        if wait:
            monitor.join()
        yield
    finally:
        for worker in workers:
            worker.terminate()
        monitor.join()
