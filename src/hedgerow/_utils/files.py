"""Atomic file writes."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hedgerow._typing import PathLike


@contextmanager
def write_atomically(path: PathLike) -> Iterator[Path]:
    """Yield a temporary path, whose file replaces `path` only if no exception is raised."""
    path = Path(path)
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        yield path
        return
    resolved_path = path.resolve()
    temporary_path = resolved_path.with_name(f".{secrets.token_hex(4)}.{resolved_path.name[-100:]}")
    try:
        resolved_path.parent.mkdir(parents=True, exist_ok=True)
        temporary_path.touch()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    try:
        yield temporary_path
        with open(temporary_path, "rb+") as file:
            os.fsync(file.fileno())
        if resolved_path.exists():
            shutil.copymode(resolved_path, temporary_path)
        temporary_path.replace(resolved_path)
    finally:
        temporary_path.unlink(missing_ok=True)
