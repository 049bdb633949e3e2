"""Adapters of scikit-learn's scalers and PCA."""

from typing import Any, override

import numpy as np

from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.validation import FLOAT_DTYPES
from hedgerow.persistence.sklearn_adapters.base import Adapter


class ScalerAdapter(Adapter):
    """The adapter of a scaler that learns `vector_names`, each with a value for every feature."""

    def __init__(self, *vector_names: str) -> None:
        super().__init__("preprocessing", (*vector_names, "n_samples_seen_"))
        self.vector_names = vector_names

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        super().restore_state(estimator, state)
        for name in self.vector_names:
            # A StandardScaler sets what it doesn't use to None.
            is_used = getattr(estimator, "with_std", True) or (
                name == "mean_" and estimator.with_mean
            )
            if is_used or state[name] is not None:
                shape = (estimator.n_features_in_,)
                check_state_array(estimator, name, FLOAT_DTYPES, shape, finite=False)
        feature_range = np.array(getattr(estimator, "feature_range", (0, 1)), float)
        check_state(feature_range.shape == (2,), "feature_range must be two numbers")


class PCAAdapter(Adapter):
    """The adapter of `PCA`."""

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        super().restore_state(estimator, state)
        shape = (estimator.n_components_, estimator.n_features_in_)
        check_state(type(shape[0]) is int, "n_components_ must be an integer")
        check_state_array(estimator, "components_", FLOAT_DTYPES, shape)
        check_state_array(estimator, "explained_variance_", FLOAT_DTYPES, shape[:1])
        check_state_array(estimator, "mean_", FLOAT_DTYPES, shape[1:])


ADAPTERS: dict[str, Adapter] = {
    "MaxAbsScaler": ScalerAdapter("scale_", "max_abs_"),
    "MinMaxScaler": ScalerAdapter("scale_", "min_", "data_min_", "data_max_", "data_range_"),
    "Normalizer": Adapter("preprocessing"),
    "PCA": PCAAdapter(
        "decomposition",
        (
            "mean_",
            "components_",
            "explained_variance_",
            "explained_variance_ratio_",
            "singular_values_",
            "n_components_",
            "n_samples_",
            "noise_variance_",
        ),
    ),
    "StandardScaler": ScalerAdapter("scale_", "mean_", "var_"),
}
