"""Converters of the classifiers that measure Euclidean or Mahalanobis distances."""

from itertools import pairwise
from typing import Any

import numpy as np

from hedgerow._utils.validation import as_dense
from hedgerow.exceptions import InputError
from hedgerow.export.classifiers import compute_squared_distances, convert_classifier
from hedgerow.export.graph import Tensor, concatenate_columns, lookup_rows, select_where
from hedgerow.export.transformers import Input, to_matrix
from hedgerow.neighbors import (
    KNeighborsClassifier,
    MahalanobisClassifier,
    NearestCentroid,
    NearestLocalCentroid,
)
from hedgerow.neighbors.distance import VECTOR_WIDTH, choose_scale
from hedgerow.neighbors.knn import TIE_MARGIN
from hedgerow.neighbors.local_centroid import MAX_INTRINSIC_DIMENSION

EXTRA_CANDIDATES = 100  # beyond k, whose exact distances are computed in order to break ties
TIE_RESOLUTION = 1e-10  # of the points' variance; closer approximate distances count as tied


def _select_smallest(values: Tensor, count: int) -> list[Tensor]:
    """Return each row's `count` smallest values and their indices, stably sorted."""
    return values.graph.add_node("TopK", values, [count], n_outputs=2, axis=1, largest=0)


def _compute_exact_distances(X: Tensor, points: Any, indices: Tensor) -> Tensor:
    """Return the squared distances to ``points[indices]``, as in `compute_reduced_distance`.

    The order of the sum matters, because it decides among neighbors that are tied but for rounding.
    """

    def square_differences(columns: range) -> Tensor:
        differences = lookup_rows(points[:, columns], indices) - X.take_columns(columns).add_axis(1)
        return differences * differences

    n_features = points.shape[1]
    n_vectorized = n_features - n_features % VECTOR_WIDTH
    terms = [
        square_differences(range(index, index + 1)) for index in range(n_vectorized, n_features)
    ]
    if n_vectorized:
        starts = range(0, n_vectorized, VECTOR_WIDTH)
        first, *others = (
            square_differences(range(start, start + VECTOR_WIDTH)) for start in starts
        )
        lanes = sum(others, first)
        for _ in range(VECTOR_WIDTH.bit_length() - 1):
            low, high = X.graph.add_node("Split", lanes, n_outputs=2, axis=2, num_outputs=2)
            lanes = low + high
        terms.insert(0, lanes)
    return sum(terms[1:], terms[0]).sum_axis(2)


def _find_nearest(X: Tensor, points: Any, n_neighbors: int) -> tuple[Tensor, Tensor]:
    """Return the distances to each sample's nearest `points`, and their indices."""
    points = np.asarray(as_dense(points), np.float64)
    n_candidates = min(len(points), n_neighbors + EXTRA_CANDIDATES)
    resolution = TIE_RESOLUTION * (points.var(axis=0).sum() or 1.0)
    approximate = (compute_squared_distances(X, points) / resolution).apply("Round")
    _, candidates = _select_smallest(approximate, n_candidates)
    candidates, _ = _select_smallest(candidates, n_candidates)
    squared_distances, ranks = _select_smallest(
        _compute_exact_distances(X, points, candidates), n_neighbors
    )
    return squared_distances.apply("Sqrt"), candidates.apply("GatherElements", ranks, axis=1)


def _check_option(model: Any, name: str, value: Any, supported_values: tuple[Any, ...]) -> None:
    if value not in supported_values:
        raise InputError(f"{type(model).__name__} with {name}={value!r} can't be exported to ONNX.")


@convert_classifier.register
def _convert_neighbors(model: KNeighborsClassifier, X: Input) -> Tensor:
    _check_option(model, "metric", model.effective_metric_, ("euclidean",))
    _check_option(model, "metric_params", model.metric_params or None, (None,))
    _check_option(model, "weights", model.weights, ("uniform", "distance", None))
    distances, indices = _find_nearest(to_matrix(X), model._fit_X, model.n_neighbors)
    votes = lookup_rows(np.eye(len(model.classes_)), lookup_rows(model._y, indices))
    if model.weights == "distance":
        nearest = distances.take_columns([0])
        votes = votes * select_where(distances > nearest, nearest / distances, 1.0).add_axis(2)
    totals = votes.sum_axis(1)
    margins = totals * TIE_MARGIN  # ONNX Runtime would drop a factor that is 1 in float32
    is_top = (totals + margins >= totals.apply("ReduceMax", [1])).cast_to(np.float64)
    # Of tied classes, the one with the nearest neighbor gets a slightly larger vote.
    ranks = np.arange(model.n_neighbors, 0.0, -1)[:, None]
    voter_ranks = (votes > 0.0).cast_to(np.float64) * ranks
    proximities = voter_ranks.apply("ReduceMax", [1], keepdims=0) * is_top
    is_winner = proximities >= proximities.apply("ReduceMax", [1])
    is_tied = is_top.sum_axis(1, keepdims=True) > 1.0
    return select_where(is_winner & is_tied, totals + 2.0 * margins, totals).normalize_rows()


@convert_classifier.register
def _convert_local_centroids(model: NearestLocalCentroid, X: Input) -> Tensor:
    queries = to_matrix(X)
    columns = []
    for start, stop in pairwise(np.cumulative_sum(model._class_counts, include_initial=True)):
        points = as_dense(model._fit_X[start:stop])
        n_neighbors = min(model.n_neighbors, len(points))
        _, indices = _find_nearest(queries, points, n_neighbors)
        differences = lookup_rows(points, indices) - queries.add_axis(1)
        offsets = differences.sum_axis(1) / float(n_neighbors)
        columns.append((offsets * offsets).sum_axis(1, keepdims=True).apply("Sqrt"))
    distances = concatenate_columns(columns).apply("Max", 1e-300)
    two_nearest, _ = _select_smallest(distances, min(2, len(columns)))
    distances = distances + two_nearest.take_columns([-1]) * 1e-6
    return distances.apply("Log") * -float(min(model.n_features_in_, MAX_INTRINSIC_DIMENSION))


@convert_classifier.register
def _convert_centroids(model: NearestCentroid, X: Input) -> Tensor:
    _check_option(model, "metric", model.metric, ("euclidean",))
    _check_option(model, "priors", str(model.priors), ("uniform",))
    typical_std = np.sqrt(np.mean(model.within_class_std_dev_**2))
    scale = 1 / typical_std if typical_std else choose_scale(model.centroids_ - model.centroids_[0])
    return compute_squared_distances(to_matrix(X), model.centroids_) * -(float(scale) ** 2)


@convert_classifier.register
def _convert_mahalanobis(model: MahalanobisClassifier, X: Input) -> Tensor:
    state = model.model_
    columns = []
    for index, mean in enumerate(state.means):
        covariance = state.covariances[index % len(state.covariances)]
        whitened = (to_matrix(X) - mean) @ covariance.whiten_rows(np.diag(state.feature_scales))
        log_determinant = covariance.compute_log_determinant() if model.likelihood else 0.0
        columns.append(((whitened * whitened).sum_axis(1, keepdims=True) + log_determinant) * -0.5)
    return concatenate_columns(columns)
