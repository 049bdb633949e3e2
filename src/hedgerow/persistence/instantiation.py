"""Instantiating and validating the models that untrusted records describe."""

from typing import Any

import numpy as np
from sklearn.base import MultiOutputMixin

from hedgerow._utils.state_checks import check_state
from hedgerow.base import FittedState, Model
from hedgerow.persistence.record import COMMON_ATTRIBUTES, OUTPUT_CONTAINER_KEY, ModelRecord
from hedgerow.persistence.registry import find_class
from hedgerow.persistence.serialization import MAX_AXIS_LENGTH, Scalar, is_string_list
from hedgerow.persistence.sklearn_adapters import ADAPTERS
from hedgerow.persistence.sklearn_adapters.composites import validate_pipeline


def build_value(value: Any) -> Any:
    """Return `value` with each `ModelRecord` in it replaced by a validated object."""
    match value:
        case ModelRecord():
            return _build_model(value)
        case list() if is_string_list(value):
            return value
        case list() | tuple():
            return type(value)(build_value(item) for item in value)
        case dict():
            return {key: build_value(item) for key, item in value.items()}
    return value


def _build_model(record: ModelRecord) -> Any:
    cls = find_class(record.class_name)
    if cls is None:
        raise ValueError(f"it holds a {record.class_name!r}, which this hedgerow doesn't know")
    params = build_value(record.params)
    state = build_value(record.state)
    try:
        if issubclass(cls, FittedState):
            fitted_state = cls(**state)
            fitted_state.validate()
            return fitted_state
        return _build_estimator(cls, params, state)
    except ValueError as error:
        raise ValueError(f"in {cls.__name__}, {error}") from error


def _build_estimator(cls: type, params: dict[str, Any], state: dict[str, Any]) -> Any:
    estimator = cls(**params)
    output_container = state.pop(OUTPUT_CONTAINER_KEY, None)
    _check_common_attributes(state, isinstance(estimator, MultiOutputMixin))
    if hasattr(estimator, "_parameter_constraints"):
        estimator._validate_params()
    if cls.__name__ == "Pipeline":  # by name, as importing it would slow every command
        validate_pipeline(estimator)
    if state and isinstance(estimator, Model):
        for name, value in state.items():
            is_known = name in COMMON_ATTRIBUTES + estimator._serialized_attributes
            check_state(is_known, f"there is no attribute {name!r}")
            setattr(estimator, name, value)
        estimator._validate_loaded_state()
    elif state:
        ADAPTERS[cls.__name__].restore_state(estimator, state)
    if output_container is not None:
        check_state(
            output_container in ("default", "pandas", "polars"), "its output type is unknown"
        )
        estimator.set_output(transform=output_container)
    return estimator


def _check_common_attributes(state: dict[str, Any], is_multi_output: bool) -> None:
    """Check those of `classes_`, `n_features_in_` and `feature_names_in_` that `state` has."""
    if "classes_" in state:
        is_list = is_multi_output and isinstance(state["classes_"], list)
        for classes in state["classes_"] if is_list else [state["classes_"]]:
            is_vector = isinstance(classes, np.ndarray) and classes.ndim == 1 and len(classes) > 0
            check_state(is_vector and np.all(classes[:-1] < classes[1:]), "classes_ must be sorted")
            are_scalars = all(isinstance(label, Scalar) for label in classes.tolist())
            check_state(are_scalars, "classes_ must be numbers or strings")
    if "n_features_in_" in state:
        n_features = state["n_features_in_"]
        is_count = type(n_features) is int and 0 < n_features <= MAX_AXIS_LENGTH
        check_state(is_count, "n_features_in_ must be a positive integer")
    if "feature_names_in_" in state:
        names = state["feature_names_in_"]
        has_shape = isinstance(names, np.ndarray) and names.shape == (state["n_features_in_"],)
        check_state(
            has_shape and all(isinstance(name, str) for name in names),
            "feature_names_in_ must have a string for each feature",
        )
