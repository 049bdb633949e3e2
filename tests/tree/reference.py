"""Slow, obvious references for the grower and the predictor, and data to test them on."""

from itertools import combinations

import numpy as np
from scipy.special import entr


def make_noisy_data(seed, n_samples, n_features=5, n_classes=3, n_levels=None, missing_fraction=0):
    """Return float32 features, optionally discrete or partly missing, and noisy linear labels."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_samples, n_features))
    logits = X @ rng.normal(size=(n_features, n_classes))
    y = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
    if n_levels:
        X = np.floor(np.clip(X / 6 + 0.5, 0, 0.999) * n_levels)
    X[rng.random(X.shape) < missing_fraction] = np.nan
    return X.astype(np.float32), y


def compute_weighted_impurity(y, sample_weight, criterion):
    class_weight_sums = np.bincount(y, sample_weight)
    probabilities = class_weight_sums / class_weight_sums.sum()
    impurities = {
        "gini": 1 - probabilities @ probabilities,
        "entropy": entr(probabilities).sum() / np.log(2),
        "error": 1 - probabilities.max(),
    }
    return impurities[criterion] * class_weight_sums.sum()


def iter_left_masks(column, is_categorical=False):
    """Yield every mask of samples that a split of `column` can send left."""
    is_missing = np.isnan(column)
    values = np.unique(column[~is_missing])
    if is_categorical:
        sizes = range(len(values) + 1)
        masks = [np.isin(column, subset) for size in sizes for subset in combinations(values, size)]
    else:
        masks = [column <= value for value in [-np.inf, *values]]
    for mask in masks:
        yield from (left for left in (mask, mask | is_missing) if 0 < left.sum() < len(left))


def find_min_split_cost(X, y, sample_weight, criterion, min_samples_leaf=1, is_categorical=False):
    return min(
        (
            sum(compute_weighted_impurity(y[s], sample_weight[s], criterion) for s in (left, ~left))
            for column in X.T
            for left in iter_left_masks(column, is_categorical)
            if min_samples_leaf <= left.sum() <= len(left) - min_samples_leaf
        ),
        default=np.inf,
    )


def assert_best_splits(model, X, y, sample_weight, is_categorical=False):
    """Assert that every node of a fitted tree has the split that exhaustive search finds."""
    tree, paths = model.tree_, model.decision_path(X).toarray().astype(bool).T
    np.testing.assert_array_equal(paths.sum(axis=1), tree.n_node_samples)
    np.testing.assert_allclose(paths @ sample_weight, tree.weighted_n_node_samples)
    for node, in_node in enumerate(paths):
        if tree.depth[node] == model.max_depth or len(set(y[in_node])) == 1:
            continue
        node_data = X[in_node], y[in_node], sample_weight[in_node]
        expected = find_min_split_cost(
            *node_data, model.criterion, model.min_samples_leaf, is_categorical
        )
        cost = np.inf
        if tree.children_left[node] >= 0:
            children = paths[[tree.children_left[node], tree.children_right[node]]]
            cost = sum(
                compute_weighted_impurity(y[child], sample_weight[child], model.criterion)
                for child in children
            )
        np.testing.assert_allclose(cost, expected, rtol=1e-4, atol=1e-9)


def assert_monotonic(predict, X, feature_index, direction):
    """Assert that `predict` never moves against `direction` as one feature of `X` increases."""
    X = X.copy()
    predictions = []
    for value in np.nanquantile(X[:, feature_index], np.linspace(0, 1, 40)):
        X[:, feature_index] = value
        predictions.append(predict(X))
    changes = direction * np.diff(predictions, axis=0)
    assert changes.min() >= 0
    assert changes.max() > 0
