"""The fast path for *plain* numbers: an optional sign, digits, one decimal mark and an exponent.

It is exact. A mantissa below 2**53 and a power of ten up to 1e22 are both exact as float64, so
their product or quotient is correctly rounded (Clinger, 1990). Other numbers are left to Arrow.
"""

from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._jit.compiler import kernel
from hedgerow._typing import Array, FloatArray, IntArray

# The syntax of a cell. Only the first four have a value after the kernel.
INTEGER = 0
PADDED_INTEGER = 1  # three or more digits with a leading zero, such as a postal code
DECIMAL = 2
AMBIGUOUS_DECIMAL = 3  # such as 1.234, whose mark could separate thousands
BLANK = 4
LONG_NUMBER = 5  # a decimal with too many digits for the kernel
OTHER = 6
N_SYNTAXES = 7

_MAX_EXACT_MANTISSA = 2**53
_POWERS_OF_TEN = np.array([float(10**exponent) for exponent in range(23)])
_SPACE, _PLUS, _MINUS, _ZERO, _LOWER_E, _UPPER_E = b" +-0eE"
_LARGE_STRING_ID = pa.large_string().id


class PlainNumbers(NamedTuple):
    """A string column's float64 `values`, each cell's syntax, and the cells of each syntax."""

    values: FloatArray
    syntaxes: Array
    counts: list[int]


def scan_plain_numbers(column: pa.ChunkedArray, decimal_mark: str) -> PlainNumbers:
    """Parse the plain numbers of a string column. Other cells are NaN, and BLANK or OTHER."""
    values = np.empty(len(column))
    syntaxes = np.empty(len(column), np.uint8)
    counts = np.zeros(N_SYNTAXES, np.int64)
    offset_dtype: Any = np.int64 if column.type.id == _LARGE_STRING_ID else np.int32
    start = 0
    for chunk in column.chunks:
        if not len(chunk):
            continue
        chunk = chunk.fill_null("") if chunk.null_count else chunk
        _, offset_buffer, data_buffer = chunk.buffers()
        offsets = np.frombuffer(offset_buffer, offset_dtype, chunk.offset + len(chunk) + 1)
        data = np.frombuffer(data_buffer or b"", np.uint8)
        outputs = values[start:], syntaxes[start:], counts
        _scan_cells(data, offsets[chunk.offset :], ord(decimal_mark), *outputs)
        start += len(chunk)
    if counts[LONG_NUMBER]:
        is_long = syntaxes == LONG_NUMBER
        strings = pc.ascii_trim(column.filter(is_long), " ")
        strings = strings if decimal_mark == "." else pc.replace_substring(strings, ",", ".")
        values[is_long] = strings.cast(pa.float64()).to_numpy()
        syntaxes[is_long] = DECIMAL
        counts[DECIMAL] += counts[LONG_NUMBER]
        counts[LONG_NUMBER] = 0
    return PlainNumbers(values, syntaxes, counts.tolist())


@kernel(inline=True)
def _scan_digits(data: Array, position: int, stop: int, number: int) -> tuple[int, int]:
    """Append the digits at `position` to `number`, which saturates. Return it, and their end."""
    while position < stop:
        digit = int(data[np.uint64(position)]) - _ZERO
        if not 0 <= digit <= 9:
            break
        number = min(10 * number + digit, _MAX_EXACT_MANTISSA)
        position += 1
    return number, position


@kernel(inline=True)
def _scan_cell(data: Array, start: int, stop: int, decimal_mark: int) -> tuple[float, int]:
    """Return the value and the syntax of ``data[start:stop]``, which must be in bounds."""
    while start < stop and data[start] == _SPACE:
        start += 1
    while start < stop and data[stop - 1] == _SPACE:
        stop -= 1
    if start == stop:
        return np.nan, BLANK
    sign = -1.0 if data[start] == _MINUS else 1.0
    is_signed = data[start] in (_MINUS, _PLUS)
    start += is_signed
    mantissa, position = _scan_digits(data, start, stop, 0)
    n_integer_digits = position - start
    has_leading_zero = n_integer_digits > 0 and data[start] == _ZERO
    if position == stop and n_integer_digits > 0 and mantissa < _MAX_EXACT_MANTISSA:
        is_padded = has_leading_zero and n_integer_digits > 2 and not is_signed
        return sign * mantissa, PADDED_INTEGER if is_padded else INTEGER
    if position == stop or data[position] != decimal_mark:
        return np.nan, OTHER

    fraction_start = position + 1
    mantissa, position = _scan_digits(data, fraction_start, stop, mantissa)
    n_fraction_digits = position - fraction_start
    if n_fraction_digits == 0:
        return np.nan, OTHER
    exponent = 0
    if position + 1 < stop and data[position] in (_LOWER_E, _UPPER_E):
        exponent_sign = data[position + 1]
        exponent_start = position + 1 + (exponent_sign in (_MINUS, _PLUS))
        exponent, position = _scan_digits(data, exponent_start, stop, 0)
        if position == exponent_start or exponent > 200:
            return np.nan, OTHER
        exponent = -exponent if exponent_sign == _MINUS else exponent
    if position < stop or stop - start > 90:
        return np.nan, OTHER
    exponent -= n_fraction_digits
    is_ambiguous = n_fraction_digits == 3 and 1 <= n_integer_digits <= 3 and not has_leading_zero
    if mantissa >= _MAX_EXACT_MANTISSA or abs(exponent) >= len(_POWERS_OF_TEN):
        return np.nan, OTHER if is_ambiguous else LONG_NUMBER
    power = _POWERS_OF_TEN[abs(exponent)]
    magnitude = mantissa / power if exponent < 0 else mantissa * power
    return sign * magnitude, AMBIGUOUS_DECIMAL if is_ambiguous else DECIMAL


@kernel
def _scan_cells(
    data: Array,
    offsets: IntArray,
    decimal_mark: int,
    values: FloatArray,
    syntaxes: Array,
    counts: IntArray,
) -> None:
    """Write each cell's value and syntax, and add to the `counts` of each syntax.

    Requires `N_SYNTAXES` counts, and outputs of at least ``len(offsets) - 1`` entries.
    """
    n_single_digits = 0
    for index in range(len(offsets) - 1):
        start = max(0, int(offsets[index]))
        stop = max(start, min(int(offsets[index + 1]), len(data)))
        if stop - start == 1 and _ZERO <= data[start] <= _ZERO + 9:  # indicators are common
            values[index] = data[start] - _ZERO
            syntaxes[index] = INTEGER
            n_single_digits += 1
            continue
        values[index], syntax = _scan_cell(data, start, stop, decimal_mark)
        syntaxes[index] = syntax
        counts[syntax] += 1
    counts[INTEGER] += n_single_digits


class NumberStats(NamedTuple):
    """Statistics of a float array. The others ignore NaN."""

    n_missing: int
    minimum: float
    maximum: float
    are_integers: bool
    fit_float32: bool


def compute_number_stats(values: FloatArray) -> NumberStats:
    """Return the statistics of a 1-D float32 or float64 array."""
    return NumberStats(*_reduce_numbers(np.ascontiguousarray(values)))


@kernel
def _reduce_numbers(values: FloatArray) -> tuple[int, float, float, bool, bool]:
    """Return the fields of `NumberStats`."""
    n_missing = 0
    n_fractions = 0
    n_inexact = 0
    minimum = np.inf
    maximum = -np.inf
    for index in range(len(values)):
        value = np.float64(values[index])
        n_missing += value != value
        n_fractions += np.floor(value) != value
        n_inexact += np.float32(value) != value
        minimum = value if value < minimum else minimum
        maximum = value if value > maximum else maximum
    return n_missing, minimum, maximum, n_fractions == n_missing, n_inexact == n_missing
