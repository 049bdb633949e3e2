"""Ratios of pairs of numeric columns.

Columns that rise and fall together often measure like quantities, such as a debt and an income, and
then their ratio can say more than either. A tree needs many splits to approximate one.
"""

from dataclasses import dataclass

import numpy as np

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.features.table.base import ColumnEncoding, OutputFeature
from hedgerow.features.table.columns import Columns
from hedgerow.features.table.numbers import NumberEncoding
from hedgerow.features.table.scaling import fit_scaling

MIN_DISTINCT_VALUES = 11  # a column with fewer is a code or a rating, and not a quantity
PAIRS_PER_COLUMN = 4
MAX_PAIRS = 120
MAX_SAMPLE_ROWS = 2000  # from which the correlations are estimated


@dataclass(frozen=True, eq=False)
class RatioEncoding(ColumnEncoding):
    """The float32 value ``(a - b) / (|a| + |b|)`` of each pair of columns, encoded as a number.

    For positive columns it increases with ``a / b``, but it is bounded. It is NaN if both are 0.

    Attributes
    ----------
    n_columns : int
    pairs : ndarray of shape (n_pairs, 2), dtype int64
    ratio_encoding : NumberEncoding
    """

    n_columns: int
    pairs: IntArray
    ratio_encoding: NumberEncoding

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        return self.n_columns

    def encode(self, columns: Columns) -> FloatArray:
        """Return the features, of shape (n_samples, n_pairs)."""
        return self.ratio_encoding.encode_matrix(_compute_ratios(columns.get_numbers(), self.pairs))

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        return [
            OutputFeature(tuple(pair), " (relative difference)") for pair in self.pairs.tolist()
        ]

    def validate(self) -> None:
        """Raise `ValueError` unless `pairs` indexes the columns, and each has one output."""
        check_state(type(self.n_columns) is int, "n_columns must be an integer")
        n_pairs = len(check_state_array(self, "pairs", np.int64, (None, 2), below=self.n_columns))
        encoding = self.ratio_encoding
        check_state(
            isinstance(encoding, NumberEncoding)
            and encoding.n_inputs == encoding.n_outputs == n_pairs,
            "ratio_encoding must encode each pair",
        )


def _compute_ratios(X: FloatArray, pairs: IntArray) -> FloatArray:
    first, second = (X.take(indices, axis=1).astype(np.float64) for indices in pairs.T)
    with np.errstate(invalid="ignore", over="ignore"):
        return ((first - second) / (np.abs(first) + np.abs(second))).astype(np.float32)


def _select_pairs(X: FloatArray) -> IntArray:
    """Return the pairs of quantities with the largest absolute rank correlation."""
    sample = X[:: -(-len(X) // MAX_SAMPLE_ROWS)]
    ranks_by_column = {}
    for column, values in enumerate(sample.T):
        is_present = ~np.isnan(values)
        _, indices, counts = np.unique(values[is_present], return_inverse=True, return_counts=True)
        if len(counts) >= MIN_DISTINCT_VALUES:
            ranks = np.zeros(len(sample))  # centered, so that a missing value has no effect
            ranks[is_present] = (counts.cumsum() - counts / 2)[indices] - len(indices) / 2
            ranks_by_column[column] = ranks / np.linalg.norm(ranks)
    columns = np.array(list(ranks_by_column), np.int64)
    rank_matrix = np.array(list(ranks_by_column.values())).reshape(-1, len(sample))
    candidates = np.triu_indices(len(columns), 1)
    correlations = np.abs(rank_matrix @ rank_matrix.T)[candidates].round(
        9
    )  # without the BLAS's rounding
    best = np.argsort(-correlations, kind="stable")[
        : min(PAIRS_PER_COLUMN * len(columns), MAX_PAIRS)
    ]
    return columns[np.column_stack(candidates)[np.sort(best)]]


def fit_ratio_encoding(X: FloatArray, *, scale: bool) -> RatioEncoding:
    """Choose the pairs of a float matrix. With `scale`, each ratio becomes a normal score."""
    pairs = _select_pairs(X)
    scaling = fit_scaling(_compute_ratios(X, pairs), "ranks") if scale and len(pairs) else None
    return RatioEncoding(
        X.shape[1], pairs, NumberEncoding(len(pairs), scaling, np.zeros(0, np.int32))
    )
