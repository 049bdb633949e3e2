"""The Newton tree grower: its schedule and memory for one binned dataset."""

import math
from typing import NamedTuple

import numpy as np

from hedgerow._jit.simd import LINE_LENGTH, allocate_aligned, allocate_aligned_zeros
from hedgerow._jit.task_queue import open_task_queue
from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.threads import get_thread_count
from hedgerow.ensemble.gradient_boosting.kernels import state
from hedgerow.ensemble.gradient_boosting.kernels.rounds import grow_trees
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    BLOCK_SIZE,
    SharedArrays,
    Targets,
    TreeWorkspace,
)
from hedgerow.ensemble.gradient_boosting.params import BoostingParams
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.grower import MAX_HISTOGRAM_BYTES, NO_LIMIT, count_slots
from hedgerow.tree.kernels.state import LEAF, MAX_BINS, SUBSET, SUBSET_BYTES, Record
from hedgerow.tree.structure import compute_offsets

MIN_SHARD_SAMPLES = 1024  # each shard costs a short loop at every split
MAX_SHARDS = 64
MAX_NODE_RECORDS = 2**22  # for ranges by shard, and for the output of one kernel call
COUNT_MARGIN_BITS = 6  # beyond `min_samples_leaf`: more makes its test exact in larger nodes
# Work is counted in histogram additions, of about a third of a nanosecond.
WORK_PER_SAMPLE = 8  # of a tree's passes other than histograms
BY_FEATURE_COST = 5  # relative to a bin list's entry, as both children need their own histogram
MIN_TASK_WORK = 2**17  # of a tree's root, for each more thread that works on the tree
MIN_PARALLEL_WORK = 2**23  # of a kernel call, from which it repays starting threads
WORK_PER_CALL = 2**28  # for each thread, between checks for cancellation
MIN_SEARCH_TASK_BINS = 256
MIN_PREFETCHED_SAMPLES = 2**16  # with fewer, a tree's entries stay in the cache
MAX_THREAD_WORKSPACE_SAMPLES = 2**25  # over all threads, at up to 20 bytes each


class GrownTrees(NamedTuple):
    """The result of one kernel call."""

    nodes: Array  # OUTPUT_NODE_DTYPE, of all the trees in preorder
    subsets: IntArray  # by subset split
    node_counts: IntArray  # by tree
    losses: FloatArray  # (n_completed_rounds, 4), as `update_residuals` writes them


class NewtonTreeGrower:
    """Grows the trees of a booster on one binning of its samples.

    `config` is copied. It must have the fields that don't depend on the binning or the tree size.
    """

    def __init__(
        self, binned: BinnedDataset, config: Record, params: BoostingParams, n_jobs: int | None
    ) -> None:
        self.binned = binned
        config = np.array([config], state.CONFIG_DTYPE)[0]
        self.config: Record = config
        _configure_tree_size(config, binned, params)
        _configure_histograms(config, binned, params)
        self.data = binned.get_arrays(with_bin_lists=not config["builds_by_feature"])
        self.tree_work = self._configure_schedule(get_thread_count(n_jobs))
        n_outputs, n_threads = int(config["n_outputs"]), self.n_threads
        n_trees = min(
            WORK_PER_CALL * n_threads // self.tree_work,
            MAX_NODE_RECORDS // 16 // config["max_nodes"],
        )
        multiple = n_outputs if n_trees >= n_outputs else n_threads if n_outputs > 1 else 1
        self.max_trees_per_call = int(max(n_trees - n_trees % multiple, multiple))
        self.shared = self._allocate_shared_arrays(params)
        self.workspaces = {0: self._allocate_workspace(n_threads)}

    def grow_batch(self, targets: Targets, first_tree: int, end_tree: int) -> GrownTrees:
        """Grow at most `max_trees_per_call` trees, and add them to the raw predictions."""
        config, n_trees = self.config, end_tree - first_tree
        config["first_tree"] = first_tree
        self.shared.thread_count[0] = 1

        def run_thread(queue: IntArray, thread_index: int = 0) -> None:
            own_index = thread_index if config["has_thread_workspaces"] else 0
            if own_index not in self.workspaces:
                self.workspaces[own_index] = self._allocate_workspace(n_tasks=1)
            workspaces = self.workspaces[0], self.workspaces[own_index]
            grow_trees(
                self.data, targets, self.shared, *workspaces, config, end_tree, queue, thread_index
            )

        is_parallel = self.n_threads > 1 and n_trees * self.tree_work >= MIN_PARALLEL_WORK
        with open_task_queue(self.n_threads, run_thread, is_parallel=is_parallel) as queue:
            run_thread(queue)
        return self._copy_output(first_tree, end_tree)

    def _configure_schedule(self, n_threads: int) -> int:
        """Decide how threads divide the work, and return the estimated work of one tree."""
        binned, config = self.binned, self.config
        n_samples, width = binned.n_samples, binned.histogram_width
        list_length = self.data.bin_list_mean_length
        if config["builds_by_feature"]:
            list_length = BY_FEATURE_COST * config["n_node_features"]
        root_work = n_samples * (list_length + WORK_PER_SAMPLE) + 16 * width
        max_tasks = int(min(root_work // MIN_TASK_WORK + 1, n_threads))
        config["max_tasks_per_tree"] = max_tasks
        self.n_threads = int(min(max(max_tasks, config["n_outputs"]), n_threads))
        config["has_thread_workspaces"] = (
            config["n_outputs"] > 1 and self.n_threads * n_samples <= MAX_THREAD_WORKSPACE_SAMPLES
        )
        config["prefetches_entries"] = n_samples >= MIN_PREFETCHED_SAMPLES
        config["n_search_tasks"] = max(width // MIN_SEARCH_TASK_BINS, 1)
        # Each more task clears a histogram, which another core then reads.
        config["min_parallel_histogram_samples"] = 4 * width / (list_length + 1) + 256
        config["first_independent_tree"] = -1
        n_nodes = min(config["max_nodes"], n_samples // 8 + 1)
        return int(3 * root_work + 4 * n_nodes * width)

    def _allocate_shared_arrays(self, params: BoostingParams) -> SharedArrays:
        binned, config, n_trees = self.binned, self.config, self.max_trees_per_call
        shard_offsets = np.linspace(0, binned.n_samples, config["n_shards"] + 1).astype(np.int64)
        shard_offsets[:-1] -= shard_offsets[:-1] % BLOCK_SIZE
        bin_offsets = np.linspace(0, binned.histogram_width, state.N_SEARCH_BLOCKS + 1)
        monotonic_cst, group_offsets, group_features = _encode_constraints(binned, params)
        config["is_monotonic"] = monotonic_cst.any()
        config["n_interaction_groups"] = len(group_offsets) - 1
        csc_arrays = binned.sparse_bins or [np.empty(0, dtype) for dtype in ("i8", "i4", "u1")]
        n_subsets = n_trees * config["max_nodes"] * config["has_categories"]
        return SharedArrays(
            shard_offsets=shard_offsets,
            search_offsets=np.searchsorted(binned.features["bin_offset"], bin_offsets),
            monotonic_cst=monotonic_cst,
            group_offsets=group_offsets,
            group_features=group_features,
            feature_offsets=csc_arrays[0],
            sample_indices=csc_arrays[1],
            bin_indices=csc_arrays[2],
            thread_count=allocate_aligned(LINE_LENGTH, np.int64),
            shard_losses=allocate_aligned((config["n_shards"], LINE_LENGTH), np.float64),
            output_nodes=np.empty((n_trees, config["max_nodes"]), state.OUTPUT_NODE_DTYPE),
            output_subsets=np.empty((n_subsets, SUBSET_BYTES), np.uint8),
            output_node_counts=np.empty(n_trees, np.int64),
            output_losses=np.empty((n_trees, 4)),
        )

    def _allocate_workspace(self, n_tasks: int) -> TreeWorkspace:
        binned, config = self.binned, self.config
        n_shards, max_nodes, width = config["n_shards"], config["max_nodes"], binned.histogram_width
        n_slots = count_slots(config, binned.n_samples)
        padded_length = binned.n_samples + BLOCK_SIZE
        max_shard_length = int(np.diff(self.shared.shard_offsets).max())
        right_buffer_length = max_shard_length // BLOCK_SIZE + 2 * LINE_LENGTH & -LINE_LENGTH
        batch_shape = n_tasks, state.BATCH_CAPACITY
        return TreeWorkspace(
            state=allocate_aligned_zeros(1, state.TREE_STATE_DTYPE),
            gradients=allocate_aligned(padded_length, np.float32),
            hessians=allocate_aligned(padded_length, np.float32),
            quantized=allocate_aligned(padded_length, np.int32),
            entries=allocate_aligned(padded_length, np.int64),
            column=np.empty(padded_length if binned.is_sparse else 0, np.uint8),
            nodes=np.zeros(max_nodes, state.NODE_DTYPE),
            subsets=np.empty((max_nodes * config["has_categories"], SUBSET_BYTES), np.uint8),
            shards=allocate_aligned(n_shards, state.SHARD_DTYPE),
            ranges=np.empty((n_shards, max_nodes, 2), np.int32),
            leaf_sums=np.empty((n_shards, max_nodes, 2)),
            slot_nodes=np.empty(n_slots, np.int64),
            slot_splits=np.empty(n_slots, state.SPLIT_DTYPE),
            slot_sides=allocate_aligned((n_slots, MAX_BINS), np.uint8),
            feature_states=np.empty((n_slots, binned.n_features), np.uint8),
            active_groups=np.empty((n_slots, config["n_interaction_groups"]), np.uint8),
            histograms=allocate_aligned((config["n_histograms"] + 1, width), np.int64),
            allowed_features=np.empty(binned.n_features, np.uint8),
            task_claims=allocate_aligned_zeros((n_tasks, LINE_LENGTH), np.int64),
            task_results=allocate_aligned(n_tasks, state.TASK_DTYPE),
            task_splits=allocate_aligned((n_tasks, LINE_LENGTH), state.SPLIT_DTYPE),
            task_sides=allocate_aligned((n_tasks, LINE_LENGTH, MAX_BINS), np.uint8),
            right_buffers=allocate_aligned((n_tasks, right_buffer_length), np.int64),
            right_buffer_length=right_buffer_length,
            batch_indices=allocate_aligned(batch_shape, np.int32),
            batch_sums=allocate_aligned(batch_shape, np.int64),
            batch_list_starts=allocate_aligned(batch_shape, np.int64),
            batch_list_ends=allocate_aligned(batch_shape, np.int64),
            partial_histograms=allocate_aligned((min(n_tasks, n_shards) - 1, width), np.int64),
            category_order=allocate_aligned((n_tasks, MAX_BINS), np.int64),
            category_scores=allocate_aligned((n_tasks, MAX_BINS), np.float64),
            category_bins=allocate_aligned((n_tasks, MAX_BINS), np.int64),
        )

    def _copy_output(self, first_tree: int, end_tree: int) -> GrownTrees:
        shared, n_outputs = self.shared, int(self.config["n_outputs"])
        node_counts = shared.output_node_counts[: end_tree - first_tree].copy()
        positions = np.flatnonzero(np.arange(self.config["max_nodes"]) < node_counts[:, None])
        nodes = shared.output_nodes.take(positions)
        subsets = shared.output_subsets[positions[nodes["flags"] & SUBSET > 0]]
        if (original_indices := self.binned.original_feature_indices) is not None:
            is_split = nodes["feature"] != LEAF
            nodes["feature"][is_split] = original_indices[nodes["feature"][is_split]]
        round_ends = slice(~first_tree % n_outputs, end_tree - first_tree, n_outputs)
        return GrownTrees(nodes, subsets, node_counts, shared.output_losses[round_ends].copy())


def _configure_tree_size(config: Record, binned: BinnedDataset, params: BoostingParams) -> None:
    n_samples = binned.n_samples
    max_depth = min(params.max_depth or NO_LIMIT, NO_LIMIT)
    min_samples_leaf = min(params.min_samples_leaf, n_samples)
    max_leaves = min(n_samples // min_samples_leaf, 2 ** min(max_depth, 31))
    if params.max_leaf_nodes and params.max_leaf_nodes < max_leaves:
        config["max_leaf_nodes"] = max_leaves = params.max_leaf_nodes
    config["max_nodes"] = 2 * max_leaves - 1
    config["max_depth"] = max_depth
    config["min_samples_leaf"] = min_samples_leaf
    min_samples_split = max(params.min_samples_split, 2 * min_samples_leaf)
    config["min_samples_split"] = min(min_samples_split, NO_LIMIT)
    count_bits = min(int(min_samples_leaf).bit_length() + COUNT_MARGIN_BITS, n_samples.bit_length())
    config["count_bits"] = count_bits = max(count_bits, COUNT_MARGIN_BITS)
    config["gradient_shift"] = count_bits + (63 - count_bits) // 2
    n_shards = min(n_samples // MIN_SHARD_SAMPLES, MAX_NODE_RECORDS // max_leaves, MAX_SHARDS)
    config["n_shards"] = 1 << max(int(n_shards).bit_length() - 1, 0)


def _configure_histograms(config: Record, binned: BinnedDataset, params: BoostingParams) -> None:
    config["is_sparse"] = binned.is_sparse
    config["has_categories"] = binned.features["is_categorical"].any()
    config["n_tree_features"] = math.ceil(params.colsample_bytree * binned.n_features)
    n_node_features = params.max_features * config["n_tree_features"]
    config["n_node_features"] = math.ceil(n_node_features - 1e-9)  # not up from a rounding error
    list_length = (1 - binned.features["most_frequent_fraction"]).sum()
    config["builds_by_feature"] = (
        not binned.is_sparse and BY_FEATURE_COST * n_node_features < list_length
    )
    if not config["builds_by_feature"]:
        max_histograms = MAX_HISTOGRAM_BYTES // (8 * binned.histogram_width)
        config["n_histograms"] = min(count_slots(config, binned.n_samples), max_histograms)


def _encode_constraints(
    binned: BinnedDataset, params: BoostingParams
) -> tuple[FloatArray, IntArray, IntArray]:
    """Return `monotonic_cst`, `group_offsets` and `group_features` for the binned features."""
    directions, groups = params.monotonic_cst, params.interaction_groups or []
    if (original_indices := binned.original_feature_indices) is not None:
        directions = None if directions is None else directions[original_indices]
        new_index = {original: index for index, original in enumerate(original_indices.tolist())}
        groups = [[new_index[index] for index in group if index in new_index] for group in groups]
    return (
        np.full(binned.n_features, 0 if directions is None else directions, np.float32),
        compute_offsets(np.array([len(group) for group in groups], np.int64)),
        np.array([index for group in groups for index in group], np.int32),
    )
