"""Samples in the layout from which kernel values are computed.

A column is *sparse* if nearly all samples have its center value: a word count, a one-hot category,
a pixel at the border. Sparse columns are stored as CSR and the others densely, whatever the format
of the input, so one set of compiled loops serves tables, images and text.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray, MatrixLike

MAX_SPARSE_DENSITY = 0.15  # the density at which a sparse column costs as much as a dense one
MIN_SPARSE_COLUMNS = 8  # fewer sparse columns save less time than their indexing costs
DENSITY_SAMPLE_SIZE = 511  # samples that select the sparse columns, which affects only speed
CENTER_SAMPLE_SIZE = 21  # samples that give the center, which affects only speed and rounding


class HybridMatrix(NamedTuple):
    """Centered and scaled samples: the dense columns, and the sparse ones as CSR arrays."""

    dense: FloatArray  # (n_samples, n_dense_columns)
    half_squared_norms: FloatArray  # (n_samples,), over all columns
    indptr: IntArray  # (n_samples + 1,), int64
    indices: IntArray  # int32
    values: FloatArray
    n_sparse_columns: int


class HybridLayout:
    """The map ``(sample - center) * scale`` from samples like those of `X` to a `HybridMatrix`."""

    def __init__(self, X: MatrixLike, scale: float, with_centering: bool) -> None:
        n_samples, n_features = X.shape
        self.scale = scale
        self.has_sparse_input = sparse.issparse(X)
        self.center = np.zeros(n_features)
        if self.has_sparse_input:
            nonzero_counts = np.bincount(X.indices, minlength=n_features)
            is_dense = nonzero_counts > MAX_SPARSE_DENSITY * n_samples
            is_sparse = ~is_dense & (nonzero_counts > 0)
            if with_centering and is_dense.any():
                subsample = _subsample_rows(X, CENTER_SAMPLE_SIZE)
                self.center[is_dense] = _compute_medians(subsample[:, is_dense].toarray())
        else:
            if with_centering and n_samples:
                self.center[:] = _compute_medians(_subsample_rows(X, CENTER_SAMPLE_SIZE))
            subsample = _subsample_rows(X, DENSITY_SAMPLE_SIZE)
            nonzero_counts = (subsample != self.center).sum(axis=0)
            is_sparse = nonzero_counts < MAX_SPARSE_DENSITY * len(subsample)
            is_sparse &= np.count_nonzero(is_sparse) >= MIN_SPARSE_COLUMNS
            is_dense = ~is_sparse
        # Each feature maps to the index of a dense column, or to the complement (~) of the index of
        # a sparse one. Features that are zero throughout X share sparse column 0, where they add to
        # the norm of a new sample and to no dot product.
        dense_indices = is_dense.cumsum() - 1
        sparse_indices = is_sparse.cumsum() * is_sparse
        self.column_map = np.where(is_dense, dense_indices, ~sparse_indices).astype(np.int32)
        self.n_sparse_columns = int(np.count_nonzero(is_sparse)) + 1
        self.dense_origin = -scale * self.center[is_dense]  # the dense part of a sample of zeros

    def transform(self, X: MatrixLike, dtype: DTypeLike) -> HybridMatrix:
        """Convert `X`, a C-contiguous array or canonical CSR matrix, to values of `dtype`."""
        matrix = self.transform_untrimmed(X, dtype)
        nnz = matrix.indptr[-1]
        return matrix._replace(
            indices=matrix.indices[:nnz].copy(), values=matrix.values[:nnz].copy()
        )

    def transform_untrimmed(self, X: MatrixLike, dtype: DTypeLike) -> HybridMatrix:
        """Return `transform`, with unused capacity at the end of `indices` and `values`."""
        if sparse.issparse(X) != self.has_sparse_input:
            X = sparse.csr_array(X) if self.has_sparse_input else X.toarray()
        n_samples, n_features = X.shape
        if n_features != len(self.column_map):
            raise ValueError(f"X has {n_features} features, but {len(self.column_map)} are needed.")
        dense = np.empty((n_samples, len(self.dense_origin)), dtype)
        if self.has_sparse_input:
            dense[:] = self.dense_origin
            csr_arrays = X.data, X.indices, X.indptr
            max_nnz = X.nnz
        else:
            csr_arrays = X.ravel(), None, np.arange(0, X.size + 1, n_features)
            max_nnz = X.size - dense.size
        matrix = HybridMatrix(
            dense,
            np.empty(n_samples, dtype),
            np.zeros(n_samples + 1, np.int64),
            np.empty(max_nnz + 1, np.int32),
            np.empty(max_nnz + 1, dtype),
            self.n_sparse_columns,
        )
        _distribute_columns(*csr_arrays, self.center, self.scale, self.column_map, matrix)
        return matrix


def wrap_precomputed(kernel_values: FloatArray) -> HybridMatrix:
    """Return a float64 `HybridMatrix` whose dense part is the square matrix `kernel_values`."""
    n_samples = len(kernel_values)
    return HybridMatrix(
        dense=np.ascontiguousarray(kernel_values, np.float64),
        half_squared_norms=np.zeros(n_samples),
        indptr=np.zeros(n_samples + 1, np.int64),
        indices=np.empty(0, np.int32),
        values=np.empty(0),
        n_sparse_columns=1,
    )


def _subsample_rows(X: MatrixLike, max_rows: int) -> MatrixLike:
    return X[:: X.shape[0] // max_rows + 1]


def _compute_medians(X: FloatArray) -> FloatArray:
    """Return each column's upper median, which is its majority value if it has one."""
    return np.sort(X, axis=0)[len(X) // 2]


@kernel(fastmath=True)
def _distribute_columns(
    data: FloatArray,
    indices: IntArray | None,
    indptr: IntArray,
    center: FloatArray,
    scale: float,
    column_map: IntArray,
    out: HybridMatrix,
) -> None:
    """Fill `out` from CSR arrays or, if `indices` is None, from flattened dense rows.

    Requires capacity in `out` for one more sparse value than the input has.
    """
    n_dense_columns = out.dense.shape[1]
    sparse_indices = span(out.indices, 0)
    sparse_values = span(out.values, 0)
    nnz = 0
    for row in range(len(indptr) - 1):
        input_row = span(data, indptr[row])
        dense_row = span(out.dense, row * n_dense_columns)
        for k in range(indptr[row + 1] - indptr[row]):
            feature = k if indices is None else span(indices, indptr[row])[k]
            value = (input_row[k] - span(center, 0)[feature]) * scale
            column = span(column_map, 0)[feature]
            if column >= 0:
                dense_row[column] = value
            else:
                sparse_indices[nnz] = ~column
                sparse_values[nnz] = value
                nnz += value != 0
        # The norm is of the rounded values, so that a sample's distance from itself is zero.
        squared_norm = 0.0
        for k in range(n_dense_columns):
            squared_norm += np.float64(dense_row[k]) * dense_row[k]
        for k in range(out.indptr[row], nnz):
            squared_norm += np.float64(sparse_values[k]) * sparse_values[k]
        out.half_squared_norms[row] = squared_norm / 2
        out.indptr[row + 1] = nnz
