"""Hashes of a table's rows. They are sums over cells, so any columns can be subtracted."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import make_batches

MAX_SCREENED_COLUMNS = 64  # among which the most varied `SCREENING_COLUMNS` are chosen
SCREENING_COLUMNS = 8
SCREENING_BYTES = 32  # of each text
BATCH_CELLS = 1 << 17  # hashed at a time, to stay in cache
_UNCHECKED_STRING_CAST = pc.CastOptions.unsafe(pa.large_string())  # a slice may split a character


def find_first_equal(keys: Array) -> IntArray:
    """Return the index of the first occurrence of each key."""
    codes = pd.factorize(keys)[0]  # numbered in order of first occurrence
    return np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))[codes]


def find_candidate_rows(X: MatrixLike) -> IntArray:
    """Return the rows that repeat in the most varied columns. Most tables have few or none."""
    if sparse.issparse(X):
        return np.arange(X.shape[0])
    frame = pd.DataFrame(X, copy=False)
    columns = []
    for _, column in frame.iloc[:, :: 1 + frame.shape[1] // MAX_SCREENED_COLUMNS].items():
        if isinstance(column.dtype, pd.CategoricalDtype):
            columns.append(column.array.codes)
        elif isinstance(column.dtype, pd.ArrowDtype):
            columns.append(_hash_text_prefixes(column))
        elif column.dtype.kind in "fiub":
            columns.append(column.to_numpy())
    columns.sort(key=lambda values: -len(np.unique(values[:: 1 + len(values) // 256])))
    # Equal rows have equal weighted sums. Unequal rows that do are only false candidates.
    sums = np.zeros(len(frame))
    with np.errstate(all="ignore"):
        for rows in make_batches(len(frame), BATCH_CELLS // SCREENING_COLUMNS):
            for index, values in enumerate(columns[:SCREENING_COLUMNS]):
                sums[rows] += np.where(np.isfinite(values[rows]), values[rows], 0) * np.exp(index)
    ordered = np.sort(sums)
    repeated_sums = ordered[1:][ordered[1:] == ordered[:-1]]
    return np.flatnonzero(pd.Index(sums).isin(repeated_sums) | np.isnan(sums))


def _encode_cells(frame: pd.DataFrame) -> IntArray:
    """Return 64 bits for each cell, equal where values are equal, shape (n_rows, n_columns)."""
    dtypes = frame.dtypes.tolist()
    is_number = np.array([isinstance(d, np.dtype) and d.kind in "fiub" for d in dtypes])
    numbers = frame if is_number.all() else frame.iloc[:, is_number]
    bits = np.empty(frame.shape, np.uint64, order="F")
    bits[:, is_number] = _encode_numbers(numbers.to_numpy(np.float64))
    for index in np.flatnonzero(~is_number):
        column = frame.iloc[:, index]
        if isinstance(dtypes[index], pd.ArrowDtype):  # free text
            column = pd.Series(normalize_texts(column).dictionary_encode().indices)
        bits[:, index] = pd.factorize(column)[0]
    return bits


def _encode_numbers(values: FloatArray) -> IntArray:
    """Return the bits of float64 `values`, with one encoding for zero and one for NaN."""
    return np.where(np.isnan(values), np.nan, values + 0.0).view(np.uint64)


def normalize_texts(column: pd.Series) -> pa.Array:
    """Return texts in lower case and trimmed, with "" for a missing one."""
    texts = pa.chunked_array(pa.array(column)).combine_chunks()
    return pc.ascii_lower(pc.ascii_trim_whitespace(texts.fill_null("")))


def _hash_text_prefixes(column: pd.Series) -> FloatArray:
    """Return a number for each text's length and first bytes, which is equal for equal texts."""
    texts = pc.ascii_trim_whitespace(pa.array(column).fill_null(""))
    prefixes = pc.binary_slice(texts.cast(pa.large_binary()), 0, SCREENING_BYTES)
    prefixes = pc.ascii_lower(prefixes.cast(options=_UNCHECKED_STRING_CAST))
    codes = pc.index_in(prefixes, prefixes.unique())
    return np.asarray(codes) + np.asarray(pc.binary_length(texts)) * float(len(column))


def _hash_cells(bits: IntArray, multipliers: IntArray) -> IntArray:
    """Return hashes that can be summed over a row. Zero maps to zero, as sparse rows need."""
    hashes = (bits ^ (bits >> np.uint64(32))) * multipliers
    hashes ^= hashes >> np.uint64(29)
    hashes *= multipliers
    return hashes


def hash_blocks(X: MatrixLike, block_count: int) -> IntArray:
    """Return a hash of each row within each block of columns, shape (block_count, n_rows)."""
    row_count, column_count = X.shape
    hashes = np.zeros((block_count, row_count), np.uint64)
    columns = X.indices.astype(np.int64) if sparse.issparse(X) else np.arange(column_count)
    multipliers = pd.util.hash_array(columns + 1) | np.uint64(1)
    blocks = columns * block_count // column_count
    if sparse.issparse(X):
        rows = np.repeat(np.arange(row_count), np.diff(X.indptr))
        cell_hashes = _hash_cells(_encode_numbers(X.data.astype(np.float64)), multipliers)
        np.add.at(hashes.reshape(-1), blocks * row_count + rows, cell_hashes)
        return hashes
    bits = _encode_cells(pd.DataFrame(X, copy=False))
    for block in range(block_count):
        start, stop = np.searchsorted(blocks, [block, block + 1])
        for batch in make_batches(row_count, max(1, BATCH_CELLS // (stop - start))):
            cell_hashes = _hash_cells(bits[batch, start:stop], multipliers[start:stop])
            hashes[block, batch] = cell_hashes.sum(axis=1)
    return hashes


def count_matches(hashes: IntArray) -> IntArray:
    """Return the number of occurrences of each of `hashes`."""
    codes = pd.factorize(hashes)[0]
    return np.bincount(codes)[codes]
