"""CSV and TSV files, as a stream of tables whose cells are uninterpreted."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from hedgerow._utils.messages import format_count, quote_value
from hedgerow._utils.threads import map_in_threads
from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.formats.dialect import (
    DELIMITERS,
    BlockReader,
    detect_dialect,
    read_lines,
    split_rows,
)
from hedgerow.io.formats.header import SAMPLE_ROWS, find_header, warn_skipped_rows
from hedgerow.io.formats.limits import MAX_COLUMNS, MAX_ROW_CHARACTERS, check_limit
from hedgerow.io.formats.options import Diagnostics, ReadOptions
from hedgerow.io.formats.streams import get_read_fraction, open_text
from hedgerow.io.formats.strings import UNNAMED_PREFIX

# Larger blocks cost memory, and smaller ones cost a fixed time for each column.
BLOCK_CHARACTERS = 1 << 19
BLOCK_CHARACTERS_PER_COLUMN = 1 << 14
PREDICTION_BLOCK_FACTOR = 8  # each block also pays the fixed time of a model's `predict`
MAX_READ_AHEAD_CHARACTERS = 1 << 23
SCAN_BYTES = 1 << 16  # at a time, to stay in cache
MAX_SAMPLE_CHARACTERS = 1 << 18  # of long rows, from which the header is found
MIN_SAMPLE_ROWS = 8
MAX_FOOTER_LINES = 10  # more one-cell lines below a table are more likely to be damaged rows
_TRUNCATED_ROW_PATTERN = re.compile(r'\W*+\d[\d\W]*+|"?\w[\w-]*+"?')  # one number or word
_INTEGER_PATTERN = re.compile(r"-?[0-9]{0,8}")


class _ParsedBlock(NamedTuple):
    text: str
    table: pa.Table
    invalid_rows: list[pyarrow.csv.InvalidRow]
    row_count: int  # of valid rows, including those that `table` omits
    line_count: int


def read_delimited(
    path: Path, diagnostics: Diagnostics, options: ReadOptions
) -> Iterator[pa.Table]:
    """Yield the rows of `path` in batches, with `delimiter` and `read_fraction` as metadata.

    Columns are strings. Unless `options.keep_all_rows` is set, a table of mostly integers has
    int32 instead where that loses nothing, which is faster to convert.
    """
    with open_text(path, diagnostics, options.encoding) as file:
        head = read_lines(path, file, BLOCK_CHARACTERS).removeprefix("\ufeff")
        if not head.strip(DELIMITERS + ' \n"'):
            raise InputError(f"{path} is empty.")
        dialect = detect_dialect(head, options.expected_names)
        reader = BlockReader(path, file, dialect)
        head = reader.normalize_block(head)
        parser = _BlockParser(path, head, dialect.delimiter, diagnostics, options)
        block_size = BLOCK_CHARACTERS * (PREDICTION_BLOCK_FACTOR if options.keep_all_rows else 1)
        block_size = max(block_size, BLOCK_CHARACTERS_PER_COLUMN * len(parser.names))
        block_size = min(block_size, MAX_ROW_CHARACTERS)

        def read_blocks(count: int) -> list[str]:
            count = max(1, min(count, MAX_READ_AHEAD_CHARACTERS // block_size))
            texts = (read_lines(path, file, block_size) for _ in range(count))
            return [reader.normalize_block(text) for text in texts if text]

        blocks = [head[parser.data_offset :] or "\n" * (len(parser.names) > 1)]
        if block_size > PREDICTION_BLOCK_FACTOR * BLOCK_CHARACTERS:  # a wide table
            blocks[0] += "".join(read_blocks(1))
        while blocks:
            metadata = {
                "delimiter": dialect.delimiter,
                "read_fraction": str(get_read_fraction(file)),
            }
            # Decompression is serial, so it overlaps with parsing the previous blocks.
            tasks: list[Callable[[], Any]] = [partial(read_blocks, 2 * len(blocks))]
            tasks += [partial(parser.parse_block, block) for block in blocks if block]
            blocks, *parsed_blocks = map_in_threads(lambda task: task(), tasks)
            for parsed_block in parsed_blocks:
                yield parser.validate_block(parsed_block).replace_schema_metadata(metadata)
        warn_skipped_rows(parser.skipped_row_count, diagnostics)


class _BlockParser:
    """Finds the header in the first block, then splits blocks of rows into cells."""

    def __init__(
        self, path: Path, head: str, delimiter: str, diagnostics: Diagnostics, options: ReadOptions
    ) -> None:
        self.path = path
        self.delimiter = delimiter
        self.diagnostics = diagnostics
        self.keep_all_rows = options.keep_all_rows
        rows, row_offsets = [], [0]
        for cells, end in split_rows(head, delimiter):
            check_limit(len(cells), MAX_COLUMNS, path, "columns")
            rows.append(cells)
            row_offsets.append(end)
            is_long = end > MAX_SAMPLE_CHARACTERS and len(rows) >= MIN_SAMPLE_ROWS
            if is_long or len(rows) == SAMPLE_ROWS:
                break
        self.names, start = find_header(path, rows, diagnostics, options)
        self.data_offset = row_offsets[start]
        self.line_number = 1 + head.count("\n", 0, self.data_offset)
        self.skipped_row_count = 0
        self.footer_errors: list[InputError] = []
        columns = zip(*(row for row in rows[start:] if len(row) == len(self.names)), strict=True)
        self.integer_types = {
            name: pa.int32()
            for name, cells in zip(self.names, columns, strict=False)
            if not self.keep_all_rows and any(cells) and all(map(_INTEGER_PATTERN.fullmatch, cells))
        }
        if 2 * len(self.integer_types) <= len(self.names):  # the scan would cost more than it saves
            self.integer_types = {}

    def parse_block(self, text: str) -> _ParsedBlock:
        """Parse whole rows. Several threads may call this at once."""
        content = text.encode(errors="replace")
        result = None
        if self.integer_types and not _has_decorated_integers(content, self.delimiter):
            with suppress(pa.ArrowInvalid):
                result = self._parse_bytes(content, self.integer_types)
        table, invalid_rows = result or self._parse_bytes(content, {})
        row_count = table.num_rows
        if len(self.names) > 1:  # in a single column, a value may equal the name
            table = _drop_equal_rows(table, self.names)
        if not self.keep_all_rows:
            table = _drop_equal_rows(table, [""] * len(self.names))
        line_count = np.count_nonzero(np.frombuffer(content, np.uint8) == ord("\n"))
        return _ParsedBlock(text, table, invalid_rows, row_count, int(line_count))

    def _parse_bytes(
        self, content: bytes, column_types: dict[str, pa.DataType]
    ) -> tuple[pa.Table, list[pyarrow.csv.InvalidRow]]:
        invalid_rows = []

        def collect_invalid_row(row: pyarrow.csv.InvalidRow) -> str:
            invalid_rows.append(row)
            return "skip"

        table = pyarrow.csv.read_csv(
            pa.BufferReader(content),
            pyarrow.csv.ReadOptions(
                column_names=self.names, use_threads=False, block_size=len(content) + 1
            ),
            pyarrow.csv.ParseOptions(
                delimiter=self.delimiter,
                newlines_in_values=b'"' in content,
                ignore_empty_lines=len(self.names) > 1,  # else such a line is a missing value
                invalid_row_handler=collect_invalid_row,
            ),
            pyarrow.csv.ConvertOptions(
                column_types=column_types,
                default_column_type=pa.string(),
                null_values=[""],
                check_utf8=False,
            ),
        )
        return table, invalid_rows

    def validate_block(self, block: _ParsedBlock) -> pa.Table:
        """Return the data rows of the next block. Raise on a row of the wrong length."""
        if self.footer_errors and block.row_count:
            raise self.footer_errors[0]
        for index, row in enumerate(block.invalid_rows):
            if not row.text.strip().strip(self.delimiter + ' "'):
                continue
            line_offset = max(0, f"\n{block.text}".find(f"\n{row.text}\n"))
            line_number = self.line_number + block.text.count("\n", 0, line_offset)
            self.footer_errors.append(
                InputError(
                    f"Line {line_number:,} of {self.path} has "
                    f"{format_count(row.actual_columns, 'cell')} where the header has "
                    f"{row.expected_columns}: {quote_value(row.text)}."
                )
            )
            is_footer = (
                row.actual_columns == 1
                and row.number > block.row_count + index
                and not _TRUNCATED_ROW_PATTERN.fullmatch(row.text)
            )
            if not is_footer or len(self.footer_errors) > MAX_FOOTER_LINES:
                raise self.footer_errors[0]
            message = f"Skipped a line below the table: {quote_value(row.text)}."
            self.diagnostics.append(DataWarning(message))
        self.line_number += block.line_count
        self.skipped_row_count += block.row_count - block.table.num_rows
        return block.table


def _has_decorated_integers(content: bytes, delimiter: str) -> bool:
    """Return whether a cell may start like 007, 0x1F or +1, whose text int32 would lose."""
    characters = np.frombuffer(b"\n" + content, np.uint8)
    has_letters_or_signs = any(character in content for character in (b"x", b"X", b"+"))
    for start in range(0, len(characters), SCAN_BYTES):
        window = characters[start : start + SCAN_BYTES + 2]
        previous, first, second = window[:-2], window[1:-1], window[2:]
        is_decorated = (first == ord("0")) & (second - np.uint8(ord("0")) < 10)
        if has_letters_or_signs:
            is_decorated |= (first == ord("0")) & (second | 32 == ord("x")) | (first == ord("+"))
        is_cell_start = (previous == ord(delimiter)) | (previous <= ord('"'))  # or whitespace
        if (is_decorated & is_cell_start).any():
            return True
    return False


def _drop_equal_rows(table: pa.Table, cells: list[str]) -> pa.Table:
    """Return `table` without the rows equal to `cells`. One column usually rules them all out."""
    is_equal = np.ones(table.num_rows, bool)
    for index, cell in reversed(list(enumerate(cells))):  # the last is seldom a long text
        column = table.column(index)
        cell = "" if cell.startswith(UNNAMED_PREFIX) else cell
        if column.type == pa.string():
            is_equal &= pc.equal(pc.utf8_trim_whitespace(column), cell).to_numpy()
        else:
            is_equal &= column.is_null().to_numpy() & (not cell)
        if not is_equal.any():
            return table
    return table.filter(~is_equal)
