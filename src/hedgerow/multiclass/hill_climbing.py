"""The kernel of hill climbing on a code matrix, one bit at a time.

The helpers work on either the rows or the columns. `signs` has a column for each of those vectors,
and a row for each bit position.
"""

from hedgerow._jit.compiler import kernel
from hedgerow._typing import FloatArray, IntArray


@kernel(internal=True)
def _compute_flip_cost(
    signs: IntArray, vector: int, position: int, distances: IntArray, costs: FloatArray
) -> float:
    """Return the change in the cost of all distances from `vector` if one of its bits flips."""
    change = 0.0
    for other in range(signs.shape[1]):
        if other != vector:
            distance = distances[vector, other]
            new_distance = distance + signs[position, vector] * signs[position, other]
            change += costs[new_distance] - costs[distance]
    return change


@kernel(internal=True)
def _flip_bit(signs: IntArray, vector: int, position: int, distances: IntArray) -> None:
    for other in range(signs.shape[1]):
        if other != vector:
            distances[vector, other] += signs[position, vector] * signs[position, other]
            distances[other, vector] = distances[vector, other]
    signs[position, vector] = -signs[position, vector]


@kernel
def try_bit_flips(
    code: IntArray,
    transposed: IntArray,
    distances: tuple[IntArray, IntArray],
    costs: tuple[FloatArray, FloatArray],
    bits: IntArray,
    thresholds: FloatArray,
) -> None:
    """Flip each of the `bits` (row, column) that raises the cost by less than its threshold.

    `distances` are those between rows and between columns, and `costs` gives the cost of each.
    Requires a code of 1 and -1, its transpose, its true distances and a cost for every possible
    distance. The first three are updated.
    """
    for step in range(len(bits)):
        row, column = bits[step, 0], bits[step, 1]
        change = _compute_flip_cost(transposed, row, column, distances[0], costs[0])
        change += _compute_flip_cost(code, column, row, distances[1], costs[1])
        if change < thresholds[step]:
            _flip_bit(transposed, row, column, distances[0])
            _flip_bit(code, column, row, distances[1])
