import json

import numpy as np
import pandas as pd
import pytest
from sklearn import config_context, multiclass
from sklearn.datasets import make_blobs
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics import log_loss
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from hedgerow import AdaBoostClassifier, ObliqueStump, OutputCodeClassifier
from hedgerow.multiclass import codes, decoding

X, y = make_blobs(250, 5, centers=5, cluster_std=5, random_state=0)


@parametrize_with_checks(
    [
        OutputCodeClassifier(RidgeClassifier()),
        OutputCodeClassifier(AdaBoostClassifier(n_estimators=10)),
    ]
)
def test_conformance(estimator, check):
    check(estimator)


def test_with_scikit_learns_code_it_predicts_as_scikit_learn_does():
    reference = multiclass.OutputCodeClassifier(RidgeClassifier(), code_size=2, random_state=3).fit(
        X, y
    )
    varied = reference.code_book_[:, np.ptp(reference.code_book_, axis=0) > 0]
    model = OutputCodeClassifier(RidgeClassifier(), code=varied).fit(X, y)
    np.testing.assert_array_equal(model.predict(X), reference.predict(X))


def test_one_versus_rest_and_one_versus_one_are_scikit_learns():
    rest = OutputCodeClassifier(RidgeClassifier(), code="ovr").fit(X, y)
    expected = multiclass.OneVsRestClassifier(RidgeClassifier()).fit(X, y).predict(X)
    np.testing.assert_array_equal(rest.predict(X), expected)

    pairs = OutputCodeClassifier(RidgeClassifier(), code="ovo", decoding="hamming").fit(X, y)
    votes = multiclass.OneVsOneClassifier(RidgeClassifier()).fit(X, y).decision_function(X).round()
    np.testing.assert_array_equal(votes[np.arange(len(X)), pairs.predict(X)], votes.max(1))


def test_hamming_decoding_corrects_as_many_errors_as_promised():
    model = OutputCodeClassifier(RidgeClassifier()).fit(X, y)
    assert (model.row_distance_, model.column_distance_, model.correctable_errors_) == (8, 1, 3)
    rng, code = np.random.default_rng(0), model.code_book_
    for true_class in np.arange(200) % 5:
        margins = code[true_class] * 0.01
        margins[rng.permutation(15)[:3]] *= -1e4  # wrong, with high confidence
        assert decoding.decode_margins(margins[None], code, "hamming").argmax() == true_class


def test_loss_decoding_sums_the_logistic_loss():
    rng = np.random.default_rng(0)
    margins = rng.normal(0, 3, (20, 7))
    for code in codes.make_exhaustive_code(4), rng.integers(-1, 2, (4, 7)):
        loss = np.log1p(np.exp(-margins[:, None] * code)).sum(2)
        np.testing.assert_allclose(
            np.ptp(decoding.decode_margins(margins, code, "loss") + loss, 1), 0, atol=1e-9
        )


@pytest.mark.parametrize("rule", ["loss", "hamming"])
@pytest.mark.parametrize("learner", [GaussianNB(), RidgeClassifier(), AdaBoostClassifier()])
def test_one_decision_rule_and_useful_probabilities(learner, rule):
    model = OutputCodeClassifier(learner, decoding=rule).fit(X[:170], y[:170])
    probabilities, predicted = model.predict_proba(X[170:]), model.predict(X[170:])
    np.testing.assert_array_equal(probabilities.argmax(1), predicted)
    np.testing.assert_array_equal(model.decision_function(X[170:]).argmax(1), predicted)
    assert log_loss(y[170:], probabilities) < np.log(5)


@pytest.mark.parametrize(("size", "columns"), [(None, 15), (1.5, 7), (100, 15)])
def test_code_size_is_capped_at_the_columns_that_exist(size, columns):
    model = OutputCodeClassifier(GaussianNB(), code_size=size).fit(X, y)
    assert model.code_book_.shape == (5, columns)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"code": [[0, 1], [1, 0], [0, 1]]}, "Rows 0 and 2 of code are equal"),
        ({"code": [[0, 1, 1], [1, 0, 1], [1, 1, 1]]}, "Column 2"),
        ({"code": [[0, 1], [1, 0]]}, "a row for each of 3 classes"),
        ({"code": [[0, 2], [1, 0], [1, 1]]}, "only 0 and 1"),
        ({"code": "ovr", "code_size": 2}, "code_size must be None"),
        ({"code_size": 0.5}, "Raise code_size"),
    ],
)
def test_bad_codes_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        OutputCodeClassifier(GaussianNB(), **options).fit(X, y % 3)


@pytest.mark.parametrize("code", ["auto", "ovo", np.eye(3)])
def test_a_class_without_weight_stays_but_never_wins(code):
    x = np.c_[[0, 1, 5, 6, 10, 11]]
    model = OutputCodeClassifier(AdaBoostClassifier(), code=code)
    model.fit(x, list("aabbcc"), [0, 0, 1, 1, 1, 1])
    assert (model.classes_.tolist(), "".join(model.predict(x))) == (list("abc"), "bbbbcc")


def test_results_depend_on_the_seed_and_not_on_the_threads():
    def predict_probabilities(**options):
        model = OutputCodeClassifier(AdaBoostClassifier(ObliqueStump(), n_estimators=5), **options)
        return model.fit(X, y).predict_proba(X)

    np.testing.assert_array_equal(
        predict_probabilities(random_state=0, n_jobs=1), predict_probabilities(random_state=0)
    )
    assert not np.allclose(
        predict_probabilities(random_state=0), predict_probabilities(random_state=1)
    )


@pytest.mark.parametrize("code", ["auto", "ovo"])
def test_boosted_columns_are_what_each_would_be_alone(code):
    frame = pd.DataFrame(X.round(), columns=list("abcde")).assign(kind=pd.Categorical(y % 2))
    frame.iloc[::7, 0] = np.nan
    model = OutputCodeClassifier(AdaBoostClassifier(n_estimators=8), code=code).fit(frame, y)
    for learner, column in zip(model.estimators_, model.code_book_.T, strict=True):
        rows = column[y] != 0
        separate = AdaBoostClassifier(n_estimators=8).fit(frame[rows], column[y][rows] > 0)
        np.testing.assert_allclose(
            learner.predict_proba(frame[rows]), separate.predict_proba(frame[rows])
        )


def test_learners_may_read_text():
    model = OutputCodeClassifier(make_pipeline(CountVectorizer(), MultinomialNB()))
    model.fit(["red fox", "blue jay", "green frog"] * 3, ["fur", "wing", "skin"] * 3)
    assert model.predict(["a jay"]).tolist() == ["wing"]


def test_the_trace_adds_up():
    model = OutputCodeClassifier(GaussianNB(), decoding="hamming").fit(X, y)
    trace = json.loads(json.dumps(model.trace(X[:1])))
    assert trace["codeword"] == "".join(str(one.predict(X[:1])[0]) for one in model.estimators_)
    assert (trace["columns"][0]["plus"], trace["columns"][0]["minus"]) == ([0], [1, 2, 3, 4])
    for entry in trace["classes"]:
        assert entry["distance"] == sum(
            map(str.__ne__, entry["codeword"], trace["codeword"], strict=True)
        )
    nearest = min(trace["classes"], key=lambda entry: entry["distance"])
    assert trace["prediction"] == nearest["label"] == model.predict(X[:1])[0]


@pytest.mark.parametrize("code", ["auto", "ovo"])
def test_metadata_is_routed_to_each_column(code):
    weights = np.random.default_rng(0).random(len(y))
    expected = OutputCodeClassifier(RidgeClassifier(), code=code).fit(X, y, weights)
    with config_context(enable_metadata_routing=True):
        estimator = RidgeClassifier().set_fit_request(sample_weight="importance")
        model = OutputCodeClassifier(estimator, code=code).fit(X, y, importance=weights)
    for column, expected_column in zip(model.estimators_, expected.estimators_, strict=True):
        np.testing.assert_array_equal(column.coef_, expected_column.coef_)
