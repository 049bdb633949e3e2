"""Writing tables. In CSV, text is escaped so that a spreadsheet does not run it as a formula."""

import gzip
import io
import os
import re
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._typing import PathLike
from hedgerow._utils.files import write_atomically
from hedgerow.exceptions import InputError
from hedgerow.io.formats.frames import convert_column
from hedgerow.io.formats.parquet import PARQUET_SUFFIXES

_FORMULA_PATTERN = re.compile(r"\s*[=+\-@]|[\t\r]")
_SIGNED_NUMBER_PATTERN = re.compile(r"[-+]((\d++\.?\d*|\.\d+)([eE][-+]?\d+)?|inf)?")
_NEEDS_QUOTES_PATTERN = re.compile(r'[,;\t"\r\n]')


def escape_formula(cell: Any) -> Any:
    """Return `cell`, after an apostrophe if a spreadsheet would run it as a formula.

    Examples
    --------
    >>> [escape_formula(cell) for cell in ("=1+1", "@home", "-1", "+1", "yes")]
    ["'=1+1", "'@home", '-1', '+1', 'yes']
    """
    is_formula = isinstance(cell, str) and _FORMULA_PATTERN.match(cell)
    return f"'{cell}" if is_formula and not _SIGNED_NUMBER_PATTERN.fullmatch(cell) else cell


def write_csv(frame: Any, destination: PathLike | IO[str]) -> None:
    """Write a pandas frame without its index, to a text stream or atomically to a file."""
    columns = [convert_column(series) for _, series in frame.items()]
    table = pa.table(columns, list(map(str, frame.columns)))
    if isinstance(destination, str | os.PathLike):
        write_tables([table], Path(destination))
    else:
        buffer = io.BytesIO()
        write_tables([table], buffer)
        destination.write(buffer.getvalue().decode())


def write_tables(tables: Iterable[pa.Table], destination: Path | IO[bytes]) -> int:
    """Write `tables` as one table, and return the number of rows.

    The format is CSV or, by the suffix of a path, gzipped CSV or Parquet. A file appears only
    when it is complete.
    """
    tables = iter(tables)
    if (first_table := next(tables, None)) is None:
        raise InputError("The data has no rows.")
    row_count = 0
    with ExitStack() as stack:
        stream: Any = destination
        suffix = ""
        if isinstance(destination, Path):
            suffix = destination.suffix.lower()
            temporary_path = stack.enter_context(write_atomically(destination))
            stream = stack.enter_context(open(temporary_path, "wb"))
        if suffix == ".gz":
            stream = stack.enter_context(gzip.GzipFile("", "wb", 1, stream, mtime=0))
        if suffix in PARQUET_SUFFIXES:
            from pyarrow.parquet import ParquetWriter

            parquet_writer = stack.enter_context(ParquetWriter(stream, first_table.schema))
        else:
            stream.write((",".join(map(_format_cell, first_table.column_names)) + "\n").encode())
        for table in chain([first_table], tables):
            if suffix in PARQUET_SUFFIXES:
                parquet_writer.write_table(table.cast(first_table.schema))
            elif table.num_rows:
                stream.writelines([_format_rows(table), b"\n"])
            row_count += table.num_rows
    return row_count


def _format_rows(table: pa.Table) -> pa.Buffer:
    """Return CSV lines. Arrow's own writer would quote every string, or none."""
    lines = pc.binary_join_element_wise(*map(_format_column, table.columns), ",")
    if table.num_columns == 1:  # readers skip an empty line
        lines = pc.if_else(pc.equal(lines, ""), '""', lines)
    return pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), "\n")[0].as_buffer()


def _format_column(column: pa.ChunkedArray) -> pa.Array:
    cells = column.combine_chunks()
    if pa.types.is_floating(cells.type) or pa.types.is_integer(cells.type):
        return cells.cast(pa.string()).fill_null("")
    encoded = cells.dictionary_encode()
    values = encoded.dictionary.to_pylist()
    strings = [_format_cell("" if value is None else str(value)) for value in values]
    return pa.array(strings, pa.string()).take(encoded.indices).fill_null("")


def _format_cell(text: str) -> str:
    text = escape_formula(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES_PATTERN.search(text) else text
