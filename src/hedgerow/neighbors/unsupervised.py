"""Neighbor queries without labels."""

from collections.abc import Callable
from itertools import pairwise
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.threads import limit_threads
from hedgerow.neighbors.base import NeighborsBase


class NearestNeighbors(NeighborsBase):
    """Find the exact nearest training samples of a query, or all those within a radius.

    Equally distant samples are ordered by their index.

    Parameters
    ----------
    n_neighbors : int, default=5
        The default of `kneighbors`.
    radius : float, default=1.0
        The default of `radius_neighbors`.
    algorithm, leaf_size, metric, p, metric_params, n_jobs
        As for `KNeighborsClassifier`.

    Attributes
    ----------
    effective_metric_, effective_metric_params_, n_samples_fit_
        As for `KNeighborsClassifier`.

    Examples
    --------
    >>> model = NearestNeighbors(n_neighbors=2).fit([[0], [1], [5]])
    >>> model.kneighbors([[4]])
    (array([[1., 3.]]), array([[2, 1]]))
    >>> model.radius_neighbors([[0.25]], return_distance=False)[0]
    array([0, 1])
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **NeighborsBase._parameter_constraints,
        "radius": [Interval(Real, 0, None, closed="both"), None],
    }
    _serialized_attributes = ("_fit_X",)

    def __init__(
        self,
        *,
        n_neighbors: int = 5,
        radius: float = 1.0,
        algorithm: str = "auto",
        leaf_size: int = 30,
        metric: str | Callable[..., float] = "minkowski",
        p: float | None = 2,
        metric_params: dict[str, Any] | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self.n_neighbors = n_neighbors
        self.radius = radius
        self.algorithm = algorithm
        self.leaf_size = leaf_size
        self.metric = metric
        self.p = p
        self.metric_params = metric_params
        self.n_jobs = n_jobs

    def fit(self, X: MatrixLike, y: Any = None) -> Self:
        """Keep the training samples.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : ignored
        """
        self._validate_params()
        self._set_samples(self._validate_samples(X, reset=True))
        return self

    def radius_neighbors(
        self,
        X: MatrixLike = None,
        radius: Any = None,
        return_distance: bool = True,
        sort_results: bool = False,
    ) -> Any:
        """Find the training samples within a radius of each query, the boundary included.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_queries, n_features), optional
            By default, the queries are the training samples, and none is its own neighbor.
        radius : float or array-like of shape (n_queries,), optional
            By default, the estimator's.
        return_distance : bool, default=True
        sort_results : bool, default=False
            Whether to order each query's neighbors by distance, instead of by index.

        Returns
        -------
        distances : ndarray of shape (n_queries,), of float64 arrays
            Only if `return_distance`.
        indices : ndarray of shape (n_queries,), of int64 arrays
        """
        if sort_results and not return_distance:
            raise ValueError("return_distance must be True if sort_results is True.")
        distances, indices, indptr = self._find_within_radius(X, radius, sort_results)
        if not return_distance:
            return _split_rows(indices, indptr)
        return _split_rows(distances, indptr), _split_rows(indices, indptr)

    def radius_neighbors_graph(
        self,
        X: MatrixLike = None,
        radius: Any = None,
        mode: str = "connectivity",
        sort_results: bool = False,
    ) -> MatrixLike:
        """Return `radius_neighbors` as a CSR matrix of shape (n_queries, n_samples_fit_).

        Its values are ones if `mode` is "connectivity", and distances if it is "distance".
        """
        return self._make_graph(*self._find_within_radius(X, radius, sort_results), mode)

    def _find_within_radius(
        self, X: MatrixLike, radius: Any, sort_results: bool
    ) -> tuple[FloatArray, IntArray, IntArray]:
        queries = self._validate_queries(X)
        radius = self.radius if radius is None else radius
        radii = np.asarray(radius, np.float64)
        if radii.shape not in ((), queries.shape[:1]) or not (radii >= 0).all():
            raise ValueError(
                f"radius is {radius}, but must be a non-negative number, or one for each query."
            )
        with limit_threads(self.n_jobs):
            distances, indices, indptr = self._search.find_within_radius(
                queries, np.broadcast_to(radii, queries.shape[:1])
            )
        if not sort_results:
            graph = sparse.csr_array(
                (distances, indices, indptr), (len(indptr) - 1, self.n_samples_fit_)
            )
            graph.sort_indices()
            distances, indices = graph.data, graph.indices.astype(np.int64, copy=False)
        if X is not None:
            return distances, indices, indptr
        is_self = indices == np.repeat(np.arange(queries.shape[0]), np.diff(indptr))
        removed_counts = np.searchsorted(np.flatnonzero(is_self), indptr)
        return distances[~is_self], indices[~is_self], indptr - removed_counts


def _split_rows(values: Array, indptr: IntArray) -> Array:
    """Return an object array that holds each row of a CSR matrix."""
    rows = (values[start:stop] for start, stop in pairwise(indptr.tolist()))
    return np.fromiter(rows, object, len(indptr) - 1)
