"""`compute_shap_values` and its result."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.class_scores import get_class_scores, has_margins
from hedgerow._utils.validation import as_dense
from hedgerow.exceptions import InputError
from hedgerow.inspection.inputs import convert_input, format_value, get_positive_index
from hedgerow.inspection.shap.background import BACKGROUND_SIZE, make_background
from hedgerow.inspection.shap.propagation import Attribution
from hedgerow.inspection.shap.sampling import EVALUATIONS_PER_SAMPLE
from hedgerow.io.sources import take_rows
from hedgerow.members import split_pipeline
from hedgerow.pipeline import apply_steps

DAYS_PER_YEAR = 365.2425


@dataclass(frozen=True, eq=False)
class ShapValues:
    """SHAP values, laid out as in the shap package.

    Attributes
    ----------
    values : ndarray of shape (n_samples, n_columns), dtype float64
        Each column's contribution toward `positive_label`. For more than two classes the shape is
        (n_samples, n_columns, n_classes).
    base_values : ndarray of shape (n_samples,) or (n_samples, n_classes), dtype float64
        ``base_values + values.sum(axis=1)`` is the model's output.
    feature_names : list of str
    data : ndarray of shape (n_samples, n_columns)
        The value of each column.
    output : {"probability", "margin"}
        The model's output: a margin is a log-odds or a decision value.
    positive_label : int, bool, str or None
        None if there are more than two classes.
    """

    values: FloatArray
    base_values: FloatArray
    feature_names: list[str]
    data: Array
    output: str
    positive_label: Any

    def to_explanation(self) -> Any:
        """Return a `shap.Explanation`, which the plots of the shap package take.

        Its ``data`` is numeric, as they require: a category is a code, and a date is a year with a
        fraction. If there are any, ``display_data`` has the values to print.
        """
        import shap

        data, display_data = self.data, None
        if data.dtype.kind not in "fiub":
            columns = [column for _, column in pd.DataFrame(data).infer_objects().items()]
            data = np.column_stack(list(map(_convert_to_numbers, columns)))
            display_data = np.column_stack(list(map(_convert_to_display_values, columns)))
        return shap.Explanation(
            self.values, self.base_values, data, display_data, feature_names=self.feature_names
        )

    def list_reasons(self, count: int, class_indices: IntArray) -> list[list[str]]:
        """Describe each sample's `count` largest contributions, such as ``"age = 71 (+0.120)"``.

        For more than two classes, they are toward each sample's class in `class_indices`.
        """
        values = self.values
        if values.ndim == 3:
            values = values[np.arange(len(values)), :, class_indices]
        top_columns = np.argsort(-np.abs(values), axis=1, kind="stable")[:, :count]
        return [
            [
                f"{self.feature_names[column]} = {format_value(self.data[row, column])} "
                f"({values[row, column]:+.3f})"
                for column in columns
            ]
            for row, columns in enumerate(top_columns.tolist())
        ]


def _convert_to_numbers(column: pd.Series) -> FloatArray:
    if column.dtype.kind == "M":
        days = (column.dt.tz_localize(None) - pd.Timestamp(0)) / pd.Timedelta(days=1)
        return 1970 + days.to_numpy() / DAYS_PER_YEAR
    if column.dtype.kind in "fiub":
        return column.to_numpy(np.float64)
    return pd.factorize(column.map(format_value), sort=True)[0].astype(np.float64)


def _convert_to_display_values(column: pd.Series) -> Array:
    return (column if column.dtype.kind in "fiub" else column.map(format_value)).to_numpy(object)


def compute_shap_values(model: Any, X: MatrixLike, background: MatrixLike = None) -> ShapValues:
    """Attribute a classifier's output on each sample to the input columns.

    Values are exact for trees, forests, boosted trees and linear models, and sampled for the
    others. They pass through encoding, calibration and ensembles, and add up to the output.

    Parameters
    ----------
    model : classifier
        A fitted classifier of tables, alone or in a pipeline, such as one from `compare` or `load`.
    X : array-like or data frame of shape (n_samples, n_columns)
        In any form that the model predicts.
    background : array-like or data frame, optional
        Typical rows, against which linear and sampled values are measured. By default they are
        drawn from the summaries that a model from `compare` or `train` has of its training
        columns, or else from `X`. Trees need none.

    Returns
    -------
    ShapValues

    Examples
    --------
    >>> from hedgerow import DecisionTreeClassifier
    >>> X = [[0, 7], [0, 8], [1, 7], [1, 8]]
    >>> model = DecisionTreeClassifier().fit(X, ["no", "no", "yes", "yes"])
    >>> result = compute_shap_values(model, X[2:3])
    >>> result.base_values.tolist(), result.values.round(6).tolist()
    ([0.5], [[0.5, 0.0]])
    """
    check_is_fitted(model)
    converted_background = None if background is None else convert_input(model, background)
    return compute_converted_shap_values(model, convert_input(model, X), converted_background)


def compute_converted_shap_values(
    model: Any,
    X: MatrixLike,
    background: MatrixLike = None,
    n_evaluations: int = EVALUATIONS_PER_SAMPLE,
) -> ShapValues:
    """Do as `compute_shap_values`, for rows that the model's schema has converted.

    A model without exact values is evaluated about `n_evaluations` times for each row.
    """
    if len(getattr(X, "shape", ())) != 2:
        raise InputError("SHAP values need a table. For images, audio or texts, use explain.")
    steps, classifier = split_pipeline(model)
    scores = get_class_scores(classifier, apply_steps(steps, X))  # validates `X`
    get_background = cache(lambda: _select_background(model, X, background))
    values = Attribution(X, get_background, n_evaluations).compute_values(model, [])
    output = "margin" if has_margins(model) else "probability"
    positive_label = None
    if len(model.classes_) == 2:
        positive_index = get_positive_index(model)
        positive_label = model.classes_.tolist()[positive_index]
        direction = np.eye(2)[positive_index]
        if output == "margin":
            direction = 2 * direction - 1
        values = values @ direction
        scores = scores @ direction
    default_names = [f"x{index}" for index in range(X.shape[1])]
    feature_names = [str(name) for name in getattr(X, "columns", default_names)]
    base_values = scores - values.sum(axis=1)
    return ShapValues(
        values, base_values, feature_names, np.asarray(as_dense(X)), output, positive_label
    )


def _select_background(model: Any, X: MatrixLike, background: MatrixLike) -> MatrixLike:
    if background is not None:
        if background.shape[1:] != X.shape[1:]:
            raise InputError(f"background has shape {background.shape}, but X has {X.shape}.")
        if isinstance(X, pd.DataFrame):
            return pd.DataFrame(background, columns=X.columns)
        return np.asarray(as_dense(background))
    if summaries := getattr(model, "column_summaries_", ()):
        return make_background(summaries, X)
    if X.shape[0] < 2:
        raise InputError(
            "This model has no summary of its training data, so SHAP values need typical rows to "
            "compare with. Give at least 2 rows, or in Python pass background."
        )
    return sample_background_rows(X)


def sample_background_rows(X: MatrixLike) -> MatrixLike:
    """Return evenly spaced rows of `X`, as the background of a model without column summaries."""
    return take_rows(X, np.unique(np.linspace(0, X.shape[0] - 1, 8 * BACKGROUND_SIZE).astype(int)))
