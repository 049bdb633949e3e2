"""The encoding of categories whose labels are numbers."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray


@kernel
def replace_labels_by_codes(
    X: FloatArray, columns: IntArray, label_offsets: IntArray, labels: FloatArray
) -> None:
    """Replace each value in `columns` of `X` by its index among that column's labels, or by NaN.

    Requires that ``labels[label_offsets[i] : label_offsets[i + 1]]`` are the sorted labels of the
    column ``columns[i]``.
    """
    for row_index in range(len(X)):
        row = span(X, row_index * X.shape[1])
        for i in range(len(columns)):
            offsets = span(label_offsets, i)
            column_labels = span(labels, offsets[0])
            n_labels = offsets[1] - offsets[0]
            column = span(columns, 0)[i]
            value = row[column]
            code = 0
            n_candidates = n_labels
            while n_candidates > 1:  # a binary search without data-dependent branches
                half = n_candidates // 2
                code += half if column_labels[code + half] <= value else 0
                n_candidates -= half
            row[column] = code if n_labels and column_labels[code] == value else np.nan
