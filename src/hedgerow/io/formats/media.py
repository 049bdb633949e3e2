"""Collections of image, audio or text files: a directory for each class, or a manifest table."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hedgerow._typing import Array, IntArray
from hedgerow._utils.messages import MAX_MESSAGES, format_count
from hedgerow._utils.progress import track_progress
from hedgerow._utils.threads import map_in_threads
from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.formats.audio import AUDIO_SUFFIXES, read_audio
from hedgerow.io.formats.hashing import hash_content
from hedgerow.io.formats.images import (
    IMAGE_SUFFIXES,
    LUMA_WEIGHTS,
    MAX_ALIGNED_SIDE,
    MAX_SAMPLED_IMAGES,
    is_line_art,
    load_image_array,
)
from hedgerow.io.formats.options import Diagnostics
from hedgerow.io.formats.streams import check_unsplit, list_files, open_text

SUFFIXES_BY_MEDIA_TYPE = {
    "image": IMAGE_SUFFIXES,
    "audio": AUDIO_SUFFIXES,
    "text": frozenset({"", ".eml", ".htm", ".html", ".md", ".rst", ".text", ".txt"}),
}
MEDIA_TYPE_BY_INPUT_TYPE = {
    "images": "image",
    "photographs": "image",
    "sound": "audio",
    "text": "text",
}
MIN_PROGRESS_FILES = 200


class MediaFiles(NamedTuple):
    """The readable files of a list."""

    X: Array  # objects: an image's array, an audio file's path, or a text
    paths: Array  # of str
    indices: IntArray  # into the list
    content_hashes: IntArray  # of the decoded content, as uint64
    diagnostics: Diagnostics  # the first text file's guessed encoding, if there is one


def get_media_type(path: Path) -> str | None:
    """Return "image", "audio", "text" or None, by the suffix of `path`."""
    suffix = path.suffix.lower()
    if suffix[1:].isdecimal():  # as in mail and news archives
        return "text"
    return next((key for key, value in SUFFIXES_BY_MEDIA_TYPE.items() if suffix in value), None)


def list_labeled_files(
    directory: Path, diagnostics: Diagnostics, media_type: str | None = None
) -> tuple[str, list[Path], list[str]]:
    """Return the media type, the files and their labels, which are their subdirectories' names."""
    files = list_files(directory)
    if media_type is None:
        counts = Counter(filter(None, map(get_media_type, files)))
        if not counts:
            raise InputError(
                f"{directory} contains no image, audio or text files, and no Parquet files. "
                "Pass a table in any other format as one file."
            )
        counts["text"] //= 2  # a caption or a transcript may accompany each image or audio file
        media_type = max(SUFFIXES_BY_MEDIA_TYPE, key=lambda key: (counts[key], key == "text"))
    files = select_files(directory, files, media_type, diagnostics)
    root = _find_class_root(directory, files)
    depth = len(root.parts)
    unlabeled_files = [file for file in files if len(file.parts) == depth + 1]
    _warn_skipped_files(unlabeled_files, "outside the class directories", diagnostics)
    files = [file for file in files if len(file.parts) > depth + 1]
    labels = [file.parts[depth].strip() for file in files]
    names = {path.name.strip() for path in root.iterdir() if path.is_dir()} - set(labels)
    if empty_names := sorted(name for name in names if not name.startswith((".", "__"))):
        message = f"These directories have no {media_type} files: {', '.join(empty_names)}."
        diagnostics.append(DataWarning(message))
    return media_type, files, labels


def select_files(
    directory: Path, files: list[Path], media_type: str, diagnostics: Diagnostics
) -> list[Path]:
    """Return the `files` of `directory` that have `media_type`, and report the others."""
    selected = [file for file in files if get_media_type(file) == media_type]
    if not selected:
        raise InputError(f"{directory} contains no {media_type} files.")
    others = [file for file in files if get_media_type(file) != media_type]
    _warn_skipped_files(others, f"without the suffix of {media_type} files", diagnostics)
    return selected


def _find_class_root(directory: Path, files: list[Path]) -> Path:
    """Return the directory whose subdirectories are the classes, below any that only wrap it."""
    paths = [parts for file in files if len(parts := file.parts[len(directory.parts) :]) > 1]
    if not paths:
        raise InputError(
            f"{directory} has no classes. Put each class's files in its own subdirectory, or pass "
            "a table with a column of paths and a column of labels."
        )
    names = sorted({parts[0] for parts in paths})
    is_nested = len({parts[1] for parts in paths if len(parts) > 2}) > 1
    if is_nested and len(names) == 1 and len(paths) == len(files):
        return _find_class_root(directory / names[0], files)
    if is_nested:
        check_unsplit(directory, names)
    return directory


def read_files(
    paths: Sequence[Path], media_type: str, encoding: str | None = None, *, show: bool = True
) -> tuple[MediaFiles, list[str]]:
    """Return the files that can be decoded, and an error message for each of the others."""
    X = np.empty(len(paths), object)
    content_hashes = np.zeros(len(paths), np.uint64)
    errors = {}
    diagnostics: list[Diagnostics] = [[] for _ in paths]
    show = show and len(paths) >= MIN_PROGRESS_FILES
    with track_progress(f"Reading {media_type} files", len(paths), show=show) as task:

        def read_file(index: int) -> None:
            try:
                X[index], content = _decode_file(
                    paths[index], media_type, diagnostics[index], encoding
                )
                content_hashes[index] = hash_content(content)
            except ValueError as error:
                errors[index] = str(error)
            except OSError as error:
                errors[index] = f"{paths[index]} can't be opened: {error.strerror}."
            task.advance()

        map_in_threads(read_file, range(len(paths)))
    indices = np.array([index for index in range(len(paths)) if index not in errors], np.intp)
    readable_paths = np.array([os.fspath(paths[index]) for index in indices], object)
    first_diagnostics = next(filter(None, diagnostics), [])
    files = MediaFiles(
        X[indices], readable_paths, indices, content_hashes[indices], first_diagnostics
    )
    return files, [errors[index] for index in sorted(errors)]


def read_required_files(
    paths: Sequence[Path], input_type: str, encoding: str | None = None
) -> Array:
    """Return a sample for each of `paths`. Skipping one would misalign the predictions."""
    files, errors = read_files(paths, MEDIA_TYPE_BY_INPUT_TYPE[input_type], encoding, show=False)
    if errors:
        raise InputError(errors[0])
    return files.X


def _decode_file(
    path: Path, media_type: str, diagnostics: Diagnostics, encoding: str | None
) -> tuple[Any, Any]:
    """Return the sample that a model takes, and the decoded content."""
    if media_type == "image":
        array = load_image_array(path)
        return array, array
    if media_type == "audio":  # too large to keep in memory
        return os.fspath(path), read_audio(path)[0]
    with open_text(path, diagnostics, encoding) as file:
        text = file.read()
    if "\0" in text:
        raise InputError(f"{path} isn't text.")
    return text, text


def report_unreadable_files(errors: list[str], file_count: int, diagnostics: Diagnostics) -> None:
    """Report the `errors` from reading `file_count` files. Raise if no file was readable."""
    if len(errors) == file_count:
        raise InputError(f"None of {format_count(file_count, 'file')} can be read. {errors[0]}")
    if errors:
        message = f"Skipped {format_count(len(errors), 'file')} that can't be read."
        diagnostics += map(DataWarning, [message, *errors[:MAX_MESSAGES]])


def infer_input_type(media_type: str, X: Array) -> str:
    """Return the input type. Small images and line art are "images", others "photographs"."""
    if media_type != "image":
        return "sound" if media_type == "audio" else "text"
    images = X[:: -(-len(X) // MAX_SAMPLED_IMAGES)]
    if np.median([max(image.shape[:2]) for image in images]) <= MAX_ALIGNED_SIDE:
        return "images"
    grays = (
        image @ LUMA_WEIGHTS if image.ndim == 3 else image.astype(np.float32) for image in images
    )
    return "images" if is_line_art(grays) else "photographs"


def _warn_skipped_files(files: list[Path], reason: str, diagnostics: Diagnostics) -> None:
    if files:
        names = ", ".join(map(str, files[:MAX_MESSAGES]))
        rest = f" and {len(files) - MAX_MESSAGES:,} more" if len(files) > MAX_MESSAGES else ""
        message = f"Skipped {format_count(len(files), 'file')} {reason}: {names}{rest}."
        diagnostics.append(DataWarning(message))
