"""The optimality of SVC's dual solutions, verified independently of its solver."""

import tracemalloc
from unittest import mock

import numpy as np
import pytest
from scipy import sparse
from sklearn import svm

from hedgerow import SVC
from hedgerow.svm.dual import decomposition, multiclass
from tests.svm.reference import (
    append_sparse_columns,
    compute_dual_objectives,
    compute_kernel,
    compute_max_violation,
    make_blobs,
)

ROUNDING_FACTOR = 1.5  # times tol, for the rounding of float32 kernel values


@pytest.fixture(params=["direct", "decomposed"])
def _solver_path(request, monkeypatch):
    """Run a test as it is, and again with small problems treated as large ones are."""
    if request.param == "decomposed":
        monkeypatch.setattr(multiclass, "MAX_DIRECT_SAMPLES", 0)
        params = {
            "FIRST_BATCH_SIZE": 20,
            "TARGET_NEW_SUPPORT_VECTORS": 20,
            "MIN_WORKING_SET_SIZE": 32,
            "MAX_WORKING_SET_SIZE": 96,
            "MAX_SHRUNK_SETS": 4,
        }
        for name, value in params.items():
            monkeypatch.setattr(decomposition, name, value)


def make_random_problem(seed):
    rng = np.random.default_rng(seed)
    n_samples, n_classes = rng.integers(8, 300), rng.integers(2, 5)
    X, y = make_blobs(n_samples, rng.integers(1, 12), n_classes, seed)
    if seed % 3 == 0:  # duplicate samples, not all with the same label
        X[: n_samples // 3] = X[rng.integers(n_samples, size=n_samples // 3)]
    if seed % 4 == 0:
        y[0] = n_classes  # a class of one sample
    if seed % 5 == 0:
        X = append_sparse_columns(X, seed)
    kernel = rng.choice(["rbf", "rbf", "linear", "poly"])
    allows_extreme_params = kernel == "rbf"
    model = SVC(
        kernel=str(kernel),
        C=10 ** rng.uniform(-5, 4 if allows_extreme_params else 1),
        gamma=10 ** rng.uniform(-6, 4) if allows_extreme_params and seed % 2 else "scale",
        coef0=rng.uniform(0, 1),
    )
    return model, X, y, rng.uniform(0.1, 3, n_samples) if seed % 2 else None


@pytest.mark.usefixtures("_solver_path")
@pytest.mark.parametrize("seed", range(50))
def test_the_solution_is_optimal_and_as_good_as_libsvms(seed):
    model, X, y, sample_weight = make_random_problem(seed)
    model.fit(X, y, sample_weight)
    assert compute_max_violation(model, X, y, sample_weight) < ROUNDING_FACTOR * model.tol
    libsvm = svm.SVC(kernel=model.kernel, C=model.C, gamma=model.gamma_, coef0=model.coef0)
    K = compute_kernel(model, X, X)
    expected = compute_dual_objectives(libsvm.fit(X, y, sample_weight), K, y)
    np.testing.assert_allclose(compute_dual_objectives(model, K, y), expected, rtol=1e-3)


@pytest.mark.usefixtures("_solver_path")
def test_the_sigmoid_kernel_reaches_a_stationary_point():
    X, y = make_blobs(300)
    model = SVC(kernel="sigmoid", coef0=-0.5).fit(X, y)
    assert compute_max_violation(model, X, y) < ROUNDING_FACTOR * model.tol


@pytest.mark.parametrize(("noise", "C"), [(0.6, 10), (2.0, 1)])
@pytest.mark.usefixtures("five_cores")
def test_a_large_problem_is_optimal_on_every_sample_with_any_threads(noise, C):
    X, y = make_blobs(7000, 8, noise=noise)
    X = append_sparse_columns(X).astype(np.float32)
    model, serial = SVC(C=C).fit(X, y), SVC(C=C, n_jobs=1).fit(X, y)
    assert compute_max_violation(model, X, y) < ROUNDING_FACTOR * model.tol
    assert np.array_equal(model.dual_coef_, serial.dual_coef_)
    assert np.array_equal(model.decision_function(X), serial.decision_function(X))


@pytest.mark.usefixtures("five_cores")
def test_a_wide_problem_is_optimal_with_any_threads():
    X, y = make_blobs(900, 600, noise=12)
    model, serial = SVC().fit(X, y), SVC(n_jobs=1).fit(X, y)
    assert compute_max_violation(model, X, y) < ROUNDING_FACTOR * model.tol
    assert np.array_equal(model.dual_coef_, serial.dual_coef_)


@pytest.mark.usefixtures("_solver_path")
@pytest.mark.parametrize("kernel", ["rbf", "linear"])
def test_every_model_on_a_path_is_optimal(kernel):
    X, y = make_blobs(300, 4, 3)
    sample_weight, base = np.linspace(0.5, 2, 300), SVC(kernel=kernel)
    path = list(base.fit_path(X, y, [3, 0.01, 0.1, 100, 3], sample_weight))
    assert [model.C for model in path] == [0.01, 0.1, 3, 3, 100]
    assert (
        max(compute_max_violation(model, X, y, sample_weight) for model in path)
        < ROUNDING_FACTOR * base.tol
    )
    assert path[3].n_iter_.sum() == 0 < path[2].n_iter_.min()
    assert not hasattr(base, "classes_")


@pytest.mark.parametrize("distance", [1e2, 1e4, 1e9])
def test_far_apart_clusters_are_each_resolved(distance):
    X, y = make_blobs(300, 3)
    X[::2] += distance
    model = SVC(gamma=0.5, C=10).fit(X, y)
    assert compute_max_violation(model, X, y) < ROUNDING_FACTOR * model.tol
    expected = compute_kernel(model, X, model.support_vectors_) @ model.dual_coef_[0]
    np.testing.assert_allclose(model.decision_function(X), expected + model.intercept_, atol=1e-3)


@pytest.mark.parametrize("params", [{"C": 1e5, "gamma": 1e-3}, {"tol": 1e-9}])
def test_float64_is_used_where_float32_is_too_imprecise(params):
    X, y = make_blobs(300, noise=2)
    model = SVC(**params).fit(X.astype(np.float32), y)
    assert compute_max_violation(model, X.astype(np.float32), y) < ROUNDING_FACTOR * model.tol


@pytest.mark.usefixtures("_solver_path")
@pytest.mark.parametrize("scale", [1e-6, 1, 1e6])
def test_the_hard_margin_is_the_distance_between_the_classes(scale):
    rng = np.random.default_rng(0)
    X, y = rng.uniform(0.1, 1, (200, 2)), np.arange(200) % 2
    X[:4] = [[0.1, 0], [0.1, 0], [0.1, 1], [0.1, 1]]
    X[:, 0] *= 2 * y - 1
    model = SVC(kernel="linear", C=np.inf).fit(X * scale, y)
    assert model.margin_ == pytest.approx([0.2 * scale], rel=1e-3)
    assert model.score(X * scale, y) == 1


@pytest.mark.parametrize(
    ("kernel", "X", "y"),
    [
        ("linear", [[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1]),
        ("rbf", [[0], [1], [1], [2]], [0, 0, 1, 1]),
        ("linear", *make_blobs(4000, noise=2)),
        ("linear", *make_blobs(500, 20, noise=2.5)),
    ],
)
def test_the_hard_margin_refuses_classes_that_overlap(kernel, X, y):
    with pytest.raises(ValueError, match=r"can't separate the classes \[1\] and \[0\]"):
        SVC(kernel=kernel, C=np.inf).fit(X, y)


@pytest.mark.parametrize(
    "params", [{"C": 3000}, {"C": 100, "kernel": "poly", "tol": 1e-4}], ids=str
)
def test_a_float32_solution_is_refined_in_float64(params, monkeypatch):
    monkeypatch.setattr(multiclass, "MAX_DIRECT_SAMPLES", 0)
    solver = decomposition.DecompositionSolver
    with mock.patch.object(
        solver, "_refine_solution", autospec=True, side_effect=solver._refine_solution
    ) as refine:
        X, y = make_blobs(1500, 3, noise=1.5)
        model = SVC(**params).fit(X, y)
    assert refine.call_count == 1
    assert compute_max_violation(model, X, y) < model.tol


@pytest.mark.usefixtures("five_cores")
def test_one_long_row_does_not_multiply_the_memory():
    X = sparse.random_array((4000, 50_000), density=1e-4, format="lil", rng=0)
    X[0] = 0.01
    X, y = X.tocsr(), np.arange(4000) % 2
    SVC().fit(X[:50], y[:50])  # compiling allocates too
    tracemalloc.start()
    SVC().fit(X, y)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < 4 * 4000**2 * 8  # four float64 Gram matrices


def test_many_more_free_variables_than_a_working_set_take_few_rounds(monkeypatch):
    monkeypatch.setattr(multiclass, "MAX_DIRECT_SAMPLES", 0)
    monkeypatch.setattr(decomposition, "MIN_WORKING_SET_SIZE", 192)
    monkeypatch.setattr(decomposition, "MAX_WORKING_SET_SIZE", 192)
    solve = mock.Mock(side_effect=decomposition.solve_directly)
    monkeypatch.setattr(decomposition, "solve_directly", solve)
    X, y = make_blobs(2000, 16, noise=4)
    model = SVC(C=30).fit(X, y)
    assert compute_max_violation(model, X, y) < ROUNDING_FACTOR * model.tol
    assert solve.call_count < 1000  # greedy selection needs twice as many
