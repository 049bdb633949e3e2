"""A sample as one part of a model receives it, traced back to the user's own columns."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from hedgerow._typing import Array, MatrixLike
from hedgerow._utils.validation import as_dense
from hedgerow.features.reduction import Reducer
from hedgerow.features.table.encoder import TableEncoder

DAYS_SUFFIX = " (days)"
SCALED_SUFFIX = " (scaled)"
MAX_VALUE_LENGTH = 40


class InputFeature(NamedTuple):
    """One feature that a model reads."""

    name: str  # such as "joined (month)"
    source: str  # what it is credited to: the user's column, or a term of their text
    value: str  # the source's value, as the user would write it
    categories: list[str] | None = None  # if it holds codes, the category of each
    is_date: bool = False  # whether it holds the days since 1970


class Sample(NamedTuple):
    """A matrix of one row, and a description of each of its columns."""

    X: MatrixLike
    features: list[InputFeature]
    positive_index: int = 1  # of two classes, the one that contributions are signed toward
    training_files: tuple[str, ...] = ()  # as in `PipelineClassifier`

    @classmethod
    def from_matrix(cls, X: MatrixLike, names: Any = None) -> Sample:
        """Describe `X` as it is, under its own column names if it has any, or else `names`."""
        if isinstance(X, pd.DataFrame):
            names = X.columns
            values = [X.iat[0, index] for index in range(X.shape[1])]
        elif len(getattr(X, "shape", ())) == 2:
            values = to_vector(X).tolist()
        else:  # an image, an audio clip or a text has no columns yet
            return cls(X, [])
        if names is None:
            names = [f"x{index}" for index in range(len(values))]
        pairs = zip(map(str, names), values, strict=True)
        return cls(X, [InputFeature(name, name, format_value(value)) for name, value in pairs])

    def apply_step(self, step: Any) -> Sample:
        """Return the output of the fitted transformer `step` for this sample."""
        output = self._transform_features(step)
        return self._replace(X=output.X, features=output.features)

    def get_file_field(self, index: int) -> dict[str, str]:
        """Return the "file" of the training sample `index` as a record's field, if it is known."""
        return {"file": self.training_files[index]} if index < len(self.training_files) else {}

    def _transform_features(self, step: Any) -> Sample:
        X = step.transform(self.X)
        if isinstance(step, TableEncoder):
            return Sample(X, self._describe_encoded_features(step, to_vector(X)))
        if isinstance(step, Reducer):
            selected = [self.features[index] for index in step.feature_indices_]
            if step.projection_ is None:
                return Sample(X, selected)
            names = []
            for number, axis in enumerate(step.projection_.T):
                top_features = [selected[index] for index in np.argsort(-abs(axis))[:2]]
                top_names = [feature.name.removesuffix(SCALED_SUFFIX) for feature in top_features]
                names.append(f"axis {number} (led by {' and '.join(top_names)})")
            return Sample.from_matrix(X, names)
        if not hasattr(step, "get_feature_names_out"):
            return Sample.from_matrix(X, [f"feature {index}" for index in range(X.shape[1])])
        knows_names = hasattr(step, "feature_names_in_") or not self.features
        input_names = None if knows_names else [feature.name for feature in self.features]
        return Sample.from_matrix(X, step.get_feature_names_out(input_names))

    def _describe_encoded_features(
        self, encoder: TableEncoder, values: Array
    ) -> list[InputFeature]:
        feature_by_name = {feature.name: feature for feature in self.features}
        columns = [
            feature_by_name[name] for name in getattr(encoder, "feature_names_in_", feature_by_name)
        ]
        categories = iter(getattr(encoder.encodings_.get("category"), "categories", ()))
        outputs = zip(
            encoder.describe_outputs(),
            encoder.get_feature_names_out(),
            encoder.categorical_,
            values,
            strict=True,
        )
        features = []
        for ((column_index, *_), suffix), name, is_code, value in outputs:
            column_type = encoder.column_types_[column_index] if encoder.column_types_ else "number"
            column = columns[column_index]
            if column_type == "text":
                feature = InputFeature(name, name, "present" if value else "absent")
            elif is_code:
                feature = column._replace(categories=[*next(categories), "(rare)"])
            elif column_type == "category":
                feature = column._replace(name=name)
            elif encoder.encoding == "distances" and suffix != " is missing":
                feature = column._replace(name=column.name + suffix + SCALED_SUFFIX)
            else:
                name = column.name + suffix.removesuffix(DAYS_SUFFIX)
                feature = column._replace(name=name, is_date=suffix == DAYS_SUFFIX)
            features.append(feature)
        return features


def convert_input(model: Any, X: Any) -> MatrixLike:
    """Return a table as a pandas frame, an array or a CSR matrix, and other input unchanged."""
    if isinstance(X, pd.Series):
        X = X.to_dict() if hasattr(model, "feature_names_in_") else X.tolist()
    X = [X] if isinstance(X, dict) else X
    first_row = X[0] if isinstance(X, list | tuple) and X else None
    if isinstance(first_row, dict):
        X = pd.DataFrame(X, dtype=object if hasattr(model, "schema") else None)
    if getattr(model, "schema", None) is not None:
        X = model.schema.convert(X)
    elif hasattr(X, "to_pandas"):
        X = X.to_pandas()
    elif isinstance(first_row, list | tuple):
        is_numeric = all(isinstance(value, int | float) for value in first_row)
        X = np.array(X, None if is_numeric else object)
    return sparse.csr_array(X) if sparse.issparse(X) else X


def get_positive_index(model: Any) -> int:
    """Return the index in `classes_` of a binary model's positive class, by default the second."""
    positive_label = getattr(model, "positive_label", None)
    return 1 if positive_label is None else model.classes_.tolist().index(positive_label)


def to_vector(X: MatrixLike) -> Array:
    """Return a matrix of one row as a dense vector."""
    return np.ravel(as_dense(X))


def format_date(days: float) -> str:
    """Return a number of days since 1970 as a date, with its time unless that is midnight."""
    return format_value(str(np.datetime64(round(days * 86_400), "s")).replace("T", " "))


def format_value(value: Any) -> str:
    """Return a cell as a short string."""
    if pd.isna(value):
        return "missing"
    text = f"{value:.7g}" if isinstance(value, float | np.floating) else str(value)
    return text.removesuffix(" 00:00:00")[:MAX_VALUE_LENGTH]
