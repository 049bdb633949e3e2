"""The classes that replace scikit-learn's: hedgerow's estimators, with a fallback to the originals.

Each is an attribute of this module under its scikit-learn name, so its instances can be unpickled
in a process that is not patched.
"""

import inspect
import logging
from abc import ABCMeta
from functools import cache, wraps
from importlib import import_module
from typing import Any

from hedgerow.base import Model

# hedgerow has a module of each of these names too.
CLASS_NAMES_BY_MODULE = {
    "ensemble": (
        "AdaBoostClassifier",
        "BaggingClassifier",
        "ExtraTreesClassifier",
        "GradientBoostingClassifier",
        "HistGradientBoostingClassifier",
        "RandomForestClassifier",
    ),
    "multiclass": ("OutputCodeClassifier",),
    "neighbors": ("KNeighborsClassifier", "NearestCentroid", "NearestNeighbors"),
    "svm": ("LinearSVC", "SVC"),
    "tree": ("DecisionTreeClassifier", "ExtraTreeClassifier"),
}


@cache  # a search repeats one fallback for every fit
def _log_fallback(class_name: str, reason: str) -> None:
    logging.getLogger("hedgerow").warning("Using scikit-learn's own %s: %s", class_name, reason)


class ReplacementType(ABCMeta):
    """The metaclass of replacements, which makes their subclasses extend the original instead.

    A subclass, such as one of imbalanced-learn's, may rely on the original's private methods.
    """

    hedgerow_class: type
    sklearn_class: type

    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **kwargs: Any
    ) -> Any:
        """Create a replacement, or an ordinary class if any of `bases` is a replacement."""
        replaced_bases = [base for base in bases if isinstance(base, cls)]
        if not replaced_bases:
            return super().__new__(cls, name, bases, namespace, **kwargs)
        _log_fallback(replaced_bases[0].__name__, f"{name} is a subclass of it.")
        bases = tuple(base.sklearn_class if isinstance(base, cls) else base for base in bases)
        return ABCMeta(name, bases, namespace, **kwargs)

    def __subclasscheck__(cls, subclass: type) -> bool:
        """Accept the original too, for fallbacks, and hedgerow's class, for a forest's trees."""
        # `register` would be a cycle, as our trees are virtual subclasses of the originals.
        return not {cls.hedgerow_class, cls.sklearn_class}.isdisjoint(inspect.getmro(subclass))


def _make_fallback(estimator: Any) -> Any:
    """Return `estimator` as scikit-learn's, or None if it sets a parameter that only we have."""
    sklearn_names = inspect.signature(estimator.sklearn_class).parameters
    own_parameters = inspect.signature(estimator.hedgerow_class).parameters
    params = {
        name: value
        for name, value in estimator.get_params(deep=False).items()
        if repr(value) != repr(own_parameters[name].default)
    }
    return estimator.sklearn_class(**params) if params.keys() <= sklearn_names.keys() else None


def _make_replacement(hedgerow_class: type[Model], sklearn_class: type) -> type:
    @wraps(hedgerow_class.fit)
    def fit(self: Any, *args: Any, **kwargs: Any) -> Any:
        # A fallback would start again, and so silently discard the fitted trees.
        is_warm_start = getattr(self, "warm_start", False) and "classes_" in vars(self)
        try:
            return hedgerow_class.fit(self, *args, **kwargs)
        except (ValueError, TypeError) as error:
            fallback = _make_fallback(self)
            if fallback is None or is_warm_start:
                raise
            reason = " ".join(str(error).split())
        # If the input is invalid, and not just unsupported, this raises scikit-learn's own error.
        fallback.fit(*args, **kwargs)
        _log_fallback(sklearn_class.__name__, reason)
        # The caller holds `self`, so it must become the fitted fallback, with its routing requests.
        requests = {
            name: value for name, value in vars(self).items() if name == "_metadata_request"
        }
        self.__class__ = sklearn_class
        self.__dict__ = vars(fallback) | requests
        return self

    namespace = {
        "__doc__": hedgerow_class.__doc__,
        "__module__": __name__,
        "fit": fit,
        "hedgerow_class": hedgerow_class,
        "sklearn_class": sklearn_class,
    }
    return ReplacementType(sklearn_class.__name__, (hedgerow_class,), namespace)


REPLACEMENTS: dict[tuple[str, str], Any] = {
    (f"sklearn.{module}", name): _make_replacement(
        getattr(import_module(f"hedgerow.{module}"), name),
        getattr(import_module(f"sklearn.{module}"), name),
    )
    for module, names in CLASS_NAMES_BY_MODULE.items()
    for name in names
}
globals().update({name: replacement for (_, name), replacement in REPLACEMENTS.items()})
