"""The weak learner of a detector: a stump on a Haar feature, by random search and hill climbing.

Neighboring features are nearly identical, so an exhaustive search is wasteful. Each round scores
thousands of new random features on a small weighted resample, and the best of them on all samples.
The best of those are then repeatedly perturbed in position and size.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.threads import make_batches, map_in_threads
from hedgerow.detection._stump_kernel import VECTOR_SIZE, gather_samples, score_features
from hedgerow.detection.haar_features import (
    SHAPE_CORNERS,
    FeatureSpace,
    IntegralWindows,
    to_rectangles,
)
from hedgerow.ensemble.adaboost.booster import WeakLearnerResult

# More of any of these takes longer, and finds slightly better stumps, so that a stage needs fewer.
N_CANDIDATES = 3000
RESAMPLE_SIZE = 900  # on which the candidates are scored
SHORTLIST_SIZE = 64
CLIMBING_STEPS = (8, 96), (2, 48)  # the number of features to perturb, and of perturbations

TOTAL_WEIGHT = 2**15 - 2  # of the quantized weights, so that their sum fits in 16 bits
VALUE_SCALE = 2**15 / 1.5  # the magnitude of a normalized feature is nearly always below 1.5
VALUES_PER_TASK = 600_000


class Stump(NamedTuple):
    """A feature's rectangles, and the value from which a window is in leaf 1."""

    rectangles: IntArray
    threshold: np.float32

    def find_leaves(self, windows: IntegralWindows) -> IntArray:
        """Return the leaf index of each window."""
        return (windows.compute_feature(self.rectangles) >= self.threshold).astype(np.int32)


class _QuantizedSamples(NamedTuple):
    """The arguments of `score_features` that describe the samples."""

    sums: IntArray
    weights: IntArray
    n_positives: int  # including padding


class StumpSearch:
    """A weak learner for `windows`, of which the first `n_positives` are positive."""

    def __init__(
        self, windows: IntegralWindows, n_positives: int, rng: np.random.Generator
    ) -> None:
        self.windows = windows
        self.n_positives = n_positives
        self.rng = rng
        n_rows, self.row_length, n_windows = windows.sums.shape
        self.feature_space = FeatureSpace(self.row_length - 1, n_rows - 1)
        self.shortlist = self.feature_space.sample_features(1, rng)

        padded_indices, self.n_padded_positives = self._pad_classes(np.arange(n_windows))
        self.sums = allocate_aligned_zeros(
            (n_rows * self.row_length, len(padded_indices)), np.int16
        )
        scales = windows.normalizers.astype(np.float64) * VALUE_SCALE
        quantized_rows = self.sums.reshape(n_rows, self.row_length, -1)
        for row, quantized_row in zip(windows.sums, quantized_rows, strict=True):
            quantized_row[:] = (row * scales + 0.5).astype(np.int64)[:, padded_indices]
        self.window_columns = np.arange(n_windows)  # of `sums`
        self.window_columns[n_positives:] += self.n_padded_positives - n_positives

    def fit(self, weights: FloatArray, factors: FloatArray | None) -> WeakLearnerResult:
        """Find a stump whose weighted squared error is nearly minimal."""
        candidates = self.feature_space.sample_features(N_CANDIDATES, self.rng)
        candidates = np.concatenate([candidates, self.shortlist])
        cumulative_weights = np.cumsum(weights)
        resample = self._resample_windows(cumulative_weights)
        self.shortlist, _ = self._select_best(candidates, resample, SHORTLIST_SIZE, n_refinements=1)

        samples = self._quantize_weights(cumulative_weights)
        features, _ = self._select_best(self.shortlist, samples, CLIMBING_STEPS[0][0])
        for n_features, n_neighbors in CLIMBING_STEPS:
            features = self.feature_space.add_neighbors(
                features[:n_features], n_neighbors, self.rng
            )
            features, _ = self._select_best(features, samples, n_features)
        features, thresholds = self._select_best(features, samples, 1, n_refinements=6)
        stump = Stump(to_rectangles(features[0]), np.float32(thresholds[0] / VALUE_SCALE))
        return WeakLearnerResult(stump, stump.find_leaves(self.windows), 2)

    def _pad_classes(self, indices: IntArray) -> tuple[IntArray, int]:
        """Repeat sorted `indices` until each class fills whole vectors. Also count positives."""
        positives, negatives = (
            np.resize(members, max(len(members) + -len(members) % VECTOR_SIZE, VECTOR_SIZE))
            for members in np.split(indices, [np.searchsorted(indices, self.n_positives)])
        )
        return np.concatenate([positives, negatives]), len(positives)

    def _sample_counts(self, cumulative_weights: FloatArray, n_draws: int) -> IntArray:
        """Return how often systematic resampling draws each window."""
        scaled = cumulative_weights * (n_draws / cumulative_weights[-1])
        cumulative_counts = (scaled + self.rng.random()).astype(np.int16)
        return np.diff(cumulative_counts, prepend=np.int16(0))

    def _quantize_weights(self, cumulative_weights: FloatArray) -> _QuantizedSamples:
        weights = allocate_aligned_zeros(self.sums.shape[1], np.int16)
        weights[self.window_columns] = self._sample_counts(cumulative_weights, TOTAL_WEIGHT)
        return _QuantizedSamples(self.sums, weights, self.n_padded_positives)

    def _resample_windows(self, cumulative_weights: FloatArray) -> _QuantizedSamples:
        counts = self._sample_counts(cumulative_weights, RESAMPLE_SIZE)
        indices, n_positives = self._pad_classes(np.flatnonzero(counts))
        sums = allocate_aligned_zeros((len(self.sums), len(indices)), np.int16)
        gather_samples(self.sums, self.window_columns[indices], sums)
        weights = allocate_aligned_zeros(len(indices), np.int16)
        _, first_occurrences = np.unique(indices, return_index=True)  # padding has no weight
        weights[first_occurrences] = counts[indices[first_occurrences]]
        return _QuantizedSamples(sums, weights, n_positives)

    def _select_best(
        self, features: IntArray, samples: _QuantizedSamples, count: int, n_refinements: int = 2
    ) -> tuple[IntArray, FloatArray]:
        """Return the best `count` of `features` in descending order of gain, with thresholds."""
        results = np.empty((len(features), 2), np.float32)
        n_samples = len(samples.weights)

        def score_batch(batch: slice) -> None:
            score_features(
                samples.sums,
                self.row_length,
                samples.weights,
                samples.n_positives,
                SHAPE_CORNERS,
                features[batch],
                n_refinements,
                allocate_aligned_zeros(n_samples, np.int16),
                results[batch],
            )

        map_in_threads(score_batch, make_batches(len(features), VALUES_PER_TASK // n_samples + 1))
        gains, thresholds = results.T
        count = min(count, len(gains))
        best = np.flatnonzero(gains >= np.partition(gains, -count)[-count])
        best = best[np.argsort(-gains[best], kind="stable")[:count]]
        return features[best], thresholds[best]
