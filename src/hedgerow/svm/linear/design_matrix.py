"""The matrix that the linear solvers fit, and the choice of solver for its shape."""

from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from sklearn.utils.extmath import row_norms

from hedgerow._linear import LinearModel
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import map_in_threads
from hedgerow.svm.base import OVERFLOW_MESSAGE
from hedgerow.svm.linear.dual_coordinate_descent import DualCoordinateDescentSolver
from hedgerow.svm.linear.newton import MAX_HESSIAN_COLUMNS, NewtonSolver
from hedgerow.svm.linear.proximal_newton import ProximalNewtonSolver
from hedgerow.svm.linear.row_operations import make_row_batches
from hedgerow.svm.linear.small_newton import is_small_problem
from hedgerow.svm.moments import compute_feature_moments

MAX_OFFSET_RATIO = 1000  # of a feature's mean to its standard deviation, without centering
MAX_SPARSE_DENSITY = 0.1  # above it, dense arithmetic is faster
MIN_SPARSE_SIZE = 20_000  # rows times columns; a smaller sparse matrix is faster as a dense one
MIN_TALL_RATIO = 4  # of the matrix's size to the Hessian's, above which Newton's method is faster
MAX_PROJECTED_SAMPLES = 300  # up to which wide samples are worth projecting onto their span
MIN_FLOAT32_SIZE = 20_000  # a smaller matrix is in the cache anyway, and BLAS would convert it
MAX_SQUARED_NORM = 1e150  # of the whole matrix, so that its square is finite too

type LinearSolver = NewtonSolver | ProximalNewtonSolver


class DesignMatrix:
    """The samples with a last column of `bias`, whose weight is penalized like the others.

    Features far from zero, such as timestamps, are centered. Otherwise the penalty on the intercept
    that they need would exceed the loss from ignoring them.
    """

    def __init__(self, X: MatrixLike, sample_weight: FloatArray, bias: float, penalty: str) -> None:
        n_samples, self.n_features = X.shape
        self.bias = bias
        self.penalty = penalty
        self.offsets = np.zeros(self.n_features)  # subtracted from the features
        self.columns: IntArray | slice = slice(None)  # of X and the bias, in the matrix's order
        self.unprojected: FloatArray | None = None  # the matrix before `_project_onto_span`
        size = n_samples * self.n_features
        if sparse.issparse(X) and (size <= MIN_SPARSE_SIZE or X.nnz > MAX_SPARSE_DENSITY * size):
            X = X.toarray()
        is_sparse = sparse.issparse(X)
        build_matrix = self._build_sparse_matrix if is_sparse else self._build_dense_matrix
        self.matrix: MatrixLike = build_matrix(X, sample_weight)
        can_overflow = self.matrix.dtype == np.float64
        if can_overflow and not self.squared_norms.sum() < MAX_SQUARED_NORM:
            raise ValueError(OVERFLOW_MESSAGE)
        if penalty == "l1":
            self.matrix = sparse.csc_array(self.matrix) if is_sparse else self.matrix
        elif not is_sparse and n_samples <= min(self.n_features // 2, MAX_PROJECTED_SAMPLES):
            self._project_onto_span()

    @cached_property
    def squared_norms(self) -> FloatArray:
        """The squared norm of each row, as float64."""
        matrix = self.matrix
        if sparse.issparse(matrix):
            return row_norms(matrix, squared=True)
        norms = map_in_threads(
            lambda batch: np.einsum("ij,ij->i", matrix[batch], matrix[batch], dtype=np.float64),
            make_row_batches(len(matrix), matrix.size),
        )
        return np.concatenate(norms)

    def make_solver(self, y_sign: FloatArray, loss: str) -> LinearSolver:
        """Return a solver for the binary problem with the labels `y_sign`."""
        matrix = self.matrix
        if self.penalty == "l1":
            return ProximalNewtonSolver(matrix, y_sign)
        is_hinge = loss == "hinge"
        n_columns = matrix.shape[1]
        hessian_size = n_columns**2
        is_tall = matrix.size > hessian_size * max(MIN_TALL_RATIO, n_columns / 200)
        is_small = is_small_problem(matrix)
        is_projected = self.unprojected is not None
        if (is_tall and n_columns <= MAX_HESSIAN_COLUMNS) or is_small or is_projected:
            return NewtonSolver(matrix, y_sign, is_hinge)
        return DualCoordinateDescentSolver(matrix, y_sign, is_hinge, self.bias, self.squared_norms)

    def make_linear_model(self, solutions: list[FloatArray]) -> LinearModel:
        """Convert each solver's weights to coefficients and an intercept for the features of X."""
        solver_weights = np.array(solutions)
        if self.unprojected is not None:
            sample_coef, _ = lapack.dtrtrs(self.matrix, solver_weights.T, lower=1, trans=1)
            solver_weights = sample_coef.T @ self.unprojected
        weights = np.zeros((len(solutions), self.n_features + 1))
        weights[:, self.columns] = solver_weights
        coef = np.asfortranarray(weights[:, :-1])  # which a product with sparse X doesn't copy
        intercept = weights[:, -1] * self.bias - coef @ self.offsets
        if not (np.isfinite(coef).all() and np.isfinite(intercept).all()):
            raise ValueError("The coefficients overflow. Scale the features of X, or decrease C.")
        return LinearModel(coef, intercept)

    def _compute_offsets(self, X: FloatArray, sample_weight: FloatArray) -> FloatArray:
        """Return the mean of each feature that is far from zero, and 0 for the others."""
        means, variances = compute_feature_moments(X, sample_weight)
        is_far = (np.abs(means) > MAX_OFFSET_RATIO * np.sqrt(variances)) & (variances > 0)
        return np.where(is_far & (self.bias > 0), means, 0)

    def _build_dense_matrix(self, X: FloatArray, sample_weight: FloatArray) -> FloatArray:
        self.offsets = self._compute_offsets(X, sample_weight)
        # Float32 halves the memory traffic, if it is exact. The solvers' arithmetic is float64.
        is_exact = (
            X.size >= MIN_FLOAT32_SIZE
            and not self.offsets.any()
            and float(X.dtype.type(min(self.bias, 1e30))) == self.bias
        )
        matrix = np.empty((len(X), self.n_features + 1), X.dtype if is_exact else np.float64)

        def fill_batch(batch: slice) -> None:
            matrix[batch, :-1] = X[batch] if is_exact else X[batch] - self.offsets
            matrix[batch, -1] = self.bias

        map_in_threads(fill_batch, make_row_batches(len(X), X.size))
        return matrix

    def _build_sparse_matrix(self, X: MatrixLike, sample_weight: FloatArray) -> MatrixLike:
        """Return the matrix without the features that are all zero."""
        n_samples = X.shape[0]
        nonzero_counts = np.bincount(X.indices, minlength=self.n_features)
        data = X.data.astype(np.float64, copy=False)
        if len(full_columns := np.flatnonzero(nonzero_counts == n_samples)):
            full_values = np.ascontiguousarray(X[:, full_columns].toarray())
            self.offsets[full_columns] = self._compute_offsets(full_values, sample_weight)
            data = data - self.offsets[X.indices]
        # With the most frequent features adjacent, their weights stay in the L1 cache. The keys are
        # 16-bit, so that NumPy uses a radix sort.
        used_columns = np.flatnonzero(nonzero_counts)
        sort_keys = ~nonzero_counts[used_columns].clip(max=2**16 - 1).astype(np.uint16)
        sorted_columns = used_columns[np.argsort(sort_keys, kind="stable")]
        self.columns = np.append(sorted_columns, self.n_features)
        column_map = np.zeros(self.n_features + 1, X.indices.dtype)
        column_map[self.columns] = np.arange(len(self.columns))
        row_ends = X.indptr[1:]
        data = np.insert(data, row_ends, self.bias)
        indices = np.insert(column_map.take(X.indices), row_ends, len(used_columns))
        indptr = X.indptr + np.arange(n_samples + 1, dtype=X.indptr.dtype)
        return sparse.csr_array((data, indices, indptr), (n_samples, len(self.columns)))

    def _project_onto_span(self) -> None:
        """Express the samples in an orthonormal basis of their span, unless nearly dependent.

        The L2 penalty is invariant to that change of basis, and the Hessian becomes small.
        """
        matrix = self.matrix.astype(np.float64, copy=False)
        cholesky_factor, is_singular = lapack.dpotrf(matrix @ matrix.T, lower=1)
        if not is_singular and (cholesky_factor.diagonal() ** 2 > 1e-7 * self.squared_norms).all():
            self.unprojected = matrix
            self.matrix = np.ascontiguousarray(cholesky_factor)
