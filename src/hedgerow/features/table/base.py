"""The interface that the encodings of all column types share."""

from typing import NamedTuple

from hedgerow._typing import MatrixLike
from hedgerow.base import FittedState
from hedgerow.features.table.columns import Columns


class OutputFeature(NamedTuple):
    """The origin of one encoded feature.

    Attributes
    ----------
    column_indices : tuple of int
        The input columns that it is computed from: one, or two for a pair of categories.
    suffix : str
        What its name adds to the names of those columns, such as "=red" or " (hour)".
    """

    column_indices: tuple[int, ...]
    suffix: str


class ColumnEncoding(FittedState):
    """The fitted encoding of all columns of one type. Column indices count within that group."""

    @property
    def n_inputs(self) -> int:
        """The number of columns."""
        raise NotImplementedError

    @property
    def n_outputs(self) -> int:
        """The number of features."""
        return len(self.describe_outputs())

    def encode(self, columns: Columns) -> MatrixLike:
        """Return the features, of shape (n_samples, n_outputs)."""
        raise NotImplementedError

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the origin of each feature."""
        raise NotImplementedError
