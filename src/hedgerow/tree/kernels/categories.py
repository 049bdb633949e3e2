"""The best subset of a categorical feature.

With the categories sorted by one class's fraction, the best subset for two classes is a prefix
(Fisher, 1958). With more classes, several classes each give one order to try.
"""

from typing import Any, NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, span
from hedgerow._typing import Array
from hedgerow.tree.kernels.histogram import clear_bins
from hedgerow.tree.kernels.histogram_split import scan_histogram
from hedgerow.tree.kernels.rng import draw_uniform
from hedgerow.tree.kernels.state import INFINITY, MAX_BINS, SUBSET_BYTES, Record

MAX_ORDERS = 12  # each costs a scan of every class


class CategorySortBuffer(NamedTuple):
    """Scratch memory for sorting categories."""

    order: Array  # bin indices
    scores: Array  # ascending
    bins: Array  # the histogram in that order: MAX_BINS for each class


@kernel(inline=True)
def insert_category(order: Span, scores: Span, count: int, bin_index: int, score: float) -> None:
    """Insert a category among `count` that are sorted by score, after any that tie with it."""
    index = count
    while index > 0 and scores[index - 1] > score:
        scores[index] = scores[index - 1]
        order[index] = order[index - 1]
        index -= 1
    scores[index] = score
    order[index] = bin_index


@kernel(inline=True)
def _sort_categories(
    bins: Span, class_stride: int, n_bins: int, class_index: int, node: Record, segments: Span,
    buffer: CategorySortBuffer, config: Record,
) -> int:  # fmt: skip
    """Sort the categories present in `node` by one class's fraction, or at random. Count them."""
    n_present = 0
    for bin_index in range(n_bins):
        weight = 0
        for segment_index in range(node.n_segments):
            weight += bins[segments[segment_index].class_index * class_stride + bin_index]
        if weight:
            fraction = bins[class_index * class_stride + bin_index] / weight
            score = draw_uniform(node) if config.is_random else fraction
            insert_category(buffer.order, buffer.scores, n_present, bin_index, score)
            n_present += 1
    return n_present


@kernel(internal=True)
def search_subsets(
    bins: Span, class_stride: int, n_bins: int, node: Record, segments: Span, prefix_sums: Span,
    buffer: CategorySortBuffer, category_sides: Span, config: Record,
) -> float:  # fmt: skip
    """Return the lowest cost of a subset. If it beats `node.cost`, write it to `category_sides`.

    A category that is absent from the node goes to the heavier side.
    """
    best_cost = INFINITY
    n_orders = node.n_segments if node.n_segments > 2 and not config.is_random else 1
    for ordering_segment in range(0, n_orders, (n_orders - 1) // MAX_ORDERS + 1):
        ordering_class = segments[ordering_segment].class_index
        n_present = _sort_categories(
            bins, class_stride, n_bins, ordering_class, node, segments, buffer, config
        )
        for segment_index in range(node.n_segments + config.n_count_segments):
            class_index = segments[segment_index].class_index
            sorted_bins = span(buffer.bins, class_index * MAX_BINS)
            clear_bins(sorted_bins, min(n_present + 16, MAX_BINS))
            for rank in range(n_present):
                sorted_bins[rank] = bins[class_index * class_stride + buffer.order[rank]]
        no_direction: Any = np.float32(0)
        cost, last_left_rank = scan_histogram(
            buffer.bins, MAX_BINS, n_present, 0, no_direction, node, segments, prefix_sums, config
        )
        if cost < best_cost and cost < node.cost:
            left_weight = 0
            for segment_index in range(node.n_segments):
                sorted_bins = span(buffer.bins, segments[segment_index].class_index * MAX_BINS)
                for rank in range(int(last_left_rank) + 1):
                    left_weight += sorted_bins[rank]
            for bin_index in range(MAX_BINS):
                category_sides[bin_index] = 2 * left_weight < node.weight
            for rank in range(n_present):
                category_sides[buffer.order[rank]] = rank > last_left_rank
        best_cost = cost if cost < best_cost else best_cost
    return best_cost


@kernel(internal=True)
def map_bins_to_sides(category_sides: Span, split_values: Span, n_samples: int) -> bool:
    """Replace each bin index by its side, 0 or 1. Return whether any is the missing-value bin."""
    has_missing = False
    for position in range(n_samples):
        has_missing |= split_values[position] == 0
        split_values[position] = category_sides[int(split_values[position])]
    return has_missing


@kernel(internal=True)
def pack_subset(category_sides: Span, subset: Span) -> None:
    """Set a bit for each category that goes right. A category's bin index is its code plus one."""
    for byte_index in range(SUBSET_BYTES):
        subset[byte_index] = 0
    for category in range(MAX_BINS - 1):
        subset[category >> 3] |= category_sides[category + 1] << (category & 7)
