"""Numbers and cells as text, for pages and for the terminal."""

import math
from typing import Any

import pandas as pd

from hedgerow._utils.messages import quote_value
from hedgerow.metrics.scoring import POSITIVE_CLASS_METRICS, TITLES

UNDEFINED = "\N{EN DASH}"
MAX_CELL_LENGTH = 200
SCORE_FORMATS = {"lift": ".2f", "normalized": ".3f"} | dict.fromkeys(
    ("accuracy", "balanced_accuracy", "precision", "recall"), ".2%"
)


def format_percentage(fraction: float) -> str:
    """Return a percentage, with a second decimal near 0% and 100%.

    Examples
    --------
    >>> format_percentage(0.8731), format_percentage(0.9946), format_percentage(1)
    ('87.3%', '99.46%', '100%')
    """
    if math.isnan(fraction):
        return UNDEFINED
    if fraction in (0, 1):
        return f"{fraction:.0%}"
    return f"{fraction:.1%}" if 0.02 <= fraction <= 0.98 else f"{fraction:.2%}"


def format_amount(value: float) -> str:
    """Return a cost or a sum of weights: to the unit from 1,000 up, and otherwise to 4 digits.

    Examples
    --------
    >>> format_amount(123456.7), format_amount(0.123456), format_amount(12.0)
    ('123,457', '0.1235', '12')
    """
    return f"{value:,.0f}" if abs(value) >= 999.95 else f"{value:.4g}"


def format_score(value: float, metric: str = "") -> str:
    """Return a value of `metric`, or a dash for NaN."""
    if math.isnan(value):
        return UNDEFINED
    if metric == "cost":
        return f"{value:#.4g}" if abs(value) < 999.95 else format_amount(value)  # zeros align
    return format(value, SCORE_FORMATS.get(metric, ".4f"))


def format_interval(bounds: tuple[float, float], metric: str) -> str:
    """Return the lower and upper end of an interval of `metric`, or a dash if it has none."""
    low, high = bounds
    if math.isnan(low):
        return UNDEFINED
    return f"{format_score(low, metric)} to {format_score(high, metric)}"


def format_metric_title(metric: str, positive_label: Any = None) -> str:
    """Return the title of `metric`, with `positive_label` if the metric depends on it.

    Examples
    --------
    >>> format_metric_title("recall", "fraud"), format_metric_title("accuracy", "fraud")
    ("Recall for 'fraud'", 'Accuracy')
    """
    title = "Cost per row" if metric == "cost" else TITLES.get(metric, metric)
    if positive_label is not None and metric in POSITIVE_CLASS_METRICS:
        return f"{title} for {quote_value(positive_label)}"
    return title


def format_duration(seconds: float) -> str:
    """Return a duration in a suitable unit, or a dash for NaN.

    Examples
    --------
    >>> [format_duration(seconds) for seconds in (0.0012, 0.0123, 4.56, 200)]
    ['1.2 ms', '12 ms', '4.6 s', '3.3 min']
    """
    if math.isnan(seconds):
        return UNDEFINED
    if seconds < 0.0009995:
        return f"{seconds * 1e6:.0f} µs"
    if seconds < 0.00995:
        return f"{seconds * 1000:.1f} ms"
    if seconds < 0.9995:
        return f"{seconds * 1000:.0f} ms"
    return f"{seconds:.1f} s" if seconds < 120 else f"{seconds / 60:.1f} min"


def format_size(byte_count: float) -> str:
    """Return a size in decimal units, or a dash for NaN.

    Examples
    --------
    >>> format_size(420), format_size(52_300), format_size(1_250_000_000)
    ('0.4 kB', '52 kB', '1.2 GB')
    """
    if math.isnan(byte_count):
        return UNDEFINED
    exponent = 1 if byte_count < 999_500 else 2 if byte_count < 999_500_000 else 3
    value = byte_count / 1000**exponent
    return f"{value:.{1 if value < 9.95 else 0}f} {'kMG'[exponent - 1]}B"


def format_cell(value: Any) -> str:
    """Return a value of the data as one truncated line, which is empty if it is missing."""
    if pd.isna(value):
        return ""
    if isinstance(value, float):
        return f"{value:.0f}" if 1e5 <= abs(value) < 1e15 else f"{value:.6g}"
    text = " ".join(str(value).removesuffix(" 00:00:00").split())
    return text if len(text) <= MAX_CELL_LENGTH else text[: MAX_CELL_LENGTH - 1] + "…"
