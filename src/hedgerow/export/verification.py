"""Checking an exported model against the original, in ONNX Runtime."""

from typing import Any

import numpy as np
import pandas as pd

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.class_scores import predict_raw_probabilities
from hedgerow._utils.threads import make_batches
from hedgerow._utils.validation import as_dense
from hedgerow.exceptions import InputError
from hedgerow.export.model import get_input_name
from hedgerow.export.time_zones import OffsetTable, get_time_zones
from hedgerow.inspection.shap.background import BACKGROUND_SIZE, make_background
from hedgerow.io.schema.dates import convert_milliseconds
from hedgerow.members import split_pipeline
from hedgerow.pipeline import apply_steps

TOLERANCE = 1e-4
BATCH_SIZE = 256
PROBE_DTYPES = {"number": "float64", "date": "datetime64[ms]", "category": "category"}


def make_probe_rows(model: Any, column_types: dict[str, str] | None) -> MatrixLike:
    """Return synthetic input: like the training columns if the model has their summaries."""
    rng = np.random.default_rng(0)
    summaries = getattr(model, "column_summaries_", ())
    if column_types is None:
        shape = BACKGROUND_SIZE, model.n_features_in_
        X = rng.normal(size=shape) * 10.0 ** rng.integers(-1, 2, shape)
        X[::2] = X[::2].round()  # which hits category codes
        return make_background(summaries, X) if summaries else X
    values = {
        "number": rng.normal(size=BACKGROUND_SIZE),
        "date": rng.integers(2 * 10**12, size=BACKGROUND_SIZE),
        "category": rng.choice(["0", "1"], BACKGROUND_SIZE),
    }
    columns = {
        name: pd.Series(rng.permutation(values[column_type])).astype(PROBE_DTYPES[column_type])
        for name, column_type in column_types.items()
    }
    return make_background(summaries, pd.DataFrame(columns)) if summaries else pd.DataFrame(columns)


def _to_input_tensor(column: pd.Series, column_type: str) -> Array:
    if column_type == "category":
        return column.astype("string").fillna("").to_numpy(object)
    if column_type == "date":
        return (column.dt.tz_localize(None) - pd.Timestamp(0)).dt.total_seconds().to_numpy()
    return column.to_numpy(np.float64)


def _make_inputs(
    model: Any, X: MatrixLike, column_types: dict[str, str] | None
) -> tuple[dict[str, Array], MatrixLike]:
    """Return the input tensors for converted rows, and the rows that those tensors stand for.

    The rows differ from `X` only in local times within hours of a change of UTC offset.
    """
    if column_types is None:
        inputs = {"X": np.asarray(as_dense(X), np.float64)}
        if hasattr(model, "feature_names_in_"):
            X = pd.DataFrame(as_dense(X), columns=model.feature_names_in_)
        return inputs, X
    X = X.copy()
    unix_times = {}
    for name, zone_name in get_time_zones(model).items():
        dates = X[name] if X[name].dt.tz is None else X[name].dt.tz_convert(zone_name)
        table = OffsetTable.from_zone_name(zone_name)
        local_times = _to_input_tensor(dates, "date")
        seconds = unix_times[name] = local_times - table.get_offsets(local_times)
        X[name] = convert_milliseconds(np.round(1000 * (seconds + table.get_offsets(seconds))))
    columns = {
        name: _to_input_tensor(X[name], column_type) for name, column_type in column_types.items()
    }
    columns |= unix_times
    return {get_input_name(name, columns): values[:, None] for name, values in columns.items()}, X


def _predict_probabilities(onnx_model: Any, inputs: dict[str, Array], n_rows: int) -> FloatArray:
    import onnxruntime

    session = onnxruntime.InferenceSession(onnx_model.SerializeToString())
    batches = [
        session.run(["probabilities"], {name: tensor[batch] for name, tensor in inputs.items()})[0]
        for batch in make_batches(n_rows, BATCH_SIZE)
    ]
    return np.concatenate(batches)


def verify_export(
    model: Any, onnx_model: Any, X: MatrixLike, column_types: dict[str, str] | None
) -> None:
    """Raise `InputError` unless both models' probabilities on `X` agree within `TOLERANCE`."""
    inputs, X = _make_inputs(model, X, column_types)
    actual = _predict_probabilities(onnx_model, inputs, X.shape[0])
    steps, classifier = split_pipeline(model)
    difference = np.abs(actual - predict_raw_probabilities(classifier, apply_steps(steps, X))).max()
    if not difference <= TOLERANCE:
        raise InputError(
            f"The export was abandoned: in ONNX Runtime its probabilities differ from the model's "
            f"by up to {difference:.2g}, and the tolerance is {TOLERANCE:g}."
        )
