import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.pipeline import make_pipeline

from hedgerow import load, save
from hedgerow.features.reduction import Reducer

rng = np.random.default_rng(0)
y = np.arange(600) % 3
X = rng.normal(size=(600, 12)) * np.arange(1, 13)
X[:, 2] += 12 * (y == 1)
X[:, 7] += 30 * (y == 2)


@pytest.mark.parametrize("convert", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    ("steps", "reference"),
    [
        ("pca:4", PCA(4)),
        ("pca:0.8", PCA(0.8)),
        ("pca:99", PCA()),
        ("lda", LinearDiscriminantAnalysis()),
        ("PCA:9 + lda", make_pipeline(PCA(9), LinearDiscriminantAnalysis())),
    ],
)
def test_projections_match_scikit_learn(convert, steps, reference):
    actual = Reducer(steps).fit(convert(X), y).transform(convert(X))
    assert_allclose(abs(actual), abs(reference.fit(X, y).transform(X)), atol=1e-6)


def test_an_offset_does_not_change_the_components():
    assert_allclose(Reducer("pca:3").fit_transform(X + 1.7e9), PCA(3).fit_transform(X), atol=1e-4)


@pytest.mark.parametrize("steps", ["greedy:2", "boost:2", "boost:6+greedy:2"])
def test_selection_finds_the_informative_features(steps, tmp_path):
    save(Reducer(steps).fit(X, y), tmp_path / "reducer.hedgerow")
    assert_array_equal(load(tmp_path / "reducer.hedgerow").transform(X), X[:, [2, 7]])


@pytest.mark.parametrize("steps", ["", "pca", "pca:0", "pca:1.5", "greedy:0.5", "umap:2", "lda+"])
def test_an_invalid_reduction_is_rejected(steps):
    with pytest.raises(ValueError, match="Can't reduce by"):
        Reducer(steps).fit(X, y)


def test_lda_rejects_features_without_within_class_variance():
    with pytest.raises(ValueError, match="vary within a class"):
        Reducer("lda").fit(np.eye(3)[y], y)
