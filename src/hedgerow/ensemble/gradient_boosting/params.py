"""The parameters of the booster, and the validation of constraints."""

from collections.abc import Mapping
from itertools import combinations
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from hedgerow._typing import IntArray
from hedgerow._utils.sklearn_private import StrOptions
from hedgerow.tree.feature_encoding import FeatureEncoding

MIN_CHILD_HESSIAN = 1e-3  # for samples of weight 1, as in LightGBM and scikit-learn
MIN_GAIN = 1e-30  # with regularization or constraints, a split can do harm
FEATURE_CONSTRAINTS = {
    "monotonic_cst": ["array-like", dict, None],
    "interaction_cst": [list, tuple, StrOptions({"pairwise", "no_interactions"}), None],
}


class BoostingParams(NamedTuple):
    """How each round is run. Sizes are counts, and weights are in the units of `sample_weight`."""

    learning_rate: float
    max_depth: int | None
    max_leaf_nodes: int | None
    min_samples_leaf: int
    min_samples_split: int = 2
    loss: str = "log_loss"  # or "exponential", for two classes
    splits_by_weight: bool = False  # by the squared error of the gradients, not by Newton gain
    damps_multiclass: bool = False  # steps are multiplied by (n_classes - 1) / n_classes
    max_step: float = 1e30
    min_child_hessian: float | None = None  # None is MIN_CHILD_HESSIAN
    min_gain: float | None = None  # None is MIN_GAIN
    l2_regularization: float = 0.0
    subsample: float = 1.0
    colsample_bytree: float = 1.0
    max_features: float = 1.0  # a fraction of the tree's features
    tracks_loss: bool = False  # for `Booster.get_losses`
    splitter: str = "best"
    monotonic_cst: IntArray | None = None
    interaction_groups: list[list[int]] | None = None


def validate_monotonic_cst(
    monotonic_cst: Any, encoding: FeatureEncoding, n_classes: int
) -> IntArray | None:
    """Return the constraints as an array of -1, 0 and 1, of shape (n_features,), or None."""
    if monotonic_cst is None:
        return None
    if n_classes > 2:
        raise ValueError(
            "monotonic constraints are not supported for multiclass classification. "
            f"y has {n_classes} classes."
        )
    if isinstance(monotonic_cst, Mapping):
        if encoding.feature_names is None:
            raise ValueError(
                "monotonic_cst is a dict, but X has no feature names. Pass an array instead."
            )
        names = encoding.feature_names.tolist()
        if unknown_names := sorted(set(monotonic_cst) - set(names)):
            raise ValueError(
                f"monotonic_cst contains {len(unknown_names)} unexpected feature names: "
                f"{unknown_names}."
            )
        monotonic_cst = [monotonic_cst.get(name, 0) for name in names]
    directions = np.asarray(monotonic_cst)
    if directions.shape != (encoding.n_features,):
        raise ValueError(
            f"monotonic_cst has shape {directions.shape} but the input data X has "
            f"{encoding.n_features} features."
        )
    if not np.isin(directions, (-1, 0, 1)).all():
        raise ValueError(
            "monotonic_cst must be an array-like of -1, 0 or 1. "
            f"Observed values: {np.unique(directions).tolist()}."
        )
    if len(constrained := np.flatnonzero(encoding.is_categorical & (directions != 0))):
        raise ValueError(
            "Categorical features cannot have monotonic constraints. "
            f"Set monotonic_cst to 0 for features {constrained.tolist()}."
        )
    return directions.astype(np.int8)


def validate_interaction_cst(interaction_cst: Any, n_features: int) -> list[list[int]] | None:
    """Return the groups of features that may share a path. Unlisted features form one more."""
    if interaction_cst is None:
        return None
    if isinstance(interaction_cst, str):
        group_size = 2 if interaction_cst == "pairwise" else 1
        return [list(group) for group in combinations(range(n_features), group_size)] or None
    try:
        groups = [set(group) for group in interaction_cst]
    except TypeError:
        raise ValueError(
            "Interaction constraints must be a sequence of tuples or lists, "
            f"got: {interaction_cst!r}."
        ) from None
    for group in groups:
        if not all(isinstance(index, Integral) and 0 <= int(index) < n_features for index in group):
            raise ValueError(
                "Interaction constraints must consist of integer indices in [0, n_features - 1] = "
                f"[0, {n_features - 1}], specifying the position of features, but interaction_cst "
                f"holds {group!r}."
            )
    groups.append(set(range(n_features)).difference(*groups))
    return [sorted(group) for group in groups if group]
