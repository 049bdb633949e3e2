import numpy as np
import onnxruntime
import pytest

import hedgerow
from hedgerow.features import TableEncoder
from hedgerow.features.table import ratios
from hedgerow.linear_model import LogisticClassifier
from hedgerow.pipeline import PipelineClassifier


def make_accounts():
    """Return noise, a debt, a flag, and an income that the debt nearly equals."""
    rng = np.random.default_rng(0)
    income = rng.lognormal(0, 2, 300)
    debt = income * rng.uniform(0.9, 1.1, 300)
    return np.column_stack([rng.normal(size=300), debt, income > 1, income]), debt > income


def test_the_most_correlated_quantities_are_paired(monkeypatch):
    monkeypatch.setattr(ratios, "MAX_PAIRS", 1)
    encoder = TableEncoder("trees", ratios=True).fit(make_accounts()[0])
    assert encoder.get_feature_names_out()[4:].tolist() == ["x1 & x3 (relative difference)"]
    rows = [[0, 3, 0, 1], [0, -1, 0, 1], [0, 0, 0, 0], [0, np.inf, 0, 1]]
    assert encoder.transform(rows)[:, 4] == pytest.approx([0.5, -1, np.nan, np.nan], nan_ok=True)


@pytest.mark.parametrize("columns", [[0, 1, 2, 3], [0, 2]], ids=["pairs", "no pair"])
def test_a_model_of_scaled_ratios_is_exported(columns):
    X, y = make_accounts()
    X = X[:, columns]
    model = PipelineClassifier([TableEncoder(ratios=True)], LogisticClassifier()).fit(X, y)
    assert (model.score(X, y) > 0.9) == (len(columns) == 4)
    X[:3] = 0
    session = onnxruntime.InferenceSession(hedgerow.to_onnx(model).SerializeToString())
    actual = session.run(["probabilities"], {"X": X})[0]
    assert actual == pytest.approx(model.predict_proba(X), abs=1e-5)
