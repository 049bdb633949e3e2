"""The converter of tree models.

ONNX's tree operators have no compact form for a subset split with many categories, so the trees are
walked by table lookups instead: each step moves every sample one level down every tree.
"""

from typing import Any

import numpy as np

from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow._utils.threads import make_batches
from hedgerow.exceptions import InputError
from hedgerow.export.graph import Tensor, concatenate_columns, lookup_rows, select_where
from hedgerow.tree.additive import AdditiveTrees
from hedgerow.tree.feature_encoding import FeatureEncoding
from hedgerow.tree.view import TreeTopology

TREES_PER_BATCH = 256  # bounds the runtime's memory for each sample


def _encode_categories(model: Any, X: Tensor) -> Tensor:
    """Repeat `encode_features`: a category becomes its code, and an unknown one NaN."""
    encoding: FeatureEncoding = model.feature_encoding_
    if encoding.time_units or any(labels.dtype.kind in "OU" for labels in encoding.categories):
        raise InputError(
            f"{type(model).__name__} was fitted on strings or dates, so it can be exported to ONNX "
            "only after a TableEncoder."
        )
    if not encoding.categories:
        return X
    columns = [X]
    for index, labels in encoding.categories_by_feature.items():
        is_label = X.take_columns([index]).apply("Equal", np.r_[labels, np.nan].astype(float))
        codes = is_label.cast_to(np.float64) @ np.arange(1.0, len(labels) + 2)[:, None] - 1.0
        columns.append(select_where(codes >= 0.0, codes, np.nan))
    order = np.arange(encoding.n_features)
    order[encoding.is_categorical] = encoding.n_features + np.arange(len(encoding.categories))
    return concatenate_columns(columns).take_columns(order)


def _to_float64_thresholds(thresholds: FloatArray) -> FloatArray:
    """Return the largest finite float64 that goes left, by the rounding rule of `TreeEnsemble`."""
    thresholds = thresholds.astype(np.float64)
    with np.errstate(over="ignore", invalid="ignore"):
        rounded = thresholds.astype(np.float32)
        midpoints = (thresholds + np.nextafter(rounded, np.float32(np.inf))) / 2
        limits = np.where(
            midpoints.astype(np.float32) == rounded, midpoints, np.nextafter(midpoints, -np.inf)
        )
    return np.minimum(np.where(rounded == thresholds, limits, thresholds), np.finfo(np.float64).max)


def _make_subset_table(topology: TreeTopology, n_codes: int) -> tuple[BoolArray, IntArray]:
    """Return a flat table of the codes that go right, and each node's offset into it.

    A node's entries run from -1 to `n_codes`, which stand for a missing value that goes left and
    one that goes right. No code goes right at a node that is not a subset split.
    """
    trees = topology.trees
    subsets, subset_indices = np.unique(trees.subsets, axis=0, return_inverse=True)
    table = np.zeros((len(subsets) + 1, n_codes + 2), bool)
    table[1:, 1:-1] = np.unpackbits(subsets, axis=1, count=n_codes, bitorder="little")
    table[1:, -1] = True
    rows = np.zeros(topology.node_count, np.int64)
    rows[topology.splits[trees.is_subset_split]] = subset_indices + 1
    return table.ravel(), rows * table.shape[1] + 1


def convert_trees(model: Any, additive: AdditiveTrees, X: Tensor) -> Tensor:
    """Return the class scores of a tree `model` whose trees are `additive`."""
    X = _encode_categories(model, X)
    # In the first copy of the features a missing value goes right, and in the second left.
    is_missing = X.apply("IsNaN")
    X = concatenate_columns([select_where(is_missing, bound, X) for bound in (np.inf, -np.inf)])

    topology = TreeTopology(additive.trees)
    is_subset = additive.trees.is_subset_split
    splits = topology.splits
    features = np.zeros(topology.node_count, np.int64)
    copy_offsets = model.n_features_in_ * topology.missing_go_to_left[splits].astype(np.int64)
    features[splits] = topology.feature[splits] + copy_offsets
    thresholds = np.full(topology.node_count, np.inf)
    thresholds[splits[~is_subset]] = _to_float64_thresholds(additive.trees.threshold[~is_subset])
    # A leaf is its own child. The left child of a split always follows it.
    left_children, right_children = np.tile(np.arange(topology.node_count), (2, 1))
    left_children[splits] += 1
    right_children[splits] = topology.children_right[splits]
    n_codes = max(map(len, model.feature_encoding_.categories), default=0)
    subset_table, subset_offsets = _make_subset_table(topology, n_codes)
    leaf_indices = np.cumsum(left_children == np.arange(topology.node_count)) - 1
    tables = features, thresholds, left_children, right_children, subset_table, subset_offsets
    feature, threshold, left, right, has_code, offset = map(X.graph.add_constant, tables)
    leaf_index, leaf_value = map(X.graph.add_constant, (leaf_indices, additive.leaf_values))

    zeros = (X.take_columns([0]) > np.inf).cast_to(np.int64)
    scores = zeros.cast_to(np.float64) + additive.intercept
    tree_offsets = additive.trees.tree_offsets
    for batch in make_batches(additive.trees.n_trees, TREES_PER_BATCH):
        nodes = zeros + tree_offsets[batch]
        for _ in range(topology.depth[tree_offsets[batch.start] : tree_offsets[batch.stop]].max()):
            values = X.apply("GatherElements", lookup_rows(feature, nodes), axis=1)
            goes_right = values > lookup_rows(threshold, nodes)
            if is_subset.any():
                codes = values.apply("Clip", -1.0, float(n_codes)).cast_to(np.int64)
                goes_right = goes_right | lookup_rows(has_code, lookup_rows(offset, nodes) + codes)
            nodes = select_where(goes_right, lookup_rows(right, nodes), lookup_rows(left, nodes))
        scores = scores + lookup_rows(leaf_value, lookup_rows(leaf_index, nodes)).sum_axis(1)
    return scores
