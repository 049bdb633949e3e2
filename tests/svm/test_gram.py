"""The compiled kernel values and their sums, against NumPy."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy import sparse
from sklearn.utils.multiclass import _ovr_decision_function

from hedgerow.svm.gram.expansion import DualCoefficients
from hedgerow.svm.gram.matrices import KernelFunction
from hedgerow.svm.moments import compute_feature_moments
from hedgerow.svm.voting import compute_vote_scores
from tests.svm.reference import append_sparse_columns, compute_kernel, make_blobs


@pytest.mark.parametrize("kernel", ["rbf", "poly", "sigmoid", "linear"])
@pytest.mark.parametrize(("dtype", "rtol"), [(np.float32, 2e-6), (np.float64, 1e-13)])
@pytest.mark.parametrize("to_format", [np.asarray, sparse.csr_array])
def test_sums_of_kernel_values_match_numpy(kernel, dtype, rtol, to_format):
    X = append_sparse_columns(make_blobs(1000)[0])
    X_new = append_sparse_columns(make_blobs(37, seed=1)[0], seed=1)
    X[:, -1] = 0  # a feature that only the new samples have
    X_new[::3, -1] = 1
    gram = KernelFunction(kernel, 0.2, 3, 0.5).make_gram(to_format(X), dtype)
    model = SimpleNamespace(kernel=kernel, gamma_=0.2, degree=3, coef0=0.5)
    center = gram.layout.center if kernel == "linear" else 0
    rng = np.random.default_rng(0)
    sources = rng.choice(1000, 50)
    targets = rng.permutation(1000)

    beta = rng.normal(size=50)
    expected = compute_kernel(model, X[targets] - center, X[sources] - center) @ beta
    actual = gram.multiply_vector(targets, sources, beta)
    assert np.abs(actual - expected).max() < rtol * np.abs(expected).max()

    weights = sparse.random_array((50, 4), density=0.4, format="csr", rng=0)
    coefficients = DualCoefficients(
        sources, weights.indptr.astype(int), weights.indices.astype(int), weights.data, 4
    )
    expected = compute_kernel(model, X_new - center, X[sources] - center) @ weights
    actual = gram.evaluate_expansion(coefficients, to_format(X_new)).T
    assert np.abs(actual - expected).max() < rtol * np.abs(expected).max()


def test_mostly_constant_columns_are_stored_sparsely():
    X = append_sparse_columns(make_blobs(1000)[0]) + 7
    gram = KernelFunction("rbf", 1.0, 3, 0.0).make_gram(X, np.float32)
    assert gram.samples.dense.shape == (1000, 5)


def test_vote_scores_match_scikit_learn():
    decisions = np.random.default_rng(0).normal(size=(33, 10)).round(1)
    expected = _ovr_decision_function(decisions < 0, -decisions, 5)
    np.testing.assert_allclose(compute_vote_scores(decisions, 5), expected, atol=1e-12)


@pytest.mark.parametrize("to_format", [np.asarray, sparse.csr_array])
def test_feature_moments_are_accurate_despite_large_offsets(to_format):
    X = append_sparse_columns(make_blobs(200)[0])
    X[:, 0] += 1e9
    sample_weight = np.arange(200.0) % 4
    repeated = X.repeat(sample_weight.astype(int), axis=0)
    means, variances = compute_feature_moments(to_format(X), sample_weight)
    np.testing.assert_allclose(means, repeated.mean(axis=0), atol=1e-12)
    np.testing.assert_allclose(variances, repeated.var(axis=0), rtol=1e-6)
