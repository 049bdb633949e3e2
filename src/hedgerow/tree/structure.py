"""Fitted trees as a few flat arrays, which prediction, model files and export all read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.base import FittedState
from hedgerow.tree.kernels.state import LEAF, MISSING_LEFT, MISSING_SEEN, SUBSET, SUBSET_BYTES

__all__ = [
    "LEAF",
    "MISSING_LEFT",
    "MISSING_SEEN",
    "NO_SUBSETS",
    "SUBSET",
    "SUBSET_BYTES",
    "TreeEnsemble",
    "check_class_trees",
    "check_trees",
    "compute_offsets",
]

NO_SUBSETS = np.empty((0, SUBSET_BYTES), np.uint8)

# Storage dtypes, from the narrowest to the widest.
_FEATURE_DTYPES = np.int8, np.int16, np.int32
_THRESHOLD_DTYPES = np.float32, np.float64
_LEAF_DTYPES = np.uint8, np.uint16, np.int32, np.float32, np.float64
_INTEGER_DTYPES = *_FEATURE_DTYPES, np.uint8, np.uint16, np.int64
_INTEGER_RANGES: dict[type, range] = {
    dtype: range(np.iinfo(dtype).min, np.iinfo(dtype).max + 1) for dtype in _INTEGER_DTYPES
}


@dataclass(frozen=True, eq=False)
class TreeEnsemble(FittedState):
    """One or more binary trees, with the nodes in preorder, so that no child index is stored.

    `hedgerow.tree.view.TreeTopology` derives child indices and per-node arrays from this.

    A sample goes left if its value is at most the threshold. If the threshold is a float32 number,
    the value is first rounded to float32. Each leaf holds a sparse vector of (output, value) pairs:
    in a classification tree, its classes and their weight sums. An array may have any dtype that
    represents its values exactly.

    Attributes
    ----------
    feature : ndarray of shape (n_nodes,)
        The feature index of each split, and `LEAF` for each leaf.
    threshold : ndarray of shape (n_splits,)
        Unused by a subset split. An infinite threshold separates only the missing values.
    flags : ndarray of shape (n_splits,), dtype uint8
        The bits `MISSING_LEFT`, `SUBSET` and `MISSING_SEEN` (the node had missing values in `fit`).
    subsets : ndarray of shape (n_subset_splits, SUBSET_BYTES), dtype uint8
        A little-endian bit set of the category codes that go right.
    leaf_n_samples : ndarray of shape (n_leaves,)
        The number of distinct training samples in each leaf.
    leaf_n_values : ndarray of shape (n_leaves,)
        The number of pairs in each leaf.
    output, value : ndarray of shape (n_pairs,)
    """

    feature: IntArray
    threshold: FloatArray
    flags: IntArray
    subsets: Array
    leaf_n_samples: IntArray
    leaf_n_values: IntArray
    output: IntArray
    value: Array

    @classmethod
    def concatenate(cls, ensembles: Sequence[TreeEnsemble]) -> Self:
        """Return all trees of `ensembles` in order, in the narrowest dtypes that are lossless."""
        arrays_by_field = zip(*(trees._get_arrays() for trees in ensembles), strict=True)
        feature, threshold, flags, subsets, *leaf_arrays = map(np.concatenate, arrays_by_field)
        with np.errstate(all="ignore"):  # a conversion that overflows is not used
            return cls(
                _downcast_losslessly(feature, _FEATURE_DTYPES),
                _downcast_losslessly(threshold, _THRESHOLD_DTYPES),
                flags,
                subsets,
                *(_downcast_losslessly(array, _LEAF_DTYPES) for array in leaf_arrays),
            )

    @classmethod
    def from_stumps(
        cls,
        feature: IntArray,
        threshold: FloatArray,
        missing_go_left: BoolArray,
        leaf_values: FloatArray,
        leaf_n_samples: IntArray,
    ) -> Self:
        """Build trees of depth 1.

        Parameters
        ----------
        feature, threshold, missing_go_left : ndarray of shape (n_stumps,)
        leaf_values : ndarray of shape (n_stumps, 2, n_outputs)
        leaf_n_samples : ndarray of shape (n_stumps, 2)
        """
        node_features = np.full((len(feature), 3), LEAF, np.int32)
        node_features[:, 0] = feature
        flags = np.where(missing_go_left, MISSING_LEFT, 0).astype(np.uint8)
        pairs = _to_pairs(leaf_values.reshape(-1, leaf_values.shape[-1]))
        return cls(
            node_features.ravel(), threshold, flags, NO_SUBSETS, leaf_n_samples.ravel(), *pairs
        )

    @property
    def n_leaves(self) -> int:
        """The number of leaves in all trees."""
        return len(self.leaf_n_samples)

    @property
    def n_trees(self) -> int:
        """The number of trees, each of which has one more leaf than splits."""
        return self.n_leaves - len(self.threshold)

    @property
    def is_subset_split(self) -> BoolArray:
        """Whether each split tests membership in a subset of categories."""
        return self.flags & SUBSET > 0

    @property
    def tree_offsets(self) -> IntArray:
        """The index of each tree's root, followed by the number of nodes."""
        # In preorder, a tree ends at the first node where its leaves outnumber its splits.
        signs = (self.feature == LEAF) * np.int8(2) - 1
        n_complete_trees = np.maximum.accumulate(np.cumsum(signs, dtype=np.int32))
        tree_numbers = np.arange(1, n_complete_trees[-1] + 1, dtype=np.int32)
        return np.append(0, np.searchsorted(n_complete_trees, tree_numbers) + 1)

    @property
    def leaf_offsets(self) -> IntArray:
        """The index among the leaves of each tree's first leaf, followed by `n_leaves`."""
        return (self.tree_offsets + np.arange(self.n_trees + 1)) // 2

    def _get_arrays(self) -> tuple[Array, ...]:
        """Return the fields in order. `dataclasses.astuple` would copy them."""
        return tuple(vars(self).values())

    def _get_arrays_with_offsets(self) -> list[tuple[Array, IntArray]]:
        """Return each field with the offsets at which the trees start in it."""
        nodes = self.tree_offsets
        splits = (nodes - np.arange(len(nodes))) // 2
        leaves = nodes - splits
        subsets = compute_offsets(self.is_subset_split)[splits]
        pairs = compute_offsets(self.leaf_n_values)[leaves]
        offsets = nodes, splits, splits, subsets, leaves, leaves, pairs, pairs
        return list(zip(self._get_arrays(), offsets, strict=True))

    def split_trees(self) -> list[TreeEnsemble]:
        """Return each tree on its own, as views of these arrays."""
        chunks = [
            np.split(array, offsets[1:-1]) for array, offsets in self._get_arrays_with_offsets()
        ]
        return [TreeEnsemble(*arrays) for arrays in zip(*chunks, strict=True)]

    def get_first_trees(self, n_trees: int) -> TreeEnsemble:
        """Return the first `n_trees` trees, of which there must be at least as many."""
        return TreeEnsemble(
            *(array[: offsets[n_trees]] for array, offsets in self._get_arrays_with_offsets())
        )

    def get_leaf_values(self, n_outputs: int) -> FloatArray:
        """Return the leaf values as a dense float64 array of shape (n_leaves, n_outputs)."""
        leaf_values = np.zeros((self.n_leaves, n_outputs))
        leaf_indices = np.repeat(np.arange(self.n_leaves), self.leaf_n_values)
        leaf_values[leaf_indices, self.output] = self.value
        return leaf_values

    def with_leaf_values(self, leaf_values: FloatArray) -> Self:
        """Return the same splits with other `leaf_values`, of shape (n_leaves, n_outputs)."""
        leaf_n_values, output, value = _to_pairs(leaf_values)
        return replace(self, leaf_n_values=leaf_n_values, output=output, value=value)

    def validate(self) -> None:
        """Check that the arrays form whole trees. `check_trees` checks them against a model."""
        feature = check_state_array(self, "feature", _INTEGER_DTYPES, (None,))
        split_features = feature[feature != LEAF]
        n_splits = len(split_features)
        check_state((split_features >= 0).all(), "a split has a negative feature index")
        check_state_array(self, "threshold", _THRESHOLD_DTYPES, (n_splits,), finite=False)
        check_state(not np.isnan(self.threshold).any(), "a threshold is NaN")
        check_state_array(self, "flags", np.uint8, (n_splits,), below=2 * MISSING_SEEN)

        is_subset = self.is_subset_split
        check_state_array(self, "subsets", np.uint8, (int(is_subset.sum()), SUBSET_BYTES))
        check_state(
            not np.isin(split_features[~is_subset], split_features[is_subset]).any(),
            "a feature has both threshold splits and subset splits",
        )

        n_leaves = len(feature) - n_splits
        for name in "leaf_n_samples", "leaf_n_values":
            check_state_array(self, name, _INTEGER_DTYPES, (n_leaves,), below=2**31)
        n_pairs = int(self.leaf_n_values.sum())
        check_state_array(self, "output", _INTEGER_DTYPES, (n_pairs,), below=2**31)
        check_state_array(self, "value", _LEAF_DTYPES, (n_pairs,))
        check_state(
            n_leaves > 0 and self.tree_offsets[-1] == len(feature), "the last tree is incomplete"
        )


def check_trees(trees: object, n_features: int, n_outputs: int) -> TreeEnsemble:
    """Return `trees` from a model file, if they are a `TreeEnsemble` within these dimensions."""
    if not isinstance(trees, TreeEnsemble):
        raise ValueError("the trees must be a TreeEnsemble")
    check_state(int(trees.feature.max()) < n_features, "a split's feature index is out of range")
    check_state(int(trees.leaf_n_values.max()) <= n_outputs, "a leaf has too many values")
    check_state((trees.output < n_outputs).all(), "a leaf's output index is out of range")
    return trees


def check_class_trees(trees: object, n_features: int, n_classes: int) -> TreeEnsemble:
    """Apply `check_trees` to trees whose leaves hold class weight sums."""
    trees = check_trees(trees, n_features, n_classes)
    check_state(trees.leaf_n_values.all() and (trees.value > 0).all(), "a leaf has no weight")
    return trees


def compute_offsets(lengths: Array) -> IntArray:
    """Return the int64 start offset of each of consecutive chunks, followed by the total length."""
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, dtype=np.int64, out=offsets[1:])
    return offsets


def _to_pairs(leaf_values: FloatArray) -> tuple[IntArray, IntArray, FloatArray]:
    """Return `leaf_n_values`, `output` and `value` for the nonzero entries of `leaf_values`."""
    leaf_indices, output = np.nonzero(leaf_values)
    leaf_n_values = np.bincount(leaf_indices, minlength=len(leaf_values))
    return leaf_n_values, output, leaf_values[leaf_indices, output]


def _downcast_losslessly(array: Array, dtypes: tuple[type, ...]) -> Array:
    """Convert `array` to the first of `dtypes` that represents all of its values."""
    if array.dtype == dtypes[0] or not array.size:
        return array.astype(dtypes[0], copy=False)
    if dtypes[0] in _INTEGER_RANGES:
        integers = array if array.dtype.kind in "iu" else array.astype(np.int32)
        if integers is array or (integers == array).all():
            low, high = int(integers.min()), int(integers.max())
            for dtype in filter(_INTEGER_RANGES.__contains__, dtypes):
                if low in _INTEGER_RANGES[dtype] and high in _INTEGER_RANGES[dtype]:
                    return integers.astype(dtype, copy=False)
    rounded = array.astype(np.float32)
    return rounded if (rounded == array).all() else array.astype(np.float64, copy=False)
