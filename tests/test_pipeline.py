"""The pipeline, its decision rules, and the weighted ensemble inside it."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from hedgerow import RandomForestClassifier, load, save
from hedgerow.decision import CostRule, ThresholdRule
from hedgerow.ensemble import WeightedVotingClassifier
from hedgerow.exceptions import DataWarning, DriftWarning, InputError
from hedgerow.features import TableEncoder
from hedgerow.io.dataset import as_dataset
from hedgerow.io.schema import records
from hedgerow.linear_model import LogisticClassifier
from hedgerow.pipeline import PipelineClassifier
from tests.io.helpers import fit_table_pipeline, make_people

FRAME = make_people(200).assign(remark=[f"note number {n} of {n % 7}" for n in range(200)])
DATASET = as_dataset(FRAME, target="label")
RECORDS = FRAME.to_dict("records")
IRIS = load_iris(return_X_y=True)


def fit_pipeline(steps, estimator, **params):
    model = PipelineClassifier(steps, estimator, schema=DATASET.schema, **params)
    return model.fit(FRAME, DATASET.y)


@pytest.fixture(scope="module")
def model():
    return fit_pipeline([TableEncoder()], LogisticClassifier())


def test_fit_equals_scikit_learn_with_sample_weight():
    X, y = IRIS
    weights = np.arange(150) % 4
    expected = make_pipeline(StandardScaler(), LogisticRegression())
    expected.fit(X, y, logisticregression__sample_weight=weights)
    actual = PipelineClassifier([StandardScaler()], LogisticRegression()).fit(X, y, weights)
    np.testing.assert_allclose(actual.predict_proba(X), expected.predict_proba(X))


def test_voting_is_the_weighted_mean():
    X, y = IRIS
    members = [LogisticClassifier(C).fit(X, y) for C in (0.01, 10)]
    expected = 0.75 * members[0].predict_proba(X) + 0.25 * members[1].predict_proba(X)
    assembled = WeightedVotingClassifier.from_fitted(members, [3, 1])
    for ensemble in assembled, clone(assembled).fit(X, y):
        np.testing.assert_allclose(ensemble.predict_proba(X), expected)
    with pytest.raises(ValueError, match="same classes_"):
        WeightedVotingClassifier.from_fitted([members[0], LogisticClassifier().fit(X, y > 0)])
    with pytest.raises(ValueError, match="positive number for each of the 2"):
        WeightedVotingClassifier.from_fitted(members, [1, 0])


@pytest.mark.parametrize("rule", [ThresholdRule(1, 0.2), CostRule(np.array([[0.0, 1], [4, 0]]))])
def test_a_decision_rule_changes_only_predict_and_is_saved(model, rule, tmp_path):
    save(fit_pipeline([TableEncoder()], LogisticClassifier(), decision_rule=rule), tmp_path / "m")
    loaded = load(tmp_path / "m")
    probabilities = model.predict_proba(FRAME)
    np.testing.assert_array_equal(loaded.predict_proba(FRAME), probabilities)
    assert (loaded.predict(FRAME) == "yes").tolist() == (probabilities[:, 1] >= 0.2).tolist()


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"decision_rule": ThresholdRule(1, 0.5)}, "is for 2 classes, but there are 3"),
        ({"decision_rule": CostRule(np.ones((3, 2)))}, "costs can't have shape"),
        ({"positive_label": "fraud"}, "positive_label is 'fraud'"),
    ],
)
def test_decision_parameters_must_suit_the_classes(params, message):
    with pytest.raises(ValueError, match=message):
        PipelineClassifier([], LogisticClassifier(), **params).fit(*IRIS)


def make_nested_ensemble():
    forest = RandomForestClassifier(3, random_state=0)
    return WeightedVotingClassifier(
        [
            PipelineClassifier([TableEncoder("trees", target_encoding="categories")], forest),
            PipelineClassifier([TableEncoder(scaling="ranks")], LogisticClassifier()),
        ]
    )


def test_records_equal_a_frame_and_build_none(monkeypatch):
    model = fit_pipeline([], make_nested_ensemble())
    expected = model.predict_proba(FRAME)
    np.testing.assert_allclose(model.predict_proba(RECORDS), expected, atol=1e-12)
    row = FRAME.iloc[3]
    monkeypatch.setattr("hedgerow.io.schema.records.make_frame", None)
    monkeypatch.setattr("hedgerow.io.schema.conversion.make_frame", None)
    upper_case_record = {name.upper(): value for name, value in RECORDS[3].items()}
    for X in RECORDS[3], RECORDS[3:4], row, upper_case_record:
        np.testing.assert_allclose(model.predict_proba(X), expected[3:4], atol=1e-12)


def test_records_reach_an_estimator_that_needs_a_frame():
    dataset = as_dataset(make_people(50))
    forest = RandomForestClassifier(3, random_state=0)
    model = PipelineClassifier([], forest, schema=dataset.schema).fit(dataset.X, dataset.y)
    records = make_people(50).to_dict("records")
    np.testing.assert_array_equal(
        model.predict_proba(records[0]), model.predict_proba(dataset.X)[:1]
    )


def test_a_used_model_is_thread_safe_and_picklable(model):
    with ThreadPoolExecutor(8) as executor:
        actual = np.vstack(list(executor.map(model.predict_proba, RECORDS)))
    np.testing.assert_allclose(actual, model.predict_proba(FRAME), atol=1e-12)
    np.testing.assert_array_equal(
        pickle.loads(pickle.dumps(model)).predict_proba(RECORDS[0]), actual[:1]
    )


@pytest.mark.parametrize(
    ("X", "message"),
    [
        ({"age": 30}, "X has no columns 'income', 'city'"),
        ([RECORDS[0], {}], r"X\[1\] has no columns"),
        (RECORDS[0] | {"age": "old"}, "'age' should hold numbers, but has 'old'"),
        (FRAME[:2].to_dict("list"), "'age' is a list"),
    ],
)
def test_an_invalid_record_is_refused(model, X, message):
    with pytest.raises(InputError, match=message):
        model.predict(X)


@pytest.mark.parametrize("as_records", [False, True])
def test_diagnostics_are_warnings_at_the_caller(model, as_records):
    def predict(frame):
        return model.predict(frame.to_dict("records") if as_records else frame)

    with pytest.warns(DataWarning, match="'70 kg' isn't a number") as caught:
        assert len(predict(FRAME[:3].assign(age=["70", "30", "70 kg"]))) == 3
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.warns(DataWarning, match="1 row with a new category: 'Oslo'"):
        predict(FRAME[:1].assign(city="Oslo"))
    with pytest.warns(DriftWarning, match="'income' has drifted"):
        predict(FRAME.assign(income=100 * FRAME["income"]))


def test_types_settles_a_format_conflict(model):
    frame = FRAME[:2].assign(joined=["01/02/2024", "01/13/2024"])
    with pytest.raises(InputError, match=r"types=\{'joined': 'month-first'\}"):
        model.predict(frame)
    expected = model.predict_proba(
        frame.assign(joined=pd.to_datetime(["2024-01-02", "2024-01-13"]))
    )
    for X in frame, frame.to_dict("records"):
        np.testing.assert_allclose(
            model.predict_proba(X, types={"joined": "month-first"}), expected
        )


def test_a_pipeline_without_a_schema_takes_records():
    frame = pd.DataFrame({"kg": [4, 30, None, 9] * 5, "coat": ["long", "short", "long", None] * 5})
    model = PipelineClassifier([TableEncoder()], LogisticClassifier()).fit(frame, [0, 1] * 10)
    expected = model.predict_proba(frame[:4])
    records = [{"coat": "long", "kg": None, "unused": 1}, {"coat": None, "kg": 9}]
    np.testing.assert_allclose(model.predict_proba(records), expected[2:])
    np.testing.assert_allclose(model.predict_proba(records[0]), expected[2:3])
    np.testing.assert_allclose(model.predict_proba(records[1]), expected[3:])
    np.testing.assert_allclose(model.predict_proba(frame.iloc[1]), expected[1:2])
    with pytest.raises(InputError, match="Record 1 of X has no key 'kg'"):
        model.predict([records[0], {"coat": "long"}])


@pytest.mark.parametrize("library", [pd, pl])
def test_a_short_frame_gives_what_its_columns_do(library, monkeypatch):
    frame = make_people()
    model = fit_table_pipeline(as_dataset(frame))
    frame = frame.astype({"income": "float32", "age": "Int64", "city": "category"})
    frame.iloc[0, 1:5] = None
    X = frame if library is pd else pl.from_pandas(frame)
    assert records.convert_short_frame(X) is not None
    probabilities = model.predict_proba(X)
    monkeypatch.setattr(records, "MAX_RECORD_ROWS", 0)
    np.testing.assert_array_equal(probabilities, model.predict_proba(X))
