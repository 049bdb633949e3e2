"""Adapters of the scikit-learn classes that contain other estimators, or are only templates."""

from typing import Any, override

import numpy as np
from sklearn.base import is_classifier

from hedgerow._utils.state_checks import check_state, check_step_widths
from hedgerow.persistence.sklearn_adapters.base import (
    Adapter,
    add_feature_names,
    check_synthetic_size,
    override_params,
)


class TemplateAdapter(Adapter):
    """The adapter of a tree that is stored only unfitted, as the base estimator of an ensemble."""

    @override
    def get_state(self, estimator: Any) -> dict[str, Any]:
        if hasattr(estimator, "tree_"):
            raise ValueError(
                f"A model file can't hold sklearn's {type(estimator).__name__} once it is fitted. "
                "Use hedgerow's, or pickle this one."
            )
        return {}

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        raise ValueError("a tree of scikit-learn's can't be fitted")


def validate_pipeline(pipeline: Any) -> None:
    """Check a loaded `Pipeline`, whose fitted steps are one of its parameters."""
    pipeline.memory = None  # a file must not choose a directory to write to
    pipeline._validate_steps()
    check_step_widths([step for _, step in pipeline.steps if step not in (None, "passthrough")])


class ColumnTransformerAdapter(Adapter):
    """The adapter of `ColumnTransformer`. A column selector is stored as the columns it chose."""

    @override
    def get_params(self, estimator: Any) -> dict[str, Any]:
        columns_by_name = {
            name: columns for name, _, columns in getattr(estimator, "transformers_", [])
        }
        transformers = [
            (name, transformer, columns_by_name.get(name, columns))
            for name, transformer, columns in estimator.transformers
        ]
        return super().get_params(estimator) | {"transformers": transformers}

    @override
    def get_state(self, estimator: Any) -> dict[str, Any]:
        state = super().get_state(estimator)
        if state:
            templates = {name: template for name, template, _ in estimator.transformers}
            templates["remainder"] = estimator.remainder
            state["named_transformers_"] = {
                name: transformer
                for name, transformer in estimator.named_transformers_.items()
                if not isinstance(templates[name], str)  # "drop" or "passthrough"
            }
        return state

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        fitted_by_name = state["named_transformers_"]
        check_state(
            all(hasattr(transformer, "transform") for transformer in fitted_by_name.values()),
            "named_transformers_ must be transformers",
        )
        check_synthetic_size(1, state)
        X = add_feature_names(np.zeros((1, state["n_features_in_"])), state)
        placeholders = [(name, "drop", columns) for name, _, columns in estimator.transformers]
        with override_params(estimator, transformers=placeholders, remainder="drop"):
            estimator.fit(X)
        # That fit recorded the placeholder here, and some scikit-learn versions route by it.
        estimator._remainder = "remainder", estimator.remainder, estimator._remainder[2]
        templates = {name: template for name, template, _ in estimator.transformers}
        templates["remainder"] = estimator.remainder
        estimator.transformers_ = [
            (name, fitted_by_name.get(name) or _make_builtin(templates[name], X, columns), columns)
            for name, _, columns in estimator.transformers_
        ]
        estimator.sparse_output_ = bool(state["sparse_output_"])
        estimator.output_indices_ = state["output_indices_"]


def _make_builtin(template: str, X: Any, columns: Any) -> Any:
    """Return what a fitted `ColumnTransformer` holds for the `template` "drop" or "passthrough"."""
    from sklearn.compose import ColumnTransformer

    check_state(template in ("drop", "passthrough"), "a transformer is not fitted")
    return ColumnTransformer([("builtin", template, columns)]).fit(X).transformers_[0][1]


class ThresholdClassifierAdapter(Adapter):
    """The adapter of `FixedThresholdClassifier` and `TunedThresholdClassifierCV`."""

    @override
    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        from sklearn.naive_bayes import GaussianNB

        classifier = state["estimator_"]
        is_binary = is_classifier(classifier) and len(getattr(classifier, "classes_", ())) == 2
        check_state(is_binary, "estimator_ must be a fitted binary classifier")
        if hasattr(estimator, "cv"):  # the tuned one derives its positive class from `scoring`
            check_state(
                isinstance(state["best_threshold_"], float), "best_threshold_ must be a float"
            )
            X = [[0.0], [1.0]]
            placeholder = GaussianNB().fit(X, classifier.classes_)
            with override_params(
                estimator,
                estimator=placeholder,
                cv="prefit",
                refit=False,
                response_method="auto",
                thresholds=2,
            ):
                estimator.fit(X, classifier.classes_)
            del estimator.n_features_in_
        super().restore_state(estimator, state)


ADAPTERS: dict[str, Adapter] = {
    "ColumnTransformer": ColumnTransformerAdapter("compose", ("sparse_output_", "output_indices_")),
    "DecisionTreeClassifier": TemplateAdapter("tree"),
    "FixedThresholdClassifier": ThresholdClassifierAdapter("model_selection", ("estimator_",)),
    "Pipeline": Adapter("pipeline"),
    "TunedThresholdClassifierCV": ThresholdClassifierAdapter(
        "model_selection", ("estimator_", "best_threshold_", "best_score_", "cv_results_")
    ),
}
