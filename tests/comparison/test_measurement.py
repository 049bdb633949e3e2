"""The latency of a fitted pipeline."""

import pandas as pd

from hedgerow.comparison import train
from hedgerow.comparison.measurement import measure_latency


def test_a_row_with_a_percentage_is_timed_as_a_record(monkeypatch):
    X = pd.DataFrame({"rate": [f"{index / 4}%" for index in range(40)]})
    model = train(X, [index % 2 for index in range(40)], model="centroid")
    monkeypatch.delattr(type(model), "predict_proba_converted")  # the slower path, of data frames
    assert measure_latency(model, model.schema.convert(X[30:31])) > 0
