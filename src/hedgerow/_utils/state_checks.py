"""Checks of fitted state that came from an untrusted model file. Each raises `ValueError`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import DTypeLike
from scipy import sparse
from sklearn.base import OneToOneFeatureMixin

from hedgerow._typing import Array, MatrixLike
from hedgerow._utils.validation import FLOAT_DTYPES


def check_state(condition: Any, message: str) -> None:
    """Raise `ValueError` with `message`, which states the requirement, unless `condition` holds."""
    if not condition:
        raise ValueError(message)


def _has_shape(matrix: MatrixLike, shape: tuple[int | None, ...]) -> bool:
    return matrix.ndim == len(shape) and all(
        expected in (None, actual) for expected, actual in zip(shape, matrix.shape, strict=True)
    )


def check_state_array(
    owner: Any,
    name: str,
    dtypes: DTypeLike | tuple[DTypeLike, ...],
    shape: tuple[int | None, ...],
    *,
    below: int | None = None,
    finite: bool = True,
) -> Array:
    """Return the attribute `name` of `owner`, which must be an array.

    Parameters
    ----------
    dtypes : dtype or tuple of dtypes
        The allowed dtypes.
    shape : tuple
        The required shape. None allows any length along its axis.
    below : int, optional
        If given, the values are indices and must lie in ``range(below)``.
    finite : bool
        Whether to reject NaN and infinity.
    """
    array = getattr(owner, name, None)
    if not isinstance(array, np.ndarray):
        raise ValueError(f"{name} must be an array")
    allowed_dtypes = dtypes if isinstance(dtypes, tuple) else (dtypes,)
    check_state(array.dtype in allowed_dtypes, f"{name} can't have dtype {array.dtype}")
    check_state(_has_shape(array, shape), f"{name} can't have shape {array.shape}")
    if below is not None:
        is_in_range = (array >= 0) & (array < below)
        check_state(is_in_range.all(), f"{name} must lie from 0 to {below - 1}")
    if finite and array.dtype.kind == "f":
        check_state(np.isfinite(array).all(), f"{name} must be finite")
    return array


def check_state_matrix(owner: Any, name: str, shape: tuple[int | None, int]) -> MatrixLike:
    """Return the attribute `name` of `owner`: a float array or canonical CSR matrix of `shape`."""
    matrix: MatrixLike = getattr(owner, name, None)
    if not sparse.issparse(matrix):
        return check_state_array(owner, name, FLOAT_DTYPES, shape, finite=False)
    check_state(matrix.format == "csr", f"{name} must be in CSR format")
    check_state(_has_shape(matrix, shape), f"{name} can't have shape {matrix.shape}")
    matrix.check_format()
    check_state(matrix.dtype in FLOAT_DTYPES, f"{name} can't have dtype {matrix.dtype}")
    check_state(matrix.has_canonical_format, f"{name} must have sorted, distinct indices")
    return matrix


def check_step_widths(steps: Sequence[Any]) -> None:
    """Check that each fitted step outputs as many features as the next expects, where known."""
    for step, next_step in pairwise(steps):
        name = "n_features_in_" if isinstance(step, OneToOneFeatureMixin) else "_n_features_out"
        n_outputs = getattr(step, name, None)
        n_inputs = getattr(next_step, "n_features_in_", None)
        check_state(
            None in (n_outputs, n_inputs) or n_outputs == n_inputs,
            f"{type(step).__name__} outputs {n_outputs} features "
            f"but {type(next_step).__name__} expects {n_inputs}",
        )
