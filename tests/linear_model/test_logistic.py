import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import load_iris, load_wine, make_classification
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.utils.estimator_checks import check_estimator

from hedgerow._utils.cancellation import cancel_when
from hedgerow.exceptions import CancelledError
from hedgerow.linear_model import LogisticClassifier

LAYOUTS = pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])


@LAYOUTS
@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize("n_classes", [2, 3, 35])
def test_reaches_the_optimum_of_a_newton_solver(layout, dtype, n_classes):
    X, y = make_classification(500, 11, n_informative=8, n_classes=n_classes, random_state=0)
    weights = np.random.default_rng(0).integers(0, 4, len(y))
    reference = LogisticRegression(alpha=10, solver="newton-cholesky", tol=1e-10).fit(X, y, weights)
    model = LogisticClassifier(0.1).fit(layout(X.astype(dtype)), y, weights)
    assert_allclose(model.predict_proba(layout(X)), reference.predict_proba(X), atol=2e-3)


@LAYOUTS
def test_unscaled_features_and_unix_times_converge(layout):
    X, y = load_wine(return_X_y=True)
    expected = LogisticRegression(solver="newton-cholesky", tol=1e-10).fit(X, y).predict_proba(X)
    X[:, -1] += 1.7e9
    assert_allclose(LogisticClassifier().fit(layout(X), y).predict_proba(X), expected, atol=2e-3)


@LAYOUTS
@pytest.mark.parametrize("scale", [0, 1e-200, 1e200])
def test_an_extreme_feature_leaves_the_others_usable(layout, scale):
    X, y = load_iris(return_X_y=True)
    X[:, 0] *= scale
    assert LogisticClassifier().fit(layout(X), y).score(X, y) > 0.95


def test_a_warm_started_path_reaches_the_same_solutions():
    X, y = load_iris(return_X_y=True)
    for model in LogisticClassifier().fit_path(X, y, [0.01, 1.0, 100.0]):
        expected = LogisticClassifier(model.C).fit(X, y).predict_proba(X)
        assert_allclose(model.predict_proba(X), expected, atol=2e-3)


@LAYOUTS
def test_the_thread_count_does_not_change_the_result(layout):
    X, y = make_classification(30_000, 40, random_state=0)
    serial, parallel = (LogisticClassifier(n_jobs=n).fit(layout(X), y) for n in (1, 2))
    assert_array_equal(serial.coef_, parallel.coef_)


def test_reaching_max_iter_warns():
    with pytest.warns(ConvergenceWarning, match="max_iter=2"):
        LogisticClassifier(max_iter=2).fit(*load_iris(return_X_y=True))


def test_a_fit_can_be_cancelled():
    conditions = iter([False, False, True])
    with pytest.raises(CancelledError), cancel_when(lambda: next(conditions)):
        LogisticClassifier().fit(*load_iris(return_X_y=True))


def test_passes_scikit_learns_checks():
    check_estimator(LogisticClassifier(), on_skip=None)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_values_whose_logits_overflow_are_refused():
    model = LogisticClassifier(C=1e6).fit([[0.0], [0.1], [0.2], [0.3]], [0, 0, 1, 1])
    with pytest.raises(ValueError, match="too large"):
        model.predict_proba([[1e308]])
