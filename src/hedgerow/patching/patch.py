"""Replacing the classes in scikit-learn's public modules, here and in joblib's workers."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import joblib
from joblib.parallel import LokyBackend

from hedgerow.patching.replacements import REPLACEMENTS

# These import the replaced classes and use their private attributes, so they get the originals.
DEPENDENT_MODULES = (
    "calibration",
    "cluster",
    "feature_selection",
    "inspection",
    "manifold",
    "semi_supervised",
)


def patch_sklearn() -> None:
    """Make scikit-learn's classifiers hedgerow's, for every import that follows.

    If `fit` gets a parameter or an input that hedgerow does not support, the estimator becomes
    scikit-learn's own, and the "hedgerow" logger gets one warning that says why.

    Examples
    --------
    >>> import hedgerow
    >>> hedgerow.patch_sklearn()
    >>> from sklearn.svm import SVC
    >>> isinstance(SVC(), hedgerow.SVC)
    True
    >>> hedgerow.unpatch_sklearn()
    """
    for module_name in DEPENDENT_MODULES:
        import_module(f"sklearn.{module_name}")
    for (module_name, class_name), replacement in REPLACEMENTS.items():
        setattr(sys.modules[module_name], class_name, replacement)
    joblib.register_parallel_backend("loky", _PatchingBackend)


def unpatch_sklearn() -> None:
    """Undo `patch_sklearn`. Names that were imported in the meantime keep hedgerow's classes."""
    for (module_name, class_name), replacement in REPLACEMENTS.items():
        setattr(sys.modules[module_name], class_name, replacement.sklearn_class)
    joblib.register_parallel_backend("loky", LokyBackend)


class _PatchingBackend(LokyBackend):
    """joblib's default backend, with scikit-learn patched for the duration of each task."""

    def submit(self, func: Callable[[], Any], callback: Any = None) -> Any:
        return super().submit(_PatchedTask(func), callback)


class _PatchedTask:
    """A task that patches its worker before it is unpickled, which may import user modules."""

    def __init__(self, task: Callable[[], Any]) -> None:
        self.task = task

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_patched_task, (_PatchOnLoad(), self.task)

    def __call__(self) -> Any:
        try:
            return self.task()
        finally:
            unpatch_sklearn()  # joblib reuses its workers after the parent has unpatched


class _PatchOnLoad:
    def __reduce__(self) -> tuple[Any, ...]:
        return patch_sklearn, ()


def _load_patched_task(_: None, task: Callable[[], Any]) -> _PatchedTask:
    return _PatchedTask(task)
