"""The one kernel decorator.

A *kernel* is a serial, compiled function that releases the GIL and allocates nothing: Python owns
all memory and all threads. An *internal* kernel is one that only other kernels call. Kernels check
no bounds (unless ``NUMBA_BOUNDSCHECK=1``), so each one's docstring states its preconditions.
"""

from collections.abc import Callable
from typing import Any, cast, overload

from numba import types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from hedgerow._jit.cache import KernelCache
from hedgerow._jit.passes import InternalKernelCompiler, KernelCompiler


class _Kernel(CPUDispatcher):
    """A dispatcher that doesn't compile again for differences that change no code."""

    def typeof_pyval(self, val: Any) -> Any:
        return _to_writable_type(super().typeof_pyval(val))

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template([types.unliteral(arg) for arg in args], kws)


class _EntryKernel(_Kernel):
    """A kernel that Python calls. Other kernels call `internal`, so its code is optimized once."""

    internal: _Kernel

    @property
    def _numba_type_(self) -> Any:
        return types.Dispatcher(self.internal)

    def compile(self, sig: Any) -> Any:
        # Other processes must not wait for an entry whose compilation is still queued here.
        with global_compiler_lock, self._cache.lock_missing_entry(sig, self.targetctx.codegen()):
            return super().compile(sig)


class _InternalKernel(_Kernel):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError(f"{self.py_func.__name__} is internal, so only a kernel can call it.")


def _to_writable_type(numba_type: Any) -> Any:
    """Treat read-only arrays as ordinary ones. Kernels write only to arrays made for them."""
    if isinstance(numba_type, types.Array):
        return numba_type.copy(readonly=False)
    if isinstance(numba_type, types.BaseTuple):
        members = [_to_writable_type(member) for member in numba_type]
        return types.BaseTuple.from_types(members, getattr(numba_type, "instance_class", None))
    return numba_type


@overload
def kernel[F: Callable[..., Any]](function: F, /) -> F: ...
@overload
def kernel[F: Callable[..., Any]](
    *, internal: bool = ..., inline: bool = ..., fastmath: bool = ...
) -> Callable[[F], F]: ...
def kernel[F: Callable[..., Any]](
    function: F | None = None,
    /,
    *,
    internal: bool = False,
    inline: bool = False,
    fastmath: bool = False,
) -> F | Callable[[F], F]:
    """Compile a function on first use, and keep its machine code for later processes.

    Parameters
    ----------
    internal : bool
        Only kernels call it, so it needs no Python entry point and may pass vectors and spans.
    inline : bool
        It is internal, and always inlined into its caller.
    fastmath : bool
        Floating-point sums may be regrouped and fused, which lets plain loops vectorize.
        NaN and infinity keep their meaning.
    """

    def decorator(function: F) -> F:
        options = {
            "nopython": True,
            "nogil": True,
            "_nrt": False,
            "error_model": "numpy",
            "no_cfunc_wrapper": True,
            "forceinline": inline,
            "fastmath": {"reassoc", "contract"} if fastmath else False,
        }
        internal_kernel = _InternalKernel(
            function, {}, options | {"no_cpython_wrapper": True}, InternalKernelCompiler
        )
        if internal or inline:
            return cast(F, internal_kernel)
        compiled = _EntryKernel(function, {}, options, KernelCompiler)
        compiled.internal = internal_kernel
        compiled._cache = KernelCache(function)
        return cast(F, compiled)

    return decorator if function is None else decorator(function)
