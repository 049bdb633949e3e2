"""Support vector machines against scikit-learn and scikit-learn-intelex.

`SVC` uses the RBF kernel with C=10, or C=1 on adult. Tables are one-hot encoded and standardized,
and covtype is its largest class against the rest. scikit-learn is left out of the cases where it
would take minutes. For `LinearSVC`, the objective follows the error.
"""

from functools import partial

import numpy as np
from sklearn import svm

from benchmarks import data
from benchmarks.harness import HEDGEROW, Benchmark, format_duration, measure_seconds, print_table
from hedgerow import SVC, LinearSVC


def make_intelex_svc(**params):
    from sklearnex.svm import SVC

    return SVC(**params)


def load_scaled_table(name, n_train=None):
    return data.truncate_split(data.load_table(name, scaled=True), n_train)


def load_mnist(n_train, components=None):
    return data.truncate_split(data.load_mnist(components), n_train)


def load_binary_covtype(n_train=None):
    split = data.truncate_split(data.load_table("covtype", scaled=True), n_train, 10_000)
    return split._replace(y=split.y == 1, y_test=split.y_test == 1)


def make_svc_benchmark(name, load_data, stages, peers=("intelex",), C=10):
    factories = {"scikit-learn": svm.SVC, "intelex": make_intelex_svc}
    implementations = {HEDGEROW: partial(SVC, C=C)} | {
        peer: partial(factories[peer], C=C, cache_size=4000) for peer in peers
    }
    return Benchmark(f"SVC, {name}", load_data, implementations, ("fit", *stages))


def format_error_and_objective(model, split):
    y_sign = np.where(split.y[:, None] == model.classes_[-len(model.coef_) :], 1, -1)
    slacks = np.maximum(1 - y_sign * (split.X @ model.coef_.T + model.intercept_), 0)
    loss = (slacks if model.loss == "hinge" else slacks**2).sum()
    w = np.append(model.coef_, model.intercept_)
    penalty = np.abs(w).sum() if model.penalty == "l1" else w @ w / 2
    return f"{1 - model.score(split.X_test, split.y_test):.2%}, {penalty + model.C * loss:.8g}"


def make_linear_benchmark(name, load_data, **params):
    implementations = {
        HEDGEROW: partial(LinearSVC, **params),
        "scikit-learn": partial(svm.LinearSVC, random_state=0, **params),
    }
    return Benchmark(
        f"LinearSVC, {name}", load_data, implementations, ("fit",), format_error_and_objective
    )


BOTH_PEERS = "scikit-learn", "intelex"
BENCHMARKS = [
    make_svc_benchmark(
        "MNIST PCA-50, 20,000 rows", partial(load_mnist, 20_000, 50), ["predict", "predict 32"]
    ),
    make_svc_benchmark("MNIST pixels, 10,000 rows", partial(load_mnist, 10_000), ["predict"]),
    make_svc_benchmark(
        "adult", partial(load_scaled_table, "adult"), ["predict", "predict 32"], C=1
    ),
    make_svc_benchmark(
        "covtype, 30,000 rows", partial(load_binary_covtype, 30_000), ["predict 32"]
    ),
    make_svc_benchmark(
        "text, 3,000 rows",
        lambda: data.truncate_split(data.load_newsgroups(), 3000, 500),
        ["predict"],
    ),
    make_svc_benchmark(
        "satellite",
        partial(load_scaled_table, "satellite"),
        ["predict", "predict 32", "predict 1"],
        BOTH_PEERS,
    ),
    make_svc_benchmark(
        "glass, 100 rows", partial(load_scaled_table, "glass", 100), ["predict 1"], BOTH_PEERS
    ),
    make_linear_benchmark("adult", partial(load_scaled_table, "adult")),
    make_linear_benchmark("20 Newsgroups", data.load_newsgroups),
    make_linear_benchmark("khan", partial(data.load_table, "khan")),
    make_linear_benchmark("glass", partial(load_scaled_table, "glass")),
    make_linear_benchmark(
        "hinge, adult, 10,000 rows", partial(load_scaled_table, "adult", 10_000), loss="hinge"
    ),
    make_linear_benchmark("L1, satellite", partial(load_scaled_table, "satellite"), penalty="l1"),
]


def compare_path_with_separate_fits():
    """`SVC.fit_path` for five values of C from 0.3 to 30, against separate fits."""
    Cs = 0.3, 1, 3, 10, 30

    def measure_row(name, split):
        X, y = split.X, split.y
        fit_seconds = [measure_seconds(partial(SVC(C=C).fit, X, y), budget=0) for C in Cs]
        path_seconds = measure_seconds(lambda: list(SVC().fit_path(X, y, Cs)))
        return name, *map(format_duration, (path_seconds, sum(fit_seconds), max(fit_seconds)))

    splits = {"MNIST PCA-50": load_mnist(8000, 50), "adult": load_scaled_table("adult", 8000)}
    header = "8,000 rows of", "Path", "Five fits", "Slowest fit"
    print_table(header, (measure_row(name, split) for name, split in splits.items()))


STUDIES = [compare_path_with_separate_fits]
