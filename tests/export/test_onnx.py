"""Exported models, run by ONNX Runtime on rows that the export's own check has not seen."""

import numpy as np
import onnx
import onnxruntime
import pandas as pd
import pytest
from click.testing import CliRunner
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.datasets import make_classification
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, StandardScaler

import hedgerow as hr
from hedgerow._utils.class_scores import predict_raw_probabilities
from hedgerow.cli.main import main
from hedgerow.comparison import train
from hedgerow.decision import CostRule, ThresholdRule
from hedgerow.ensemble.voting import LogitVotingClassifier, WeightedVotingClassifier
from hedgerow.export import verification
from hedgerow.features import Reducer, TableEncoder
from hedgerow.io.dataset import as_dataset
from hedgerow.linear_model import LogisticClassifier
from hedgerow.naive_bayes import NaiveBayesClassifier
from hedgerow.neural_network import NeuralNetClassifier
from hedgerow.pipeline import PipelineClassifier

X, Y = make_classification(500, 11, n_informative=6, n_classes=4, random_state=0)
X = X.round(1)  # so that values hit thresholds, and neighbors tie
CLASSIFIERS = [
    hr.SVC(),
    hr.SVC(kernel="poly", multi_class="ovr"),
    hr.SVC(kernel="linear", break_ties=True),
    hr.LinearSVC(),
    hr.KNeighborsClassifier(4),
    hr.KNeighborsClassifier(weights="distance"),
    hr.NearestCentroid(),
    hr.NearestLocalCentroid(),
    hr.MahalanobisClassifier(),
    hr.MahalanobisClassifier(covariance="shared"),
    hr.DecisionTreeClassifier(random_state=0),
    hr.RandomForestClassifier(5, random_state=0),
    hr.BaggingClassifier(n_estimators=3, max_features=0.5, random_state=0),
    hr.AdaBoostClassifier(n_estimators=20),
    hr.LogitBoostClassifier(70),
    hr.OutputCodeClassifier(hr.AdaBoostClassifier(n_estimators=5), random_state=0),
    hr.CalibratedClassifier(hr.KNeighborsClassifier(), method="isotonic"),
    hr.CalibratedClassifier(hr.SVC()),
    LogisticClassifier(),
    NaiveBayesClassifier(),
    LogitVotingClassifier([LogisticClassifier(), hr.DecisionTreeClassifier(max_depth=4)], [1, 0.2]),
    NeuralNetClassifier(n_steps=20, random_state=0),
    make_pipeline(StandardScaler(), Reducer("pca:4"), hr.LinearSVC()),
]


def run_exported(model, inputs):
    exported = hr.to_onnx(model)
    onnx.checker.check_model(exported, full_check=True)
    return onnxruntime.InferenceSession(exported.SerializeToString()).run(
        ["label", "probabilities"], inputs
    )


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize("model", CLASSIFIERS, ids=lambda model: type(model).__name__)
def test_a_bare_classifier(model, n_classes):
    model = clone(model).fit(X[:300], Y[:300] % n_classes)
    labels, probabilities = run_exported(model, {"X": X})
    assert_allclose(probabilities, predict_raw_probabilities(model, X), atol=1e-4)
    top_two = np.sort(probabilities)[:, -2:]
    is_decided = np.diff(top_two)[:, 0] > 1e-12
    assert_array_equal(labels[is_decided], model.predict(X)[is_decided])


def make_table(seed, colors):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "net amount": rng.lognormal(size=400) * np.where(rng.random(400) < 0.1, np.nan, 1),
            "color": rng.choice(np.array([*colors, None]), 400),
            "shop": rng.choice([f"s{index}" for index in range(30)], 400),
            "sold": pd.Timestamp("1968-01-01")
            + pd.to_timedelta(rng.integers(10**8, size=400), "s"),
        }
    )
    frame.loc[::17, "sold"] = pd.NaT
    score = (
        frame["net amount"].fillna(3)
        + frame["color"].isin(colors[::2])
        + frame["sold"].dt.month / 9
    )
    return frame, np.array(["low", "mid", "top"])[np.digitize(score.fillna(0), [2, 3])]


def make_inputs(frame):
    return {
        "net amount": frame[["net amount"]].to_numpy(),
        "color": frame[["color"]].fillna("").to_numpy(object),
        "shop": frame[["shop"]].to_numpy(object),
        "sold": ((frame[["sold"]] - pd.Timestamp(0)) / pd.Timedelta(1, "s")).to_numpy(),
    }


@pytest.mark.filterwarnings("ignore::hedgerow.exceptions.DataWarning")
@pytest.mark.parametrize(
    "rule",
    [ThresholdRule(0, 0.2), CostRule.from_class_weights([1, 1, 5])],
    ids=["threshold", "costs"],
)
def test_a_table_pipeline_with_missing_values_and_new_categories(rule):
    frame, labels = make_table(0, ["red", "green", "blue", "pink"])
    labels = np.where(labels == "mid", "top", labels) if rule.n_classes == 2 else labels
    tree_params = {"categorical_features": [6, 7], "random_state": 0}
    members = [
        PipelineClassifier([TableEncoder("trees")], hr.RandomForestClassifier(5, **tree_params)),
        PipelineClassifier(
            [TableEncoder("trees", target_encoding="pairs")], hr.LogitBoostClassifier(9)
        ),
        PipelineClassifier([TableEncoder(scaling="ranks")], hr.SVC()),
        PipelineClassifier([TableEncoder(target_encoding="categories")], hr.KNeighborsClassifier()),
    ]
    vote = WeightedVotingClassifier(
        [hr.CalibratedClassifier(m, cv=2) for m in members], [1, 2, 3, 4]
    )
    schema = as_dataset(frame, labels).schema
    model = PipelineClassifier([], vote, schema=schema, decision_rule=rule).fit(frame, labels)
    new_frame, _ = make_table(1, ["red", "green", "blue", "unseen"])
    actual_labels, probabilities = run_exported(model, make_inputs(new_frame))
    assert_allclose(probabilities, model.predict_proba(new_frame), atol=1e-4)
    assert_array_equal(actual_labels, model.predict(new_frame))
    assert (actual_labels != model.classes_[probabilities.argmax(axis=1)]).any()


@pytest.mark.parametrize(
    ("model", "name"),
    [
        (make_pipeline(PCA(2), hr.LinearSVC()), "step PCA"),
        (hr.KNeighborsClassifier(metric="manhattan"), "metric='manhattan'"),
        (hr.BaggingClassifier(hr.NearestCentroid()), "BaggingClassifier of NearestCentroid"),
    ],
)
def test_what_cannot_be_exported_is_named(model, name):
    with pytest.raises(ValueError, match=name):
        hr.to_onnx(model.fit(X, Y))


def test_the_command_writes_only_a_verified_export(tmp_path, monkeypatch):
    frame, labels = make_table(0, ["red", "green"])
    model = train(frame, labels, model="logistic")
    hr.save(model, tmp_path / "m.hedgerow")
    arguments = ["export", str(tmp_path / "m.hedgerow"), "--out", str(tmp_path / "m.onnx")]
    with monkeypatch.context() as patch:
        patch.setattr(verification, "predict_raw_probabilities", lambda *_: 0.5)
        assert "differ from the model's" in CliRunner().invoke(main, arguments).stderr
    assert not (tmp_path / "m.onnx").exists()
    assert CliRunner().invoke(main, arguments).exit_code == 0
    (actual,) = onnxruntime.InferenceSession(tmp_path / "m.onnx").run(
        ["probabilities"], make_inputs(frame)
    )
    assert_allclose(actual, model.predict_proba(frame), atol=1e-4)


@pytest.mark.parametrize("has_schema", [True, False])
@pytest.mark.parametrize("zone", ["America/Los_Angeles", "+05:30"])
def test_a_column_with_a_time_zone_takes_unix_times(zone, has_schema):
    transitions = np.array([1_710_064_800, 1_730_624_400])  # of daylight saving time in Los Angeles
    seconds = np.random.default_rng(0).integers(16 * 10**8, 18 * 10**8, 300).astype(float)
    seconds[:5] = [*transitions, *(transitions - 1), np.nan]
    dates = pd.Series(pd.to_datetime(seconds, unit="s", utc=True)).dt.tz_convert(zone)
    frame, labels = pd.DataFrame({"paid": dates}), dates.dt.hour < 8
    model = train(frame, labels, model="logistic")
    if not has_schema:
        model = PipelineClassifier([TableEncoder()], model.estimator).fit(frame, labels)
    _, probabilities = run_exported(model, {"paid": seconds[:, None]})
    assert_allclose(probabilities, model.predict_proba(frame), atol=1e-6)
    hr.to_onnx(model, frame)


def test_a_column_with_the_name_of_an_output_gets_a_suffix():
    model = train(
        pd.DataFrame(X[:, :3], columns=["label", "label_", "probabilities"]), Y, model="tree"
    )
    inputs = dict(zip(["label__", "label_", "probabilities_"], X.T[:3, :, None], strict=True))
    assert_allclose(run_exported(model, inputs)[1], model.predict_proba(X[:, :3]), atol=1e-4)


@pytest.mark.parametrize("clip", [False, True])
@pytest.mark.parametrize("scaler_class", [MinMaxScaler, MaxAbsScaler])
def test_range_scalers(scaler_class, clip):
    model = make_pipeline(scaler_class(clip=clip), hr.NearestCentroid()).fit(X[:40], Y[:40])
    assert_allclose(run_exported(model, {"X": X})[1], model.predict_proba(X), atol=1e-4)


def test_onnx_runtime_logs_no_warning(capfd):
    hr.to_onnx(hr.DecisionTreeClassifier(max_depth=2).fit(X, Y))
    assert capfd.readouterr().err == ""


def test_a_tied_vote_goes_to_the_nearest_neighbor():
    model = hr.KNeighborsClassifier(2).fit([[0.0], [1.0]], ["a", "b"])
    labels, _ = run_exported(model, {"X": np.array([[0.1], [0.9]])})
    assert labels.tolist() == ["a", "b"]


def test_an_input_describes_the_number_that_a_cell_stands_for():
    frame = pd.DataFrame({"rate": ["6.5%", "1%"] * 5, "age": [">20", "3"] * 5})
    model = train(frame, [0, 1] * 5, model="centroid", types={"age": "number"})
    converted = model.schema.convert(frame[:1]).iloc[0]
    for tensor in hr.to_onnx(model).graph.input:
        assert f" is {converted[tensor.name]:g}" in tensor.doc_string
