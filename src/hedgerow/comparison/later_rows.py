"""Checking whether a random split overstates the score of a table that has dates."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from hedgerow.comparison.encoding import get_column_names
from hedgerow.comparison.evaluation import Evaluation
from hedgerow.comparison.objective import Objective
from hedgerow.comparison.recipe import Recipe
from hedgerow.comparison.runner import Runner
from hedgerow.comparison.splits import get_class_indices, split_dataset
from hedgerow.exceptions import ComparisonWarning, InputError, Option
from hedgerow.io.dataset import Dataset
from hedgerow.metrics.bootstrap import Resamples, compute_interval
from hedgerow.metrics.scoring import compute_metric_interval, get_loss_sign

MIN_DATED_FRACTION = 0.8  # a column with more missing dates doesn't order the rows
MIN_OVERSTATEMENT = 0.02  # of the random split's score: less is not worth a headline


@dataclass(frozen=True)
class LaterRowsCheck:
    """The winner's score on the latest fifth of the rows, when trained on the earlier ones.

    Attributes
    ----------
    column : str
        The date column that orders the rows.
    score, low, high : float
        The comparison's metric, and its 95% interval.
    n_samples : int
        The number of later rows.
    is_overstated : bool
        Whether the random split's score is better beyond the noise of both.
    """

    column: str
    score: float
    low: float
    high: float
    n_samples: int
    is_overstated: bool


def check_later_rows(
    data: Dataset, recipe: Recipe, winner: Evaluation, objective: Objective, runner: Runner
) -> LaterRowsCheck | None:
    """Return the check, or None if `data` has no date column or wasn't split at random.

    Of several date columns, the one with the latest median is used: that of an event, not a birth.
    """
    dates = {name: data.X[name] for name in get_column_names(data, "date")}
    dates = {name: c for name, c in dates.items() if c.notna().mean() >= MIN_DATED_FRACTION}
    if not dates or data.test or data.times is not None:
        return None
    column = max(dates, key=lambda name: pd.Timestamp(dates[name].median()).asm8)
    times = dates[column].rank(method="dense").fillna(0).to_numpy()
    try:
        earlier, later = split_dataset(replace(data, times=times))
    except InputError:
        return None
    probabilities = runner.run_call(
        "Testing on later rows", lambda: recipe.fit(earlier).predict_proba_converted(later.X)
    )
    if probabilities is None:
        return None
    metric = objective.metric
    resamples = Resamples.make_bootstrap(np.arange(len(later)), 0, later.sample_weight)
    values = objective.compute_metrics(
        get_class_indices(later), probabilities, recipe.decision_rule, resamples, [metric]
    )[metric]
    random_values = winner.preferred.test_metrics[metric]
    gaps = get_loss_sign(metric) * (values - random_values)
    is_overstated = compute_interval(gaps)[0] > 0 and gaps[0] > MIN_OVERSTATEMENT * abs(
        random_values[0]
    )
    if is_overstated:
        runner.add_diagnostic(
            ComparisonWarning(
                f"A random split overstates the score: {metric} is {values[0]:.4f} on the latest "
                f"rows, against {random_values[0]:.4f}. To tune and test on later rows, pass ",
                Option("time", column),
                ".",
            )
        )
    interval = compute_metric_interval(metric, values, resamples.group_count)
    return LaterRowsCheck(column, float(values[0]), *interval, len(later), bool(is_overstated))
