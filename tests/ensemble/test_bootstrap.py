"""Forests and bagging."""

import pickle

import numpy as np
import pytest
from scipy import sparse
from sklearn import config_context, ensemble
from sklearn.datasets import load_digits
from sklearn.exceptions import UnsetMetadataPassedError
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.metrics import balanced_accuracy_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.utils.estimator_checks import parametrize_with_checks

from hedgerow import (
    BaggingClassifier,
    DecisionTreeClassifier,
    ExtraTreeClassifier,
    ExtraTreesClassifier,
    RandomForestClassifier,
)
from hedgerow._utils.threads import use_executor
from hedgerow.exceptions import CancelledError
from tests.cancellation import cancel_after
from tests.tree.reference import make_noisy_data

ENSEMBLES = RandomForestClassifier, ExtraTreesClassifier, BaggingClassifier
X, Y = make_noisy_data(0, 600, 8)
ignore_oob_warning = pytest.mark.filterwarnings("ignore:Some inputs do not have OOB scores")


def get_expected_failures(model):
    names = [f"check_sample_weight_equivalence_on_{layout}_data" for layout in ("dense", "sparse")]
    return dict.fromkeys(names, "samples are drawn at random") if model.bootstrap else {}


@parametrize_with_checks(
    [
        RandomForestClassifier(5),
        ExtraTreesClassifier(5),
        BaggingClassifier(n_estimators=5),
        BaggingClassifier(RidgeClassifier(), 3),
    ],
    expected_failed_checks=get_expected_failures,
)
def test_scikit_learn_conformance(estimator, check):
    check(estimator)


@pytest.mark.parametrize("cls", ENSEMBLES)
def test_threads_and_executors_give_identical_probabilities(cls):
    def run_pickled_tasks(function, shared, tasks):
        return [function(*pickle.loads(pickle.dumps((shared, task)))) for task in tasks]

    def fit_and_predict(n_jobs):
        model = cls(n_estimators=20, n_jobs=n_jobs, random_state=0).fit(X, Y)
        return model.predict_proba(make_noisy_data(1, 5000, 8)[0])

    expected = fit_and_predict(1)
    np.testing.assert_array_equal(fit_and_predict(2), expected)
    with use_executor(run_pickled_tasks):
        np.testing.assert_array_equal(fit_and_predict(None), expected)


@pytest.mark.parametrize("cls", ENSEMBLES)
def test_accuracy_matches_scikit_learn(cls):
    digits = load_digits(return_X_y=True)
    params = {"n_estimators": 40, "bootstrap": True, "oob_score": True, "random_state": 0}
    expected = getattr(ensemble, cls.__name__)(**params).fit(*digits).oob_score_
    assert cls(**params).fit(*digits).oob_score_ > expected - 0.01


@pytest.mark.parametrize("cls", ENSEMBLES)
def test_oob_score_omits_samples_that_are_always_in_bag(cls):
    y = np.repeat([0, 1], 20)
    model = cls(n_estimators=2, bootstrap=True, oob_score=True, random_state=0)
    with pytest.warns(UserWarning, match="do not have OOB scores"):
        model.fit(y[:, None], y)
    assert model.oob_score_ == 1
    assert np.isnan(model.oob_decision_function_).any()


@ignore_oob_warning
@pytest.mark.parametrize(
    "model",
    [
        RandomForestClassifier(12, min_samples_leaf=3, max_samples=0.7),
        RandomForestClassifier(12, max_depth=4, class_weight="balanced_subsample"),
        ExtraTreesClassifier(12, bootstrap=True),
        BaggingClassifier(max_features=0.5, bootstrap_features=True),
        BaggingClassifier(ExtraTreeClassifier()),
        BaggingClassifier(
            DecisionTreeClassifier(max_depth=3, categorical_features=[2]), max_features=5
        ),
        BaggingClassifier(GaussianNB(), max_features=3),
        BaggingClassifier(KNeighborsClassifier(), max_samples=100),
    ],
    ids=repr,
)
def test_ensemble_is_the_mean_of_its_estimators(model):
    X_train = np.c_[X[:, :2], np.digitize(X[:, 2], [-1, 0, 1]), X[:, 3:]]
    weights = np.arange(600) % 4
    model.set_params(oob_score=balanced_accuracy_score, random_state=0).fit(X_train, Y, weights)
    features = getattr(model, "estimators_features_", [slice(None)] * len(model))
    probabilities = np.array(
        [
            estimator.predict_proba(X_train[:, indices])
            for estimator, indices in zip(model, features, strict=True)
        ]
    )
    assert model.predict_proba(X_train) == pytest.approx(probabilities.mean(axis=0))

    is_oob = np.array([~np.isin(np.arange(600), drawn) for drawn in model.estimators_samples_])
    assert is_oob[:, weights == 0].all()
    is_scored = is_oob.any(axis=0)
    oob_sums = np.einsum("ts,tsk->sk", is_oob, probabilities)
    expected = oob_sums[is_scored] / is_oob.sum(axis=0)[is_scored, None]
    assert model.oob_decision_function_[is_scored] == pytest.approx(expected)
    is_scored &= weights > 0
    predictions = model.oob_decision_function_[is_scored].argmax(axis=1)
    assert model.oob_score_ == balanced_accuracy_score(Y[is_scored], predictions)


@ignore_oob_warning
@pytest.mark.parametrize(
    "model",
    [RandomForestClassifier(), BaggingClassifier(), BaggingClassifier(GaussianNB())],
    ids=repr,
)
def test_warm_start_equals_a_single_fit(model):
    model.set_params(n_estimators=9, oob_score=True, random_state=0)
    expected = model.fit(X, Y).predict_proba(X), model.oob_score_
    model.set_params(n_estimators=4).fit(X, Y).set_params(n_estimators=9, warm_start=True).fit(X, Y)
    np.testing.assert_equal((model.predict_proba(X), model.oob_score_), expected)
    with pytest.warns(UserWarning, match="without increasing n_estimators"):
        model.fit(X, Y)
    with pytest.raises(ValueError, match="keeps 9"):
        model.set_params(n_estimators=3).fit(X, Y)
    with pytest.raises(ValueError, match="needs the classes"):
        model.set_params(n_estimators=12).fit(X, Y % 2)


def test_forest_importances_and_paths_are_those_of_its_trees():
    forest = RandomForestClassifier(10, random_state=0).fit(X, X[:, 3] > 0)
    expected = np.mean([tree.feature_importances_ for tree in forest.estimators_], axis=0)
    assert forest.feature_importances_ == pytest.approx(expected)
    assert expected.argmax() == 3
    paths, offsets = forest.decision_path(X)
    assert (paths[:, offsets[4] : offsets[5]] != forest[4].decision_path(X)).nnz == 0


def test_constant_features_do_not_count_toward_max_features():
    X_padded = np.c_[np.zeros((600, 50)), X[:, 0], Y]
    forest = RandomForestClassifier(5, max_features=2).fit(X_padded, Y)
    assert {tree.get_n_leaves() for tree in forest} == {3}


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (RandomForestClassifier(bootstrap=False, oob_score=True), "bootstrap=True"),
        (ExtraTreesClassifier(max_samples=9), "max_samples"),
        (BaggingClassifier(bootstrap=False, max_samples=601), "max_samples"),
        (BaggingClassifier(max_features=9), "max_features"),
        (BaggingClassifier(DecisionTreeClassifier(max_depth=0)), "max_depth"),
    ],
)
def test_invalid_parameters_are_named(model, message):
    with pytest.raises(ValueError, match=message):
        model.fit(X, Y)


def test_fit_can_be_cancelled():
    forest = RandomForestClassifier(2).fit(X, Y)
    with pytest.raises(CancelledError), cancel_after(0.05):
        forest.set_params(n_estimators=200_000).fit(X, Y)


def test_bagging_leaves_the_values_to_its_estimators():
    X_text = np.array([["a"], ["b"], [None]] * 20, object)
    y = np.arange(60) % 3
    imputer = SimpleImputer(missing_values=None, strategy="constant")
    pipeline = make_pipeline(imputer, OneHotEncoder(), LogisticRegression())
    assert BaggingClassifier(pipeline, 3, random_state=0).fit(X_text, y).score(X_text, y) == 1
    model = BaggingClassifier(KNeighborsClassifier(), 2).fit(sparse.csr_matrix(X), Y)
    assert isinstance(model.estimators_[0]._fit_X, sparse.csr_matrix)


def test_bagging_accepts_a_draw_of_one_class():
    model = BaggingClassifier(LogisticRegression(), max_samples=1, random_state=0).fit(X, Y)
    assert model.predict_proba(X).sum(axis=1) == pytest.approx(1)


class RecordingClassifier(GaussianNB):
    def fit(self, X, y, groups=None, note=None):
        self.recorded_ = X, groups, note
        return super().fit(X, y)

    def predict_proba(self, X, scale=1):
        return scale * super().predict_proba(X)


def test_bagging_routes_metadata():
    with pytest.raises(ValueError, match="enable_metadata_routing"):
        BaggingClassifier(RecordingClassifier()).fit(X, Y, groups=X[:, 0])
    with config_context(enable_metadata_routing=True):
        estimator = RecordingClassifier().set_fit_request(groups=True, note=True)
        model = BaggingClassifier(estimator, 2).fit(X, Y, groups=X[:, 0], note="text")
        X_drawn, groups, note = model.estimators_[1].recorded_
        np.testing.assert_array_equal(groups, X_drawn[:, 0])
        assert note == "text"
        with pytest.raises(UnsetMetadataPassedError):
            model.predict_proba(X, scale=2)
        estimator.set_predict_proba_request(scale=True)
        assert model.predict_proba(X, scale=2).sum(axis=1) == pytest.approx(2)
