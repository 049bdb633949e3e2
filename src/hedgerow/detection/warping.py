"""Extracting patches from uint8 images at any position, scale and rotation."""

import numpy as np
from numpy.typing import ArrayLike

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    Vector,
    convert,
    iota,
    load,
    maximum,
    minimum,
    reinterpret,
    rint,
    splat,
    store,
)
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray
from hedgerow.detection._integral_kernel import WEIGHT_SCALE

VECTOR_SIZE = 8  # pixels; the last vector of a row overflows into the next row


def extract_patches(
    images: IntArray,
    image_indices: IntArray,
    centers: FloatArray,
    linear_maps: FloatArray,
    size: tuple[int, int],
) -> IntArray:
    """Extract a patch from each of ``images[image_indices]``.

    Pixels are interpolated as in a pyramid's levels, and the edges of an image are replicated.

    Parameters
    ----------
    images : uint8 of shape (n_images, image_height, image_width)
    image_indices : int64 of shape (n_patches,)
    centers : float64 of shape (n_patches, 2)
        The x and y of each patch's center, where the image's top-left corner is (0, 0).
    linear_maps : float64 of shape (n_patches, 2, 2)
        The columns are the displacements in the image of one patch pixel along x and along y.
    size : (width, height)

    Returns
    -------
    uint8 of shape (n_patches, height, width)
    """
    n_patches = len(image_indices)
    width, height = size
    origins = centers - 0.5 - linear_maps @ ((np.array(size) - 1) / 2)
    affine_maps = np.dstack([np.broadcast_to(linear_maps, (n_patches, 2, 2)), origins])
    if 1 in images.shape[1:]:
        images = np.pad(images, ((0, 0), (0, 1), (0, 1)), "edge")
    pixels = np.empty(n_patches * width * height + VECTOR_SIZE, np.uint8)
    row_buffers = np.zeros((5, width + VECTOR_SIZE), np.int32)
    _warp_images(
        images, image_indices, np.ascontiguousarray(affine_maps), size, pixels, row_buffers
    )
    return pixels[:-VECTOR_SIZE].reshape(n_patches, height, width)


def make_linear_maps(angles: ArrayLike, x_scales: FloatArray, y_scales: FloatArray) -> FloatArray:
    """Return the 2 by 2 matrices that scale along x and y, then rotate by `angles` in radians."""
    cos, sin = np.cos(angles), np.sin(angles)
    entries = [cos * x_scales, -sin * y_scales, sin * x_scales, cos * y_scales]
    return np.stack(entries, axis=-1).reshape(-1, 2, 2)


@kernel(inline=True)
def _locate_pixels(positions: Vector, length: int) -> tuple[Vector, Vector]:
    """Return the pixel before each position, never the last one, and the weight of the next."""
    positions = minimum(maximum(positions, 0), length - 1)
    pixels = minimum(convert(positions, np.int32), length - 2)
    fractions = positions - convert(pixels, np.float64)
    return pixels, convert(rint(fractions * WEIGHT_SCALE), np.int32)


@kernel(inline=True)
def _interpolate_bytes(pairs: Vector, weights: Vector) -> Vector:
    """Interpolate between the two low bytes of each element, multiplied by `WEIGHT_SCALE`."""
    left = pairs & 255
    return (left << 8) + ((pairs >> 8) - left) * weights


@kernel
def _warp_images(
    images: IntArray,
    image_indices: IntArray,
    affine_maps: FloatArray,
    size: tuple[int, int],
    patches: IntArray,
    row_buffers: IntArray,
) -> None:
    """Fill each patch through a finite 2 by 3 map from its pixels to its image's.

    Requires images of at least 2 by 2 and fewer than 2**31 pixels, and that the flat `patches` and
    each of the five `row_buffers` have `VECTOR_SIZE` extra elements.
    """
    _, height, width = images.shape
    n_columns, n_rows = size
    buffer_length = row_buffers.shape[1]
    offsets = span(row_buffers, 0)
    x_weights = span(row_buffers, buffer_length)
    y_weights = span(row_buffers, 2 * buffer_length)
    upper_pairs = span(row_buffers, 3 * buffer_length)
    lower_pairs = span(row_buffers, 4 * buffer_length)
    for patch in range(len(image_indices)):
        image = span(images, span(image_indices, 0)[patch] * height * width)
        x_map = span(affine_maps, 6 * patch)
        y_map = span(x_map, 3)
        for row in range(n_rows):
            for start in range(0, n_columns, VECTOR_SIZE):
                columns = iota(splat(0.0, VECTOR_SIZE)) + start
                x_positions = columns * x_map[0] + (x_map[1] * row + x_map[2])
                y_positions = columns * y_map[0] + (y_map[1] * row + y_map[2])
                x, x_weight = _locate_pixels(x_positions, width)
                y, y_weight = _locate_pixels(y_positions, height)
                store(offsets, start, y * width + x)
                store(x_weights, start, x_weight)
                store(y_weights, start, y_weight)
            for column in range(n_columns):
                offset = offsets[column]
                upper_pairs[column] = reinterpret(load(image, offset, 2), np.uint16)[0]
                lower_pairs[column] = reinterpret(load(image, offset + width, 2), np.uint16)[0]
            for start in range(0, n_columns, VECTOR_SIZE):
                x_weight = load(x_weights, start, VECTOR_SIZE)
                y_weight = load(y_weights, start, VECTOR_SIZE)
                upper = _interpolate_bytes(load(upper_pairs, start, VECTOR_SIZE), x_weight)
                lower = _interpolate_bytes(load(lower_pairs, start, VECTOR_SIZE), x_weight)
                scaled = (upper << 8) + (lower - upper) * y_weight
                pixels = convert((scaled + WEIGHT_SCALE * WEIGHT_SCALE // 2) >> 16, np.uint8)
                store(patches, (patch * n_rows + row) * n_columns + start, pixels)
