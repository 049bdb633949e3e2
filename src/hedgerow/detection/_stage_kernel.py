"""Evaluating one stage on a batch of windows.

Each node is a record of `RECORD_SIZE` int32 values. A stage's sum starts as if every window went
right at every node, and each node adds its *increment* for the windows that reach it and go left.
So trees need no traversal: a window that does not reach a node has a NaN scale there, and fails the
comparison.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import Vector, convert, load, reinterpret, splat, store, where
from hedgerow._jit.span import Span, span
from hedgerow.detection._window_batch import BATCH_SIZE, load_corner

# The offsets of a record's fields. The common node types read only the first cache line.
TYPE = 0
THRESHOLD = 1  # float32
INCREMENT = 2  # float64
WEIGHT = 4
SLOT = 5  # the offset of the node's scales in `node_scales`; 0 for a root
LEFT_SLOT = 6
RIGHT_SLOT = 7
CORNERS = 8
EXTRA = 24
RECORD_SIZE = 32

# The node types. A rectangle is four corners: the first and the last, minus the middle two.
EDGE = 0  # a rectangle, plus WEIGHT times the difference of two corners
TWO_RECTANGLES = 1  # a rectangle, plus WEIGHT times another
THREE_RECTANGLES = 2  # each times a float32 weight in EXTRA
LBP = 3  # a 4 by 4 grid of corners, and a subset of codes in EXTRA

type Batch = tuple[Span, Span]


@kernel(inline=True)
def _sum_rectangle(batch: Batch, corners: Span) -> Vector:
    top = load_corner(batch, corners[0]) - load_corner(batch, corners[1])
    return top - load_corner(batch, corners[2]) + load_corner(batch, corners[3])


@kernel(inline=True)
def _sum_cells(batch: Batch, corners: Span) -> tuple[Vector, Vector, Vector]:
    """Sum the three cells between two rows of four corners."""
    first = load_corner(batch, corners[4]) - load_corner(batch, corners[0])
    second = load_corner(batch, corners[5]) - load_corner(batch, corners[1])
    third = load_corner(batch, corners[6]) - load_corner(batch, corners[2])
    fourth = load_corner(batch, corners[7]) - load_corner(batch, corners[3])
    return second - first, third - second, fourth - third


@kernel(inline=True)
def _select_word(words: Span, high_bit_is_clear: Vector, low_bit_is_clear: Vector) -> Vector:
    """Return the one of four `words` that two bits index, in each lane."""
    zero = splat(np.int32(0), BATCH_SIZE)
    lower = where(low_bit_is_clear, zero + words[0], words[1])
    upper = where(low_bit_is_clear, zero + words[2], words[3])
    return where(high_bit_is_clear, lower, upper)


@kernel(inline=True)
def _lookup_lbp_code(batch: Batch, corners: Span, subset: Span) -> Vector:
    """Return a negative number for the windows whose local binary pattern is in `subset`.

    A code has a bit for each cell that is no darker than the center, clockwise from the top left.
    The first three bits select a word, and the other five a bit, which is shifted into the sign.
    """
    north_west, north, north_east = _sum_cells(batch, corners)
    west, center, east = _sum_cells(batch, span(corners, 4))
    south_west, south, south_east = _sum_cells(batch, span(corners, 8))
    lower_word = _select_word(subset, north < center, north_east < center)
    upper_word = _select_word(span(subset, 4), north < center, north_east < center)
    zero = splat(np.int32(0), BATCH_SIZE)
    shift = where(east < center, 16, zero) | where(south_east < center, 8, zero)
    shift |= where(south < center, 4, zero) | where(south_west < center, 2, zero)
    shift |= where(west < center, 1, zero)
    return where(north_west < center, lower_word, upper_word) << shift


@kernel(internal=True)
def compute_stage_margins(
    batch: Batch,
    normalizers: Vector,
    records: Span,
    n_nodes: int,
    initial_margin: float,
    node_scales: Span,
) -> Vector:
    """Return each window's sum of leaf values minus the stage's threshold, in float64.

    `initial_margin` is the result if every node goes right. Features are rounded exactly as in
    OpenCV. Requires that `node_scales` holds a batch at each SLOT of the `n_nodes` `records`.
    """
    margins = splat(initial_margin, BATCH_SIZE)
    for node in range(n_nodes):
        record = span(records, node * RECORD_SIZE)
        corners = span(record, CORNERS)
        node_type = record[TYPE]
        if node_type == EDGE:
            second = load_corner(batch, corners[4]) - load_corner(batch, corners[5])
            values = convert(_sum_rectangle(batch, corners) + second * record[WEIGHT], np.float32)
        elif node_type == TWO_RECTANGLES:
            second = _sum_rectangle(batch, span(corners, 4))
            values = convert(_sum_rectangle(batch, corners) + second * record[WEIGHT], np.float32)
        elif node_type == THREE_RECTANGLES:
            values = splat(np.float32(0), BATCH_SIZE)
            for index in range(3):
                sums = convert(_sum_rectangle(batch, span(corners, 4 * index)), np.float32)
                values += sums * reinterpret(record[EXTRA + index], np.float32)
        else:
            values = convert(_lookup_lbp_code(batch, corners, span(record, EXTRA)), np.float32)
        scales = load(node_scales, record[SLOT], BATCH_SIZE) if record[SLOT] else normalizers
        goes_left = values * scales < reinterpret(record[THRESHOLD], np.float32)
        if record[LEFT_SLOT] | record[RIGHT_SLOT]:
            store(node_scales, record[LEFT_SLOT], where(goes_left, scales, np.nan))
            store(node_scales, record[RIGHT_SLOT], where(goes_left, np.nan, scales))
        increment = reinterpret(load(record, INCREMENT, 2), np.float64)[0]
        margins += where(goes_left, increment, splat(0.0, BATCH_SIZE))
    return margins
