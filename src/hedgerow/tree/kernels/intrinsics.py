"""Compiler intrinsics that only the tree kernels need."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from hedgerow._jit.simd import REGISTER_BYTES, VectorType, emit_shuffle
from hedgerow._jit.span import SpanType, emit_address, is_contiguous

TRANSPOSE_TILE_SIZE = 8
HAS_FAST_COMPRESS = REGISTER_BYTES == 64  # only AVX-512 has an instruction for `compress_lanes`


@intrinsic
def to_spans(_: Any, arrays: Any) -> Any:
    """Convert each array of a named tuple to a span, which is cheaper to index and to pass."""
    if isinstance(arrays, types.NoneType):
        return arrays(arrays), lambda context, *_: context.get_dummy_value()
    member_types = [
        SpanType(member.dtype) if is_contiguous(member) else member for member in arrays
    ]
    result_type = types.NamedTuple(member_types, arrays.instance_class)

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        members = []
        for index, (old_type, new_type) in enumerate(zip(arrays, member_types, strict=True)):
            member = builder.extract_value(args[0], index)
            if is_contiguous(old_type):
                array = context.make_helper(builder, old_type, member)
                view = context.make_helper(builder, new_type)
                view.data = array.data
                view.nitems = array.nitems
                member = view._getvalue()
            members.append(member)
        return context.make_tuple(builder, result_type, members)

    return result_type(arrays), codegen


@intrinsic
def repeat_lanes(_: Any, vector: Any, like: Any) -> Any:
    """Repeat `vector` end to end until it has as many lanes as `like`."""
    order = [lane % vector.count for lane in range(like.count)]

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit_shuffle(builder, args[0], args[0], order)

    return VectorType(vector.dtype, like.count)(vector, like), codegen


@intrinsic(prefer_literal=True)
def expand_mask(_: Any, bits: Any, count: Any) -> Any:
    """Turn the low `count` bits of an integer into a mask, as the inverse of `movemask`."""
    if not isinstance(count, types.Literal):
        return None
    mask_type = VectorType(types.bool_, count.literal_value)

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        low_bits = builder.trunc(args[0], ir.IntType(mask_type.count))
        return builder.bitcast(low_bits, context.get_value_type(mask_type))

    return mask_type(types.int64, count), codegen


@intrinsic
def compress_lanes(_: Any, vector: Any, mask: Any) -> Any:
    """Move the integer lanes that `mask` selects to the front. The others are undefined."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector_type = args[0].type
        name = f"llvm.experimental.vector.compress.v{vector.count}i{vector.dtype.bitwidth}"
        function_type = ir.FunctionType(vector_type, [vector_type, args[1].type, vector_type])
        function = cgutils.get_or_insert_function(builder.module, function_type, name)
        return builder.call(function, [*args, vector_type(ir.Undefined)])

    return vector(vector, mask), codegen


@intrinsic
def transpose_tile(_: Any, source: Any, source_stride: Any, target: Any, target_stride: Any) -> Any:
    """Transpose a square of `TRANSPOSE_TILE_SIZE` rows, by three rounds of interleaving."""
    size = TRANSPOSE_TILE_SIZE
    half = size // 2
    orders = [[k // 2 + k % 2 * size + offset for k in range(size)] for offset in (0, half)]

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        pointer_type = ir.VectorType(context.get_value_type(source.dtype), size).as_pointer()

        def emit_row_address(matrix: Any, row: int) -> Any:
            view, stride = matrix
            start = view, builder.mul(stride, stride.type(row))
            address = emit_address(context, builder, signature, start, size)
            return builder.bitcast(address, pointer_type)

        rows = [builder.load(emit_row_address(args[:2], row), align=1) for row in range(size)]
        for _ in range(half.bit_length()):
            pairs = zip(rows[:half], rows[half:], strict=True)
            rows = [emit_shuffle(builder, *pair, order) for pair in pairs for order in orders]
        for row, values in enumerate(rows):
            builder.store(values, emit_row_address(args[2:], row), align=1)

    signature = types.void(source, types.intp, target, types.intp)
    return (signature, codegen) if source == target else None


@intrinsic
def disable_loop_unrolling(_: Any) -> Any:
    """Compile the calling kernel for size. Unrolling slows short loops, and slows compilation."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.function.attributes.add("optsize")

    return types.void(), codegen
