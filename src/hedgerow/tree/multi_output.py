"""Trees for a `y` of several columns, grown by the single-output grower.

Each sample is repeated once for each output, and each (output, class) pair is a class of its own.
A sample's copies have the same features, so they always share a node. A split then decreases the
entropy of the pairs by exactly the mean decrease over the outputs, and their Gini impurity by that
mean divided by the number of outputs. So the best split is that of scikit-learn's criterion.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy import sparse

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.label_columns import Classes, encode_label_columns
from hedgerow._utils.validation import compute_class_weights
from hedgerow.exceptions import UnsupportedError

MAX_OUTPUTS = 16  # time and memory grow in proportion, and scikit-learn's trees become faster


class SparseTargetError(ValueError, TypeError):
    """`y` is sparse. scikit-learn's forests raise the first base, and its trees the second."""


def encode_target(y: Any, n_samples: int) -> tuple[Classes, IntArray]:
    """Apply `encode_label_columns` to a `y` that trees support."""
    if sparse.issparse(y):
        raise SparseTargetError(
            "A sparse multilabel-indicator for y is not supported. Pass y.toarray()."
        )
    classes, class_indices = encode_label_columns(y, n_samples)
    if (n_outputs := len(split_outputs(classes))) > MAX_OUTPUTS:
        raise UnsupportedError(
            f"y has {n_outputs} outputs, and at most {MAX_OUTPUTS} are supported. "
            "Fit one model for each, as MultiOutputClassifier does."
        )
    return classes, class_indices


def split_outputs(classes: Classes) -> list[Array]:
    """Return the classes of each output."""
    return classes if isinstance(classes, list) else [classes]


def count_classes(classes: Classes) -> int:
    """Return the number of (output, class) pairs, which is the width of a leaf."""
    return sum(map(len, split_outputs(classes)))


def stack_outputs(
    X: MatrixLike, classes: Classes, class_indices: IntArray
) -> tuple[MatrixLike, IntArray, IntArray]:
    """Return the samples that the grower gets, their classes, and their indices in `X`."""
    if not isinstance(classes, list):
        return X, class_indices, np.arange(len(class_indices))
    class_offsets = np.cumsum([0, *map(len, classes[:-1])], dtype=np.int32)
    sample_indices = np.repeat(np.arange(len(class_indices)), len(classes))
    return X[sample_indices], (class_indices + class_offsets).ravel(), sample_indices


def unstack_probabilities(values: FloatArray, class_counts: Any) -> list[FloatArray]:
    """Split the columns of `values` by output, and normalize each output's rows."""
    blocks = np.split(values, np.cumsum(class_counts)[:-1], axis=1)
    return [block / block.sum(axis=1, keepdims=True) for block in blocks]


def apply_class_weight(
    class_weight: Any, classes: Classes, class_indices: IntArray, sample_weight: FloatArray
) -> FloatArray:
    """Return `sample_weight` times the weight of each sample's class in every output."""
    if class_weight is None:
        return sample_weight
    outputs = split_outputs(classes)
    if isinstance(class_weight, str):
        class_weight = [class_weight] * len(outputs)
    elif isinstance(class_weight, Mapping):
        class_weight = [class_weight]
    if len(class_weight) != len(outputs):
        raise ValueError(
            "The number of elements in class_weight should match number of outputs. "
            f"Pass a list with a dict for each of the {len(outputs)} columns of y."
        )
    weights = sample_weight
    columns = class_indices.reshape(len(class_indices), -1).T
    for output_weight, labels, column in zip(class_weight, outputs, columns, strict=True):
        factors = compute_class_weights(output_weight, labels, column, sample_weight)
        weights = weights * factors[column]
    return weights
