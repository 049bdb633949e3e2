"""`TableEncoder`, which turns a typed table into the numeric features of a classifier."""

from collections.abc import Callable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.base import TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_array, check_is_fitted

from hedgerow._typing import Array, BoolArray, IntArray, MatrixLike
from hedgerow._utils.messages import format_list
from hedgerow._utils.sklearn_private import StrOptions
from hedgerow._utils.state_checks import check_state
from hedgerow.base import Model
from hedgerow.exceptions import InputError
from hedgerow.features.base import make_integer_range
from hedgerow.features.factory import EXTRACTOR_NAMES
from hedgerow.features.table.base import ColumnEncoding, OutputFeature
from hedgerow.features.table.categories import CategoryEncoding, fit_category_encoding
from hedgerow.features.table.columns import FrameColumns, RecordColumns
from hedgerow.features.table.dates import DateEncoding, fit_date_encoding
from hedgerow.features.table.numbers import (
    NumberEncoding,
    SparseEncoding,
    fit_number_encoding,
    fit_sparse_encoding,
)
from hedgerow.features.table.ratios import RatioEncoding, fit_ratio_encoding
from hedgerow.features.table.target_encoding import TargetEncoding, fit_target_encoding
from hedgerow.features.table.text import TextEncoding, fit_text_encoding
from hedgerow.io.schema.free_text import is_free_text
from hedgerow.io.schema.records import ParsedRecords

MAX_SPARSE_DENSITY = 0.1  # a denser matrix is faster as an array, which can also be centered
TEXT_SAMPLE_SIZE = 200

# The column type and the encoding classes of each key of `encodings_`, in the order of the output.
_GROUPS: dict[str, tuple[str, tuple[type[ColumnEncoding], ...]]] = {
    "number": ("number", (NumberEncoding, SparseEncoding)),
    "date": ("date", (DateEncoding,)),
    "category": ("category", (CategoryEncoding,)),
    "text": ("text", (TextEncoding,)),
    "target": ("category", (TargetEncoding,)),
    "ratio": ("number", (RatioEncoding,)),
}


class TableEncoder(TransformerMixin, Model, auto_wrap_output_keys=None):  # type: ignore[call-arg]
    """Encode a table for one family of classifiers, learning only from the rows given to `fit`.

    A column's pandas dtype says whether it holds numbers, dates or categories. Strings are free
    text if they have several words and seldom repeat, or have an Arrow dtype. Otherwise they are
    categories. Columns are matched by name. An array or a sparse matrix is all numbers. An infinite
    value is missing. `hedgerow.io.dataset.as_dataset` also finds ids, and parses strings.

    Parameters
    ----------
    encoding : {"distances", "trees"}, default="distances"
        For distances, numbers are scaled, missing values are imputed and flagged, and categories
        are one-hot. For trees, numbers and missing values are unchanged, and a category is a code.
    scaling : {"auto", "standard", "common", "ranks"}, default="auto"
        For distances. "standard" gives each column a winsorized standard deviation of 1, and
        compresses outliers. "common" divides all columns by one scale. "ranks" takes normal
        scores. "auto" is "common" for columns that share a range, as pixels do, else "standard".
    features : str, optional
        The name of the text extractor, such as "bag-of-words". The default is "tfidf".
    max_ngram_length : int, default=1
        The most words in a term of a text. URLs and single words, such as DNA sequences, get
        character n-grams instead.
    target_encoding : {"categories", "pairs"}, optional
        Append the shrunk class frequencies of each category, and for "pairs" also those of the
        most predictive pairs of columns. `fit_transform` computes them out of fold, so its result
        differs from that of `transform` on the same rows.
    ratios : bool, default=False
        Append ``(a - b) / (|a| + |b|)`` for up to 120 of the most correlated pairs of numbers.

    Attributes
    ----------
    column_types_ : list of str, or None
        "number", "date", "category" or "text" for each column. None if the input had no names.
    encodings_ : dict of str to ColumnEncoding
        The encoding of each column type that occurs, then of "target" and "ratio", in output order.
    categorical_ : ndarray of shape (n_outputs,), dtype bool
        Flags the outputs that are category codes, for a tree's ``categorical_features``.
    scaling_ : str or None
        The scaling of the dense numbers: `scaling`, or what "auto" chose.
    source_indices_ : ndarray of shape (n_outputs,), dtype intp
        The input column of each output. For a pair of columns it is the first.

    Notes
    -----
    The result is sparse if the input is sparse with a density under 0.1, or if it has text. Beside
    other columns, trees get only the most discriminative terms of a text, in a dense array.

    Examples
    --------
    >>> import pandas as pd
    >>> coats = pd.Categorical(["long", "short", "long", "short"])
    >>> pets = pd.DataFrame({"kg": [4, 30, None, 9], "coat": coats})
    >>> TableEncoder("trees").fit_transform(pets).tolist()
    [[4.0, 0.0], [30.0, 1.0], [nan, 0.0], [9.0, 1.0]]
    >>> TableEncoder("distances").fit(pets).get_feature_names_out().tolist()
    ['kg', 'kg is missing', 'coat=long', 'coat=short']
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "encoding": [StrOptions({"distances", "trees"})],
        "scaling": [StrOptions({"auto", "standard", "common", "ranks"})],
        "features": [None, StrOptions(set(EXTRACTOR_NAMES["text"]))],
        "max_ngram_length": [make_integer_range(1)],
        "target_encoding": [None, StrOptions({"categories", "pairs"})],
        "ratios": ["boolean"],
    }
    _serialized_attributes = ("column_types_", "encodings_")

    column_types_: list[str] | None
    encodings_: dict[str, Any]
    feature_names_in_: Array

    def __init__(
        self,
        encoding: str = "distances",
        *,
        scaling: str = "auto",
        features: str | None = None,
        max_ngram_length: int = 1,
        target_encoding: str | None = None,
        ratios: bool = False,
    ) -> None:
        self.encoding = encoding
        self.scaling = scaling
        self.features = features
        self.max_ngram_length = max_ngram_length
        self.target_encoding = target_encoding
        self.ratios = ratios

    def fit(self, X: MatrixLike, y: Any = None) -> Self:
        """Learn the scales, categories and terms. The parameters are those of `fit_transform`."""
        self.fit_transform(X, y)
        return self

    def fit_transform(self, X: MatrixLike, y: Any = None, groups: Any = None) -> MatrixLike:
        """Fit the encoder, and return the features of the training rows.

        Parameters
        ----------
        X : data frame, array or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,), optional
            Required for `target_encoding`. It also selects the terms of a text for trees.
        groups : array-like of shape (n_samples,), optional
            A row's target encoding then uses no label of its own group.

        Returns
        -------
        ndarray or CSR matrix of shape (n_samples, n_outputs), dtype float32 or float64
        """
        self._validate_params()
        X = _validate_table(X)
        for name in "feature_names_in_", "_record_layout":
            self.__dict__.pop(name, None)
        self.n_features_in_ = int(X.shape[1])
        self.column_types_ = None
        if isinstance(X, pd.DataFrame):
            self.feature_names_in_ = np.array(X.columns, object)
            self.column_types_ = [_infer_type(X, name, dtype) for name, dtype in X.dtypes.items()]
        fits = {
            group: self._fit_group(group, self._select_columns(X, group), y, groups)
            for group in self._list_groups()
        }
        self.encodings_ = {group: encoding for group, (encoding, _) in fits.items()}
        return _join_blocks([features for _, features in fits.values()])

    def _list_groups(self) -> list[str]:
        column_types = set(self.column_types_ or ["number"])
        is_requested = {"target": self.target_encoding, "ratio": self.ratios}
        return [
            group
            for group, (column_type, _) in _GROUPS.items()
            if column_type in column_types and is_requested.get(group, True)
        ]

    def _fit_group(
        self, group: str, columns: FrameColumns, y: Any, sample_groups: Any
    ) -> tuple[ColumnEncoding, MatrixLike]:
        """Return the encoding of one group of columns, and the features of the training rows."""
        scale = self.encoding == "distances"
        scaling_method = self.scaling if scale else None
        encoding: ColumnEncoding
        match group:
            case "target":
                pairs = self.target_encoding == "pairs"
                return fit_target_encoding(columns, y, sample_groups, pairs=pairs, scale=scale)
            case "text":
                select_terms = not scale and len(self._list_groups()) > 1
                return fit_text_encoding(
                    columns, y, self.features, self.max_ngram_length, select_terms=select_terms
                )
            case "ratio":
                encoding = fit_ratio_encoding(columns.get_numbers(), scale=scale)
            case "category":
                encoding = fit_category_encoding(columns, one_hot=scale)
            case "date":
                encoding = fit_date_encoding(columns, scale=scale)
            case _ if _has_low_density(columns.X):
                encoding = fit_sparse_encoding(columns.X, scaling_method)
            case _:
                numbers = columns.get_numbers()
                encoding = fit_number_encoding(numbers, scaling_method)
                return encoding, encoding.encode_matrix(numbers)
        return encoding, encoding.encode(columns)

    def transform(self, X: MatrixLike) -> MatrixLike:
        """Encode rows. A category that `fit` didn't see is treated as a rare one.

        Parameters
        ----------
        X : data frame, array or sparse matrix of shape (n_samples, n_features)

        Returns
        -------
        ndarray or CSR matrix of shape (n_samples, n_outputs), dtype float32 or float64
        """
        if type(X) is ParsedRecords:
            return self._transform_records(X)
        check_is_fitted(self, "encodings_")
        X = self._match_columns(_validate_table(X))
        groups = self.encodings_.items()
        return _join_blocks([encoding.encode(self._select_columns(X, g)) for g, encoding in groups])

    def _transform_records(self, records: ParsedRecords) -> MatrixLike:
        names, groups = self._record_layout
        if records.names != names:
            raise InputError(f"The records must have the columns {format_list(names)}.")
        rows = records.rows
        blocks = [encode(RecordColumns(list(map(select, rows)))) for encode, select in groups]
        return _join_blocks(blocks)

    @cached_property
    def _record_layout(self) -> tuple[tuple[str, ...], list[tuple[Callable[..., Any], Any]]]:
        """The column names, and each group's `encode` method and selector of a record's values."""
        groups = [
            (encoding.encode, _make_selector(self.get_column_indices(group)))
            for group, encoding in self.encodings_.items()
        ]
        return tuple(getattr(self, "feature_names_in_", ())), groups

    def get_column_indices(self, group: str) -> Sequence[int]:
        """Return the input columns that ``encodings_[group]`` reads, in order."""
        if self.column_types_ is None:
            return range(self.n_features_in_)
        group_type = _GROUPS[group][0]
        return [index for index, name in enumerate(self.column_types_) if name == group_type]

    def describe_outputs(self) -> list[OutputFeature]:
        """Return the input columns of each output feature, and the suffix of its name."""
        check_is_fitted(self, "encodings_")
        outputs = []
        for group, encoding in self.encodings_.items():
            input_indices = self.get_column_indices(group)
            outputs += [
                OutputFeature(tuple(input_indices[index] for index in indices), suffix)
                for indices, suffix in encoding.describe_outputs()
            ]
        return outputs

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """Return the name of each output. Those of a single column of text are its terms."""
        outputs = self.describe_outputs()
        if self.column_types_ == ["text"]:
            return np.array([suffix.removeprefix(": ") for _, suffix in outputs], object)
        names = getattr(self, "feature_names_in_", input_features)
        if names is None:
            names = [f"x{index}" for index in range(self.n_features_in_)]
        output_names = [
            " & ".join(str(names[index]) for index in indices) + suffix
            for indices, suffix in outputs
        ]
        return np.array(output_names, object)

    @property
    def scaling_(self) -> str | None:
        """The scaling of the numbers, if they are dense and encoded for distances."""
        scaling = getattr(self.encodings_.get("number"), "scaling", None)
        return None if scaling is None else scaling.method

    @property
    def is_supervised(self) -> bool:
        """Whether the fitted encoding depends on the labels."""
        selected_terms = getattr(self.encodings_.get("text"), "selected_terms", None)
        return selected_terms is not None or "target" in self.encodings_

    @property
    def source_indices_(self) -> IntArray:
        """The first input column of each output."""
        return np.array([indices[0] for indices, _ in self.describe_outputs()], np.intp)

    @property
    def categorical_(self) -> BoolArray:
        """Whether each output is a category code."""
        encodings = self.encodings_.values()
        are_codes = [isinstance(e, CategoryEncoding) and not e.one_hot for e in encodings]
        return np.repeat(are_codes, [encoding.n_outputs for encoding in encodings])

    @property
    def _n_features_out(self) -> int:
        return sum(encoding.n_outputs for encoding in self.encodings_.values())

    def _match_columns(self, X: MatrixLike) -> MatrixLike:
        """Return the fitted columns of `X`, in their order."""
        if self.column_types_ is not None and isinstance(X, pd.DataFrame):
            names = self.feature_names_in_.tolist()
            if X.columns.tolist() != names:
                if missing_names := [name for name in names if name not in X.columns]:
                    raise InputError(f"X has no column {format_list(missing_names)}.")
                X = X[names]
        elif set(self.column_types_ or ()) - {"number"}:
            raise InputError("X must be a data frame, as it was for fit.")
        if X.shape[1] != self.n_features_in_:
            raise InputError(
                f"X has {X.shape[1]} features, but TableEncoder is expecting "
                f"{self.n_features_in_} features as input."
            )
        return X

    def _select_columns(self, X: MatrixLike, group: str) -> FrameColumns:
        indices = self.get_column_indices(group)
        return FrameColumns(X if len(indices) == X.shape[1] else X.iloc[:, indices])

    def _validate_loaded_state(self) -> None:
        names = getattr(self, "feature_names_in_", None)
        if self.column_types_ is not None:
            check_state(
                isinstance(self.column_types_, list)
                and names is not None
                and len(self.column_types_) == len(names)
                and all(
                    name in _GROUPS and name == _GROUPS[name][0] for name in self.column_types_
                ),
                "column_types_ must have a type for each named column",
            )
        check_state(
            isinstance(self.encodings_, dict) and list(self.encodings_) == self._list_groups(),
            "encodings_ must cover every column",
        )
        for group, encoding in self.encodings_.items():
            check_state(
                isinstance(encoding, _GROUPS[group][1])
                and encoding.n_inputs == len(self.get_column_indices(group)),
                f"encodings_[{group!r}] doesn't match its columns",
            )

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.input_tags.sparse = True
        tags.transformer_tags.preserves_dtype = ["float32"]
        return tags


def _validate_table(X: MatrixLike) -> MatrixLike:
    """Return `X` as a pandas frame with string names, an array or a CSR matrix."""
    if not hasattr(type(X), "columns"):
        X = check_array(X, accept_sparse="csr", ensure_all_finite=False)
        return sparse.csr_array(X) if sparse.issparse(X) else X
    X = X if isinstance(X, pd.DataFrame) else X.to_pandas()
    X = X if X.columns.inferred_type == "string" else X.rename(columns=str)
    if X.empty or not X.columns.is_unique:
        raise InputError(f"X has shape {X.shape}. It needs rows, and columns with distinct names.")
    return X


def _has_low_density(X: MatrixLike) -> bool:
    return sparse.issparse(X) and X.nnz < MAX_SPARSE_DENSITY * X.shape[0] * X.shape[1]


def _infer_type(X: pd.DataFrame, name: str, dtype: Any) -> str:
    if dtype.kind in "fiubM":
        return "date" if dtype.kind == "M" else "number"
    if dtype.name == "category":
        return "category"
    if isinstance(dtype, pd.ArrowDtype) and dtype.kind == "U":
        return "text"
    if pd.api.types.infer_dtype(X[name]) in ("integer", "floating", "mixed-integer-float"):
        return "number"
    counts = X[name].value_counts()
    sample = list(map(str, counts.index[:TEXT_SAMPLE_SIZE]))
    return "text" if is_free_text(sample, len(counts), counts.sum(), len(X)) else "category"


def _make_selector(indices: Sequence[int]) -> Callable[[list[Any]], Sequence[Any]]:
    """Return a function that gives the sequence of a row's values at `indices`."""
    is_contiguous = indices[-1] - indices[0] == len(indices) - 1
    return itemgetter(slice(indices[0], indices[-1] + 1)) if is_contiguous else itemgetter(*indices)


def _join_blocks(blocks: list[MatrixLike]) -> MatrixLike:
    if all(type(block) is np.ndarray for block in blocks):
        return np.ascontiguousarray(blocks[0]) if len(blocks) == 1 else np.concatenate(blocks, 1)
    if len(blocks) == 1:
        return blocks[0]
    return sparse.hstack(list(map(sparse.csr_array, blocks)), "csr", np.float32)
