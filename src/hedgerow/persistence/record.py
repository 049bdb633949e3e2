"""A model as it is stored, before its class is instantiated."""

from dataclasses import dataclass, field
from typing import Any

COMMON_ATTRIBUTES = ("classes_", "n_features_in_", "feature_names_in_")
OUTPUT_CONTAINER_KEY = "transform_output"  # in the state of a transformer that had `set_output`


@dataclass
class ModelRecord:
    """An estimator or a `FittedState` as plain, untrusted values.

    Attributes
    ----------
    class_name : str
        The key of the class in the registry.
    params : dict
        The estimator's constructor parameters. Empty for a `FittedState`.
    state : dict
        The fitted attributes or fields. Empty for an estimator that is not fitted.
    """

    class_name: str
    params: dict[str, Any] = field(default_factory=dict)
    state: dict[str, Any] = field(default_factory=dict)

    def rename_state(self, **new_names: str) -> None:
        """Rename those keys of `state` that `new_names` has."""
        self.state = {new_names.get(name, name): value for name, value in self.state.items()}

    def nest_state(self, attribute: str, class_name: str, **old_keys: str) -> None:
        """If fitted, move the keys `old_keys` to fields of a `FittedState` under `attribute`."""
        if self.state:
            fields = {name: self.state.pop(key, None) for name, key in old_keys.items()}
            self.state[attribute] = ModelRecord(class_name, state=fields)
