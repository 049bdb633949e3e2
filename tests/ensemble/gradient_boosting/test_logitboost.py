import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, softmax
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import log_loss
from sklearn.tree import DecisionTreeRegressor

from hedgerow import LogitBoostClassifier
from tests.tree.reference import make_noisy_data

X, Y = make_noisy_data(0, 3000, 6, missing_fraction=0.05)
TRAIN, TEST = (X[:2000], Y[:2000]), (X[2000:], Y[2000:])


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize("params", [{"max_depth": 2}, {"max_leaf_nodes": 5}], ids=str)
def test_rounds_are_weighted_least_squares_fits_to_the_working_response(n_classes, params):
    X_fit, y = make_noisy_data(1, 800, 4, n_classes, n_levels=10)
    sample_weight, is_binary = np.random.default_rng(0).uniform(0.5, 2, 800), n_classes == 2
    model = LogitBoostClassifier(4, min_samples_leaf=1, **params).fit(X_fit, y, sample_weight)
    priors = np.log(np.bincount(y, sample_weight) / sample_weight.sum())
    raw_predictions = np.tile(priors[1:] - priors[0] if is_binary else priors, (800, 1))
    for staged in model.staged_decision_function(X_fit):
        probabilities = expit(raw_predictions) if is_binary else softmax(raw_predictions, axis=1)
        for k, p in enumerate(probabilities.T):
            hessian = p * (1 - p) * (1 if is_binary else n_classes / (n_classes - 1))
            response = ((y == k + is_binary) - p) / hessian
            tree = DecisionTreeRegressor(**params).fit(X_fit, response, hessian * sample_weight)
            raw_predictions[:, k] += 0.1 * tree.predict(X_fit)
        assert staged.reshape(800, -1) == pytest.approx(raw_predictions, abs=1e-5)


def test_the_penalty_is_added_to_each_leafs_hessian():
    X_fit, y = np.repeat([[0], [1]], 40, axis=0), np.repeat([0, 1], 40)
    model = LogitBoostClassifier(1, l2_regularization=10).fit(X_fit, y, np.full(80, 3))
    assert model.decision_function([[1]]) == pytest.approx(0.1 * 60 / (30 + 10))


@pytest.mark.parametrize(
    "sampling", [{}, {"subsample": 0.6, "colsample_bytree": 0.8, "max_features": 0.7}]
)
def test_log_loss_matches_scikit_learns(sampling):
    params = {"max_leaf_nodes": 8, "random_state": 0}
    model = LogitBoostClassifier(60, **params, **sampling).fit(*TRAIN)
    reference = HistGradientBoostingClassifier(max_iter=45, **params).fit(*TRAIN)
    losses = [log_loss(TEST[1], fitted.predict_proba(TEST[0])) for fitted in (model, reference)]
    assert losses[0] < 1.03 * losses[1]


@pytest.mark.parametrize("n_classes", [2, 3])
def test_early_stopping_keeps_the_best_round(n_classes):
    y = Y % n_classes
    model = LogitBoostClassifier(500, n_iter_no_change=7)
    model.fit(X[:2000], y[:2000], X_val=X[2000:], y_val=y[2000:])
    unstopped = LogitBoostClassifier(model.n_estimators_ + 7).fit(X[:2000], y[:2000])
    staged = list(unstopped.staged_predict_proba(X[2000:]))
    assert model.validation_loss_ == pytest.approx([log_loss(y[2000:], p) for p in staged], 1e-5)
    assert model.n_estimators_ == model.validation_loss_.argmin() + 1
    assert model.predict_proba(X[2000:]) == pytest.approx(staged[-8])
    assert LogitBoostClassifier(500, early_stopping=True).fit(X, y).n_estimators_ < 200


@pytest.mark.parametrize(
    ("params", "fit_params", "message"),
    [
        ({}, {"X_val": X}, "together"),
        ({"early_stopping": False}, {"X_val": X, "y_val": Y}, "early_stopping"),
        ({}, {"X_val": X, "y_val": Y + 5}, "y_val has the labels"),
        ({"early_stopping": True, "validation_fraction": 1e-9}, {}, "validation_fraction"),
    ],
)
def test_bad_validation_samples_are_refused(params, fit_params, message):
    with pytest.raises(ValueError, match=message):
        LogitBoostClassifier(**params).fit(X, Y, **fit_params)


def test_contributions_add_up_to_the_scores_and_skip_unused_features():
    X_fit = np.column_stack([X, np.ones(len(X))])
    model = LogitBoostClassifier(10).fit(X_fit, Y)
    baseline, contributions = model.contributions(X_fit)
    assert baseline + contributions.sum(axis=1) == pytest.approx(model.decision_function(X_fit))
    assert baseline == pytest.approx(model.decision_function(X_fit).mean(axis=0))
    assert not contributions[:, -1].any()
    assert model.fit(X_fit, X_fit[:, 2] > 0).feature_importances_[2] > 0.99


def test_categories_and_missing_values():
    frame, y = pd.DataFrame({"x": ["a", "b", "c", "d", None] * 30}), [0, 1, 0, 1, 1] * 30
    assert LogitBoostClassifier(1, learning_rate=1, max_depth=1).fit(frame, y).score(frame, y) == 1


def test_weights_of_zero_and_of_any_scale():
    has_weight = Y > 0
    expected = LogitBoostClassifier(5).fit(X[::2], Y[::2]).predict_proba(X)
    for scale in 1, 1e-200, 1e200:
        model = LogitBoostClassifier(5).fit(X, Y, (np.arange(3000) % 2 == 0) * scale)
        assert model.predict_proba(X) == pytest.approx(expected)
    model = LogitBoostClassifier(20).fit(X, Y, has_weight)
    assert model.classes_.tolist() == [0, 1, 2]
    assert model.predict_proba(X)[:, 0].max() < 1e-9


def test_separable_classes_and_a_rare_one_dont_diverge():
    y = np.where(np.arange(3000) < 3, 2, X[:, 0] > 0)
    model = LogitBoostClassifier(300, learning_rate=1, min_samples_leaf=1).fit(X, y)
    assert log_loss(y, model.predict_proba(X)) < 1e-3


def test_more_binnings_find_an_edge_that_lies_inside_a_bin():
    X = np.arange(20_000.0)[:, None]
    y = X[:, 0] // 1013 % 2
    one, many = (LogitBoostClassifier(200, n_binnings=n).fit(X, y).score(X, y) for n in (1, 8))
    assert 1 - many < (1 - one) / 3
