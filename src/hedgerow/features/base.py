"""The base class and input validation of the text, image and audio extractors."""

from collections.abc import Callable
from numbers import Integral
from os import PathLike
from typing import Any, ClassVar

import numpy as np
from sklearn.base import TransformerMixin
from sklearn.utils import Tags

from hedgerow._typing import Array
from hedgerow._utils.progress import track_progress
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.threads import map_in_threads
from hedgerow.base import Model


class Extractor(TransformerMixin, Model, auto_wrap_output_keys=None):  # type: ignore[call-arg]
    """A transformer from a sequence of texts, images or audio clips to a feature matrix.

    No extractor uses the labels.
    """

    needs_scaling: ClassVar[bool] = False  # whether the features have different units
    n_jobs: int | None
    verbose: bool

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "n_jobs": [None, Integral],
        "verbose": ["verbose"],
    }

    def __init_subclass__(cls, **options: Any) -> None:
        # The output stays an array or a sparse matrix under any `transform_output` setting.
        super().__init_subclass__(auto_wrap_output_keys=None, **options)

    def _map_batches[Result](
        self, title: str, function: Callable[[slice], Result], batches: list[slice]
    ) -> list[Result]:
        """Apply `function` to each batch on `n_jobs` threads, showing progress under `title`."""
        with track_progress(title, batches[-1].stop, show=self.verbose) as progress:

            def process_batch(batch: slice) -> Result:
                result = function(batch)
                progress.advance(batch.stop - batch.start)
                return result

            return map_in_threads(process_batch, batches, self.n_jobs)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.one_d_array = True
        tags.input_tags.two_d_array = False
        return tags


def make_integer_range(low: int, high: int | None = None) -> Interval:
    """Return the constraint that a parameter is an integer from `low` to `high`, inclusive."""
    return Interval(Integral, low, high, closed="left" if high is None else "both")


def make_feature_names(prefix: str, n_features: int) -> Array:
    """Return `prefix` followed by each feature index, as an object array."""
    return np.array([f"{prefix}{index}" for index in range(n_features)], object)


def to_sample_list(X: Any, description: str) -> list[Any]:
    """Return the items of a sequence or a one-column table. Errors call them `description`."""
    if isinstance(X, str | bytes | PathLike) or not hasattr(X, "__iter__"):
        raise ValueError(f"Expected a list of {description}, but got one {type(X).__name__}.")
    if len(getattr(X, "shape", ())) == 2:
        if X.shape[1] != 1:
            raise ValueError(f"Expected one column of {description}, but got {X.shape[1]}.")
        X = (X.to_numpy() if hasattr(X, "to_numpy") else X)[:, 0]
    if not (samples := list(X)):
        raise ValueError(f"Expected a list of {description}, but it is empty.")
    return samples
