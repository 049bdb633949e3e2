"""What the tuner knows about a model.

A *search space* gives the ordered values of each hyperparameter. A *path* is a hyperparameter of
which one fit yields several values: one neighbor search serves every k, and each C starts from the
solution for the previous one. Costs are estimated seconds on one core. They come from the size of
the data and never from a clock, so a comparison takes the same course on every machine.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sklearn.base import clone, is_classifier
from sklearn.compose import ColumnTransformer
from sklearn.pipeline import Pipeline

from hedgerow.comparison.encoding import Encoding
from hedgerow.exceptions import InputError

type Params = dict[str, Any]
type SearchSpace = Mapping[str, Sequence[Any]]

ENCODING_PARAMS = Encoding._fields[1:]


@dataclass(frozen=True, eq=False)
class ModelSpec:
    """A model, the hyperparameters to try, and their cost. Specs of one name share a row.

    Attributes
    ----------
    name : str
    estimator : unfitted classifier
    estimate_cost : callable
        Maps a number of training samples and hyperparameters to the seconds of one fit.
    initial_params : dict
        The first trial. Names are those of the estimator, of its base learner, or of `Encoding`.
    search_space : dict of sequences
        The most important hyperparameter comes first.
    encoding : {"distances", "trees", "raw"}
    path : str, optional
    prior_weight : float
        How often tuning makes the model a winner, which sets its fraction of the search budget.
    is_calibrated : bool
        Whether it has logits that are good enough to tune and blend by.
    is_blendable : bool
        False if its margins' scale varies between fits, so a refit's calibration is unreliable.
    max_rounds : int, optional
        If set, each fold stops early, and ``n_estimators`` is the number of rounds that it found.
    shifted_param : str, optional
        A hyperparameter that moves one value up whenever a rung has more training samples.
    unsupported_reason : str, optional
    is_user_estimator : bool
        Such a model is neither tuned nor pruned, as nothing is known about its cost.
    """

    name: str
    estimator: Any
    estimate_cost: Callable[[int, Params], float]
    initial_params: Params = field(default_factory=dict)
    search_space: SearchSpace = field(default_factory=dict)
    encoding: str = "distances"
    path: str | None = None
    prior_weight: float = 0.2
    is_calibrated: bool = False
    is_blendable: bool = True
    max_rounds: int | None = None
    shifted_param: str | None = None
    unsupported_reason: str | None = None
    is_user_estimator: bool = False

    def get_encoding(self, params: Params) -> Encoding:
        """Return the encoding that `params` ask for."""
        return Encoding(
            self.encoding, **{key: params[key] for key in ENCODING_PARAMS if key in params}
        )

    def make_estimator(self, params: Params, seed: int) -> Any:
        """Return an unfitted estimator with `params`, seeded unless the user has seeded it."""
        estimator = clone(self.estimator)
        current = estimator.get_params()
        seeds = {
            name: seed
            for name, value in current.items()
            if name.endswith("random_state") and (value is None or not self.is_user_estimator)
        }
        # A short name refers to the least deeply nested parameter that has it.
        nested_first = sorted(current, key=lambda name: -name.count("__"))
        full_names = {name.rpartition("__")[2]: name for name in nested_first}
        full_names |= {name: name for name in current}
        if params.get("categories") == "ordinal":
            params = params | {"categorical_features": None}
        params = {name: value for name, value in params.items() if name not in ENCODING_PARAMS}
        if unknown := [name for name in params if name not in full_names]:
            known = ", ".join(sorted(name for name in full_names if "__" not in name))
            raise InputError(f"{self.name} has no setting {unknown[0]!r}. It has {known}.")
        return estimator.set_params(**seeds | {full_names[name]: params[name] for name in params})


def make_user_spec(name: str, estimator: Any) -> ModelSpec:
    """Return the spec of a classifier that the user supplied."""
    is_estimator = hasattr(estimator, "__sklearn_tags__") and not isinstance(estimator, type)
    if not (is_estimator and is_classifier(estimator)):
        raise InputError(f"{estimator!r} is neither a model's name nor a classifier.")
    takes_columns = isinstance(estimator, Pipeline) and isinstance(estimator[0], ColumnTransformer)
    encoding = "raw" if takes_columns else "distances"
    return ModelSpec(name, estimator, lambda *_: 0.0, encoding=encoding, is_user_estimator=True)
