"""Conversion of paths, Pillow images and arrays to float arrays of intensities."""

from math import isqrt
from typing import Any

import numpy as np
from PIL import Image

from hedgerow._typing import Array, FloatArray
from hedgerow.features.base import to_sample_list
from hedgerow.io.formats.images import LUMA_WEIGHTS, MAX_SAMPLED_IMAGES, load_image_array


def to_image_sequence(X: Any) -> Any:
    """Return `X` as an array or a list of images. Flat rows are reshaped into squares."""
    if len(getattr(X, "shape", ())) == 2 and X.shape[1] > 1:
        side = isqrt(X.shape[1])
        if side * side != X.shape[1]:
            raise ValueError(
                f"Rows of {X.shape[1]} values aren't square images. "
                "Reshape them to (n_images, height, width)."
            )
        X = np.asarray(X.toarray() if hasattr(X, "toarray") else X).reshape(-1, side, side)
    is_stacked = isinstance(X, np.ndarray) and X.ndim > 2 and len(X) > 0
    return X if is_stacked else to_sample_list(X, "images")


def sample_images(images: Any) -> list[Array]:
    """Return up to `MAX_SAMPLED_IMAGES` evenly spaced `images`, as arrays."""
    step = -(-len(images) // MAX_SAMPLED_IMAGES)
    return [load_image_array(image) for image in images[::step]]


def infer_white_level(images: list[Array]) -> float:
    """Return the value of white in those `images` whose dtype is not uint8."""
    maximum = max((float(image.max()) for image in images if image.dtype != np.uint8), default=0)
    return maximum if 0 < maximum < np.inf else 255.0


def to_intensities(
    values: Array, white_level: float, image_axes: tuple[int, ...] | None = None
) -> FloatArray:
    """Scale pixel `values` to float32, from 0 for black to 1 for white.

    They are one image, or several that each span `image_axes`.
    """
    if values.dtype == np.uint8:
        return values * np.float32(1 / 255)
    if not np.isfinite(values).all():
        raise ValueError("An image contains NaN or infinity.")
    if white_level == 255 and values.dtype.kind in "bf":
        is_scaled = values.max(image_axes, keepdims=True) <= 1
        return np.where(is_scaled, values, values / white_level).astype(np.float32)
    return (values / white_level).astype(np.float32)


def to_channels(image: FloatArray, is_color: bool) -> FloatArray:
    """Return `image` with the shape (3, height, width) if `is_color`, or (1, height, width)."""
    if image.ndim == 2:
        return np.repeat(image[None], 3 if is_color else 1, axis=0)
    if is_color:
        return np.ascontiguousarray(image.transpose(2, 0, 1))
    return (image @ LUMA_WEIGHTS)[None]


def has_color(images: list[Array]) -> bool:
    """Return whether over a tenth of `images` have channels that differ."""
    are_color = [
        image.ndim == 3 and (image[::4, ::4, :1] != image[::4, ::4]).any() for image in images
    ]
    return bool(np.mean(are_color) > 0.1)


def resize_channels(channels: FloatArray, height: int, width: int) -> FloatArray:
    """Resize float32 `channels`, of shape (n_channels, ., .), with antialiasing."""
    if channels.shape[1:] == (height, width):
        return channels
    images = (Image.fromarray(channel) for channel in channels)
    return np.array([image.resize((width, height), Image.Resampling.BILINEAR) for image in images])
