import os
import signal
import threading
import time
import warnings

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_digits, make_classification
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import hedgerow
from hedgerow import compare
from hedgerow.comparison import finalists, halving, measurement, promotion, study_table, train
from hedgerow.comparison.config import MODEL_NAMES
from hedgerow.metrics.scoring import METRICS, STUDY_METRICS, compute_metrics
from tests.comparison.helpers import FAST_MODELS, drop_timings, make_customers

SLEEP_SECONDS = 30
is_first_interrupt = threading.Semaphore()


class FaultyClassifier(ClassifierMixin, BaseEstimator):
    def __init__(self, fault):
        self.fault = fault

    def fit(self, X, y):
        if self.fault == "raises":
            raise RuntimeError("broken")
        if self.fault == "interrupts" and is_first_interrupt.acquire(blocking=False):
            os.kill(os.getpid(), signal.SIGINT)
        time.sleep(SLEEP_SECONDS)


def run_script(result, **variables):
    exec(result.code, variables)
    return variables["model"]


@pytest.fixture(scope="module")
def table():
    table = make_customers(500)
    table.loc[table["age"] > 55, "left"] = "retired"
    return table


@pytest.fixture(scope="module")
def result(table):
    """Every model, on three classes with categories and missing values, with separate test rows."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(halving, "BASE_BUDGET_SECONDS", 2.0)
        return compare(table[:300], test=table[300:], models=MODEL_NAMES)


def test_every_model_has_three_calibrations_and_beats_the_baseline(result):
    board = result.leaderboard
    assert set(board["status"]) == {"ok"}
    expected_row_counts = dict.fromkeys([*MODEL_NAMES, "blend"], 3) | {"baseline": 1}
    assert board.groupby("model").size().to_dict() == expected_row_counts
    assert board["selected"].tolist() == [True] + [False] * (len(board) - 1)
    assert (board["train_rows"] == 300).all()
    assert result.summary.set_index("model")["cross_entropy"].idxmax() == "baseline"
    assert (board.query("model != 'baseline'")[["latency_seconds", "size_bytes"]] > 0).all(
        axis=None
    )
    for name in METRICS:
        assert (board[f"{name}_low"] <= board[f"{name}_high"]).all()
    for name in STUDY_METRICS:
        assert board[f"{name}_normalised"].max() == 1
        assert board[f"{name}_normalised"].iloc[-1] == 0


def test_the_saved_winner_reproduces_its_row(table, result, tmp_path):
    result.save(tmp_path)
    model = hedgerow.load(tmp_path / "model.hedgerow")
    actual = compute_metrics(table["left"][300:], model.predict_proba(table[300:]), model.classes_)
    assert actual == pytest.approx(result.winner[list(METRICS)].to_dict())
    assert model.training_scores_ == pytest.approx(actual)


def test_the_result_describes_columns_curves_and_blend(result):
    assert list(result.useful_columns) == ["age", "plan", "noise"]
    assert {"svm", "knn"} <= {curve.model for curve in result.curves}
    assert sum(result.blend.values()) == pytest.approx(1)
    assert result.beats_baseline
    assert result.winner["model"] in repr(result)
    assert "<table" in result._repr_html_()


def test_out_of_fold_predictions_cover_the_training_rows_and_match_validation(table, result):
    predictions = result.get_out_of_fold_predictions("forest")
    assert predictions.index.tolist() == list(range(300))
    assert predictions["label"].tolist() == table["left"][:300].tolist()
    loss = log_loss(predictions["label"], predictions[["p_no", "p_retired", "p_yes"]])
    validation = result.summary.set_index("model")["validation"]
    assert loss == pytest.approx(validation["forest"], abs=0.02)
    assert len(result.out_of_fold) == 300


def test_the_script_reproduces_a_winner_that_was_not_refitted(table, result):
    model = run_script(result, X=table[:300])
    assert model.predict_proba(table) == pytest.approx(result.model.predict_proba(table), abs=1e-12)


def test_the_script_reproduces_a_refitted_winner_with_its_groups_and_threshold():
    table = make_customers().assign(store=np.arange(300) % 40)
    models = ["svm", "logitboost", "forest"]
    result = compare(table, target="left", group="store", models=models, cost={"fn": 5})
    model = run_script(result, X=table)
    assert "group='store'" in result.code
    assert np.array_equal(model.predict_proba(table), result.model.predict_proba(table))
    assert model.decision_rule == result.model.decision_rule


def test_the_script_reproduces_a_model_of_images():
    digits = load_digits()
    X, y = digits.images[:300], digits.target[:300]
    result = compare(X, y, models=["centroid"], features="pixels", reduce="pca:10")
    assert "TableEncoder" not in result.code  # principal components aren't rescaled
    assert result.model.score(X, y) > 0.85
    expected = result.model.predict_proba(X)
    assert run_script(result, X=X, y=y).predict_proba(X) == pytest.approx(expected, abs=1e-12)


def test_the_result_depends_on_the_seed_but_not_on_threads_or_the_frame_library():
    table = make_customers()
    models = [*FAST_MODELS, "logitboost"]
    serial = compare(table, models=models, n_jobs=1).leaderboard
    parallel = compare(pl.DataFrame(table.to_dict("list")), "left", models=models, n_jobs=2)
    pd.testing.assert_frame_equal(
        drop_timings(serial), drop_timings(parallel.leaderboard), check_exact=True
    )
    reseeded = compare(table, models=models, seed=1).leaderboard
    assert not serial["validation"].equals(reseeded["validation"])


def test_test_rows_choose_nothing():
    table, shifted = make_customers(), make_customers(80, seed=1)
    shifted["age"] *= 1000
    first, second = (
        compare(table, test=test, models=FAST_MODELS, metric="f1")
        for test in (make_customers(50, 2), shifted)
    )
    columns = ["model", "calibration", "settings", "threshold", "validation"]
    pd.testing.assert_frame_equal(first.leaderboard[columns], second.leaderboard[columns])
    assert np.array_equal(first.model.predict_proba(table), second.model.predict_proba(table))


def test_only_the_final_model_is_trained_on_held_out_rows():
    table = make_customers()
    result = compare(table, models=["knn"])
    assert result.winner["train_rows"] == 240
    model = result.model
    while hasattr(model, "estimator_"):
        model = model.estimator_
    assert model.n_samples_fit_ == 300
    assert clone(result.model).fit(table, table["left"]).score(table, table["left"]) > 0.7


@pytest.mark.parametrize("reduce", ["lda", "boost:5"])
def test_a_supervised_reduction_never_sees_validation_rows(reduce):
    X, y = np.random.default_rng(0).normal(size=(120, 90)), np.arange(120) % 2
    result = compare(X, y, models=["centroid", "forest"], reduce=reduce, metric="accuracy")
    assert result.leaderboard["validation"].max() < 0.68


def test_target_encoding_never_sees_validation_rows():
    rng = np.random.default_rng(0)
    table = pd.DataFrame({name: rng.integers(150, size=500) for name in "abc"}).astype("category")
    result = compare(table, rng.integers(2, size=500), models=["logitboost"], metric="roc_auc")
    assert result.leaderboard["validation"].max() < 0.6


def test_groups_keep_near_duplicates_from_inflating_the_score():
    rng = np.random.default_rng(0)
    groups = np.repeat(np.arange(80), 5)
    X = rng.normal(size=(80, 5))[groups] + rng.normal(0, 1e-3, (400, 5))
    y = rng.integers(2, size=80)[groups]
    options = {"models": ["knn", "forest"], "metric": "accuracy"}
    assert compare(X, y, **options).winner["validation"] > 0.95
    assert compare(X, y, group=groups, **options).winner["validation"] < 0.75


def test_duplicate_rows_do_not_make_noise_learnable():
    rng = np.random.default_rng(0)
    X, y = np.tile(rng.normal(size=(300, 4)), (3, 1)), np.tile(rng.integers(2, size=300), 3)
    result = compare(X, y, models=["knn", "tree"])
    assert result.leaderboard["accuracy"].max() < 0.7
    assert not result.beats_baseline


def test_duplicate_rows_do_not_make_an_isotonic_curve_look_better():
    rng = np.random.default_rng(0)
    X, y = np.tile(rng.normal(size=(200, 4)), (6, 1)), np.tile(rng.integers(2, size=200), 6)
    board = compare(X, y, models="svm").leaderboard.set_index(["model", "calibration"])
    assert board["validation"]["svm", "isotonic"] > board["validation"]["svm", "platt"]


def test_the_model_is_right_for_both_repeated_and_new_rows():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(1200, 4)), rng.integers(2, size=1200)
    indices = rng.integers(600, size=1800)
    result = compare(X[indices], y[indices], models=["logistic", "naive-bayes"])
    assert not result.beats_baseline
    probabilities = result.model.predict_proba(X)
    assert log_loss(y[indices], probabilities[indices]) < 0.1
    assert log_loss(y[600:], probabilities[600:]) < 0.71
    script_model = run_script(result, X=X[indices], y=y[indices])
    assert np.array_equal(script_model.predict_proba(X), probabilities)


def test_test_rows_that_copy_training_rows_get_a_diagnostic():
    X, y = make_classification(200, 4, random_state=0)
    table = pd.DataFrame(X).add_prefix("x").assign(y=y)
    assert "50 of the 50 test" in " ".join(compare(table, test=table[:50], models="knn").notes)
    assert not compare(table[50:], test=table[:50], models="knn").notes


def test_one_test_group_still_gets_intervals_and_a_diagnostic():
    result = compare(make_customers(), group=np.arange(300) % 3, models=["tree"])
    assert result.winner["accuracy_high"] - result.winner["accuracy_low"] > 0.05
    assert "only 1 group" in " ".join(result.notes)


def test_on_large_data_only_finalists_see_all_rows(monkeypatch):
    monkeypatch.setattr(halving, "MIN_RUNG_SAMPLES", 200)
    monkeypatch.setattr(halving, "NEGLIGIBLE_FRACTION", 0)
    monkeypatch.setattr(promotion, "HALF_PRIORITY_RANK", 0.01)
    monkeypatch.setattr(finalists, "CHEAP_REFIT_SECONDS", 0)
    monkeypatch.setattr(finalists, "CHEAP_REFIT_FRACTION", 0)
    X = np.random.default_rng(0).normal(size=(6000, 2))
    result = compare(X, X[:, 0] * X[:, 1] > 0, models=["tree", "boosted-stumps"])
    rows = result.summary.set_index("model")
    assert (result.winner["model"], result.winner["train_rows"]) == ("tree", 4800)
    assert rows["status"]["boosted-stumps"] == "stopped at 240 rows: behind"


@pytest.mark.parametrize("n_rows", [4, 7, 20, 40])
def test_a_tiny_table_gets_a_leaderboard_of_every_model(n_rows):
    y = np.arange(n_rows) % 2
    X = np.random.default_rng(0).normal(size=(n_rows, 2)) + y[:, None]
    result = compare(X, y, models=MODEL_NAMES)
    statuses = result.summary.set_index("model")["status"].drop("ecoc")
    assert statuses[statuses != "ok"].to_dict() == {}
    assert result.model.predict_proba(X).sum(axis=1) == pytest.approx(1)
    assert "<table" in result.report


def test_a_class_of_one_row_is_kept():
    y = np.repeat(["a", "b", "c"], [20, 20, 1])
    X = np.random.default_rng(0).normal(size=(41, 2)) + 3 * (y == "b")[:, None]
    result = compare(X, y, models=[*FAST_MODELS, "svm", "logitboost", "forest"])
    assert set(result.leaderboard["status"]) == {"ok"}
    assert result.model.classes_.tolist() == ["a", "b", "c"]
    assert "'c'" in " ".join(result.notes)


def test_a_model_that_is_always_certain_does_not_win_by_chance():
    X, y = make_classification(60, 4, class_sep=6, flip_y=0, random_state=0)
    assert compare(X, y, models=["tree", "knn"]).model.predict_proba(X).min() > 1e-4


def test_tuning_does_not_lose_to_the_defaults_on_two_informative_columns_of_many():
    X = np.random.default_rng(0).normal(size=(600, 1500)).astype(np.float32)
    y = (X[:, 5] > 0) ^ (X[:, 77] > 0.6)
    default_accuracy = hedgerow.LogitBoostClassifier().fit(X[:300], y[:300]).score(X[300:], y[300:])
    result = compare(X[:300], y[:300], test=(X[300:], y[300:]), models=["logitboost"])
    assert default_accuracy > 0.85
    assert result.winner["accuracy"] > default_accuracy - 0.04


def test_a_winner_below_the_baseline_is_the_headline():
    table, test = make_customers(), make_customers(200, seed=1)
    test["left"] = test["left"].map({"yes": "no", "no": "yes"})
    result = compare(table, test=test, models=["tree"])
    assert not result.beats_baseline
    assert "does worse than the baseline" in result.verdict[0]
    assert "wins" not in " ".join(result.verdict)


def test_text_stays_sparse_and_an_unsupported_model_gets_a_status():
    rng = np.random.default_rng(0)
    y = np.arange(150) % 3
    texts = [" ".join(f"w{n}" for n in [*rng.integers(400, size=12), *[1000 + k] * 4]) for k in y]
    result = compare(texts, y, models=["linear-svm", "naive-bayes", "mahalanobis"])
    assert result.winner["accuracy"] == 1
    assert result.summary["status"].iloc[-1] == "unsuited: it needs dense columns"
    assert result.model.predict(["w1002 w3"]).tolist() == [2]
    with pytest.raises(ValueError, match="mahalanobis needs dense columns"):
        train(pd.DataFrame({"text": texts, "size": rng.random(150)}), y, model="mahalanobis")


def test_a_user_estimator_can_win_and_the_best_serializable_model_is_saved(tmp_path):
    X, y = make_classification(300, 6, n_clusters_per_class=1, random_state=0)
    result = compare(X, y, models=[RidgeClassifier(), "tree", DummyClassifier()], out=tmp_path)
    assert "RidgeClassifier" in repr(result.model)
    assert "can't hold" in result.notes[-1]
    assert "DecisionTree" in repr(hedgerow.load(tmp_path / "model.hedgerow"))


def test_a_user_pipeline_with_a_column_transformer_gets_the_columns():
    encoder = make_column_transformer((OneHotEncoder(), ["plan"]))
    result = compare(make_customers(), models={"mine": make_pipeline(encoder, RidgeClassifier())})
    assert (result.winner["model"], result.savable) == ("mine", None)
    assert result.useful_columns["age"] == 0 < result.useful_columns["plan"]


def test_only_the_final_models_warnings_are_reported_and_the_filters_are_restored():
    filters = warnings.filters.copy()
    result = compare(make_customers(), models=[LogisticRegression(max_iter=1)])
    assert sum("ConvergenceWarning" in note for note in result.notes) == 1
    assert warnings.filters == filters


def test_a_failure_gets_its_own_row_and_all_failing_is_an_error():
    result = compare(make_customers(), models={"": "tree", "mine": FaultyClassifier("raises")})
    assert result.summary.set_index("model")["status"]["mine"] == "failed: RuntimeError: broken"
    assert result.winner["model"] == "tree"
    with pytest.raises(ValueError, match=r"No model finished .*broken"):
        compare(make_customers(), models=[FaultyClassifier("raises")])


@pytest.mark.usefixtures("result")  # which compiles the kernels
def test_a_budget_cancels_a_slow_model_and_the_others_finish():
    start_time = time.monotonic()
    models = [FaultyClassifier("sleeps"), "tree"]
    result = compare(make_customers(), models=models, budget=2, n_jobs=1)
    assert time.monotonic() - start_time < SLEEP_SECONDS - 5
    assert result.winner["model"] == "tree"
    assert result.summary["status"].iloc[-1] == "stopped: out of time"
    with pytest.raises(ValueError, match="within the budget"):
        compare(make_customers(), models=[FaultyClassifier("sleeps")], budget=0.2)


@pytest.mark.usefixtures("result")
def test_a_budget_bounds_the_work_on_hundreds_of_classes():
    y = np.arange(10_000) % 500
    rng = np.random.default_rng(0)
    X = rng.normal(size=(500, 10))[y] + 0.5 * rng.normal(size=(10_000, 10))
    start_time = time.process_time()
    result = compare(X, y, models=["centroid", "svm", "logitboost"], budget=5, n_jobs=1)
    assert time.process_time() - start_time < 20  # without cancellation it takes minutes
    assert result.winner["accuracy"] > 0.5


def test_ctrl_c_keeps_the_finished_rows():
    result = compare(make_customers(), models=["tree", FaultyClassifier("interrupts")], n_jobs=1)
    assert result.stopped == "interrupted"
    assert result.summary["status"].iloc[-1] == "stopped: interrupted"
    assert result.model.score(make_customers(), make_customers()["left"]) > 0.6
    assert "of the 300 rows" in result.notes[-1]
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_max_latency_excludes_slower_models(monkeypatch):
    monkeypatch.setattr(
        measurement,
        "measure_latency",
        lambda model, row: 1.0 if "Logistic" in repr(model) else 1e-4,
    )
    options = {"models": ["logistic", "tree", "knn"], "max_latency": 0.01}
    result = compare(make_customers(), **options)
    assert (
        result.summary.set_index("model")["validation"].drop("blend", errors="ignore").idxmin()
        == "logistic"
    )
    assert "Logistic" not in repr(result.model)
    assert result.winner["latency_seconds"] <= 0.01
    with pytest.raises(ValueError, match="No model meets max_latency=1e-09"):
        compare(make_customers(), models="tree", max_latency=1e-9)


def test_a_study_averages_problems_and_opt_sel_is_an_upper_bound():
    results = [
        compare(make_customers(seed=seed), models=["knn", "tree"], opt_sel=True) for seed in (1, 2)
    ]
    table = study_table(results).set_index(["model", "calibration"])
    scores = [r.leaderboard.set_index(["model", "calibration"])["mean_score"] for r in results]
    assert table["mean_score"].to_dict() == pytest.approx((sum(scores) / 2).to_dict())
    assert (table["opt_sel"] >= table["mean_score"] - 1e-12).all()
    assert table["opt_sel"]["tree", "raw"] > table["mean_score"]["tree", "raw"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"models": "tree,xgboost"}, "no model 'xgboost'"),
        ({"models": [LogisticRegression]}, "neither a model's name nor a classifier"),
        ({"models": []}, "No model was named"),
        ({"metric": "speed"}, "no metric 'speed'"),
        ({"metric": "cost"}, "needs cost="),
        ({"budget": 0}, "seconds above zero"),
        ({"min_recall": 80}, "fraction above 0"),
        ({"seed": -1}, "whole number"),
        ({"cv": 1}, "at least 2 folds"),
        ({"reduce": "pca"}, "pca"),
        ({"features": "pixels"}, "no images"),
        ({"positive_label": "maybe"}, "'maybe', but the classes are 'no' and 'yes'"),
        ({"cost": {"miss": 3}}, "fp, fn, tp and tn"),
        ({"cost": [[0, 1, 1]]}, "2 x 2 matrix"),
        ({"monotonic": {"plan": "increasing"}}, "numeric features are 'age' and 'noise'"),
        ({"y": "left", "target": "left"}, "not both"),
    ],
)
def test_an_invalid_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        compare(make_customers(50), **options)
