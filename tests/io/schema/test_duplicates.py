import numpy as np
import pandas as pd
import pytest
import soundfile
from scipy import sparse
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.tree import DecisionTreeClassifier

from hedgerow.exceptions import LeakageWarning
from hedgerow.io.dataset import as_dataset, convert_with_schema, read_dataset

CONVERTERS = {
    "array": lambda X: X,
    "frame": lambda X: pd.DataFrame(X).assign(city=np.where(X[:, 0] > 0, "Rome", None)),
    "sparse": lambda X: sparse.csr_array(np.where(X > -0.5, X, 0)),
    "images": lambda X: X.reshape(-1, 3, 3),
    "text": lambda X: [" ".join(f"w{int(value * 1000)}" for value in row) for row in X],
}


def oversample_rows(y, rng, copy_count, is_exact=True):
    """Return the original of each row, after the positives are copied `copy_count` more times."""
    positives = np.flatnonzero(y)
    size = len(positives) * copy_count
    copies = np.tile(positives, copy_count) if is_exact else rng.choice(positives, size)
    return rng.permutation(np.concatenate([np.arange(len(y)), copies]))


def score_by_groups(X, y, groups):
    folds = GroupKFold(5, shuffle=True, random_state=0)
    groups = np.arange(len(y)) if groups is None else groups
    tree = DecisionTreeClassifier(random_state=0)
    scores = cross_val_predict(tree, X, y, groups=groups, cv=folds, method="predict_proba")
    return roc_auc_score(y, scores[:, 1])


@pytest.mark.parametrize("input_type", CONVERTERS)
@pytest.mark.parametrize(("positive_count", "copy_count"), [(1, 1), (20, 5), (500, 1), (20, 50)])
def test_copies_share_a_group(input_type, positive_count, copy_count):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1000, 9))
    y = np.arange(1000) < positive_count
    originals = oversample_rows(y, rng, copy_count, is_exact=copy_count < 50)
    data = as_dataset(CONVERTERS[input_type](X[originals]), y[originals])
    np.testing.assert_array_equal(data.groups, pd.factorize(originals)[0])


@pytest.mark.parametrize("input_type", CONVERTERS)
def test_copies_in_test_data_are_counted(input_type):
    X = np.random.default_rng(0).normal(size=(200, 9))
    y = np.arange(200) % 2
    convert = CONVERTERS[input_type]
    train = as_dataset(convert(X[:150]), y[:150])
    assert train.groups is None
    assert train.count_duplicates(convert_with_schema(convert(X[143:]), y[143:], train.schema)) == 7


def test_copied_audio_files_share_a_group(tmp_path):
    clips = np.random.default_rng(0).integers(-9000, 9000, (12, 800), np.int16)
    for index, clip in enumerate(clips):
        (tmp_path / "ab"[index % 2]).mkdir(exist_ok=True)
        soundfile.write(tmp_path / "ab"[index % 2] / f"{index:02}.wav", clip, 8000)
    soundfile.write(tmp_path / "a" / "copy.flac", clips[0], 8000)
    assert read_dataset(tmp_path).groups.tolist() == [0, 1, 2, 3, 4, 5, 0, 6, 7, 8, 9, 10, 11]


@pytest.mark.parametrize("is_exact", [True, False])
@pytest.mark.parametrize("row_count", [1000, 3000])
def test_oversampled_coarse_noise_scores_chance(is_exact, row_count):
    rng = np.random.default_rng(0)
    X = rng.integers(0, [60, 8, 2, 3, 4], (row_count, 5))
    y = np.arange(row_count) < 100
    rows = oversample_rows(y, rng, 8, is_exact)
    assert score_by_groups(X[rows], y[rows], None) > 0.9
    groups = as_dataset(X[rows], y[rows]).groups
    assert score_by_groups(X[rows], y[rows], groups) == pytest.approx(0.5, abs=0.07)


def test_coarse_table_concatenated_with_itself():
    rng = np.random.default_rng(0)
    X = np.tile(rng.integers(0, 5, (600, 4)), (2, 1))
    y = np.tile(rng.integers(0, 2, 600), 2)
    assert score_by_groups(X, y, as_dataset(X, y).groups) == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize("layout", ["independent", "one-hot", "redundant", "skewed", "shops"])
@pytest.mark.parametrize("row_count", [800, 4000])
def test_chance_repeats_keep_their_score(layout, row_count):
    rng = np.random.default_rng(0)
    X = rng.integers(0, 5, (row_count, 4))
    if layout == "skewed":
        X = rng.binomial(4, rng.beta(2, 3, (row_count, 1)), (row_count, 4))
    elif layout == "shops":
        X[:, 3] = 0
    cells = X @ [1, 5, 25, 125]
    y = (rng.random(625) < 0.5)[cells] ^ (rng.random(row_count) < 0.1)
    features = {
        "one-hot": np.eye(5)[X].reshape(row_count, -1),
        "redundant": np.hstack([X, 2 * X, X**2]),
        "shops": rng.normal(size=(625, 3))[cells],
    }.get(layout, X)
    groups = as_dataset(features, y).groups
    assert score_by_groups(X, y, groups) > score_by_groups(X, y, None) - 0.03


def test_frequent_row_with_mixed_labels_is_not_grouped():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1000, 6))
    X[:100] = -9  # a code for a missing record
    X[999] = X[998]
    groups = as_dataset(X, rng.integers(0, 2, 1000)).groups
    assert groups.tolist() == [*range(999), 998]


def test_copies_merge_the_groups_that_they_span():
    X = np.random.default_rng(0).normal(size=(60, 3))
    X[59] = X[0]
    groups = np.arange(60) // 5
    merged = as_dataset(X, np.arange(60) % 2, group=groups).groups
    np.testing.assert_array_equal(merged, groups % 11)


def test_given_groups_are_distinguished_from_groups_of_copies():
    X, y = np.tile(np.random.default_rng(0).normal(size=(30, 3)), (2, 1)), np.arange(60) % 2
    copied, grouped = as_dataset(X, y), as_dataset(X, y, group=np.arange(60) % 30)
    np.testing.assert_array_equal(copied.groups, grouped.groups)
    assert not copied.has_given_groups
    assert grouped.take(slice(10)).has_given_groups


def test_copies_in_every_group_are_reported():
    X = np.random.default_rng(0).normal(size=(60, 3))
    X[::10] = X[0]
    data = as_dataset(X, np.arange(60) % 2, group=np.arange(60) // 10)
    assert data.groups.max() == 5
    assert isinstance(data.diagnostics[-1], LeakageWarning)


@pytest.mark.parametrize(
    ("method", "max_age"),
    [("bootstrap", 80), ("bootstrap", 25), ("oversample", 80), ("oversample", 25)],
)
def test_resampled_coarse_noise_scores_as_chance(method, max_age):
    rng = np.random.default_rng(0)
    columns = [
        rng.integers(18, max_age, 1000),
        rng.poisson(2, 1000),
        *rng.integers(0, 3, (3, 1000)),
    ]
    if method == "bootstrap":
        y = rng.integers(0, 2, 1000)
        rows = rng.integers(0, 1000, 1000)
    else:
        y = (np.arange(1000) < 100).astype(int)
        rows = oversample_rows(y, rng, 8, is_exact=False)
    X = np.column_stack(columns)[rows]
    assert score_by_groups(X, y[rows], None) > 0.65
    assert score_by_groups(X, y[rows], as_dataset(X, y[rows]).groups) < 0.58


@pytest.mark.parametrize("is_one_hot", [False, True])
@pytest.mark.parametrize("row_count", [300, 3000])
def test_bootstrap_of_a_table_with_few_combinations_scores_as_chance(is_one_hot, row_count):
    rng = np.random.default_rng(0)
    rows = rng.integers(0, row_count, row_count)
    X = rng.integers(0, 5, (row_count, 4))[rows]
    y = rng.integers(0, 2, row_count)[rows]
    features = np.eye(5)[X].reshape(row_count, -1) if is_one_hot else X
    assert score_by_groups(X, y, None) > 0.64
    assert score_by_groups(X, y, as_dataset(features, y).groups) < 0.58
