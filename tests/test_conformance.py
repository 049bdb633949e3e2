"""What must hold for every classifier, whatever its family."""

import multiprocessing
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn import config_context
from sklearn.base import ClassifierMixin, clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

import hedgerow as hr
from hedgerow._utils.cancellation import cancel_when
from hedgerow._utils.threads import limit_threads
from hedgerow.exceptions import CancelledError
from tests.estimators import (
    CLASSIFIERS,
    X,
    compute_scores,
    fit_and_score,
    get_labels,
    parametrize_classifiers,
    y,
)

each_classifier = parametrize_classifiers()


def assert_one_decision_rule(model, queries):
    predictions = model.predict(queries)
    for method in "predict_proba", "decision_function":
        if hasattr(model, method):
            scores = getattr(model, method)(queries)
            assert not np.isnan(scores).any()
            scores = scores if scores.ndim == 2 else np.c_[-scores, scores]
            is_predicted = predictions[:, None] == model.classes_
            assert_array_equal(scores[is_predicted], scores.max(axis=1))


def test_every_exported_classifier_is_covered():
    exports = [getattr(hr, name) for name in hr.__all__]
    classes = {cls for cls in exports if isinstance(cls, type) and issubclass(cls, ClassifierMixin)}
    assert classes - set(map(type, CLASSIFIERS)) == set()


@each_classifier
def test_the_fitted_interface(model, tmp_path):
    with pytest.raises(NotFittedError):
        clone(model).predict(X)
    frame = pd.DataFrame(X[:300]).add_prefix("x")
    labels = np.array(["a", "b", "c"])[get_labels(model)[:300].astype(int)]
    fitted = clone(model).fit(frame, labels)
    assert repr(fitted) == repr(model)
    assert_array_equal(fitted.classes_, np.unique(labels))
    assert_array_equal(fitted.feature_names_in_, frame.columns)
    assert fitted.score(frame, labels) > np.unique(labels, return_counts=True)[1].max() / 300
    assert_one_decision_rule(fitted, frame)
    assert_allclose(
        compute_scores(fitted, frame[7:8])[0], compute_scores(fitted, frame)[7], atol=1e-4
    )
    with pytest.raises(ValueError, match="feature"):
        fitted.predict(frame.iloc[:, 1:])
    hr.save(fitted, tmp_path / "model.hedgerow")
    for copy in pickle.loads(pickle.dumps(fitted)), hr.load(tmp_path / "model.hedgerow"):
        assert_array_equal(compute_scores(copy, frame), compute_scores(fitted, frame))


@each_classifier
def test_one_thread_gives_the_same_bits_as_many(model):
    with limit_threads(1):
        expected = fit_and_score(model)
    assert_array_equal(fit_and_score(model), expected)


@each_classifier
def test_several_python_threads_can_fit_at_once(model):
    with ThreadPoolExecutor(3) as pool:
        assert_array_equal(list(pool.map(fit_and_score, [model] * 3)), [fit_and_score(model)] * 3)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_can_fit():
    expected = list(map(fit_and_score, CLASSIFIERS))  # the parent's pool now has threads
    with multiprocessing.get_context("fork").Pool(1) as pool:
        actual = pool.map_async(fit_and_score, CLASSIFIERS).get(timeout=300)
    for child_scores, parent_scores in zip(actual, expected, strict=True):
        assert_array_equal(child_scores, parent_scores)


def test_a_second_process_compiles_nothing():
    for model in CLASSIFIERS:
        fit_and_score(model)
    program = (
        "import pickle, sys\n"
        "for model, X, y in pickle.load(sys.stdin.buffer): model.fit(X, y).predict(X)\n"
        "assert not {'matplotlib', 'numba.np.linalg'} & set(sys.modules)"
    )
    jobs = pickle.dumps([(clone(model), X, get_labels(model)) for model in CLASSIFIERS])
    process = subprocess.run([sys.executable, "-c", program], input=jobs, capture_output=True)
    assert (process.returncode, b"compiling" in process.stderr) == (0, False), process.stderr


@each_classifier
def test_it_works_in_scikit_learns_tools(model):
    data = X[:600], get_labels(model)[:600]
    pipeline = make_pipeline(StandardScaler(), model)
    search = GridSearchCV(pipeline, {"standardscaler__with_std": [True]}, cv=2).fit(*data)
    assert search.best_score_ == cross_val_score(pipeline, *data, cv=2, n_jobs=2).mean()


# Each transformation of the input, and the error that it must cause in `fit` and in `predict`.
INVALID_INPUTS = {
    "no samples": (lambda X: X[:0], "0 sample|at least one sample"),
    "no features": (lambda X: X[:, :0], "0 feature"),
    "a vector": (lambda X: X[:, 0], "2D array"),
    "three dimensions": (lambda X: X[:, :, None], "dim 3"),
    "infinite": (lambda X: np.where(X > 1, np.inf, X), "infinity"),
    "strings": (lambda X: np.full(X.shape, "word"), "convert string|bytes/strings"),
    "complex": (lambda X: X * 1j, "Complex data"),
}


@each_classifier
@pytest.mark.parametrize(("transform", "message"), INVALID_INPUTS.values(), ids=INVALID_INPUTS)
def test_invalid_input_is_refused_with_its_cause(model, transform, message):
    labels = get_labels(model)[:60]
    invalid = transform(X[:60])
    with pytest.raises(ValueError, match=message):
        clone(model).fit(invalid, labels[: len(invalid)])
    with pytest.raises(ValueError, match=message):
        clone(model).fit(X[:60], labels).predict(invalid)


@each_classifier
@pytest.mark.parametrize("threshold", [1, -np.inf], ids=["some", "all"])
def test_missing_values_are_accepted_exactly_if_the_tags_allow_them(model, threshold):
    X_missing = np.where(X[:60] > threshold, np.nan, X[:60])
    fitted = clone(model).fit(X[:60], get_labels(model)[:60])
    if get_tags(model).input_tags.allow_nan:
        assert_one_decision_rule(fitted, X_missing)
    else:
        with pytest.raises(ValueError, match="NaN"):
            fitted.predict(X_missing)


@each_classifier
@pytest.mark.parametrize(
    "transform",
    [np.asfortranarray, lambda X: X[::-1].copy()[::-1], lambda X: X.astype(">f8")],
    ids=["Fortran order", "negative strides", "big-endian"],
)
def test_the_memory_layout_changes_nothing(model, transform):
    actual, expected = (
        compute_scores(clone(model).fit(data, get_labels(model)[:200]), data)
        for data in (transform(X[:200]), X[:200])
    )
    assert_array_equal(actual, expected)


EXTREME_INPUTS = {
    "constant": np.ones_like,
    "huge": lambda X: X * 1e300,
    "the largest floats": lambda X: np.sign(X) * np.finfo(float).max,
    "subnormal": lambda X: X * 1e-310,
}


@each_classifier
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("transform", EXTREME_INPUTS.values(), ids=EXTREME_INPUTS)
def test_extreme_values_give_consistent_scores_or_name_the_scale(model, transform):
    extreme = transform(X[:60])
    for training, queries in (extreme, extreme), (extreme, X[:60]), (X[:60], extreme):
        try:
            assert_one_decision_rule(clone(model).fit(training, get_labels(model)[:60]), queries)
        except ValueError as error:
            assert re.search("(?i)scale|large|too far|varian", str(error))  # noqa: PT017


@parametrize_classifiers(lambda model: not isinstance(model, hr.CascadeClassifier))
@pytest.mark.parametrize(("offset", "scale"), [(1.7e9, 1), (0, 1e-9)], ids=["Unix time", "tiny"])
def test_offsets_and_tiny_scales_lose_no_precision(model, offset, scale):
    if scale < 1 and isinstance(model, hr.LinearSVC):
        pytest.skip("a linear SVM's penalty depends on the scale")
    times = offset + scale * np.r_[:30, 60:90][:, None]
    labels = np.repeat(["early", "late"], 30)
    assert_array_equal(clone(model).fit(times, labels).predict(times), labels)


@parametrize_classifiers(lambda model: has_fit_parameter(model, "sample_weight"))
def test_samples_of_zero_weight_may_have_any_label(model):
    if isinstance(model, hr.CalibratedClassifier):
        model = hr.CalibratedClassifier()  # whose estimator takes weights
    labels = get_labels(model)[:200]
    weights = np.arange(200) % 4 > 0
    actual, expected = (
        compute_scores(clone(model).fit(X[:200], y_train, sample_weight=weights))
        for y_train in (np.where(weights, labels, labels[::-1]), labels)
    )
    assert_allclose(actual, expected, atol=1e-3)


@parametrize_classifiers(lambda model: "class_weight" in model.get_params(deep=False))
@pytest.mark.parametrize("n_classes", [2, 3])
def test_class_weights_leave_one_decision_rule(model, n_classes):
    model = clone(model).set_params(class_weight={0: 9}).fit(X[:200, :2], y[:200] % n_classes)
    assert_one_decision_rule(model, X[:, :2])


@parametrize_classifiers(lambda model: get_tags(model).input_tags.sparse)
@pytest.mark.parametrize("container", [sparse.csc_array, sparse.coo_array, sparse.csr_matrix])
def test_every_sparse_format_gives_the_same_scores(model, container):
    X_csr = sparse.csr_array(np.maximum(X[:100], 0))
    X_other = container(X_csr)
    if X_other.format == "coo":
        X_other.coords = tuple(axis.astype(np.int64) for axis in X_other.coords)
    else:
        X_other.indices = X_other.indices.astype(np.int64)
        X_other.indptr = X_other.indptr.astype(np.int64)
    actual, expected = (
        compute_scores(clone(model).fit(data, get_labels(model)[:100]), data)
        for data in (X_other, X_csr)
    )
    assert_allclose(actual, expected, atol=1e-6)


@parametrize_classifiers(lambda model: not isinstance(model, hr.NearestCentroid | hr.ObliqueStump))
def test_work_can_be_cancelled(model):
    with pytest.raises(CancelledError), cancel_when(lambda: True):
        clone(model).fit(X, get_labels(model)).predict(X)


@pytest.mark.parametrize("input_type", ["table", "table with text", "texts"])
def test_scikit_learns_pandas_output_setting_changes_nothing(input_type):
    words = np.random.default_rng(0).choice(["red", "green", "cat", "dog", "slow"], (60, 6))
    texts = [" ".join(row) for row in words]
    frame = pd.DataFrame(X[:60]).add_prefix("x")
    data = {"table": frame, "table with text": frame.assign(note=texts), "texts": texts}[input_type]
    expected = hr.compare(data, y[:60], models="naive-bayes").model.predict_proba(data)
    with config_context(transform_output="pandas"):
        actual = hr.compare(data, y[:60], models="naive-bayes").model.predict_proba(data)
    assert_array_equal(actual, expected)
