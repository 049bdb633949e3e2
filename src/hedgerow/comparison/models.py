"""The built-in models: their first hyperparameters, search spaces and costs.

Each cost is a measured time for a unit of work, times the number of units. It is good to a factor
of two or three, which is enough to divide a budget. Several specs of one name are *variants*: they
see the data differently, so they make different errors, which is what the ensemble gains from.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import log2, sqrt
from typing import Any

import hedgerow
from hedgerow.comparison.encoding import DatasetStats, Encoding, Preprocessing
from hedgerow.comparison.model_spec import ModelSpec, Params
from hedgerow.features import VirtualSVC
from hedgerow.linear_model import LogisticClassifier
from hedgerow.naive_bayes import NaiveBayesClassifier
from hedgerow.neural_network import NeuralNetClassifier

PENALTIES = tuple(float(f"{digit}e{power}") for power in range(-4, 5) for digit in (1, 3))
NEIGHBOR_COUNTS = (1, 2, 3, 5, 8, 12, 20, 32, 50)
ROUND_COUNTS = tuple(8 << doublings for doublings in range(10))
DEPTHS = (1, 2, 3, 5, 8, 12, 16, 22)
LEAF_SIZES = (1, 3, 8, 20, 50, 120, 300)
FEATURE_FRACTIONS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1.0)
ORDINAL: Params = {"categories": "ordinal"}
TARGET_ENCODED: Params = ORDINAL | {"target_encoding": "pairs"}


def make_model_specs(stats: DatasetStats) -> list[ModelSpec]:
    """Return the spec of every default model, for data with these `stats`."""
    specs = [*_make_distance_specs(stats), *_make_tree_specs(stats), *_make_logitboost_specs(stats)]
    return [_add_encodings(spec, stats) for spec in [*specs, *_make_parametric_specs(stats)]]


def make_virtual_svm_spec(stats: DatasetStats, preprocessing: Preprocessing) -> ModelSpec:
    """Return the SVM that is fitted again on its support vectors, shifted by a pixel."""
    steps = [preprocessing.extractor, *preprocessing.make_steps(Encoding("distances"))]
    return ModelSpec(
        "virtual-svm",
        VirtualSVC(hedgerow.SVC(C=10.0), steps),
        lambda n, params: 3 * _estimate_svm_cost(stats, n, params),
        {"gamma": float(f"{1.5 / stats.total_variance:.2g}"), "C": 10.0},
        encoding="raw",
        unsupported_reason=None if stats.input_type == "images" else "it needs aligned images",
    )


def _select_nearest(values: Sequence[float], target: float) -> Any:
    return min(values, key=lambda value: abs(log2(value / target)))


def _make_variant(spec: ModelSpec, prior_weight: float, **changes: Any) -> ModelSpec:
    return replace(spec, initial_params=spec.initial_params | changes, prior_weight=prior_weight)


def _add_encodings(spec: ModelSpec, stats: DatasetStats) -> ModelSpec:
    """Add the scalings, or for a linear model of texts the n-gram lengths, to the search space."""
    space: dict[str, Any] = {}
    if stats.is_sparse and stats.has_text:
        space = {"ngrams": (1, 2)} if spec.name == "linear-svm" else {}
    elif stats.scalings and spec.encoding == "distances" and spec.name != "mahalanobis":
        space = {"scaling": stats.scalings}
    params = spec.initial_params | {name: values[0] for name, values in space.items()}
    # Nothing matters more to neighbors than the scaling, so they try it first.
    space = {**(space if spec.path == "n_neighbors" else {}), **spec.search_space, **space}
    return replace(spec, initial_params=params, search_space=space)


def _estimate_svm_cost(stats: DatasetStats, n: int, params: Params) -> float:
    pair_seconds = 3e-10 * stats.row_size if stats.is_sparse else 8e-12 * (150 + stats.row_size)
    return (n * (n + 1500) * pair_seconds + 1e-8 * n * stats.n_classes**2) * max(
        1, params["C"] / 3
    ) ** 0.3


def _estimate_neighbor_cost(stats: DatasetStats, n: int, params: Params) -> float:
    pair_seconds = stats.row_size * (1e-10 if stats.is_sparse else 5e-12) + 1.5e-10
    return n * (min(n, sqrt(20_000 * n)) * pair_seconds + 1e-6)


def _estimate_tree_cost(stats: DatasetStats, round_size: float, n: int, params: Params) -> float:
    """Return the cost of binning, and of ``n_estimators`` rounds of `round_size` trees each."""
    width = stats.n_features if params.get("categories") == "one-hot" else stats.n_tree_features
    width += stats.n_ratios * params.get("ratios", 0) + 64 * ("target_encoding" in params)
    fraction = params.get("max_features", 1) * params.get("colsample_bytree", 1)
    if stats.is_sparse:  # most features are empty in any one node
        width, fraction = int(width * sqrt(stats.n_classes)), max(fraction, 0.2)
    n_leaves = params.get("max_leaf_nodes", n / params.get("min_samples_leaf", 1))
    depth = params.get("max_depth") or log2(1 + n_leaves)
    node_seconds = 2e-8 * min(2**depth, n / 8) * (1 if round_size > 1 else min(stats.n_classes, 10))
    tree_cost = 1e-4 + 7e-10 * n * depth * (12 + width * fraction)
    tree_cost += 0 if stats.is_sparse else node_seconds * width * fraction
    return 2e-8 * n * stats.row_size + params.get("n_estimators", 1) * round_size * tree_cost


def _make_distance_specs(stats: DatasetStats) -> Iterator[ModelSpec]:
    n_classes, n_features, row_size = stats.n_classes, stats.n_features, stats.row_size
    counts = [k for k in NEIGHBOR_COUNTS if k <= max(1, stats.n_samples // 4)]
    mean_seconds = n_classes * (5e-7 * row_size if stats.is_sparse else 1e-6 + 2e-9 * row_size)
    yield ModelSpec(
        "centroid", hedgerow.NearestCentroid(), lambda n, _: 3e-9 * n * (row_size + 2 * n_classes)
    )
    yield ModelSpec(
        "local-centroid",
        hedgerow.NearestLocalCentroid(),
        lambda n, params: _estimate_neighbor_cost(stats, n, params) + n * mean_seconds,
        {"n_neighbors": _select_nearest(counts, 8)},
        {"n_neighbors": counts},
        path="n_neighbors",
    )
    yield ModelSpec(
        "knn",
        hedgerow.KNeighborsClassifier(),
        partial(_estimate_neighbor_cost, stats),
        {"n_neighbors": _select_nearest(counts, 12), "weights": "distance"},
        {"n_neighbors": counts},
        path="n_neighbors",
        prior_weight=0.4,
    )
    covariance = "class" if stats.n_samples > 5 * n_features * n_classes else "shared"
    yield ModelSpec(
        "mahalanobis",
        hedgerow.MahalanobisClassifier(),
        lambda n, _: 2e-10 * n_classes * n_features * min(n, n_features) * n,
        {"covariance": covariance, "shrinkage": 0.1, "likelihood": True},
        {"covariance": ("class", "shared"), "shrinkage": (0.001, 0.01, 0.03, 0.1, 0.3, 0.6, 0.9)},
        unsupported_reason="it needs dense columns" if stats.is_sparse else None,
    )
    row_seconds = (3e-8 if stats.is_sparse else 6e-8) * row_size
    yield ModelSpec(
        "linear-svm",
        hedgerow.LinearSVC(),
        lambda n, p: stats.n_outputs * (5e-4 + n * row_seconds * p.get("ngrams", 1) ** 2),
        {"C": _select_nearest(PENALTIES, 1 / stats.total_variance)},
        {"C": PENALTIES},
        path=None if stats.is_sparse else "C",  # on text, the first C is usually the best
        prior_weight=0.8 if stats.is_sparse else 0.2,
    )
    gammas = [float(f"{2.0**power / stats.total_variance:.2g}") for power in range(-7, 9)]
    yield ModelSpec(
        "svm",
        hedgerow.SVC(),
        partial(_estimate_svm_cost, stats),
        {"gamma": gammas[7], "C": 3.0},
        {"C": PENALTIES[5:-2], "gamma": gammas},
        path="C",
        prior_weight=2.0,
    )


def _list_feature_fractions(n_features: int) -> list[float]:
    """Return fractions of the features, no two of which come to the same count."""
    by_count = {int(fraction * n_features): fraction for fraction in FEATURE_FRACTIONS}
    return [fraction for count, fraction in by_count.items() if count]


def _make_tree_specs(stats: DatasetStats) -> Iterator[ModelSpec]:
    def make_spec(
        name: str, estimator: Any, round_size: float, params: Params, space: Params, **kwargs: Any
    ) -> ModelSpec:
        estimate_cost = partial(_estimate_tree_cost, stats, round_size)
        return ModelSpec(name, estimator, estimate_cost, params, space, "trees", **kwargs)

    n_samples, n_classes = stats.n_samples, stats.n_classes
    tree = hedgerow.DecisionTreeClassifier()
    space: Params = {"min_samples_leaf": LEAF_SIZES}
    leaf_size = _select_nearest(LEAF_SIZES, min(16, sqrt(n_samples) / n_classes))
    yield make_spec("tree", tree, 1, {"min_samples_leaf": leaf_size, "criterion": "entropy"}, space)
    params: Params = {"min_samples_leaf": 3, "n_estimators": 30}
    yield make_spec("bagging", hedgerow.BaggingClassifier(tree, n_estimators=50), 1, params, space)

    fractions = _list_feature_fractions(stats.n_tree_features)
    fraction = _select_nearest(fractions, 1 / sqrt(stats.n_tree_features))
    params = {
        "max_features": fraction,
        "min_samples_leaf": 1,
        "n_estimators": 100 * stats.ensemble_scale,
    }
    params["criterion"] = "gini" if stats.is_sparse or n_samples > 10_000 else "entropy"
    space = space | {"max_features": fractions}
    yield make_spec("forest", hedgerow.RandomForestClassifier(), 1, params, space, prior_weight=0.5)
    params = params | {"max_features": _select_nearest(fractions, 2 * fraction)}
    params["n_estimators"] = 60 * stats.ensemble_scale
    extra_trees = make_spec("extra-trees", hedgerow.ExtraTreesClassifier(), 2, params, space)
    yield _make_variant(extra_trees, 0.5, criterion="gini", **ORDINAL if stats.n_categories else {})
    if stats.has_target_encoding:
        yield _make_variant(extra_trees, 0.5, min_samples_leaf=3, **TARGET_ENCODED)

    space = {"n_estimators": ROUND_COUNTS}
    params = {"n_estimators": 128, "algorithm": "gentle", "learning_rate": 0.5}
    stumps = hedgerow.AdaBoostClassifier()
    yield make_spec("boosted-stumps", stumps, 0.1, params, space, path="n_estimators")
    space = space | {"max_depth": DEPTHS}
    depth = _select_nearest(DEPTHS, max(2, log2(n_classes * n_samples) - 6))
    yield make_spec(
        "boosted-trees",
        hedgerow.AdaBoostClassifier(hedgerow.DecisionTreeClassifier(max_depth=6)),
        1,
        {"max_depth": depth, "n_estimators": 32 if stats.is_small else 64, "min_samples_leaf": 2},
        space,
        path="n_estimators",
        shifted_param="max_depth",
        is_blendable=not stats.is_small,  # one contradictory pair of rows stops its margins' growth
    )
    booster = hedgerow.AdaBoostClassifier(hedgerow.DecisionTreeClassifier(max_depth=4))
    depth = _select_nearest(DEPTHS, max(2, log2(n_samples) - 6))
    yield make_spec(
        "ecoc",
        hedgerow.OutputCodeClassifier(booster),
        1.5 * n_classes,
        {"max_depth": depth, "n_estimators": 16, "code_size": 1.5},
        space,
        unsupported_reason="it needs three or more classes" if n_classes == 2 else None,
    )


def _make_logitboost_specs(stats: DatasetStats) -> Iterator[ModelSpec]:
    n_samples, n_features = stats.n_samples, stats.n_tree_features
    fractions = _list_feature_fractions(n_features)
    leaf_counts = [2 << power for power in range(13) if power < 4 or 8 << power <= n_samples]
    tree_fraction = 0.5 if n_features >= 12 else 1.0
    slowdown = (2 if stats.is_small else 1) * min(stats.ensemble_scale, 2)
    booster = ModelSpec(
        "logitboost",
        hedgerow.LogitBoostClassifier(),
        partial(_estimate_tree_cost, stats, stats.n_outputs),
        {
            "n_estimators": 80 * slowdown,
            "learning_rate": (0.1 if stats.n_classes == 2 else 0.16) / slowdown,
            "max_leaf_nodes": 16,
            "max_features": _select_nearest(fractions, 1.5 / sqrt(n_features) / tree_fraction),
            "l2_regularization": 1.0 if stats.n_classes < 10 else 0.2,
            "min_samples_leaf": 5,
            "colsample_bytree": tree_fraction,
            "subsample": 0.8 if stats.is_small else 1.0,
        },
        {
            "max_leaf_nodes": leaf_counts,
            "max_features": fractions,
            "l2_regularization": (0.01, 0.2, 1.0, 5.0, 25.0),
            "min_samples_leaf": (1, 5, 20, 60),
        },
        encoding="trees",
        prior_weight=2.0,
        is_calibrated=True,
        max_rounds=(300 if stats.is_small else 150) * slowdown,
        shifted_param="max_leaf_nodes",
    )
    yield booster
    if n_features > n_samples or stats.is_small:
        # The estimator's defaults see every feature, so they find the few that matter in wide data.
        params = {"max_features": 1.0, "colsample_bytree": 1.0, "min_samples_leaf": 20}
        params |= {"learning_rate": 0.1, "n_estimators": 50, "subsample": 1.0}
        yield _make_variant(booster, 2.0 if n_features > n_samples else 0.0, **params)
    if not stats.is_small:
        return
    booster = _make_variant(booster, 0, max_features=_select_nearest(fractions, 0.6))
    one_hot = {"categories": "one-hot"} if stats.n_categories and stats.n_features <= 400 else {}
    yield _make_variant(booster, 0.5, splitter="random", **one_hot)
    yield _make_variant(booster, 0.5, max_leaf_nodes=8 if one_hot else 4, **one_hot)
    booster = _make_variant(booster, 0, max_features=_select_nearest(fractions, 0.35))
    booster = _make_variant(booster, 0, max_leaf_nodes=8, **ORDINAL if stats.n_categories else {})
    if stats.has_target_encoding:
        yield _make_variant(
            booster, 0.5, splitter="random", l2_regularization=5.0, **TARGET_ENCODED
        )
    if stats.n_ratios:
        yield _make_variant(booster, 0.5, ratios=True, min_samples_leaf=20)
    if stats.ensemble_scale > 1:
        booster = _make_variant(booster, 0, splitter="random", ratios=stats.n_ratios > 0)
        yield _make_variant(booster, 0.5, max_leaf_nodes=leaf_counts[:6][-1], l2_regularization=5.0)
        yield _make_variant(booster, 0.5, max_leaf_nodes=4, learning_rate=0.1, max_features=1.0)


def _make_parametric_specs(stats: DatasetStats) -> Iterator[ModelSpec]:
    fixed_seconds, row_seconds = 1e-3 + 2e-6 * stats.n_features, 3e-8 * (10 + stats.row_size)
    yield ModelSpec(
        "logistic",
        LogisticClassifier(),
        lambda n, _: stats.n_outputs * (fixed_seconds + n * row_seconds),
        {"C": _select_nearest(PENALTIES, 3 / stats.total_variance)},
        {"C": PENALTIES},
        path="C",
        prior_weight=0.5,
        is_calibrated=True,
    )
    naive_bayes = ModelSpec(
        "naive-bayes",
        NaiveBayesClassifier(),
        lambda n, _: 3e-10 * n * stats.row_size * (50 + stats.n_classes),
        {"smoothing": 0.03},
        {"smoothing": PENALTIES[:10]},
    )
    yield naive_bayes
    if stats.is_sparse and stats.has_text:
        yield _make_variant(naive_bayes, 0.2, ngrams=2)

    def estimate_network_cost(n: int, params: Params) -> float:
        n_inputs = stats.n_features + 300 + stats.n_ratios * ("ratios" in params)
        return params["n_estimators"] * params["width"] * n_inputs * max(1.5e-6, 1e-9 * n - 2.4e-6)

    is_low_noise = stats.n_classes > 8 or stats.input_type != "table"
    is_too_wide = stats.is_sparse and stats.n_features > 5000
    params = {"l1_penalty": 0.0 if is_low_noise else 0.17, "width": 96, "learning_rate": 0.003}
    network = ModelSpec(
        "neural-net",
        NeuralNetClassifier(),
        estimate_network_cost,
        params | {"n_estimators": (3 if stats.is_small else 2) * stats.ensemble_scale},
        {"l1_penalty": (0.0, 0.05, 0.17, 0.4), "learning_rate": (0.003, 0.01), "width": (96, 256)},
        prior_weight=2.5,
        unsupported_reason="too many sparse columns" if is_too_wide else None,
    )
    yield network
    if stats.n_ratios:
        yield _make_variant(network, 1.0, ratios=True, n_estimators=2 * stats.ensemble_scale)
    if stats.has_target_encoding and stats.ensemble_scale > 1:
        yield _make_variant(network, 1.0, target_encoding="categories")
