import numpy as np
import pandas as pd
import pytest

from hedgerow.comparison import train
from hedgerow.io.dataset import as_dataset
from hedgerow.report.effects import compute_main_effects


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(1500, 2)), columns=["amount", "age"])
    X["channel"] = rng.choice(["web", "store"], 1500)
    log_odds = 2 * X["amount"] - 2 * X["age"] + 3 * (X["channel"] == "web") - 5
    return as_dataset(X, np.where(rng.logistic(size=1500) < log_odds, "fraud", "ok"))


@pytest.mark.parametrize("name", ["logistic", "centroid"])  # exact, and sampled
def test_directions_refer_to_the_requested_class(data, name):
    model = train(data, model=name)
    effects = compute_main_effects(model, data, 0, time_limit=100).effects
    assert {effect.column: effect.direction for effect in effects} == {
        "amount": "Higher values raise it",
        "age": "Higher values lower it",
        "channel": "'web' raises it, 'store' lowers it",
    }
    effects = compute_main_effects(model, data, 1, time_limit=100).effects
    (amount,) = (effect for effect in effects if effect.column == "amount")
    assert (amount.label, amount.direction) == ("ok", "Higher values lower it")


@pytest.mark.parametrize(("name", "n_samples"), [("logistic", 32), ("centroid", 0), ("forest", 0)])
def test_time_limit_omits_the_values_of_slow_models(data, name, n_samples):
    model = train(data, model=name)
    assert compute_main_effects(model, data, 0, time_limit=5e-6).n_samples == n_samples
