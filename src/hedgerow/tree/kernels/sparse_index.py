"""Reading wide sparse data, in time that grows with the nonzeros and not with the shape.

A *nonzero index* is a position in the CSC arrays. A *hit* is a nonzero that lies in the current
node: its nonzero index above the position of its sample in the packed samples.
"""

from typing import NamedTuple

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, prefetch, span
from hedgerow._typing import Array
from hedgerow.tree.kernels.histogram import fill_most_frequent_bin
from hedgerow.tree.kernels.packing import (
    get_high_half,
    get_low_half,
    get_quantized_weight,
    get_sample_index,
    pack_pair,
)
from hedgerow.tree.kernels.rng import derive_seed, map_to_range
from hedgerow.tree.kernels.state import GINI, GROUP_STRIDE, Record, int64

ALL_ZERO, PRUNED_BY_BOUND, NEEDS_SEARCH = range(3)
DRAW_LOOKAHEAD = 3  # draws between the stages of prefetching a feature


class SparseIndex(NamedTuple):
    """The fields of `SparseBins`, and one thread's scratch memory for searching them."""

    feature_offsets: Array
    sample_indices: Array
    bin_indices: Array
    values: Array
    sample_offsets: Array
    sample_nonzeros: Array
    n_samples: int
    sample_locations: Array  # by sample: its class above its position in the packed samples
    hits: Array
    # By feature: the timestamp of its last use, above the head of its linked list of hits. A
    # feature that the tree may not use has the greatest timestamp.
    list_heads: Array
    clock: Array  # one element: the latest timestamp
    links: Array  # from index 1, pairs of a hit and the index of the next pair, or 0


@kernel(inline=True)
def _advance_clock(index: SparseIndex) -> int:
    """Return a new timestamp, in the high half."""
    index.clock[0] += pack_pair(1, 0)
    return index.clock[0]


@kernel(internal=True)
def index_node(
    index: SparseIndex, samples: Span, node: Record, segments: Span, config: Record
) -> None:
    """Record where the node's samples are, and its Gini impurity. Required before any search.

    If reading the node's rows is faster than reading the columns to try, also link its hits.
    """
    n_samples = node.end - node.start
    row_cost = 2 * n_samples * node.n_candidates
    is_linked = (row_cost < config.max_features * index.n_samples) & (not node.has_histogram)
    timestamp = _advance_clock(index)
    node.link_timestamp = timestamp if is_linked else -1
    node.weighted_gini = node.weight
    link = 1
    for segment_index in range(node.n_segments):
        segment = segments[segment_index]
        node.weighted_gini -= segment.weight / node.weight * segment.weight
        for position in range(segment.start, segment.end):
            sample_index = get_sample_index(samples[position])
            index.sample_locations[sample_index] = pack_pair(segment.class_index, position)
            row_end = index.sample_offsets[sample_index + is_linked]
            for offset in range(index.sample_offsets[sample_index], row_end):
                nonzero = index.sample_nonzeros[offset]
                feature_index = get_low_half(nonzero)
                head = index.list_heads[feature_index]
                index.links[link] = pack_pair(get_high_half(nonzero), position)
                index.links[link + 1] = get_low_half(head) * (head >= timestamp)
                index.list_heads[feature_index] = max(head, timestamp | link)
                link += 2


@kernel(inline=True)
def _collect_hits(index: SparseIndex, feature_index: int, samples: Span, node: Record) -> int:
    """Write the node's hits in one feature to `index.hits`, and count them."""
    n_hits = 0
    if node.link_timestamp >= 0:
        head = index.list_heads[feature_index]
        link = get_low_half(head) if head >= node.link_timestamp else 0
        while link:
            index.hits[n_hits] = index.links[link]
            link = index.links[link + 1]
            n_hits += 1
        return n_hits
    start, end = index.feature_offsets[feature_index], index.feature_offsets[feature_index + 1]
    for nonzero_index in range(start, end):
        sample_index = index.sample_indices[nonzero_index]
        position = get_low_half(index.sample_locations[sample_index])
        is_current = get_sample_index(samples[position]) == sample_index  # others are stale
        index.hits[n_hits] = pack_pair(nonzero_index, position)
        n_hits += (node.start <= position) & (position < node.end) & is_current
    return n_hits


@kernel(inline=True)
def _predict_draw(node: Record, n_drawn: int, n_skipped: int) -> int:
    """Return the index among the candidates that is likely to be drawn after `n_skipped` more."""
    first = min(n_drawn + n_skipped, node.n_candidates - 1)
    return first + map_to_range(derive_seed(node.seed, n_skipped), node.n_candidates - first)


@kernel(inline=True)
def prefetch_later_draws(
    index: SparseIndex, features: Span, candidates: Span, n_drawn: int, node: Record
) -> None:
    """Prefetch for the candidates that will be drawn next, which the node's seed determines.

    Screening a feature follows three pointers, and each of them usually misses the cache.
    """
    prefetch(candidates, _predict_draw(node, n_drawn, 3 * DRAW_LOOKAHEAD))
    later_feature = candidates[_predict_draw(node, n_drawn, 2 * DRAW_LOOKAHEAD)]
    next_feature = candidates[_predict_draw(node, n_drawn, DRAW_LOOKAHEAD)]
    prefetch(features, later_feature)
    if node.link_timestamp >= 0:
        prefetch(index.list_heads, later_feature)
        prefetch(index.links, get_low_half(index.list_heads[next_feature]))
    else:
        prefetch(index.feature_offsets, later_feature)
        prefetch(index.sample_indices, index.feature_offsets[next_feature])


@kernel(internal=True)
def screen_feature(
    index: SparseIndex, feature_index: int, samples: Span, node: Record, config: Record
) -> int:
    """Return `ALL_ZERO`, `PRUNED_BY_BOUND` if it can't beat the best split, or `NEEDS_SEARCH`.

    One side of any threshold holds only nonzeros, and removing weight w from a node lowers its
    weighted Gini impurity by less than 2w.
    """
    n_hits = _collect_hits(index, feature_index, samples, node)
    if not n_hits:
        return ALL_ZERO
    weight = 0
    for hit_index in range(n_hits):
        hit = index.hits[hit_index]
        weight += get_quantized_weight(samples[get_low_half(hit)])
        prefetch(index.values, get_high_half(hit))
    is_pruned = (config.criterion == GINI) & (node.weighted_gini - 2 * weight > node.cost)
    return PRUNED_BY_BOUND if is_pruned else NEEDS_SEARCH


@kernel(internal=True)
def gather_sparse_feature(
    index: SparseIndex, feature_index: int, feature: Record, by_value: bool, samples: Span,
    node: Record, output: Span, stride: int,
) -> None:  # fmt: skip
    """Copy the node's values, or bin indices, of one feature to ``output[::stride]``."""
    for position in range(node.end - node.start):
        output[position * stride] = 0 if by_value else feature.most_frequent_bin
    for hit_index in range(_collect_hits(index, feature_index, samples, node)):
        hit = index.hits[hit_index]
        nonzero_index = get_high_half(hit)
        value = index.values[nonzero_index] if by_value else index.bin_indices[nonzero_index]
        output[(get_low_half(hit) - node.start) * stride] = value


@kernel(internal=True)
def build_sparse_histogram(
    index: SparseIndex, feature_index: int, feature: Record, samples: Span, node: Record,
    segments: Span, config: Record, histogram: Span,
) -> None:  # fmt: skip
    """Build one feature's histogram, which stays empty if the node has only zeros."""
    n_hits = _collect_hits(index, feature_index, samples, node)
    for hit_index in range(n_hits):
        hit = index.hits[hit_index]
        sample = samples[get_low_half(hit)]
        bin_index = index.bin_indices[get_high_half(hit)]
        class_index = get_high_half(index.sample_locations[get_sample_index(sample)])
        histogram[class_index * GROUP_STRIDE + bin_index] += get_quantized_weight(sample)
        histogram[config.n_classes * GROUP_STRIDE + bin_index] += config.n_count_segments
    for segment_index in range(node.n_segments + config.n_count_segments if n_hits else 0):
        segment = segments[segment_index]
        bins = span(histogram, segment.class_index * GROUP_STRIDE)
        fill_most_frequent_bin(bins, feature, segment.weight)


@kernel(internal=True)
def list_nonzero_features(
    index: SparseIndex, samples: Span, node: Record, candidate_features: Span
) -> None:
    """Make the node's candidates the usable features in which it has a nonzero."""
    timestamp = _advance_clock(index)
    n_candidates = int64(0)
    for position in range(node.start, node.end):
        sample_index = get_sample_index(samples[position])
        row_end = index.sample_offsets[sample_index + 1]
        for offset in range(index.sample_offsets[sample_index], row_end):
            feature_index = get_low_half(index.sample_nonzeros[offset])
            if index.list_heads[feature_index] < timestamp:
                index.list_heads[feature_index] = timestamp
                candidate_features[n_candidates] = feature_index
                n_candidates += 1
    node.n_candidates = n_candidates
