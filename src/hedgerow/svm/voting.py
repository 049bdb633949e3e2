"""Conversion of one-vs-one decisions to a score for each class."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray


def compute_vote_scores(decisions: FloatArray, n_classes: int) -> FloatArray:
    """Return each class's votes, plus the sum of its decisions mapped into (-1/3, 1/3).

    `decisions` has shape (n_samples, n_pairs), and the result (n_samples, n_classes). The scores
    are those of scikit-learn's ``decision_function_shape="ovr"``.
    """
    n_samples, n_pairs = decisions.shape
    if n_pairs != n_classes * (n_classes - 1) // 2:
        raise ValueError(f"classes_ has {n_classes} classes, but the model has {n_pairs} pairs.")
    scores = np.zeros((2, n_classes, n_samples))
    _accumulate_scores(np.ascontiguousarray(decisions.T), scores)
    return scores[0].T


def count_votes(decisions: FloatArray, n_classes: int) -> FloatArray:
    """Return each class's votes as LIBSVM counts them: a zero decision is for the second class."""
    return compute_vote_scores(np.where(decisions > 0, 1.0, -1.0), n_classes).round()


@kernel
def _accumulate_scores(decisions: FloatArray, scores: FloatArray) -> None:
    """Write the scores to ``scores[0]``, using ``scores[1]`` for the sums of decisions.

    Requires zeros of shape (2, n_classes, n_samples) in `scores`, and a row of `decisions` for each
    pair of classes, in the order (0, 1), (0, 2)...
    """
    _, n_classes, n_samples = scores.shape
    votes = span(scores, 0)
    sums = span(scores, n_classes * n_samples)
    pair = 0
    for first in range(n_classes):
        for second in range(first + 1, n_classes):
            pair_decisions = span(decisions, pair * n_samples)
            for class_index, sign in (first, 1.0), (second, -1.0):
                class_votes = span(votes, class_index * n_samples)
                class_sums = span(sums, class_index * n_samples)
                for t in range(n_samples):
                    class_votes[t] += (pair_decisions[t] >= 0) == (sign > 0)
                    class_sums[t] += sign * pair_decisions[t]
            pair += 1
    for t in range(n_classes * n_samples):
        votes[t] += sums[t] / (3 * (abs(sums[t]) + 1))
