"""The classification tree grower: its memory, and the Python that drives its kernel."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import numpy as np

from hedgerow._jit.dispatch import get_monomorphic_kernel
from hedgerow._jit.simd import LANES, allocate_aligned, allocate_aligned_zeros
from hedgerow._jit.task_queue import get_queue_thread_count, open_task_queue
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.threads import get_thread_count, map_in_threads
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.kernels import state
from hedgerow.tree.kernels.categories import CategorySortBuffer
from hedgerow.tree.kernels.classification import grow_classification_tree
from hedgerow.tree.kernels.exact_split import MAX_GRID_THRESHOLDS
from hedgerow.tree.kernels.export import TreeOutputBuffer
from hedgerow.tree.kernels.histogram import PREFETCH_DISTANCE
from hedgerow.tree.kernels.samples import LabeledSamples
from hedgerow.tree.kernels.shards import SHARD_DTYPE, NodeTasks
from hedgerow.tree.kernels.sparse_index import SparseIndex
from hedgerow.tree.kernels.state import (
    FINALIZE,
    GROUP_SIZE,
    INITIALIZE,
    LEAF,
    MAX_BINS,
    SUBSET,
    SUBSET_BYTES,
    GrowerWorkspace,
    Record,
)
from hedgerow.tree.pruning import prune_tree
from hedgerow.tree.selection import argsort_by_class
from hedgerow.tree.structure import TreeEnsemble

CRITERIA = {
    "gini": state.GINI,
    "entropy": state.ENTROPY,
    "log_loss": state.ENTROPY,
    "error": state.ERROR,
}
MAX_EXACT_SAMPLES = 64  # up to here, comparing all pairs of samples is faster than histograms
MAX_SCREENED_SAMPLES = 512  # up to here, finding constant features is faster than drawing them
VALUES_PER_CALL = 2**25  # read between checks for cancellation: about 50 ms
MAX_HISTOGRAM_BYTES = 2**28  # that one thread keeps for subtraction
MIN_PARALLEL_WORK = 2**24  # values times depth, from which one tree repays several threads
MIN_SHARED_VALUES = 2**21  # bin list entries, from which threads share the work of one node
MIN_SHARED_LEAF_SAMPLES = 2048  # on average; with fewer, a subtree for each thread is faster
MIN_SUBTREE_DEPTH = 2  # forking shallower subtrees takes longer than growing them
ASSUMED_DEPTH = 32  # of a tree without `max_depth`, for estimating its work
NO_LIMIT = 2**31 - 1


class TreeParams(NamedTuple):
    """How a tree is grown. The names are scikit-learn's, but sizes are always counts."""

    criterion: str = "gini"
    max_depth: int | None = None
    min_samples_split: int = 2
    min_samples_leaf: int = 1
    min_weight_fraction_leaf: float = 0.0
    max_features: int | None = None
    max_leaf_nodes: int | None = None
    min_impurity_decrease: float = 0.0
    ccp_alpha: float = 0.0
    splitter: str = "best"
    monotonic_cst: tuple[int, ...] | None = None  # by feature, for the probability of class 1
    n_outputs: int = 1  # the number of copies of each sample; see `hedgerow.tree.multi_output`

    @property
    def impurity_scale(self) -> float:
        """The impurity decrease of the copies, for a mean decrease of 1 over the outputs."""
        return 1 / self.n_outputs if self.criterion == "gini" else 1.0


class _ThreadMemory(NamedTuple):
    """The memory for growing one subtree."""

    workspace: GrowerWorkspace
    category_buffer: CategorySortBuffer | None
    sparse_index: SparseIndex | None

    def count_root_samples(self) -> int:
        root = self.workspace.nodes[0]
        return int(root["end"] - root["start"])


class ClassificationTreeGrower:
    """Grows classification trees on one dataset, one at a time, reusing its memory.

    Parameters
    ----------
    binned : BinnedDataset
    class_indices : ndarray of shape (n_samples,), dtype int32
    n_classes : int
    params : TreeParams
        `monotonic_cst` requires two classes.
    max_exact_samples : int
        Nodes of up to this many samples get the exact search, whatever the bins.
    count_by_weight : bool
        Whether a sample of integer weight counts that many times toward `max_exact_samples`.

    Attributes
    ----------
    leaf_indices : ndarray of shape (n_samples,), dtype int32
        Each sample's leaf in the latest tree, or -1 if its weight was zero.
    splits_all_nodes_in_parallel : bool
        Whether threads share each node, through a task queue. Otherwise they share at most the top
        levels, and then grow a subtree each.
    """

    def __init__(
        self,
        binned: BinnedDataset,
        class_indices: IntArray,
        n_classes: int,
        params: TreeParams,
        *,
        max_exact_samples: int = MAX_EXACT_SAMPLES,
        count_by_weight: bool = False,
    ) -> None:
        n_samples, n_features = binned.n_samples, binned.n_features
        self.binned = binned
        self.n_classes = n_classes
        self.params = params
        self.leaf_indices = np.empty(n_samples, np.int32)
        self._config = config = _make_config(binned, n_classes, params)
        config["max_exact_samples"] = max_exact_samples
        config["count_by_weight"] = count_by_weight
        self._data = binned.get_arrays(with_bin_lists=bool(config["n_histograms"]))
        self._has_categories = bool(binned.features["is_categorical"].any())
        class_indices = np.ascontiguousarray(class_indices, np.int32)
        self._labels = (*argsort_by_class(class_indices, n_classes), class_indices)
        signature_key = self._has_categories, binned.is_sparse, self._data.bin_list_indices.dtype
        self._kernel = get_monomorphic_kernel(grow_classification_tree, *signature_key)
        self._parallel_kernel = get_monomorphic_kernel(
            grow_classification_tree, *signature_key, NodeTasks
        )

        self._shared_arrays = {
            "samples": np.zeros(n_samples + 2 * PREFETCH_DISTANCE, np.int64),
            "partition_buffer": np.empty(n_samples, np.int64),
            "split_values": np.empty(n_samples + LANES, np.float32),
            "splits": np.empty(n_samples, state.SPLIT_DTYPE),
            "subsets": np.empty((n_samples * self._has_categories, SUBSET_BYTES), np.uint8),
            "monotonic_cst": np.full(n_features, params.monotonic_cst or 0, np.float32),
        }
        self._sample_locations = np.zeros(n_samples if binned.is_sparse else 0, np.int64)
        self._initial_list_heads = np.zeros(n_features, np.int64)
        self._memories = [self._allocate_memory()]
        self._output = TreeOutputBuffer(
            feature=np.empty(2 * n_samples, np.int32),
            threshold=np.empty(n_samples),
            flags=np.empty(n_samples, np.uint8),
            split_positions=np.empty(n_samples, np.int32),
            leaf_n_samples=np.empty(n_samples, np.int32),
            leaf_n_values=np.empty(n_samples, np.int32),
            output=np.empty(n_samples, np.int32),
            value=np.empty(n_samples),
        )
        self._can_share_nodes = (
            bool(config["n_histograms"])
            and not binned.is_sparse
            and self._data.bin_list_indices.size >= MIN_SHARED_VALUES
        )
        has_large_leaves = n_samples >> min(int(config["max_depth"]), 63) >= MIN_SHARED_LEAF_SAMPLES
        self.splits_all_nodes_in_parallel = self._can_share_nodes and (
            has_large_leaves or bool(config["max_leaf_nodes"])
        )
        work = n_samples * n_features * min(int(config["max_depth"]), ASSUMED_DEPTH)
        work = 0 if config["max_leaf_nodes"] else work
        # A tree is forked until each thread has a subtree, and then for this many more levels.
        self._n_extra_fork_levels = (work >= MIN_PARALLEL_WORK) + (work >= 4 * MIN_PARALLEL_WORK)

    def grow(
        self,
        sample_weight: FloatArray,
        seed: int,
        feature_indices: IntArray | None = None,
        n_jobs: int | None = 1,
    ) -> TreeEnsemble:
        """Grow a tree, which does not depend on `n_jobs`.

        Requires weights that are not all zero, and distinct `feature_indices`.
        """
        sample_weight = np.ascontiguousarray(sample_weight, np.float64)
        labeled = LabeledSamples(*self._labels, sample_weight, self.leaf_indices)
        self._reset_root(seed, feature_indices)
        tree = self._copy_tree(*self._grow_all_nodes(labeled, n_jobs))
        if self.params.ccp_alpha:
            ccp_alpha = self.params.ccp_alpha * self.params.impurity_scale
            tree, new_leaf_indices = prune_tree(
                tree, self.n_classes, self.params.criterion, ccp_alpha
            )
            self.leaf_indices[:] = np.append(new_leaf_indices, -1)[self.leaf_indices]
        return tree

    def _grow_all_nodes(self, labeled: LabeledSamples, n_jobs: int | None) -> tuple[int, int]:
        """Return the numbers of splits and leaf values."""
        root_memory = self._memories[0]
        if self.splits_all_nodes_in_parallel:
            with self._open_tasks(n_jobs) as tasks:
                return self._grow_to_completion(labeled, tasks, INITIALIZE | FINALIZE, root_memory)
        if not self._n_extra_fork_levels or get_thread_count(n_jobs) == 1:
            return self._grow_to_completion(labeled, None, INITIALIZE | FINALIZE, root_memory)
        subtrees = self._fork_subtrees(labeled, n_jobs)
        map_in_threads(partial(self._grow_to_completion, labeled, None, 0), subtrees, n_jobs)
        return self._grow_to_completion(labeled, None, FINALIZE, root_memory)

    @contextmanager
    def _open_tasks(self, n_jobs: int | None) -> Iterator[NodeTasks | None]:
        """Yield the means for threads to share a node, or None if no other thread is idle."""
        with open_task_queue(n_jobs) as queue:
            capacity = 2 * get_queue_thread_count(queue)
            shards = np.empty(capacity + self.n_classes + 1, SHARD_DTYPE)
            histograms = allocate_aligned((capacity, self.binned.histogram_width), np.int32)
            yield NodeTasks(queue, shards, histograms) if capacity > 2 else None

    def _allocate_memory(self) -> _ThreadMemory:
        binned, n_segments = self.binned, self.n_classes + 1
        n_slots = count_slots(self._config, binned.n_samples)
        histograms_shape = self._config["n_histograms"], n_segments, binned.histogram_width
        block_rows = 2 * binned.n_samples + MAX_GRID_THRESHOLDS + 8
        workspace = GrowerWorkspace(
            **self._shared_arrays,
            slot_state=np.zeros(2, np.int64),
            nodes=np.zeros(n_slots, state.NODE_DTYPE),
            segments=np.empty((n_slots, n_segments), state.SEGMENT_DTYPE),
            candidate_features=np.empty((n_slots, binned.n_features), np.int32),
            category_sides=np.empty((n_slots, MAX_BINS), np.uint8),
            histograms=allocate_aligned(histograms_shape, np.int32),
            group_histogram=allocate_aligned_zeros((n_segments, state.GROUP_STRIDE), np.int32),
            group_features=np.empty(2 * GROUP_SIZE, np.int64),
            block=allocate_aligned(block_rows * GROUP_SIZE, np.float32),
            prefix_sums=allocate_aligned((n_segments, LANES), np.int32),
            is_nonconstant=np.empty_like(self._data.has_merged_values),
        )
        category_buffer = sparse_index = None
        if self._has_categories:
            category_buffer = CategorySortBuffer(
                order=np.empty(MAX_BINS, np.int64),
                scores=np.empty(MAX_BINS),
                bins=np.zeros((n_segments, MAX_BINS), np.int32),
            )
        if binned.sparse_bins is not None:
            sparse_index = SparseIndex(
                *binned.sparse_bins,
                n_samples=binned.n_samples,
                sample_locations=self._sample_locations,
                hits=np.empty(binned.n_samples + 1, np.int64),
                list_heads=self._initial_list_heads.copy(),
                clock=np.zeros(1, np.int64),
                links=np.empty(2 * len(binned.sparse_bins.values) + 1, np.int64),
            )
        return _ThreadMemory(workspace, category_buffer, sparse_index)

    def _reset_root(self, seed: int, feature_indices: IntArray | None) -> None:
        if feature_indices is None:
            feature_indices = np.arange(self.binned.n_features)
        workspace = self._memories[0].workspace
        workspace.candidate_features[0, : len(feature_indices)] = feature_indices
        root = workspace.nodes[0]
        root["n_candidates"] = len(feature_indices)
        root["seed"] = seed
        if self.binned.is_sparse:
            self._initial_list_heads[:] = np.iinfo(np.int64).max
            self._initial_list_heads[feature_indices] = 0
            for _, _, sparse_index in self._memories:
                assert sparse_index is not None
                sparse_index.list_heads[:] = self._initial_list_heads
                sparse_index.clock[0] = 0

    def _run_kernel(
        self, labeled: LabeledSamples, tasks: NodeTasks | None, stages: int, budget: int,
        memory: _ThreadMemory,
    ) -> tuple[int, int]:  # fmt: skip
        compiled = self._kernel if tasks is None else self._parallel_kernel
        return compiled.call(
            self._data, self._config, labeled, self._output, *memory, tasks, stages, budget
        )

    def _grow_to_completion(
        self, labeled: LabeledSamples, tasks: NodeTasks | None, stages: int, memory: _ThreadMemory
    ) -> tuple[int, int]:
        """Grow all open nodes of `memory`, and return the numbers of splits and leaf values."""
        budget = VALUES_PER_CALL * (1 if tasks is None else get_queue_thread_count(tasks.queue))
        while True:
            raise_if_cancelled()
            n_splits, n_values = self._run_kernel(labeled, tasks, stages, budget, memory)
            if n_splits >= 0:
                return n_splits, n_values
            stages &= ~INITIALIZE

    def _fork_subtrees(self, labeled: LabeledSamples, n_jobs: int | None) -> list[_ThreadMemory]:
        """Split the top levels, and return a memory for each open node, the largest first."""
        n_narrow_levels = (get_thread_count(n_jobs) - 1).bit_length()  # of fewer nodes than threads
        n_levels = n_narrow_levels + self._n_extra_fork_levels
        n_levels = min(n_levels, int(self._config["max_depth"]) - MIN_SUBTREE_DEPTH)
        level_stages = [INITIALIZE] + [0] * (n_levels - 1)
        subtrees = self._memories[:1]
        unused_memories = self._iter_unused_memories()
        if self._can_share_nodes:
            with self._open_tasks(n_jobs) as tasks:
                for stages in level_stages[:n_narrow_levels]:
                    results = [
                        self._run_kernel(labeled, tasks, stages, 1, each) for each in subtrees
                    ]
                    subtrees = _fork_open_nodes(subtrees, results, unused_memories)
            del level_stages[:n_narrow_levels]
        for stages in level_stages:
            split_once = partial(self._run_kernel, labeled, None, stages, 1)
            results = map_in_threads(split_once, subtrees, n_jobs)
            subtrees = _fork_open_nodes(subtrees, results, unused_memories)
        return sorted(subtrees, key=_ThreadMemory.count_root_samples, reverse=True)

    def _iter_unused_memories(self) -> Iterator[_ThreadMemory]:
        """Yield each memory but the root's, and allocate more as they are needed."""
        yield from self._memories[1:]
        while True:
            self._memories.append(self._allocate_memory())
            yield self._memories[-1]

    def _copy_tree(self, n_splits: int, n_values: int) -> TreeEnsemble:
        output, n_leaves = self._output, n_splits + 1
        feature = output.feature[: n_splits + n_leaves].copy()
        flags = output.flags[:n_splits].copy()
        subsets = self._shared_arrays["subsets"]
        if self._has_categories:
            subsets = subsets[output.split_positions[:n_splits][flags & SUBSET > 0]]
        if (original_indices := self.binned.original_feature_indices) is not None:
            feature[feature != LEAF] = original_indices[feature[feature != LEAF]]
        return TreeEnsemble(
            feature=feature,
            threshold=output.threshold[:n_splits].copy(),
            flags=flags,
            subsets=subsets,
            leaf_n_samples=output.leaf_n_samples[:n_leaves] // self.params.n_outputs,
            leaf_n_values=output.leaf_n_values[:n_leaves].copy(),
            output=output.output[:n_values].copy(),
            value=output.value[:n_values].copy(),
        )


def _make_config(binned: BinnedDataset, n_classes: int, params: TreeParams) -> Record:
    n_samples, n_features = binned.n_samples, binned.n_features
    max_depth = min(params.max_depth or NO_LIMIT, NO_LIMIT)
    max_features = min(params.max_features or n_features, n_features)
    max_leaf_nodes = params.max_leaf_nodes or n_samples
    min_samples_split = max(params.min_samples_split, 2 * params.min_samples_leaf)
    config = np.zeros(1, state.GROWER_CONFIG_DTYPE)[0]
    config["criterion"] = CRITERIA[params.criterion]
    config["is_random"] = params.splitter == "random"
    config["is_monotonic"] = any(params.monotonic_cst or ())
    config["n_classes"] = n_classes
    config["n_outputs"] = params.n_outputs
    config["max_depth"] = max_depth
    config["max_features"] = max_features
    if max_leaf_nodes < min(n_samples, 2 ** min(max_depth, 31)):
        config["max_leaf_nodes"] = max_leaf_nodes
    config["min_samples_split"] = min(min_samples_split * params.n_outputs, NO_LIMIT)
    config["min_samples_leaf"] = min(params.min_samples_leaf * params.n_outputs, NO_LIMIT)
    config["min_weight_fraction_leaf"] = params.min_weight_fraction_leaf
    config["min_impurity_decrease"] = params.min_impurity_decrease * params.impurity_scale

    is_pruned_by_bound = binned.is_sparse and params.criterion == "gini"
    if 2 * max_features >= n_features and not is_pruned_by_bound and not config["is_random"]:
        histogram_bytes = (n_classes + 1) * binned.histogram_width * 4
        n_slots = count_slots(config, n_samples)
        config["n_histograms"] = min(n_slots, MAX_HISTOGRAM_BYTES // histogram_bytes)
    can_screen = not binned.features["has_merged_values"].all()
    if can_screen and n_features <= state.BYTE_LANES * max_features:
        max_screened = MAX_EXACT_SAMPLES if config["n_histograms"] else MAX_SCREENED_SAMPLES
        config["max_screened_samples"] = max_screened
    return config


def count_slots(config: Record, n_samples: int) -> int:
    """Return the maximum number of open nodes. Depth-first growth takes the smaller child first."""
    return int(config["max_leaf_nodes"] or min(n_samples.bit_length(), config["max_depth"]) + 2)


def _fork_open_nodes(
    subtrees: list[_ThreadMemory],
    results: list[tuple[int, int]],
    unused_memories: Iterator[_ThreadMemory],
) -> list[_ThreadMemory]:
    """Return a memory for each child of the `subtrees` whose kernel calls made a split."""
    parents = [each for each, (n_splits, _) in zip(subtrees, results, strict=True) if n_splits < 0]
    children = [next(unused_memories) for _ in parents]
    for parent, child in zip(parents, children, strict=True):
        _move_second_slot(parent.workspace, child.workspace)
    return parents + children


def _move_second_slot(source: GrowerWorkspace, target: GrowerWorkspace) -> None:
    """Make the node in slot 1 of `source` the only open node of `target`."""
    target.nodes[0] = source.nodes[1]
    target.segments[0] = source.segments[1]
    target.candidate_features[0] = source.candidate_features[1]
    if source.nodes[1]["has_histogram"]:
        target.histograms[0] = source.histograms[1]
    target.slot_state[:] = source.slot_state[:] = 1, 0
