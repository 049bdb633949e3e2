"""The behavior that SVC and LinearSVC share."""

import itertools
import pickle

import numpy as np
import pytest
from scipy import sparse
from sklearn import config_context
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.utils.estimator_checks import parametrize_with_checks

import hedgerow
from hedgerow import SVC, LinearSVC
from hedgerow._utils.cancellation import cancel_when
from hedgerow._utils.threads import use_executor
from hedgerow.exceptions import CancelledError
from tests.svm.reference import append_sparse_columns, as_column, make_blobs

MODELS = [
    SVC(),
    SVC(kernel="linear"),
    SVC(multi_class="ovr"),
    LinearSVC(),
    LinearSVC(loss="hinge"),
    LinearSVC(penalty="l1"),
]


@pytest.fixture(params=MODELS, ids=str)
def model(request):
    return clone(request.param)


@parametrize_with_checks([*MODELS, SVC(kernel="precomputed")])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


def test_a_class_with_no_weight_is_kept_and_never_predicted(model):
    X = as_column(0, 1, 5, 6, 10, 11)
    model.set_params(C=100).fit(X, list("aabbcc"), [0, 0, 1, 1, 1, 1])
    assert model.classes_.tolist() == list("abc")
    assert model.predict(X[2:]).tolist() == list("bbcc")
    assert "a" not in model.predict(as_column(*range(-50, 50)))


def test_integer_weights_equal_repeated_samples(model):
    X = as_column(0, 1, 2, 3, 9)
    y = np.array([0, 1, 0, 1, 1])
    sample_weight = [5, 1, 1, 5, 1]
    repeated = clone(model).fit(X.repeat(sample_weight, axis=0), y.repeat(sample_weight))
    actual = model.fit(X, y, sample_weight).decision_function(X)
    np.testing.assert_allclose(actual, repeated.decision_function(X), atol=1e-7)


@pytest.mark.parametrize("n_samples", [20, 200])
@pytest.mark.parametrize("has_constant_feature", [False, True])
def test_large_offsets_keep_the_classes_separable(model, n_samples, has_constant_feature):
    X, y = as_column(*range(n_samples)) + 1.7e9, np.arange(n_samples) >= n_samples // 2
    if has_constant_feature:
        X = np.hstack([X, np.ones_like(X)])
    assert model.fit(X, y).score(X, y) == 1


def test_tiny_scales_keep_the_classes_separable():
    X, y = 1e-9 * as_column(1, 2, 8, 9), [0, 0, 1, 1]
    assert SVC().fit(X, y).score(X, y) == 1


def test_constant_columns_give_the_larger_class(model):
    assert model.fit(np.full((150, 3), 2.5), np.arange(150) < 100).predict([[2.5] * 3])


@pytest.mark.parametrize("class_weight", [None, "balanced", {0: 9}])
def test_predict_is_the_argmax_of_the_scores(model, class_weight):
    X, y = make_blobs(300, 4, 7, noise=3)
    model.set_params(class_weight=class_weight).fit(X, y)
    assert np.array_equal(model.predict(X), model.decision_function(X).argmax(axis=1))


def test_a_cancelled_fit_leaves_the_model_as_it_was(model):
    X, y = make_blobs(4000, noise=2)
    expected = model.fit(X[:50], y[:50]).decision_function(X)
    call_counter = itertools.count()
    with pytest.raises(CancelledError), cancel_when(lambda: next(call_counter) > 1):
        model.fit(X[:, :3], y + 5)
    assert model.classes_.tolist() == [0, 1]
    assert np.array_equal(model.decision_function(X), expected)


def test_progress_is_shown_only_when_asked(model, capsys):
    model.fit(*make_blobs(50))
    assert not capsys.readouterr().err
    model.set_params(verbose=True).fit(*make_blobs(50))
    assert f"Fitting {type(model).__name__}" in capsys.readouterr().err


def test_a_path_gives_the_same_models_from_other_processes():
    def run_through_pickle(function, shared, tasks):
        return [function(*pickle.loads(pickle.dumps((shared, task)))) for task in tasks]

    X, y = make_blobs(5000, 4, 3)
    with use_executor(run_through_pickle):
        remote_path = list(SVC().fit_path(X, y, [0.1, 1]))
    for remote, local in zip(remote_path, SVC().fit_path(X, y, [0.1, 1]), strict=True):
        assert np.array_equal(remote.dual_coef_, local.dual_coef_)


@pytest.mark.parametrize("to_format", [np.asarray, sparse.csr_array])
def test_a_saved_model_gives_the_same_scores(model, to_format, tmp_path):
    X, y = make_blobs(300, 4, 3)
    X = to_format(append_sparse_columns(X))
    hedgerow.save(model.fit(X, y), tmp_path / "model")
    loaded = hedgerow.load(tmp_path / "model")
    assert np.array_equal(loaded.decision_function(X), model.decision_function(X))


def test_sample_weight_reaches_fit_by_metadata_routing(model):
    X, y = make_blobs(90, noise=2)
    sample_weight = np.where(y, 9.0, 1.0)
    expected = clone(model).fit(X, y, sample_weight).decision_function(X)
    with config_context(enable_metadata_routing=True):
        model.set_fit_request(sample_weight=True).set_score_request(sample_weight=False)
        search = GridSearchCV(model, {"C": [1.0]}, cv=2).fit(X, y, sample_weight=sample_weight)
    assert np.array_equal(search.decision_function(X), expected)
