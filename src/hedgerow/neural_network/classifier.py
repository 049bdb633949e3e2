"""The neural network estimator."""

from numbers import Integral, Real
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.utils import check_random_state

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.seeding import MAX_SEED
from hedgerow._utils.sklearn_private import Interval, StrOptions
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.threads import limit_threads
from hedgerow._utils.training_data import validate_training_data
from hedgerow._utils.validation import validate_features
from hedgerow.base import LogitClassifier, SparseInputMixin
from hedgerow.neural_network.embedding import fit_embedding
from hedgerow.neural_network.kernels import TrainingParams, get_layer_view, make_layout
from hedgerow.neural_network.network import NetworkEnsemble
from hedgerow.neural_network.training import TrainingConfig, train_ensemble

MIN_DEFAULT_STEPS = 600
BINARY_DEFAULT_EPOCHS = 12  # more classes get more, with the square root of their number
MAX_DEFAULT_EPOCHS = 40
FULL_PENALTY_BITS = 4000  # of labels; like a prior, the penalties matter less with more of them

_COUNT = Interval(Integral, 1, None, closed="left")
_NON_NEGATIVE = Interval(Real, 0, None, closed="left")


class NeuralNetClassifier(SparseInputMixin, LogitClassifier):
    """An ensemble of multilayer perceptrons, with numeric embeddings and early stopping.

    Each member is a network of rectified linear units, trained by AdamW at a learning rate that
    warms up and then falls linearly. The logits are the mean of the members'.

    Parameters
    ----------
    width : int, default=96
        The number of units in each hidden layer.
    depth : int, default=2
        The number of hidden layers.
    n_estimators : int, default=6
        The number of members, which train in parallel.
    n_steps : int, optional
        The maximum number of batches that each member trains on. The default is at least 600, and
        grows with the numbers of samples and classes.
    batch_size : int, default=96
        The number of samples in each step of the optimizer.
    learning_rate : float, default=0.003
        The peak of the schedule.
    alpha : float, default=1.2
        The weight decay, for each unit of learning rate. This and `l1_penalty` are multiplied by
        ``min(1, 4000 / (n_samples * log2(n_classes)))``.
    l1_penalty : float, default=0.17
        How far each step shrinks the first layer's weights toward zero, for each unit of learning
        rate. It removes irrelevant inputs.
    dropout : float, default=0.1
        The fraction of hidden units that each training sample omits.
    scaling : {"robust", "common"}, default="robust"
        "robust" scales each feature by its own interquartile range. "common" keeps their relative
        scales, which suits pixels and principal components. Both clip outliers smoothly.
    n_bins : int, default=24
        The maximum number of quantile bins that embed a feature with more than two values, for
        dense input and robust scaling. Wide input gets fewer, and 0 disables the embeddings.
    early_stopping : bool, default=True
        Whether each member holds out a tenth of the samples, to select the best checkpoint.
    random_state : int, RandomState or None, default=None
        Seeds the initial weights, the validation splits, the batches and dropout.
    n_jobs : int, optional
        The number of threads. The default is every core. The result doesn't depend on it.

    Attributes
    ----------
    network_ : NetworkEnsemble
    n_iter_ : int
        The number of steps at the selected checkpoint.

    Examples
    --------
    >>> model = NeuralNetClassifier(n_steps=200, random_state=0)
    >>> model.fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]).predict([[0, 1], [1, 1]])
    array([1, 0])
    """

    _parameter_constraints: ClassVar = {
        "width": [_COUNT],
        "depth": [_COUNT],
        "n_estimators": [_COUNT],
        "n_steps": [_COUNT, None],
        "batch_size": [_COUNT],
        "learning_rate": [Interval(Real, 0, None, closed="neither")],
        "alpha": [_NON_NEGATIVE],
        "l1_penalty": [_NON_NEGATIVE],
        "dropout": [Interval(Real, 0, 1, closed="left")],
        "scaling": [StrOptions({"robust", "common"})],
        "n_bins": [Interval(Integral, 0, None, closed="left")],
        "early_stopping": ["boolean"],
        "random_state": ["random_state"],
        "n_jobs": [Integral, None],
    }
    _serialized_attributes = ("network_",)

    def __init__(
        self,
        width: int = 96,
        depth: int = 2,
        *,
        n_estimators: int = 6,
        n_steps: int | None = None,
        batch_size: int = 96,
        learning_rate: float = 0.003,
        alpha: float = 1.2,
        l1_penalty: float = 0.17,
        dropout: float = 0.1,
        scaling: str = "robust",
        n_bins: int = 24,
        early_stopping: bool = True,
        random_state: Any = None,
        n_jobs: int | None = None,
    ) -> None:
        self.width = width
        self.depth = depth
        self.n_estimators = n_estimators
        self.n_steps = n_steps
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.alpha = alpha
        self.l1_penalty = l1_penalty
        self.dropout = dropout
        self.scaling = scaling
        self.n_bins = n_bins
        self.early_stopping = early_stopping
        self.random_state = random_state
        self.n_jobs = n_jobs

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Train the members.

        Parameters
        ----------
        X : array-like or sparse matrix of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
            Only their ratios matter.
        """
        data = validate_training_data(self, X, y, sample_weight)
        embedding = fit_embedding(data.X, self.n_bins, self.scaling)
        data = data._replace(
            X=embedding.transform(data.X), weights=data.weights / data.weights.mean()
        )
        config = self._make_config(data.X.shape[0], data.X.shape[1], len(data.classes))
        seeds = check_random_state(self.random_state).randint(MAX_SEED, size=self.n_estimators)
        with limit_threads(self.n_jobs):
            members, self.n_iter_ = train_ensemble(config, data, seeds)
        layers = [
            np.array([get_layer_view(config.layout, weights, layer) for weights in members])
            for layer in range(self.depth + 1)
        ]
        self.network_ = NetworkEnsemble(
            embedding, [layer[:, :-1] for layer in layers], [layer[:, -1] for layer in layers]
        )
        self.classes_ = data.classes
        return self

    def _make_config(self, n_samples: int, n_inputs: int, n_classes: int) -> TrainingConfig:
        sizes = [n_inputs, *[self.width] * self.depth, _count_outputs(n_classes)]
        layout = make_layout(sizes, int(self.batch_size))
        penalty_factor = min(FULL_PENALTY_BITS / (n_samples * np.log2(n_classes)), 1.0)
        params = TrainingParams(
            weight_decay=float(self.alpha) * penalty_factor,
            l1_penalty=float(self.l1_penalty) * penalty_factor,
            dropout_scale=1 / (1 - float(self.dropout)),
        )
        n_epochs = min(BINARY_DEFAULT_EPOCHS * np.sqrt(n_classes / 2), MAX_DEFAULT_EPOCHS)
        n_steps = self.n_steps or max(n_epochs * n_samples / self.batch_size, MIN_DEFAULT_STEPS)
        return TrainingConfig(layout, params, int(n_steps), self.learning_rate, self.early_stopping)

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        X = validate_features(self, X, accept_sparse=True)
        with limit_threads(self.n_jobs):
            outputs = self.network_.compute_outputs(X)
        return outputs if outputs.shape[1] > 1 else outputs * [0, 1]

    def _validate_loaded_state(self) -> None:
        network = getattr(self, "network_", None)
        check_state(isinstance(network, NetworkEnsemble), "network_ must be a NetworkEnsemble")
        embedding = self.network_.embedding
        if embedding is None:
            has_inputs = self.network_.weights[0].shape[1] == self.n_features_in_
        else:
            has_inputs = embedding.features.max() < self.n_features_in_
        check_state(has_inputs, f"network_ must read {self.n_features_in_} features")
        has_outputs = self.network_.biases[-1].shape[1] == _count_outputs(len(self.classes_))
        check_state(has_outputs and len(self.classes_) > 1, "network_ must score each class")


def _count_outputs(n_classes: int) -> int:
    return n_classes if n_classes > 2 else 1
