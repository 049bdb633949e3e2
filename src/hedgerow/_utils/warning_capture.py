"""Capturing warnings by context, which `warnings.catch_warnings` can't do on several threads."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any

_captured: ContextVar[list[Warning] | None] = ContextVar("captured", default=None)
_lock = threading.Lock()
_installed_hook = ExitStack()
_user_count = 0


def _install_hook() -> None:
    _installed_hook.enter_context(warnings.catch_warnings(action="always", category=UserWarning))
    show_warning = warnings.showwarning

    def route_warning(message: Any, *args: Any, **kwargs: Any) -> None:
        if (captured := _captured.get()) is None:
            show_warning(message, *args, **kwargs)
        else:
            captured.append(message)

    warnings.showwarning = route_warning


@contextmanager
def capture_warnings() -> Iterator[list[Warning]]:
    """Yield a list that receives the warnings of this context and of its threads.

    The process's filters are restored when the last concurrent caller exits.
    """
    global _user_count
    captured: list[Warning] = []
    with _lock:
        if not _user_count:
            _install_hook()
        _user_count += 1
    token = _captured.set(captured)
    try:
        yield captured
    finally:
        _captured.reset(token)
        with _lock:
            _user_count -= 1
            if not _user_count:
                _installed_hook.close()
