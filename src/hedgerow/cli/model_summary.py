"""The terminal output of `inspect` and `evaluate`."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from inspect import signature
from typing import Any

from hedgerow._utils.messages import format_list, quote_value
from hedgerow.decision import CostRule, ThresholdRule
from hedgerow.evaluation import ModelEvaluation, replace_undefined
from hedgerow.io.schema.columns import Column
from hedgerow.members import list_members
from hedgerow.metrics.confusion import list_frequent_errors
from hedgerow.metrics.scoring import POSITIVE_CLASS_METRICS
from hedgerow.prediction import Scorer

MAX_MATRIX_CLASSES = 10  # with more, the most frequent errors replace the confusion matrix
MAX_LISTED_ERRORS = 10
MAX_LISTED_COLUMNS = 200


def _format_table(rows: Sequence[Sequence[str]], alignments: str, indent: str = "") -> list[str]:
    """Return aligned lines. `alignments` has "<" or ">" for each column."""
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    formats = [f"{alignment}{width}" for alignment, width in zip(alignments, widths, strict=True)]
    return [(indent + "  ".join(map(format, row, formats, strict=True))).rstrip() for row in rows]


def _format_matrix(labels: list[str], matrix: Any, spec: str, indent: str = "") -> list[str]:
    """Return the lines of a value for each true and predicted class, in the format `spec`."""
    rows = [["true \\ predicted", *labels]]
    for label, values in zip(labels, matrix, strict=True):
        rows.append([label, *(format(value, spec) for value in values)])
    return _format_table(rows, "<" + ">" * len(labels), indent)


def _format_name(name: str) -> str:
    return quote_value(name)[1:-1]


def _format_score(score: float | None) -> str:
    return "undefined" if score is None or not math.isfinite(score) else f"{score:.4f}"


def _describe_positive_class(metric: str, label: str | None) -> str:
    return f"of {quote_value(label)}" if label and metric in POSITIVE_CLASS_METRICS else ""


def format_evaluation(evaluation: ModelEvaluation) -> str:
    """Return each metric with its interval and training value, then the confusion matrix."""
    rows = []
    for name, score in evaluation.scores.items():
        low, high = evaluation.intervals[name]
        interval = f"({low:.4f} to {high:.4f})" if math.isfinite(score + low + high) else ""
        training_score = evaluation.training_scores.get(name)
        comparison = (
            "" if training_score is None else f"{_format_score(training_score)} at training time"
        )
        positive_class = _describe_positive_class(name, evaluation.positive_label)
        rows.append([name, _format_score(score), interval, comparison, positive_class])
    rows.append(["rows", f"{len(evaluation.class_indices):,}", "", "", ""])
    lines = [*_format_table(rows, "<><><"), "", "In parentheses are 95% intervals."]
    if evaluation.positive_label is not None:
        threshold = evaluation.threshold
        rule = "" if threshold is None else f", predicted from a probability of {threshold:.4g}"
        lines[-1] += f" The positive class is {quote_value(evaluation.positive_label)}{rule}."
    return "\n".join([*lines, "", *_format_confusion_matrix(evaluation)])


def _format_confusion_matrix(evaluation: ModelEvaluation) -> list[str]:
    labels = list(map(_format_name, evaluation.labels))
    matrix = evaluation.confusion_matrix
    if len(labels) <= MAX_MATRIX_CLASSES:
        return _format_matrix(labels, matrix, ",")
    rows = [
        [labels[true], labels[predicted], f"{matrix[true, predicted]:,}"]
        for true, predicted in list_frequent_errors(matrix, MAX_LISTED_ERRORS)
    ]
    if not rows:
        return ["No errors."]
    return [
        "The most frequent errors:",
        *_format_table([["true", "predicted", "rows"], *rows], "<<>"),
    ]


def describe_model(scorer: Scorer) -> dict[str, Any]:
    """Return the input, classes, decision rule, members and scores of a model as JSON values."""
    schema = scorer.schema
    rule = scorer.decision_rule
    costs = rule.costs if isinstance(rule, CostRule) else getattr(scorer.model, "costs", None)
    positive_index = scorer.positive_index
    members = _describe_members(scorer.model)
    total_weight = sum(member["weight"] for member in members)
    return {
        "input_type": schema.input_type,
        "shape": list(schema.shape),
        "columns": list(map(_describe_column, schema.columns)),
        "target": schema.target,
        "classes": list(schema.label_strings),
        "positive_label": None if positive_index is None else schema.label_strings[positive_index],
        "threshold": rule.threshold if isinstance(rule, ThresholdRule) else None,
        "costs": None if costs is None else costs.tolist(),
        "members": [member | {"weight": member["weight"] / total_weight} for member in members],
        "training_scores": replace_undefined(getattr(scorer.model, "training_scores_", {})),
    }


def _describe_column(column: Column) -> dict[str, Any]:
    parser: Any = column.parser
    parser_fields = {} if parser is None else asdict(parser)
    return {"name": column.name, "type": column.column_type, **parser_fields}


def _describe_members(model: Any) -> list[dict[str, Any]]:
    """Return the classifiers inside `model`, heaviest first. Equal ones, such as folds, merge."""
    descriptions: dict[tuple[str, ...], dict[str, Any]] = {}
    for member in list_members(model):
        name, *steps = key = tuple(map(_format_estimator, [member.classifier, *member.steps]))
        empty = {"model": name, "steps": steps, "weight": 0.0, "count": 0}
        description = descriptions.setdefault(key, empty)
        description["weight"] += member.weight
        description["count"] += 1
    return sorted(descriptions.values(), key=lambda description: -description["weight"])


def _format_estimator(estimator: Any) -> str:
    """Return a constructor call with the scalar parameters that define the model."""
    defaults = signature(type(estimator))
    arguments = [
        f"{name}={value:.3g}" if isinstance(value, float) else f"{name}={value!r}"
        for name, value in estimator.get_params(deep=False).items()
        if isinstance(value, int | float | str)
        and name not in ("random_state", "n_jobs")
        and value != defaults.parameters[name].default
    ]
    return f"{type(estimator).__name__}({', '.join(arguments)})"


def _format_column_details(column: dict[str, Any]) -> str:
    match column["type"]:
        case "category":
            return format_list(column["categories"], max_items=4)
        case "number":
            is_percentage = column["unit"] == "%"
            bounds = [
                f"{100 * bound:,.7g}%" if is_percentage else f"{bound:,.7g}"
                for bound in column["value_range"] or ()
            ]
            units = column["currency"], "" if bounds and is_percentage else column["unit"]
            details = [" to ".join(bounds), *(f"in {unit}" for unit in units if unit)]
            details.append(column["format"] if column["format"] == "decimal-comma" else "")
        case "date":
            details = [column["format"], column["time_zone"]]
        case "text":
            details = []
        case "pair":
            details = ["split into the next two"]
        case _:
            details = ["not needed"]
    return ", ".join(filter(None, details))


def format_description(description: dict[str, Any]) -> str:
    """Return the result of `describe_model` as text."""
    if columns := description["columns"]:
        rows = [
            [_format_name(column["name"]), column["type"], _format_column_details(column)]
            for column in columns[:MAX_LISTED_COLUMNS]
        ]
        lines = ["Columns", *_format_table(rows, "<<<", "  ")]
        if len(columns) > len(rows):
            lines.append(f"  and {len(columns) - len(rows):,} more, which --json lists")
    else:
        shape = " x ".join(f"{length:,}" for length in description["shape"])
        lines = [
            "Input",
            f"  {description['input_type']}" + (f", {shape} values each" if shape else ""),
        ]
    target = f" of {quote_value(description['target'])}" if description["target"] else ""
    lines += ["", f"Classes{target}", f"  {format_list(description['classes'], max_items=30)}"]
    if (positive_label := description["positive_label"]) is not None:
        lines.append(f"  The positive class is {quote_value(positive_label)}.")
    lines += ["", "Decision", *_format_decision(description), "", "Members"]
    for member in description["members"]:
        count = f", mean of {member['count']} fits" if member["count"] > 1 else ""
        lines.append(f"  {member['weight']:4.0%}  {member['model']}{count}")
        lines += [f"        after {step}" for step in member["steps"]]
    if scores := description["training_scores"]:
        rows = [
            [name, _format_score(score), _describe_positive_class(name, positive_label)]
            for name, score in scores.items()
        ]
        lines += ["", "Scores on held-out rows", *_format_table(rows, "<><", "  ")]
    return "\n".join(lines)


def _format_decision(description: dict[str, Any]) -> list[str]:
    costs = description["costs"]
    if (threshold := description["threshold"]) is not None:
        label = quote_value(description["positive_label"])
        rule = f"{label} if its probability is at least the threshold {threshold:.4g}"
        rule += "" if costs is None else ", chosen for these costs"
    elif costs is None:
        rule = "The most probable class, with no threshold"
    else:
        rule = "The lowest expected cost"
    labels = list(map(_format_name, description["classes"]))
    if costs is None or len(labels) > MAX_MATRIX_CLASSES:
        return [f"  {rule}"]
    return [f"  {rule}", *_format_matrix(labels, costs, ".4g", "  ")]
