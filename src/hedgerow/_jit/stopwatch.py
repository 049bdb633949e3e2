"""A stopwatch that pauses while kernels are compiled or loaded from the cache."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from numba.core import event


class Stopwatch:
    """Elapsed time, without the time for which a thread held or awaited the compiler's lock."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._lock = threading.Lock()
        self._pause_depth = 0
        self._last_time = time.perf_counter()

    def change_pause_depth(self, change: int) -> None:
        """Add the time since the last call unless paused, then pause (1) or resume (-1)."""
        with self._lock:
            now = time.perf_counter()
            if not self._pause_depth:
                self.seconds += now - self._last_time
            self._last_time = now
            self._pause_depth += change


_stopwatch: ContextVar[Stopwatch | None] = ContextVar("stopwatch", default=None)


class _CompilerListener(event.Listener):
    def on_start(self, _: Any) -> None:
        if stopwatch := _stopwatch.get():
            stopwatch.change_pause_depth(1)

    def on_end(self, _: Any) -> None:
        if stopwatch := _stopwatch.get():
            stopwatch.change_pause_depth(-1)


event.register("numba:compiler_lock", _CompilerListener())


@contextmanager
def run_stopwatch() -> Iterator[Stopwatch]:
    """Time this context. The stopwatch's `seconds` is final once the context has exited."""
    stopwatch = Stopwatch()
    token = _stopwatch.set(stopwatch)
    try:
        yield stopwatch
    finally:
        _stopwatch.reset(token)
        stopwatch.change_pause_depth(0)
