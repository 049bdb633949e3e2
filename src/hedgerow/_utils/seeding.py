"""Drawing seeds from `random_state`, and seeding the estimators inside an ensemble."""

from numbers import Integral
from typing import Any

import numpy as np
from sklearn.utils import check_random_state

from hedgerow._typing import IntArray

MAX_SEED = np.iinfo(np.int32).max


def draw_seeds(random_state: Any, n_seeds: int) -> IntArray:
    """Return `n_seeds` seeds below `MAX_SEED`, from an integer, a `RandomState` or None."""
    if isinstance(random_state, Integral):  # seeding a RandomState is slow
        return np.random.default_rng(int(random_state)).integers(MAX_SEED, size=n_seeds)
    return check_random_state(random_state).randint(MAX_SEED, size=n_seeds)


def seed_estimator[Estimator](estimator: Estimator, rng: np.random.RandomState) -> Estimator:
    """Set every `random_state` in `estimator`, nested ones too, to a seed drawn from `rng`.

    The seeds are drawn in the order of the parameter names, as in scikit-learn.
    """
    model: Any = estimator
    names = [name for name in sorted(model.get_params()) if name.split("__")[-1] == "random_state"]
    model.set_params(**{name: rng.randint(MAX_SEED) for name in names})
    return estimator
