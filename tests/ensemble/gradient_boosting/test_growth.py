"""The Newton tree grower: limits, constraints, and independence from the schedule."""

from dataclasses import asdict

import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import log_loss

from hedgerow import LogitBoostClassifier
from hedgerow._utils import threads
from hedgerow.ensemble.gradient_boosting import grower
from hedgerow.tree.kernels.state import LEAF
from tests.tree.reference import assert_monotonic, make_noisy_data


def iter_path_features(trees):
    """Yield the set of features on the path to each leaf."""
    pending = []
    for feature in trees.feature.tolist():
        path = pending.pop() if pending else frozenset()
        if feature == LEAF:
            yield path
        else:
            pending += [path | {feature}] * 2


@pytest.mark.parametrize(("n_samples", "min_samples_leaf"), [(3000, 100), (30_000, 3)])
def test_every_leaf_has_min_samples_leaf(n_samples, min_samples_leaf):
    X, _ = make_noisy_data(0, n_samples, missing_fraction=0.05)
    y = np.nan_to_num(X[:, 0] * X[:, 1]) > 0.2
    sample_weight = np.random.default_rng(0).lognormal(0, 2, n_samples)
    model = LogitBoostClassifier(40, learning_rate=0.5, min_samples_leaf=min_samples_leaf)
    model.fit(X, y, sample_weight)
    leaves = model._predictor.find_leaves(X) + model.trees_.leaf_offsets[:-1]
    counts = np.bincount(leaves.ravel())
    np.testing.assert_array_equal(counts, model.trees_.leaf_n_samples)
    assert counts.min() == min_samples_leaf


@pytest.mark.parametrize("params", [{}, {"subsample": 0.5}, {"max_features": 0.1}], ids=str)
@pytest.mark.parametrize("n_categories", [5, 33, 255])
def test_training_and_prediction_route_categories_and_missing_values_alike(n_categories, params):
    rng = np.random.default_rng(n_categories)
    X = rng.integers(n_categories, size=(3001, 12)).astype(np.float32)
    y = (
        rng.random(n_categories)[X[:, 0].astype(int)] + X[:, 1] / n_categories
        > rng.random(3001) * 2
    )
    X[rng.random(X.shape) < 0.1] = np.nan
    model = LogitBoostClassifier(5, categorical_features=[0, 2], **params).fit(X, y)
    assert model.trees_.is_subset_split.any()
    leaves = model._predictor.find_leaves(X) + model.trees_.leaf_offsets[:-1]
    np.testing.assert_array_equal(np.bincount(leaves.ravel()), model.trees_.leaf_n_samples)


@pytest.mark.parametrize(
    "params",
    [
        {},
        {"subsample": 0.5, "colsample_bytree": 0.8, "splitter": "random"},
        {"max_features": 0.1},
        {"max_leaf_nodes": None, "min_samples_leaf": 200, "categorical_features": [0]},
    ],
    ids=str,
)
@pytest.mark.parametrize("n_classes", [2, 7])
def test_trees_do_not_depend_on_threads_batches_or_memory(monkeypatch, params, n_classes):
    X, y = make_noisy_data(1, 10_000, 20, n_classes, missing_fraction=0.02)
    X[:, 0] = np.round(3 * X[:, 0])
    expected = LogitBoostClassifier(2, n_jobs=1, **params).fit(X, y).trees_
    monkeypatch.setattr(threads._get_process_state(), "cpu_count", 5)
    monkeypatch.setattr(grower, "MIN_PARALLEL_WORK", 0)
    for n_jobs, limits in (2, {}), (5, {}), (3, {"WORK_PER_CALL": 1, "MAX_HISTOGRAM_BYTES": 10**5}):
        for name, value in limits.items():
            monkeypatch.setattr(grower, name, value)
        trees = LogitBoostClassifier(2, n_jobs=n_jobs, **params).fit(X, y).trees_
        np.testing.assert_equal(asdict(trees), asdict(expected))


def test_histograms_by_feature_give_the_same_trees(monkeypatch):
    X, y = make_noisy_data(2, 2000, 30, missing_fraction=0.1)
    model = LogitBoostClassifier(5, colsample_bytree=0.1)
    expected = model.fit(X, y).trees_
    monkeypatch.setattr(grower, "BY_FEATURE_COST", np.inf)
    np.testing.assert_equal(asdict(model.fit(X, y).trees_), asdict(expected))


@pytest.mark.parametrize("params", [{}, {"splitter": "random", "subsample": 0.5}], ids=str)
def test_monotonic_constraints_hold_everywhere(params):
    X, _ = make_noisy_data(3, 3000, 3, missing_fraction=0.05)
    noise = np.random.default_rng(0).normal(size=3000)
    y = np.nan_to_num(X[:, 0] - X[:, 1] + np.sin(4 * X[:, 0])) > noise
    model = LogitBoostClassifier(30, monotonic_cst=[1, -1, 0], **params).fit(X, y)
    assert_monotonic(model.decision_function, X[:300], 0, 1)
    assert_monotonic(model.decision_function, X[:300], 1, -1)
    assert model.score(X, y) > 0.75


@pytest.mark.parametrize(
    ("interaction_cst", "groups"),
    [
        ("no_interactions", [{0}, {1}, {2}, {3}, {4}]),
        ([[0, 1], [1, 2]], [{0, 1}, {1, 2}, {3, 4}]),
        ("pairwise", [{first, second} for first in range(5) for second in range(first)]),
    ],
)
def test_each_path_stays_in_one_interaction_group(interaction_cst, groups):
    X, y = make_noisy_data(4, 2000)
    model = LogitBoostClassifier(30, interaction_cst=interaction_cst).fit(X, y)
    paths = set(iter_path_features(model.trees_))
    assert all(any(path <= group for group in groups) for path in paths)
    assert len(paths & set(map(frozenset, groups))) >= 0.75 * len(groups)


def test_constraints_name_the_original_columns_of_sparse_data():
    X = sparse.random_array((1000, 3000), density=0.002, rng=0, format="lil")
    rng = np.random.default_rng(0)
    X[:, [1000, 2000]] = rng.random((1000, 2))
    X = X.tocsr()
    y = X[:, [1000, 2000]].sum(axis=1) > rng.normal(1, 0.3, 1000)
    monotonic_cst = np.zeros(3000)
    monotonic_cst[2000] = 1
    model = LogitBoostClassifier(10, monotonic_cst=monotonic_cst, interaction_cst=[[1000], [2000]])
    model.fit(X, y)
    assert set(iter_path_features(model.trees_)) == {frozenset([1000]), frozenset([2000])}
    assert_monotonic(model.decision_function, X[:50].toarray(), 2000, 1)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"monotonic_cst": [1, 0]}, r"shape \(2,\) but the input data X has 5"),
        ({"monotonic_cst": [2, 0, 0, 0, 0]}, "-1, 0 or 1"),
        ({"monotonic_cst": {"age": 1}}, "no feature names"),
        ({"monotonic_cst": [1] * 5, "categorical_features": [3]}, r"features \[3\]"),
        ({"interaction_cst": [[0, 5]]}, r"\[0, 4\]"),
        ({"interaction_cst": [0, 1]}, "sequence of tuples"),
    ],
)
def test_invalid_constraints_are_refused(params, message):
    with pytest.raises(ValueError, match=message):
        LogitBoostClassifier(**params).fit(*make_noisy_data(5, 100, n_classes=2, n_levels=4))


def test_random_thresholds_vary_and_generalize():
    X, y = make_noisy_data(6, 4000, n_classes=2)
    best, random = (
        LogitBoostClassifier(50, splitter=splitter).fit(X[:2000], y[:2000])
        for splitter in ("best", "random")
    )
    best_loss, random_loss = (log_loss(y[2000:], m.predict_proba(X[2000:])) for m in (best, random))
    assert random_loss < best_loss  # the boundary is smooth, and the labels are noisy
    stump = LogitBoostClassifier(1, max_depth=1, splitter="random")
    fits = (stump.set_params(random_state=seed).fit(X[:, :1], y) for seed in range(20))
    assert len({fit.trees_.threshold.tobytes() for fit in fits}) > 15
