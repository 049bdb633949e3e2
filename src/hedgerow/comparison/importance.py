"""Permutation importance: how much a model's loss rises when a table's column is shuffled."""

import numpy as np
import pandas as pd
from scipy import sparse

from hedgerow._typing import IntArray
from hedgerow.comparison.splits import get_class_indices
from hedgerow.ensemble import RandomForestClassifier
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.io.dataset import Dataset
from hedgerow.metrics.scoring import compute_sample_losses
from hedgerow.pipeline import PipelineClassifier

PREDICTION_COUNT = 8000  # over all columns, which takes about a tenth of a comparison's time
MAX_COLUMNS = 30  # of a wider table, a small forest selects the columns to shuffle
FOREST_SAMPLE_SIZE = 2000


def compute_permutation_importances(
    model: PipelineClassifier, train: Dataset, test: Dataset, seed: int
) -> dict[str, float]:
    """Return the rise in test cross-entropy for each shuffled column, largest first."""
    if train.input_type != "table" or sparse.issparse(train.X) or train.X.shape[1] < 2:
        return {}
    rng = np.random.default_rng(seed)
    columns = _select_columns(train.take(rng.permutation(len(train))[:FOREST_SAMPLE_SIZE]), seed)
    n_predictions = PREDICTION_COUNT * max(1, len(train) / PREDICTION_COUNT) ** 0.25
    samples = rng.permutation(len(test))[: int(n_predictions) // (1 + len(columns))]
    # One copy of the samples is unchanged, and each other has one shuffled column.
    copies = test.take(np.tile(samples, 1 + len(columns)))
    X = copies.X.copy()
    for copy_index, column in enumerate(columns, 1):
        order = np.arange(len(copies)).reshape(-1, len(samples))
        rng.shuffle(order[copy_index])
        if isinstance(X, pd.DataFrame):
            X.isetitem(column, X.iloc[:, column].array[order.ravel()])
        else:
            X[:, column] = X[order.ravel(), column]
    losses = compute_sample_losses(get_class_indices(copies), model.predict_proba_converted(X))
    weights = None if test.sample_weight is None else test.sample_weight[samples]
    means = np.average(losses.reshape(-1, len(samples)), axis=1, weights=weights)
    names = [str(X.columns[c]) if isinstance(X, pd.DataFrame) else f"x{c}" for c in columns]
    rises = zip(names, (means[1:] - means[0]).tolist(), strict=True)
    return dict(sorted(rises, key=lambda item: -item[1]))


def _select_columns(sample: Dataset, seed: int) -> IntArray:
    n_columns = sample.X.shape[1]
    if n_columns <= MAX_COLUMNS:
        return np.arange(n_columns)
    encoder = TableEncoder("trees")
    X = encoder.fit_transform(sample.X, sample.y)
    forest = RandomForestClassifier(30, random_state=seed).fit(X, sample.y)
    importances = np.bincount(encoder.source_indices_, forest.feature_importances_, n_columns)
    return np.argsort(-importances, kind="stable")[:MAX_COLUMNS]
