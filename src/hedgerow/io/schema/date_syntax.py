"""The ways of writing a date and a time, split into fields that still need a `DateParser`."""

import calendar
import datetime
import re
from typing import NamedTuple

MILLISECONDS_PER_MINUTE = 60_000

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {
    name[:length]: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for length in (3, 4, len(name))
}
# Hours east of UTC. Where an abbreviation has several meanings, this is the commonest in data.
_OFFSETS_BY_ZONES = {
    "z ut utc gmt wet": 0,
    "bst cet west wat": 1,
    "cest eet sast": 2,
    "eest msk eat": 3,
    "ist": 5.5,
    "hkt sgt awst": 8,
    "jst kst": 9,
    "acst": 9.5,
    "aest": 10,
    "acdt": 10.5,
    "aedt": 11,
    "nzst": 12,
    "nzdt": 13,
    "adt brt": -3,
    "edt ast": -4,
    "est cdt": -5,
    "cst mdt": -6,
    "mst pdt": -7,
    "pst akdt": -8,
    "akst": -9,
    "hst": -10,
}
_OFFSET_MINUTES = {
    zone: round(60 * hours) for zones, hours in _OFFSETS_BY_ZONES.items() for zone in zones.split()
}

_WEEKDAY_PATTERN = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_TIME_PATTERN = re.compile(
    r"(?:t|,? at |,? |:)(?P<hour>\d\d?):(?P<minute>[0-5]\d)"
    r"(?::(?P<second>[0-5]\d)(?:[.,](?P<fraction>\d+))?)?(?: ?(?P<half_day>[ap])\.?m\b\.?)?"
    r"(?: ?(?P<zone>[a-z]{1,4}))?"
    r"(?: ?(?P<sign>[-+])(?P<offset_hours>\d\d?)(?::?(?P<offset_minutes>[0-5]\d))?)?"
    r"(?: [a-z]{3,4})?(?P<trailing_year> \d{4})?$"
)
_YEAR = r"(?P<year>\d{4})"
_ANY_YEAR = r"(?P<year>\d{4}|\d\d)"
_MODERN_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH_NAME = r"(?P<month_name>[a-z]{3,9})\.?"
_DATE_PATTERNS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.]{_DAY}",
        rf"(?P<first>\d\d?)(?P<separator>[-/])(?P<second>\d\d?)[-/]{_ANY_YEAR}",
        rf"(?P<first>\d\d?)(?P<separator>\.) ?(?P<second>\d\d?)\. ?{_YEAR}",
        r"(?P<first>\d\d)(?P<separator>\.)(?P<second>\d\d)\.(?P<year>\d\d)",  # 1.2.10 is a version
        rf"{_DAY}(?: of |\. |[-/ ])?{_MONTH_NAME}[-/, ]*{_ANY_YEAR}",
        rf"{_MONTH_NAME}[-/ ]{_DAY}[-/, ]+{_ANY_YEAR}",
        rf"{_YEAR}[-/ ]{_MONTH_NAME}(?:[-/ ]{_DAY})?",
        rf"{_MONTH_NAME},?[-/ ]?{_YEAR}",
        rf"{_MONTH_NAME}(?:-| ?')(?P<year>\d\d)",
        rf"{_MODERN_YEAR}[-/](?P<month>\d\d)",
        rf"(?P<month>\d\d?)/{_MODERN_YEAR}",
        rf"{_MODERN_YEAR}[- ]?q(?P<quarter>[1-4])",
        rf"q(?P<quarter>[1-4])[- ]{_MODERN_YEAR}",
        rf"{_YEAR}[- ]?w(?P<week>\d\d?)(?:-?(?P<weekday>[1-7]))?",  # of ISO 8601
        rf"{_YEAR}年 ?(?P<month>\d\d?)月(?: ?{_DAY}日)?",
    )
)


class DateToken(NamedTuple):
    """The fields of a date. If `separator` is not empty, `month` and `day` may be swapped."""

    year: int
    has_century: bool
    month: int
    day: int
    separator: str
    milliseconds: int  # since midnight
    offset_minutes: int | None  # east of UTC


def tokenize_date(text: str) -> DateToken | None:
    """Split a string with normalized whitespace, or return None if it is not a date.

    Examples
    --------
    >>> tokenize_date("31Jan24 1:00 AM EST")[:4], tokenize_date("1.2.3")
    ((24, False, 1, 31), None)
    """
    text = text.lower()
    if weekday := _WEEKDAY_PATTERN.match(text):
        text = text[weekday.end() :]
    time_fields: tuple[int, int | None] | None = (0, None)
    if time := _TIME_PATTERN.search(text):
        text = text[: time.start()] + (time["trailing_year"] or "")
        time_fields = _read_time(time)
    date = next(filter(None, (pattern.fullmatch(text) for pattern in _DATE_PATTERNS)), None)
    if date is None or time_fields is None:
        return None
    fields = date.groupdict()
    if "week" in fields:
        year, week, day = (int(fields[name] or 1) for name in ("year", "week", "weekday"))
        try:
            start = datetime.date.fromisocalendar(year, week, day)
        except ValueError:
            return None
        return DateToken(start.year, True, start.month, start.day, "", *time_fields)
    if "month_name" in fields:
        month = _MONTHS.get(fields["month_name"], 0)
    elif "quarter" in fields:
        month = 3 * int(fields["quarter"]) - 2
    else:
        month = int(fields.get("month") or fields["first"])
    day = int(fields.get("day") or fields.get("second") or 1)
    has_century = len(fields["year"]) == 4
    separator = fields.get("separator", "")
    if not month:
        return None
    return DateToken(int(fields["year"]), has_century, month, day, separator, *time_fields)


def _read_time(time: re.Match[str]) -> tuple[int, int | None] | None:
    """Return the milliseconds since midnight and the UTC offset, or None if a field is invalid."""
    hour = int(time["hour"])
    if hour > (12 if time["half_day"] else 24):
        return None
    if time["half_day"]:
        hour = hour % 12 + (12 if time["half_day"] == "p" else 0)
    milliseconds = (60 * hour + int(time["minute"])) * MILLISECONDS_PER_MINUTE
    milliseconds += 1000 * int(time["second"] or 0) + int(f"{time['fraction'] or ''}000"[:3])
    if time["sign"]:
        minutes = 60 * int(time["offset_hours"]) + int(time["offset_minutes"] or 0)
        offset = -minutes if time["sign"] == "-" else minutes
        return (milliseconds, offset) if minutes < 24 * 60 else None
    if time["zone"] is None:
        return milliseconds, None
    return (
        (milliseconds, _OFFSET_MINUTES[time["zone"]]) if time["zone"] in _OFFSET_MINUTES else None
    )


def is_valid_date(year: int, month: int, day: int) -> bool:
    """Return whether the Gregorian calendar has that day, in the years 1 to 9999."""
    if not (1 <= year <= 9999 and 1 <= month <= 12 and day >= 1):
        return False
    return day <= 28 or day <= calendar.monthrange(year, month)[1]
