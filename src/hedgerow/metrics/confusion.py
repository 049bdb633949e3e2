"""The unweighted confusion matrix, and its most frequent errors."""

import numpy as np

from hedgerow._typing import IntArray


def count_confusions(
    class_indices: IntArray, predicted_indices: IntArray, n_classes: int
) -> IntArray:
    """Return the number of samples of each true class (axis 0) and predicted class (axis 1)."""
    cell_indices = class_indices * np.int64(n_classes) + predicted_indices
    return np.bincount(cell_indices, minlength=n_classes**2).reshape(n_classes, n_classes)


def list_frequent_errors(counts: IntArray, max_count: int) -> list[tuple[int, int]]:
    """Return the true and predicted class index of the largest nonzero off-diagonal `counts`.

    Examples
    --------
    >>> list_frequent_errors(np.array([[9, 1, 0], [0, 9, 0], [4, 0, 9]]), 5)
    [(2, 0), (0, 1)]
    """
    errors = (counts - np.diag(counts.diagonal())).ravel()
    cells = np.argsort(-errors, kind="stable")[:max_count].tolist()
    return [divmod(cell, len(counts)) for cell in cells if errors[cell]]
