"""Running the stages of a comparison, locally or on a cluster, within a time limit or to Ctrl-C."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.cancellation import cancel_when, raise_if_cancelled
from hedgerow._utils.progress import ProgressTask, log_message, track_progress
from hedgerow._utils.threads import get_thread_count, limit_threads, use_executor
from hedgerow.distributed.task_queue import Job, Task, open_thread_backend, run_jobs
from hedgerow.exceptions import CancelledError, Diagnostic, Option

if TYPE_CHECKING:
    from hedgerow.distributed.cluster import Cluster

MIN_GRACE_SECONDS, MAX_GRACE_SECONDS = 1.0, 4.0  # for scoring finished models after a stop


class Runner:
    """The clock, the progress display and the diagnostics of one comparison.

    A stage's `deadline` is the fraction of `time_limit` at which it is cancelled.

    Attributes
    ----------
    stop_reason : {"interrupted", "out of time"} or None
        Why some work was cancelled.
    """

    def __init__(
        self,
        time_limit: float | None,
        verbose: bool,
        cluster: "Cluster | None",
        format_option: Callable[[Option], str] = str,
    ) -> None:
        self.time_limit = time_limit
        self.verbose = verbose
        self.cluster = cluster
        self.format_option = format_option
        self.start_time = time.monotonic()
        self.stop_reason: str | None = None
        self.diagnostics: list[Diagnostic] = []
        self._end_time = math.inf
        self._is_in_grace = False
        self._backend: Any = None

    @property
    def thread_count(self) -> int:
        """The number of tasks that can run at once."""
        return self.cluster.thread_count if self.cluster else get_thread_count()

    @property
    def grace_seconds(self) -> float:
        """The time that scoring finished models always gets: a fifth of a short time limit."""
        return min(MAX_GRACE_SECONDS, max(MIN_GRACE_SECONDS, (self.time_limit or math.inf) / 5))

    @property
    def is_late(self) -> bool:
        """Whether optional work should be skipped, after Ctrl-C or past the time limit."""
        elapsed = time.monotonic() - self.start_time
        return self.stop_reason == "interrupted" or elapsed > (self.time_limit or math.inf)

    def get_remaining_seconds(self, deadline: float) -> float:
        """Return the seconds until `deadline`, or 0 without a time limit or after a stop."""
        if not self.time_limit or self.stop_reason:
            return 0.0
        return self.start_time + deadline * self.time_limit - time.monotonic()

    def add_diagnostic(self, diagnostic: Diagnostic) -> None:
        """Record `diagnostic`, and print it if `verbose` is set."""
        self.diagnostics.append(diagnostic)
        if self.verbose:
            log_message(diagnostic.format_message(self.format_option))

    @contextmanager
    def share_argument(self, shared: Any) -> Iterator[None]:
        """Pass `shared` to every task of the stages in this context."""
        open_backend = self.cluster.open_backend if self.cluster else open_thread_backend
        with open_backend(shared) as self._backend:
            yield

    def run_jobs[Result](
        self,
        title: str,
        jobs: Sequence[Job[Result]],
        cost: float,
        deadline: float,
        grace: float = 0,
    ) -> list[Result]:
        """Run a stage of jobs. With `grace`, it gets that many seconds even after Ctrl-C."""
        with self._enter_stage(title, cost, deadline, grace) as progress:

            def report_progress(task: Task) -> None:
                with suppress(CancelledError):
                    progress.advance(task.cost, task.name)

            return run_jobs(jobs, self._backend, report_progress)

    def run_call[Result](self, title: str, function: Callable[[], Result]) -> Result | None:
        """Return the result of a call in this process, or None if it is cancelled."""
        with self._enter_stage(title, None, 1, 0), suppress(CancelledError):
            raise_if_cancelled()
            return function()
        return None

    def _is_stage_over(self) -> bool:
        if self.stop_reason == "interrupted" and not self._is_in_grace:
            return True
        if time.monotonic() <= self._end_time:
            return False
        self.stop_reason = self.stop_reason or "out of time"
        return True

    @contextmanager
    def _enter_stage(
        self, title: str, cost: float | None, deadline: float, grace: float
    ) -> Iterator[ProgressTask]:
        self._end_time = self.start_time + deadline * (self.time_limit or math.inf)
        self._is_in_grace = grace > 0
        if grace:
            grace_end = time.monotonic() + grace
            is_interrupted = self.stop_reason == "interrupted"
            self._end_time = grace_end if is_interrupted else max(self._end_time, grace_end)
        is_shown = self.verbose and cost != 0 and not self._is_stage_over()
        with (
            track_progress(title, cost, show=is_shown) as progress,
            cancel_when(self._is_stage_over),
        ):
            yield progress

    @contextmanager
    def handle_sigint(self) -> Iterator[None]:
        """Cancel the current stage at a first Ctrl-C. A second one raises as usual."""

        def stop_gracefully(*_: Any) -> None:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            self.stop_reason = "interrupted"
            self._end_time = min(self._end_time, time.monotonic() + self.grace_seconds)

        is_main_thread = threading.current_thread() is threading.main_thread()
        with ExitStack() as stack:
            if is_main_thread and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
                previous_handler = signal.signal(signal.SIGINT, stop_gracefully)
                stack.callback(signal.signal, signal.SIGINT, previous_handler)
            yield


@contextmanager
def workers(n_jobs: int | None = None, scheduler: Any = None) -> Iterator["Cluster | None"]:
    """Limit the work in this context to `n_jobs` threads, and send its tasks to any cluster.

    BLAS is limited to one thread, since its sums would otherwise depend on where a task ran.

    Parameters
    ----------
    n_jobs : int, optional
        The default is every core.
    scheduler : str or dask.distributed.Client, optional
    """
    with limit_threads(n_jobs), limit_blas_threads():
        if scheduler is None:
            yield None
            return
        from hedgerow.distributed.cluster import connect

        with connect(scheduler) as cluster, use_executor(cluster):
            yield cluster
