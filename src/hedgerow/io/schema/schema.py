"""The schema: what a model stores about its training data in order to read more of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from scipy import sparse

from hedgerow._typing import Array, MatrixLike
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.validation import as_dense
from hedgerow.base import FittedState
from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.formats.frames import convert_frame, convert_to_array, is_frame
from hedgerow.io.formats.limits import MAX_SPARSE_COLUMNS
from hedgerow.io.formats.media import read_required_files
from hedgerow.io.schema.cells import find_columns
from hedgerow.io.schema.columns import Column, list_pair_names
from hedgerow.io.schema.conversion import CONVERTED_ATTRIBUTE, TableConverter
from hedgerow.io.schema.numbers import NumberParser
from hedgerow.io.schema.pairs import get_part_names
from hedgerow.io.schema.parsing import check_strings
from hedgerow.io.schema.records import RecordParser, as_records, convert_short_frame
from hedgerow.io.schema.roles import resolve_paths

INPUT_TYPES = ("table", "images", "photographs", "sound", "text")


@dataclass(frozen=True, eq=False, repr=False)
class Schema(FittedState):
    """The form of a data set: its input type, its columns and its classes.

    Attributes
    ----------
    input_type : {"table", "images", "photographs", "sound", "text"}
    classes : ndarray of shape (n_classes,)
    label_strings : tuple of str
        How the data wrote each class, such as "+1".
    target, group, weight, time, path_column : str or None
        The names of the columns with those roles. `path_column` lists media files.
    columns : tuple of Column
        Every other column of a table. It is empty if the columns had no names.
    shape : tuple of int
        The shape of one row, if the data was an array or a sparse matrix.
    first_index : {0, 1} or None
        The index of the first column in a LIBSVM file, if it is known.
    """

    input_type: str
    classes: Array
    label_strings: tuple[str, ...]
    target: str | None = None
    group: str | None = None
    columns: tuple[Column, ...] = ()
    shape: tuple[int, ...] = ()
    first_index: int | None = 1
    weight: str | None = None
    time: str | None = None
    path_column: str | None = None

    def __post_init__(self) -> None:
        for name in "label_strings", "columns", "shape":
            object.__setattr__(self, name, tuple(getattr(self, name)))

    def __repr__(self) -> str:
        return f"<Schema of {self.input_type}, {len(self.features)} named features>"

    def __sklearn_clone__(self) -> Self:
        return self

    @cached_property
    def features(self) -> list[Column]:
        """The columns that a model reads."""
        return [column for column in self.columns if column.parser is not None]

    @cached_property
    def pair_by_part(self) -> dict[str, str]:
        """The name of the pair from which each of its parts is split."""
        pair_names = list_pair_names(self.columns)
        return {part_name: name for name in pair_names for part_name in get_part_names(name)}

    @cached_property
    def required_names(self) -> list[str]:
        """The names of the input columns that the features come from."""
        return list(dict.fromkeys(self.pair_by_part.get(c.name, c.name) for c in self.features))

    @cached_property
    def _record_parser(self) -> RecordParser:
        if self.columns:
            return RecordParser(self.columns)
        parser = NumberParser()
        return RecordParser([Column(f"x{i}", "number", parser) for i in range(self.shape[0])])

    def convert_input(
        self, X: MatrixLike, types: Mapping[str, str] | None = None
    ) -> tuple[MatrixLike, list[DataWarning]]:
        """Convert any input from Python, and return it with its diagnostics.

        Records and short frames of named columns give `ParsedRecords`, and other input what
        `convert` gives. `types` is as for `TableConverter`.
        """
        if self.path_column and is_frame(X):  # a manifest
            table = convert_frame(X)
            (name,) = find_columns(table.column_names, [self.path_column], "X")
            return read_required_files(resolve_paths(table[name], Path()), self.input_type), []
        if self.input_type != "table":
            return [X] if self.input_type == "text" and isinstance(X, str) else X, []
        records = as_records(X)
        if records is None and self.columns and not self._has_fractions(X):
            records = convert_short_frame(X)
        if records is not None:
            parsed, diagnostics = self._record_parser.parse_records(records, types)
            return parsed if self.columns else np.array(parsed.rows), diagnostics
        converter = TableConverter(self.columns, "X", types)
        return self.convert(X, converter), converter.get_diagnostics()

    def convert(self, X: MatrixLike, converter: TableConverter | None = None) -> MatrixLike:
        """Return `X` in the form of `Dataset.X`. `converter` collects the diagnostics."""
        if self.input_type != "table":
            return X
        converter = converter or TableConverter(self.columns, "X")
        if not (sparse.issparse(X) or is_frame(X)):
            X = convert_to_array(X)
        if not self.columns:
            _check_width(X, self.shape[0])
            is_numeric = not is_frame(X) and X.dtype.kind in "fiub"
            return X if is_numeric else converter.convert_numbers(convert_frame(X))
        table = convert_frame(as_dense(X))
        if not is_frame(X):
            names = [c.name for c in self.columns if c.name not in self.pair_by_part]
            names = names if X.shape[1] == len(names) else self.required_names
            _check_width(X, len(names))
            table = table.rename_columns(names)
        if self._has_fractions(X):
            converter.accept_fractions()
        return converter.convert(table)

    def _has_fractions(self, X: MatrixLike) -> bool:
        """Return whether `X` is a converted frame, in which percentages have become fractions."""
        return CONVERTED_ATTRIBUTE in getattr(X, "attrs", ()) and any(
            getattr(column.parser, "unit", "") == "%" for column in self.features
        )

    def validate(self) -> None:
        """Raise `ValueError` unless every field has its documented type."""
        check_state(self.input_type in INPUT_TYPES, "input_type is unknown")
        check_strings(self.label_strings, "label_strings")
        check_state(
            isinstance(self.classes, np.ndarray)
            and self.classes.shape == (len(self.label_strings),),
            "classes must have one entry for each of label_strings",
        )
        roles = self.target, self.group, self.weight, self.time, self.path_column
        check_state(all(isinstance(name, str | None) for name in roles), "names must be strings")
        check_state(all(isinstance(c, Column) for c in self.columns), "columns must hold Columns")
        n_names = len({column.name for column in self.columns})
        check_state(n_names == len(self.columns), "the names of the columns must differ")
        check_state(
            all(type(length) is int and 0 < length <= MAX_SPARSE_COLUMNS for length in self.shape),
            "shape must hold positive integers",
        )
        check_state(
            self.first_index is None
            or (type(self.first_index) is int and self.first_index in (0, 1)),
            "first_index must be 0, 1 or None",
        )
        has_features = self.features if self.columns else len(self.shape) == 1
        check_state(self.input_type != "table" or has_features, "a table must have features")


def _check_width(X: MatrixLike, width: int) -> None:
    if X.shape[1] != width:
        raise InputError(f"The data has {X.shape[1]:,} columns, but the model takes {width:,}.")
