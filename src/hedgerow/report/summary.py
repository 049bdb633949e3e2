"""The result of a comparison in a few sentences, and the metrics that accompany it."""

import math
from typing import TYPE_CHECKING

import numpy as np

from hedgerow._utils.messages import quote_value
from hedgerow.metrics.scoring import get_loss_sign
from hedgerow.report.formatting import (
    format_amount,
    format_metric_title,
    format_percentage,
    format_score,
)

if TYPE_CHECKING:
    from hedgerow.comparison.result import Comparison

MAX_NAMED_MODELS = 3  # more tied models are counted
MAX_RARE_FRACTION = 0.2  # below it, always predicting the other class has a high accuracy
CAPITALIZED_METRICS = ("roc_auc", "rms", "f_score", "mcc")


def select_metrics(result: Comparison) -> list[str]:
    """Return the comparison's metric, then the others to show beside it, most relevant first."""
    is_rare = (
        result.positive_label is not None
        and np.mean(result.train.y == result.positive_label) < MAX_RARE_FRACTION
    )
    metrics = [result.metric, *([] if result.objective.costs is None else ["cost"])]
    metrics += ["average_precision" if is_rare else "accuracy", "roc_auc", "cross_entropy"]
    return list(dict.fromkeys([*metrics, "f_score"]))


def summarize_result(result: Comparison) -> tuple[str, str]:
    """Return a headline in the comparison's metric beside the baseline, and the details."""
    winner = result.winner
    metric = result.metric
    later_rows = result.later_rows
    model = "the blend" if winner["model"] == "blend" else winner["model"]
    metric_name = format_metric_title(metric, result.positive_label)
    if metric not in CAPITALIZED_METRICS:
        metric_name = metric_name[0].lower() + metric_name[1:]
    score = format_score(winner[metric], metric)
    baseline_score = format_score(result.baseline[metric], metric)
    details = []
    if not result.beats_baseline:
        is_worse = get_loss_sign(metric) * (winner[metric] - result.baseline[metric]) > 0
        relation = "does worse than" if is_worse else "doesn't clearly beat"
        headline = (
            f"The chosen model {relation} the baseline, which predicts the class frequencies: "
            f"{metric_name} is {score} for {model}, against {baseline_score}."
        )
    elif later_rows and later_rows.is_overstated:
        headline = (
            f"On later rows, {metric_name} is {format_score(later_rows.score, metric)} for "
            f"{model}. The random split's {score} overstates it."
        )
        details.append(
            f"That is for the {later_rows.n_samples:,} latest rows by "
            f"{quote_value(later_rows.column)}. The other figures are from the random split, on "
            f"which the baseline has {baseline_score}."
        )
    else:
        subject = "The blend" if winner["model"] == "blend" else model
        headline = (
            f"{subject} wins: {metric_name} is {score}, against the baseline's {baseline_score}."
        )
    details.append(_describe_decisions(result))
    if result.beats_baseline:
        details += _describe_other_models(result)
    return headline, " ".join(details)


def _describe_decisions(result: Comparison) -> str:
    winner = result.winner
    sentence = f"It gets {format_percentage(winner['accuracy'])} of the test rows right"
    if result.positive_label is not None and math.isfinite(winner["recall"]):
        threshold = winner["threshold"]
        subject = "It" if math.isnan(threshold) else f"At the threshold {threshold:.3g} it"
        sentence = (
            f"{subject} finds {format_percentage(winner['recall'])} of "
            f"{quote_value(result.positive_label)} with a precision of "
            f"{format_percentage(winner['precision'])}"
        )
    if "cost" in winner and result.metric != "cost":
        sentence += (
            f", and costs {format_amount(winner['cost'])} a row, "
            f"against the baseline's {format_amount(result.baseline['cost'])}"
        )
    return sentence + "."


def _describe_other_models(result: Comparison) -> list[str]:
    table = result.summary
    metric = result.metric
    others = table[~table["selected"] & table[metric].notna()]
    if list(result.blend) == [result.winner["model"]]:
        others = others[others["model"] != "blend"]  # it only repeats the winner
    tied = others.loc[others["tied"], "model"].tolist()
    is_better = get_loss_sign(metric) * (others[metric] - result.winner[metric]) < 0
    better = others.loc[is_better & ~others["tied"], "model"].tolist()
    sentences = []
    if len(tied) > MAX_NAMED_MODELS:
        sentences.append(f"The test can't tell it from {len(tied)} others.")
    elif tied:
        names = " or ".join(filter(None, [", ".join(tied[:-1]), tied[-1]]))
        sentences.append(f"The test can't tell it from {names}.")
    if better:
        sentences.append(f"On the test rows, {better[0]} did better.")
    elif not tied and len(others) > 1:
        sentences.append("On the test rows it is clearly ahead of the rest.")
    return sentences
