"""Fitting a binary estimator to each column of a code, and computing their margins."""

from typing import Any, NamedTuple

import numpy as np
from sklearn.base import clone

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.binary_problems import select_binary_problem
from hedgerow._utils.class_scores import get_class_scores
from hedgerow._utils.sklearn_private import count_samples, safe_indexing
from hedgerow._utils.threads import limit_threads, map_in_threads
from hedgerow.calibration.out_of_fold import select_fit_params
from hedgerow.tree.prepared_data import PreparedData, supports_prepared_data

# Added to a column's probabilities, so that a single tree or neighbor can't exclude a class.
PROBABILITY_SMOOTHING = 0.01
MIN_PARALLEL_SAMPLES = 200  # on fewer, the columns' predictions contend for the GIL


class SharedData(NamedTuple):
    """The training data of all columns. If `prepared` is set, it replaces `X` and `fit_params`."""

    class_indices: IntArray
    X: MatrixLike
    fit_params: dict[str, Any]
    prepared: PreparedData | None = None


def make_shared_data(
    estimator: Any,
    X: MatrixLike,
    class_indices: IntArray,
    fit_params: dict[str, Any],
    code: IntArray,
) -> SharedData:
    """Return the data, binned once if `estimator` supports that and no column excludes a class."""
    if supports_prepared_data(estimator) and code.all() and fit_params.keys() <= {"sample_weight"}:
        prepared = clone(estimator)._prepare_data(X, fit_params.get("sample_weight"))
        return SharedData(class_indices, None, {}, prepared)
    return SharedData(class_indices, X, fit_params)


def fit_column(data: SharedData, task: tuple[Any, IntArray]) -> Any:
    """Fit the estimator of `task` to its column, with the +1 side as class 1 and -1 as class 0."""
    estimator, column = task
    if data.prepared is not None:
        y = (column[data.class_indices] > 0).astype(np.int64)
        return estimator._fit_prepared(data.prepared, y)
    indices, y_sign = select_binary_problem(column, data.class_indices)
    X = data.X
    fit_params = data.fit_params
    if len(indices) < len(data.class_indices):
        X = safe_indexing(X, indices)
        fit_params = select_fit_params(fit_params, len(data.class_indices), indices)
    estimator.fit(X, (y_sign > 0).astype(np.int64), **fit_params)
    return estimator


def _compute_column_margin(estimator: Any, X: MatrixLike) -> FloatArray:
    # Logits come first, because AdaBoost's `decision_function` is divided by its total weight.
    if hasattr(estimator, "_compute_logits"):
        logits = estimator._compute_logits(X)
        return logits[:, 1] - logits[:, 0]
    if hasattr(estimator, "decision_function"):
        return np.ravel(estimator.decision_function(X))
    has_scores = hasattr(estimator, "predict_proba")
    positive = get_class_scores(estimator, X)[:, 1] if has_scores else estimator.predict(X)
    return np.log((positive + PROBABILITY_SMOOTHING) / (1 - positive + PROBABILITY_SMOOTHING))


def compute_column_margins(
    estimators: list[Any], X: MatrixLike, n_jobs: int | None = None
) -> FloatArray:
    """Return each estimator's confidence in its +1 side, of shape (n_samples, n_columns)."""
    n_samples = X.shape[0] if type(X) is np.ndarray else count_samples(X)
    with limit_threads(n_jobs):
        if n_samples < MIN_PARALLEL_SAMPLES:
            margins = [_compute_column_margin(model, X) for model in estimators]
        else:
            margins = map_in_threads(lambda model: _compute_column_margin(model, X), estimators)
    return np.array(margins, np.float64).reshape(len(estimators), n_samples).T
