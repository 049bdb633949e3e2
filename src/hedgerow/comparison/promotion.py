"""Which searches go on to the next rung, and with what budget. The functions here are pure."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hedgerow._typing import FloatArray

HALF_PRIORITY_RANK = 4  # the number of better models that halves a search's priority


class Candidate(NamedTuple):
    """A search's priority, the cost of its first trial on the next rung, and its prior weight."""

    priority: float
    cost: float
    prior_weight: float = 1.0


def compute_priorities(losses: FloatArray, names: Sequence[str]) -> FloatArray:
    """Return each search's priority, from 0 to 1: the fewer models are better, the higher.

    `losses` has shape (n_searches, 2): the current loss, and what the learning curve predicts for
    the top rung. The better rank counts, so an overtaking search isn't pruned. Ranks are used, and
    not differences, because a runner-up improves an ensemble even when it is far behind.
    Searches that have one name in `names` are variants of a model, and count once.
    """
    model_losses = [losses[np.equal(names, name)].min(axis=0) for name in set(names)]
    ranks = (losses[:, None] > np.reshape(model_losses, (-1, 2))).sum(axis=1).min(axis=1)
    return 1 / (1 + (ranks / HALF_PRIORITY_RANK) ** 2)


def promote_candidates(
    candidates: Sequence[Candidate], budget: float, negligible_cost: float
) -> list[float | str]:
    """Return each candidate's budget for further trials, or the reason that it is pruned.

    In order of priority, each may take that fraction of what is left of `budget`. The first, and
    any whose cost is negligible, is always admitted. What remains goes mostly to the leaders.
    """
    order = sorted(range(len(candidates)), key=lambda index: -candidates[index].priority)
    weights = {}
    for index in order:
        priority, cost, prior_weight = candidates[index]
        if index == order[0] or cost <= max(priority * budget, negligible_cost):
            budget -= cost
            weights[index] = priority**2 * prior_weight
    budget_per_weight = max(0.0, budget) / (sum(weights.values()) or 1)
    reasons = ["behind" if c.priority < 0.5 else "too slow" for c in candidates]
    return [weights[i] * budget_per_weight if i in weights else r for i, r in enumerate(reasons)]
