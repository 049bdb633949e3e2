from itertools import permutations

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn import metrics as reference

from hedgerow.metrics.bootstrap import Resamples
from hedgerow.metrics.scoring import (
    METRICS,
    compute_metric_interval,
    compute_metrics,
    compute_resampled_metrics,
)


def compute_precision_at(depth, actual, scores):
    """Tied rows at the cut count by their fraction, which is the mean over all their orders."""
    actual_values = 0.0
    for level in np.unique(scores):
        tied, above = scores == level, np.sum(scores > level)
        actual_values += actual[tied].mean() * np.clip(depth - above, 0, tied.sum())
    return actual_values / depth


def compute_expected(y, probabilities):
    n_classes, predicted = probabilities.shape[1], probabilities.argmax(1)
    sides = [(y == k, probabilities[:, k]) for k in range(n_classes == 2, n_classes) if k in y]
    average = "binary" if n_classes == 2 else "macro"
    return {
        "precision": reference.precision_score(y, predicted, average=average, zero_division=0),
        "recall": reference.recall_score(y, predicted, average=average, zero_division=0),
        "balanced_accuracy": reference.recall_score(
            y, predicted, labels=np.unique(y), average="macro"
        ),
        "mcc": reference.matthews_corrcoef(y, predicted),
        "accuracy": reference.accuracy_score(y, predicted),
        "f_score": reference.f1_score(y, predicted, average=average),
        "lift": np.mean([compute_precision_at(len(y) / 4, a, s) / a.mean() for a, s in sides]),
        "roc_auc": np.mean([reference.roc_auc_score(*side) for side in sides]),
        "average_precision": np.mean([reference.average_precision_score(*side) for side in sides]),
        "break_even": np.mean([compute_precision_at(a.sum(), a, s) for a, s in sides]),
        "rms": reference.mean_squared_error(np.eye(n_classes)[y], probabilities) ** 0.5,
        "cross_entropy": reference.log_loss(y, probabilities, labels=range(n_classes)),
    }


def make_predictions(n_rows, n_classes, ties, seed):
    rng = np.random.default_rng(seed)
    y = rng.integers(n_classes, size=n_rows)
    weights = rng.random((n_rows, n_classes)) + 0.5 * np.eye(n_classes)[y]
    weights = np.round(2 * weights) + np.eye(n_classes)[0] if ties else weights
    return y, weights / weights.sum(1, keepdims=True)


@pytest.mark.parametrize("ties", [False, True])
@pytest.mark.parametrize(("n_rows", "n_classes"), [(11, 2), (203, 2), (150, 3), (12, 9)])
def test_each_metric_matches_an_independent_one(n_rows, n_classes, ties):
    y, probabilities = make_predictions(n_rows, n_classes, ties, seed=n_rows)
    assert compute_metrics(y, probabilities, range(n_classes)) == pytest.approx(
        compute_expected(y, probabilities)
    )


@pytest.mark.parametrize("n_classes", [2, 4])
def test_weights_count_as_repeated_rows_at_any_scale(n_classes):
    y, probabilities = make_predictions(200, n_classes, ties=True, seed=0)
    counts = np.random.default_rng(0).integers(4, size=200)
    rows = np.repeat(np.arange(200), counts)
    actual = compute_metrics(y, probabilities, range(n_classes), sample_weight=counts / 1000)
    assert actual == pytest.approx(compute_expected(y[rows], probabilities[rows]))


def test_the_first_class_can_be_the_positive_one():
    y, probabilities = make_predictions(200, 2, ties=False, seed=0)
    actual = compute_metrics(y, probabilities, [0, 1], positive_label=0)
    assert actual == pytest.approx(compute_expected(1 - y, probabilities[:, ::-1]))


def test_a_tie_at_the_cut_is_the_mean_over_its_orders():
    y, scores = np.array([1, 1, 0, 0, 1]), np.array([0.9, 0.5, 0.5, 0.5, 0.1])
    mean = np.mean([(1 + sum(order[:2])) / 3 for order in permutations([1, 0, 0])])
    assert compute_metrics(y, np.c_[1 - scores, scores], [0, 1])["break_even"] == pytest.approx(
        mean
    )


def test_a_bootstrap_sample_scores_as_its_rows_repeated():
    y, probabilities = make_predictions(700, 3, ties=True, seed=1)
    samples = Resamples.make_bootstrap(np.arange(len(y)), seed=0)
    actual_values = compute_resampled_metrics(y, probabilities, samples)
    for sample in 0, 1, 199:
        rows = np.repeat(
            np.arange(len(y)), samples.block_counts[samples.block_indices, sample].astype(int)
        )
        values = {name: actual_values[name][sample] for name in METRICS}
        assert values == pytest.approx(compute_expected(y[rows], probabilities[rows]))


def test_the_bootstrap_has_the_binomial_spread_and_keeps_groups_together():
    y, probabilities = make_predictions(5000, 2, ties=False, seed=2)
    accuracy = compute_resampled_metrics(
        y, probabilities, Resamples.make_bootstrap(np.arange(5000), 0)
    )["accuracy"]
    binomial = np.sqrt(accuracy[0] * (1 - accuracy[0]) / 5000)
    assert accuracy[1:].std() == pytest.approx(binomial, rel=0.15)
    blocks = Resamples.make_bootstrap(np.arange(5000) // 5, 0).block_indices.reshape(-1, 5)
    assert (blocks == blocks[:, :1]).all()


def test_ranking_is_undefined_with_one_class_and_unknown_labels_are_named():
    values = compute_metrics(["a", "a"], [[0.9, 0.1], [0.6, 0.4]], ["a", "b"])
    assert values["accuracy"] == 1
    assert np.isnan([values["roc_auc"], values["lift"]]).all()
    with pytest.raises(ValueError, match="'c'"):
        compute_metrics(["a", "c"], [[0.9, 0.1], [0.6, 0.4]], ["a", "b"])


@pytest.mark.parametrize("group_count", [10, 1000])
def test_a_perfect_score_has_a_binomial_interval_or_none(group_count):
    y = np.arange(1000) % 2
    resamples = Resamples.make_bootstrap(np.arange(1000) * group_count // 1000, 0)
    values = compute_resampled_metrics(y, np.eye(2)[y], resamples)
    accuracy, recall = (
        compute_metric_interval(name, values[name], resamples.group_count)
        for name in ("accuracy", "recall")
    )
    assert accuracy == pytest.approx(tuple(binomtest(group_count, group_count).proportion_ci()))
    assert np.isnan(recall).all()
