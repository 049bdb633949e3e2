"""The incremental stump search, against an exhaustive search."""

import numpy as np
import pytest

from hedgerow._utils.threads import limit_threads
from hedgerow.ensemble.adaboost.booster import Booster
from hedgerow.ensemble.adaboost.stumps import learner as stump_learner
from hedgerow.ensemble.adaboost.stumps.learner import StumpLearner
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.predictor import TreePredictor
from tests.tree.reference import make_noisy_data


@pytest.fixture(params=["one task", "many tasks"])
def task_sizes(request, monkeypatch):
    """Optionally divide even small data into many tasks, and run them on threads."""
    if request.param == "many tasks":
        for name in "CHUNK_SAMPLES", "SHARD_VALUES", "GROUP_BINS", "PARALLEL_WORK":
            monkeypatch.setattr(stump_learner, f"MIN_{name}", 40)
        monkeypatch.setattr(stump_learner, "MIN_SHARD_VALUES_PER_BIN", 0)


pytestmark = pytest.mark.usefixtures("task_sizes")


def compute_purity(goes_right, labels, weights, criterion):
    sides = [np.bincount(labels, weights * side, 1) for side in (goes_right, ~goes_right)]
    if criterion == "error":
        return sum(sums.max() for sums in sides)
    return sum(sums @ sums / sums.sum() for sums in sides if sums.any())


def iter_splits(X):
    for column in X.T:
        for threshold in np.append(np.unique(column[~np.isnan(column)]), -np.inf):
            for goes_right in column > threshold, ~(column <= threshold):
                if 0 < goes_right.sum() < len(goes_right):
                    yield goes_right


def assert_split_is_best(leaf_indices, X, *purity_args):
    expected = max(compute_purity(goes_right, *purity_args) for goes_right in iter_splits(X))
    assert compute_purity(leaf_indices > 0, *purity_args) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("criterion", ["gini", "error"])
@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize(
    ("algorithm", "learning_rate"), [("SAMME", 1), ("SAMME", 3), ("real", 1), ("gentle", 1)]
)
def test_rounds_find_the_best_stump(algorithm, learning_rate, n_classes, criterion):
    rng = np.random.default_rng(n_classes)
    X = rng.integers(5, size=(120, 4)).astype(np.float32)
    labels = ((X[:, 0] + X[:, 1] + rng.integers(2, size=120)) // 2 % n_classes).astype(np.int32)
    X[:, 2] *= rng.random(120) < 0.2
    X[rng.random(120) < 0.2, 1] = np.nan
    learner = StumpLearner(BinnedDataset(X), labels, criterion)
    booster = Booster(
        learner, labels, rng.uniform(0.5, 1, 120), algorithm=algorithm, learning_rate=learning_rate
    )
    for index in range(400):
        weights = booster.weights.copy()
        if booster.run_round() and index % 25 < 2:
            assert_split_is_best(booster.leaf_indices, X, labels, weights, criterion)


@pytest.mark.parametrize("criterion", ["gini", "error"])
@pytest.mark.parametrize("missing_class", [0, 1])
def test_threshold_inside_a_bin_is_exact(criterion, missing_class):
    rng = np.random.default_rng(missing_class)
    X = rng.normal(size=(2000, 1)).astype(np.float32)
    labels = ((X[:, 0] > 0.3) ^ (rng.random(2000) < 0.05)).astype(np.int32)
    X[np.flatnonzero(labels == missing_class)[:50]] = np.nan
    weights = rng.dirichlet(np.full(2000, 5))
    result = StumpLearner(BinnedDataset(X), labels, criterion).fit(weights, None)
    assert_split_is_best(result.leaf_indices, X, labels, weights, criterion)


def make_booster(n_classes, n_levels):
    X, y = make_noisy_data(0, 3000, n_classes=n_classes, n_levels=n_levels, missing_fraction=0.05)
    labels = y.astype(np.int32)
    return X, Booster(StumpLearner(BinnedDataset(X), labels), labels, np.ones(len(y)))


@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("n_levels", [9, None])
def test_fused_rounds_equal_single_rounds(n_classes, n_levels):
    X, fused = make_booster(n_classes, n_levels)
    _, single = make_booster(n_classes, n_levels)
    fused.run_rounds(20)
    rounds = fused.run_rounds(30)
    assert len(rounds) == 50
    trees = fused.learner.build_trees(rounds)
    leaves_by_round = TreePredictor(trees, n_classes).find_leaves(X).T
    for fused_round, leaves in zip(rounds, leaves_by_round, strict=True):
        assert fused_round.estimator_weight == pytest.approx(single.run_round().estimator_weight)
        np.testing.assert_array_equal(leaves, single.leaf_indices)
    np.testing.assert_array_equal(trees.leaf_n_samples[1::2], leaves_by_round.sum(axis=1))
    np.testing.assert_allclose(fused.weights, single.weights, rtol=1e-9)


@pytest.mark.parametrize("n_classes", [2, 5])
def test_thread_count_does_not_affect_the_weights(n_classes):
    weights = []
    for n_jobs in 1, 2:
        _, booster = make_booster(n_classes, None)
        with limit_threads(n_jobs):
            booster.run_rounds(200)
        weights.append(booster.weights)
    np.testing.assert_array_equal(*weights)
