"""Package attributes that are imported on first use, so a program pays only for what it needs."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def make_lazy_exports(
    package: str, names_by_module: Mapping[str, tuple[str, ...]]
) -> tuple[Callable[[str], Any], Callable[[], list[str]], list[str]]:
    """Return `__getattr__`, `__dir__` and `__all__` for `package`, given its submodules' names."""
    module_by_name = {name: module for module, names in names_by_module.items() for name in names}

    def import_attribute(name: str) -> Any:
        if name in names_by_module:
            return import_module(f"{package}.{name}")
        if name not in module_by_name:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{package}.{module_by_name[name]}"), name)
        setattr(sys.modules[package], name, value)
        return value

    return import_attribute, lambda: sorted(module_by_name), sorted(module_by_name)
