"""Parquet: one file, or a directory whose subdirectories may be named ``column=value``."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from hedgerow._utils.messages import format_list
from hedgerow.exceptions import InputError
from hedgerow.io.formats.frames import list_data_columns, normalize_table
from hedgerow.io.formats.streams import list_files, read_magic

PARQUET_SUFFIXES = frozenset({".parquet", ".parq", ".pq"})
# Larger batches and partitions cost memory, and smaller ones a fixed time for each column.
BATCH_CELLS = 1 << 21
PARTITION_CELLS = 1 << 24
# These formats keep overwritten rows in their files, and only a log says which are current.
_TABLE_FORMAT_BY_PATTERN = {
    "_delta_log": "a Delta Lake",
    ".hoodie": "a Hudi",
    "metadata/*.metadata.json": "an Iceberg",
}
# A data set may be partitioned by its class, but these keys only organize its storage.
_STORAGE_KEY_PATTERN = re.compile(
    r"(?i)(.*_)?(year|yr|month|week|day|hour|date|dt|ds|split|fold|part|partition|batch|shard)"
)


class ParquetPartition(NamedTuple):
    """Consecutive row groups of one file, which any machine that sees the file can read."""

    path: Path
    fragment: Any  # a pyarrow.dataset.ParquetFileFragment
    schema: pa.Schema  # of the whole data set
    cell_count: int


def _list_parquet_files(path: Path) -> Iterator[Path]:
    """Yield the Parquet files at `path`, without a writer's own files such as _metadata."""
    for file in list_files(path) if path.is_dir() else [path]:
        if any(part.startswith("_") and "=" not in part for part in file.parts[len(path.parts) :]):
            continue
        has_suffix = file.suffix.lower() in PARQUET_SUFFIXES
        if has_suffix or (file.is_file() and re.match(b"PAR1[\0-\x1f]", read_magic(file))):
            yield file


def is_parquet(path: Path) -> bool:
    """Return whether `path` is a Parquet file, or a directory that contains one."""
    return any(_list_parquet_files(path))


@contextmanager
def _convert_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError) as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise InputError(f"{path} can't be read as Parquet: {cause}.") from error


def list_partitions(path: Path) -> Iterator[ParquetPartition]:
    """Yield the partitions of a data set in order. Only the files' footers are read."""
    import pyarrow.dataset as ds
    from pyarrow.fs import LocalFileSystem

    for pattern, table_format in _TABLE_FORMAT_BY_PATTERN.items():
        if path.is_dir() and any(path.rglob(pattern)):
            raise InputError(
                f"{path} is {table_format} table, whose files include deleted and overwritten "
                "rows. Export its current rows to plain Parquet."
            )
    path = path.absolute()
    files = sorted(_list_parquet_files(path), key=_make_natural_sort_key)
    # INT96 timestamps overflow nanoseconds after the year 2262.
    file_format = ds.ParquetFileFormat(
        coerce_int96_timestamp_unit="us", arrow_extensions_enabled=True, pre_buffer=False
    )
    filesystem = LocalFileSystem()
    with _convert_errors(path):
        schema = _merge_schemas([file_format.inspect(str(file), filesystem) for file in files])
        directory_names = (name for file in files for name in file.relative_to(path).parent.parts)
        keys = {name.partition("=")[0]: pa.string() for name in directory_names if "=" in name}
        key_schema = pa.schema([item for item in keys.items() if item[0] not in schema.names])
        metadata = schema.metadata
        if key_schema and _STORAGE_KEY_PATTERN.fullmatch(key := key_schema.names[-1]):
            metadata[b"target_ambiguity"] = f"its last column, {key!r}, names its subdirectories"
        schema = pa.schema([*schema, *key_schema], metadata)
        dataset = ds.dataset(
            list(map(str, files)),
            schema,
            file_format,
            filesystem,
            partitioning=ds.partitioning(key_schema, flavor="hive"),
            partition_base_dir=str(path),
        )
        for file, fragment in zip(files, dataset.get_fragments(), strict=True):
            row_groups = fragment.row_groups
            ids = []
            cell_count = 0
            for row_group in row_groups:
                ids.append(row_group.id)
                cell_count += row_group.num_rows * len(schema)
                if cell_count >= PARTITION_CELLS or row_group is row_groups[-1]:
                    subset = fragment.subset(row_group_ids=ids)
                    yield ParquetPartition(file, subset, schema, cell_count)
                    ids = []
                    cell_count = 0


def _make_natural_sort_key(path: Path) -> list[Any]:
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", str(path))]


def _merge_schemas(schemas: list[pa.Schema]) -> pa.Schema:
    """Return every column of any file, with a pandas index first, and hints as metadata."""
    pandas_metadata = schemas[0].pandas_metadata or {}
    # Parquet restores only the categorical columns that hold strings.
    categorical_names = {
        column.get("field_name")
        for column in pandas_metadata.get("columns", [])
        if column.get("pandas_type") == "categorical"
    }
    plain_schemas = []
    for schema in schemas:
        fields = []
        for field in map(schema.field, list_data_columns(schema)):
            if pa.types.is_dictionary(field.type):  # files differ in dictionary and index width
                categorical_names.add(field.name)
                field = field.with_type(field.type.value_type)
            fields.append(field.with_nullable(True))
        plain_schemas.append(pa.schema(fields))
    unified = pa.unify_schemas(plain_schemas, promote_options="permissive")
    last_names = {name for schema in plain_schemas for name in schema.names[-1:]}
    unified = pa.schema(sorted(unified, key=lambda field: {field.name} == last_names))
    indices = [index for index, name in enumerate(unified.names) if name in categorical_names]
    metadata = {"categorical_indices": " ".join(map(str, indices))}
    if len(last_names) > 1:
        metadata["target_ambiguity"] = (
            f"its files end with different columns, {format_list(sorted(last_names))}"
        )
    return unified.with_metadata(metadata)


def read_partition(partition: ParquetPartition) -> Iterator[pa.Table]:
    """Yield the rows of `partition` in batches."""
    schema = partition.schema
    batch_size = min(1 << 16, max(256, BATCH_CELLS // max(1, len(schema))))
    with _convert_errors(partition.path):
        for batch in partition.fragment.to_batches(
            schema=schema, batch_size=batch_size, batch_readahead=1, use_threads=False
        ):
            columns = batch.columns
            for index in map(int, schema.metadata[b"categorical_indices"].split()):
                columns[index] = columns[index].dictionary_encode()
            table = normalize_table(pa.table(columns, schema.names))
            yield table.replace_schema_metadata(schema.metadata)
