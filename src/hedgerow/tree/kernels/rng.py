"""Random numbers inside kernels, by SplitMix64 (Steele, Lea and Flood, 2014).

A generator is any record with a uint64 field `seed`. Each tree node is one, so the order in which
nodes are grown, and the thread that grows them, change nothing.
"""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow.tree.kernels.state import Record, int64

SEED_INCREMENT = np.uint64(0x9E3779B97F4A7C15)


@kernel(inline=True)
def _mix_bits(state: np.uint64) -> np.uint64:
    state = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    return (state ^ state >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)


@kernel(inline=True)
def derive_seed(seed: np.uint64, key: int) -> np.uint64:
    """Return the seed of an independent stream for each `key`."""
    state = _mix_bits(seed + np.uint64(key + 1) * SEED_INCREMENT)
    return state ^ state >> np.uint64(31)


@kernel(inline=True)
def map_to_range(random_bits: np.uint64, count: int) -> int:
    """Map 64 random bits to ``range(count)``. Requires ``count < 2**31``."""
    return int64(random_bits >> np.uint64(32)) * count >> 32


@kernel(inline=True)
def draw_integer(generator: Record, count: int) -> int:
    """Advance `generator`, and return an integer in ``range(count)``."""
    generator.seed += SEED_INCREMENT
    return map_to_range(_mix_bits(generator.seed), count)


@kernel(inline=True)
def draw_uniform(generator: Record) -> float:
    """Advance `generator`, and return a float from 0 up to 1."""
    return draw_integer(generator, 2**30) / 2**30
