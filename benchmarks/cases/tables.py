"""Reading tables.

`read_dataset` also infers column types and checks for leakage and duplicates, which pandas doesn't.
"""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.data import DATA_DIRECTORY
from benchmarks.harness import format_duration, measure_seconds, print_table
from hedgerow.io.dataset import read_dataset

BENCHMARKS = []
NAMES = "tabular/glass", "tabular/adult", "tabular/khan", "tabular/covtype", "text/20newsgroups"
WIDE_COLUMN_COUNTS = 5_000, 50_000


def write_wide_table(directory, column_count):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(100, column_count)).round(3)).add_prefix("x")
    path = Path(directory, "random.csv")
    frame.assign(y=rng.integers(0, 2, len(frame))).to_csv(path, index=False)
    return path


def measure_file(path):
    dataset = read_dataset(path)
    seconds = measure_seconds(partial(read_dataset, path))
    pandas_seconds = measure_seconds(partial(pd.read_csv, path))
    size = "{:,} x {:,}".format(*dataset.X.shape)
    durations = map(format_duration, (seconds, pandas_seconds))
    return dataset.name, size, *durations, f"{pandas_seconds / seconds:.2f}x"


def measure_files():
    for name in NAMES:
        yield measure_file(DATA_DIRECTORY / f"{name}.csv.gz")
    with tempfile.TemporaryDirectory() as directory:
        for column_count in WIDE_COLUMN_COUNTS:
            yield measure_file(write_wide_table(directory, column_count))


def compare_readers():
    """Gzipped public CSV files, and uncompressed wide ones, against pandas's default parser."""
    print_table(
        ("File", "Size", "`read_dataset`", "`pandas.read_csv`", "Speed-up"), measure_files()
    )


STUDIES = [compare_readers]
