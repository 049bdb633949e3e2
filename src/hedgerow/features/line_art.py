"""Line art: a foreground, such as a handwritten digit, on a plain background.

Line art is represented by its foreground intensity, so that dark on light and light on dark give
the same array. Arrays named `channels` have the shape (n_channels, height, width).
"""

import numpy as np
from scipy import ndimage

from hedgerow._typing import Array, FloatArray
from hedgerow.features.image_input import resize_channels
from hedgerow.io.formats.images import get_border_pixels

NOISE_THRESHOLD = 0.25  # fraction of the peak intensity below which a pixel is background noise
MIN_COMPONENT_FRACTION = 0.04  # of the largest connected component's mass; less is a speck
MIN_CONTRAST = 0.02  # an image with less has no foreground
SUPERSAMPLING_FACTOR = 4  # strokes are dilated at this multiple of the output resolution


def find_bounding_box(foreground: Array) -> tuple[slice, slice]:
    """Return the rows and columns that span the positive pixels, of which there must be one."""
    rows, columns = (np.flatnonzero((foreground > 0).any(axis)) for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def estimate_stroke_width(foreground: FloatArray) -> float:
    """Return twice the area of a 2-D foreground divided by its perimeter, in pixels."""
    perimeter = np.hypot(*np.gradient(np.pad(foreground, 2))).sum()
    return float(2 * foreground.sum() / perimeter)


def _estimate_background(channels: FloatArray) -> FloatArray:
    """Fit a quadratic surface to each channel's border, to model uneven illumination."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in channels.shape[1:]), indexing="ij")
    monomials = np.array([np.ones_like(x), x, y, x * x, x * y, y * y])
    design = get_border_pixels(monomials).T
    observed = get_border_pixels(channels).T
    residuals = np.abs(observed - np.median(observed, axis=0)).sum(1)
    for _ in range(3):  # foreground pixels on the border are outliers, which each refit excludes
        is_inlier = residuals <= 3 * np.median(residuals) + 0.01
        coefficients = np.linalg.lstsq(design[is_inlier], observed[is_inlier], rcond=0.02)[0]
        residuals = np.abs(observed - design @ coefficients).sum(1)
    return np.tensordot(coefficients.T, monomials, 1)


def _extract_foreground(channels: FloatArray) -> FloatArray:
    """Return the foreground intensity, from 0 to 1, without shading, noise and specks."""
    difference = channels - _estimate_background(channels)
    polarity = np.sign(np.sum(difference**3))
    foreground = np.maximum(difference * polarity, 0).astype(np.float32)
    intensity = foreground.max(0)
    if intensity.max() < MIN_CONTRAST:
        return np.zeros_like(foreground)
    peak_intensity = np.percentile(intensity[intensity > intensity.max() / 2], 75)
    components, _ = ndimage.label(intensity > NOISE_THRESHOLD * peak_intensity, np.ones((3, 3)))
    masses = np.bincount(components.ravel(), intensity.ravel())
    masses[0] = 0  # the background
    is_retained = masses > MIN_COMPONENT_FRACTION * masses.max()
    return np.minimum(foreground / peak_intensity, 1) * is_retained[components]


def _resize_to_fit(foreground: FloatArray, size: tuple[int, int], fraction: float) -> FloatArray:
    """Resize `foreground` to fit `fraction` of `size`, keeping its aspect ratio."""
    current_size = np.array(foreground.shape[1:])
    scale = fraction * min(size[0] / current_size[0], size[1] / current_size[1])
    return resize_channels(foreground, *np.rint(current_size * scale).clip(1).astype(int))


def _dilate_strokes(foreground: FloatArray, radius: int) -> FloatArray:
    disk = np.hypot(*np.ogrid[-radius : radius + 1, -radius : radius + 1]) <= radius + 0.25
    padded = np.pad(foreground, ((0, 0), (radius, radius), (radius, radius)))
    return ndimage.grey_dilation(padded, footprint=disk[None])


def crop_foreground(
    channels: FloatArray, size: tuple[int, int], extent: float, min_stroke_width: float
) -> FloatArray:
    """Extract the foreground, and center it by mass in a float32 image of `size`.

    Parameters
    ----------
    channels : ndarray of shape (n_channels, height, width)
    size : (int, int)
        The height and width of the result.
    extent : float
        The fraction of `size` that the foreground spans along its longer side.
    min_stroke_width : float
        Thinner strokes are dilated to this width, in pixels of the result.
    """
    result = np.zeros((len(channels), *size), np.float32)
    foreground = _extract_foreground(channels)
    if not foreground.any():
        return result
    foreground = foreground[:, *find_bounding_box(foreground.max(0))]

    supersampled = _resize_to_fit(foreground, size, SUPERSAMPLING_FACTOR * extent)
    supersampled = supersampled / supersampled.max()
    stroke_width = estimate_stroke_width(supersampled.max(0))
    if (radius := round((SUPERSAMPLING_FACTOR * min_stroke_width - stroke_width) / 2)) > 0:
        foreground = _dilate_strokes(supersampled, radius)
    foreground = _resize_to_fit(foreground, size, extent)

    height, width = foreground.shape[1:]
    corner = np.rint(np.divide(size, 2) - ndimage.center_of_mass(foreground.sum(0)))
    top, left = corner.clip(0, np.subtract(size, (height, width))).astype(int)
    result[:, top : top + height, left : left + width] = foreground / foreground.max()
    return result
