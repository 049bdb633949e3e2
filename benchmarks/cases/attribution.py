"""Exact SHAP values of 1,000 rows, against `shap.TreeExplainer` on the same trees."""

from functools import partial

import numpy as np

import hedgerow as hr
from benchmarks import data
from benchmarks.harness import format_duration, measure_seconds, print_table

CASES = {
    "Forest of 100, depth 8, adult": (
        "adult",
        hr.RandomForestClassifier(max_depth=8, random_state=0),
    ),
    "Forest of 5, calhous": ("calhous", hr.RandomForestClassifier(5, random_state=0)),
    "One tree, letter (26 classes)": ("letter", hr.DecisionTreeClassifier(random_state=0)),
}


def measure_case(name, table_name, model):
    import shap

    split = data.load_table(table_name)
    X = split.X_test[:1000]
    model.fit(split.X, split.y)
    explainer = shap.TreeExplainer(model)
    actual = hr.compute_shap_values(model, X).values
    expected = explainer.shap_values(X[:50])
    difference = np.abs(actual[:50] - (expected[..., 1] if actual.ndim == 2 else expected)).max()
    seconds = measure_seconds(partial(hr.compute_shap_values, model, X))
    peer_seconds = measure_seconds(partial(explainer.shap_values, X))
    ratio = f"**{peer_seconds / seconds:.1f}x**"
    return name, format_duration(seconds), format_duration(peer_seconds), ratio, f"{difference:.0e}"


def measure_tree_shap():
    header = "Case", "hedgerow", "shap", "Ratio", "Largest difference"
    print_table(header, (measure_case(name, *case) for name, case in CASES.items()))


STUDIES = [measure_tree_shap]
