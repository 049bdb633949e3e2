"""The k-nearest-neighbors classifier."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Self

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.label_columns import encode_label_columns, select_labels
from hedgerow._utils.sklearn_private import StrOptions
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.validation import as_dense
from hedgerow.base import Classifier, MultiLabelMixin
from hedgerow.neighbors.base import NeighborsBase, check_neighbor_count

TIE_MARGIN = 1e-9  # the fraction of its vote by which the nearest of tied classes is put ahead


class KNeighborsClassifier(MultiLabelMixin, Classifier, NeighborsBase):
    """Classify by a vote among the nearest training samples.

    The neighbors are exact. Equally distant samples are ordered by their index, and a tied vote
    goes to the class that has the nearest sample.

    Parameters
    ----------
    n_neighbors : int, default=5
        The number of neighbors that vote.
    weights : {"uniform", "distance"} or callable, default="uniform"
        "distance" weights a vote by its inverse distance. A callable maps an array of distances to
        an array of weights.
    algorithm, leaf_size
        Accepted as in scikit-learn, without effect: the data determines the search.
    p : float, default=2
        The power of the Minkowski metric.
    metric : str or callable, default="minkowski"
        Any of scikit-learn's. With "precomputed", `X` holds distances to the training samples.
    metric_params : dict, optional
        Such as ``w`` for Minkowski, and ``V`` or ``VI`` for Mahalanobis, which otherwise uses the
        covariance of the training samples.
    n_jobs : int, optional
        The number of threads. The default is every core.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,), or a list of one for each output
    outputs_2d_ : bool
        Whether `y` had several columns.
    effective_metric_ : str or callable
        `metric`, or the special name of a Minkowski metric, such as "euclidean".
    effective_metric_params_ : dict
    n_samples_fit_ : int

    Examples
    --------
    >>> model = KNeighborsClassifier(3).fit([[0], [1], [2], [3]], ["a", "a", "b", "b"])
    >>> model.predict([[1.1]]).tolist()
    ['a']
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **NeighborsBase._parameter_constraints,
        "weights": [StrOptions({"uniform", "distance"}), callable, None],
    }
    _serialized_attributes = ("_fit_X", "_y")

    classes_: Any

    def __init__(
        self,
        n_neighbors: int = 5,
        *,
        weights: str | Callable[[FloatArray], FloatArray] | None = "uniform",
        algorithm: str = "auto",
        leaf_size: int = 30,
        p: float | None = 2,
        metric: str | Callable[..., float] = "minkowski",
        metric_params: dict[str, Any] | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.algorithm = algorithm
        self.leaf_size = leaf_size
        self.p = p
        self.metric = metric
        self.metric_params = metric_params
        self.n_jobs = n_jobs

    def fit(self, X: MatrixLike, y: Any) -> Self:
        """Keep the training samples and their labels.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,) or (n_samples, n_outputs)
        """
        self._validate_params()
        X = self._validate_samples(X, reset=True)
        classes, class_indices = encode_label_columns(as_dense(y), X.shape[0])
        if self.n_neighbors is not None:
            check_neighbor_count(self.n_neighbors, X.shape[0])
        self._set_samples(X)
        self._y = class_indices
        self.outputs_2d_ = class_indices.ndim == 2
        self.classes_ = classes
        return self

    def predict_proba_path(self, X: MatrixLike, ks: Iterable[int]) -> Iterator[Any]:
        """Yield `predict_proba` for each number of neighbors in `ks`, from one search."""
        ks = list(ks)
        distances, indices = self.kneighbors(X, max(ks))
        for n_neighbors in ks:
            check_neighbor_count(n_neighbors, self.n_samples_fit_)
            weights = self._compute_weights(distances[:, :n_neighbors])
            if self.outputs_2d_:
                outputs = zip(self._y.T, self.classes_, strict=True)
                yield [_count_votes(y[indices], weights, len(classes)) for y, classes in outputs]
            else:
                yield _count_votes(self._y[indices], weights, len(self.classes_))

    def predict_proba(self, X: MatrixLike) -> Any:
        """Predict each class's fraction of the vote.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_queries, n_features), or None
            None predicts each training sample from the others.

        Returns
        -------
        ndarray of shape (n_queries, n_classes), or a list of one for each output
        """
        return next(self.predict_proba_path(X, [self.n_neighbors]))

    def predict(self, X: MatrixLike) -> Array:
        """Predict the class that wins the vote, for `X` as in `predict_proba`.

        Returns
        -------
        ndarray of shape (n_queries,) or (n_queries, n_outputs)
        """
        probabilities = self.predict_proba(X)
        return select_labels(self.classes_, probabilities)

    def _compute_weights(self, distances: FloatArray) -> FloatArray:
        if self.weights in ("uniform", None):
            return np.ones(distances.shape)
        if not callable(self.weights):
            # Relative to the nearest, so that samples at distance zero share the whole vote.
            nearest = distances[:, :1]
            return np.divide(
                nearest, distances, np.ones(distances.shape), where=distances > nearest
            )
        weights = np.array(self.weights(distances), np.float64, order="C")
        if not (weights.shape == distances.shape and (np.isfinite(weights) & (weights >= 0)).all()):
            raise ValueError("weights must return a finite, non-negative weight for each distance.")
        if not weights.any(axis=1).all():
            raise ValueError("weights returned zero for all neighbors of a query.")
        return weights

    def _validate_loaded_state(self) -> None:
        super()._validate_loaded_state()
        self.outputs_2d_ = isinstance(self.classes_, list)
        output_classes = self.classes_ if self.outputs_2d_ else [self.classes_]
        shape = (self.n_samples_fit_, len(output_classes))[: 2 if self.outputs_2d_ else 1]
        class_indices = check_state_array(self, "_y", np.int32, shape)
        is_in_range = (class_indices >= 0) & (class_indices < list(map(len, output_classes)))
        check_state(is_in_range.all(), "_y must hold indices into classes_")


def _count_votes(labels: IntArray, weights: FloatArray, n_classes: int) -> FloatArray:
    fractions = np.zeros((len(labels), n_classes))
    _accumulate_votes(labels, weights, fractions)
    return fractions


@kernel
def _accumulate_votes(labels: IntArray, weights: FloatArray, fractions: FloatArray) -> None:
    """Count the votes of the neighbors that have `weights`. Requires `fractions` to be zero."""
    n_neighbors = weights.shape[1]
    for i in range(len(labels)):
        votes = fractions[i]
        total = 0.0
        for j in range(n_neighbors):
            votes[labels[i, j]] += weights[i, j]
            total += weights[i, j]
        winner = labels[i, 0]
        for j in range(n_neighbors):
            if votes[labels[i, j]] > votes[winner] * (1 + TIE_MARGIN):
                winner = labels[i, j]
        for j in range(n_neighbors):
            if labels[i, j] != winner and votes[labels[i, j]] * (1 + TIE_MARGIN) >= votes[winner]:
                increment = votes[winner] * 2 * TIE_MARGIN
                votes[winner] += increment
                total += increment
        for label in range(len(votes)):
            votes[label] /= total
