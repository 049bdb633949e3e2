"""Synthetic background rows, drawn from a model's summaries of its training columns."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from hedgerow._typing import MatrixLike
from hedgerow.io.schema.drift import ColumnSummary

BACKGROUND_SIZE = 128


def _sample_column(summary: ColumnSummary, rng: np.random.Generator) -> Any:
    """Return values at evenly spaced quantiles of a histogram, shuffled. Missing ones are NaN."""
    values: list[Any]
    if summary.column_type == "category":
        values = [*summary.categories, np.nan, np.nan]  # the rare categories have no names
    elif len(summary.edges):
        edges = summary.edges
        # An integer column has its values at the bins' upper edges, where its quantiles are.
        is_integer = (edges[1:] % 1 == 0).all()
        midpoints = (edges[:-1] + edges[1:]) / 2
        values = [edges[0], *(np.ceil(midpoints) if is_integer else midpoints), edges[-1], np.nan]
    else:
        values = [np.nan, np.nan]
    quantiles = (np.arange(BACKGROUND_SIZE) + 0.5) / BACKGROUND_SIZE
    bins = np.searchsorted(np.cumsum(summary.counts), quantiles * summary.counts.sum())
    sample = [values[index] for index in rng.permutation(bins)]
    if summary.column_type == "category":
        return pd.Categorical(sample)
    return pd.to_datetime(sample, unit="ms") if summary.column_type == "date" else np.array(sample)


def make_background(summaries: Sequence[ColumnSummary], X: MatrixLike) -> MatrixLike:
    """Return rows with the columns of the converted input `X`, each independent of the others."""
    rng = np.random.default_rng(0)
    columns = {summary.name: _sample_column(summary, rng) for summary in summaries}
    if not isinstance(X, pd.DataFrame):
        return np.column_stack(list(columns.values()))
    empty_text = [""] * BACKGROUND_SIZE  # only text has no summary
    return pd.DataFrame(
        {
            name: pd.Series(
                columns.get(name, empty_text), dtype=None if dtype == "category" else dtype
            )
            for name, dtype in X.dtypes.items()
        }
    )
