"""Inferring the format of the training images, and converting any image to that format."""

from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np

from hedgerow._typing import Array, BoolArray, FloatArray
from hedgerow._utils.state_checks import check_state
from hedgerow.base import FittedState
from hedgerow.features import line_art
from hedgerow.features.image_input import (
    has_color,
    infer_white_level,
    resize_channels,
    to_channels,
    to_intensities,
)
from hedgerow.io.formats.images import get_border_pixels, is_line_art, load_image_array

MAX_NATIVE_SIDE = 64  # training images that share a size up to this are not resized
DEFAULT_SIDE = 32  # other training images are resized to this
DEFAULT_EXTENT = 20 / 28  # as in MNIST
BACKGROUND_TOLERANCE = 0.1  # largest difference in intensity within one background


@dataclass(frozen=True)
class ImageFormat(FittedState):
    """The format of the training images.

    Attributes
    ----------
    height, width : int
    is_color : bool
    white_level : float
        The value of white in arrays whose dtype is not uint8.
    is_line_art : bool
        Whether pixels are represented by their absolute difference from `background`.
    background : float
        The intensity of the background, from 0 for black to 1 for white.
    extent : float
        The fraction of the image that a cropped foreground spans. 0 disables cropping.
    stroke_width : float
        The minimum stroke width of a cropped foreground, in pixels.
    always_crop : bool
        Whether to crop even images that already have this size and background.
    """

    height: int
    width: int
    is_color: bool
    white_level: float
    is_line_art: bool = False
    background: float = 0.0
    extent: float = 0.0
    stroke_width: float = 0.0
    always_crop: bool = False

    @property
    def size(self) -> tuple[int, int]:
        """The height and the width."""
        return self.height, self.width

    def with_size(self, height: int, width: int) -> Self:
        """Return a copy with another size."""
        return replace(self, height=height, width=width)

    def validate(self) -> None:
        """Raise `ValueError` unless this describes a small image."""
        for field in fields(self):
            has_type = type(getattr(self, field.name)) is field.type
            check_state(has_type, f"{field.name} has the wrong type")
        is_small = all(0 < side <= MAX_NATIVE_SIDE for side in self.size)
        check_state(is_small, f"height and width must lie from 1 to {MAX_NATIVE_SIDE}")
        check_state(0 <= self.extent <= 1, "extent must lie from 0 to 1")
        check_state(0 <= self.stroke_width <= MAX_NATIVE_SIDE, "stroke_width is out of range")
        check_state(0 < self.white_level < np.inf, "white_level must be positive")
        check_state(np.isfinite(self.background), "background must be finite")


def _measure_foregrounds(grays: list[FloatArray], background: float) -> tuple[float, float]:
    """Return the median extent and stroke width of the foregrounds."""
    extents, stroke_widths = [], []
    for gray in grays:
        foreground = np.abs(gray - background)
        if foreground.any():
            foreground = foreground / foreground.max()
            box = line_art.find_bounding_box(foreground > line_art.NOISE_THRESHOLD)
            extents.append(max(np.divide(foreground[box].shape, foreground.shape)))
            stroke_widths.append(line_art.estimate_stroke_width(foreground))
    return float(np.median(extents)), float(np.median(stroke_widths))


def infer_image_format(images: list[Array], crop: bool | str) -> ImageFormat:
    """Return the format for a sample of training `images`. `crop` is the parameter of `Pixels`."""
    white_level = infer_white_level(images)
    sizes = np.array([image.shape[:2] for image in images])
    keeps_size = (sizes == sizes[0]).all() and sizes.max() <= MAX_NATIVE_SIDE
    median_size = np.median(sizes, axis=0)
    scale = 1 if keeps_size else min(1, DEFAULT_SIDE / median_size.max())
    height, width = np.rint(median_size * scale).clip(1)
    image_format = ImageFormat(int(height), int(width), has_color(images), white_level)
    grays = [to_channels(to_intensities(image, white_level), is_color=False)[0] for image in images]
    if not (crop is True or is_line_art(grays)):
        return image_format

    background = float(np.median([np.median(get_border_pixels(gray)) for gray in grays]))
    image_format = replace(image_format, is_line_art=True, background=background)
    if not crop:
        return image_format
    if crop is True or not keeps_size:
        image_format = image_format.with_size(DEFAULT_SIDE, DEFAULT_SIDE)
        return replace(image_format, extent=DEFAULT_EXTENT, always_crop=True)
    extent, stroke_width = _measure_foregrounds(grays, background)
    return replace(image_format, extent=extent, stroke_width=stroke_width)


def _needs_cropping(images: FloatArray, image_format: ImageFormat) -> BoolArray:
    """Return which `images`, of shape (..., n_channels, *image_format.size), must be cropped."""
    border = get_border_pixels(images).mean(-2)
    is_background = np.abs(border - image_format.background) < BACKGROUND_TOLERANCE
    return (is_background.mean(-1) <= 0.3) | image_format.always_crop


def _subtract_background(images: FloatArray, image_format: ImageFormat) -> FloatArray:
    if not image_format.is_line_art:
        return images
    differences = images - np.float32(image_format.background)
    return np.abs(differences, out=differences)


def _normalize_image(image: Any, image_format: ImageFormat) -> FloatArray:
    intensities = to_intensities(load_image_array(image), image_format.white_level)
    channels = to_channels(intensities, image_format.is_color)
    size = image_format.size
    has_size = channels.shape[1:] == size
    if image_format.extent and (not has_size or _needs_cropping(channels, image_format)):
        return line_art.crop_foreground(
            channels, size, image_format.extent, image_format.stroke_width
        )
    return _subtract_background(resize_channels(channels, *size), image_format)


def normalize_images(images: Any, image_format: ImageFormat) -> FloatArray:
    """Convert `images` to a float32 array of shape (n_images, n_channels, height, width)."""
    size = image_format.size
    is_stacked = isinstance(images, np.ndarray) and images.shape[1:] == size
    have_size = is_stacked or all(getattr(image, "shape", None) == size for image in images)
    if image_format.is_color or not have_size:
        return np.array([_normalize_image(image, image_format) for image in images], np.float32)

    # Grayscale arrays of the right size get the same steps, vectorized.
    intensities = to_intensities(np.asarray(images), image_format.white_level, (1, 2))[:, None]
    result = np.ascontiguousarray(_subtract_background(intensities, image_format))
    if image_format.extent:
        for index in np.flatnonzero(_needs_cropping(intensities, image_format)):
            result[index] = _normalize_image(images[index], image_format)
    return result
