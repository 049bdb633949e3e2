"""Integral images of one tile of one level of an image pyramid.

A *level* is the image downscaled as by OpenCV's INTER_LINEAR_EXACT. It is never stored: each row is
resampled and accumulated at once. Sums wrap at 32 bits and start from whatever was in memory,
because both effects cancel in the four corners of any rectangle.

When windows are two pixels apart (a `step` of 2), a row holds its even columns and then, from half
a stride on, its odd ones. With either step, adjacent windows have the same corner in adjacent
elements.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LANES, Vector, cumsum, load, reinterpret, splat, store
from hedgerow._jit.span import Span, span

WEIGHT_SCALE = 256  # interpolation weights are integers that sum to this


@kernel(inline=True)
def get_column_offset(column: int, step: int, stride: int) -> int:
    """Return the offset of `column` in its row."""
    return column if step == 1 else (column >> 1) + (column & 1) * (stride >> 1)


@kernel(inline=True)
def _locate_source(index: int, zoom: float, length: int) -> tuple[int, int]:
    """Return the image pixel before level pixel `index`, and the weight of the next one."""
    position = min(max(zoom * (index + 0.5) - 0.5, 0.0), length - 1.0)
    pixel = int(position)
    return pixel, int(np.rint((position - pixel) * WEIGHT_SCALE))


@kernel(inline=True)
def _accumulate_pixels(
    sums: Span, stride: int, step: int, even: Vector, odd: Vector, row_total: Vector
) -> Vector:
    """Extend `sums` down by one vector of pixels, and return the new `row_total`."""
    pair_sums = even + odd
    prefix_sums = cumsum(pair_sums) + row_total
    store(sums, stride, load(sums, 0) + prefix_sums - pair_sums)
    if step == 2:
        store(sums, stride + (stride >> 1), load(sums, stride >> 1) + prefix_sums - odd)
    return splat(prefix_sums[LANES - 1])


@kernel(inline=True)
def _interpolate_pairs(pairs: Span, weights: Span, offset: int) -> Vector:
    """Interpolate between the two 16-bit halves of each element, and round to a pixel."""
    packed = load(pairs, offset)
    left = packed & 0xFFFF
    right = (packed >> 16) & 0xFFFF
    scaled = (left << 8) + (right - left) * load(weights, offset)
    return (scaled + WEIGHT_SCALE * WEIGHT_SCALE // 2) >> 16


@kernel(internal=True)
def compute_integral_images(
    image: Span,
    shape: tuple[int, int],
    zoom: tuple[float, float],
    tile: tuple[int, int, int, int],
    step: int,
    stride: int,
    sums: Span,
    squared_sums: Span,
    row_buffers: Span,
    image_row: Span,
) -> None:
    """Fill `sums` and `squared_sums` for a `tile` (left, top, width, height) of a level.

    `zoom` is the image's size divided by the level's, along y and x. Requires that `row_buffers`
    holds three rows of `stride`, and the uint16 `image_row` one more than the image's width.
    """
    height, width = shape
    left, top, n_columns, n_rows = tile
    source_columns = row_buffers
    weights = span(row_buffers, stride)
    pairs = span(row_buffers, 2 * stride)
    half_stride = stride >> 1
    n_steps = n_columns // step + 1
    zero = splat(np.int32(0))

    first_source = _locate_source(left, zoom[1], width)[0]
    source = first_source
    for column in range(n_steps * step):
        source, weight = _locate_source(left + column, zoom[1], width)
        source_columns[get_column_offset(column, step, stride)] = source - first_source
        weights[get_column_offset(column, step, stride)] = weight
    n_sources = min(source + 2, width) - first_source

    for y in range(n_rows):
        source_row, weight = _locate_source(top + y, zoom[0], height)
        upper = span(image, source_row * width + first_source)
        lower = span(image, min(source_row + 1, height - 1) * width + first_source)
        # Nothing is rounded between the two passes, so the vertical one can come first.
        for x in range(n_sources):
            image_row[x] = upper[x] * (WEIGHT_SCALE - weight) + lower[x] * weight
        for parity in range(step):
            start = parity * half_stride
            for x in range(start, start + n_steps):
                pairs[x] = reinterpret(load(image_row, source_columns[x], 2), np.int32)[0]
        total = zero
        squared_total = zero
        for x in range(0, n_steps, LANES):
            even = _interpolate_pairs(pairs, weights, x)
            odd = _interpolate_pairs(pairs, weights, x + half_stride) if step == 2 else zero
            offset = y * stride + x
            total = _accumulate_pixels(span(sums, offset), stride, step, even, odd, total)
            squared_total = _accumulate_pixels(
                span(squared_sums, offset), stride, step, even * even, odd * odd, squared_total
            )


@kernel(internal=True)
def compute_tilted_integral_image(
    sums: Span,
    n_columns: int,
    n_rows: int,
    step: int,
    stride: int,
    tilted_sums: Span,
    diagonals: Span,
) -> None:
    """Fill `tilted_sums`, for rectangles at 45 degrees, from the upright `sums`.

    The triangle above a point is the sum of each row up to its right edge, minus the sum up to its
    left edge. Each is a running total along a diagonal. Requires that `diagonals` holds two rows of
    ``2 * (stride + n_rows)`` for those.
    """
    length = 2 * (stride + n_rows)
    n_steps = n_columns // step + 1
    for y in range(n_rows + 1):
        above = span(sums, max(y - 1, 0) * stride)
        below = span(sums, y * stride)
        for parity in range(step):
            rising = span(diagonals, get_column_offset(parity + y, step, length))
            # The left edge is one pixel further along its diagonal.
            falling_offset = get_column_offset(parity + 1 - y + n_rows, step, length)
            falling = span(diagonals, length + falling_offset)
            start = get_column_offset(parity, step, stride)
            for x in range(0, n_steps, LANES):
                prefix_sums = load(below, start + x) - load(above, start + x)
                store(rising, x, load(rising, x) + prefix_sums)
                store(falling, x, load(falling, x) + prefix_sums)
        for parity in range(step):
            rising = span(diagonals, get_column_offset(parity + y, step, length))
            falling = span(diagonals, length + get_column_offset(parity - y + n_rows, step, length))
            out_row = span(tilted_sums, y * stride + get_column_offset(parity, step, stride))
            for x in range(0, n_steps, LANES):
                store(out_row, x, load(rising, x) - load(falling, x))
