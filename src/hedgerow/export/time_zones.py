"""Converting Unix times to the local times that a model was trained on, with a table of offsets."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import pairwise
from typing import Any, Self

import numpy as np
import pandas as pd

from hedgerow._typing import FloatArray
from hedgerow.export.graph import Tensor, lookup_rows
from hedgerow.members import split_pipeline

SECONDS_PER_DAY = 86_400
TABULATED_DAYS = range(-70 * 365, 131 * 365)  # 1900 to 2100; beyond them the offset is constant
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, eq=False)
class OffsetTable:
    """The UTC offsets of a time zone, in seconds.

    Attributes
    ----------
    transitions : ndarray of shape (n_transitions,), dtype float64
        The Unix times from which each offset after the first applies, in increasing order.
    offsets : ndarray of shape (n_transitions + 1,), dtype float64
    """

    transitions: FloatArray
    offsets: FloatArray

    @classmethod
    @cache
    def from_zone_name(cls, zone_name: str) -> Self:
        """Tabulate an IANA zone, or a fixed offset such as "-08:00"."""
        zone = pd.Timestamp(0, tz=zone_name).tzinfo

        def get_offset(seconds: int) -> float:
            instant = _EPOCH + timedelta(seconds=seconds)
            return (instant.astimezone(zone).utcoffset() or timedelta()).total_seconds()

        def find_transition(day: int, new_offset: float) -> int:
            times = range(day * SECONDS_PER_DAY, (day + 1) * SECONDS_PER_DAY + 1)
            return times[bisect_left(times, True, key=lambda time: get_offset(time) == new_offset)]

        daily_offsets = [get_offset(day * SECONDS_PER_DAY) for day in TABULATED_DAYS]
        transitions, offsets = [], [daily_offsets[0]]
        for day, (before, after) in zip(TABULATED_DAYS, pairwise(daily_offsets), strict=False):
            if before != after:
                transitions.append(find_transition(day, after))
                offsets.append(after)
        return cls(np.array(transitions, np.float64), np.array(offsets))

    def get_offsets(self, unix_times: FloatArray) -> FloatArray:
        """Return the offset at each of `unix_times`."""
        return self.offsets[self.transitions.searchsorted(unix_times, "right")]

    def add_offsets(self, unix_times: Tensor) -> Tensor:
        """Return the local times of a tensor of shape (n, 1). NaN stays NaN."""
        if not len(self.transitions):
            return unix_times + self.offsets
        indices = (unix_times >= self.transitions).cast_to(np.int64).sum_axis(1, keepdims=True)
        return unix_times + lookup_rows(self.offsets, indices)


def get_time_zones(model: Any) -> dict[str, str]:
    """Return the zone of each date column that had one in training, by column name."""
    zones = {}
    steps, _ = split_pipeline(model)
    if (schema := getattr(model, "schema", None)) is not None:
        zones = {column.name: getattr(column.parser, "time_zone", "") for column in schema.features}
    elif steps and (dates := getattr(steps[0], "encodings_", {}).get("date")) is not None:
        names = steps[0].feature_names_in_[steps[0].get_column_indices("date")]
        zones = dict(zip(names, dates.time_zones, strict=True))
    return {name: zone for name, zone in zones.items() if zone}
