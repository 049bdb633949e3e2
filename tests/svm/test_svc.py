"""SVC as a drop-in replacement for scikit-learn's."""

import dataclasses
import tracemalloc
import warnings

import numpy as np
import pytest
from scipy import sparse
from sklearn import svm
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import log_loss
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.multiclass import OneVsRestClassifier

import hedgerow
from hedgerow import SVC, CalibratedClassifier
from tests.svm.reference import append_sparse_columns, as_column, compute_kernel, make_blobs


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize(
    "params",
    [
        {},
        {"kernel": "linear", "C": 0.1},
        {"kernel": "poly", "degree": 2, "coef0": 1.0, "gamma": "auto"},
        {"kernel": "sigmoid", "gamma": 0.01},
        {"class_weight": "balanced", "decision_function_shape": "ovo", "break_ties": False},
        {"class_weight": {0: 3}, "break_ties": False},
    ],
)
def test_attributes_and_predictions_match_scikit_learn(n_classes, params):
    X, y = make_blobs(200, 5, n_classes)
    y[:20] = 1
    params = {"tol": 1e-7, "break_ties": True, **params}
    model, reference = SVC(**params).fit(X, y), svm.SVC(**params).fit(X, y)
    names = (
        "support_",
        "support_vectors_",
        "n_support_",
        "dual_coef_",
        "intercept_",
        "class_weight_",
    )
    for name in names + ("coef_",) * (model.kernel == "linear"):
        np.testing.assert_allclose(getattr(model, name), getattr(reference, name), atol=2e-3)
    assert model.n_iter_.shape == reference.n_iter_.shape
    assert hasattr(model, "coef_") == hasattr(model, "margin_") == (model.kernel == "linear")
    X_new = make_blobs(300, 5, seed=1)[0]
    np.testing.assert_allclose(
        model.decision_function(X_new), reference.decision_function(X_new), atol=1e-4
    )
    assert np.array_equal(model.predict(X_new), reference.predict(X_new))


def test_one_versus_rest_matches_scikit_learns_wrapper():
    X, y = make_blobs(200, 5, 4)
    model, reference = SVC(multi_class="ovr").fit(X, y), OneVsRestClassifier(svm.SVC()).fit(X, y)
    assert model.dual_coef_.shape == (4, len(model.support_))
    np.testing.assert_allclose(
        model.decision_function(X), reference.decision_function(X), atol=3e-3
    )


@pytest.mark.parametrize("n_samples", [150, 3200])
def test_precomputed_and_callable_kernels_match_the_built_in_one(n_samples):
    (X, y), X_new = make_blobs(n_samples), make_blobs(20, seed=1)[0]
    expected = SVC(gamma=0.2).fit(X, y).decision_function(X_new)
    callable_svc = SVC(kernel=rbf_kernel).fit(X, y)
    precomputed_svc = SVC(kernel="precomputed").fit(rbf_kernel(X), y)
    np.testing.assert_allclose(callable_svc.decision_function(X_new), expected, atol=5e-3)
    np.testing.assert_allclose(
        precomputed_svc.decision_function(rbf_kernel(X_new, X)), expected, atol=5e-3
    )


def test_a_callable_kernel_may_compare_anything():
    def count_shared_letters(X, Y):
        return np.array([[len(set(a) & set(b)) for b in Y] for a in X])

    model = SVC(kernel=count_shared_letters).fit(["ab", "abc", "xy", "xyz", "mn"], [0, 0, 1, 1, 2])
    assert model.predict(["cab", "zy"]).tolist() == [0, 1]


@pytest.mark.parametrize("kernel", ["rbf", "linear"])
@pytest.mark.parametrize("to_format", [sparse.csr_matrix, sparse.csc_array, sparse.coo_array])
def test_sparse_input_gives_the_dense_result(kernel, to_format):
    X, y = make_blobs(200, 3, 3)
    X = append_sparse_columns(X)
    X_int64 = sparse.csr_array(X)
    X_int64.indices, X_int64.indptr = (
        X_int64.indices.astype(np.int64),
        X_int64.indptr.astype(np.int64),
    )
    dense, model = SVC(kernel=kernel, tol=1e-8).fit(X, y), SVC(kernel=kernel, tol=1e-8)
    model.fit(to_format(X_int64), y)
    assert sparse.issparse(model.support_vectors_)
    assert sparse.issparse(model.dual_coef_)
    for fitted, X_test in (model, to_format(X_int64)), (model, X), (dense, to_format(X_int64)):
        actual = fitted.decision_function(X_test)
        np.testing.assert_allclose(actual, dense.decision_function(X), atol=1e-5)


@pytest.mark.parametrize("params", [{}, {"kernel": "linear"}, {"multi_class": "ovr"}])
def test_kernel_values_and_weights_add_up_to_the_decisions(params):
    X, y = make_blobs(300, 5, 4)
    model = SVC(decision_function_shape="ovo", **params).fit(X, y)
    values = model.support_kernel(X[:3])
    np.testing.assert_allclose(values, compute_kernel(model, X[:3], X[model.support_]), atol=1e-6)
    decisions = values @ model.support_weights() + model.intercept_
    np.testing.assert_allclose(decisions, model.decision_function(X[:3]), atol=1e-6)


def test_support_indexes_the_training_samples_despite_zero_weights():
    X, y = as_column(-9, -8, -3, -1, 1, 3), [0, 0, 0, 0, 1, 1]
    assert SVC(kernel="linear", C=100).fit(X, y, [0, 0, 1, 1, 1, 1]).support_.tolist() == [3, 4]


def test_samples_far_from_every_support_vector_get_the_intercept():
    model = SVC().fit(*make_blobs(400, noise=2))
    far = np.array([[1e3] * 5, [-1e30] * 5, [1e150] * 5])
    np.testing.assert_allclose(model.decision_function(far), model.intercept_[0])


def test_an_unscaled_polynomial_returns_a_usable_model():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(40, 3)), rng.integers(2, size=40)
    X[:, 0] = 5e4 + 3e4 * X[:, 0]
    for gamma in "scale", "auto":
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            model = SVC(kernel="poly", gamma=gamma).fit(X, y)
        assert ["Scale the features" in str(w.message) for w in caught] == [
            True
        ] * model.fit_status_
        assert np.isfinite(model.decision_function(X)).all()


@pytest.mark.parametrize("n_samples", [200, 4000])
def test_max_iter_stops_the_solver_with_a_warning(n_samples):
    with pytest.warns(ConvergenceWarning, match="after 10 iteration"):
        model = SVC(max_iter=10).fit(*make_blobs(n_samples))
    assert (model.n_iter_.tolist(), model.fit_status_) == ([10], 1)


def test_memory_is_far_less_than_the_kernel_matrix():
    X, y = make_blobs(20_000, noise=0.7)
    SVC().fit(X[:4000], y[:4000])
    tracemalloc.start()
    SVC().fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000**2 * 4 / 20


@pytest.mark.parametrize(
    ("params", "scale", "message"),
    [
        ({"kernel": "poly", "degree": 2000}, 1, "degree=2000 is above the maximum"),
        ({"kernel": "precomputed"}, 1, "must be square"),
        ({"kernel": lambda A, B: A}, 1, "one value for each pair"),
        ({"kernel": lambda A, B: A @ B.T * np.nan}, 1, "must be finite"),
        ({"kernel": "poly", "gamma": 1e200}, 1, "Scale the features"),
        ({"kernel": "linear"}, 1e200, "Scale the features"),
        ({}, 1e200, "Scale the features"),
    ],
)
def test_invalid_input_raises_an_error_that_names_the_cause(params, scale, message):
    X, y = make_blobs(150)
    with pytest.raises(ValueError, match=message):
        SVC(**params).fit(X * scale, y)


def test_prediction_rejects_values_that_overflow_the_kernel():
    X, y = make_blobs(60, 5, 4)
    with pytest.raises(ValueError, match="too large for this model"):
        SVC(kernel="poly").fit(X, y).predict(X * 1e120)


def test_parameters_set_after_fit_do_not_change_the_fitted_model():
    X, y = make_blobs(60, 5, 3)
    model = SVC(multi_class="ovr").fit(X, y)
    expected = model.decision_function(X)
    model.set_params(multi_class="ovo", kernel="precomputed", gamma=9)
    assert np.array_equal(model.decision_function(X), expected)


@pytest.mark.parametrize("kernel", ["rbf", "linear"])
def test_an_assigned_intercept_is_validated_and_used(kernel):
    X, y = make_blobs(60, 5, 4)
    model = SVC(kernel=kernel, decision_function_shape="ovo").fit(X, y)
    decisions = model.decision_function(X)
    with pytest.raises(ValueError, match=r"intercept_ must be finite and have shape \(6,\)"):
        model.intercept_ = model.intercept_[:2]
    model.intercept_ = model.intercept_ + 1
    model.intercept_[:] += 2
    np.testing.assert_allclose(model.decision_function(X), decisions + 3)


def test_a_kernel_expansion_needs_a_coefficient_for_each_support_vector():
    expansion = SVC().fit(*make_blobs(60)).kernel_expansion_
    expansion.validate()
    dual_coef = expansion.dual_coef.toarray()
    dual_coef[-1] = 0
    with pytest.raises(ValueError, match="every support vector"):
        dataclasses.replace(expansion, dual_coef=sparse.csr_array(dual_coef)).validate()


@pytest.mark.parametrize("n_classes", [2, 5])
def test_probabilities_are_those_of_a_calibrated_classifier(n_classes, tmp_path):
    X, y = make_blobs(900, 5, n_classes)
    X, X_test, y, y_test = X[:400], X[400:], y[:400], y[400:]
    model = SVC(gamma=0.1, probability=True).fit(X, y)
    probabilities = model.predict_proba(X_test)
    expected = CalibratedClassifier(SVC(gamma=0.1)).fit(X, y).predict_proba(X_test)
    np.testing.assert_allclose(probabilities, expected, atol=1e-9)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        reference = svm.SVC(gamma=0.1, probability=True, random_state=0).fit(X, y)
    assert log_loss(y_test, probabilities) < 1.05 * log_loss(
        y_test, reference.predict_proba(X_test)
    )
    assert np.array_equal(model.predict(X_test), SVC(gamma=0.1).fit(X, y).predict(X_test))
    hedgerow.save(model, tmp_path / "model")
    assert np.array_equal(hedgerow.load(tmp_path / "model").predict_proba(X_test), probabilities)


@pytest.mark.parametrize("y", ["ab", "abbbc"])
def test_probabilities_allow_classes_of_one_sample(y):
    X = as_column(*range(len(y)))
    model = SVC(probability=True, class_weight={"a": 2}).fit(X, list(y))
    probabilities = model.predict_proba(X)
    np.testing.assert_allclose(probabilities.sum(axis=1), 1)
    assert probabilities[0, 0] > probabilities[-1, 0]


def test_memory_is_quadratic_in_the_number_of_classes():
    n_classes = 200
    X, y = make_blobs(2 * n_classes, 4, n_classes)
    SVC().fit(X[:200], y[:200] % 3)
    tracemalloc.start()
    model = SVC().fit(X, y)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 100 * model.support_weights().nnz


@pytest.mark.parametrize(("n_features", "n_classes"), [(5, 2), (5, 3), (400, 2), (400, 3)])
@pytest.mark.parametrize("to_format", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("kernel", ["rbf", "poly"])
def test_scores_do_not_depend_on_the_batch(n_features, n_classes, to_format, kernel):
    X, y = make_blobs(700, n_features, n_classes, noise=n_features**0.5)
    X = to_format(append_sparse_columns(X))
    model = SVC(kernel=kernel, decision_function_shape="ovo").fit(X, y)
    expected = model.decision_function(X)
    for batch_size in 1, 6, 7, 50, 90:
        actual = model.decision_function(X[:batch_size])
        np.testing.assert_allclose(actual, expected[:batch_size], rtol=0, atol=1e-11)
