"""The commands that use a saved model: `predict`, `evaluate` and `inspect`."""

import io
import json
import os
import signal
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from sklearn import metrics
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from hedgerow import LinearSVC, RandomForestClassifier
from hedgerow.cli.main import main
from hedgerow.decision import CostRule, ThresholdRule
from hedgerow.ensemble import WeightedVotingClassifier
from hedgerow.features import TableEncoder, TfIdf
from hedgerow.io.dataset import as_dataset, read_dataset
from hedgerow.io.formats import delimited, parquet, streams
from hedgerow.linear_model import LogisticClassifier
from hedgerow.persistence import load, save
from hedgerow.pipeline import PipelineClassifier
from hedgerow.prediction import Scorer
from tests.io.helpers import fit_table_pipeline, make_people

FRAME = make_people(100, seed=1)


@pytest.fixture(scope="module")
def model_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "m.hedgerow"
    save(fit_table_pipeline(as_dataset(make_people(200))), path)
    return path


@pytest.fixture
def save_model(tmp_path):
    def save_and_get_path(model):
        save(model, tmp_path / "m")
        return tmp_path / "m"

    return save_and_get_path


@pytest.fixture
def write_frame(write_file):
    return lambda frame, **options: write_file(frame.to_csv(index=False, **options))


@pytest.fixture
def set_block_size(monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS_PER_COLUMN", 1)
    monkeypatch.setattr(delimited, "PREDICTION_BLOCK_FACTOR", 1)

    def set_limits(size):
        monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", size)
        monkeypatch.setattr(streams, "SAMPLE_BYTES", size)
        monkeypatch.setattr(delimited, "MAX_READ_AHEAD_CHARACTERS", 2 * size)

    return set_limits


def run_command(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)


def run_predict(*arguments, stdin=None):
    result = run_command("predict", *arguments, stdin=stdin)
    assert result.exit_code == 0, result.output
    return pd.read_csv(io.StringIO(result.stdout))


def read_json(*arguments):
    return json.loads(run_command(*arguments, "--json").stdout)


def get_error(*arguments):
    result = run_command(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def test_predict_equals_the_python_model(model_path, write_frame):
    actual = run_predict(model_path, write_frame(FRAME))
    assert list(actual) == ["prediction", "p_no", "p_yes"]
    assert actual["prediction"].tolist() == load(model_path).predict(FRAME).tolist()
    np.testing.assert_allclose(actual.iloc[:, 1:], load(model_path).predict_proba(FRAME), 1e-12)
    assert run_predict(model_path, "-", stdin=FRAME.to_csv(index=False)).equals(actual)


def test_columns_are_matched_by_name(model_path, write_frame):
    expected = run_predict(model_path, write_frame(FRAME))
    changed = FRAME.drop(columns=["label", "id"]).iloc[:, ::-1].assign(extra="x")
    path = write_frame(
        changed.rename(columns=str.upper), sep=";", decimal=",", date_format="%d.%m.%Y"
    )
    assert run_predict(model_path, path).equals(expected)
    path = write_frame(FRAME.drop(columns="income"))
    assert "has no column 'income'" in get_error("predict", model_path, path)
    path = write_frame(FRAME.assign(age="old"))
    assert "'age' should hold numbers" in get_error("predict", model_path, path)


def test_a_format_conflict_names_the_option_that_settles_it(read_content, write_file, save_model):
    path = save_model(
        fit_table_pipeline(
            read_content("d,y\n31/01/2024,a\n01/02/2024,a\n30/11/2024,b\n29/11/2024,b\n")
        )
    )
    data = write_file("d,y\n02/11/2024,a\n03/11/2024,a\n01/13/2024,a\n")
    for command in "predict", "evaluate":
        error = get_error(command, path, data)
        assert "'01/13/2024' in row 3" in error
        assert "--type d=month-first" in error
    expected = load(path).predict_proba(pd.DataFrame({"d": ["2024-02-11", "2024-03-11"]}))
    actual = run_predict(path, data, "--type", "d=month-first")
    np.testing.assert_allclose(actual.iloc[:2, 1:], expected)
    assert read_json("evaluate", path, data, "--type", "d=month-first")["rows"] == 3
    assert "train again" in get_error("predict", path, data, "--type", "d=number")


def test_every_input_row_has_one_output_row(read_content, write_file, save_model):
    path = save_model(
        fit_table_pipeline(
            read_content("brand,x,y\n" + "BP,1.5,a\nShell,2,b\nTotal,3,b\n" * 3 + "BP,1,a\n")
        )
    )
    assert len(run_predict(path, write_file("brand,x\nBP,1\nShell,2\nTotal,3\n"))) == 3
    assert len(run_predict(path, write_file("brand,x,y\nBP,1,a\n,,\nBP,2,a\n,,\n"))) == 4


def test_diagnostics_cover_all_batches(model_path, write_frame, set_block_size):
    set_block_size(300)
    frame = FRAME.assign(city=FRAME["city"].mask(FRAME["id"] % 20 == 0, "Oslo"))
    result = run_command("predict", model_path, write_frame(frame))
    assert result.stderr == "In 'city', scored 5 rows with a new category: 'Oslo'.\n"
    assert len(result.stdout.splitlines()) == 101
    for command in "predict", "evaluate":
        path = write_frame(FRAME.assign(income=100 * FRAME["income"], age=None))
        lines = run_command(command, model_path, path).stderr.splitlines()
        assert [line.split(" has drifted")[0] for line in lines] == [
            "Column 'age'",
            "Column 'income'",
        ]


def test_block_size_changes_no_prediction(model_path, write_frame, set_block_size):
    frame = FRAME.copy()
    frame.loc[10:60, ["age", "city", "joined"]] = None
    expected = run_predict(model_path, write_frame(frame))
    set_block_size(200)
    pd.testing.assert_frame_equal(run_predict(model_path, write_frame(frame)), expected, atol=1e-12)


def test_memory_does_not_grow_with_the_file(model_path, write_frame, tmp_path, set_block_size):
    set_block_size(50_000)
    peaks = []
    for n_copies in 100, 100, 600:
        path = write_frame(pd.concat([FRAME] * n_copies))
        tracemalloc.start()
        assert (
            run_command("predict", model_path, path, "--out", tmp_path / "out.csv").exit_code == 0
        )
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]


@pytest.mark.parametrize("name", ["out.csv", "new/out.csv.gz", "out.parquet"])
def test_out_and_keep(model_path, write_frame, tmp_path, name):
    out = tmp_path / name
    options = "--keep", "id", "--keep", "city", "--out", out
    result = run_command("predict", model_path, write_frame(FRAME), *options)
    assert (result.stdout, result.stderr) == ("", f"Wrote 100 predictions to {out}.\n")
    actual = pd.read_parquet(out) if out.suffix == ".parquet" else pd.read_csv(out)
    assert actual["prediction"].tolist() == load(model_path).predict(FRAME).tolist()
    assert actual["id"].astype(int).tolist() == FRAME["id"].tolist()
    assert actual["city"].tolist() == FRAME["city"].tolist()


def test_columns_selects_orders_and_renames(model_path, write_frame):
    path = write_frame(FRAME)
    actual = run_predict(model_path, path, "--columns", "ID,target=p_yes,prediction")
    assert list(actual) == ["ID", "target", "prediction"]
    assert actual["ID"].tolist() == FRAME["id"].tolist()
    assert actual["target"].equals(run_predict(model_path, path)["p_yes"])
    assert (
        "'p_no' and 'p_yes'" in run_command("predict", model_path, path, "--columns", "p_1").stderr
    )
    assert "has no column 'key'" in get_error("predict", model_path, path, "--columns", "key")


def test_threshold_overrides_the_saved_rule(model_path, write_frame, save_model):
    model = load(model_path).set_params(positive_label="no", decision_rule=ThresholdRule(0, 0.2))
    arguments = save_model(model), write_frame(FRAME)
    for options, label, threshold in [
        ((), "no", 0.2),
        (("--threshold", 0.9), "no", 0.9),
        (("--threshold", 0.3, "--positive", "yes"), "yes", 0.3),
    ]:
        actual = run_predict(*arguments, *options)
        assert (actual["prediction"] == label).equals(actual[f"p_{label}"] >= threshold)
    assert "must be from 0 to 1" in get_error("predict", *arguments, "--threshold", "nan")


def test_reasons_name_the_deciding_column(model_path, write_frame):
    actual = run_predict(model_path, write_frame(FRAME), "--reasons", 9)
    assert list(actual)[3:] == ["reason_1", "reason_2", "reason_3", "reason_4"]
    assert actual["reason_1"][FRAME["age"].idxmax()].startswith(f"age = {FRAME['age'].max()} (+")


def test_a_bare_estimator_has_the_same_reasons_in_every_batch(
    save_model, write_frame, set_block_size
):
    set_block_size(200)
    frame = pd.DataFrame({"a": np.arange(200.0), "b": np.arange(200.0) % 7})
    path = save_model(LinearSVC().fit(frame, frame["a"] > 99))
    actual = run_predict(path, write_frame(pd.concat([frame, frame[:1]])), "--reasons", 1)
    assert actual["reason_1"].iloc[0] == actual["reason_1"].iloc[-1]
    assert "at least 2 rows" in get_error("predict", path, write_frame(frame[:1]), "--reasons", 1)


def test_a_failure_loses_nothing(model_path, write_file, tmp_path, set_block_size):
    set_block_size(300)
    out = write_file("earlier", "out.csv")
    broken = write_file(FRAME.to_csv(index=False) + "1,2\n")
    assert "Line 102" in get_error("predict", model_path, broken, "--out", out)
    assert out.read_text() == "earlier"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data.csv", "out.csv"]
    assert "would overwrite" in get_error("predict", model_path, broken, "--out", broken)
    assert "No such file" in get_error("predict", model_path, tmp_path / "absent.csv")
    assert "isn't a hedgerow model" in get_error("predict", broken, model_path)


def test_sigterm_leaves_no_partial_file(
    model_path, write_frame, tmp_path, set_block_size, monkeypatch
):
    set_block_size(300)
    path = write_frame(FRAME)
    predict_batches = Scorer.predict_batches

    def terminate_while_writing(scorer, X):
        if len(os.listdir(tmp_path)) > 1:
            signal.raise_signal(signal.SIGTERM)
        return predict_batches(scorer, X)

    monkeypatch.setattr(Scorer, "predict_batches", terminate_while_writing)
    previous_handler = signal.getsignal(signal.SIGTERM)
    assert run_command("predict", model_path, path, "--out", tmp_path / "out.csv").exit_code == 143
    assert os.listdir(tmp_path) == ["data.csv"]
    assert signal.getsignal(signal.SIGTERM) == previous_handler


def test_labels_stay_text_in_a_spreadsheet(read_content, tmp_path, save_model):
    def predict_lines(*labels):
        frame = pd.DataFrame({"x": [0.5, 9.5] * 9, "y": labels * 9})
        path = save_model(fit_table_pipeline(read_content(frame.to_csv(index=False))))
        header, *lines = run_command("predict", path, tmp_path / "data.csv").stdout.splitlines()
        return [header, *(line.rsplit(",", 2)[0] for line in lines[:2])]

    assert predict_lines("=1+1", "<b>") == ["prediction,p_<b>,p_=1+1", "'=1+1", "<b>"]
    assert predict_lines("-1", "+1") == ["prediction,p_-1,p_+1", "-1", "+1"]
    assert predict_lines("a;=b", 'c"d') == ['prediction,"p_a;=b","p_c""d"', '"a;=b"', '"c""d"']


def test_an_estimator_saved_without_a_schema(write_frame, save_model):
    numbers = FRAME[["age", "income"]]
    mixed = FRAME[["age", "city", "joined"]].assign(grade=pd.Categorical(FRAME["age"] // 20))
    for model, X, frame in [
        (make_pipeline(StandardScaler(), LogisticClassifier()), numbers, FRAME),
        (make_pipeline(StandardScaler(), LogisticClassifier()), numbers.to_numpy(), numbers),
        (make_pipeline(TableEncoder(), LogisticClassifier()), as_dataset(FRAME).X, FRAME),
        (RandomForestClassifier(5, random_state=0), mixed, mixed),
    ]:
        actual = run_predict(save_model(model.fit(X, FRAME["label"])), write_frame(frame))
        np.testing.assert_allclose(actual["p_yes"], model.predict_proba(X)[:, 1], atol=1e-6)


def test_a_model_without_names_reads_by_position(read_content, write_file, save_model):
    X = FRAME[["age", "income"]]
    headerless = read_content(X.assign(y=FRAME["label"]).to_csv(header=False, index=False))
    for dataset in headerless, as_dataset(X.to_numpy(), FRAME["label"]):
        path = save_model(fit_table_pipeline(dataset))
        expected = load(path).predict(X.to_numpy()).tolist()
        for n_rows in 1, 100:
            data = write_file(X[:n_rows].to_csv(header=False, index=False))
            assert run_predict(path, data)["prediction"].tolist() == expected[:n_rows]
    assert run_predict(path, write_file(X.to_csv()))["prediction"].tolist() == expected


@pytest.fixture
def parquet_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(parquet, "PARTITION_CELLS", 50)
    frame = FRAME.replace({"city": {"Zürich": "Oslo"}})
    frame.to_parquet(tmp_path / "set", partition_cols=["city"], row_group_size=9)
    return tmp_path / "set"


@pytest.mark.filterwarnings("ignore::hedgerow.exceptions.DataWarning")
def test_partitioned_parquet(model_path, parquet_directory):
    actual = run_predict(model_path, parquet_directory, "--keep", "id").sort_values("id")
    expected = load(model_path).predict_proba(FRAME.replace({"city": {"Zürich": "Oslo"}}))
    np.testing.assert_allclose(actual[["p_no", "p_yes"]], expected, atol=1e-6)


def test_a_cluster_gives_the_local_result(model_path, parquet_directory):
    distributed = pytest.importorskip("distributed")
    arguments = "predict", model_path, parquet_directory, "--keep", "id"
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, processes=False, **options
    ) as cluster:
        actual = run_command(*arguments, "--scheduler", cluster.scheduler_address)
    expected = run_command(*arguments)
    assert actual.stdout == expected.stdout
    assert "new category" in expected.stderr
    assert expected.stderr in actual.stderr


def test_texts_from_a_directory_a_table_or_an_argument(
    tmp_path, write_file, save_model, model_path
):
    for label, word in ("1", "oak"), ("2", "ash"):
        (tmp_path / "texts" / label).mkdir(parents=True)
        for number in range(4):
            write_file(f"the {word} number {number}", f"texts/{label}/{number}.txt")
    dataset = read_dataset(tmp_path / "texts")
    path = save_model(fit_table_pipeline(dataset, TfIdf()))
    actual = run_predict(path, tmp_path / "texts")
    assert actual["prediction"].tolist() == [1] * 4 + [2] * 4
    assert actual["file"].tolist() == list(dataset.file_paths)
    assert run_predict(path, write_file("an ash, I think", "one.txt"))["prediction"].tolist() == [2]
    table = write_file("text,kind\nan ash,2\nan oak,1\n")
    assert run_predict(path, table)["prediction"].tolist() == [2, 1]
    for source in table, tmp_path / "texts":
        assert read_json("evaluate", path, source)["accuracy"] == 1
    arguments = "--text", "an ash, I think", "--text", "oak"
    assert run_predict(path, *arguments)["prediction"].tolist() == [2, 1]
    path = save_model(fit_table_pipeline(read_dataset(table, types={"text": "text"})))
    assert run_predict(path, *arguments)["prediction"].tolist() == [2, 1]
    assert "takes the columns 'age'" in get_error("predict", model_path, *arguments)


def test_libsvm(read_content, write_file, save_model, model_path):
    path = save_model(fit_table_pipeline(read_content("+1 1:1 90:2\n-1 2:5\n" * 5, "a.svm")))
    data = write_file("2:4\n1:1 90:1 99:1\n", "b.svm")
    assert run_predict(path, data)["prediction"].tolist() == [-1, 1]
    assert "trained on a table with named columns" in get_error("predict", model_path, data)


def test_a_model_without_probabilities(write_frame, save_model):
    X = FRAME[["age", "income"]]
    model = make_pipeline(StandardScaler(), LinearSVC()).fit(X, FRAME["label"])
    path = save_model(model)
    assert run_predict(path, write_frame(X)).to_dict("list") == {
        "prediction": list(model.predict(X))
    }
    assert "needs probabilities" in get_error("predict", path, write_frame(X), "--threshold", 0.1)
    scores = read_json("evaluate", path, write_frame(X.assign(y=FRAME["label"])))
    assert (scores["accuracy"], scores["cross_entropy"]) == (model.score(X, FRAME["label"]), None)


@pytest.fixture
def ensemble_path(save_model):
    dataset = as_dataset(make_people(200))
    encoder = TableEncoder().fit(dataset.X)
    members = [
        LogisticClassifier(C).fit(encoder.transform(dataset.X), dataset.y) for C in (2, 2, 3)
    ]
    model = PipelineClassifier.from_fitted(
        [encoder],
        WeightedVotingClassifier.from_fitted(members, [1, 2, 1]),
        schema=dataset.schema,
        positive_label="no",
        decision_rule=ThresholdRule(0, 0.3),
        training_scores={"accuracy": 0.75, "recall": 0.5, "lift": np.nan},
    )
    return save_model(model)


def test_evaluate_equals_scikit_learn_at_the_saved_threshold(ensemble_path, write_frame):
    path = write_frame(FRAME)
    actual = read_json("evaluate", ensemble_path, path)
    is_positive = FRAME["label"] == "no"
    probabilities = load(ensemble_path).predict_proba(FRAME)[:, 0]
    assert actual["recall"] == pytest.approx(
        metrics.recall_score(is_positive, probabilities >= 0.3)
    )
    assert actual["roc_auc"] == pytest.approx(metrics.roc_auc_score(is_positive, probabilities))
    assert actual["cross_entropy"] == pytest.approx(metrics.log_loss(is_positive, probabilities))
    matrix = metrics.confusion_matrix(~is_positive, probabilities < 0.3)
    assert actual["confusion_matrix"] == matrix.tolist()
    accuracy = actual["accuracy"]
    half_width = 1.96 * np.sqrt(accuracy * (1 - accuracy) / len(FRAME))
    expected_interval = [accuracy - half_width, accuracy + half_width]
    assert actual["intervals"]["accuracy"] == pytest.approx(expected_interval, abs=0.025)
    text = run_command("evaluate", ensemble_path, path).stdout
    assert text.split()[:2] == ["accuracy", f"{accuracy:.4f}"]
    assert "0.5000 at training time  of 'no'" in text
    assert "The positive class is 'no', predicted from a probability of 0.3." in text


def test_evaluate_reports_only_what_holds_after_an_override(ensemble_path, write_frame):
    path = write_frame(FRAME)
    saved = read_json("evaluate", ensemble_path, path)
    swapped = read_json("evaluate", ensemble_path, path, "--positive", "yes")
    assert swapped["confusion_matrix"] == saved["confusion_matrix"]
    assert swapped["threshold"] == pytest.approx(0.7)
    assert "recall" in saved["training_scores"]
    overridden = read_json("evaluate", ensemble_path, path, "--threshold", "0.9")
    assert "recall" not in overridden["training_scores"]


def test_evaluate_with_other_labels(model_path, write_frame):
    path = write_frame(FRAME.rename(columns={"label": "truth"}))
    assert "no column 'label'" in get_error("evaluate", model_path, path)
    assert read_json("evaluate", model_path, path, "--target", "truth")["rows"] == 100
    assert (
        read_json("evaluate", model_path, write_frame(FRAME.assign(label="no")))["roc_auc"] is None
    )
    assert "'maybe'" in get_error("evaluate", model_path, write_frame(FRAME.assign(label="maybe")))


def test_inspect(ensemble_path, save_model):
    description = read_json("inspect", ensemble_path)
    types = [column["type"] for column in description["columns"]]
    assert types == ["id", "number", "number", "category", "date"]
    assert (description["classes"], description["threshold"]) == (["no", "yes"], 0.3)
    assert [(member["weight"], member["count"]) for member in description["members"]] == [
        (0.75, 2),
        (0.25, 1),
    ]
    text = run_command("inspect", ensemble_path).stdout
    assert "75%  LogisticClassifier(C=2), mean of 2 fits" in text
    assert "'no' if its probability is at least the threshold 0.3" in text
    model = load(ensemble_path).set_params(decision_rule=CostRule.from_class_weights([1, 20]))
    assert "The lowest expected cost" in run_command("inspect", save_model(model)).stdout
