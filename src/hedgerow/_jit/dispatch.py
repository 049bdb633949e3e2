"""Calls that bypass Numba's dispatch, which takes a microsecond for each named tuple."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any


class MonomorphicKernel:
    """A kernel whose calls all have the argument types of the first call.

    The types are not checked again, so each must be fixed by the caller's own construction, and
    never depend on a user's input: the dtype, dimensions and contiguity of every array.
    """

    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel
        self.call: Callable[..., Any] = self._call_first

    def _call_first(self, *args: Any) -> Any:
        self.call = self._kernel.compile(tuple(map(self._kernel.typeof_pyval, args)))
        return self.call(*args)


@cache
def get_monomorphic_kernel(kernel: Any, *signature_key: Hashable) -> MonomorphicKernel:
    """Return `kernel` for the calls that have `signature_key`, which must determine their types."""
    return MonomorphicKernel(kernel)
