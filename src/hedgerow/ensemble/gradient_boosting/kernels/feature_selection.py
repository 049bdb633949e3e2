"""Which features a node may search: random subsets, and interaction constraints."""

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, copy_span, span
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    CANDIDATE,
    EXCLUDED,
    SELECTED,
    SharedArrays,
    TreeWorkspace,
)
from hedgerow.tree.kernels.rng import draw_integer
from hedgerow.tree.kernels.state import BinnedArrays, Record


@kernel(internal=True)
def _select_features(
    states: Span, n_features: int, n_to_select: int, other_state: int, generator: Record
) -> None:
    """Select a uniform sample of the features that are not excluded. The rest get `other_state`."""
    n_remaining = 0
    for feature_index in range(n_features):
        n_remaining += states[feature_index] != EXCLUDED
    for feature_index in range(n_features):
        if states[feature_index] != EXCLUDED:
            is_selected = draw_integer(generator, n_remaining) < n_to_select
            states[feature_index] = SELECTED if is_selected else other_state
            n_to_select -= is_selected
            n_remaining -= 1


@kernel(inline=True)
def initialize_root_features(data: BinnedArrays, workspace: TreeWorkspace, config: Record) -> None:
    """Draw the tree's features from the nonconstant ones, and activate every interaction group."""
    states, root = workspace.feature_states, workspace.nodes[0]
    for feature_index in range(data.n_features):
        states[feature_index] = SELECTED if data.features[feature_index].n_bins > 1 else EXCLUDED
    if config.n_tree_features < data.n_features:
        _select_features(states, data.n_features, config.n_tree_features, EXCLUDED, root)
    for group_index in range(config.n_interaction_groups):
        workspace.active_groups[group_index] = True


@kernel(inline=True)
def select_node_features(
    data: BinnedArrays, workspace: TreeWorkspace, config: Record, node: Record
) -> None:
    """Draw the features that `node` searches, from those of its tree."""
    if config.n_node_features < config.n_tree_features:
        states = span(workspace.feature_states, node.slot * data.n_features)
        _select_features(states, data.n_features, config.n_node_features, CANDIDATE, node)


@kernel(inline=True)
def inherit_features(
    data: BinnedArrays, shared: SharedArrays, workspace: TreeWorkspace, config: Record,
    parent: Record, new_slot: int,
) -> None:  # fmt: skip
    """Give both children of `parent`, in its slot and in `new_slot`, the features they may use.

    An interaction group stays active while it holds every feature on the path from the root. A
    feature that is in no active group is excluded.
    """
    n_features, n_groups = data.n_features, config.n_interaction_groups
    states = span(workspace.feature_states, parent.slot * n_features)
    if n_groups:
        is_active = span(workspace.active_groups, parent.slot * n_groups)
        is_allowed = workspace.allowed_features
        for feature_index in range(n_features):
            is_allowed[feature_index] = False
        for group_index in range(n_groups):
            start = shared.group_offsets[group_index]
            end = shared.group_offsets[group_index + 1] if is_active[group_index] else start
            has_split_feature = False
            for offset in range(start, end):
                has_split_feature |= shared.group_features[offset] == parent.feature
            is_active[group_index] = has_split_feature
            for offset in range(start, end):
                is_allowed[shared.group_features[offset]] |= has_split_feature
        for feature_index in range(n_features):
            states[feature_index] = states[feature_index] if is_allowed[feature_index] else EXCLUDED
        copy_span(is_active, span(workspace.active_groups, new_slot * n_groups), n_groups)
    copy_span(states, span(workspace.feature_states, new_slot * n_features), n_features)
