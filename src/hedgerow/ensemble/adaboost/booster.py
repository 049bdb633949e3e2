"""The boosting loop, for any weak learner and any update rule.

Each round fits the learner, scores it on all samples, and moves weight to those that it
misclassifies. `hedgerow.ensemble.adaboost.update_rules` defines leaves, votes and tables.
"""

from typing import Any, NamedTuple, Protocol

import numpy as np

from hedgerow._jit.task_queue import get_task_queue, open_task_queue
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.ensemble.adaboost.update_rules import (
    ALGORITHMS,
    FACTORS,
    PROBABILITIES,
    SAMME,
    TABLE_LENGTH,
    TIE_TOLERANCE,
    VOTES,
    WEIGHT_SUMS,
    UpdateRule,
)
from hedgerow.ensemble.adaboost.weight_update import (
    MIN_SAMPLE_WEIGHT,
    LearnerScores,
    allocate_chunk_sums,
    update_sample_weights,
)


class WeakLearnerResult(NamedTuple):
    """A fitted weak learner, and its leaf for each training sample."""

    model: Any  # the learner's own representation, which the loop only stores
    leaf_indices: IntArray  # int32, below `n_leaves`; the learner's next fit may overwrite it
    n_leaves: int
    # Of shape (n_leaves, n_classes). None estimates them from all the samples.
    leaf_probabilities: FloatArray | None = None


class WeakLearner(Protocol):
    """A weak learner, which holds the training samples and their labels.

    It may also have a method `run_fused_rounds`, as `StumpLearner` does, or a true attribute
    `uses_task_queue`, which keeps the queue's workers from one round to the next.
    """

    def fit(self, weights: FloatArray, factors: FloatArray | None) -> WeakLearnerResult:
        """Fit to float64 `weights` that sum to 1, without modifying them.

        If `factors` is given, each weight is that of the previous fit, multiplied by
        ``factors[previous leaf index, label]``. A learner may use that to update its state.
        """


class BoostingRound(NamedTuple):
    """One estimator of the ensemble."""

    model: Any
    # Both of shape (n_leaves, n_classes), or empty if the learner gave its own probabilities.
    class_weight_sums: FloatArray  # with the smoothing added
    votes: FloatArray  # multiplied by `estimator_weight`
    error: float  # weighted, on all samples
    estimator_weight: float  # for SAMME twice alpha times the learning rate, or else that rate
    log_normalizer: float


class Booster:
    """The state of AdaBoost: the sample weights, and the rounds so far.

    Parameters
    ----------
    learner : WeakLearner
    labels : ndarray of shape (n_samples,)
        Class indices. There must be at least two classes, each with a sample.
    weights : ndarray of shape (n_samples,)
        The initial weights, all positive.
    algorithm : {"SAMME", "real", "gentle"}
    learning_rate : float
    sampling : {"weights", "heaviest", "draw"}
        Whether the learner gets all samples, the heaviest `weight_fraction` of the weight (weight
        trimming), or a weighted bootstrap sample (resampling).
    weight_fraction : float
    rng : RandomState
        Required for resampling.
    """

    def __init__(
        self,
        learner: WeakLearner,
        labels: IntArray,
        weights: FloatArray,
        *,
        algorithm: str = "SAMME",
        learning_rate: float = 1.0,
        sampling: str = "weights",
        weight_fraction: float = 0.8,
        rng: Any = None,
    ) -> None:
        self.learner = learner
        self.labels = np.ascontiguousarray(labels, np.int32)
        self.n_classes = int(self.labels.max()) + 1
        self.sampling = sampling
        self.weight_fraction = weight_fraction
        self.rng = rng
        weight_sum = float(np.sum(weights, dtype=np.float64))
        self.weights = np.divide(weights, weight_sum, dtype=np.float64)
        np.maximum(self.weights, MIN_SAMPLE_WEIGHT, out=self.weights)
        # Half a sample of each class in each leaf keeps Real votes finite.
        smoothing = 0.5 / max(weight_sum, len(labels)) if algorithm == "real" else 0.0
        self.rule = UpdateRule(ALGORITHMS[algorithm], float(learning_rate), smoothing)
        self.rounds: list[BoostingRound] = []
        self.leaf_indices: IntArray = np.empty(0, np.int32)  # of the last round, until the next
        self._factors: FloatArray | None = None

    def run_rounds(self, n_rounds: int, *, is_randomized: bool = False) -> list[BoostingRound]:
        """Attempt up to `n_rounds` rounds, and return all rounds so far.

        SAMME stops at a perfect learner. Every rule stops at a useless one, because the same
        weights would produce it again, unless the learner `is_randomized`.
        """
        uses_task_queue = getattr(self.learner, "uses_task_queue", False)
        with open_task_queue(is_parallel=uses_task_queue):
            self._attempt_rounds(n_rounds, is_randomized)
        return self.rounds

    def _attempt_rounds(self, n_rounds: int, is_randomized: bool) -> None:
        run_fused_rounds = getattr(self.learner, "run_fused_rounds", None)
        while n_rounds > 0:
            if run_fused_rounds and self.sampling == "weights":
                outcomes = run_fused_rounds(n_rounds, self.weights, self._factors, self.rule)
                attempts = [self._record_round(*outcome) for outcome in outcomes]
            else:
                attempts = [self.run_round(allow_flip=is_randomized)]
            n_rounds -= len(attempts)
            last_round = attempts[-1]
            if last_round is None and not is_randomized:
                break
            if last_round and last_round.error in (0, 1) and self.rule.algorithm == SAMME:
                break

    def run_round(self, *, allow_flip: bool = False) -> BoostingRound | None:
        """Add a round and return it, or return None if the learner is no better than chance.

        A learner that is worse than chance is kept with a negative estimator weight, if it was
        fitted to a subsample or if `allow_flip` is set.
        """
        raise_if_cancelled()
        if self.sampling == "weights":
            return self._add_learner(self.learner.fit(self.weights, self._factors), allow_flip)
        subsample = self._resample_weights() if self.sampling == "draw" else self._trim_weights()
        if np.ptp(self.labels[subsample > 0]) > 0:
            result = self.learner.fit(subsample / subsample.sum(), None)
            if new_round := self._add_learner(result, allow_flip=True):
                return new_round
        return self._add_learner(self.learner.fit(self.weights, None), allow_flip)

    def _resample_weights(self) -> IntArray:
        return self.rng.multinomial(len(self.weights), self.weights / self.weights.sum())

    def _trim_weights(self) -> FloatArray:
        """Zero the smallest weights, but none that ties with a weight that remains."""
        sorted_weights = np.sort(self.weights)[::-1]
        last_index = np.searchsorted(np.cumsum(sorted_weights)[:-1], self.weight_fraction)
        return self.weights * (self.weights >= sorted_weights[last_index])

    def _add_learner(self, result: WeakLearnerResult, allow_flip: bool) -> BoostingRound | None:
        table = np.empty((TABLE_LENGTH, result.n_leaves, self.n_classes))
        estimate_probabilities = result.leaf_probabilities is None
        if not estimate_probabilities:
            table[PROBABILITIES] = result.leaf_probabilities
        scores = update_sample_weights(
            result.leaf_indices,
            self.labels,
            self.weights,
            table,
            self.rule,
            estimate_probabilities,
            allow_flip,
            allocate_chunk_sums(len(self.labels), result.n_leaves, self.n_classes),
            get_task_queue(),
        )
        return self._record_round(result, table, scores)

    def _record_round(
        self, result: WeakLearnerResult, table: FloatArray, scores: LearnerScores
    ) -> BoostingRound | None:
        _, estimator_weight, _ = scores
        if not estimator_weight:
            self._factors = None
            return None
        self.leaf_indices = result.leaf_indices
        self._factors = table[FACTORS]
        # A learner with its own probabilities may have a leaf for each sample: too many to store.
        n_stored_leaves = result.n_leaves if result.leaf_probabilities is None else 0
        stored = table[:FACTORS, :n_stored_leaves].copy()
        if self.rule.smoothing:
            stored[WEIGHT_SUMS] += self.rule.smoothing
        self.rounds.append(BoostingRound(result.model, stored[WEIGHT_SUMS], stored[VOTES], *scores))
        return self.rounds[-1]


def find_recall_threshold(
    positive_scores: FloatArray,
    recall: float,
    negative_scores: FloatArray | None = None,
    positive_weights: FloatArray | None = None,
) -> float:
    """Return a threshold that at least the fraction `recall` of `positive_scores` exceeds.

    It is midway between the lowest score that must pass and the next lower score of either class,
    so that rounding cannot change a prediction.
    """
    order = np.argsort(-positive_scores)
    weights = np.ones(len(order)) if positive_weights is None else positive_weights[order]
    cumulative_weights = np.cumsum(weights)
    required_weight = cumulative_weights[-1] * (recall - TIE_TOLERANCE)
    min_passing = positive_scores[order[np.searchsorted(cumulative_weights, required_weight)]]
    scores = np.append(positive_scores, [] if negative_scores is None else negative_scores)
    scale = 1 + abs(min_passing)
    lower_scores = scores[scores < min_passing - 1e-9 * scale]
    if not len(lower_scores):
        return float(min_passing - 1e-3 * scale)
    return float((min_passing + lower_scores.max()) / 2)
