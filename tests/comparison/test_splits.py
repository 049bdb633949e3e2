import numpy as np
import pytest
from sklearn.model_selection import GroupKFold, KFold

from hedgerow.comparison.splits import make_folds, split_dataset
from hedgerow.io.dataset import as_dataset


def make_dataset(labels, groups=None, times=None):
    data = as_dataset(np.random.default_rng(0).random((len(labels), 1)), labels)
    data.groups, data.times = groups, times
    return data


def list_splits(data, seed=0):
    train, test = split_dataset(data, seed)
    return [(train.source_indices, test.source_indices), *make_folds(data, seed)]


def test_folds_partition_the_rows_and_every_prefix_is_stratified():
    labels = np.repeat([0, 1, 2], [700, 250, 50])
    folds = make_folds(make_dataset(labels), seed=0)
    assert sorted(np.concatenate([fold.validation for fold in folds])) == list(range(1000))
    for train, validation in folds:
        assert sorted([*train, *validation]) == list(range(1000))
        assert np.bincount(labels[validation]).tolist() == [140, 50, 10]
        assert np.bincount(labels[train[:100]]) == pytest.approx([70, 25, 5], abs=1)


@pytest.mark.parametrize("n_groups", [4, 30, 1500])
def test_no_group_is_on_both_sides(n_groups):
    rng = np.random.default_rng(0)
    groups = rng.integers(n_groups, size=6000)
    for train, other in list_splits(make_dataset(rng.integers(3, size=6000), groups)):
        assert len(other)
        assert not set(groups[train]) & set(groups[other])


def test_many_groups_are_stratified():
    labels = np.repeat([0, 1], [4950, 50])
    for _, validation in make_folds(make_dataset(labels, np.arange(5000) // 2), 0):
        assert labels[validation].sum() == 10


@pytest.mark.parametrize("groups", [None, np.arange(43) // 2])
def test_every_class_is_always_trained_on(groups):
    labels = np.repeat([0, 1, 2, 3], [20, 20, 2, 1])
    for seed in range(10):
        for train, _ in list_splits(make_dataset(labels, groups), seed):
            assert set(labels[train]) == {0, 1, 2, 3}


def test_large_data_gets_one_fold_unless_a_class_is_rare():
    assert len(make_folds(make_dataset(np.arange(60_000) % 2), 0)) == 1
    assert len(make_folds(make_dataset(np.arange(60_000) % 200 == 0), 0)) == 5


def test_groups_that_are_the_classes_are_refused():
    labels = np.arange(30) % 3
    with pytest.raises(ValueError, match="different groups"):
        split_dataset(make_dataset(labels, labels))


def test_held_out_rows_are_strictly_later_and_outside_the_training_groups():
    rng = np.random.default_rng(0)
    times, groups = rng.integers(40, size=1000).astype(float), rng.integers(3000, size=1000)
    splits = list_splits(make_dataset(rng.integers(2, size=1000), groups, times))
    assert len(splits) == 6
    for train, other in splits:
        assert times[train].max() < times[other].min()
        assert not set(groups[train]) & set(groups[other])


def test_a_single_time_is_refused():
    with pytest.raises(ValueError, match="time= leaves no later rows"):
        split_dataset(make_dataset(np.arange(30) % 2, times=np.zeros(30)))


@pytest.mark.parametrize("cv", [KFold(3, shuffle=True, random_state=0), GroupKFold(3)], ids=repr)
def test_a_splitters_folds_are_used_as_they_are(cv):
    data = make_dataset(np.arange(90) % 2, np.arange(90) // 7)
    expected = cv.split(data.X, data.y, data.groups if isinstance(cv, GroupKFold) else None)
    for fold, (train, validation) in zip(make_folds(data, 0, cv), expected, strict=True):
        assert (sorted(fold.train), sorted(fold.validation)) == (list(train), list(validation))
