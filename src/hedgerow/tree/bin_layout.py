"""The parts of a binned dataset that dense and sparse binning both produce."""

import math
from typing import NamedTuple

from hedgerow._jit.simd import LANES
from hedgerow._typing import Array, FloatArray, IntArray


class FeatureBins(NamedTuple):
    """The bins of every feature. The terms are those of `hedgerow.tree.kernels.state`."""

    features: Array  # FEATURE_DTYPE
    bin_min: FloatArray  # float32, by histogram index
    bin_max: FloatArray
    original_values: FloatArray  # float64, of the features whose values are ranks


class BinLists(NamedTuple):
    """For each sample, the histogram indices of its bins, in CSR layout.

    A list may omit each feature's most frequent bin. It may be padded with *padding bins*, the
    `LANES` histogram indices after the last feature's.
    """

    offsets: IntArray  # int64, (n_samples + 1,)
    indices: IntArray  # uint16 or uint32
    stride: int = 0  # the length of every list, or 0 if the lengths differ

    @property
    def mean_length(self) -> int:
        """The mean length of the lists, rounded up."""
        return math.ceil(len(self.indices) / max(len(self.offsets) - 1, 1))


def pad_bin_counts(n_bins: IntArray) -> IntArray:
    """Return the width of each feature in a histogram, which is whole vectors."""
    return n_bins + (LANES - 1) & -LANES
