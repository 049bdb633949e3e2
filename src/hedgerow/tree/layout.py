"""The conversion of a `TreeEnsemble` to what the traversal kernels read."""

from typing import NamedTuple

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow.tree.kernels.traversal import (
    LEAF_THRESHOLD,
    LEAF_VALUE_DTYPE,
    NARROW_NODE_DTYPE,
    RANK_LANES,
    RECODING_DTYPE,
    TILE_SIZE,
    WIDE_NODE_DTYPE,
    PackedTrees,
    pack_nodes,
)
from hedgerow.tree.structure import LEAF, MISSING_LEFT, TreeEnsemble, compute_offsets


class TreeLayout(NamedTuple):
    """Trees in the form of `hedgerow.tree.kernels.traversal`."""

    packed: PackedTrees
    subsets: IntArray | None  # None compiles kernels without the subset test


def build_layout(trees: TreeEnsemble, n_outputs: int, *, normalize: bool) -> TreeLayout:
    """Lay out `trees` for traversal. With `normalize`, each leaf's values sum to 1."""
    split_columns = trees.feature[trees.feature != LEAF]
    is_used = np.bincount(split_columns, minlength=1) > 0
    is_used[0] |= not len(split_columns)  # a tile needs at least one feature
    used_columns = np.flatnonzero(is_used)
    half_tile_length = TILE_SIZE << (len(used_columns) - 1).bit_length()
    # `LEAF` is -2, so as an index it selects one of the two extra elements.
    feature_by_column = np.full(len(is_used) + 2, LEAF, np.int32)
    feature_by_column[used_columns] = np.arange(len(used_columns))
    node_features = feature_by_column[trees.feature]

    is_subset = trees.is_subset_split
    split_features = node_features[node_features != LEAF]
    recodings = np.zeros(len(used_columns), RECODING_DTYPE)
    recodings["is_recoded"][split_features[is_subset]] = True
    thresholds, float64_thresholds = _convert_thresholds(
        np.where(is_subset, 0, trees.threshold), split_features, recodings
    )
    leaf_values, leaf_value_offsets = _pack_leaf_values(trees, n_outputs, normalize)
    tree_offsets = trees.tree_offsets
    max_tree_size = int(np.diff(tree_offsets).max())
    is_narrow = (
        max(max_tree_size, 2 * half_tile_length) <= 2**16
        and LEAF_THRESHOLD + len(leaf_values) < 2**32
    )
    nodes = np.empty(len(node_features), NARROW_NODE_DTYPE if is_narrow else WIDE_NODE_DTYPE)
    stack = np.empty(max_tree_size, np.int64)
    pack_nodes(
        node_features, thresholds, trees.flags, leaf_value_offsets, half_tile_length, stack, nodes
    )

    subsets = None
    if len(trees.subsets):
        subsets = trees.subsets.copy()
        missing_go_right = ~trees.flags[is_subset] & MISSING_LEFT
        subsets[:, -1] = subsets[:, -1] & 0x7F | missing_go_right << 7
    packed = PackedTrees(
        nodes=nodes,
        tree_offsets=tree_offsets,
        leaf_values=leaf_values,
        used_columns=used_columns,
        half_tile_length=half_tile_length,
        feature_by_column=feature_by_column,
        recodings=recodings,
        float64_thresholds=float64_thresholds,
    )
    return TreeLayout(packed, subsets)


def _convert_thresholds(
    thresholds: FloatArray, split_features: IntArray, recodings: Array
) -> tuple[FloatArray, FloatArray]:
    """Return float32 thresholds and `float64_thresholds`, and fill in their `recodings`.

    A feature with a threshold that float32 can't hold has ranks in place of all its thresholds.
    """
    with np.errstate(over="ignore"):
        converted = thresholds.astype(np.float32)
    sorted_thresholds = [np.empty(0)]
    offset = 0
    for feature in sorted(set(split_features[converted != thresholds].tolist())):
        is_of_feature = split_features == feature
        distinct, ranks = np.unique(thresholds[is_of_feature], return_inverse=True)
        zero_rank = np.searchsorted(distinct, 0)
        converted[is_of_feature] = ranks - zero_rank
        recodings[feature] = True, offset, len(distinct), zero_rank
        sorted_thresholds += distinct, np.full(RANK_LANES, np.inf)
        offset += len(distinct) + RANK_LANES
    return converted, np.concatenate(sorted_thresholds)


def _pack_leaf_values(
    trees: TreeEnsemble, n_outputs: int, normalize: bool
) -> tuple[Array, IntArray]:
    """Return an array of `LEAF_VALUE_DTYPE`, and the offset of each leaf's first entry in it.

    The array starts with shared entries: a 1 for each output, which serves every pure leaf if
    `normalize` is set, and then a 0, which serves every leaf without values.
    """
    n_values = trees.leaf_n_values
    has_own_entries = n_values > (1 if normalize else 0)
    own_offsets = compute_offsets(n_values[has_own_entries]) + n_outputs + 1
    entries = np.zeros(own_offsets[-1], LEAF_VALUE_DTYPE)
    entries["output"][:n_outputs] = np.arange(n_outputs)
    entries["value"][:n_outputs] = 1

    own_entries = entries[n_outputs + 1 :]
    is_own_pair = np.repeat(has_own_entries, n_values)
    own_entries["output"] = trees.output[is_own_pair]
    own_entries["value"] = trees.value[is_own_pair]
    own_entries["has_next"] = True
    entries["has_next"][own_offsets[1:] - 1] = False

    offsets = np.full(trees.n_leaves, n_outputs)
    offsets[has_own_entries] = own_offsets[:-1]
    if normalize:
        leaf_sums = np.add.reduceat(entries["value"], own_offsets[:-1])
        own_entries["value"] /= np.repeat(leaf_sums, n_values[has_own_entries])
        offsets[n_values == 1] = trees.output[~is_own_pair]
    return entries, offsets
