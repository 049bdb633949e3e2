"""Decision trees, and the binning, grower and predictor that all tree ensembles share."""

from hedgerow.tree.classifier import DecisionTreeClassifier, ExtraTreeClassifier

__all__ = ["DecisionTreeClassifier", "ExtraTreeClassifier"]
