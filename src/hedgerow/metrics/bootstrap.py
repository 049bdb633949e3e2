"""Bootstrap resamples of weighted samples, and their confidence intervals.

Samples are assigned to *blocks* that are resampled together. That keeps a group's samples together,
and makes the cost of a sum over all resamples independent of the number of samples.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray

N_RESAMPLES = 199  # locates the ends of a 95% interval to about a tenth of its half-width
MAX_BLOCKS = 500  # keeps the counts in cache, and the interval's width within 3%
TAIL_FRACTION = 0.025  # of the resamples lies beyond each end of an interval


@dataclass(frozen=True)
class Resamples:
    """The original samples, as resample 0, followed by any bootstrap resamples.

    Attributes
    ----------
    sample_weight : ndarray of shape (n_samples,), dtype float64
    block_indices : ndarray of shape (n_samples,), dtype intp
    block_counts : ndarray of shape (n_blocks, n_resamples), dtype float64
        How often each resample repeats each block.
    group_count : int
        The number of independent samples or groups.
    """

    sample_weight: FloatArray
    block_indices: IntArray
    block_counts: FloatArray
    group_count: int

    @classmethod
    def make_identity(cls, n_samples: int, sample_weight: Array | None = None) -> Self:
        """Return only the original samples."""
        weights = np.ones(n_samples) if sample_weight is None else np.array(sample_weight, float)
        return cls(weights, np.zeros(n_samples, np.intp), np.ones((1, 1)), n_samples)

    @classmethod
    def make_bootstrap(cls, groups: Array, seed: int, sample_weight: Array | None = None) -> Self:
        """Return the original samples and `N_RESAMPLES` resamples of whole `groups`."""
        rng = np.random.default_rng(seed)
        unique_groups, group_indices = np.unique(groups, return_inverse=True)
        n_blocks = min(len(unique_groups), MAX_BLOCKS)
        counts = rng.multinomial(n_blocks, np.full(n_blocks, 1 / n_blocks), N_RESAMPLES)
        block_counts = np.ascontiguousarray(np.vstack([np.ones(n_blocks), counts]).T)
        block_indices = (rng.permutation(len(unique_groups)) % n_blocks)[group_indices]
        weights = cls.make_identity(len(groups), sample_weight).sample_weight
        return cls(weights, block_indices, block_counts, len(unique_groups))

    def compute_sums(self, values: Array | float = 1.0) -> FloatArray:
        """Return the weighted sum of `values` in each resample, of shape (n_resamples,)."""
        weights = values * self.sample_weight
        return np.bincount(self.block_indices, weights, len(self.block_counts)) @ self.block_counts

    def compute_class_sums(
        self, class_indices: IntArray, n_classes: int, values: Array | float = 1.0
    ) -> FloatArray:
        """Return `compute_sums` for each class, of shape (n_classes, n_resamples)."""
        n_blocks = len(self.block_counts)
        flat_indices = class_indices.astype(np.intp) * n_blocks + self.block_indices
        sums = np.bincount(flat_indices, values * self.sample_weight, n_classes * n_blocks)
        return sums.reshape(n_classes, n_blocks) @ self.block_counts


def compute_interval(values: FloatArray) -> tuple[float, float]:
    """Return the 95% interval of a metric's `values`, from the resamples where it is defined."""
    finite_values = np.sort(values[1:][np.isfinite(values[1:])])
    if not len(finite_values):
        return np.nan, np.nan
    n_tail = max(0, round(TAIL_FRACTION * (len(finite_values) + 1)) - 1)
    return float(finite_values[n_tail]), float(finite_values[-1 - n_tail])
