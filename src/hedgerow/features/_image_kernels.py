"""Kernels for histograms of gradient orientations, and for affine warps."""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import convert, fma, gather, iota, load, maximum, minimum, splat, store
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray

N_ORIENTATIONS = 8
WARP_LANES = 8

# A gradient is a nonnegative combination of the two orientations next to it. An orientation's
# coefficient is the smaller of the gradient's dot products with two vectors, or 0 if that is
# negative. The axes are: the two vectors, x and y, orientation.
_ANGLES = 2 * np.pi / N_ORIENTATIONS * np.arange(N_ORIENTATIONS)
_DUAL_ANGLES = np.array([_ANGLES + np.pi / 4, _ANGLES - np.pi / 4])
_DUAL_DIRECTIONS = np.stack([np.cos(_DUAL_ANGLES), np.sin(_DUAL_ANGLES)], axis=1)
_DUAL_BASIS = (np.sqrt(2) * _DUAL_DIRECTIONS).round(9).astype(np.float32)


class AxisPooling(NamedTuple):
    """The weights with which the pixels along one axis contribute to cells."""

    weights: FloatArray  # (n_pixels, n_cells), float32
    pixel_starts: IntArray  # (n_cells,): the range that has each cell's positive weights
    pixel_stops: IntArray


def make_axis_pooling(weights: FloatArray) -> AxisPooling:
    """Index nonnegative `weights`, of shape (n_pixels, n_cells)."""
    is_positive = weights > 0
    pixel_starts = is_positive.argmax(0)
    pixel_stops = len(weights) - is_positive[::-1].argmax(0)
    return AxisPooling(np.ascontiguousarray(weights, np.float32), pixel_starts, pixel_stops)


def compute_orientation_histograms(
    images: FloatArray, y_pooling: AxisPooling, x_pooling: AxisPooling, pad_mode: str
) -> FloatArray:
    """Pool the Sobel gradients of grayscale `images`, of shape (n_images, height, width).

    `pad_mode` is the `numpy.pad` mode for pixels outside an image. The result is float32, of shape
    (n_images, n_cell_rows, n_cell_columns, N_ORIENTATIONS).
    """
    padded = np.pad(images, ((0, 0), (1, 1), (1, 1)), pad_mode)  # type: ignore[call-overload]
    padded = np.ascontiguousarray(padded, np.float32)
    shape = len(images), y_pooling.weights.shape[1], x_pooling.weights.shape[1], N_ORIENTATIONS
    histograms = np.zeros(shape, np.float32)
    row_buffer = np.empty((images.shape[2] + shape[2], N_ORIENTATIONS), np.float32)
    _accumulate_gradients(padded, _DUAL_BASIS, y_pooling, x_pooling, row_buffer, histograms)
    return histograms


@kernel
def _accumulate_gradients(
    padded: FloatArray,
    dual_basis: FloatArray,
    y_pooling: AxisPooling,
    x_pooling: AxisPooling,
    row_buffer: FloatArray,
    histograms: FloatArray,
) -> None:
    """Add the Sobel gradients of `padded` to `histograms`, pooling along x and then along y.

    Requires one pixel of padding on each side, pooling weights for all pixels inside it, and a
    row of `row_buffer` for each pixel and each cell along x.
    """
    n_images, height, width = padded.shape
    first_x = load(dual_basis, 0, N_ORIENTATIONS)
    first_y = load(dual_basis, N_ORIENTATIONS, N_ORIENTATIONS)
    second_x = load(dual_basis, 2 * N_ORIENTATIONS, N_ORIENTATIONS)
    second_y = load(dual_basis, 3 * N_ORIENTATIONS, N_ORIENTATIONS)
    _, n_cell_rows, n_cell_columns, _ = histograms.shape
    cell_row_size = n_cell_columns * N_ORIENTATIONS
    magnitudes = span(row_buffer, 0)
    row_sums = span(row_buffer, (width - 2) * N_ORIENTATIONS)
    x_weights = span(x_pooling.weights, 0)
    for image_index in range(n_images):
        for y in range(height - 2):
            above = span(padded, (image_index * height + y) * width)
            middle = span(above, width)
            below = span(above, 2 * width)
            for x in range(width - 2):
                diagonal = below[x + 2] - above[x]
                antidiagonal = above[x + 2] - below[x]
                horizontal = middle[x + 2] - middle[x]
                vertical = below[x + 1] - above[x + 1]
                dx = diagonal + antidiagonal + horizontal + horizontal
                dy = diagonal - antidiagonal + vertical + vertical
                first_products = fma(first_x, dx, first_y * dy)
                second_products = fma(second_x, dx, second_y * dy)
                coefficients = maximum(minimum(first_products, second_products), 0)
                store(magnitudes, x * N_ORIENTATIONS, coefficients)
            for cell in range(n_cell_columns):
                sums = splat(np.float32(0), N_ORIENTATIONS)
                for x in range(x_pooling.pixel_starts[cell], x_pooling.pixel_stops[cell]):
                    coefficients = load(magnitudes, x * N_ORIENTATIONS, N_ORIENTATIONS)
                    sums = fma(coefficients, x_weights[x * n_cell_columns + cell], sums)
                store(row_sums, cell * N_ORIENTATIONS, sums)
            for cell in range(n_cell_rows):
                y_weight = y_pooling.weights[y, cell]
                if y_weight > 0:
                    cell_row = span(histograms, (image_index * n_cell_rows + cell) * cell_row_size)
                    for offset in range(0, cell_row_size, N_ORIENTATIONS):
                        sums = load(row_sums, offset, N_ORIENTATIONS)
                        totals = load(cell_row, offset, N_ORIENTATIONS)
                        store(cell_row, offset, fma(sums, y_weight, totals))


@kernel
def warp_bilinear(
    images: FloatArray, transforms: FloatArray, row_buffer: FloatArray, out: FloatArray
) -> None:
    """Set ``out[i, y, x]`` to image i at (a y + b, c x + d y + e), by bilinear interpolation.

    Pixels outside an image are 0. Requires float32 `images` and `out` of one shape, finite values
    (a, b, c, d, e) in each row of `transforms`, and ``2 * width + 3 + WARP_LANES`` zeros in
    `row_buffer`.
    """
    n_images, height, width = out.shape
    padded_row = span(row_buffer, 0)
    row = span(row_buffer, 1)
    warped_row = span(row_buffer, width + 3)
    lane_indices = iota(splat(0.0, WARP_LANES))
    for index in range(n_images):
        for y in range(height):
            source_y = transforms[index, 0] * y + transforms[index, 1] + 1
            source_y = min(max(source_y, 0.0), height + 1.0)
            lower_y = int(source_y)
            y_fraction = np.float32(source_y - lower_y)
            upper_weight = np.float32(1 - y_fraction if 0 < lower_y <= height else 0)
            lower_weight = np.float32(y_fraction if lower_y < height else 0)
            upper = span(images, (index * height + min(max(lower_y - 1, 0), height - 1)) * width)
            lower = span(images, (index * height + min(lower_y, height - 1)) * width)
            for x in range(width):
                row[x] = upper_weight * upper[x] + lower_weight * lower[x]
            out_row = span(out, (index * height + y) * width)
            x_step = transforms[index, 2]
            x_start = transforms[index, 3] * y + transforms[index, 4] + 1
            for x in range(0, width, WARP_LANES):
                source_x = fma(lane_indices + x, x_step, splat(x_start, WARP_LANES))
                source_x = minimum(maximum(source_x, 0), width + 1)
                columns = convert(source_x, np.int32)
                left = gather(padded_row, columns)
                right = gather(padded_row, columns + 1)
                x_fractions = convert(source_x - convert(columns, np.float64), np.float32)
                store(warped_row, x, fma(x_fractions, right - left, left))
            for x in range(width):
                out_row[x] = warped_row[x]
