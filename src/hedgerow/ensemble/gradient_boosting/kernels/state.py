"""The record types and arrays that the boosting kernels share.

The terms of `hedgerow.tree.kernels.state` apply, and these:

output
    One column of the raw predictions: the log-odds of class 1 for two classes, and otherwise one
    logit for each class. A round adds one tree for each output.
shard
    A fixed range of samples. A node lists its samples separately for each shard (see `blocks`), so
    threads partition their shards independently, and each shard stays in one core's cache.
packed sums
    The quantized gradient sum, quantized Hessian sum and sample count of a set of samples, as three
    bit fields of one int64. One addition updates all three, and the result is exact in any order.
step, task
    A step is one parallel stage, and a task is one thread's part of it.

Floating-point sums are added by shard, in shard order. The shards don't depend on the number of
threads, so neither does any result.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._typing import Array
from hedgerow.tree.kernels.histogram import PREFETCH_DISTANCE
from hedgerow.tree.kernels.state import BYTE_LANES, make_record_dtype

SAMPLE_LANES = 16  # the same on every processor
BLOCK_SIZE = BYTE_LANES  # samples in one bit mask; arrays by sample are padded to a multiple
BINOMIAL, MULTINOMIAL, EXPONENTIAL = range(3)  # losses
EXCLUDED, CANDIDATE, SELECTED = range(3)  # the state of a feature in a node
N_SEARCH_BLOCKS = 256  # ranges of features with equally many bins, which search tasks divide
BATCH_SIZE = 512  # samples listed at once for a histogram; more would crowd it out of the cache
BATCH_CAPACITY = BATCH_SIZE + BLOCK_SIZE + PREFETCH_DISTANCE

CONFIG_DTYPE = make_record_dtype(
    seed=np.uint64,
    loss=np.int64,
    n_outputs=np.int64,
    learning_rate=np.float64,
    max_step=np.float64,
    hessian_factor=np.float64,
    splits_by_weight=np.bool_,  # splits use the sample weight in place of the Hessian
    subsample=np.float64,
    tracks_loss=np.bool_,
    n_tree_features=np.int64,  # that each tree draws
    n_node_features=np.int64,  # that each node draws from those
    is_random=np.bool_,  # each feature gets one random threshold
    is_monotonic=np.bool_,
    max_depth=np.int64,
    max_leaf_nodes=np.int64,  # if not 0, growth is best-first
    min_samples_split=np.int64,
    min_samples_leaf=np.int64,
    min_child_hessian=np.float64,
    min_gain=np.float64,
    l2_regularization=np.float64,
    count_bits=np.int64,  # the width of the count field in packed sums
    gradient_shift=np.int64,  # the position of the gradient field
    is_sparse=np.bool_,
    has_categories=np.bool_,
    n_shards=np.int64,
    max_nodes=np.int64,
    n_histograms=np.int64,  # this many slots keep their histogram; the others share one more
    builds_by_feature=np.bool_,  # only the selected features get a histogram, without subtraction
    n_interaction_groups=np.int64,
    # The schedule, which changes no result.
    max_tasks_per_tree=np.int64,  # that one tree has enough work for
    has_thread_workspaces=np.bool_,  # each thread has the memory to grow a tree of its own
    prefetches_entries=np.bool_,
    n_search_tasks=np.int64,
    min_parallel_histogram_samples=np.int64,
    first_tree=np.int64,  # of the current kernel call
    first_independent_tree=np.int64,  # while each task is a whole tree, that of task 0; or -1
)
TREE_STATE_DTYPE = make_record_dtype(
    output=np.int64,
    seed=np.uint64,
    round_index=np.int64,
    bag_seed=np.uint64,  # shared by the trees of a round
    max_tasks=np.int64,
    n_nodes=np.int64,
    n_slots=np.int64,
    gradient_scale=np.float64,  # quantized units for a gradient of 1
    hessian_scale=np.float64,
    # In quantized units.
    l2_regularization=np.float32,
    min_child_hessian=np.float32,
    sufficient_hessian=np.float32,  # a greater sum takes at least `min_samples_leaf` samples
    # The current step.
    step=np.int64,
    step_id=np.int64,
    n_tasks=np.int64,
    node_index=np.int64,
    sibling_index=np.int64,  # the node whose histogram comes by subtraction, or -1
    n_partial_histograms=np.int64,
)
NODE_DTYPE = make_record_dtype(
    parent=np.int64,
    left=np.int64,  # 0 for a leaf; the right child is the next node
    depth=np.int64,
    n_samples=np.int64,  # including those out of the bag
    sums=np.int64,  # packed
    slot=np.int64,
    seed=np.uint64,
    needs_search=np.bool_,
    lower_bound=np.float64,  # of the Newton steps of its descendants, before the learning rate
    upper_bound=np.float64,
    threshold=np.float64,
    feature=np.int32,
    flags=np.uint8,
    value=np.float64,  # a leaf's step, or a split's gain
)
SPLIT_DTYPE = make_record_dtype(
    feature=np.int64,  # -1 if there is none
    score=np.float32,  # the sum of the children's `gradient**2 / hessian`, quantized
    gain=np.float64,
    last_left_bin=np.int64,
    missing_go_right=np.bool_,
    left_sums=np.int64,
)
SHARD_DTYPE = make_record_dtype(
    max_gradient=np.float64,  # of the absolute values
    gradient_sum=np.float64,
    max_hessian=np.float64,
    hessian_sum=np.float64,
    sums=np.int64,  # packed
    padding=(np.int64, 3),  # to a cache line
)
TASK_DTYPE = make_record_dtype(
    n_left=np.int64,
    left_max_bin=np.int64,  # of the samples that went left
    right_min_bin=np.int64,  # of those that went right, where the missing bin counts as MAX_BINS
    min_bin=np.int64,  # of all of them
    padding=(np.int64, 4),
)
OUTPUT_NODE_DTYPE = make_record_dtype(
    feature=np.int32,
    n_samples=np.int32,
    threshold=np.float64,
    value=np.float64,  # a leaf's step, or a split's gain
    flags=np.uint8,
)


class Targets(NamedTuple):
    """Labels and predictions. Arrays by sample are padded with samples of weight zero."""

    class_indices: Array  # int32
    sample_weight: Array  # float32, with mean 1
    raw_predictions: Array  # float32, (n_outputs, padded_length)
    residuals: Array  # the same shape: the loss's gradient, without the weight
    padded_length: int


class SharedArrays(NamedTuple):
    """What all trees read besides the binned data and the targets, and where they are written."""

    shard_offsets: Array  # multiples of BLOCK_SIZE, and then n_samples
    search_offsets: Array  # the first feature of each search block, and then n_features
    monotonic_cst: Array  # float32, by feature
    group_offsets: Array  # the features of each interaction group, in CSR layout
    group_features: Array
    feature_offsets: Array  # from `SparseBins`, or empty for dense data
    sample_indices: Array
    bin_indices: Array
    thread_count: Array  # element 0: the threads that have entered the current kernel call
    shard_losses: Array  # (n_shards, LINE_LENGTH)
    # By tree of the current kernel call.
    output_nodes: Array  # OUTPUT_NODE_DTYPE, (n_trees, max_nodes), in preorder
    output_subsets: Array  # likewise, if any feature is categorical
    output_node_counts: Array
    output_losses: Array  # (n_trees, 4): after the last tree of a round, see `update_residuals`


class TreeWorkspace(NamedTuple):
    """The memory for growing one tree, on one thread or on many."""

    state: Array  # one TREE_STATE_DTYPE
    gradients: Array  # float32, weighted
    hessians: Array
    quantized: Array  # int32, see `pack_quantized`
    entries: Array  # see `blocks`
    column: Array  # for sparse data, the bin indices of the split feature
    nodes: Array  # NODE_DTYPE
    subsets: Array  # by node, if any feature is categorical
    shards: Array  # SHARD_DTYPE
    ranges: Array  # int32, (n_shards, max_nodes, 2): start and end in `entries`
    leaf_sums: Array  # float64, the same shape: unquantized gradient and Hessian
    # By slot.
    slot_nodes: Array
    slot_splits: Array  # SPLIT_DTYPE
    slot_sides: Array  # (n_slots, MAX_BINS): 1 for each category's bin that goes right
    feature_states: Array  # (n_slots, n_features)
    active_groups: Array  # (n_slots, n_interaction_groups)
    histograms: Array  # packed sums, (n_histograms + 1, histogram_width)
    allowed_features: Array  # scratch, by feature
    # By task.
    task_claims: Array  # (n_tasks, LINE_LENGTH): the last step that ran each
    task_results: Array  # TASK_DTYPE
    task_splits: Array  # SPLIT_DTYPE, (n_tasks, LINE_LENGTH), of which two are used
    task_sides: Array  # MAX_BINS for each of `task_splits`
    right_buffers: Array  # entries, (n_tasks, right_buffer_length)
    right_buffer_length: int  # the blocks of the longest shard, padded
    # A batch of a node's samples, (n_tasks, BATCH_CAPACITY).
    batch_indices: Array  # int32
    batch_sums: Array  # packed
    batch_list_starts: Array
    batch_list_ends: Array
    partial_histograms: Array  # for tasks from 1 on
    category_order: Array  # (n_tasks, MAX_BINS), as in `CategorySortBuffer`
    category_scores: Array
    category_bins: Array
