"""LinearSVC's solvers, against LIBLINEAR."""

import numpy as np
import pytest
from scipy import sparse
from sklearn import svm
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import normalize

import hedgerow
from hedgerow import LinearSVC
from hedgerow.exceptions import UnsupportedError
from tests.svm.reference import compute_primal_objective, make_blobs

OBJECTIVES = [{}, {"loss": "hinge"}, {"penalty": "l1"}]


def make_word_counts(n_samples=400, n_words=3000):
    rng = np.random.default_rng(0)
    counts = rng.poisson(3 / np.arange(3, n_words + 3), (n_samples, n_words))
    scores = counts @ rng.normal(size=(n_words, 3))
    return sparse.csr_array(counts.astype(float)), (scores - scores.mean(axis=0)).argmax(axis=1)


def make_unscaled_word_counts():
    X, y = make_word_counts()
    return X @ sparse.diags_array(np.where(np.arange(X.shape[1]) < 3, 100.0, 1)), y


DATASETS = {
    "tall": lambda: make_blobs(500, 8, 3, noise=1.5),
    "few samples": lambda: make_blobs(40, 600, 3, noise=3),
    "wide": lambda: make_blobs(210, 300, noise=3),
    "text": lambda: (normalize(make_word_counts()[0]), make_word_counts()[1]),
    "unscaled text": make_unscaled_word_counts,
    "tall and sparse": lambda: (
        make_word_counts(3000, 300)[0][:, 230:],
        make_word_counts(3000, 300)[1],
    ),
}


@pytest.mark.filterwarnings("ignore:Liblinear failed", "error:LinearSVC stopped")
@pytest.mark.parametrize("params", OBJECTIVES, ids=str)
@pytest.mark.parametrize("shape", DATASETS)
def test_the_objective_is_no_higher_than_liblinears(shape, params):
    X, y = DATASETS[shape]()
    sample_weight = np.random.default_rng(0).integers(3, size=len(y)) / 2
    model = LinearSVC(**params).fit(X, y, sample_weight)
    reference = svm.LinearSVC(random_state=0, **params).fit(X, y, sample_weight)
    reference_objective = compute_primal_objective(reference, X, y, sample_weight)
    assert compute_primal_objective(model, X, y, sample_weight) <= reference_objective * (1 + 1e-5)
    serial = LinearSVC(n_jobs=1, **params).fit(X, y, sample_weight)
    assert np.array_equal(model.coef_, serial.coef_)


@pytest.mark.parametrize(
    "params",
    [*OBJECTIVES, {"fit_intercept": False}, {"intercept_scaling": 5}, {"class_weight": {0: 4}}],
    ids=str,
)
@pytest.mark.parametrize("shape", ["tall", "text"])
def test_coefficients_match_scikit_learn(shape, params):
    X, y = DATASETS[shape]()
    params = {"tol": 1e-8, "max_iter": 100_000, "C": 0.3, "random_state": 0, **params}
    model, reference = LinearSVC(**params).fit(X, y > 0), svm.LinearSVC(**params).fit(X, y > 0)
    np.testing.assert_allclose(model.coef_, reference.coef_, atol=1e-4)
    np.testing.assert_allclose(
        model.decision_function(X), reference.decision_function(X), atol=1e-4
    )
    assert np.array_equal(model.coef_ == 0, reference.coef_ == 0) or model.penalty == "l2"


@pytest.mark.parametrize("shape", ["tall", "text"])
def test_class_weights_match_scikit_learn_with_many_classes(shape):
    X, y = DATASETS[shape]()
    params = {"class_weight": {0: 4, 1: 0.5}, "tol": 1e-8}
    model, reference = LinearSVC(**params).fit(X, y), svm.LinearSVC(**params).fit(X, y)
    np.testing.assert_allclose(model.coef_, reference.coef_, atol=1e-4)


@pytest.mark.parametrize("params", OBJECTIVES, ids=str)
@pytest.mark.parametrize("shape", ["tall", "text"])
def test_a_path_gives_the_models_of_separate_fits(shape, params):
    X, y = DATASETS[shape]()
    for model in list(LinearSVC(**params).fit_path(X, y, [0.03, 0.3, 3])):
        separate_fit = LinearSVC(C=model.C, **params).fit(X, y)
        assert compute_primal_objective(model, X, y) == pytest.approx(
            compute_primal_objective(separate_fit, X, y), 1e-4
        )


def test_a_timestamp_among_sparse_columns_is_used():
    X, y = sparse.random_array((200, 500), density=0.01, rng=0), np.arange(200) >= 100
    X = sparse.hstack([X, sparse.csr_array(1.7e9 + np.arange(200.0)[:, None])])
    assert LinearSVC().fit(X, y).score(X, y) == 1


def test_max_iter_stops_the_solver_with_a_warning():
    with pytest.warns(ConvergenceWarning, match="after 1 iteration"):
        assert LinearSVC(max_iter=1).fit(*DATASETS["tall"]()).n_iter_ == 1


@pytest.mark.parametrize(
    ("params", "scale", "message"),
    [
        ({"penalty": "l1", "loss": "hinge"}, 1, "requires loss='squared_hinge'"),
        ({}, 1e200, "Scale the features"),
    ],
)
def test_invalid_input_raises_an_error_that_names_the_cause(params, scale, message):
    X, y = make_blobs(50)
    with pytest.raises(ValueError, match=message):
        LinearSVC(**params).fit(X * scale, y)


@pytest.mark.parametrize("params", OBJECTIVES, ids=str)
@pytest.mark.parametrize("shape", ["tall", "tall and sparse", "unscaled text"])
def test_batches_of_samples_give_the_same_solution_on_any_threads(shape, params, monkeypatch):
    X, y = DATASETS[shape]()
    y = y > 0
    expected = compute_primal_objective(LinearSVC(**params).fit(X, y), X, y)
    monkeypatch.setattr("hedgerow.svm.linear.row_operations.MIN_TASK_VALUES", 1000)
    monkeypatch.setattr("hedgerow.svm.linear.row_operations.MAX_TASKS", 3)
    monkeypatch.setattr("hedgerow.svm.linear.small_newton.MAX_HESSIAN_FLOPS", 0)
    monkeypatch.setattr("hedgerow.svm.linear.proximal_newton.MIN_BATCHED_VALUES", 0)
    model = LinearSVC(**params).fit(X, y)
    assert compute_primal_objective(model, X, y) == pytest.approx(expected, rel=1e-4)
    assert np.array_equal(model.coef_, LinearSVC(n_jobs=1, **params).fit(X, y).coef_)


def test_crammer_singer_is_unsupported():
    with pytest.raises(UnsupportedError, match="multi_class='crammer_singer'"):
        LinearSVC(multi_class="crammer_singer").fit(*make_blobs(50))


@pytest.mark.filterwarnings("ignore:LinearSVC stopped")
@pytest.mark.parametrize("params", OBJECTIVES, ids=str)
@pytest.mark.parametrize("shape", ["tall", "few samples", "text"])
@pytest.mark.parametrize("scale", [1e30, 1e70])
def test_huge_values_give_a_finite_model_or_an_error(shape, params, scale):
    X, y = DATASETS[shape]()
    try:
        model = LinearSVC(max_iter=30, **params).fit(X * scale, y)
    except ValueError as error:
        assert "Scale the features" in str(error)  # noqa: PT017 (either outcome is right)
    else:
        assert np.isfinite(model.decision_function(X * scale)).all()


def test_sparsify_and_densify_keep_the_decisions(tmp_path):
    X, y = DATASETS["text"]()
    model = LinearSVC(penalty="l1").fit(X, y)
    coef = model.coef_
    expected = model.decision_function(X)
    hedgerow.save(model.sparsify(), tmp_path / "model")
    loaded = hedgerow.load(tmp_path / "model")
    assert loaded.coef_.nnz == np.count_nonzero(coef) < coef.size / 10
    np.testing.assert_allclose(loaded.decision_function(X), expected, atol=1e-12)
    np.testing.assert_allclose(loaded.decision_function(X.toarray()), expected, atol=1e-12)
    assert np.array_equal(loaded.densify().coef_, coef)


@pytest.mark.parametrize("params", OBJECTIVES, ids=str)
@pytest.mark.parametrize("shape", ["tall", "few samples", "wide"])
def test_float32_input_is_solved_in_float64(shape, params, monkeypatch):
    monkeypatch.setattr("hedgerow.svm.linear.design_matrix.MIN_FLOAT32_SIZE", 0)
    X, y = DATASETS[shape]()
    X = X.astype(np.float32)
    model = LinearSVC(tol=1e-8, **params).fit(X, y)
    expected = LinearSVC(tol=1e-8, **params).fit(X.astype(np.float64), y)
    np.testing.assert_allclose(model.coef_, expected.coef_, atol=1e-7)
