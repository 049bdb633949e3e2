"""Positive classes, metrics, thresholds and costs."""

import numpy as np
import pytest
from scipy.special import expit, softmax
from sklearn import metrics as reference

import hedgerow
from hedgerow import compare
from hedgerow.comparison.objective import Target, make_objective
from hedgerow.decision import predict_class_indices
from tests.comparison.helpers import make_rare_class

MODELS = ["logistic", "tree"]


@pytest.fixture(scope="module")
def tables():
    return make_rare_class(3000), make_rare_class(6000, seed=1)


def make_calibrated_predictions(n_samples=20_000):
    rng = np.random.default_rng(0)
    positive = expit(rng.normal(-3, 1.5, n_samples))
    labels = (rng.random(n_samples) < positive).astype(np.intp)
    return Target(labels, np.ones(n_samples)), np.c_[1 - positive, positive]


def tune_predictions(metric="cross_entropy", **options):
    target, probabilities = make_calibrated_predictions()
    objective = make_objective(np.array([0, 1]), np.array([9, 1]), metric, **options)
    rule = objective.tune_rule(target, probabilities)
    return target.class_indices, predict_class_indices(probabilities, rule), rule


@pytest.mark.parametrize(
    ("classes", "counts", "expected"),
    [
        (["fraud", "ok"], [4, 96], "fraud"),
        (["cat", "dog"], [60, 40], "dog"),
        ([0, 1], [10, 90], 1),
        ([-1, 1], [10, 90], 1),
        ([False, True], [10, 90], True),
        (["No", "Yes"], [10, 90], "Yes"),
        (["YES", "no"], [90, 10], "YES"),
        ([1, 2], [90, 10], 2),
    ],
)
def test_the_default_positive_class(classes, counts, expected):
    objective = make_objective(np.array(classes), np.array(counts), "f_score")
    assert classes[objective.positive_index] == expected


@pytest.mark.parametrize(("classes", "label"), [([0, 1], "0"), ([False, True], "false")])
def test_a_positive_label_may_be_given_as_text(classes, label):
    objective = make_objective(np.array(classes), np.ones(2), "f_score", positive_label=label)
    assert objective.positive_index == 0


def test_the_cost_threshold_is_near_the_bayes_threshold():
    *_, rule = tune_predictions(cost={"fp": 1, "fn": 9})
    assert rule.threshold == pytest.approx(0.1, abs=0.02)


@pytest.mark.parametrize(
    ("metric", "function"),
    [
        ("f_score", reference.f1_score),
        ("mcc", reference.matthews_corrcoef),
        ("balanced_accuracy", reference.balanced_accuracy_score),
        ("jaccard", reference.jaccard_score),
    ],
)
def test_a_tuned_threshold_is_nearly_the_best_of_a_grid(metric, function):
    labels, predicted, _ = tune_predictions(metric)
    scores = make_calibrated_predictions()[1][:, 1]
    best = max(function(labels, scores >= threshold) for threshold in np.arange(0.03, 0.5, 0.03))
    assert function(labels, predicted) > 0.98 * best


@pytest.mark.parametrize(("name", "minimum"), [("recall", 0.8), ("precision", 0.7)])
def test_a_minimum_usually_holds_on_new_samples_with_little_slack(name, minimum):
    objective = make_objective(
        np.arange(2), np.ones(2), "cross_entropy", **{f"min_{name}": minimum}
    )
    rng = np.random.default_rng(0)
    thresholds = []
    for scores in rng.random((200, 1000)):
        target = Target((rng.random(1000) < scores).astype(int), np.ones(1000))
        thresholds.append(objective.tune_rule(target, np.c_[1 - scores, scores]).threshold)
    # These hold for calibrated scores that are uniform.
    values = {"recall": 1 - np.square(thresholds), "precision": np.add(1, thresholds) / 2}[name]
    assert np.mean(values >= minimum) > 0.8
    assert values.mean() < minimum + 0.04


def test_balanced_accuracy_of_many_classes_favors_rare_ones():
    rng = np.random.default_rng(0)
    probabilities = softmax(rng.normal(size=(5000, 3)) + np.array([3, 1, 0]), axis=1)
    labels = (rng.random((5000, 1)) > probabilities.cumsum(axis=1)).sum(axis=1)
    objective = make_objective(np.arange(3), np.bincount(labels), "balanced_accuracy")
    rule = objective.tune_rule(Target(labels, np.ones(5000)), probabilities)
    tuned, untuned = (
        reference.balanced_accuracy_score(labels, predict_class_indices(probabilities, each))
        for each in (rule, None)
    )
    assert tuned > untuned + 0.1


def test_costs_by_label_fill_the_matrix():
    cost = {("b", "a"): 5, ("c", "a"): 9}
    objective = make_objective(np.array(list("abc")), np.ones(3), "cost", cost=cost)
    assert objective.costs.tolist() == [[0, 1, 1], [5, 0, 1], [9, 1, 0]]


def test_scores_are_those_of_the_rare_class_and_the_saved_threshold_is_used(tables, tmp_path):
    train, test = make_rare_class(10_000, seed=2), tables[1]
    result = compare(train, test=test, models=MODELS, metric="f1", out=tmp_path)
    model = hedgerow.load(tmp_path / "model.hedgerow")
    assert model.positive_label == result.winner["positive_label"] == "fraud"
    assert model.decision_rule.threshold == result.winner["threshold"] < 0.3
    expected = reference.f1_score(test["status"], model.predict(test), pos_label="fraud")
    assert result.winner["f_score"] == pytest.approx(expected)
    is_fraud = test["status"] == "fraud"
    oracle = max(reference.f1_score(is_fraud, test["x0"] > cut) for cut in np.arange(1, 2, 0.1))
    assert expected > 0.9 * oracle > 2 * reference.f1_score(is_fraud, test["x0"] > 3)
    assert "F-score for 'fraud'" in result.verdict[0]
    fraud_rate = (test["status"] == "fraud").mean()
    assert model.predict_proba(test)[:, 0].mean() == pytest.approx(fraud_rate, abs=0.01)


def test_the_cost_on_test_rows_is_near_the_best_in_hindsight(tables):
    train, test = tables
    result = compare(train, test=test, models=MODELS, cost={"fp": 1, "fn": 10})
    is_fraud = (test["status"] == "fraud").to_numpy()

    def compute_cost(is_flagged):
        return np.mean(is_flagged & ~is_fraud) + 10 * np.mean(~is_flagged & is_fraud)

    scores = result.model.predict_proba(test)[:, 0]
    best = min(compute_cost(scores >= threshold) for threshold in np.arange(0.01, 0.5, 0.005))
    assert result.winner["cost"] == pytest.approx(
        compute_cost(result.model.predict(test) == "fraud")
    )
    assert result.winner["cost"] < 1.07 * best


@pytest.mark.parametrize(
    "scorer",
    [
        reference.make_scorer(reference.fbeta_score, beta=2, pos_label="fraud"),
        reference.make_scorer(reference.fbeta_score, beta=2),
    ],
)
def test_a_scorer_gets_a_column_and_a_threshold(tables, scorer):
    train, test = tables
    result = compare(train[:1000], test=test[:1000], models="naive-bayes", metric=scorer)
    predicted = result.model.predict(test[:1000])
    expected = reference.fbeta_score(test["status"][:1000], predicted, beta=2, pos_label="fraud")
    assert result.winner["score"] == pytest.approx(expected)
    assert result.winner["score_low"] < expected < result.winner["score_high"]
    assert result.winner["threshold"] < 0.3


def test_a_scorer_name_of_probabilities_refers_to_the_positive_class(tables):
    train, test = tables
    result = compare(train[:500], test=test[:500], models="naive-bayes", metric="neg_brier_score")
    assert result.winner["neg_brier_score"] == pytest.approx(-(result.winner["rms"] ** 2))


def test_minimums_that_no_threshold_meets_are_reported(tables):
    result = compare(tables[0][:1000], models="naive-bayes", min_recall=0.9, min_precision=0.9)
    assert "No threshold meets min_" in " ".join(result.notes)
