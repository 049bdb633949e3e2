"""The fast path of input validation must agree with scikit-learn's validation."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from scipy import sparse
from sklearn.utils.validation import check_array, validate_data

from hedgerow import SVC, NearestCentroid
from hedgerow._utils import validation
from hedgerow._utils.validation import (
    FLOAT_DTYPES,
    compute_class_weights,
    encode_labels,
    validate_features,
    validate_sample_weight,
)

X = np.arange(12.0).reshape(4, 3)


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.float16, np.int64, np.uint8, bool])
@pytest.mark.parametrize(
    "container", [np.array, np.asfortranarray, pd.DataFrame, np.ndarray.tolist]
)
def test_dense_input_is_converted_as_in_scikit_learn(dtype, container):
    X_input = container(X.astype(dtype))
    actual = validate_features(NearestCentroid(), X_input, reset=True)
    assert_array_equal(actual, check_array(X_input, dtype=list(FLOAT_DTYPES)), strict=True)
    assert actual.flags.c_contiguous


def test_repeated_sparse_entries_are_summed_in_a_copy():
    X_input = sparse.csr_matrix(([1.0, 2.0, 3.0], [2, 0, 2], [0, 3]), (1, 3))
    actual = validate_features(NearestCentroid(), X_input, reset=True, accept_sparse=True)
    assert (actual.indices.tolist(), actual.data.tolist()) == ([0, 2], [2, 4])
    assert X_input.indices.tolist() == [2, 0, 2]


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(("value", "message"), [(np.nan, "NaN"), (np.inf, "infinity")])
def test_values_that_are_not_finite_are_refused(container, value, message):
    with pytest.raises(ValueError, match=message):
        validate_features(NearestCentroid(), container(X + value), reset=True, accept_sparse=True)


def test_a_frame_must_keep_its_columns():
    model, frame = NearestCentroid(), pd.DataFrame(X, columns=list("abc"))
    validate_features(model, frame, reset=True)
    model.classes_ = np.arange(2)
    assert_array_equal(validate_features(model, frame), X)
    with pytest.raises(ValueError, match="same order"):
        validate_features(model, frame[list("cba")])


@pytest.mark.parametrize(
    "y",
    [[3, 0, 3, 7], [-1, 1, 1, -1], [10**9, 0, 0, 0], list("baab"), [True, False] * 2, [2.0] * 4],
)
@pytest.mark.parametrize("container", [np.array, pd.Series, list])
def test_labels_are_numbered_in_sorted_order(y, container):
    classes, class_indices = encode_labels(container(y), 4)
    assert (classes.tolist(), classes[class_indices].tolist()) == (sorted(set(y)), y)


@pytest.mark.parametrize("weights", [[1, -1], [1, np.nan], [0, 0], [1], [1e308, 1e308]])
def test_unusable_weights_are_refused(weights):
    with pytest.raises(ValueError, match="weight"):
        validate_sample_weight(weights, 2)


def test_balancing_ignores_a_class_with_no_weight():
    class_indices, weights = np.array([0, 1, 2, 2, 2]), np.array([0.0, 1, 1, 1, 1])
    assert compute_class_weights("balanced", np.arange(3), class_indices, weights).tolist() == [
        1,
        2,
        2 / 3,
    ]


def test_one_bad_value_is_found_in_a_matrix_that_is_checked_in_batches(monkeypatch):
    monkeypatch.setattr(validation, "FINITE_CHECK_BATCH_SIZE", 10)
    for row in 0, 17, 39:
        X = np.ones((40, 3))
        X[row, 2] = np.inf
        with pytest.raises(ValueError, match="infinity"):
            validate_features(SVC(), X, reset=True)


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"a": [1.0, 2.0], "b": [3, 4]}),
        pd.DataFrame({"a": np.float32([1, 2]), "b": np.int8([3, 4])}),
        pd.DataFrame({"a": [True, False], "b": pd.array([3, 4], "Int64")}),
        pd.DataFrame([[1.0, 2.0], [3.0, 4.0]]),
    ],
)
def test_a_training_frame_is_converted_and_recorded_as_in_scikit_learn(frame):
    model, expected_model = SVC(), SVC()
    model.feature_names_in_ = expected_model.feature_names_in_ = np.array(["old"], object)
    expected = validate_data(expected_model, frame, dtype=[np.float64, np.float32])
    assert_array_equal(validate_features(model, frame, reset=True), expected, strict=True)
    np.testing.assert_equal(vars(model), vars(expected_model))
    validate_features(model, expected, reset=True)
    assert not hasattr(model, "feature_names_in_")
