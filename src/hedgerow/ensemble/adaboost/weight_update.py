"""Applying an update rule to all samples. A task is one *chunk* of consecutive samples.

The division into chunks depends only on the data, so the number of threads affects no sum.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LINE_LENGTH, load, reduce_add
from hedgerow._jit.span import Span, span
from hedgerow._jit.task_queue import parallel_kernel
from hedgerow._typing import FloatArray, IntArray
from hedgerow.ensemble.adaboost.update_rules import FACTORS, WEIGHT_SUMS, UpdateRule, score_learner

MIN_SAMPLE_WEIGHT = 2.0**-52  # lets a sample's weight recover; scikit-learn has the same floor
N_ACCUMULATORS = 4  # for each sum, so that the additions of consecutive samples can overlap
VALUES_PER_SUM = 1 + N_ACCUMULATORS
# Smaller chunks balance more threads, and cost more to hand out and to merge.
MAX_CHUNKS = 32
MIN_CHUNK_SAMPLES = 8192
MIN_SAMPLES_PER_SUM = 64

type LearnerScores = tuple[float, float, float]  # error, estimator weight, log-normalizer


class WeightedSamples(NamedTuple):
    """Each sample's leaf, label and weight, with the sizes of a round."""

    leaf_indices: IntArray
    labels: IntArray
    weights: FloatArray
    n_samples: int
    n_leaves: int
    n_classes: int
    n_chunks: int


def allocate_chunk_sums(n_samples: int, n_leaves: int, n_classes: int) -> FloatArray:
    """Return the scratch memory of `apply_update_rule`, with a row for each chunk."""
    n_sums = n_leaves * n_classes
    n_chunks = n_samples // max(MIN_CHUNK_SAMPLES, MIN_SAMPLES_PER_SUM * n_sums)
    return np.empty((min(max(n_chunks, 1), MAX_CHUNKS), n_sums * VALUES_PER_SUM + LINE_LENGTH))


@kernel(inline=True)
def _get_chunk_sums(samples: WeightedSamples, chunk_sums: Span, chunk_index: int) -> Span:
    row_length = samples.n_leaves * samples.n_classes * VALUES_PER_SUM + LINE_LENGTH
    return span(chunk_sums, chunk_index * row_length)


@kernel(inline=True)
def _get_chunk(samples: WeightedSamples, chunk_index: int) -> tuple[int, Span, Span, Span]:
    """Return a chunk's length, leaf indices, labels and weights."""
    start = samples.n_samples * chunk_index // samples.n_chunks
    end = samples.n_samples * (chunk_index + 1) // samples.n_chunks
    leaves, labels = span(samples.leaf_indices, start), span(samples.labels, start)
    return end - start, leaves, labels, span(samples.weights, start)


@parallel_kernel(fastmath=True)
def _sum_chunk_weights(
    samples: WeightedSamples, chunk_sums: Span, chunk_index: int, _: int
) -> None:
    """Sum one chunk's weights by leaf and class."""
    n_samples, leaves, labels, weights = _get_chunk(samples, chunk_index)
    n_leaves, n_classes = samples.n_leaves, samples.n_classes
    sums = _get_chunk_sums(samples, chunk_sums, chunk_index)
    accumulators = span(sums, n_leaves * n_classes)
    if n_leaves == 2 and n_classes == 2:  # the most common case, in a form that vectorizes
        left_0 = left_1 = right_0 = right_1 = 0.0
        for i in range(n_samples):
            left, right = (0.0, weights[i]) if leaves[i] else (weights[i], 0.0)
            left_0 += 0.0 if labels[i] else left
            left_1 += left if labels[i] else 0.0
            right_0 += 0.0 if labels[i] else right
            right_1 += right if labels[i] else 0.0
        sums[0], sums[1], sums[2], sums[3] = left_0, left_1, right_0, right_1
        return
    for index in range(n_leaves * n_classes * N_ACCUMULATORS):
        accumulators[index] = 0
    for i in range(n_samples):
        offset = (leaves[i] * n_classes + labels[i]) * N_ACCUMULATORS
        accumulators[offset + (i & N_ACCUMULATORS - 1)] += weights[i]
    for index in range(n_leaves * n_classes):
        sums[index] = reduce_add(load(accumulators, index * N_ACCUMULATORS, N_ACCUMULATORS))


@parallel_kernel()
def _rescale_chunk_weights(
    samples: WeightedSamples, factors: Span, chunk_index: int, _: int
) -> None:
    """Multiply each weight by the factor of its leaf and class."""
    n_samples, leaves, labels, weights = _get_chunk(samples, chunk_index)
    n_classes = samples.n_classes
    if samples.n_leaves == 2 and n_classes == 2:  # as in `_sum_chunk_weights`
        left_0, left_1, right_0, right_1 = factors[0], factors[1], factors[2], factors[3]
        for i in range(n_samples):
            left, right = (left_1, right_1) if labels[i] else (left_0, right_0)
            weights[i] = max(weights[i] * (right if leaves[i] else left), MIN_SAMPLE_WEIGHT)
        return
    for i in range(n_samples):
        factor = factors[leaves[i] * n_classes + labels[i]]
        weights[i] = max(weights[i] * factor, MIN_SAMPLE_WEIGHT)


@kernel(internal=True)
def apply_update_rule(
    samples: WeightedSamples, table: Span, rule: UpdateRule, estimate_probabilities: bool,
    allow_flip: bool, chunk_sums: Span, queue: Span,
) -> LearnerScores:  # fmt: skip
    """Apply `score_learner` to all samples, and update their weights unless the learner is useless.

    Requires that the leaf indices and labels index `table`, and that the weights sum to 1.
    """
    size = samples.n_leaves * samples.n_classes
    _sum_chunk_weights(queue, samples.n_chunks, samples, chunk_sums)
    weight_sums = span(table, WEIGHT_SUMS * size)
    for index in range(size):
        weight_sums[index] = 0.0
        for chunk_index in range(samples.n_chunks):
            weight_sums[index] += _get_chunk_sums(samples, chunk_sums, chunk_index)[index]
    error, estimator_weight, log_normalizer = score_learner(
        table, samples.n_leaves, samples.n_classes, rule, estimate_probabilities, allow_flip
    )
    if estimator_weight:
        factors = span(table, FACTORS * size)
        _rescale_chunk_weights(queue, samples.n_chunks, samples, factors)
    return error, estimator_weight, log_normalizer


@kernel
def update_sample_weights(
    leaf_indices: IntArray, labels: IntArray, weights: FloatArray, table: FloatArray,
    rule: UpdateRule, estimate_probabilities: bool, allow_flip: bool, chunk_sums: FloatArray,
    queue: IntArray,
) -> LearnerScores:  # fmt: skip
    """Run `apply_update_rule`, with `chunk_sums` from `allocate_chunk_sums`."""
    _, n_leaves, n_classes = table.shape
    samples = WeightedSamples(
        span(leaf_indices, 0), span(labels, 0), span(weights, 0), len(weights), n_leaves, n_classes,
        len(chunk_sums),
    )  # fmt: skip
    return apply_update_rule(
        samples, span(table, 0), rule, estimate_probabilities, allow_flip, span(chunk_sums, 0),
        span(queue, 0),
    )  # fmt: skip
