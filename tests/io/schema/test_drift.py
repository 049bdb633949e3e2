"""Drift is reported on shifted columns, and seldom on fresh rows from the same source."""

import numpy as np
import pandas as pd
import pytest

from hedgerow.io.schema.drift import DriftMonitor, summarize_columns


def make_frame(n_rows, rng):
    return pd.DataFrame(
        {
            "amount": rng.lognormal(3, 1, n_rows),
            "score": np.where(rng.random(n_rows) < 0.05, np.nan, rng.normal(size=n_rows)),
            "visits": rng.poisson(0.3, n_rows).astype(np.float32),
            "city": pd.Categorical(np.minimum(rng.zipf(1.6, n_rows), 60).astype(str)),
            "joined": np.datetime64("2024-01-01", "ms") + rng.integers(0, 10**10, n_rows),
        }
    )


def find_drift(summaries, *batches):
    monitor = DriftMonitor(summaries)
    for batch in batches:
        monitor.update(batch)
    return list(map(str, monitor.get_warnings()))


@pytest.mark.parametrize("batch_size", [1, 3, 30, 300, 5000])
def test_false_alarms_are_at_most_one_in_a_hundred(batch_size):
    rng = np.random.default_rng(batch_size)
    n_alarms = 0
    for n_training_rows in 30, 100, 1000, 10_000:
        summaries = summarize_columns(make_frame(n_training_rows, rng))
        n_alarms += sum(bool(find_drift(summaries, make_frame(batch_size, rng))) for _ in range(25))
    assert n_alarms <= 1


@pytest.mark.parametrize(
    ("name", "shift", "batch_size", "message"),
    [
        ("amount", lambda column: 100 * column, 10, "of its values are (above|at most)"),
        ("score", lambda column: column * np.nan, 10, "100% of its values are missing, against 5%"),
        ("score", lambda column: column + 0.5, 1000, "are at most"),
        ("score", lambda column: column * 3, 300, "are at most"),
        ("city", lambda column: pd.Categorical(["Oslo"] * len(column)), 20, "rare or new"),
        ("joined", lambda column: column + pd.Timedelta(days=900), 10, "above 2024-04"),
        ("joined", lambda column: column - pd.Timedelta(days=200), 10, "below 2024-01"),
        (
            "joined",
            lambda column: column.where(column.isna()),
            10,
            "100% of its values are missing",
        ),
    ],
)
def test_only_the_shifted_column_is_reported(name, shift, batch_size, message):
    rng = np.random.default_rng(0)
    summaries = summarize_columns(make_frame(3000, rng))
    batch = make_frame(batch_size, rng)
    batch[name] = shift(batch[name])
    (warning,) = find_drift(summaries, batch)
    assert pd.Series([warning]).str.match(f"Column '{name}' has drifted: .*{message}").item()


@pytest.mark.parametrize("n_days", [117, 600])
def test_the_dates_that_follow_training_are_not_drift(n_days):
    rng = np.random.default_rng(0)
    summaries = summarize_columns(make_frame(3000, rng))
    batch = make_frame(1000, rng)
    batch["joined"] += pd.Timedelta(days=n_days)
    assert find_drift(summaries, batch) == []


def test_small_batches_accumulate():
    X = np.random.default_rng(0).normal(size=(1000, 2))
    rows = np.split(X[:200] + np.array([0, 1]), 200)
    assert find_drift(summarize_columns(X), rows[0]) == []
    assert [message[:11] for message in find_drift(summarize_columns(X), *rows)] == ["Column 'x1'"]


def test_a_summary_names_no_rare_category():
    frame = pd.DataFrame({"name": pd.Categorical(["common"] * 50 + ["Ada Lovelace"])})
    assert summarize_columns(frame)[0].categories == ("common",)
