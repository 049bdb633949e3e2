"""The flat arrays of fitted trees."""

import pickle
from copy import replace
from dataclasses import asdict, fields

import numpy as np
import pytest
from sklearn import ensemble

from hedgerow import DecisionTreeClassifier, RandomForestClassifier
from hedgerow.tree.structure import TreeEnsemble
from tests.tree.reference import make_noisy_data


def test_concatenation_and_splitting_are_lossless():
    X, y = make_noisy_data(1, 300, n_levels=6)
    weights = X[:, 1] / 7 + 1
    trees = [
        DecisionTreeClassifier(max_depth=depth, categorical_features=[0]).fit(X, y, weights).trees_
        for depth in (1, 9)
    ]
    trees.append(DecisionTreeClassifier().fit(X, 0 * y).trees_)  # a single leaf
    concatenated = TreeEnsemble.concatenate(trees)
    np.testing.assert_equal(list(map(asdict, concatenated.split_trees())), list(map(asdict, trees)))
    first_two = TreeEnsemble.concatenate(trees[:2])
    np.testing.assert_equal(asdict(concatenated.get_first_trees(2)), asdict(first_two))
    assert np.diff(concatenated.leaf_offsets).tolist() == [tree.n_leaves for tree in trees]


@pytest.mark.parametrize("n_classes", [2, 100])
def test_pickled_forest_is_a_tenth_of_scikit_learns(n_classes):
    X, y = make_noisy_data(2, 2000, n_classes=n_classes)
    forest = RandomForestClassifier(10, random_state=0).fit(X, y)
    forest.predict(X)  # this and `estimators_` fill caches, which must not be pickled
    assert len(forest.estimators_) == 10
    size = len(pickle.dumps(forest))
    assert size < 32 * len(forest.trees_.feature)
    assert size < len(pickle.dumps(ensemble.RandomForestClassifier(10).fit(X, y))) / 10


@pytest.mark.parametrize("name", [field.name for field in fields(TreeEnsemble)])
def test_corrupt_arrays_are_rejected_or_harmless(name):
    X, y = make_noisy_data(3, 200, n_levels=6)
    model = RandomForestClassifier(2, max_depth=3, categorical_features=[0], random_state=0)
    trees = model.fit(X, y).trees_
    array = getattr(trees, name)

    def load_array(new_array):
        model.trees_ = replace(trees, **{name: new_array})
        model.trees_.validate()
        model._validate_loaded_state()

    load_array(array)
    for malformed in None, array[:-1], array[None], array.astype(str):
        with pytest.raises(ValueError, match=r"must be an array|can't have|is incomplete"):
            load_array(malformed)
    for value in -2, -1, 0, 4, 100:
        for index in range(min(len(array), 12)):
            corrupt = array.copy()
            corrupt[index] = np.array(value).astype(array.dtype)
            try:
                load_array(corrupt)
            except ValueError:
                continue
            assert model.predict_proba(X).sum(axis=1) == pytest.approx(1)
