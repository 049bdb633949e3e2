"""Numbers as people write them: with either decimal mark, separators, units and bounds."""

import datetime
import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any, ClassVar, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._typing import FloatArray
from hedgerow._utils.state_checks import check_state
from hedgerow.io.formats.strings import ALL_NA_TOKENS, normalize_whitespace
from hedgerow.io.schema import plain_numbers, units
from hedgerow.io.schema.cells import format_value, is_null, is_string, matches_pattern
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

DECIMAL_POINT = "decimal-point"
DECIMAL_COMMA = "decimal-comma"
DECIMAL_SEPARATORS = {DECIMAL_POINT: ".", DECIMAL_COMMA: ","}
BOUND_MARGIN = 1e-3  # relative; far above the resolution of float32, which trees use

_WORD_VALUES = {"true": 1.0, "false": 0.0}
_BOOLEAN_WORD_VALUES = {"yes": 1.0, "y": 1.0, "t": 1.0, "no": 0.0, "n": 0.0, "f": 0.0}
_INFINITY_PATTERN = re.compile(r"[-+]?(inf|infinity|\u221e)")
_PUNCTUATION = str.maketrans("\u2212\u2013\u2019\u2264\u2265", "--'<>")
# A code counts only before an amount, as after one it is a unit like any other word. Without a
# space it needs decimals, because "CAD-100" is more often a key.
_CURRENCY_PATTERN = re.compile(
    r" ?(?:[A-Z]{1,2}(?=\$))?([$\xa2-\xa5\u058f\u09f3\u0e3f\u20a0-\u20c0]"
    rf"|(?:^|(?<=^[-(]))(?:{'|'.join(units.CURRENCY_CODES)})(?= |-?[\d']+[.,]\d)) ?"
)
_NUMBER_PATTERN = re.compile(
    r"(?:([<>])=? ?)?(\()?([-+])?((?:[\d.,][\d.,' ]*)?\d[.,]?)(?:[eE]([-+]?\d{1,4}))?(\+)?"
    r" ?(%|(?:°|[^\W\d_])[\w°/]{0,11})?([-+])?(?(2)\))"
)
# Thousands are in groups of three, or of two before the last as in India.
_DIGITS = r"(\d+|[1-9]\d?(\d|({separator}\d\d)*)({separator}\d{{3}})+)({mark}\d*)?|{mark}\d+"
_DIGIT_PATTERNS = {
    DECIMAL_POINT: re.compile(_DIGITS.format(separator="[, ']", mark=r"\.")),
    DECIMAL_COMMA: re.compile(_DIGITS.format(separator="[. ']", mark=",")),
}
_DIGIT_TRANSLATIONS = {
    DECIMAL_POINT: str.maketrans("", "", ", '"),
    DECIMAL_COMMA: str.maketrans(",", ".", ". '"),
}
_OTHER_FORMAT = {DECIMAL_POINT: DECIMAL_COMMA, DECIMAL_COMMA: DECIMAL_POINT}


class NumberToken(NamedTuple):
    """The parts of a number's string, whose `digits` may still hold separators."""

    sign: str
    digits: str
    exponent: int
    suffix: str  # a unit, a magnitude or "%"
    currency: str
    bound: int  # -1 for "<", 1 for ">" or a trailing "+", and else 0


def normalize_number(text: str) -> str:
    """Return `text` with single spaces, and with ASCII for signs and full-width characters."""
    text = normalize_whitespace(text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)


def tokenize_number(text: str) -> NumberToken | None:
    """Split a normalized string into its parts, or return None if it is not one number.

    Examples
    --------
    >>> tokenize_number("($1,200.5k)")
    NumberToken(sign='-', digits='1,200.5', exponent=0, suffix='k', currency='$', bound=0)
    """
    if len(text) > MAX_CELL_LENGTH:
        return None
    currency = ""
    if symbol := _CURRENCY_PATTERN.search(text):
        currency = symbol[1]
        text = text[: symbol.start()] + text[symbol.end() :]
    if not (match := _NUMBER_PATTERN.fullmatch(text)):
        return None
    relation, parenthesis, sign, digits, exponent, plus, suffix, last_sign = match.groups("")
    if parenthesis or last_sign == "-":  # as accountants write a negative number
        if sign:
            return None
        sign = "-"
    is_lower_bound = relation == ">" or "+" in (plus, last_sign)
    bound = -1 if relation == "<" else int(is_lower_bound)
    return NumberToken(sign, digits, int(exponent or 0), suffix, currency, bound)


@dataclass(frozen=True)
class NumberParser(CellParser):
    """Parses numbers to floats.

    A percentage is a fraction, and a clock time or a duration is seconds unless `unit` is a unit of
    time. A bound such as "<1" is just beyond its limit.

    Attributes
    ----------
    format : {"decimal-point", "decimal-comma"}
    unit : str
        The suffix of the training cells, such as "kg" or "%", or "". Cells may omit it.
    currency : str
        The only currency symbol or code of the training cells, or "". Any other is refused.
    has_magnitudes : bool
        Whether the suffixes "m", "b", "B" and "T" are magnitudes, as "k" and "M" always are.
    value_range : tuple of float, or None
        The training minimum and maximum. They decide whether a cell that differs from `unit` in
        its percent sign has only one plausible value. With None, it is never refused.
    known_cells : tuple of str
        Training cells that were invalid or contradicted `format`, and so are no error later.
    """

    column_type: ClassVar[str] = "number"

    format: str = DECIMAL_POINT
    unit: str = ""
    currency: str = ""
    has_magnitudes: bool = False
    value_range: tuple[float, float] | None = None
    known_cells: tuple[str, ...] = ()

    @property
    def expected_currency(self) -> str:
        """The currency of the training cells, whether it came before or after the amount."""
        return self.unit if self.unit in units.CURRENCY_CODES else self.currency

    def parse(self, cell: Any) -> Reading:
        """Return the float value, NaN for none, and the status of a Python object."""
        cell_type = type(cell)
        if (cell_type is float or cell_type is int) and -1e308 < cell < 1e308 and self.unit != "%":
            return float(cell), PARSED
        if isinstance(cell, str):
            return apply_known_cells(self._parse_string(cell), cell.strip(), self.known_cells)
        if is_null(cell):
            return MISSING_NUMBER
        if isinstance(cell, datetime.timedelta | np.timedelta64):
            return self._convert_seconds(pd.Timedelta(cell) / pd.Timedelta(1, "s"))
        if not isinstance(cell, Real | Decimal | np.bool_):
            return self.parse(format_value(cell))
        try:
            reading = self._check_value(float(cell), PARSED, is_percentage=False)
        except OverflowError:
            return np.nan, Status.INFINITE
        return apply_known_cells(reading, format_value(cell), self.known_cells)

    def _parse_string(self, text: str) -> Reading:
        if len(text) > 10 * MAX_CELL_LENGTH:
            return INVALID_NUMBER if text.strip() else MISSING_NUMBER
        text = normalize_number(text)
        if (token := tokenize_number(text)) and (reading := self._parse_token(token)):
            return reading
        word = text.lower()
        if word in ALL_NA_TOKENS:
            return MISSING_NUMBER
        if word in _WORD_VALUES:
            return _WORD_VALUES[word], PARSED
        if word in _BOOLEAN_WORD_VALUES and self.value_range == (0, 1):
            return _BOOLEAN_WORD_VALUES[word], PARSED
        if _INFINITY_PATTERN.fullmatch(word):
            return np.nan, Status.INFINITE
        seconds = units.parse_duration(text) if len(text) <= MAX_CELL_LENGTH else None
        # Without a unit, only a clock time says what it is measured in.
        if seconds is None or not (self.unit or ":" in text):
            return INVALID_NUMBER
        return self._convert_seconds(seconds)

    def _parse_token(self, token: NumberToken) -> Reading | None:
        """Return the reading, or None if the digits are malformed or the suffix is unknown."""
        digits, status = self._read_digits(token.digits)
        scale = self._find_scale(token) if token.suffix else (0, 1.0)
        if status == Status.INVALID or scale is None:
            return None
        if token.currency and self.expected_currency not in ("", token.currency):
            return np.nan, Status.WRONG_UNIT
        if token.currency in units.CURRENCY_CODES and not self.expected_currency:
            return None  # the column mixes currencies, or has none
        exponent, factor = scale
        value = float(f"{token.sign}{digits}e{token.exponent + exponent}") * factor
        if token.bound:
            value += token.bound * BOUND_MARGIN * (abs(value) or 1)
        is_percentage = token.suffix == "%"
        return self._check_value(value / 100 if is_percentage else value, status, is_percentage)

    def _read_digits(self, digits: str) -> tuple[str, Status]:
        """Return `digits` with a decimal point and no separators, and the evidence they give."""
        if digits.isdecimal():
            return digits, PARSED
        other_format = _OTHER_FORMAT[self.format]
        fits_other_format = _DIGIT_PATTERNS[other_format].fullmatch(digits)
        other_digits = digits.translate(_DIGIT_TRANSLATIONS[other_format])
        if not _DIGIT_PATTERNS[self.format].fullmatch(digits):
            return other_digits, Status.CONTRADICTING if fits_other_format else Status.INVALID
        digits = digits.translate(_DIGIT_TRANSLATIONS[self.format])
        if not fits_other_format:
            return digits, Status.CONFIRMING
        return digits, PARSED if digits == other_digits else Status.AMBIGUOUS

    def _find_scale(self, token: NumberToken) -> tuple[int, float] | None:
        """Return the power of ten and the factor that convert the token's suffix to `unit`."""
        suffix = token.suffix
        if suffix == self.unit or (suffix == "%" and not self.unit):
            return 0, 1.0
        if not self.unit:
            exponent = units.MAGNITUDES.get(suffix)
            if exponent is None and (self.has_magnitudes or token.currency):
                exponent = units.AMBIGUOUS_MAGNITUDES.get(suffix)
            return None if exponent is None else (exponent, 1.0)
        unit = units.find_unit(self.unit)
        cell_unit = units.MINUTES if suffix == "m" else units.find_unit(suffix)
        if unit is None or cell_unit is None or unit.dimension != cell_unit.dimension:
            return None
        return 0, cell_unit.factor / unit.factor

    def _convert_seconds(self, seconds: float) -> Reading:
        unit = units.find_unit(self.unit or "s")
        if unit is None or unit.dimension != "time":
            return INVALID_NUMBER
        return seconds / unit.factor, PARSED

    def _check_value(self, value: float, status: Status, is_percentage: bool) -> Reading:
        """Reject a value that is infinite, or that might be wrong by a factor of 100."""
        if not math.isfinite(value):
            return np.nan, Status.INFINITE
        if is_percentage == (self.unit == "%") or self.value_range is None or value == 0:
            return value, status
        minimum, maximum = self.value_range
        if is_percentage:  # the training numbers may have been percentages without the sign
            is_fraction = minimum >= -1 and maximum <= 1
        else:
            is_fraction = minimum <= value <= maximum and not minimum <= value / 100 <= maximum
        return (value, status) if is_fraction else (np.nan, Status.WRONG_UNIT)

    def parse_column(self, column: pa.ChunkedArray) -> ParsedColumn:
        """Return a float array, and the statistics of `parse` on each cell."""
        if self.unit != "%":
            if is_string(column):
                scan = plain_numbers.scan_plain_numbers(column, DECIMAL_SEPARATORS[self.format])
                return self.parse_scanned_column(column, scan)
            if is_numeric(column):
                return _convert_numeric_column(column)
        values, codes, stats = self._parse_distinct_cells(column)
        return ParsedColumn(np.array(values, np.float64).take(codes), stats)

    def parse_scanned_column(
        self, column: pa.ChunkedArray, scan: plain_numbers.PlainNumbers
    ) -> ParsedColumn:
        """Parse the cells that a scan with this parser's decimal mark left, writing into `scan`."""
        values, syntaxes, counts = scan
        if counts[plain_numbers.OTHER] >= MIN_BULK_ROWS:
            self._scan_amounts(column, scan)
            counts = np.bincount(syntaxes, minlength=plain_numbers.N_SYNTAXES).tolist()
        stats = ParseStats()
        if counts[plain_numbers.OTHER]:
            is_other = syntaxes == plain_numbers.OTHER
            rows = np.flatnonzero(is_other)
            other_values, codes, stats = self._parse_distinct_cells(column.filter(is_other), rows)
            values[rows] = np.array(other_values, np.float64).take(codes)
        stats.counts[PARSED] += counts[plain_numbers.INTEGER] + counts[plain_numbers.PADDED_INTEGER]
        stats.counts[Status.MISSING] += counts[plain_numbers.BLANK]
        stats.counts[Status.CONFIRMING] += counts[plain_numbers.DECIMAL]
        if n_ambiguous := counts[plain_numbers.AMBIGUOUS_DECIMAL]:
            row = int((syntaxes == plain_numbers.AMBIGUOUS_DECIMAL).argmax())
            stats.add_cell(column[row].as_py(), Status.AMBIGUOUS, row, n_ambiguous)
        return ParsedColumn(values, stats)

    def _scan_amounts(self, column: pa.ChunkedArray, scan: plain_numbers.PlainNumbers) -> None:
        """Add to `scan` the cells that are plain but for `currency` and thousands separators."""
        mark = DECIMAL_SEPARATORS[self.format]
        separator = DECIMAL_SEPARATORS[_OTHER_FORMAT[self.format]]
        grouped_digits = rf"[1-9]\d{{0,2}}([{separator}]\d{{3}}){{1,3}}"
        digits = rf"(\d{{1,12}}|{grouped_digits})([{mark}]\d\d?)?"
        symbol = f"({re.escape(self.currency)})?"
        rows = np.flatnonzero(matches_pattern(column, f"-?({symbol}{digits}|{digits} ?{symbol})"))
        amounts = pc.replace_substring(column.take(rows), self.currency or " ", "")
        n_separators = np.asarray(pc.count_substring(amounts, separator))
        plain = plain_numbers.scan_plain_numbers(pc.replace_substring(amounts, separator, ""), mark)
        is_ambiguous = (n_separators == 1) & (plain.syntaxes == plain_numbers.INTEGER)
        plain.syntaxes[n_separators > 0] = plain_numbers.DECIMAL
        plain.syntaxes[is_ambiguous] = plain_numbers.AMBIGUOUS_DECIMAL
        scan.values[rows] = plain.values
        scan.syntaxes[rows] = plain.syntaxes

    def validate(self) -> None:
        """Raise `ValueError` unless every field has its documented type."""
        check_strings((self.format, self.unit, self.currency), "format, unit and currency")
        check_state(self.format in DECIMAL_SEPARATORS, "format is unknown")
        check_state(isinstance(self.has_magnitudes, bool), "has_magnitudes must be a bool")
        check_state(
            self.value_range is None or list(map(type, self.value_range)) == [float, float],
            "value_range must be two floats",
        )
        check_strings(self.known_cells, "known_cells")


def is_numeric(column: pa.ChunkedArray) -> bool:
    """Return whether `column` has an integer, float, decimal or boolean type."""
    data_type = column.type
    is_real = pa.types.is_floating(data_type) or pa.types.is_decimal(data_type)
    return is_real or pa.types.is_integer(data_type) or pa.types.is_boolean(data_type)


def _convert_numeric_column(column: pa.ChunkedArray) -> ParsedColumn:
    if pa.types.is_decimal(column.type):  # Arrow's direct cast is not correctly rounded
        column = column.cast(pa.string()).cast(pa.float64())
    elif pa.types.is_boolean(column.type):
        column = column.cast(pa.float32())
    values = column.to_numpy()
    values = values if values.dtype.kind == "f" else values.astype(np.float64)
    stats = ParseStats()
    stats.counts[PARSED] = int(np.count_nonzero(np.isfinite(values)))
    if stats.counts[PARSED] < len(values):
        is_infinite = np.isinf(values)
        stats.counts[Status.INFINITE] = int(np.count_nonzero(is_infinite))
        stats.counts[Status.MISSING] = len(values) - sum(stats.counts)
        values = np.where(is_infinite, np.nan, values)
    return ParsedColumn(values, stats)


def downcast_floats(values: FloatArray) -> FloatArray:
    """Return `values` as float32 if that is exact."""
    is_exact = values.dtype != np.float32 and plain_numbers.compute_number_stats(values).fit_float32
    return values.astype(np.float32) if is_exact else values


def parse_numbers(strings: pa.Array) -> FloatArray:
    """Parse numbers without bounds or magnitudes, with the decimal mark that fits more of them.

    Examples
    --------
    >>> parse_numbers(pa.array(["1.234,5", "(2)", "n/a", "7 %", ">50K"])).tolist()
    [1234.5, -2.0, nan, 0.07, nan]
    """
    texts = [text or "" for text in strings.to_pylist()]
    readings = list(map(NumberParser(DECIMAL_POINT).parse, texts))
    statuses = [status for _, status in readings]
    if statuses.count(Status.CONTRADICTING) > statuses.count(Status.CONFIRMING):
        readings = list(map(NumberParser(DECIMAL_COMMA).parse, texts))
    values = np.array([value for value, _ in readings], np.float64)
    for index in np.flatnonzero(~np.isnan(values)):
        token = tokenize_number(normalize_number(texts[index]))
        if token and (token.bound or token.suffix not in ("", "%")):
            values[index] = np.nan
    return values
