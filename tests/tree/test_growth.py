"""Every split is the best one, whichever search finds it."""

from dataclasses import asdict

import numpy as np
import pytest
from scipy import stats
from sklearn import tree as sklearn_tree

from hedgerow import DecisionTreeClassifier
from hedgerow.tree import grower
from hedgerow.tree.binning import BinnedDataset
from tests.tree.reference import assert_best_splits, assert_monotonic, make_noisy_data


@pytest.mark.parametrize("criterion", ["gini", "entropy", "error"])
@pytest.mark.parametrize("missing_fraction", [0, 0.2])
@pytest.mark.parametrize(
    ("min_samples_leaf", "weighted"), [(1, False), (1, True), (7, False), (7, True)]
)
def test_each_split_is_the_best(criterion, missing_fraction, min_samples_leaf, weighted):
    X, y = make_noisy_data(min_samples_leaf, 400, 3, n_levels=20, missing_fraction=missing_fraction)
    sample_weight = np.random.default_rng(0).lognormal(size=400) if weighted else np.ones(400)
    model = DecisionTreeClassifier(
        criterion=criterion, max_depth=5, min_samples_leaf=min_samples_leaf
    )
    assert_best_splits(model.fit(X, y, sample_weight), X, y, sample_weight)


@pytest.mark.parametrize("missing_fraction", [0, 0.1])
def test_small_datasets_are_searched_exactly_however_many_values_they_have(missing_fraction):
    X, y = make_noisy_data(1, 300, 10, missing_fraction=missing_fraction)
    assert_best_splits(DecisionTreeClassifier(max_depth=2).fit(X, y), X, y, np.ones(300))


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_subsets_are_the_best_for_two_classes(criterion):
    X, y = make_noisy_data(2, 300, 3, 2, n_levels=6, missing_fraction=0.1)
    X = X * 5 % 7
    model = DecisionTreeClassifier(criterion=criterion, max_depth=4, categorical_features=[0, 1, 2])
    assert_best_splits(model.fit(X, y), X, y, np.ones(300), is_categorical=True)


def test_light_nodes_are_split_as_well_as_heavy_ones():
    X, y = make_noisy_data(3, 600, 3, n_levels=20)
    X[:, 0], y, sample_weight = X[:, 0] + 100 * (y == 0), y.copy(), np.where(y == 0, 1, 1e-30)
    sample_weight *= np.random.default_rng(0).uniform(1, 3, 600)
    model = DecisionTreeClassifier(max_depth=4).fit(X, y, sample_weight)
    light = DecisionTreeClassifier(max_depth=3).fit(X[y > 0], y[y > 0], sample_weight[y > 0] * 1e30)
    assert model.predict_proba(X[y > 0])[:, 1:] == pytest.approx(light.predict_proba(X[y > 0]))


@pytest.mark.parametrize(
    "params",
    [
        {"max_depth": 4},
        {"max_leaf_nodes": 17},
        {"max_leaf_nodes": 9, "max_depth": 3, "criterion": "entropy"},
        {"min_samples_leaf": 0.04},
        {"min_samples_split": 150},
        {"min_weight_fraction_leaf": 0.05},
        {"min_impurity_decrease": 0.004},
        {"min_impurity_decrease": 0.01, "criterion": "log_loss"},
        {"ccp_alpha": 0.005},
        {"max_depth": 3, "class_weight": "balanced"},
        {"max_depth": 3, "class_weight": {0: 5, 1: 1, 2: 0.5}},
    ],
    ids=str,
)
def test_params_give_scikit_learns_tree(params):
    X, y = make_noisy_data(4, 900)
    sample_weight = np.random.default_rng(1).uniform(0.5, 2, 900)
    if params.get("class_weight") == "balanced":
        sample_weight = None
    model = DecisionTreeClassifier(**params).fit(X, y, sample_weight)
    reference = sklearn_tree.DecisionTreeClassifier(**params).fit(X, y, sample_weight)
    X_test = make_noisy_data(5, 500)[0]
    assert model.predict_proba(X_test) == pytest.approx(reference.predict_proba(X_test))
    assert model.feature_importances_ == pytest.approx(reference.feature_importances_)
    assert (model.get_depth(), model.get_n_leaves()) == (
        reference.get_depth(),
        reference.get_n_leaves(),
    )


def test_pruning_path_is_scikit_learns():
    X, y = make_noisy_data(6, 800)
    sample_weight = np.random.default_rng(1).uniform(0.5, 2, 800)
    model, reference = (
        cls(max_depth=5, min_samples_leaf=5).cost_complexity_pruning_path(X, y, sample_weight)
        for cls in (DecisionTreeClassifier, sklearn_tree.DecisionTreeClassifier)
    )
    assert model.ccp_alphas == pytest.approx(reference.ccp_alphas)
    assert model.impurities == pytest.approx(reference.impurities)


def test_a_nearly_pure_node_finds_its_few_minority_samples():
    X = np.random.default_rng(0).integers(0, 50, (200_000, 3)).astype(np.float32)
    y = np.zeros(len(X), int)
    y[np.flatnonzero(X[:, 1] == 49)[:2]] = 1
    tree = DecisionTreeClassifier(max_depth=1).fit(X, y).tree_
    assert (tree.feature[0], tree.threshold[0]) == (1, 48.5)


@pytest.mark.parametrize(
    "constant", ["MIN_PARALLEL_WORK", "VALUES_PER_CALL", "MAX_HISTOGRAM_BYTES"]
)
@pytest.mark.parametrize("value", [1, 60_000])
def test_the_tree_does_not_depend_on_threads_pauses_or_memory(monkeypatch, constant, value):
    X, y = make_noisy_data(7, 3000, missing_fraction=0.05)
    sample_weight = np.random.default_rng(0).lognormal(0, 4, 3000)
    expected = DecisionTreeClassifier(random_state=0).fit(X, y, sample_weight).trees_
    monkeypatch.setattr(grower, constant, value)
    trees = DecisionTreeClassifier(random_state=0).fit(X, y, sample_weight).trees_
    np.testing.assert_equal(asdict(trees), asdict(expected))


@pytest.mark.usefixtures("five_cores")
@pytest.mark.parametrize(
    "params",
    [
        {"max_depth": 3},
        {"max_depth": 2, "min_samples_leaf": 5000, "criterion": "entropy"},
        {"max_leaf_nodes": 200},
        {"min_samples_leaf": 3},
    ],
    ids=str,
)
@pytest.mark.parametrize("weighting", ["none", "counts", "skewed"])
def test_threads_that_share_nodes_grow_the_same_tree(monkeypatch, params, weighting):
    monkeypatch.setattr(grower, "MIN_SHARED_VALUES", 1)
    monkeypatch.setattr(grower, "MIN_PARALLEL_WORK", 1)
    X, y = make_noisy_data(7, 20_000, missing_fraction=0.05)
    X[:, 0] = np.floor(X[:, 0] * 3) % 6
    y[:3] = 4  # one class is tiny, and one is absent
    rng = np.random.default_rng(0)
    sample_weight = {
        "none": np.ones(len(y)),
        "counts": rng.integers(0, 3, len(y)).astype(float),
        "skewed": rng.lognormal(0, 4, len(y)) * (rng.random(len(y)) < 0.9),
    }[weighting]
    binned = BinnedDataset(X, np.arange(X.shape[1]) == 0)
    tree_grower = grower.ClassificationTreeGrower(binned, y, 5, grower.TreeParams(**params))
    expected = tree_grower.grow(sample_weight, 0, n_jobs=1)
    expected_leaves = tree_grower.leaf_indices.copy()
    for n_jobs in 2, 5:
        tree_grower.leaf_indices[:] = -2
        tree = tree_grower.grow(sample_weight, 0, n_jobs=n_jobs)
        np.testing.assert_equal(asdict(tree), asdict(expected))
        np.testing.assert_array_equal(tree_grower.leaf_indices, expected_leaves)


@pytest.mark.parametrize("alpha", [0, 0.01])
def test_the_grower_reports_each_samples_leaf(alpha):
    X, y = make_noisy_data(8, 500)
    sample_weight = np.random.default_rng(0).integers(0, 3, 500).astype(float)
    tree_grower = grower.ClassificationTreeGrower(
        BinnedDataset(X), y.astype(np.int32), 3, grower.TreeParams(ccp_alpha=alpha)
    )
    values, has_weight = tree_grower.grow(sample_weight, 0).get_leaf_values(3), sample_weight > 0
    expected = np.zeros_like(values)
    np.add.at(
        expected, (tree_grower.leaf_indices[has_weight], y[has_weight]), sample_weight[has_weight]
    )
    assert (values == expected).all()
    assert (tree_grower.leaf_indices[~has_weight] == -1).all()


@pytest.mark.parametrize("n_levels", [None, 20])
@pytest.mark.parametrize("missing_fraction", [0, 0.1])
def test_a_full_random_tree_fits_its_training_data(n_levels, missing_fraction):
    X, y = make_noisy_data(9, 1000, 10, n_levels=n_levels, missing_fraction=missing_fraction)
    model = DecisionTreeClassifier(splitter="random", max_features=3, random_state=0).fit(X, y)
    assert model.score(X, y) == 1
    leaf_counts = np.bincount(model.apply(X), minlength=model.tree_.node_count)
    is_leaf = model.tree_.children_left < 0
    assert (leaf_counts == model.tree_.n_node_samples)[is_leaf].all()


@pytest.mark.parametrize("n_distinct", [5, 600])
def test_random_thresholds_are_uniform_over_the_range_of_values(n_distinct):
    X = np.resize(np.geomspace(1, 100, n_distinct), (600, 1))
    y = np.arange(600) % 2
    thresholds = [
        DecisionTreeClassifier(splitter="random", max_depth=1, random_state=seed)
        .fit(X, y)
        .tree_.threshold[0]
        for seed in range(150)
    ]
    assert stats.kstest(thresholds, stats.uniform(1, 99).cdf).pvalue > 0.01


@pytest.mark.parametrize(
    "params",
    [{}, {"splitter": "random"}, {"min_samples_leaf": 5, "criterion": "entropy"}],
    ids=str,
)
def test_monotonic_constraints_hold_everywhere(params):
    X, _ = make_noisy_data(10, 2000, 3, missing_fraction=0.05)
    rng = np.random.default_rng(0)
    y = np.nan_to_num(X[:, 0] - X[:, 1] + np.sin(4 * X[:, 0])) > rng.normal(size=2000)
    model = DecisionTreeClassifier(monotonic_cst=[1, -1, 0], random_state=0, **params)
    model.fit(X, y, rng.lognormal(size=2000))
    for feature_index, direction in enumerate([1, -1]):
        assert_monotonic(lambda X: model.predict_proba(X)[:, 1], X[:300], feature_index, direction)


def test_a_monotonic_tree_is_scikit_learns():
    X, y = make_noisy_data(11, 250, 3, 2)
    sample_weight = np.random.default_rng(0).uniform(0.5, 2, 250)
    params = {"monotonic_cst": [1, -1, 1], "max_depth": 4, "min_samples_leaf": 10}
    model = DecisionTreeClassifier(**params).fit(X, y, sample_weight)
    reference = sklearn_tree.DecisionTreeClassifier(**params).fit(X, y, sample_weight)
    assert model.predict_proba(X) == pytest.approx(reference.predict_proba(X))
