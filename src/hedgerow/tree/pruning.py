"""Minimal cost-complexity pruning (Breiman, Friedman, Olshen and Stone, 1984)."""

from copy import replace
from heapq import heappop_max, heappush_max
from typing import NamedTuple

import numpy as np

from hedgerow._typing import IntArray
from hedgerow.tree.structure import LEAF, TreeEnsemble
from hedgerow.tree.view import TreeView


class PruningStep(NamedTuple):
    """The replacement of the subtree at `node` by a leaf, once `ccp_alpha` reaches `alpha`."""

    alpha: float
    added_impurity: float
    n_removed_leaves: int
    node: int


def find_pruning_steps(view: TreeView) -> list[PruningStep]:
    """Return the steps that prune a tree to its root, by increasing alpha.

    From the leaves up, each split absorbs the steps below it whose alpha is at least its own.
    """
    impurity_decreases = view.impurity_decreases.tolist()
    heaps: list[list[PruningStep]] = []  # a stack, with the steps of each finished subtree
    for node, feature in reversed(list(enumerate(view.feature.tolist()))):
        if feature == LEAF:
            heaps.append([])
            continue
        smaller_heap, heap = sorted((heaps.pop(), heaps.pop()), key=len)
        for step in smaller_heap:
            heappush_max(heap, step)
        impurity = impurity_decreases.pop()
        n_leaves = 1
        while heap and heap[0].alpha >= impurity / n_leaves:
            absorbed = heappop_max(heap)
            impurity += absorbed.added_impurity
            n_leaves += absorbed.n_removed_leaves
        heappush_max(heap, PruningStep(impurity / n_leaves, impurity, n_leaves, node))
        heaps.append(heap)
    return sorted(heaps[0])


def prune_tree(
    tree: TreeEnsemble, n_classes: int, criterion: str, ccp_alpha: float
) -> tuple[TreeEnsemble, IntArray]:
    """Return the pruned tree, and the index of the new leaf that contains each old one."""
    view = TreeView(tree, n_classes, criterion)
    feature = tree.feature.copy()
    is_kept = np.ones(view.node_count, bool)
    for step in find_pruning_steps(view):
        if step.alpha <= ccp_alpha:
            feature[step.node] = LEAF
            is_kept[step.node + 1 : view.subtree_end[step.node]] = False

    new_leaf_indices = np.cumsum(is_kept & (feature == LEAF))[view.leaves] - 1
    is_kept_split = (is_kept & (feature != LEAF))[view.splits]
    pruned = replace(
        tree,
        feature=feature[is_kept],
        threshold=tree.threshold[is_kept_split],
        flags=tree.flags[is_kept_split],
        subsets=tree.subsets[is_kept_split[tree.is_subset_split]],
        leaf_n_samples=np.bincount(new_leaf_indices, tree.leaf_n_samples).astype(np.int32),
    )
    leaf_values = np.zeros((pruned.n_leaves, n_classes))
    np.add.at(leaf_values, new_leaf_indices, tree.get_leaf_values(n_classes))
    return pruned.with_leaf_values(leaf_values), new_leaf_indices
