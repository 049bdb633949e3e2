"""An ensemble of multilayer perceptrons for tabular data."""

from hedgerow.neural_network.classifier import NeuralNetClassifier

__all__ = ["NeuralNetClassifier"]
