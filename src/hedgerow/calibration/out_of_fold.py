"""Scores from models that were not trained on the samples that they score."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.utils import get_tags, indexable

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.class_scores import get_class_scores, has_margins
from hedgerow._utils.fit_params import find_sample_weight_params
from hedgerow._utils.messages import format_list
from hedgerow._utils.sklearn_private import count_samples, safe_indexing
from hedgerow._utils.threads import map_in_threads
from hedgerow.calibration.calibrator import Calibrator

type Split = tuple[IntArray, IntArray]  # the indices of the training and the validation samples


def make_stratified_folds(
    class_indices: IntArray, n_splits: int, sample_weight: FloatArray | None = None, seed: int = 0
) -> list[Split]:
    """Return at most `n_splits` shuffled, stratified splits that all train on every class.

    Samples of zero weight, and the only sample of a class, are in no validation set.
    """
    n_samples = len(class_indices)
    is_weighted = np.ones(n_samples, bool) if sample_weight is None else sample_weight > 0
    class_counts = np.bincount(class_indices, is_weighted)
    candidates = np.flatnonzero(is_weighted & (class_counts[class_indices] > 1))
    if not len(candidates):
        raise ValueError("Calibration needs a class with 2 samples, but each has 1 sample.")
    # Round-robin assignment in class order stratifies, however rare a class is.
    candidates = np.random.default_rng(seed).permutation(candidates)
    candidates = candidates[np.argsort(class_indices[candidates], kind="stable")]
    folds = [np.sort(candidates[k::n_splits]) for k in range(min(n_splits, len(candidates)))]
    return [(np.delete(np.arange(n_samples), fold), fold) for fold in folds]


def select_fit_params(params: Mapping[str, Any], n_samples: int, indices: Array) -> dict[str, Any]:
    """Return `params`, with each value that has an element for each sample taken at `indices`."""

    def is_per_sample(value: Any) -> bool:
        is_array = isinstance(value, list | tuple) or len(getattr(value, "shape", ())) > 0
        return is_array and count_samples(value) == n_samples

    return {
        name: safe_indexing(value, indices) if is_per_sample(value) else value
        for name, value in params.items()
    }


def predict_out_of_fold(
    estimator: Any,
    X: MatrixLike,
    y: Array,
    splits: Iterable[Split],
    *,
    fit_params: Mapping[str, Any] | None = None,
    n_jobs: int | None = None,
) -> tuple[FloatArray, IntArray]:
    """Fit a clone of `estimator` on each training set, in parallel, and score its validation set.

    Parameters
    ----------
    estimator : classifier
    X : array-like of shape (n_samples, n_features), or (n_samples, n_samples) for a kernel
    y : ndarray of shape (n_samples,)
    splits : iterable of (training indices, validation indices)
        Each training set must contain every class.
    fit_params : dict, optional
        Keyword arguments of `fit`. Those with a value for each sample are split like `X`.
    n_jobs : int, optional

    Returns
    -------
    scores : ndarray of shape (n_validation_samples, n_classes), dtype float64
        As `get_class_scores` returns them.
    sample_indices : ndarray of shape (n_validation_samples,)
        The sample of each row of `scores`.
    """
    (X,) = indexable(X)
    splits = list(splits)
    classes, class_indices = np.unique(y, return_inverse=True)
    for fold_index, (train_indices, _) in enumerate(splits):
        is_missing = np.bincount(class_indices[train_indices], minlength=len(classes)) == 0
        if is_missing.any():
            raise ValueError(
                f"Fold {fold_index} of cv has no training samples of class "
                f"{format_list(classes[is_missing])}. Use a stratified splitter."
            )
    is_pairwise = get_tags(estimator).input_tags.pairwise

    def score_split(split: Split) -> FloatArray:
        train_indices = split[0]
        X_train, X_validation = (safe_indexing(X, indices) for indices in split)
        if is_pairwise:
            X_train = safe_indexing(X_train, train_indices, axis=1)
            X_validation = safe_indexing(X_validation, train_indices, axis=1)
        params = select_fit_params(fit_params or {}, len(y), train_indices)
        model = clone(estimator)
        model.fit(X_train, y[train_indices], **params)
        return get_class_scores(model, X_validation)

    scores = np.concatenate(map_in_threads(score_split, splits, n_jobs))
    return scores, np.concatenate([validation_indices for _, validation_indices in splits])


def fit_calibrator(
    estimator: Any,
    X: MatrixLike,
    y: Array,
    sample_weight: FloatArray | None = None,
    *,
    method: str = "platt",
    splits: Iterable[Split] | None = None,
    fit_params: Mapping[str, Any] | None = None,
) -> Calibrator:
    """Return a calibrator for `get_class_scores`, fitted on the out-of-fold scores of `estimator`.

    By default, `splits` are five stratified folds, and `fit_params` pass on `sample_weight`.
    """
    class_indices = np.unique(y, return_inverse=True)[1]
    if splits is None:
        splits = make_stratified_folds(class_indices, 5, sample_weight)
    if fit_params is None and sample_weight is not None:
        fit_params = dict.fromkeys(find_sample_weight_params(estimator), sample_weight)
    scores, indices = predict_out_of_fold(estimator, X, y, splits, fit_params=fit_params)
    weights = None if sample_weight is None else sample_weight[indices]
    return make_calibrator(estimator, method).fit(scores, class_indices[indices], weights)


def make_calibrator(estimator: Any, method: str) -> Calibrator:
    """Return an unfitted calibrator for the scores that `get_class_scores` gives `estimator`."""
    return Calibrator(method, "margins" if has_margins(estimator) else "probabilities")
