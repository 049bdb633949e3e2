"""The fitted state of a kernel SVM."""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, cast

import numpy as np
from scipy import sparse

from hedgerow._linear import LinearModel
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import count_samples
from hedgerow._utils.state_checks import check_state, check_state_array, check_state_matrix
from hedgerow._utils.threads import limit_threads, make_batches, map_in_threads
from hedgerow._utils.validation import as_dense, check_finite_scores
from hedgerow.base import FittedState
from hedgerow.svm.gram.expansion import DualCoefficients
from hedgerow.svm.gram.matrices import CompiledGram, GramMatrix, KernelFunction
from hedgerow.svm.gram.small_batch import SmallBatchEvaluator

KERNEL_NAMES = frozenset({"linear", "poly", "rbf", "sigmoid", "precomputed"})
MAX_DEGREE = 1024  # the kernel multiplies this many times
MIN_FLOAT32_SUPPORT_VECTORS = 101  # with fewer, float64 costs almost nothing
BATCH_DECISIONS = 150_000  # computed at a time, so that they stay in the cache
MIN_BATCH_SIZE = 32  # samples, which fill one panel


@dataclass(frozen=True, eq=False)
class KernelExpansion(FittedState):
    """The decision functions ``K(X, support_vectors) @ dual_coef + intercept``.

    Attributes
    ----------
    kernel : str or callable
    gamma : float
    degree : int
    coef0 : float
        The kernel function K, as in `SVC`.
    support_vectors : ndarray or CSR matrix of shape (n_support_vectors, n_features)
        Float32 or float64. The shape is (0, 0) if the kernel is precomputed.
    support_indices : ndarray of shape (n_support_vectors,), dtype int32
        Their indices among the training samples, which are the columns of a precomputed kernel.
    dual_coef : CSR matrix of shape (n_support_vectors, n_classifiers), dtype float64
        y·alpha, with a column for each binary classifier. No row is empty.
    intercept : ndarray of shape (n_classifiers,), dtype float64
    tol : float
        Kernel values are float32 only if that changes the decisions by less than half of this.
    """

    kernel: str | Callable[[Any, Any], Any]
    gamma: float
    degree: int
    coef0: float
    support_vectors: MatrixLike
    support_indices: IntArray
    dual_coef: MatrixLike
    intercept: FloatArray
    tol: float

    def validate(self) -> None:
        """Raise `ValueError` unless every dtype, shape and index is safe to predict with."""
        is_known = isinstance(self.kernel, str) and self.kernel in KERNEL_NAMES
        check_state(is_known, f"kernel must be one of {sorted(KERNEL_NAMES)}")
        for name, min_value in ("gamma", 0), ("coef0", -math.inf), ("tol", 0):
            value = getattr(self, name)
            is_valid = isinstance(value, float) and math.isfinite(value) and value >= min_value
            check_state(is_valid, f"{name} must be a finite float, at least {min_value}")
        is_degree = type(self.degree) is int and 0 <= self.degree <= MAX_DEGREE
        check_state(is_degree, f"degree must be an integer from 0 to {MAX_DEGREE}")

        indices = check_state_array(self, "support_indices", np.int32, (None,), below=2**31)
        n_classifiers = len(check_state_array(self, "intercept", np.float64, (None,)))
        shape: Any = (0, 0) if self.kernel == "precomputed" else (len(indices), None)
        check_state_matrix(self, "support_vectors", shape)
        dual_coef = check_state_matrix(self, "dual_coef", (len(indices), n_classifiers))
        is_float64_csr = sparse.issparse(dual_coef) and dual_coef.dtype == np.float64
        check_state(is_float64_csr, "dual_coef must be a CSR matrix of float64")
        check_state(np.diff(dual_coef.indptr).all(), "dual_coef must use every support vector")

    @cached_property
    def linear_model(self) -> LinearModel:
        """The same decision functions in primal form. Requires the linear kernel."""
        coef = self.dual_coef.T @ self.support_vectors
        if sparse.issparse(coef):
            return LinearModel(coef.tocsr(), self.intercept)
        return LinearModel(coef, self.intercept)

    def compute_decisions(
        self,
        X: MatrixLike,
        reduce_batch: Callable[[FloatArray], FloatArray] = np.asarray,
        n_jobs: int | None = None,
    ) -> FloatArray:
        """Return the decisions for validated `X`, of shape (n_samples, n_classifiers).

        If `reduce_batch` is given, return its results for batches of rows instead, concatenated,
        so that all decisions are never in memory at once.
        """
        if self._max_small_batch_size and X.shape[0] <= self._max_small_batch_size:
            decisions = self._small_batch_evaluator.compute_decisions(X, n_jobs)
            return reduce_batch(check_finite_scores(decisions))
        return self._map_batches(
            lambda X_batch: reduce_batch(
                check_finite_scores(self._compute_batch_decisions(X_batch))
            ),
            X,
            n_jobs,
        )

    def compute_kernel_values(self, X: MatrixLike, n_jobs: int | None = None) -> FloatArray:
        """Return ``K(X, support_vectors)``, of shape (n_samples, n_support_vectors)."""
        if self.kernel == "precomputed":
            return X[:, self.support_indices]
        if self.kernel == "linear":
            return as_dense(X @ self.support_vectors.T)
        n_support = len(self.support_indices)
        indptr = np.arange(n_support + 1)
        identity = DualCoefficients(indptr[:-1], indptr, indptr[:-1], np.ones(n_support), n_support)
        return self._map_batches(
            lambda X_batch: self._gram.evaluate_expansion(identity, X_batch).T, X, n_jobs
        )

    def _compute_batch_decisions(self, X: MatrixLike) -> FloatArray:
        if self.kernel == "linear":
            return self.linear_model.compute_decisions(X)
        if self.kernel == "precomputed":
            return X[:, self.support_indices] @ self.dual_coef + self.intercept
        decisions = self._gram.evaluate_expansion(self._coefficients, X).T
        decisions += self.intercept
        return decisions

    def _map_batches(
        self, function: Callable[[MatrixLike], FloatArray], X: MatrixLike, n_jobs: int | None
    ) -> FloatArray:
        """Apply `function` to batches of `X` on several threads, and concatenate the results."""
        n_samples = count_samples(X)
        max_batch_size = max(BATCH_DECISIONS // (len(self.intercept) + 32), MIN_BATCH_SIZE)
        with limit_threads(n_jobs):
            if self.kernel in ("linear", "precomputed"):
                batches = make_batches(n_samples, max_batch_size)
            else:
                n_support = len(self.support_indices)
                batches = self._gram.make_target_batches(n_support, n_samples, max_batch_size)
            if len(batches) == 1:
                return np.ascontiguousarray(function(X))
            return np.concatenate(map_in_threads(lambda batch: function(X[batch]), batches))

    @cached_property
    def _coefficients(self) -> DualCoefficients:
        n_support, n_classifiers = self.dual_coef.shape
        return DualCoefficients(
            sources=np.arange(n_support),
            indptr=self.dual_coef.indptr.astype(np.int64, copy=False),
            output_indices=self.dual_coef.indices.astype(np.int64, copy=False),
            values=self.dual_coef.data,
            n_outputs=n_classifiers,
        )

    @cached_property
    def _gram(self) -> GramMatrix:
        """The Gram matrix of the support vectors, in the narrowest dtype that is accurate."""
        function = KernelFunction(self.kernel, self.gamma, self.degree, self.coef0)
        # New samples may have any magnitude, so only a bounded kernel is safe in float32.
        if self.kernel == "rbf" and len(self.support_indices) >= MIN_FLOAT32_SUPPORT_VECTORS:
            gram = function.make_gram(self.support_vectors, np.float32)
            _, indptr, classifier_indices, values, _ = self._coefficients
            with np.errstate(over="ignore", invalid="ignore"):
                errors = values * np.repeat(gram.rounding_errors, np.diff(indptr))
                variances = np.bincount(classifier_indices, np.square(errors, out=errors))
            if math.sqrt(variances.max()) < self.tol / 2:
                return gram
        return function.make_gram(self.support_vectors, np.float64)

    @cached_property
    def _max_small_batch_size(self) -> int:
        if self.kernel in ("linear", "precomputed") or not len(self.support_indices):
            return 0
        if not isinstance(self._gram, CompiledGram):
            return 0
        return SmallBatchEvaluator.get_max_samples(self._gram, len(self.intercept))

    @cached_property
    def _small_batch_evaluator(self) -> SmallBatchEvaluator:
        return SmallBatchEvaluator(
            cast(CompiledGram, self._gram), self._coefficients, self.intercept
        )

    def __getstate__(self) -> dict[str, Any]:
        """Omit the cached properties, whose layout depends on the processor."""
        return {field.name: getattr(self, field.name) for field in fields(self)}
