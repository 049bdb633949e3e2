"""The nearest-local-centroid classifier."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from scipy.special import softmax

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.state_checks import check_state, check_state_array, check_state_matrix
from hedgerow._utils.threads import limit_threads, map_in_threads
from hedgerow._utils.validation import as_dense, encode_labels, validate_features
from hedgerow.base import LogitClassifier, SparseInputMixin
from hedgerow.neighbors.moments import group_by_class
from hedgerow.neighbors.search import NeighborSearch

# A class's probability falls with its distance to this power, or to the number of features if that
# is less, as a density does in so many dimensions. Real data seldom fills more.
MAX_INTRINSIC_DIMENSION = 10


class NearestLocalCentroid(SparseInputMixin, LogitClassifier):
    """Classify by the nearest of the class means taken close to the query.

    For each class, the query's `n_neighbors` nearest samples of that class are averaged, and the
    class whose average is closest wins. One neighbor gives 1-NN, and all give `NearestCentroid`.

    Parameters
    ----------
    n_neighbors : int, default=10
        A class with fewer samples uses all that it has.
    n_jobs : int, optional
        The number of threads. The default is every core.

    Examples
    --------
    >>> X, y = [[0], [4], [40], [3], [9]], ["a", "a", "a", "b", "b"]
    >>> NearestLocalCentroid(2).fit(X, y).predict([[2.9]]).tolist()
    ['a']
    """

    _parameter_constraints: ClassVar = {
        "n_neighbors": [Interval(Integral, 1, None, closed="left")],
        "n_jobs": [Integral, None],
    }
    _serialized_attributes = ("_fit_X", "_class_counts")

    def __init__(self, n_neighbors: int = 10, *, n_jobs: int | None = None) -> None:
        self.n_neighbors = n_neighbors
        self.n_jobs = n_jobs

    def fit(self, X: MatrixLike, y: Any) -> Self:
        """Keep the training samples, grouped by class.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        """
        self._validate_params()
        X = validate_features(self, X, reset=True, accept_sparse=True)
        classes, class_indices = encode_labels(y, X.shape[0])
        self._fit_X = X[np.concatenate(group_by_class(class_indices))]
        self._class_counts = np.bincount(class_indices).astype(np.int64)
        self._prepare_searches()
        self.classes_ = classes
        return self

    def local_distances(self, X: MatrixLike, ks: Iterable[int] | None = None) -> FloatArray:
        """Compute the distances to the local centroids.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_queries, n_features)
        ks : iterable of int, default=[n_neighbors]
            The numbers of neighbors to average.

        Returns
        -------
        ndarray of shape (len(ks), n_queries, n_classes), dtype float64
        """
        X = validate_features(self, X, accept_sparse=True)
        counts = np.array([self.n_neighbors] if ks is None else list(ks))
        if counts.dtype.kind not in "iu" or counts.min() < 1:
            raise ValueError(f"ks is {counts.tolist()}, but must hold positive integers.")

        def compute_class_distances(search: NeighborSearch) -> FloatArray:
            class_counts = np.minimum(counts, search.X.shape[0])
            _, indices = search.find_nearest(X, int(class_counts.max()))
            distances = _compute_mean_distances(X, search.X, indices, search.backend.scale)
            return distances[:, class_counts - 1].T

        with limit_threads(self.n_jobs):
            return np.stack(map_in_threads(compute_class_distances, self._searches), axis=2)

    def predict_proba_path(self, X: MatrixLike, ks: Iterable[int]) -> Iterator[FloatArray]:
        """Yield `predict_proba` for each number of neighbors in `ks`, from one search."""
        for distances in self.local_distances(X, ks):
            yield softmax(self._convert_to_logits(distances), axis=1)

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        return self._convert_to_logits(self.local_distances(X)[0])

    def _convert_to_logits(self, distances: FloatArray) -> FloatArray:
        distances = np.clip(distances, 1e-300, 1e300)
        # This floor keeps the logits moderate where a query coincides with a centroid.
        distances += 1e-6 * np.sort(distances, axis=1)[:, :2].max(axis=1, keepdims=True)
        log_distances = np.log(distances)
        dimension = min(self.n_features_in_, MAX_INTRINSIC_DIMENSION)
        return -dimension * (log_distances - log_distances.mean(axis=1, keepdims=True))

    def _prepare_searches(self) -> None:
        offsets = np.cumulative_sum(self._class_counts, include_initial=True)
        self._searches = [
            NeighborSearch(self._fit_X[start:stop]) for start, stop in pairwise(offsets)
        ]

    def _validate_loaded_state(self) -> None:
        n_samples = check_state_matrix(self, "_fit_X", (None, self.n_features_in_)).shape[0]
        shape = self.classes_.shape
        counts = check_state_array(self, "_class_counts", np.int64, shape, below=n_samples + 1)
        is_partition = counts.all() and counts.sum() == n_samples
        check_state(is_partition, "_class_counts must be positive and sum to the rows of _fit_X")
        self._prepare_searches()


def _compute_mean_distances(
    Q: MatrixLike, X: MatrixLike, indices: IntArray, scale: float
) -> FloatArray:
    """Return each query's distance to the mean of the first 1, 2, 3... samples of its `indices`."""
    squared_norms = np.empty(indices.shape)
    if sparse.issparse(X):
        Q = sparse.csr_array(Q, dtype=np.float64)
        sums = sparse.csr_array(Q.shape)
        for rank, sample_indices in enumerate(indices.T):
            sums += X[sample_indices]
            squared_norms[:, rank] = ((sums - (rank + 1) * Q) * scale).power(2).sum(axis=1)
    else:
        _sum_differences(as_dense(Q), X, indices, scale, np.empty(X.shape[1]), squared_norms)
    return np.sqrt(squared_norms) / scale / np.arange(1, indices.shape[1] + 1)


@kernel(fastmath=True)
def _sum_differences(
    Q: FloatArray,
    X: FloatArray,
    indices: IntArray,
    scale: float,
    sums: FloatArray,
    squared_norms: FloatArray,
) -> None:
    """Write the squared norm of each running sum of a query's differences from its neighbors.

    Requires valid `indices` into `X`, and a scratch value in `sums` for each feature.
    """
    n_features = X.shape[1]
    for i in range(len(Q)):
        query = span(Q, i * n_features)
        for j in range(n_features):
            sums[j] = 0
        for rank in range(indices.shape[1]):
            sample = span(X, indices[i, rank] * n_features)
            squared_norm = 0.0
            for j in range(n_features):
                sums[j] += (np.float64(sample[j]) - query[j]) * scale
                squared_norm += sums[j] * sums[j]
            squared_norms[i, rank] = squared_norm
