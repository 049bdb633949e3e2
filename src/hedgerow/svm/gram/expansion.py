"""Kernel expansions: weighted sums of kernel values, accumulated in float64 block by block."""

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LANES, REGISTER_BYTES, Vector, convert, fma, load, store
from hedgerow._jit.span import Span, span
from hedgerow._jit.task_queue import parallel_kernel
from hedgerow._jit.tiled_product import TILE_ROWS
from hedgerow._typing import FloatArray, IntArray
from hedgerow.svm.gram.blocks import (
    KernelParams,
    PackedTargets,
    compute_block,
    pack_targets,
    pad_to_panels,
)
from hedgerow.svm.gram.hybrid_matrix import HybridMatrix

FLOAT64_LANES = REGISTER_BYTES // 8


class DualCoefficients(NamedTuple):
    """The weights of kernel values, as CSR with a row for each source and a column per output."""

    sources: IntArray  # indices of samples, int64
    indptr: IntArray  # int64
    output_indices: IntArray  # int64
    values: FloatArray  # float64
    n_outputs: int


def slice_sources(coefficients: DualCoefficients, batch: slice) -> DualCoefficients:
    """Return the coefficients of a `batch` of sources, from `make_batches`."""
    if batch.stop - batch.start == len(coefficients.sources):
        return coefficients
    indptr = coefficients.indptr[batch.start : batch.stop + 1]
    entries = slice(indptr[0], indptr[-1])
    return DualCoefficients(
        coefficients.sources[batch],
        indptr - indptr[0],
        coefficients.output_indices[entries],
        coefficients.values[entries],
        coefficients.n_outputs,
    )


def to_csr(coefficients: DualCoefficients) -> sparse.csr_array:
    """Return `coefficients` as a matrix of shape (n_sources, n_outputs)."""
    sources, indptr, output_indices, values, n_outputs = coefficients
    return sparse.csr_array((values, output_indices, indptr), (len(sources), n_outputs))


@kernel(inline=True)
def sum_tile_rows(rows: Span, row_length: int, weights: Any) -> Vector:
    """Return the sum of six `rows` times six scalar or vector `weights`, for `LANES` columns."""
    even = weights[0] * load(rows, 0, LANES)
    odd = weights[1] * load(rows, row_length, LANES)
    even = fma(weights[2], load(rows, 2 * row_length, LANES), even)
    odd = fma(weights[3], load(rows, 3 * row_length, LANES), odd)
    even = fma(weights[4], load(rows, 4 * row_length, LANES), even)
    odd = fma(weights[5], load(rows, 5 * row_length, LANES), odd)
    return even + odd


@kernel(inline=True)
def _accumulate_tile(block: Span, row_length: int, weights: Span, output: Span) -> None:
    """Add the six weighted rows of `block` to `output`, with one conversion to float64."""
    dtype = type(block[0])
    rounded_weights = (
        dtype(weights[0]), dtype(weights[1]), dtype(weights[2]),
        dtype(weights[3]), dtype(weights[4]), dtype(weights[5]),
    )  # fmt: skip
    for t in range(0, row_length, LANES):
        sums = sum_tile_rows(span(block, t), row_length, rounded_weights)
        store(output, t, load(output, t, LANES) + convert(sums, np.float64))


@parallel_kernel()
def accumulate_expansion(
    source_samples: HybridMatrix, params: KernelParams, coefficients: DualCoefficients,
    target_samples: HybridMatrix, targets: IntArray, buffers: PackedTargets, blocks: FloatArray,
    out: FloatArray, first_pack: int, task_index: int, thread_index: int,
) -> None:  # fmt: skip
    """Add to ``out[j, t]`` output j of the expansion at sample ``targets[t]`` of `target_samples`.

    A *pack* is the consecutive targets that fill one of `buffers`, and a task is one pack, from
    `first_pack` on. No value depends on the other targets.

    Requires that `buffers` and `blocks` have a first axis for the threads, that a block has
    capacity for six rows of a pack, and that the row length of `out` is a multiple of
    `FLOAT64_LANES`. With one output, its length must be padded to whole panels, and each source
    must have exactly one coefficient.
    """
    packed = PackedTargets(
        buffers.panels[thread_index], buffers.offsets[thread_index], buffers.indptr[thread_index],
        buffers.positions[thread_index], buffers.values[thread_index],
    )  # fmt: skip
    block = span(blocks, thread_index * blocks.shape[1])
    first_target = (first_pack + task_index) * len(packed.offsets)
    pack = targets[first_target : first_target + len(packed.offsets)]
    pack_targets(target_samples, params, pack, packed)
    row_length = pad_to_panels(len(pack), blocks)
    for first_source in range(0, len(coefficients.sources), TILE_ROWS):
        sources = coefficients.sources[first_source : first_source + TILE_ROWS]
        indptr = span(coefficients.indptr, first_source)
        compute_block(source_samples, params, sources, pack, packed, block)
        if len(out) == 1 and len(sources) == TILE_ROWS:
            weights = span(coefficients.values, indptr[0])
            _accumulate_tile(block, row_length, weights, span(out, first_target))
            continue
        for s in range(len(sources)):
            row = span(block, s * row_length)
            for k in range(indptr[s], indptr[s + 1]):
                output = span(out, coefficients.output_indices[k] * out.shape[1] + first_target)
                weight = coefficients.values[k]
                for t in range(0, len(pack), FLOAT64_LANES):
                    kernel_values = convert(load(row, t, FLOAT64_LANES), np.float64)
                    store(output, t, fma(weight, kernel_values, load(output, t)))
