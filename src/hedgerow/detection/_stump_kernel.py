"""Kernels that score Haar features as stumps.

They read integral images that are normalized by each window's contrast and rounded to 16 bits, so
that a register holds twice as many samples. The sums wrap, but a feature's value fits and is
therefore correct. There are no histograms: a threshold is compared with whole vectors of values.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import convert, load, maximum, minimum, reduce_add, splat, store, where
from hedgerow._jit.span import Span, span
from hedgerow._typing import FloatArray, IntArray

VECTOR_SIZE = 32  # samples; it is the same on every processor, so that results are too
N_INITIAL_THRESHOLDS = 5  # a standard deviation apart; each refinement then tries two more


@kernel
def gather_samples(sums: IntArray, sample_indices: IntArray, out: IntArray) -> None:
    """Set ``out = sums[:, sample_indices]``. Requires indices that are in bounds."""
    indices = span(sample_indices, 0)
    for corner in range(len(sums)):
        source = span(sums, corner * sums.shape[1])
        target = span(out, corner * len(sample_indices))
        for index in range(len(sample_indices)):
            target[index] = source[indices[index]]


@kernel(inline=True)
def _get_corner_sums(
    sums: Span, feature: Span, corner: Span, row_length: int, n_samples: int
) -> Span:
    x = feature[1] + corner[0] * feature[3]
    y = feature[2] + corner[1] * feature[4]
    return span(sums, (y * row_length + x) * n_samples)


@kernel(inline=True)
def _compute_values(
    sums: Span, feature: Span, shape_corners: Span, row_length: int, n_samples: int, values: Span
) -> None:
    """Set `values` to the feature of each sample, three corners in each pass."""
    for group in range(3):
        corners = span(shape_corners, 27 * feature[0] + 9 * group)
        if corners[2]:  # only the checkerboard and the lines need the third pass
            first = _get_corner_sums(sums, feature, corners, row_length, n_samples)
            second = _get_corner_sums(sums, feature, span(corners, 3), row_length, n_samples)
            third = _get_corner_sums(sums, feature, span(corners, 6), row_length, n_samples)
            first_weight, second_weight, third_weight = corners[2], corners[5], corners[8]
            accumulation_mask = -np.int64(group > 0)
            for index in range(0, n_samples, VECTOR_SIZE):
                terms = (
                    load(first, index, VECTOR_SIZE) * first_weight
                    + load(second, index, VECTOR_SIZE) * second_weight
                    + load(third, index, VECTOR_SIZE) * third_weight
                )
                store(values, index, (load(values, index, VECTOR_SIZE) & accumulation_mask) + terms)


@kernel(inline=True)
def _sum_weights_below(values: Span, weights: Span, count: int, threshold: int) -> np.float32:
    sums = splat(np.int16(0), VECTOR_SIZE)
    for index in range(0, count, VECTOR_SIZE):
        is_below = load(values, index, VECTOR_SIZE) < threshold
        sums += where(is_below, load(weights, index, VECTOR_SIZE), 0)
    return np.float32(reduce_add(sums))


@kernel(inline=True)
def _estimate_mean_and_std(positives: Span, negatives: Span) -> tuple[float, float]:
    """Estimate both from one vector of each class's values."""
    first = load(positives, 0, VECTOR_SIZE)
    second = load(negatives, 0, VECTOR_SIZE)
    # On average, the larger of two samples lies 0.56 standard deviations above the mean.
    high = reduce_add(convert(maximum(first, second), np.int32)) / VECTOR_SIZE
    low = reduce_add(convert(minimum(first, second), np.int32)) / VECTOR_SIZE
    return (high + low) / 2, (high - low) / 1.12 + 1


@kernel
def score_features(
    sums: IntArray,
    row_length: int,
    weights: IntArray,
    n_positives: int,
    shape_corners: IntArray,
    features: IntArray,
    n_refinements: int,
    value_buffer: IntArray,
    out: FloatArray,
) -> None:
    """Set each row of `out` to the gain and the threshold of a feature's best stump.

    The gain is Gentle AdaBoost's: the sum over both sides of (P - N)**2 / (P + N), where P and N
    are the weights of the positives and the negatives.

    Requires int16 `sums` of shape (n_corners, n_samples), with `row_length` corners in a row of the
    window; that the positives come first, and both classes fill whole vectors; and that the int16
    `weights` sum to less than 2**15.
    """
    n_samples = len(weights)
    n_negatives = n_samples - n_positives
    values = span(value_buffer, 0)
    negative_values = span(value_buffer, n_positives)
    positive_weights = span(weights, 0)
    negative_weights = span(weights, n_positives)
    positive_total = 0.0
    negative_total = 0.0
    for index in range(n_samples):
        positive_total += weights[index] * (index < n_positives)
        negative_total += weights[index] * (index >= n_positives)

    for feature_index in range(len(features)):
        feature = span(features, 5 * feature_index)
        _compute_values(
            span(sums, 0), feature, span(shape_corners, 0), row_length, n_samples, values
        )
        center, spacing = _estimate_mean_and_std(values, negative_values)
        best_gain = -1.0
        best_threshold = center
        for refinement in range(n_refinements + 1):
            n_thresholds = 2 if refinement else N_INITIAL_THRESHOLDS
            for index in range(n_thresholds):
                threshold = center + spacing * (index - (n_thresholds - 1) / 2)
                rounded = int(min(max(threshold, -32768.0), 32767.0))
                left_positive = _sum_weights_below(values, positive_weights, n_positives, rounded)
                left_negative = _sum_weights_below(
                    negative_values, negative_weights, n_negatives, rounded
                )
                right_positive = positive_total - left_positive
                right_negative = negative_total - left_negative
                left_weight = left_positive + left_negative + 1.0
                right_weight = right_positive + right_negative + 1.0
                gain = (
                    (left_positive - left_negative) ** 2 * right_weight
                    + (right_positive - right_negative) ** 2 * left_weight
                ) / (left_weight * right_weight)
                best_threshold = threshold if gain > best_gain else best_threshold
                best_gain = max(gain, best_gain)  # type: ignore[assignment]
            center = best_threshold
            if refinement:
                spacing /= 2
        result = span(out, 2 * feature_index)
        result[0] = best_gain
        result[1] = int(best_threshold) - 0.5
