"""Validation of a weighted training set."""

from typing import Any, NamedTuple

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.validation import encode_labels, validate_features, validate_sample_weight


class TrainingData(NamedTuple):
    """The samples of positive weight. `classes` also includes those that have no such sample."""

    X: MatrixLike
    classes: Array
    class_indices: IntArray
    weights: FloatArray


def validate_training_data(
    estimator: Any, X: MatrixLike, y: Any, sample_weight: Any
) -> TrainingData:
    """Validate the parameters of `estimator`, and dense or sparse data of two or more classes."""
    estimator._validate_params()
    X = validate_features(estimator, X, reset=True, accept_sparse=True)
    classes, class_indices = encode_labels(y, X.shape[0])
    if len(classes) < 2:
        raise ValueError("y has one class, and at least two are needed.")
    weights = validate_sample_weight(sample_weight, X.shape[0])
    if weights.all():
        return TrainingData(X, classes, class_indices, weights)
    is_weighted = weights > 0
    return TrainingData(X[is_weighted], classes, class_indices[is_weighted], weights[is_weighted])
