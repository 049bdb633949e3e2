import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from hedgerow._jit import simd as v
from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import copy_span, prefetch, span
from hedgerow._jit.tiled_product import (
    TILE_ROWS,
    compute_tile,
    get_panel_width,
    get_tile_rows,
    pack_panels_into,
)


@kernel
def run_float_operations(a, b, out):
    x, y = v.load(a, 0, 8), v.load(span(b, 0), 0, 8)
    results = (
        x + y, 1 - x, x * 0.5, x / y, v.fma(x, 2, y), v.minimum(x, y), v.maximum(x, 0),
        v.where(x > y, x, 7), v.sqrt(v.absolute(x)), v.rint(x), v.cumsum(x), v.iota(x),
        v.splat(v.reduce_add(x), 8), v.splat(v.reduce_min(x), 8), v.splat(v.reduce_max(x), 8),
        v.splat(x[3], 8), v.convert(v.convert(x, np.int32), out),
    )  # fmt: skip
    for row in range(len(results)):
        v.store(out, 8 * row, results[row])
    return v.movemask((x > y) & (x != 0)), v.count_lanes(a)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_float_operations_match_numpy(dtype):
    x, y = np.random.default_rng(0).normal(0, 5, (2, 8)).astype(dtype)
    expected = np.broadcast_arrays(
        x + y, 1 - x, x * 0.5, x / y, x * 2 + y, np.minimum(x, y), np.maximum(x, 0),
        np.where(x > y, x, 7), np.sqrt(abs(x)), np.rint(x), np.cumsum(x), np.arange(8),
        x.sum(), x.min(), x.max(), x[3], np.trunc(x),
    )  # fmt: skip
    out = np.empty((len(expected), 8), dtype)
    bitmask, lanes = run_float_operations(x, y, out)
    assert_allclose(out, expected, rtol=1e-5)
    assert bitmask == np.packbits(x > y, bitorder="little")[0]
    assert lanes * x.itemsize == v.REGISTER_BYTES


@kernel
def run_integer_operations(a, out):
    prefetch(a, 10**9)
    x = v.convert(v.load(a, 0, 8), np.int32)
    x -= 100
    results = (x >> 1, x << 2, x ^ 5, v.reinterpret(v.convert(x, np.float32), np.int32))
    for row in range(len(results)):
        v.store(out, 8 * row, results[row])
    last = span(out, 32)
    last[0] = v.count_trailing_zeros(v.movemask(x > 0))
    last[0] += 10


def test_integer_operations_match_numpy():
    a = np.array([0, 3, 99, 101, 255, 128, 7, 200], np.uint8)
    x, out = a.astype(np.int32) - 100, np.zeros((5, 8), np.int32)
    run_integer_operations(a, out)
    assert_array_equal(out[:4], [x >> 1, x << 2, x ^ 5, x.astype(np.float32).view(np.int32)])
    assert out[4, 0] == 13


@kernel
def multiply_matrices(A, panels, out):
    half = v.count_lanes(panels)
    for first in range(0, len(A), TILE_ROWS):
        rows = get_tile_rows(A, first)
        for p in range(len(panels)):
            sums = compute_tile(rows, span(panels, p * panels.shape[1] * 2 * half), A.shape[1])
            for i in range(min(TILE_ROWS, len(A) - first)):
                target = span(out, (first + i) * out.shape[1] + 2 * half * p)
                v.store(target, 0, sums[i][0])
                v.store(target, half, sums[i][1])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(("m", "n", "depth"), [(1, 1, 1), (2, 3, 0), (13, 70, 9), (6, 32, 100)])
def test_tiles_match_the_matrix_product(dtype, m, n, depth):
    rng = np.random.default_rng(0)
    A, B = rng.normal(size=(m, depth)).astype(dtype), rng.normal(size=(n, depth)).astype(dtype)
    width = get_panel_width(dtype)
    panels = np.zeros((-(-n // width), depth, width), dtype)
    pack_panels_into(B, np.arange(n), panels)
    out = np.empty((m, len(panels) * panels.shape[2]), dtype)
    multiply_matrices(A, panels, out)
    assert_allclose(out[:, :n], A @ B.T, atol=1e-4)


def test_read_only_input_needs_no_second_compilation():
    a, out = np.zeros(8, np.uint8) + 101, np.zeros((5, 8), np.int32)
    run_integer_operations(a, out)
    a.flags.writeable = False
    run_integer_operations(a, out)
    assert len(run_integer_operations.signatures) == 1


@kernel
def run_shuffles(a, indices, out):
    order = v.load(indices, 0, 8)
    v.store(out, 0, v.gather(a, order * 2))
    v.store(out, 8, v.permute(v.load(a, 0, 8), order))
    v.store(out, 16, v.make_vector((a[3], a[1], a[3], a[0])))
    copy_span(span(a, 5), span(out, 20), 3)
    return v.count_bits(v.movemask(order > 2))


def test_rearrangements_match_numpy():
    a, out = np.arange(100, 116, dtype=np.int32), np.zeros(24, np.int32)
    order = np.array([7, 0, 3, 3, 1, 6, 2, 5], np.int32)
    assert run_shuffles(a, order, out) == 5
    assert_array_equal(out, np.r_[a[2 * order], a[order], a[[3, 1, 3, 0]], a[5:8], 0])
