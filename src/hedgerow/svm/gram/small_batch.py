"""Kernel expansions at a few samples, with the roles of sources and targets exchanged.

A few packed samples would leave most vector lanes empty. Here the support vectors are packed, once,
and each tile of six samples makes one pass over them. Kernel values and their float32 partial sums
are bit for bit those of `expansion`, so results differ only by the order of float64 additions.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.dispatch import MonomorphicKernel
from hedgerow._jit.simd import LANES, allocate_aligned, convert, load, reduce_add, splat
from hedgerow._jit.span import Span, span
from hedgerow._jit.tiled_product import TILE_ROWS
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import WorkspacePool, limit_threads, map_in_threads
from hedgerow.svm.gram.blocks import (
    KernelParams,
    PackedTargets,
    allocate_packed_targets,
    compute_block,
    count_sparse_values,
    pack_targets,
    pad_to_panels,
)
from hedgerow.svm.gram.expansion import DualCoefficients, sum_tile_rows, to_csr
from hedgerow.svm.gram.hybrid_matrix import HybridMatrix
from hedgerow.svm.gram.matrices import HANDOFF_FLOPS, CompiledGram, count_tasks

# With one output, this many tiles of samples are still faster here than in `expansion`...
MAX_SINGLE_OUTPUT_TILES = 11
MAX_REREAD_BYTES = 4_000_000  # ...if the packed support vectors stay in the cache between them


class _PackedCoefficients(NamedTuple):
    """The coefficients by position among the packed support vectors.

    An expansion with one output starts with whole groups of six support vectors, transposed so that
    each vector lane sums one group. The next three fields hold the remaining coefficients as CSC.
    """

    group_weights: FloatArray  # (TILE_ROWS, padded number of groups), in the kernel values' dtype
    indptr: IntArray
    positions: IntArray
    values: FloatArray
    intercept: FloatArray


class SmallBatchEvaluator:
    """Evaluates the expansion with `coefficients` for all the samples of `gram`."""

    def __init__(
        self, gram: CompiledGram, coefficients: DualCoefficients, intercept: FloatArray
    ) -> None:
        self.gram = gram
        self.dtype = gram.samples.dense.dtype
        self.n_outputs = coefficients.n_outputs
        n_sources = len(coefficients.sources)
        n_groups = n_sources // TILE_ROWS if self.n_outputs == 1 else 0
        n_grouped = n_groups * TILE_ROWS
        padding = (0, 0), (0, -n_groups % LANES)

        def transpose_groups(array: np.ndarray) -> np.ndarray:
            return np.pad(array[:n_grouped].reshape(n_groups, TILE_ROWS).T, padding)

        grouped_sources = transpose_groups(coefficients.sources).ravel()
        self.sources = np.concatenate([grouped_sources, coefficients.sources[n_grouped:]])
        remaining = to_csr(coefficients)[n_grouped:].tocsc()
        self.coefficients = _PackedCoefficients(
            np.ascontiguousarray(transpose_groups(coefficients.values), self.dtype),
            remaining.indptr.astype(np.int64),
            (remaining.indices + len(grouped_sources)).astype(np.int32),
            remaining.data,
            intercept,
        )
        nnz = count_sparse_values(gram.samples, self.sources)
        self.packed = allocate_packed_targets(gram.samples, gram.params, len(self.sources), nnz)
        pack_targets(gram.samples, gram.params, self.sources, self.packed)
        block_size = TILE_ROWS * len(self.packed.offsets)
        self.blocks = WorkspacePool(partial(allocate_aligned, block_size, self.dtype))
        self.evaluate_tiles = MonomorphicKernel(_evaluate_tiles)

    @staticmethod
    def get_max_samples(gram: CompiledGram, n_outputs: int) -> int:
        """Return the number of samples up to which this class is faster than `gram` itself."""
        can_reread = n_outputs == 1 and gram.samples.dense.nbytes <= MAX_REREAD_BYTES
        return TILE_ROWS * (MAX_SINGLE_OUTPUT_TILES if can_reread else 1)

    def compute_decisions(self, X: MatrixLike, n_jobs: int | None) -> FloatArray:
        """Return the expansion plus the intercept at `X`, of shape (n_samples, n_outputs)."""
        samples = self.gram.layout.transform_untrimmed(X, self.dtype)
        n_samples = X.shape[0]
        out = np.empty((n_samples, self.n_outputs))
        flop_count = n_samples * len(self.sources) * self.gram.flops_per_value
        if n_samples <= TILE_ROWS or flop_count < 4 * HANDOFF_FLOPS:
            self._evaluate_batch(samples, out, np.arange(n_samples))
            return out
        with limit_threads(n_jobs):
            n_tasks = min(count_tasks(flop_count), n_samples // TILE_ROWS)
            batch_size = -(-n_samples // (TILE_ROWS * n_tasks)) * TILE_ROWS
            batches = np.split(np.arange(n_samples), range(batch_size, n_samples, batch_size))
            map_in_threads(partial(self._evaluate_batch, samples, out), batches)
        return out

    def _evaluate_batch(self, samples: HybridMatrix, out: FloatArray, indices: IntArray) -> None:
        with self.blocks.acquire() as block:
            self.evaluate_tiles.call(
                samples, self.gram.params, indices, self.sources, self.packed, self.coefficients,
                block, out,
            )  # fmt: skip


@kernel(inline=True)
def _sum_groups(row: Span, weights: FloatArray) -> float:
    """Return the weighted sum of the first ``weights.size`` kernel values in `row`."""
    n_groups = weights.shape[1]
    totals = splat(0.0, LANES)
    for t in range(0, n_groups, LANES):
        lane_weights = (
            load(weights, t, LANES),
            load(weights, n_groups + t, LANES),
            load(weights, 2 * n_groups + t, LANES),
            load(weights, 3 * n_groups + t, LANES),
            load(weights, 4 * n_groups + t, LANES),
            load(weights, 5 * n_groups + t, LANES),
        )
        totals += convert(sum_tile_rows(span(row, t), n_groups, lane_weights), np.float64)
    return reduce_add(totals)


@kernel(internal=True, fastmath=True)
def _sum_coefficients(row: Span, coefficients: _PackedCoefficients, out: Span) -> None:
    """Write each output's intercept plus its weighted sum of `row`, without the groups."""
    indptr = coefficients.indptr
    for output in range(len(indptr) - 1):
        positions = span(coefficients.positions, indptr[output])
        values = span(coefficients.values, indptr[output])
        total = 0.0
        for k in range(indptr[output + 1] - indptr[output]):
            total += values[k] * row[positions[k]]
        out[output] = total + coefficients.intercept[output]


@kernel
def _evaluate_tiles(
    samples: HybridMatrix,
    params: KernelParams,
    sample_indices: IntArray,
    sources: IntArray,
    packed: PackedTargets,
    coefficients: _PackedCoefficients,
    block: FloatArray,
    out: FloatArray,
) -> None:
    """Fill ``out[sample_indices]``. Requires capacity in `block` for six padded rows."""
    row_length = pad_to_panels(len(sources), block)
    for first in range(0, len(sample_indices), TILE_ROWS):
        tile = sample_indices[first : first + TILE_ROWS]
        compute_block(samples, params, tile, sources, packed, span(block, 0))
        for s in range(len(tile)):
            row = span(block, s * row_length)
            outputs = span(out, tile[s] * out.shape[1])
            _sum_coefficients(row, coefficients, outputs)
            outputs[0] += _sum_groups(row, coefficients.group_weights)
