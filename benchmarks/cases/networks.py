"""The neural network and logistic regression.

In the "epochs" cases, both sides train one network of the same shape on the same number of samples,
with their default batch sizes and no embeddings. The quality column is the test log loss.
"""

import warnings
from functools import partial

from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier

from benchmarks import data
from benchmarks.harness import HEDGEROW, Benchmark
from hedgerow.linear_model import LogisticClassifier
from hedgerow.neural_network import NeuralNetClassifier

N_EPOCHS = 10


class FixedEpochMLP(MLPClassifier):
    def fit(self, X, y):
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            return super().fit(X, y)


class FixedEpochNetwork(NeuralNetClassifier):
    def fit(self, X, y):
        self.n_steps = N_EPOCHS * len(y) // self.batch_size
        return super().fit(X, y)


def format_log_loss(model, split):
    return f"{log_loss(split.y_test, model.predict_proba(split.X_test)):.3f}"


def make_epoch_benchmark(name, load_data, width, scaling="robust"):
    params = {"n_estimators": 1, "n_bins": 0, "early_stopping": False, "scaling": scaling}
    implementations = {
        HEDGEROW: partial(FixedEpochNetwork, width, random_state=0, **params),
        "scikit-learn": partial(FixedEpochMLP, (width, width), max_iter=N_EPOCHS, random_state=0),
    }
    return Benchmark(
        f"{name}, {N_EPOCHS} epochs", load_data, implementations, quality=format_log_loss
    )


def make_logistic_benchmark(name, load_data):
    implementations = {
        HEDGEROW: LogisticClassifier,
        "scikit-learn": partial(LogisticRegression, max_iter=1000),
    }
    return Benchmark(f"Logistic, {name}", load_data, implementations, ("fit",), format_log_loss)


LOADERS = {name: partial(data.load_table, name, scaled=True) for name in ("letter", "calhous")}
BENCHMARKS = [
    *(make_epoch_benchmark(name, load_data, 96) for name, load_data in LOADERS.items()),
    make_epoch_benchmark("MNIST PCA-50", partial(data.load_mnist, 50), 128, "common"),
    *(make_logistic_benchmark(name, load_data) for name, load_data in LOADERS.items()),
]
