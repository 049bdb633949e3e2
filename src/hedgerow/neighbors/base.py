"""What the estimators that search their training samples share."""

import warnings
from collections.abc import Callable
from numbers import Integral, Real
from typing import Any, ClassVar

import numpy as np
from scipy import sparse
from sklearn import get_config
from sklearn.metrics import DistanceMetric
from sklearn.neighbors import VALID_METRICS, BallTree, KDTree
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import Interval, StrOptions, import_neighbors_mixin
from hedgerow._utils.state_checks import check_state, check_state_matrix
from hedgerow._utils.threads import limit_threads
from hedgerow._utils.validation import validate_features
from hedgerow.base import Model
from hedgerow.exceptions import UnsupportedError
from hedgerow.neighbors.heap import NO_SAMPLE
from hedgerow.neighbors.metrics import POWER_BY_METRIC
from hedgerow.neighbors.search import NeighborSearch

MAX_POWER = 32  # higher powers of small differences underflow, and are close to Chebyshev anyway
METRIC_BY_POWER = {1: "manhattan", 2: "euclidean", np.inf: "chebyshev"}


class NeighborsBase(import_neighbors_mixin(), Model):  # type: ignore[misc]
    """An estimator that keeps its training samples in `_fit_X`, and finds their neighbors.

    It overrides all public methods of `KNeighborsMixin`, by which other libraries recognize it.
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "n_neighbors": [Interval(Integral, 1, None, closed="left"), None],
        "algorithm": [StrOptions({"auto", "ball_tree", "kd_tree", "brute"})],
        "leaf_size": [Interval(Integral, 1, None, closed="left")],
        "p": [Interval(Real, 0, None, closed="right"), None],
        "metric": [
            StrOptions({"p", *POWER_BY_METRIC, *VALID_METRICS["brute"]}),
            callable,
            DistanceMetric,
        ],
        "metric_params": [dict, None],
        "n_jobs": [Integral, None],
    }

    n_neighbors: int
    p: float | None
    metric: str | Callable[..., float]
    metric_params: dict[str, Any] | None
    n_jobs: int | None
    _fit_X: MatrixLike  # noqa: N815 (scikit-learn's name)

    def kneighbors(
        self, X: MatrixLike = None, n_neighbors: int | None = None, return_distance: bool = True
    ) -> Any:
        """Find the nearest training samples of each query.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_queries, n_features), optional
            By default, the queries are the training samples, and none is its own neighbor.
        n_neighbors : int, optional
            By default, the estimator's.
        return_distance : bool, default=True

        Returns
        -------
        distances : ndarray of shape (n_queries, n_neighbors), dtype float64
            Nearest first. Only if `return_distance`.
        indices : ndarray of shape (n_queries, n_neighbors), dtype int64
        """
        queries = self._validate_queries(X)
        n_neighbors = self.n_neighbors if n_neighbors is None else n_neighbors
        check_neighbor_count(n_neighbors, self.n_samples_fit_, excludes_self=X is None)
        n_searched = n_neighbors + 1 if X is None else n_neighbors
        with limit_threads(self.n_jobs):
            distances, indices = self._search.find_nearest(queries, n_searched)
        if self.metric == "precomputed" and (indices[:, -1] == NO_SAMPLE).any():
            raise ValueError(
                f"{n_searched} neighbors per samples are required, but some samples have only "
                f"{np.diff(queries.indptr).min()} in the precomputed graph."
            )
        if X is None:
            is_other = indices != np.arange(len(indices))[:, None]
            is_other[is_other.all(axis=1), -1] = False  # duplicates preceded the sample itself
            distances = distances[is_other].reshape(-1, n_neighbors)
            indices = indices[is_other].reshape(-1, n_neighbors)
        return (distances, indices) if return_distance else indices

    def kneighbors_graph(
        self, X: MatrixLike = None, n_neighbors: int | None = None, mode: str = "connectivity"
    ) -> MatrixLike:
        """Return the result of `kneighbors` as a CSR matrix of shape (n_queries, n_samples_fit_).

        Its values are ones if `mode` is "connectivity", and distances if it is "distance".
        """
        distances, indices = self.kneighbors(X, n_neighbors)
        indptr = np.arange(0, indices.size + 1, indices.shape[1])
        return self._make_graph(distances.ravel(), indices.ravel(), indptr, mode)

    def _make_graph(
        self, distances: FloatArray, indices: IntArray, indptr: IntArray, mode: str
    ) -> MatrixLike:
        if mode not in ("connectivity", "distance"):
            raise ValueError(
                f'Unsupported mode, must be one of "connectivity", or "distance" but got "{mode}" '
                "instead."
            )
        data = distances if mode == "distance" else np.ones(len(indices))
        is_array = get_config().get("sparse_interface") == "sparray"
        graph_type = sparse.csr_array if is_array else sparse.csr_matrix
        return graph_type((data, indices, indptr), (len(indptr) - 1, self.n_samples_fit_))

    def _validate_queries(self, X: MatrixLike) -> MatrixLike:
        """Return `X` validated, or the training samples if it is None."""
        if X is not None:
            return self._validate_samples(X, reset=False)
        check_is_fitted(self)
        return self._fit_X

    def _validate_samples(self, X: MatrixLike, *, reset: bool) -> MatrixLike:
        """Validate `X`. For training, it may also be an index that holds the samples."""
        if reset and isinstance(X, KDTree | BallTree):
            X = np.asarray(X.data)
        elif reset:
            X = getattr(X, "_fit_X", X)
        is_precomputed = self.metric == "precomputed"
        if is_precomputed and sparse.issparse(X) and X.format not in ("csr", "csc", "coo", "lil"):
            raise TypeError(
                f"Sparse matrix in {X.format!r} format is not supported due to its handling of "
                "explicit zeros, which are distances in a precomputed graph."
            )
        accept_nan = self.metric == "nan_euclidean"
        X = validate_features(self, X, reset=reset, accept_sparse=True, accept_nan=accept_nan)
        if is_precomputed and X.min() < 0:
            raise ValueError(
                f"Negative values in data passed to precomputed distance matrix: {X.min()}."
            )
        if is_precomputed and reset and X.shape[0] != X.shape[1]:
            raise ValueError(f"Precomputed matrix must be square, but X has shape {X.shape}.")
        return X

    def _set_samples(self, X: MatrixLike) -> None:
        """Keep the validated training samples, and prepare to search them."""
        metric, params = self._resolve_metric()
        self._search = NeighborSearch(X, metric, **params)
        self._fit_X = X
        self.effective_metric_ = metric
        self.effective_metric_params_ = params
        self.n_samples_fit_ = X.shape[0]

    def _resolve_metric(self) -> tuple[str | Callable[..., float], dict[str, Any]]:
        """Return the metric and its parameters, with a Minkowski metric under its special name."""
        params = dict(self.metric_params or {})
        if self.metric not in ("minkowski", "p"):
            return self.metric, params
        if params.get("p", self.p) != self.p and self.p is not None:
            message = f"metric_params['p'] overrides p={self.p}. Pass p=None to confirm that."
            warnings.warn(message, SyntaxWarning, stacklevel=4)  # scikit-learn's category
        power = params.setdefault("p", self.p)
        if not isinstance(power, Real) or not float(power) > 0:
            raise ValueError(f"p is {power}, but the Minkowski metric needs a positive number.")
        if MAX_POWER < float(power) < np.inf:
            raise UnsupportedError(f"p is {power}. Give one of at most {MAX_POWER}, or inf.")
        if params.get("w") is None and power in METRIC_BY_POWER:
            params.pop("w", None)
            return METRIC_BY_POWER[params.pop("p")], params
        return "minkowski", params

    def _validate_loaded_state(self) -> None:
        X = check_state_matrix(self, "_fit_X", (None, self.n_features_in_))
        check_state(X.shape[0] > 0, "_fit_X must have a sample")
        is_square = X.shape[0] == X.shape[1]
        check_state(is_square or self.metric != "precomputed", "_fit_X must be square")
        self._set_samples(X)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.pairwise = tags.input_tags.positive_only = self.metric == "precomputed"
        tags.input_tags.allow_nan = self.metric == "nan_euclidean"
        return tags


def check_neighbor_count(n_neighbors: Any, n_samples: int, *, excludes_self: bool = False) -> None:
    """Raise unless `n_neighbors` can be found among `n_samples` training samples."""
    if not isinstance(n_neighbors, int | np.integer):
        raise TypeError(f"n_neighbors does not take {type(n_neighbors)} value, enter integer value")
    if n_neighbors <= 0:
        raise ValueError(f"Expected n_neighbors > 0. Got {n_neighbors}.")
    if n_neighbors > (n_samples - 1 if excludes_self else n_samples):
        raise ValueError(
            f"Expected n_neighbors {'<' if excludes_self else '<='} n_samples_fit, but "
            f"n_neighbors = {n_neighbors}, n_samples_fit = {n_samples} (n_samples = {n_samples})."
        )
