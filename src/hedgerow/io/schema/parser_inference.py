"""Choosing the parameters of a number or date parser from a training column."""

import datetime
from collections import Counter
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow.io.formats.strings import normalize_whitespace
from hedgerow.io.schema import plain_numbers, units
from hedgerow.io.schema.cells import DictionaryEncodedColumn, format_cells, is_string
from hedgerow.io.schema.date_syntax import DateToken, tokenize_date
from hedgerow.io.schema.dates import DAY_FIRST, MONTH_FIRST, DateParser, is_temporal
from hedgerow.io.schema.free_text import MAX_FEW_VALUES
from hedgerow.io.schema.numbers import (
    DECIMAL_COMMA,
    DECIMAL_POINT,
    DECIMAL_SEPARATORS,
    NumberParser,
    is_numeric,
    normalize_number,
    tokenize_number,
)
from hedgerow.io.schema.parsing import MAX_CELL_LENGTH, ParsedColumn, Status

MAX_SAMPLE_CELLS = 2000  # distinct cells that decide a unit, a pivot year or a time zone
MIN_UNIT_FRACTION = 0.95  # of the cells that have a suffix
MAX_YEAR_STEP = 5  # between two-digit years that continue into the future
MAX_FUTURE_YEARS = 35  # as for a mortgage; a longer run is birth years of the last century
MAX_PIVOT_LEAD = 20  # years after the present


def _sample_cells(column: pa.ChunkedArray) -> Counter[str]:
    """Return the row counts of evenly spaced distinct cells that are short enough to parse."""
    strings, _, counts = DictionaryEncodedColumn.from_arrow(column)
    indices = np.arange(0, len(strings), 1 + len(strings) // MAX_SAMPLE_CELLS)
    sample: Counter[str] = Counter()
    for text, count in zip(
        strings.take(indices).to_pylist(), counts[indices].tolist(), strict=True
    ):
        if count and len(text) <= MAX_CELL_LENGTH:
            sample[text] += count
    return sample


def infer_number_parser(
    column: pa.ChunkedArray,
    scan: plain_numbers.PlainNumbers | None,
    default_format: str,
    *,
    is_format_given: bool,
    is_type_given: bool,
) -> tuple[NumberParser, ParsedColumn]:
    """Return the parser that fits `column` best, without its range and known cells, and its result.

    `scan` is that of a string column with the mark of `default_format`, if there is one already.
    The default holds if `is_format_given`, or unless more cells contradict it than confirm it.
    """
    parser = NumberParser(default_format)
    if is_numeric(column):
        return parser, parser.parse_column(column)
    if not is_string(column):
        parser = _infer_unit(parser, column, is_type_given)
        if pa.types.is_duration(column.type):
            parser = replace(parser, unit="s")
        parsed = parser.parse_column(column)
    else:
        scan = scan or plain_numbers.scan_plain_numbers(column, DECIMAL_SEPARATORS[default_format])
        if not scan.counts[plain_numbers.OTHER]:
            return parser, parser.parse_scanned_column(column, scan)
        parser = _infer_unit(parser, column, is_type_given, scan)
        if not is_format_given:
            # Trying the other mark first spares the slow path a column of a million decimals.
            other_parser = _swap_decimal_mark(parser)
            other_scan = plain_numbers.scan_plain_numbers(
                column, DECIMAL_SEPARATORS[other_parser.format]
            )
            if other_scan.counts[plain_numbers.DECIMAL] > scan.counts[plain_numbers.DECIMAL]:
                parser, scan = other_parser, other_scan
        is_percentage = parser.unit == "%"
        parsed = (
            parser.parse_column(column)
            if is_percentage
            else parser.parse_scanned_column(column, scan)
        )
    counts = parsed.stats.counts
    if not is_format_given and counts[Status.CONTRADICTING] > counts[Status.CONFIRMING]:
        parser = _swap_decimal_mark(parser)
        parsed = parser.parse_column(column)
    return parser, parsed


def _swap_decimal_mark(parser: NumberParser) -> NumberParser:
    is_point = parser.format == DECIMAL_POINT
    return replace(parser, format=DECIMAL_COMMA if is_point else DECIMAL_POINT)


def _infer_unit(
    parser: NumberParser,
    column: pa.ChunkedArray,
    is_type_given: bool,
    scan: plain_numbers.PlainNumbers | None = None,
) -> NumberParser:
    """Return `parser` with the unit, the currency and the magnitudes that the cells show."""
    n_bare = 0  # rows that hold a number without a suffix
    is_fine_grained = is_type_given
    if scan is not None:
        is_plain = scan.syntaxes < plain_numbers.BLANK
        n_bare = int(np.count_nonzero(is_plain))
        is_fine_grained |= len(np.unique(scan.values[is_plain][:MAX_SAMPLE_CELLS])) > MAX_FEW_VALUES
        column = column.filter(scan.syntaxes == plain_numbers.OTHER)
    sample = _sample_cells(column)
    is_fine_grained |= len(sample) > MAX_FEW_VALUES
    rows_per_sample_row = len(column) / max(1, sample.total())
    suffixes: Counter[str] = Counter()
    currencies = set()
    n_durations = 0
    for text, count in sample.items():
        text = normalize_number(text)
        if units.parse_duration(text) is not None:
            n_durations += count
        elif token := tokenize_number(text):
            suffixes[token.suffix] += count
            currencies.add(token.currency)
    currencies.discard("")
    n_bare = round(n_bare / rows_per_sample_row) + suffixes.pop("", 0)
    parser = replace(parser, currency=currencies.pop() if len(currencies) == 1 else "")
    if suffixes["%"] > max(n_bare, suffixes.total() / 2):
        return replace(parser, unit="%")
    del suffixes["%"]
    if unit := _find_convertible_unit(suffixes, n_durations, n_bare, is_fine_grained):
        return replace(parser, unit=unit)
    if not suffixes:
        return parser
    if _has_magnitudes(suffixes, bool(parser.currency) or (n_bare > 0 and is_fine_grained)):
        return replace(parser, has_magnitudes=True)
    unit, count = suffixes.most_common(1)[0]
    # Among few values, "2WD" and "4WD" may be followed by "AWD".
    is_unit = is_fine_grained and count >= MIN_UNIT_FRACTION * suffixes.total()
    return replace(parser, unit=unit) if is_unit and not (n_bare and unit in "KM") else parser


def _find_convertible_unit(
    suffixes: Counter[str], n_durations: int, n_bare: int, is_fine_grained: bool
) -> str:
    """Return the unit to convert durations or data sizes to, or "" if the cells are neither."""
    found = {suffix: unit for suffix in suffixes if (unit := units.find_unit(suffix))}
    dimensions = {unit.dimension for unit in found.values()} | ({"time"} if n_durations else set())
    if len(dimensions) != 1:
        return ""
    if "m" in suffixes and "time" in dimensions:
        found["m"] = units.MINUTES
    if sum(suffixes[suffix] for suffix in found) + n_durations <= suffixes.total() / 2:
        return ""
    if not found:
        return "s"
    commonest = max(found, key=suffixes.__getitem__)
    if len(set(found.values())) > 1 or n_durations:
        if "time" in dimensions and not n_bare:
            return "s"
    elif len(commonest) == 1 and not is_fine_grained:  # such as "80s" and "90s"
        return ""
    return "min" if commonest == "m" else commonest


def _has_magnitudes(suffixes: Counter[str], are_amounts: bool) -> bool:
    """Return whether the suffixes are magnitudes. Alone, "K" may be kelvin and "m" meters."""
    names = suffixes.keys() & (units.MAGNITUDES | units.AMBIGUOUS_MAGNITUDES)
    if sum(suffixes[name] for name in names) < MIN_UNIT_FRACTION * suffixes.total():
        return False
    if len(names) > 1:
        return bool(names & units.MAGNITUDES.keys()) or are_amounts
    (name,) = names
    return name == "k" or len(name) > 1 or (are_amounts and name in "KMB")


def infer_date_parser(column: pa.ChunkedArray, date_format: str) -> tuple[DateParser, ParsedColumn]:
    """Return the parser that fits `column` best, without its known cells, and its result."""
    current_year = datetime.date.today().year
    if is_temporal(column):
        time_zone = getattr(column.type, "tz", None) or ""
        parser = DateParser(date_format, current_year, time_zone)
        parsed = parser.parse_column(column)
    else:
        step = 1 + len(column) // (10 * MAX_SAMPLE_CELLS)
        strings = format_cells(column.take(np.arange(0, len(column), step)), "")
        tokens: Counter[DateToken] = Counter()
        for text, count in _sample_cells(strings).items():
            if token := tokenize_date(normalize_whitespace(text)):
                tokens[token] += count
        short_years = {token.year for token in tokens if not token.has_century}
        pivot_year = _find_latest_year(short_years, current_year)
        parser = DateParser(date_format or _infer_order(tokens), pivot_year, _infer_zone(tokens))
        parsed = parser.parse_column(column)
        counts = parsed.stats.counts
        if not date_format and counts[Status.UNDECIDED] and counts[Status.CONFIRMING]:
            # The sample missed the few cells that show the order.
            is_decisive = pc.match_substring_regex(
                format_cells(column, ""), r"^\s*(1[3-9]|[23]\d)[-/.]\d"
            )
            parser = replace(
                parser, format=DAY_FIRST if pc.any(is_decisive).as_py() else MONTH_FIRST
            )
            parsed = parser.parse_column(column)
    return replace(parser, pivot_year=_add_pivot_margin(parser.pivot_year, parsed)), parsed


def _infer_order(tokens: Counter[DateToken]) -> str:
    """Return the order shown by fields that are too large for a month, or by periods."""
    ordered = [(token, count) for token, count in tokens.items() if token.separator]
    n_day_first = sum(count for token, count in ordered if token.month > 12 >= token.day)
    n_month_first = sum(count for token, count in ordered if token.day > 12 >= token.month)
    if n_day_first or n_month_first:
        return DAY_FIRST if n_day_first >= n_month_first else MONTH_FIRST
    return DAY_FIRST if ordered and all(token.separator == "." for token, _ in ordered) else ""


def _infer_zone(tokens: Counter[DateToken]) -> str:
    """Return the commonest UTC offset as "+HH:MM", or "" if no cell has one."""
    offsets: Counter[int] = Counter()
    for token, count in tokens.items():
        if token.offset_minutes is not None:
            offsets[token.offset_minutes] += count
    if not offsets:
        return ""
    offset = offsets.most_common(1)[0][0]
    return "{}{:02}:{:02}".format("-" if offset < 0 else "+", *divmod(abs(offset), 60))


def _find_latest_year(short_years: set[int], current_year: int) -> int:
    """Return the latest year that the two-digit years mean, or `current_year` if that is later.

    They are in the future only if they continue from the present for a limited time.
    """
    leads = sorted((year - current_year - 1) % 100 + 1 for year in short_years)
    if not leads or (leads[-1] <= 100 - MAX_YEAR_STEP and leads[-1] > MAX_PIVOT_LEAD):
        return current_year  # none is near the present, and they are not all in the near future
    if leads[-1] <= MAX_PIVOT_LEAD:
        return current_year + leads[-1]
    latest_lead = 0
    for lead in leads:
        if lead <= latest_lead + MAX_YEAR_STEP:
            latest_lead = lead
    return current_year + (latest_lead if latest_lead <= MAX_FUTURE_YEARS else 0)


def _add_pivot_margin(pivot_year: int, parsed: ParsedColumn) -> int:
    """Return a later pivot, for later data, that leaves every training date in its century."""
    dates = parsed.values[~np.isnat(parsed.values)]
    if not len(dates):
        return pivot_year
    earliest_year = int(dates.min().astype("datetime64[Y]").astype(np.int64)) + 1970
    return pivot_year + min(MAX_PIVOT_LEAD, max(0, (earliest_year + 99 - pivot_year) // 2))
