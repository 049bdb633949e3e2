"""Whole comparisons. Each study is one run of `compare` with its defaults.

Settings were chosen on training rows. But these tables' test rows have been scored several times,
and some of the search's design answers their results, so expect a smaller lead on other tables.
"""

import math
import statistics
import time

import numpy as np
import pandas as pd
from sklearn.metrics import log_loss

from benchmarks import data
from benchmarks.harness import print_table
from hedgerow import compare

TABLES_DIRECTORY = data.DATA_DIRECTORY / "tables"
MAX_TRAINING_ROWS, MAX_TEST_ROWS = 5000, 10_000


def split_reference_table(name):
    """Return the training and test parts on which the reference losses were measured."""
    path = TABLES_DIRECTORY / f"{name}.csv.gz"
    frame = pd.read_csv(path, keep_default_na=False, na_values=[""], low_memory=False)
    y = pd.factorize(frame.pop(frame.columns[-1]), sort=True)[0]
    order = np.random.RandomState(0).permutation(len(y))
    is_test = np.zeros(len(y), bool)
    for label in np.unique(y):
        is_test[order[y[order] == label][2::3]] = True
    train = order[~is_test[order]][:MAX_TRAINING_ROWS]
    test = order[is_test[order]][:MAX_TEST_ROWS]
    return data.Split(frame.iloc[train], y[train], frame.iloc[test], y[test])


def read_references():
    return pd.read_csv(TABLES_DIRECTORY / "reference_losses.tsv", sep="\t")


def load_kernels():
    compare(*split_reference_table("eucalyptus")[:2])


def measure_tables():
    """Test log loss on public tables, beside stored losses of AutoGluon (90 s) and CatBoost.

    The peers' losses come with the data, and were measured on the same splits on one core.
    """
    load_kernels()
    rows, ratios, release_ratios, cpu_times = [], [], [], []
    for reference in read_references().itertuples():
        split = split_reference_table(reference.name)
        start_time = time.process_time()
        model = compare(split.X, split.y).model
        cpu_times.append(time.process_time() - start_time)
        loss = log_loss(split.y_test, model.predict_proba(split.X_test))
        peer_losses = reference.autogluon, reference.catboost
        ratios.append(loss / np.nanmin(peer_losses))
        release_ratios.append(loss / reference.released)
        losses = ["" if math.isnan(each) else f"{each:.4f}" for each in (loss, *peer_losses)]
        rows.append((reference.name, f"{len(split.y):,}", f"{cpu_times[-1]:.1f}", *losses))
    print_table(("Table", "Rows", "CPU seconds", "hedgerow", "AutoGluon", "CatBoost"), rows)
    print(
        f"Lower than both peers on {sum(ratio < 1 for ratio in ratios)} of {len(ratios)} tables. "
        f"The geometric mean is {statistics.geometric_mean(ratios):.3f} of the better peer's loss, "
        f"and {statistics.geometric_mean(release_ratios):.3f} of the previous release's, "
        f"at a median of {statistics.median(cpu_times):.1f} CPU seconds.\n"
    )


def measure_mnist():
    """All models on 20,000 MNIST digits, as 50 principal components."""
    split = data.truncate_split(data.load_mnist(50), 20_000)
    result = compare(split.X, split.y, test=(split.X_test, split.y_test))
    scored = result.summary.dropna(subset="accuracy")[:6]
    rows = [
        (row.model, f"{1 - row.accuracy:.2%}", f"{row.cross_entropy:.4f}", f"{row.train_rows:,}")
        for row in scored.itertuples()
    ]
    print_table(("Model", "Error", "Cross-entropy", "Training rows"), rows)
    print(f"The comparison took {result.seconds:.1f} s.\n")


STUDIES = [measure_tables, measure_mnist]
