"""The kernel of the ranking metrics. One pass over a ranking serves every bootstrap resample."""

from hedgerow._jit.compiler import kernel
from hedgerow._typing import Array

MIN_WEIGHT = 1e-300  # replaces a zero denominator, whose numerator is zero too


@kernel(inline=True)
def _count_positives_above(depth: float, offset: float, positives: float, size: float) -> float:
    """Return the expected number of a tie's positives above `depth`, in a random order."""
    return positives * min(max(depth - offset, 0.0), size) / size


@kernel
def accumulate_ranking(
    is_positive: Array,
    sample_weight: Array,
    block_indices: Array,
    tie_ends: Array,
    block_counts: Array,
    depths: Array,
    sums: Array,
) -> None:
    """Accumulate the ranking statistics of samples that are sorted by descending score.

    In resample ``r``, sample ``i`` weighs ``sample_weight[i] * block_counts[block_indices[i], r]``.

    Parameters
    ----------
    is_positive : uint8 array of shape (n_samples,), each 0 or 1
    sample_weight : float64 array of shape (n_samples,)
    block_indices : integer array of shape (n_samples,), each below n_blocks
    tie_ends : integer array
        The end offset of each run of tied samples. It is increasing, and ends with n_samples.
    block_counts : float64 array of shape (n_blocks, n_resamples)
    depths : float64 array of shape (2, n_resamples)
        Two cumulative weights at which the ranking is cut.
    sums : float64 array of shape (8, n_resamples), zero on entry
        Rows 0 to 3 receive the correctly ordered pairs, the sum of the precisions at the positives,
        and the positives above each depth. The other rows are scratch.
    """
    ordered_pairs, precisions, above_first, above_second = sums[0], sums[1], sums[2], sums[3]
    positives_seen, weight_seen, tied_positives, tied_negatives = sums[4], sums[5], sums[6], sums[7]
    first_depth, second_depth = depths[0], depths[1]
    n_resamples = block_counts.shape[1]
    start = 0
    for end in tie_ends:
        for i in range(start, end):
            tied_weight = sums[7 - is_positive[i]]
            counts = block_counts[block_indices[i]]
            weight = sample_weight[i]
            for r in range(n_resamples):
                tied_weight[r] += weight * counts[r]
        start = end
        # Each loop below writes few arrays, so that LLVM can vectorize it.
        for r in range(n_resamples):
            positives = tied_positives[r]
            size = max(positives + tied_negatives[r], MIN_WEIGHT)
            offset = weight_seen[r]
            above_first[r] += _count_positives_above(first_depth[r], offset, positives, size)
            above_second[r] += _count_positives_above(second_depth[r], offset, positives, size)
        for r in range(n_resamples):
            positives = tied_positives[r]
            negatives = tied_negatives[r]
            ordered_pairs[r] += negatives * (positives_seen[r] + positives / 2)
            positives_seen[r] += positives
            weight_seen[r] += positives + negatives
            precisions[r] += positives * positives_seen[r] / max(weight_seen[r], MIN_WEIGHT)
        for r in range(n_resamples):
            tied_positives[r] = 0.0
            tied_negatives[r] = 0.0
