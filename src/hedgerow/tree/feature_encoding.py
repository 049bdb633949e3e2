"""The input of tree models: numbers unchanged, categories as codes, and NaN for missing values."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import StrOptions
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.validation import FLOAT_DTYPES, as_dense, is_pandas_frame, validate_features
from hedgerow.base import FittedState
from hedgerow.tree.kernels.category_codes import replace_labels_by_codes
from hedgerow.tree.structure import compute_offsets

TIME_UNITS = "Y", "M", "W", "D", "h", "m", "s", "ms", "us", "ns", "ps", "fs", "as"


@dataclass(frozen=True, eq=False)
class FeatureEncoding(FittedState):
    """How `encode_features` converts each input column to the numbers that trees split on.

    Attributes
    ----------
    is_categorical : ndarray of shape (n_features,), dtype bool
    categories : list of ndarray
        The sorted labels of each categorical feature. A label's code is its index.
    feature_names : ndarray of shape (n_features,), dtype object, or None
    time_units : dict
        The NumPy time unit in which each datetime or duration feature is counted, by feature index.
    """

    is_categorical: BoolArray
    categories: list[Array]
    feature_names: Array | None = None
    time_units: dict[int, str] = field(default_factory=dict)

    @classmethod
    def from_numeric_input(cls, estimator: Any) -> Self:
        """Return the identity encoding of the features that `estimator` has just validated."""
        is_categorical = np.zeros(estimator.n_features_in_, bool)
        return cls(is_categorical, [], vars(estimator).get("feature_names_in_"))

    @property
    def n_features(self) -> int:
        """The number of input features."""
        return len(self.is_categorical)

    @property
    def categories_by_feature(self) -> dict[int, Array]:
        """The labels of each categorical feature, by feature index."""
        return dict(zip(np.flatnonzero(self.is_categorical).tolist(), self.categories, strict=True))

    @cached_property
    def numeric_label_table(self) -> tuple[IntArray, IntArray, FloatArray] | None:
        """The arguments of `replace_labels_by_codes`, or None unless float64 holds every label."""
        if self.time_units or any(labels.dtype.kind not in "fiub" for labels in self.categories):
            return None
        labels = np.concatenate([[], *self.categories])
        if not (np.abs(labels) < 2**53).all():
            return None
        offsets = compute_offsets(np.array([len(labels) for labels in self.categories]))
        return np.flatnonzero(self.is_categorical), offsets, labels.astype(np.float64)

    def has_same_codes(self, other: FeatureEncoding) -> bool:
        """Return whether `other` converts any input to the same numbers."""
        return (
            np.array_equal(self.is_categorical, other.is_categorical)
            and all(map(np.array_equal, self.categories, other.categories, strict=True))
            and self.time_units == other.time_units
        )

    def select_encoded_features(self, feature_indices: IntArray) -> FeatureEncoding:
        """Return the encoding of a model whose input is some columns of the encoded matrix."""
        categories = self.categories_by_feature
        codes = [np.arange(len(categories[i])) for i in feature_indices.tolist() if i in categories]
        return FeatureEncoding(self.is_categorical[feature_indices], codes)

    def validate(self) -> None:
        """Check that the fields describe the same features."""
        check_state_array(self, "is_categorical", np.bool_, (None,))
        check_state(
            isinstance(self.categories, list)
            and len(self.categories) == self.is_categorical.sum()
            and all(isinstance(array, np.ndarray) and array.ndim == 1 for array in self.categories),
            "categories must hold an array for each categorical feature",
        )
        check_state(
            all(
                index in range(self.n_features) and unit in TIME_UNITS
                for index, unit in self.time_units.items()
            ),
            "time_units must map feature indices to time units",
        )


class CategoricalFeaturesMixin:
    """An estimator that has a `categorical_features` parameter and calls `encode_features`."""

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "categorical_features": ["array-like", StrOptions({"from_dtype"}), None]
    }
    _serialized_attributes: ClassVar[tuple[str, ...]] = ("feature_encoding_",)

    n_features_in_: int
    feature_encoding_: FeatureEncoding

    @property
    def is_categorical_(self) -> BoolArray:
        """Whether each feature is categorical."""
        return self.feature_encoding_.is_categorical

    @property
    def categories_(self) -> list[Array]:
        """The sorted labels of each categorical feature."""
        return self.feature_encoding_.categories

    def _set_feature_encoding(self, encoding: FeatureEncoding) -> None:
        """Accept the same input as the estimator that learned `encoding`."""
        self.feature_encoding_ = encoding
        self.n_features_in_ = encoding.n_features
        if encoding.feature_names is not None:
            self.feature_names_in_ = encoding.feature_names
        elif hasattr(self, "feature_names_in_"):
            del self.feature_names_in_

    def _validate_feature_encoding(self) -> None:
        """Check that a loaded `feature_encoding_` agrees with the estimator's other attributes."""
        encoding = getattr(self, "feature_encoding_", None)
        names: Any = getattr(self, "feature_names_in_", None)
        check_state(
            isinstance(encoding, FeatureEncoding)
            and encoding.n_features == self.n_features_in_
            and np.array_equal(encoding.feature_names, names),  # type: ignore[arg-type]
            "feature_encoding_ must describe the input features",
        )

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()  # type: ignore[misc]
        tags.input_tags.allow_nan = True
        tags.input_tags.sparse = True
        return tags


def encode_features(estimator: Any, X: MatrixLike, *, reset: bool = False) -> MatrixLike:
    """Return `X` as a float array or CSR matrix, with each category replaced by its code.

    Parameters
    ----------
    estimator : CategoricalFeaturesMixin
    X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
    reset : bool
        If true, learn `feature_encoding_`, `n_features_in_` and `feature_names_in_`. If false, the
        estimator must be fitted, and an unknown category becomes a missing value.
    """
    if reset:
        return _fit_encoding(estimator, X)
    if "classes_" not in vars(estimator):
        check_is_fitted(estimator)
    encoding = estimator.feature_encoding_
    if not (encoding.categories or encoding.time_units):
        return _validate_numeric_input(estimator, X, reset=False)
    if type(X) is np.ndarray and X.dtype.kind == "f" and encoding.numeric_label_table:
        X = _validate_numeric_input(estimator, X, reset=False).copy()
        replace_labels_by_codes(X, *encoding.numeric_label_table)
        return X
    return _encode_columns(_validate_table(estimator, X, reset=False), encoding, reset=False)


def _fit_encoding(estimator: Any, X: MatrixLike) -> MatrixLike:
    # If this fit fails, the previous trees must not be applied to the new features.
    if "classes_" in vars(estimator):
        del estimator.classes_
    # Narwhals takes longer to describe a frame's dtypes than a small tree takes to grow.
    is_plain = np.ndim(estimator.categorical_features) == 0 and _is_numeric_pandas_frame(X)
    frame = None if is_plain else _as_frame(X)
    categorical_indices = _find_categorical_indices(estimator.categorical_features, X, frame)
    time_units = _find_time_units(X, frame)
    if not (len(categorical_indices) or time_units):
        X = _validate_numeric_input(estimator, X, reset=True)
        estimator.feature_encoding_ = FeatureEncoding.from_numeric_input(estimator)
        return X
    table = _validate_table(estimator, X, reset=True)
    is_categorical = np.isin(np.arange(table.shape[1]), categorical_indices)
    feature_names = vars(estimator).get("feature_names_in_")
    estimator.feature_encoding_ = FeatureEncoding(is_categorical, [], feature_names, time_units)
    return _encode_columns(table, estimator.feature_encoding_, reset=True)


def _validate_numeric_input(estimator: Any, X: MatrixLike, *, reset: bool) -> MatrixLike:
    is_narrow = getattr(getattr(X, "dtype", None), "itemsize", 8) <= 2  # so exact in float32
    dtypes = FLOAT_DTYPES[::-1] if is_narrow else FLOAT_DTYPES
    return validate_features(
        estimator, X, reset=reset, dtypes=dtypes, accept_sparse=True, accept_nan=True
    )


def _validate_table(estimator: Any, X: MatrixLike, *, reset: bool) -> Any:
    """Check the shape and names of `X`. Return it as a Narwhals frame or a 2-D array."""
    table = _as_frame(X)
    if table is None:
        X = as_dense(X)
        table = X = np.asarray(X, None if isinstance(X, np.ndarray) else object)
        if X.ndim != 2:
            raise ValueError(f"X has shape {X.shape}, but must be 2-D. Reshape your data.")
    validate_data(estimator, X, reset=reset, skip_check_array=True)
    if not table.shape[0]:
        raise ValueError(f"X has shape {table.shape}, but must have at least one sample.")
    return table


def _is_numeric_pandas_frame(X: MatrixLike) -> bool:
    return is_pandas_frame(X) and all(dtype.kind in "fiub" for dtype in X.dtypes.tolist())


def _as_frame(X: MatrixLike) -> Any:
    """Return a data frame of any library as a Narwhals frame, or None for other input."""
    if not hasattr(X, "columns"):
        return None
    import narwhals

    frame = narwhals.from_native(X, eager_only=True, pass_through=True)
    return frame if isinstance(frame, narwhals.DataFrame) else None


def _find_categorical_indices(selection: Any, X: MatrixLike, frame: Any) -> Any:
    """Return the feature indices that `selection`, a value of `categorical_features`, denotes."""
    if selection is None or (isinstance(selection, str) and frame is None):
        return []
    if isinstance(selection, str):
        import narwhals

        categorical_dtypes = narwhals.Categorical, narwhals.Enum, narwhals.String
        return [i for i, dtype in enumerate(frame.schema.dtypes()) if dtype in categorical_dtypes]
    selection = np.asarray(selection)
    n_features = np.shape(X)[-1]
    if not selection.size:
        return []
    if selection.dtype.kind in "OU" and all(isinstance(name, str) for name in selection.tolist()):
        return _find_named_columns(selection.tolist(), frame)
    if selection.dtype == bool:
        if selection.shape == (n_features,):
            return np.flatnonzero(selection)
        requirement = "set as a boolean mask must have shape (n_features,)"
    elif selection.dtype.kind in "iu" and selection.ndim == 1:
        if selection.min() >= 0 and selection.max() < n_features:
            return selection
        requirement = "set as integer indices must be in [0, n_features - 1]"
    else:
        type_names = {selection.dtype.name}
        if selection.dtype == object:
            type_names = {type(item).__name__ for item in selection.flat}
        raise ValueError(
            "categorical_features must be an array-like of bool, int or str, "
            f"got: {', '.join(sorted(type_names))}."
        )
    raise ValueError(
        f"categorical_features {requirement}, but it is {selection.tolist()}. "
        f"X has {n_features} features."
    )


def _find_named_columns(names: list[str], frame: Any) -> list[int]:
    if frame is None:
        raise ValueError(
            "categorical_features should be passed as an array of integers or as a boolean mask "
            f"when the model is fitted on data without feature names. It is {names}."
        )
    for name in names:
        if name not in frame.columns:
            raise ValueError(
                f"categorical_features has an item value {name!r} which is not a valid feature "
                "name of the training data."
            )
    return [frame.columns.index(name) for name in names]


def _find_time_units(X: MatrixLike, frame: Any) -> dict[int, str]:
    """Return the time unit of each datetime or duration column, by column index."""
    if frame is not None:
        dtypes = enumerate(frame.schema.dtypes())
        return {i: dtype.time_unit for i, dtype in dtypes if hasattr(dtype, "time_unit")}
    if isinstance(X, np.ndarray) and X.dtype.kind in "mM" and X.ndim == 2:
        return dict.fromkeys(range(X.shape[1]), np.datetime_data(X.dtype)[0])
    return {}


def _encode_columns(table: Any, encoding: FeatureEncoding, *, reset: bool) -> FloatArray:
    """Encode a frame or 2-D array. With `reset`, append its labels to `encoding.categories`."""
    is_array = isinstance(table, np.ndarray)
    encoded = np.zeros(table.shape, np.float32 if is_array and table.dtype == "f4" else np.float64)
    if is_array and table.dtype.kind in "fiub":
        encoded[:] = table
        encoded[:, encoding.is_categorical] = 0
    else:
        for index in np.flatnonzero(~encoding.is_categorical).tolist():
            try:
                column = _get_column(table, index, encoding)
                encoded[:, index] = column if isinstance(column, np.ndarray) else column.to_numpy()
            except (TypeError, ValueError) as error:
                name = index if is_array else repr(table.columns[index])
                raise ValueError(
                    f"Column {name} is not numeric ({error}). List it in categorical_features."
                ) from None
    if (has_infinity := np.isinf(encoded).any(axis=0)).any():
        raise ValueError(f"Input X contains infinity, in column {has_infinity.argmax()}.")

    for position, index in enumerate(np.flatnonzero(encoding.is_categorical).tolist()):
        labels, label_indices = _factorize_column(_get_column(table, index, encoding))
        if reset:
            encoding.categories.append(np.array(sorted(labels), None if labels else float))
        known_labels = encoding.categories[position].tolist()
        code_by_label = {label: code for code, label in enumerate(known_labels)}
        codes = np.array([*(code_by_label.get(label, np.nan) for label in labels), np.nan])
        encoded[:, index] = codes[label_indices]
    return encoded


def _get_column(table: Any, index: int, encoding: FeatureEncoding) -> Any:
    """Return a column, with datetimes and durations as counts of the training data's unit."""
    column = table[:, index]
    if index not in encoding.time_units:
        return column
    times = column if isinstance(column, np.ndarray) else column.to_numpy()
    if times.dtype.kind not in "mM":
        raise ValueError(f"it had datetimes or durations in fit, and now has {times.dtype}")
    unit, multiple = np.datetime_data(times.dtype)
    scale = np.timedelta64(multiple, unit) / np.timedelta64(1, encoding.time_units[index])  # type: ignore[call-overload]
    return np.where(np.isnat(times), np.nan, times.astype(np.int64) * scale)


def _factorize_column(column: Any) -> tuple[list[Any], IntArray]:
    """Return the distinct labels, and each sample's index among them or -1 if it is missing."""
    if isinstance(column, np.ndarray):
        is_missing = column != column
        if column.dtype == object:
            is_missing |= column == None  # noqa: E711 (an elementwise comparison)
        values = column[~is_missing]
    else:
        is_missing = column.is_null().to_numpy()
        values = column.drop_nulls().to_numpy()
    label_indices = np.full(len(is_missing), -1)
    if values.dtype.kind in "biuf":
        # NaN, which Polars does not count as null, gets the index past the last label.
        distinct_values = np.unique(values[values == values])
        label_indices[~is_missing] = np.searchsorted(distinct_values, values)
        return distinct_values.tolist(), label_indices
    objects = values.tolist()
    index_by_label = {label: index for index, label in enumerate(set(objects))}
    label_indices[~is_missing] = np.fromiter(
        map(index_by_label.get, objects), np.intp, len(objects)
    )
    is_numeric = all(isinstance(label, int | float) for label in index_by_label)
    return [label if is_numeric else str(label) for label in index_by_label], label_indices
