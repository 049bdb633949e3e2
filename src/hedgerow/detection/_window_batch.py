"""SIMD intrinsics that evaluate several windows at once, one in each lane.

A *block* is `LANES` horizontally adjacent windows. The same corner of each is contiguous in memory,
so it takes one load. A *batch* is one block of 16 windows, or two blocks of 8, which need not be
adjacent.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from hedgerow._jit.simd import LANES, VectorType, emit_shuffle
from hedgerow._jit.span import emit_address

BATCH_SIZE = 16  # more wastes lanes on rejected windows, and fewer rereads each node more often
BLOCKS_PER_BATCH = BATCH_SIZE // LANES
CHUNK_SIZE = 4  # adjacent corners that `transpose_corners` copies at once
_INT32 = ir.IntType(32)


def _emit_vector_pointer(
    context: Any, builder: Any, span_type: Any, view: Any, start: Any, count: int
) -> Any:
    """Emit a pointer to `count` elements of the span `view`, from index `start`."""
    signature = types.void(span_type, types.intp)
    address = emit_address(context, builder, signature, [view, start], count)
    vector_type = context.get_value_type(VectorType(span_type.dtype, count))
    return builder.bitcast(address, vector_type.as_pointer())


def _emit_concatenation(builder: Any, vectors: list[Any]) -> Any:
    """Emit the concatenation of `vectors`, whose number is a power of two."""
    while len(vectors) > 1:
        order = list(range(2 * vectors[0].type.count))
        pairs = zip(vectors[::2], vectors[1::2], strict=True)
        vectors = [emit_shuffle(builder, first, second, order) for first, second in pairs]
    return vectors[0]


def _emit_interleaving(builder: Any, first: Any, second: Any, pattern: tuple[int, ...]) -> Any:
    """Emit a shuffle within each 128 bits. In `pattern`, 0-3 index `first` and 4-7 `second`."""
    order = [
        start + index % 4 + index // 4 * LANES for start in range(0, LANES, 4) for index in pattern
    ]
    return emit_shuffle(builder, first, second, order)


@intrinsic
def load_corner(_: Any, batch: Any, offset: Any) -> Any:
    """Load one corner of each window of `batch`: the spans at its first and last blocks."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        views = [builder.extract_value(args[0], index) for index in range(BLOCKS_PER_BATCH)]
        pointers = [
            _emit_vector_pointer(context, builder, batch.dtype, view, args[1], LANES)
            for view in views
        ]
        blocks = [builder.load(pointer, align=4) for pointer in pointers]
        return _emit_concatenation(builder, blocks)

    return VectorType(batch.dtype.dtype, BATCH_SIZE)(batch, types.intp), codegen


@intrinsic
def transpose_corners(_: Any, source: Any, starts: Any, target: Any) -> Any:
    """Set ``target[c * BATCH_SIZE + k] = source[starts[k] + c]``, for c < CHUNK_SIZE and k < LANES.

    The loads already put each value in the right 128 bits, so every shuffle is a cheap one.
    """

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        index_type = context.get_value_type(types.intp)
        chunks = []
        for lane in range(LANES):
            start = builder.sext(builder.extract_element(args[1], _INT32(lane)), index_type)
            pointer = _emit_vector_pointer(context, builder, source, args[0], start, CHUNK_SIZE)
            chunks.append(builder.load(pointer, align=4))
        rows = [_emit_concatenation(builder, chunks[index::4]) for index in range(4)]
        for half, element_pattern in enumerate([(0, 4, 1, 5), (2, 6, 3, 7)]):
            upper = _emit_interleaving(builder, rows[0], rows[1], element_pattern)
            lower = _emit_interleaving(builder, rows[2], rows[3], element_pattern)
            for index, pair_pattern in enumerate([(0, 1, 4, 5), (2, 3, 6, 7)]):
                offset = index_type((2 * half + index) * BATCH_SIZE)
                pointer = _emit_vector_pointer(context, builder, target, args[2], offset, LANES)
                column = _emit_interleaving(builder, upper, lower, pair_pattern)
                builder.store(column, pointer, align=4)

    return types.void(source, starts, target), codegen
