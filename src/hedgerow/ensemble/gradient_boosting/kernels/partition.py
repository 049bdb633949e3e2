"""Partitioning a node's samples by its split, inside each shard."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    Vector,
    convert,
    count_bits,
    load,
    maximum,
    minimum,
    movemask,
    reduce_max,
    reduce_min,
    reinterpret,
    splat,
    where,
)
from hedgerow._jit.span import Span, copy_span, prefetch, span
from hedgerow.ensemble.gradient_boosting.kernels.blocks import (
    get_block_mask,
    get_block_start,
    get_node_range,
    set_node_range,
)
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    BLOCK_SIZE,
    SharedArrays,
    TreeWorkspace,
)
from hedgerow.tree.kernels.intrinsics import expand_mask
from hedgerow.tree.kernels.state import MAX_BINS, SUBSET_BYTES, BinnedArrays, Record, int64


@kernel(inline=True)
def densify_column(
    data: BinnedArrays, shared: SharedArrays, feature_index: int, column: Span
) -> None:
    """Write every sample's bin index of one feature of sparse data to `column`."""
    zero_bin = data.features[feature_index].most_frequent_bin
    for sample_index in range(data.n_samples):
        column[sample_index] = zero_bin
    start, end = shared.feature_offsets[feature_index], shared.feature_offsets[feature_index + 1]
    for nonzero_index in range(start, end):
        column[shared.sample_indices[nonzero_index]] = shared.bin_indices[nonzero_index]


@kernel(inline=True)
def _mask_subset(bins: Vector, subset: Span, n_bins: int) -> int:
    """Return a bit for each of `bins` whose category is in `subset`, 32 categories at a time."""
    codes = convert(bins, np.int32) - 1
    mask = first_code = 0
    while first_code < n_bins - 1:
        word = splat(reinterpret(load(subset, first_code >> 3, 4), np.int32)[0], BLOCK_SIZE)
        mask |= movemask((codes & -32 == first_code) & (word >> (codes & 31) & 1 != 0))
        first_code += 32
    return mask


@kernel(inline=True)
def partition_shards(
    data: BinnedArrays, workspace: TreeWorkspace, config: Record, task_index: int
) -> None:
    """Divide the entries of the node being split between its children, in one task's shards."""
    tree, result = workspace.state[0], workspace.task_results[task_index]
    node = workspace.nodes[tree.node_index]
    feature, split = data.features[node.feature], workspace.slot_splits[node.slot]
    column = workspace.column
    if not config.is_sparse:
        column = span(data.bins_by_feature, node.feature * data.n_samples)
    subset = span(workspace.subsets, tree.node_index * SUBSET_BYTES)
    right_buffer = span(workspace.right_buffers, task_index * workspace.right_buffer_length)
    is_categorical, n_bins = feature.is_categorical, feature.n_bins
    shift = int64(split.missing_go_right)  # makes bin 0, of the missing values, wrap around
    last_left_bin = split.last_left_bin - shift
    next_shard_distance = tree.n_tasks * (data.n_samples // config.n_shards)

    left_max = splat(np.uint8(0), BLOCK_SIZE)
    right_min = node_min = left_max + (MAX_BINS - 1)
    total_left = 0
    for shard_index in range(task_index, config.n_shards, tree.n_tasks):
        start, end = get_node_range(workspace, config, shard_index, tree.node_index)
        entries = span(workspace.entries, start)
        n_left = n_left_entries = n_right_entries = 0
        for position in range(end - start):
            entry = entries[position]
            bins = load(column, get_block_start(entry), BLOCK_SIZE)
            prefetch(column, get_block_start(entry) + next_shard_distance)
            is_in_node = expand_mask(get_block_mask(entry), BLOCK_SIZE)
            node_min = where(is_in_node, minimum(bins, node_min), node_min)
            if is_categorical:
                right_mask = _mask_subset(bins, subset, n_bins) | movemask(bins == 0) & -shift
                right_mask &= get_block_mask(entry)
            else:
                bins -= shift
                is_right = is_in_node & (bins > last_left_bin)
                left_max = where(is_in_node ^ is_right, maximum(bins, left_max), left_max)
                right_min = where(is_right, minimum(bins, right_min), right_min)
                right_mask = movemask(is_right)
            # Branch-free: write an entry for each side, and keep it unless it is empty.
            entries[n_left_entries] = left_entry = entry ^ right_mask
            right_buffer[n_right_entries] = entry ^ get_block_mask(left_entry)
            n_left_entries += get_block_mask(left_entry) != 0
            n_right_entries += right_mask != 0
            n_left += count_bits(get_block_mask(left_entry))
        copy_span(right_buffer, span(entries, n_left), n_right_entries)
        set_node_range(workspace, config, shard_index, node.left, start, n_left_entries)
        set_node_range(
            workspace, config, shard_index, node.left + 1, start + n_left, n_right_entries
        )
        total_left += n_left
    result.n_left = total_left
    result.left_max_bin = reduce_max(left_max) + shift
    result.right_min_bin = reduce_min(right_min) + shift
    result.min_bin = reduce_min(node_min)
