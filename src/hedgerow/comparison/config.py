"""The options of a comparison, and the models that they select."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd

from hedgerow._utils.fit_params import find_sample_weight_params
from hedgerow._utils.messages import format_list
from hedgerow.comparison.encoding import DatasetStats, Preprocessing, get_column_names
from hedgerow.comparison.model_spec import ModelSpec, make_user_spec
from hedgerow.comparison.models import make_model_specs, make_virtual_svm_spec
from hedgerow.comparison.objective import Objective
from hedgerow.exceptions import InputError, Option
from hedgerow.io.dataset import Dataset

MODEL_NAMES = tuple(dict.fromkeys(spec.name for spec in make_model_specs(DatasetStats())))
RESERVED_NAMES = ("blend", "baseline")
SIGN_BY_DIRECTION = {"increasing": 1, "decreasing": -1}


@dataclass(frozen=True)
class ModelSelection:
    """The built-in models by name, and the user's estimators."""

    names: list[str]
    user_specs: list[ModelSpec]
    is_explicit: bool  # the user named each model, so none is skipped for being slow


@dataclass(frozen=True)
class ComparisonConfig:
    """The checked options of `compare`. `monotonic` gives each sign toward the second class."""

    models: ModelSelection
    objective: Objective
    preprocessing: Preprocessing
    seed: int = 0
    cv: Any = None
    monotonic: dict[str, int] = field(default_factory=dict)
    max_latency: float | None = None
    exportable: bool = False
    opt_sel: bool = False

    def make_specs(self, stats: DatasetStats, is_weighted: bool) -> list[ModelSpec]:
        """Return the selected specs. One that the options rule out has an `unsupported_reason`."""
        specs = [*make_model_specs(stats), make_virtual_svm_spec(stats, self.preprocessing)]
        specs = [spec for name in self.models.names for spec in specs if spec.name == name]
        return [
            replace(spec, unsupported_reason=self._find_unsupported_reason(spec, is_weighted))
            for spec in specs + self.models.user_specs
        ]

    def _find_unsupported_reason(self, spec: ModelSpec, is_weighted: bool) -> str | None:
        if is_weighted and not find_sample_weight_params(spec.estimator):
            return "it doesn't take sample weights"
        is_constrainable = spec.get_encoding(spec.initial_params).keeps_monotonicity
        if self.monotonic and not (is_constrainable and hasattr(spec.estimator, "monotonic_cst")):
            return "it doesn't obey monotonic constraints"
        if self.exportable and spec.is_user_estimator:
            return "it can't be exported"
        return spec.unsupported_reason


def parse_models(models: Any) -> ModelSelection:
    """Return the selection for the `models` parameter of `compare`."""
    if models is None or isinstance(models, str):
        models = ("all" if models is None else models).split(",")
    elif hasattr(models, "fit") or not isinstance(models, Iterable):
        models = [models]
    items = models.items() if isinstance(models, Mapping) else ((None, model) for model in models)
    names: list[str] = []
    user_specs: dict[str, ModelSpec] = {}
    is_explicit = True
    for label, model in items:
        if not isinstance(model, str):
            base_name = str(label or type(model).__name__)
            candidates = [base_name, *(f"{base_name}-{n}" for n in range(2, len(user_specs) + 3))]
            used_names = {*user_specs, *MODEL_NAMES, "virtual-svm", *RESERVED_NAMES}
            name = next(name for name in candidates if name not in used_names)
            user_specs[name] = make_user_spec(name, model)
        elif (name := model.strip().lower().replace("_", "-")) == "all":
            names += MODEL_NAMES
            is_explicit = False
        elif name in (*MODEL_NAMES, "virtual-svm"):
            names.append(name)
        elif name not in ("", *RESERVED_NAMES):
            raise InputError(f"There is no model {model!r}. Choose from {', '.join(MODEL_NAMES)}.")
    if not (names or user_specs):
        raise InputError(f"No model was named. Choose from {', '.join(MODEL_NAMES)}.")
    return ModelSelection(list(dict.fromkeys(names)), list(user_specs.values()), is_explicit)


def parse_monotonic(
    directions: Mapping[str, Any], data: Dataset, positive_index: int, reduce: str | None
) -> dict[str, int]:
    """Return each column's sign toward the second class, given that toward the positive class."""
    option = Option("monotonic")
    if directions and (len(data.schema.classes) != 2 or reduce or data.input_type != "table"):
        raise InputError(option, " needs a table with 2 classes, and no ", Option("reduce"), ".")
    columns = get_column_names(data, "number")
    if directions and not isinstance(data.X, pd.DataFrame):
        columns = [f"x{index}" for index in range(data.X.shape[1])]
    signs = {}
    for column, direction in directions.items():
        if column not in columns:
            raise InputError(
                option, f" names {column!r}, but the numeric features are {format_list(columns)}."
            )
        if (sign := SIGN_BY_DIRECTION.get(direction, direction)) not in (1, -1):
            raise InputError(option, f" must be increasing or decreasing, got {direction!r}.")
        signs[column] = int(sign if positive_index == 1 else -sign)
    return signs
