import numpy as np
import pytest
from sklearn.metrics import precision_score, recall_score

from hedgerow.io.dataset import as_dataset
from hedgerow.report.decisions import compute_gains_curve, make_threshold_table
from hedgerow.report.predictions import Predictions


def make_predictions(scores, y, weights):
    data = as_dataset(np.arange(len(y))[:, None] * 1.5, y, sample_weight=weights)
    probabilities = np.column_stack([1 - scores, scores])
    return Predictions(data, y, (scores >= 0.13).astype(int), probabilities, 1, 0.13)


def test_threshold_table_matches_weighted_sklearn_metrics():
    rng = np.random.default_rng(0)
    scores = rng.beta(0.5, 4, 2000)
    y = rng.binomial(1, scores)
    weights = rng.uniform(0.1, 5, 2000)
    table = make_threshold_table(make_predictions(scores, y, weights))
    assert [row.threshold for row in table if row.is_chosen] == [0.13]
    assert len(table) > 5
    for row in table:
        arguments = {"y_true": y, "y_pred": scores >= row.threshold, "sample_weight": weights}
        assert row.recall == pytest.approx(recall_score(**arguments))
        expected = precision_score(**arguments, zero_division=np.nan)
        assert row.precision == pytest.approx(expected, nan_ok=True)


def test_gains_curve_does_not_order_tied_scores_by_label():
    y = np.repeat([1, 0], 50)
    fractions, recalls = compute_gains_curve(make_predictions(np.full(100, 0.5), y, None))
    assert recalls == pytest.approx(fractions)
    fractions, recalls = compute_gains_curve(make_predictions(y * 0.9, y, None))
    assert recalls == pytest.approx(np.minimum(2 * fractions, 1))
