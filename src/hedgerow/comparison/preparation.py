"""The stages before the search: splitting, encoding and resampling the data."""

from typing import Any, NamedTuple

import numpy as np
from sklearn.base import clone

from hedgerow._typing import MatrixLike
from hedgerow._utils.messages import format_count, format_list
from hedgerow.comparison.config import ComparisonConfig
from hedgerow.comparison.encoding import EncodedDataset
from hedgerow.comparison.evaluation import (
    TestData,
)
from hedgerow.comparison.runner import Runner
from hedgerow.comparison.splits import get_class_indices, make_folds, split_dataset
from hedgerow.comparison.trials import TrialContext
from hedgerow.exceptions import ComparisonWarning, LeakageWarning
from hedgerow.io.dataset import Dataset
from hedgerow.metrics.bootstrap import Resamples

MIN_TEST_GROUPS = 8  # for a bootstrap of whole groups to mean anything
TIME_BLOCK_COUNT = 16


class SplitData(NamedTuple):
    """All the data, its two parts, the fitted extractor if any, and each part's features."""

    data: Dataset
    train: Dataset
    test: Dataset
    extractor: Any
    train_features: MatrixLike
    test_features: MatrixLike


class Setup(NamedTuple):
    """What the stages after the search share."""

    split: SplitData
    config: ComparisonConfig
    context: TrialContext
    test: TestData
    runner: Runner


def split_data(data: Dataset, config: ComparisonConfig, runner: Runner) -> SplitData:
    """Hold out test samples unless `data` has some, and apply any extractor to both sides."""
    train, test = (data, data.test) if data.test else split_dataset(data, config.seed)
    if data.test and (n_copies := data.count_duplicates(test)):
        runner.add_diagnostic(
            LeakageWarning(
                f"{n_copies:,} of the {len(test):,} test rows are copies of training rows, "
                "so the test scores are too good."
            )
        )
    if config.preprocessing.extractor is None:
        return SplitData(data, train, test, None, train.X, test.X)
    extractor = clone(config.preprocessing.extractor).set_params(verbose=runner.verbose)
    features = extractor.fit_transform(train.X), extractor.transform(test.X)
    return SplitData(data, train, test, extractor.set_params(verbose=False), *features)


def encode_data(split: SplitData, config: ComparisonConfig, runner: Runner) -> EncodedDataset:
    """Assign the training samples to folds, and report classes that no fold validates."""
    folds = make_folds(split.train, config.seed, config.cv)
    encoded = EncodedDataset(
        split.train,
        config.preprocessing,
        folds,
        split.train_features,
        split.test_features,
        split.test.X,
    )
    validated_classes = encoded.target.class_indices[encoded.validation_indices]
    if len(unvalidated := np.delete(split.data.schema.classes, validated_classes)):
        runner.add_diagnostic(
            ComparisonWarning(
                f"Too few rows to validate on for {format_list(unvalidated.tolist())}: "
                "they are trained on, but their probabilities are imprecise."
            )
        )
    return encoded


def make_test_data(test: Dataset, seed: int, runner: Runner) -> TestData:
    """Return the test labels, with resamples of their groups, periods or rows."""
    groups = np.arange(len(test)) if test.groups is None else test.groups
    if test.times is not None and len(np.unique(test.times)) >= TIME_BLOCK_COUNT:
        # Samples that are close in time err together, so whole periods are resampled.
        time_ranks = np.searchsorted(np.sort(test.times), test.times)
        groups = time_ranks * TIME_BLOCK_COUNT // len(test)
    if (n_groups := len(np.unique(groups))) < min(MIN_TEST_GROUPS, len(test)):
        groups = np.arange(len(test))
        runner.add_diagnostic(
            ComparisonWarning(
                f"The test rows come from only {format_count(n_groups, 'group')}, so the intervals "
                "resample rows, and leave out the variation between groups."
            )
        )
    return TestData(
        get_class_indices(test), Resamples.make_bootstrap(groups, seed, test.sample_weight)
    )


def describe_protocol(split: SplitData, encoded: EncodedDataset) -> str:
    """Return `Comparison.protocol`."""
    rows = f"{len(split.train):,} training rows"
    n_validation = len(encoded.validation_indices)
    method = f"{len(encoded.folds)}-fold cross-validation on the {rows}"
    if n_validation < 0.9 * len(split.train):
        method = f"validation on {n_validation:,} of the {rows}"
    source = "were given separately" if split.data.test else "were held out"
    sentences = [
        f"Settings, calibrations and the winner were chosen by {method}.",
        f"The {len(split.test):,} test rows {source}, and had no part in that.",
    ]
    if split.data.times is not None:
        sentences.append("Held-out rows are later than the rows that their model was trained on.")
    if split.data.groups is not None:
        sentences.append("No group or set of duplicate rows is on both sides of a split.")
    return " ".join(sentences)
