"""Applying a schema's parsers to tables and records. Nothing here infers anything."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.internals import create_dataframe_from_blocks

from hedgerow._typing import FloatArray
from hedgerow._utils.messages import quote_value
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.formats.strings import normalize_whitespace
from hedgerow.io.schema.cells import find_columns, normalize_column
from hedgerow.io.schema.columns import (
    TYPE_BY_FORMAT,
    Column,
    check_type_names,
    map_features_to_pairs,
)
from hedgerow.io.schema.diagnostics import (
    check_any_value_is_known,
    check_parsed_column,
    describe_parsing,
)
from hedgerow.io.schema.numbers import NumberParser, downcast_floats
from hedgerow.io.schema.pairs import list_unsplit_pairs, split_pair_columns
from hedgerow.io.schema.parsing import ParsedColumn, ParseStats

# The key of `DataFrame.attrs` that marks a converted frame, whose percentages are fractions.
CONVERTED_ATTRIBUTE = "hedgerow_converted"
MIN_THREADED_ROWS = 20_000  # with fewer, threads would mostly wait for the GIL
CELLS_PER_TASK = 1 << 16
MAX_BLOCKS = 100  # of a frame whose long columns aren't copied; pandas is slow with more


def map_columns[Item, Result](
    function: Callable[[Item], Result], items: Sequence[Item], n_rows: int
) -> list[Result]:
    """Apply `function` to each of `items`, on several threads if the columns are long."""
    if n_rows < MIN_THREADED_ROWS or not items:
        return list(map(function, items))
    batches = make_batches(len(items), max(1, CELLS_PER_TASK // n_rows))
    batch_results = map_in_threads(lambda batch: list(map(function, items[batch])), batches)
    return [result for results in batch_results for result in results]


def make_frame(names: Sequence[str], arrays: Sequence[Any]) -> pd.DataFrame:
    """Return a converted frame, without the time that pandas takes for each column."""
    n_rows = len(arrays[0])
    keeps_arrays = n_rows >= MIN_THREADED_ROWS and len(arrays) <= MAX_BLOCKS
    blocks = []
    indices_by_dtype: dict[np.dtype, list[int]] = {}
    for index, array in enumerate(arrays):
        if not isinstance(array, np.ndarray):
            blocks.append((array, np.array([index])))
        elif array.dtype.kind == "M":
            blocks.append((pd.array(array).reshape(1, -1), np.array([index])))
        elif keeps_arrays:
            blocks.append((np.require(array, requirements="W")[None], np.array([index])))
        else:
            indices_by_dtype.setdefault(array.dtype, []).append(index)
    for indices in indices_by_dtype.values():
        blocks.append((np.array([arrays[index] for index in indices]), np.array(indices)))
    frame = create_dataframe_from_blocks(blocks, pd.RangeIndex(n_rows), pd.Index(names))
    frame.attrs[CONVERTED_ATTRIBUTE] = True
    return frame


class TableConverter:
    """Converts the batches of one input in order, and collects their diagnostics.

    Parameters
    ----------
    columns : sequence of Column
        Those without a parser are skipped.
    source : object
        What messages call the input.
    types : mapping of str to str, optional
        The format, such as "day-first", of columns that this input writes otherwise than the
        training data did.
    """

    def __init__(
        self, columns: Sequence[Column], source: object, types: Mapping[str, str] | None = None
    ) -> None:
        self.columns = [column for column in columns if column.parser is not None]
        self.source = source
        self.n_rows = 0
        self.stats = [ParseStats() for _ in self.columns]
        self._pair_by_part = map_features_to_pairs(columns)
        self._types = types or {}
        self._names_with_format: set[str] = set()
        if self.columns:
            self._apply_types()

    def _apply_types(self) -> None:
        check_type_names(self._types)
        names = [column.name for column in self.columns]
        requested_names = [normalize_whitespace(str(name)) for name in self._types]
        found_names = find_columns(names, requested_names, "The model")
        for name, given in zip(found_names, self._types.values(), strict=True):
            index = names.index(name)
            column = self.columns[index]
            if TYPE_BY_FORMAT.get(given, given) != column.column_type:
                raise InputError(
                    f"The model reads {quote_value(name)} as a {column.column_type}, so it can't "
                    f"be {given!r}. To change a column's type, train again."
                )
            if given in TYPE_BY_FORMAT:
                parser: Any = column.parser
                self.columns[index] = replace(column, parser=replace(parser, format=given))
                self._names_with_format.add(name)

    def accept_fractions(self) -> None:
        """Read a number without a percent sign as a fraction, as a converted frame holds it."""
        for index, column in enumerate(self.columns):
            if isinstance(column.parser, NumberParser) and column.parser.unit == "%":
                parser = replace(column.parser, value_range=None)
                self.columns[index] = replace(column, parser=parser)

    def convert(self, table: pa.Table) -> pd.DataFrame:
        """Return the features of a batch, whose columns are matched by name."""
        pair_names = list_unsplit_pairs(self._pair_by_part, table.column_names)
        table = split_pair_columns(table, pair_names, self.source)
        names = [column.name for column in self.columns]
        found_names = find_columns(table.column_names, names, self.source)
        return make_frame(names, self._parse_columns(table.select(found_names).columns))

    def convert_numbers(self, table: pa.Table) -> FloatArray:
        """Return a batch whose columns are all numbers, matched by position, as a matrix."""
        if not self.columns:
            self.columns = [Column(name, "number", NumberParser()) for name in table.column_names]
            self.stats = [ParseStats() for _ in self.columns]
            self._apply_types()
        return np.column_stack(self._parse_columns(table.columns))

    def _parse_columns(self, cells: Sequence[pa.ChunkedArray]) -> list[Any]:
        def parse(index: int) -> ParsedColumn:
            column = self.columns[index]
            parser: Any = column.parser
            values, stats = parser.parse_column(normalize_column(cells[index], column.name))
            is_number = column.column_type == "number"
            return ParsedColumn(downcast_floats(values) if is_number else values, stats)

        n_rows = len(cells[0])
        parsed = map_columns(parse, range(len(self.columns)), n_rows)
        self.add_stats([stats for _, stats in parsed], n_rows)
        return [values for values, _ in parsed]

    def add_stats(self, batch_stats: Sequence[ParseStats], n_rows: int) -> None:
        """Count a batch of `n_rows` rows. Raise if the rows so far must be refused."""
        for column, stats, new_stats in zip(self.columns, self.stats, batch_stats, strict=True):
            stats.merge(new_stats, self.n_rows)
            is_format_given = column.name in self._names_with_format
            check_parsed_column(column, stats, self.source, is_format_given=is_format_given)
        check_any_value_is_known(list(zip(self.columns, self.stats, strict=True)), self.source)
        self.n_rows += n_rows

    def merge(self, other: TableConverter) -> None:
        """Add the statistics of a converter that read the next rows."""
        if not self.columns:
            self.columns = other.columns
            self.stats = [ParseStats() for _ in self.columns]
            self._names_with_format = other._names_with_format
        if other.n_rows:
            self.add_stats(other.stats, other.n_rows)

    def get_diagnostics(self) -> list[DataWarning]:
        """Return the warnings about all rows so far."""
        return describe_parsing(list(zip(self.columns, self.stats, strict=True)))
