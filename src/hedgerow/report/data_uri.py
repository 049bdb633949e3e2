"""Images, figures and audio as data URIs, which a page embeds."""

import base64
import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from PIL import Image

from hedgerow._typing import Array
from hedgerow._utils.warning_capture import capture_warnings

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_THUMBNAIL_SIDE = 200  # in pixels
MAX_LOSSLESS_SIDE = 64


def encode_data_uri(media_type: str, content: bytes) -> str:
    """Return the data URI of `content`.

    Examples
    --------
    >>> encode_data_uri("text/plain", b"hi")
    'data:text/plain;base64,aGk='
    """
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def encode_image(intensities: Array) -> str:
    """Return a thumbnail of values from 0 to 1, of shape (height, width[, 1 or 3])."""
    pixels = np.rint(255 * intensities.clip(0, 1)).astype(np.uint8)
    image = Image.fromarray(pixels[..., 0] if pixels.shape[2:] == (1,) else pixels)
    image.thumbnail((MAX_THUMBNAIL_SIDE, MAX_THUMBNAIL_SIDE))
    file_format = "png" if max(image.size) <= MAX_LOSSLESS_SIDE else "jpeg"
    buffer = io.BytesIO()
    image.save(buffer, file_format)
    return encode_data_uri(f"image/{file_format}", buffer.getvalue())


def encode_thumbnails(images: Sequence[Any]) -> list[str]:
    """Return a thumbnail of each path, Pillow image or array, all with the same white level."""
    from hedgerow.features.image_input import infer_white_level, to_intensities
    from hedgerow.io.formats.images import load_image_array

    if not (arrays := list(map(load_image_array, images))):
        return []
    white_level = infer_white_level(arrays)
    return [encode_image(to_intensities(array, white_level)) for array in arrays]


def encode_figure(ax: Axes) -> str:
    """Return the figure of `ax` as SVG. The browser draws its text, so any alphabet works."""
    from matplotlib import rc_context

    figure = ax.get_figure(root=True)
    assert figure
    buffer = io.BytesIO()
    # Matplotlib warns of glyphs that its own font lacks, which the browser's fonts supply.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": ""}), capture_warnings():
        figure.savefig(buffer, format="svg", metadata={"Date": None, "Creator": None})
    return encode_data_uri("image/svg+xml", buffer.getvalue())
