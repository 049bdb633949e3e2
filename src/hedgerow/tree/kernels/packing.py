"""Accessors for two 32-bit fields in one int64. They are inlined, so they cost nothing."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import reinterpret


@kernel(inline=True)
def pack_pair(high: int, low: int) -> int:
    """Return both fields in one integer. Requires that `low` is from 0 to ``2**32 - 1``."""
    return high << 32 | low


@kernel(inline=True)
def get_high_half(pair: int) -> int:
    """Return the signed high field."""
    return pair >> 32


@kernel(inline=True)
def get_low_half(pair: int) -> int:
    """Return the unsigned low field."""
    return pair & 0xFFFFFFFF


@kernel(inline=True)
def make_sort_key(value: float, index: int) -> int:
    """Return an integer that sorts as `value` does in float32, with `index` in the low half.

    NumPy sorts integers many times faster than it argsorts.
    """
    bits = np.int64(reinterpret(np.float32(value), np.int32))
    return pack_pair(bits ^ (bits >> 31 & 0x7FFFFFFF), index)  # type: ignore[arg-type]


# A packed sample is its quantized weight above its index in the dataset.
pack_sample = pack_pair
get_quantized_weight = get_high_half
get_sample_index = get_low_half
