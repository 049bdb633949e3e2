"""Passes over a node's samples, shard by shard: histograms and leaf updates."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LANES, convert, gather, load, reduce_add, splat, store, where
from hedgerow._jit.span import Span, prefetch, span
from hedgerow.ensemble.gradient_boosting.kernels.blocks import (
    append_sample_indices,
    get_block_mask,
    get_block_start,
    get_node_offset,
    get_node_range,
)
from hedgerow.ensemble.gradient_boosting.kernels.quantization import to_packed_sums
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    BATCH_CAPACITY,
    BATCH_SIZE,
    BLOCK_SIZE,
    SELECTED,
    TreeWorkspace,
)
from hedgerow.tree.kernels.histogram import (
    PREFETCH_DISTANCE,
    accumulate_sample,
    clear_bins,
    prefetch_bin_list,
)
from hedgerow.tree.kernels.intrinsics import expand_mask
from hedgerow.tree.kernels.state import BinnedArrays, Record, int64

LOOKUP_LANES = 8


@kernel(inline=True)
def get_histogram(
    data: BinnedArrays, workspace: TreeWorkspace, config: Record, node: Record
) -> Span:
    """Return the histogram of the node's slot, or the shared one if the slot has none."""
    return span(workspace.histograms, min(node.slot, config.n_histograms) * data.histogram_width)


@kernel(inline=True)
def _prepare_batch(
    data: BinnedArrays, workspace: TreeWorkspace, config: Record, offset: int, n_samples: int
) -> None:
    """Look up the packed sums and bin list of each sample in the batch at `offset`.

    These loads don't wait for each other, as they would among the additions to a histogram.
    """
    store(workspace.batch_indices, offset + n_samples, splat(np.int32(0), LOOKUP_LANES))
    count_bits, gradient_shift = config.count_bits, config.gradient_shift
    has_list_offsets = (not data.bin_list_stride) & (not config.builds_by_feature)
    for position in range(offset, offset + n_samples, LOOKUP_LANES):
        indices = convert(load(workspace.batch_indices, position, LOOKUP_LANES), np.int64)
        samples = convert(gather(workspace.quantized, indices), np.int64)
        store(workspace.batch_sums, position, to_packed_sums(samples, count_bits, gradient_shift))
        starts = indices * data.bin_list_stride
        ends = starts + data.bin_list_stride
        if has_list_offsets:
            starts = gather(data.bin_list_offsets, indices)
            ends = gather(span(data.bin_list_offsets, 1), indices)
        store(workspace.batch_list_starts, position, starts)
        store(workspace.batch_list_ends, position, ends)


@kernel(inline=True)
def _accumulate_bin_lists(
    data: BinnedArrays, workspace: TreeWorkspace, offset: int, n_samples: int, bins: Span
) -> None:
    """Add the batch at `offset` to the histogram of all features."""
    lists, mean_length = data.bin_list_indices, data.bin_list_mean_length
    starts, ends = workspace.batch_list_starts, workspace.batch_list_ends
    for position in range(offset, offset + min(n_samples, PREFETCH_DISTANCE)):
        prefetch_bin_list(lists, starts[position], mean_length)
    for position in range(offset, offset + n_samples):
        prefetch_bin_list(lists, starts[position + PREFETCH_DISTANCE], mean_length)
        sums = workspace.batch_sums[position]
        accumulate_sample(lists, starts[position], ends[position], sums, bins)


@kernel(inline=True)
def _accumulate_columns(
    data: BinnedArrays, workspace: TreeWorkspace, feature_states: Span, offset: int,
    n_samples: int, bins: Span,
) -> None:  # fmt: skip
    """Add the batch at `offset` to the histograms of the selected features of dense data."""
    indices, sums = workspace.batch_indices, workspace.batch_sums
    for feature_index in range(data.n_features):
        if feature_states[feature_index] == SELECTED:
            column = span(data.bins_by_feature, feature_index * data.n_samples)
            feature_bins = span(bins, data.features[feature_index].bin_offset)
            for position in range(offset, offset + n_samples):
                feature_bins[column[indices[position]]] += sums[position]


@kernel(inline=True)
def build_partial_histogram(
    data: BinnedArrays, workspace: TreeWorkspace, config: Record, task_index: int
) -> None:
    """Build the current node's histogram over one task's shards, maybe without most frequent bins.

    The samples are listed in batches that span shards, so that prefetching seldom starts again.
    """
    tree = workspace.state[0]
    node = workspace.nodes[tree.node_index]
    states = span(workspace.feature_states, node.slot * data.n_features)
    bins = get_histogram(data, workspace, config, node)
    if task_index:
        bins = span(workspace.partial_histograms, (task_index - 1) * data.histogram_width)
    if config.builds_by_feature:
        for feature_index in range(data.n_features):
            feature = data.features[feature_index]
            n_bins = feature.n_bins if states[feature_index] == SELECTED else 0
            clear_bins(span(bins, feature.bin_offset), n_bins + (LANES - 1) & -LANES)
    else:
        clear_bins(bins, data.histogram_width)

    offset = task_index * BATCH_CAPACITY
    indices = span(workspace.batch_indices, offset)
    shard_index = task_index
    position, end = get_node_range(workspace, config, shard_index, tree.node_index)
    while shard_index < config.n_shards:
        n_samples = int64(0)
        while n_samples < BATCH_SIZE:
            if position < end:
                entry = workspace.entries[position]
                prefetch(workspace.quantized, get_block_start(entry))
                prefetch(workspace.quantized, get_block_start(entry) + BLOCK_SIZE - 1)
                n_samples = append_sample_indices(entry, indices, n_samples)
                position += 1
                continue
            shard_index += tree.n_tasks
            if shard_index >= config.n_shards:
                break
            position, end = get_node_range(workspace, config, shard_index, tree.node_index)
        _prepare_batch(data, workspace, config, offset, n_samples)
        if config.builds_by_feature:
            _accumulate_columns(data, workspace, states, offset, n_samples, bins)
        else:
            _accumulate_bin_lists(data, workspace, offset, n_samples, bins)


@kernel(inline=True)
def sum_leaf_gradients(workspace: TreeWorkspace, config: Record, shard_index: int) -> None:
    """Add up the unquantized gradients and Hessians of each leaf, in one shard."""
    for node_index in range(workspace.state[0].n_nodes):
        if not workspace.nodes[node_index].left:
            position, end = get_node_range(workspace, config, shard_index, node_index)
            gradients = hessians = splat(np.float32(0), BLOCK_SIZE)
            while position < end:
                entry = workspace.entries[position]
                start = get_block_start(entry)
                is_in_leaf = expand_mask(get_block_mask(entry), BLOCK_SIZE)
                gradients += where(is_in_leaf, load(workspace.gradients, start, BLOCK_SIZE), 0)
                hessians += where(is_in_leaf, load(workspace.hessians, start, BLOCK_SIZE), 0)
                position += 1
            sums = span(workspace.leaf_sums, get_node_offset(config, shard_index, node_index))
            sums[0] = reduce_add(convert(gradients, np.float64))
            sums[1] = reduce_add(convert(hessians, np.float64))


@kernel(inline=True)
def add_leaf_values(
    workspace: TreeWorkspace, config: Record, shard_index: int, raw_predictions: Span
) -> None:
    """Add each leaf's value to the raw predictions of its samples, in one shard."""
    for node_index in range(workspace.state[0].n_nodes):
        node = workspace.nodes[node_index]
        if not node.left:
            position, end = get_node_range(workspace, config, shard_index, node_index)
            value = splat(np.float32(node.value), BLOCK_SIZE)
            while position < end:
                entry = workspace.entries[position]
                start = get_block_start(entry)
                is_in_leaf = expand_mask(get_block_mask(entry), BLOCK_SIZE)
                previous = load(raw_predictions, start, BLOCK_SIZE)
                store(raw_predictions, start, where(is_in_leaf, previous + value, previous))
                position += 1
