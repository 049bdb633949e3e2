"""scikit-learn's time over hedgerow's, on synthetic tables of shapes that nothing was tuned on.

scikit-learn gets the faster of one core and all cores. Unless its row says otherwise, a table is
3,000 x 20 with three classes. A blank means that one side doesn't take that input. Forests have 20
trees, bagging 4, AdaBoost 10 stumps and histogram boosting 5 rounds. Mahalanobis shares one
covariance, against linear discriminant analysis. Codes is one-vs-rest on trees of depth 3, and
Calibrated wraps `LinearSVC` with three folds.
"""

import warnings
from functools import partial

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn import calibration, discriminant_analysis, ensemble, multiclass, neighbors, svm, tree
from sklearn.datasets import make_classification
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

import hedgerow as hr
from benchmarks import harness


def make_factories(peer, **params):
    """Return ours and the peer's, and also the peer's on every core: either may be faster."""
    factories = partial(getattr(hr, peer.__name__), **params), partial(peer, **params)
    return (
        (*factories, partial(factories[1], n_jobs=-1))
        if "n_jobs" in peer().get_params()
        else factories
    )


MODELS = {
    "SVC": make_factories(svm.SVC),
    "Linear": make_factories(svm.LinearSVC),
    "L1": make_factories(svm.LinearSVC, penalty="l1"),
    "kNN": make_factories(neighbors.KNeighborsClassifier),
    "Centroid": make_factories(neighbors.NearestCentroid),
    "Mahalanobis": (
        partial(hr.MahalanobisClassifier, covariance="shared"),
        discriminant_analysis.LinearDiscriminantAnalysis,
    ),
    "Tree": make_factories(tree.DecisionTreeClassifier),
    "Forest": make_factories(ensemble.RandomForestClassifier, n_estimators=20),
    "Bagging": make_factories(ensemble.BaggingClassifier, n_estimators=4),
    "AdaBoost": make_factories(ensemble.AdaBoostClassifier, n_estimators=10),
    "Boosting": make_factories(
        ensemble.HistGradientBoostingClassifier, max_iter=5, early_stopping=False
    ),
    "Codes": (  # one-vs-rest, so that both fit the same columns
        lambda: hr.OutputCodeClassifier(hr.DecisionTreeClassifier(max_depth=3), code="ovr"),
        lambda: multiclass.OneVsRestClassifier(tree.DecisionTreeClassifier(max_depth=3)),
    ),
    "Calibrated": (
        lambda: hr.CalibratedClassifier(hr.LinearSVC(), cv=3),
        lambda: calibration.CalibratedClassifierCV(svm.LinearSVC(), cv=3, ensemble=False),
    ),
}


def make_table(n_samples=3000, n_features=20, n_classes=3, convert=np.asarray, weighted=False):
    X, y = make_classification(
        2 * n_samples, n_features, n_informative=min(n_features, 10), n_redundant=0,
        n_classes=n_classes,
        n_clusters_per_class=1, class_sep=1.5, random_state=0,
    )  # fmt: skip
    fit_params = (
        {"sample_weight": np.random.default_rng(0).lognormal(size=n_samples)} if weighted else {}
    )
    return convert(X[:n_samples]), y[:n_samples], convert(X[n_samples:]), fit_params


def as_frame(X):
    return pd.DataFrame(X).add_prefix("x")


def as_sparse(X):
    return sparse.csr_array(X * (X > 2))


def add_missing_values(X):
    return np.where(np.random.default_rng(0).random(X.shape) < 0.1, np.nan, X)


SHAPES = {
    "100 x 20": partial(make_table, 100),
    "3,000 x 20": make_table,
    "30,000 x 3": partial(make_table, 30_000, 3, 2),
    "200 x 2,000": partial(make_table, 200, 2000),
    "100 classes": partial(make_table, n_classes=100),
    "float32": partial(make_table, convert=np.float32),
    "integers": partial(make_table, convert=np.int64),
    "weights": partial(make_table, weighted=True),
    "missing values": partial(make_table, convert=add_missing_values),
    "frame": partial(make_table, convert=as_frame),
    "frame, 100 rows": partial(make_table, 100, convert=as_frame),
    "sparse, 1,500 x 1,000": partial(make_table, 1500, 1000, convert=as_sparse),
    "sparse, 100 x 1,000": partial(make_table, 100, 1000, convert=as_sparse),
}


def supports_input(model, X, fit_params):
    input_tags = get_tags(model).input_tags
    if sparse.issparse(X):
        return input_tags.sparse
    supports_weights = not fit_params or has_fit_parameter(model, "sample_weight")
    return supports_weights and (input_tags.allow_nan or not np.isnan(np.asarray(X)).any())


def measure_ratios(factories, X, y, queries, fit_params):
    """Return the peer's time over ours: to fit and predict, and to predict one sample."""
    models = [make_model() for make_model in factories]
    if not all(supports_input(model, X, fit_params) for model in models):
        return "", ""
    first_query = queries[:1]
    calls = (
        lambda model: model.fit(X, y, **fit_params).predict(queries),
        lambda model: model.predict(first_query),
    )
    ratios = []
    for call in calls:
        call(models[0])  # compiles the kernels
        seconds, *peer_seconds = (
            harness.measure_seconds(partial(call, m), budget=0.03) for m in models
        )
        ratios.append(f"{min(peer_seconds) / seconds:.1f}")
    return ratios


def measure_shapes():
    ratios_by_shape = {}
    with warnings.catch_warnings(action="ignore"):
        for shape, make_data in SHAPES.items():
            data = make_data()
            ratios_by_shape[shape] = [
                measure_ratios(factories, *data) for factories in MODELS.values()
            ]
    for index, title in enumerate(("Fit and predict", "Predict one sample")):
        rows = ((shape, *(pair[index] for pair in row)) for shape, row in ratios_by_shape.items())
        harness.print_table((title, *MODELS), rows)


STUDIES = [measure_shapes]
