"""Progress on standard error: live bars on a terminal, and a line for each task elsewhere."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from hedgerow._utils.cancellation import raise_if_cancelled

if TYPE_CHECKING:
    from rich.progress import Progress

_lock = threading.Lock()


@cache
def _get_display() -> "Progress":
    """Return the one display, which all tasks share. Rich is imported only if it is used."""
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=24),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.fields[detail]}", style="dim", markup=False),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )


def log_message(message: str) -> None:
    """Print `message` to standard error, above any progress bars."""
    print(message, file=sys.stderr, flush=True)


class ProgressTask:
    """A running task that displays nothing. Any thread may advance it."""

    def advance(self, amount: float = 1, detail: str | None = None) -> None:
        """Record `amount` units of work as done, and raise if the work is cancelled."""
        raise_if_cancelled()

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return ProgressTask, ()  # another process cannot update this one's display


class _ProgressBar(ProgressTask):
    def __init__(self, title: str, total: float | None) -> None:
        with _lock:
            self.task = _get_display().add_task(title, total=total, detail="")
            _get_display().start()

    def advance(self, amount: float = 1, detail: str | None = None) -> None:
        _get_display().advance(self.task, amount)
        if detail is not None:
            _get_display().update(self.task, detail=detail)
        raise_if_cancelled()

    def close(self) -> None:
        with _lock:
            _get_display().remove_task(self.task)
            if not _get_display().tasks:
                _get_display().stop()


@contextmanager
def track_progress(
    title: str, total: float | None = None, *, show: bool | int = True
) -> Iterator[ProgressTask]:
    """Yield a task of `total` units, or of unknown length, which is displayed if `show` is set."""
    if not show:
        yield ProgressTask()
    elif _get_display().console.is_interactive or _get_display().console.is_jupyter:
        bar = _ProgressBar(title, total)
        try:
            yield bar
        finally:
            bar.close()
    else:
        start = time.monotonic()
        yield ProgressTask()
        log_message(f"{title}: {time.monotonic() - start:.1f} s")
