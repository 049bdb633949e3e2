import json

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.datasets import load_iris
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import hedgerow as hr
from hedgerow.cli.main import main
from hedgerow.comparison import train
from hedgerow.ensemble.voting import LogitVotingClassifier, WeightedVotingClassifier
from hedgerow.features.table.encoder import TableEncoder

X, y = load_iris(return_X_y=True)
MODELS = [
    hr.SVC(),
    hr.SVC(multi_class="ovr"),
    hr.LinearSVC(),
    hr.KNeighborsClassifier(),
    hr.NearestCentroid(),
    hr.NearestLocalCentroid(),
    hr.MahalanobisClassifier(),
    hr.DecisionTreeClassifier(),
    hr.RandomForestClassifier(5),
    hr.BaggingClassifier(max_features=2),
    hr.BaggingClassifier(hr.NearestCentroid()),
    hr.AdaBoostClassifier(n_estimators=5),
    hr.AdaBoostClassifier(hr.ObliqueStump(), n_estimators=5),
    hr.ObliqueStump(),
    hr.LogitBoostClassifier(5),
    hr.OutputCodeClassifier(hr.LinearSVC()),
    hr.CalibratedClassifier(hr.SVC()),
    WeightedVotingClassifier([hr.NearestCentroid(), hr.KNeighborsClassifier()], [1, 3]),
    make_pipeline(StandardScaler(), hr.LinearSVC()),
]


@pytest.fixture(scope="module")
def pets():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "coat": rng.choice(["long", "short", "wiry"], 200),
            "kg": rng.uniform(2, 40, 200).round(1),
            "born": pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(0, 900, 200), "D"),
        }
    )
    frame.loc[0, ["coat", "kg"]] = "short", 5.0
    return frame, np.where((frame["coat"] == "short") & (frame["kg"] < 20), "cat", "dog")


@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
@pytest.mark.parametrize("first", [0, 50], ids=["three classes", "two classes"])
def test_every_model_explains_its_own_prediction(model, first):
    model.fit(X[first:], y[first:])
    for row in 60, 140:
        explanation = hr.explain(model, X, row)
        assert explanation.prediction == model.predict(X)[row]
        assert json.loads(json.dumps(explanation.to_dict()))["table"] == explanation.table != []
        assert max(map(len, str(explanation).splitlines())) <= 120


@pytest.mark.parametrize("model", [hr.SVC(), hr.LinearSVC(fit_intercept=False)], ids=repr)
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_contributions_add_up_to_the_decision(model, form):
    model.fit(form(X[50:]), y[50:])
    for row in 60, 140:
        decision = model.decision_function(form(X))[row]
        parts = sum(record["contribution"] for record in hr.explain(model, form(X), row).table)
        assert_allclose(parts, decision - model.intercept_, atol=1e-4)


def test_a_pair_of_classes_is_explained_by_its_own_classifier():
    model = hr.SVC(decision_function_shape="ovo").fit(X, y)
    table = hr.explain(model, X, 140).table  # class 2 over class 1: the last classifier, reversed
    assert {record["class"] for record in table} == {1, 2}
    expected = model.intercept_[2] - model.decision_function(X)[140, 2]
    assert_allclose(sum(record["contribution"] for record in table), expected, atol=1e-4)


def test_a_forest_counts_its_trees_votes():
    model = hr.RandomForestClassifier(9, random_state=0).fit(X, y)
    votes = {record["class"]: record["votes"] for record in hr.explain(model, X, 70).table}
    predictions = [tree.predict(X[70:71])[0] for tree in model.estimators_]
    assert votes == {label: predictions.count(label) for label in range(3)}


def test_a_tree_uses_the_users_columns_and_categories(pets):
    table = hr.explain(
        train(*pets, model="tree", settings={"max_features": None}), pets[0], 0
    ).table
    conditions = {record["value"]: record["condition"] for record in table}
    assert conditions["short"] in ("coat in {short}", "coat not in {long, wiry}")
    assert conditions["5"].startswith("kg <= ")


@pytest.mark.parametrize("name", ["logistic", "linear-svm", "naive-bayes", "logitboost"])
def test_encoded_columns_are_gathered_under_the_users_names(pets, name):
    explanation = hr.explain(train(*pets, model=name), pets[0], 0)
    tables = [part.table for part in (explanation, *explanation.parts) if "column" in part.table[0]]
    assert len(tables) == 2  # the SHAP values, and the model's own terms
    for table in tables:
        pairs = [(record["column"], record["value"]) for record in table]
        assert set(pairs[:2]) == {("coat", "short"), ("kg", "5")}
        assert {column for column, _ in pairs} <= set(pets[0])


def test_the_command_explains_a_saved_model(pets, tmp_path):
    model, data = str(tmp_path / "model.hedgerow"), str(tmp_path / "pets.csv")
    hr.save(train(*pets, model="boosted-stumps"), model)
    pets[0].iloc[:, ::-1].to_csv(data, index=False)
    result = CliRunner().invoke(main, ["explain", model, data, "--row", "3"])
    assert result.stdout == f"{hr.explain(hr.load(model), pets[0], 3)}\n"
    result = CliRunner().invoke(main, ["explain", model, data, "--row", "200"])
    assert result.exit_code == 1
    assert "no row 200" in result.stderr


@pytest.mark.parametrize(
    ("cls", "inner_weight"),
    [(WeightedVotingClassifier, 4), (LogitVotingClassifier, 1)],  # only the first normalizes
)
def test_nested_ensembles_are_listed_as_one(cls, inner_weight):
    X, y = [[0], [1], [5], [9]], ["a", "a", "b", "b"]
    first, second, third = (hr.KNeighborsClassifier(k).fit(X, y) for k in (1, 2, 3))
    inner = cls.from_fitted([first, second], [3, 1])
    explanation = hr.explain(cls.from_fitted([inner, third], [inner_weight, 1]), [[2]])
    assert [record["weight"] for record in explanation.table] == pytest.approx([0.6, 0.2, 0.2])
    assert [len(part.table) for part in explanation.parts] == [1, 2, 3]


def test_labels_stay_text():
    model = hr.NearestCentroid().fit([[0], [1]], ["<b>\x1b[2J", "plain"])
    explanation = hr.explain(model, [[0]])
    assert "<b>" not in explanation._repr_html_()
    assert "\x1b" not in str(explanation)


@pytest.mark.parametrize(
    ("row", "message"), [(None, "Choose one"), (-1, "no row"), (150, "no row")]
)
def test_the_row_must_exist(row, message):
    with pytest.raises(ValueError, match=message):
        hr.explain(hr.NearestCentroid().fit(X, y), X, row)


def test_a_cascade_shows_the_stages_that_a_row_reached():
    model = hr.CascadeClassifier().fit(X, y == 1)
    for row in 0, 60:
        explanation = hr.explain(model, X, row)
        assert explanation.table[-1]["passed"] == explanation.prediction == model.predict(X)[row]


@pytest.mark.parametrize(("missing_rows", "ending"), [([], ""), ([5], " or missing")])
def test_a_threshold_on_a_date_is_a_date(missing_rows, ending):
    frame = pd.DataFrame({"born": pd.to_datetime(["2020-03-02", "2048-03-02"] * 10)})
    labels = np.where(frame["born"].dt.year == 2020, "old", "young")
    frame.loc[missing_rows, "born"] = pd.NaT
    model = make_pipeline(TableEncoder("trees"), hr.DecisionTreeClassifier(random_state=0))
    (step,) = hr.explain(model.fit(frame, labels), frame, 1).table  # 28 years: only the days differ
    assert step["condition"] == f"born > 2034-03-02 12:00:00{ending}"


def test_a_threshold_on_a_scaled_column_is_labeled_as_scaled(pets):
    model = train(pets[0], pets[0]["kg"] < 20, model="tree", reduce="greedy:1")
    step = hr.explain(model, pets[0], 0).table[0]
    assert (step["value"], step["condition"][:14]) == ("5", "kg (scaled) <=")


def test_names_pass_through_scikit_learns_steps():
    frame = load_iris(as_frame=True).data
    model = make_pipeline(SimpleImputer(), StandardScaler(), hr.LinearSVC()).fit(frame, y)
    assert {record["column"] for record in hr.explain(model, frame, 70).table} == set(frame)


def test_a_rule_brackets_its_alternatives():
    rows = [[np.nan, 1], [0, 1], [0, 0], [np.nan, 0], [1, 1], [1, 1], [1, 0]]
    model = hr.AdaBoostClassifier(hr.DecisionTreeClassifier(max_depth=2), n_estimators=1)
    (learner,) = hr.explain(model.fit(rows, [1, 1, 0, 0, 0, 0, 0]), rows, 1).table
    assert set(learner["rule"].split(" and ")) == {"(x0 <= 0.5 or missing)", "x1 > 0.5"}
