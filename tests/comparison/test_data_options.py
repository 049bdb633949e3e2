"""Sample weights, time order, monotonic constraints and exportable models."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import log_loss
from sklearn.model_selection import TimeSeriesSplit

from hedgerow import compare
from hedgerow.comparison import train
from tests.comparison.helpers import make_customers


def make_drifting_series(n_rows, seed=0):
    """Return daily rows whose label depends on a regime that changes every 25 days."""
    rng = np.random.default_rng(seed)
    regimes = rng.normal(0, 3, n_rows // 25 + 1)[np.arange(n_rows) // 25]
    x = rng.normal(size=n_rows)
    return pd.DataFrame(
        {
            "day": pd.date_range("2015-01-01", periods=n_rows),
            "sensor": (np.arange(n_rows) // 25 * 0.618 % 1).round(4),  # identifies the regime
            "x": x,
            "label": (x + regimes + rng.normal(size=n_rows) > 0).astype(int),
        }
    )


def test_weights_reach_fitting_calibration_and_metrics():
    table = make_customers(1000)
    table["weight"] = np.where(table["left"] == "yes", 5000.0, 1000.0)
    models = ["logistic", "svm", "logitboost", "knn"]
    result = compare(table[:600], "left", test=table[600:], sample_weight="weight", models=models)
    assert "weight" not in result.train.X
    assert result.summary["status"].iloc[-1] == "unsuited: it doesn't take sample weights"
    weights = table["weight"][600:]
    weighted_rate = np.average(table["left"][600:] == "yes", weights=weights)
    for name in "logistic", "svm", "logitboost", "baseline":
        probabilities = result.test_probabilities[name][:, 1]
        assert np.average(probabilities, weights=weights) == pytest.approx(weighted_rate, abs=0.05)
    probabilities = result.model.predict_proba(table[600:])
    expected = log_loss(table["left"][600:], probabilities, sample_weight=weights)
    assert result.winner["cross_entropy"] == pytest.approx(expected)


def test_rows_of_zero_weight_have_no_effect_on_the_model():
    table = make_customers(400)
    weights = np.tile([1.0, 0.0], 200)
    flipped = table["left"].where(weights > 0, table["left"].map({"yes": "no", "no": "yes"}))
    result = compare(table.assign(left=flipped), sample_weight=weights, models=["logistic", "tree"])
    assert result.model.score(table, table["left"]) > 0.7


def test_train_refuses_weights_that_the_model_would_ignore():
    with pytest.raises(ValueError, match="doesn't take sample weights"):
        train(make_customers(50), model="knn", sample_weight=np.arange(1, 51))


def test_with_time_the_score_holds_on_later_rows():
    series = make_drifting_series(4000)
    past = series[:2000].sample(frac=1, random_state=0)
    result = compare(past, time="day", models=["tree", "logistic"], metric="accuracy")
    assert "day" not in result.train.X
    assert result.train.times.max() < result.test.times.min()
    later_accuracy = result.model.score(series[2000:], series["label"][2000:])
    assert result.winner["accuracy_low"] <= later_accuracy <= result.winner["accuracy_high"]


def test_without_time_an_overstated_score_is_led_by_that_of_later_rows():
    result = compare(make_drifting_series(2000), models="forest", metric="accuracy")
    assert result.later_rows.is_overstated
    assert result.later_rows.score < result.winner["accuracy"] - 0.1
    assert result.verdict[0].startswith("On later rows")
    assert "time='day'" in " ".join(result.notes)


def test_a_date_that_does_not_matter_raises_no_alarm():
    table = make_customers(1000)
    table.insert(0, "day", pd.date_range("2020-01-01", periods=1000))
    assert not compare(table, models="logistic").later_rows.is_overstated


def test_a_time_series_splitter_also_holds_out_the_last_rows():
    result = compare(make_customers(), cv=TimeSeriesSplit(3), models="tree")
    assert result.test.source_indices.tolist() == list(range(240, 300))
    assert result.out_of_fold.index.tolist() == list(range(60, 240))


@pytest.mark.filterwarnings("ignore::hedgerow.exceptions.DriftWarning")  # of the repeated row
@pytest.mark.parametrize(("positive_label", "direction"), [("yes", 1), ("no", -1)])
def test_a_monotonic_winner_obeys_the_constraint(positive_label, direction):
    table = make_customers(noise=2)
    result = compare(
        table,
        models=["logitboost", "forest", "svm"],
        positive_label=positive_label,
        monotonic={"age": "increasing" if direction == 1 else "decreasing"},
    )
    assert "monotonic" in result.summary["status"].iloc[-1]
    for index in range(5):
        rows = table.iloc[[index] * 20].assign(age=np.linspace(20, 60, 20))
        steps = np.diff(result.model.predict_proba(rows)[:, 1])
        assert steps.min() >= -1e-12
        assert steps.sum() > 0.1


def test_train_refuses_an_encoding_that_would_break_a_monotonic_constraint():
    with pytest.raises(ValueError, match="can't be combined with ratios"):
        train(make_customers(50), model="forest", settings={"ratios": True}, monotonic={"age": 1})


def test_exportable_leaves_out_text_columns():
    rng = np.random.default_rng(0)
    table = make_customers(100)
    comments = [" ".join(f"word{n}" for n in rng.integers(50, size=8)) for _ in range(100)]
    table.insert(0, "comment", comments)
    result = compare(table, models="tree", exportable=True)
    assert "comment" not in result.train.X
    assert "'comment'" in " ".join(result.notes)
    with pytest.raises(ValueError, match="needs a table"):
        compare(comments, table["left"], exportable=True)
