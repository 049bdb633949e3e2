"""Sampled SHAP values of any function of a table.

A *walk* starts at one background row and replaces its columns by the sample's, in a random order.
The change of the output at each step is credited to that column. Each order is also walked in
reverse, which makes the estimate exact for interactions of two columns. Every walk ends at the
sample, so the values add up to its output minus the background's mean output, however few walks
there are. All samples use the same orders, so a sample's values don't depend on the others.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd

from hedgerow._typing import BoolArray, FloatArray, MatrixLike
from hedgerow._utils.threads import make_batches
from hedgerow.io.sources import take_rows

EVALUATIONS_PER_SAMPLE = 1024  # trades accuracy for time
MIN_ORDERS = 4
MAX_BATCH_VALUES = 2**22


def _mix_rows(X: MatrixLike, background: MatrixLike, from_sample: BoolArray) -> MatrixLike:
    """Return, for each sample and each row of `from_sample`, a mix with that background row."""
    if not isinstance(X, pd.DataFrame):
        return np.where(from_sample, X[:, None], background).reshape(-1, X.shape[1])
    pool = pd.concat([X, background], ignore_index=True)
    sample_rows = np.arange(len(X))[:, None]
    background_rows = len(X) + np.arange(len(background))
    columns = {}
    for index, name in enumerate(X.columns):
        column = pool[name].astype("category") if X[name].dtype == "category" else pool[name]
        columns[name] = column.array.take(
            np.where(from_sample[:, index], sample_rows, background_rows).ravel()
        )
    return pd.DataFrame(columns)


def count_orders(n_columns: int, n_evaluations: int) -> int:
    """Return the number of column orders that take about `n_evaluations` for each sample."""
    return max(MIN_ORDERS, n_evaluations // (2 * (n_columns + 1)))


def sample_shap_values(
    compute_outputs: Callable[[MatrixLike], FloatArray],
    X: MatrixLike,
    background: MatrixLike,
    n_evaluations: int = EVALUATIONS_PER_SAMPLE,
) -> FloatArray:
    """Return values of shape (n_samples, n_columns, n_outputs), for a dense array or frame `X`."""
    n_samples, n_columns = X.shape
    rng = np.random.default_rng(0)
    n_orders = count_orders(n_columns, n_evaluations)
    n_starts = min(n_orders, len(background))
    starts = np.resize(rng.permutation(len(background))[:n_starts], n_orders // n_starts * n_starts)
    # A column's rank is the step at which a walk takes it from the sample.
    ranks = rng.permuted(np.tile(np.arange(n_columns), (len(starts), 1)), axis=1)
    ranks = np.concatenate([ranks, n_columns - 1 - ranks])
    starts = np.tile(starts, 2)
    steps = np.arange(n_columns + 1)[:, None]
    walk_values = len(steps) * n_columns
    batch_sums = []
    for batch in make_batches(n_samples, max(1, MAX_BATCH_VALUES // (walk_values * len(ranks)))):
        samples = take_rows(X, batch)
        total: FloatArray = np.zeros(1)
        for walks in make_batches(len(ranks), max(1, MAX_BATCH_VALUES // walk_values)):
            from_sample = (ranks[walks, None] < steps).reshape(-1, n_columns)
            origins = take_rows(background, np.repeat(starts[walks], len(steps)))
            outputs = compute_outputs(_mix_rows(samples, origins, from_sample))
            changes = np.diff(
                outputs.reshape(len(samples), -1, len(steps), outputs.shape[1]), axis=2
            )
            total = total + np.take_along_axis(changes, ranks[None, walks, :, None], 2).sum(axis=1)
        batch_sums.append(total)
    return np.concatenate(batch_sums) / len(ranks)
