"""Any tree model as a plain sum of leaf values, which is all that attribution and export need."""

from typing import Any, NamedTuple

from hedgerow._typing import FloatArray
from hedgerow.tree.structure import TreeEnsemble


class AdditiveTrees(NamedTuple):
    """Trees whose leaf values, plus `intercept`, add up to a model's `get_class_scores`.

    The splits apply to the output of `encode_features`. Margins may differ from the model's by a
    constant for each sample, which leaves their softmax unchanged.

    Attributes
    ----------
    trees : TreeEnsemble
    leaf_values : ndarray of shape (n_leaves, n_classes), dtype float64
    leaf_weights : ndarray of shape (n_leaves,), dtype float64
        The weight or the number of the training samples in each leaf.
    intercept : ndarray of shape (n_classes,), dtype float64
    """

    trees: TreeEnsemble
    leaf_values: FloatArray
    leaf_weights: FloatArray
    intercept: FloatArray


def get_additive_trees(model: Any) -> AdditiveTrees | None:
    """Return a fitted classifier as `AdditiveTrees`, or None if it is not a sum of trees."""
    return model._to_additive_trees() if hasattr(model, "_to_additive_trees") else None
