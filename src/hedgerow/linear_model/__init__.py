"""Logistic regression."""

from hedgerow.linear_model.logistic import LogisticClassifier

__all__ = ["LogisticClassifier"]
