"""The migration from model format 1 to format 2.

Each module of this package covers one family, and has a dict `CONVERTERS` from a class name of
format 1 to a function that updates a `ModelRecord` of that class in place. Nested records are
converted first. A converter also receives the records of unfitted estimators, whose state is empty.
It need not validate, because the loader checks its result like any other content of a file.
"""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module

from hedgerow.persistence.record import ModelRecord


@cache
def _collect_converters() -> dict[str, Callable[[ModelRecord], None]]:
    modules = (import_module(f"{__name__}.{info.name}") for info in pkgutil.iter_modules(__path__))
    return {name: convert for module in modules for name, convert in module.CONVERTERS.items()}


def migrate_record(record: ModelRecord) -> None:
    """Convert `record` from format 1 in place. Requires that its nested records are converted."""
    if convert := _collect_converters().get(record.class_name):
        convert(record)
