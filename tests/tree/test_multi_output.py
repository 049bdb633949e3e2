import pickle

import numpy as np
import pytest
import sklearn.ensemble
import sklearn.tree
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import make_multilabel_classification
from sklearn.metrics import roc_auc_score

import hedgerow
from hedgerow.exceptions import UnsupportedError
from hedgerow.tree.multi_output import MAX_OUTPUTS

rng = np.random.default_rng(0)
X = rng.normal(size=(200, 4)).astype(np.float32)
NOISY = X + rng.normal(size=X.shape)
Y = np.c_[NOISY[:, 0] > 0, np.digitize(NOISY[:, 1], [-1, 0, 1]), NOISY[:, 2] > X[:, 0]]


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
@pytest.mark.parametrize(
    "params",
    [
        {"max_depth": 3},
        {"min_samples_leaf": 15},
        {"min_samples_split": 50},
        {"max_leaf_nodes": 7},
        {"min_impurity_decrease": 0.012},
        {"ccp_alpha": 0.015},
        {"min_weight_fraction_leaf": 0.1, "class_weight": "balanced"},
    ],
)
def test_a_tree_equals_scikit_learns(criterion, params):
    weights = None if "class_weight" in params else np.random.default_rng(1).uniform(1, 2, len(X))
    actual, expected = (
        module.DecisionTreeClassifier(criterion=criterion, random_state=0, **params).fit(
            X, Y, weights
        )
        for module in (hedgerow, sklearn.tree)
    )
    assert actual.get_n_leaves() == expected.get_n_leaves() > 2
    assert_allclose(np.hstack(actual.predict_proba(X)), np.hstack(expected.predict_proba(X)), 1e-5)
    assert_allclose(actual.feature_importances_, expected.feature_importances_, atol=1e-5)
    for name in "value", "impurity", "n_node_samples", "weighted_n_node_samples":
        assert_allclose(getattr(actual.tree_, name)[0], getattr(expected.tree_, name)[0], 1e-5)


def test_a_node_that_is_pure_in_every_output_is_a_leaf():
    y = np.c_[np.where(X[:, 0] > 0, "yes", "no"), np.where(X[:, 1] > 0, "high", "low")]
    tree = hedgerow.DecisionTreeClassifier().fit(X, y)
    assert (tree.tree_.impurity[tree.tree_.splits] > 0).all()
    assert_array_equal(tree.predict(X), y)


@pytest.mark.parametrize("name", ["RandomForestClassifier", "ExtraTreesClassifier"])
def test_a_forest_is_as_accurate_as_scikit_learns(name):
    X, y = make_multilabel_classification(1500, random_state=0)
    forests = (getattr(module, name)(50, random_state=0) for module in (hedgerow, sklearn.ensemble))
    actual, expected = (
        roc_auc_score(y[500:], np.dstack(forest.fit(X[:500], y[:500]).predict_proba(X[500:]))[:, 1])
        for forest in forests
    )
    assert actual == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("cls", [hedgerow.ExtraTreeClassifier, hedgerow.RandomForestClassifier])
def test_a_stored_model_predicts_the_same(cls, tmp_path):
    model = cls(max_depth=4).fit(X, Y)
    hedgerow.save(model, tmp_path / "model.hedgerow")
    for copy in pickle.loads(pickle.dumps(model)), hedgerow.load(tmp_path / "model.hedgerow"):
        assert_array_equal(np.hstack(copy.predict_proba(X)), np.hstack(model.predict_proba(X)))


def test_too_many_outputs_are_unsupported():
    with pytest.raises(UnsupportedError, match=f"at most {MAX_OUTPUTS}"):
        hedgerow.DecisionTreeClassifier().fit(X, np.tile(Y, MAX_OUTPUTS))
