"""Excel and OpenDocument workbooks, whose cells keep their types."""

import datetime
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from hedgerow._utils.messages import format_list, quote_value
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats.frames import convert_cells, format_cell
from hedgerow.io.formats.header import SAMPLE_ROWS, find_header, warn_skipped_rows
from hedgerow.io.formats.limits import MAX_OBJECT_CELLS, check_limit
from hedgerow.io.formats.options import Diagnostics, ReadOptions

WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"})
_DIMENSION_PATTERN = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,8})"')
_FILLED_CELL_PATTERN = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,8})"[^<>]*+><(?:v>|is>|f)')
_ODS_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

type _CellRange = tuple[tuple[int, int], tuple[int, int]]  # inclusive (row, column) corners


class _Merge(NamedTuple):
    """A merged range, as inclusive indices into the sheet's rows and columns."""

    top: int
    bottom: int
    left: int
    right: int


def read_workbook(path: Path, diagnostics: Diagnostics, options: ReadOptions) -> Iterator[pa.Table]:
    """Yield the table on one worksheet."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_extent(path)
        with CalamineWorkbook.from_path(path) as workbook:
            is_ods = path.suffix.lower() == ".ods"
            sheets = [
                workbook.get_sheet_by_name(name, load_merged_cells=not is_ods)
                for name in _list_candidate_sheets(path, workbook, options.sheet)
            ]
        sheets = [sheet for sheet in sheets if sheet.height]
        if not sheets:
            raise InputError(f"{path} is empty.")
        sheet = max(sheets, key=_count_filled_cells) if len(sheets) > 1 else sheets[0]
        merged_ranges = _read_ods_merges(path, sheet.name) if is_ods else sheet.merged_cell_ranges
    except (CalamineError, zipfile.BadZipFile, zlib.error, SyntaxError) as error:
        raise InputError(f"{path} can't be read as a workbook: {error}.") from error
    if len(sheets) > 1:
        message = f"Read {quote_value(sheet.name)}, the largest of {len(sheets)} sheets. "
        diagnostics.append(DataWarning(message, "For another, pass ", Option("sheet"), "."))
    rows = sheet.to_python()
    top, left = sheet.start or (0, 0)
    merges = [
        _Merge(first_row - top, last_row - top, first_column - left, last_column - left)
        for (first_row, first_column), (last_row, last_column) in merged_ranges
        if 0 <= first_row - top < len(rows) and 0 <= first_column - left < len(rows[0])
    ]
    _fill_merged_cells(rows, merges)
    _join_header_rows(rows, merges)
    sample = [list(map(format_cell, row)) for row in rows[:SAMPLE_ROWS]]
    names, start = find_header(path, sample, diagnostics, options)
    data_rows = [
        row
        for row in rows[start:]
        if (options.keep_all_rows or row.count("") < len(row))
        and not (len(names) > 1 and row == names)
    ]
    warn_skipped_rows(len(rows) - start - len(data_rows), diagnostics)
    if data_rows:
        yield pa.table([_convert_column(cells) for cells in zip(*data_rows, strict=True)], names)


def _list_candidate_sheets(path: Path, workbook: Any, requested_name: str | None) -> list[str]:
    from python_calamine import SheetVisibleEnum

    if requested_name is None:
        visible = SheetVisibleEnum.Visible
        return [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == visible]
    key = str(requested_name).strip().casefold()
    if names := [name for name in workbook.sheet_names if name.strip().casefold() == key]:
        return names[:1]
    raise InputError(
        f"{path} has no sheet {quote_value(requested_name)}. "
        f"It has {format_list(workbook.sheet_names, max_items=20)}."
    )


def _count_filled_cells(sheet: Any) -> int:
    return sum(len(row) - row.count("") for row in sheet.iter_rows())


def _check_extent(path: Path) -> None:
    """Raise if a sheet has a value far from the others, as calamine allocates all cells between."""
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        for name in filter(lambda name: "worksheets/" in name, archive.namelist()):
            with archive.open(name) as file:
                # The declared dimension is an upper bound: it includes formatted empty cells.
                references = _DIMENSION_PATTERN.findall(file.read(4096))
                if references and _count_enclosed_cells(references) <= MAX_OBJECT_CELLS:
                    continue
                file.seek(0)
                references = []
                while block := file.read(1 << 24):
                    references += _FILLED_CELL_PATTERN.findall(block)
                    cell_count = _count_enclosed_cells(references)
                    check_limit(cell_count, MAX_OBJECT_CELLS, f"A sheet of {path}", "cells")


def _count_enclosed_cells(references: list[tuple[bytes, bytes]]) -> int:
    """Return the area from A1 to the last row and column of (letters, row number) pairs."""
    letters = max((letters.rjust(3, b"@") for letters, _ in references), default=b"")
    width = sum((letter - ord("@")) * 26**power for power, letter in enumerate(letters[::-1]))
    return width * max((int(row_number) for _, row_number in references), default=0)


def _read_ods_merges(path: Path, sheet_name: str) -> list[_CellRange]:
    """Return the vertically merged ranges of an OpenDocument sheet, which calamine doesn't read."""
    from defusedxml import ElementTree

    with zipfile.ZipFile(path) as archive:
        content = archive.read("content.xml") if "content.xml" in archive.namelist() else b""
    if b"number-rows-spanned" not in content:
        return []
    ranges = []
    for sheet in ElementTree.fromstring(content).iter(f"{_ODS_NAMESPACE}table"):
        if sheet.get(f"{_ODS_NAMESPACE}name") != sheet_name:
            continue
        row_index = 0
        for row in sheet.iter(f"{_ODS_NAMESPACE}table-row"):
            column = 0
            for cell in row:
                if (span := int(cell.get(f"{_ODS_NAMESPACE}number-rows-spanned", 1))) > 1:
                    ranges.append(((row_index, column), (row_index + span - 1, column)))
                column += int(cell.get(f"{_ODS_NAMESPACE}number-columns-repeated", 1))
            row_index += int(row.get(f"{_ODS_NAMESPACE}number-rows-repeated", 1))
    return ranges


def _fill_merged_cells(rows: list[list[Any]], merges: list[_Merge]) -> None:
    """Copy the value of each merged range down its first column."""
    for merge in merges:
        for row in rows[merge.top + 1 : merge.bottom + 1]:
            row[merge.left] = rows[merge.top][merge.left]


def _join_header_rows(rows: list[list[Any]], merges: list[_Merge]) -> None:
    """Make a header of several rows, which its vertically merged names show, a single row."""
    filled_indices = (index for index, row in enumerate(rows) if len(row) - row.count("") > 1)
    top = next(filled_indices, None)
    bottom = max((merge.bottom for merge in merges if merge.top == top), default=None)
    if top is None or bottom is None or bottom == top:
        return
    header = rows[top : bottom + 1]
    names = {item for row in header for item in enumerate(row) if item[1] != ""}
    values = {item for row in rows[bottom + 1 : SAMPLE_ROWS] for item in enumerate(row)}
    if names & values or not all(isinstance(cell, str) for cell in header[0]):
        return  # these rows are data, and the table has no header
    for merge in merges:
        if top <= merge.top <= bottom:
            row = rows[merge.top]
            for column in range(merge.left, min(merge.right + 1, len(row))):
                row[column] = row[merge.left]
    parts_by_column = (
        dict.fromkeys(map(format_cell, cells)) for cells in zip(*header, strict=True)
    )
    rows[top : bottom + 1] = [[" ".join(filter(None, parts)) for parts in parts_by_column]]


def _convert_column(cells: Sequence[Any]) -> pa.Array:
    """Return one column. A workbook stores integers as floats, and midnight as a bare date."""
    values = []
    for cell in cells:
        if type(cell) is float and cell.is_integer() and abs(cell) < 2**53:
            cell = int(cell)
        elif type(cell) is datetime.date:
            cell = datetime.datetime.combine(cell, datetime.time())
        values.append(None if cell == "" else cell)
    return convert_cells(values)
