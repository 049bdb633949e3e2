"""Format 1 to 2: logistic regression, naive Bayes and the neural network."""

import numpy as np

from hedgerow.persistence.record import ModelRecord


def convert_logistic(record: ModelRecord) -> None:
    """Move the coefficients to a `LinearModel`."""
    record.nest_state("linear_model_", "LinearModel", coef="coef_", intercept="intercept_")


def convert_naive_bayes(record: ModelRecord) -> None:
    """Move the coefficients to a `NaiveBayesModel`."""
    record.nest_state(
        "model_",
        "NaiveBayesModel",
        coef="coef_",
        intercept="intercept_",
        center="centre_",
        square_coef="square_coef_",
    )


def convert_neural_net(record: ModelRecord) -> None:
    """Make the network an ensemble of one member, without an embedding."""
    if record.state:
        weights, biases = (
            [np.asarray(layer, np.float32)[None] for layer in record.state.pop(key)]
            for key in ("coefs_", "intercepts_")
        )
        fields = {"embedding": None, "weights": weights, "biases": biases}
        record.state["network_"] = ModelRecord("NetworkEnsemble", state=fields)


CONVERTERS = {
    "LogisticClassifier": convert_logistic,
    "NaiveBayesClassifier": convert_naive_bayes,
    "NeuralNetClassifier": convert_neural_net,
}
