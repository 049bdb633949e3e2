"""Histograms: the quantized weight of a node's samples, by class and bin."""

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LANES, Vector, count_lanes, load, reduce_add, store
from hedgerow._jit.span import Span, prefetch, span
from hedgerow._jit.task_queue import count_threads, parallel_kernel
from hedgerow.tree.kernels.packing import get_quantized_weight, get_sample_index
from hedgerow.tree.kernels.shards import NodeTasks, divide_segments
from hedgerow.tree.kernels.state import GROUP_STRIDE, MAX_BINS, BinnedArrays, Record, int64

PREFETCH_DISTANCE = 32  # in samples; arrays of packed samples are padded by twice this
MAX_ROW_MAJOR_BYTES = 2**19  # a node whose bin indices fit in this cache size reads them by sample


@kernel(inline=True)
def select_bin_layout(data: BinnedArrays, node: Record) -> tuple[Span, int, int]:
    """Return the bin indices in the best layout for `node`, and the feature and sample strides."""
    node_fits = (node.end - node.start) * data.n_features <= MAX_ROW_MAJOR_BYTES
    dataset_fits = data.n_samples * data.n_features <= MAX_ROW_MAJOR_BYTES
    if node_fits & (not dataset_fits) & (not node.has_histogram):
        return data.bins_by_sample, 1, data.n_features
    return data.bins_by_feature, data.n_samples, 1


@kernel(inline=True)
def _accumulate_group(
    n_features: int, bin_indices: Span, feature_offsets: Vector, sample_stride: int, samples: Span,
    node: Record, segments: Span, n_segments: int, histogram: Span,
) -> None:  # fmt: skip
    for segment_index in range(n_segments):
        segment = segments[segment_index]
        bins = span(histogram, segment.class_index * GROUP_STRIDE)
        is_count_segment = segment_index == node.n_segments
        position, end = segment.start, segment.end
        while position < end:
            row = span(bin_indices, get_sample_index(samples[position]) * sample_stride)
            weight = 1 if is_count_segment else get_quantized_weight(samples[position])
            bins[row[feature_offsets[0]]] += weight
            bins[MAX_BINS + row[feature_offsets[1]]] += weight
            if n_features > 2:
                bins[2 * MAX_BINS + row[feature_offsets[2]]] += weight
                bins[3 * MAX_BINS + row[feature_offsets[3]]] += weight
            if n_features > 4:
                bins[4 * MAX_BINS + row[feature_offsets[4]]] += weight
                bins[5 * MAX_BINS + row[feature_offsets[5]]] += weight
                bins[6 * MAX_BINS + row[feature_offsets[6]]] += weight
                bins[7 * MAX_BINS + row[feature_offsets[7]]] += weight
            position += 1


@kernel(internal=True)
def build_group_histogram(
    n_features: int, bin_indices: Span, feature_offsets: Vector, sample_stride: int, samples: Span,
    node: Record, segments: Span, n_segments: int, histogram: Span,
) -> None:  # fmt: skip
    """Add `node` to the histograms of 2, 4 or 8 features.

    One pass serves them all, so that their dependent additions overlap in time.
    """
    args = bin_indices, feature_offsets, sample_stride, samples, node, segments, n_segments
    if n_features == 2:
        _accumulate_group(int64(2), *args, histogram)
    elif n_features == 4:
        _accumulate_group(int64(4), *args, histogram)
    else:
        _accumulate_group(int64(8), *args, histogram)


@kernel(inline=True)
def clear_bins(bins: Span, n_bins: int) -> None:
    """Zero `n_bins` bins, rounded up to whole vectors."""
    index = 0
    while index < n_bins:
        store(bins, index, load(bins, index) & 0)
        index += count_lanes(bins)


@kernel(inline=True)
def fill_most_frequent_bin(bins: Span, feature: Record, total: int) -> None:
    """Complete a feature's bins to `total`, because bin lists omit the most frequent bin."""
    sums = load(bins, 0)
    index = count_lanes(bins)
    while index < feature.n_bins:
        sums += load(bins, index)
        index += count_lanes(bins)
    bins[feature.most_frequent_bin] += total - reduce_add(sums)


@kernel(inline=True)
def _add_to_pair(indices: Span, start: int, increment: float, bins: Span) -> None:
    first, second = indices[start], indices[start + 1]
    bins[first] += increment
    bins[second] += increment


@kernel(inline=True)
def accumulate_sample(indices: Span, start: int, end: int, increment: float, bins: Span) -> None:
    """Add `increment` to the bins ``indices[start:end]``, at best one in each processor cycle.

    Most lists have the same length, so the branches on it are predictable.
    """
    length = end - start
    if length & 1:
        bins[indices[end - 1]] += increment
    if length & 2:
        _add_to_pair(indices, start, increment, bins)
        start += 2
    if length & 4:
        _add_to_pair(indices, start, increment, bins)
        _add_to_pair(indices, start + 2, increment, bins)
        start += 4
    for _ in range(length >> 3):
        _add_to_pair(indices, start, increment, bins)
        _add_to_pair(indices, start + 2, increment, bins)
        _add_to_pair(indices, start + 4, increment, bins)
        _add_to_pair(indices, start + 6, increment, bins)
        start += 8


@kernel(inline=True)
def prefetch_bin_list(indices: Span, start: int, mean_length: int) -> None:
    """Prefetch up to three cache lines of a bin list. The processor detects a longer one."""
    prefetch(indices, start)
    prefetch(indices, start + min(mean_length - 1, 32))
    prefetch(indices, start + min(mean_length - 1, 64))


@kernel(inline=True)
def _locate_bin_list(data: BinnedArrays, samples: Span, position: int) -> tuple[int, int]:
    """Return the start and end of the bin list of ``samples[position]``, and prefetch a later one.

    Requires valid sample indices up to ``2 * PREFETCH_DISTANCE`` positions further on.
    """
    offsets, stride = data.bin_list_offsets, data.bin_list_stride
    sample_index = get_sample_index(samples[position])
    later_index = get_sample_index(samples[position + PREFETCH_DISTANCE])
    start = sample_index * stride
    end = start + stride
    later_start = later_index * stride
    if not stride:
        prefetch(offsets, get_sample_index(samples[position + 2 * PREFETCH_DISTANCE]))
        start, end = offsets[sample_index], offsets[sample_index + 1]
        later_start = offsets[later_index]
    prefetch_bin_list(data.bin_list_indices, later_start, data.bin_list_mean_length)
    return start, end


@kernel(inline=True)
def accumulate_range(
    data: BinnedArrays, samples: Span, start: int, end: int, is_count: bool, bins: Span
) -> None:
    """Set `bins` to the histogram of ``samples[start:end]``, without the most frequent bins."""
    clear_bins(bins, data.histogram_width)
    position = start
    while position < end:
        weight = 1 if is_count else get_quantized_weight(samples[position])
        list_start, list_end = _locate_bin_list(data, samples, position)
        accumulate_sample(data.bin_list_indices, list_start, list_end, weight, bins)
        position += 1


@kernel(inline=True)
def complete_histogram(data: BinnedArrays, bins: Span, total: int) -> None:
    """Fill the most frequent bin of every feature."""
    for feature_index in range(data.n_features):
        feature = data.features[feature_index]
        fill_most_frequent_bin(span(bins, feature.bin_offset), feature, total)


@parallel_kernel()
def _accumulate_shard(
    data: BinnedArrays, tasks: NodeTasks, samples: Span, node: Record, segments: Span,
    histogram: Span, shard_index: int, _: int,
) -> None:  # fmt: skip
    shard, width = tasks.shards[shard_index], data.histogram_width
    bins = span(histogram, segments[shard.segment_index].class_index * width)
    if shard.partial_index >= 0:
        bins = span(tasks.partial_histograms, shard.partial_index * width)
    is_count = shard.segment_index == node.n_segments
    accumulate_range(data, samples, shard.start, shard.end, is_count, bins)


@parallel_kernel()
def _add_partial_histograms(
    tasks: NodeTasks, segments: Span, histogram: Span, width: int, n_shards: int, n_tasks: int,
    task_index: int, _: int,
) -> None:  # fmt: skip
    """Add one task's range of bins, of every shard, to the histogram of the shard's class."""
    n_vectors = width // LANES
    start = n_vectors * task_index // n_tasks * LANES
    end = n_vectors * (task_index + 1) // n_tasks * LANES
    for shard_index in range(n_shards):
        shard = tasks.shards[shard_index]
        if shard.partial_index >= 0:
            partial = span(tasks.partial_histograms, shard.partial_index * width)
            bins = span(histogram, segments[shard.segment_index].class_index * width)
            for index in range(start, end, LANES):
                store(bins, index, load(bins, index) + load(partial, index))


@kernel(internal=True)
def accumulate_in_parallel(
    data: BinnedArrays, tasks: NodeTasks, samples: Span, node: Record, segments: Span,
    n_segments: int, histogram: Span,
) -> bool:  # fmt: skip
    """Do `accumulate_range` for each segment's class, unless the node is too small to divide."""
    n_shards = divide_segments(tasks, segments, n_segments, node.end - node.start)
    _accumulate_shard(tasks.queue, n_shards, data, tasks, samples, node, segments, histogram)
    n_partials = max(n_shards - n_segments, 0)
    n_tasks = min(n_partials, count_threads(tasks.queue))
    _add_partial_histograms(
        tasks.queue, n_tasks, tasks, segments, histogram, data.histogram_width, n_shards, n_tasks
    )
    return n_shards > 0


@kernel(inline=True)
def subtract_histogram(parent: Span, child: Span, histogram_width: int) -> None:
    """Subtract `child` from `parent` in place, except in the padding bins at the end."""
    index = 0
    while index < histogram_width - LANES:
        store(parent, index, load(parent, index) - load(child, index))
        index += count_lanes(parent)
