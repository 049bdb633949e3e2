"""Type inference: deciding once, on training data, what each column is and how it is parsed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._utils.messages import format_count, format_list, quote_value
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats.strings import ALL_NA_TOKENS, normalize_whitespace
from hedgerow.io.schema import identifiers, plain_numbers
from hedgerow.io.schema.categories import CategoryParser, TextParser, make_categorical
from hedgerow.io.schema.cells import (
    DictionaryEncodedColumn,
    is_in,
    is_string,
    matches_pattern,
    merge_rare_variants,
    normalize_column,
)
from hedgerow.io.schema.columns import TYPE_BY_FORMAT, Column, check_type_names, list_pair_names
from hedgerow.io.schema.conversion import make_frame, map_columns
from hedgerow.io.schema.date_syntax import tokenize_date
from hedgerow.io.schema.dates import DateParser, is_temporal
from hedgerow.io.schema.diagnostics import (
    describe_parsing,
    make_format_conflict_error,
    make_invalid_column_error,
    make_undecided_date_error,
    truncate_warnings,
)
from hedgerow.io.schema.free_text import MAX_FEW_VALUES, is_free_text
from hedgerow.io.schema.numbers import (
    DECIMAL_COMMA,
    DECIMAL_POINT,
    DECIMAL_SEPARATORS,
    NumberParser,
    is_numeric,
    normalize_number,
    tokenize_number,
)
from hedgerow.io.schema.pairs import is_pair_column, split_pair_columns
from hedgerow.io.schema.parser_inference import infer_date_parser, infer_number_parser
from hedgerow.io.schema.parsing import MAX_CELL_LENGTH, ParseStats, Status
from hedgerow.io.schema.units import parse_duration
from hedgerow.io.schema.wide_tables import find_plain_columns

PROBE_SIZE = 200  # distinct cells that decide whether the others are worth parsing
MIN_DOCUMENT_BYTES = 200  # on average
MAX_INVALID_FRACTION = 0.05  # of the valid cells of a column of numbers or dates
MAX_MISSING_WORDS = 4  # so few distinct words among many numbers stand for missing values


class InferredTable(NamedTuple):
    """Every column's description, the converted features, and what inference found."""

    columns: list[Column]
    X: pd.DataFrame
    diagnostics: list[DataWarning]


@dataclass(slots=True)
class _InferredColumn:
    column: Column
    values: Any = None
    stats: ParseStats | None = None
    shows_decimal_mark: bool = False
    diagnostics: list[DataWarning] = field(default_factory=list)


def infer_columns(table: pa.Table, types: Mapping[str, str], source: object) -> InferredTable:
    """Infer the type and the parser of each column, and convert the features.

    Parameters
    ----------
    table : pyarrow.Table
        The training rows, without the target. A dictionary type declares a category.
    types : mapping of str to str
        The type or the format of any columns, by their exact names.
    source : object
        What messages call the table.
    """
    check_type_names(types)
    table = split_pair_columns(table, [name for name in types if types[name] == "pair"], source)
    names = table.column_names

    def infer_column(index: int, default_format: str = DECIMAL_POINT, find_ids: bool = True) -> Any:
        name = names[index]
        options = types.get(name), default_format, source, find_ids
        return _ColumnInference(name, table.column(index), *options).infer_column()

    result_by_index = _infer_plain_columns(table, names, types)
    other_indices = [index for index in range(len(names)) if index not in result_by_index]
    other_results = map_columns(infer_column, other_indices, table.num_rows)
    result_by_index.update(zip(other_indices, other_results, strict=True))
    results = [result_by_index[index] for index in range(len(names))]
    if pair_names := set(list_pair_names(result.column for result in results)) - types.keys():
        return infer_columns(table, {**types, **dict.fromkeys(pair_names, "pair")}, source)
    default_format = _infer_default_format(results, table, types)
    if default_format == DECIMAL_COMMA:
        for index, result in enumerate(results):
            if _has_undecided_format(result, types):
                results[index] = infer_column(index, DECIMAL_COMMA)
                results[index].diagnostics += _describe_default_format(results[index])
    if all(result.values is None for result in results):  # the ids may be all that there is
        results = [
            infer_column(index, default_format, find_ids=False) for index in range(len(names))
        ]
    features = [result for result in results if result.values is not None]
    if not features:
        raise InputError(
            f"{source} has no column to learn from: "
            f"{format_list(names)} can only be ids, empty or ignored."
        )
    columns = [result.column for result in results]
    diagnostics = truncate_warnings([item for result in results for item in result.diagnostics])
    if empty := [c.name for c in columns if c.column_type == "ignored" and c.name not in types]:
        diagnostics.append(
            DataWarning(f"Left out {format_list(empty)}, where every cell is empty.")
        )
    diagnostics += describe_parsing([(r.column, r.stats) for r in features if r.stats])
    X = make_frame([r.column.name for r in features], [r.values for r in features])
    return InferredTable(columns, X, diagnostics)


def _infer_plain_columns(
    table: pa.Table, names: list[str], types: Mapping[str, str]
) -> dict[int, _InferredColumn]:
    """Return what `_ColumnInference` would for the columns that are plainly numeric features."""
    results = {}
    for index, values, stats, has_decimal_point in find_plain_columns(table):
        name = names[index]
        if name in types or identifiers.is_id_candidate(name, stats, len(values)):
            continue
        parser = NumberParser(value_range=(stats.minimum, stats.maximum))
        column = Column(name, "number", parser)
        results[index] = _InferredColumn(column, values, None, has_decimal_point)
    return results


def _has_undecided_format(result: _InferredColumn, types: Mapping[str, str]) -> bool:
    """Return whether a column holds numbers of which none shows the decimal mark."""
    if result.column.column_type != "number" or types.get(result.column.name) in DECIMAL_SEPARATORS:
        return False
    return not result.shows_decimal_mark


def _infer_default_format(
    results: list[_InferredColumn], table: pa.Table, types: Mapping[str, str]
) -> str:
    """Return the decimal mark of most columns that show one, or else that of the delimiter."""
    formats = [
        result.column.parser.format
        for result in results
        if isinstance(result.column.parser, NumberParser) and result.shows_decimal_mark
    ]
    if formats:
        return max(DECIMAL_SEPARATORS, key=formats.count)
    has_semicolons = (table.schema.metadata or {}).get(b"delimiter") == b";"
    has_commas = any(
        "," in cell
        for result in results
        if result.stats and _has_undecided_format(result, types)
        for cell in result.stats.examples.get(Status.AMBIGUOUS, ())
    )
    return DECIMAL_COMMA if has_semicolons and has_commas else DECIMAL_POINT


def _describe_default_format(result: _InferredColumn) -> list[DataWarning]:
    if result.stats is None or not result.stats.counts[Status.AMBIGUOUS]:
        return []
    name = result.column.name
    cell, row = result.stats.get_first_example(Status.AMBIGUOUS)
    return [
        DataWarning(
            f"In {quote_value(name)}, read {quote_value(cell)} as {result.values[row]:.7g}, as the "
            "table has decimal commas. If that is wrong, pass ",
            Option("types", {name: DECIMAL_POINT}),
            ".",
        )
    ]


class _ColumnInference:
    """The inference of one column, which dictionary-encodes its cells at most once.

    Without `find_ids`, only its name can make a column an id.
    """

    def __init__(
        self,
        name: str,
        cells: pa.ChunkedArray,
        type_or_format: str | None,
        default_format: str,
        source: object,
        find_ids: bool,
    ) -> None:
        self.name = name
        self.cells = cells
        self.given_format = type_or_format if type_or_format in TYPE_BY_FORMAT else ""
        self.given_type = TYPE_BY_FORMAT.get(type_or_format or "", type_or_format)
        self.number_format = self.given_format if self.given_type == "number" else ""
        self.number_format = self.number_format or default_format
        self.source = source
        self.finds_ids = find_ids or identifiers.has_id_name(name)
        self.diagnostics: list[DataWarning] = []

    def infer_column(self) -> _InferredColumn:
        """Return the column and its values."""
        if self.given_type in ("pair", "id", "ignored"):
            return _InferredColumn(Column(self.name, self.given_type))
        self.cells = normalize_column(self.cells, self.name)
        match self.given_type:
            case "number":
                result = self._try_numbers(None)
            case "date":
                result = self._try_dates()
            case "category":
                result = self._make_categories()
            case "text":
                result = self._make_text()
            case _:
                result = self._infer_type()
        if result is None:
            result = _InferredColumn(Column(self.name, "ignored"))
        result.diagnostics = self.diagnostics
        return result

    @cached_property
    def _encoded(self) -> DictionaryEncodedColumn:
        return DictionaryEncodedColumn.from_arrow(self.cells)

    def _infer_type(self) -> _InferredColumn | None:
        """Return the column as the first type that fits it, or None if it is empty."""
        cells = self.cells
        if is_string(cells):
            if self._has_long_texts():
                return self._make_text()
            if not (cells[0].as_py() or "").lstrip()[:1].isalpha():
                scan = plain_numbers.scan_plain_numbers(
                    cells, DECIMAL_SEPARATORS[self.number_format]
                )
                n_plain = sum(scan.counts[: plain_numbers.BLANK])
                if n_plain > scan.counts[plain_numbers.OTHER]:
                    return self._try_numbers(scan) or self._infer_string_type()
        elif is_temporal(cells):
            return self._try_dates()
        elif is_numeric(cells):
            return self._try_numbers(None)
        elif pa.types.is_dictionary(cells.type):
            # Values that never repeat were dictionary-encoded for storage, not as categories.
            if self._encoded.counts.max() > 1 or len(cells) < identifiers.MIN_ROWS:
                return self._infer_string_type(is_declared_category=True)
            self.cells = cells.cast(cells.type.value_type)
            return self._infer_type()
        probe = self._encoded.strings[:PROBE_SIZE].to_pylist()
        probe = [text for text in probe if text.lower() not in ALL_NA_TOKENS]
        result = None
        if probe and 2 * sum(map(_is_date_like, probe)) > len(probe):
            result = self._try_dates()
        elif probe and 2 * sum(map(_is_number_like, probe)) >= len(probe):
            result = self._try_numbers(None)
        return result or self._infer_string_type()

    def _has_long_texts(self) -> bool:
        """Return whether the first cells are documents, which take long to dictionary-encode."""
        head = self.cells[:PROBE_SIZE]
        if head.nbytes < PROBE_SIZE * MIN_DOCUMENT_BYTES or identifiers.has_id_name(self.name):
            return False
        texts = set(head.drop_null().to_pylist())
        are_distinct = len(texts) > 0.95 * PROBE_SIZE
        return are_distinct and is_free_text(list(texts), len(texts), len(head), len(head))

    def _try_numbers(self, scan: plain_numbers.PlainNumbers | None) -> _InferredColumn | None:
        if self.given_type is None and self._has_padded_codes(scan):
            return None
        parser, parsed = infer_number_parser(
            self.cells,
            scan,
            self.number_format,
            is_format_given=bool(self.given_format),
            is_type_given=self.given_type is not None,
        )
        if not self._has_enough_values(parsed.stats, "number"):
            return None
        stats = plain_numbers.compute_number_stats(parsed.values)
        if self.given_type is None and self.finds_ids and not parser.unit:
            evidence = identifiers.find_number_id_evidence(
                self.name, self.cells, parsed.values, stats
            )
            if evidence:
                return self._make_id(evidence, "number")
        value_range = None
        if stats.minimum <= stats.maximum and not self._has_mixed_percentages(parser, scan):
            value_range = stats.minimum, stats.maximum
        parser = NumberParser(
            parser.format,
            parser.unit,
            parser.currency,
            parser.has_magnitudes,
            value_range,
            self._collect_known_cells(parser, parsed.stats),
        )
        values = parsed.values
        if parser.known_cells and value_range == (0, 1):  # a word such as "yes" now has a value
            values = parser.parse_column(self.cells).values
        values = values.astype(np.float32, copy=False) if stats.fit_float32 else values
        column = Column(self.name, "number", parser)
        return _InferredColumn(
            column, values, parsed.stats, parsed.stats.counts[Status.CONFIRMING] > 0
        )

    def _has_mixed_percentages(
        self, parser: NumberParser, scan: plain_numbers.PlainNumbers | None
    ) -> bool:
        """Return whether only some numbers have a percent sign, so that no cell can be refused."""
        if not is_string(self.cells) or (scan and not scan.counts[plain_numbers.OTHER]):
            return False
        has_sign = pc.match_substring(self.cells, "%")
        if parser.unit != "%":
            return bool(pc.any(has_sign).as_py())
        bare_values = NumberParser(parser.format).parse_column(
            self.cells.filter(pc.invert(has_sign))
        )
        return bool(np.nan_to_num(bare_values.values).any())

    def _has_padded_codes(self, scan: plain_numbers.PlainNumbers | None) -> bool:
        """Return whether integers are padded with zeros, as postal codes are and amounts aren't."""
        if not is_string(self.cells):
            return False
        if scan is not None and not scan.counts[plain_numbers.PADDED_INTEGER]:
            return False
        strings = self._encoded.strings
        is_code = matches_pattern(strings, r"\d+") | is_in(strings, ALL_NA_TOKENS)
        return bool(is_code.all() and matches_pattern(strings, r"0\d\d+").any())

    def _try_dates(self) -> _InferredColumn | None:
        parser, parsed = infer_date_parser(self.cells, self.given_format or "")
        if parsed.stats.counts[Status.UNDECIDED]:
            raise make_undecided_date_error(self.name, parsed.stats, self.source)
        if not self._has_enough_values(parsed.stats, "date"):
            return None
        parser = replace(parser, known_cells=self._collect_known_cells(parser, parsed.stats))
        return _InferredColumn(Column(self.name, "date", parser), parsed.values, parsed.stats)

    def _has_enough_values(self, stats: ParseStats, column_type: str) -> bool:
        """Return whether so many cells were parsed that the others are typos or missing values."""
        n_valid = stats.count_values()
        n_invalid = stats.counts[Status.INVALID]
        if self.given_type is not None:
            if n_invalid and not n_valid:
                raise make_invalid_column_error(self.name, column_type, stats, self.source)
            return True
        if n_invalid <= MAX_INVALID_FRACTION * n_valid or n_invalid == 1 < n_valid:
            return n_valid > 0
        invalid_cells = stats.examples[Status.INVALID]
        if len(self._encoded.strings) - len(invalid_cells) <= MAX_FEW_VALUES:
            return False
        if len(invalid_cells) <= MAX_MISSING_WORDS:
            return True
        if n_valid > n_invalid:
            self.diagnostics.append(
                DataWarning(
                    f"{quote_value(self.name)} isn't read as {column_type}s, because "
                    f"{format_count(n_invalid, 'cell')} such as "
                    f"{quote_value(next(iter(invalid_cells)))} aren't. To read the others, pass ",
                    Option("types", {self.name: column_type}),
                    ".",
                )
            )
        return False

    def _collect_known_cells(
        self, parser: NumberParser | DateParser, stats: ParseStats
    ) -> tuple[str, ...]:
        """Return the parser's known cells. Raise if the column mixes formats ambiguously."""
        if not stats.examples:
            return ()
        n_contradicting = stats.counts[Status.CONTRADICTING]
        is_mixed = n_contradicting > MAX_INVALID_FRACTION * stats.counts[Status.CONFIRMING]
        if is_mixed and stats.counts[Status.AMBIGUOUS] and not self.given_format:
            raise make_format_conflict_error(self.name, parser.format, stats, self.source)
        statuses = Status.CONTRADICTING, Status.INVALID
        return tuple(cell for status in statuses for cell in stats.examples.get(status, ()))

    def _infer_string_type(self, *, is_declared_category: bool = False) -> _InferredColumn | None:
        """Return the column as a pair, text, an id or categories, or None if it is empty."""
        strings, _, counts = self._encoded
        is_present = (np.asarray(pc.binary_length(strings)) > 0) & (counts > 0)
        counts = counts[is_present]
        probe = strings.filter(is_present)[:PROBE_SIZE].to_pylist()
        if len(probe) < PROBE_SIZE and not any(self._encoded.get_normalized_values()):
            return None
        is_named = identifiers.has_id_name(self.name)
        n_rows = len(self.cells)
        if not (is_declared_category or is_named):
            values = [text for text in probe if text.lower() not in ALL_NA_TOKENS]
            if len(counts) > MAX_FEW_VALUES and is_pair_column(values):
                return _InferredColumn(Column(self.name, "pair"))
            if is_free_text(probe, len(counts), int(counts.sum()), n_rows):
                return self._make_text()
        if evidence := identifiers.find_category_id_evidence(self.name, counts, n_rows):
            return self._make_id(evidence, "category") if self.finds_ids else self._make_text()
        return self._make_categories()

    def _make_categories(self) -> _InferredColumn:
        values = self._encoded.get_normalized_values()
        row_counts = self._encoded.count_rows(values)
        canonical_values, diagnostics = merge_rare_variants(row_counts, self.name)
        self.diagnostics += diagnostics
        parser = CategoryParser(tuple(sorted(row_counts.keys() - canonical_values.keys())))
        if canonical_values:
            # A variant of several categories matches none of them, and so is a category itself.
            values = [parser.parse(value)[0] for value in values]
            parser = CategoryParser(tuple(sorted(filter(None, set(values)))))
        categorical = make_categorical(values, self._encoded.codes)
        return _InferredColumn(Column(self.name, "category", parser), categorical)

    def _make_text(self) -> _InferredColumn:
        parsed = TextParser().parse_column(self.cells)
        return _InferredColumn(Column(self.name, "text", TextParser()), parsed.values)

    def _make_id(self, evidence: str, feature_type: str) -> _InferredColumn:
        parts: list[object] = [f"Left out {quote_value(self.name)} as an id: {evidence}."]
        if evidence == identifiers.REPEATED_VALUES:
            parts += [
                " If rows that share one belong together, pass ",
                Option("group", self.name),
                ".",
            ]
        elif feature_type == "number" and not identifiers.has_id_name(self.name):
            parts += [" If it is a measurement, pass ", Option("types", {self.name: "number"}), "."]
        elif not identifiers.has_id_name(self.name):
            parts += [" If its spelling matters, pass ", Option("types", {self.name: "text"}), "."]
        self.diagnostics.append(DataWarning(*parts))
        return _InferredColumn(Column(self.name, "id"))


def _is_number_like(text: str) -> bool:
    if len(text) > MAX_CELL_LENGTH or not any(map(str.isdigit, text[:12])):
        return text.lower() in ("true", "false")
    text = normalize_number(text)
    return tokenize_number(text) is not None or parse_duration(text) is not None


def _is_date_like(text: str) -> bool:
    if not 6 <= len(text) <= MAX_CELL_LENGTH or not any(map(str.isdigit, text[:24])):
        return False
    return tokenize_date(normalize_whitespace(text)) is not None
