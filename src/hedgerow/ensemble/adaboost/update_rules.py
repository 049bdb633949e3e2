"""The three update rules of AdaBoost, as the arithmetic of one round.

A weak learner assigns each sample to a *leaf*, such as a side of a stump. An update rule turns a
leaf's class probabilities into *votes*, one for each class:

    SAMME    the estimator weight, for the most probable class alone
    Real     the logarithm of each probability
    Gentle   each probability, scaled so that certainty is 1 and the mean is 0

Votes have mean zero and are in units of log-probability: the softmax of their sum over the rounds
estimates the class probabilities, and a round multiplies each sample's weight by
``exp(-vote for its own class)``. With two classes, the second's vote is the textbook's alpha h(x).

A round's *table* is a float64 array of shape (TABLE_LENGTH, n_leaves, n_classes).
"""

import math
from typing import NamedTuple

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, span
from hedgerow._typing import FloatArray
from hedgerow.tree.kernels.intrinsics import disable_loop_unrolling

SAMME, REAL, GENTLE = range(3)
ALGORITHMS = {"SAMME": SAMME, "real": REAL, "gentle": GENTLE}

PERFECT_LOG_ODDS = 10.0  # replaces the infinite weight of a learner that makes no error
MIN_PROBABILITY = 1e-7  # bounds the Real vote of a leaf whose probability is zero
TIE_TOLERANCE = 1e-12  # values this close differ only by rounding, and the first one wins

WEIGHT_SUMS, PROBABILITIES, VOTES, FACTORS = range(TABLE_LENGTH := 4)  # indices into a table


class UpdateRule(NamedTuple):
    """How a round's learner gets its votes."""

    algorithm: int  # SAMME, REAL or GENTLE
    learning_rate: float
    smoothing: float  # added to the weight sum of each leaf and class


@kernel(internal=True)
def _compute_leaf_votes(probabilities: Span, n_classes: int, algorithm: int, votes: Span) -> int:
    """Fill one leaf's `votes` for an estimator weight of 1, and return its most probable class."""
    disable_loop_unrolling()
    best_class = 0
    for k in range(n_classes):
        if probabilities[k] > probabilities[best_class] + TIE_TOLERANCE:
            best_class = k
    vote_sum = 0.0
    for k in range(n_classes):
        if algorithm == REAL:
            votes[k] = math.log(probabilities[k] + MIN_PROBABILITY)
        elif algorithm == GENTLE:
            votes[k] = probabilities[k] * n_classes / (n_classes - 1)
        else:
            votes[k] = 1.0 if k == best_class else 0.0
        vote_sum += votes[k]
    for k in range(n_classes):
        votes[k] -= vote_sum / n_classes
    return best_class


@kernel
def fill_votes(probabilities: FloatArray, algorithm: int, votes: FloatArray) -> None:
    """Fill `votes` for an estimator weight of 1. Both arrays have shape (n_leaves, n_classes)."""
    n_leaves, n_classes = probabilities.shape
    for offset in range(0, n_leaves * n_classes, n_classes):
        _compute_leaf_votes(span(probabilities, offset), n_classes, algorithm, span(votes, offset))


@kernel(internal=True)
def _compute_factors(table: Span, n_leaves: int, n_classes: int, estimator_weight: float) -> float:
    """Scale the votes, fill the factors that keep the weights' sum, and return the log-normalizer.

    A misclassified sample's own class gets at most the mean of the two highest votes of a round.
    The normalizer measures votes from the greatest such mean (zero, for two classes), so the
    product of the normalizers bounds the training error.
    """
    disable_loop_unrolling()
    size = n_leaves * n_classes
    weight_sums = span(table, WEIGHT_SUMS * size)
    votes = span(table, VOTES * size)
    factors = span(table, FACTORS * size)
    min_vote = math.inf
    max_top_two_mean = -math.inf
    for leaf in range(n_leaves):
        first = second = -math.inf
        for index in range(leaf * n_classes, (leaf + 1) * n_classes):
            votes[index] *= estimator_weight
            second = max(second, min(first, votes[index]))
            first = max(first, votes[index])
            if weight_sums[index]:
                min_vote = min(min_vote, votes[index])
        max_top_two_mean = max(max_top_two_mean, (first + second) / 2)
    new_weight_sum = 0.0
    for index in range(size):  # relative to `min_vote`, no factor overflows
        factors[index] = math.exp(min_vote - votes[index]) if votes[index] > min_vote else 1.0
        new_weight_sum += factors[index] * weight_sums[index]
    for index in range(size):
        factors[index] /= new_weight_sum
    return math.log(new_weight_sum) + max_top_two_mean - min_vote


@kernel(internal=True)
def score_learner(
    table: Span, n_leaves: int, n_classes: int, rule: UpdateRule, estimate_probabilities: bool,
    allow_flip: bool,
) -> tuple[float, float, float]:  # fmt: skip
    """Complete `table` from its weight sums. Return the error, estimator weight and log-normalizer.

    Without `estimate_probabilities`, the table already has the probabilities. The estimator weight
    is zero if the learner is no better than chance, unless it is worse and `allow_flip` is set.
    """
    disable_loop_unrolling()
    size = n_leaves * n_classes
    correct_weight = incorrect_weight = 0.0
    for offset in range(0, size, n_classes):
        weight_sums = span(table, WEIGHT_SUMS * size + offset)
        probabilities = span(table, PROBABILITIES * size + offset)
        if estimate_probabilities:
            leaf_weight = 0.0
            for k in range(n_classes):
                leaf_weight += weight_sums[k] + rule.smoothing
            for k in range(n_classes):
                class_weight = weight_sums[k] + rule.smoothing
                probabilities[k] = class_weight / leaf_weight if leaf_weight else 1 / n_classes
        votes = span(table, VOTES * size + offset)
        predicted_class = _compute_leaf_votes(probabilities, n_classes, rule.algorithm, votes)
        correct_weight += weight_sums[predicted_class]
        for k in range(n_classes):
            incorrect_weight += weight_sums[k] if k != predicted_class else 0.0

    error = incorrect_weight / (correct_weight + incorrect_weight)
    edge = 1 - 1 / n_classes - error
    if (abs(edge) if allow_flip and rule.algorithm == SAMME else edge) < TIE_TOLERANCE:
        return error, 0.0, 0.0
    estimator_weight = rule.learning_rate
    if rule.algorithm == SAMME:
        log_odds = PERFECT_LOG_ODDS if correct_weight else -PERFECT_LOG_ODDS
        if correct_weight and incorrect_weight:
            log_odds = math.log(correct_weight / incorrect_weight)
        estimator_weight *= log_odds + math.log(n_classes - 1.0)
    return error, estimator_weight, _compute_factors(table, n_leaves, n_classes, estimator_weight)
