"""Listing and opening files: decompression, text encodings and standard input."""

import io
import lzma
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

from isal.igzip_lib import IsalError
from xopen import xopen

from hedgerow._typing import PathLike
from hedgerow._utils.messages import quote_value
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats.options import Diagnostics

SAMPLE_BYTES = 1 << 22  # the first such block of a file that is not ASCII decides its encoding
MAX_SAMPLE_COUNT = 256  # of blocks, so that a file that is too large is still refused quickly
# Below this, chardet's choice of a script rests on a few bytes, such as those of "ÅÄÖ" or "£".
MIN_ENCODING_CONFIDENCE = 0.03

_COMPRESSION_SUFFIXES = ".gz", ".bz2", ".xz"
_DECOMPRESSION_ERRORS: Any = EOFError, OSError, lzma.LZMAError, IsalError
_SYSTEM_FILE_NAMES = "__MACOSX", "Thumbs.db", "desktop.ini"
_SPLIT_NAMES = {"train", "training", "test", "testing", "val", "valid", "validation", "dev"}
_UNICODE_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CODE_PAGES = ["cp1252", "cp1251", "gb18030", "cp932", "cp949"]
_NON_ASCII_WORD_PATTERN = re.compile(r"[a-zA-Z]{0,20}[^\x00-\x7f]\w*")


def list_files(directory: PathLike, suffixes: Collection[str] | None = None) -> list[Path]:
    """Return the sorted files under `directory`, without hidden files and system files.

    `suffixes` are in lower case, include the dot, and match in any case.
    """
    files = []
    directory = Path(directory)
    with os.scandir(directory) as scanner:
        entries = sorted(scanner, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith(".") or entry.name in _SYSTEM_FILE_NAMES:
            continue
        path = directory / entry.name
        if entry.is_dir():
            is_cycle = directory.resolve().is_relative_to(path.resolve())
            files += [] if is_cycle else list_files(path, suffixes)
        elif suffixes is None or path.suffix.lower() in suffixes:
            files.append(path)
    return files


def check_unsplit(directory: Path, names: Collection[str]) -> None:
    """Raise if the `names` in `directory` are those of splits, which must not be read as one."""
    if len(split_names := sorted(name for name in names if name.lower() in _SPLIT_NAMES)) > 1:
        raise InputError(
            f"{directory} is already split into {', '.join(split_names)}. Pass the training split "
            "as the data, and the test split as ",
            Option("test"),
            ".",
        )


def get_uncompressed_name(path: Path) -> Path:
    """Return the name of `path` without a compression suffix."""
    return Path(path.stem if path.suffix.lower() in _COMPRESSION_SUFFIXES else path.name)


class _SpooledPath(Path):
    """A temporary copy of a stream, which messages call by the stream's name."""

    def __format__(self, specification: str) -> str:
        return self.name


@contextmanager
def spool_stream(path: Path) -> Iterator[Path]:
    """Yield `path` or, for a pipe or "-" (standard input), a temporary copy that can be reread."""
    is_stdin = str(path) == "-"
    if not (is_stdin or path.is_fifo()):
        yield path
        return
    with ExitStack() as stack:
        directory = stack.enter_context(tempfile.TemporaryDirectory())
        copy = _SpooledPath(directory, "standard input" if is_stdin else path.name)
        stream = sys.stdin.buffer if is_stdin else stack.enter_context(open(path, "rb"))
        with open(copy, "wb") as file:
            shutil.copyfileobj(stream, file)
        yield copy


def read_magic(path: Path) -> bytes:
    """Return the first bytes of a file, which identify its format."""
    with open(path, "rb") as file:
        return file.read(8)


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """Open a file and decompress it by content, as browsers decompress without renaming."""
    # Given a name, xopen would trust its suffix.
    with open(os.open(path, os.O_RDONLY), "rb") as raw, xopen(raw, "rb", threads=0) as file:
        try:
            yield file
        except _DECOMPRESSION_ERRORS as error:
            raise InputError(f"{path} is damaged or truncated: {error}.") from error


@contextmanager
def open_text(
    path: Path, diagnostics: Diagnostics, encoding: str | None = None
) -> Iterator[IO[str]]:
    """Open a text file with universal newlines, in `encoding` or else the detected encoding."""
    with open_bytes(path) as file:
        stream = io.BufferedReader(file, SAMPLE_BYTES)  # type: ignore[type-var]
        encoding = encoding or _detect_encoding(path, _read_sample(path, stream), diagnostics)
        try:
            yield io.TextIOWrapper(stream, encoding)
        except UnicodeError as error:
            raise InputError(
                f"{path} isn't text in the encoding {encoding}. Save it as UTF-8, or name its "
                "encoding, as in ",
                Option("encoding", "utf-8" if encoding == "cp1252" else "cp1252"),
                ".",
            ) from error


def _is_ascii_text(block: bytes) -> bool:
    return block.isascii() and b"\0" not in block[:4]  # UTF-16 has a zero byte for each letter


def _read_sample(path: Path, stream: io.BufferedReader[Any]) -> bytes:
    """Return the first block that is not ASCII, if there is one, without advancing `stream`."""
    first_block = stream.peek()
    if len(first_block) < SAMPLE_BYTES or not _is_ascii_text(first_block):
        return first_block
    with open_bytes(path) as file:
        blocks = islice(iter(partial(file.read, SAMPLE_BYTES), b""), MAX_SAMPLE_COUNT)
        return next((block for block in blocks if not block.isascii()), first_block)


def _detect_encoding(path: Path, sample: bytes, diagnostics: Diagnostics) -> str:
    """Return the encoding of `sample`. A code page is a guess, so it is reported with a word."""
    if _is_ascii_text(sample):
        return "utf-8"
    import chardet  # slow to import

    candidates = _UNICODE_ENCODINGS + _CODE_PAGES
    result = chardet.detect(
        sample, max_bytes=SAMPLE_BYTES, include_encodings=candidates, compat_names=False
    )
    encoding = result["encoding"] or "utf-8"
    if encoding in _CODE_PAGES:
        encoding = encoding if result["confidence"] >= MIN_ENCODING_CONFIDENCE else "cp1252"
        if word := _NON_ASCII_WORD_PATTERN.search(sample.decode(encoding, "replace")):
            message = f"Read {path.name} as {encoding}. If {quote_value(word[0])} is wrong, pass "
            diagnostics.append(DataWarning(message, Option("encoding"), "."))
    return encoding


def check_encoding(encoding: str | None) -> None:
    """Raise unless `encoding` is None or the name of a text encoding."""
    try:
        io.TextIOWrapper(io.BytesIO(), encoding or "utf-8")
    except LookupError:
        raise InputError(Option("encoding", encoding), " is not a known encoding.") from None


def get_read_fraction(file: IO[Any]) -> float:
    """Return the fraction of an open file that has been read from the disk."""
    return os.lseek(file.fileno(), 0, os.SEEK_CUR) / max(1, os.fstat(file.fileno()).st_size)
