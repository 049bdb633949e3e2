"""Inference and conversion of single columns, without a file."""

import pyarrow as pa

from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.schema.inference import infer_columns


def infer_column(cells, name="x", column_type=None):
    """Infer `cells` beside a constant column, so that an id leaves a feature."""
    table = pa.table({name: cells, "other": ["same"] * len(cells)})
    return infer_columns(table, {name: column_type} if column_type else {}, "data")


def convert_cells(inferred, cells, types=None):
    """Return the values of new `cells` of the first column, and the messages about them."""
    column = inferred.columns[0]
    converter = TableConverter(inferred.columns, "new", types)
    frame = converter.convert(pa.table({column.name: cells, "other": ["same"] * len(cells)}))
    return frame[column.name].tolist(), list(map(str, converter.get_diagnostics()))
