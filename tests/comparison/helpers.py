import numpy as np
import pandas as pd
from click.testing import CliRunner

from hedgerow.cli.main import main

FAST_MODELS = ["knn", "tree", "naive-bayes"]
TIMING_COLUMNS = ["fit_seconds", "predict_seconds", "latency_seconds", "size_bytes"]


def make_customers(n_rows=300, seed=0, noise=1.0):
    """Return numbers, a category, missing values and noise, with a label that uses two columns."""
    rng = np.random.default_rng(seed)
    age = rng.normal(40, 12, n_rows)
    plan = rng.choice(["basic", "plus", "pro"], n_rows)
    log_odds = (age - 40) / 6 + 2 * (plan == "pro") - 0.7
    return pd.DataFrame(
        {
            "age": np.where(rng.random(n_rows) < 0.05, np.nan, age.round(1)),
            "plan": plan,
            "noise": rng.normal(size=n_rows).round(3),
            "left": np.where(rng.logistic(scale=noise, size=n_rows) < log_odds, "yes", "no"),
        }
    )


def make_rare_class(n_rows, seed=0):
    """Return a table in which about 5% of the rows are "fraud", which sorts before "ok"."""
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.normal(size=(n_rows, 3)), columns=["x0", "x1", "x2"])
    is_fraud = table["x0"] + 1.5 * rng.normal(size=n_rows) > 3
    return table.assign(status=np.where(is_fraud, "fraud", "ok"))


def run_command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def drop_timings(leaderboard):
    return leaderboard.drop(columns=TIMING_COLUMNS)
