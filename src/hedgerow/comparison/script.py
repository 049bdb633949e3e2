"""A winner's recipe as a Python script that fits it again."""

import sys
from collections import defaultdict
from dataclasses import is_dataclass
from inspect import Parameter, signature
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from hedgerow.calibration import Calibrator
from hedgerow.comparison.recipe import Recipe

LINE_WIDTH = 100
INDENT = "    "

type Imports = dict[str, set[str]]  # the names to import from each module


def format_script(recipe: Recipe, extractor: Any, reading_code: str, split_seed: int | None) -> str:
    """Return the script. `reading_code` is the call of `hedgerow.io.dataset` that gives its data.

    `split_seed` is that of the test split, if the fitted `extractor` saw only the training side.
    """
    imports: Imports = defaultdict(set)
    if "(" in reading_code:
        imports["hedgerow.io.dataset"].add(reading_code.partition("(")[0])
    lines = [_format_value(recipe, imports, "", "recipe = "), f"data = {reading_code}"]
    if extractor is None:
        lines.append("model = recipe.fit(data)")
    else:
        source = "data" if split_seed is None else f"split_dataset(data, seed={split_seed})[0]"
        if split_seed is not None:
            imports["hedgerow.comparison"].add("split_dataset")
        lines.append(_format_value(extractor, imports, "", "extractor = ") + f".fit({source}.X)")
        lines.append("model = recipe.fit(data, extractor)")
    header = [f"from {name} import {', '.join(sorted(imports[name]))}" for name in sorted(imports)]
    return "\n".join([*header, "", *lines])


def _format_value(value: Any, imports: Imports, indent: str, prefix: str = "") -> str:
    """Return `prefix` and an expression for `value`, on one line if it fits."""
    items: list[tuple[str, Any]]
    if isinstance(value, BaseEstimator) or is_dataclass(value):
        name = _add_import(type(value), imports)
        name += ".from_state" if isinstance(value, Calibrator) else ""
        opening, closing, items = f"{name}(", ")", _get_arguments(value)
    elif isinstance(value, np.ndarray):
        imports["numpy"].add("array")
        return f"{prefix}array({value.tolist()!r})"
    elif isinstance(value, list | tuple) and not all(isinstance(v, int | float) for v in value):
        opening, closing = "[]" if isinstance(value, list) else ("(", ",)"[len(value) > 1 :])
        items = [("", item) for item in value]
    elif isinstance(value, type) or (callable(value) and hasattr(value, "__qualname__")):
        is_importable = value.__qualname__.isidentifier()
        return prefix + (_add_import(value, imports) if is_importable else repr(value))
    else:
        return f"{prefix}{value.item() if isinstance(value, np.generic) else value!r}"
    parts = [_format_value(item, imports, indent + INDENT, keyword) for keyword, item in items]
    line = f"{prefix}{opening}{', '.join(parts)}{closing}"
    if len(indent + line) < LINE_WIDTH and "\n" not in line:
        return line
    body = "".join(f"\n{indent}{INDENT}{part}," for part in parts)
    return f"{prefix}{opening}{body}\n{indent}{closing[-1]}"


def _get_arguments(value: Any) -> list[tuple[str, Any]]:
    """Return the keyword, if one is needed, and the value of each argument that isn't a default."""
    if isinstance(value, Calibrator):
        state = {
            "floor=": value.floor_,
            "slope=": value.slope_,
            "offsets=": value.offsets_.tolist(),
        }
        state |= {"curves=": [curve.tolist() for curve in value.curves_]} if value.curves_ else {}
        return [("", value.method), ("", value.input), *state.items()]
    values = vars(value) if is_dataclass(value) else value.get_params(deep=False)
    arguments = []
    for name, parameter in signature(type(value)).parameters.items():
        is_required = parameter.default is Parameter.empty
        is_default = not is_required and repr(values.get(name)) in (repr(parameter.default), "{}")
        if name in values and name != "verbose" and not is_default:
            is_positional = is_required and parameter.kind is Parameter.POSITIONAL_OR_KEYWORD
            arguments.append(("" if is_positional else f"{name}=", values[name]))
    return arguments


def _add_import(definition: Any, imports: Imports) -> str:
    """Import a class or a function from the outermost module that exports it. Return its name."""
    name, parts = definition.__name__, definition.__module__.split(".")
    packages = [".".join(parts[:depth]) for depth in range(1, len(parts))]
    exporters = (p for p in packages if getattr(sys.modules[p], name, None) is definition)
    imports[next(exporters, definition.__module__)].add(name)
    return name
