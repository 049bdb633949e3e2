"""The graph of a whole model: its inputs, its probabilities and its decision rule."""

import json
from collections.abc import Collection
from typing import Any

import numpy as np
from onnx import helper

from hedgerow import __version__
from hedgerow._utils.binary_problems import make_one_vs_one_code
from hedgerow._utils.messages import format_list
from hedgerow.decision import CostRule, ThresholdRule
from hedgerow.exceptions import InputError, Option
from hedgerow.export import neighbors, output_codes  # noqa: F401 (they register converters)
from hedgerow.export.classifiers import convert_probabilities, convert_svc_decisions
from hedgerow.export.graph import Graph, Tensor, lookup_rows, select_where
from hedgerow.export.time_zones import OffsetTable, get_time_zones
from hedgerow.export.transformers import Input, convert_step, to_matrix
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.io.schema.numbers import BOUND_MARGIN
from hedgerow.members import split_pipeline
from hedgerow.pipeline import PipelineClassifier
from hedgerow.svm import SVC

OUTPUT_NAMES = ("label", "probabilities")


def get_column_types(model: Any) -> dict[str, str] | None:
    """Return the type of each input column by name, or None if the input is one matrix."""
    schema = getattr(model, "schema", None)
    steps, _ = split_pipeline(model)
    if schema is not None and schema.input_type != "table":
        raise InputError(
            f"Only a model of a table can be exported to ONNX, not one of {schema.input_type}."
        )
    if schema is not None and schema.features:
        column_types = {column.name: column.column_type for column in schema.features}
    elif steps and isinstance(steps[0], TableEncoder) and steps[0].column_types_:
        column_types = dict(zip(steps[0].feature_names_in_, steps[0].column_types_, strict=True))
    else:
        return None
    if text_names := [name for name, column_type in column_types.items() if column_type == "text"]:
        raise InputError(
            f"The step TextEncoding, of the column {format_list(text_names)}, can't be exported "
            "to ONNX. Compare again with ",
            Option("exportable", True),
            ".",
        )
    return column_types


def get_input_name(column_name: str, column_names: Collection[str]) -> str:
    """Return a column's tensor name: its own, with underscores appended if that is an output's."""
    name = column_name
    while name in OUTPUT_NAMES or (name != column_name and name in column_names):
        name += "_"
    return name


def _describe_input(column_type: str, parser: Any) -> str:
    """Return how a column's cells are written in its tensor, for a reader of the ONNX file."""
    if column_type == "category":
        return 'A category, or "" if it is missing.'
    if column_type == "date":
        return "Seconds since 1970, or NaN if it is missing."
    unit = getattr(parser, "unit", "")
    quantity = "A fraction, so that 6.5% is 0.065" if unit == "%" else "A number"
    quantity += f" in {unit}" if unit not in ("", "%") else ""
    return (
        f"{quantity}, or NaN if it is missing. A bound such as >20 is {20 * (1 + BOUND_MARGIN):g}."
    )


def _convert_decision(model: Any, X: Input, probabilities: Tensor) -> Tensor:
    """Return the index of each sample's predicted class."""
    rule = getattr(model, "decision_rule", None)
    if isinstance(rule, ThresholdRule):
        is_positive = probabilities.take_columns(rule.positive_index) >= float(rule.threshold)
        return select_where(is_positive, rule.positive_index, 1 - rule.positive_index)
    scores = probabilities @ -rule.costs if isinstance(rule, CostRule) else probabilities
    steps, svc = split_pipeline(model)
    if isinstance(svc, SVC) and not isinstance(model, PipelineClassifier):  # it predicts by votes
        for step in steps:
            X = convert_step(step, X)
        scores = convert_svc_decisions(svc, to_matrix(X))
        if len(svc.classes_) == 2:
            scores = scores * np.array([0.0, 1.0])
        elif svc.multi_class_ == "ovo":
            code = make_one_vs_one_code(len(svc.classes_)).T.astype(float)
            sums = scores @ code
            negative_counts = (code < 0).sum(axis=0, dtype=float)
            scores = (scores >= 0.0).cast_to(np.float64) @ code + negative_counts
            if svc.break_ties:
                scores = scores + sums / ((sums.apply("Abs") + 1.0) * 3.0)
    return scores.apply("ArgMax", axis=1, keepdims=0)


def convert_model(model: Any, column_types: dict[str, str] | None) -> Any:
    """Return the `onnx.ModelProto` of a classifier whose input `get_column_types` described."""
    graph = Graph()
    X: Input
    if column_types is None:
        X = graph.add_input("X", np.float64, model.n_features_in_)
    else:
        features = getattr(getattr(model, "schema", None), "features", ())
        parsers = {column.name: column.parser for column in features}
        columns = {
            name: graph.add_input(
                get_input_name(name, column_types),
                object if column_type == "category" else np.float64,
                1,
                _describe_input(column_type, parsers.get(name)),
            )
            for name, column_type in column_types.items()
        }
        for name, zone_name in get_time_zones(model).items():
            columns[name] = OffsetTable.from_zone_name(zone_name).add_offsets(columns[name])
        X = list(columns.values())
    probabilities = convert_probabilities(model, X)
    labels = np.array(model.classes_.tolist())
    label_dtype = object if labels.dtype.kind == "U" else labels.dtype
    graph.add_output(
        "label", lookup_rows(labels, _convert_decision(model, X, probabilities)), label_dtype, []
    )
    graph.add_output("probabilities", probabilities, np.float64, [len(labels)])
    onnx_model = graph.build_model(producer_name="hedgerow", producer_version=__version__)
    helper.set_model_props(onnx_model, {"classes": json.dumps(labels.tolist())})
    return onnx_model
