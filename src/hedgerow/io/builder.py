"""From the rows of a source to a `Dataset`: column roles, labels, features and checks."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from scipy import sparse

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.messages import format_count, format_list, quote_value
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.container import Dataset, check_leakage, get_role_names
from hedgerow.io.formats import media
from hedgerow.io.formats.limits import MAX_COLUMNS, MAX_SPARSE_COLUMNS, check_limit
from hedgerow.io.formats.options import Diagnostics
from hedgerow.io.formats.strings import UNNAMED_PREFIX, normalize_whitespace
from hedgerow.io.schema import roles
from hedgerow.io.schema.cells import (
    DictionaryEncodedColumn,
    ValueIndex,
    casefold_value,
    find_columns,
    format_cells,
)
from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.schema.identifiers import has_id_name, is_predictive_key
from hedgerow.io.schema.inference import infer_columns
from hedgerow.io.schema.labels import TargetError, find_labeled_rows, infer_labels, match_labels
from hedgerow.io.schema.pairs import find_pair_name
from hedgerow.io.schema.schema import Schema
from hedgerow.io.sources import (
    Samples,
    convert_features,
    drop_unnamed_columns,
    find_manifest_paths,
    get_manifest_directory,
    load_files,
)

PARAMETER_BY_ROLE = {"target": "y", "group": "group", "weight": "sample_weight", "time": "time"}


@dataclass
class DatasetBuilder:
    """Turns the rows of one source into a `Dataset`, and collects the diagnostics."""

    name: str
    source: object
    encoding: str | None
    time_as_feature: bool = False
    keep_strings: bool = False
    force_categorical: bool = False
    diagnostics: Diagnostics = field(default_factory=list)
    names_by_role: dict[str, str | None] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    metadata: dict[bytes, bytes] | None = None  # of the table, with hints for parsing

    def build_from_table(
        self, table: pa.Table, role_arguments: dict[str, Any], types: Mapping[str, str]
    ) -> Dataset:
        """Return training data. Each of `role_arguments` is a name, an Arrow column or None."""
        check_limit(table.num_columns, MAX_COLUMNS, self.source, "columns")
        if not table.num_columns:
            raise InputError(f"{self.source} has no columns.")
        self.types = self._resolve_types(table, types)
        columns_by_role = self._resolve_roles(table, role_arguments)
        used_names = set(self.names_by_role.values())
        names = [
            name
            for name in table.column_names
            if name not in used_names
            and not (name.startswith(UNNAMED_PREFIX) and not roles.count_values(table[name])[1])
        ]
        path_column = self._find_path_column(table, names)
        candidates = [n for n in names if self.types.get(n) not in ("id", "ignored", "path")]
        candidates = [name for name in candidates or names if name != path_column]
        if is_default_target := "target" not in columns_by_role:
            target = roles.select_default_target(table, candidates, self.source)
            self.names_by_role["target"] = target
            columns_by_role["target"] = table[target]
            names.remove(target)
            candidates.remove(target)
        self.force_categorical = self.types.get(self._get_role_name("target")) == "category"
        if self.time_as_feature and (time := self.names_by_role.get("time")):
            self.types.setdefault(time, roles.infer_time_type(table[time]))
            names.append(time)
        if not names:
            raise InputError(
                f"{self.source} has only the column {format_list(table.column_names)}. It needs a "
                "column of labels and features, delimited by commas, semicolons, tabs or bars."
            )
        samples = self._make_table_samples(table, names, columns_by_role)
        if path_column:
            samples = self._load_manifest(samples, path_column)
        try:
            return self.build(samples, path_column=path_column)
        except TargetError as error:
            if not is_default_target:
                raise
            raise TargetError(*error.args, *roles.suggest_targets(table, candidates)) from None

    def build(self, samples: Samples, **schema_fields: Any) -> Dataset:
        """Infer the classes and column types of training data, and check it for leakage."""
        classes, label_strings, codes = infer_labels(
            self._get_role_name("target"),
            samples.columns_by_role["target"],
            self.diagnostics,
            keep_strings=self.keep_strings,
            force_categorical=self.force_categorical,
        )
        rows = find_labeled_rows(codes, self.source, self.diagnostics)
        samples = samples.take(rows)
        X = samples.X
        if isinstance(X, pa.Table):
            types = self._select_feature_types(X.column_names)
            types |= self._find_predictive_keys(X, codes[rows])
            columns, X, column_diagnostics = infer_columns(X, types, self.source)
            self.diagnostics += column_diagnostics
            schema_fields["columns"] = tuple(columns)
        else:
            schema_fields["shape"] = tuple(map(int, X.shape[1:]))
            if samples.input_type == "table":
                check_limit(X.shape[1], MAX_SPARSE_COLUMNS, self.source, "columns")
                if count := int(np.isinf(X.data if sparse.issparse(X) else X).sum()):
                    message = f"Read {format_count(count, 'infinite cell')} as missing."
                    self.diagnostics.append(DataWarning(message))
        schema_fields.update(self.names_by_role)
        schema = Schema(samples.input_type, classes, tuple(label_strings), **schema_fields)
        dataset = self._assemble_dataset(samples, X, codes[rows], schema)
        if "time" in samples.columns_by_role:
            dataset.times = self._parse_role(samples, "time")
        check_leakage(dataset, codes[rows])
        return dataset

    def build_test_from_table(self, table: pa.Table, schema: Schema, target: Any) -> Dataset:
        """Return test data. `target` is a name, an Arrow column, or None for that of training."""
        index = ValueIndex(table.column_names, casefold_value)
        role_arguments = {
            role: name and index.find(name) for role, name in get_role_names(schema).items()
        }
        role_arguments["weight"] = role_arguments["weight"] or get_declared_weight(table)
        if target is None:
            target = schema.target or self._find_remaining_column(table, schema)
        columns_by_role = self._resolve_roles(table, {"target": target, **role_arguments})
        names = table.column_names
        if not schema.columns:  # the features are matched by position
            names = [name for name in names if name not in self.names_by_role.values()]
        samples = self._make_table_samples(table, names, columns_by_role)
        if (paths := find_manifest_paths(samples.X, schema, self.source)) is not None:
            media_type = media.MEDIA_TYPE_BY_INPUT_TYPE[schema.input_type]
            samples = load_files(samples, paths, media_type, self.diagnostics, self.encoding)
        return self.build_test(samples, schema)

    def build_test(self, samples: Samples, schema: Schema) -> Dataset:
        """Apply `schema` to test data."""
        labels = samples.columns_by_role["target"]
        codes = match_labels(labels, schema.classes, self.source, self.diagnostics)
        rows = find_labeled_rows(codes, self.source, self.diagnostics)
        samples = samples.take(rows)
        X = samples.X
        if isinstance(X, pa.Table):
            converter = TableConverter(schema.columns, self.source, self.types)
            X = convert_features(X, schema, converter)
            self.diagnostics += converter.get_diagnostics()
        dataset = self._assemble_dataset(samples, X, codes[rows], schema)
        if "time" in samples.columns_by_role:
            with suppress(InputError):  # test rows are not split, so no score needs their times
                dataset.times = self._parse_role(samples, "time")
        return dataset

    def _find_predictive_keys(self, table: pa.Table, codes: IntArray) -> dict[str, str]:
        """Return the type of the columns that are features, although they are named like ids."""
        names = [name for name in filter(has_id_name, table.column_names) if name not in self.types]
        return {name: "category" for name in names if is_predictive_key(name, table[name], codes)}

    def _resolve_types(self, table: pa.Table, types: Mapping[str, str]) -> dict[str, str]:
        """Return `types` by the exact name of a column, or of a part of one."""
        column_names = table.column_names
        part_types = {key: types[key] for key in types if find_pair_name(str(key), column_names)}
        names = [name for name in types if name not in part_types]
        found_names = self._find_columns(table, names)
        return dict(zip(found_names, (types[name] for name in names), strict=True)) | part_types

    def _select_feature_types(self, names: list[str]) -> dict[str, str]:
        """Return the given types of `names` and of their parts, which declare a column a pair."""
        types = {name: self.types[name] for name in names if name in self.types}
        for part_name, part_type in self.types.items():
            if name := find_pair_name(part_name, names):
                types = {name: "pair", part_name: part_type} | types
        return types

    def _find_columns(self, table: pa.Table, names: Any) -> list[str]:
        normalized_names = [normalize_whitespace(str(name)) for name in names]
        return find_columns(table.column_names, normalized_names, self.source)

    def _get_role_name(self, role: str) -> str:
        return self.names_by_role.get(role) or PARAMETER_BY_ROLE[role]

    def _resolve_roles(
        self, table: pa.Table, role_arguments: dict[str, Any]
    ) -> dict[str, pa.ChunkedArray]:
        """Return the column of each role that has one, and record the names among them."""
        self.metadata = table.schema.metadata
        columns_by_role = {}
        for role, argument in role_arguments.items():
            if isinstance(argument, pa.ChunkedArray):
                columns_by_role[role] = argument
            elif argument is not None:
                name = self._find_columns(table, [argument])[0]
                if role != "target" and name == self.names_by_role.get("target"):
                    raise InputError(
                        f"{quote_value(name)} can't be both the target and the {role}."
                    )
                self.names_by_role[role] = name
                columns_by_role[role] = table[name]
        return columns_by_role

    def _make_table_samples(
        self, table: pa.Table, names: list[str], columns_by_role: dict[str, pa.ChunkedArray]
    ) -> Samples:
        samples = make_samples("table", table.select(names), columns_by_role)
        if isinstance(self.source, Path) and (index := roles.find_total_row(table)) is not None:
            codes = DictionaryEncodedColumn.from_arrow(columns_by_role["target"]).codes
            if np.count_nonzero(codes == codes[index]) == 1:  # data would share its label
                self.diagnostics.append(DataWarning(f"Skipped row {index + 1:,}, a row of totals."))
                return samples.take(np.delete(samples.source_indices, index))
        return samples

    def _find_remaining_column(self, table: pa.Table, schema: Schema) -> str:
        """Return the one column that is not a feature, when training didn't name the labels."""
        names = drop_unnamed_columns(table).column_names
        if schema.columns or schema.input_type not in ("table", "text"):
            known_names = [column.name for column in schema.columns]
            known_names += filter(None, [schema.path_column, *get_role_names(schema).values()])
            used_names = set(map(ValueIndex(names, casefold_value).find, known_names))
            if not schema.columns:
                directory = get_manifest_directory(self.source)
                used_names.add(roles.find_path_column(table, names, directory))
            names = [name for name in names if name not in used_names]
        else:
            names = names[schema.shape[0] if schema.shape else 1 :]
        if len(names) != 1:
            message = f"It isn't clear which column of {self.source} holds the labels. Pass "
            raise InputError(message, Option("target"), ".")
        return names[0]

    def _find_path_column(self, table: pa.Table, names: list[str]) -> str | None:
        if declared := [name for name in names if self.types.get(name) == "path"]:
            return declared[0]
        untyped_names = [name for name in names if name not in self.types]
        return roles.find_path_column(table, untyped_names, get_manifest_directory(self.source))

    def _load_manifest(self, samples: Samples, path_column: str) -> Samples:
        paths = roles.resolve_paths(samples.X[path_column], get_manifest_directory(self.source))
        media_types = Counter(filter(None, map(media.get_media_type, paths)))
        if not media_types:
            raise InputError(f"{quote_value(path_column)} lists no image, audio or text files.")
        if unused := [name for name in samples.X.column_names if name != path_column]:
            message: list[object] = [
                f"The features are the files in {quote_value(path_column)}, not the columns "
                f"{format_list(unused)}. To learn from those instead, pass ",
                Option("types", {path_column: "id"}),
            ]
            if "group" not in samples.columns_by_role:
                advice = ". To keep rows with the same value on one side of every split, pass "
                message += [advice, Option("group", unused[0])]
            self.diagnostics.append(DataWarning(*message, "."))
        media_type = media_types.most_common(1)[0][0]
        return load_files(samples, paths, media_type, self.diagnostics, self.encoding)

    def _parse_role(self, samples: Samples, role: str) -> FloatArray:
        name = self._get_role_name(role)
        column = samples.columns_by_role[role]
        column_type = roles.infer_time_type(column) if role == "time" else "number"
        if self.types.get(name) not in (None, "id", "ignored"):
            column_type = self.types[name]
        table = pa.table({name: column}, metadata=self.metadata)
        indices = samples.source_indices
        return roles.parse_required_values(table, column_type, role, indices, self.source)

    def _assemble_dataset(
        self, samples: Samples, X: MatrixLike, codes: IntArray, schema: Schema
    ) -> Dataset:
        dataset = Dataset(
            self.name,
            X,
            schema.classes[codes],
            schema,
            samples.source_indices,
            file_paths=samples.file_paths,
            content_hashes=samples.content_hashes,
            diagnostics=self.diagnostics,
        )
        if "group" in samples.columns_by_role:
            dataset.groups = roles.parse_groups(samples.columns_by_role["group"])
            dataset.has_given_groups = True
        if "weight" in samples.columns_by_role:
            dataset.sample_weight = self._parse_role(samples, "weight")
        if isinstance(table := samples.X, pa.Table):
            id_names = {column.name for column in schema.columns if column.column_type == "id"}
            id_columns = {n: format_cells(table[n], n) for n in table.column_names if n in id_names}
            dataset.ids = pa.table(id_columns).to_pandas() if id_columns else None
        return dataset


def make_samples(input_type: str, X: MatrixLike, role_arguments: dict[str, Any]) -> Samples:
    """Return `X` with the Arrow columns among `role_arguments`. Raise if a length differs."""
    columns_by_role = {role: value for role, value in role_arguments.items() if value is not None}
    for role, column in columns_by_role.items():
        if len(column) != X.shape[0]:
            raise InputError(
                f"X has {format_count(X.shape[0], 'row')}, "
                f"but {PARAMETER_BY_ROLE[role]} has {len(column):,}."
            )
    return Samples(input_type, X, columns_by_role, np.arange(X.shape[0]))


def get_declared_weight(table: pa.Table) -> str | None:
    """Return the column that the file itself declares as weights."""
    return (table.schema.metadata or {}).get(b"weight", b"").decode() or None
