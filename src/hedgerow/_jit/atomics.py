"""Atomic operations on the elements of int64 arrays, for kernels on several threads."""

from typing import Any

from numba import types
from numba.extending import intrinsic

from hedgerow._jit.span import emit_address


@intrinsic
def load_atomic(_: Any, array: Any, index: Any) -> Any:
    """Read an element of an int64 array, with acquire ordering."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load_atomic(emit_address(context, builder, signature, args), "acquire", 8)

    return types.int64(array, types.intp), codegen


@intrinsic
def store_atomic(_: Any, array: Any, index: Any, value: Any) -> Any:
    """Write an element of an int64 array, with release ordering."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store_atomic(args[2], emit_address(context, builder, signature, args), "release", 8)

    return types.void(array, types.intp, types.int64), codegen


def _define_update(operation: str, array: Any) -> Any:
    """Return the signature and code generator of one of LLVM's read-modify-write operations."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = emit_address(context, builder, signature, args)
        return builder.atomic_rmw(operation, address, args[2], "acq_rel")

    return types.int64(array, types.intp, types.int64), codegen


@intrinsic
def add_atomic(_: Any, array: Any, index: Any, increment: Any) -> Any:
    """Add to an element of an int64 array, and return its previous value."""
    return _define_update("add", array)


@intrinsic
def swap_atomic(_: Any, array: Any, index: Any, value: Any) -> Any:
    """Write an element of an int64 array, and return its previous value."""
    return _define_update("xchg", array)
