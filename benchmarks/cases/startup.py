"""Whole processes on scikit-learn's digits: with an empty kernel cache, and the next run."""

import os
import subprocess
import sys
import tempfile
import time

from matplotlib.cbook import get_sample_data

from benchmarks.harness import format_duration, print_table

LOAD_DIGITS = "from sklearn.datasets import load_digits; X, y = load_digits(return_X_y=True)"
ESTIMATOR_NAMES = ("SVC", "KNeighborsClassifier", "RandomForestClassifier", "LogitBoostClassifier")
PORTRAIT_PATH = get_sample_data("grace_hopper.jpg", asfileobj=False)


def time_process(arguments, directory):
    environment = os.environ | {"NUMBA_CACHE_DIR": directory}
    start_time = time.perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, env=environment, cwd=directory, check=True, capture_output=True)
    return time.perf_counter() - start_time


def measure_program(name, *arguments):
    with tempfile.TemporaryDirectory() as directory:
        return name, *(format_duration(time_process(arguments, directory)) for _ in range(2))


def iter_rows():
    yield measure_program(
        "Import scikit-learn and load the digits", "-c", f"import sklearn.svm; {LOAD_DIGITS}"
    )
    for name in ESTIMATOR_NAMES:
        program = f"from hedgerow import {name}; {LOAD_DIGITS}; {name}().fit(X, y).predict(X)"
        yield measure_program(f"`{name}`, fit and predict", "-c", program)
    yield measure_program("`hedgerow --help`", "-m", "hedgerow", "--help")
    yield measure_program("`hedgerow compare`", "-m", "hedgerow", "compare")
    yield measure_program(
        "`hedgerow detect`, on a portrait", "-m", "hedgerow", "detect", PORTRAIT_PATH
    )


def measure_processes():
    print_table(("A new process", "Empty cache", "Warm"), iter_rows())


STUDIES = [measure_processes]
