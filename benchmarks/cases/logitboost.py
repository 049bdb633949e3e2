"""Gradient boosting. LogitBoost, LightGBM and XGBoost grow 31 leaves at a learning rate of 0.1.

The two scikit-learn classes have their defaults, except for the number of rounds. The error column
is the test log loss.
"""

from functools import partial

from sklearn import ensemble
from sklearn.datasets import make_classification
from sklearn.metrics import log_loss

import hedgerow
from benchmarks import data
from benchmarks.harness import Benchmark, Split


def make_lightgbm(n_rounds):
    from lightgbm import LGBMClassifier

    return LGBMClassifier(n_estimators=n_rounds, verbose=-1)


def make_xgboost(n_rounds):
    from xgboost import XGBClassifier

    return XGBClassifier(
        n_estimators=n_rounds,
        learning_rate=0.1,
        grow_policy="lossguide",
        max_leaves=31,
        max_depth=0,
    )


def format_log_loss(model, split):
    return f"{log_loss(split.y_test, model.predict_proba(split.X_test), labels=model.classes_):.4f}"


def load_binary_covtype():
    split = data.load_table("covtype")
    return split._replace(y=(split.y == 1) * 1, y_test=(split.y_test == 1) * 1)


def make_synthetic_split(n_samples, n_features):
    X, y = make_classification(2 * n_samples, n_features, n_informative=8, random_state=0)
    return Split(X[:n_samples], y[:n_samples], X[n_samples:], y[n_samples:])


def make_logitboost_benchmark(name, load_data, n_rounds, with_xgboost=True):
    factories = {"hedgerow": hedgerow.LogitBoostClassifier, "LightGBM": make_lightgbm}
    if with_xgboost:
        factories["XGBoost"] = make_xgboost
    implementations = {key: partial(factory, n_rounds) for key, factory in factories.items()}
    title = f"LogitBoost, {name}, {n_rounds} rounds"
    return Benchmark(title, load_data, implementations, quality=format_log_loss)


def make_counterpart_benchmark(class_name, name, load_data, **params):
    implementations = {
        key: partial(getattr(module, class_name), random_state=0, **params)
        for key, module in (("hedgerow", hedgerow), ("scikit-learn", ensemble))
    }
    return Benchmark(f"{class_name}, {name}", load_data, implementations, quality=format_log_loss)


load_adult = partial(data.load_table, "adult")
load_calhous = partial(data.load_table, "calhous")
load_letter = partial(data.load_table, "letter")
make_hist_benchmark = partial(make_counterpart_benchmark, "HistGradientBoostingClassifier")
make_classic_benchmark = partial(make_counterpart_benchmark, "GradientBoostingClassifier")

BENCHMARKS = [
    make_logitboost_benchmark("two-class covtype", load_binary_covtype, 50),
    make_logitboost_benchmark("adult", load_adult, 100),
    make_logitboost_benchmark("calhous", load_calhous, 100),
    make_logitboost_benchmark("letter", load_letter, 50),
    # XGBoost takes over twice LightGBM's time on these two.
    make_logitboost_benchmark("covtype", partial(data.load_table, "covtype"), 20, False),
    make_logitboost_benchmark("MNIST", data.load_mnist, 5, False),
    make_logitboost_benchmark("500 x 12", partial(make_synthetic_split, 500, 12), 100),
    make_hist_benchmark("two-class covtype, 50 rounds", load_binary_covtype, max_iter=50),
    make_hist_benchmark("adult", load_adult),
    make_hist_benchmark("letter, 30 rounds", load_letter, max_iter=30),
    make_classic_benchmark("adult", load_adult),
    make_classic_benchmark("calhous", load_calhous),
    make_classic_benchmark("1,000 x 20", partial(make_synthetic_split, 1000, 20)),
]
