import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.datasets import load_iris

from hedgerow import RandomForestClassifier

X, y = load_iris(return_X_y=True)


def fit_forest(y, n_features=4, **params):
    return RandomForestClassifier(4, random_state=0, **params).fit(X[:, :n_features], y)


def assert_averages_its_trees(forest, expected_trees):
    expected = np.mean([tree.predict_proba(X) for tree in expected_trees], axis=0)
    for model in forest, pickle.loads(pickle.dumps(forest)):
        assert len(model) == len(expected_trees)
        assert_allclose(model.predict_proba(X), expected, atol=1e-6)


def test_editing_the_list_of_trees_changes_the_forest():
    forest, other = fit_forest(y), fit_forest(y[::-1])
    trees = [*forest, *other]
    forest.estimators_ += other.estimators_
    assert_averages_its_trees(forest, trees)
    forest.estimators_ = forest.estimators_[3:]
    assert_averages_its_trees(forest, trees[3:])
    del forest.estimators_[1]
    forest.estimators_.extend(trees[:2])
    assert_averages_its_trees(forest, [trees[3], *trees[5:], *trees[:2]])


def test_a_tree_of_other_features_is_rejected():
    forest = fit_forest(y)
    trees = list(forest)
    with pytest.raises(ValueError, match="forest's features and classes"):
        forest.estimators_.append(fit_forest(y, n_features=2)[0])
    assert_averages_its_trees(forest, trees)


def test_a_trees_random_state_reproduces_it():
    tree = fit_forest(y, bootstrap=False)[0]
    assert_array_equal(clone(tree).fit(X, y).tree_.feature, tree.tree_.feature)
