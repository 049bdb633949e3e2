"""Splitting samples for testing and validation: stratified, by group, by time, or by a splitter."""

import warnings
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, check_cv

from hedgerow._typing import Array, IntArray
from hedgerow.exceptions import InputError, Option
from hedgerow.io.dataset import Dataset

TEST_FOLD_COUNT = 5  # one sample in this many is held out
MIN_FOLDS, MAX_FOLDS = 5, 20
TARGET_FOLD_SIZE = 10_000  # on large data, there are more folds, of about this size
SUFFICIENT_VALIDATION_SAMPLES = 6_000  # more rarely change the winner, so other folds are unused
MAX_VALIDATION_SCORES = 500_000  # samples times classes, to which calibration time is proportional
MANY_GROUPS = 200  # from here on, round-robin assignment balances the folds
TIME_VALIDATION_FRACTION = 0.5  # the latest part of the training period, which folds validate on
TRAIN_ONLY_FOLD = -1


class Fold(NamedTuple):
    """Sample indices. Any prefix of either array is a stratified sample of it."""

    train: IntArray
    validation: IntArray


def split_dataset(data: Dataset, seed: int = 0) -> tuple[Dataset, Dataset]:
    """Return the training and test samples as `compare` splits `data` if it has no test data.

    The test samples are a stratified fifth, or the latest fifth if `data` has times. A group is
    never on both sides, and every class has a training sample.
    """
    class_indices = get_class_indices(data)
    if data.times is None:
        fold_indices = _assign_folds(class_indices, data.groups, TEST_FOLD_COUNT, seed)
        is_test = fold_indices == fold_indices.max()
        return data.take(np.flatnonzero(~is_test)), data.take(np.flatnonzero(is_test))
    (fold,) = _make_time_folds(data, [1 - 1 / TEST_FOLD_COUNT])
    return data.take(np.sort(fold.train)), data.take(np.sort(fold.validation))


def make_folds(data: Dataset, seed: int, cv: Any = None) -> list[Fold]:
    """Return the folds of the splitter `cv`, or else as many default folds as are needed."""
    class_indices = get_class_indices(data)
    information = estimate_sample_information(class_indices)
    n_folds = int(np.clip(len(data) * information / TARGET_FOLD_SIZE, MIN_FOLDS, MAX_FOLDS))
    n_classes = len(data.schema.classes)
    max_validation_samples = min(
        SUFFICIENT_VALIDATION_SAMPLES / information, MAX_VALIDATION_SCORES / n_classes
    )
    has_few_groups = data.groups is not None and len(np.unique(data.groups)) < MANY_GROUPS
    if cv is not None or has_few_groups:  # a few groups say little, however large they are
        n_folds = int(cv) if isinstance(cv, Integral) else MIN_FOLDS
        max_validation_samples = np.inf
    if cv is not None and not isinstance(cv, Integral):
        folds = _make_splitter_folds(data, cv)
    elif data.times is not None:
        start_fractions = 1 - TIME_VALIDATION_FRACTION * np.arange(1, n_folds + 1) / n_folds
        folds = _make_time_folds(data, start_fractions.tolist())
    else:
        fold_indices = _assign_folds(class_indices, data.groups, n_folds, seed)
        folds = [
            Fold(np.flatnonzero(fold_indices != k), np.flatnonzero(fold_indices == k))
            for k in np.unique(fold_indices[fold_indices != TRAIN_ONLY_FOLD])
        ]
    validation_ends = np.cumsum([len(fold.validation) for fold in folds])
    return [
        Fold(*(indices[_interleave_classes(class_indices[indices], seed)] for indices in fold))
        for fold in folds[: np.searchsorted(validation_ends, max_validation_samples) + 1]
    ]


def get_class_indices(data: Dataset) -> IntArray:
    """Return the index of each sample's label in the schema's classes."""
    return np.searchsorted(data.schema.classes, data.y)


def estimate_sample_information(class_indices: IntArray) -> float:
    """Return what a sample counts as: 1, or less where one class has over 80% of the samples."""
    return min(1.0, 5 * (1 - np.bincount(class_indices).max() / len(class_indices)))


def _interleave_classes(class_indices: IntArray, seed: int) -> IntArray:
    """Return a random order that starts with one sample of each class, and spreads each evenly."""
    order = np.random.default_rng(seed).permutation(len(class_indices))
    order = order[np.argsort(class_indices[order], kind="stable")]
    counts = np.bincount(class_indices)
    sorted_classes = class_indices[order]
    ranks = np.arange(len(order)) - (np.cumsum(counts) - counts)[sorted_classes]
    return order[np.argsort(ranks / counts[sorted_classes], kind="stable")]


def _assign_folds(
    class_indices: IntArray, groups: Array | None, n_folds: int, seed: int
) -> IntArray:
    """Return each sample's fold. A class in only one fold gets `TRAIN_ONLY_FOLD`."""
    groups = np.arange(len(class_indices)) if groups is None else groups
    _, groups, group_sizes = np.unique(groups, return_inverse=True, return_counts=True)
    n_groups = len(group_sizes)
    class_counts = np.bincount(class_indices)
    if n_groups < 2:
        raise InputError("There are too few groups: training and validation need at least three.")
    n_folds = min(n_folds, n_groups)
    if n_groups < min(MANY_GROUPS, len(groups) / 2) and class_counts.max() >= n_folds:
        splitter = StratifiedGroupKFold(n_folds, shuffle=True, random_state=seed)
        fold_indices = np.empty(len(groups), np.intp)
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # on rare classes
            for k, (_, indices) in enumerate(splitter.split(groups, class_indices, groups)):
                fold_indices[indices] = k
    else:  # assign the groups in turn, in order of their rarest class and then of size
        strata = np.zeros(n_groups, np.intp)
        class_ranks = np.argsort(np.argsort(-class_counts, kind="stable"))
        np.maximum.at(strata, groups, class_ranks[class_indices])
        order = np.lexsort((np.random.default_rng(seed).permutation(n_groups), group_sizes, strata))
        fold_indices = (np.argsort(order) % n_folds)[groups]
    class_fold_pairs = np.unique(class_indices.astype(np.int64) * n_folds + fold_indices)
    is_in_one_fold = np.bincount(class_fold_pairs // n_folds)[class_indices] == 1
    fold_indices[np.isin(groups, groups[is_in_one_fold])] = TRAIN_ONLY_FOLD
    if (fold_indices == TRAIN_ONLY_FOLD).all():
        raise InputError(
            "No rows can be held out without removing a whole class. "
            "A class needs at least three rows, in different groups if there are groups."
        )
    return fold_indices


def _make_time_folds(data: Dataset, start_fractions: list[float]) -> list[Fold]:
    """Return expanding-window folds, latest first. Equal times are never on both sides."""
    assert data.times is not None
    order = np.argsort(data.times, kind="stable")
    times = data.times[order]
    boundaries = np.flatnonzero(times[1:] != times[:-1]) + 1
    folds = []
    end = len(order)
    for fraction in start_fractions:
        if len(earlier := boundaries[boundaries < end]):
            start = earlier[np.abs(earlier - fraction * len(order)).argmin()]
            train, validation = order[:start], order[start:end]
            if data.groups is not None:
                validation = validation[~np.isin(data.groups[validation], data.groups[train])]
            folds.append(Fold(train, validation))
            end = start
    if not (folds := _add_missing_classes(folds, data)):
        raise InputError(
            Option("time"),
            " leaves no later rows to validate and test on. It needs at least three distinct "
            "times, two classes in the early rows, and later rows outside the earlier groups.",
        )
    return folds


def _make_splitter_folds(data: Dataset, cv: Any) -> list[Fold]:
    splitter = check_cv(cv, data.y, classifier=True)
    # The groups may only mark duplicate rows, and a splitter without groups would warn of them.
    uses_groups = hasattr(splitter, "set_split_request")
    splits = splitter.split(data.X, data.y, data.groups if uses_groups else None)
    indices = np.arange(len(data))
    try:
        folds = [Fold(indices[train], indices[validation]) for train, validation in splits]
    except IndexError as error:
        raise InputError(
            f"The indices of cv must refer to the {len(data):,} training rows. Pass a "
            "splitter, or ",
            Option("test"),
            " so that every row is a training row.",
        ) from error
    if not (folds := _add_missing_classes(folds, data)):
        raise InputError(f"cv={cv!r} has no fold with two classes and validation rows.")
    return folds


def _add_missing_classes(folds: list[Fold], data: Dataset) -> list[Fold]:
    """Return the usable folds, each trained on the first sample of any class that it lacks."""
    class_indices = get_class_indices(data)
    order = np.arange(len(data)) if data.times is None else np.argsort(data.times, kind="stable")
    first_samples = order[np.unique(class_indices[order], return_index=True)[1]]
    completed = []
    for train, validation in folds:
        missing = first_samples[~np.isin(class_indices[first_samples], class_indices[train])]
        validation = validation[~np.isin(validation, missing)]
        if len(validation) and len(first_samples) - len(missing) > 1:
            completed.append(Fold(np.r_[train, missing], validation))
    return completed
