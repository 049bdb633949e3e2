"""Decomposition of a multiclass problem into binary problems.

A *code* is an int8 matrix of shape (n_classes, n_problems). In each column, +1 and -1 mark the
positive and negative classes, and 0 excludes a class. One-vs-one, one-vs-rest and error-correcting
output codes differ only in this matrix.
"""

import numpy as np

from hedgerow._typing import Array


def make_one_vs_one_code(n_classes: int) -> Array:
    """Return a column for each pair, in the order (0, 1), (0, 2)..., with the first class +1."""
    positive_classes, negative_classes = np.triu_indices(n_classes, 1)
    columns = np.arange(len(positive_classes))
    code = np.zeros((n_classes, len(columns)), np.int8)
    code[positive_classes, columns] = 1
    code[negative_classes, columns] = -1
    return code


def make_one_vs_rest_code(n_classes: int) -> Array:
    """Return a column for each class, with that class +1. Two classes need only the second."""
    code = 2 * np.eye(n_classes, dtype=np.int8) - 1
    return code[:, 1:] if n_classes == 2 else code


def select_binary_problem(code_column: Array, class_indices: Array) -> tuple[Array, Array]:
    """Return the indices of the samples in the problem of `code_column`, and their int8 signs."""
    y_sign = code_column[class_indices]
    sample_indices = np.flatnonzero(y_sign)
    return sample_indices, y_sign[sample_indices]
