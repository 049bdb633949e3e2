"""The benchmark data sets as float32 arrays. They are read from ``../shared/data``."""

import gzip
import os
import tempfile
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.harness import Split

DATA_DIRECTORY = Path(
    os.environ.get("HEDGEROW_DATA", Path(__file__).parents[2] / "shared" / "data")
)
STANDARD_TRAINING_SIZES = {
    "adult": 32561, "letter": 16000, "satellite": 4435, "vowel": 528, "soybean": 307, "khan": 63,
}  # fmt: skip

cache_on_disk = joblib.Memory(Path(tempfile.gettempdir(), "hedgerow-benchmarks"), verbose=0).cache


def _split_data(X, y, n_train=None):
    """Use the standard split where there is one, or else a seeded 80/20."""
    if n_train is None:
        order = np.random.default_rng(0).permutation(len(y))
        X, y, n_train = X[order], y[order], len(y) * 4 // 5
    return Split(X[:n_train], y[:n_train], X[n_train:], y[n_train:])


@cache_on_disk
def load_mnist(components=None):
    """Return pixels divided by 255, or their leading principal components."""

    def read_idx(name, header):
        content = gzip.decompress((DATA_DIRECTORY / "mnist" / f"{name}-ubyte.gz").read_bytes())
        return np.frombuffer(content, np.uint8, offset=header)

    parts = "train", "t10k"
    X = np.concatenate([read_idx(f"{part}-images-idx3", 16) for part in parts]).reshape(-1, 784)
    y = np.concatenate([read_idx(f"{part}-labels-idx1", 8) for part in parts]).astype(np.int64)
    X = X / np.float32(255)
    if components:
        X = PCA(components, random_state=0).fit(X[:60000]).transform(X)
    return _split_data(np.ascontiguousarray(X), y, 60000)


@cache_on_disk
def load_table(name, scaled=False):
    """Return a table one-hot encoded and, if `scaled`, standardized. Imputes the median."""
    frame = pd.read_csv(DATA_DIRECTORY / "tabular" / f"{name}.csv.gz")
    target = frame.pop(frame.columns[-1])
    if name == "calhous":
        target = target > target.median()
    frame = pd.get_dummies(frame.drop(columns="speaker", errors="ignore"))
    X = np.ascontiguousarray(frame.fillna(frame.median()).to_numpy(np.float32))
    data = _split_data(
        X, np.unique(target, return_inverse=True)[1], STANDARD_TRAINING_SIZES.get(name)
    )
    if not scaled:
        return data
    mean = data.X.mean(0, np.float64)
    std = data.X.std(0, np.float64)
    X, X_test = ((part - mean) / np.where(std, std, 1) for part in (data.X, data.X_test))
    return data._replace(X=X.astype(np.float32), X_test=X_test.astype(np.float32))


@cache_on_disk
def load_newsgroups():
    """Return 20 Newsgroups as sparse, sublinear TF-IDF."""
    frame = pd.read_csv(DATA_DIRECTORY / "text" / "20newsgroups.csv.gz")
    data = _split_data(frame["text"].to_numpy(), np.unique(frame["label"], return_inverse=True)[1])
    vectorizer = TfidfVectorizer(sublinear_tf=True)
    return data._replace(
        X=vectorizer.fit_transform(data.X), X_test=vectorizer.transform(data.X_test)
    )


def truncate_split(data, n_train, n_test=None):
    """Return the first samples of a split."""
    return Split(data.X[:n_train], data.y[:n_train], data.X_test[:n_test], data.y_test[:n_test])
