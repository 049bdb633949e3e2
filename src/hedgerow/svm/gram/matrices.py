"""Kernel functions and their Gram matrices, which are never stored whole.

Costs are counted in multiply-adds, called flops here.
"""

import math
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._jit.span import span
from hedgerow._jit.task_queue import SERIAL_QUEUE, get_queue_thread_count, open_task_queue
from hedgerow._jit.tiled_product import TILE_ROWS, get_panel_width
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.sklearn_private import count_samples, safe_indexing
from hedgerow._utils.threads import get_thread_count, make_batches, map_in_threads
from hedgerow._utils.validation import as_dense
from hedgerow.svm.gram.blocks import (
    POLYNOMIAL,
    PRECOMPUTED,
    RBF,
    SIGMOID,
    KernelParams,
    allocate_packed_targets,
)
from hedgerow.svm.gram.expansion import (
    FLOAT64_LANES,
    DualCoefficients,
    accumulate_expansion,
    slice_sources,
    to_csr,
)
from hedgerow.svm.gram.hybrid_matrix import HybridLayout, HybridMatrix, wrap_precomputed

MAX_FLOPS_PER_CALL = 2_000_000_000  # about 50 ms, after which compiled code returns to Python
HANDOFF_FLOPS = 4_000_000  # the work that takes as long as handing a task to a thread
KERNEL_FUNCTION_FLOPS = 20  # the cost of a kernel value beyond its dot product
MAX_PANEL_BYTES = 256_000  # packed targets stay in the L2 cache
MIN_PACKED_TARGETS = 96  # fewer don't amortize reading the sources
MAX_PACKED_TARGETS = 768  # with more, a block leaves the L1 cache
MIN_PACKS_PER_THREAD = 4  # in a call, so that a slow thread can take fewer
MAX_CALLABLE_VALUES = 4_000_000  # requested from a Python function at once
MAX_RBF_ROUNDING_ERROR = 1e-7  # in float64, beyond which distances are computed from differences


def count_tasks(flop_count: int) -> int:
    """Return the number of tasks that finishes `flop_count` soonest on the available threads."""
    thread_count = get_thread_count()
    # Handoffs are serial, so n tasks take n * HANDOFF_FLOPS + flop_count / n.
    n_tasks = max(math.isqrt(flop_count // HANDOFF_FLOPS), 1)
    if n_tasks > thread_count:  # several for each thread, so that one may start late
        n_tasks = thread_count * min(n_tasks // thread_count, 1 if thread_count == 1 else 5)
    return max(n_tasks, flop_count // MAX_FLOPS_PER_CALL)


class KernelFunction(NamedTuple):
    """A kernel function, with scikit-learn's parameters."""

    kernel: str | Callable[[Any, Any], Any]
    gamma: float
    degree: int
    coef0: float

    def make_gram(self, X: MatrixLike, dtype: DTypeLike) -> GramMatrix:
        """Return the Gram matrix of `X`. Built-in kernels compute its values in `dtype`."""
        gram = self._make_cpu_gram(X, dtype)
        if gram.is_float32:
            gram.make_float64_gram = partial(self.make_gram, X, np.float64)
        return gram

    def _make_cpu_gram(self, X: MatrixLike, dtype: DTypeLike) -> GramMatrix:
        if callable(self.kernel):
            return CallableGram(self.kernel, X)
        if self.kernel == "precomputed":
            return _make_precomputed_gram(X)
        if self.kernel == "linear":
            layout = HybridLayout(X, 1.0, with_centering=True)
            return LinearGram(layout.transform(X, dtype), KernelParams(POLYNOMIAL), layout)
        if self.kernel == "rbf":
            layout = HybridLayout(X, math.sqrt(2 * self.gamma / math.log(2)), with_centering=True)
            gram = CompiledGram(layout.transform(X, dtype), KernelParams(RBF), layout)
            is_imprecise = gram.rounding_errors.max(initial=0) > MAX_RBF_ROUNDING_ERROR
            if dtype == np.float64 and is_imprecise and not layout.has_sparse_input:
                return CallableGram(partial(_compute_rbf_from_differences, self.gamma), X)
            return gram
        layout = HybridLayout(X, math.sqrt(self.gamma), with_centering=False)
        kernel_type = POLYNOMIAL if self.kernel == "poly" else SIGMOID
        params = KernelParams(kernel_type, self.degree, self.coef0)
        return CompiledGram(layout.transform(X, dtype), params, layout)


class GramMatrix:
    """The matrix K of kernel values among some samples, which extends to new samples."""

    rounding_errors: FloatArray  # for each sample, the estimated error of its kernel values
    flops_per_value: int
    is_float32 = False
    uses_task_queue = False  # in `multiply_vector`
    is_normalized = False  # whether K is known to be positive semidefinite with a unit diagonal
    make_float64_gram: Callable[[], GramMatrix]  # only if `is_float32`

    @cached_property
    def float64_gram(self) -> GramMatrix:
        """The same matrix with float64 values."""
        return self.make_float64_gram() if self.is_float32 else self

    def multiply_vector(self, targets: IntArray, sources: IntArray, beta: FloatArray) -> FloatArray:
        """Return ``K[targets][:, sources] @ beta``."""
        raise NotImplementedError

    def evaluate_expansion(self, coefficients: DualCoefficients, X: MatrixLike) -> FloatArray:
        """Return the expansion's values at the new samples `X`, of shape (n_outputs, n_samples)."""
        raise NotImplementedError

    def get_submatrix(self, sample_indices: IntArray) -> tuple[CompiledGram, IntArray]:
        """Return a matrix that compiled code can read, and the indices of these samples in it."""
        raise NotImplementedError

    def make_target_batches(
        self, n_sources: int, n_targets: int, max_batch_size: int = 2**62
    ) -> list[slice]:
        """Split the targets into one batch for each task. No value depends on the split."""
        flop_count = n_sources * n_targets * self.flops_per_value
        n_batches = min(count_tasks(flop_count), n_targets // MIN_PACKED_TARGETS)
        n_batches = max(n_batches, -(-n_targets // max_batch_size), 1)
        panel_width = get_panel_width(np.float32)
        n_panels = max(-(-n_targets // (n_batches * panel_width)), 1)
        return make_batches(n_targets, n_panels * panel_width)

    def estimate_rounding_error(
        self, sample_indices: IntArray, beta: FloatArray, indptr: IntArray
    ) -> float:
        """Estimate the error in Kβ: the maximum over the problems that `indptr` delimits."""
        return math.sqrt(_find_max_variance(self.rounding_errors, sample_indices, beta, indptr))


class CompiledGram(GramMatrix):
    """Kernel values that compiled code derives from dot products, or reads from a matrix."""

    uses_task_queue = True

    def __init__(self, samples: HybridMatrix, params: KernelParams, layout: Any = None) -> None:
        self.samples = samples
        self.params = params
        self.layout = layout  # a HybridLayout, unless the kernel is precomputed
        self.is_float32 = samples.dense.dtype == np.float32
        self.is_normalized = params.kernel_type == RBF
        self.flops_per_value = KERNEL_FUNCTION_FLOPS
        if params.kernel_type != PRECOMPUTED:
            mean_nnz = len(samples.values) // max(len(samples.dense), 1)
            self.flops_per_value += samples.dense.shape[1] + mean_nnz
        self.diagonal, magnitudes = _compute_diagonal(samples, params)
        self.rounding_errors = magnitudes * (float(np.finfo(samples.dense.dtype).eps) / 4)

    def multiply_vector(self, targets: IntArray, sources: IntArray, beta: FloatArray) -> FloatArray:
        """Return ``K[targets][:, sources] @ beta``, on several threads."""
        n_sources = len(sources)
        coefficients = DualCoefficients(
            sources, np.arange(n_sources + 1), np.zeros(n_sources, np.int64), beta, n_outputs=1
        )
        with open_task_queue() as queue:
            return self._sum_kernel_values(coefficients, self.samples, targets, queue)[0]

    def evaluate_expansion(self, coefficients: DualCoefficients, X: MatrixLike) -> FloatArray:
        """Return the expansion's values at the new samples `X`, of shape (n_outputs, n_samples)."""
        new_samples = self.layout.transform(X, self.samples.dense.dtype)
        targets = np.arange(X.shape[0])
        n_sources = len(coefficients.sources)
        flop_count = n_sources * len(targets) * self.flops_per_value
        if len(targets) >= MIN_PACKED_TARGETS or flop_count < 3 * HANDOFF_FLOPS:
            return self._sum_kernel_values(coefficients, new_samples, targets, SERIAL_QUEUE)
        # Too few targets to divide among threads, so divide the sources. The sums depend on this
        # split, which therefore ignores the number of threads.
        n_batches = 2 * min(flop_count // (40 * HANDOFF_FLOPS) + 1, 4)
        if coefficients.n_outputs > n_sources:  # each batch's output would dominate its cost
            n_batches = 1
        partial_sums = map_in_threads(
            lambda batch: self._sum_kernel_values(
                slice_sources(coefficients, batch), new_samples, targets, SERIAL_QUEUE
            ),
            make_batches(n_sources, -(-n_sources // (n_batches * TILE_ROWS)) * TILE_ROWS),
        )
        return sum(partial_sums[1:], partial_sums[0])

    def get_submatrix(self, sample_indices: IntArray) -> tuple[CompiledGram, IntArray]:
        """Return this matrix itself, and `sample_indices`."""
        return self, sample_indices

    @cached_property
    def _max_row_nnz(self) -> int:
        return int(np.diff(self.samples.indptr).max(initial=0))

    def _sum_kernel_values(
        self,
        coefficients: DualCoefficients,
        target_samples: HybridMatrix,
        targets: IntArray,
        queue: IntArray,
    ) -> FloatArray:
        """Return the expansion's values, of shape (n_outputs, n_targets)."""
        dense, n_threads = target_samples.dense, get_queue_thread_count(queue)
        pack_size = _select_pack_size(dense, len(targets), n_threads)
        max_nnz = len(target_samples.values)
        if target_samples is self.samples:
            max_nnz = min(max_nnz, pack_size * self._max_row_nnz)
        buffers = allocate_packed_targets(
            target_samples, self.params, pack_size, max_nnz, (n_threads,)
        )
        blocks = allocate_aligned_zeros((n_threads, TILE_ROWS * pack_size), dense.dtype)
        n_packs = -(-len(targets) // pack_size)
        row_length = n_packs * pack_size
        if coefficients.n_outputs > 1:
            row_length = -(-len(targets) // FLOAT64_LANES) * FLOAT64_LANES
        out = allocate_aligned_zeros((coefficients.n_outputs, row_length), np.float64)
        # Each call takes whole tiles of sources, so that the rounding doesn't depend on the split.
        tiles_per_thread = MAX_FLOPS_PER_CALL // (TILE_ROWS * pack_size * self.flops_per_value) + 1
        tiles_per_call = min(
            len(coefficients.sources) // TILE_ROWS + 1, tiles_per_thread // MIN_PACKS_PER_THREAD + 1
        )
        packs_per_call = n_threads * max(tiles_per_thread // tiles_per_call, MIN_PACKS_PER_THREAD)
        for batch in make_batches(len(coefficients.sources), tiles_per_call * TILE_ROWS):
            batch_coefficients = slice_sources(coefficients, batch)
            for packs in make_batches(n_packs, packs_per_call):
                raise_if_cancelled()
                accumulate_expansion(
                    queue, packs.stop - packs.start, self.samples, self.params, batch_coefficients,
                    target_samples, targets, buffers, blocks, out, packs.start,
                )  # fmt: skip
        return out[:, : len(targets)]


class LinearGram(CompiledGram):
    """Dot products of centered samples. Centering changes only the intercept, because Σβ = 0."""

    uses_task_queue = False

    def multiply_vector(self, targets: IntArray, sources: IntArray, beta: FloatArray) -> FloatArray:
        """Return ``K[targets][:, sources] @ beta``, by way of the primal weight vector."""
        dense, _, indptr, indices, values, n_sparse_columns = self.samples
        with limit_blas_threads():
            products = dense[targets] @ (beta @ dense[sources])
        if not len(values):
            return products
        sparse_part = sparse.csr_array((values, indices, indptr), (len(dense), n_sparse_columns))
        return products + sparse_part[targets] @ (beta @ sparse_part[sources])


class CallableGram(GramMatrix):
    """Kernel values that a Python function returns, a block at a time."""

    flops_per_value = KERNEL_FUNCTION_FLOPS

    def __init__(self, function: Callable[[Any, Any], Any], X: MatrixLike) -> None:
        self.function = function
        self.X = X
        self.rounding_errors = np.full(count_samples(X), np.finfo(np.float64).eps)

    def multiply_vector(self, targets: IntArray, sources: IntArray, beta: FloatArray) -> FloatArray:
        """Return ``K[targets][:, sources] @ beta``."""
        batches = make_batches(len(targets), MAX_CALLABLE_VALUES // max(len(sources), 1) + 1)
        target_batches = (safe_indexing(self.X, targets[batch]) for batch in batches)
        return np.concatenate([self._call_function(X, sources) @ beta for X in target_batches])

    def evaluate_expansion(self, coefficients: DualCoefficients, X: MatrixLike) -> FloatArray:
        """Return the expansion's values at the new samples `X`, of shape (n_outputs, n_samples)."""
        return to_csr(coefficients).T @ self._call_function(X, coefficients.sources).T

    def get_submatrix(self, sample_indices: IntArray) -> tuple[CompiledGram, IntArray]:
        """Return the precomputed matrix of these samples alone, and their indices in it."""
        values = self._call_function(safe_indexing(self.X, sample_indices), sample_indices)
        return _make_precomputed_gram(values), np.arange(len(sample_indices))

    def _call_function(self, X: MatrixLike, sources: IntArray) -> FloatArray:
        """Return the validated kernel values, of shape (n_samples, n_sources)."""
        raise_if_cancelled()
        expected_shape = count_samples(X), len(sources)
        if not len(sources):
            return np.zeros(expected_shape)
        values = self.function(X, safe_indexing(self.X, sources))
        values = np.asarray(as_dense(values), np.float64)
        if values.shape != expected_shape:
            raise ValueError(
                f"kernel returned shape {values.shape}, but {expected_shape} is needed: "
                "one value for each pair of samples."
            )
        if not np.isfinite(values).all():
            raise ValueError("kernel returned NaN or infinity. Its values must be finite.")
        return values


@kernel(fastmath=True)
def _find_max_variance(
    errors: FloatArray, sample_indices: IntArray, beta: FloatArray, indptr: IntArray
) -> float:
    """Return the greatest sum of ``(beta * errors[sample_indices]) ** 2`` in a problem, or NaN."""
    max_variance = 0.0
    for problem in range(len(indptr) - 1):
        samples, weights = span(sample_indices, indptr[problem]), span(beta, indptr[problem])
        variance = 0.0
        for t in range(indptr[problem + 1] - indptr[problem]):
            variance += (weights[t] * span(errors, 0)[samples[t]]) ** 2
        max_variance = np.maximum(max_variance, variance)
    return max_variance


def _select_pack_size(dense: FloatArray, n_targets: int, n_threads: int) -> int:
    """Return a number of targets that fits the caches, fills panels, and divides among threads."""
    max_size = MAX_PANEL_BYTES // (dense.itemsize * dense.shape[1] + 1)
    max_size = min(max(max_size, MIN_PACKED_TARGETS), MAX_PACKED_TARGETS)
    n_packs = n_threads * -(-n_targets // (n_threads * max_size))
    panel_width = get_panel_width(dense.dtype)
    return panel_width * -(-n_targets // (n_packs * panel_width))


def _make_precomputed_gram(kernel_values: FloatArray) -> CompiledGram:
    return CompiledGram(wrap_precomputed(kernel_values), KernelParams(PRECOMPUTED))


def _compute_diagonal(samples: HybridMatrix, params: KernelParams) -> tuple[FloatArray, FloatArray]:
    """Return the diagonal of K, and for each sample the magnitude that scales its rounding."""
    squared_norms = 2 * samples.half_squared_norms.astype(np.float64)
    if params.kernel_type == RBF:
        # The last term is for values near 1, where floating-point numbers are farthest apart.
        return np.ones(len(squared_norms)), 1 + squared_norms + 2 * np.exp2(-squared_norms)
    if params.kernel_type == PRECOMPUTED:
        diagonal = samples.dense.diagonal().copy()
        return diagonal, _compute_row_bounds(np.abs(diagonal))
    if params.kernel_type == SIGMOID:
        magnitudes = 1 + _compute_row_bounds(squared_norms + abs(params.coef0))
        return np.tanh(squared_norms + params.coef0), magnitudes
    with np.errstate(over="ignore", invalid="ignore"):
        bounds = _compute_row_bounds((squared_norms + abs(params.coef0)) ** params.degree)
        return (squared_norms + params.coef0) ** params.degree, bounds * params.degree


def _compute_row_bounds(diagonal: FloatArray) -> FloatArray:
    """Bound each row of a Gram matrix from its `diagonal`, by the Cauchy-Schwarz inequality."""
    return np.sqrt(diagonal) * math.sqrt(diagonal.max(initial=0))


def _compute_rbf_from_differences(gamma: float, X: MatrixLike, Y: FloatArray) -> FloatArray:
    """Return RBF values for clusters so far apart that dot products lose the distances in each."""
    from scipy.spatial.distance import cdist

    return np.exp(-gamma * cdist(as_dense(X), Y, "sqeuclidean"))
