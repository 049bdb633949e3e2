"""The two classes that stand in for scikit-learn's give its results."""

from dataclasses import asdict

import numpy as np
import pytest
from sklearn import ensemble as sklearn_ensemble
from sklearn.dummy import DummyClassifier
from sklearn.inspection import partial_dependence
from sklearn.tree import export_text

from hedgerow.ensemble import GradientBoostingClassifier, HistGradientBoostingClassifier
from hedgerow.exceptions import UnsupportedError
from tests.tree.reference import make_noisy_data


def make_discrete_data(n_classes):
    """Return data that binning does not change, with weights that break ties between splits."""
    X, y = make_noisy_data(0, 900, 4, n_classes, n_levels=12)
    return X, y, np.random.default_rng(0).uniform(0.5, 2, 900)


@pytest.mark.parametrize("cls", [GradientBoostingClassifier, HistGradientBoostingClassifier])
def test_parameters_and_defaults_are_scikit_learns(cls):
    expected = getattr(sklearn_ensemble, cls.__name__)().get_params()
    assert cls().get_params() == expected | {"n_jobs": None}


@pytest.mark.parametrize(
    ("n_classes", "params"),
    [
        (2, {}),
        (3, {"min_samples_leaf": 0.05}),
        (2, {"loss": "exponential", "min_samples_split": 100}),
        (3, {"init": "zero", "max_leaf_nodes": 5}),
        (2, {"min_impurity_decrease": 0.002, "min_weight_fraction_leaf": 0.1}),
    ],
    ids=str,
)
def test_gradient_boosting_is_scikit_learns(n_classes, params):
    X, y, sample_weight = make_discrete_data(n_classes)
    model, reference = (
        cls(n_estimators=5, **params).fit(X, y, sample_weight)
        for cls in (GradientBoostingClassifier, sklearn_ensemble.GradientBoostingClassifier)
    )
    for method in "decision_function", "predict_proba":
        expected = getattr(reference, method)(X)
        assert getattr(model, method)(X) == pytest.approx(expected, abs=1e-5)
    assert model.train_score_ == pytest.approx(reference.train_score_, rel=1e-5)
    assert model.feature_importances_ == pytest.approx(reference.feature_importances_, abs=1e-4)
    assert model.apply(X).shape == reference.apply(X).shape


@pytest.mark.parametrize(
    ("n_classes", "params"),
    [
        (2, {"l2_regularization": 5.0}),
        (3, {"min_samples_leaf": 60, "scoring": "neg_log_loss"}),
        (2, {"monotonic_cst": [1, -1, 0, 1], "max_depth": 1}),
        (3, {"interaction_cst": [[0, 1], [1, 2]]}),
    ],
    ids=str,
)
def test_hist_gradient_boosting_is_scikit_learns(n_classes, params):
    X, y, sample_weight = make_discrete_data(n_classes)
    model, reference = (
        cls(max_iter=5, max_leaf_nodes=6, **params).fit(X, y, sample_weight, X_val=X, y_val=y)
        for cls in (HistGradientBoostingClassifier, sklearn_ensemble.HistGradientBoostingClassifier)
    )
    assert model.decision_function(X) == pytest.approx(reference.decision_function(X), abs=1e-5)
    assert model.train_score_ == pytest.approx(reference.train_score_, rel=1e-5)
    assert model.validation_score_ == pytest.approx(reference.validation_score_, rel=1e-5)


def test_hist_gradient_boosting_stops_at_scikit_learns_round():
    X, y, sample_weight = make_discrete_data(2)
    params = {"max_leaf_nodes": 3, "learning_rate": 0.5, "n_iter_no_change": 3, "tol": 0.01}
    model, reference = (
        cls(**params).fit(X[:600], y[:600], sample_weight[:600], X_val=X[600:], y_val=y[600:])
        for cls in (HistGradientBoostingClassifier, sklearn_ensemble.HistGradientBoostingClassifier)
    )
    assert model.n_iter_ == reference.n_iter_ < 100


@pytest.mark.parametrize(
    ("model", "name"),
    [
        (GradientBoostingClassifier(subsample=0.5, max_features=2), "n_estimators"),
        (HistGradientBoostingClassifier(early_stopping=True, max_features=0.5), "max_iter"),
    ],
)
def test_a_warm_start_equals_one_longer_fit(model, name):
    X, y = make_noisy_data(1, 1000, missing_fraction=0.05)
    model.set_params(random_state=0, warm_start=False, **{name: 12}).fit(X, y)
    expected_trees, expected_scores = model.trees_, model.train_score_
    model.set_params(**{name: 5}).fit(X, y)
    model.set_params(warm_start=True, **{name: 12}).fit(X, y)
    np.testing.assert_equal(asdict(model.trees_), asdict(expected_trees))
    assert model.train_score_ == pytest.approx(expected_scores)
    with pytest.raises(ValueError, match=f"{name}=3 must be"):
        model.set_params(**{name: 3}).fit(X, y)
    with pytest.raises(ValueError, match="needs the classes"):
        model.set_params(**{name: 20}).fit(X, y + 1)


def test_out_of_bag_scores_estimate_the_test_loss():
    X, y = make_noisy_data(2, 8000, n_classes=2)
    model = GradientBoostingClassifier(n_estimators=10, subsample=0.5, random_state=0)
    model.fit(X[:4000], y[:4000])
    test_loss = -2 * model.predict_log_proba(X[4000:])[np.arange(4000), y[4000:]].mean()
    assert model.oob_score_ == pytest.approx(test_loss, rel=0.05)
    assert model.oob_improvement_[1:] == pytest.approx(-np.diff(model.oob_scores_))


@pytest.mark.parametrize(
    ("model", "name"),
    [
        (GradientBoostingClassifier(init=DummyClassifier()), "init"),
        (GradientBoostingClassifier(ccp_alpha=0.1), "ccp_alpha"),
        (HistGradientBoostingClassifier(scoring=lambda model, X, y: 0), "scoring"),
    ],
)
def test_unsupported_values_are_refused_by_name(model, name):
    with pytest.raises(UnsupportedError, match=name):
        model.fit(*make_noisy_data(3, 50))


@pytest.mark.parametrize("cls", [GradientBoostingClassifier, HistGradientBoostingClassifier])
def test_partial_dependence_is_scikit_learns(cls):
    X, y, _ = make_discrete_data(3)
    params = {"max_depth": 2, "max_iter" if "Hist" in cls.__name__ else "n_estimators": 3}
    result, expected = (
        partial_dependence(model_class(**params).fit(X, y), X, [0, 2], grid_resolution=5).average
        for model_class in (cls, getattr(sklearn_ensemble, cls.__name__))
    )
    assert result == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    "model",
    [GradientBoostingClassifier(n_estimators=5), HistGradientBoostingClassifier(max_iter=5)],
)
def test_shap_values_add_up_to_the_decision_function(model):
    shap = pytest.importorskip("shap")
    X, y = make_noisy_data(4, 300, n_classes=2, missing_fraction=0.1)
    explanation = shap.TreeExplainer(model.fit(X, y))(X)
    totals = explanation.base_values.ravel() + explanation.values.sum(axis=1)
    assert totals == pytest.approx(model.decision_function(X), abs=1e-6)


def test_estimators_are_regression_trees_that_add_up():
    X, y = make_noisy_data(5, 300)
    model = GradientBoostingClassifier(n_estimators=4).fit(X, y)
    steps = np.array([[tree.predict(X) for tree in trees] for trees in model.estimators_])
    expected = model.baseline_ + model.learning_rate * steps.sum(axis=0).T
    assert model.decision_function(X) == pytest.approx(expected)
    assert (model.apply(X)[:, 3, 1] == model.estimators_[3, 1].apply(X)).all()
    assert "feature_" in export_text(model.estimators_[0, 0])
