"""Converters of the steps that come before a classifier.

A step's input is a list with a tensor of shape (n, 1) for each named column, or one matrix.
"""

from collections.abc import Sequence
from functools import singledispatch
from typing import Any

import numpy as np
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, StandardScaler

from hedgerow.exceptions import InputError
from hedgerow.export.graph import (
    Tensor,
    concatenate_columns,
    interpolate_columns,
    lookup_codes,
    lookup_rows,
    select_where,
)
from hedgerow.features.reduction import Reducer
from hedgerow.features.table.categories import CategoryEncoding
from hedgerow.features.table.dates import CYCLE_PERIODS, CYCLES, MILLISECONDS_PER_DAY, DateEncoding
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.features.table.numbers import MAX_SPARSE_MAGNITUDE, NumberEncoding, SparseEncoding
from hedgerow.features.table.ratios import RatioEncoding
from hedgerow.features.table.scaling import MAX_MAGNITUDE
from hedgerow.features.table.target_encoding import TargetEncoding

type Input = Tensor | list[Tensor]

DAY_LENGTH = float(MILLISECONDS_PER_DAY)  # an operand must have the dtype of its tensor
DAYS_PER_ERA = 146_097  # the Gregorian calendar repeats every 400 years


def to_matrix(X: Input) -> Tensor:
    """Return numeric columns as one matrix."""
    return concatenate_columns(X) if isinstance(X, list) else X


@singledispatch
def convert_step(step: Any, X: Input) -> Tensor:
    """Return the matrix that ``step.transform`` computes."""
    raise InputError(f"The step {type(step).__name__} can't be exported to ONNX.")


@convert_step.register
def _convert_standard_scaler(scaler: StandardScaler, X: Input) -> Tensor:
    centered = to_matrix(X) - scaler.mean_ if scaler.with_mean else to_matrix(X)
    return centered / scaler.scale_ if scaler.with_std else centered


@convert_step.register
def _convert_min_max_scaler(scaler: MinMaxScaler, X: Input) -> Tensor:
    scaled = to_matrix(X) * scaler.scale_ + scaler.min_
    return scaled.apply("Clip", *map(float, scaler.feature_range)) if scaler.clip else scaled


@convert_step.register
def _convert_max_abs_scaler(scaler: MaxAbsScaler, X: Input) -> Tensor:
    scaled = to_matrix(X) / scaler.scale_
    return scaled.apply("Clip", -1.0, 1.0) if scaler.clip else scaled


@convert_step.register
def _convert_reducer(reducer: Reducer, X: Input) -> Tensor:
    selected = to_matrix(X).take_columns(reducer.feature_indices_)
    if reducer.projection_ is None:
        return selected
    return ((selected - reducer.mean_) @ reducer.projection_).round_to_float32()


@convert_step.register
def _convert_table_encoder(encoder: TableEncoder, X: Input) -> Tensor:
    blocks = []
    for group, encoding in encoder.encodings_.items():
        columns = (
            [X[index] for index in encoder.get_column_indices(group)] if isinstance(X, list) else X
        )
        blocks.append(_convert_encoding(encoding, columns))
    return concatenate_columns(blocks)


@singledispatch
def _convert_encoding(encoding: Any, columns: Any) -> Tensor:
    raise InputError(f"The step {type(encoding).__name__} can't be exported to ONNX.")


def _is_finite(X: Tensor) -> Tensor:
    return X.apply("Abs") < np.inf


@_convert_encoding.register
def _convert_numbers(encoding: NumberEncoding, columns: Input) -> Tensor:
    X = to_matrix(columns)
    is_present = _is_finite(X)
    scaling = encoding.scaling
    if scaling is None:
        return select_where(is_present, X, np.nan)
    if scaling.method == "ranks":
        scaled = interpolate_columns(X, list(scaling.knots), list(scaling.scores))
    else:
        scaled = (X - scaling.centers) * scaling.factors
    scaled = select_where(is_present, scaled, 0.0)
    magnitude = scaled.apply("Abs").apply("Min", MAX_MAGNITUDE)
    limit = scaling.linear_limit
    compressed = scaled.apply("Sign") * (limit + (magnitude - limit + 1.0).apply("Log"))
    scaled = select_where(magnitude > limit, compressed, scaled).round_to_float32()
    if not len(encoding.indicator_columns):
        return scaled
    indicators = 1.0 - is_present.cast_to(np.float64).take_columns(encoding.indicator_columns)
    return concatenate_columns([scaled, indicators])


@_convert_encoding.register
def _convert_ratios(encoding: RatioEncoding, columns: Input) -> Tensor:
    first, second = (to_matrix(columns).take_columns(indices) for indices in encoding.pairs.T)
    ratios = (first - second) / (first.apply("Abs") + second.apply("Abs"))
    return _convert_numbers(encoding.ratio_encoding, ratios.round_to_float32())


@_convert_encoding.register
def _convert_sparse_numbers(encoding: SparseEncoding, columns: Input) -> Tensor:
    X = to_matrix(columns)
    X = select_where(_is_finite(X), X, 0.0)
    if encoding.factors is None:
        return X
    return (
        (X * encoding.factors)
        .apply("Clip", -MAX_SPARSE_MAGNITUDE, MAX_SPARSE_MAGNITUDE)
        .round_to_float32()
    )


def _lookup_category(column: Tensor, categories: Sequence[str | None], missing_code: int) -> Tensor:
    """Return each string's index in `categories`, or else their count. "" stands for None."""
    codes = {"": missing_code} | {name or "": code for code, name in enumerate(categories)}
    return lookup_codes(column, codes, len(categories))


@_convert_encoding.register
def _convert_categories(encoding: CategoryEncoding, columns: list[Tensor]) -> Tensor:
    blocks = []
    for column, categories, has_rare in zip(
        columns, encoding.categories, encoding.has_rare_bucket, strict=True
    ):
        n_codes = len(categories) + int(has_rare)
        codes = _lookup_category(column, categories, missing_code=n_codes)
        if encoding.one_hot:
            blocks.append(codes.apply("Equal", np.arange(n_codes)).cast_to(np.float64))
        else:
            blocks.append(select_where(codes < n_codes, codes.cast_to(np.float64), np.nan))
    return concatenate_columns(blocks)


@_convert_encoding.register
def _convert_target_encoding(encoding: TargetEncoding, columns: list[Tensor]) -> Tensor:
    pairs = zip(columns, encoding.categories, strict=True)
    codes = concatenate_columns(
        [_lookup_category(column, names, len(names)) for column, names in pairs]
    )
    first_codes, second_codes = (codes.take_columns(indices) for indices in encoding.terms.T)
    keys = first_codes * encoding.key_strides + second_codes + encoding.key_offsets
    row_by_key = {key: row for row, key in enumerate(encoding.keys.tolist())}
    rows = lookup_codes(keys, row_by_key, len(row_by_key))
    return lookup_rows(encoding.values, rows).apply("Flatten")


def _compute_cycle(milliseconds: Tensor, cycle: str) -> Tensor:
    """Return the position of finite times in one of `CYCLES`."""
    days = (milliseconds / DAY_LENGTH).apply("Floor")
    if cycle == "hour":
        return (milliseconds - days * DAY_LENGTH) / DAY_LENGTH * 24.0
    if cycle == "day of week":
        return ((days.cast_to(np.int64) + 3) % 7).cast_to(np.float64)  # 1970 began on a Thursday
    dates = np.arange(DAYS_PER_ERA).astype("datetime64[D]")
    period_starts = dates.astype("datetime64[Y]" if cycle == "day of year" else "datetime64[M]")
    day_numbers = (dates - period_starts).astype(float) + 1
    return lookup_rows(day_numbers, days.cast_to(np.int64) % DAYS_PER_ERA)


@_convert_encoding.register
def _convert_dates(encoding: DateEncoding, columns: list[Tensor]) -> Tensor:
    components = []
    for seconds, names, (start, end) in zip(
        columns, encoding.components, encoding.valid_ranges, strict=True
    ):
        milliseconds = (seconds * 1000.0).apply("Round")
        is_valid = (milliseconds >= start) & (milliseconds <= end)
        valid_times = select_where(is_valid, milliseconds, 0.0)
        for name in names:
            cycle = name.removesuffix(" sine").removesuffix(" cosine")
            if name.startswith("far "):
                is_far = milliseconds < start if name == "far past" else milliseconds > end
                components.append(is_far.cast_to(np.float64))
            elif name == "days":
                components.append(select_where(is_valid, valid_times / DAY_LENGTH, np.nan))
            elif name == cycle:
                position = _compute_cycle(valid_times, cycle)
                components.append(select_where(is_valid, position, np.nan))
            else:
                period = CYCLE_PERIODS[CYCLES.index(cycle)]
                angle = _compute_cycle(valid_times, cycle) * (2 * np.pi / period)
                phase = np.pi / 2 if name.endswith("cosine") else 0.0
                components.append(select_where(is_valid, (angle + phase).apply("Sin"), 0.0))
    return _convert_numbers(encoding.numbers, components)
