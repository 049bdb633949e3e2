"""Growing one Newton tree. One thread runs this, and hands each parallel pass to `run_step`."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import copy_span, span
from hedgerow.ensemble.gradient_boosting.kernels.blocks import get_node_offset
from hedgerow.ensemble.gradient_boosting.kernels.feature_selection import (
    inherit_features,
    initialize_root_features,
    select_node_features,
)
from hedgerow.ensemble.gradient_boosting.kernels.loss import choose_quantization, get_bag_seed
from hedgerow.ensemble.gradient_boosting.kernels.partition import densify_column
from hedgerow.ensemble.gradient_boosting.kernels.quantization import get_gradient, get_hessian
from hedgerow.ensemble.gradient_boosting.kernels.splitting import get_split_index
from hedgerow.ensemble.gradient_boosting.kernels.state import SharedArrays, TreeWorkspace
from hedgerow.ensemble.gradient_boosting.kernels.steps import (
    ADD_LEAF_VALUES,
    BUILD_HISTOGRAM,
    COMPUTE_GRADIENTS,
    PARTITION_SAMPLES,
    QUANTIZE_GRADIENTS,
    SEARCH_FEATURES,
    SUM_LEAVES,
    Context,
    run_step,
)
from hedgerow.tree.kernels.categories import pack_subset
from hedgerow.tree.kernels.export import compute_threshold
from hedgerow.tree.kernels.impurity import narrow_bounds
from hedgerow.tree.kernels.intrinsics import disable_loop_unrolling
from hedgerow.tree.kernels.rng import derive_seed
from hedgerow.tree.kernels.state import (
    INFINITY,
    LEAF,
    MAX_BINS,
    MISSING_LEFT,
    MISSING_SEEN,
    SUBSET,
    SUBSET_BYTES,
    BinnedArrays,
    Record,
    int64,
)

MIN_PARALLEL_PARTITION_SAMPLES = 512  # fewer take less time than a handoff to other threads


@kernel(inline=True)
def _compute_bounded_step(
    sums: int, node: Record, tree: Record, config: Record
) -> tuple[float, float]:
    """Return the unquantized Newton step of packed sums within the node's bounds, and its score."""
    gradient = get_gradient(sums, config) / tree.gradient_scale
    hessian = (get_hessian(sums, config) + np.float64(tree.l2_regularization)) / tree.hessian_scale
    step = min(max(-gradient / hessian, node.lower_bound), node.upper_bound)
    return step, -step * (2 * gradient + hessian * step)


@kernel(inline=True)
def _open_node(
    data: BinnedArrays, workspace: TreeWorkspace, config: Record, node_index: int, slot: int
) -> None:
    """Put a new leaf in `slot`. Requires its depth, sample count, seed and inherited features."""
    node = workspace.nodes[node_index]
    node.left = 0
    node.slot = slot
    node.needs_search = (node.depth < config.max_depth) & (
        node.n_samples >= config.min_samples_split
    )
    workspace.slot_nodes[slot] = node_index
    workspace.slot_splits[slot].feature = -1
    if node.needs_search:
        select_node_features(data, workspace, config, node)


@kernel(inline=True)
def _merge_task_splits(
    workspace: TreeWorkspace, config: Record, node: Record, child_index: int
) -> None:
    """Keep the tasks' best split, or the first feature's in a tie, if it gains enough."""
    tree = workspace.state[0]
    best_index = get_split_index(0, child_index)
    for task_index in range(1, tree.n_tasks):
        index = get_split_index(task_index, child_index)
        if workspace.task_splits[index].score > workspace.task_splits[best_index].score:
            best_index = index
    best = workspace.task_splits[best_index]
    if best.feature < 0:
        return
    gain = _compute_bounded_step(best.left_sums, node, tree, config)[1]
    gain += _compute_bounded_step(node.sums - best.left_sums, node, tree, config)[1]
    gain = max(gain - _compute_bounded_step(node.sums, node, tree, config)[1], 0.0)
    if gain >= config.min_gain:
        split = workspace.slot_splits[node.slot]
        split.feature = best.feature
        split.gain = gain
        split.last_left_bin = best.last_left_bin
        split.missing_go_right = best.missing_go_right
        split.left_sums = best.left_sums
        if config.has_categories:
            best_sides = span(workspace.task_sides, best_index * MAX_BINS)
            copy_span(best_sides, span(workspace.slot_sides, node.slot * MAX_BINS), MAX_BINS)


@kernel(internal=True)
def _find_splits(context: Context, node_index: int, sibling_index: int) -> None:
    """Build a node's histogram and search it, and also its sibling's unless that index is -1."""
    _, _, _, workspace, config, _ = context
    tree, node = workspace.state[0], workspace.nodes[node_index]
    tree.node_index, tree.sibling_index = node_index, sibling_index
    is_large = node.n_samples >= config.min_parallel_histogram_samples
    run_step(context, BUILD_HISTOGRAM, config.n_shards if is_large else 1)
    tree.n_partial_histograms = tree.n_tasks - 1
    run_step(context, SEARCH_FEATURES, config.n_search_tasks)
    for child_index in range(1 + (sibling_index >= 0)):
        child = workspace.nodes[sibling_index if child_index else node_index]
        _merge_task_splits(workspace, config, child, child_index)


@kernel(inline=True)
def _select_slot_to_split(workspace: TreeWorkspace, config: Record) -> int:
    """Return the slot with the best gain if leaves are limited, and otherwise the last. Or -1."""
    tree = workspace.state[0]
    best_slot = -1
    slot = tree.n_slots - 1
    while slot >= 0 and tree.n_nodes < config.max_nodes:
        split = workspace.slot_splits[slot]
        if split.feature >= 0 and not config.max_leaf_nodes:
            tree.n_slots = slot + 1
            return slot
        if split.feature >= 0 and (
            best_slot < 0 or split.gain >= workspace.slot_splits[best_slot].gain
        ):
            best_slot = slot
        slot -= 1
    return best_slot


@kernel(inline=True)
def _partition_node(context: Context, node_index: int) -> int:
    """Apply the node's best split, and set its threshold and flags. Count the right samples."""
    data, _, shared, workspace, config, _ = context
    tree, node = workspace.state[0], workspace.nodes[node_index]
    split = workspace.slot_splits[node.slot]
    feature = data.features[split.feature]
    sides = span(workspace.slot_sides, node.slot * MAX_BINS)
    node.feature = split.feature
    node.value = split.gain
    node.left = tree.n_nodes
    tree.n_nodes += 2
    if feature.is_categorical:
        pack_subset(sides, span(workspace.subsets, node_index * SUBSET_BYTES))
        split.missing_go_right = sides[0]
    if config.is_sparse:
        densify_column(data, shared, split.feature, workspace.column)
    tree.node_index = node_index
    is_large = node.n_samples >= MIN_PARALLEL_PARTITION_SAMPLES
    run_step(context, PARTITION_SAMPLES, config.n_shards if is_large else 1)

    n_left, left_max_bin, right_min_bin, min_bin = 0, 0, MAX_BINS, MAX_BINS
    for task_index in range(tree.n_tasks):
        result = workspace.task_results[task_index]
        n_left += result.n_left
        left_max_bin = max(result.left_max_bin, left_max_bin)
        right_min_bin = min(result.right_min_bin, right_min_bin)
        min_bin = min(result.min_bin, min_bin)
    n_right = node.n_samples - n_left
    has_missing = feature.has_missing & (min_bin == 0)
    left_max, right_min = data.bin_max[feature.bin_offset + left_max_bin], INFINITY
    if right_min_bin < feature.n_bins:
        right_min = data.bin_min[feature.bin_offset + right_min_bin]
    threshold = compute_threshold(left_max, right_min, feature.rank_offset, data.original_values)
    node.threshold = 0 if feature.is_categorical else threshold
    missing_go_left = 2 * n_right < node.n_samples
    if feature.is_categorical | has_missing:
        missing_go_left = not split.missing_go_right
    node.flags = (
        missing_go_left * MISSING_LEFT
        + feature.is_categorical * SUBSET
        + has_missing * MISSING_SEEN
    )
    return n_right


@kernel(inline=True)
def _split_node(context: Context, slot: int) -> None:
    """Split the leaf in `slot`, and search its children. The larger one keeps the slot."""
    data, _, shared, workspace, config, _ = context
    tree, node_index = workspace.state[0], workspace.slot_nodes[slot]
    node, left_sums = workspace.nodes[node_index], workspace.slot_splits[slot].left_sums
    n_right = _partition_node(context, node_index)
    left, right = workspace.nodes[node.left], workspace.nodes[node.left + 1]
    left.n_samples, right.n_samples = node.n_samples - n_right, n_right
    left.sums, right.sums = left_sums, node.sums - left_sums
    left.seed, right.seed = derive_seed(node.seed, 0), derive_seed(node.seed, 1)
    left.parent = right.parent = node_index
    left.depth = right.depth = node.depth + 1
    left.lower_bound = right.lower_bound = node.lower_bound
    left.upper_bound = right.upper_bound = node.upper_bound
    if config.is_monotonic:
        left_step = _compute_bounded_step(left.sums, node, tree, config)[0]
        right_step = _compute_bounded_step(right.sums, node, tree, config)[0]
        direction = shared.monotonic_cst[node.feature]
        narrow_bounds(left, right, direction, (left_step + right_step) / 2, 0.0)

    new_slot = tree.n_slots
    tree.n_slots += 1
    is_right_smaller = right.n_samples <= left.n_samples
    smaller_index, larger_index = node.left + is_right_smaller, node.left + 1 - is_right_smaller
    inherit_features(data, shared, workspace, config, node, new_slot)
    _open_node(data, workspace, config, larger_index, slot)
    _open_node(data, workspace, config, smaller_index, new_slot)
    if tree.n_nodes == config.max_nodes or not workspace.nodes[larger_index].needs_search:
        return
    if slot < config.n_histograms:
        _find_splits(context, smaller_index, larger_index)
        return
    _find_splits(context, larger_index, -1)
    if workspace.nodes[smaller_index].needs_search:
        _find_splits(context, smaller_index, -1)


@kernel(inline=True)
def _compute_leaf_values(workspace: TreeWorkspace, config: Record) -> None:
    """Give each leaf its Newton step, from the unquantized sums of `SUM_LEAVES`."""
    for node_index in range(workspace.state[0].n_nodes):
        node = workspace.nodes[node_index]
        if not node.left:
            gradient, hessian = 0.0, config.l2_regularization
            for shard_index in range(config.n_shards):
                offset = get_node_offset(config, shard_index, node_index)
                gradient += workspace.leaf_sums[offset]
                hessian += workspace.leaf_sums[offset + 1]
            step = -gradient / hessian if hessian > 0 else 0.0
            step = config.learning_rate * min(max(step, node.lower_bound), node.upper_bound)
            node.value = np.float32(min(max(step, -config.max_step), config.max_step))


@kernel(inline=True)
def _export_tree(
    shared: SharedArrays, workspace: TreeWorkspace, config: Record, batch_index: int
) -> None:
    """Write the nodes in preorder to row `batch_index` of the output arrays."""
    n_nodes = shared.output_node_counts[batch_index] = workspace.state[0].n_nodes
    node_index = int64(0)
    for position in range(batch_index * config.max_nodes, batch_index * config.max_nodes + n_nodes):
        node, output = workspace.nodes[node_index], shared.output_nodes[position]
        output.n_samples = node.n_samples
        output.value = node.value
        output.feature = node.feature if node.left else LEAF
        output.flags = node.flags if node.left else 0
        output.threshold = node.threshold
        if output.flags & SUBSET:
            subset = span(workspace.subsets, node_index * SUBSET_BYTES)
            copy_span(subset, span(shared.output_subsets, position * SUBSET_BYTES), SUBSET_BYTES)
        if node.left:
            node_index = node.left
        else:  # left children have odd indices: climb to one, and go on with its sibling
            while node_index and not node_index & 1:
                node_index = workspace.nodes[node_index].parent
            node_index += 1


@kernel(internal=True)
def grow_tree(context: Context, tree_index: int, max_tasks: int) -> None:
    """Grow the tree `tree_index` of the ensemble, add it to the raw predictions and export it.

    Requires the residuals of its round, and `max_tasks` of 1 unless the caller leads the queue.
    """
    disable_loop_unrolling()
    data, _, shared, workspace, config, _ = context
    tree, root = workspace.state[0], workspace.nodes[0]
    tree.max_tasks = max_tasks
    tree.round_index, tree.output = tree_index // config.n_outputs, tree_index % config.n_outputs
    tree.bag_seed = get_bag_seed(config, tree.round_index)
    tree.seed = root.seed = derive_seed(config.seed, 2 * tree_index)
    run_step(context, COMPUTE_GRADIENTS, config.n_shards)
    choose_quantization(workspace, config)
    run_step(context, QUANTIZE_GRADIENTS, config.n_shards)

    tree.n_nodes = tree.n_slots = 1
    root.depth = root.sums = 0
    root.n_samples = data.n_samples
    root.lower_bound, root.upper_bound = -np.inf, np.inf
    for shard_index in range(config.n_shards):
        root.sums += workspace.shards[shard_index].sums
    initialize_root_features(data, workspace, config)
    _open_node(data, workspace, config, 0, 0)
    if root.needs_search:
        _find_splits(context, 0, -1)
    slot = _select_slot_to_split(workspace, config)
    while slot >= 0:
        _split_node(context, slot)
        slot = _select_slot_to_split(workspace, config)

    run_step(context, SUM_LEAVES, config.n_shards)
    _compute_leaf_values(workspace, config)
    run_step(context, ADD_LEAF_VALUES, config.n_shards)
    _export_tree(shared, workspace, config, tree_index - config.first_tree)
