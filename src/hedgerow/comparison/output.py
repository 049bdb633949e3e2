"""The output directory of a comparison, whose files are replaced as one set."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from hedgerow.exceptions import InputError, Option

LEADERBOARD_FILE = "leaderboard.csv"
MODEL_FILE = "model.hedgerow"
REPORT_FILE = "report.html"
OUTPUT_FILES = LEADERBOARD_FILE, MODEL_FILE, REPORT_FILE

# By relative path, a function that writes the file, or None if the set has no such file.
type FileWriters = Mapping[str, Callable[[Path], object] | None]


def check_inputs_are_not_outputs(sources: Iterable[Any], directory: Any) -> None:
    """Raise `InputError` if a path among `sources` is an output file in `directory`."""
    outputs = [path for name in OUTPUT_FILES if (path := Path(directory, name)).exists()]
    for source in sources:
        is_file = isinstance(source, str | os.PathLike) and os.path.exists(source)
        if is_file and any(output.samefile(source) for output in outputs):
            raise InputError(
                Option("out", os.fspath(directory)),
                f" would overwrite {source}, which is the data. Choose another directory.",
            )


def replace_files(directory: Path, writers: FileWriters) -> list[Path]:
    """Replace or remove all of the files in `writers`, or none, and return those written.

    Raises
    ------
    OSError
        If they can't be replaced. The message names the directory that has the new files instead.
    """
    try:
        directory.mkdir(parents=True, exist_ok=True)
        staging_directory = _write_staging_directory(directory, writers)
    except OSError as error:
        try:
            staging_directory = _write_staging_directory(Path(tempfile.gettempdir()), writers)
        except OSError:
            raise error from None
        raise _make_error(error, directory, staging_directory) from error
    with ExitStack() as rollback:
        # The old files all leave before a new one arrives, so even a crash can't mix the two.
        backup_directory = staging_directory / ".replaced"
        moves = [(directory / name, backup_directory / name) for name in writers]
        moves = [(source, backup) for source, backup in moves if os.path.lexists(source)]
        written = [name for name, write in writers.items() if write]
        moves += [(staging_directory / name, directory / name) for name in written]
        for source, destination in moves:
            try:
                _move_file(source, destination)
            except OSError as error:
                raise _make_error(error, source, staging_directory) from error
            rollback.callback(destination.replace, source)
        rollback.pop_all()
    for name in written:
        if (backup_directory / name).exists():
            shutil.copymode(backup_directory / name, directory / name)
    shutil.rmtree(staging_directory)
    return [directory / name for name in written]


def _write_staging_directory(parent: Path, writers: FileWriters) -> Path:
    staging_directory = Path(tempfile.mkdtemp(prefix="hedgerow-results-", dir=parent))
    with ExitStack() as cleanup:
        cleanup.callback(shutil.rmtree, staging_directory)
        for name, write in writers.items():
            if write:
                write(staging_directory / name)
        cleanup.pop_all()
    return staging_directory


def _move_file(source: Path, destination: Path) -> None:
    if source.is_dir():  # its backup would be deleted with everything in it
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    destination.parent.mkdir(parents=True, exist_ok=True)
    source.replace(destination)


def _make_error(error: OSError, path: Path, staging_directory: Path) -> OSError:
    cause = error.strerror or str(error)
    message = f"{cause}. No file was replaced, and the new results are in {staging_directory}"
    return OSError(error.errno, message, str(path))
