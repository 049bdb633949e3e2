"""Encoding and decoding a `y` that may have several columns."""

from typing import Any

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.validation import encode_labels, is_pandas_frame

type Classes = Array | list[Array]  # a list has the classes of each of several outputs


def encode_label_columns(y: Any, n_samples: int) -> tuple[Classes, IntArray]:
    """Apply `encode_labels` to a dense `y`, or to each of its columns if it has several.

    The class indices have shape (n_samples,) for one output, and else (n_samples, n_outputs).
    """
    matrix = np.asarray(y)
    if matrix.ndim != 2 or matrix.shape[1] < 2:
        return encode_labels(y, n_samples)
    # A data frame keeps each column's dtype, which `matrix` would promote.
    columns = [y.iloc[:, i] for i in range(y.shape[1])] if is_pandas_frame(y) else matrix.T
    classes, indices = zip(*(encode_labels(column, n_samples) for column in columns), strict=True)
    return list(classes), np.column_stack(indices)


def select_labels(classes: Classes, probabilities: FloatArray | list[FloatArray]) -> Array:
    """Return the most probable labels, with a column for each output if there are several."""
    if isinstance(classes, list):
        return np.column_stack(list(map(select_labels, classes, probabilities, strict=True)))
    return classes[np.argmax(probabilities, axis=1)]
