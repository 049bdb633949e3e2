"""Labels and raw predictions in the layout that the boosting kernels read."""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.simd import allocate_aligned, allocate_aligned_zeros
from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow.ensemble.gradient_boosting.kernels import state
from hedgerow.ensemble.gradient_boosting.kernels.state import BLOCK_SIZE, Targets
from hedgerow.tree.kernels.state import Record
from hedgerow.tree.selection import take_rows


class LabeledData(NamedTuple):
    """Encoded samples with their labels and weights."""

    X: MatrixLike
    class_indices: IntArray
    sample_weight: FloatArray

    def take_samples(self, indices: IntArray, n_jobs: int | None) -> LabeledData:
        """Return the samples at `indices`."""
        X = take_rows(self.X, indices, n_jobs) if type(self.X) is np.ndarray else self.X[indices]
        return LabeledData(X, self.class_indices[indices], self.sample_weight[indices])


def count_outputs(n_classes: int) -> int:
    """Return the number of trees in a round."""
    return 1 if n_classes == 2 else n_classes


def make_loss_config(loss: str, n_classes: int) -> Record:
    """Return a record of `CONFIG_DTYPE` with the fields that `evaluate_loss` reads."""
    config = allocate_aligned_zeros(1, state.CONFIG_DTYPE)[0]
    log_loss = state.BINOMIAL if n_classes == 2 else state.MULTINOMIAL
    config["loss"] = state.EXPONENTIAL if loss == "exponential" else log_loss
    config["n_outputs"] = count_outputs(n_classes)
    config["subsample"] = 1
    config["tracks_loss"] = True
    return config


def make_targets(data: LabeledData, weight_scale: float, baseline: FloatArray) -> Targets:
    """Return targets whose weights are divided by `weight_scale`, predicted as `baseline`."""
    n_samples = len(data.class_indices)
    padded_length = n_samples + -n_samples % BLOCK_SIZE
    targets = Targets(
        class_indices=allocate_aligned_zeros(padded_length, np.int32),
        sample_weight=allocate_aligned_zeros(padded_length, np.float32),
        raw_predictions=allocate_aligned((len(baseline), padded_length), np.float32),
        residuals=allocate_aligned((len(baseline), padded_length), np.float32),
        padded_length=padded_length,
    )
    targets.class_indices[:n_samples] = data.class_indices
    np.divide(data.sample_weight, weight_scale, out=targets.sample_weight[:n_samples])
    targets.raw_predictions[:] = baseline[:, None]
    return targets
