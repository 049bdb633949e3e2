"""Passing `sample_weight` to a nested estimator when metadata routing is disabled."""

from typing import Any

from sklearn.utils.validation import has_fit_parameter


def find_sample_weight_params(estimator: Any) -> list[str]:
    """Return the keywords of `estimator.fit` that take sample weights.

    A pipeline has one for each step that takes them. The list is empty unless the final step does.
    """
    if not hasattr(estimator, "named_steps"):
        is_supported = hasattr(estimator, "fit") and has_fit_parameter(estimator, "sample_weight")
        return ["sample_weight"] if is_supported else []
    if not find_sample_weight_params(estimator.steps[-1][1]):
        return []
    return [
        f"{step_name}__{keyword}"
        for step_name, step in estimator.steps
        for keyword in find_sample_weight_params(step)
    ]
