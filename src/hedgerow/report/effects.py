"""The main effects of a table's columns: their SHAP values, and the direction of each."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from hedgerow._jit.stopwatch import run_stopwatch
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.messages import quote_value
from hedgerow.inspection.shap.api import compute_converted_shap_values
from hedgerow.inspection.shap.propagation import count_exact_terms
from hedgerow.inspection.shap.sampling import count_orders
from hedgerow.io.dataset import Dataset
from hedgerow.members import list_members
from hedgerow.pipeline import PipelineClassifier
from hedgerow.report.predictions import get_class_indices, sample_indices

EVALUATIONS_PER_SAMPLE = 256  # of a model without exact values; enough to show a direction
SECONDS_PER_EXACT_TERM = 3e-8  # of one sample; between a booster's nodes and a deep forest's
TIMED_SAMPLES = 1000
SAMPLE_COUNTS = (256, 128, 64, 32)
MAX_OVERRUN = 3  # times the time limit, which the smallest sample may take
MAX_COLUMNS = 8
MIN_RELATIVE_EFFECT = 0.05  # of the largest column's
MIN_RANK_CORRELATION = 0.5  # between a column and its SHAP values, to state a direction
MIN_CATEGORY_SAMPLES = 4


class EffectPoint(NamedTuple):
    """One sample's SHAP value. `x` and `y` run from 0 to 100, and x = 50 is no effect.

    `quantile` is the rank of the column's value from 0 to 1, or None if it is missing or unordered.
    """

    x: float
    y: float
    quantile: float | None


class Effect(NamedTuple):
    """A column's effect on the probability of the class `label`."""

    column: str
    label: Any
    direction: str
    mean_magnitude: float
    points: list[EffectPoint]


class MainEffects(NamedTuple):
    """The largest effects first. The plots' axis runs from ``-limit`` to `limit`."""

    effects: list[Effect]
    n_samples: int
    limit: float
    output: str


def compute_main_effects(
    model: Any, data: Dataset, positive_index: int | None, time_limit: float
) -> MainEffects | None:
    """Explain as many samples of `data` as take about `time_limit` seconds.

    The result is None if `data` is not a dense table or the model's output is constant. It has no
    effects if too few samples fit in the time. Of more than two classes, a column is shown for the
    one that it affects most.
    """
    is_dense_table = data.input_type == "table" and not sparse.issparse(data.X)
    if not (is_dense_table and isinstance(model, PipelineClassifier)):
        return None
    if not (n_samples := _select_sample_count(model, data, time_limit)):
        return MainEffects([], 0, 0.0, "")
    X = data.take(_sample_balanced(get_class_indices(data), n_samples)).X
    background = data.take(sample_indices(len(data), SAMPLE_COUNTS[0])).X
    result = compute_converted_shap_values(model, X, background, EVALUATIONS_PER_SAMPLE)
    labels = model.classes_.tolist()
    values = result.values
    if positive_index is not None:
        labels = [labels[positive_index]]
        values = values[..., None] * (1 if labels == [result.positive_label] else -1)
    magnitudes = np.abs(values).mean(axis=0)
    class_indices = magnitudes.argmax(axis=1)
    magnitudes = magnitudes.max(axis=1)
    columns = np.argsort(-magnitudes, kind="stable")[:MAX_COLUMNS]
    columns = columns[magnitudes[columns] > max(MIN_RELATIVE_EFFECT * magnitudes.max(), 1e-6)]
    if not len(columns):
        return None
    values = values[:, columns, class_indices[columns]]
    limit = float(np.abs(values).max())
    frame = pd.DataFrame(X)
    effects = [
        Effect(
            result.feature_names[column],
            labels[class_indices[column]],
            _describe_direction(frame.iloc[:, column], column_values),
            magnitudes[column],
            _make_points(frame.iloc[:, column], column_values / limit),
        )
        for column, column_values in zip(columns, values.T, strict=True)
    ]
    return MainEffects(effects, len(frame), limit, result.output)


def _select_sample_count(model: PipelineClassifier, data: Dataset, time_limit: float) -> int:
    """Return one of `SAMPLE_COUNTS`, or 0 if even the smallest would take too long."""
    term_counts = [count_exact_terms(member.classifier) for member in list_members(model)]
    seconds_per_sample = SECONDS_PER_EXACT_TERM * sum(filter(None, term_counts))
    if None in term_counts:
        timed = data.take(np.resize(sample_indices(len(data), TIMED_SAMPLES), TIMED_SAMPLES))
        with run_stopwatch() as stopwatch:
            model.predict_proba_converted(timed.X)
        n_columns = data.X.shape[1]
        n_evaluations = 2 * (n_columns + 1) * count_orders(n_columns, EVALUATIONS_PER_SAMPLE)
        seconds_per_sample += n_evaluations * stopwatch.seconds / TIMED_SAMPLES
    if SAMPLE_COUNTS[-1] * seconds_per_sample > MAX_OVERRUN * time_limit:
        return 0
    affordable_counts = [n for n in SAMPLE_COUNTS if n * seconds_per_sample <= time_limit]
    return max(affordable_counts, default=SAMPLE_COUNTS[-1])


def _sample_balanced(class_indices: IntArray, n_samples: int) -> IntArray:
    """Return indices with equally many of each class, as far as the rarer classes allow."""
    shuffled = np.random.default_rng(0).permutation(len(class_indices))
    ranks_in_class = pd.Series(shuffled).groupby(class_indices[shuffled]).cumcount().to_numpy()
    return shuffled[np.argsort(ranks_in_class, kind="stable")[:n_samples]]


def _compute_quantiles(column: pd.Series[Any]) -> FloatArray:
    """Return each value's rank, from 0 to 1. Missing values, categories and texts get NaN."""
    if column.dtype.kind not in "biufM":
        return np.full(len(column), np.nan)
    ranks = column.rank().to_numpy(float) - column.rank().min()
    return ranks / (np.nanmax(ranks, initial=0) or 1)


def _describe_direction(column: pd.Series[Any], shap_values: FloatArray) -> str:
    """Return a phrase on how the column's values change the probability, which is "it"."""
    if column.dtype == "category":
        groups = pd.Series(shap_values).groupby(column.to_numpy(object))
        means = groups.mean()[groups.size() >= MIN_CATEGORY_SAMPLES]
        phrases = []
        if means.max() > 0:
            phrases.append(f"{quote_value(means.idxmax())} raises it")
        if means.min() < 0:
            phrases.append(f"{quote_value(means.idxmin())} lowers it")
        return ", ".join(phrases) or "Depends on the category"
    if column.dtype.kind not in "biufM":
        return "Depends on the text"
    pairs = pd.DataFrame({"quantile": _compute_quantiles(column), "effect": shap_values})
    correlation = pairs.corr("spearman").to_numpy()[0, 1]
    if not abs(correlation) >= MIN_RANK_CORRELATION:
        return "No single direction"
    subject = "Later dates" if column.dtype.kind == "M" else "Higher values"
    return f"{subject} {'raise' if correlation > 0 else 'lower'} it"


def _make_points(column: pd.Series[Any], scaled_values: FloatArray) -> list[EffectPoint]:
    offsets = np.random.default_rng(0).uniform(15, 85, len(column)).round()
    quantiles = _compute_quantiles(column).round(2)
    return [
        EffectPoint(round(50 + 50 * value, 1), offset, None if np.isnan(quantile) else quantile)
        for value, offset, quantile in zip(scaled_values, offsets, quantiles, strict=True)
    ]
