"""Formatting of values and counts in messages."""

from collections.abc import Iterable

MAX_QUOTED_LENGTH = 40
MAX_MESSAGES = 10


def quote_value(value: object) -> str:
    """Return `value` quoted and truncated, with its control characters escaped."""
    text = str(value)
    return repr(text if len(text) <= MAX_QUOTED_LENGTH else text[: MAX_QUOTED_LENGTH - 3] + "...")


def format_list(values: Iterable[object], *, max_items: int = 5, quote: bool = True) -> str:
    """Return the first `max_items` values as a phrase, with a count of the others.

    Examples
    --------
    >>> print(format_list("abcdefg"))
    'a', 'b', 'c', 'd', 'e' and 2 more
    """
    values = list(values)
    items = [
        quote_value(value) if quote else quote_value(value)[1:-1] for value in values[:max_items]
    ]
    if len(values) > max_items:
        items.append(f"{len(values) - max_items:,} more")
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def format_count(count: int, noun: str) -> str:
    """Return "1 row" or "2 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
