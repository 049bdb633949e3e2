"""Finding a node's best split in its histogram.

A child's *score* is ``gradient**2 / hessian``: twice the decrease in loss from its Newton step.
"""

from typing import Any

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    LANES,
    LINE_LENGTH,
    Vector,
    count_lanes,
    cumsum,
    iota,
    load,
    maximum,
    minimum,
    movemask,
    reduce_max,
    reduce_min,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, span
from hedgerow.ensemble.gradient_boosting.kernels.quantization import (
    get_count,
    get_gradient,
    get_hessian,
    unpack_child,
)
from hedgerow.ensemble.gradient_boosting.kernels.shards import get_histogram
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    EXCLUDED,
    N_SEARCH_BLOCKS,
    SELECTED,
    SharedArrays,
    TreeWorkspace,
)
from hedgerow.tree.kernels.categories import insert_category
from hedgerow.tree.kernels.histogram import clear_bins, fill_most_frequent_bin
from hedgerow.tree.kernels.rng import derive_seed, map_to_range
from hedgerow.tree.kernels.state import INFINITY, MAX_BINS, BinnedArrays, Record, int64

UNCONSTRAINED: Any = np.float32(0)  # a monotonic direction
CATEGORY_SMOOTHING = 10.0  # added to each category's Hessian, so that rare ones aren't extremes


@kernel(inline=True)
def _score_bounded_step(
    gradient: Vector, hessian: Vector, node: Record, tree: Record
) -> tuple[Vector, Vector]:
    """Return the Newton step within the node's bounds, in quantized units, and its score."""
    scale = tree.gradient_scale / tree.hessian_scale
    step = (0 - gradient) / hessian
    step = minimum(maximum(step, node.lower_bound * scale), node.upper_bound * scale)
    return step, 0 - step * (gradient + gradient + hessian * step)


@kernel(internal=True)
def _scan_bins(
    bins: Span, first_bin: int, end_bin: int, missing_go_right: int, direction: float, node: Record,
    tree: Record, config: Record, best: Record,
) -> bool:  # fmt: skip
    """Try a threshold after each bin from `first_bin` up to `end_bin`, and update `best`.

    Return whether `best` improved; the caller then sets its feature. Requires that `bins` is padded
    with zeros to whole vectors.
    """
    best_scores, best_bins = splat(best.score), splat(np.int32(MAX_BINS))
    node_sums, is_monotonic = node.sums, config.is_monotonic
    preceding_sums = -missing_go_right * bins[0]
    start = 0
    while start < end_bin:
        left_sums = cumsum(load(bins, start, LANES)) + preceding_sums
        preceding_sums = left_sums[LANES - 1]
        left_gradient, left_hessian, is_left_allowed = unpack_child(left_sums, tree, config)
        right_gradient, right_hessian, is_allowed = unpack_child(
            node_sums - left_sums, tree, config
        )
        bin_indices = iota(best_bins) + start
        is_allowed &= is_left_allowed & (bin_indices >= first_bin) & (bin_indices < end_bin)
        if is_monotonic:
            left_step, left_score = _score_bounded_step(left_gradient, left_hessian, node, tree)
            right_step, right_score = _score_bounded_step(right_gradient, right_hessian, node, tree)
            is_allowed &= (right_step - left_step) * direction >= 0
            scores = left_score + right_score
        else:  # one division serves both children
            scores = left_gradient * left_gradient * right_hessian
            scores += right_gradient * right_gradient * left_hessian
            scores /= left_hessian * right_hessian
        is_better = is_allowed & (scores > best_scores)
        best_bins = where(is_better, bin_indices, best_bins)
        best_scores = where(is_better, scores, best_scores)
        start += LANES
    if not movemask(best_bins < MAX_BINS):
        return False
    best.score = reduce_max(best_scores)
    best.last_left_bin = reduce_min(where(best_scores == best.score, best_bins, MAX_BINS))
    best.missing_go_right = missing_go_right
    left_total = -missing_go_right * bins[0]
    for bin_index in range(best.last_left_bin + 1):
        left_total += bins[bin_index]
    best.left_sums = left_total
    return True


@kernel(inline=True)
def _draw_bin(node: Record, feature_index: int, first_bin: int, last_bin: int) -> int:
    """Return a random bin from `first_bin` up to, but excluding, `last_bin`."""
    seed = derive_seed(node.seed, feature_index + 2)  # the first two keys are the children's
    return first_bin + map_to_range(seed, last_bin - first_bin)


@kernel(inline=True)
def _search_thresholds(
    bins: Span, feature_index: int, feature: Record, direction: float, node: Record, tree: Record,
    config: Record, best: Record,
) -> None:  # fmt: skip
    first_bin, end_bin = int64(0), int64(feature.n_bins - 1)
    if config.is_random:
        first_bin = int64(feature.has_missing)
        while first_bin < end_bin and not bins[first_bin]:
            first_bin += 1
        while first_bin < end_bin and not bins[end_bin]:
            end_bin -= 1
        # With one value, the only split is that of the missing values.
        first_bin = _draw_bin(node, feature_index, first_bin, end_bin) * (first_bin < end_bin)
        end_bin = first_bin + 1
    for missing_go_right in range(1 + (feature.has_missing & (bins[0] != 0))):
        if _scan_bins(
            bins, first_bin, end_bin, missing_go_right, direction, node, tree, config, best
        ):
            best.feature = feature_index


@kernel(inline=True)
def _search_subsets(
    bins: Span, feature_index: int, n_bins: int, node: Record, workspace: TreeWorkspace,
    config: Record, task_index: int, best: Record, sides: Span,
) -> None:  # fmt: skip
    """Try each prefix of the categories sorted by step. Absent ones go to the heavier side."""
    tree = workspace.state[0]
    order = span(workspace.category_order, task_index * MAX_BINS)
    scores = span(workspace.category_scores, task_index * MAX_BINS)
    sorted_bins = span(workspace.category_bins, task_index * MAX_BINS)
    smoothing = CATEGORY_SMOOTHING * tree.hessian_scale
    n_present = int64(0)
    for bin_index in range(n_bins):
        sums = bins[bin_index]
        if sums:
            score = get_gradient(sums, config) / (get_hessian(sums, config) + smoothing)
            insert_category(order, scores, n_present, bin_index, score)
            n_present += 1
    clear_bins(sorted_bins, n_present + (LANES - 1) & -LANES)
    for rank in range(n_present):
        sorted_bins[rank] = bins[order[rank]]
    first_rank, end_rank = int64(0), n_present - 1
    if config.is_random and n_present > 1:
        first_rank = _draw_bin(node, feature_index, first_rank, end_rank)
        end_rank = first_rank + 1
    if _scan_bins(sorted_bins, first_rank, end_rank, 0, UNCONSTRAINED, node, tree, config, best):
        best.feature = feature_index
        is_right_heavier = 2 * get_hessian(best.left_sums, config) < get_hessian(node.sums, config)
        for bin_index in range(MAX_BINS):
            sides[bin_index] = is_right_heavier
        for rank in range(n_present):
            sides[order[rank]] = rank > best.last_left_bin


@kernel(inline=True)
def _merge_histograms(
    data: BinnedArrays, workspace: TreeWorkspace, config: Record, feature: Record
) -> None:
    """Merge one feature's partial histograms of the current node, and derive its sibling's."""
    tree = workspace.state[0]
    node = workspace.nodes[tree.node_index]
    bins = span(get_histogram(data, workspace, config, node), feature.bin_offset)
    for partial_index in range(tree.n_partial_histograms):
        offset = partial_index * data.histogram_width + feature.bin_offset
        partial_bins = span(workspace.partial_histograms, offset)
        for start in range(0, feature.n_bins, count_lanes(bins)):
            store(bins, start, load(bins, start) + load(partial_bins, start))
    fill_most_frequent_bin(bins, feature, node.sums)
    if tree.sibling_index >= 0:
        sibling = workspace.nodes[tree.sibling_index]
        parent_bins = span(get_histogram(data, workspace, config, sibling), feature.bin_offset)
        for start in range(0, feature.n_bins, count_lanes(bins)):
            store(parent_bins, start, load(parent_bins, start) - load(bins, start))


@kernel(inline=True)
def _is_unsplittable(bins: Span, feature: Record, node: Record, config: Record) -> bool:
    """Return whether too few samples lie outside the most frequent bin for any later split."""
    other_sums = node.sums - bins[feature.most_frequent_bin]
    is_count_exact = node.n_samples < 1 << config.count_bits
    is_too_few = get_count(other_sums, config) < config.min_samples_leaf
    return (other_sums == 0) | (is_count_exact & is_too_few)


@kernel(inline=True)
def get_split_index(task_index: int, child_index: int) -> int:
    """Return the index in `task_splits` for the current node (0) or its sibling (1)."""
    return task_index * LINE_LENGTH + child_index


@kernel(inline=True)
def search_features(
    data: BinnedArrays, shared: SharedArrays, workspace: TreeWorkspace, config: Record,
    task_index: int,
) -> None:  # fmt: skip
    """Find the best split among one task's features, for the current node and its sibling.

    Requires that both still have their parent's `EXCLUDED` features, and no others.
    """
    tree = workspace.state[0]
    first_feature = shared.search_offsets[task_index * N_SEARCH_BLOCKS // tree.n_tasks]
    end_feature = shared.search_offsets[(task_index + 1) * N_SEARCH_BLOCKS // tree.n_tasks]
    n_children = 1 + (tree.sibling_index >= 0)
    for child_index in range(n_children):
        best = workspace.task_splits[get_split_index(task_index, child_index)]
        best.feature = -1
        best.score = -INFINITY
    states_offset = workspace.nodes[tree.node_index].slot * data.n_features
    for feature_index in range(first_feature, end_feature):
        state = workspace.feature_states[states_offset + feature_index]
        if (state == EXCLUDED) | (config.builds_by_feature & (state != SELECTED)):
            continue
        feature = data.features[feature_index]
        _merge_histograms(data, workspace, config, feature)
        for child_index in range(n_children):
            node = workspace.nodes[tree.sibling_index if child_index else tree.node_index]
            states = span(workspace.feature_states, node.slot * data.n_features)
            is_selected = node.needs_search & (states[feature_index] == SELECTED)
            bins = span(get_histogram(data, workspace, config, node), feature.bin_offset)
            split_index = get_split_index(task_index, child_index)
            best = workspace.task_splits[split_index]
            sides = span(workspace.task_sides, split_index * MAX_BINS)
            if _is_unsplittable(bins, feature, node, config):
                states[feature_index] = EXCLUDED
            elif is_selected and feature.is_categorical:
                _search_subsets(
                    bins, feature_index, feature.n_bins, node, workspace, config, task_index, best,
                    sides,
                )  # fmt: skip
            elif is_selected:
                direction = shared.monotonic_cst[feature_index]
                _search_thresholds(
                    bins, feature_index, feature, direction, node, tree, config, best
                )
