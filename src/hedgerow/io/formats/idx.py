"""IDX files, the format of MNIST: images in one file and labels in another."""

import math
import re
from pathlib import Path

import numpy as np

from hedgerow._typing import IntArray
from hedgerow.exceptions import InputError
from hedgerow.io.formats.limits import MAX_CELLS, check_limit
from hedgerow.io.formats.streams import get_uncompressed_name, open_bytes

_NAME_PATTERN = re.compile(r"((?:.*[-_])?(train|t10k|test)[-_](images|labels))[-.]idx[13][-.]ubyte")


def is_idx(path: Path) -> bool:
    """Return whether `path` is an IDX file, or a directory that contains a data set of them."""
    return bool(_find_files(path) if path.is_dir() else re.search(r"idx\d.ubyte", path.name))


def _parse_name(path: Path) -> tuple[str, str, str] | None:
    """Return the name's stem, "train" or "test", and "images" or "labels"."""
    match = _NAME_PATTERN.fullmatch(get_uncompressed_name(path).name.lower())
    return (match[1], match[2].replace("t10k", "test"), match[3]) if match else None


def _find_files(directory: Path) -> dict[tuple[str, str], Path]:
    """Return the files by split and content. An uncompressed copy takes precedence."""
    files: dict[tuple[str, str], Path] = {}
    for path in sorted(directory.iterdir()):
        if (name := _parse_name(path)) and path.is_file() and not path.name.startswith("."):
            first_path = files.setdefault(name[1:], path)
            if _parse_name(first_path) != name:
                raise InputError(
                    f"{directory} contains both {first_path.name} and {path.name}. "
                    "Keep each data set in its own directory."
                )
    return files


def list_image_files(path: Path) -> list[Path]:
    """Return the image file of each split: training first, then test."""
    if not path.is_dir():
        return [path]
    files = _find_files(path)
    for (split, _), file in files.items():
        if (split, "images") not in files:
            raise InputError(f"{path} has {file.name}, but not its images.")
    return [files[split, "images"] for split in ("train", "test") if (split, "images") in files]


def read_split(image_path: Path) -> tuple[IntArray, IntArray]:
    """Return uint8 images of shape (n_samples, height, width), and the labels beside them."""
    name = _parse_name(image_path)
    label_path = _find_files(image_path.parent).get((name[1], "labels")) if name else None
    if label_path is None:
        raise InputError(f"{image_path} has no file of labels beside it.")
    X = read_array(image_path, ndim=3)
    y = read_array(label_path, ndim=1)
    if len(X) != len(y):
        raise InputError(
            f"{image_path} has {len(X):,} images but {label_path} has {len(y):,} labels."
        )
    return X, y.astype(np.int64)


def read_array(path: Path, ndim: int) -> IntArray:
    """Return the uint8 array of `ndim` dimensions in one file."""
    with open_bytes(path) as file:
        header = file.read(4 + 4 * ndim)
        if header[:4] != bytes([0, 0, 8, ndim]) or len(header) < 4 + 4 * ndim:
            content = "labels" if ndim == 1 else "images"
            raise InputError(f"{path} isn't an IDX file of 8-bit {content}.")
        shape = np.frombuffer(header, ">u4", offset=4).tolist()
        size = math.prod(shape)
        check_limit(size, MAX_CELLS, path, "values")
        values = bytearray()  # grows with the bytes read, whatever the header claims
        while len(values) <= size and (block := file.read(1 << 20)):
            values += block
    if len(values) != size or not size:
        actual = "more" if len(values) > size else f"{len(values):,}"
        raise InputError(f"{path} is damaged: it should hold {size:,} values, and has {actual}.")
    return np.frombuffer(values, np.uint8).reshape(shape)
