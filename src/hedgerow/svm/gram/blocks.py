"""Blocks of kernel values: up to six *source* samples against many *target* samples.

The targets are packed once: their dense columns into panels for the tiled product, and their sparse
columns into an inverted index (CSC). A block then stays in the L1 cache while its dot products are
converted to kernel values and consumed.
"""

import math
from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    LANES,
    Vector,
    allocate_aligned_zeros,
    count_lanes,
    fma,
    load,
    maximum,
    minimum,
    reinterpret,
    splat,
    store,
)
from hedgerow._jit.span import Span, span
from hedgerow._jit.tiled_product import TILE_ROWS, compute_tile, get_panel_width, pack_panels_into
from hedgerow._typing import FloatArray, IntArray
from hedgerow.svm.gram.hybrid_matrix import HybridMatrix

# Kernel types. With p the dot product of two scaled samples, and h and h' half of their squared
# norms, the kernel value is:
RBF = 0  # 2 ** (p - h - h')
POLYNOMIAL = 1  # (p + coef0) ** degree
SIGMOID = 2  # tanh(p + coef0)
PRECOMPUTED = 3  # the source's dense column with the target's index

MIN_EXPONENT = -80  # smaller powers of 2 are negligible, and would produce slow subnormal numbers
_UNROLLED_LANES = 6 * LANES  # exponentials computed together, so that their latencies overlap
# Polynomials for 2 ** x on [-0.5, 0.5], highest degree first: Taylor's for float64, and for float32
# the Chebyshev interpolant, whose error is under 3e-9.
_EXP2_COEFFICIENTS_64 = tuple(math.log(2) ** k / math.factorial(k) for k in range(13, -1, -1))
_CHEBYSHEV_NODES = np.cos(np.pi * (np.arange(7) + 0.5) / 7) / 2
_EXP2_COEFFICIENTS_32 = tuple(
    np.polyfit(_CHEBYSHEV_NODES, 2**_CHEBYSHEV_NODES, 6).round(10).tolist()
)


class KernelParams(NamedTuple):
    """How a dot product becomes a kernel value. Gamma is part of the samples' scale."""

    kernel_type: int
    degree: int = 1
    coef0: float = 0.0


class PackedTargets(NamedTuple):
    """Buffers for target samples. The last three fields are their sparse columns, as CSC."""

    panels: FloatArray  # (n_panels, n_dense_columns, panel width)
    offsets: FloatArray  # what each target adds to its dot products: -h or coef0
    indptr: IntArray
    positions: IntArray  # among the packed targets
    values: FloatArray


def allocate_packed_targets(
    samples: HybridMatrix,
    params: KernelParams,
    max_targets: int,
    max_nnz: int,
    leading_shape: tuple[int, ...] = (),
) -> PackedTargets:
    """Allocate for up to `max_targets` of `samples`, with `max_nnz` sparse values among them.

    `leading_shape` adds axes to every array, such as one for the threads.
    """
    dtype = samples.dense.dtype
    panel_width = get_panel_width(dtype)
    n_panels = -(-max_targets // panel_width)
    n_columns = 0 if params.kernel_type == PRECOMPUTED else samples.dense.shape[1]
    return PackedTargets(
        panels=allocate_aligned_zeros((*leading_shape, n_panels, n_columns, panel_width), dtype),
        offsets=np.zeros((*leading_shape, n_panels * panel_width), dtype),
        indptr=np.empty((*leading_shape, samples.n_sparse_columns + 2), np.int32),
        positions=np.empty((*leading_shape, max_nnz), np.int32),
        values=np.empty((*leading_shape, max_nnz), dtype),
    )


def count_sparse_values(
    samples: HybridMatrix, sample_indices: IntArray, group_starts: IntArray | tuple[int] = (0,)
) -> int:
    """Return the maximum number of sparse values in a group of consecutive `sample_indices`."""
    if not len(samples.values):
        return 0
    counts = samples.indptr[sample_indices + 1] - samples.indptr[sample_indices]
    return int(np.add.reduceat(counts, group_starts).max())


@kernel
def pack_targets(
    samples: HybridMatrix, params: KernelParams, targets: IntArray, packed: PackedTargets
) -> None:
    """Pack the `samples` with the indices `targets`. Requires capacity for them in `packed`."""
    if params.kernel_type == PRECOMPUTED:
        return
    pack_panels_into(samples.dense, targets, packed.panels)
    # A counting sort by column. Counts are stored two entries late and cursors one entry late, so
    # that the advanced cursors are the final indptr.
    indptr = span(packed.indptr, 0)
    columns = span(samples.indices, 0)
    for column in range(len(packed.indptr)):
        indptr[column] = 0
    for position in range(len(targets)):
        target = targets[position]
        is_rbf = params.kernel_type == RBF
        packed.offsets[position] = -samples.half_squared_norms[target] if is_rbf else params.coef0
        for k in range(samples.indptr[target], samples.indptr[target + 1]):
            indptr[columns[k] + 2] += 1
    for column in range(2, len(packed.indptr)):
        indptr[column] += indptr[column - 1]
    for position in range(len(targets)):
        target = targets[position]
        for k in range(samples.indptr[target], samples.indptr[target + 1]):
            cursor = indptr[columns[k] + 1]
            packed.positions[cursor] = position
            packed.values[cursor] = samples.values[k]
            indptr[columns[k] + 1] = cursor + 1


@kernel(inline=True)
def _compute_exp2(x: Vector, is_float32: bool) -> Vector:
    """Return ``2 ** x`` for x up to 80, to the precision of its dtype. NaN gives almost zero."""
    x = maximum(x, MIN_EXPONENT)
    # Adding this rounds x to an integer and leaves it, biased as an exponent, in the low bits.
    rounding_shift = 1.5 * 2.0**23 + 127 if is_float32 else 1.5 * 2.0**52 + 1023
    shifted = x + rounding_shift
    fraction = x - (shifted - rounding_shift)
    if is_float32:
        polynomial = fma(fraction, _EXP2_COEFFICIENTS_32[0], _EXP2_COEFFICIENTS_32[1])
        for k in range(2, len(_EXP2_COEFFICIENTS_32)):
            polynomial = fma(polynomial, fraction, _EXP2_COEFFICIENTS_32[k])
        return polynomial * reinterpret(reinterpret(shifted, np.int32) << 23, x)
    polynomial = fma(fraction, _EXP2_COEFFICIENTS_64[0], _EXP2_COEFFICIENTS_64[1])
    for k in range(2, len(_EXP2_COEFFICIENTS_64)):
        polynomial = fma(polynomial, fraction, _EXP2_COEFFICIENTS_64[k])
    return polynomial * reinterpret(reinterpret(shifted, np.int64) << 52, x)


@kernel(inline=True)
def _apply_kernel_function(params: KernelParams, block: Span, size: int) -> None:
    """Convert `size` offset dot products to kernel values, rounding `size` up to six vectors."""
    is_float32 = count_lanes(block) == LANES
    if params.kernel_type == RBF:
        for t in range(0, size, _UNROLLED_LANES):
            exponent = minimum(0, load(block, t, _UNROLLED_LANES))
            store(block, t, _compute_exp2(exponent, is_float32))
    elif params.kernel_type == POLYNOMIAL:
        for t in range(0, size, count_lanes(block)):
            base = load(block, t)
            power = splat(type(block[0])(1))
            for _ in range(params.degree):
                power *= base
            store(block, t, power)
    else:  # tanh(x) = 1 - 2 / (exp(2x) + 1)
        for t in range(0, size, count_lanes(block)):
            doubled = minimum(load(block, t) * (2 / math.log(2)), -MIN_EXPONENT)
            store(block, t, 1 - 2 / (_compute_exp2(doubled, is_float32) + 1))


@kernel(inline=True)
def pad_to_panels(count: int, like: FloatArray) -> int:
    """Round `count` up to a multiple of the panel width for the dtype of `like`."""
    panel_width = 2 * count_lanes(like)
    return (count + panel_width - 1) & -panel_width


@kernel(inline=True)
def _get_source(
    samples: HybridMatrix, params: KernelParams, sources: IntArray, position: int
) -> tuple[Span, float]:
    """Return a source's dense part and its offset. Past the end, the last source repeats."""
    source = sources[min(position, len(sources) - 1)]
    half_squared_norm = samples.half_squared_norms[source]
    offset = -half_squared_norm if params.kernel_type == RBF else type(half_squared_norm)(0)
    return span(samples.dense, source * samples.dense.shape[1]), offset


@kernel(internal=True)
def compute_block(
    samples: HybridMatrix,
    params: KernelParams,
    sources: IntArray,
    targets: IntArray,
    packed: PackedTargets,
    block: Span,
) -> None:
    """Write to `block` a row of kernel values for each of one to six `sources` among `samples`.

    A row has length ``pad_to_panels(len(targets))``. Requires that `packed` holds `targets`, and
    that `block` has capacity for six rows whatever the number of sources.
    """
    n_columns = samples.dense.shape[1]
    lanes = count_lanes(samples.dense)
    row_length = pad_to_panels(len(targets), samples.dense)
    if params.kernel_type == PRECOMPUTED:
        for s in range(len(sources)):
            row = span(block, s * row_length)
            precomputed_row = span(samples.dense, sources[s] * n_columns)
            for t in range(row_length):
                row[t] = precomputed_row[targets[t]] if t < len(targets) else 0
        return
    a, b = _get_source(samples, params, sources, 0), _get_source(samples, params, sources, 1)
    c, d = _get_source(samples, params, sources, 2), _get_source(samples, params, sources, 3)
    e, f = _get_source(samples, params, sources, 4), _get_source(samples, params, sources, 5)
    dense_rows = a[0], b[0], c[0], d[0], e[0], f[0]
    source_offsets = a[1], b[1], c[1], d[1], e[1], f[1]
    for t in range(0, row_length, 2 * lanes):
        products = compute_tile(dense_rows, span(packed.panels, t * n_columns), n_columns)
        low_offsets = load(packed.offsets, t)
        high_offsets = load(packed.offsets, t + lanes)
        for s in range(TILE_ROWS):
            start = s * row_length + t
            store(block, start, products[s][0] + (low_offsets + source_offsets[s]))
            store(block, start + lanes, products[s][1] + (high_offsets + source_offsets[s]))
    indptr = span(packed.indptr, 0)
    positions = span(packed.positions, 0)
    target_values = span(packed.values, 0)
    for s in range(len(sources)):
        row = span(block, s * row_length)
        for k in range(samples.indptr[sources[s]], samples.indptr[sources[s] + 1]):
            column = samples.indices[k]
            source_value = samples.values[k]
            for entry in range(indptr[column], indptr[column + 1]):
                row[positions[entry]] += source_value * target_values[entry]
    _apply_kernel_function(params, block, len(sources) * row_length)
