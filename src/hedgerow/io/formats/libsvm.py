"""LIBSVM files: each line has a label, then ``index:value`` for every nonzero value."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy import sparse

from hedgerow._typing import MatrixLike
from hedgerow.exceptions import InputError
from hedgerow.io.formats.limits import MAX_CELLS, MAX_SPARSE_COLUMNS, check_limit
from hedgerow.io.formats.streams import open_bytes

BLOCK_BYTES = 1 << 22
_LINE_PATTERN = re.compile(rb"([^\s:,;]+\s+)?(qid:\d+\s+)?\d+:[-+.\deE]+(\s+\d+:[^\s,;]+)*")
_BASE_COMMENT_PATTERN = re.compile(rb"# *Column indices are (zero|one)-based")  # scikit-learn's


def _strip_line(line: bytes) -> bytes:
    return line.removeprefix(b"\xef\xbb\xbf").partition(b"#")[0].strip()


def _read_head(path: Path) -> bytes:
    with open_bytes(path) as file:
        return file.read(1 << 16)


def is_libsvm(path: Path) -> bool:
    """Return whether the first row with features is LIBSVM, which has no standard suffix."""
    for line in map(_strip_line, _read_head(path).splitlines()):
        if not re.fullmatch(rb"[-+.\d]*", line):
            whole_pairs = line.rpartition(b" ")[0] if len(line) > 999 else line
            return bool(_LINE_PATTERN.fullmatch(whole_pairs))
    return False


def read_batches(path: Path) -> Iterator[tuple[MatrixLike, pa.Array]]:
    """Yield CSR rows, whose columns are the file's own indices, and their labels as strings."""
    from sklearn.datasets import load_svmlight_file

    with open_bytes(path) as file:
        while lines := file.readlines(BLOCK_BYTES):
            labels, rows = [], []
            for line in filter(None, map(_strip_line, b"".join(lines).splitlines())):
                first_token = line.split(None, 1)[0]
                labels.append(b"" if b":" in first_token else first_token)
                rows.append(b"0 " + line[len(labels[-1]) :])  # scikit-learn requires a number
            if not rows:
                continue
            try:
                X, _ = load_svmlight_file(io.BytesIO(b"\n".join(rows)), zero_based=True)
                label_strings = pa.array(labels).cast(pa.string())
            except (ValueError, OverflowError) as error:
                cause = str(error)[:200].rstrip(".")
                raise InputError(f"{path} can't be read as LIBSVM: {cause}.") from error
            check_limit(X.shape[1], MAX_SPARSE_COLUMNS, path, "columns")
            yield sparse.csr_array(X), label_strings


def read_libsvm(path: Path) -> tuple[MatrixLike, pa.ChunkedArray]:
    """Return all rows and labels of `path`, in the form of `read_batches`."""
    blocks, labels = [], []
    value_count = 0
    for X, label_strings in read_batches(path):
        value_count += X.nnz
        check_limit(value_count, MAX_CELLS, path, "values")
        blocks.append(X)
        labels.append(label_strings)
    width = max(X.shape[1] for X in blocks)
    X = sparse.vstack([select_columns(block, 0, width) for block in blocks], "csr")
    return X, pa.chunked_array(labels)


def select_columns(X: MatrixLike, first_index: int, width: int) -> MatrixLike:
    """Return `width` columns of the CSR matrix `X` from `first_index` on, padded with zeros."""
    shape = X.shape[0], max(X.shape[1], first_index + width)
    index_dtype = np.int32 if X.nnz < 2**31 else np.int64
    arrays = X.data, X.indices.astype(index_dtype), X.indptr.astype(index_dtype)
    return sparse.csr_array(arrays, shape)[:, first_index : first_index + width]


def read_declared_first_index(path: Path) -> int | None:
    """Return the index of the first column if a comment declares it."""
    declaration = _BASE_COMMENT_PATTERN.search(_read_head(path))
    return int(declaration[1] == b"one") if declaration else None


def infer_first_index(path: Path, width: int) -> int:
    """Return whether the indices of `path`, which has `width` columns, start at 0 or at 1."""
    is_zero_based = is_one_based = False
    for X, _ in read_batches(path):
        is_zero_based |= 0 in X.indices
        is_one_based |= width in X.indices
    if is_zero_based and is_one_based:
        raise InputError(
            f"{path} has the indices 0 and {width}, but the model has {width} columns."
        )
    if not (is_zero_based or is_one_based):
        raise InputError(
            f"{path} has neither the index 0 nor {width}, so its columns are ambiguous. Start it "
            "with the line '# Column indices are zero-based', or 'one-based'."
        )
    return int(is_one_based)
