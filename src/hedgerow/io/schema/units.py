"""The units that convert into each other, and durations that have several parts."""

import re
from typing import NamedTuple


class Unit(NamedTuple):
    """A unit's dimension, and its size in seconds or bytes."""

    dimension: str
    factor: float


_SECONDS_PER_DAY = 86_400
_FACTORS_BY_DIMENSION = {
    "time": {
        "ms msec millisecond milliseconds": 0.001,
        "s sec secs second seconds": 1,
        "min mins minute minutes": 60,
        "h hr hrs hour hours": 3600,
        "d day days": _SECONDS_PER_DAY,
        "w wk wks week weeks": 7 * _SECONDS_PER_DAY,
        "mo mos mon mons month months": 365.25 / 12 * _SECONDS_PER_DAY,
        "y yr yrs year years": 365.25 * _SECONDS_PER_DAY,
    },
    "size": {
        "byte bytes": 1,
        **{f"{prefix}b": 1000**power for power, prefix in enumerate("kmgt", 1)},
        **{f"{prefix}ib": 1024**power for power, prefix in enumerate("kmgt", 1)},
    },
}
_UNITS = {
    name: Unit(dimension, factor)
    for dimension, factors in _FACTORS_BY_DIMENSION.items()
    for names, factor in factors.items()
    for name in names.split()
}
MINUTES = _UNITS["min"]

# The power of ten of each suffix. Those of the second table often mean something else.
MAGNITUDES = {"k": 3, "K": 3, "thousand": 3, "M": 6, "MM": 6, "mn": 6, "million": 6}
MAGNITUDES |= {"bn": 9, "billion": 9}
AMBIGUOUS_MAGNITUDES = {"m": 6, "b": 9, "B": 9, "T": 12}

# The most traded currencies of ISO 4217. Other capitals before a number are more often a key.
CURRENCY_CODES = (
    "AED", "AUD", "BRL", "CAD", "CHF", "CNY", "CZK", "DKK", "EUR", "GBP", "HKD", "HUF", "IDR",
    "ILS", "INR", "JPY", "KRW", "MXN", "MYR", "NOK", "NZD", "PLN", "SEK", "SGD", "THB", "TWD",
    "USD", "ZAR",
)  # fmt: skip

_CLOCK = r"(\d+):([0-5]\d)(?::?([0-5]\d(?:\.\d+)?))?"
_CLOCK_PATTERN = re.compile(rf"(?:(-?\d+) days?,? \+?)?{_CLOCK}(?: ?([ap])\.?m\.?)?")
_TERM = r"(\d+(?:\.\d+)?) ?([a-z]+)"
_TERM_PATTERN = re.compile(_TERM)
_TERMS_PATTERN = re.compile(rf"{_TERM}(?:(?:,? and |,? )?{_TERM})+")
_ISO_UNITS = ("y", "mo", "w", "d", "h", "min", "s")
_ISO_PATTERN = re.compile(
    "p{}{}{}{}(?:t{}{}{})?".format(*(rf"(?:(\d+\.?\d*){u})?" for u in "ymwdhms"))
)


def find_unit(name: str) -> Unit | None:
    """Return the convertible unit called `name`. A capital letter, as in "5W" or "3D", is none."""
    return _UNITS.get(name if len(name) == 1 else name.lower())


def parse_duration(text: str) -> float | None:
    """Return the seconds of a clock time, or of a duration in several units or in ISO 8601.

    Examples
    --------
    >>> [parse_duration(text) for text in ("1:30", "1h 30m", "PT90M", "1:30 PM", "90 min")]
    [5400.0, 5400.0, 5400.0, 48600.0, None]
    """
    text = text.lower()
    if clock := _CLOCK_PATTERN.fullmatch(text):
        days, hours, minutes, seconds = (float(field or 0) for field in clock.groups()[:4])
        if half_day := clock[5]:
            if hours > 12:
                return None
            hours = hours % 12 + (12 if half_day == "p" else 0)
        return days * _SECONDS_PER_DAY + (hours * 60 + minutes) * 60 + seconds
    if iso := _ISO_PATTERN.fullmatch(text):
        terms = [term for term in zip(iso.groups(), _ISO_UNITS, strict=True) if term[0]]
    elif _TERMS_PATTERN.fullmatch(text):
        terms = _TERM_PATTERN.findall(text)
    else:
        return None
    total = 0.0
    for amount, name in terms:
        unit = MINUTES if name == "m" else _UNITS.get(name)
        if unit is None or unit.dimension != "time":
            return None
        total += float(amount) * unit.factor
    return total if terms else None
