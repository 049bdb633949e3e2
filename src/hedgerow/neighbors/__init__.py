"""Exact nearest neighbors, and classifiers that use class means."""

from hedgerow.neighbors.centroid import NearestCentroid
from hedgerow.neighbors.knn import KNeighborsClassifier
from hedgerow.neighbors.local_centroid import NearestLocalCentroid
from hedgerow.neighbors.mahalanobis import MahalanobisClassifier
from hedgerow.neighbors.unsupervised import NearestNeighbors

__all__ = [
    "KNeighborsClassifier",
    "MahalanobisClassifier",
    "NearestCentroid",
    "NearestLocalCentroid",
    "NearestNeighbors",
]
