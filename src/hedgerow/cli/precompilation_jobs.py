"""Small jobs that call, and so compile, the kernels.

``python -m hedgerow.cli.precompilation_jobs JOB...`` runs them, and prints a line after each one.
What the jobs of a first `compare` don't need is imported late, as that `compare` is waiting.
"""

import gc
import sys
import tempfile
import warnings
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.datasets import load_digits

import hedgerow as hr
from hedgerow._typing import MatrixLike
from hedgerow.linear_model import LogisticClassifier
from hedgerow.metrics.bootstrap import Resamples
from hedgerow.metrics.scoring import compute_resampled_metrics
from hedgerow.neural_network import NeuralNetClassifier


def _predict_batches(model: Any, X: MatrixLike) -> None:
    for batch_size in 1, 30, 300, X.shape[0]:  # each size has a code path of its own
        model.predict(X[:batch_size])


def _fit_as_compare_does(*models: Any, dtype: type = np.float32, n_samples: int = 1200) -> None:
    """Fit on samples of the `dtype` that `compare` passes, and predict."""
    pixels, digits = load_digits(return_X_y=True)
    X = (pixels / 16).astype(dtype)
    for model in models:
        _predict_batches(model.fit(X[:n_samples], digits[:n_samples]), X)


def _score_centroids() -> None:
    _fit_as_compare_does(hr.NearestCentroid(), hr.MahalanobisClassifier())
    resamples = Resamples.make_bootstrap(np.arange(4), 0, None)
    compute_resampled_metrics(np.array([0, 1, 0, 1]), np.full((4, 2), 0.5), resamples)


def _fit_linear_models() -> None:
    _fit_as_compare_does(LogisticClassifier(), hr.LinearSVC())
    _fit_as_compare_does(hr.LinearSVC(), n_samples=300)  # fewer samples have another solver


def _compare_digits() -> None:
    X, y = load_digits(return_X_y=True)
    model = hr.compare(X, y).model
    hr.compute_shap_values(model, X[:1])  # as the report does


def _compare_tables() -> None:
    """Compare on every type of column, and on texts alone."""
    import pandas as pd

    rng = np.random.default_rng(0)
    texts = [" ".join(words) for words in rng.integers(400, size=(300, 9)).astype(str) + "x"]
    frame = pd.DataFrame(
        {
            "number": np.where(rng.random(300) < 0.1, np.nan, rng.random(300)),
            "category": rng.choice(list("abc"), 300),
            "date": pd.to_datetime(rng.integers(20_000, size=300), unit="D"),
            "text": texts,
        }
    )
    for X, n_classes in product((frame, frame.drop(columns="text"), frame[["text"]]), (2, 3)):
        model = hr.compare(X, rng.integers(n_classes, size=300)).model
        hr.explain(model, X, row=0)


def _fit_on_each_input(models: list[Any]) -> None:
    """Fit and predict on float64, float32 and sparse samples, of ten classes and of two."""
    pixels, digits = load_digits(return_X_y=True)
    noise = np.random.default_rng(0).random((3, *pixels.shape))
    samples = np.concatenate((pixels + noise) * (pixels > 4) / 16)
    labels = np.tile(digits, 3)
    matrices = samples, samples.astype(np.float32), sparse.csr_array(samples * (samples > 0.99))
    for model, X, y in product(models, matrices, (labels, labels == 3)):
        if not sparse.issparse(X) or model.__sklearn_tags__().input_tags.sparse:
            _predict_batches(model.fit(X, y), X)


def _fit_tree_models() -> None:
    models: list[Any] = [
        hr.DecisionTreeClassifier(ccp_alpha=1e-3),
        hr.RandomForestClassifier(3, oob_score=True),
        hr.ExtraTreesClassifier(3),
        hr.BaggingClassifier(n_estimators=2),
        hr.AdaBoostClassifier(n_estimators=3),
        hr.AdaBoostClassifier(hr.DecisionTreeClassifier(max_depth=3), n_estimators=3),
        hr.LogitBoostClassifier(3, early_stopping=True),
        hr.HistGradientBoostingClassifier(max_iter=3),
    ]
    _fit_on_each_input([*models, hr.GradientBoostingClassifier(n_estimators=3)])
    pixels, digits = load_digits(return_X_y=True)
    X_missing = np.where(pixels == 7, np.nan, pixels)
    for model in models:
        if "categorical_features" in model.get_params(deep=False):
            model.set_params(categorical_features=[20]).fit(X_missing, digits).predict(X_missing)
    hr.compute_shap_values(models[0], pixels[:1])
    hr.CascadeClassifier().fit(pixels, digits == 3).predict(pixels)


def _fit_on_many_samples() -> None:
    """Grow trees whose nodes are large enough for threads to share."""
    rng = np.random.default_rng(0)
    X = rng.integers(9, size=(60_000, 50)).astype(np.float32)
    y = rng.integers(2, size=len(X))
    for categorical_features in None, [0]:
        hr.DecisionTreeClassifier(max_depth=2, categorical_features=categorical_features).fit(X, y)


def _fit_other_models() -> None:
    _fit_on_each_input(
        [
            hr.SVC(),
            hr.SVC(kernel="linear", multi_class="ovr"),
            hr.LinearSVC(),
            hr.LinearSVC(loss="hinge"),
            hr.LinearSVC(penalty="l1"),
            hr.KNeighborsClassifier(),
            hr.KNeighborsClassifier(metric="manhattan"),
            hr.NearestCentroid(),
            hr.NearestLocalCentroid(),
            hr.AdaBoostClassifier(hr.ObliqueStump(), n_estimators=3),
            hr.OutputCodeClassifier(hr.AdaBoostClassifier(n_estimators=3)),
        ]
    )


def _fit_wide_models() -> None:
    """Fit on as many features as text has, which take other solvers and a wider tree layout."""
    rng = np.random.default_rng(0)
    samples = rng.random((600, 1500)) * (rng.random((600, 1500)) < 0.02)
    samples = np.tile(samples, (2, 1))  # copies with other labels make coordinate descent slow
    samples[:, 0] = rng.integers(5, size=len(samples))
    labels = rng.integers(3, size=len(samples))
    models: list[Any] = [
        hr.LinearSVC(C=100, max_iter=60),
        hr.RandomForestClassifier(10),
        hr.RandomForestClassifier(10, categorical_features=[0]),
        hr.LogitBoostClassifier(40, min_samples_leaf=1),
    ]
    for dtype, to_matrix in product((np.float32, np.float64), (np.asarray, sparse.csr_array)):
        X = to_matrix(samples.astype(dtype))
        for model in models:
            _predict_batches(model.fit(X, labels), X)


def _read_tables() -> None:
    """Parse numbers from the strings of a CSV file, and from those of a data frame."""
    import pandas as pd

    from hedgerow.io.dataset import as_dataset, read_dataset

    frame = pd.DataFrame({"amount": ["1.5", "2", "?", "4.25"] * 50, "label": ["a", "b"] * 100})
    as_dataset(frame, target="label")
    with tempfile.TemporaryDirectory() as directory:
        frame.to_csv(Path(directory, "table.csv"), index=False)
        read_dataset(Path(directory, "table.csv"))


def _process_images() -> None:
    images = np.random.default_rng(0).integers(0, 256, (60, 120, 120), np.uint8)
    for extractor in hr.features.Deskewed(), hr.features.Gradients(), hr.features.VisualWords():
        extractor.fit(images[:20, :64, :64]).transform(images[:20, :64, :64])
    hr.ObjectDetector.faces().detect(images[0])
    crops = images[:, :12, :12] // 4 + np.uint8(128) * np.tri(12, dtype=np.uint8)
    hr.ObjectDetector(window=(12, 12), max_stages=2).fit(list(crops), list(images[:3]))


JOBS: dict[str, Callable[[], None]] = {
    "neighbors": lambda: _fit_as_compare_does(hr.KNeighborsClassifier(), hr.NearestLocalCentroid()),
    "svm": lambda: _fit_as_compare_does(hr.SVC()),
    "centroids": _score_centroids,
    "linear": _fit_linear_models,
    "adaboost": lambda: _fit_as_compare_does(hr.AdaBoostClassifier(n_estimators=2), dtype=float),
    "forest": lambda: _fit_as_compare_does(hr.RandomForestClassifier(2), dtype=float),
    "neural-net": lambda: _fit_as_compare_does(NeuralNetClassifier(n_estimators=1, n_steps=9)),
    "logitboost": lambda: _fit_as_compare_does(hr.LogitBoostClassifier(2), dtype=float),
    "tree models": _fit_tree_models,
    "other models": _fit_other_models,
    "wide models": _fit_wide_models,
    "tall models": _fit_on_many_samples,
    "files": _read_tables,
    "images": _process_images,
    "digits": _compare_digits,
    "tables": _compare_tables,
}

if __name__ == "__main__":
    gc.disable()  # compiling creates many lasting objects, and the process is short-lived
    with warnings.catch_warnings(action="ignore"):
        for job_name in sys.argv[1:]:
            JOBS[job_name]()
            print(job_name, flush=True)
    gc.freeze()  # or the exit would collect them all
