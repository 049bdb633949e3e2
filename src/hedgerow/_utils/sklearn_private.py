"""The only module that imports private names of scikit-learn, so that a rename breaks one file."""

from typing import Any

from sklearn.utils import _safe_indexing as safe_indexing
from sklearn.utils._param_validation import (
    HasMethods,
    Hidden,
    Interval,
    RealNotInt,
    StrOptions,
    make_constraint,
)
from sklearn.utils.validation import _num_samples as count_samples

__all__ = [
    "HasMethods",
    "Hidden",
    "Interval",
    "RealNotInt",
    "StrOptions",
    "count_samples",
    "make_constraint",
    "safe_indexing",
]


def import_neighbors_mixin() -> Any:
    """Return `KNeighborsMixin`. Its package is slow to import, so other families don't."""
    from sklearn.neighbors._base import KNeighborsMixin

    return KNeighborsMixin
