"""Decision stumps as weak learners: the memory and the driver of their kernels."""

from itertools import pairwise
from typing import Any

import numpy as np

from hedgerow._jit.simd import LINE_LENGTH, allocate_aligned_zeros
from hedgerow._jit.task_queue import SERIAL_QUEUE, open_task_queue
from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.threads import get_thread_count, make_batches
from hedgerow.ensemble.adaboost.booster import BoostingRound, WeakLearnerResult
from hedgerow.ensemble.adaboost.stumps.rounds import RoundOutputs, run_stump_rounds
from hedgerow.ensemble.adaboost.stumps.state import (
    CHUNK_DTYPE,
    CLASS_STATE_DTYPE,
    CONTROL_DTYPE,
    RADIX,
    SHARD_DTYPE,
    STUMP_DTYPE,
    StumpSearch,
)
from hedgerow.ensemble.adaboost.tree_ensemble import BoostedTrees
from hedgerow.ensemble.adaboost.update_rules import (
    SAMME,
    TABLE_LENGTH,
    TIE_TOLERANCE,
    UpdateRule,
)
from hedgerow.ensemble.adaboost.weight_update import (
    MIN_CHUNK_SAMPLES,
    LearnerScores,
    allocate_chunk_sums,
)
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.kernels.export import compute_threshold
from hedgerow.tree.selection import argsort_by_class
from hedgerow.tree.structure import TreeEnsemble

# Smaller tasks balance more threads, and cost more to hand out and to merge.
MAX_TASKS = 32
MIN_SHARD_VALUES = 2**15  # bin list entries
MIN_SHARD_VALUES_PER_BIN = 8  # limits the cost of a shard's histogram relative to filling it
MIN_GROUP_BINS = 4096  # summed over the shards

# The work of a round is the number of histogram bins and of bin list entries.
MIN_PARALLEL_WORK = 2**17  # a smaller round takes about as long as synchronizing its steps
MAX_CALL_WORK = 2**26  # for each thread, between two cancellation checks
MAX_FUSED_ROUNDS = 4096  # limits the memory that is allocated for rounds in advance


class StumpLearner:
    """Finds the best stump in each round, by Gini impurity or by weighted error.

    The search is over bins. If a bin beside the split holds several values, the threshold is then
    refined by an exact search among its samples. A fitted stump is a record of `STUMP_DTYPE`.
    """

    is_randomized = False

    def __init__(self, binned: BinnedDataset, labels: IntArray, criterion: str = "gini") -> None:
        self.binned = binned
        self.search = search = _allocate_search(binned, labels, criterion == "gini")
        self.round_work = search.bin_list_indices.size + search.shard_histograms.size

    def fit(self, weights: FloatArray, factors: FloatArray | None) -> WeakLearnerResult:
        """Return the best stump. If no feature varies, it sends every sample left."""
        self._set_factors(factors)
        outputs = self._allocate_outputs(0)
        run_stump_rounds(self.search, weights, UpdateRule(SAMME, 1.0, 0.0), outputs, SERIAL_QUEUE)
        return WeakLearnerResult(self.search.stump.copy()[0], self.search.leaf_indices, 2)

    def run_fused_rounds(
        self, n_rounds: int, weights: FloatArray, factors: FloatArray | None, rule: UpdateRule
    ) -> list[tuple[WeakLearnerResult, FloatArray, LearnerScores]]:
        """Alternate `fit` and `update_sample_weights` for up to `n_rounds` rounds, in a kernel.

        That lets threads share a large problem, and frees the GIL for other small ones. Returns
        each round's result, table and scores. A perfect or useless stump is the last.
        """
        search = self.search
        n_rounds = min(n_rounds, MAX_FUSED_ROUNDS)
        outputs = self._allocate_outputs(n_rounds)
        self._set_factors(factors)
        n_threads = get_thread_count() if self.round_work >= MIN_PARALLEL_WORK else 1
        n_finished = 0
        with open_task_queue(n_threads) as queue:
            for batch in make_batches(n_rounds, 1 + n_threads * MAX_CALL_WORK // self.round_work):
                raise_if_cancelled()
                batch_outputs = RoundOutputs(*(array[batch] for array in outputs))
                count, is_last = run_stump_rounds(search, weights, rule, batch_outputs, queue)
                n_finished += count
                if is_last:
                    break
        stumps, tables, scores = (array[:n_finished] for array in outputs)
        results = [WeakLearnerResult(stump, search.leaf_indices, 2) for stump in stumps]
        return list(zip(results, tables, map(tuple, scores.tolist()), strict=True))

    def _allocate_outputs(self, n_rounds: int) -> RoundOutputs:
        return RoundOutputs(
            stumps=np.empty(n_rounds, STUMP_DTYPE),
            tables=np.empty((n_rounds, TABLE_LENGTH, 2, self.search.n_classes)),
            scores=np.empty((n_rounds, 3)),
        )

    def _set_factors(self, factors: FloatArray | None) -> None:
        """Tell the search how the weights changed, or if that is unknown to recompute its sums."""
        if factors is None:
            self.search.classes["rounding_error"] = np.inf
        self.search.factors[:] = 1 if factors is None else factors

    def build_trees(self, rounds: list[BoostingRound]) -> TreeEnsemble:
        """Return the stumps of `rounds`, with class weight sums as their leaf values."""
        stumps = np.array([each.model for each in rounds], STUMP_DTYPE)
        features = self.binned.features.take(stumps["feature"])
        n_right_samples = stumps["n_right_samples"]
        thresholds = np.full(len(stumps), np.inf)
        is_split = n_right_samples > 0
        thresholds[is_split] = [
            compute_threshold(max_left, min_right, rank_offset, self.binned.original_values)
            for max_left, min_right, rank_offset in zip(
                stumps["max_left_value"][is_split],
                stumps["min_right_value"][is_split],
                features["rank_offset"][is_split].tolist(),
                strict=True,
            )
        ]

        weight_sums = np.array([each.class_weight_sums for each in rounds])
        left_weights, right_weights = weight_sums.sum(axis=2).T
        # If a feature had no missing values in training, they follow the heavier leaf.
        missing_go_left = np.where(
            features["has_missing"],
            stumps["missing_go_right"] == 0,
            left_weights > right_weights + TIE_TOLERANCE,
        )
        # An empty right leaf gets the left leaf's probabilities, with a negligible weight.
        has_weight = weight_sums.any(axis=2, keepdims=True)
        weight_sums = np.where(has_weight, weight_sums, weight_sums[:, :1] * TIE_TOLERANCE)
        leaf_n_samples = np.column_stack([self.binned.n_samples - n_right_samples, n_right_samples])
        return TreeEnsemble.from_stumps(
            stumps["feature"], thresholds, missing_go_left, weight_sums, leaf_n_samples
        )

    def build_ensemble(
        self, rounds: list[BoostingRound], algorithm: str, classes: Array, weights: FloatArray
    ) -> BoostedTrees:
        """Return the stumps of `rounds`, with these estimator `weights`."""
        return BoostedTrees(algorithm, classes, weights, self.build_trees(rounds))


def _split_evenly(start: int, end: int, min_size: float) -> list[tuple[int, int]]:
    """Split a range into 1 to `MAX_TASKS` equal ranges, of at least `min_size` if possible."""
    n_ranges = min(max(int((end - start) / min_size), 1), MAX_TASKS)
    return list(pairwise(start + (end - start) * i // n_ranges for i in range(n_ranges + 1)))


def _make_shards(binned: BinnedDataset, class_offsets: IntArray) -> tuple[Array, Array]:
    """Return arrays of `SHARD_DTYPE` and `CLASS_STATE_DTYPE`."""
    values_per_sample = max(binned.bin_lists.mean_length, 1)
    min_values = max(MIN_SHARD_VALUES, MIN_SHARD_VALUES_PER_BIN * binned.histogram_width)
    # A round of SAMME adds the samples of only two classes.
    min_size = max(min_values / values_per_sample, 2 * np.diff(class_offsets).max() / MAX_TASKS)
    shards: list[Any] = []
    classes = []
    for label, (start, end) in enumerate(pairwise(class_offsets.tolist())):
        first_shard = len(shards)
        shards += [(label, *bounds, 0.0) for bounds in _split_evenly(start, end, min_size)]
        classes.append((first_shard, len(shards), np.inf, 0.0, 0.0))
    return np.array(shards, SHARD_DTYPE), np.array(classes, CLASS_STATE_DTYPE)


def _allocate_search(binned: BinnedDataset, labels: IntArray, use_gini: bool) -> StumpSearch:
    n_samples = binned.n_samples
    width = binned.histogram_width
    n_classes = int(labels.max()) + 1
    samples_by_class, class_ends = argsort_by_class(labels, n_classes)
    shards, classes = _make_shards(binned, np.append(0, class_ends))
    chunks = [(*bounds, 0, 0) for bounds in _split_evenly(0, n_samples, MIN_CHUNK_SAMPLES)]
    group_starts = [start for start, _ in _split_evenly(0, width, MIN_GROUP_BINS / len(shards))]
    group_offsets = np.unique(
        np.searchsorted(binned.features["bin_offset"], [*group_starts, width])
    )
    n_groups = len(group_offsets) - 1
    return StumpSearch(
        use_gini=use_gini,
        n_classes=n_classes,
        n_samples=n_samples,
        n_features=binned.n_features,
        histogram_width=width,
        features=binned.features,
        bins_by_feature=binned.bins_by_feature,
        values=binned.values,
        bin_min=binned.bin_min,
        bin_max=binned.bin_max,
        bin_list_offsets=binned.bin_lists.offsets,
        bin_list_indices=binned.bin_lists.indices,
        bin_list_mean_length=binned.bin_lists.mean_length,
        labels=labels,
        samples_by_class=samples_by_class,
        leaf_indices=np.zeros(n_samples, np.int32),
        selected_samples=np.empty(n_samples, np.int32),
        boundary_values=np.empty(n_samples, np.float32),
        boundary_labels=np.empty(n_samples, np.int32),
        boundary_weights=np.empty(n_samples),
        sort_keys=np.empty((2, n_samples), np.int64),
        digit_offsets=np.empty(RADIX, np.int32),
        boundary_purity=np.empty(n_samples + 1),
        outer_weights=np.empty((2, n_classes)),
        n_shards=len(shards),
        n_chunks=len(chunks),
        n_groups=n_groups,
        shards=shards,
        chunks=np.array(chunks, CHUNK_DTYPE),
        group_offsets=group_offsets,
        classes=classes,
        class_weights=np.zeros(n_classes),
        shard_histograms=allocate_aligned_zeros((len(shards), width), np.float64),
        histograms=allocate_aligned_zeros((n_classes, width), np.float64),
        purity=allocate_aligned_zeros((2, width), np.float64),
        max_purity=np.zeros((binned.n_features, 2)),
        group_sums=np.empty((n_groups, n_classes + LINE_LENGTH)),
        chunk_sums=allocate_chunk_sums(n_samples, 2, n_classes),
        factors=np.ones((2, n_classes)),
        stump=np.zeros(1, STUMP_DTYPE),
        control=np.zeros(1, CONTROL_DTYPE),
    )
