"""Early stopping: the loss of held-out samples after each round, and the rules that read it."""

import copy
import math

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow._utils.splitting import select_holdout
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.ensemble.gradient_boosting.kernels.loss import evaluate_loss
from hedgerow.ensemble.gradient_boosting.targets import LabeledData, make_loss_config, make_targets
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import TreeEnsemble

BATCH_VALUES = 2**13  # samples times outputs in one task
MIN_BATCH_SAMPLES = 512
# Rounds are evaluated in batches, because each one lays out a new predictor. A larger batch takes
# more memory, and may run past the stopping round.
MIN_BATCH_ROUNDS = 4
MAX_BATCH_ROUNDS = 32


def split_validation_data(
    data: LabeledData, validation_fraction: float, seed: int, n_jobs: int | None
) -> tuple[LabeledData, LabeledData]:
    """Return the training and validation samples. Every class keeps a training sample."""
    is_held_out = select_holdout(data.class_indices, validation_fraction, seed)
    if not is_held_out.any():
        raise ValueError(
            f"validation_fraction={validation_fraction} of {len(is_held_out)} samples leaves none "
            "for early stopping."
        )
    training_indices, validation_indices = np.flatnonzero(~is_held_out), np.flatnonzero(is_held_out)
    return data.take_samples(training_indices, n_jobs), data.take_samples(
        validation_indices, n_jobs
    )


class LossEvaluator:
    """Tracks the raw predictions of some samples, and computes their mean loss after each round."""

    def __init__(
        self, data: LabeledData, loss: str, n_classes: int, baseline: FloatArray, n_jobs: int | None
    ) -> None:
        self._config = make_loss_config(loss, n_classes)
        self._n_outputs = len(baseline)
        self._n_jobs = n_jobs
        batch_size = max(BATCH_VALUES // self._n_outputs, MIN_BATCH_SAMPLES)
        weight_scale = float(data.sample_weight.mean())
        self._batches = []
        for batch in make_batches(len(data.class_indices), batch_size):
            batch_data = LabeledData._make(array[batch] for array in data)
            self._batches.append((batch_data.X, make_targets(batch_data, weight_scale, baseline)))

    def compute_loss(self) -> float:
        """Return the loss of the rounds so far."""
        sums = np.empty((len(self._batches), 4))
        for (_, targets), batch_sums in zip(self._batches, sums, strict=True):
            evaluate_loss(targets, self._config, 0, batch_sums)
        return sums[:, 0].sum() / sums[:, 1].sum()

    def add_rounds(self, trees: TreeEnsemble) -> FloatArray:
        """Add whole rounds to the raw predictions, and return the loss after each."""
        tree_indices = np.repeat(np.arange(trees.n_trees), np.diff(trees.leaf_offsets))
        predictor = TreePredictor(copy.replace(trees, output=tree_indices), trees.n_trees)
        _ = predictor.layout  # built once, and not by each thread

        def evaluate_batch(batch_index: int) -> FloatArray:
            X, targets = self._batches[batch_index]
            steps = predictor.sum_leaf_values(X, 1).T.astype(np.float32, order="C")
            steps = steps.reshape(-1, self._n_outputs, X.shape[0])
            sums = np.empty((len(steps), 4))
            for round_steps, round_sums in zip(steps, sums, strict=True):
                targets.raw_predictions[:, : X.shape[0]] += round_steps
                evaluate_loss(targets, self._config, 0, round_sums)
            return sums

        sums = np.sum(map_in_threads(evaluate_batch, range(len(self._batches)), self._n_jobs), 0)
        return sums[:, 0] / sums[:, 1]


class StoppingRule:
    """Stops after `n_iter_no_change` rounds without improving on the best loss by `tol`.

    Attributes
    ----------
    losses : list of float
    best_count : int
        The length of `losses` when it last improved.
    """

    def __init__(self, n_iter_no_change: int, tol: float) -> None:
        self.n_iter_no_change = n_iter_no_change
        self.tol = tol
        self.losses: list[float] = []
        self.best_count = 0

    def add_loss(self, loss: float) -> None:
        """Record the loss after one more round."""
        is_best = not self.losses or loss < self.losses[self.best_count - 1] - self.tol
        self.losses.append(loss)
        if is_best:
            self.best_count = len(self.losses)

    def should_stop(self) -> bool:
        """Return whether to stop after the latest round."""
        return len(self.losses) - self.best_count >= self.n_iter_no_change

    def count_batch_rounds(self) -> int:
        """Return the number of rounds to run before the next evaluation."""
        n_until_stop = self.n_iter_no_change - (len(self.losses) - self.best_count)
        return min(max(n_until_stop, MIN_BATCH_ROUNDS), MAX_BATCH_ROUNDS)


class WindowStoppingRule(StoppingRule):
    """Stops when none of the last `n_iter_no_change` rounds improved on the round before them.

    This is the rule of scikit-learn's histogram gradient boosting.
    """

    def should_stop(self) -> bool:
        """Return whether to stop after the latest round."""
        if len(self.losses) <= self.n_iter_no_change:
            return False
        reference_loss, *recent_losses = self.losses[-self.n_iter_no_change - 1 :]
        return not min(recent_losses) < reference_loss - self.tol


class WorstRecentStoppingRule(StoppingRule):
    """Stops when a round improves on none of the `n_iter_no_change` rounds before it.

    This is the rule of scikit-learn's `GradientBoostingClassifier`.
    """

    def should_stop(self) -> bool:
        """Return whether to stop after the latest round."""
        *previous_losses, loss = self.losses[-self.n_iter_no_change - 1 :]
        is_full = len(previous_losses) == self.n_iter_no_change
        return not loss + self.tol < (max(previous_losses) if is_full else math.inf)
