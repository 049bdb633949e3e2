"""Partitioning a node's samples by its split."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    HAS_FAST_PERMUTE,
    LANES,
    Vector,
    convert,
    count_bits,
    iota,
    load,
    make_vector,
    maximum,
    minimum,
    movemask,
    permute,
    reduce_add,
    reduce_max,
    reduce_min,
    reinterpret,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, copy_span, span
from hedgerow._jit.task_queue import parallel_kernel
from hedgerow.tree.kernels.categories import CategorySortBuffer, map_bins_to_sides
from hedgerow.tree.kernels.histogram import select_bin_layout
from hedgerow.tree.kernels.packing import get_quantized_weight, get_sample_index
from hedgerow.tree.kernels.shards import NodeTasks, assign_positions, move_shard
from hedgerow.tree.kernels.sparse_index import SparseIndex, gather_sparse_feature
from hedgerow.tree.kernels.state import (
    INFINITY,
    MAX_BINS,
    MISSING,
    BinnedArrays,
    GrowerWorkspace,
    Record,
    int64,
)

MIN_VECTORIZED_SEGMENT = 16 if HAS_FAST_PERMUTE else 2**62  # samples; then four move at a time
# For each 4-bit mask, the permutation of eight int32 lanes that moves the selected int64 lanes to
# the front, as octal digits.
_IS_UNSELECTED = ~np.arange(16)[:, None] >> np.arange(8) // 2 & 1
COMPRESS_ORDERS = (np.argsort(_IS_UNSELECTED, kind="stable") @ 8 ** np.arange(8)).astype(np.int32)

# The greatest value that goes left, the least that goes right, the number of samples that go right,
# and whether any has a missing value.
type Routing = tuple[float, float, int, bool]


@kernel(inline=True)
def _gather_column(column: Span, stride: int, samples: Span, n_samples: int, output: Span) -> None:
    position = 0
    while position + 4 <= n_samples:
        values = (
            column[get_sample_index(samples[position]) * stride],
            column[get_sample_index(samples[position + 1]) * stride],
            column[get_sample_index(samples[position + 2]) * stride],
            column[get_sample_index(samples[position + 3]) * stride],
        )
        store(output, position, convert(make_vector(values), np.float32))
        position += 4
    while position < n_samples:
        output[position] = column[get_sample_index(samples[position]) * stride]
        position += 1


@kernel(inline=True)
def _gather_split_values(
    data: BinnedArrays, sparse_index: SparseIndex | None, samples: Span, node: Record, start: int,
    end: int, output: Span,
) -> None:  # fmt: skip
    """Copy the values, or bin indices, of the node's split feature to `output`."""
    feature_index = node.feature
    node_samples, n_samples = span(samples, start), end - start
    if sparse_index is not None:
        feature, by_value = data.features[feature_index], node.splits_by_value
        gather_sparse_feature(
            sparse_index, feature_index, feature, by_value, samples, node, output, 1
        )
    elif node.splits_by_value:
        values = span(data.values, feature_index)
        _gather_column(values, data.n_features, node_samples, n_samples, output)
    else:
        bin_indices, feature_stride, sample_stride = select_bin_layout(data, node)
        column = span(bin_indices, feature_index * feature_stride)
        _gather_column(column, sample_stride, node_samples, n_samples, output)


@kernel(inline=True)
def _replace_missing_values(split_values: Span, n_samples: int, node: Record) -> bool:
    """Replace missing values by the infinity on their side of the split. Return whether any are."""
    missing = MISSING if node.splits_by_value else np.float32(0)
    replacement = INFINITY if node.missing_go_right else MISSING
    has_missing = False
    position = 0
    while position < n_samples:
        value = split_values[position]
        has_missing |= value == missing
        split_values[position] = replacement if value == missing else value
        position += 1
    return has_missing


@kernel(inline=True)
def _find_split_neighbors(
    split_values: Span, n_samples: int, threshold: float
) -> tuple[float, float, int]:
    """Return the greatest value that goes left, the least that goes right, and the right count."""
    left_max, right_min = splat(MISSING), splat(INFINITY)
    right_counts = splat(np.int32(0))
    start = 0
    while start < n_samples:
        values = load(split_values, start)
        is_in_node = iota(right_counts) < n_samples - start
        goes_right = is_in_node & (values > threshold)
        left_max = maximum(where(is_in_node & (values <= threshold), values, MISSING), left_max)
        right_min = minimum(where(goes_right, values, INFINITY), right_min)
        right_counts = where(goes_right, right_counts + 1, right_counts)
        start += LANES
    return reduce_max(left_max), reduce_min(right_min), reduce_add(right_counts)


@kernel(inline=True)
def route_range(
    data: BinnedArrays, workspace: GrowerWorkspace, category_buffer: CategorySortBuffer | None,
    sparse_index: SparseIndex | None, slot: int, start: int, end: int,
) -> Routing:  # fmt: skip
    """Fill a range of `split_values` for the node in `slot`. For sparse data, it must be all."""
    node, n_samples = workspace.nodes[slot], end - start
    feature = data.features[node.feature]
    split_values = span(workspace.split_values, start)
    _gather_split_values(data, sparse_index, workspace.samples, node, start, end, split_values)
    has_missing = False
    if category_buffer is not None and feature.is_categorical:
        category_sides = span(workspace.category_sides, slot * MAX_BINS)
        has_missing = map_bins_to_sides(category_sides, split_values, n_samples)
    elif feature.has_missing:
        has_missing = _replace_missing_values(split_values, n_samples, node)
    left_max, right_min, n_right = _find_split_neighbors(split_values, n_samples, node.threshold)
    return left_max, right_min, int64(n_right), has_missing


@kernel(inline=True)
def _compress_lanes(four_samples: Vector, lane_mask: int) -> Vector:
    """Move the lanes that have a bit in `lane_mask` to the front."""
    digits = splat(span(COMPRESS_ORDERS, 0)[lane_mask], 8)
    order = digits >> 3 * iota(digits) & 7
    return reinterpret(permute(reinterpret(four_samples, np.int32), order), np.int64)


@kernel(inline=True)
def set_segment(segment: Record, class_index: int, start: int, end: int, weight: int) -> None:
    """Assign every field of `segment`."""
    segment.class_index = class_index
    segment.start = start
    segment.end = end
    segment.weight = weight


@kernel(inline=True)
def _partition_range(
    workspace: GrowerWorkspace, threshold: float, start: int, end: int, left_end: int,
    right_buffer: Span, right_end: int,
) -> tuple[int, int, int]:  # fmt: skip
    """Append each sample of a range to the left ones, in place, or to those in `right_buffer`.

    Return the new ends of the two sides, and the weight that went right.
    """
    samples, split_values = workspace.samples, workspace.split_values
    position = start
    right_weight = 0
    if end - start >= MIN_VECTORIZED_SEGMENT:
        right_weights = splat(int64(0), 4)
        while position + 4 <= end:
            four_samples = load(samples, position, 4)
            is_right = load(split_values, position, 4) > threshold
            right_mask = movemask(is_right)
            store(samples, left_end, _compress_lanes(four_samples, right_mask ^ 15))
            store(right_buffer, right_end, _compress_lanes(four_samples, right_mask))
            right_weights += get_quantized_weight(where(is_right, four_samples, 0))
            left_end += 4 - count_bits(right_mask)
            right_end += count_bits(right_mask)
            position += 4
        right_weight = reduce_add(right_weights)
    while position < end:  # branch-free: write to both sides, and advance one
        sample = samples[position]
        goes_right = int64(split_values[position] > threshold)
        samples[left_end] = right_buffer[right_end] = sample
        right_weight += get_quantized_weight(sample) & -goes_right
        left_end += 1 - goes_right
        right_end += goes_right
        position += 1
    return left_end, right_end, right_weight


@parallel_kernel()
def _partition_shard(
    data: BinnedArrays, workspace: GrowerWorkspace, category_buffer: CategorySortBuffer | None,
    tasks: NodeTasks, slot: int, shard_index: int, _: int,
) -> None:  # fmt: skip
    """Route a shard of dense data, and leave its samples as `move_shard` expects them."""
    shard = tasks.shards[shard_index]
    start, end, buffer = shard.start, shard.end, workspace.partition_buffer
    shard.left_max, shard.right_min, shard.n_right, shard.has_missing = route_range(
        data, workspace, category_buffer, None, slot, start, end
    )
    threshold = workspace.nodes[slot].threshold
    left_end, right_end, shard.weight = _partition_range(
        workspace, threshold, start, end, start, buffer, start
    )
    shard.n_left = left_end - start
    copy_span(span(workspace.samples, start), span(buffer, right_end), shard.n_left)


@kernel(internal=True)
def partition_shards(
    data: BinnedArrays, workspace: GrowerWorkspace, category_buffer: CategorySortBuffer | None,
    tasks: NodeTasks, slot: int, n_shards: int,
) -> Routing:  # fmt: skip
    """Route and partition each shard by itself, in parallel. `partition_node` then joins them."""
    _partition_shard(tasks.queue, n_shards, data, workspace, category_buffer, tasks, slot)
    left_max, right_min, n_right, has_missing = MISSING, INFINITY, 0, False
    for shard_index in range(n_shards):
        shard = tasks.shards[shard_index]
        left_max, right_min = max(left_max, shard.left_max), min(right_min, shard.right_min)
        n_right += shard.n_right
        has_missing |= shard.has_missing
    return left_max, right_min, n_right, has_missing


@kernel(inline=True)
def partition_node(
    workspace: GrowerWorkspace, tasks: NodeTasks | None, n_shards: int, node: Record,
    segments: Span, split_position: int, left: Record, left_segments: Span, right: Record,
    right_segments: Span,
) -> None:  # fmt: skip
    """Stably move the samples whose `split_values` exceed the threshold to `split_position` on.

    Sets each child's range, segments and weight. Either child may be the same record as `node`.
    Requires `route_range` of the whole node or, if it has `n_shards`, `partition_shards`.
    """
    right_buffer = span(workspace.partition_buffer, node.start - split_position)
    start, end, node_weight, threshold = node.start, node.end, node.weight, node.threshold
    left_end, right_end = start, split_position
    n_left_segments = n_right_segments = total_right_weight = shard_index = 0
    for segment_index in range(node.n_segments):
        segment = segments[segment_index]
        class_index, segment_weight = segment.class_index, segment.weight
        left_start, right_start = left_end, right_end
        if tasks is not None and n_shards:
            shard_index, left_end, right_end, right_weight = assign_positions(
                tasks, n_shards, shard_index, left_end, right_end
            )
        else:
            left_end, right_end, right_weight = _partition_range(
                workspace, threshold, segment.start, segment.end, left_end, right_buffer, right_end
            )
        left_weight = segment_weight - right_weight
        set_segment(left_segments[n_left_segments], class_index, left_start, left_end, left_weight)
        set_segment(
            right_segments[n_right_segments], class_index, right_start, right_end, right_weight
        )
        n_left_segments += left_end > left_start
        n_right_segments += right_end > right_start
        total_right_weight += right_weight
    if tasks is not None and n_shards:
        move_shard(tasks.queue, n_shards, workspace, tasks)
    else:
        right_samples = span(workspace.samples, split_position)
        copy_span(span(right_buffer, split_position), right_samples, end - split_position)
    left.start, left.end = start, split_position
    left.n_segments = n_left_segments
    left.weight = node_weight - total_right_weight
    right.start, right.end = split_position, end
    right.n_segments = n_right_segments
    right.weight = total_right_weight
