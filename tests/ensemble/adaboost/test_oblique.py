"""Oblique stumps, refitted and boosted."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import make_classification
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.estimator_checks import parametrize_with_checks

from hedgerow import AdaBoostClassifier, ObliqueStump


@parametrize_with_checks([ObliqueStump()])
def test_scikit_learn_conformance(estimator, check):
    check(estimator)


@pytest.mark.parametrize("seed", range(12))
def test_no_threshold_or_polarity_has_less_error(seed):
    rng = np.random.default_rng(seed)
    n_classes = 2 + seed % 3
    n_features = 2 + seed % 4
    X = rng.integers(3, size=(60, n_features))
    y = rng.integers(n_classes, size=60)
    weights = rng.random(60) * (rng.random(60) > 0.2)
    stump = ObliqueStump(random_state=seed).fit(X, y, weights)
    projections = (X @ stump.direction_).round(9)
    best = max(
        weights[np.where(projections > threshold, above, below) == y].sum()
        for threshold in projections
        for above in range(n_classes)
        for below in range(n_classes)
    )
    assert weights[stump.predict(X) == y].sum() == pytest.approx(best)


def test_gini_along_an_axis_is_a_decision_stump():
    X, y = make_classification(200, 4, n_informative=3, n_redundant=0, n_classes=3, random_state=0)
    stump = ObliqueStump([0, 5, 0, 0], criterion="gini").fit(X, y)
    reference = DecisionTreeClassifier(max_depth=1).fit(X[:, [1]], y)
    np.testing.assert_allclose(stump.predict_proba(X), reference.predict_proba(X[:, [1]]))


def test_an_angle_projects_on_minus_sine_and_cosine():
    stump = ObliqueStump(angle=30).fit([[0, 0], [0, 2]], ["b", "a"])
    np.testing.assert_allclose(stump.direction_, [-0.5, 0.75**0.5])
    assert (stump.angle_, stump.threshold_, stump.polarity_) == pytest.approx((30, 0.75**0.5, -1))


@pytest.mark.parametrize(
    "params",
    [{"direction": [1]}, {"direction": [0, 0, 0]}, {"direction": [1, np.nan, 0]}, {"angle": 5}],
)
def test_invalid_direction_is_rejected(params):
    with pytest.raises(ValueError, match="direction"):
        ObliqueStump(**params).fit(np.eye(3), [0, 1, 1])


@pytest.mark.parametrize("x", [1.7e9 + np.arange(20), 1e-9 * np.arange(20), 1e300 * np.arange(20)])
def test_any_offset_or_scale_separates(x):
    X, y = np.c_[x, np.full(20, 1e12)], np.arange(20) > 9
    assert ObliqueStump().fit(X, y).score(X, y) == 1


def test_boosted_stumps_do_not_depend_on_feature_scales_or_sparsity():
    X, y = make_classification(200, 4, random_state=0)
    model = AdaBoostClassifier(ObliqueStump(), random_state=0)
    expected = model.fit(X, y).decision_function(X)
    for X_converted in X * [1e6, 1, 1e-6, 3], sparse.csc_array(X):
        np.testing.assert_allclose(
            model.fit(X_converted, y).decision_function(X_converted), expected
        )


def test_each_boosted_stump_equals_a_fit_to_its_weights():
    X, y = make_classification(150, 3, n_redundant=0, n_informative=3, n_classes=3, random_state=0)
    model = AdaBoostClassifier(ObliqueStump(), n_estimators=20, random_state=0).fit(X, y)
    assert len({tuple(stump.direction_) for stump in model.estimators_}) == 20
    for stump, weights in zip(model.estimators_[1:], model.staged_row_weights(X, y), strict=False):
        refitted = ObliqueStump(stump.direction_).fit(X, y, weights)
        np.testing.assert_allclose(refitted.predict_proba(X), stump.predict_proba(X))


def test_more_directions_give_a_better_stump():
    X = np.random.default_rng(0).normal(size=(300, 2))
    y = X[:, 0] > 2 * X[:, 1]
    assert ObliqueStump(n_directions=200, random_state=0).fit(X, y).score(X, y) > 0.98
