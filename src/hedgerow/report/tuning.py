"""The coordinates of the tuning plots: a validation score against one hyperparameter."""

from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow.metrics.scoring import get_loss_sign

if TYPE_CHECKING:
    from hedgerow.comparison.result import Comparison, TuningCurve

MIN_LOG_SCALE_RATIO = 8  # of a hyperparameter's largest value to its smallest


class TuningPoint(NamedTuple):
    """One trial. `x` and `y` run from 0 to 100, and the best score has y = 0."""

    x: float
    y: float
    value: str
    score: float
    is_chosen: bool


class TuningPlot(NamedTuple):
    """The trials of one model and hyperparameter."""

    model: str
    parameter: str
    chosen_value: str
    points: list[TuningPoint]
    is_numeric: bool
    best_score: float
    worst_score: float


def make_tuning_plots(result: Comparison) -> list[TuningPlot]:
    """Return a plot for each tuning curve that has at least two finite scores."""
    curves = [curve for curve in result.curves if np.isfinite(curve.scores).sum() > 1]
    return [_make_tuning_plot(curve, get_loss_sign(result.metric)) for curve in curves]


def _make_tuning_plot(curve: TuningCurve, loss_sign: int) -> TuningPlot:
    finite_indices = np.flatnonzero(np.isfinite(curve.scores))
    values = [curve.values[index] for index in finite_indices]
    scores = np.array(curve.scores)[finite_indices]
    losses = loss_sign * scores
    is_numeric = all(isinstance(value, Real) and not isinstance(value, bool) for value in values)
    positions = np.array(values if is_numeric else range(len(values)), float)
    if 0 < MIN_LOG_SCALE_RATIO * positions.min() <= positions.max():
        positions = np.log(positions)
    points = [
        TuningPoint(x, y, _format_parameter(value), score, value == curve.chosen)
        for x, y, value, score in zip(
            _scale_to_percent(positions), _scale_to_percent(losses), values, scores, strict=True
        )
    ]
    return TuningPlot(
        curve.model,
        curve.setting,
        _format_parameter(curve.chosen),
        points,
        is_numeric,
        scores[losses.argmin()],
        scores[losses.argmax()],
    )


def _scale_to_percent(values: FloatArray) -> FloatArray:
    return (100 * (values - values.min()) / (np.ptp(values) or 1)).round(1)


def _format_parameter(value: Any) -> str:
    """Return `value`, with a float rounded to three significant digits."""
    return f"{float(f'{value:.3g}'):g}" if isinstance(value, float) else str(value)
