"""Limiting BLAS to one thread, which keeps its sums independent of the number of cores.

MKL and OpenMP builds of OpenBLAS have a limit for each calling thread. Other libraries have one for
the whole process.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController

_get_controller = cache(lambda: ThreadpoolController().select(user_api="blas"))


def _has_thread_local_limit(library: Any) -> bool:
    name = library.internal_api
    return name == "mkl" or (name == "openblas" and library.threading_layer == "openmp")


class _Limit:
    """A limit of one thread on some libraries, from the first entry to the last exit."""

    def __init__(self, *, is_thread_local: bool) -> None:
        controller = _get_controller()
        self.libraries = [
            library
            for library in controller.lib_controllers
            if _has_thread_local_limit(library) == is_thread_local
        ]
        self.empty_controller = controller.select(filepath=[])
        self.lock = threading.Lock()
        self.user_count = 0
        self.original_counts: list[int] = []

    def __enter__(self) -> None:
        with self.lock:
            if self.libraries and not self.user_count:
                self.original_counts = [library.num_threads for library in self.libraries]
                self._set_thread_counts([1] * len(self.libraries))
            self.user_count += 1

    def __exit__(self, *_: object) -> None:
        with self.lock:
            self.user_count -= 1
            if self.libraries and not self.user_count:
                self._set_thread_counts(self.original_counts)

    def _set_thread_counts(self, counts: list[int]) -> None:
        # Until this context exits, threadpoolctl ignores every other thread's calls for OpenBLAS.
        with self.empty_controller.limit():
            for library, count in zip(self.libraries, counts, strict=True):
                library.set_num_threads(count)


class _Limits(threading.local):
    """The process's limit, and the current thread's own."""

    def __init__(self, process_limit: _Limit) -> None:
        self.process_limit = process_limit
        self.thread_limit = _Limit(is_thread_local=True)


_get_limits = cache(lambda: _Limits(_Limit(is_thread_local=False)))
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_get_limits.cache_clear)


@contextmanager
def limit_blas_threads() -> Iterator[None]:
    """Limit BLAS to one thread for the caller. Contexts may nest, and overlap among threads."""
    limits = _get_limits()
    with limits.process_limit, limits.thread_limit:
        yield
