"""Encodings of numeric columns, dense and sparse."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.features.table.base import ColumnEncoding, OutputFeature
from hedgerow.features.table.columns import Columns
from hedgerow.features.table.row_batches import map_row_batches, reduce_columns
from hedgerow.features.table.scaling import NumberScaling, fit_scaling

MAX_COUNT = 1000  # sparse integers up to this are treated as counts, which have a common unit
MAX_SPARSE_MAGNITUDE = 1e6  # of a scaled sparse value, so that its powers stay finite


@dataclass(frozen=True, eq=False)
class NumberEncoding(ColumnEncoding):
    """The numbers unchanged, or else scaled as float32 and followed by missing indicators.

    Attributes
    ----------
    n_columns : int
    scaling : NumberScaling or None
    indicator_columns : ndarray of shape (n_indicators,), dtype int32
        The columns that had missing values in training. Empty without `scaling`.
    """

    n_columns: int
    scaling: NumberScaling | None
    indicator_columns: IntArray

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        return self.n_columns

    @property
    def n_outputs(self) -> int:
        """The number of features."""
        return self.n_columns + len(self.indicator_columns)

    def encode(self, columns: Columns) -> FloatArray:
        """Return the features, of shape (n_samples, n_outputs)."""
        return self.encode_matrix(columns.get_numbers())

    def encode_matrix(self, X: FloatArray) -> FloatArray:
        """Return the features of a C-contiguous float matrix that holds no infinity."""
        scaling = self.scaling
        if scaling is None:
            return X
        output = np.empty((len(X), self.n_outputs), np.float32)
        indicators = self.indicator_columns
        map_row_batches(lambda rows: scaling.scale_into(X[rows], indicators, output[rows]), X)
        return output

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        values = [OutputFeature((index,), "") for index in range(self.n_columns)]
        indices = self.indicator_columns.tolist()
        return values + [OutputFeature((index,), " is missing") for index in indices]

    def validate(self) -> None:
        """Raise `ValueError` unless `scaling` and `indicator_columns` suit `n_columns`."""
        check_state(type(self.n_columns) is int, "n_columns must be an integer")
        indices = check_state_array(
            self, "indicator_columns", np.int32, (None,), below=self.n_columns
        )
        if self.scaling is None:
            check_state(not len(indices), "indicator_columns must be empty")
        else:
            check_state(isinstance(self.scaling, NumberScaling), "scaling must be a NumberScaling")
            check_state(len(self.scaling.centers) == self.n_columns, "scaling has the wrong width")


def fit_number_encoding(X: FloatArray, scaling_method: str | None) -> NumberEncoding:
    """Fit the encoding of a float matrix. Without `scaling_method`, it is the identity."""
    if scaling_method is None:
        return NumberEncoding(X.shape[1], None, np.zeros(0, np.int32))
    indicator_columns = np.flatnonzero(np.isnan(reduce_columns(np.minimum, X))).astype(np.int32)
    return NumberEncoding(X.shape[1], fit_scaling(X, scaling_method), indicator_columns)


@dataclass(frozen=True, eq=False)
class SparseEncoding(ColumnEncoding):
    """Numbers that stay sparse, so they are not centered and a missing value is 0.

    Attributes
    ----------
    n_columns : int
    factors : ndarray of shape (1,) or (n_columns,), dtype float64, or None
        If given, the numbers are multiplied by them, clipped at `MAX_SPARSE_MAGNITUDE` and
        converted to float32.
    """

    n_columns: int
    factors: FloatArray | None

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        return self.n_columns

    @property
    def n_outputs(self) -> int:
        """The number of features."""
        return self.n_columns

    def encode(self, columns: Columns) -> sparse.csr_array:
        """Return the features, of shape (n_samples, n_outputs)."""
        X = columns.get_sparse_numbers()
        values = _replace_non_finite(X.data)
        if self.factors is not None:
            values = values * (self.factors[X.indices] if len(self.factors) > 1 else self.factors)
            values = values.clip(-MAX_SPARSE_MAGNITUDE, MAX_SPARSE_MAGNITUDE).astype(np.float32)
        return sparse.csr_array((values, X.indices, X.indptr), X.shape)

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        return [OutputFeature((index,), "") for index in range(self.n_columns)]

    def validate(self) -> None:
        """Raise `ValueError` unless there is one factor, or one for each column."""
        check_state(type(self.n_columns) is int, "n_columns must be an integer")
        if self.factors is not None:
            n_factors = len(check_state_array(self, "factors", np.float64, (None,)))
            check_state(n_factors in (1, self.n_columns), "factors must cover every column")


def fit_sparse_encoding(X: sparse.csr_array, scaling_method: str | None) -> SparseEncoding:
    """Fit factors that bring the largest magnitude to 1: of each column, or of all of them."""
    n_columns = int(X.shape[1])
    if scaling_method is None:
        return SparseEncoding(n_columns, None)
    magnitudes = np.abs(_replace_non_finite(X.data))
    max_magnitude = float(magnitudes.max(initial=0))
    if max_magnitude <= 1:
        return SparseEncoding(n_columns, np.ones(1))
    are_counts = max_magnitude <= MAX_COUNT and not (magnitudes % 1).any()
    if scaling_method == "common" or (scaling_method == "auto" and are_counts):
        return SparseEncoding(n_columns, np.array([1 / max_magnitude]))
    maximums = np.zeros(n_columns)
    np.maximum.at(maximums, X.indices, magnitudes)
    return SparseEncoding(n_columns, np.divide(1, maximums, out=maximums, where=maximums > 1e-300))


def _replace_non_finite(values: Array) -> FloatArray:
    floats = values if values.dtype.kind == "f" else values.astype(np.float64)
    return np.where(np.isfinite(floats), floats, 0)
