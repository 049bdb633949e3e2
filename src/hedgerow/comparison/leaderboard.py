"""The table of results."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from hedgerow._typing import FloatArray
from hedgerow.comparison.evaluation import Evaluation
from hedgerow.comparison.objective import Objective
from hedgerow.decision import ThresholdRule
from hedgerow.metrics.bootstrap import compute_interval
from hedgerow.metrics.scoring import STUDY_METRICS, compute_metric_interval, get_loss_sign

TIE_TOLERANCE = 1e-12


def make_leaderboard(
    evaluations: list[Evaluation],
    failures: Mapping[str, str],
    objective: Objective,
    positive_label: Any,
    test_group_count: int,
) -> pd.DataFrame:
    """Return a row for each evaluation and calibration, then one for each model's failure status.

    The first evaluation is the winner's. `test_group_count` counts the independent test samples.
    """
    metrics = objective.metric_names
    winner_values = evaluations[0].preferred.test_metrics[objective.metric]
    rows = [
        row
        for each in evaluations
        for row in _make_rows(each, objective.metric, winner_values, test_group_count)
    ]
    rows += [
        {"model": name, "status": status, "calibration": "raw", "preferred": True, "tied": False}
        | {"settings": "", "train_rows": 0, "validation_rows": 0}
        for name, status in failures.items()
    ]
    table = pd.DataFrame(rows).assign(positive_label=positive_label)
    table["selected"] = table.index == 0
    table["tied"] &= ~table["selected"]
    normalized = normalize_scores(table, table).add_suffix("_normalised")
    table = table.join(normalized).assign(mean_score=normalized.mean(axis=1))
    columns = ["model", "calibration", "selected", "status", *metrics, "mean_score"]
    columns += ["positive_label", "threshold", "train_rows", "fit_seconds", "predict_seconds"]
    columns += ["latency_seconds", "size_bytes", "settings", "preferred", "tied"]
    columns += ["validation", "validation_rows"]
    columns += [f"{name}_{suffix}" for name in metrics for suffix in ("low", "high", "normalised")]
    return table[[column for column in columns if column in table]]


def normalize_scores(scores: pd.DataFrame, leaderboard: pd.DataFrame) -> pd.DataFrame:
    """Rescale the `STUDY_METRICS`, so that the leaderboard's baseline has 0 and its best row 1."""
    metrics = list(STUDY_METRICS)
    signs = np.array([-get_loss_sign(metric) for metric in metrics])
    gains = leaderboard[metrics] * signs
    baseline = gains[leaderboard["model"] == "baseline"].iloc[0]
    span = gains.max() - baseline
    return (scores[metrics] * signs - baseline) / span.where(span > TIE_TOLERANCE)


def _make_rows(
    evaluation: Evaluation, metric: str, winner_values: FloatArray, test_group_count: int
) -> Iterator[dict[str, Any]]:
    for method, result in evaluation.calibrations.items():
        low, high = compute_interval(result.test_metrics[metric] - winner_values)
        rule = result.decision_rule
        row = {
            "model": evaluation.name,
            "calibration": method,
            "status": evaluation.status,
            "threshold": rule.threshold if isinstance(rule, ThresholdRule) else np.nan,
            "train_rows": evaluation.n_train,
            "fit_seconds": evaluation.fit_seconds,
            "predict_seconds": evaluation.predict_seconds,
            "latency_seconds": evaluation.latency_seconds,
            "size_bytes": evaluation.size_bytes,
            "settings": evaluation.settings,
            "preferred": result is evaluation.preferred,
            "tied": low <= TIE_TOLERANCE and high >= -TIE_TOLERANCE,
            "validation": get_loss_sign(metric) * result.validation_score.loss,
            "validation_rows": len(evaluation.validation_probabilities),
        }
        for name, values in result.test_metrics.items():
            row[name] = values[0]
            row[f"{name}_low"], row[f"{name}_high"] = compute_metric_interval(
                name, values, test_group_count
            )
        yield row
