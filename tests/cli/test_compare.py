import io
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import hedgerow
from hedgerow.comparison import halving
from hedgerow.comparison.config import MODEL_NAMES
from hedgerow.metrics.scoring import METRICS
from tests.comparison.helpers import make_customers, run_command


@pytest.fixture(autouse=True)
def write_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(halving, "BASE_BUDGET_SECONDS", 0.4)
    monkeypatch.chdir(tmp_path)
    make_customers().to_csv("train.csv", index=False)
    make_customers(200, seed=1).to_csv("test.csv", index=False)


def test_compare_prints_a_narrow_table_and_evaluate_repeats_its_numbers():
    outcome = run_command(
        "compare", "train.csv", "--test", "test.csv", "--models", "knn,tree,ecoc", "--out", "a/b"
    )
    assert outcome.exit_code == 0
    assert max(map(len, outcome.stdout.splitlines())) <= 100
    assert "unsuited: it needs three or more classes" in outcome.stdout
    assert "category: plan" in outcome.stderr
    leaderboard = pd.read_csv("a/b/leaderboard.csv")
    (winner,) = leaderboard[leaderboard["selected"]].to_dict("records")
    evaluated = json.loads(
        run_command("evaluate", "a/b/model.hedgerow", "test.csv", "--json").stdout
    )
    assert [evaluated[name] for name in METRICS] == pytest.approx(
        [winner[name] for name in METRICS]
    )
    with open("a/b/report.html", encoding="utf-8") as page:
        assert "read_dataset(&#39;train.csv&#39;)" in page.read()


def test_evaluate_gives_the_cost_that_the_model_was_compared_under():
    run_command("compare", "train.csv", "--models", "centroid", "--cost", "0,3;7,0", "--out", ".")
    saved, overridden = (
        json.loads(run_command("evaluate", ".", "test.csv", "--json", *options).stdout)
        for options in ([], ["--threshold", "0.9"])
    )
    for output in saved, overridden:
        (_, false_positives), (false_negatives, _) = output["confusion_matrix"]
        assert output["cost"] == pytest.approx((3 * false_positives + 7 * false_negatives) / 200)
    assert "cost" in saved["training_scores"]
    assert "cost" not in overridden["training_scores"]


def test_json_is_all_of_standard_output_and_the_digits_are_the_default():
    output = json.loads(
        run_command("compare", "--models", "centroid", "--json", "--out", ".").stdout
    )
    assert (output["data"], output["winner"]["model"]) == ("digits", "centroid")
    assert len(output["leaderboard"]) == len(pd.read_csv("leaderboard.csv")) == 4


def test_an_id_is_left_out_and_a_leak_is_flagged():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {"id": range(1000), "noise": rng.random(1000), "y": np.arange(1000) // 500}
    )
    table.to_csv("ids.csv", index=False)
    outcome = run_command("compare", "ids.csv", "--models", "tree", "--json")
    assert "id" in outcome.stderr
    assert json.loads(outcome.stdout)["winner"]["roc_auc"] == pytest.approx(0.5, abs=0.1)
    table.assign(noise=table["y"]).to_csv("leak.csv", index=False)
    assert (
        "Likely leak" in run_command("compare", "leak.csv", "--models", "tree", "--out", ".").stderr
    )
    with open("report.html", encoding="utf-8") as page:
        assert "Likely leak" in page.read()


def test_several_files_give_the_study_and_a_directory_for_each():
    outcome = run_command("compare", "train.csv", "test.csv", "--models", "tree", "--out", "study")
    assert "OPT-SEL" in outcome.stdout
    assert max(map(len, outcome.stdout.splitlines())) <= 100
    assert pd.read_csv("study/leaderboard.csv")["problems"].tolist() == [2] * 4
    assert hedgerow.load("study/test/model.hedgerow").classes_.tolist() == ["no", "yes"]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_the_files_are_written_after_a_broken_pipe(options):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "hedgerow", "compare", "train.csv", "--models", "centroid"]
    with open(writer, "wb") as pipe:
        subprocess.run([*command, *options, "--out", "kept"], stdout=pipe)
    assert sorted(os.listdir("kept")) == ["leaderboard.csv", "model.hedgerow", "report.html"]


def test_a_file_that_is_refused_doesnt_lose_those_before_it(tmp_path):
    (tmp_path / "empty.csv").touch()
    outcome = run_command(
        "compare", "train.csv", "test.csv", "empty.csv", "--models", "tree", "--out", "kept"
    )
    assert outcome.exit_code == 1
    assert "empty.csv" in outcome.stderr
    assert hedgerow.load("kept/test/model.hedgerow").classes_.tolist() == ["no", "yes"]


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_every_model_trains_saves_and_predicts(name):
    make_customers(noise=0.1).to_csv("train.csv", index=False)
    small = ["--set", "n_steps=50"] * (name == "neural-net")
    assert run_command("train", "train.csv", "--model", name, *small, "--out", "m").exit_code == 0
    predicted = pd.read_csv(io.StringIO(run_command("predict", "m", "test.csv").stdout))
    assert np.mean(predicted["prediction"] == make_customers(200, seed=1)["left"]) > 0.7
    assert (predicted["p_no"] + predicted["p_yes"]).to_numpy() == pytest.approx(1, abs=1e-5)


def test_settings_reach_the_estimator_or_its_learner():
    settings = "--set", "max_depth=2", "--set", "n_estimators=7", "--set", "algorithm=real"
    run_command("train", "train.csv", "--model", "boosted-trees", *settings, "--out", "m")
    booster = hedgerow.load("m").estimator_
    assert (booster.estimator.max_depth, booster.n_estimators, booster.algorithm) == (2, 7, "real")
    run_command("train", "train.csv", "--model", "knn", "--calibration", "isotonic", "--out", "m")
    assert hedgerow.load("m").estimator_.calibrator_.method == "isotonic"


@pytest.mark.parametrize("inputs", ["out/leaderboard.csv", "train.csv --test out/leaderboard.csv"])
def test_compare_refuses_to_overwrite_its_input(inputs):
    os.mkdir("out")
    make_customers().to_csv("out/leaderboard.csv", index=False)
    outcome = run_command("compare", *inputs.split(), "--out", "out")
    assert outcome.exit_code == 1
    assert "--out out would overwrite out/leaderboard.csv" in outcome.stderr
    assert len(pd.read_csv("out/leaderboard.csv")) == 300


def test_compare_and_evaluate_write_reports_with_or_without_samples():
    outcome = run_command(
        "compare", "train.csv", "--models", "logistic", "--metric", "f_score", "--no-samples"
    )
    assert "F-score: for 'yes'" in outcome.stdout
    report = Path("hedgerow-results/report.html").read_text("utf-8")
    assert "Higher values raise it" in report
    assert "Worst mistakes" not in report
    make_customers(200, seed=1).eval("age = age * 100").to_csv("drifted.csv", index=False)
    arguments = "evaluate", "hedgerow-results/model.hedgerow", "drifted.csv", "--out"
    scores = json.loads(run_command(*arguments, "drifted.html", "--json").stdout)
    report = Path("drifted.html").read_text("utf-8")
    for expected in f"{scores['roc_auc']:.4f}", "differs from the training data", "Worst mistakes":
        assert expected in report
    assert "which is an input" in run_command(*arguments, "drifted.csv").stderr


@pytest.mark.parametrize("name", ["compare", "train"])
def test_help_ends_with_an_example(name):
    last_paragraph = run_command(name, "--help").stdout.split("\n\n")[-1]
    assert last_paragraph.strip().startswith(f"Example: hedgerow {name} ")


def test_help_lists_every_model():
    assert ",".join(MODEL_NAMES) in "".join(run_command("train", "--help").stdout.split())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("compare missing.csv", "missing.csv: No such file"),
        ("compare train.csv test.csv --test test.csv", "one DATA"),
        ("compare train.csv --out train.csv/results", "Not a directory"),
        ("compare train.csv --jobs 0", "'--jobs': Give a number"),
        ("train train.csv --model svm --set depth=3 --out m", "no setting 'depth'"),
        ("train train.csv --model svm --set C=-1 --out m", "'C' parameter"),
        ("train train.csv --model tree --set scaling=ranks --out m", "trees ignore scale"),
        ("train train.csv --model svm --set C --out m", "NAME=VALUE"),
        ("train train.csv --model all --out m", "one model"),
        ("train train.csv --model svm --out train.csv", "which is an input"),
    ],
)
def test_bad_input_gets_a_sentence(line, message):
    outcome = run_command(*line.split())
    assert outcome.exit_code
    assert message in outcome.stderr
    assert not outcome.stdout
