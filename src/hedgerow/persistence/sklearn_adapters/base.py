"""How one scikit-learn class is stored and restored."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hedgerow._typing import Array, MatrixLike
from hedgerow._utils.state_checks import check_state
from hedgerow.persistence.record import COMMON_ATTRIBUTES

MAX_SYNTHETIC_VALUES = 10**8  # keeps a damaged feature count from exhausting memory


class Adapter:
    """The adapter of a class whose documented attributes are all of its state.

    Parameters
    ----------
    module : str
        The public module of scikit-learn that exports the class.
    attribute_names : tuple of str
        The fitted attributes to store, besides `COMMON_ATTRIBUTES`.
    """

    def __init__(self, module: str, attribute_names: tuple[str, ...] = ()) -> None:
        self.module = f"sklearn.{module}"
        self.attribute_names = COMMON_ATTRIBUTES + attribute_names

    def get_params(self, estimator: Any) -> dict[str, Any]:
        """Return the parameters that aren't defaults, since other versions may lack the rest."""
        signature = inspect.signature(type(estimator)).parameters
        return {
            name: value
            for name, value in estimator.get_params(deep=False).items()
            if repr(value) != repr(signature[name].default)
        }

    def get_state(self, estimator: Any) -> dict[str, Any]:
        """Return the fitted attributes to store, which are none if `estimator` is not fitted."""
        attributes = vars(estimator)
        return {name: attributes[name] for name in self.attribute_names if name in attributes}

    def restore_state(self, estimator: Any, state: dict[str, Any]) -> None:
        """Make a new `estimator` fitted, or raise `ValueError` if `state` is invalid."""
        for name, value in state.items():
            check_state(name in self.attribute_names, f"there is no attribute {name!r}")
            setattr(estimator, name, value)


@contextmanager
def override_params(estimator: Any, /, **params: Any) -> Iterator[Any]:
    """Set parameters of `estimator` for the duration of a fit on synthetic samples."""
    original_params = {name: getattr(estimator, name) for name in params}
    yield estimator.set_params(**params)
    estimator.set_params(**original_params)


def check_synthetic_size(n_samples: int, state: dict[str, Any]) -> None:
    """Raise `ValueError` if `n_samples` of the width that `state` gives would be too large."""
    n_features = state["n_features_in_"]
    check_state(
        n_samples * n_features <= MAX_SYNTHETIC_VALUES, f"{n_features} features are too many"
    )


def add_feature_names(X: Array, state: dict[str, Any]) -> MatrixLike:
    """Return `X` as a data frame if the estimator of `state` was fitted on one."""
    if "feature_names_in_" not in state:
        return X
    import pandas as pd

    return pd.DataFrame(X, columns=state["feature_names_in_"], dtype=X.dtype)
