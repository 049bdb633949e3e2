"""Parsing dates to local times, in milliseconds since 1970."""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._typing import Array
from hedgerow._utils.state_checks import check_state
from hedgerow.io.formats.strings import ALL_NA_TOKENS, normalize_whitespace
from hedgerow.io.schema.cells import format_value, is_null, is_string
from hedgerow.io.schema.clock_times import subtract_clock_times
from hedgerow.io.schema.date_syntax import (
    MILLISECONDS_PER_MINUTE,
    DateToken,
    is_valid_date,
    tokenize_date,
)
from hedgerow.io.schema.parsing import (
    INVALID_NUMBER,
    MAX_CELL_LENGTH,
    MIN_BULK_ROWS,
    MISSING_NUMBER,
    PARSED,
    CellParser,
    ParsedColumn,
    ParseStats,
    Reading,
    Status,
    apply_known_cells,
    check_strings,
)

DAY_FIRST = "day-first"
MONTH_FIRST = "month-first"
DATE_DTYPE = np.dtype("datetime64[ms]")
MILLISECONDS_PER_DAY = 86_400_000

_EPOCH = datetime.datetime(1970, 1, 1)
_EPOCH_ORDINAL = _EPOCH.toordinal()
_EPOCH_SERIAL_NUMBER = 25_569  # spreadsheets count days from 1899-12-30
_MILLISECOND = datetime.timedelta(milliseconds=1)
# About 1,100 years. Beyond it, a zone's offset is that at the limit.
_MAX_ZONED_MILLISECONDS = 2**45
_ISO_PATTERN = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d.*)?|\d{8}(T\d{4}.*)?", re.ASCII)
_SERIAL_NUMBER_PATTERN = re.compile(r"[1-9]\d{4}([.,]\d+)?")  # 1927 to 2173
_OFFSET_PATTERN = re.compile(r"[-+]\d\d:\d\d")


@dataclass(frozen=True)
class DateParser(CellParser):
    """Parses dates, times and a spreadsheet's serial numbers.

    Attributes
    ----------
    format : {"day-first", "month-first", ""}
        The order of a date such as 01/02/2024. With "", it is refused unless periods separate its
        fields, which puts the day first.
    pivot_year : int
        The latest year that two digits can mean.
    time_zone : str
        An IANA name or an offset such as "-08:00", to which cells with a zone are converted. With
        "" they keep their local time. Cells without a zone are always local times.
    known_cells : tuple of str
        Training cells that were invalid or contradicted `format`, and so are no error later.
    """

    column_type: ClassVar[str] = "date"

    format: str
    pivot_year: int
    time_zone: str = ""
    known_cells: tuple[str, ...] = ()

    @cached_property
    def _zone(self) -> datetime.tzinfo | None:
        if _OFFSET_PATTERN.fullmatch(self.time_zone):
            return datetime.datetime.strptime(self.time_zone, "%z").tzinfo
        return ZoneInfo(self.time_zone) if self.time_zone else None

    def parse(self, cell: Any) -> Reading:
        """Return float milliseconds, NaN for none, and the status of a Python object."""
        if isinstance(cell, str):
            return apply_known_cells(self._parse_string(cell), cell.strip(), self.known_cells)
        if is_null(cell):
            return MISSING_NUMBER
        if isinstance(cell, datetime.datetime):
            return self._convert_datetime(cell), PARSED
        if isinstance(cell, np.datetime64):
            return float(cell.astype(DATE_DTYPE).astype(np.int64)), PARSED
        return self.parse(format_value(cell))

    def _parse_string(self, text: str) -> Reading:
        text = normalize_whitespace(text)
        if len(text) > MAX_CELL_LENGTH:
            return INVALID_NUMBER
        if _ISO_PATTERN.fullmatch(text):
            with suppress(ValueError):
                return self._convert_datetime(datetime.datetime.fromisoformat(text)), PARSED
        if text.lower() in ALL_NA_TOKENS:
            return MISSING_NUMBER
        if _SERIAL_NUMBER_PATTERN.fullmatch(text):
            days = float(text.replace(",", ".")) - _EPOCH_SERIAL_NUMBER
            return 1000.0 * round(days * 86_400), PARSED  # its digits don't resolve less
        token = tokenize_date(text)
        return INVALID_NUMBER if token is None else self._parse_token(token)

    def _parse_token(self, token: DateToken) -> Reading:
        year = token.year
        if not token.has_century:
            year = self.pivot_year - (self.pivot_year - year) % 100
        month, day, status = self._order_fields(token)
        if status == Status.UNDECIDED:
            return np.nan, status
        if not is_valid_date(year, month, day):
            return INVALID_NUMBER
        days = datetime.date(year, month, day).toordinal() - _EPOCH_ORDINAL
        local_time = days * MILLISECONDS_PER_DAY + token.milliseconds
        if token.offset_minutes is None:
            return float(local_time), status
        return self._change_zone(local_time, token.offset_minutes * MILLISECONDS_PER_MINUTE), status

    def _order_fields(self, token: DateToken) -> tuple[int, int, Status]:
        """Return the month, the day, and the evidence that they give about `format`."""
        first = token.month
        second = token.day
        if not token.separator or first == second:
            return first, second, PARSED
        date_format = self.format or (DAY_FIRST if token.separator == "." else "")
        if max(first, second) <= 12:
            status = Status.AMBIGUOUS if date_format else Status.UNDECIDED
            return (second, first, status) if date_format == DAY_FIRST else (first, second, status)
        cell_format = DAY_FIRST if first > second else MONTH_FIRST
        status = Status.CONFIRMING if date_format in ("", cell_format) else Status.CONTRADICTING
        return min(first, second), max(first, second), status

    def _convert_datetime(self, value: datetime.datetime) -> float:
        seconds = 3600 * value.hour + 60 * value.minute + value.second
        days = value.toordinal() - _EPOCH_ORDINAL
        local_time = days * MILLISECONDS_PER_DAY + 1000 * seconds + value.microsecond // 1000
        offset = value.utcoffset()
        if offset is None:
            return float(local_time)
        return self._change_zone(local_time, offset // _MILLISECOND)

    def _change_zone(self, local_time: int, offset: int) -> float:
        """Return the time in `time_zone`, given a local time and its UTC offset in milliseconds."""
        if self._zone is None:
            return float(local_time)
        instant = local_time - offset
        clipped = max(-_MAX_ZONED_MILLISECONDS, min(instant, _MAX_ZONED_MILLISECONDS))
        utc_time = (_EPOCH + clipped * _MILLISECOND).replace(tzinfo=datetime.UTC)
        zone_offset = utc_time.astimezone(self._zone).utcoffset() or datetime.timedelta()
        return float(instant + zone_offset // _MILLISECOND)

    def parse_column(self, column: pa.ChunkedArray) -> ParsedColumn:
        """Return a `DATE_DTYPE` array, and the statistics of `parse` on each cell."""
        if is_string(column):
            column = _try_iso_cast(column)
        if is_string(column) and (parsed := self._parse_without_clock_times(column)):
            return parsed
        if not is_temporal(column):
            values, codes, stats = self._parse_distinct_cells(column)
            return ParsedColumn(convert_milliseconds(values).take(codes), stats)
        dates = column.to_numpy().astype(DATE_DTYPE)
        if column_zone := getattr(column.type, "tz", None):
            dates = _convert_instants(dates, self._zone or column_zone)
        stats = ParseStats()
        stats.counts[Status.MISSING] = int(np.count_nonzero(np.isnat(dates)))
        stats.counts[PARSED] = len(dates) - stats.counts[Status.MISSING]
        return ParsedColumn(dates, stats)

    def _parse_without_clock_times(self, column: pa.ChunkedArray) -> ParsedColumn | None:
        """Parse each day once. Return None if a cell needs a message, or a zone has transitions."""
        if len(column) < MIN_BULK_ROWS or isinstance(self._zone, ZoneInfo):
            return None
        earlier_strings, milliseconds = subtract_clock_times(column)
        parser = replace(self, known_cells=())
        values, codes, stats = parser._parse_distinct_cells(earlier_strings)
        if any(stats.counts[Status.CONTRADICTING :]):
            return None
        for status, examples in stats.examples.items():
            stats.examples[status] = {column[row].as_py().strip(): row for row in examples.values()}
        return ParsedColumn(convert_milliseconds(np.take(values, codes) + milliseconds), stats)

    def validate(self) -> None:
        """Raise `ValueError` unless the format, the year and the time zone are valid."""
        check_strings((self.format, self.time_zone), "format and time_zone")
        check_state(self.format in ("", DAY_FIRST, MONTH_FIRST), "format is unknown")
        is_year = type(self.pivot_year) is int and 100 <= self.pivot_year <= 9999
        check_state(is_year, "pivot_year must be a year")
        check_strings(self.known_cells, "known_cells")
        try:
            self._zone  # noqa: B018
        except (KeyError, OSError) as error:
            raise ValueError(f"time_zone {self.time_zone!r} is unknown on this system") from error


def is_temporal(column: pa.ChunkedArray) -> bool:
    """Return whether `column` has a timestamp or date type."""
    return pa.types.is_timestamp(column.type) or pa.types.is_date(column.type)


def convert_milliseconds(values: Any) -> Array:
    """Return floats of milliseconds since 1970 as `DATE_DTYPE`, with NaT for NaN."""
    milliseconds = np.array(values, np.float64)
    is_missing = np.isnan(milliseconds)
    dates = np.where(is_missing, 0, milliseconds).astype(np.int64).view(DATE_DTYPE)
    dates[is_missing] = np.datetime64("NaT", "ms")
    return dates


def _convert_instants(instants: Array, zone: Any) -> Array:
    """Return the local times in `zone` of UTC times, as `DateParser._change_zone` does."""
    limit = np.timedelta64(_MAX_ZONED_MILLISECONDS, "ms")
    clipped = instants.clip(np.datetime64(0, "ms") - limit, np.datetime64(0, "ms") + limit)
    local_times = pd.DatetimeIndex(clipped, tz="UTC").tz_convert(zone).tz_localize(None)
    return instants + (local_times.to_numpy(DATE_DTYPE) - clipped)


def _try_iso_cast(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """Return timestamps if all strings are blank or ISO 8601 without a zone, or else `column`."""
    with suppress(pa.ArrowInvalid):
        for strings in column[:100], column:  # a failed cast is slow, so try a few cells first
            timestamps = pc.if_else(pc.equal(strings, ""), None, strings).cast(pa.timestamp("us"))
        if not pc.any(pc.starts_with(column, "0000")).as_py():  # Arrow has a year 0
            return timestamps
    return column
