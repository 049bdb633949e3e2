"""Output codes over AdaBoost: their speed, and what designing a code is worth."""

from functools import partial

import numpy as np
from sklearn import ensemble, multiclass, tree

from benchmarks import data
from benchmarks.harness import HEDGEROW, Benchmark, print_table
from hedgerow import AdaBoostClassifier, DecisionTreeClassifier, OutputCodeClassifier

LOADERS = {name: partial(data.load_table, name) for name in ("letter", "vowel", "soybean", "glass")}
RANDOM_CODE_SEEDS = range(3)


def make_benchmark(depth, n_rounds):
    """Both sides have scikit-learn's default of 1.5 columns a class, and every core."""
    weak_learner = tree.DecisionTreeClassifier(max_depth=depth)

    def make_factory(code_class, booster_class):
        booster = booster_class(weak_learner, n_estimators=n_rounds, random_state=0)
        return partial(code_class, booster, code_size=1.5, n_jobs=-1, random_state=0)

    return Benchmark(
        f"letter, {n_rounds} {'stumps' if depth == 1 else f'trees of depth {depth}'} a column",
        LOADERS["letter"],
        {
            HEDGEROW: make_factory(OutputCodeClassifier, AdaBoostClassifier),
            "scikit-learn": make_factory(
                multiclass.OutputCodeClassifier, ensemble.AdaBoostClassifier
            ),
        },
    )


def measure_errors(split, depth):
    """Return the test errors of the designed code, random codes, one-vs-rest and plain SAMME."""

    def measure_error(model):
        return 1 - model.fit(split.X, split.y).score(split.X_test, split.y_test)

    def make_booster(n_rounds=50):
        weak_learner = DecisionTreeClassifier(max_depth=depth)
        return AdaBoostClassifier(weak_learner, n_estimators=n_rounds, random_state=0)

    make_code = partial(OutputCodeClassifier, make_booster())
    designed = make_code()
    random_codes = [make_code(code="random", random_state=seed) for seed in RANDOM_CODE_SEEDS]
    return (
        measure_error(designed),
        np.mean([measure_error(model) for model in random_codes]),
        measure_error(make_code(code="ovr")),
        measure_error(make_booster(50 * len(designed.estimators_))),
    )


def compare_designed_and_random_codes():
    """Test error of each code, with 50 rounds a column. SAMME has as many rounds in all."""
    errors_by_case = {
        f"{name}, {learner_name}": measure_errors(load_data(), depth)
        for depth, learner_name in ((1, "stumps"), (4, "depth 4"))
        for name, load_data in LOADERS.items()
    }
    errors_by_case["Mean"] = np.mean(list(errors_by_case.values()), axis=0)
    rows = ((case, *map("{:.1%}".format, errors)) for case, errors in errors_by_case.items())
    print_table(("Test error", "Designed", "Random", "One versus rest", "SAMME"), rows)


BENCHMARKS = [make_benchmark(1, 50), make_benchmark(4, 10)]
STUDIES = [compare_designed_and_random_codes]
