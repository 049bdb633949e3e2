"""Dimensionality reduction, by projection or by feature selection."""

import re
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.base import TransformerMixin
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.model_selection import KFold
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow._utils.validation import encode_labels, validate_features
from hedgerow.base import Model
from hedgerow.ensemble import AdaBoostClassifier
from hedgerow.neighbors import MahalanobisClassifier

STEP_PATTERN = re.compile(r"lda|pca:0?\.0*[1-9]\d*|(pca|greedy|boost):[1-9]\d*")
MAX_DENSE_VALUES = 1 << 27  # in a sparse matrix that a step must densify
BATCH_VALUES = 1 << 18  # that one task projects
GREEDY_MAX_SAMPLES = 2000  # on which forward selection scores its candidates
GREEDY_MAX_CANDIDATES = 20_000  # this many take minutes, and `boost:N` suits more
BOOST_ROUNDS_PER_FEATURE = 10  # because stumps reuse features


def parse_reduction(text: str) -> list[tuple[str, float]]:
    """Parse a reduction into (method, size) pairs. The size of "lda" is 0.

    Examples
    --------
    >>> parse_reduction("pca:50+lda")
    [('pca', 50.0), ('lda', 0.0)]
    """
    steps = [step.strip() for step in text.lower().split("+")]
    if not all(map(STEP_PATTERN.fullmatch, steps)):
        raise ValueError(
            f"Can't reduce by {text!r}. Use pca:50, pca:0.95 (a fraction of the variance), lda, "
            "pca:50+lda, greedy:10 or boost:10."
        )
    partitions = (step.partition(":") for step in steps)
    return [(method, float(size or 0)) for method, _, size in partitions]


class Reducer(TransformerMixin, Model):
    """Reduce the dimensionality of dense or sparse features.

    Parameters
    ----------
    steps : str, default="pca:0.95"
        One or more of these, joined by ``+``. N is capped at the number available.

        - ``pca:N``: N principal components, or with N below 1, that fraction of the variance
        - ``lda``: Fisher's linear discriminants, one fewer than the classes
        - ``greedy:N``: forward selection of N features, for a cross-validated linear model
        - ``boost:N``: the N most important features of AdaBoost with stumps

    Attributes
    ----------
    feature_indices_ : ndarray of shape (n_selected,), dtype int64
        The input features that are used, in increasing order.
    mean_ : ndarray of shape (n_selected,), or None
    projection_ : ndarray of shape (n_selected, n_components), or None
        If any step projects, the output is ``(X[:, feature_indices_] - mean_) @ projection_``.

    Examples
    --------
    >>> from sklearn.datasets import load_digits
    >>> Reducer("pca:20+lda").fit_transform(*load_digits(return_X_y=True)).shape
    (1797, 9)
    """

    _parameter_constraints: ClassVar = {"steps": [str]}
    _serialized_attributes = ("feature_indices_", "mean_", "projection_")

    def __init__(self, steps: str = "pca:0.95") -> None:
        self.steps = steps

    @property
    def is_supervised(self) -> bool:
        """Whether `fit` uses the labels, and so must not receive validation samples."""
        return any(method != "pca" for method, _ in parse_reduction(self.steps))

    def fit(self, X: MatrixLike, y: Any = None) -> Self:
        """Learn the reduction.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,), optional
            Required by every method except PCA.
        """
        self._validate_params()
        steps = parse_reduction(self.steps)
        X = validate_features(self, X, reset=True, accept_sparse=True)
        self.feature_indices_ = np.arange(X.shape[1], dtype=np.int64)
        self.mean_: Any = None
        self.projection_: Any = None
        for method, size in steps:
            reduced = self._reduce_features(X)
            if method == "pca":
                self._append_projection(*_fit_pca(reduced, size))
                continue
            _, labels = encode_labels(y, X.shape[0])
            if method == "lda":
                self._append_projection(*_fit_lda(_to_dense(reduced, method), labels))
            elif size < reduced.shape[1]:
                select_features = _select_by_boosting if method == "boost" else _select_greedily
                self._append_selection(select_features(reduced, labels, int(size)))
        return self

    def transform(self, X: MatrixLike) -> MatrixLike:
        """Reduce `X`, of shape (n_samples, n_features).

        Returns
        -------
        ndarray or sparse matrix of shape (n_samples, n_components)
            float32 if `X` is, and otherwise float64. Sparse if `X` is and no step projects.
        """
        check_is_fitted(self)
        return self._reduce_features(validate_features(self, X, accept_sparse=True))

    def _append_projection(self, mean: FloatArray, projection: FloatArray) -> None:
        if self.projection_ is None:
            self.mean_ = mean.astype(np.float64)
        else:  # the earlier projection has already centered the features
            projection = self.projection_ @ projection
        self.projection_ = np.ascontiguousarray(projection, np.float64)

    def _append_selection(self, indices: IntArray) -> None:
        if self.projection_ is None:
            self.feature_indices_ = self.feature_indices_[indices]
        else:
            self.projection_ = np.ascontiguousarray(self.projection_[:, indices])

    def _reduce_features(self, X: MatrixLike) -> MatrixLike:
        if len(self.feature_indices_) < X.shape[1]:
            X = X[:, self.feature_indices_]
        if self.projection_ is None:
            return X
        if sparse.issparse(X):
            return (X @ self.projection_ - self.mean_ @ self.projection_).astype(X.dtype)
        mean = self.mean_.astype(X.dtype)
        projection = self.projection_.astype(X.dtype)
        batches = make_batches(len(X), max(BATCH_VALUES // X.shape[1], 256))
        return np.concatenate(map_in_threads(lambda batch: (X[batch] - mean) @ projection, batches))

    def _validate_loaded_state(self) -> None:
        indices = check_state_array(
            self, "feature_indices_", np.int64, (None,), below=self.n_features_in_
        )
        is_increasing = len(indices) > 0 and (np.diff(indices) > 0).all()
        check_state(is_increasing, "feature_indices_ must be nonempty and increasing")
        if self.projection_ is not None:
            check_state_array(self, "mean_", np.float64, indices.shape)
            check_state_array(self, "projection_", np.float64, (len(indices), None))

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags


def _to_dense(X: MatrixLike, step: str) -> FloatArray:
    if not sparse.issparse(X):
        return X
    if X.shape[0] * X.shape[1] > MAX_DENSE_VALUES:
        raise ValueError(
            f"{step} needs dense features, and there are {X.shape[1]:,} sparse ones. "
            "Start with a number of components, as in pca:100 or pca:100+lda."
        )
    return X.toarray()


def _fit_pca(X: MatrixLike, size: float) -> tuple[FloatArray, FloatArray]:
    """Return the mean and the projection."""
    if size < 1 or size >= min(X.shape):
        X = _to_dense(X, f"pca:{size:g}")
    # scikit-learn's fastest solver subtracts the mean from X.T @ X, which cancels catastrophically
    # if the features have a large offset.
    offset = 0 if sparse.issparse(X) else X[:: len(X) // 1000 + 1].mean(0)
    n_components = size if size < 1 else min(int(size), *X.shape)
    with np.errstate(invalid="ignore", divide="ignore"):  # the total variance may be 0
        pca = PCA(n_components, random_state=0).fit(X - offset)
    return pca.mean_ + np.float64(offset), pca.components_.T


def _fit_lda(X: FloatArray, labels: IntArray) -> tuple[FloatArray, FloatArray]:
    """Return the mean and the projection."""
    _, first_indices = np.unique(labels, return_index=True)
    if (X[first_indices[labels]] == X).all():
        raise ValueError("lda needs features that vary within a class, but none does.")
    lda = LinearDiscriminantAnalysis().fit(X.astype(np.float64), labels)
    if not lda.scalings_.size:
        raise ValueError("lda found no direction along which the classes differ.")
    return lda.xbar_, lda.scalings_[:, : labels.max()]


def _select_by_boosting(X: MatrixLike, labels: IntArray, n_features: int) -> IntArray:
    booster = AdaBoostClassifier(n_estimators=BOOST_ROUNDS_PER_FEATURE * n_features, random_state=0)
    importances = booster.fit(X, labels).feature_importances_
    return np.sort(np.argsort(-importances, kind="stable")[:n_features])


def _sum_true_class_probabilities(model: Any, X: FloatArray, y: IntArray) -> float:
    """Score a candidate continuously, because many candidates would tie in accuracy."""
    raise_if_cancelled()
    return float(np.sum(model.predict_proba(X) * (model.classes_ == y[:, None])))


def _select_greedily(X: MatrixLike, labels: IntArray, n_features: int) -> IntArray:
    if (n_candidates := n_features * X.shape[1]) > GREEDY_MAX_CANDIDATES:
        raise ValueError(
            f"greedy:{n_features} would try {n_candidates:,} feature subsets, and the limit is "
            f"{GREEDY_MAX_CANDIDATES:,}. Use boost:{n_features}, or preselect as in "
            "boost:100+greedy:10."
        )
    sample_indices = np.random.default_rng(0).permutation(len(labels))[:GREEDY_MAX_SAMPLES]
    selector = SequentialFeatureSelector(
        MahalanobisClassifier("shared"),
        n_features_to_select=n_features,
        scoring=_sum_true_class_probabilities,
        cv=KFold(2),
    )
    selector.fit(_to_dense(X[sample_indices], "greedy"), labels[sample_indices])
    return selector.get_support(indices=True)
