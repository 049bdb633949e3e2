"""Accessors for quantized samples and packed sums. Each takes a scalar or a vector.

A quantized sample is an int32 of, from the top: a 16-bit gradient, a 15-bit Hessian and a bit for
being in the bag. Packed sums are an int64 of the gradient, the Hessian and the count, likewise.

The count field is narrower than a large count, to leave precision for the other two. Its overflow
carries into the Hessian, which changes that by a negligible fraction. So the field is a lower bound
of the count, and `has_enough_samples` never accepts too few.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import Vector, convert
from hedgerow.tree.kernels.state import Record

MAX_QUANTIZED = 2**15 - 2  # the magnitude of one sample's gradient or Hessian


@kernel(inline=True)
def pack_quantized(gradient: Vector, hessian: Vector, in_bag: Vector) -> Vector:
    """Return quantized samples from three int32 vectors."""
    return gradient << 16 | hessian << 1 | in_bag


@kernel(inline=True)
def to_packed_sums(sample: int, count_bits: int, gradient_shift: int) -> int:
    """Return the packed sums of one quantized sample, which must be converted to int64."""
    gradient, hessian, count = sample >> 16, sample >> 1 & 0x7FFF, sample & 1
    return (gradient << gradient_shift) + (hessian << count_bits) + count


@kernel(inline=True)
def get_gradient(sums: int, config: Record) -> int:
    """Return the quantized gradient sum."""
    return sums >> config.gradient_shift


@kernel(inline=True)
def get_hessian(sums: int, config: Record) -> int:
    """Return the quantized Hessian sum."""
    return (sums & (1 << config.gradient_shift) - 1) >> config.count_bits


@kernel(inline=True)
def get_count(sums: int, config: Record) -> int:
    """Return the number of samples in the bag, modulo ``2**count_bits``."""
    return sums & (1 << config.count_bits) - 1


@kernel(inline=True)
def unpack_child(sums: Vector, tree: Record, config: Record) -> tuple[Vector, Vector, Vector]:
    """Return float32 gradients and regularized Hessians, and a mask of the large enough sums."""
    gradient = convert(convert(get_gradient(sums, config), np.int32), np.float32)
    hessian = convert(convert(get_hessian(sums, config), np.int32), np.float32)
    count = convert(get_count(sums, config), np.int32)
    has_enough_samples = (count >= config.min_samples_leaf) | (hessian > tree.sufficient_hessian)
    is_allowed = has_enough_samples & (hessian >= tree.min_child_hessian)
    return gradient, hessian + tree.l2_regularization, is_allowed
