"""Reading a file or a directory as samples: all at once with labels, or in batches to predict."""

import errno
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from hedgerow._typing import Array, IntArray, MatrixLike
from hedgerow._utils.messages import format_count
from hedgerow._utils.threads import make_batches
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats import idx, libsvm, media
from hedgerow.io.formats.frames import convert_column
from hedgerow.io.formats.options import Diagnostics, ReadOptions
from hedgerow.io.formats.parquet import is_parquet
from hedgerow.io.formats.streams import (
    check_encoding,
    get_uncompressed_name,
    list_files,
    spool_stream,
)
from hedgerow.io.formats.strings import UNNAMED_PREFIX
from hedgerow.io.formats.tables import TABLE_SUFFIXES, read_tables
from hedgerow.io.schema.cells import find_columns, format_cells
from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.schema.roles import find_path_column, find_total_row, resolve_paths
from hedgerow.io.schema.schema import Schema

BATCH_FILES = 256  # images, audio files or texts in memory at a time
BATCH_IDX_IMAGES = 10_000


class Batch(NamedTuple):
    """Rows for a model, and the columns to write beside their predictions."""

    X: MatrixLike
    kept_columns: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Samples:
    """The rows of a source, before their labels and column types are inferred.

    Attributes
    ----------
    input_type : str
    X : Arrow table, array or CSR matrix
    columns_by_role : dict of Arrow columns
        The "target" and any "group", "weight" and "time".
    source_indices : ndarray of int
    file_paths, content_hashes : ndarray, optional
        For samples that are files.
    """

    input_type: str
    X: MatrixLike
    columns_by_role: dict[str, pa.ChunkedArray]
    source_indices: IntArray = field(repr=False)
    file_paths: Array | None = None
    content_hashes: IntArray | None = None

    def take(self, rows: IntArray) -> Samples:
        """Return the samples at the increasing indices `rows`."""
        if len(rows) == len(self.source_indices):
            return self
        arrays = "X", "source_indices", "file_paths", "content_hashes"
        return replace(
            self,
            columns_by_role={role: take_rows(c, rows) for role, c in self.columns_by_role.items()},
            **{name: take_rows(getattr(self, name), rows) for name in arrays},
        )


def take_rows(values: Any, rows: IntArray | slice) -> Any:
    """Return `rows` of an array, a sparse matrix, a frame or an Arrow object, or None of None."""
    if isinstance(values, pa.Table | pa.ChunkedArray):
        return values.take(rows)
    if isinstance(values, pd.DataFrame):
        return values.iloc[rows]
    return None if values is None else values[rows]


def detect_source_type(path: Path, schema: Schema | None = None) -> str:
    """Return "table", "libsvm", "idx" or "files". Raise if `schema` cannot apply to `path`."""
    if not path.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    has_table_suffix = get_uncompressed_name(path).suffix.lower() in TABLE_SUFFIXES
    if idx.is_idx(path):
        source_type = "idx"
    elif path.is_dir():
        source_type = "table" if is_parquet(path) else "files"
    elif not path.is_file():
        raise InputError(f"{path} is a device, not a file or a directory.")
    else:
        source_type = "libsvm" if not has_table_suffix and libsvm.is_libsvm(path) else "table"
    if schema is None:
        return source_type
    if schema.input_type == "table":
        if source_type == "table" or (source_type == "libsvm" and not schema.columns):
            return source_type
        expected = "a table with named columns" if schema.columns else "a table of numbers"
        raise InputError(f"The model was trained on {expected}, and {path} isn't one.")
    if source_type == "idx" and schema.input_type in ("images", "photographs"):
        return source_type
    if source_type == "table" and (has_table_suffix or path.is_dir()):
        return source_type  # of texts, or a manifest
    return "files"


def read_unnamed_samples(
    path: Path,
    source_type: str,
    schema: Schema | None,
    diagnostics: Diagnostics,
    encoding: str | None,
) -> Samples:
    """Return the labeled samples of a source that is not a table.

    With a `schema` this is test data, so an IDX directory gives its last split. Without one, a
    LIBSVM matrix keeps the file's own indices.
    """
    if source_type == "libsvm":
        X, labels = libsvm.read_libsvm(path)
        if schema:
            X = _align_columns(X, _resolve_first_index(path, schema), path, schema, diagnostics)
        return Samples("table", X, {"target": labels}, np.arange(len(labels)))
    if source_type == "idx":
        X, y = idx.read_split(idx.list_image_files(path)[-1 if schema else 0])
        return Samples("images", X, {"target": convert_column(y)}, np.arange(len(y)))
    if not path.is_dir():
        raise InputError(f"{path} has no labels. Pass a directory for each class, or a table.")
    media_type = media.MEDIA_TYPE_BY_INPUT_TYPE[schema.input_type] if schema else None
    media_type, paths, names = media.list_labeled_files(path, diagnostics, media_type)
    samples = Samples("", None, {"target": convert_column(names)}, np.arange(len(names)))
    return load_files(samples, paths, media_type, diagnostics, encoding)


def load_files(
    samples: Samples,
    paths: Sequence[Path],
    media_type: str,
    diagnostics: Diagnostics,
    encoding: str | None,
) -> Samples:
    """Return those `samples` whose file in `paths` is readable, with its content as `X`."""
    files, errors = media.read_files(paths, media_type, encoding)
    diagnostics += files.diagnostics
    media.report_unreadable_files(errors, len(paths), diagnostics)
    return replace(
        samples.take(files.indices),
        input_type=media.infer_input_type(media_type, files.X),
        X=files.X,
        file_paths=files.paths,
        content_hashes=files.content_hashes,
    )


def get_manifest_directory(source: object) -> Path:
    """Return the directory to which the paths in a table from `source` are relative."""
    return source.parent if isinstance(source, Path) else Path()


def find_manifest_paths(table: pa.Table, schema: Schema, source: object) -> list[Path] | None:
    """Return the files that `table` lists for a model of images, audio or text files."""
    if schema.input_type == "table" or (schema.input_type == "text" and not schema.path_column):
        return None
    directory = get_manifest_directory(source)
    name = find_path_column(table, table.column_names, directory)
    if schema.path_column and (name is None or schema.path_column in table.column_names):
        name = find_columns(table.column_names, [schema.path_column], source)[0]
    if name is None:
        raise InputError(
            f"The model was trained on {schema.input_type}, but {source} is a table without a "
            "column of paths to existing files."
        )
    return resolve_paths(table[name], directory)


def make_read_options(schema: Schema, sheet: str | None, encoding: str | None) -> ReadOptions:
    """Return the options that find the header of a table with the columns of `schema`."""
    check_encoding(encoding)
    names = [schema.path_column] if schema.path_column else schema.required_names
    return ReadOptions(sheet, encoding, names)


def read_batches(
    path: Path,
    schema: Schema,
    converter: TableConverter,
    keep: Sequence[str],
    diagnostics: Diagnostics,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Iterator[Batch]:
    """Yield every row of `path`, or of standard input for "-", in batches of a bounded size."""
    options = make_read_options(schema, sheet, encoding)._replace(keep_all_rows=True)
    with spool_stream(path) as path:
        source_type = detect_source_type(path, schema)
        if keep and source_type != "table":
            raise InputError(f"{path} has no named columns, so ", Option("keep"), " doesn't apply.")
        if source_type == "table":
            yield from _read_table_batches(path, schema, converter, keep, diagnostics, options)
        elif source_type == "libsvm":
            first_index = _resolve_first_index(path, schema)
            for X, _ in libsvm.read_batches(path):
                yield Batch(_align_columns(X, first_index, path, schema, diagnostics), {})
        elif source_type == "idx":
            X = idx.read_array(idx.list_image_files(path)[-1], ndim=3)
            yield from (Batch(X[rows], {}) for rows in make_batches(len(X), BATCH_IDX_IMAGES))
        else:
            yield from _read_file_batches(path, schema, diagnostics, encoding)


def _read_table_batches(
    path: Path,
    schema: Schema,
    converter: TableConverter,
    keep: Sequence[str],
    diagnostics: Diagnostics,
    options: ReadOptions,
) -> Iterator[Batch]:
    """Yield every row, and report those that may not be data."""
    empty_row_count = 0
    for table in read_tables(path, diagnostics, options):
        batch_size = len(table) if schema.input_type == "table" else BATCH_FILES
        for rows in make_batches(len(table), batch_size):
            batch = convert_batch(table[rows], schema, converter, keep, options.encoding)
            empty_row_count += _count_empty_rows(batch.X) if schema.columns else 0
            yield batch
    if empty_row_count:
        message = f"Scored {format_count(empty_row_count, 'row')} in which every value is missing."
        diagnostics.append(DataWarning(message))
    if find_total_row(table) is not None:
        message = f"{path} may end with a row of totals. It was scored like the others."
        diagnostics.append(DataWarning(message))


def _count_empty_rows(X: pd.DataFrame) -> int:
    is_empty = np.ones(len(X), bool)
    for _, column in X.items():
        is_empty &= np.asarray(column == "" if column.dtype.kind == "U" else column.isna(), bool)
        if not is_empty.any():
            break
    return int(is_empty.sum())


def _read_file_batches(
    path: Path, schema: Schema, diagnostics: Diagnostics, encoding: str | None
) -> Iterator[Batch]:
    media_type = media.MEDIA_TYPE_BY_INPUT_TYPE[schema.input_type]
    paths = [path]
    if path.is_dir():
        paths = media.select_files(path, list_files(path), media_type, diagnostics)
    errors = []
    encoding_diagnostics: Diagnostics = []
    for rows in make_batches(len(paths), BATCH_FILES):
        files, batch_errors = media.read_files(paths[rows], media_type, encoding, show=False)
        errors += batch_errors
        encoding_diagnostics += files.diagnostics
        if len(files.X):
            names = [name.encode(errors="replace").decode() for name in files.paths]
            yield Batch(files.X, {"file": pa.array(names)})
    diagnostics += encoding_diagnostics[:1]
    media.report_unreadable_files(errors, len(paths), diagnostics)


def convert_batch(
    table: pa.Table,
    schema: Schema,
    converter: TableConverter,
    keep: Sequence[str],
    encoding: str | None = None,
) -> Batch:
    """Return the features of `table`, and the columns to `keep` unchanged."""
    kept_names = find_columns(table.column_names, keep, converter.source)
    for name in kept_names:
        format_cells(table[name][:1], name)  # raises on a nested type
    kept_columns = {name: table[name] for name in kept_names}
    if (paths := find_manifest_paths(table, schema, converter.source)) is not None:
        return Batch(media.read_required_files(paths, schema.input_type, encoding), kept_columns)
    features = table if schema.columns else table.drop_columns(kept_names)
    return Batch(convert_features(features, schema, converter), kept_columns)


def drop_unnamed_columns(table: pa.Table) -> pa.Table:
    """Return `table` without the columns that an index or a trailing delimiter made."""
    return table.drop_columns([n for n in table.column_names if n.startswith(UNNAMED_PREFIX)])


def convert_features(table: pa.Table, schema: Schema, converter: TableConverter) -> MatrixLike:
    """Return the features of `table`: by name or, if `schema` has no names, its first columns."""
    if schema.columns:
        return converter.convert(table)
    table = drop_unnamed_columns(table)
    width = schema.shape[0] if schema.input_type == "table" else 1
    if table.num_columns not in (width, width + 1):
        raise InputError(
            f"{converter.source} has {table.num_columns:,} columns, "
            f"but the model takes {width:,}, which the labels may follow."
        )
    if schema.input_type == "text":
        texts = format_cells(table.column(0), table.column_names[0]).fill_null("")
        return np.asarray(texts, object)
    return converter.convert_numbers(table.select(range(width)))


def _resolve_first_index(path: Path, schema: Schema) -> int:
    """Return the index of a LIBSVM file's first column: as declared, as trained, or inferred."""
    for first_index in (libsvm.read_declared_first_index(path), schema.first_index):
        if first_index is not None:
            return first_index
    return libsvm.infer_first_index(path, schema.shape[0])


def _align_columns(
    X: MatrixLike, first_index: int, path: Path, schema: Schema, diagnostics: Diagnostics
) -> MatrixLike:
    if first_index and 0 in X.indices:
        raise InputError(
            f"{path} has the index 0, but the training data's indices started at 1. If all its "
            "indices are one lower, start it with the line '# Column indices are zero-based'."
        )
    aligned = libsvm.select_columns(X, first_index, schema.shape[0])
    message = f"{path} has indices that the training data didn't have. They were ignored."
    if aligned.nnz < X.nnz and message not in map(str, diagnostics):
        diagnostics.append(DataWarning(message))
    return aligned
