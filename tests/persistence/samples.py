"""A small fitted model of each class that a model file can hold.

``python -m tests.persistence.samples`` writes those that aren't yet in ``model_files/``, each with
its outputs. Every later release must open those files and give the same outputs, so a released file
is never written again, and the inputs here never change.
"""

import sys
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn import compose, decomposition, impute, model_selection, preprocessing, tree
from sklearn.feature_extraction import text
from sklearn.pipeline import make_pipeline

import hedgerow as h
from hedgerow import features
from hedgerow.calibration import RepeatedRowClassifier
from hedgerow.decision import CostRule, ThresholdRule
from hedgerow.ensemble.voting import LogitVotingClassifier, WeightedVotingClassifier
from hedgerow.features.reduction import Reducer
from hedgerow.features.virtual_svc import VirtualSVC
from hedgerow.io.dataset import as_dataset
from hedgerow.linear_model import LogisticClassifier
from hedgerow.naive_bayes import NaiveBayesClassifier
from hedgerow.neighbors import NearestNeighbors
from hedgerow.neural_network import NeuralNetClassifier
from hedgerow.persistence.model_file import FORMAT_VERSION
from hedgerow.pipeline import PipelineClassifier

MODEL_FILE_DIRECTORY = Path(__file__).parent / "model_files"


@cache
def make_input(input_name):
    """Return rows and labels. `RandomState` is the generator whose stream NumPy never changes."""
    rng, y = np.random.RandomState(0), np.arange(45) % 3
    X = rng.normal(size=(45, 4)) + y[:, None]
    words = np.array(["oak", "ash", "elm", "yew", "box"])
    texts = [" ".join(words[label + rng.randint(3, size=5)]) for label in y]
    images = rng.randint(40, size=(45, 12, 12)) + 200 * (np.arange(12) // 4 == y[:, None, None])
    X_missing = np.where(rng.rand(45, 4) < 0.1, np.nan, X)
    X_missing[:, 3] = (y + (rng.rand(45) < 0.2)) % 4
    table = pd.DataFrame(
        {
            "id": np.arange(45),
            "size": X_missing[:, 0],
            "wood": words[X_missing[:, 3].astype(int)],
            "felled": np.datetime64("2020-01-01") + rng.randint(900, size=45),
            "remark": texts,
        }
    )
    return {
        "numbers": (X, y),
        "two classes": (X.astype(np.float32), y > 0),
        "named": (pd.DataFrame(X, columns=list("abcd")), words[y].astype(object)),
        "missing": (X_missing, y),
        "sparse": (sparse.csr_array(np.pad(X * (X > 1), ((0, 0), (0, 30)))), y),
        "table": (table, words[y]),
        "texts": (texts, y),
        "images": (images.astype(np.uint8), y),
        "large images": (list(np.kron(images[:6], np.ones((6, 6))).astype(np.uint8)), y[:6]),
        "audio": ([(np.sin(np.arange(900) * (0.2 + k / 9)), 8000) for k in range(6)], y[:6]),
        "scene": (
            np.kron(rng.randint(256, size=(20, 20)), np.ones((3, 3))).astype(np.uint8),
            None,
        ),
    }[input_name]


def make_encoded_model(encoder, estimator, **params):
    return PipelineClassifier([encoder], estimator, **params)


def make_sklearn_pipeline():
    scalers = "StandardScaler", "MinMaxScaler", "MaxAbsScaler", "Normalizer"
    steps = [getattr(preprocessing, name)() for name in scalers]
    return make_pipeline(*steps, decomposition.PCA(3, whiten=True), h.NearestCentroid())


def make_sklearn_table_pipeline():
    encoder = compose.make_column_transformer(
        (impute.SimpleImputer(add_indicator=True), ["size"]),
        (preprocessing.OneHotEncoder(), ["wood"]),
        (preprocessing.OrdinalEncoder(), ["wood"]),
        (text.TfidfVectorizer(), "remark"),
        (text.CountVectorizer(), "remark"),
    )
    return make_pipeline(encoder, h.NearestCentroid())


def make_small_tree(**options):
    return h.DecisionTreeClassifier(max_depth=2, random_state=0, **options)


# Each sample's input, and how to make its unfitted model.
SAMPLES = {
    "knn": ("named", lambda: h.KNeighborsClassifier(3, weights="distance")),
    "knn-sparse": ("sparse", lambda: h.KNeighborsClassifier(3, weights="distance")),
    "nearest-neighbors": ("numbers", lambda: NearestNeighbors(n_neighbors=3)),
    "centroid": ("numbers", lambda: h.NearestCentroid()),
    "local-centroid": ("numbers", lambda: h.NearestLocalCentroid(3)),
    "mahalanobis": ("two classes", lambda: h.MahalanobisClassifier()),
    "svm": ("numbers", lambda: h.SVC(class_weight={0: 2})),
    "svm-sparse": ("sparse", lambda: h.SVC(kernel="poly")),
    "linear-svm": ("two classes", lambda: h.LinearSVC(random_state=0)),
    "tree": ("missing", lambda: make_small_tree(categorical_features=[3])),
    "forest": ("numbers", lambda: h.RandomForestClassifier(3, random_state=0)),
    "extra-tree": ("missing", lambda: h.ExtraTreeClassifier(max_depth=2, random_state=0)),
    "extra-trees": ("numbers", lambda: h.ExtraTreesClassifier(3, random_state=0)),
    "bagging": ("numbers", lambda: h.BaggingClassifier(n_estimators=3, random_state=0)),
    "bagging-centroids": (
        "numbers",
        lambda: h.BaggingClassifier(h.NearestCentroid(), 2, max_features=3, random_state=0),
    ),
    "logitboost": (
        "missing",
        lambda: h.LogitBoostClassifier(3, min_samples_leaf=5, random_state=0),
    ),
    "gradient-boosting": (
        "numbers",
        lambda: h.GradientBoostingClassifier(n_estimators=3, subsample=0.8, random_state=0),
    ),
    "hist-gradient-boosting": (
        "missing",
        lambda: h.HistGradientBoostingClassifier(max_iter=3, early_stopping=True, random_state=0),
    ),
    "boosted-trees": (
        "missing",
        lambda: h.AdaBoostClassifier(
            tree.DecisionTreeClassifier(max_depth=2), n_estimators=3, random_state=0
        ),
    ),
    "boosted-lines": (
        "two classes",
        lambda: h.AdaBoostClassifier(h.ObliqueStump(), n_estimators=3, random_state=0),
    ),
    "boosted-svms": (
        "two classes",
        lambda: h.AdaBoostClassifier(h.LinearSVC(), n_estimators=2, random_state=0),
    ),
    "oblique-stump": ("two classes", lambda: h.ObliqueStump(random_state=0)),
    "cascade": ("two classes", lambda: h.CascadeClassifier(random_state=0)),
    "ecoc": ("numbers", lambda: h.OutputCodeClassifier(LogisticClassifier(), random_state=0)),
    "platt": ("two classes", lambda: h.CalibratedClassifier(h.NearestCentroid(), cv=3)),
    "isotonic": (
        "numbers",
        lambda: h.CalibratedClassifier(h.NearestCentroid(), method="isotonic", cv=3),
    ),
    "neural-net": ("numbers", lambda: NeuralNetClassifier(4, n_steps=20, random_state=0)),
    "blend": (
        "numbers",
        lambda: WeightedVotingClassifier([LogisticClassifier(), NaiveBayesClassifier()], [2, 1]),
    ),
    "logit-blend": (
        "numbers",
        lambda: LogitVotingClassifier([LogisticClassifier(), make_small_tree()], [0.7, 0.4]),
    ),
    "sklearn-steps": ("named", make_sklearn_pipeline),
    "sklearn-table": ("table", make_sklearn_table_pipeline),
    "fixed-threshold": (
        "two classes",
        lambda: model_selection.FixedThresholdClassifier(h.NearestCentroid(), threshold=0.9),
    ),
    "tuned-threshold": (
        "two classes",
        lambda: model_selection.TunedThresholdClassifierCV(h.NearestCentroid(), cv=2),
    ),
    "reduced": ("numbers", lambda: make_encoded_model(Reducer("pca:2"), LogisticClassifier())),
    "table": (
        "table",
        lambda: make_encoded_model(features.TableEncoder(scaling="ranks"), LogisticClassifier()),
    ),
    "table-for-trees": (
        "table",
        lambda: make_encoded_model(features.TableEncoder("trees"), make_small_tree()),
    ),
    "table-with-repeats": (
        "table",
        lambda: PipelineClassifier(
            [],
            RepeatedRowClassifier(
                make_encoded_model(features.TableEncoder("trees", ratios=True), make_small_tree()),
                features.TableEncoder("trees"),
            ),
        ),
    ),
    "table-with-costs": (
        "table",
        lambda: make_encoded_model(
            features.TableEncoder(target_encoding="pairs"),
            LogisticClassifier(),
            decision_rule=CostRule.from_class_weights([1, 2, 5]),
        ),
    ),
    "threshold": (
        "two classes",
        lambda: PipelineClassifier(
            [], LogisticClassifier(), positive_label=False, decision_rule=ThresholdRule(0, 0.2)
        ),
    ),
    "table-sparse": (
        "sparse",
        lambda: make_encoded_model(features.TableEncoder(), LogisticClassifier()),
    ),
    "bag-of-words": (
        "texts",
        lambda: make_encoded_model(features.BagOfWords(), NaiveBayesClassifier()),
    ),
    "virtual-svm": ("images", lambda: VirtualSVC(steps=[features.Gradients(2)])),
    "pixels": ("images", lambda: features.Pixels()),
    "deskewed": ("images", lambda: features.Deskewed()),
    "gradients": ("images", lambda: features.Gradients(2)),
    "visual-words": ("large images", lambda: features.VisualWords(4, levels=1)),
    "sound": ("audio", lambda: features.SoundFeatures(3, spans=1)),
    "detector": ("scene", None),
}


def fit_sample(name):
    input_name, make = SAMPLES[name]
    X, y = make_input(input_name)
    if name == "detector":
        detector = h.ObjectDetector((12, 12), max_stages=1, max_learners=20, n_samples=100)
        return detector.fit(list(make_input("images")[0][::3]), [X])
    if not name.startswith("table"):
        return make().fit(X, y)
    data = as_dataset(X, y)
    return make().set_params(schema=data.schema).fit(data.X, data.y)


def compute_outputs(name, model):
    """Return a model's outputs on its sample's input, by method."""
    X = make_input(SAMPLES[name][0])[0]
    if name == "detector":
        return {"detect": model.detect(np.vstack(make_input("images")[0][:6]), min_neighbors=0)}
    if name == "nearest-neighbors":
        return {"kneighbors": model.kneighbors(X)[0]}
    if not hasattr(model, "predict"):
        return {"transform": model.transform(X[:3])}
    methods = [m for m in ("predict_proba", "decision_function") if hasattr(model, m)]
    return {
        "predict": np.array(model.predict(X).tolist()),
        **{m: getattr(model, m)(X) for m in methods},
    }


def write_model_files(names):
    """Write the samples named, or else those that have no file yet."""
    directory = MODEL_FILE_DIRECTORY / f"format-{FORMAT_VERSION}"
    for name in names or [n for n in SAMPLES if not (directory / f"{n}.hedgerow").exists()]:
        model = fit_sample(name)
        h.save(model, directory / f"{name}.hedgerow")
        np.savez_compressed(directory / f"{name}.npz", **compute_outputs(name, model))


if __name__ == "__main__":
    write_model_files(sys.argv[1:])
