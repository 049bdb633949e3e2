"""Moment normalization of images: centering, deskewing and rescaling.

A *transform* is a row (a, b, c, d, e), which maps the output pixel (y, x) to the input position
(a y + b, c x + d y + e). Images have the shape (n_images, n_channels, height, width).
"""

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow.features._image_kernels import WARP_LANES, warp_bilinear

IDENTITY_TRANSFORM = (1.0, 0.0, 1.0, 0.0, 0.0)
MAX_SKEW = 1.0  # more is part of the shape, as in a dash, and is not removed
# The foreground's standard deviation after rescaling, as a fraction of the image's side. More
# keeps detail, and less keeps the ends of strokes inside the image.
TARGET_STD = 0.24
ASPECT_EXPONENT = 0.65  # 0 keeps the aspect ratio, and 1 would make a "1" as wide as it is tall


def compute_deskew_transforms(images: FloatArray, rescale: bool) -> FloatArray:
    """Return the transforms that center and deskew `images`, and with `rescale` equalize sizes."""
    n_images, _, height, width = images.shape
    sides = np.array([[height], [width]])
    center = (sides - 1) / 2
    y, x = np.indices((height, width)).reshape(2, -1) - center
    monomials = np.array([np.ones_like(y), y, x, y * y, x * y, x * x], np.float32)
    grays = images[:, 0] if images.shape[1] == 1 else images.sum(1)
    mass, *raw_moments = monomials @ grays.reshape(n_images, -1).T
    mean_y, mean_x, mean_yy, mean_xy, mean_xx = raw_moments / np.maximum(mass, 1e-9, dtype=float)
    variance_y = mean_yy - mean_y**2
    variance_x = mean_xx - mean_x**2
    covariance = mean_xy - mean_x * mean_y
    skew = (covariance / np.maximum(variance_y, 1e-3)).clip(-MAX_SKEW, MAX_SKEW)

    steps = np.ones((2, n_images))  # input pixels per output pixel, along y and x
    if rescale:
        deskewed_variance_x = variance_x - 2 * skew * covariance + skew**2 * variance_y
        stds = np.sqrt(np.maximum([variance_y, deskewed_variance_x], 0.25)) / sides
        steps = stds**ASPECT_EXPONENT * stds.max(0) ** (1 - ASPECT_EXPONENT) / TARGET_STD
    top, left = center * (1 - steps) + [mean_y, mean_x]
    shear = skew * steps[0]
    return np.column_stack([steps[0], top, steps[1], shear, left - shear * center[0]])


def warp_images(
    images: FloatArray, transforms: FloatArray, y_shift: int = 0, x_shift: int = 0
) -> FloatArray:
    """Resample float32 `images` by `transforms`, then translate them down and to the right."""
    n_images, n_channels, height, width = images.shape
    a, b, c, d, e = np.nan_to_num(transforms).T
    transforms = np.column_stack([a, b - a * y_shift, c, d, e - c * x_shift - d * y_shift])
    images = np.ascontiguousarray(images, np.float32).reshape(-1, height, width)
    row_buffer = np.zeros(2 * width + 3 + WARP_LANES, np.float32)
    warped = np.empty((n_images * n_channels, height, width), np.float32)
    warp_bilinear(images, np.repeat(transforms, n_channels, axis=0), row_buffer, warped)
    return warped.reshape(n_images, n_channels, height, width)
