"""The boosting loop, against the textbook's formulas in NumPy."""

import numpy as np
import pytest

from hedgerow.ensemble.adaboost.booster import Booster, WeakLearnerResult, find_recall_threshold


class RandomLearner:
    """Assigns the samples to three leaves at random, and records the arguments of each fit."""

    def __init__(self):
        self.rng = np.random.default_rng(0)
        self.calls = []

    def fit(self, weights, factors):
        self.calls.append((weights.copy(), factors))
        return WeakLearnerResult(None, self.rng.integers(3, size=len(weights), dtype="i4"), 3)


def make_booster(n_classes=2, **params):
    weights = np.random.default_rng(1).uniform(0.1, 1, 90)
    return Booster(RandomLearner(), np.arange(90) % n_classes, weights, **params)


@pytest.mark.parametrize("algorithm", ["SAMME", "real", "gentle"])
def test_two_class_rounds_follow_the_textbook(algorithm):
    booster = make_booster(algorithm=algorithm)
    weights = booster.weights.copy()
    y = 2 * booster.labels - 1
    for _ in range(8):
        new_round = booster.run_round()
        leaves = booster.leaf_indices
        positive, negative = (
            np.bincount(leaves, weights * (y == sign))[leaves] for sign in (1, -1)
        )
        error = weights[np.sign(positive - negative) != y].sum()
        smoothing = 0.5 / len(y)
        expected_votes = {
            "SAMME": np.log((1 - error) / error) / 2 * np.sign(positive - negative),
            "real": np.log((positive + smoothing) / (negative + smoothing)) / 2,
            "gentle": (positive - negative) / (positive + negative),
        }[algorithm]
        weights *= np.exp(-y * expected_votes)
        assert new_round.error == pytest.approx(error, rel=1e-5)
        assert np.exp(new_round.log_normalizer) == pytest.approx(weights.sum(), rel=1e-5)
        np.testing.assert_allclose(new_round.votes[leaves, 1], expected_votes, atol=1e-6)
        weights /= weights.sum()
        np.testing.assert_allclose(booster.weights, weights, rtol=1e-5)


def test_factors_describe_the_change_of_the_weights():
    booster = make_booster(n_classes=4)
    booster.run_round()
    leaves = booster.leaf_indices
    booster.run_round()
    (first_weights, first_factors), (second_weights, factors) = booster.learner.calls
    assert first_factors is None
    np.testing.assert_allclose(second_weights, first_weights * factors[leaves, booster.labels])


@pytest.mark.parametrize("fraction", [0.5, 0.8])
def test_weight_trimming_keeps_the_heaviest_samples_and_scores_all(fraction):
    booster = make_booster(sampling="heaviest", weight_fraction=fraction)
    weights = booster.weights.copy()
    new_round = booster.run_round()
    is_kept = booster.learner.calls[0][0] > 0
    assert weights[is_kept].min() > weights[~is_kept].max()
    assert weights[is_kept].sum() - weights[is_kept].min() < fraction <= weights[is_kept].sum()
    is_misclassified = new_round.votes.argmax(axis=1)[booster.leaf_indices] != booster.labels
    assert new_round.error == pytest.approx(weights[is_misclassified].sum())


def test_resampling_draws_by_weight():
    weights = np.tile([1.0, 1, 4, 4], 1000)
    learner = RandomLearner()
    rng = np.random.RandomState(0)
    Booster(learner, np.arange(4000) % 2, weights, sampling="draw", rng=rng).run_round()
    counts = learner.calls[0][0] * 4000
    np.testing.assert_allclose(counts, np.rint(counts), atol=1e-9)
    assert counts[weights == 4].sum() == pytest.approx(3200, abs=120)


def test_huge_learning_rate_keeps_the_weights_finite():
    booster = make_booster(learning_rate=1e4)
    for _ in range(5):
        booster.run_round()
    assert booster.weights.sum() == pytest.approx(1)


@pytest.mark.parametrize(("recall", "expected"), [(1, 0.5), (0.9, 1.5), (0.85, 1.5), (0.01, 9.5)])
def test_recall_threshold_is_midway_below_the_last_passing_score(recall, expected):
    assert find_recall_threshold(np.arange(1.0, 11), recall, np.array([0.0])) == expected
