"""The leaderboard's rows, with the position of each score on a shared axis."""

from typing import TYPE_CHECKING, Any

import numpy as np

from hedgerow.metrics.scoring import get_loss_sign

if TYPE_CHECKING:
    from hedgerow.comparison.result import Comparison

# A model whose distance from the best exceeds this multiple of the median is off the axis.
MAX_DISTANCE_RATIO = 4


def make_leaderboard_rows(result: Comparison) -> list[dict[Any, Any]]:
    """Return the records of `result.summary`, each with the additional key "positions".

    That holds the positions of the interval's lower end, the score and the upper end on an axis
    from 0 to 100. It is None for a model without a score.
    """
    table = result.summary
    metric = result.metric
    rows = [record | {"positions": None} for record in table.to_dict("records")]
    intervals = table[[f"{metric}_low", metric, f"{metric}_high"]].to_numpy(float)
    intervals = np.where(np.isnan(intervals), intervals[:, 1:2], intervals)
    has_score = np.isfinite(intervals[:, 1])
    if not has_score.any():
        return rows
    losses = get_loss_sign(metric) * intervals[has_score]
    distances = losses[:, 1] - losses.min()
    visible = intervals[has_score][distances <= MAX_DISTANCE_RATIO * np.median(distances)]
    positions = 100 * (intervals - visible.min()) / (np.ptp(visible) or 1)
    for index in np.flatnonzero(has_score):
        rows[index]["positions"] = positions[index].round(1).tolist()
    return rows
