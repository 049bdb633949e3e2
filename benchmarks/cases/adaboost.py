"""AdaBoost on stumps and on trees of depth 6.

Where scikit-learn would take more than a few seconds, it runs only a few rounds and its time is
scaled up, so it has no error to compare.
"""

from functools import partial

import numpy as np
from sklearn import ensemble, tree
from sklearn.metrics import log_loss

from benchmarks import data
from benchmarks.harness import HEDGEROW, Benchmark, format_duration, measure_seconds, print_table
from hedgerow import AdaBoostClassifier

DATASETS = {
    **{name: partial(data.load_table, name) for name in ("adult", "letter", "calhous", "covtype")},
    "MNIST PCA-50": partial(data.load_mnist, 50),
}
ROUNDS_BY_DEPTH = {1: 200, 6: 100}
SKLEARN_ROUNDS = {  # by data set and depth, if not all
    ("adult", 6): 10,
    ("covtype", 1): 3,
    ("covtype", 6): 1,
    ("MNIST PCA-50", 1): 4,
    ("MNIST PCA-50", 6): 1,
}


def make_model(cls, depth, n_rounds, **params):
    learner = tree.DecisionTreeClassifier(max_depth=depth)
    return cls(learner, n_estimators=n_rounds, random_state=0, **params)


def format_error(n_rounds, model, split):
    if model.n_estimators < n_rounds:
        return "-"
    return f"{1 - model.score(split.X_test, split.y_test):.2%}"


def make_benchmark(dataset, depth):
    n_rounds = ROUNDS_BY_DEPTH[depth]
    n_peer_rounds = SKLEARN_ROUNDS.get((dataset, depth), n_rounds)
    return Benchmark(
        f"{dataset}, {n_rounds} {'stumps' if depth == 1 else f'trees of depth {depth}'}",
        DATASETS[dataset],
        {
            HEDGEROW: partial(make_model, AdaBoostClassifier, depth, n_rounds),
            "scikit-learn": partial(make_model, ensemble.AdaBoostClassifier, depth, n_peer_rounds),
        },
        quality=partial(format_error, n_rounds),
        work_fractions={"scikit-learn": n_peer_rounds / n_rounds}
        if n_peer_rounds < n_rounds
        else {},
    )


def compare_update_rules():
    """Test error and log loss of each update rule, at a learning rate of 1."""

    def make_row(dataset, depth, n_rounds):
        split = DATASETS[dataset]()
        yield f"{dataset}, {n_rounds} of depth {depth}"
        for algorithm in "SAMME", "real", "gentle":
            model = make_model(AdaBoostClassifier, depth, n_rounds, algorithm=algorithm)
            probabilities = model.fit(split.X, split.y).predict_proba(split.X_test)
            error = np.mean(probabilities.argmax(axis=1) != split.y_test)
            yield f"{error:.2%}, {log_loss(split.y_test, probabilities):.2f}"

    datasets = "adult", "calhous", "letter", "MNIST PCA-50"
    rows = (make_row(dataset, *size) for dataset in datasets for size in ROUNDS_BY_DEPTH.items())
    print_table(("Error, log loss", "SAMME", "Real", "Gentle"), rows)


def compare_thread_counts():
    """Fitting 1,000 stumps on one thread and on every core."""
    X, y, *_ = DATASETS["covtype"]()

    def make_row(name, labels):
        serial_seconds, parallel_seconds = (
            measure_seconds(
                partial(AdaBoostClassifier(n_estimators=1000, n_jobs=n).fit, X, labels), 2
            )
            for n in (1, -1)
        )
        speedup = f"{serial_seconds / parallel_seconds:.2f}x"
        return name, format_duration(serial_seconds), format_duration(parallel_seconds), speedup

    rows = make_row("Two classes", y == np.bincount(y).argmax()), make_row("Seven classes", y)
    print_table(("covtype", "One thread", "Every core", "Speed-up"), rows)


BENCHMARKS = [make_benchmark(dataset, depth) for depth in ROUNDS_BY_DEPTH for dataset in DATASETS]
STUDIES = [compare_update_rules, compare_thread_counts]
