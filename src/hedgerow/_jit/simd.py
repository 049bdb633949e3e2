"""Short vectors held in registers, for loops that the compiler can't vectorize by itself.

A vector has a NumPy element type and a number of *lanes*: by default as many as fill one register
of this processor, or else a constant that the caller gives. Arithmetic, bitwise and comparison
operators work lane by lane, and a scalar operand is converted to the vector's own type, so
``v * 0.5`` stays float32. Comparisons give a *mask*, for `where` and `movemask`.
``v[k]`` is one lane.

Only generic LLVM operations are named, so the same source runs on AVX-512, AVX2 and Arm.
"""

import math
import operator
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils, config
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import DTypeLike, NDArray

from hedgerow._jit.span import emit_address, is_contiguous

type Vector = Any  # for annotations: compiled code has its own types

_FEATURES = config.CPU_FEATURES
if _FEATURES is None:
    _FEATURES = binding.get_host_cpu_features().flatten()
REGISTER_BYTES = 64 if "+avx512f" in _FEATURES else 32
LANES = REGISTER_BYTES // 4  # of float32 or int32
HAS_FAST_PERMUTE = "+avx2" in _FEATURES  # `permute` of eight int32 is one instruction
CACHE_LINE_BYTES = 64
LINE_LENGTH = CACHE_LINE_BYTES // 8  # of int64 or float64; as padding, keeps threads' data apart
_INT32 = ir.IntType(32)


def allocate_aligned(
    shape: int | tuple[int, ...], dtype: DTypeLike, allocate: Any = np.empty
) -> NDArray[Any]:
    """Return an array that starts on a cache line, so that no vector straddles two."""
    count = math.prod(shape) if isinstance(shape, tuple) else shape
    memory = allocate(int(count) * np.dtype(dtype).itemsize + CACHE_LINE_BYTES, np.uint8)
    return np.ndarray(
        shape, dtype, memory, -memory.__array_interface__["data"][0] % CACHE_LINE_BYTES
    )


def allocate_aligned_zeros(shape: int | tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    """Return a zero-filled array that starts on a cache line."""
    return allocate_aligned(shape, dtype, np.zeros)


class VectorType(types.Type):
    """`count` values of one element type."""

    def __init__(self, dtype: Any, count: int) -> None:
        self.dtype, self.count = dtype, count
        super().__init__(f"Vector({dtype}, {count})")


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector_type: VectorType) -> None:
        element = manager.lookup(vector_type.dtype).get_value_type()
        super().__init__(manager, vector_type, ir.VectorType(element, vector_type.count))


def _make_vector_type(dtype: Any, count: Any) -> Any:
    """Return the vector type for a `count` of lanes that is a literal, or is omitted."""
    if count is None or isinstance(count, types.Omitted | types.NoneType):
        return VectorType(dtype, REGISTER_BYTES * 8 // dtype.bitwidth)
    return VectorType(dtype, count.literal_value) if isinstance(count, types.Literal) else None


def _find_vector_type(*numba_types: Any) -> Any:
    return next(
        (vector_type for vector_type in numba_types if isinstance(vector_type, VectorType)), None
    )


def _select_by_dtype(dtype: Any, floating: str, signed: str, unsigned: str) -> str:
    if isinstance(dtype, types.Float):
        return floating
    return signed if getattr(dtype, "signed", False) else unsigned


def emit_shuffle(builder: Any, first: Any, second: Any, order: Any) -> Any:
    """Emit the lanes that `order` names, of two vectors end to end."""
    order = list(order)
    return builder.shuffle_vector(first, second, ir.VectorType(_INT32, len(order))(order))


def _emit_vector(builder: Any, values: list[Any]) -> Any:
    vector = ir.VectorType(values[0].type, len(values))(None)
    for lane, value in enumerate(values):
        vector = builder.insert_element(vector, value, _INT32(lane))
    return vector


def _extract_lanes(builder: Any, vector: Any) -> list[Any]:
    return [builder.extract_element(vector, _INT32(lane)) for lane in range(vector.type.count)]


def _broadcast_operands(
    context: Any, builder: Any, vector_type: VectorType, value_types: Any, values: Any
) -> list[Any]:
    """Emit each value as a vector of `vector_type`, repeating scalars in every lane."""
    vectors = []
    for value_type, value in zip(value_types, values, strict=True):
        if isinstance(value_type, VectorType) and value_type != vector_type:
            raise TypeError(f"{value_type} doesn't match {vector_type}.")
        if value_type != vector_type:
            scalar = context.cast(builder, value, value_type, vector_type.dtype)
            first_lane = builder.insert_element(
                context.get_value_type(vector_type)(None), scalar, _INT32(0)
            )
        vectors.append(
            value
            if value_type == vector_type
            else emit_shuffle(builder, first_lane, first_lane, [0] * vector_type.count)
        )
    return vectors


def _emit_intrinsic(builder: Any, name: str, args: list[Any]) -> Any:
    """Emit the LLVM intrinsic `name`, whose arguments and result have one vector type."""
    vector_type = args[0].type
    name = f"llvm.{name}.v{vector_type.count}{vector_type.element.intrinsic_name}"
    declared = ir.FunctionType(vector_type, [vector_type] * len(args))
    return builder.call(cgutils.get_or_insert_function(builder.module, declared, name), args)


def _emit_comparison(builder: Any, dtype: Any, symbol: str, left: Any, right: Any) -> Any:
    floating = "fcmp_unordered" if symbol == "!=" else "fcmp_ordered"  # NaN as in Python
    method = _select_by_dtype(dtype, floating, "icmp_signed", "icmp_unsigned")
    return getattr(builder, method)(symbol, left, right)


def _emit_binary_operation(builder: Any, dtype: Any, name: str, left: Any, right: Any) -> Any:
    """Emit the lane-wise operation that `_OPERATORS` or a reduction calls `name`."""
    if name in ("<", "<=", ">", ">=", "==", "!="):
        return _emit_comparison(builder, dtype, name, left, right)
    if name in ("min", "max"):
        is_left_selected = _emit_comparison(
            builder, dtype, "<" if name == "min" else ">", left, right
        )
        return builder.select(is_left_selected, left, right)
    if name == "shr":
        name = _select_by_dtype(dtype, "", "ashr", "lshr")
    return getattr(builder, _select_by_dtype(dtype, "f" + name, name, name))(left, right)


def _register_operator(function: Any, name: str) -> None:
    """Register `function` as the lane-wise operation `name` on vectors."""

    def infer_type(left: Any, right: Any) -> Any:
        vector_type = _find_vector_type(left, right)
        return (
            vector_type
            if vector_type is None or name.isidentifier()
            else VectorType(types.bool_, vector_type.count)
        )

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector_type = _find_vector_type(*signature.args)
        operands = _broadcast_operands(context, builder, vector_type, signature.args, args)
        return _emit_binary_operation(builder, vector_type.dtype, name, *operands)

    type_callable(function)(lambda _: infer_type)
    for operands in (
        (VectorType, VectorType),
        (VectorType, types.Number),
        (types.Number, VectorType),
    ):
        lower_builtin(function, *operands)(codegen)


_OPERATORS = {
    "add": (operator.add, operator.iadd),
    "sub": (operator.sub, operator.isub),
    "mul": (operator.mul, operator.imul),
    "div": (operator.truediv, operator.itruediv),
    "and_": (operator.and_, operator.iand),
    "or_": (operator.or_, operator.ior),
    "xor": (operator.xor, operator.ixor),
    "shl": (operator.lshift,),
    "shr": (operator.rshift,),
    "<": (operator.lt,),
    "<=": (operator.le,),
    ">": (operator.gt,),
    ">=": (operator.ge,),
    "==": (operator.eq,),
    "!=": (operator.ne,),
}
for _name, _functions in _OPERATORS.items():
    for _function in _functions:
        _register_operator(_function, _name)


@type_callable(operator.getitem)
def _infer_lane_type(_: Any) -> Any:
    return lambda vector, lane: vector.dtype if isinstance(vector, VectorType) else None


@lower_builtin(operator.getitem, VectorType, types.Integer)
def _lower_lane_access(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.extract_element(*args)


@intrinsic(prefer_literal=True)
def count_lanes(_: Any, source: Any) -> Any:
    """Count a vector's lanes, or those that a register has for an array's or span's elements."""
    count = (_find_vector_type(source) or _make_vector_type(source.dtype, None)).count
    return types.literal(count)(source), lambda context, *_: context.get_constant(types.intp, count)


@intrinsic(prefer_literal=True)
def load(_: Any, source: Any, start: Any, count: Any = None) -> Any:
    """Read a vector from a span or C-contiguous array, at flat index `start`."""
    vector_type = _make_vector_type(source.dtype, count) if is_contiguous(source) else None

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = emit_address(context, builder, signature, args, signature.return_type.count)
        pointer = builder.bitcast(first, context.get_value_type(vector_type).as_pointer())
        return builder.load(pointer, align=1)

    return vector_type and (vector_type(source, types.intp, count or types.none), codegen)


@intrinsic
def gather(_: Any, source: Any, indices: Any) -> Any:
    """Read a vector from a span or C-contiguous array, each lane at its own flat index."""
    vector_type = VectorType(source.dtype, indices.count)

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        scalar_signature = types.void(source, indices.dtype)
        addresses = [
            emit_address(context, builder, scalar_signature, [args[0], k])
            for k in _extract_lanes(builder, args[1])
        ]
        return _emit_vector(builder, list(map(builder.load, addresses)))

    return vector_type(source, indices), codegen


@intrinsic
def store(_: Any, target: Any, start: Any, vector: Any) -> Any:
    """Write a vector to a span or C-contiguous array, at flat index `start`."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        first = emit_address(context, builder, signature, args, vector.count)
        builder.store(args[2], builder.bitcast(first, args[2].type.as_pointer()), align=1)

    is_compatible = is_contiguous(target) and target.dtype == vector.dtype
    return (types.void(target, types.intp, vector), codegen) if is_compatible else None


@intrinsic(prefer_literal=True)
def splat(_: Any, value: Any, count: Any = None) -> Any:
    """Repeat a scalar, keeping its type, in every lane."""
    vector_type = _make_vector_type(types.unliteral(value), count)

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _broadcast_operands(context, builder, signature.return_type, [value], args[:1])[0]

    return vector_type and (vector_type(value, count or types.none), codegen)


@intrinsic
def make_vector(_: Any, values: Any) -> Any:
    """Make a vector of a tuple of scalars."""
    vector_type = VectorType(values.dtype, values.count)

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _emit_vector(builder, cgutils.unpack_tuple(builder, args[0]))

    return vector_type(values), codegen


@intrinsic
def iota(_: Any, like: Any) -> Any:
    """Return 0, 1, 2... as a vector of the same type as `like`."""
    return like(like), lambda context, builder, _, args: args[0].type(list(range(like.count)))


@intrinsic
def where(_: Any, mask: Any, if_true: Any, if_false: Any) -> Any:
    """Select lane by lane. One of `if_true` and `if_false` may be a scalar."""
    vector_type = _find_vector_type(if_true, if_false)

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(
            args[0],
            *_broadcast_operands(context, builder, vector_type, (if_true, if_false), args[1:]),
        )

    return vector_type(mask, if_true, if_false), codegen


@intrinsic
def permute(_: Any, vector: Any, order: Any) -> Any:
    """Return the lanes of `vector` that `order` names."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lanes = _extract_lanes(builder, args[1])
        return _emit_vector(builder, [builder.extract_element(args[0], lane) for lane in lanes])

    return vector(vector, order), codegen


@intrinsic
def movemask(_: Any, mask: Any) -> Any:
    """Turn a mask into an integer whose bit k is lane k."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.zext(builder.bitcast(args[0], ir.IntType(mask.count)), ir.IntType(64))

    return types.int64(mask), codegen


@intrinsic
def count_trailing_zeros(_: Any, word: Any) -> Any:
    """Return the index of the lowest set bit of a nonzero integer."""
    return types.int64(types.int64), lambda _, builder, __, a: builder.cttz(a[0], cgutils.true_bit)


@intrinsic
def count_bits(_: Any, word: Any) -> Any:
    """Count an integer's set bits."""
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def fma(_: Any, left: Any, right: Any, addend: Any) -> Any:
    """Return ``left * right + addend``, in one instruction where there is one."""
    vector_type = _find_vector_type(left, right, addend)

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _emit_intrinsic(
            builder,
            "fmuladd",
            _broadcast_operands(context, builder, vector_type, signature.args, args),
        )

    return vector_type(left, right, addend), codegen


@intrinsic
def convert(_: Any, vector: Any, dtype: Any) -> Any:
    """Convert each lane to a type such as ``np.float32``, or to that of an array or span."""
    source_dtype, vector_type = vector.dtype, VectorType(dtype.dtype, vector.count)
    is_wider = vector_type.dtype.bitwidth > getattr(source_dtype, "bitwidth", 1)
    if isinstance(vector_type.dtype, types.Float):
        method = _select_by_dtype(
            source_dtype, "fpext" if is_wider else "fptrunc", "sitofp", "uitofp"
        )
    else:
        method = _select_by_dtype(
            source_dtype, "fptosi", *(("sext", "zext") if is_wider else ("trunc", "trunc"))
        )

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        target = context.get_value_type(vector_type)
        return args[0] if args[0].type == target else getattr(builder, method)(args[0], target)

    return vector_type(vector, dtype), codegen


@intrinsic
def reinterpret(_: Any, value: Any, dtype: Any) -> Any:
    """Read the bits of a scalar or vector as another element type."""
    vector_type = dtype.dtype
    if isinstance(value, VectorType):
        vector_type = VectorType(
            vector_type, value.count * value.dtype.bitwidth // vector_type.bitwidth
        )

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(args[0], context.get_value_type(vector_type))

    return vector_type(value, dtype), codegen


@intrinsic
def cumsum(_: Any, vector: Any) -> Any:
    """Return the running sum along the lanes."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        (sums,), count = args, vector.count
        for half in (2**level for level in range(count.bit_length() - 1)):
            # Add the sum of each block's first half to its second half: few shuffles cross lanes.
            order = [count + (k & -half) - 1 if k & half else k for k in range(count)]
            before = emit_shuffle(builder, sums.type(None), sums, order)
            sums = _emit_binary_operation(builder, vector.dtype, "add", sums, before)
        return sums

    return vector(vector), codegen


def _make_unary_intrinsic(name: str) -> Any:
    def define_intrinsic(_: Any, vector: Any) -> Any:
        return vector(vector), lambda context, builder, _, args: _emit_intrinsic(
            builder, name, list(args)
        )

    return intrinsic(define_intrinsic)


def _make_binary_function(name: str) -> Any:
    def function(left: Vector, right: Vector) -> Vector:
        raise TypeError("Vectors exist only inside kernels.")

    _register_operator(function, name)
    return function


def _make_reduction(name: str) -> Any:
    def define_intrinsic(_: Any, vector: Any) -> Any:
        def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            (remaining,) = args
            while (half := remaining.type.count // 2) > 0:
                low, high = (
                    emit_shuffle(builder, remaining, remaining, range(k, k + half))
                    for k in (0, half)
                )
                remaining = _emit_binary_operation(builder, vector.dtype, name, low, high)
            return builder.extract_element(remaining, _INT32(0))

        return vector.dtype(vector), codegen

    return intrinsic(define_intrinsic)


absolute = _make_unary_intrinsic("fabs")
rint = _make_unary_intrinsic("rint")
sqrt = _make_unary_intrinsic("sqrt")

# If either operand is NaN, these return the second.
minimum = _make_binary_function("min")
maximum = _make_binary_function("max")

reduce_add = _make_reduction("add")
reduce_min = _make_reduction("min")
reduce_max = _make_reduction("max")
