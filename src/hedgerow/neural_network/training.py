"""Training an ensemble of networks, with early stopping on their pooled out-of-fold loss.

Each member holds out a different fold. All members stop at the same checkpoint, because the loss
over all folds is much less noisy than that of one.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from hedgerow._jit.matrix_product import get_padded_row_count
from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow._utils.training_data import TrainingData
from hedgerow.calibration import make_stratified_folds
from hedgerow.neural_network.kernels import (
    DROPOUT_OFFSETS,
    Layout,
    TrainingParams,
    TrainingState,
    add_logits,
    get_layer_view,
    make_inputs,
    train_batches,
)

N_CHECKPOINTS = 30
MAX_CHECKPOINTS_WITHOUT_IMPROVEMENT = 5
AVERAGING_RATE = 0.4  # of the newest checkpoint in the moving average of the weights
WARMUP_FRACTION = 0.03
MIN_FOLDS = 10  # so that a member of a small ensemble still trains on most samples
MAX_FOLD_SIZE = 1000
MIN_EARLY_STOPPING_SAMPLES = 50
MAX_CALL_FLOPS = 1e10  # a kernel call then takes about 100 ms, which bounds the delay of Ctrl-C
INITIAL_GAIN = 1.0  # the squared bound of the uniform initial weights, times the fan-in


class TrainingConfig(NamedTuple):
    """What all members share."""

    layout: Layout
    params: TrainingParams
    n_steps: int
    learning_rate: float
    early_stopping: bool


class MemberTrainer:
    """One network in training. `data` holds the embedded features, with weights that average 1."""

    def __init__(
        self, config: TrainingConfig, data: TrainingData, validation_indices: IntArray, seed: int
    ) -> None:
        self.config = config
        self.data = data
        self.inputs = make_inputs(data.X)
        self.validation_indices = validation_indices
        self.train_indices = np.delete(np.arange(len(data.weights)), validation_indices)
        self.pending_indices = self.train_indices[:0]
        self.rng = np.random.default_rng(seed)
        self.state = self._allocate_state()
        self._initialize_weights()
        self.averaged_weights = self.state.weights.copy()

    def _allocate_state(self) -> TrainingState:
        layout = self.config.layout
        max_stride = layout.strides[1:].max()
        sizes = [
            *[layout.weight_offsets[-1]] * 4,
            layout.activation_offsets[-1],
            layout.sizes[1:].max() * max_stride,
            get_padded_row_count(layout.batch_size) * max_stride,
            DROPOUT_OFFSETS + max_stride,
        ]
        state = TrainingState(*(allocate_aligned_zeros(size, np.float32) for size in sizes))
        scale = self.config.params.dropout_scale
        state.dropout_mask[self.rng.random(len(state.dropout_mask)) * scale < 1] = scale
        return state

    def _initialize_weights(self) -> None:
        """Draw uniform weights, scaled by the norm of a layer's input, and set the prior logits."""
        layout = self.config.layout
        subset = self.data.X[:: -(-len(self.data.weights) // 500)]
        values = subset.data if sparse.issparse(subset) else subset
        squared_norm = max(float(np.square(values).sum()) / subset.shape[0], 1.0)
        for layer in range(len(layout.sizes) - 1):
            view = get_layer_view(layout, self.state.weights, layer)
            bound = np.sqrt(INITIAL_GAIN / (squared_norm if layer == 0 else layout.sizes[layer]))
            view[:] = (2 * self.rng.random(view.shape, np.float32) - 1) * bound
        counts = np.bincount(self.data.class_indices, self.data.weights, len(self.data.classes))
        log_priors = np.log(counts + 0.5)
        view[-1] = np.diff(log_priors) if len(counts) == 2 else log_priors - log_priors.mean()

    def _draw_batches(self, n_batches: int) -> IntArray:
        """Return the next batches of a stream of shuffled epochs."""
        count = n_batches * self.config.layout.batch_size
        n_epochs = -(-(count - len(self.pending_indices)) // len(self.train_indices))
        epochs = np.tile(self.train_indices, (max(n_epochs, 0), 1))
        stream = np.append(self.pending_indices, self.rng.permuted(epochs, axis=1))
        self.pending_indices = stream[count:]
        return stream[:count].reshape(n_batches, -1)

    def train_steps(self, steps: slice) -> float:
        """Take `steps`, update the averaged weights, and return their summed validation loss."""
        layout, params, n_steps, learning_rate, _ = self.config
        step_flops = 6 * layout.batch_size * len(self.state.weights)
        for call in make_batches(steps.stop - steps.start, int(MAX_CALL_FLOPS / step_flops) + 1):
            raise_if_cancelled()
            progress = (steps.start + np.arange(call.start, call.stop) + 0.5) / n_steps
            rates = learning_rate * np.minimum(progress / WARMUP_FRACTION, 1 - progress)
            train_batches(
                layout,
                self.state,
                params,
                self.inputs,
                self.data.class_indices,
                self.data.weights,
                self._draw_batches(len(rates)),
                rates,
                steps.start + call.start,
            )
        averaging_rate = AVERAGING_RATE if steps.start else 1
        change = self.state.weights - self.averaged_weights
        self.averaged_weights = self.averaged_weights + averaging_rate * change
        return self._compute_validation_loss() if len(self.validation_indices) else 0.0

    def _compute_validation_loss(self) -> float:
        layout = self.config.layout
        samples = self.validation_indices
        logits = np.zeros((len(samples), layout.sizes[-1]))
        activations = self.state.activations
        add_logits(layout, self.averaged_weights, activations, self.inputs, samples, logits)
        logits = logits * [0, 1] if logits.shape[1] == 1 else logits
        true_logits = logits[np.arange(len(samples)), self.data.class_indices[samples]]
        return float(self.data.weights[samples] @ (np.logaddexp.reduce(logits, 1) - true_logits))


def _select_validation_sets(data: TrainingData, n_members: int, seed: int) -> list[IntArray]:
    """Return the samples that each member holds out: none if there are too few."""
    class_counts = np.bincount(data.class_indices)
    n_folds = max(n_members, MIN_FOLDS)
    if class_counts[class_counts > 1].sum() < max(n_folds, MIN_EARLY_STOPPING_SAMPLES):
        return [np.empty(0, np.intp)] * n_members
    splits = make_stratified_folds(data.class_indices, n_folds, seed=seed)
    return [fold[:: -(-len(fold) // MAX_FOLD_SIZE)].copy() for _, fold in splits[:n_members]]


def train_ensemble(
    config: TrainingConfig, data: TrainingData, seeds: IntArray
) -> tuple[list[FloatArray], int]:
    """Train a member for each seed. Return their flat weights, and the steps that these took."""
    folds: list[IntArray] = [np.empty(0, np.intp)] * len(seeds)
    if config.early_stopping:
        folds = _select_validation_sets(data, len(seeds), seeds[0])
    members = map_in_threads(
        lambda args: MemberTrainer(config, data, *args), zip(folds, seeds, strict=True)
    )
    best_loss = np.inf
    best_index = 0
    best_weights = None
    checkpoints = make_batches(config.n_steps, -(-config.n_steps // N_CHECKPOINTS))
    for index, steps in enumerate(checkpoints):
        loss = sum(map_in_threads(partial(MemberTrainer.train_steps, steps=steps), members))
        if loss <= best_loss:
            best_loss = loss
            best_index = index
            best_weights = [member.averaged_weights for member in members]
        elif index - best_index >= MAX_CHECKPOINTS_WITHOUT_IMPROVEMENT:
            break
    if best_weights is None or not np.isfinite(best_weights).all():
        raise ValueError(f"Training diverged at learning_rate={config.learning_rate}. Lower it.")
    return best_weights, checkpoints[best_index].stop
