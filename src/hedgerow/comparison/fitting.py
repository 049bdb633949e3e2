"""Fitting and scoring any classifier, ours or a user's, so that it can be cancelled."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import Any

import numpy as np

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.class_scores import get_class_scores
from hedgerow._utils.fit_params import find_sample_weight_params
from hedgerow.base import Model
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.neural_network import NeuralNetClassifier


def configure_features(estimator: Any, steps: list[Any], monotonic: Mapping[str, int]) -> Any:
    """Tell `estimator` which outputs of `steps` share a scale, are categories or are monotonic."""
    encoder = steps[-1] if steps and isinstance(steps[-1], TableEncoder) else None
    if isinstance(estimator, NeuralNetClassifier) and (not encoder or encoder.scaling_ == "common"):
        return estimator.set_params(scaling="common")
    if not encoder or encoder.encoding != "trees":
        return estimator
    params = estimator.get_params()
    values: dict[str, Any] = {}
    if encoder.categorical_.any() and params.get("categorical_features", True) is not None:
        values["categorical_features"] = np.flatnonzero(encoder.categorical_).tolist()
    if monotonic:
        names = encoder.get_feature_names_out().tolist()
        values["monotonic_cst"] = [monotonic.get(name, 0) for name in names]
    for name, value in values.items():
        estimator.set_params(**{min((key for key in params if key.endswith(name)), key=len): value})
    return estimator


def fit_estimator(
    estimator: Any, X: MatrixLike, y: Array, sample_weight: FloatArray | None, **params: Any
) -> Any:
    """Fit `estimator`, passing on any `sample_weight`."""
    if sample_weight is not None:
        params |= dict.fromkeys(find_sample_weight_params(estimator), sample_weight)
    return call_cancellably(lambda model: model.fit(X, y, **params), estimator)


def call_cancellably[Result](function: Callable[[Any], Result], estimator: Any) -> Result:
    """Return ``function(estimator)``.

    Another library's estimator doesn't check for cancellation, so it runs in a daemon thread, which
    is abandoned if the work is cancelled.
    """
    if isinstance(estimator, Model):
        return function(estimator)
    future = Future[Result]()

    def run_function() -> None:
        try:
            future.set_result(function(estimator))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=[run_function], daemon=True).start()
    while not wait([future], timeout=0.05).done:
        raise_if_cancelled()
    return future.result()


def predict_scores(estimator: Any, X: MatrixLike) -> FloatArray:
    """Return `get_class_scores`, and raise `ValueError` if one is NaN."""
    scores = call_cancellably(lambda model: get_class_scores(model, X), estimator)
    if np.isnan(scores).any():
        raise ValueError("It gave scores that are not numbers.")
    return scores
