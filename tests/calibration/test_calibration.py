import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit, softmax
from sklearn import config_context
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_digits, load_iris, make_classification
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import check_estimator

import hedgerow
from hedgerow import CalibratedClassifier, KNeighborsClassifier, NearestCentroid, load, save
from hedgerow._utils.class_scores import get_class_scores
from hedgerow._utils.threads import limit_threads
from hedgerow.calibration import Calibrator, make_stratified_folds, predict_out_of_fold

METHODS = pytest.mark.parametrize("method", ["platt", "isotonic"])


def sample_labels(probabilities, rng):
    return (probabilities.cumsum(1) < rng.random((len(probabilities), 1))).sum(1)


def test_two_classes_get_scikit_learns_sigmoid():
    X, y = make_classification(400, flip_y=0.2, random_state=0)
    frozen = FrozenEstimator(RidgeClassifier().fit(X[:200], y[:200]))
    model = CalibratedClassifier(frozen).fit(X[200:], y[200:])
    reference = CalibratedClassifierCV(frozen).fit(X[200:], y[200:])
    assert_allclose(model.predict_proba(X), reference.predict_proba(X), atol=1e-3)


@METHODS
def test_many_classes_recover_the_true_probabilities(method):
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(20_000, 5))
    expected = softmax(2 * scores + np.arange(5) / 2, axis=1)
    probabilities = Calibrator(method).fit(scores, sample_labels(expected, rng)).transform(scores)
    assert np.abs(probabilities - expected).mean() < 0.01


def test_isotonic_follows_a_shape_that_a_sigmoid_cannot():
    rng = np.random.default_rng(1)
    scores = rng.normal(size=20_000)
    expected = np.where(scores > 0.5, 0.9, 0.2)
    probabilities = (
        Calibrator("isotonic").fit(scores, (rng.random(20_000) < expected) * 1).transform(scores)
    )
    assert np.abs(probabilities[:, 1] - expected).mean() < 0.03


@METHODS
@pytest.mark.parametrize("labels", ["0000011111", "0010110111", "1101001000"])
def test_ten_samples_keep_their_ranking_and_stay_uncertain(method, labels):
    y, scores = np.array(list(labels), int), np.linspace(-2, 2, 10)
    calibrator = Calibrator(method).fit(scores, y)
    assert roc_auc_score(y, calibrator.transform(scores)[:, 1]) == roc_auc_score(y, scores)
    extremes = calibrator.transform([-1e9, 1e9])
    assert ((extremes > 0) & (extremes < 1)).all()


@METHODS
@pytest.mark.parametrize("factor", [1e-6, 1e6])
def test_the_scale_of_the_scores_does_not_matter(method, factor):
    rng = np.random.default_rng(2)
    scores = rng.normal(size=300)
    y = (rng.random(300) < expit(scores)) * 1
    expected = Calibrator(method).fit(scores, y).transform(scores)
    assert_allclose(Calibrator(method).fit(scores * factor, y).transform(scores * factor), expected)


@METHODS
def test_weights_are_repeats(method):
    rng = np.random.default_rng(3)
    scores, y, counts = rng.normal(size=(60, 3)), np.arange(60) % 3, rng.integers(0, 4, 60)
    scores[np.arange(60), y] += 1
    repeated = Calibrator(method).fit(scores.repeat(counts, 0), y.repeat(counts))
    weighted = Calibrator(method).fit(scores, y, counts)
    assert_allclose(weighted.transform(scores), repeated.transform(scores), atol=1e-6)


@METHODS
@pytest.mark.parametrize("estimator", [GaussianNB(), KNeighborsClassifier(3)], ids=repr)
def test_overconfident_models_improve(method, estimator):
    X, y = make_classification(3000, n_informative=4, n_redundant=14, n_classes=3, random_state=0)
    raw = estimator.fit(X[:2000], y[:2000]).predict_proba(X[2000:])
    model = CalibratedClassifier(estimator, method=method).fit(X[:2000], y[:2000])
    assert log_loss(y[2000:], model.predict_proba(X[2000:])) < 0.9 * log_loss(y[2000:], raw)


@METHODS
def test_a_class_of_one_sample_is_kept(method, tmp_path):
    y = np.repeat(["a", "b", "c"], [20, 20, 1])
    X = np.random.default_rng(4).normal(size=(41, 2)) + 5 * (y == "b")[:, None]
    with pytest.warns(UserWarning, match="only one sample of class 'c'"):
        model = CalibratedClassifier(NearestCentroid(), method=method).fit(X, y)
    assert model.predict_proba(X).shape == (41, 3)
    assert_array_equal(model.predict(X[:40]), y[:40])
    save(model, tmp_path / "model.hedgerow")
    assert_array_equal(load(tmp_path / "model.hedgerow").predict_proba(X), model.predict_proba(X))


def test_groups_keep_duplicates_in_one_fold():
    rng = np.random.default_rng(5)
    X, y = rng.normal(size=(200, 3)).repeat(2, 0), rng.integers(0, 2, 200).repeat(2)
    model = CalibratedClassifier(KNeighborsClassifier(1), cv=GroupKFold())
    assert model.fit(X, y, groups=np.arange(400) // 2).predict_proba(X).max() < 0.65


def test_a_fold_that_loses_a_class_is_named():
    X, y = np.arange(30.0)[:, None], np.arange(30) // 10
    with pytest.raises(ValueError, match="Fold 0 of cv has no training samples of class '0'"):
        CalibratedClassifier(NearestCentroid(), cv=KFold(3)).fit(X, y)


def test_passes_scikit_learns_checks():
    random_folds = dict.fromkeys(
        (f"check_sample_weight_equivalence_on_{layout}_data" for layout in ("dense", "sparse")),
        "repeated rows fall in different folds",
    )
    model = CalibratedClassifier(RidgeClassifier())
    check_estimator(model, expected_failed_checks=random_folds, on_skip=None)


@pytest.mark.parametrize("labels", [[1, 2, 3], [0, 1, 1]], ids=["other classes", "fewer classes"])
def test_a_frozen_model_must_have_the_same_classes(labels):
    X = np.arange(30.0)[:, None]
    frozen = FrozenEstimator(GaussianNB().fit(X, np.repeat([0, 1, 2], 10)))
    with pytest.raises(ValueError, match=r"has the classes \[0, 1, 2\], but y has"):
        CalibratedClassifier(frozen).fit(X, np.repeat(labels, 10))


def test_a_frozen_models_pairwise_scores_are_not_taken_for_classes():
    labels = np.arange(90) % 3
    X = np.random.default_rng(0).normal(6 * labels[:, None], size=(90, 2))
    svc = SVC(decision_function_shape="ovo").fit(X, labels)
    assert CalibratedClassifier(FrozenEstimator(svc)).fit(X, labels).score(X, labels) == 1
    assert svc.decision_function_shape == "ovo"


@pytest.mark.parametrize("method", ["platt", "isotonic"])
@pytest.mark.parametrize("outlier", [1e4, -1e4, 1e300])
def test_one_outlier_does_not_flatten_the_map(method, outlier):
    labels = np.arange(400) % 2
    scores = np.random.default_rng(0).normal(2 * labels - 1)
    scores[1] = outlier
    probabilities = Calibrator(method).fit(scores, labels).transform([-1.5, 1.5])[:, 1]
    assert_allclose(probabilities, expit([-3, 3]), atol=0.1)


def test_weights_that_add_up_to_one_are_as_good_as_none():
    scores, labels = np.arange(40.0) - 20, np.arange(40) // 20
    normalized = Calibrator().fit(scores, labels, np.full(40, 1 / 40))
    assert_allclose(
        normalized.transform(scores), Calibrator().fit(scores, labels).transform(scores)
    )


def test_an_svc_is_calibrated_on_coupled_margins_and_not_on_votes():
    X, y = load_digits(return_X_y=True)
    train, test = slice(0, 1200, 2), slice(1, 1200, 2)
    svc = hedgerow.SVC(C=10)
    model = CalibratedClassifier(svc).fit(X[train], y[train])
    votes = cross_val_predict(svc, X[train], y[train], method="decision_function")
    from_votes = Calibrator().fit(votes, y[train])
    vote_probabilities = from_votes.transform(model.estimator_.decision_function(X[test]))
    loss = log_loss(y[test], model.predict_proba(X[test]))
    assert loss < 0.8 * log_loss(y[test], vote_probabilities)


def test_a_pipeline_is_scored_like_its_final_step():
    X, y = load_iris(return_X_y=True)
    pipeline = make_pipeline(StandardScaler(), "passthrough", SVC()).fit(X, y)
    expected = get_class_scores(pipeline[-1], pipeline[0].transform(X))
    assert_array_equal(get_class_scores(FrozenEstimator(pipeline), X), expected)


def test_scikit_learns_configuration_reaches_every_fold():
    X, y = load_iris(return_X_y=True, as_frame=True)
    selector = make_column_transformer(("passthrough", list(X.columns[2:])))
    pipeline = make_pipeline(StandardScaler(), selector, RidgeClassifier())
    with config_context(transform_output="pandas"):
        assert CalibratedClassifier(pipeline, n_jobs=2).fit(X, y).score(X, y) > 0.7


@pytest.mark.parametrize("routing", [False, True])
def test_weights_reach_each_step_of_a_pipeline(routing):
    X, y = load_iris(return_X_y=True)
    weights = np.random.default_rng(0).integers(1, 4, len(y))
    groups = np.arange(len(y)) % 10
    expected = CalibratedClassifier(
        make_pipeline(StandardScaler(), RidgeClassifier()), cv=GroupKFold(10)
    ).fit(X.repeat(weights, 0), y.repeat(weights), groups=groups.repeat(weights))
    with config_context(enable_metadata_routing=routing):
        steps = [StandardScaler(), RidgeClassifier()]
        if routing:
            steps = [step.set_fit_request(sample_weight=True) for step in steps]
        model = CalibratedClassifier(make_pipeline(*steps), cv=GroupKFold(10))
        model.fit(X, y, sample_weight=weights, groups=groups)
    assert_allclose(model.predict_proba(X), expected.predict_proba(X), atol=1e-6)


def test_weights_that_the_classifier_cannot_take_are_reported():
    X, y = load_iris(return_X_y=True)
    with pytest.warns(UserWarning, match="LinearDiscriminantAnalysis doesn't accept sample_weight"):
        CalibratedClassifier(LinearDiscriminantAnalysis()).fit(X, y, np.ones(len(y)))


def test_out_of_fold_scores_match_cross_val_predict():
    X, y = load_iris(return_X_y=True)
    splits = make_stratified_folds(y, 4)
    scores, indices = predict_out_of_fold(GaussianNB(), X, y, splits)
    expected = cross_val_predict(GaussianNB(), X, y, cv=splits, method="predict_proba")
    assert_array_equal(scores, expected[indices])


@pytest.mark.parametrize("input_type", ["margins", "probabilities"])
def test_many_classes_give_the_same_map_on_any_number_of_threads(input_type):
    rng = np.random.default_rng(6)
    margins = 3 * rng.normal(size=(11_000, 100))
    labels = sample_labels(softmax(margins / 2, axis=1), rng)
    scores = margins if input_type == "margins" else softmax(margins, axis=1)
    calibrator = Calibrator(input=input_type).fit(scores, labels)
    with limit_threads(1):
        serial = Calibrator(input=input_type).fit(scores, labels)
    assert calibrator.slope_ == pytest.approx(0.5, abs=0.03)
    assert_array_equal(calibrator.offsets_, serial.offsets_)
