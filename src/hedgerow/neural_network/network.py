"""The fitted state: multilayer perceptrons of one shape, whose logits are averaged."""

from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace

import numpy as np

from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.base import FittedState
from hedgerow.neural_network.embedding import FeatureEmbedding
from hedgerow.neural_network.kernels import (
    Layout,
    add_logits,
    get_layer_view,
    make_inputs,
    make_layout,
)

KERNEL_BATCH_SIZE = 48  # samples whose activations stay in the cache
TASK_SIZE = 1024  # samples that a thread embeds and predicts at a time


@dataclass(frozen=True, eq=False)
class NetworkEnsemble(FittedState):
    """Networks that compute ``H @ weights[l][m] + biases[l][m]`` in layer l of member m.

    Every layer but the last is followed by ReLU. The logits are the mean of the members' outputs.

    Attributes
    ----------
    embedding : FeatureEmbedding or None
        The map from features to inputs. None, in files of format 1, is the identity.
    weights : list of ndarray of shape (n_members, n_layer_inputs, n_layer_outputs), dtype float32
    biases : list of ndarray of shape (n_members, n_layer_outputs), dtype float32
        For two classes, the last layer has one output: the log-odds of the second class.
    """

    embedding: FeatureEmbedding | None
    weights: list[FloatArray]
    biases: list[FloatArray]

    @cached_property
    def _packed_weights(self) -> tuple[Layout, FloatArray]:
        """The kernels' layout, and a row of flat weights for each member."""
        n_members, n_inputs, _ = self.weights[0].shape
        sizes = [n_inputs, *(biases.shape[1] for biases in self.biases)]
        layout = make_layout(sizes, KERNEL_BATCH_SIZE)
        packed = allocate_aligned_zeros((n_members, layout.weight_offsets[-1]), np.float32)
        for member, layer in np.ndindex(n_members, len(self.weights)):
            view = get_layer_view(layout, packed[member], layer)
            view[:-1] = self.weights[layer][member]
            view[-1] = self.biases[layer][member]
        return layout, packed

    def compute_outputs(self, X: MatrixLike) -> FloatArray:
        """Return the mean outputs for an array or CSR matrix: float64, (n_samples, n_outputs)."""
        layout, packed = self._packed_weights
        outputs = np.zeros((X.shape[0], layout.sizes[-1]))

        def predict_batch(batch: slice) -> None:
            features = X[batch] if self.embedding is None else self.embedding.transform(X[batch])
            if features.shape[1] != layout.sizes[0]:
                raise ValueError(f"The network has {layout.sizes[0]} inputs, not {X.shape[1]}.")
            inputs = make_inputs(features)
            samples = np.arange(features.shape[0])
            activations = allocate_aligned_zeros(layout.activation_offsets[-1], np.float32)
            for weights in packed:
                add_logits(layout, weights, activations, inputs, samples, outputs[batch])

        map_in_threads(predict_batch, make_batches(len(outputs), TASK_SIZE))
        return outputs / len(packed)

    def validate(self) -> None:
        """Raise `ValueError` unless the layers are finite and their shapes chain."""
        are_lists = isinstance(self.weights, list) and isinstance(self.biases, list)
        check_state(
            are_lists and len(self.weights) == len(self.biases) > 0,
            "weights and biases must be lists with an array for each layer",
        )
        n_members = n_units = None
        if self.embedding is not None:
            is_embedding = isinstance(self.embedding, FeatureEmbedding)
            check_state(is_embedding, "embedding must be a FeatureEmbedding")
            n_units = len(self.embedding.features)
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layer = SimpleNamespace(weights=weights, biases=biases)
            check_state_array(layer, "weights", np.float32, (n_members, n_units, None))
            check_state(weights.size, "weights must not be empty")
            n_members, _, n_units = weights.shape
            check_state_array(layer, "biases", np.float32, (n_members, n_units))
