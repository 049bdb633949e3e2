import numpy as np
import pytest
from scipy.special import softmax

from hedgerow.comparison.ensemble_selection import combine_out_of_fold, fit_weights
from hedgerow.comparison.objective import Target


def test_the_weights_are_those_that_made_the_labels_but_never_negative():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 2, (3, 20_000, 3))
    probabilities = softmax(np.tensordot([0.9, 0.4, -0.05], logits, 1), axis=1)
    labels = (rng.random((20_000, 1)) > probabilities.cumsum(axis=1)).sum(axis=1)
    weights = fit_weights(list(logits), Target(labels, np.ones(20_000)))
    assert weights == pytest.approx([0.9, 0.4, 0], abs=0.03)


def test_a_samples_out_of_fold_logits_do_not_depend_on_its_label():
    rng = np.random.default_rng(0)
    logits, labels = list(rng.normal(size=(8, 30, 2))), rng.integers(2, size=30)
    folds = [np.arange(30) < 15, np.arange(30) >= 15]
    before = combine_out_of_fold(logits, Target(labels, np.ones(30)), folds)
    labels[0] = 1 - labels[0]
    after = combine_out_of_fold(logits, Target(labels, np.ones(30)), folds)
    assert np.array_equal(before[0], after[0])
    assert not np.array_equal(before, after)
