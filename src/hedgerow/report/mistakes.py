"""The misclassified samples whose true class got the lowest probability."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from hedgerow.io.dataset import Dataset
from hedgerow.report.data_uri import encode_thumbnails
from hedgerow.report.formatting import format_cell
from hedgerow.report.predictions import IMAGE_INPUT_TYPES, Predictions

MAX_ROWS = 10
MAX_THUMBNAILS = {"images": 36, "photographs": 18}
MAX_COLUMNS = 5


class Mistake(NamedTuple):
    """A misclassified sample. `probability` is that of `prediction`."""

    identifier: str
    label: Any
    prediction: Any
    probability: float
    cells: list[str]
    thumbnail: str | None


class Mistakes(NamedTuple):
    """The number of misclassified samples, and a table of the worst."""

    n_samples: int
    identifier_name: str
    column_names: list[str]
    rows: list[Mistake]


def list_mistakes(predictions: Predictions, ranked_columns: Iterable[str]) -> Mistakes:
    """Return the worst mistakes, with their values in the first few of `ranked_columns`."""
    input_type = predictions.data.input_type
    indices = np.flatnonzero(predictions.predicted_indices != predictions.class_indices)
    likelihoods = predictions.probabilities[indices, predictions.class_indices[indices]]
    order = np.argsort(likelihoods, kind="stable")
    worst_indices = indices[order[: MAX_THUMBNAILS.get(input_type, MAX_ROWS)]]
    samples = predictions.data.take(worst_indices)
    identifier_name, identifiers = _identify_samples(samples)
    columns = _select_columns(samples, ranked_columns)
    thumbnails = []
    if input_type in IMAGE_INPUT_TYPES and len(samples):
        from hedgerow.features.image_input import to_image_sequence

        thumbnails = encode_thumbnails(to_image_sequence(samples.X))
    labels = predictions.labels
    rows = [
        Mistake(
            identifiers[position],
            labels[predictions.class_indices[index]],
            labels[predictions.predicted_indices[index]],
            predictions.probabilities[index, predictions.predicted_indices[index]],
            [format_cell(values[position]) for values in columns.values()],
            thumbnails[position] if thumbnails else None,
        )
        for position, index in enumerate(worst_indices)
    ]
    return Mistakes(len(indices), identifier_name, list(columns), rows)


def _identify_samples(samples: Dataset) -> tuple[str, list[str]]:
    """Return a heading and each sample's id: its first id column, or else its file or row."""
    row_names = [f"row {index + 1:,}" for index in samples.source_indices]
    if samples.ids is not None:
        ids = map(format_cell, samples.ids.iloc[:, 0])
        return samples.ids.columns[0], [
            value or row_name for value, row_name in zip(ids, row_names, strict=True)
        ]
    if samples.file_paths is not None:
        return "File", ["/".join(PurePath(path).parts[-2:]) for path in samples.file_paths]
    return "Row", row_names


def _select_columns(samples: Dataset, ranked_columns: Iterable[str]) -> dict[str, list[Any]]:
    X = samples.X
    if samples.input_type == "text":
        return {"Text": list(X)}
    if not isinstance(X, pd.DataFrame):
        return {}
    names = [name for name in ranked_columns if name in X] or list(X)
    return {name: X[name].tolist() for name in names[:MAX_COLUMNS]}
