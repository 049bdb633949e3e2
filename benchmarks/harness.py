"""Timing hedgerow against peer libraries: same arrays, same threads, whole public calls, warm."""

import resource
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np

HEDGEROW = "hedgerow"
REPEAT_SECONDS = 0.3  # a call is repeated for this long, and its minimum time is kept
# A machine's speed drifts, so hedgerow and the fastest peer are timed again in alternation.
ALTERNATION_COUNT = 3
MAX_ALTERNATION_SECONDS = 1.0  # a slower peer is timed only once
IDLE_SECONDS = 0.1  # lets the previous library's spinning threads go to sleep
HEADER = (
    "Case",
    "Call",
    HEDGEROW,
    "Fastest peer",
    "Ratio",
    "Error, ours / peer",
    "Other peers",
    "MB",
)


class Split(NamedTuple):
    X: Any
    y: Any
    X_test: Any
    y_test: Any


@dataclass
class Benchmark:
    """One data set, and a factory for each implementation: any object with `fit` and `predict`."""

    name: str
    load_data: Callable[[], Split]
    implementations: dict[str, Callable[[], Any]]
    # Any of "fit", "predict", "fit+predict" and "predict N", which is the first N test samples.
    stages: tuple[str, ...] = ("fit", "predict")
    quality: Callable[[Any, Split], str] | None = None  # the default is the test error
    # Slow peers that fit only a fraction of the trees or rounds. Their times are divided by it.
    work_fractions: dict[str, float] = field(default_factory=dict)
    # Peers that are timed only in prediction, such as a runtime for a converted model.
    predict_only: tuple[str, ...] = ()


class Measurement(NamedTuple):
    seconds_by_stage: dict[str, float]
    quality: str
    megabytes: float
    run_stage: Callable[[str], None]


def measure_seconds(call: Callable[[], Any], budget: float = REPEAT_SECONDS) -> float:
    """Repeat `call` for `budget` seconds, at least once, and return its minimum time."""
    times: list[float] = []
    deadline = time.perf_counter() + budget
    while not times or time.perf_counter() < deadline:
        start_time = time.perf_counter()
        call()
        times.append(time.perf_counter() - start_time)
    return min(times)


def measure_peak_memory(call: Callable[[], Any]) -> tuple[Any, float]:
    """Return the result of `call`, and its peak megabytes of arrays and objects.

    Kernels allocate nothing, so Python's own accounting sees all of hedgerow's memory.
    """
    tracemalloc.start()
    try:
        return call(), tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def get_peak_megabytes() -> float:
    """Return the peak resident memory of this whole process, on Linux."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


def _measure_implementation(benchmark: Benchmark, name: str, data: Split) -> Measurement:
    model = benchmark.implementations[name]()
    batch_sizes = {stage.partition("predict")[2] for stage in benchmark.stages} - {""}
    batches = {size: data.X_test[: int(size)] for size in batch_sizes} | {"": data.X_test}
    predictions = {}

    def run_stage(stage: str) -> None:
        if stage.startswith("fit"):
            model.fit(data.X, data.y)
        if "predict" in stage:
            batch_size = stage.partition("predict")[2]
            predictions[batch_size] = model.predict(batches[batch_size])

    stages = [
        stage
        for stage in benchmark.stages
        if not (name in benchmark.predict_only and stage.startswith("fit"))
    ]
    megabytes = 0.0
    if name == HEDGEROW:  # compile or load every kernel; a peer's first call is one of its repeats
        run_stage("fit+predict")
        _, megabytes = measure_peak_memory(partial(run_stage, "fit+predict"))
    elif not stages[0].startswith("fit"):
        run_stage("fit")
    time.sleep(IDLE_SECONDS)
    work_fraction = benchmark.work_fractions.get(name, 1)
    seconds = {
        stage: measure_seconds(partial(run_stage, stage)) / work_fraction for stage in stages
    }
    if benchmark.quality is not None:
        return Measurement(seconds, benchmark.quality(model, data), megabytes, run_stage)
    if "" not in predictions:
        run_stage("predict")
    error_rate = np.mean(np.ravel(predictions[""]) != data.y_test)
    return Measurement(seconds, f"{error_rate:.2%}", megabytes, run_stage)


def _rank_peers(stage: str, measurements: dict[str, Measurement]) -> list[str]:
    """Return the names of the peers that ran `stage`, fastest first."""
    seconds_by_peer = {
        name: measurement.seconds_by_stage[stage]
        for name, measurement in measurements.items()
        if name != HEDGEROW and stage in measurement.seconds_by_stage
    }
    return sorted(seconds_by_peer, key=seconds_by_peer.__getitem__)


def _refine_times(benchmark: Benchmark, stage: str, measurements: dict[str, Measurement]) -> None:
    """Time `stage` for hedgerow and the fastest peer in alternation, keeping each one's minimum."""
    peer = _rank_peers(stage, measurements)[0]
    peer_seconds = measurements[peer].seconds_by_stage[stage]
    if peer_seconds * benchmark.work_fractions.get(peer, 1) >= MAX_ALTERNATION_SECONDS:
        return
    for name in (HEDGEROW, peer) * ALTERNATION_COUNT:
        time.sleep(IDLE_SECONDS)
        measurement = measurements[name]
        seconds = measure_seconds(partial(measurement.run_stage, stage), REPEAT_SECONDS / 3)
        seconds /= benchmark.work_fractions.get(name, 1)
        measurement.seconds_by_stage[stage] = min(measurement.seconds_by_stage[stage], seconds)


def run_benchmark(benchmark: Benchmark) -> Iterator[tuple[str, ...]]:
    """Yield a table row, with the columns of `HEADER`, for each stage of `benchmark`."""
    data = benchmark.load_data()
    measurements = {
        name: _measure_implementation(benchmark, name, data) for name in benchmark.implementations
    }
    ours = measurements[HEDGEROW]

    def describe_peer(name: str, stage: str) -> str:
        duration = format_duration(measurements[name].seconds_by_stage[stage])
        return f"{name} {duration}" + ("\\*" if name in benchmark.work_fractions else "")

    for stage in benchmark.stages:
        _refine_times(benchmark, stage, measurements)
        fastest_peer, *other_peers = _rank_peers(stage, measurements)
        ratio = measurements[fastest_peer].seconds_by_stage[stage] / ours.seconds_by_stage[stage]
        is_first_row = stage == benchmark.stages[0]
        yield (
            benchmark.name if is_first_row else "",
            stage,
            format_duration(ours.seconds_by_stage[stage]),
            describe_peer(fastest_peer, stage),
            f"**{ratio:.1f}x**",
            f"{ours.quality} / {measurements[fastest_peer].quality}" if is_first_row else "",
            ", ".join(
                describe_peer(name, stage) + (f" ({measurements[name].quality})" * is_first_row)
                for name in other_peers
            ),
            f"{ours.megabytes:.0f}" if is_first_row else "",
        )


def format_duration(seconds: float) -> str:
    """Return `seconds` to three significant digits, in seconds, milliseconds or microseconds."""
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{float(f'{seconds / scale:.3g}'):g} {unit}"


def print_table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Print a Markdown table, each row as soon as it is computed."""
    header = list(header)
    print("| " + " | ".join(header) + " |\n|" + " --- |" * len(header), flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
