"""Checks of a command's output path, which fail before the work and not after it."""

import tempfile
from collections.abc import Iterable
from pathlib import Path


def check_output_file(path: Path, inputs: Iterable[Path]) -> None:
    """Raise if `path` is one of `inputs`, or can't be written."""
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise ValueError(f"--out would overwrite {path}, which is an input. Choose another file.")
    if path.is_file() or not path.exists():  # a pipe or a device is written in place
        check_writable(path.parent)


def check_writable(directory: Path) -> None:
    """Raise `OSError` unless files can be created in `directory`, or in its nearest parent."""
    existing = next(path for path in (directory, *directory.absolute().parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(directory)) from error
