"""Passing the `isinstance` checks of tools for scikit-learn's trees, such as `plot_tree` and shap.

Importing `sklearn.tree` or `sklearn.ensemble` takes longer than most fits, so this module never
does. A program that tests against one of their classes has already imported it.
"""

import sys
from typing import Any, ClassVar


def find_imported_class(module_name: str, class_name: str) -> Any:
    """Return a class if its module is already imported, and otherwise None."""
    return getattr(sys.modules.get(module_name), class_name, None)


def get_estimator_class(estimator: Any) -> type:
    """Return the type of `estimator`, looking through the subclass that `patch_sklearn` makes."""
    return vars(type(estimator)).get("hedgerow_class", type(estimator))


class VirtualSubclassMixin:
    """Makes an estimator a virtual subclass of the scikit-learn class `_sklearn_counterpart`.

    `isinstance` reads an object's `__class__` before it consults an abstract base class. That is
    the first moment at which the class is certain to be imported, so registration happens there.
    """

    _sklearn_counterpart: ClassVar[tuple[str, str]]  # the defining module, and the class name

    @property
    def __class__(self) -> type:
        if counterpart := find_imported_class(*self._sklearn_counterpart):
            counterpart.register(get_estimator_class(self))
        return type(self)

    @__class__.setter
    def __class__(self, cls: type) -> None:
        vars(object)["__class__"].__set__(self, cls)
