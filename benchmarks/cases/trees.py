"""Random forests, extra trees, single trees and bagging.

intelex has only forests: its tree is a forest of one, and its bagging a forest that tries every
feature. A peer is left out where it is several times slower than the fastest.
"""

import pickle
from functools import partial

import numpy as np
from sklearn import ensemble, linear_model, tree

import hedgerow
from benchmarks import data
from benchmarks.harness import HEDGEROW, Benchmark, Split, print_table

DATASETS = {
    "MNIST": data.load_mnist,
    "MNIST, PCA-50": partial(data.load_mnist, 50),
    **{name: partial(data.load_table, name) for name in ("covtype", "adult", "letter", "calhous")},
}
SMALL_DATASETS = "adult", "letter", "calhous"
# Fewer trees on the large data sets keep the peers' fits to a few seconds.
TREE_COUNTS = {"MNIST": 10, "MNIST, PCA-50": 30, "covtype": 6}
SEED_COUNT = 3


def make_intelex_forest(class_name, *args, **params):
    from sklearnex import ensemble as intelex_ensemble

    return getattr(intelex_ensemble, class_name)(*args, random_state=0, **params)


def make_sklearn_model(class_name, **params):
    if hasattr(ensemble, class_name):
        return getattr(ensemble, class_name)(n_jobs=-1, random_state=0, **params)
    return getattr(tree, class_name)(random_state=0, **params)


def make_hedgerow_model(class_name, **params):
    return getattr(hedgerow, class_name)(random_state=0, **params)


def make_implementations(class_name, **params):
    return {
        HEDGEROW: partial(make_hedgerow_model, class_name, **params),
        "scikit-learn": partial(make_sklearn_model, class_name, **params),
    }


class OnnxForest:
    """A scikit-learn forest, converted for ONNX Runtime."""

    def fit(self, X, y):
        # skl2onnx imports these two, which scikit-learn has removed. A forest needs neither.
        for name in "PassiveAggressiveClassifier", "PassiveAggressiveRegressor":
            setattr(linear_model, name, type(name, (), {}))
        from onnxruntime import InferenceSession
        from skl2onnx import to_onnx

        forest = make_sklearn_model("RandomForestClassifier").fit(X, y)
        onnx_model = to_onnx(forest, X[:1], options={"zipmap": False})
        self.session = InferenceSession(onnx_model.SerializeToString())
        return self

    def predict(self, X):
        return self.session.run(["label"], {"X": X})[0]


def make_forest_benchmark(title, class_name, dataset):
    n_trees = TREE_COUNTS.get(dataset, 100)
    implementations = make_implementations(class_name, n_estimators=n_trees)
    implementations["intelex"] = partial(make_intelex_forest, class_name, n_trees)
    if class_name == "RandomForestClassifier":
        implementations["intelex, 32 bins"] = partial(implementations["intelex"], max_bins=32)
        slow_peers = {
            "MNIST": ("intelex", "intelex, 32 bins"),
            "MNIST, PCA-50": ("scikit-learn",),
            "covtype": ("scikit-learn",),
        }
        for peer in slow_peers.get(dataset, ()):
            del implementations[peer]
    name = f"{title} of {n_trees}, {dataset}"
    return Benchmark(name, DATASETS[dataset], implementations, ("fit",))


def make_prediction_benchmark(dataset):
    """Use forests of 100 trees, on few enough samples for every peer to fit and convert one."""
    implementations = {
        HEDGEROW: partial(make_hedgerow_model, "RandomForestClassifier"),
        "intelex": partial(make_intelex_forest, "RandomForestClassifier"),
        "ONNX Runtime": OnnxForest,
    }
    return Benchmark(
        f"Forest of 100, {dataset}, 3,000 training samples",
        lambda: data.truncate_split(DATASETS[dataset](), 3000, 20_000),
        implementations,
        ("predict", "predict 1"),
    )


def make_all_features_benchmark(title, class_name, dataset, n_trees):
    """Benchmark a single tree or bagging, which search every feature in every node."""
    implementations = make_implementations(class_name)
    implementations["intelex"] = partial(
        make_intelex_forest,
        "RandomForestClassifier",
        n_trees,
        bootstrap=n_trees > 1,
        max_features=None,
    )
    if dataset not in SMALL_DATASETS:
        del implementations["scikit-learn"]
    return Benchmark(f"{title}, {dataset}", DATASETS[dataset], implementations, ("fit",))


def make_shape_benchmark(name, load_data, class_name="RandomForestClassifier", **params):
    return Benchmark(name, load_data, make_implementations(class_name, **params))


def make_synthetic_split(n_samples, n_features, n_classes, missing_fraction=0.0):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(2 * n_samples, n_features))
    y = (X @ rng.normal(size=(n_features, n_classes))).argmax(axis=1)
    X[rng.random(X.shape) < missing_fraction] = np.nan
    return Split(X[:n_samples], y[:n_samples], X[n_samples:], y[n_samples:])


BENCHMARKS = [
    *(make_forest_benchmark("Forest", "RandomForestClassifier", name) for name in DATASETS),
    *(make_forest_benchmark("Extra trees", "ExtraTreesClassifier", name) for name in DATASETS),
    *(make_prediction_benchmark(name) for name in ("MNIST, PCA-50", "adult", "calhous")),
    *(
        make_all_features_benchmark("Tree", "DecisionTreeClassifier", name, 1)
        for name in ("MNIST, PCA-50", "covtype", "adult", "letter")
    ),
    *(
        make_all_features_benchmark("Bagging of 10", "BaggingClassifier", name, 10)
        for name in ("adult", "letter")
    ),
    make_shape_benchmark("Forest of 100, 100 samples", partial(make_synthetic_split, 100, 10, 2)),
    make_shape_benchmark(
        "Tree, 100 samples", partial(make_synthetic_split, 100, 10, 2), "DecisionTreeClassifier"
    ),
    make_shape_benchmark("Forest of 100, khan", partial(data.load_table, "khan")),
    make_shape_benchmark(
        "Forest of 10, 100 classes", partial(make_synthetic_split, 10_000, 20, 100), n_estimators=10
    ),
    make_shape_benchmark(
        "Forest of 10, 20% missing values",
        partial(make_synthetic_split, 10_000, 20, 3, 0.2),
        n_estimators=10,
    ),
    make_shape_benchmark("Forest of 4, 20 Newsgroups", data.load_newsgroups, n_estimators=4),
]


def compare_model_sizes():
    """Pickled size of a forest."""

    def make_row(dataset):
        split = data.truncate_split(DATASETS[dataset](), 16_000)
        size, sklearn_size = (
            len(pickle.dumps(make_model().fit(split.X, split.y)))
            for make_model in make_implementations(
                "RandomForestClassifier", n_estimators=4
            ).values()
        )
        return dataset, size // 1000, sklearn_size // 1000, f"**{sklearn_size / size:.0f}x**"

    header = "Four trees on 16,000 samples", "hedgerow, kB", "scikit-learn, kB", "Ratio"
    print_table(header, map(make_row, SMALL_DATASETS))


def compare_errors_over_seeds():
    """Test errors, as the mean and standard deviation over three seeds."""

    def format_errors(make_model, split):
        models = (make_model().set_params(random_state=seed) for seed in range(SEED_COUNT))
        errors = [1 - model.fit(split.X, split.y).score(*split[2:]) for model in models]
        return f"{np.mean(errors):.2%} ± {100 * np.std(errors, ddof=1):.2f}"

    def make_row(class_name, dataset):
        split = data.truncate_split(DATASETS[dataset](), 5000, 20_000)
        errors = (format_errors(make, split) for make in make_implementations(class_name).values())
        return f"{class_name.removesuffix('Classifier')}, {dataset}", *errors

    class_names = "RandomForestClassifier", "ExtraTreesClassifier", "DecisionTreeClassifier"
    rows = (make_row(name, dataset) for name in class_names for dataset in SMALL_DATASETS)
    print_table(("5,000 training samples", "hedgerow", "scikit-learn"), rows)


STUDIES = [compare_model_sizes, compare_errors_over_seeds]
