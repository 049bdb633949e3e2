"""The stratified hold-out split."""

import numpy as np

from hedgerow._typing import BoolArray, IntArray


def select_holdout(class_indices: IntArray, fraction: float, seed: int) -> BoolArray:
    """Return a mask that selects a random `fraction` of each class.

    Every class keeps at least one sample outside the mask, so the mask may be empty.
    """
    n_samples = len(class_indices)
    order = np.argsort(np.random.default_rng(seed).random(n_samples))
    narrow_indices = class_indices.astype(np.min_scalar_type(class_indices.max(initial=0)))
    order = order[np.argsort(narrow_indices[order], kind="stable")]  # a radix sort
    is_holdout = np.zeros(n_samples, bool)
    is_holdout[order] = np.diff(np.floor(np.arange(n_samples + 1) * fraction)) > 0
    _, class_offsets = np.unique(class_indices[order], return_index=True)
    is_holdout[order[class_offsets]] = False
    return is_holdout
