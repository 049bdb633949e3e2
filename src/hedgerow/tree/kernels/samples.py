"""The two ends of growing a tree: packing the weighted samples, and summing them by leaf."""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, span
from hedgerow._jit.task_queue import count_threads, parallel_kernel
from hedgerow._typing import Array
from hedgerow.tree.kernels.export import TreeOutputBuffer
from hedgerow.tree.kernels.packing import get_sample_index, pack_sample
from hedgerow.tree.kernels.partition import set_segment
from hedgerow.tree.kernels.shards import NodeTasks, assign_positions, divide_segments, move_shard
from hedgerow.tree.kernels.state import TOTAL_QUANTIZED_WEIGHT, GrowerWorkspace, Record, int64

MIN_SEGMENT_SAMPLES = 256  # on average; shorter segments take less time to read than to bisect


class LabeledSamples(NamedTuple):
    """The labels and weights of one tree."""

    order: Array  # sample indices, sorted by class
    class_ends: Array  # positions in `order`
    class_indices: Array
    sample_weight: Array  # float64
    leaf_indices: Array  # output: each sample's leaf, or -1 if its weight is zero


@kernel(internal=True, fastmath=True)
def _sum_weights(sample_weight: Span, n_samples: int) -> tuple[float, bool]:
    """Return the total weight, and whether the weights can serve as their own quantization."""
    total_weight = fractional_sum = 0.0
    for sample_index in range(n_samples):
        total_weight += sample_weight[sample_index]
        fractional_sum += sample_weight[sample_index] - np.floor(sample_weight[sample_index])
    return total_weight, (fractional_sum == 0) & (total_weight <= TOTAL_QUANTIZED_WEIGHT)


@kernel(inline=True)
def _pack_range(
    labeled: LabeledSamples, start: int, end: int, scaling: tuple[float, float], output: Span
) -> tuple[int, int]:
    """Pack the samples of nonzero weight in a range of `order`. Return their count and weight."""
    divisor, multiplier = scaling
    n_packed = total_weight = 0
    for index in range(start, end):
        sample_index = labeled.order[index]
        weight = labeled.sample_weight[sample_index]
        quantized_weight = int64(weight / divisor * multiplier + 0.5)
        quantized_weight += (weight > 0) & (quantized_weight == 0)
        output[n_packed] = pack_sample(quantized_weight, sample_index)
        n_packed += weight > 0
        total_weight += quantized_weight
    return n_packed, total_weight


@parallel_kernel()
def _pack_shard(
    labeled: LabeledSamples, workspace: GrowerWorkspace, tasks: NodeTasks,
    scaling: tuple[float, float], shard_index: int, _: int,
) -> None:  # fmt: skip
    """Pack a shard for `move_shard`, with all of its samples as right ones."""
    shard = tasks.shards[shard_index]
    output = span(workspace.partition_buffer, shard.start)
    shard.n_left = 0
    shard.n_right, shard.weight = _pack_range(labeled, shard.start, shard.end, scaling, output)


@kernel(inline=True)
def pack_samples(
    labeled: LabeledSamples, n_samples: int, workspace: GrowerWorkspace, config: Record,
    tasks: NodeTasks | None,
) -> None:  # fmt: skip
    """Give the root the samples of nonzero weight, and derive the limits that depend on weight."""
    root, segments = workspace.nodes[0], workspace.segments
    total_weight, config.has_integer_weights = _sum_weights(labeled.sample_weight, n_samples)
    divisor = 1.0 if config.has_integer_weights else total_weight
    multiplier = 1.0 if config.has_integer_weights else float(TOTAL_QUANTIZED_WEIGHT)
    root.quantization_scale = divisor / multiplier  # may underflow, so it is no divisor below
    scaling = divisor, multiplier
    for class_index in range(config.n_classes):  # as ranges of `order`, until they are packed
        start = labeled.class_ends[class_index - 1] if class_index else 0
        set_segment(segments[class_index], class_index, start, labeled.class_ends[class_index], 0)
    n_shards = shard_index = n_packed = int64(0)
    if tasks is not None:
        n_shards = divide_segments(tasks, segments, config.n_classes, n_samples)
        _pack_shard(tasks.queue, n_shards, labeled, workspace, tasks, scaling)
    root.n_segments = root.weight = 0
    for class_index in range(config.n_classes):
        start = n_packed
        if tasks is not None and n_shards:
            shard_index, _, n_packed, weight = assign_positions(
                tasks, n_shards, shard_index, 0, n_packed
            )
        else:
            source, output = segments[class_index], span(workspace.samples, start)
            count, weight = _pack_range(labeled, source.start, source.end, scaling, output)
            n_packed += count
        set_segment(segments[root.n_segments], class_index, start, n_packed, weight)
        root.n_segments += weight > 0
        root.weight += weight
    if tasks is not None:
        move_shard(tasks.queue, n_shards, workspace, tasks)
    root.end = n_packed
    for sample_index in range(n_samples if n_packed < n_samples else 0):
        labeled.leaf_indices[sample_index] = -1
    weights_are_counts = config.has_integer_weights & (total_weight == n_packed)
    config.n_count_segments = (config.min_samples_leaf > 1) & (not weights_are_counts)
    config.min_leaf_weight = max(
        config.min_weight_fraction_leaf * total_weight, weights_are_counts * config.min_samples_leaf
    )
    config.min_gain = config.min_impurity_decrease * total_weight


@kernel(inline=True)
def _sum_segment(
    labeled: LabeledSamples, samples: Span, start: int, leaf_end: int, leaf_index: int
) -> tuple[int, float]:
    """Return the end and the true weight of the leaf's segment that begins at `start`.

    Also sets their `leaf_indices`, unless `leaf_index` is negative.
    """
    class_index = labeled.class_indices[get_sample_index(samples[start])]
    position = start
    weight = 0.0
    while position < leaf_end:
        sample_index = get_sample_index(samples[position])
        if labeled.class_indices[sample_index] != class_index:
            break
        if leaf_index >= 0:
            labeled.leaf_indices[sample_index] = leaf_index
        weight += labeled.sample_weight[sample_index]
        position += 1
    return position, weight


@kernel(inline=True)
def _find_segment_end(labeled: LabeledSamples, samples: Span, start: int, leaf_end: int) -> int:
    """Return the end of the segment that begins at `start`, by bisection."""
    class_index = labeled.class_indices[get_sample_index(samples[start])]
    while start < leaf_end:
        middle = (start + leaf_end) >> 1
        if labeled.class_indices[get_sample_index(samples[middle])] == class_index:
            start = middle + 1
        else:
            leaf_end = middle
    return start


@kernel(internal=True)
def _find_sample(samples: Span, start: int, end: int, sample_index: int) -> int:
    """Return the first position in a sorted segment that has at least this `sample_index`."""
    while start < end:
        middle = (start + end) >> 1
        if get_sample_index(samples[middle]) < sample_index:
            start = middle + 1
        else:
            end = middle
    return start


@parallel_kernel()
def _export_segment(
    labeled: LabeledSamples, workspace: GrowerWorkspace, tree: TreeOutputBuffer, segment_index: int,
    _: int,
) -> None:  # fmt: skip
    start, end = (
        workspace.partition_buffer[segment_index],
        workspace.partition_buffer[segment_index + 1],
    )
    _, tree.value[segment_index] = _sum_segment(labeled, workspace.samples, start, end, -1)


@parallel_kernel()
def _write_leaf_indices(
    labeled: LabeledSamples, workspace: GrowerWorkspace, tree: TreeOutputBuffer, n_leaves: int,
    batch_size: int, task_index: int, _: int,
) -> None:  # fmt: skip
    """Set a batch of consecutive `leaf_indices`. A task for each leaf would share cache lines."""
    samples, segment_starts = workspace.samples, workspace.partition_buffer
    first_sample = task_index * batch_size
    segment_index = 0
    for leaf_index in range(n_leaves):
        for _ in range(tree.leaf_n_values[leaf_index]):
            segment_end = segment_starts[segment_index + 1]
            start = _find_sample(samples, segment_starts[segment_index], segment_end, first_sample)
            end = _find_sample(samples, start, segment_end, first_sample + batch_size)
            for position in range(start, end):
                labeled.leaf_indices[get_sample_index(samples[position])] = leaf_index
            segment_index += 1


@kernel(inline=True)
def export_leaves(
    labeled: LabeledSamples, n_samples: int, workspace: GrowerWorkspace, config: Record,
    tasks: NodeTasks | None, tree: TreeOutputBuffer, n_leaves: int,
) -> int:  # fmt: skip
    """Write each leaf's classes with their true weights. Return the number of values written."""
    samples, segment_starts = workspace.samples, workspace.partition_buffer
    has_long_segments = n_leaves * config.n_classes * MIN_SEGMENT_SAMPLES <= config.n_samples
    position = n_segments = 0
    for leaf_index in range(n_leaves):
        leaf_end = position + tree.leaf_n_samples[leaf_index]
        first_segment = n_segments
        while position < leaf_end:
            tree.output[n_segments] = labeled.class_indices[get_sample_index(samples[position])]
            if tasks is not None and has_long_segments:
                segment_starts[n_segments] = position
                position = _find_segment_end(labeled, samples, position, leaf_end)
            else:
                position, tree.value[n_segments] = _sum_segment(
                    labeled, samples, position, leaf_end, leaf_index
                )
            n_segments += 1
        tree.leaf_n_values[leaf_index] = n_segments - first_segment
    if tasks is not None and has_long_segments:
        segment_starts[n_segments] = position
        _export_segment(tasks.queue, n_segments, labeled, workspace, tree)
        n_tasks = count_threads(tasks.queue)
        _write_leaf_indices(
            tasks.queue, n_tasks, labeled, workspace, tree, n_leaves, n_samples // n_tasks + 1
        )
    return n_segments
