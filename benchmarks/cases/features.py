"""Feature extraction, on one thread because the peers have only one.

"predict" is `transform`. The error is that of an SVM trained on each library's features. The HOG
peers have as many features as `Gradients`, but do not deskew.
"""

import subprocess
import sys
import tarfile
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import LeaveOneGroupOut, StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import hedgerow
from benchmarks import data
from benchmarks.harness import HEDGEROW, Benchmark, Split, format_duration, print_table
from hedgerow.features import Gradients, SoundFeatures, TfIdf
from hedgerow.plots import style

FIGURE_PATH = Path(__file__).parents[2] / "docs" / "images" / "digit-study.png"
NEIGHBOR_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30)
DEVELOPMENT_SPEAKERS = ("george", "jackson", "lucas", "nicolas")  # chose SoundFeatures' design


class TransformerAdapter:
    """Exposes a transformer's `transform` as `predict`, which the harness times."""

    def __init__(self, transformer_class, *args, **params):
        self.transformer = transformer_class(*args, **params)
        self.predict = self.transformer.transform

    def fit(self, X, y):
        self.transformer.fit_transform(X, y)
        return self


class PerImageTransformer:
    def __init__(self, make_function):
        self.compute_features = make_function()

    def transform(self, X):
        return np.array([self.compute_features(image) for image in X], np.float32)

    def fit_transform(self, X, y):
        return self.transform(X)


def make_skimage_hog():
    """Use eight orientations in 7 by 7 cells, like `Gradients`. A single block is fastest."""
    from skimage.feature import hog

    return lambda image: hog(image, 8, (4, 4), (7, 7), "L1-sqrt")


def make_opencv_hog():
    import cv2

    cv2.setNumThreads(1)
    size = (28, 28)
    return cv2.HOGDescriptor(size, size, (4, 4), (4, 4), 8, 1, -1, 0, 0.2, False, 64, True).compute


def load_digit_images():
    X, y, X_test, y_test = data.truncate_split(data.load_mnist(), 10_000)
    X, X_test = (np.uint8(np.rint(255 * pixels)).reshape(-1, 28, 28) for pixels in (X, X_test))
    return Split(X, y, X_test, y_test)


def load_posts(n_posts):
    frame = pd.read_csv(data.DATA_DIRECTORY / "text" / "20newsgroups.csv.gz")
    frame = frame.sample(2 * n_posts, random_state=0)
    X, y = frame["text"].tolist(), frame["label"].to_numpy(str)
    return Split(X[:n_posts], y[:n_posts], X[n_posts:], y[n_posts:])


def measure_error(make_classifier, extractor, split):
    """Return the test error of a classifier that is trained on the extractor's features."""
    classifier = make_classifier().fit(extractor.predict(split.X), split.y)
    return f"{np.mean(classifier.predict(extractor.predict(split.X_test)) != split.y_test):.2%}"


def make_text_benchmark(name, n_posts, **params):
    return Benchmark(
        f"TF-IDF, {name}, {n_posts:,} posts",
        partial(load_posts, n_posts),
        {
            HEDGEROW: partial(TransformerAdapter, TfIdf, n_jobs=1, **params),
            "scikit-learn": partial(
                TransformerAdapter, TfidfVectorizer, sublinear_tf=True, **params
            ),
        },
        quality=partial(measure_error, hedgerow.LinearSVC),
    )


BENCHMARKS = [
    Benchmark(
        "Gradients, 10,000 digits",
        load_digit_images,
        {
            HEDGEROW: partial(TransformerAdapter, Gradients, n_jobs=1),
            "scikit-image hog": partial(TransformerAdapter, PerImageTransformer, make_skimage_hog),
            "OpenCV HOG": partial(TransformerAdapter, PerImageTransformer, make_opencv_hog),
        },
        ("predict",),
        partial(measure_error, partial(hedgerow.SVC, C=10)),
    ),
    make_text_benchmark("words", 3000),
    make_text_benchmark("1-2 words", 2000, ngram_range=(1, 2)),
    make_text_benchmark("2-5 characters", 500, analyzer="char_wb", ngram_range=(2, 5)),
]


def score_spoken_digits():
    """Accuracy of a standardized `SVC(C=10)` on spoken digits, holding out each of six speakers."""
    archive_path = data.DATA_DIRECTORY / "audio" / "fsdd.tar.gz"
    with tempfile.TemporaryDirectory() as directory, tarfile.open(archive_path) as archive:
        archive.extractall(directory, filter="data")
        paths = sorted(Path(directory).glob("fsdd/*/*.wav"))
        features_by_name = {
            repr(extractor): extractor.fit_transform(paths)
            for extractor in (SoundFeatures(), SoundFeatures(gradient_bands=0))
        }
    y, speakers = np.array([path.stem.split("_")[:2] for path in paths]).T
    is_development = np.isin(np.unique(speakers), DEVELOPMENT_SPEAKERS)
    model = make_pipeline(StandardScaler(), hedgerow.SVC(C=10))

    def format_row(name, X):
        by_speaker = cross_val_score(model, X, y, groups=speakers, cv=LeaveOneGroupOut())
        shuffled = cross_val_score(model, X, y, cv=StratifiedKFold(6, shuffle=True, random_state=0))
        accuracies = by_speaker.mean(), by_speaker.min(), by_speaker[~is_development].mean()
        return f"`{name}`", *(f"{accuracy:.1%}" for accuracy in (*accuracies, shuffled.mean()))

    header = (
        "Features",
        "Unseen speaker, mean",
        "Worst speaker",
        "The two speakers that chose no design",
        "Same speakers on both sides",
    )
    print_table(header, (format_row(*item) for item in features_by_name.items()))


def run_digit_study():
    """Each family on MNIST's first 50 principal components, with untuned hyperparameters."""
    X, y, X_test, y_test = data.load_mnist(50)
    errors_by_k = {}
    for name, model in {
        "kNN": hedgerow.KNeighborsClassifier(max(NEIGHBOR_COUNTS)),
        "local centroid": hedgerow.NearestLocalCentroid(max(NEIGHBOR_COUNTS)),
    }.items():
        path = model.fit(X, y).predict_proba_path(X_test, NEIGHBOR_COUNTS)
        errors_by_k[name] = [np.mean(probabilities.argmax(1) != y_test) for probabilities in path]
    errors, rows = {}, []
    for name, model in {
        "centroid": hedgerow.NearestCentroid(),
        "local centroid, k = 10": hedgerow.NearestLocalCentroid(10),
        "kNN, k = 5": hedgerow.KNeighborsClassifier(5),
        "linear SVM, one-versus-rest": hedgerow.LinearSVC(),
        "linear SVM, one-versus-one": hedgerow.SVC(kernel="linear", C=0.1),
        "RBF SVM, one-versus-rest": hedgerow.SVC(C=10, multi_class="ovr"),
        "RBF SVM, one-versus-one": hedgerow.SVC(C=10),
        "tree": hedgerow.DecisionTreeClassifier(random_state=0),
        "bagging, 100 trees": hedgerow.BaggingClassifier(n_estimators=100, random_state=0),
        "forest, 100 trees": hedgerow.RandomForestClassifier(random_state=0),
    }.items():
        start_time = time.perf_counter()
        errors[name] = np.mean(model.fit(X, y).predict(X_test) != y_test)
        seconds = time.perf_counter() - start_time
        rows.append((name, f"{errors[name]:.2%}", format_duration(seconds)))
    print_table(("Model", "Test error", "Fit and predict"), rows)
    plot_digit_study(errors_by_k, errors).savefig(FIGURE_PATH)


def plot_digit_study(errors_by_k, errors):
    figure = style.create_figure(8.4, 3.2)
    left, right = figure.subplots(1, 2)
    for index, (name, curve) in enumerate(errors_by_k.items()):
        color = style.get_color(index + 1)
        left.plot(NEIGHBOR_COUNTS, 100 * np.array(curve), "o-", color=color, markersize=3.5)
        label_position = NEIGHBOR_COUNTS[-1], 100 * curve[-1] + 0.12
        left.text(*label_position, name, color=color, ha="right", size=style.FONT_SIZE)
    style.apply_style(left, "Neighbors", "k", "Test error, %").set_ylim(0, 4)
    names = sorted(errors, key=errors.get, reverse=True)
    bars = right.barh(names, [100 * errors[name] for name in names], 0.65, color=style.ACCENT_COLOR)
    right.bar_label(bars, fmt="%.2f", padding=3, color=style.TEXT_COLOR, size=style.FONT_SIZE - 1)
    style.apply_style(right, "Every family", "Test error, %", grid=False).margins(x=0.12)
    return figure


def run_mnist_command():
    """`hedgerow compare` on MNIST's files, with the standard split."""
    options = "--features gradients --reduce pca:100 --models svm"
    command = [sys.executable, "-m", "hedgerow", "compare", data.DATA_DIRECTORY / "mnist"]
    with tempfile.TemporaryDirectory() as output_directory:
        start_time = time.perf_counter()
        subprocess.run(
            [*command, *options.split(), "--out", output_directory], check=True, capture_output=True
        )
        seconds = time.perf_counter() - start_time
        leaderboard = pd.read_csv(Path(output_directory, "leaderboard.csv"))
    accuracy = leaderboard[leaderboard["selected"]].iloc[0]["accuracy"]
    row = f"`{options}`", f"{1 - accuracy:.2%}", format_duration(seconds)
    print_table(("Options", "Test error", "Whole command"), [row])


STUDIES = [score_spoken_digits, run_digit_study, run_mnist_command]
