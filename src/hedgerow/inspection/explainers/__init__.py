"""The evidence that each family of classifiers gives. Importing a module registers its family."""

from hedgerow.inspection.explainers import composites, linear, neighbors, trees, votes
from hedgerow.inspection.explainers.base import explain_sample

__all__ = ["composites", "explain_sample", "linear", "neighbors", "trees", "votes"]
