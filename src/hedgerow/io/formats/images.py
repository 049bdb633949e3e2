"""Image files, decoded as a viewer would show them."""

import os
import struct
import threading
from collections.abc import Iterable
from math import isqrt
from typing import IO, Any

import numpy as np
from PIL import Image, UnidentifiedImageError

from hedgerow._typing import Array, FloatArray, PathLike
from hedgerow.exceptions import InputError
from hedgerow.io.formats.limits import check_limit

IMAGE_SUFFIXES = frozenset(
    {".avif", ".bmp", ".gif", ".jfif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
    | {".pbm", ".pgm", ".pnm", ".ppm"}
)
MAX_PIXELS = 400_000_000
MAX_ARRAY_PIXELS = 300 * 300  # no extractor uses more, and a data set must fit in memory
MAX_ALIGNED_SIDE = 64  # images up to this size are treated as aligned, like digits
LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114], np.float32)
MAX_SAMPLED_IMAGES = 500  # from which the format of a data set is inferred
MIN_LINE_ART_FRACTION = 0.8
MIN_PALE_LEVEL = 200  # a brighter foreground hardly shows on white
_PARSING_ERRORS = SyntaxError, ValueError, TypeError, IndexError, struct.error
_SENSOR_BIT_DEPTHS = 8, 10, 12, 14, 16
_PIXEL_LIMIT_LOCK = threading.Lock()
_ORIENTATION_TAG = 0x0112
_TRANSPOSE_BY_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def _open_image(file: IO[bytes]) -> Image.Image:
    """Parse an image's header, under `MAX_PIXELS` instead of Pillow's limit.

    That limit refuses a phone's 200 megapixels. Pillow has it only as a global, so it is restored.
    """
    with _PIXEL_LIMIT_LOCK:
        default_limit = Image.MAX_IMAGE_PIXELS
        Image.MAX_IMAGE_PIXELS = MAX_PIXELS
        try:
            return Image.open(file)
        finally:
            Image.MAX_IMAGE_PIXELS = default_limit


def read_image(
    path: PathLike, min_side: int | None = None, *, keep_depth: bool = False
) -> Image.Image:
    """Return the image in a file, in the form of `normalize_image`.

    With `min_side`, a JPEG may be decoded faster at a smaller size, with no side below that.
    """
    with open(path, "rb") as file:
        try:
            image = _open_image(file)
            check_limit(image.width * image.height, MAX_PIXELS, "it", "pixels")
            if min_side:
                image.draft(None, (min_side, min_side))
            image.load()
            return normalize_image(image, keep_depth=keep_depth)
        except UnidentifiedImageError as error:
            raise InputError(f"{path} isn't an image in a known format.") from error
        except (OSError, Image.DecompressionBombError, *_PARSING_ERRORS) as error:
            raise InputError(f"{path} can't be read as an image: {error}") from error


def normalize_image(image: Image.Image, *, keep_depth: bool = False) -> Image.Image:
    """Return `image` upright, opaque and in mode "L" or "RGB".

    Transparent pixels become white, or black if the others are too pale to show on white.
    An image of over 8 bits is scaled by the bit depth that it uses, or else by its maximum. With
    `keep_depth` it has mode "F" instead, on one scale for all: integers are divided by 65,535.
    """
    try:
        # ImageOps.exif_transpose also rewrites the tags, and fails on any of a wrong type.
        transpose = _TRANSPOSE_BY_ORIENTATION.get(image.getexif().get(_ORIENTATION_TAG, 1))
    except _PARSING_ERRORS:
        transpose = None
    image = image if transpose is None else image.transpose(transpose)
    if image.mode.startswith(("I", "F")):  # Pillow's own conversion would clip these at 255
        values = np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0)
        if keep_depth:
            return Image.fromarray(values if image.mode == "F" else values / 65535)
        maximum = float(values.max())
        levels = [1, 255] if image.mode == "F" else [2**bits - 1 for bits in _SENSOR_BIT_DEPTHS]
        white = next((level for level in levels if level / 4 < maximum <= level), maximum or 1)
        return Image.fromarray(np.rint(values * (255 / white)).clip(0, 255).astype(np.uint8))
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        image = Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer)
        if np.asarray(image.convert("L")).min() > MIN_PALE_LEVEL:
            image = Image.alpha_composite(Image.new("RGBA", layer.size, "black"), layer)
    return image if image.mode == mode else image.convert(mode)


def load_image_array(image: Any) -> Array:
    """Return a path, a Pillow image or an array as shape (height, width) or (height, width, 3).

    Files and Pillow images become uint8, or float32 if they have over 8 bits, and are reduced to
    `MAX_ARRAY_PIXELS`. An array without an alpha channel is returned unchanged.
    """
    if isinstance(image, str | os.PathLike):
        image = read_image(image, isqrt(MAX_ARRAY_PIXELS), keep_depth=True)
    elif isinstance(image, Image.Image):
        image = normalize_image(image, keep_depth=True)
    else:
        values = np.asarray(image)
        values = values[..., 0] if values.shape[2:] == (1,) else values
        has_image_shape = values.ndim >= 2 and values.shape[2:] in ((), (3,), (4,)) and values.size
        if values.dtype.kind not in "buif" or not has_image_shape:
            raise InputError(
                "An image must be a path, a Pillow image, or an array of shape (height, width) or "
                f"(height, width, 3), but this is a {type(image).__name__} of shape {values.shape}."
            )
        if values.shape[2:] != (4,):
            return values
        if not np.isfinite(values).all():
            raise InputError("An image contains NaN or infinity.")
        scale = 255 if values.dtype.kind in "bf" and values.max() <= 1 else 1
        image = normalize_image(Image.fromarray(np.rint(values * scale).astype(np.uint8)))
    if (excess := image.width * image.height / MAX_ARRAY_PIXELS) > 1:
        size = [max(1, int(side / excess**0.5)) for side in image.size]
        image = image.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    return np.asarray(image)


def get_border_pixels(images: Array) -> Array:
    """Return the pixels on the four edges of the last two axes, concatenated along one axis."""
    edges = images[..., 0, :], images[..., -1, :], images[..., 0], images[..., -1]
    return np.concatenate(edges, axis=-1)


def is_line_art(grays: Iterable[FloatArray]) -> bool:
    """Return whether nearly all grayscale images have a foreground on a plain background."""
    return bool(np.mean(list(map(_has_plain_background, grays))) > MIN_LINE_ART_FRACTION)


def _has_plain_background(gray: FloatArray) -> bool:
    """Return whether most of the border has one intensity, from which some pixel differs."""
    border = get_border_pixels(gray)
    background = np.median(border)
    contrast = np.abs(gray - background).max()
    is_background = np.abs(border - background) < 0.12 * contrast
    return bool(contrast > 0 and is_background.mean() > 0.55)
