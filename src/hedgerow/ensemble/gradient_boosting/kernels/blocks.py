"""A node's samples as bit masks.

A *block* is `BLOCK_SIZE` consecutive samples. An *entry* is the first sample of a block, packed
above a bit for each of the block's samples that is in the node. A node lists only the blocks in
which it has samples, in ascending order. So a pass over a large node handles a vector of samples at
once, and a pass over a small one still takes at most one step for each sample.

In each shard, a node's entries start where its samples would if they were sorted by node. That
leaves capacity for the entries of all its descendants.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LINE_LENGTH, count_bits, count_trailing_zeros, iota, splat, store
from hedgerow._jit.span import Span, prefetch
from hedgerow.ensemble.gradient_boosting.kernels.state import BLOCK_SIZE, TreeWorkspace
from hedgerow.tree.kernels.intrinsics import HAS_FAST_COMPRESS, compress_lanes, expand_mask
from hedgerow.tree.kernels.packing import get_high_half, get_low_half, pack_pair
from hedgerow.tree.kernels.state import Record, int64

get_block_start = get_high_half
get_block_mask = get_low_half
make_entry = pack_pair

HALF_BLOCK_SIZE = BLOCK_SIZE // 2


@kernel(inline=True)
def get_node_offset(config: Record, shard_index: int, node_index: int) -> int:
    """Return the flat index of a node's pair in `ranges` or `leaf_sums`."""
    return 2 * (shard_index * config.max_nodes + node_index)


@kernel(inline=True)
def get_node_range(
    workspace: TreeWorkspace, config: Record, shard_index: int, node_index: int
) -> tuple[int, int]:
    """Return the range of a node's entries in one shard, and prefetch those in the task's next."""
    next_shard_index = shard_index + workspace.state[0].n_tasks
    if config.prefetches_entries & (next_shard_index < config.n_shards):
        offset = get_node_offset(config, next_shard_index, node_index)
        for position in range(workspace.ranges[offset], workspace.ranges[offset + 1], LINE_LENGTH):
            prefetch(workspace.entries, position)
    offset = get_node_offset(config, shard_index, node_index)
    return int64(workspace.ranges[offset]), int64(workspace.ranges[offset + 1])


@kernel(inline=True)
def set_node_range(
    workspace: TreeWorkspace, config: Record, shard_index: int, node_index: int, start: int,
    n_entries: int,
) -> None:  # fmt: skip
    """Record the range of a node's entries in one shard."""
    offset = get_node_offset(config, shard_index, node_index)
    workspace.ranges[offset], workspace.ranges[offset + 1] = start, start + n_entries


@kernel(inline=True)
def fill_root_entries(
    workspace: TreeWorkspace, config: Record, shard_index: int, start: int, end: int
) -> None:
    """Give the root the samples from `start` to `end`, which are those of one shard."""
    n_entries = 0
    for block_start in range(start, end, BLOCK_SIZE):
        mask = (1 << min(end - block_start, BLOCK_SIZE)) - 1
        workspace.entries[start + n_entries] = make_entry(block_start, mask)
        n_entries += 1
    set_node_range(workspace, config, shard_index, 0, start, n_entries)


@kernel(inline=True)
def append_sample_indices(entry: int, indices: Span, count: int) -> int:
    """Write an entry's sample indices from ``indices[count]`` on, and return the new count.

    Up to `BLOCK_SIZE` elements are overwritten, so that few branches depend on the mask.
    """
    start, mask = get_block_start(entry), get_block_mask(entry)
    end = count + count_bits(mask)
    if HAS_FAST_COMPRESS:
        low_half = iota(splat(np.int32(0), HALF_BLOCK_SIZE)) + start
        high_half = low_half + HALF_BLOCK_SIZE
        high_mask = mask >> HALF_BLOCK_SIZE
        store(indices, count, compress_lanes(low_half, expand_mask(mask, HALF_BLOCK_SIZE)))
        high_half = compress_lanes(high_half, expand_mask(high_mask, HALF_BLOCK_SIZE))
        store(indices, end - count_bits(high_mask), high_half)
        return end
    mask |= -1 << BLOCK_SIZE  # never runs out of bits
    while count < end:
        for offset in range(4):
            indices[count + offset] = start + count_trailing_zeros(mask)
            mask &= mask - 1
        count += 4
    return end
