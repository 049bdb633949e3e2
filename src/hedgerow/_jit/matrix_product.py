"""The product of small row-major matrices inside a kernel, by tiles and without packing.

The matrices are padded to whole tiles, so there is no code for partial ones.
"""

from numpy.typing import DTypeLike

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import count_lanes, store
from hedgerow._jit.span import Span, span
from hedgerow._jit.tiled_product import TILE_ROWS, compute_strided_tile, get_panel_width


def get_padded_row_count(n_rows: int) -> int:
    """Return `n_rows` rounded up to whole tiles."""
    return -(-n_rows // TILE_ROWS) * TILE_ROWS


def get_padded_column_count(n_columns: int, dtype: DTypeLike) -> int:
    """Return `n_columns` rounded up to whole panels."""
    width = get_panel_width(dtype)
    return -(-n_columns // width) * width


@kernel(internal=True)
def multiply_matrices(
    A: Span, a_strides: tuple[int, int], B: Span, C: Span, stride: int, shape: tuple[int, int, int]
) -> None:
    """Compute ``C = A @ B``, where `shape` is (rows of A, columns of A, columns of B).

    `a_strides` are the distances between the rows and between the columns of `A`, so swapping them
    transposes it. `stride` is the distance between the rows of `B`, and of `C`.

    Requires that `A` and `C` have the padded row count, and `B` and `C` the padded column count.
    The padding of `C` is overwritten.
    """
    n_rows, depth, n_columns = shape
    row_stride, column_stride = a_strides
    lanes = count_lanes(C)
    for column in range(0, n_columns, 2 * lanes):
        for row in range(0, n_rows, TILE_ROWS):
            first = span(A, row * row_stride)
            rows = (
                first,
                span(first, row_stride),
                span(first, 2 * row_stride),
                span(first, 3 * row_stride),
                span(first, 4 * row_stride),
                span(first, 5 * row_stride),
            )
            tile = compute_strided_tile(rows, column_stride, span(B, column), stride, depth)
            for i in range(TILE_ROWS):
                low, high = tile[i]
                store(C, (row + i) * stride + column, low)
                store(C, (row + i) * stride + column + lanes, high)
