"""Multithreaded passes over the samples, and the Hessian of the loss, for the Newton solvers."""

from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from hedgerow._jit.simd import LINE_LENGTH
from hedgerow._jit.task_queue import ParallelKernel, open_task_queue
from hedgerow._typing import BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow.svm.linear.newton_kernels import (
    DualState,
    apply_line_search,
    compute_margins,
    find_active_samples,
)
from hedgerow.svm.linear.row_operations import get_csr_arrays, make_row_batches, sum_outer_products


class SampleBatches:
    """The rows of a dense or CSR matrix, in batches that don't depend on the number of threads."""

    def __init__(self, X: MatrixLike) -> None:
        self.n_samples, self.n_columns = X.shape
        self.csr_arrays = get_csr_arrays(X)
        batches = make_row_batches(self.n_samples, X.size, self.n_columns)
        self.n_batches = len(batches)
        self.batch_size = batches[0].stop

    def open_queue(self) -> AbstractContextManager[IntArray]:
        """Return the context of a pass. An outer one keeps its workers for the next pass."""
        return open_task_queue(is_parallel=self.n_batches > 1)

    def compute_margins(self, y_sign: FloatArray, w: FloatArray) -> FloatArray:
        """Return ``y_sign * (X @ w)``."""
        margins = np.empty(self.n_samples)
        self._run_pass(compute_margins, y_sign, w, margins)
        return margins

    def sum_vectors(self, accumulate: ParallelKernel, *args: Any) -> FloatArray:
        """Run `accumulate` on each batch, and add the results in a fixed order."""
        sums = np.zeros((self.n_batches, self.n_columns + LINE_LENGTH))
        self._run_pass(accumulate, *args, sums)
        return (sums.sum(axis=0) if self.n_batches > 1 else sums[0])[: self.n_columns]

    def search_line(
        self, y_sign: FloatArray, w: FloatArray, direction: FloatArray, state: DualState,
        tol: float, is_exact_direction: bool,
    ) -> bool:  # fmt: skip
        """Run `apply_line_search`, and return whether the solution has converged."""
        margin_changes = self.compute_margins(y_sign, direction)
        sums = np.empty((self.n_batches, 2))
        with self.open_queue() as queue:
            return apply_line_search(
                w, direction, margin_changes, state, tol, is_exact_direction, self.batch_size, sums,
                queue,
            )  # fmt: skip

    def find_active(self, state: DualState) -> BoolArray:
        """Return a mask of the samples that are active in `state`."""
        is_active = np.empty(self.n_samples, bool)
        with self.open_queue() as queue:
            find_active_samples(queue, self.n_batches, state, self.batch_size, is_active)
        return is_active

    def _run_pass(self, run_batches: ParallelKernel, *args: Any) -> None:
        with self.open_queue() as queue:
            run_batches(queue, self.n_batches, *self.csr_arrays, self.batch_size, *args)


class IncrementalHessian:
    """The loss's dense Hessian plus `ridge` times the identity, as the active set changes."""

    def __init__(self, X: MatrixLike, weights: FloatArray, ridge: float) -> None:
        self.X = X
        self.weights = weights
        self.ridge = ridge
        self.is_active = np.zeros(X.shape[0], bool)
        self.matrix = ridge * np.eye(X.shape[1])

    def update_matrix(self, is_active: BoolArray) -> FloatArray:
        """Return the matrix for the samples in the mask `is_active`."""
        (added,) = (is_active > self.is_active).nonzero()
        (removed,) = (is_active < self.is_active).nonzero()
        self.is_active = is_active
        is_rebuild_cheaper = len(added) + len(removed) >= np.count_nonzero(is_active)
        if len(removed) and is_rebuild_cheaper:
            self.matrix = self.ridge * np.eye(len(self.matrix))
            (added,) = is_active.nonzero()
        elif len(removed):
            self.matrix -= sum_outer_products(self.X, removed, self.weights)
        if len(added):
            self.matrix += sum_outer_products(self.X, added, self.weights)
        return self.matrix
