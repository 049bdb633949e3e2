"""A file in any table format, as a stream of Arrow tables with unique column names."""

import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from hedgerow._utils.messages import format_list
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats.arff import read_arff
from hedgerow.io.formats.delimited import read_delimited
from hedgerow.io.formats.excel import WORKBOOK_SUFFIXES, read_workbook
from hedgerow.io.formats.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, check_limit
from hedgerow.io.formats.options import Diagnostics, ReadOptions
from hedgerow.io.formats.parquet import (
    PARQUET_SUFFIXES,
    is_parquet,
    list_partitions,
    read_partition,
)
from hedgerow.io.formats.streams import (
    check_unsplit,
    get_uncompressed_name,
    list_files,
    open_bytes,
    read_magic,
)

_BINARY_SUFFIXES = WORKBOOK_SUFFIXES | PARQUET_SUFFIXES
TABLE_SUFFIXES = _BINARY_SUFFIXES | {".csv", ".tsv", ".arff"}
_ARCHIVE_SUFFIXES = {".zip", ".tar", ".tgz", ".7z", ".rar", ".zst"}
_UNSUPPORTED_SUFFIXES = {
    *(".json", ".jsonl", ".xml", ".html", ".pdf", ".npy", ".npz", ".pkl", ".h5", ".feather"),
    *(".hedgerow", ".png", ".jpg", ".jpeg", ".wav"),
}
_DEFAULT_OPTIONS = ReadOptions()


def read_tables(
    path: Path, diagnostics: Diagnostics, options: ReadOptions = _DEFAULT_OPTIONS
) -> Iterator[pa.Table]:
    """Yield the rows of `path` in batches, none of which is empty."""
    is_empty = True
    for table in _open_table(path, diagnostics, options):
        check_limit(table.num_columns, MAX_COLUMNS, path, "columns")
        if table.num_rows:
            is_empty = False
            yield table
    if is_empty:
        raise InputError(f"{path} has no rows of data.")


def _open_table(path: Path, diagnostics: Diagnostics, options: ReadOptions) -> Iterator[pa.Table]:
    suffix = get_uncompressed_name(path).suffix.lower()
    if suffix in _ARCHIVE_SUFFIXES or (
        suffix in _BINARY_SUFFIXES and suffix != path.suffix.lower()
    ):
        raise InputError(f"Extract {path} first, and pass the file or directory that is in it.")
    if suffix in _UNSUPPORTED_SUFFIXES and not path.is_dir():
        raise InputError(
            f"{path} isn't a table: pass a CSV, TSV, Parquet, Excel, ARFF or LIBSVM file, "
            "or a directory."
        )
    if path.is_file() and (
        suffix in WORKBOOK_SUFFIXES or (not suffix and read_magic(path).startswith(b"PK\3\4"))
    ):
        return read_workbook(path, diagnostics, options)
    if options.sheet is not None:
        raise InputError(f"{path} isn't a workbook, so ", Option("sheet"), " doesn't apply.")
    if is_parquet(path):
        if path.is_dir():
            _check_parquet_directory(path, diagnostics, options)
        return (table for partition in list_partitions(path) for table in read_partition(partition))
    with open_bytes(path) as file:
        is_arff = suffix == ".arff" or re.match(rb"(?i)(\s|%.*)*+@relation\s", file.read(1 << 16))
    return (read_arff if is_arff else read_delimited)(path, diagnostics, options)


def _check_parquet_directory(path: Path, diagnostics: Diagnostics, options: ReadOptions) -> None:
    """Report tables in other formats. Raise if training would include the test split."""
    if others := list_files(path, TABLE_SUFFIXES - PARQUET_SUFFIXES):
        names = format_list(file.name for file in others)
        diagnostics.append(DataWarning(f"Skipped {names}: only Parquet files of {path} are read."))
    if not options.keep_all_rows:
        files = list_files(path, PARQUET_SUFFIXES)
        check_unsplit(path, {re.split(r"[-_.]", f.relative_to(path).parts[0])[0] for f in files})


def read_table(
    path: Path, diagnostics: Diagnostics, options: ReadOptions = _DEFAULT_OPTIONS
) -> pa.Table:
    """Return all rows of `path`. Its size is extrapolated, to refuse a huge file early."""
    if is_parquet(path):
        cell_count = sum(partition.cell_count for partition in list_partitions(path))
        check_limit(cell_count, MAX_CELLS, path, "cells")
    tables = []
    cell_count = byte_count = 0
    for table in read_tables(path, diagnostics, options):
        cell_count += table.num_rows * table.num_columns
        byte_count += table.get_total_buffer_size()
        read_fraction = float((table.schema.metadata or {}).get(b"read_fraction", 1))
        check_limit(cell_count / read_fraction, MAX_CELLS, path, "cells")
        check_limit(byte_count / read_fraction, MAX_BYTES, path, "bytes of data")
        tables.append(table)
    schema = tables[0].schema
    for other in (table.schema for table in tables if table.schema != schema):
        # A CSV column that is int32 in only some batches goes back to strings in all.
        pairs = zip(schema, other, strict=True)
        fields = [field if field.type == pa.string() else fallback for field, fallback in pairs]
        schema = pa.schema(fields, schema.metadata)
    return pa.concat_tables(
        table if table.schema == schema else table.cast(schema) for table in tables
    )
