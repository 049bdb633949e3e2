"""Cascades on tables."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.metrics import roc_auc_score
from sklearn.utils.estimator_checks import parametrize_with_checks

import hedgerow
from hedgerow.ensemble.cascade.classifier import CascadeClassifier


def make_imbalanced_data(n_samples, seed):
    """Return 5% positives, whose mean is shifted in every feature."""
    rng = np.random.default_rng(seed)
    y = rng.random(n_samples) < 0.05
    return rng.normal(size=(n_samples, 8)) + 1.9 * y[:, None], y


@pytest.fixture(scope="module")
def model():
    return CascadeClassifier(false_rate=0.02, random_state=0).fit(*make_imbalanced_data(20_000, 0))


@parametrize_with_checks([CascadeClassifier(max_learners=20)])
@pytest.mark.filterwarnings("ignore:.*every sample passes")
def test_scikit_learn_conformance(estimator, check):
    if "sample_weight_equivalence" in check.func.__name__:
        pytest.skip("samples are held out at rng")
    check(estimator)


def test_the_reported_rates_hold_on_new_data(model):
    X, y = make_imbalanced_data(100_000, 1)
    passed, stages = model.stages_passed(X), model.stages_
    assert model.stop_reason_ == "The target false rate of 0.02 was met."
    assert len(stages["learners"]) > 2
    assert (stages["recall"] >= 0.99).all()
    for k, recall in enumerate(stages["overall_recall"]):
        assert np.mean(passed[y] > k) == pytest.approx(recall, abs=0.02)
        assert np.mean(passed[~y] > k) == pytest.approx(stages["overall_false_rate"][k], rel=0.3)


def test_predictions_scores_and_traces_agree(model):
    X, y = make_imbalanced_data(2000, 2)
    scores, passed = model.decision_function(X), model.stages_passed(X)
    assert np.array_equal(model.predict(X), scores > 0)
    assert (np.diff(passed[np.argsort(scores)]) >= 0).all()
    assert roc_auc_score(y, scores) > 0.98
    assert np.array_equal(model.decision_function(sparse.coo_array(X)), scores)
    for index in range(40):
        trace = model.trace(X[[index]])
        assert sum(stage["passed"] for stage in trace) == passed[index] >= len(trace) - 1


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({"max_stages": 2}, "The limit of 2 stages"),
        ({"recall": 0.985, "false_rate": 0}, "below its target of 0.985"),
        ({"recall": 0, "false_rate": 0, "stage_recall": 0.9}, "The rows ran out"),
    ],
)
def test_stop_reason_names_the_limit(params, reason):
    model = CascadeClassifier(**params, random_state=0).fit(*make_imbalanced_data(10_000, 0))
    assert reason in model.stop_reason_
    assert model.stages_["overall_recall"][-1] >= model.recall - 1e-9


def test_recall_holds_with_few_positives():
    X, y = make_imbalanced_data(20_000, 9)
    fits = [
        CascadeClassifier(random_state=seed).fit(*make_imbalanced_data(800, seed))
        for seed in range(5)
    ]
    assert np.mean([model.predict(X[y]).mean() for model in fits]) > 0.9


def test_uninformative_features_warn_and_pass_every_sample():
    X, y = np.zeros((100, 2)), np.arange(100) % 2
    with pytest.warns(UserWarning, match="every sample passes"):
        assert CascadeClassifier().fit(X, y).predict(X).all()


def test_categories_missing_values_offsets_and_zero_weights(tmp_path):
    category, seconds = np.resize(list("abcd"), 2000), 1.7e9 + np.arange(2000) // 4 % 20
    frame = pd.DataFrame({"category": category, "seconds": np.where(seconds % 5, seconds, np.nan)})
    y = np.where(np.isin(category, ["b", "d"]) & ~(frame["seconds"] < 1.7e9 + 10), "yes", "no")
    weights = np.arange(2000) < 1500
    model = CascadeClassifier(random_state=0).fit(frame, np.where(weights, y, "yes"), weights)
    hedgerow.save(model, tmp_path / "model.hedgerow")
    assert np.array_equal(hedgerow.load(tmp_path / "model.hedgerow").predict(frame), y)
