"""Data frames, categories, datetimes, sparse matrices and other types of input."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse

import hedgerow
from hedgerow import BaggingClassifier, DecisionTreeClassifier, RandomForestClassifier
from hedgerow.tree.feature_encoding import encode_features
from tests.tree.reference import make_noisy_data

LETTERS = list("abcd") * 3


@pytest.mark.parametrize(
    ("X", "selection"),
    [
        (pd.DataFrame({"x": pd.Categorical(LETTERS)}), "from_dtype"),
        (pd.DataFrame({"x": LETTERS}), "from_dtype"),
        (pd.DataFrame({"x": pd.Series(LETTERS, dtype=object)}), "from_dtype"),
        (pl.DataFrame({"x": LETTERS}), "from_dtype"),
        (pd.DataFrame({"x": [10, 20, 30, 40] * 3}), ["x"]),
        (np.array(LETTERS)[:, None], [0]),
        ([[letter] for letter in LETTERS], [0]),
        (np.array([[0.0], [1], [np.nan], [3]] * 3), [True]),
    ],
)
def test_one_subset_split_separates_alternating_categories(X, selection):
    y = [0, 1, 0, 1] * 3
    stump = DecisionTreeClassifier(max_depth=1, categorical_features=selection)
    assert stump.fit(X, y).score(X, y) == 1


def test_two_subset_splits_separate_three_classes():
    X = pd.DataFrame({"x": list("abcdef")})
    y = [0, 1, 2, 0, 1, 2]
    model = DecisionTreeClassifier().fit(X, y)
    assert model.score(X, y) == 1
    assert model.get_n_leaves() == 3


def test_categories_match_by_label_and_unknown_ones_are_missing():
    X = pd.DataFrame({"x": pd.Categorical(["a", "b", None, "c"] * 2), "n": 0})
    model = DecisionTreeClassifier().fit(X, [0, 1, 2, 0] * 2)
    labels = pd.Categorical(["c", "b", "new", None] * 2, ["new", "c", "b"])
    X_test = pd.DataFrame({"x": labels, "n": pd.array([0, None] * 4)})
    assert model.predict(X_test).tolist() == [0, 1, 2, 2] * 2
    with pytest.raises(ValueError, match="feature names"):
        model.predict(X_test[["n", "x"]])


@pytest.mark.parametrize("n_categories", [255, 256, 1000])
def test_any_number_of_categories_is_fitted_exactly(n_categories):
    X = pd.DataFrame({"zip": [f"z{index}" for index in range(n_categories)] + [None]})
    y = np.random.default_rng(0).integers(0, 3, n_categories + 1)
    model = DecisionTreeClassifier().fit(X, y)
    assert model.score(X, y) == 1
    goes_left = model.decision_path(X)[:, 1].toarray().ravel() > 0
    assert set(model.tree_.left_categories[0]) == set(X["zip"][goes_left].dropna())


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_numeric_labels_are_encoded_alike_in_float_and_object_arrays(dtype):
    rng = np.random.default_rng(0)
    X = rng.choice([-3, -0.0, 0.5, 2, 7, 300, np.nan], (50, 5)).astype(dtype)
    X[:, 3] = np.nan
    X[:, 4] = 2
    model = DecisionTreeClassifier(categorical_features=[0, 2, 3, 4]).fit(X, np.arange(50) % 2)
    X_test = rng.choice([-9, -3, 0, 0.25, 0.5, 2, 7, 300, 301, np.nan], (200, 5)).astype(dtype)
    expected = encode_features(model, X_test.astype(object))
    np.testing.assert_array_equal(encode_features(model, X_test), expected)
    assert (X_test == 300).any(axis=0).all()  # the input is not modified


TIME_CONTAINERS = {
    "array": lambda times: times[:, None],
    "pandas": lambda times: pd.DataFrame({"time": times}),
    "mixed": lambda times: pd.DataFrame({"time": times, "number": 1.0, "text": "a"}),
    "polars": lambda times: pl.DataFrame({"time": times}),
}


@pytest.mark.parametrize("container", TIME_CONTAINERS.values(), ids=TIME_CONTAINERS)
@pytest.mark.parametrize("dtype", ["datetime64", "timedelta64"])
@pytest.mark.parametrize("cls", [DecisionTreeClassifier, hedgerow.AdaBoostClassifier])
def test_time_unit_does_not_affect_predictions(cls, dtype, container, tmp_path):
    times = (1_700_000_000 + 3600 * np.arange(40)).astype(f"{dtype}[s]").astype(f"{dtype}[us]")
    times[::10] = "NaT"
    y = (np.arange(40) > 24) | np.isnat(times)
    hedgerow.save(cls().fit(container(times), y), tmp_path / "model.hedgerow")
    model = hedgerow.load(tmp_path / "model.hedgerow")
    for unit in "ms", "us", "ns":
        np.testing.assert_array_equal(model.predict(container(times.astype(f"{dtype}[{unit}]"))), y)


def test_time_zone_does_not_affect_predictions():
    times = pd.Series(pd.date_range("2024-01-01", periods=24, freq="h", tz="America/Los_Angeles"))
    y = np.arange(24) > 11
    model = DecisionTreeClassifier().fit(times.to_frame("time"), y)
    np.testing.assert_array_equal(model.predict(times.dt.tz_convert("UTC").to_frame("time")), y)


def test_datetimes_and_numbers_are_not_interchangeable():
    times = pd.DataFrame({"time": pd.date_range("2024-01-01", periods=2)})
    model = DecisionTreeClassifier().fit(times, [0, 1])
    with pytest.raises(ValueError, match=r"'time'.* had datetimes"):
        model.predict(times.astype("int64"))


@pytest.mark.parametrize(
    ("X", "selection", "message"),
    [
        (pd.DataFrame({"x": [1, 2]}), ["y"], "'y' which is not a valid feature name"),
        ([[1], [2]], [3], "indices must be in"),
        ([[1], [2]], [True, False], "mask must have shape"),
        ([[1], [2]], [0.5], "bool, int or str"),
        ([[1, "a"], [2, "b"]], [0], "Column 1 is not numeric"),
        ([[1, np.inf], [2, 0]], [0], "infinity, in column 1"),
    ],
)
def test_errors_name_the_invalid_column(X, selection, message):
    with pytest.raises(ValueError, match=message):
        DecisionTreeClassifier(categorical_features=selection).fit(X, [0, 1])


def to_int64_csr(X):
    X = sparse.csr_array(X)
    X.indices = X.indices.astype(np.int64)
    X.indptr = X.indptr.astype(np.int64)
    return X


@pytest.mark.parametrize("cls", [DecisionTreeClassifier, RandomForestClassifier, BaggingClassifier])
@pytest.mark.parametrize(
    "convert",
    [
        sparse.csr_matrix,
        sparse.csc_array,
        sparse.coo_array,
        to_int64_csr,
        np.asfortranarray,
        pd.DataFrame,
        np.uint8,
        np.int64,
        np.float64,
    ],
)
def test_input_container_does_not_affect_predictions(cls, convert):
    X, y = make_noisy_data(0, 300, n_levels=9)
    X[X < 5] = 0
    expected = cls(random_state=0).fit(X, y).predict_proba(X + 1)
    actual = cls(random_state=0).fit(convert(X), y).predict_proba(convert(X + 1))
    np.testing.assert_array_equal(actual, expected)
