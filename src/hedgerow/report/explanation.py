"""The page of one explanation, with the images or audio of the sample and of its neighbors."""

import mimetypes
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hedgerow.inspection.explanation import Explanation, Record, format_cell
from hedgerow.io.formats.media import get_media_type
from hedgerow.report.data_uri import encode_data_uri, encode_thumbnails
from hedgerow.report.predictions import IMAGE_INPUT_TYPES
from hedgerow.report.templating import render_template

MAX_AUDIO_BYTES = 5_000_000  # a larger file is only named
MAX_TEXT_LENGTH = 2000


class Preview(NamedTuple):
    """The data URI of an "image" or of "audio", or the start of a "text"."""

    media_type: str
    content: str


class Section(NamedTuple):
    """One part of an explanation, with the records that it prints."""

    summary: str
    records: list[Record]
    previews: list[Preview | None]
    n_omitted: int


def render_explanation(explanation: Explanation, name: str, sample: Any, input_type: str) -> str:
    """Return the page of `explanation`.

    `sample` is an image's array, an audio file's path or a text, and is unused for a table.
    """
    preview = None
    if input_type in IMAGE_INPUT_TYPES:
        preview = Preview("image", encode_thumbnails([sample])[0])
    elif input_type == "sound":
        preview = _load_preview(Path(sample))
    elif input_type == "text":
        preview = Preview("text", sample[:MAX_TEXT_LENGTH])
    return render_template(
        "explanation.html",
        name=name,
        prediction=explanation.prediction,
        preview=preview,
        sections=list(_list_sections(explanation)),
        format_cell=format_cell,
    )


def _list_sections(explanation: Explanation) -> Iterator[Section]:
    records = explanation.table[: explanation.max_printed]
    previews = [_load_preview(Path(record["file"])) for record in records if "file" in record]
    yield Section(explanation.summary, records, previews, len(explanation.table) - len(records))
    for part in explanation.parts:
        yield from _list_sections(part)


def _load_preview(path: Path) -> Preview | None:
    """Return an image or audio file's content, or None if it is missing or unreadable.

    A text file is never read: a model file could name any, and so copy it into the page.
    """
    media_type = get_media_type(path) if path.is_file() else None
    try:
        if media_type == "image":
            return Preview("image", encode_thumbnails([path])[0])
        if media_type == "audio" and path.stat().st_size <= MAX_AUDIO_BYTES:
            mime_type = mimetypes.guess_file_type(path)[0] or "application/octet-stream"
            return Preview("audio", encode_data_uri(mime_type, path.read_bytes()))
    except OSError, ValueError:
        pass
    return None
