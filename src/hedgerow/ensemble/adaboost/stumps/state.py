"""The record types and arrays that the stump kernels share.

Each step of a round is divided into tasks for `hedgerow._jit.task_queue`. A task is one of:

- a *shard*: some samples of one class, which add to a histogram of their own;
- a *chunk*: a range of consecutive samples;
- a *group*: a range of features.

The division depends only on the data, so the number of threads does not affect the result.

The *boundary* of a split is those of the two bins beside it that hold several values.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow.tree.kernels.state import make_record_dtype

RADIX_BITS = 8  # of a sort key that one pass orders; more would be slower on few samples
RADIX = 2**RADIX_BITS

STUMP_DTYPE = make_record_dtype(
    feature=np.int64,
    last_left_bin=np.int64,
    missing_go_right=np.int64,
    n_right_samples=np.int64,  # 0 if no feature varies
    purity=np.float64,  # as `find_best_split_position` defines it
    max_left_value=np.float32,
    min_right_value=np.float32,
    first_boundary_bin=np.int64,
    n_boundary_bins=np.int64,
)
CLASS_STATE_DTYPE = make_record_dtype(
    first_shard=np.int64,
    end_shard=np.int64,
    rounding_error=np.float64,  # infinite if the histograms must be recomputed
    histogram_factor=np.float64,
    added_fraction=np.float64,  # of a selected sample's weight
)
SHARD_DTYPE = make_record_dtype(label=np.int64, start=np.int64, end=np.int64, weight_sum=np.float64)
CHUNK_DTYPE = make_record_dtype(
    start=np.int64, end=np.int64, n_right_samples=np.int64, n_boundary_samples=np.int64
)
CONTROL_DTYPE = make_record_dtype(skipped_leaf=np.int64)


class StumpSearch(NamedTuple):
    """The binned samples, and the state that persists from round to round."""

    use_gini: bool
    n_classes: int
    # As in `BinnedArrays`.
    n_samples: int
    n_features: int
    histogram_width: int
    features: Array
    bins_by_feature: IntArray
    values: FloatArray
    bin_min: FloatArray
    bin_max: FloatArray
    bin_list_offsets: IntArray
    bin_list_indices: IntArray
    bin_list_mean_length: int
    # By sample.
    labels: IntArray
    samples_by_class: IntArray  # a shard is a range of this
    leaf_indices: IntArray  # of the current stump
    # Scratch, of which each shard or chunk uses the start of its own range.
    selected_samples: IntArray
    boundary_values: FloatArray
    boundary_labels: IntArray
    boundary_weights: FloatArray
    # Scratch for the exact search among the boundary samples.
    sort_keys: IntArray  # (2, n_samples)
    digit_offsets: IntArray  # (RADIX,)
    boundary_purity: FloatArray  # (n_samples + 1,)
    outer_weights: FloatArray  # (2, n_classes)
    # The division into tasks.
    n_shards: int
    n_chunks: int
    n_groups: int
    shards: Array  # SHARD_DTYPE
    chunks: Array  # CHUNK_DTYPE
    group_offsets: IntArray
    # Sums.
    classes: Array  # CLASS_STATE_DTYPE
    class_weights: FloatArray
    shard_histograms: FloatArray  # (n_shards, histogram_width): this round's additions
    histograms: FloatArray  # (n_classes, histogram_width)
    purity: FloatArray  # (2, histogram_width): of a split after each bin, by `missing_go_right`
    max_purity: FloatArray  # (n_features, 2)
    group_sums: FloatArray  # a padded row for each group, with an element for each class
    chunk_sums: FloatArray  # for `apply_update_rule`
    # The arguments of the current step.
    factors: FloatArray  # (2, n_classes): the last round's factors on the weights
    stump: Array  # one STUMP_DTYPE
    control: Array  # one CONTROL_DTYPE
