"""The Dask backend of the task queue. Only this module and `worker` import Dask."""

import pickle
import pkgutil
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from hedgerow import __version__
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.distributed.task_queue import (
    Backend,
    Task,
    make_batch_job,
    raise_first_error,
    run_jobs,
)
from hedgerow.exceptions import CancelledError

try:
    import cloudpickle
    from distributed import Client

    from hedgerow.distributed import worker
except ImportError as error:
    raise ValueError('A cluster needs Dask: pip install "hedgerow[cluster]".') from error

CONNECT_TIMEOUT_SECONDS = 5  # for the scheduler, and then for a first worker
NO_WORKER_TIMEOUT_SECONDS = 60  # once work has begun: enough for a restart
PAUSED_TIMEOUT_SECONDS = 10  # enough for a paused worker to spill data and resume
HEALTH_CHECK_INTERVAL_SECONDS = 2


def _make_unique_name() -> str:
    return f"hedgerow-{uuid.uuid4().hex}"


class _DaskBackend:
    def __init__(self, client: Any, plugin_name: str) -> None:
        self.client = client
        self.plugin_name = plugin_name
        self.pending_futures: set[Any] = set()
        self.last_check_time = self.last_progress_time = time.monotonic()

    def submit(self, task: Task, priority: int) -> Any:
        if _is_cancelled():
            future: Any = Future()
            future.cancel()
            return future
        key = _make_unique_name()
        call = partial(worker.run_serialized_task, self.plugin_name, key, cloudpickle.dumps(task))
        future = self.client.submit(call, key=key, priority=-priority)
        self.pending_futures.add(future)
        return future

    def get_result(self, future: Any) -> Any:
        self.pending_futures.discard(future)
        self.last_progress_time = time.monotonic()
        if future.cancelled():
            self._check_connection()
            return CancelledError()
        try:
            return pickle.loads(future.result())
        except Exception as error:  # such as KilledWorker
            return error

    def poll(self) -> None:
        self._check_connection()
        if _is_cancelled():
            self.cancel_pending_tasks()
        elif time.monotonic() > self.last_check_time + HEALTH_CHECK_INTERVAL_SECONDS:
            self.last_check_time = time.monotonic()
            self._check_workers()

    def cancel_pending_tasks(self) -> None:
        futures = [future for future in self.pending_futures if not future.done()]
        if futures and self.client.status == "running":
            self.client.cancel(futures)
            keys = [future.key for future in futures]
            self.client.run(worker.cancel_tasks, self.plugin_name, keys, on_error="ignore")

    def _check_connection(self) -> None:
        if self.client.status != "running":
            raise ValueError("The connection to the Dask scheduler was lost.")

    def _check_workers(self) -> None:
        paused = _list_paused_workers(self.client)
        processing = self.client.processing()
        if any(keys for address, keys in processing.items() if address not in paused):
            self.last_progress_time = time.monotonic()
        stalled_seconds = time.monotonic() - self.last_progress_time
        if paused and stalled_seconds > PAUSED_TIMEOUT_SECONDS:
            raise _make_memory_error(paused[0])
        if not processing and stalled_seconds > NO_WORKER_TIMEOUT_SECONDS:
            raise ValueError("Every Dask worker has exited, and none has restarted.")


def _list_paused_workers(client: Any) -> list[str]:
    workers = client.scheduler_info(n_workers=-1)["workers"]
    return [address for address, info in workers.items() if info["status"] == "paused"]


def _make_memory_error(address: str) -> ValueError:
    return ValueError(
        f"The Dask worker at {address} is paused because it is near its memory limit, and no task "
        "is running. Start the workers with a higher memory limit."
    )


def _is_cancelled() -> bool:
    try:
        raise_if_cancelled()
    except CancelledError:
        return True
    return False


class Cluster:
    """The workers of a Dask client. An instance is an executor for `map_tasks`."""

    def __init__(self, client: Any) -> None:
        self.client = client

    @property
    def thread_count(self) -> int:
        """The number of tasks that can run at once."""
        return sum(self.client.nthreads().values())

    def __call__(self, function: Callable[[Any, Any], Any], shared: Any, items: list[Any]) -> Any:
        """Return ``[function(shared, item) for item in items]``."""
        with self.open_backend(shared) as backend:
            job = make_batch_job([Task(function, item) for item in items])
            (results,) = run_jobs([job], backend)
        return raise_first_error(results)

    @contextmanager
    def open_backend(self, shared: Any) -> Iterator[Backend]:
        """Send `shared` to each worker once. Leaving the context cancels the backend's tasks."""
        with self.register_plugin(worker.SharedDataPlugin(shared)) as plugin_name:
            backend = _DaskBackend(self.client, plugin_name)
            try:
                yield backend
            finally:
                backend.cancel_pending_tasks()

    @contextmanager
    def register_plugin(self, plugin: Any) -> Iterator[str]:
        """Keep `plugin` on every worker, and yield its name there."""
        name = _make_unique_name()
        self.client.register_plugin(plugin, name)
        try:
            yield name
        finally:
            if self.client.status == "running":
                with suppress(OSError, ValueError):  # a worker that has exited holds nothing
                    self.client.unregister_worker_plugin(name)

    def check_machines(self) -> None:
        """Raise `ValueError` if there is no worker, or if a machine has another version."""
        address = self.client.scheduler.address
        try:
            self.client.wait_for_workers(1, timeout=CONNECT_TIMEOUT_SECONDS)
        except TimeoutError:
            if paused := _list_paused_workers(self.client):
                raise _make_memory_error(paused[0]) from None
            raise ValueError(f"No workers have joined: run `dask worker {address}`.") from None
        version_query = pkgutil.resolve_name, "hedgerow:__version__"
        for worker_address, version in self.client.run(*version_query, on_error="return").items():
            worker.check_version(f"The worker at {worker_address}", version, __version__)
        try:
            version = self.client.run_on_scheduler(*version_query)
        except ImportError, AttributeError:
            version = None
        worker.check_version(f"The scheduler at {address}", version, __version__)


@contextmanager
def connect(scheduler: Any) -> Iterator[Cluster]:
    """Yield the cluster at a scheduler's address, or that of a Dask client, which stays open."""
    with ExitStack() as stack:
        if isinstance(scheduler, str):
            try:
                client = Client(scheduler, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
            except (OSError, ValueError) as error:
                raise ValueError(f"No Dask scheduler answers at {scheduler}.") from error
            scheduler = stack.enter_context(client)
        cluster = Cluster(scheduler)
        cluster.check_machines()
        with cluster.register_plugin(worker.AllocatorPlugin()):
            yield cluster
