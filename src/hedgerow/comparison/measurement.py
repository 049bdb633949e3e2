"""The one-row latency and the size of a fitted pipeline."""

import math
import pickle
from functools import partial
from typing import Any

import pandas as pd

from hedgerow._jit.stopwatch import run_stopwatch
from hedgerow._typing import MatrixLike
from hedgerow.pipeline import PipelineClassifier

MIN_TIMED_CALLS = 3  # a single call may be preempted
MAX_TIMED_CALLS = 10
MAX_TIMING_SECONDS = 0.003


def measure_latency(model: PipelineClassifier, row: MatrixLike) -> float:
    """Return the least seconds of a few predictions of one converted `row`.

    A table's row is passed as a dict, as a service would pass it.
    """
    if isinstance(row, pd.DataFrame):
        predict = partial(model.predict_proba, _make_record(model, row))
    else:
        predict = partial(model.predict_proba_converted, row)
    try:
        predict()  # the first call also builds caches
    except ValueError:  # its parser may refuse a converted value
        predict = partial(model.predict_proba_converted, row)
    times: list[float] = []
    for _ in range(MAX_TIMED_CALLS):
        with run_stopwatch() as stopwatch:
            predict()
        times.append(stopwatch.seconds)
        if len(times) >= MIN_TIMED_CALLS and sum(times) >= MAX_TIMING_SECONDS:
            break
    return min(times)


def _make_record(model: PipelineClassifier, row: pd.DataFrame) -> dict[Any, Any]:
    """Return a converted `row` as a dict, in which a percentage has its sign again."""
    record = row.to_dict("records")[0]
    for column in getattr(model.schema, "features", ()):
        if getattr(column.parser, "unit", "") == "%" and math.isfinite(record[column.name]):
            record[column.name] = f"{record[column.name]:%}"
    return record


def measure_size(model: PipelineClassifier) -> float:
    """Return the bytes of the pickled model without copying its arrays, or NaN if it has none."""
    buffers: list[pickle.PickleBuffer] = []
    try:
        header = pickle.dumps(model, protocol=5, buffer_callback=buffers.append)
    except pickle.PicklingError, AttributeError, TypeError:
        return math.nan
    return len(header) + sum(buffer.raw().nbytes for buffer in buffers)
