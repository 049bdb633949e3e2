"""The protocol by which several fits to the same `X` share one validation and binning.

An estimator takes part by splitting its `fit` in two, and marking it with `uses_prepared_data`::

    @uses_prepared_data
    def fit(self, X, y, sample_weight=None):
        return self._fit_prepared(self._prepare_data(X, sample_weight), y)

A meta-estimator, such as an output code, then calls `_prepare_data` once, and `_fit_prepared` on a
clone for each `y`. `_fit_prepared` must not modify the prepared data, because threads share it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.feature_encoding import FeatureEncoding


class PreparedData(NamedTuple):
    """The result of the steps of a fit that do not depend on `y`."""

    X: MatrixLike  # as `encode_features` returns it
    sample_weight: FloatArray
    binned: BinnedDataset | None  # the samples of nonzero weight, or None if those depend on `y`
    encoding: FeatureEncoding


def uses_prepared_data[Method: Callable[..., Any]](fit: Method) -> Method:
    """Declare that `fit` is equivalent to `_prepare_data` followed by `_fit_prepared`."""
    fit.uses_prepared_data = True  # type: ignore[attr-defined]
    return fit


def supports_prepared_data(estimator: Any) -> bool:
    """Return whether `estimator` follows the protocol. A subclass that overrides `fit` does not."""
    return hasattr(estimator.fit, "uses_prepared_data")
