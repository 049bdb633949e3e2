"""The encoding of dates: the time itself, and its position in the year, month, week and day.

A *sentinel* is a placeholder far from a column's other dates, such as 9999-12-31 for "never". Trees
use it as it is. Scaling would collapse the other dates, so there it is missing and sets a flag.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.features.table.base import ColumnEncoding, OutputFeature
from hedgerow.features.table.columns import Columns, FrameColumns
from hedgerow.features.table.numbers import NumberEncoding, fit_number_encoding

MILLISECONDS_PER_DAY = 86_400_000
CYCLES = ("day of year", "day of month", "day of week", "hour")  # from 1, 1, 0 for Monday, and 0
CYCLE_PERIODS = (365.25, 31.0, 7.0, 24.0)
COMPONENTS = (
    *CYCLES,
    *(f"{cycle} sine" for cycle in CYCLES),
    *(f"{cycle} cosine" for cycle in CYCLES),
    "days",  # since 1970
    "far past",
    "far future",
)
_N_CYCLES = len(CYCLES)
_DAYS, _FAR_PAST, _FAR_FUTURE = range(3 * _N_CYCLES, len(COMPONENTS))

MAX_SENTINELS = 3  # distinct dates on one side; more are a long tail
SENTINEL_DEVIATIONS = 10  # median absolute deviations of the distinct dates from their median
MIN_SENTINEL_DISTANCE = 10 * 365 * MILLISECONDS_PER_DAY


@dataclass(frozen=True, eq=False)
class DateEncoding(ColumnEncoding):
    """Components of each date, which are then encoded as numbers.

    A missing date or a sentinel gives NaN for "days" and the cycles, and 0 for a sine or cosine
    of ``2 * pi * cycle / period``. "far past" and "far future" are 1 for a sentinel, and else 0.

    Attributes
    ----------
    components : tuple of tuple of str
        For each column, its entries of `COMPONENTS`.
    valid_ranges : ndarray of shape (n_columns, 2), dtype float64
        Dates outside these inclusive limits, in milliseconds since 1970, are sentinels.
    time_zones : tuple of str
        The zone that a column with a time zone is converted to, or "" to keep its local time.
    numbers : NumberEncoding
        The encoding of all the components, in order.
    """

    components: tuple[tuple[str, ...], ...]
    valid_ranges: FloatArray
    time_zones: tuple[str, ...]
    numbers: NumberEncoding

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        return len(self.components)

    @cached_property
    def _component_table(self) -> IntArray:
        return _make_component_table(self.components)

    def encode(self, columns: Columns) -> FloatArray:
        """Return the features, of shape (n_samples, n_outputs)."""
        timestamps = columns.get_timestamps(self.time_zones)
        components = _compute_components(timestamps, self.valid_ranges, self._component_table)
        return self.numbers.encode_matrix(components)

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        outputs = []
        for (index,), suffix in self.numbers.describe_outputs():
            column, component = self._component_table[index].tolist()
            outputs.append(OutputFeature((column,), suffix or f" ({COMPONENTS[component]})"))
        return outputs

    def validate(self) -> None:
        """Raise `ValueError` unless every field covers every column and component."""
        check_state(
            all(name in COMPONENTS for names in self.components for name in names),
            "components has an unknown name",
        )
        check_state_array(self, "valid_ranges", np.float64, (self.n_inputs, 2), finite=False)
        check_state(
            [type(zone) for zone in self.time_zones] == [str] * self.n_inputs,
            "time_zones must have a string for each column",
        )
        check_state(
            isinstance(self.numbers, NumberEncoding)
            and self.numbers.n_columns == len(self._component_table),
            "numbers must cover every component",
        )


def fit_date_encoding(columns: FrameColumns, *, scale: bool) -> DateEncoding:
    """Choose the components that vary. With `scale`, cycles lie on circles, and all are scaled."""
    time_zones = columns.get_time_zones()
    timestamps = columns.get_timestamps(time_zones)
    valid_ranges = np.tile([-np.inf, np.inf], (timestamps.shape[1], 1))
    if scale:
        valid_ranges[:] = [_find_valid_range(column) for column in timestamps.T]
    components = tuple(
        _select_components(column, valid_range, circular=scale)
        for column, valid_range in zip(timestamps.T, valid_ranges, strict=True)
    )
    values = _compute_components(timestamps, valid_ranges, _make_component_table(components))
    numbers = fit_number_encoding(values, "standard" if scale else None)
    return DateEncoding(components, valid_ranges, time_zones, numbers)


def _find_valid_range(timestamps: FloatArray) -> tuple[float, float]:
    """Return limits halfway between the sentinels and the other dates, or infinite limits."""
    dates = np.unique(timestamps[~np.isnan(timestamps)])
    if len(dates) < 3:
        return -np.inf, np.inf
    offsets = dates - np.quantile(dates, 0.5, method="lower")
    deviation = np.quantile(np.abs(offsets), 0.5, method="lower")
    max_offset = max(MIN_SENTINEL_DISTANCE, SENTINEL_DEVIATIONS * deviation)
    n_early = np.count_nonzero(offsets < -max_offset)
    n_late = np.count_nonzero(offsets > max_offset)
    midpoints = (dates[:-1] + dates[1:]) / 2
    return (
        midpoints[n_early - 1] if 0 < n_early <= MAX_SENTINELS else -np.inf,
        midpoints[-n_late] if 0 < n_late <= MAX_SENTINELS else np.inf,
    )


def _select_components(
    timestamps: FloatArray, valid_range: FloatArray, *, circular: bool
) -> tuple[str, ...]:
    table = _make_component_table((CYCLES,))
    values = _compute_components(timestamps[:, None].copy(), valid_range[None], table)
    is_varying = np.fmax.reduce(values) > np.fmin.reduce(values)
    cycles = [cycle for cycle, varies in zip(CYCLES, is_varying, strict=True) if varies]
    if circular:  # so that December is near January
        cycles = [
            f"{cycle} {function}"
            for cycle in cycles
            if cycle != "day of month"
            for function in ("sine", "cosine")
        ]
    limits = zip(("far past", "far future"), valid_range, strict=True)
    flags = [name for name, limit in limits if np.isfinite(limit)]
    if len(flags) == 1 and not np.isnan(timestamps).any():
        flags = []  # the missing indicator is that flag already
    return ("days", *cycles, *flags)


def _make_component_table(components: tuple[tuple[str, ...], ...]) -> IntArray:
    """Return the column and the index in `COMPONENTS` of each output, as int32 pairs."""
    pairs = [
        (column, COMPONENTS.index(name))
        for column, names in enumerate(components)
        for name in names
    ]
    return np.array(pairs, np.int32).reshape(-1, 2)


def _compute_components(
    timestamps: FloatArray, valid_ranges: FloatArray, component_table: IntArray
) -> FloatArray:
    if timestamps.shape[1] != len(valid_ranges):
        raise ValueError(f"Expected {len(valid_ranges)} date columns, got {timestamps.shape[1]}.")
    output = np.empty((len(timestamps), len(component_table)))
    _write_components(timestamps, valid_ranges, component_table, output)
    return output


@kernel(inline=True)
def _compute_cycle(milliseconds: int, cycle: int) -> float:
    """Return the position of a time in ``CYCLES[cycle]``, in the proleptic Gregorian calendar."""
    days = milliseconds // MILLISECONDS_PER_DAY
    if cycle == 3:
        return (milliseconds - days * MILLISECONDS_PER_DAY) / MILLISECONDS_PER_DAY * 24
    if cycle == 2:
        return (days + 3) % 7  # 1970 began on a Thursday
    # Years that begin in March end with the leap day. They repeat in eras of 400 years.
    day_of_era = (days + 719_468) % 146_097
    leap_days = day_of_era // 1460 - day_of_era // 36_524 + day_of_era // 146_096
    year = (day_of_era - leap_days) // 365
    days_since_march = day_of_era - (365 * year + year // 4 - year // 100)
    if cycle == 1:
        months_since_march = (5 * days_since_march + 2) // 153
        return days_since_march - (153 * months_since_march + 2) // 5 + 1
    if days_since_march >= 306:  # January or February
        return days_since_march - 305
    is_leap_year = year % 4 == 0 and (year % 100 != 0 or year == 0)
    return days_since_march + (61 if is_leap_year else 60)


@kernel
def _write_components(
    timestamps: FloatArray, valid_ranges: FloatArray, component_table: IntArray, output: FloatArray
) -> None:
    """Write each row's components.

    Requires a valid range for each column of `timestamps`, a `component_table` of valid indices,
    and `output` of shape (n_rows, len(component_table)).
    """
    for row in range(len(timestamps)):
        for index in range(len(component_table)):
            column = component_table[index, 0]
            component = component_table[index, 1]
            timestamp = timestamps[row, column]
            is_valid = valid_ranges[column, 0] <= timestamp <= valid_ranges[column, 1]
            if component == _FAR_PAST:
                value = 1.0 if timestamp < valid_ranges[column, 0] else 0.0
            elif component == _FAR_FUTURE:
                value = 1.0 if timestamp > valid_ranges[column, 1] else 0.0
            elif component == _DAYS:
                value = timestamp / MILLISECONDS_PER_DAY if is_valid else np.nan
            elif not is_valid:
                value = np.nan if component < _N_CYCLES else 0.0
            else:
                cycle = component % _N_CYCLES
                value = _compute_cycle(int(timestamp), cycle)
                if component >= _N_CYCLES:
                    angle = value * (2 * np.pi / CYCLE_PERIODS[cycle])
                    value = np.sin(angle) if component < 2 * _N_CYCLES else np.cos(angle)
            output[row, index] = value
