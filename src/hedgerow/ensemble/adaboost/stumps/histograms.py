"""The best split between bins, from histograms that are updated instead of rebuilt.

A stump's round multiplies the weights of a class by only two factors, one for each leaf. So the
class's histogram is multiplied by the factor of the larger leaf, and only the samples of the
smaller leaf are added again. If the factors are equal, as for most of many classes, none is. The
sums are float64, because the tree grower's integer sums could not be multiplied.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    LINE_LENGTH,
    count_lanes,
    cumsum,
    load,
    maximum,
    reduce_add,
    reduce_max,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, prefetch, span
from hedgerow._jit.task_queue import parallel_kernel
from hedgerow.ensemble.adaboost.stumps.state import StumpSearch
from hedgerow.ensemble.adaboost.update_rules import TIE_TOLERANCE
from hedgerow.tree.kernels.histogram import PREFETCH_DISTANCE, accumulate_sample, prefetch_bin_list
from hedgerow.tree.kernels.state import MAX_BINS, Record

MAX_ROUNDING_ERROR = 300.0  # in roundings; a histogram that has accumulated more is recomputed
MIN_LEAF_WEIGHT = 1e-13  # a lighter leaf may consist of those rounding errors alone
NO_LEAF = -1


@kernel(inline=True)
def prepare_histogram_update(search: StumpSearch) -> None:
    """Decide how each class's histograms follow `search.factors`."""
    n_classes = search.n_classes
    larger_leaf = 1 if 2 * search.stump[0].n_right_samples > search.n_samples else 0
    larger_factors = span(search.factors, larger_leaf * n_classes)
    smaller_factors = span(search.factors, (1 - larger_leaf) * n_classes)
    should_recompute = False
    for k in range(n_classes):
        state = search.classes[k]
        state.histogram_factor = larger_factors[k]
        state.added_fraction = 1 - larger_factors[k] / smaller_factors[k]
        state.rounding_error *= state.histogram_factor
        state.rounding_error = state.rounding_error + 1 + abs(state.added_fraction)
        should_recompute |= not state.rounding_error < MAX_ROUNDING_ERROR
    search.control[0].skipped_leaf = NO_LEAF if should_recompute else larger_leaf
    if should_recompute:
        for k in range(n_classes):
            state = search.classes[k]
            state.histogram_factor = 0.0
            state.added_fraction = 1.0
            state.rounding_error = 0.0


@kernel(inline=True)
def _select_shard_samples(search: StumpSearch, shard: Record) -> int:
    """List the shard's samples outside the skipped leaf in its range of `selected_samples`."""
    samples = span(search.samples_by_class, shard.start)
    selected = span(search.selected_samples, shard.start)
    skipped_leaf = search.control[0].skipped_leaf
    n_selected = 0
    for position in range(shard.end - shard.start):
        sample_index = samples[position]
        selected[n_selected] = sample_index
        n_selected += search.leaf_indices[sample_index] != skipped_leaf
    return n_selected


@parallel_kernel()
def fill_shard_histogram(search: StumpSearch, weights: Span, shard_index: int, _: int) -> None:
    """Compute what the shard's samples add to the histogram of their class, if anything."""
    shard = search.shards[shard_index]
    added_fraction = search.classes[shard.label].added_fraction
    shard.weight_sum = 0.0
    if not added_fraction:
        return
    histogram = span(search.shard_histograms, shard_index * search.histogram_width)
    for index in range(search.histogram_width):
        histogram[index] = 0.0

    n_selected = _select_shard_samples(search, shard)
    selected = span(search.selected_samples, shard.start)
    offsets, bin_lists = search.bin_list_offsets, search.bin_list_indices
    weight_sum = 0.0
    for position in range(n_selected):
        sample_index = selected[position]
        start, end = offsets[sample_index], offsets[sample_index + 1]
        later_index = selected[min(position + PREFETCH_DISTANCE, n_selected - 1)]
        prefetch(offsets, selected[min(position + 2 * PREFETCH_DISTANCE, n_selected - 1)])
        prefetch(weights, later_index)
        prefetch_bin_list(bin_lists, offsets[later_index], search.bin_list_mean_length)
        weight = weights[sample_index] * added_fraction
        weight_sum += weight
        accumulate_sample(bin_lists, start, end, weight, histogram)
    shard.weight_sum = weight_sum


@kernel(inline=True)
def update_class_weights(search: StumpSearch) -> None:
    """Rescale each class's total weight, and add those of its shards."""
    for k in range(search.n_classes):
        search.class_weights[k] *= search.classes[k].histogram_factor
    for shard_index in range(search.n_shards):
        shard = search.shards[shard_index]
        search.class_weights[shard.label] += shard.weight_sum


@kernel(inline=True)
def _update_feature_histograms(search: StumpSearch, feature: Record) -> None:
    """Rescale each class's histogram of `feature`, and add those of the class's shards."""
    width = search.histogram_width
    shard_bins = span(search.shard_histograms, feature.bin_offset)
    for k in range(search.n_classes):
        state = search.classes[k]
        factor = state.histogram_factor
        first_shard = state.first_shard
        end_shard = state.end_shard if state.added_fraction else first_shard
        bins = span(search.histograms, k * width + feature.bin_offset)
        bin_sums = splat(0.0)
        for index in range(0, feature.n_bins, count_lanes(bins)):
            updated = load(bins, index) * factor
            for shard_index in range(first_shard, end_shard):
                updated += load(shard_bins, shard_index * width + index)
            store(bins, index, updated)
            bin_sums += updated
        if state.added_fraction:  # the bin lists omit the most frequent bin, which gets the rest
            bins[feature.most_frequent_bin] += search.class_weights[k] - reduce_add(bin_sums)


@kernel(inline=True)
def _scan_feature(
    search: StumpSearch, feature: Record, missing_go_right: int, carry: Span
) -> float:
    """Store the purity of a split after each bin of `feature`, and return the maximum."""
    width, use_gini = search.histogram_width, search.use_gini
    purities = span(search.purity, missing_go_right * width + feature.bin_offset)
    max_purity = zero = splat(0.0)
    for index in range(0, feature.n_bins - 1, count_lanes(zero)):
        left_weight = right_weight = left_score = right_score = zero
        for k in range(search.n_classes):
            bins = span(search.histograms, k * width + feature.bin_offset)
            left = cumsum(load(bins, index)) + (carry[k] if index else -missing_go_right * bins[0])
            right = search.class_weights[k] - left
            carry[k] = left[count_lanes(zero) - 1]
            left_weight += left
            right_weight += right
            left_score = left_score + left * left if use_gini else maximum(left_score, left)
            right_score = right_score + right * right if use_gini else maximum(right_score, right)
        purity = left_score + right_score
        if use_gini:
            numerator = left_score * right_weight + right_score * left_weight
            purity = numerator / (left_weight * right_weight)
        is_valid = (left_weight > MIN_LEAF_WEIGHT) & (right_weight > MIN_LEAF_WEIGHT)
        purity = where(is_valid, purity, zero)
        store(purities, index, purity)
        max_purity = maximum(max_purity, purity)
    return reduce_max(max_purity)


@parallel_kernel()
def scan_group(search: StumpSearch, group_index: int, _: int) -> None:
    """Update the histograms of a group's features, and compute the purity of their splits."""
    offsets = span(search.group_offsets, group_index)
    carry = span(search.group_sums, group_index * (search.n_classes + LINE_LENGTH))
    for feature_index in range(offsets[0], offsets[1]):
        feature = search.features[feature_index]
        _update_feature_histograms(search, feature)
        max_purity = span(search.max_purity, 2 * feature_index)
        for missing_go_right in range(1 + feature.has_missing):
            max_purity[missing_go_right] = _scan_feature(search, feature, missing_go_right, carry)


@kernel(inline=True)
def select_best_split(search: StumpSearch) -> None:
    """Set `search.stump` to the first split of maximum purity, or else to send all samples left."""
    stump = search.stump[0]
    stump.purity = 0.0
    stump.feature = stump.missing_go_right = stump.n_boundary_bins = 0
    stump.last_left_bin = MAX_BINS - 1
    for feature_index in range(search.n_features):
        feature = search.features[feature_index]
        for missing_go_right in range(1 + feature.has_missing):
            max_purity = search.max_purity[2 * feature_index + missing_go_right]
            if not max_purity > stump.purity + TIE_TOLERANCE:
                continue
            offset = missing_go_right * search.histogram_width + feature.bin_offset
            for bin_index in range(missing_go_right, feature.n_bins - 1):
                if search.purity[offset + bin_index] > stump.purity + TIE_TOLERANCE:
                    stump.purity = search.purity[offset + bin_index]
                    stump.feature = feature_index
                    stump.last_left_bin = bin_index
                    stump.missing_go_right = missing_go_right
    if not stump.purity:
        return

    offset = search.features[stump.feature].bin_offset + stump.last_left_bin
    minima = span(search.bin_min, offset)
    maxima = span(search.bin_max, offset)
    stump.max_left_value = maxima[0]
    stump.min_right_value = minima[1]
    if maxima[0] > -np.inf:  # otherwise the split separates only the missing values
        is_left_merged = int(minima[0] < maxima[0])
        stump.first_boundary_bin = stump.last_left_bin + 1 - is_left_merged
        stump.n_boundary_bins = is_left_merged + int(minima[1] < maxima[1])
