"""Cooperative cancellation.

Long loops return to Python about every 100 ms and call `raise_if_cancelled`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from hedgerow.exceptions import CancelledError

_conditions: ContextVar[tuple[Callable[[], bool], ...]] = ContextVar("conditions", default=())


def raise_if_cancelled() -> None:
    """Raise `CancelledError` if the condition of any enclosing `cancel_when` holds."""
    for condition in _conditions.get():
        if condition():
            raise CancelledError


@contextmanager
def cancel_when(condition: Callable[[], bool]) -> Iterator[None]:
    """Cancel the work in this context, on all of its threads, once `condition` returns true."""
    token = _conditions.set((*_conditions.get(), condition))
    try:
        yield
    finally:
        _conditions.reset(token)
