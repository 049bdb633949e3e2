"""Input validation, with scikit-learn's rules and messages.

scikit-learn's validation costs more than a small fit or a one-sample prediction. Input that is
already valid therefore takes a fast path, and scikit-learn converts or rejects everything else.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_is_fitted, column_or_1d, validate_data

from hedgerow._typing import Array, MatrixLike
from hedgerow._utils.threads import make_batches, map_in_threads

FLOAT_DTYPES = (np.float64, np.float32)
FINITE_CHECK_BATCH_SIZE = 2**21  # values; a smaller batch takes less time than a thread handoff


def validate_features(
    estimator: Any,
    X: MatrixLike,
    *,
    reset: bool = False,
    dtypes: tuple[type, ...] = FLOAT_DTYPES,
    accept_sparse: bool = False,
    accept_nan: bool = False,
) -> MatrixLike:
    """Return `X` as a C-contiguous array, or as a CSR matrix with sorted, distinct indices.

    The result may share memory with `X`, so callers must not write to it.

    Parameters
    ----------
    reset : bool
        If true, record the number and names of the features on `estimator`. If false, `estimator`
        must be fitted and they must match.
    dtypes : tuple of types
        The dtypes to keep. Any other is converted to the first.
    """
    converted = _try_fast_validation(X, vars(estimator), reset, dtypes, accept_sparse)
    if converted is not None:
        values = converted if type(converted) is np.ndarray else converted.data
        if _is_all_finite(values, estimator) or (accept_nan and not np.isinf(values).any()):
            if reset:
                estimator.n_features_in_ = converted.shape[1]
                vars(estimator).pop("feature_names_in_", None)
                if is_pandas_frame(X):
                    estimator.feature_names_in_ = np.array(X.columns.tolist(), object)
            return converted
    if not reset:
        check_is_fitted(estimator)
    X = validate_data(
        estimator,
        X,
        reset=reset,
        dtype=list(dtypes),
        order="C",
        accept_sparse="csr" if accept_sparse else False,
        ensure_all_finite="allow-nan" if accept_nan else True,
    )
    return _to_canonical_csr(X) if sparse.issparse(X) else X


def _is_all_finite(values: Array, estimator: Any) -> bool:
    """Return whether `values` has no NaN or infinity, using the threads of `estimator`."""
    if values.size <= FINITE_CHECK_BATCH_SIZE:
        return _is_batch_finite(values)
    batch_size = FINITE_CHECK_BATCH_SIZE // values[0].size + 1
    batches = (values[batch] for batch in make_batches(len(values), batch_size))
    return all(map_in_threads(_is_batch_finite, batches, getattr(estimator, "n_jobs", None)))


def _is_batch_finite(values: Array) -> bool:
    return np.count_nonzero(np.isfinite(values)) == values.size  # `all` has 1 µs more overhead


def _try_fast_validation(
    X: MatrixLike,
    attributes: dict[str, Any],
    reset: bool,
    dtypes: tuple[type, ...],
    accept_sparse: bool,
) -> MatrixLike | None:
    """Return `X` converted if its type, shape and names suit the estimator's `attributes`."""
    if reset and _is_plain_data_frame(X):
        X = X.to_numpy()
    elif not reset and (feature_names := attributes.get("feature_names_in_")) is not None:
        if not is_pandas_frame(X) or X.columns.tolist() != feature_names.tolist():
            return None
        X = X.to_numpy()
    is_dense = type(X) is np.ndarray
    if not (is_dense or (accept_sparse and getattr(X, "format", None) == "csr")):
        return None
    if X.ndim != 2 or 0 in X.shape or X.dtype.kind not in "fiub":
        return None
    if not reset and (
        "classes_" not in attributes or attributes.get("n_features_in_") != X.shape[1]
    ):
        return None
    dtype = X.dtype.type if X.dtype.type in dtypes else dtypes[0]
    if is_dense:
        return np.ascontiguousarray(X, dtype)
    return _to_canonical_csr(X.astype(dtype, copy=False))


def is_pandas_frame(X: MatrixLike) -> bool:
    """Return whether `X` is a pandas data frame, without importing pandas."""
    return hasattr(X, "iloc") and X.ndim == 2


def _is_plain_data_frame(X: MatrixLike) -> bool:
    """Return whether `X` is a pandas frame of numeric NumPy columns with distinct string names."""
    if not is_pandas_frame(X):
        return False
    names = X.columns.tolist()
    has_valid_names = set(map(type, names)) == {str} and len(set(names)) == len(names)
    return has_valid_names and all(
        isinstance(dtype, np.dtype) and dtype.kind in "fiu" for dtype in X.dtypes.tolist()
    )


def _to_canonical_csr(X: MatrixLike) -> MatrixLike:
    X = sparse.csr_array(X)
    X.check_format()  # kernels do not check the indices
    if not X.has_canonical_format:
        # Two counting sorts are faster than sorting each row, unless most columns are empty.
        X = X.tocsc().tocsr() if X.nnz > X.shape[1] else X.copy()
        X.sum_duplicates()
    return X


def check_finite_scores(scores: Array) -> Array:
    """Return a model's `scores`, or raise `ValueError` if the input made one overflow."""
    if not _is_batch_finite(scores):
        raise ValueError("X has values too large for this model. Scale it as for fitting.")
    return scores


def is_exact_in_float32(values: Array) -> bool:
    """Return whether a cast to float32 leaves all of `values` unchanged."""
    with np.errstate(over="ignore"):
        return bool((values.astype(np.float32) == values).all())


def as_dense(X: MatrixLike) -> MatrixLike:
    """Return a sparse matrix as an array, and any other input unchanged."""
    return X.toarray() if sparse.issparse(X) else X


def encode_labels(y: Any, n_samples: int) -> tuple[Array, Array]:
    """Validate `y`. Return the sorted classes, and each sample's class index as int32."""
    if y is None:
        raise ValueError("A classifier requires y to be passed, but the target y is None.")
    if not (type(y) is np.ndarray and y.ndim == 1 and y.dtype.kind in "biuU"):
        y = column_or_1d(check_array(y, ensure_2d=False, dtype=None, input_name="y"), warn=True)
    if len(y) != n_samples:
        raise ValueError(
            f"Found input variables with inconsistent numbers of samples: "
            f"X has {n_samples} samples and y has {len(y)}."
        )
    if y.dtype.kind == "O":
        return _encode_string_labels(y)
    if y.dtype.kind not in "biuU":
        check_classification_targets(y)
    if y.dtype.kind in "biu" and y.min() >= 0 and y.max() < 4 * n_samples:
        values = y.astype(np.intp, copy=False)
        is_present = np.bincount(values) > 0  # faster than sorting
        classes = np.flatnonzero(is_present).astype(y.dtype)
        return classes, (np.cumsum(is_present, dtype=np.int32) - 1).take(values)
    classes = np.unique(y)
    return classes, np.searchsorted(classes, y).astype(np.int32)


def _encode_string_labels(y: Array) -> tuple[Array, Array]:
    """Encode an object array by hashing, which is many times faster than sorting its strings."""
    labels = set(y)
    if invalid_labels := [label for label in labels if not isinstance(label, str)]:
        raise ValueError(
            f"Unknown label type: y has dtype object and holds {invalid_labels[0]!r}. "
            "Labels must be all strings, or an array of integers."
        )
    index_by_label = {label: index for index, label in enumerate(sorted(labels))}
    class_indices = np.fromiter(map(index_by_label.__getitem__, y), np.int32, len(y))
    return np.array(list(index_by_label), object), class_indices


def validate_sample_weight(sample_weight: Any, n_samples: int) -> Array:
    """Return a new float64 array of shape (n_samples,): finite, non-negative and not all zero."""
    if sample_weight is None:
        return np.ones(n_samples)
    weights = np.array(np.asarray(sample_weight), np.float64)
    if weights.ndim == 0:
        weights = np.full(n_samples, weights)
    if weights.shape != (n_samples,):
        raise ValueError(f"sample_weight has shape {weights.shape}, but X has {n_samples} samples.")
    invalid_indices = np.flatnonzero(~np.isfinite(weights) | (weights < 0))
    if len(invalid_indices):
        index = invalid_indices[0]
        raise ValueError(
            f"sample_weight[{index}] is {weights[index]}. It must be finite and not negative."
        )
    if weights.max() > 1e300 / n_samples:
        raise ValueError(f"sample_weight reaches {weights.max()}, too large to add up. Rescale it.")
    if not weights.any():
        raise ValueError("Every sample weight is zero. At least one must be above zero.")
    return weights


def compute_class_weights(
    class_weight: str | Mapping[Any, float] | None,
    classes: Array,
    class_indices: Array,
    sample_weight: Array,
) -> Array:
    """Return the float64 weight of each class, of shape (n_classes,).

    "balanced" equalizes the total `sample_weight` of the classes that have any.
    """
    if class_weight is None:
        return np.ones(len(classes))
    if isinstance(class_weight, str):
        weight_sums = np.bincount(class_indices, sample_weight, len(classes))
        mean_sum = weight_sums.sum() / np.count_nonzero(weight_sums)
        return np.divide(mean_sum, weight_sums, out=np.ones(len(classes)), where=weight_sums > 0)
    labels = classes.tolist()
    unknown_labels = [label for label in class_weight if label not in labels]
    # An unknown label alone is no error, because a cross-validation fold may lack a class.
    if unknown_labels and any(label not in class_weight for label in labels):
        raise ValueError(f"class_weight names {unknown_labels}, but the classes are {labels}.")
    weights = np.array([class_weight.get(label, 1) for label in labels], np.float64)
    is_valid = np.isfinite(weights).all() and (weights >= 0).all()
    if not (is_valid and (weights[class_indices] * sample_weight).any()):
        raise ValueError(
            f"class_weight is {class_weight}. Give finite weights, none negative, not all zero."
        )
    return weights
