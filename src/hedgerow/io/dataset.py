"""Labeled data from a file, a directory or Python, in the form that the rest of hedgerow takes."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse

from hedgerow._typing import MatrixLike, PathLike
from hedgerow._utils.validation import as_dense
from hedgerow.exceptions import InputError, Option
from hedgerow.io.builder import PARAMETER_BY_ROLE, DatasetBuilder, get_declared_weight, make_samples
from hedgerow.io.container import Dataset
from hedgerow.io.formats import idx, libsvm
from hedgerow.io.formats.frames import (
    check_indexes_match,
    convert_column,
    convert_frame,
    convert_labels,
    convert_to_array,
    is_frame,
)
from hedgerow.io.formats.media import get_media_type
from hedgerow.io.formats.options import ReadOptions
from hedgerow.io.formats.streams import check_encoding, get_uncompressed_name, spool_stream
from hedgerow.io.formats.strings import normalize_whitespace
from hedgerow.io.formats.tables import read_table
from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.schema.schema import Schema
from hedgerow.io.sources import (
    detect_source_type,
    make_read_options,
    read_unnamed_samples,
)

__all__ = ["Dataset", "as_dataset", "convert_with_schema", "read_dataset", "read_with_schema"]

MAX_RETAINED_BYTES = 1 << 26  # of cells, whose freed memory Arrow may keep for reuse

type Types = Mapping[str, str] | None


def read_dataset(
    path: PathLike,
    target: str | None = None,
    group: str | None = None,
    types: Types = None,
    *,
    sample_weight: str | None = None,
    time: str | None = None,
    time_as_feature: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Dataset:
    r"""Read labeled data from a file or a directory.

    Parameters
    ----------
    path : str or path
        A CSV, TSV, Parquet, Excel, ARFF or LIBSVM file; a directory of Parquet or IDX files; a
        directory with a subdirectory of images, audio or texts for each class; or "-" for
        standard input. A table with a column of paths to such files is a manifest.
    target : str, optional
        The column of labels. By default it is the last.
    group : str, optional
        A column whose equal values mark the rows that belong on one side of every split.
    types : dict, optional
        The type of any column, by name: "number", "category", "date", "text", "pair", "id",
        "path" or "ignored"; or its format: "decimal-point", "decimal-comma", "day-first" or
        "month-first".
    sample_weight : str, optional
        A column of non-negative weights.
    time : str, optional
        A column of dates or numbers that orders the rows.
    time_as_feature : bool, default=False
        Make the `time` column a feature too. The group and the weights never are.
    sheet : str, optional
        A workbook's sheet. By default it is the visible one with the most non-empty cells.
    encoding : str, optional
        The encoding of text files. By default it is detected.

    Returns
    -------
    Dataset

    Examples
    --------
    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as directory:
    ...     path = Path(directory, "pets.csv")
    ...     _ = path.write_text("kg;coat;pet\n4,5;long;cat\n30;short;dog\n")
    ...     print(*read_dataset(path).describe(), sep="\n")
    pets: 2 rows, 2 classes in 'pet'
      number: kg
      category: coat
    """
    check_encoding(encoding)
    role_arguments = {"target": target, "group": group, "weight": sample_weight, "time": time}
    with spool_stream(Path(path)) as path:
        builder = DatasetBuilder(_get_dataset_name(path), path, encoding, time_as_feature)
        source_type = detect_source_type(path)
        if source_type == "table":
            table = read_table(path, builder.diagnostics, ReadOptions(sheet, encoding))
            role_arguments["weight"] = sample_weight or get_declared_weight(table)
            dataset = builder.build_from_table(table, role_arguments, types or {})
            if table.get_total_buffer_size() > MAX_RETAINED_BYTES:
                del table
                pa.default_memory_pool().release_unused()
            return dataset
        arguments = {"target": target, "group": group, "types": types, "sheet": sheet}
        for name, value in (arguments | {"sample_weight": sample_weight, "time": time}).items():
            if value:
                raise InputError(
                    f"{path} has no named columns, so ", Option(name), " doesn't apply."
                )
        samples = read_unnamed_samples(path, source_type, None, builder.diagnostics, encoding)
        first_index = None
        if source_type == "libsvm":
            X = samples.X
            is_zero_based = 0 in X.indices or libsvm.read_declared_first_index(path) == 0
            first_index = 0 if is_zero_based else 1
            X = libsvm.select_columns(X, first_index, X.shape[1] - first_index)
            samples = replace(samples, X=X)
        builder.keep_strings = builder.force_categorical = source_type == "files"
        dataset = builder.build(samples, first_index=first_index)
        if source_type == "idx" and len(idx.list_image_files(path)) > 1:
            dataset.test = read_with_schema(idx.list_image_files(path)[1], dataset.schema)
        return dataset


def as_dataset(
    X: MatrixLike,
    y: Any = None,
    target: str | None = None,
    group: Any = None,
    types: Types = None,
    name: str = "data",
    *,
    sample_weight: Any = None,
    time: Any = None,
    time_as_feature: bool = False,
) -> Dataset:
    """Convert data from Python, as `read_dataset` does a file.

    Parameters
    ----------
    X : pandas or Polars frame, array, sparse matrix, or sequence of texts or paths
        Dicts of columns, lists of dicts and structured arrays are tables too.
        An array of shape (n_samples, height, width) holds images. Paths name image or audio files.
    y : array-like of shape (n_samples,) or str, optional
        The labels, or the name of their column in `X`. By default they are the `target` column.
    target, types, time_as_feature
        As for `read_dataset`. The columns of an array are named x0, x1...
    group, sample_weight, time : array-like of shape (n_samples,) or str, optional
        A value for each sample, or the name of a column in `X`.
    name : str, default="data"
        What messages call the data.

    Returns
    -------
    Dataset

    Examples
    --------
    >>> frame = pd.DataFrame({"kg": [4.5, 30], "weight": [1, 3], "pet": ["cat", "dog"]})
    >>> dataset = as_dataset(frame, sample_weight="weight")
    >>> dataset.X.columns.tolist(), dataset.sample_weight
    (['kg'], array([1., 3.]))
    """
    arguments = {"target": target if y is None else y, "group": group}
    arguments |= {"weight": sample_weight, "time": time}
    input_type, rows = _convert_python_rows(X)
    builder = DatasetBuilder(name, name, None, time_as_feature, keep_strings=True)
    role_arguments = {role: _convert_role(X, value, role) for role, value in arguments.items()}
    has_names = types or any(isinstance(value, str) for value in role_arguments.values())
    if is_frame(rows) or (input_type == "table" and (has_names or rows.dtype.kind not in "fiub")):
        table = convert_frame(as_dense(rows))
        # `evaluate` finds the labels by this name, unless a feature would be taken for them.
        label_name = getattr(y, "name", None)
        if (
            isinstance(label_name, str)
            and normalize_whitespace(label_name) not in table.column_names
        ):
            builder.names_by_role["target"] = normalize_whitespace(label_name) or None
        return builder.build_from_table(table, role_arguments, types or {})
    if has_names:
        raise InputError(f"X holds {input_type}, so it has no columns to name.")
    if y is None:
        raise InputError("y is missing. Pass a label for each row of X.")
    return builder.build(make_samples(input_type, rows, role_arguments), first_index=None)


def read_with_schema(
    path: PathLike,
    schema: Schema,
    target: str | None = None,
    *,
    types: Types = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Dataset:
    """Read labeled test data in the way that the training data of `schema` was read.

    Columns are matched by name, and labels that training didn't have are refused. The group,
    weight and time columns are read if they are present. An IDX directory gives its test split.
    `target` names the labels if their name differs from that in training, and `types` gives the
    format of any column that contradicts its training format.
    """
    options = make_read_options(schema, sheet, encoding)
    with spool_stream(Path(path)) as path:
        builder = DatasetBuilder(_get_dataset_name(path), path, encoding, types=dict(types or {}))
        source_type = detect_source_type(path, schema)
        if source_type == "table":
            table = read_table(path, builder.diagnostics, options)
            return builder.build_test_from_table(table, schema, target)
        samples = read_unnamed_samples(path, source_type, schema, builder.diagnostics, encoding)
        return builder.build_test(samples, schema)


def convert_with_schema(
    X: MatrixLike, y: Any, schema: Schema, name: str = "the test data", *, types: Types = None
) -> Dataset:
    """Convert test data from Python, as `read_with_schema` does a file. `y` may name a column."""
    builder = DatasetBuilder(name, name, None, types=dict(types or {}))
    labels = _convert_role(X, y, "target")
    rows = _convert_python_rows(X)[1]
    if is_frame(rows):
        return builder.build_test_from_table(convert_frame(rows), schema, labels)
    if not isinstance(labels, pa.ChunkedArray):
        raise InputError(f"The labels of {name} are missing.")
    converter = TableConverter(schema.columns, name, builder.types)
    rows = schema.convert(rows, converter)
    builder.diagnostics += converter.get_diagnostics()
    return builder.build_test(make_samples(schema.input_type, rows, {"target": labels}), schema)


def _convert_role(X: Any, value: Any, role: str) -> Any:
    """Return None or a column's name unchanged, and per-sample values as an Arrow column."""
    if value is None or isinstance(value, str):
        return value
    check_indexes_match(X, value, PARAMETER_BY_ROLE[role])
    return convert_labels(value) if role == "target" else convert_column(value)


def _convert_python_rows(X: Any) -> tuple[str, MatrixLike]:
    """Return the input type, and the rows as a frame, an array or a CSR matrix."""
    if is_frame(X):
        return "table", X
    if sparse.issparse(X) and X.ndim == 2:
        return "table", sparse.csr_array(X)
    if _has_named_fields(X):
        try:
            return "table", pd.DataFrame(X)
        except ValueError as error:
            raise InputError(f"X can't be converted to a table: {error}.") from error
    array = np.asarray(X, None if hasattr(X, "__array__") else object)
    if array.ndim == 1 and any(map(_is_image_or_audio_file, array[:10])):
        return "table", pd.DataFrame({"path": array})  # a manifest
    if array.ndim == 1 and any(isinstance(cell, str) for cell in array[:100]):
        return "text", array.astype(object)
    if array.ndim in (3, 4) and array.size:
        return "images", np.asarray(X)
    return "table", convert_to_array(X if isinstance(X, np.ndarray) else array)


def _has_named_fields(X: Any) -> bool:
    """Return whether `X` is a dict of columns, a list of dicts or a structured array."""
    if isinstance(X, np.ndarray):
        return X.dtype.names is not None
    return isinstance(X, dict) or (isinstance(X, list) and any(isinstance(r, dict) for r in X[:1]))


def _is_image_or_audio_file(value: object) -> bool:
    return (
        isinstance(value, str | Path)
        and get_media_type(Path(value)) in ("image", "audio")
        and os.path.isfile(value)
    )


def _get_dataset_name(path: Path) -> str:
    return path.resolve().name if path.is_dir() else get_uncompressed_name(path).stem
