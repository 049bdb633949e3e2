"""Exact neighbors and class means."""

from functools import partial

import numpy as np
from sklearn import neighbors

import hedgerow
from benchmarks import data
from benchmarks.harness import Benchmark, Split


class VotingClassifier:
    """A library that only finds neighbors, wrapped as a 5-NN classifier."""

    def fit(self, X, y):
        self.y, self.index = y, self.build_index(X)
        return self

    def predict(self, X):
        labels = self.y[self.find_neighbors(X)]
        vote_counts = (labels[:, :, None] == labels[:, None, :]).sum(2)
        return labels[np.arange(len(labels)), vote_counts.argmax(1)]


class FaissClassifier(VotingClassifier):
    def build_index(self, X):
        import faiss

        index = faiss.IndexFlatL2(X.shape[1])
        index.add(X)
        return index

    def find_neighbors(self, X):
        return self.index.search(X, 5)[1]


class SciPyClassifier(VotingClassifier):
    def build_index(self, X):
        from scipy.spatial import cKDTree

        return cKDTree(X, balanced_tree=False)

    def find_neighbors(self, X):
        return self.index.query(X, 5, workers=-1)[1]


def make_intelex_classifier(**params):
    from sklearnex.neighbors import KNeighborsClassifier

    return KNeighborsClassifier(**params)


PEERS = {
    "scikit-learn": partial(neighbors.KNeighborsClassifier, n_jobs=-1),
    "intelex": partial(make_intelex_classifier, algorithm="brute"),
    "intelex k-d": partial(make_intelex_classifier, algorithm="kd_tree"),
    "FAISS": FaissClassifier,
    "SciPy": SciPyClassifier,
}


def make_knn_benchmark(name, load_data, peers=("scikit-learn",), **params):
    implementations = {
        "hedgerow": lambda: hedgerow.KNeighborsClassifier(**params),
        **{peer: partial(PEERS[peer], **params) for peer in peers},
    }
    return Benchmark(name, load_data, implementations, stages=("fit+predict",))


def load_covtype_numeric():
    X, y, X_test, y_test = data.load_table("covtype")
    return Split(X[:, :10].copy(), y, X_test[:, :10].copy(), y_test)


def make_noise(n_train, n_features):
    rng = np.random.default_rng(0)
    X, y = (
        rng.standard_normal((n_train + 2000, n_features), np.float32),
        rng.integers(0, 2, n_train + 2000),
    )
    return Split(X[:n_train], y[:n_train], X[n_train:], y[n_train:])


def load_mnist_pca(n_train=None, n_test=None):
    return data.truncate_split(data.load_mnist(50), n_train, n_test)


BENCHMARKS = [
    make_knn_benchmark("MNIST, pixels", data.load_mnist, ["intelex"]),
    make_knn_benchmark("MNIST, PCA-50", load_mnist_pca, ["scikit-learn", "intelex", "FAISS"]),
    make_knn_benchmark("letter", partial(data.load_table, "letter"), PEERS),
    make_knn_benchmark("calhous", partial(data.load_table, "calhous", scaled=True), PEERS),
    make_knn_benchmark("covtype, 10 columns", load_covtype_numeric, ["intelex k-d", "SciPy"]),
    make_knn_benchmark(
        "One query, MNIST pixels", lambda: data.truncate_split(data.load_mnist(), None, 1)
    ),
    make_knn_benchmark(
        "50 queries, MNIST pixels", lambda: data.truncate_split(data.load_mnist(), None, 50)
    ),
    make_knn_benchmark("100 rows, PCA-50", partial(load_mnist_pca, 100, 100)),
    make_knn_benchmark("2,000 rows, PCA-50", partial(load_mnist_pca, 2000, 500)),
    make_knn_benchmark("20 Newsgroups, cosine", data.load_newsgroups, metric="cosine"),
    make_knn_benchmark(
        "Manhattan, PCA-50", partial(load_mnist_pca, 20000, 1000), metric="manhattan"
    ),
    make_knn_benchmark(
        "Chebyshev, calhous", partial(data.load_table, "calhous", scaled=True), metric="chebyshev"
    ),
    make_knn_benchmark("Noise, 20,000 x 500", partial(make_noise, 20000, 500)),
    Benchmark(
        "Centroid, MNIST pixels",
        data.load_mnist,
        {"hedgerow": hedgerow.NearestCentroid, "scikit-learn": neighbors.NearestCentroid},
        stages=("fit+predict", "predict 1"),
    ),
]
