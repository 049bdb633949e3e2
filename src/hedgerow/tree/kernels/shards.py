"""Dividing a large node among threads.

A *shard* is a part of one segment, and one task of a parallel step. Quantized sums are exact and
partitions are stable, so the tree does not depend on the division.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, copy_span, span
from hedgerow._jit.task_queue import count_threads, parallel_kernel
from hedgerow._typing import Array
from hedgerow.tree.kernels.state import GrowerWorkspace, Record, make_record_dtype

MIN_SHARD_SAMPLES = 1024  # fewer take less time than moving their results between cores

SHARD_DTYPE = make_record_dtype(
    segment_index=np.int64,
    start=np.int64,
    end=np.int64,
    partial_index=np.int64,  # of its partial histogram, or -1 for the first shard of a segment
    # The result of partitioning it.
    n_left=np.int64,
    n_right=np.int64,
    weight=np.int64,  # of the right samples
    left_max=np.float32,
    right_min=np.float32,
    has_missing=np.bool_,
    left_position=np.int64,  # where those samples belong in the node
    right_position=np.int64,
)


class NodeTasks(NamedTuple):
    """The task queue, and the memory of its steps."""

    queue: Array
    shards: Array  # SHARD_DTYPE, with capacity for two for each thread, and one for each segment
    partial_histograms: Array  # int32, (2 * n_threads, histogram_width)


@kernel(internal=True)
def divide_segments(tasks: NodeTasks, segments: Span, n_segments: int, n_samples: int) -> int:
    """Fill `tasks.shards`, with about one for each thread in `n_samples`. Return their number.

    It is 0 if the samples are too few to divide. Requires at most ``2 * n_samples`` in `segments`.
    """
    n_tasks = min(count_threads(tasks.queue), n_samples // MIN_SHARD_SAMPLES)
    n_shards = n_partials = 0
    for segment_index in range(n_segments if n_tasks > 1 else 0):
        start = segments[segment_index].start
        length = segments[segment_index].end - start
        count = max((length * n_tasks + n_samples // 2) // n_samples, 1)
        for index in range(count):
            shard = tasks.shards[n_shards]
            shard.segment_index = segment_index
            shard.start = start + length * index // count
            shard.end = start + length * (index + 1) // count
            shard.partial_index = n_partials if index else -1
            n_partials += index > 0
            n_shards += 1
    return n_shards


@kernel(inline=True)
def assign_positions(
    tasks: NodeTasks, n_shards: int, shard_index: int, left_end: int, right_end: int
) -> tuple[int, int, int, int]:
    """Append a segment's shards, from `shard_index` on, to children that end at these positions.

    Return the index of the next segment's first shard, the new ends, and the shards' `weight`.
    """
    segment_index = tasks.shards[shard_index].segment_index
    weight = 0
    while shard_index < n_shards and tasks.shards[shard_index].segment_index == segment_index:
        shard: Record = tasks.shards[shard_index]
        shard.left_position, shard.right_position = left_end, right_end
        left_end += shard.n_left
        right_end += shard.n_right
        weight += shard.weight
        shard_index += 1
    return shard_index, left_end, right_end, weight


@parallel_kernel()
def move_shard(workspace: GrowerWorkspace, tasks: NodeTasks, shard_index: int, _: int) -> None:
    """Copy a shard's right and then its left samples from `partition_buffer` to their positions."""
    shard = tasks.shards[shard_index]
    source = span(workspace.partition_buffer, shard.start)
    copy_span(source, span(workspace.samples, shard.right_position), shard.n_right)
    copy_span(
        span(source, shard.n_right), span(workspace.samples, shard.left_position), shard.n_left
    )
