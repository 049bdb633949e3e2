"""Spans: flat views of an array for inner loops.

``span(array, start)`` is the array's memory from flat index `start` on. Unlike an array, a span
has no negative indices, so indexing it is one instruction; like an array, it is checked when
``NUMBA_BOUNDSCHECK=1``. Spans exist only inside kernels.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

type Span = Any  # for annotations: compiled code has its own types


class SpanType(types.Type):
    """An address, and the number of elements that follow it."""

    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Span({dtype})")


@register_model(SpanType)
class _SpanModel(models.StructModel):
    def __init__(self, manager: Any, numba_type: SpanType) -> None:
        members = [("data", types.CPointer(numba_type.dtype)), ("nitems", types.intp)]
        super().__init__(manager, numba_type, members)


def is_contiguous(numba_type: Any) -> bool:
    """Return whether a compiled type is a span or a C-contiguous array."""
    return isinstance(numba_type, SpanType) or (
        isinstance(numba_type, types.Array) and numba_type.layout == "C"
    )


def emit_address(context: Any, builder: Any, signature: Any, args: Any, count: int = 1) -> Any:
    """Emit the address of `count` elements of ``args[0]``, from flat index ``args[1]``."""
    source = context.make_helper(builder, signature.args[0], args[0])
    index = context.cast(builder, args[1], signature.args[1], types.intp)
    if context.enable_boundscheck and count:
        for checked_index in index, builder.add(index, index.type(count - 1)):
            cgutils.do_boundscheck(context, builder, checked_index, source.nitems)
    return builder.gep(source.data, [index])


@intrinsic
def span(_: Any, source: Any, start: Any) -> Any:
    """View a C-contiguous array, or a span, from flat index `start` on."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        view = context.make_helper(builder, signature.return_type)
        view.data = emit_address(context, builder, signature, args, count=0)
        view.nitems = builder.sub(context.make_helper(builder, source, args[0]).nitems, args[1])
        return view._getvalue()

    return (SpanType(source.dtype)(source, types.intp), codegen) if is_contiguous(source) else None


@intrinsic
def copy_span(_: Any, source: Any, target: Any, count: Any) -> Any:
    """Copy the first `count` elements of one span to another, which it must not overlap."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        source_view, destination = (context.make_helper(builder, source, view) for view in args[:2])
        if context.enable_boundscheck:
            for view in source_view, destination:
                limit = builder.add(view.nitems, args[2].type(1))
                cgutils.do_boundscheck(context, builder, args[2], limit)
        cgutils.raw_memcpy(
            builder, destination.data, source_view.data, args[2], source.dtype.bitwidth // 8
        )

    return (types.void(source, target, types.intp), codegen) if source == target else None


@intrinsic
def prefetch(_: Any, source: Any, index: Any) -> Any:
    """Prefetch the cache line that holds an element. Any index is safe."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        int32 = ir.IntType(32)
        function_type = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, int32, int32, int32])
        hint = cgutils.get_or_insert_function(builder.module, function_type, "llvm.prefetch.p0")
        target = builder.bitcast(
            emit_address(context, builder, signature, args, 0), cgutils.voidptr_t
        )
        # The constants mean a read, of high locality, into the data cache.
        builder.call(hint, [target, int32(0), int32(3), int32(1)])

    return types.void(source, types.intp), codegen


@type_callable(operator.getitem)
def _infer_getitem_type(_: Any) -> Any:
    return lambda view, index: view.dtype if isinstance(view, SpanType) else None


@type_callable(operator.setitem)
def _infer_setitem_type(_: Any) -> Any:
    return lambda view, index, value: types.void if isinstance(view, SpanType) else None


@lower_builtin(operator.getitem, SpanType, types.Integer)
def _lower_getitem(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    source = emit_address(context, builder, signature, args)
    return context.unpack_value(builder, signature.return_type, source)


@lower_builtin(operator.setitem, SpanType, types.Integer, types.Any)
def _lower_setitem(context: Any, builder: Any, signature: Any, args: Any) -> None:
    dtype = signature.args[0].dtype
    value = context.cast(builder, args[2], signature.args[2], dtype)
    context.pack_value(builder, dtype, value, emit_address(context, builder, signature, args))
