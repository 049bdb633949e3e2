"""Reports of real models render for unusual data and objectives."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import hedgerow
from tests.comparison.helpers import make_customers, run_command


def make_mixed_table():
    table = make_customers(120)
    table.insert(0, "joined", pd.date_range("2026-01-01", periods=120).where(table["age"] < 60))
    table.insert(0, "is_member", table["left"] == np.resize(["yes", "yes", "no"], 120))
    table.insert(
        0, "note", [f"call {n} about the {plan} plan" for n, plan in enumerate(table.plan)]
    )
    return table


X = np.random.default_rng(0).normal(size=(90, 3))
ARGUMENTS = {
    "four_rows": {"X": [[0.5], [1.5], [8.5], [9.5]], "y": [False, False, True, True]},
    "constant": {"X": np.ones((40, 2)), "y": [0, 1] * 20},
    "sparse": {"X": sparse.csr_array(X), "y": X[:, 0] > 1},
    "weighted_scorer": {
        "X": X,
        "y": X[:, 0] > 0,
        "sample_weight": np.arange(90) % 4 / 3,
        "metric": "neg_brier_score",
    },
    "profits": {"X": X, "y": X.argmax(axis=1), "cost": 1 - 5 * np.eye(3), "metric": "cost"},
    "mixed_types": {"X": make_mixed_table(), "types": {"note": "text"}},
}


@pytest.mark.parametrize("name", ARGUMENTS)
def test_comparison_report_has_no_undefined_number(open_page, name):
    result = hedgerow.compare(**ARGUMENTS[name], models=["logistic"])
    page = open_page(result.report)
    assert page.inner_text("h1") == result.verdict[0]
    assert not {"nan", "nan%", "inf", "None"} & set(page.inner_text("body").split())


def test_evaluation_report_of_one_class_and_no_probabilities(open_page, tmp_path):
    table = pd.DataFrame(X, columns=["a", "b", "c"])
    hedgerow.save(hedgerow.LinearSVC().fit(table, X[:, 0] > 0), tmp_path / "model")
    table.assign(y=False).to_csv(tmp_path / "data.csv", index=False)
    run_command("evaluate", tmp_path / "model", tmp_path / "data.csv", "--out", tmp_path / "page")
    text = open_page((tmp_path / "page").read_text("utf-8")).inner_text("body")
    assert "of 90 rows right" in text
    assert "threshold" not in text
