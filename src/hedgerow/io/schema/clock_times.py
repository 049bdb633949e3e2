"""Removing the time of day from date strings, so that few distinct ones are left to parse."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._typing import BoolArray, IntArray
from hedgerow.io.schema.cells import format_cells, matches_pattern

MAX_FRACTION_DIGITS = 9

_TIME_PATTERN = r"[^:]*[ T][0-9]{1,2}:[0-5][0-9](:[0-5][0-9](\.[0-9]{1,9})?)?([^:.,\d].*)?"
_ZERO = ord("0")


def subtract_clock_times(column: pa.ChunkedArray) -> tuple[pa.ChunkedArray, IntArray]:
    """Return the strings with earlier times, and the milliseconds to add back to each.

    An hour becomes 0 if it is below 12, and 13 if it is from 13 to 23. So the sum is the original
    time on either kind of clock, and an hour that is invalid before "PM" stays so.

    Examples
    --------
    >>> strings, milliseconds = subtract_clock_times(pa.chunked_array([["1/2/24 1:00:05 PM", "?"]]))
    >>> strings.to_pylist(), milliseconds.tolist()
    (['1/2/24 0:00:00 PM', '?'], [3605000, 0])
    """
    strings = pa.concat_arrays(format_cells(column, "").chunks)
    _, offset_buffer, data_buffer = strings.buffers()
    offsets = np.frombuffer(offset_buffer, np.int64, len(strings) + 1)
    characters = np.append(np.frombuffer(data_buffer, np.uint8), np.zeros(20, np.uint8))
    rows = np.flatnonzero(matches_pattern(strings, _TIME_PATTERN))
    colons = offsets[rows] + np.asarray(pc.find_substring(strings, ":"))[rows]
    n_following = offsets[rows + 1] - colons

    def has_character(offset: int, first: str, last: str) -> BoolArray:
        values = characters[colons + offset]
        return (offset < n_following) & (values >= ord(first)) & (values <= ord(last))

    def pop_digit(offset: int, is_selected: BoolArray) -> IntArray:
        values = characters[colons + offset]
        characters[(colons + offset)[is_selected]] = _ZERO
        return np.where(is_selected, values.astype(np.int64) - _ZERO, 0)

    every_row = np.ones(len(rows), bool)
    has_tens = has_character(-2, "0", "9")
    hours = 10 * pop_digit(-2, has_tens) + pop_digit(-1, every_row)
    kept_hours = np.select([hours < 12, (hours > 12) & (hours < 24)], [0, 13], hours)
    characters[colons - 2] += (kept_hours // 10).astype(np.uint8)
    characters[colons - 1] += (kept_hours % 10).astype(np.uint8)
    minutes = 60 * (hours - kept_hours) + 10 * pop_digit(1, every_row) + pop_digit(2, every_row)
    has_seconds = has_character(3, ":", ":")
    times = 1000 * (60 * minutes + 10 * pop_digit(4, has_seconds) + pop_digit(5, has_seconds))
    is_in_fraction = has_seconds & has_character(6, ".", ".")
    for index in range(MAX_FRACTION_DIGITS if is_in_fraction.any() else 0):
        is_in_fraction &= has_character(7 + index, "0", "9")
        times += pop_digit(7 + index, is_in_fraction) * (100 // 10**index)
    milliseconds = np.zeros(len(strings), np.int64)
    milliseconds[rows] = times
    buffers = [None, offset_buffer, pa.py_buffer(characters)]
    earlier_strings = pa.Array.from_buffers(strings.type, len(strings), buffers)
    return pa.chunked_array([earlier_strings]), milliseconds
