"""Tools that were written for scikit-learn's trees."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from scipy import sparse
from sklearn import ensemble
from sklearn import tree as sklearn_tree

from hedgerow import (
    DecisionTreeClassifier,
    ExtraTreeClassifier,
    ExtraTreesClassifier,
    RandomForestClassifier,
    patch_sklearn,
    unpatch_sklearn,
)
from hedgerow.exceptions import UnsupportedError
from tests.tree.reference import make_noisy_data

X, Y = make_noisy_data(0, 200)


def get_plot_labels(model):
    axes = FigureCanvasAgg(Figure()).figure.subplots()
    return [text.get_text() for text in sklearn_tree.plot_tree(model, ax=axes)]


EXPORTERS = [sklearn_tree.export_text, sklearn_tree.export_graphviz, get_plot_labels]


@pytest.fixture
def shap():
    return pytest.importorskip("shap")


@pytest.fixture
def categorical_tree():
    return DecisionTreeClassifier().fit(pd.DataFrame({"x": list("abcd")}), [0, 1, 0, 1])


@pytest.mark.parametrize("export", EXPORTERS)
def test_exports_equal_those_of_scikit_learns_tree(export):
    model = DecisionTreeClassifier(max_depth=2).fit(X, Y)
    assert export(model) == export(sklearn_tree.DecisionTreeClassifier(max_depth=2).fit(X, Y))


@pytest.mark.parametrize("export", EXPORTERS)
def test_exporters_reject_categorical_splits(export, categorical_tree):
    with pytest.raises(UnsupportedError, match="splits on categories"):
        export(categorical_tree)


def test_tree_attribute_has_scikit_learns_methods(categorical_tree):
    model = DecisionTreeClassifier(max_depth=5).fit(X, Y)
    for view in model.tree_, copy.copy(model.tree_), pickle.loads(pickle.dumps(model.tree_)):
        np.testing.assert_array_equal(view.apply(X), model.apply(X))
    np.testing.assert_array_equal(view.apply(sparse.csc_array(X)), model.apply(X))
    np.testing.assert_allclose(view.predict(X), model.predict_proba(X))
    assert (view.decision_path(X) != model.decision_path(X)).nnz == 0
    with pytest.raises(ValueError, match="has 2 features"):
        view.apply(X[:, :2])
    with pytest.raises(UnsupportedError, match="splits on categories"):
        categorical_tree.tree_.apply([[0.0]])


@pytest.mark.parametrize(
    "model",
    [
        DecisionTreeClassifier(),
        ExtraTreeClassifier(),
        RandomForestClassifier(5),
        ExtraTreesClassifier(5),
    ],
)
def test_shap_values_sum_to_the_probabilities(model, shap):
    X_missing, y = make_noisy_data(0, 200, missing_fraction=0.1)
    explainer = shap.TreeExplainer(model.set_params(random_state=0).fit(X_missing, y))
    X_test, _ = make_noisy_data(1, 50, missing_fraction=0.1)
    totals = explainer.shap_values(X_test).sum(axis=1) + explainer.expected_value
    np.testing.assert_allclose(totals, model.predict_proba(X_test), atol=1e-9)


def test_shap_rejects_splits_that_it_would_misread(shap, categorical_tree):
    with pytest.raises(TypeError, match="splits on categories"):
        shap.TreeExplainer(categorical_tree)
    timestamps = 1.7e9 + np.arange(20.0)[:, None]
    with pytest.raises(TypeError, match="float64 thresholds"):
        shap.TreeExplainer(DecisionTreeClassifier().fit(timestamps, np.arange(20) > 9))


def test_tools_accept_the_classes_of_a_patched_scikit_learn(shap):
    patch_sklearn()
    try:
        forest = pickle.loads(pickle.dumps(ensemble.RandomForestClassifier(2).fit(X, Y)))
        assert isinstance(forest, RandomForestClassifier)
        assert shap.TreeExplainer(forest).shap_values(X[:1]).shape == (1, 5, 3)
        assert "class" in sklearn_tree.export_text(sklearn_tree.DecisionTreeClassifier().fit(X, Y))
        bagging = ensemble.BaggingClassifier(sklearn_tree.DecisionTreeClassifier()).fit(X, Y)
        assert bagging.trees_.n_trees == 10
    finally:
        unpatch_sklearn()


def test_scikit_learns_tree_modules_may_be_imported_after_fitting():
    program = """
import sys
from hedgerow.ensemble import RandomForestClassifier
forest = RandomForestClassifier(2).fit([[0], [1]], [0, 1])
assert not {"sklearn.tree", "sklearn.ensemble"} & sys.modules.keys()
from sklearn.tree import export_text
assert "class" in export_text(forest.estimators_[0])
"""
    subprocess.run([sys.executable, "-c", program], check=True)
