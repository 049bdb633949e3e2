"""Adapters of scikit-learn's imputer, category encoders and text vectorizers."""

import warnings
from typing import Any, override

import numpy as np

from hedgerow._utils.state_checks import check_state
from hedgerow.persistence.sklearn_adapters.base import (
    Adapter,
    add_feature_names,
    check_synthetic_size,
    override_params,
)


class ImputerAdapter(Adapter):
    """The adapter of `SimpleImputer`."""

    @override
    def get_state(self, estimator: Any) -> dict[str, Any]:
        state = super().get_state(estimator)
        if getattr(estimator, "indicator_", None) is not None:
            state["indicator_features"] = estimator.indicator_.features_
        return state

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        statistics = state["statistics_"]
        check_state(statistics.shape == (state["n_features_in_"],), "statistics_ has a wrong shape")
        X = np.array([statistics, statistics], object if statistics.dtype.kind in "OU" else float)
        is_empty = statistics != statistics  # such a feature had only missing values
        X[:, is_empty] = estimator.missing_values
        X[1, state.get("indicator_features", [])] = estimator.missing_values
        with warnings.catch_warnings(action="ignore"):  # about the empty features
            estimator.fit(add_feature_names(X, state))
        estimator.statistics_ = statistics


class CategoryEncoderAdapter(Adapter):
    """The adapter of `OneHotEncoder` and `OrdinalEncoder`."""

    @override
    def get_state(self, estimator: Any) -> dict[str, Any]:
        state = super().get_state(estimator)
        if state and hasattr(estimator, "infrequent_categories_"):
            state["infrequent_categories_"] = estimator.infrequent_categories_
            pairs = zip(estimator.categories_, estimator.infrequent_categories_, strict=True)
            for index, (values, infrequent) in enumerate(pairs):
                if infrequent is not None and len(infrequent) == len(values):
                    raise ValueError(
                        f"A model file can't hold this {type(estimator).__name__}: every category "
                        f"of its feature {index} is infrequent. Drop that feature."
                    )
        return state

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        import pandas as pd

        categories = state["categories_"]
        check_state(len(categories) == state["n_features_in_"], "categories_ has a wrong length")
        infrequent_categories = state.get("infrequent_categories_", [None] * len(categories))
        # Each frequent category occurs at least twice, and each infrequent one once.
        n_samples = 2 * max(map(len, categories))
        check_synthetic_size(n_samples, state)
        names = state.get("feature_names_in_", range(len(categories)))
        columns = {}
        for name, values, infrequent in zip(names, categories, infrequent_categories, strict=True):
            is_infrequent = pd.Index(values).isin([] if infrequent is None else infrequent)
            repeated = np.resize(values[~is_infrequent], n_samples - is_infrequent.sum())
            columns[name] = pd.Series(np.r_[values[is_infrequent], repeated], dtype=values.dtype)
        min_frequency = 2 if "infrequent_categories_" in state else None
        with override_params(estimator, min_frequency=min_frequency, max_categories=None):
            estimator.fit(pd.DataFrame(columns))
        estimator.categories_ = [
            np.asarray(fitted, stored.dtype)
            for fitted, stored in zip(estimator.categories_, categories, strict=True)
        ]


class VectorizerAdapter(Adapter):
    """The adapter of `CountVectorizer` and `TfidfVectorizer`, which stores their terms."""

    @override
    def get_state(self, estimator: Any) -> dict[str, Any]:
        if not hasattr(estimator, "vocabulary_"):
            return {}
        state = {"terms": estimator.get_feature_names_out().tolist()}
        return state | {"idf_": estimator.idf_} if getattr(estimator, "use_idf", False) else state

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        check_state(
            estimator.input == "content", 'input must be "content", so that no file is read'
        )
        with (
            override_params(estimator, vocabulary=state["terms"]),
            warnings.catch_warnings(action="ignore"),  # about parameters, as at the real fit
        ):
            estimator.fit([""])
        if getattr(estimator, "use_idf", False):
            check_state(state["idf_"].shape == (len(state["terms"]),), "idf_ has a wrong shape")
            check_state(state["idf_"].dtype.kind == "f", "idf_ must be floats")
            estimator.idf_ = state["idf_"]


_CATEGORY_ADAPTER = CategoryEncoderAdapter("preprocessing", ("categories_",))
_VECTORIZER_ADAPTER = VectorizerAdapter("feature_extraction.text")
ADAPTERS: dict[str, Adapter] = {
    "CountVectorizer": _VECTORIZER_ADAPTER,
    "OneHotEncoder": _CATEGORY_ADAPTER,
    "OrdinalEncoder": _CATEGORY_ADAPTER,
    "SimpleImputer": ImputerAdapter("impute", ("statistics_",)),
    "TfidfVectorizer": _VECTORIZER_ADAPTER,
}
