"""AdaBoost through its public interface."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import ensemble, tree
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.datasets import make_blobs, make_classification
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.utils.estimator_checks import parametrize_with_checks

from hedgerow import AdaBoostClassifier, DecisionTreeClassifier, ExtraTreeClassifier, ObliqueStump
from hedgerow.ensemble.adaboost.tree_ensemble import BoostedTrees
from hedgerow.exceptions import CancelledError
from tests.cancellation import cancel_after

LEARNERS = [None, DecisionTreeClassifier(max_depth=3), ObliqueStump(), GaussianNB()]
TREE_FAILURES = {
    f"check_sample_weight_equivalence_on_{container}_data": "rounding breaks ties between splits"
    for container in ("dense", "sparse")
}


def make_problem(n_classes=2, n_samples=250):
    """Overlapping classes, with few enough samples that every value has a bin."""
    params = {"n_informative": 5, "n_redundant": 0, "flip_y": 0.1, "random_state": 0}
    X, y = make_classification(n_samples, 6, n_classes=n_classes, **params)
    return X.astype(np.float32), y


@parametrize_with_checks(
    [
        AdaBoostClassifier(),
        AdaBoostClassifier(n_estimators=10, algorithm="real"),
        AdaBoostClassifier(DecisionTreeClassifier(max_depth=2), n_estimators=5),
        AdaBoostClassifier(ObliqueStump(), n_estimators=30),
    ],
    expected_failed_checks=lambda model: (
        TREE_FAILURES if hasattr(model.estimator, "max_depth") else {}
    ),
)
@pytest.mark.filterwarnings("ignore:No weak learner")
def test_scikit_learn_conformance(estimator, check):
    check(estimator)


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize(
    ("learner", "n_rounds"),
    [
        (None, 150),
        (tree.DecisionTreeClassifier(max_depth=1, criterion="entropy"), 40),
        (tree.DecisionTreeClassifier(max_depth=1, class_weight={0: 1.2}), 5),
        (tree.DecisionTreeClassifier(max_depth=2, min_samples_leaf=10), 30),
        (LogisticRegression(), 6),
        (GaussianNB(), 6),
    ],
)
def test_rounds_agree_with_scikit_learn(learner, n_rounds, n_classes):
    X, y = make_problem(n_classes)
    if learner is None:
        y = np.array(list("dcba"))[y]
    weights = np.linspace(1, 2, len(y)) ** 0.5
    params = {"n_estimators": n_rounds, "learning_rate": 0.7, "random_state": 0}
    model = AdaBoostClassifier(learner, **params).fit(X, y, weights)
    reference = ensemble.AdaBoostClassifier(learner, **params).fit(X, y, weights)
    for name in "estimator_weights_", "estimator_errors_", "n_classes_":
        np.testing.assert_allclose(getattr(model, name), getattr(reference, name), atol=1e-5)
    np.testing.assert_array_equal(model.predict(X), reference.predict(X))
    np.testing.assert_allclose(
        model.decision_function(X), reference.decision_function(X), atol=1e-5
    )
    for name, args in ("staged_decision_function", ()), ("staged_score", (y,)):
        stages = [list(getattr(each, name)(X, *args)) for each in (model, reference)]
        np.testing.assert_allclose(*stages, atol=1e-5)
    for estimator, reference_estimator in zip(
        model.estimators_, reference.estimators_, strict=True
    ):
        np.testing.assert_allclose(
            estimator.predict_proba(X), reference_estimator.predict_proba(X), atol=1e-4
        )
    if hasattr(reference, "feature_importances_"):
        np.testing.assert_allclose(
            model.feature_importances_, reference.feature_importances_, atol=1e-5
        )


@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("sampling", ["weights", "heaviest", "draw"])
@pytest.mark.parametrize("algorithm", ["SAMME", "real", "gentle"])
@pytest.mark.parametrize("learner", LEARNERS)
def test_training_error_stays_under_the_product_of_the_normalizers(
    learner, algorithm, sampling, n_classes
):
    X, y = make_problem(n_classes, 150)
    weights = np.random.default_rng(0).random(len(y))
    params = {"algorithm": algorithm, "sampling": sampling, "random_state": 0}
    model = AdaBoostClassifier(learner, n_estimators=10, **params).fit(X, y, weights)
    errors = 1 - np.array(list(model.staged_score(X, y, weights)))
    np.testing.assert_allclose(model.history_["bound"], np.cumprod(model.history_["normaliser"]))
    assert (errors <= model.history_["bound"]).all()
    assert errors[-1] < 1 - 1 / n_classes
    *_, last = model.staged_predict_proba(X)
    np.testing.assert_allclose(last, model.predict_proba(X), atol=1e-5)
    np.testing.assert_array_equal(model.predict(X), model.predict_proba(X).argmax(1))


def test_history_has_the_textbook_alpha_and_normalizer():
    history = AdaBoostClassifier().fit(*make_problem()).history_
    error = history["error"]
    np.testing.assert_allclose(history["trust"], np.log((1 - error) / error) / 2)
    np.testing.assert_allclose(history["normaliser"], 2 * np.sqrt(error * (1 - error)))


def test_perfect_learner_has_an_alpha_of_five_and_stops_boosting():
    model = AdaBoostClassifier(n_estimators=3).fit([[0], [1]], [0, 1])
    assert model.history_["trust"].tolist() == [5]
    assert model.estimator_errors_.tolist() == [0, 1, 1]


class InvertedStump(ClassifierMixin, BaseEstimator):
    def fit(self, X, y, sample_weight=None):
        self.stump_ = tree.DecisionTreeClassifier(max_depth=1).fit(X, y, sample_weight)
        return self

    def predict(self, X):
        return 1 - self.stump_.predict(X)


def test_learner_worse_than_chance_on_a_sample_is_flipped():
    X, y = make_problem()
    model = AdaBoostClassifier(
        InvertedStump(), n_estimators=20, sampling="draw", random_state=0
    ).fit(X, y)
    assert model.estimator_weights_[0] < 0
    assert len(model.estimators_) == 20
    assert model.history_["error"].max() < 0.5
    assert model.score(X, y) > 0.8


def test_classifier_without_sample_weight_gets_resampled_data():
    X, y = make_problem()
    model = AdaBoostClassifier(KNeighborsClassifier(15), n_estimators=10, random_state=0).fit(X, y)
    for estimator, weights in zip(
        model.estimators_[1:], model.staged_row_weights(X, y), strict=False
    ):
        counts = (X[:, :1] == estimator._fit_X[:, 0]).sum(1)
        assert np.abs(counts - weights * len(y)).max() < 1


def test_real_adaboost_rejects_a_learner_without_probabilities():
    with pytest.raises(ValueError, match="RidgeClassifier has no predict_proba"):
        AdaBoostClassifier(RidgeClassifier(), algorithm="real").fit(*make_problem())


@pytest.mark.parametrize("rate", [0.5, 0.95, 1])
def test_moved_threshold_meets_its_rate_and_shifts_every_output(rate):
    X, y = make_problem()
    fitted_with_rate = AdaBoostClassifier(algorithm="gentle", true_positive_rate=rate).fit(X, y)
    adjusted = AdaBoostClassifier(algorithm="gentle").fit(X, y).set_threshold(X, y, rate)
    assert fitted_with_rate.threshold_ == adjusted.threshold_ != 0
    predicted = adjusted.predict(X)
    assert rate <= predicted[y == 1].mean() < rate + 0.02
    np.testing.assert_array_equal(adjusted.decision_function(X) > 0, predicted)
    np.testing.assert_array_equal(adjusted.predict_proba(X).argmax(1), predicted)
    np.testing.assert_array_equal(list(adjusted.staged_predict(X))[-1], predicted)


def test_threshold_needs_two_known_classes():
    with pytest.raises(ValueError, match="two classes"):
        AdaBoostClassifier(true_positive_rate=0.9).fit(*make_problem(3))
    X, y = make_problem()
    with pytest.raises(ValueError, match=r"one of \[0, 1\]"):
        AdaBoostClassifier().fit(X, y).set_threshold(X, y + 1, 0.9)


def test_probabilities_are_confident_on_separable_classes():
    X, y = make_blobs(500, 8, centers=10, random_state=0)
    model = AdaBoostClassifier(tree.DecisionTreeClassifier(max_depth=4)).fit(X, y)
    assert model.predict_proba(X).max(1).mean() > 0.9


def test_probabilities_approach_the_true_ones():
    x = np.repeat([0, 1, 2], 10)[:, None]
    y = np.arange(30) % 10 < np.repeat([1, 7, 4], 10)
    probabilities = AdaBoostClassifier(n_estimators=200).fit(x, y).predict_proba([[0], [1], [2]])
    np.testing.assert_allclose(probabilities[:, 1], [0.1, 0.7, 0.4], atol=1e-3)


def test_model_without_a_useful_stump_predicts_the_priors():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    with pytest.warns(UserWarning, match="class priors"):
        model = AdaBoostClassifier().fit(X, y)
    np.testing.assert_array_equal(model.predict_proba(X), 0.5)
    assert (model.estimators_, model.feature_importances_.tolist()) == ([], [0, 0])


@pytest.mark.parametrize("learner", LEARNERS)
@pytest.mark.parametrize("X_test", [[[0, 0, 0]], [[0]], [0, 1], np.zeros((1, 3)), np.zeros(2)])
def test_empty_ensemble_rejects_the_wrong_number_of_features(learner, X_test):
    model = AdaBoostClassifier(learner).fit([[0, 0], [1, 1]], [1, 1])
    assert not model.estimators_
    with pytest.raises(ValueError, match=r"expecting 2 features|2D array|does not contain any"):
        model.predict(X_test)


def test_randomized_stumps_are_boosted_on_binned_data():
    X, y = make_problem()
    model = AdaBoostClassifier(ExtraTreeClassifier(max_depth=1), random_state=0).fit(X, y)
    assert isinstance(model.ensemble_, BoostedTrees)
    assert len({stump.tree_.threshold[0] for stump in model.estimators_}) > 40
    assert model.score(X, y) > 0.7


@pytest.mark.parametrize("learner", LEARNERS)
def test_class_without_weight_is_listed_but_never_predicted(learner):
    x = np.c_[[0, 1, 5, 6, 10, 11]]
    model = AdaBoostClassifier(learner).fit(x, list("aabbcc"), [0, 0, 1, 1, 1, 1])
    assert (model.classes_.tolist(), "".join(model.predict(x))) == (list("abc"), "bbbbcc")
    assert np.isfinite(model.decision_function(x)).all()


@pytest.mark.parametrize("learner", LEARNERS[:2])
@pytest.mark.parametrize(
    ("x", "y"),
    [
        (np.c_[[1, 2, np.nan, np.nan]], [0, 0, 1, 1]),
        (np.c_[[1, 2, np.nan, np.nan]], [0, 1, 0, 0]),
        (np.c_[1.7e9 + np.arange(20)], [0] * 10 + [1] * 10),
        (np.c_[[1e-9, 2e-9, 8e-9, 9e-9]], [0, 0, 1, 1]),
        (np.c_[np.arange(5000.0)], (np.arange(5000) > 1234).tolist()),
        (pd.DataFrame({"x": pd.Categorical(list("abcd"))}), [0, 1, 0, 1]),
    ],
)
def test_one_split_suffices_for_missing_values_offsets_scales_and_categories(learner, x, y):
    model = AdaBoostClassifier(learner).fit(x, y)
    assert (model.predict(x).tolist(), len(model.estimators_)) == (y, 1)


def test_stumps_on_categories_separate_three_classes():
    x, y = np.c_[np.arange(60) % 6], np.arange(60) % 3
    assert AdaBoostClassifier(n_estimators=5, categorical_features=[0]).fit(x, y).score(x, y) == 1


@pytest.mark.parametrize("learner", LEARNERS[:2])
@pytest.mark.parametrize(
    "container", [sparse.csr_array, sparse.csc_matrix, sparse.coo_array, pd.DataFrame]
)
def test_input_container_does_not_affect_predictions(learner, container):
    X, y = make_problem(3)
    X[X < 0.3] = 0
    model = AdaBoostClassifier(learner, n_estimators=15, random_state=0)
    expected = model.fit(X, y).decision_function(X)
    X = container(X)
    if hasattr(X, "indices"):
        X.indices = X.indices.astype(np.int64)
        X.indptr = X.indptr.astype(np.int64)
    np.testing.assert_allclose(model.fit(X, y).decision_function(X), expected, atol=1e-6)


@pytest.mark.parametrize("learner", LEARNERS[:3])
def test_threads_and_pickling_do_not_affect_predictions(learner):
    X, y = make_classification(4000, 200, n_informative=9, n_classes=3, random_state=0)
    serial, parallel = (
        AdaBoostClassifier(learner, n_estimators=5, n_jobs=n_jobs, random_state=0).fit(X, y)
        for n_jobs in (1, 2)
    )
    np.testing.assert_array_equal(
        serial.predict_proba(X), pickle.loads(pickle.dumps(parallel)).predict_proba(X)
    )


def test_grid_search_reaches_the_learners_parameters():
    model = AdaBoostClassifier(DecisionTreeClassifier(), n_estimators=10)
    X = np.random.default_rng(0).normal(size=(200, 2))
    search = GridSearchCV(model, {"estimator__max_depth": [1, 3]}, cv=2).fit(X, X.prod(1) > 0)
    assert search.best_params_ == {"estimator__max_depth": 3}


def test_fit_can_be_cancelled():
    with pytest.raises(CancelledError), cancel_after(0.05):
        AdaBoostClassifier(ObliqueStump(), n_estimators=10**8).fit(*make_problem())


@pytest.mark.parametrize("learner", LEARNERS)
def test_traced_votes_sum_to_the_scores(learner):
    X, y = make_problem()
    model = AdaBoostClassifier(learner, n_estimators=9, random_state=0).fit(X, y)
    trace = json.loads(json.dumps(model.trace(X[:1])))
    votes = [entry["vote"] for entry in trace["learners"]]
    assert votes == [estimator.predict(X[:1])[0] for estimator in model.estimators_]
    total = sum(entry["trust"] * (2 * entry["vote"] - 1) for entry in trace["learners"])
    assert dict(trace["scores"])[1] == pytest.approx(total, abs=1e-5)
    assert trace["prediction"] == model.predict(X[:1])[0] == (total > 0)


@pytest.mark.parametrize("learner", LEARNERS)
def test_truncated_model_equals_a_shorter_fit(learner):
    X, y = make_problem(3)
    long, short = (
        AdaBoostClassifier(learner, n_estimators=n, random_state=0).fit(X, y) for n in (9, 4)
    )
    long.predict(X)
    np.testing.assert_array_equal(long.truncated(4).predict_proba(X), short.predict_proba(X))
    assert len(long.estimators_) > 4
