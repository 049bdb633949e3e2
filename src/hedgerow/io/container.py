"""The `Dataset` type, and the checks for leakage and duplicates that annotate one."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.messages import format_count, format_list, quote_value
from hedgerow._utils.threads import map_in_threads
from hedgerow.exceptions import DataWarning, LeakageWarning, Option
from hedgerow.io.formats.hashing import hash_content
from hedgerow.io.schema.columns import COLUMN_TYPES, Column
from hedgerow.io.schema.duplicates import group_duplicate_rows, group_equal_hashes, merge_groups
from hedgerow.io.schema.leakage import find_leakage_columns
from hedgerow.io.schema.schema import Schema
from hedgerow.io.sources import take_rows

MIN_THREADED_ROWS = 5000  # with fewer, the two checks would mostly wait for the GIL

_PER_SAMPLE_FIELDS = (
    *("X", "y", "source_indices", "groups", "sample_weight", "times", "ids"),
    *("file_paths", "content_hashes"),
)


@dataclass(eq=False)
class Dataset:
    """Labeled samples, with the diagnostics from reading them.

    Attributes
    ----------
    name : str
    X : data frame, array or CSR matrix
        A table's features, typed as float, category, datetime or Arrow string; numbers or images
        as they were passed; or an array of objects, one for each file or text.
    y : ndarray of int64, bool or str, shape (n_samples,)
    schema : Schema
    source_indices : ndarray of int, shape (n_samples,)
        Each sample's index in the source, which may also have had unlabeled rows.
    groups : ndarray of int, shape (n_samples,), optional
        Samples with the same number belong on one side of every split: those of one `group`,
        and duplicates.
    has_given_groups : bool
        Whether a `group` was given, so that new samples are those of new groups.
    sample_weight : ndarray of float64, shape (n_samples,), optional
    times : ndarray of float64, shape (n_samples,), optional
        The `time` column, with dates as seconds since 1970.
    ids : data frame of strings, optional
        The id columns, which are not features.
    file_paths : ndarray of str, shape (n_samples,), optional
    content_hashes : ndarray of uint64, shape (n_samples,), optional
        A hash of each decoded file.
    test : Dataset, optional
        The source's own test split.
    diagnostics : list of DataWarning
        What was dropped, merged or suspected.
    leakage_columns : list of str
        The columns that probably reveal the target.
    """

    name: str
    X: MatrixLike = field(repr=False)
    y: Array = field(repr=False)
    schema: Schema = field(repr=False)
    source_indices: IntArray = field(repr=False)
    groups: IntArray | None = field(default=None, repr=False)
    has_given_groups: bool = field(default=False, repr=False)
    sample_weight: FloatArray | None = field(default=None, repr=False)
    times: FloatArray | None = field(default=None, repr=False)
    ids: pd.DataFrame | None = field(default=None, repr=False)
    file_paths: Array | None = field(default=None, repr=False)
    content_hashes: IntArray | None = field(default=None, repr=False)
    test: Dataset | None = None
    diagnostics: list[DataWarning] = field(default_factory=list)
    leakage_columns: list[str] = field(default_factory=list)

    @property
    def notes(self) -> list[str]:
        """The messages of `diagnostics`."""
        return [str(diagnostic) for diagnostic in self.diagnostics]

    @property
    def input_type(self) -> str:
        """One of "table", "images", "photographs", "sound" and "text"."""
        return self.schema.input_type

    @property
    def columns(self) -> list[Column]:
        """The inferred columns of a table, without the target, group, weight and time."""
        return list(self.schema.columns)

    def __len__(self) -> int:
        return len(self.y)

    def take(self, rows: IntArray | slice) -> Dataset:
        """Return the samples at the indices `rows`."""
        subsets = {name: take_rows(getattr(self, name), rows) for name in _PER_SAMPLE_FIELDS}
        return replace(self, **subsets)

    def describe(self) -> list[str]:
        """Return a line on the size and the target, then one for each column type and role."""
        schema = self.schema
        size = format_count(len(self), "row")
        if self.input_type != "table":
            size += f" of {self.input_type}"
        if len(schema.shape) > 1:
            size += f" ({' x '.join(f'{length:,}' for length in schema.shape)} each)"
        elif schema.shape:
            size += f" of {format_count(schema.shape[0], 'number')}"
        target = f" in {quote_value(schema.target)}" if schema.target else ""
        lines = [f"{self.name}: {size}, {len(schema.classes):,} classes{target}"]
        for column_type in COLUMN_TYPES:
            if names := [c.name for c in schema.columns if c.column_type == column_type]:
                lines.append(f"  {column_type}: {format_list(names, max_items=12, quote=False)}")
        name_by_role = {"path": schema.path_column, **get_role_names(schema)}
        return lines + [f"  {role}: {name}" for role, name in name_by_role.items() if name]

    def count_duplicates(self, test: Dataset) -> int:
        """Return the number of samples in `test` that are copies of samples here."""
        if self.content_hashes is not None or self.input_type in ("images", "photographs"):
            return int(np.isin(_hash_samples(test), _hash_samples(self)).sum())
        parts = [_get_comparable_rows(self), _get_comparable_rows(test)]
        if isinstance(parts[0], pd.DataFrame):
            X = pd.concat(parts)
        elif any(map(sparse.issparse, parts)):
            X = sparse.vstack([sparse.csr_array(part) for part in parts], "csr")
        else:
            X = np.vstack(parts)
        codes = self.schema.classes.searchsorted(np.concatenate([self.y, test.y]))
        groups = group_duplicate_rows(X, codes)
        return 0 if groups is None else int(np.isin(groups[len(self) :], groups[: len(self)]).sum())


def check_leakage(dataset: Dataset, codes: IntArray) -> None:
    """Report leaking columns and group duplicate samples, given each sample's class index."""
    if dataset.input_type not in ("table", "text"):
        _group_duplicates(dataset, group_equal_hashes(_hash_samples(dataset)))
        return
    X = _get_comparable_rows(dataset)
    checks: list[Callable[..., Any]] = [find_leakage_columns, group_duplicate_rows]
    n_jobs = 1 if len(codes) < MIN_THREADED_ROWS else None
    dataset.leakage_columns, copies = map_in_threads(lambda check: check(X, codes), checks, n_jobs)
    _report_leakage_columns(dataset)
    _group_duplicates(dataset, copies)


def _report_leakage_columns(dataset: Dataset) -> None:
    names = dataset.leakage_columns
    if not names:
        return
    message: list[object] = [f"Likely leak: the target can be read from {format_list(names)}."]
    if dataset.input_type == "table" and not sparse.issparse(dataset.X):
        input_names = (dataset.schema.pair_by_part.get(name, name) for name in names)
        option = Option("types", dict.fromkeys(input_names, "ignored"))
        message += [" If that won't be known when you predict, pass ", option]
    dataset.diagnostics.append(LeakageWarning(*message))


def _group_duplicates(dataset: Dataset, copies: IntArray | None) -> None:
    """Put each sample and its copies in one group, which merges any groups that they span."""
    if copies is None:
        return
    count = len(copies) - copies.max() - 1
    message = f"Found {format_count(count, 'duplicate row')}. "
    groups = copies if dataset.groups is None else merge_groups(dataset.groups, copies)
    if groups is None:
        message += "They occur in too many groups to stay together, so scores may be too high."
        dataset.diagnostics.append(LeakageWarning(message))
    else:
        message += "Each stays on the same side of every split as its original."
        dataset.diagnostics.append(DataWarning(message))
        dataset.groups = groups


def _get_comparable_rows(dataset: Dataset) -> MatrixLike:
    """Return `dataset.X`, with a sequence of texts as a frame of one column."""
    if dataset.input_type != "text":
        return dataset.X
    texts = [text.encode(errors="replace") if isinstance(text, str) else None for text in dataset.X]
    return pd.DataFrame({"text": pd.arrays.ArrowExtensionArray(pa.array(texts, pa.large_string()))})


def _hash_samples(dataset: Dataset) -> IntArray:
    if dataset.content_hashes is not None:
        return dataset.content_hashes
    return np.fromiter(map(hash_content, dataset.X), np.uint64)


def get_role_names(schema: Schema) -> dict[str, str | None]:
    """Return the names of the group, weight and time columns."""
    return {"group": schema.group, "weight": schema.weight, "time": schema.time}
