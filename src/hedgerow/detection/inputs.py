"""Validation and conversion of a detector's images and boxes."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from hedgerow._typing import Array, FloatArray, IntArray, PathLike
from hedgerow.io.formats.images import IMAGE_SUFFIXES, normalize_image, read_image
from hedgerow.io.formats.streams import list_files

type ImageLike = PathLike | Image.Image | Array
type ImageCollection = PathLike | Iterable[ImageLike]


def to_grayscale(image: ImageLike) -> IntArray:
    """Return a file, a Pillow image or an array (gray, RGB or RGBA) as C-contiguous 2-D uint8."""
    if isinstance(image, str | os.PathLike):
        return np.asarray(read_image(image).convert("L"))
    if not isinstance(image, Image.Image):
        pixels = _to_uint8(np.asarray(image))
        if pixels.ndim == 2:
            return np.ascontiguousarray(pixels)
        image = Image.fromarray(pixels)
    return np.asarray(normalize_image(image).convert("L"))


def _to_uint8(pixels: Array) -> IntArray:
    """Rescale floats up to 1, and uint16. Any other values must already lie from 0 to 255."""
    if pixels.ndim < 2 or pixels.shape[2:] not in ((), (1,), (3,), (4,)) or not pixels.size:
        raise ValueError(
            f"An image has shape {pixels.shape}, not (height, width) or (height, width, 3 or 4)."
        )
    if pixels.dtype.kind not in "buif":
        raise ValueError(f"An image has dtype {pixels.dtype}, but must be numeric.")
    if pixels.dtype != np.uint8:
        minimum, maximum = pixels.min(), pixels.max()
        white_level = 255
        if pixels.dtype.kind in "bf" and maximum <= 1:
            white_level = 1
        elif pixels.dtype == np.uint16 and maximum > 255:
            # A sensor's 10, 12 or 14 bits are often stored unscaled in 16.
            white_level = next(2**bits - 1 for bits in (10, 12, 14, 16) if maximum < 2**bits)
        if not 0 <= minimum <= maximum <= white_level:
            raise ValueError(
                f"An image's values range from {minimum} to {maximum}, "
                "not from 0 to 1 or from 0 to 255."
            )
        pixels = np.rint(pixels * np.float32(255 / white_level)).astype(np.uint8)
    return pixels[..., 0] if pixels.shape[2:] == (1,) else pixels


def list_images(collection: ImageCollection) -> list[Any]:
    """Return the images of `collection`, with each directory replaced by its image files."""
    images: list[Any] = []
    for item in [collection] if isinstance(collection, str | os.PathLike) else collection:
        if not (isinstance(item, str | os.PathLike) and Path(item).is_dir()):
            images.append(item)
        elif paths := list_files(item, IMAGE_SUFFIXES):
            images += paths
        else:
            raise ValueError(f"There are no images in {os.fspath(item)}.")
    return images


def validate_boxes(boxes: Any) -> FloatArray:
    """Return one image's boxes as float64 rows of x, y, w, h."""
    array = np.array(boxes, np.float64, ndmin=2)
    if array.size and (array.ndim != 2 or array.shape[1] != 4):
        raise ValueError(f"An image's boxes have shape {array.shape}, not rows of x, y, w, h.")
    array = array.reshape(-1, 4)
    is_invalid = ~np.isfinite(array).all(axis=1) | (array[:, 2:] <= 0).any(axis=1)
    if is_invalid.any():
        box = array[is_invalid.argmax()].tolist()
        raise ValueError(f"The box {box} needs a finite position and a positive size.")
    return array
