"""Summaries of the training columns, and a test for drift from them.

A summary is a histogram whose last bin counts the missing values. An *event* is a set of bins: the
missing values, one category, or all values up to a quantile. A column has drifted if the frequency
of one of its events differs from the training frequency both materially and significantly.

Significance is the two-sample likelihood ratio, whose exponential bounds the tail probability for
samples of any size (Chernoff). A union bound over all events then limits the false alarm rate.

New rows are expected to have new dates. So a date up to `MAX_DATE_ADVANCE` after the last training
date is evidence only that the value is present.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import rel_entr

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.messages import quote_value
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.base import FittedState
from hedgerow.exceptions import DriftWarning
from hedgerow.io.schema.records import ParsedRecords

FALSE_ALARM_RATE = 0.005  # for a whole batch
MIN_FREQUENCY_CHANGE = 0.1  # large batches make smaller, harmless changes significant
QUANTILES = (0, 0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98, 1)
MAX_CATEGORIES = 20  # the rarer ones share a bin
MIN_CATEGORY_COUNT = 5  # so that no summary names a value that identifies a row
MAX_COLUMNS = 2000  # wider tables get no summaries, which would outweigh most models
MAX_TRAINING_ROWS = 50_000  # sampled evenly; more would barely change a frequency
MAX_BATCH_ROWS = 2048  # sampled evenly; enough to find MIN_FREQUENCY_CHANGE
MAX_WARNINGS = 10
MAX_DATE_ADVANCE = 2 * 365 * 86_400_000  # milliseconds after the last training date


@dataclass(frozen=True, eq=False)
class ColumnSummary(FittedState):
    """A histogram of one training column.

    Attributes
    ----------
    name : str
    column_type : {"number", "date", "category"}
    counts : ndarray of shape (len(edges) + len(categories) + 2,), dtype int64
        The rows in each bin. The last two bins are all other values and the missing values.
    edges : ndarray of shape (n_edges,), dtype float64
        The inclusive upper edges of the bins of numbers, or of dates in milliseconds since 1970.
    categories : tuple of str
        The most frequent categories.
    """

    name: str
    column_type: str
    counts: IntArray
    edges: FloatArray
    categories: tuple[str, ...]

    @cached_property
    def _bin_by_category(self) -> dict[str | None, int]:
        named_bins = {category: index for index, category in enumerate(self.categories)}
        return {None: len(self.counts) - 1, **named_bins}  # type: ignore[dict-item]

    def _find_category_bins(self, categories: Sequence[str | None]) -> IntArray:
        other_bin = len(self.counts) - 2
        return np.array([self._bin_by_category.get(name, other_bin) for name in categories])

    def count_values(self, values: Any) -> IntArray:
        """Return the histogram of a column of a converted frame, or of parsed records."""
        missing_bin = len(self.counts) - 1
        if isinstance(values, pd.Categorical):
            bins = self._find_category_bins([*values.categories.tolist(), None])[values.codes]
        elif self.column_type == "category":
            bins = self._find_category_bins(values)
        else:
            numbers = _convert_to_floats(values)
            bins = np.where(np.isnan(numbers), missing_bin, self.edges.searchsorted(numbers))
        return np.bincount(bins, minlength=len(self.counts))

    def count_new_values(self, values: Any) -> FloatArray:
        """Do as `count_values`, but distribute recent dates over the bins as in training."""
        counts = self.count_values(values).astype(np.float64)
        if self.column_type == "date" and len(self.edges):
            advances = _convert_to_floats(values) - self.edges[-1]
            n_recent = np.count_nonzero((advances > 0) & (advances <= MAX_DATE_ADVANCE))
            counts[-2] -= n_recent
            counts[:-1] += n_recent * self.counts[:-1] / (self.counts[:-1].sum() or 1)
        return counts

    def count_events(self, counts: Array) -> Array:
        """Return the rows of each event, given the rows of each bin."""
        if self.column_type == "category":
            return counts
        return np.concatenate([counts[:-2].cumsum(), counts[-2:]])

    def describe_event(self, index: int) -> str:
        """Return the event at `index` of `count_events` as the end of "20% of the values are"."""
        if index == len(self.counts) - 1:
            return "missing"
        if self.column_type == "category":
            is_named = index < len(self.categories)
            return quote_value(self.categories[index]) if is_named else "rare or new categories"
        if not len(self.edges):
            return "present"
        if index == 0:
            return f"below {self._format_edge(np.nextafter(self.edges[0], np.inf))}"
        if index == len(self.edges):
            return f"above {self._format_edge(self.edges[-1])}"
        return f"at most {self._format_edge(self.edges[index])}"

    def _format_edge(self, edge: float) -> str:
        if self.column_type == "number":
            return f"{edge:,.0f}" if 1e5 <= abs(edge) < 1e15 else f"{edge:,.5g}"
        return str(np.datetime64(int(np.clip(edge, -1e15, 1e15)), "ms").astype("datetime64[D]"))

    def validate(self) -> None:
        """Raise `ValueError` unless there is one count for each bin."""
        check_state(self.column_type in ("number", "date", "category"), "column_type is unknown")
        check_state(
            isinstance(self.categories, tuple)
            and all(isinstance(text, str) for text in (self.name, *self.categories)),
            "name and categories must be strings",
        )
        n_bins = len(check_state_array(self, "edges", np.float64, (None,))) + len(self.categories)
        is_category = self.column_type == "category"
        check_state(not len(self.edges if is_category else self.categories), "the bins are mixed")
        counts = check_state_array(self, "counts", np.int64, (n_bins + 2,), below=2**40)
        check_state(counts.any(), "counts must not all be zero")


def summarize_columns(X: MatrixLike) -> tuple[ColumnSummary, ...]:
    """Summarize the numbers, dates and categories of a converted table or a numeric matrix.

    Text columns have no summary, and nor has sparse input or any that is not a table.
    """
    is_matrix = isinstance(X, np.ndarray) and X.ndim == 2 and X.dtype.kind in "fiub"
    if not (is_matrix or isinstance(X, pd.DataFrame)) or X.shape[1] > MAX_COLUMNS:
        return ()
    columns = _sample_columns(X, MAX_TRAINING_ROWS)
    summaries = (_summarize_column(name, values) for name, values in columns.items())
    return tuple(summary for summary in summaries if summary is not None)


def _summarize_column(name: str, values: Any) -> ColumnSummary | None:
    edges = np.zeros(0)
    categories: tuple[str, ...] = ()
    if isinstance(values, pd.Categorical):
        column_type = "category"
        counts = values.value_counts().sort_values(ascending=False, kind="stable")
        categories = tuple(map(str, counts[counts >= MIN_CATEGORY_COUNT].index[:MAX_CATEGORIES]))
    elif values.dtype.kind in "fiubM":
        column_type = "date" if values.dtype.kind == "M" else "number"
        numbers = _convert_to_floats(values)
        if len(numbers := numbers[np.isfinite(numbers)]):
            quantiles = np.unique(np.quantile(numbers, QUANTILES, method="nearest"))
            # The first bin holds what is below the minimum.
            edges = np.concatenate([np.nextafter(quantiles[:1], -np.inf), quantiles])
    else:
        return None
    counts = np.zeros(len(edges) + len(categories) + 2, np.int64)
    summary = ColumnSummary(name, column_type, counts, edges, categories)
    counts += summary.count_values(values)
    return summary


def _sample_columns(X: MatrixLike, max_rows: int) -> dict[str, Any]:
    """Return each column by name, with at most `max_rows` values unless `X` is records."""
    if isinstance(X, ParsedRecords):
        return dict(zip(X.names, zip(*X.rows, strict=True), strict=True))
    rows: slice | IntArray = slice(None)
    if len(X) > max_rows:
        # One row from each of `max_rows` equal strata, as a fixed stride could match a period.
        offsets = np.arange(max_rows) + np.random.default_rng(0).random(max_rows)
        rows = (offsets * (len(X) / max_rows)).astype(np.intp)
    if isinstance(X, np.ndarray):
        return {f"x{index}": values for index, values in enumerate(X[rows].T)}
    return {str(name): column.array[rows] for name, column in X.items()}


def _convert_to_floats(values: Any) -> FloatArray:
    """Return numbers, or dates as milliseconds since 1970, as float64 with NaN for missing."""
    if isinstance(values, tuple) or values.dtype.kind != "M":
        return np.asarray(values, np.float64)
    return (np.asarray(values) - np.datetime64(0, "ms")) / np.timedelta64(1, "ms")


class DriftMonitor:
    """Accumulates the histograms of batches of rows, and compares them with `summaries`."""

    def __init__(self, summaries: Sequence[ColumnSummary]) -> None:
        self.summaries = summaries
        self.counts = [np.zeros(len(summary.counts)) for summary in summaries]

    def update(self, X: MatrixLike) -> None:
        """Count the rows of `X`, which must have been converted by the model's schema."""
        if not self.summaries or not isinstance(X, np.ndarray | pd.DataFrame | ParsedRecords):
            return
        columns = _sample_columns(X, MAX_BATCH_ROWS)
        for summary, counts in zip(self.summaries, self.counts, strict=True):
            if (values := columns.get(summary.name)) is None:
                continue
            is_category = summary.column_type == "category"
            if isinstance(values, tuple) or is_category == isinstance(values, pd.Categorical):
                counts += summary.count_new_values(values)

    def merge(self, other: DriftMonitor) -> None:
        """Add the counts of a monitor that saw other rows."""
        for counts, other_counts in zip(self.counts, other.counts, strict=True):
            counts += other_counts

    def get_warnings(self) -> list[DriftWarning]:
        """Return a warning for each column that has drifted, the largest change first."""
        n_events = sum(len(counts) for counts in self.counts)
        min_log_ratio = np.log(2 * max(1, n_events) / FALSE_ALARM_RATE)
        changes = [
            change
            for summary, counts in zip(self.summaries, self.counts, strict=True)
            if (change := _find_largest_change(summary, counts, min_log_ratio)) is not None
        ]
        messages = [message for _, message in sorted(changes, key=lambda change: -change[0])]
        if len(messages) > MAX_WARNINGS + 1:
            messages[MAX_WARNINGS:] = [f"{len(messages) - MAX_WARNINGS:,} more columns drifted."]
        return [DriftWarning(message) for message in messages]


def _find_largest_change(
    summary: ColumnSummary, counts: FloatArray, min_log_ratio: float
) -> tuple[float, str] | None:
    """Return the size and the description of the largest significant change, if there is one."""
    n_rows = counts.sum()
    if not n_rows:
        return None
    n_training_rows = summary.counts.sum()
    frequencies = np.minimum(summary.count_events(counts) / n_rows, 1)  # a sum may round up
    training_frequencies = summary.count_events(summary.counts) / n_training_rows
    changes = np.abs(frequencies - training_frequencies)
    if changes.max() < MIN_FREQUENCY_CHANGE:
        return None
    pooled = np.average([frequencies, training_frequencies], 0, [n_rows, n_training_rows])
    log_ratios = n_rows * _compute_kl_divergence(frequencies, pooled)
    log_ratios += n_training_rows * _compute_kl_divergence(training_frequencies, pooled)
    changes[log_ratios < min_log_ratio] = 0
    # Of equal changes take the last, so that a blank column is reported as missing.
    index = len(changes) - 1 - int(changes[::-1].round(9).argmax())
    if changes[index] < MIN_FREQUENCY_CHANGE:
        return None
    return float(changes[index]), (
        f"Column {quote_value(summary.name)} has drifted: {frequencies[index]:.0%} of its values "
        f"are {summary.describe_event(index)}, "
        f"against {training_frequencies[index]:.0%} in training."
    )


def _compute_kl_divergence(frequencies: FloatArray, reference: FloatArray) -> Array:
    """Return the Kullback-Leibler divergence of each pair of Bernoulli distributions."""
    return rel_entr(frequencies, reference) + rel_entr(1 - frequencies, 1 - reference)
