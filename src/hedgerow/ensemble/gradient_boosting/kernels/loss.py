"""The losses: from raw predictions to residuals, and from those to quantized gradients."""

import math

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.reference import make_reference
from hedgerow._jit.simd import (
    Vector,
    absolute,
    convert,
    iota,
    load,
    maximum,
    minimum,
    reduce_add,
    reduce_max,
    reinterpret,
    rint,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, span
from hedgerow._typing import Array
from hedgerow.ensemble.gradient_boosting.kernels.quantization import (
    MAX_QUANTIZED,
    pack_quantized,
    to_packed_sums,
)
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    EXPONENTIAL,
    MULTINOMIAL,
    SAMPLE_LANES,
    Targets,
    TreeWorkspace,
)
from hedgerow.tree.kernels.impurity import compute_log2
from hedgerow.tree.kernels.intrinsics import to_spans
from hedgerow.tree.kernels.rng import derive_seed
from hedgerow.tree.kernels.state import Record, int64

MAX_EXPONENT = 60.0  # keeps products of probabilities and weights clear of slow subnormal numbers
LOG_2 = math.log(2)
LOG_2_HIGH = 0.693359375  # has few bits, so that its product with an exponent is exact
FIELD_FILL = 0.9  # of a bit field's range; the rest is a margin for random rounding


@kernel(inline=True)
def _compute_exp(x: Vector) -> Vector:
    """Return the exponential of float32 lanes, which are clipped to `MAX_EXPONENT`."""
    x = minimum(maximum(x, -MAX_EXPONENT), MAX_EXPONENT)
    exponent = rint(x * (1 / LOG_2))
    r = x - exponent * LOG_2_HIGH - exponent * (LOG_2 - LOG_2_HIGH)
    series = 1 / 6 + r * (1 / 24 + r * (1 / 120 + r * (1 / 720)))
    series = 1 + r * (1 + r * (1 / 2 + r * series))
    return series * reinterpret(convert(exponent, np.int32) + 127 << 23, np.float32)


@kernel(inline=True)
def _hash_samples(start: int, seed: np.uint64) -> Vector:
    """Return 32 random bits for each of `SAMPLE_LANES` samples, by MurmurHash3's finalizer."""
    bits = (iota(splat(np.uint32(0), SAMPLE_LANES)) + start) * 0x9E3779B1 + seed
    bits = (bits ^ bits >> 16) * 0x85EBCA6B
    bits = (bits ^ bits >> 13) * 0xC2B2AE35
    return bits ^ bits >> 16


@kernel(inline=True)
def get_bag_seed(config: Record, round_index: int) -> np.uint64:
    """Return the seed that selects a round's subsample."""
    return derive_seed(config.seed, 2 * round_index + 1)


@kernel(inline=True)
def _load_bag_weights(targets: Targets, start: int, seed: np.uint64, subsample: float) -> Vector:
    """Return the sample weights from `start`, with zero for samples out of the bag."""
    weight = load(targets.sample_weight, start, SAMPLE_LANES)
    if subsample < 1:
        weight = where(_hash_samples(start, seed) < int64(subsample * 2**32), weight, 0)
    return weight


@kernel(inline=True)
def _update_binary_residuals(targets: Targets, start: int, loss: int) -> Vector:
    is_positive = load(targets.class_indices, start, SAMPLE_LANES) == 1
    raw = load(targets.raw_predictions, start, SAMPLE_LANES)
    negative_margin = where(is_positive, 0 - raw, raw)
    if loss == EXPONENTIAL:
        magnitude = sample_loss = _compute_exp(negative_margin)
    else:
        odds = _compute_exp(0 - absolute(raw))
        magnitude = where(negative_margin > 0, 1, odds) / (1 + odds)
        sample_loss = maximum(negative_margin, 0) + compute_log2(1 + odds, 0.0) * LOG_2
    store(targets.residuals, start, where(is_positive, 0 - magnitude, magnitude))
    return sample_loss


@kernel(inline=True)
def _update_multinomial_residuals(targets: Targets, start: int, n_classes: int) -> Vector:
    class_indices = load(targets.class_indices, start, SAMPLE_LANES)
    raw, residuals = span(targets.raw_predictions, start), span(targets.residuals, start)
    stride = targets.padded_length
    max_logit = load(raw, 0, SAMPLE_LANES)
    for class_index in range(1, n_classes):
        max_logit = maximum(load(raw, class_index * stride, SAMPLE_LANES), max_logit)
    total = true_logit = splat(np.float32(0), SAMPLE_LANES)
    for class_index in range(n_classes):
        logit = load(raw, class_index * stride, SAMPLE_LANES) - max_logit
        true_logit = where(class_indices == class_index, logit, true_logit)
        odds = _compute_exp(logit)
        store(residuals, class_index * stride, odds)
        total += odds
    for class_index in range(n_classes):
        probability = load(residuals, class_index * stride, SAMPLE_LANES) / total
        residual = where(class_indices == class_index, probability - 1, probability)
        store(residuals, class_index * stride, residual)
    return compute_log2(total, 0.0) * LOG_2 - true_logit


@kernel(internal=True)
def update_residuals(
    targets: Targets, config: Record, round_index: int, start: int, end: int, losses: Span
) -> None:
    """Recompute the residuals of the samples from `start`, a multiple of `SAMPLE_LANES`, to `end`.

    With `config.tracks_loss`, writes four sums to `losses`: the weighted loss and the weight of the
    samples in the bag of `round_index`, and then of all the samples.
    """
    seed, tracks_loss = get_bag_seed(config, round_index), config.tracks_loss
    bag_loss = bag_weight = total_loss = total_weight = splat(0.0, SAMPLE_LANES)
    for offset in range(start, end, SAMPLE_LANES):
        if config.loss == MULTINOMIAL:
            sample_loss = _update_multinomial_residuals(targets, offset, config.n_outputs)
        else:
            sample_loss = _update_binary_residuals(targets, offset, config.loss)
        if not tracks_loss:
            continue
        weight = _load_bag_weights(targets, offset, seed, config.subsample)
        bag_loss += convert(sample_loss * weight, np.float64)
        bag_weight += convert(weight, np.float64)
        weight = load(targets.sample_weight, offset, SAMPLE_LANES)
        total_loss += convert(sample_loss * weight, np.float64)
        total_weight += convert(weight, np.float64)
    losses[0], losses[1] = reduce_add(bag_loss), reduce_add(bag_weight)
    losses[2], losses[3] = reduce_add(total_loss), reduce_add(total_weight)


@kernel
def evaluate_loss(targets: Targets, config: Record, round_index: int, losses: Array) -> None:
    """Run `update_residuals` on all the samples."""
    targets_view = make_reference(to_spans(targets))
    update_residuals(targets_view, config, round_index, 0, targets.padded_length, span(losses, 0))


@kernel(inline=True)
def compute_gradients(
    targets: Targets, workspace: TreeWorkspace, config: Record, start: int, end: int, shard: Record
) -> None:
    """Write the tree's gradients and Hessians for one shard, and their statistics to `shard`."""
    tree = workspace.state[0]
    residuals = span(targets.residuals, tree.output * targets.padded_length)
    seed, subsample, factor = tree.bag_seed, config.subsample, config.hessian_factor
    is_exponential, splits_by_weight = config.loss == EXPONENTIAL, config.splits_by_weight
    max_gradient = gradient_sum = max_hessian = hessian_sum = splat(np.float32(0), SAMPLE_LANES)
    for offset in range(start, end, SAMPLE_LANES):
        weight = _load_bag_weights(targets, offset, seed, subsample)
        residual = load(residuals, offset, SAMPLE_LANES)
        gradient = residual * weight
        magnitude = absolute(gradient)
        hessian = magnitude if is_exponential else magnitude * (1 - absolute(residual)) * factor
        store(workspace.gradients, offset, gradient)
        store(workspace.hessians, offset, hessian)
        hessian = weight if splits_by_weight else hessian
        max_gradient = maximum(magnitude, max_gradient)
        gradient_sum += magnitude
        max_hessian = maximum(hessian, max_hessian)
        hessian_sum += hessian
    shard.max_gradient, shard.gradient_sum = reduce_max(max_gradient), reduce_add(gradient_sum)
    shard.max_hessian, shard.hessian_sum = reduce_max(max_hessian), reduce_add(hessian_sum)


@kernel(inline=True)
def _choose_scale(max_value: float, total: float, n_bits: int) -> float:
    """Return the greatest scale that fits. It is a power of two, so that weights of 1 are exact."""
    unit = max(max(max_value / MAX_QUANTIZED, total / (FIELD_FILL * (1 << n_bits))), 1e-30)
    return math.ldexp(1.0, -math.ceil(math.log2(unit)))


@kernel(inline=True)
def choose_quantization(workspace: TreeWorkspace, config: Record) -> None:
    """Set the tree's scales from the statistics of `compute_gradients`, and convert its limits."""
    tree = workspace.state[0]
    max_gradient = gradient_sum = max_hessian = hessian_sum = 0.0
    for shard_index in range(config.n_shards):
        shard = workspace.shards[shard_index]
        max_gradient = max(shard.max_gradient, max_gradient)
        gradient_sum += shard.gradient_sum
        max_hessian = max(shard.max_hessian, max_hessian)
        hessian_sum += shard.hessian_sum
    tree.gradient_scale = _choose_scale(max_gradient, gradient_sum, 63 - config.gradient_shift)
    hessian_bits = config.gradient_shift - config.count_bits
    tree.hessian_scale = scale = _choose_scale(max_hessian, hessian_sum, hessian_bits)
    tree.l2_regularization = config.l2_regularization * scale
    tree.min_child_hessian = max(config.min_child_hessian * scale, 1.0)
    tree.sufficient_hessian = (config.min_samples_leaf - 0.5) * math.ceil(max_hessian * scale)


@kernel(inline=True)
def _round_randomly(values: Vector, random_bits: Vector) -> Vector:
    """Round up or down by the low byte of `random_bits`, so that sums are unbiased."""
    noise = (convert(reinterpret(random_bits & 255, np.int32), np.float32) - 127.5) * (1 / 256)
    return convert(rint(values + noise), np.int32)


@kernel(inline=True)
def quantize_gradients(
    targets: Targets, workspace: TreeWorkspace, config: Record, start: int, end: int
) -> int:
    """Write the quantized samples of one shard, and return their packed sums."""
    tree = workspace.state[0]
    seed, bag_seed, subsample = tree.seed, tree.bag_seed, config.subsample
    gradient_scale, hessian_scale = tree.gradient_scale, tree.hessian_scale
    count_bits, gradient_shift = config.count_bits, config.gradient_shift
    splits_by_weight = config.splits_by_weight
    sums = splat(int64(0), SAMPLE_LANES)
    for offset in range(start, end, SAMPLE_LANES):
        weight = _load_bag_weights(targets, offset, bag_seed, subsample)
        gradient = load(workspace.gradients, offset, SAMPLE_LANES)
        hessian = weight if splits_by_weight else load(workspace.hessians, offset, SAMPLE_LANES)
        random_bits = _hash_samples(offset, seed)
        samples = pack_quantized(
            _round_randomly(gradient * gradient_scale, random_bits),
            _round_randomly(hessian * hessian_scale, random_bits >> 8),
            convert(weight > 0, np.int32),
        )
        store(workspace.quantized, offset, samples)
        sums += to_packed_sums(convert(samples, np.int64), count_bits, gradient_shift)
    return reduce_add(sums)
