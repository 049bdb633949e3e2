"""Speed-up from more threads inside one fit, on two-class synthetic tables.

Nothing was tuned on this seed's tables. Each cell is the best time on that many threads, and its
speed-up over one. On a machine of fewer than 16 cores, the last column is an estimate: hedgerow
divides the work as for 16 threads, the measured times of its tasks are scheduled on 16 simulated
workers, and all time with the GIL held (in parentheses) counts as serial. It ignores memory
bandwidth.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import numpy as np
from sklearn.datasets import make_classification
from sklearn.metrics import log_loss
from threadpoolctl import threadpool_limits

import hedgerow as hr
from benchmarks.harness import format_duration, measure_seconds, print_table
from benchmarks.schedule import estimate_speedup
from hedgerow._utils.threads import limit_threads

TARGET_THREADS = 16
REPETITION_COUNT = 5
CONTROL_NAME = "Independent matrix products"
CPU_COUNT = os.process_cpu_count()
THREAD_COUNTS = sorted({min(2**power, CPU_COUNT) for power in range(CPU_COUNT.bit_length() + 1)})


@cache
def make_table(n_samples, n_features):
    X, y = make_classification(
        n_samples,
        n_features,
        n_informative=n_features // 2,
        n_clusters_per_class=8,
        flip_y=0.02,
        random_state=2,
    )
    return X.astype(np.float32), y


def fit_model(model, shape, n_threads):
    with limit_threads(n_threads):
        model.fit(*make_table(*shape))


def fit_and_predict(model, shape, n_threads):
    X, y = make_table(*shape)
    with limit_threads(n_threads):
        model.fit(X, y).predict(X[: len(X) // 4])


def run_comparison(shape, n_threads):
    hr.compare(*make_table(*shape), n_jobs=n_threads)


def measure_row(name, run_job, repetition_count):
    run_job(CPU_COUNT)  # compiles the kernels and makes the data
    # The thread counts alternate, because a machine's speed drifts.
    repetitions = [
        [measure_seconds(partial(run_job, count), budget=0) for count in THREAD_COUNTS]
        for _ in range(repetition_count)
    ]
    times = np.min(repetitions, axis=0)
    cells = [f"{format_duration(seconds)} ({times[0] / seconds:.1f}x)" for seconds in times]
    if CPU_COUNT >= TARGET_THREADS:
        return name, *cells
    if name in ("LightGBM", CONTROL_NAME):  # their threads aren't simulated
        return name, *cells, ""
    speedup, gil_fraction = estimate_speedup(run_job, TARGET_THREADS)
    return name, *cells, f"{speedup:.1f}x ({gil_fraction:.0%})"


def print_rows(title, jobs, repetition_count=REPETITION_COUNT):
    header = [title, *(f"{count} threads" if count > 1 else "1 thread" for count in THREAD_COUNTS)]
    if CPU_COUNT < TARGET_THREADS:
        header.append(f"{TARGET_THREADS} (estimate)")
    print_table(header, (measure_row(name, job, repetition_count) for name, job in jobs.items()))


def multiply_matrices(n_threads):
    matrix = np.ones((400, 400), np.float32)

    def multiply_repeatedly(_):
        product = np.empty_like(matrix)
        for _ in range(10):
            np.matmul(matrix, matrix, out=product)

    with threadpool_limits(1), ThreadPoolExecutor(n_threads) as pool:
        list(pool.map(multiply_repeatedly, range(128)))


def measure_machine():
    """Run work that has no serial part, which shows the most that this machine's cores give."""
    print_rows("Control", {CONTROL_NAME: multiply_matrices})


def measure_boosting():
    """Boost 100 trees of 31 leaves on 500,000 x 40, and score 50,000 more rows."""
    from lightgbm import LGBMClassifier

    X, y = make_table(550_000, 40)
    models = {"hedgerow": hr.LogitBoostClassifier(100), "LightGBM": LGBMClassifier(verbose=-1)}

    def fit_booster(model, n_threads):
        model.set_params(n_jobs=n_threads).fit(X[:500_000], y[:500_000])

    print_rows("Library", {name: partial(fit_booster, model) for name, model in models.items()})
    losses = (
        f"{name} {log_loss(y[500_000:], model.predict_proba(X[500_000:])):.4f}"
        for name, model in models.items()
    )
    print(f"Log loss: {', '.join(losses)}.\n")


def measure_estimators():
    """Fit the other families."""
    jobs = {
        "AdaBoost, 500 stumps, 550,000 x 40": (
            fit_model,
            hr.AdaBoostClassifier(n_estimators=500),
            (550_000, 40),
        ),
        "AdaBoost, 50 trees of depth 6, 550,000 x 40": (
            fit_model,
            hr.AdaBoostClassifier(hr.DecisionTreeClassifier(max_depth=6), n_estimators=50),
            (550_000, 40),
        ),
        "One full tree, 1,000,000 x 100": (
            fit_model,
            hr.DecisionTreeClassifier(),
            (1_000_000, 100),
        ),
        "`LinearSVC`, 1,000,000 x 100": (fit_model, hr.LinearSVC(), (1_000_000, 100)),
        "`SVC`, 50,000 x 40": (fit_model, hr.SVC(), (50_000, 40)),
        "`SVC`, 100,000 x 40": (fit_model, hr.SVC(), (100_000, 40)),
        "Forest of 100, 100,000 x 40": (fit_model, hr.RandomForestClassifier(), (100_000, 40)),
        "kNN, 150,000 x 40, with prediction": (
            fit_and_predict,
            hr.KNeighborsClassifier(),
            (150_000, 40),
        ),
    }
    print_rows("Fit", {name: partial(*job) for name, job in jobs.items()})


def measure_comparison():
    """Run a whole comparison."""
    jobs = {
        f"`compare`, {n_samples:,} x 20": partial(run_comparison, (n_samples, 20))
        for n_samples in (10_000, 50_000)
    }
    print_rows("Job", jobs, repetition_count=2)
    if CPU_COUNT < TARGET_THREADS:
        speedups = [
            estimate_speedup(job, TARGET_THREADS, shares_gil=False)[0] for job in jobs.values()
        ]
        listed = " and ".join(f"{speedup:.1f}x" for speedup in speedups)
        print(f"Without a GIL, as on a free-threaded Python, the estimates are {listed}.\n")


STUDIES = [measure_machine, measure_boosting, measure_estimators, measure_comparison]
