"""Single trees, and the behavior that every tree model shares."""

import numpy as np
import pandas as pd
import pytest
from sklearn.exceptions import NotFittedError
from sklearn.utils.estimator_checks import parametrize_with_checks

from hedgerow import (
    AdaBoostClassifier,
    BaggingClassifier,
    DecisionTreeClassifier,
    ExtraTreeClassifier,
    ExtraTreesClassifier,
    LogitBoostClassifier,
    RandomForestClassifier,
)
from hedgerow.tree.additive import get_additive_trees
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.prepared_data import supports_prepared_data
from tests.tree.reference import make_noisy_data

TREES = DecisionTreeClassifier, ExtraTreeClassifier
FORESTS = RandomForestClassifier, ExtraTreesClassifier
MODELS = *TREES, *FORESTS, BaggingClassifier
X, Y = make_noisy_data(0, 600, 8)


@parametrize_with_checks([DecisionTreeClassifier(), ExtraTreeClassifier()])
def test_scikit_learn_conformance(estimator, check):
    check(estimator)


@pytest.mark.parametrize("cls", MODELS)
def test_large_offsets_and_tiny_scales_are_separable(cls):
    y = np.repeat([0, 1], 10)
    for x in 1.7e9 + np.arange(20) + 5 * y, 1e-9 * np.repeat([1, 2, 8, 9], 5):
        assert cls(random_state=0).fit(x[:, None], y).score(x[:, None], y) == 1


@pytest.mark.parametrize("cls", MODELS)
def test_class_without_weight_is_listed_but_never_predicted(cls):
    x = np.array([[0], [1], [5], [6], [10], [11]])
    model = cls(random_state=0).fit(x, list("aabbcc"), [0, 0, 1, 1, 1, 1])
    assert model.classes_.tolist() == list("abc")
    assert model.predict(x[2:]).tolist() == list("bbcc")
    assert not model.predict_proba(x)[:, 0].any()


@pytest.mark.parametrize("cls", MODELS)
def test_zero_weight_equals_removal(cls):
    is_kept = np.arange(600) % 3 > 0
    weighted = cls(random_state=0).fit(X, Y, is_kept)
    reduced = cls(random_state=0).fit(X[is_kept], Y[is_kept])
    np.testing.assert_array_equal(weighted.predict_proba(X), reduced.predict_proba(X))


@pytest.mark.parametrize("cls", MODELS)
def test_missingness_is_informative(cls):
    x = np.array([[1], [2], [np.nan], [np.nan]] * 3)
    y = [0, 0, 1, 1] * 3
    assert cls(random_state=0).fit(x, y).predict(x).tolist() == y


def test_the_nodes_cannot_be_edited_without_effect():
    tree = DecisionTreeClassifier(max_depth=2).fit(X, Y)
    with pytest.raises(ValueError, match="read-only"):
        tree.tree_.children_left[0] = -1
    with pytest.raises(AttributeError, match="tree_"):
        tree.tree_ = None


@pytest.mark.parametrize("cls", [*MODELS, LogitBoostClassifier])
def test_failed_refit_does_not_apply_old_trees_to_new_features(cls):
    model = cls().fit(X, Y)
    with pytest.raises(ValueError, match="inconsistent"):
        model.fit(X[:, :1], Y[:5])
    with pytest.raises(NotFittedError):
        model.predict(X[:, :1])


@pytest.mark.parametrize("cls", [*TREES, *FORESTS])
def test_monotonic_constraints_hold_on_new_data(cls):
    y = Y == 1
    model = cls(monotonic_cst=[1, -1, 0, 0, 0, 0, 0, 0], max_features=6, random_state=0)
    model.fit(X, y)
    X_test, _ = make_noisy_data(1, 2000, 8)
    probabilities = model.predict_proba(X_test)[:, 1]
    for shift in np.eye(8)[0], -np.eye(8)[1]:
        assert (model.predict_proba(X_test + shift)[:, 1] >= probabilities - 1e-12).all()
    assert model.score(X, y) > max(y.mean(), 1 - y.mean())


@pytest.mark.parametrize(
    ("params", "y", "message"),
    [
        ({"monotonic_cst": [1] * 8}, Y, "multiclass"),
        ({"monotonic_cst": [1]}, Y == 1, "has 8 features"),
        ({"monotonic_cst": [0.5] * 8}, Y == 1, "-1, 0 or 1"),
        ({"monotonic_cst": [1] * 8, "categorical_features": [2]}, Y == 1, "Categorical"),
    ],
)
def test_invalid_monotonic_constraints_are_rejected(params, y, message):
    with pytest.raises(ValueError, match=message):
        DecisionTreeClassifier(**params).fit(X.round(), y)


def test_random_thresholds_are_spread_over_the_range():
    x = np.arange(100.0)[:, None]
    stumps = [ExtraTreeClassifier(max_depth=1, random_state=seed) for seed in range(200)]
    thresholds = [stump.fit(x, x[:, 0] > 9).tree_.threshold[0] for stump in stumps]
    assert np.quantile(thresholds, [0.25, 0.5, 0.75]) == pytest.approx([25, 50, 75], abs=10)


@pytest.mark.parametrize("seed", range(40))
def test_degenerate_data_and_limits_give_consistent_trees(seed):
    rng = np.random.default_rng(seed)
    n_samples = rng.choice([1, 2, 9, 70, 1500])
    n_features = rng.choice([1, 3, 20])
    x = rng.integers(0, rng.choice([1, 2, 40, 900]), (n_samples, n_features)).astype(float)
    x[rng.random(x.shape) < rng.choice([0, 0, 0.3, 1])] = np.nan
    y = rng.integers(0, rng.choice([1, 2, 40]), n_samples)
    weights = rng.lognormal(0, 9, n_samples) if seed % 2 else None
    model = DecisionTreeClassifier(
        criterion=rng.choice(["gini", "entropy", "error"]),
        splitter=rng.choice(["best", "best", "random"]),
        min_samples_leaf=rng.choice([1, 1, 3]),
        max_features=rng.choice([None, "sqrt"]),
        max_leaf_nodes=rng.choice([None, None, 2, 50]),
        categorical_features=rng.random(n_features) < 0.3,
        random_state=seed,
    ).fit(x, y, weights)
    view = model.tree_
    leaf_counts = np.bincount(model.apply(x), minlength=view.node_count)[view.leaves]
    np.testing.assert_array_equal(leaf_counts, view.n_node_samples[view.leaves])
    assert leaf_counts.min() >= min(model.min_samples_leaf, n_samples)
    assert view.n_leaves <= (model.max_leaf_nodes or n_samples)


def test_export_text_prints_the_rules():
    frame = pd.DataFrame(
        {"color": ["red", "blue", "green", "red", "blue"], "size": [1, 1, 1, 4, 4]}
    )
    model = DecisionTreeClassifier().fit(frame, ["a", "b", "b", "c", "b"])
    assert model.export_text().splitlines() == [
        "├── color in {blue, green}: b (100% of 3)",
        "└── color not in {blue, green}",
        "    ├── size <= 2.5: a (100% of 1)",
        "    └── size > 2.5: c (100% of 1)",
    ]
    assert model.export_text(max_depth=1).endswith("a (50% of 2), in 2 leaves")
    assert "x0 is missing: 1" in DecisionTreeClassifier().fit([[1], [np.nan]], [0, 1]).export_text()


@pytest.mark.parametrize(
    ("model", "method"),
    [
        (DecisionTreeClassifier(max_depth=4), "predict_proba"),
        (BaggingClassifier(max_features=3), "predict_proba"),
        (AdaBoostClassifier(true_positive_rate=0.9), "_compute_logits"),
    ],
)
def test_additive_trees_sum_to_the_class_scores(model, method):
    trees, leaf_values, _, intercept = get_additive_trees(model.fit(X, Y == 1))
    sums = TreePredictor(trees.with_leaf_values(leaf_values), 2).sum_leaf_values(X)
    np.testing.assert_allclose(sums + intercept, getattr(model, method)(X), atol=1e-12)


def test_prepared_data_is_inherited_unless_fit_is_overridden():
    class CustomTree(DecisionTreeClassifier):
        def fit(self, X, y):
            return super().fit(-X, y)

    assert supports_prepared_data(ExtraTreeClassifier())
    assert not supports_prepared_data(CustomTree())
    prepared = DecisionTreeClassifier()._prepare_data(X, None)
    for y in Y == 0, Y == 1:
        shared = DecisionTreeClassifier(random_state=0)._fit_prepared(prepared, y)
        assert (
            shared.export_text() == DecisionTreeClassifier(random_state=0).fit(X, y).export_text()
        )
