"""Comparisons of simulated models, which give any shape of result without training."""

import numpy as np
import pandas as pd
from scipy.special import softmax

from hedgerow.comparison.objective import Objective
from hedgerow.comparison.result import Comparison, TuningCurve
from hedgerow.metrics.bootstrap import Resamples, compute_interval

SIGNAL_BY_MODEL = {"forest": 2.6, "svm": 2.55, "knn": 2.0, "tree": 1.4, "baseline": 0.0}
COMMON_CELLS = {
    **{"calibration": "platt", "preferred": True, "status": "ok", "settings": "C=10"},
    **{"validation": 0.3, "mean_score": 0.9, "predict_seconds": 0.01},
    **{"latency_seconds": 0.002, "size_bytes": 52_000},
}
CURVES = [
    TuningCurve("svm", "C", [0.1, 1.0, 10.0, 100.0], [0.5, 0.4, 0.35, np.nan], 10.0),
    TuningCurve("knn", "weights", ["uniform", "distance"], [0.5, 0.45], "distance"),
]


def simulate_comparison(
    data, signal_by_model=SIGNAL_BY_MODEL, *, failures=(), objective=None, rule=None, **fields
):
    """Return a comparison that is tested on the odd rows of `data`. The first model wins."""
    objective = objective or Objective()
    train = data.take(slice(0, None, 2))
    test = data.take(slice(1, None, 2))
    class_indices = data.schema.classes.searchsorted(test.y)
    one_hot = np.eye(len(data.schema.classes))[class_indices]
    noise = np.random.default_rng(0).normal(size=one_hot.shape)
    resamples = Resamples.make_bootstrap(np.arange(len(test)), 0, test.sample_weight)
    probabilities = {}
    rows = []
    for rank, (name, signal) in enumerate(signal_by_model.items()):
        probabilities[name] = softmax(signal * (signal * one_hot + noise), axis=1)
        row = COMMON_CELLS | {"model": name, "selected": rank == 0, "tied": rank == 1}
        row |= {"train_rows": len(train), "fit_seconds": 3.0**-rank}
        row["threshold"] = rule.threshold if rule else np.nan
        values_by_metric = objective.compute_metrics(
            class_indices, probabilities[name], rule, resamples, objective.metric_names
        )
        for metric, values in values_by_metric.items():
            row[metric] = values[0]
            row[f"{metric}_low"], row[f"{metric}_high"] = compute_interval(values)
        rows.append(row)
    failed_cells = {"selected": False, "preferred": True, "tied": False, "settings": ""}
    rows += [failed_cells | {"model": name, "status": status} for name, status in failures]
    defaults = {
        "model": None,
        "curves": CURVES,
        "useful_columns": {column.name: 0.1 for column in data.schema.features},
        "diagnostics": data.diagnostics,
        "code": "model = SVC(C=10)",
    }
    return Comparison(
        leaderboard=pd.DataFrame(rows),
        objective=objective,
        train=train,
        test=test,
        test_probabilities=probabilities,
        raw_probabilities=softmax(one_hot + noise, axis=1),
        validation_indices=np.arange(0),
        validation_probabilities={},
        decision_rules=dict.fromkeys(probabilities, rule),
        **defaults | fields,
    )
