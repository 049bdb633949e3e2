"""The code that runs on Dask's workers."""

import ctypes
import os
import pickle
import platform
from typing import Any

import cloudpickle
import pyarrow
from distributed import WorkerPlugin, get_worker

from hedgerow import __version__
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.cancellation import cancel_when
from hedgerow._utils.threads import limit_threads
from hedgerow.distributed.task_queue import run_task

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # parameters of glibc's `mallopt`
MIN_MMAP_BYTES, MAX_MMAP_BYTES = 2**17, 2**25  # the range of glibc's adaptive mmap threshold


def check_version(machine: str, actual: Any, expected: str) -> None:
    """Raise `ValueError` unless the `actual` version of hedgerow on `machine` is as `expected`."""
    if actual != expected:
        problem = f"has hedgerow {actual}" if isinstance(actual, str) else "can't import hedgerow"
        raise ValueError(
            f"{machine} {problem}, but it needs version {expected}, like this machine."
        )


class AllocatorPlugin(WorkerPlugin):
    """Lets a worker reuse freed arrays, as a process outside Dask does.

    Dask sets ``MALLOC_TRIM_THRESHOLD_``, which makes glibc return each freed array to the system.
    The page faults that follow slow a comparison by a third.
    """

    def setup(self, worker: Any) -> None:
        """Raise glibc's thresholds."""
        self._set_thresholds(MAX_MMAP_BYTES, 2 * MAX_MMAP_BYTES)

    def teardown(self, worker: Any) -> None:
        """Restore them."""
        self._set_thresholds(MIN_MMAP_BYTES, None)

    def _set_thresholds(self, mmap_bytes: int, trim_bytes: int | None) -> None:
        dask_trim_bytes = os.environ.get("MALLOC_TRIM_THRESHOLD_", "")
        if dask_trim_bytes.isdecimal() and platform.libc_ver()[0] == "glibc":
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(M_MMAP_THRESHOLD, mmap_bytes)
            mallopt(M_TRIM_THRESHOLD, trim_bytes or int(dask_trim_bytes))


class SharedDataPlugin(WorkerPlugin):
    """The `shared` argument of tasks, and the keys of those that were cancelled.

    The scheduler sends a plugin to each worker once, even to one that joins later or restarts.
    """

    def __init__(self, data: Any) -> None:
        # Dask copies a plugin several times in transit, and encoded tables compress severalfold.
        payload = cloudpickle.dumps(data)
        self.compressed_payload = pyarrow.compress(payload, "lz4", asbytes=True)
        self.payload_size = len(payload)
        self.version = __version__
        self.cancelled_keys: set[str] = set()

    def setup(self, worker: Any) -> None:
        """Deserialize the data."""
        payload = pyarrow.decompress(self.compressed_payload, self.payload_size, "lz4")
        self.data = pickle.loads(payload)
        del self.compressed_payload


def run_serialized_task(plugin_name: str, key: str, payload: bytes) -> bytes:
    """Run a pickled `Task` on one thread, and return its pickled result."""
    worker = get_worker()
    plugin: Any = worker.plugins[plugin_name]
    check_version(f"The worker at {worker.address}", __version__, plugin.version)
    with limit_threads(1), limit_blas_threads(), cancel_when(lambda: key in plugin.cancelled_keys):
        return cloudpickle.dumps(run_task(pickle.loads(payload), plugin.data))


def cancel_tasks(plugin_name: str, keys: list[str], dask_worker: Any) -> None:
    """Make the running tasks with these `keys` raise at their next `raise_if_cancelled`."""
    dask_worker.plugins[plugin_name].cancelled_keys.update(keys)
