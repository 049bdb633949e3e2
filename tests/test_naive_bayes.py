import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.datasets import load_iris
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.utils.estimator_checks import check_estimator

from hedgerow.naive_bayes import NaiveBayesClassifier


@pytest.mark.parametrize("first_sample", [0, 50], ids=["three classes", "two classes"])
@pytest.mark.parametrize(
    ("reference", "layout"),
    [(GaussianNB(var_smoothing=0.02), np.asarray), (MultinomialNB(alpha=0.02), sparse.csr_array)],
    ids=["gaussian", "multinomial"],
)
def test_weights_match_scikit_learn_on_repeated_samples(reference, layout, first_sample):
    X, y = (array[first_sample:] for array in load_iris(return_X_y=True))
    counts = np.random.default_rng(0).integers(0, 4, len(y))
    expected = reference.fit(X.repeat(counts, 0), y.repeat(counts)).predict_proba(X)
    model = NaiveBayesClassifier(0.02).fit(layout(X), y, counts)
    assert_allclose(model.predict_proba(X), expected, atol=1e-9)
    assert_allclose(model.predict_proba(sparse.csr_array(X)), expected, atol=1e-9)


def test_a_large_offset_does_not_change_the_probabilities():
    X, y = load_iris(return_X_y=True)
    expected = NaiveBayesClassifier().fit(X, y).predict_proba(X)
    shifted = X + 1e9
    assert_allclose(
        NaiveBayesClassifier().fit(shifted, y).predict_proba(shifted), expected, atol=1e-5
    )


def test_constant_features_give_the_class_priors():
    model = NaiveBayesClassifier().fit(np.full((4, 2), 0.1), [0, 1, 1, 2], [1, 1, 2, 0])
    assert_allclose(model.predict_proba([[0.1, 0.1]]), [[0.25, 0.75, 0]])


def test_passes_scikit_learns_checks():
    check_estimator(NaiveBayesClassifier(), on_skip=None)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_values_whose_squares_overflow_are_refused():
    model = NaiveBayesClassifier().fit([[0.0], [1.0], [4.0], [6.0]], [0, 0, 1, 1])
    with pytest.raises(ValueError, match="too large"):
        model.predict_proba([[1e300]])
