"""The product of every row of one matrix with every row of another, a tile at a time.

The second matrix is *packed* into *panels*: each holds two vectors' worth of rows, transposed, so
that one column of the panel is two loads. A *tile* is `TILE_ROWS` rows of the first matrix against
one panel. Its twelve vectors stay in registers, where the caller applies an epilogue (an
exponential, or a comparison with a threshold), so the product is never stored.
"""

from typing import Any

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    REGISTER_BYTES,
    Vector,
    convert,
    count_lanes,
    fma,
    load,
    splat,
)
from hedgerow._jit.span import Span, prefetch, span
from hedgerow._typing import Array

TILE_ROWS = 6  # twelve sums, two panel vectors and a multiplier fill AVX2's sixteen registers


def get_panel_width(dtype: Any) -> int:
    """Return the number of rows in a panel."""
    return 2 * REGISTER_BYTES // int(np.dtype(dtype).itemsize)


@kernel
def pack_panels_into(X: Array, row_indices: Array, panels: Array, first_column: int = 0) -> None:
    """Fill `panels` with as many columns of ``X[row_indices, first_column:]`` as fit.

    Requires enough panels for all `row_indices`.
    """
    width = 2 * count_lanes(panels)
    for i in range(len(row_indices)):
        prefetch(X, row_indices[min(i + 8, len(row_indices) - 1)] * X.shape[1] + first_column)
        source = span(X, row_indices[i] * X.shape[1] + first_column)
        target = span(panels, i // width * panels.shape[1] * width + i % width)
        for column in range(min(X.shape[1] - first_column, panels.shape[1])):
            target[column * width] = source[column]


@kernel(inline=True)
def get_tile_rows(A: Array, first: int) -> tuple[Span, ...]:
    """Return a tile's rows of `A`, from `first` on. Past the end, the last row repeats."""
    last = len(A) - 1
    depth = A.shape[1]
    return (
        span(A, first * depth),
        span(A, min(first + 1, last) * depth),
        span(A, min(first + 2, last) * depth),
        span(A, min(first + 3, last) * depth),
        span(A, min(first + 4, last) * depth),
        span(A, min(first + 5, last) * depth),
    )


@kernel(inline=True)
def _accumulate_products(sums: Any, factor: float, low: Vector, high: Vector) -> Any:
    return fma(factor, low, sums[0]), fma(factor, high, sums[1])


@kernel(inline=True)
def compute_tile(rows: tuple[Span, ...], panel: Span, depth: int) -> Any:
    """Return, for each of six rows, its products with a panel's rows as a pair of vectors.

    Requires `depth` columns in the rows and the panel, and one float type for both.
    """
    return compute_strided_tile(rows, 1, panel, 2 * count_lanes(panel), depth)


@kernel(inline=True)
def compute_strided_tile(
    rows: tuple[Span, ...], row_step: int, panel: Span, panel_step: int, depth: int
) -> Any:
    """Return `compute_tile` of operands whose columns are `row_step` and `panel_step` apart."""
    half = count_lanes(panel)
    zero = convert(splat(0.0, count_lanes(panel)), panel)
    a = b = c = d = e = f = (zero, zero)
    for k in range(depth):
        low, high = load(panel, panel_step * k), load(panel, panel_step * k + half)
        a = _accumulate_products(a, rows[0][row_step * k], low, high)
        b = _accumulate_products(b, rows[1][row_step * k], low, high)
        c = _accumulate_products(c, rows[2][row_step * k], low, high)
        d = _accumulate_products(d, rows[3][row_step * k], low, high)
        e = _accumulate_products(e, rows[4][row_step * k], low, high)
        f = _accumulate_products(f, rows[5][row_step * k], low, high)
    return a, b, c, d, e, f
