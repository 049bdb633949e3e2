"""Building the stages of a cascade to target rates, from any source of samples.

A *stage* adds rounds of Gentle AdaBoost one at a time. After each, its threshold is set so that
enough validation positives pass, and the stage is complete once few enough validation negatives do.
The next stage trains on the samples that passed. Recall and the false positive rate (the *false
rate* of the public parameters) both multiply from stage to stage.
"""

from collections.abc import Callable, Iterable, Iterator
from numbers import Integral, Real
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from scipy.special import stdtrit

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.progress import ProgressTask, log_message, track_progress
from hedgerow._utils.sklearn_private import Interval
from hedgerow.ensemble.adaboost.booster import (
    Booster,
    BoostingRound,
    WeakLearner,
    find_recall_threshold,
)

MAX_EXTRAPOLATED_RECALL = 0.999  # the most that the variance of a few positives can support
MAX_USEFUL_FALSE_POSITIVE_RATE = 0.9  # a stage that rejects less is not worth the recall it costs
_LOG_FORMAT = (
    "Stage {:2}: {:3} learners, recall {:.3f}, false rate {:.3f}; overall {:.3f} and {:.1e}"
)


class CascadeParams(NamedTuple):
    """The targets and limits of training, named as in the estimators that build stages."""

    stage_recall: float
    stage_false_rate: float
    recall: float
    false_rate: float
    max_stages: int
    max_learners: int

    @classmethod
    def from_estimator(cls, estimator: Any) -> Self:
        """Read the parameters of `estimator`."""
        return cls(*(getattr(estimator, name) for name in cls._fields))


CASCADE_PARAM_CONSTRAINTS: dict[str, list[Any]] = {
    "stage_recall": [Interval(Real, 0, 1, closed="right")],
    "stage_false_rate": [Interval(Real, 0, 1, closed="neither")],
    "recall": [Interval(Real, 0, 1, closed="both")],
    "false_rate": [Interval(Real, 0, 1, closed="left")],
    "max_stages": [Interval(Integral, 1, None, closed="left")],
    "max_learners": [Interval(Integral, 1, None, closed="left")],
}

# A row of the public `stages_` table. The rates are measured on validation samples.
STAGE_RECORD_DTYPE = np.dtype(
    [
        ("learners", np.int32),
        ("recall", np.float64),
        ("false_rate", np.float64),
        ("overall_recall", np.float64),
        ("overall_false_rate", np.float64),
    ]
)


class StageData(NamedTuple):
    """The samples for one stage, all of which passed the previous stages."""

    learner: WeakLearner  # holds the training samples
    labels: IntArray  # of the training samples: 1 for a positive, and 0 for a negative
    weights: FloatArray
    # Returns, for each of some rounds, the leaf index of each validation sample.
    find_validation_leaves: Callable[[list[BoostingRound]], Iterable[IntArray]]
    validation_labels: IntArray
    validation_weights: FloatArray
    false_positive_rate: float  # of all previous stages together
    # Rounds are validated in batches of this fraction of those so far, to amortize each call.
    lookahead_fraction: float = 0.0


class Stage(NamedTuple):
    """A sample passes if its sum of ``votes[leaf, 1]`` over the `rounds` exceeds `threshold`."""

    rounds: list[BoostingRound]
    threshold: float
    recall: float
    false_positive_rate: float


class StageSampler(Protocol):
    """The source of each stage's samples, which also stores the finished stages."""

    records: Array  # a `STAGE_RECORD_DTYPE` for each stage so far

    def sample_stage_data(self, progress: ProgressTask) -> StageData | str:
        """Return the samples for the next stage, or the reason why there are too few."""

    def add_stage(self, stage: Stage) -> None:
        """Store the stage that was fitted to the last samples. `records` already includes it."""


def build_stages(
    sampler: StageSampler, params: CascadeParams, *, verbose: bool | int = False
) -> str:
    """Add stages to those that `sampler` has, and return a sentence on why training stopped."""
    with track_progress("Training", show=verbose) as progress:
        while not (stop_reason := _find_stop_reason(sampler.records, params)):
            data = sampler.sample_stage_data(progress)
            if isinstance(data, str):
                return data
            stage_number = len(sampler.records) + 1
            previous_recall, _ = compute_overall_rates(sampler.records)
            target_recall = min(max(params.stage_recall, params.recall / previous_recall), 1)
            stage = _fit_stage(data, target_recall, params, progress)
            if stage is None:
                return (
                    f"Stage {stage_number} could reject hardly any negatives while passing "
                    f"{target_recall:.1%} of the positives."
                )
            # If none of n negatives passes, that shows only a rate of at most about 1 / (n + 1).
            n_negatives = np.count_nonzero(data.validation_labels == 0)
            estimated_rate = stage.false_positive_rate or 1 / (n_negatives + 1)
            record = (
                len(stage.rounds),
                stage.recall,
                stage.false_positive_rate,
                previous_recall * stage.recall,
                data.false_positive_rate * estimated_rate,
            )
            sampler.records = np.append(sampler.records, np.array(record, STAGE_RECORD_DTYPE))
            sampler.add_stage(stage)
            if verbose:
                log_message(_LOG_FORMAT.format(stage_number, *record))
        return stop_reason


def compute_overall_rates(records: Array) -> tuple[float, float]:
    """Return the recall and the false positive rate of all stages together."""
    if not len(records):
        return 1.0, 1.0
    return float(records["overall_recall"][-1]), float(records["overall_false_rate"][-1])


def to_stage_table(records: Array) -> dict[str, Array]:
    """Return `records` as a dict of columns, which a model file or a data frame can hold."""
    return {name: records[name].copy() for name in STAGE_RECORD_DTYPE.names or ()}


def _find_stop_reason(records: Array, params: CascadeParams) -> str | None:
    if not len(records):
        return None
    recall, false_positive_rate = compute_overall_rates(records)
    if false_positive_rate <= params.false_rate:
        return f"The target false rate of {params.false_rate:g} was met."
    if recall * max(MAX_EXTRAPOLATED_RECALL, params.stage_recall) < params.recall:
        return f"Another stage would take the recall below its target of {params.recall:g}."
    # Training continues after a stage that rejects at least half as many negatives as its target.
    last_stage_rate = records["false_rate"][-1]
    if last_stage_rate > (1 + params.stage_false_rate) / 2:
        return (
            f"Stage {len(records)} passed {last_stage_rate:.0%} of its negatives at best, against "
            f"a target of {params.stage_false_rate:.0%}, with up to {params.max_learners} learners."
        )
    if len(records) >= params.max_stages:
        return f"The limit of {params.max_stages} stages was reached."
    return None


def _fit_stage(
    data: StageData, target_recall: float, params: CascadeParams, progress: ProgressTask
) -> Stage | None:
    """Boost until `stage_false_rate` is met, or else return the best useful prefix of rounds."""
    positive_indices = np.flatnonzero(data.validation_labels == 1)
    negative_indices = np.flatnonzero(data.validation_labels == 0)
    positive_weights = data.validation_weights[positive_indices]
    negative_weights = data.validation_weights[negative_indices]
    rounds = []
    best_stage = None
    best_rate = max(MAX_USEFUL_FALSE_POSITIVE_RATE, params.stage_false_rate)
    for new_round, scores, training_scores in _iter_rounds(data, params.max_learners):
        rounds.append(new_round)
        negative_scores = scores[negative_indices]
        threshold, recall = _choose_threshold(
            scores[positive_indices],
            positive_weights,
            negative_scores,
            training_scores,
            target_recall,
        )
        rate = float(negative_weights[negative_scores > threshold].sum() / negative_weights.sum())
        if rate < best_rate:
            best_stage = Stage(rounds.copy(), threshold, recall, rate)
            best_rate = rate
        progress.advance(1, f"{len(rounds)} learners, false rate {rate:.3f}")
        if best_stage and best_rate <= params.stage_false_rate:
            break
    return best_stage


def _iter_rounds(
    data: StageData, max_rounds: int
) -> Iterator[tuple[BoostingRound, FloatArray, FloatArray]]:
    """Yield each round, with the scores of the validation samples and of the training positives."""
    labels = data.labels
    positive_indices = np.flatnonzero(labels)
    balanced_weights = data.weights / np.bincount(labels, data.weights)[labels]
    booster = Booster(data.learner, labels, balanced_weights, algorithm="gentle")
    validation_scores = np.zeros(len(data.validation_labels))
    training_scores = np.zeros(len(positive_indices))
    while (n_finished := len(booster.rounds)) < max_rounds:
        batch_size = min(int(data.lookahead_fraction * n_finished) + 1, max_rounds - n_finished)
        training_leaves: list[IntArray] = []
        while len(training_leaves) < batch_size and booster.run_round():
            training_leaves.append(booster.leaf_indices[positive_indices])
        rounds = booster.rounds[n_finished:]
        if not rounds:
            return
        for new_round, validation_indices, training_indices in zip(
            rounds, data.find_validation_leaves(rounds), training_leaves, strict=True
        ):
            validation_scores += new_round.votes[:, 1].take(validation_indices)
            training_scores += new_round.votes[:, 1].take(training_indices)
            yield new_round, validation_scores, training_scores


def _choose_threshold(
    positive_scores: FloatArray,
    weights: FloatArray,
    negative_scores: FloatArray,
    training_scores: FloatArray,
    target_recall: float,
) -> tuple[float, float]:
    """Return a threshold that reaches `target_recall` on new data, and its expected recall.

    A threshold just below k of n validation positives passes k / (n + 1) of new positives. If that
    is too low even for k = n, the threshold is lowered to pass enough `training_scores` too, and to
    Student's prediction bound for one more score.
    """
    n_positives = len(positive_scores)
    max_recall = n_positives / (n_positives + 1)
    validation_recall = min(target_recall / max_recall, 1)
    threshold = find_recall_threshold(positive_scores, validation_recall, negative_scores, weights)
    target_recall = min(target_recall, MAX_EXTRAPOLATED_RECALL)
    if max_recall >= target_recall:
        passed_fraction = float(weights[positive_scores > threshold].sum() / weights.sum())
        return threshold, max_recall * passed_fraction

    mean = np.average(positive_scores, weights=weights)
    variance = np.average((positive_scores - mean) ** 2, weights=weights)
    degrees_of_freedom = max(n_positives - 1, 1)
    prediction_error = np.sqrt(variance * (n_positives + 1) / degrees_of_freedom)
    if prediction_error > 1e-9:
        bound = mean - stdtrit(degrees_of_freedom, target_recall) * prediction_error
        threshold = min(threshold, float(bound))
    training_threshold = find_recall_threshold(training_scores, target_recall, negative_scores)
    return min(threshold, training_threshold), target_recall
