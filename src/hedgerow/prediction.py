"""Scoring a source with a saved model, batch by batch, so that memory doesn't grow with it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from sklearn.base import is_classifier

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.class_scores import predict_raw_probabilities
from hedgerow._utils.messages import format_list, quote_value
from hedgerow._utils.threads import make_batches
from hedgerow.decision import DecisionRule, ThresholdRule, predict_class_indices
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats.parquet import ParquetPartition, list_partitions, read_partition
from hedgerow.io.formats.strings import normalize_whitespace
from hedgerow.io.schema.categories import CategoryParser, TextParser
from hedgerow.io.schema.cells import ValueIndex, format_value
from hedgerow.io.schema.columns import Column
from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.schema.dates import DateParser
from hedgerow.io.schema.drift import DriftMonitor
from hedgerow.io.schema.numbers import NumberParser
from hedgerow.io.schema.parsing import CellParser
from hedgerow.io.schema.schema import Schema
from hedgerow.io.sources import Batch, convert_batch, read_batches, take_rows
from hedgerow.persistence.model_file import load
from hedgerow.pipeline import PipelineClassifier

MAX_BATCH_ROWS = 1 << 15  # enough to occupy many threads; encoded rows can be wide
MAX_BATCH_PROBABILITIES = 1 << 21
PARTITIONS_PER_THREAD = 4  # submitted at a time, so that results never accumulate


class Scorer:
    """A saved classifier, with the schema that its data is read by.

    Attributes
    ----------
    model : classifier
    schema : Schema
        The model's own, or else what a bare estimator's fitted state implies.
    has_probabilities : bool
    positive_index, saved_positive_index : int or None
        Of two classes, the index of the positive one: after `override_decision`, and before it.
        If the model names none, it is the second.
    decision_rule : ThresholdRule, CostRule or None
    """

    def __init__(self, path: Path) -> None:
        model = load(path)
        if not (hasattr(model, "predict") and is_classifier(model) and hasattr(model, "classes_")):
            raise InputError(f"{path} holds a {type(model).__name__}, not a fitted classifier.")
        self.model = model
        self.schema: Schema = getattr(model, "schema", None) or _infer_schema(model, path)
        if not np.array_equal(self.schema.classes, model.classes_):
            raise InputError(f"The model file {path} can't be used: its classes disagree.")
        self.has_probabilities = hasattr(model, "predict_proba")
        self.decision_rule: DecisionRule | None = getattr(model, "decision_rule", None)
        self.positive_index: int | None = None
        if len(labels := model.classes_.tolist()) == 2:
            positive_label = getattr(model, "positive_label", None)
            self.positive_index = 1 if positive_label is None else labels.index(positive_label)
        self.saved_positive_index = self.positive_index

    def override_decision(self, threshold: float | None, positive_label: str | None) -> None:
        """Replace the saved decision rule and the saved positive class by those that are given."""
        if threshold is None and positive_label is None:
            return
        labels = self.schema.label_strings
        option = Option("positive_label" if threshold is None else "threshold")
        if self.positive_index is None:
            raise InputError(option, f" needs two classes, but the model has {len(labels)}.")
        if positive_label is not None:
            if (label := ValueIndex(labels).find(positive_label)) is None:
                raise InputError(
                    f"The model has no class {quote_value(positive_label)}. "
                    f"It has {format_list(labels)}."
                )
            self.positive_index = labels.index(label)
        if threshold is not None:
            if not self.has_probabilities:
                raise InputError(option, " needs probabilities, and the model gives none.")
            self.decision_rule = ThresholdRule(self.positive_index, threshold)
            self.decision_rule.validate()

    def list_output_names(self, n_reasons: int = 0) -> list[str]:
        """Return the names of the prediction, each class's probability and each reason."""
        labels = self.schema.label_strings if self.has_probabilities else ()
        n_reasons = min(n_reasons, len(self.schema.features) or math.prod(self.schema.shape))
        reason_names = [f"reason_{number}" for number in range(1, n_reasons + 1)]
        return ["prediction", *(f"p_{label}" for label in labels), *reason_names]

    def make_drift_monitor(self) -> DriftMonitor:
        """Return a monitor of the training columns, which finds nothing if there is no summary."""
        return DriftMonitor(getattr(self.model, "column_summaries_", ()))

    def restore_input(self, X: MatrixLike) -> MatrixLike:
        """Return converted rows with the column names and labels that a bare estimator expects."""
        if not self.schema.columns or getattr(self.model, "schema", None) is not None:
            return X
        first_step = _get_first_step(self.model)
        X = X.set_axis(first_step.feature_names_in_, axis=1)
        if hasattr(first_step, "feature_encoding_"):
            for index, labels in first_step.feature_encoding_.categories_by_feature.items():
                label_by_string = {_format_label(label): label for label in labels.tolist()}
                X.isetitem(index, X.iloc[:, index].astype(object).map(label_by_string))
        return X

    def predict_batches(self, X: MatrixLike) -> Iterator[tuple[slice, IntArray, FloatArray]]:
        """Yield slices of the converted rows `X`, with their class indices and probabilities.

        If the model has no probabilities, they are the softmax of its margins.
        """
        X = self.restore_input(X)
        batch_size = min(MAX_BATCH_ROWS, 1 + MAX_BATCH_PROBABILITIES // len(self.schema.classes))
        for rows in make_batches(X.shape[0], batch_size):
            X_batch = take_rows(X, rows)
            if isinstance(self.model, PipelineClassifier):
                probabilities = self.model.predict_proba_converted(X_batch)
            else:
                probabilities = predict_raw_probabilities(self.model, X_batch)
            if self.has_probabilities:
                class_indices = predict_class_indices(probabilities, self.decision_rule)
            else:
                class_indices = self.schema.classes.searchsorted(self.model.predict(X_batch))
            yield rows, class_indices, probabilities


def _get_first_step(model: Any) -> Any:
    """Return the transformer or the estimator that receives the model's raw input."""
    while True:
        if hasattr(model, "named_steps") and model.steps:
            model = model.steps[0][1]
        elif isinstance(model, PipelineClassifier):
            model = (*model.steps_, model.estimator_)[0]
        elif hasattr(model, "calibrator_") and hasattr(model, "estimator_"):
            model = model.estimator_
        else:
            return model


def _format_label(label: Any) -> str:
    return normalize_whitespace(format_value(label))


def _infer_parsers(step: Any) -> list[CellParser]:
    """Return a parser for each named column of a fitted `TableEncoder` or estimator."""
    parsers: list[CellParser] = [NumberParser()] * len(step.feature_names_in_)
    current_year = date.today().year
    if hasattr(step, "feature_encoding_"):
        for index, labels in step.feature_encoding_.categories_by_feature.items():
            parsers[index] = CategoryParser(tuple(map(_format_label, labels.tolist())))
        for index in step.feature_encoding_.time_units:
            parsers[index] = DateParser("", current_year, "+00:00")
    for group, encoding in getattr(step, "encodings_", {}).items():
        for position, index in enumerate(step.get_column_indices(group)):
            if group in ("category", "target"):
                parsers[index] = CategoryParser(tuple(filter(None, encoding.categories[position])))
            elif group == "date":
                parsers[index] = DateParser("", current_year, encoding.time_zones[position])
            elif group == "text":
                parsers[index] = TextParser()
    return parsers


def _infer_schema(model: Any, path: Path) -> Schema:
    """Return what an estimator that was saved without a schema shows of its training data."""
    step = _get_first_step(model)
    labels = model.classes_, tuple(str(label) for label in model.classes_.tolist())
    if hasattr(step, "feature_names_in_"):
        columns = tuple(
            Column(normalize_whitespace(name), parser.column_type, parser)
            for name, parser in zip(step.feature_names_in_, _infer_parsers(step), strict=True)
        )
        return Schema("table", *labels, columns=columns)
    if hasattr(step, "n_features_in_"):
        return Schema("table", *labels, shape=(step.n_features_in_,), first_index=None)
    if hasattr(step, "terms_"):
        return Schema("text", *labels)
    raise InputError(f"{path} doesn't say what data it takes. Use it from Python, or train one.")


@dataclass
class PredictionJob:
    """The scoring of one source. Its methods yield tables with one row for each input row.

    Attributes
    ----------
    scorer : Scorer
    source : object
        What messages call the input.
    keep : sequence of str
        The input columns to copy after the probabilities.
    types : mapping of str to str
        The formats that override the schema's.
    n_reasons : int
        The number of each row's largest SHAP values to describe.
    """

    scorer: Scorer
    source: object
    keep: Sequence[str] = ()
    types: Mapping[str, str] = field(default_factory=dict)
    n_reasons: int = 0

    def __post_init__(self) -> None:
        self._converter = TableConverter(self.scorer.schema.columns, self.source, self.types)
        self._drift_monitor = self.scorer.make_drift_monitor()
        self._read_diagnostics: list[DataWarning] = []
        self._background: MatrixLike = None

    def score_path(
        self, path: Path, sheet: str | None = None, encoding: str | None = None
    ) -> Iterator[pa.Table]:
        """Score a file, a directory, or standard input for "-"."""
        arguments = path, self.scorer.schema, self._converter, self.keep, self._read_diagnostics
        for batch in read_batches(*arguments, sheet=sheet, encoding=encoding):
            yield from self._score_batch(batch)

    def score_texts(self, texts: Sequence[str]) -> Iterator[pa.Table]:
        """Score strings with a model whose only input is a text."""
        schema = self.scorer.schema
        if schema.input_type == "text":
            return self._score_batch(Batch(np.array(texts, object), {}))
        if [column.column_type for column in schema.features] not in (["text"], ["category"]):
            names = [column.name for column in schema.features]
            expected = f"the columns {format_list(names)}" if names else schema.input_type
            raise InputError(
                Option("text"), f" needs a model of one text, but this takes {expected}."
            )
        table = pa.table({schema.features[0].name: pa.array(texts, pa.large_string())})
        return self._score_batch(convert_batch(table, schema, self._converter, ()))

    def score_on_cluster(self, path: Path, cluster: Any) -> Iterator[pa.Table]:
        """Score a Parquet data set on the workers of `cluster`, which read the files themselves."""
        n_tasks = PARTITIONS_PER_THREAD * max(1, cluster.thread_count)
        shared = self.scorer, self.source, self.keep, self.types, self.n_reasons
        for partitions in batched(list_partitions(path), n_tasks, strict=False):
            for tables, converter, monitor in cluster(_score_partition, shared, list(partitions)):
                self._converter.merge(converter)
                self._drift_monitor.merge(monitor)
                yield from tables

    def get_diagnostics(self) -> list[DataWarning]:
        """Return the warnings about the rows that have been scored."""
        converter_diagnostics = self._converter.get_diagnostics()
        return [
            *self._read_diagnostics,
            *converter_diagnostics,
            *self._drift_monitor.get_warnings(),
        ]

    def _score_batch(self, batch: Batch) -> Iterator[pa.Table]:
        names = self.scorer.list_output_names(self.n_reasons)
        if conflicts := set(names) & set(batch.kept_columns):
            message = f" can't copy {format_list(conflicts)}: the output has that name."
            raise InputError(Option("keep"), message)
        self._drift_monitor.update(batch.X)
        labels = pa.array(self.scorer.schema.label_strings, pa.string())
        for rows, class_indices, probabilities in self.scorer.predict_batches(batch.X):
            columns = [pa.DictionaryArray.from_arrays(class_indices.astype(np.int32), labels)]
            if self.scorer.has_probabilities:
                columns += list(probabilities.T.astype(np.float64, order="C"))
            if self.n_reasons:
                columns += self._compute_reasons(take_rows(batch.X, rows), class_indices)
            columns += [cells[rows] for cells in batch.kept_columns.values()]
            yield pa.table(columns, [*names, *batch.kept_columns])

    def _compute_reasons(self, X: MatrixLike, class_indices: IntArray) -> list[pa.Array]:
        from hedgerow.inspection.shap import api  # slow to import

        model, X = self.scorer.model, self.scorer.restore_input(X)
        has_summaries = bool(getattr(model, "column_summaries_", ()))
        if self._background is None and not has_summaries and X.shape[0] > 1:
            self._background = api.sample_background_rows(X)  # the same for every batch
        shap_values = api.compute_converted_shap_values(model, X, self._background)
        reasons = shap_values.list_reasons(self.n_reasons, class_indices)
        return [pa.array(column, pa.string()) for column in zip(*reasons, strict=True)]


def _score_partition(
    job_arguments: tuple[Any, ...], partition: ParquetPartition
) -> tuple[list[pa.Table], TableConverter, DriftMonitor]:
    if not partition.path.exists():
        raise InputError(f"A worker can't see {partition.path}. Each needs it at the same path.")
    job = PredictionJob(*job_arguments)
    tables: list[pa.Table] = []
    for table in read_partition(partition):
        batch = convert_batch(table, job.scorer.schema, job._converter, job.keep)
        tables += job._score_batch(batch)
    return tables, job._converter, job._drift_monitor
