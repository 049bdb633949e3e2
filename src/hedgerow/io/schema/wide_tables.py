"""Parsing the plain numeric columns of a short table together.

With few rows, the Python overhead of each column outweighs its cells. Columns of one Arrow type are
therefore concatenated, parsed once and summarized as a matrix.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from hedgerow._typing import FloatArray
from hedgerow._utils.threads import make_batches
from hedgerow.io.schema import plain_numbers
from hedgerow.io.schema.plain_numbers import NumberStats

MAX_ROWS = 4000  # a longer column outweighs its overhead
BATCH_CELLS = 1 << 17  # stays in the cache

_STRING_TYPE_IDS = {pa.string().id, pa.large_string().id}
_NUMERIC_TYPE_IDS = {
    pa.from_numpy_dtype(np.dtype(code)).id for code in ("i1", "i2", "i4", "i8", "u1", "f4", "f8")
}


class PlainColumn(NamedTuple):
    """A column of finite numbers and blanks, whose values don't depend on any other column."""

    column_index: int
    values: FloatArray  # float32 if that is exact
    stats: NumberStats
    has_decimal_point: bool  # in a string where it can't separate thousands


def find_plain_columns(table: pa.Table) -> Iterator[PlainColumn]:
    """Yield the columns of a short `table` that hold only plain numbers, in no particular order."""
    if not 0 < table.num_rows <= MAX_ROWS:
        return
    record_batches = table.combine_chunks().to_batches()
    if len(record_batches) != 1:
        return
    arrays = record_batches[0].columns
    type_ids = np.array([array.type.id for array in arrays])
    for type_id in sorted(set(type_ids.tolist()) & (_STRING_TYPE_IDS | _NUMERIC_TYPE_IDS)):
        type_indices = np.flatnonzero(type_ids == type_id).tolist()
        for batch in make_batches(len(type_indices), BATCH_CELLS // table.num_rows):
            indices = type_indices[batch]
            yield from _parse_batch([arrays[index] for index in indices], indices)


def _parse_batch(arrays: list[pa.Array], indices: list[int]) -> Iterator[PlainColumn]:
    cells = pa.chunked_array([pa.concat_arrays(arrays)])
    shape = len(arrays), len(arrays[0])
    if cells.type.id in _STRING_TYPE_IDS:
        scan = plain_numbers.scan_plain_numbers(cells, ".")
        values = scan.values.reshape(shape)
        syntax_bits = np.bitwise_or.reduce(np.uint8(1) << scan.syntaxes.reshape(shape), axis=1)
    else:
        values = cells.to_numpy().astype(np.float64).reshape(shape)
        syntax_bits = np.zeros(len(arrays), np.uint8)
    has_syntax = np.unpackbits(syntax_bits[None], axis=0, bitorder="little").astype(bool)
    has_decimal_point = has_syntax[plain_numbers.DECIMAL]
    is_plain = has_decimal_point | ~has_syntax[plain_numbers.AMBIGUOUS_DECIMAL]
    is_plain &= ~(has_syntax[plain_numbers.OTHER] | has_syntax[plain_numbers.PADDED_INTEGER])
    for row in np.flatnonzero(is_plain).tolist():
        row_values = values[row]
        stats = plain_numbers.compute_number_stats(row_values)
        if -np.inf < stats.minimum <= stats.maximum < np.inf:
            row_values = row_values.astype(np.float32) if stats.fit_float32 else row_values
            yield PlainColumn(indices[row], row_values, stats, bool(has_decimal_point[row]))
