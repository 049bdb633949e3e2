"""Wide sparse data, which is never made dense."""

import numpy as np
import pytest
from scipy import sparse

from hedgerow import BaggingClassifier, DecisionTreeClassifier, LogitBoostClassifier
from hedgerow.tree import binning
from tests.tree.reference import assert_best_splits, make_noisy_data


@pytest.fixture(autouse=True)
def _force_sparse_binning(monkeypatch):
    monkeypatch.setattr(binning, "MIN_SPARSE_SIZE", -1)
    monkeypatch.setattr(binning, "MIN_SIZE_PER_NONZERO", 0)


def make_sparse_data(n_samples, n_features, n_levels):
    X, y = make_noisy_data(0, n_samples, n_features, n_levels=n_levels, missing_fraction=0.05)
    is_zero = np.random.default_rng(1).random(X.shape) < np.linspace(0, 1, n_features)
    return np.where(is_zero, 0, X - (n_levels or 0) // 2).astype(float), y


@pytest.mark.parametrize("min_samples_leaf", [1, 4])
def test_each_split_is_the_best(min_samples_leaf):
    (X, y), sample_weight = (
        make_sparse_data(500, 6, 8),
        np.random.default_rng(0).lognormal(size=500),
    )
    model = DecisionTreeClassifier(max_depth=7, min_samples_leaf=min_samples_leaf)
    assert_best_splits(model.fit(sparse.csr_array(X), y, sample_weight), X, y, sample_weight)


@pytest.mark.parametrize("params", [{}, {"max_features": 2}, {"splitter": "random"}], ids=str)
def test_a_full_tree_fits_values_of_any_scale(params):
    X, y = make_sparse_data(3000, 40, None)
    X[:, 0] += 1.7e9
    X[:, 5] *= 1e-60
    X[:, 9] *= 1e60
    model = DecisionTreeClassifier(**params).fit(sparse.csr_array(X), y)
    assert model.score(X, y) == model.score(sparse.csr_array(X), y) == 1
    assert (model.predict(sparse.csr_array(X[:3])) == y[:3]).all()


def test_a_bag_keeps_to_its_columns():
    X, y = make_sparse_data(500, 30, 8)
    bag = BaggingClassifier(max_features=6, oob_score=True, n_estimators=40, random_state=0)
    for tree, columns in zip(
        bag.fit(sparse.csr_array(X), y), bag.estimators_features_, strict=True
    ):
        assert (tree.tree_.n_node_samples[tree.apply(X[:, columns])] > 0).all()
        assert (tree.tree_.children_left[tree.tree_.feature < 0] < 0).all()
    assert (bag.predict_proba(sparse.csr_array(X)) == bag.predict_proba(X)).all()


def test_logitboost_gives_the_dense_model():
    X, y = make_sparse_data(800, 6, 8)
    model = LogitBoostClassifier(5, max_leaf_nodes=6)
    expected = model.fit(X, y).decision_function(X)
    assert model.fit(sparse.csr_array(X), y).decision_function(X) == pytest.approx(expected)
