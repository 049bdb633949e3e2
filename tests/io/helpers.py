import numpy as np
import pandas as pd

from hedgerow.features.table.encoder import TableEncoder
from hedgerow.linear_model import LogisticClassifier
from hedgerow.pipeline import PipelineClassifier


def make_people(n_rows=60, seed=0):
    """Return a small table with each column type except text."""
    rng = np.random.default_rng(seed)
    age = rng.integers(18, 80, n_rows)
    return pd.DataFrame(
        {
            "id": np.arange(n_rows) + 100,
            "age": age,
            "income": rng.normal(3000, 2500, n_rows).round(2),
            "city": rng.choice(["Zürich", "São Paulo", "Paris, TX"], n_rows),
            "joined": pd.Timestamp("2023-01-01")
            + pd.to_timedelta(rng.integers(0, 700, n_rows), "D"),
            "label": np.where(age + rng.normal(0, 25, n_rows) > 50, "yes", "no"),
        }
    )


def assert_datasets_equal(actual, expected):
    pd.testing.assert_frame_equal(actual.X, expected.X)
    assert actual.y.tolist() == expected.y.tolist()


def fit_table_pipeline(data, step=None):
    model = PipelineClassifier([step or TableEncoder()], LogisticClassifier(), schema=data.schema)
    return model.fit(data.X, data.y)
