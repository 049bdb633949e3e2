"""The constants, record types and arrays that the tree-growing kernels share.

Terms
-----
value
    A sample's feature value as float32, with minus infinity for a missing value.
bin index
    The bin that holds a value, as one byte. A feature *has merged values* if it has more distinct
    values than bins.
histogram index
    The position of one bin of one feature in a histogram of all features.
packed sample
    A sample's quantized weight and its index, in one int64 (see `packing`). Quantized weights are
    integers, so their sums are exact in any order, and a child's histogram is exactly its parent's
    minus its sibling's.
segment
    A node owns a range of the packed samples. They start sorted by class and every partition is
    stable, so the range is one segment for each class present, and no inner loop reads a label.
split position
    The position in the packed samples where a split's right child starts. It identifies the split.
slot
    The index of an open node in the arrays of `GrowerWorkspace`.
candidate feature
    A feature that is not yet known to be constant in a node.
"""

from typing import Any, NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._typing import Array

type Record = Any  # one element of a structured array

GINI, ENTROPY, ERROR = range(3)
MISSING_LEFT, SUBSET, MISSING_SEEN = 1, 2, 4  # the flags of a split
INITIALIZE, FINALIZE = 1, 2  # the optional stages of a call that grows a tree
LEAF = -2  # the feature of a leaf, as in scikit-learn
MAX_BINS = 256
SUBSET_BYTES = MAX_BINS // 8  # a bit for each category code
TOTAL_QUANTIZED_WEIGHT = 2**30  # the sum that weights are scaled to, unless they are integers
BYTE_LANES = 32  # bin indices that are compared at once; arrays of them have this much padding
GROUP_SIZE = 8  # features that are searched together
# The distance between classes in a group's histogram. The padding separates their cache sets.
GROUP_STRIDE = GROUP_SIZE * MAX_BINS + 16
MISSING: Any = np.float32(-np.inf)
INFINITY: Any = np.float32(np.inf)
int64: Any = np.int64  # in a kernel, this makes an ordinary integer


def make_record_dtype(**fields: Any) -> np.dtype[np.void]:
    """Return an aligned structured dtype. Kernels access its fields as attributes."""
    return np.dtype(list(fields.items()), align=True)


FEATURE_DTYPE = make_record_dtype(
    bin_offset=np.int32,  # the histogram index of bin 0
    n_bins=np.int32,
    most_frequent_bin=np.int32,
    most_frequent_fraction=np.float32,  # of the samples, in that bin
    has_missing=np.bool_,  # if so, bin 0 holds the missing values and nothing else
    is_categorical=np.bool_,
    has_merged_values=np.bool_,
    rank_offset=np.int64,  # if values are ranks, the index of rank 0 in `original_values`; or -1
)
SEGMENT_DTYPE = make_record_dtype(
    class_index=np.int64, start=np.int64, end=np.int64, weight=np.int64
)
NODE_DTYPE = make_record_dtype(
    start=np.int64,
    end=np.int64,
    depth=np.int64,
    parent_position=np.int64,  # the split position of its parent
    is_right_child=np.bool_,
    seed=np.uint64,
    n_segments=np.int64,
    longest_segment=np.int64,
    n_candidates=np.int64,
    weight=np.int64,  # quantized
    quantization_scale=np.float64,  # the true weight of one unit of quantized weight
    size=np.int64,  # its sample count, or with `count_by_weight` its weight
    is_small=np.bool_,  # it gets the exact search instead of histograms
    splits_at_class_boundary=np.bool_,  # its best threshold lies where the class changes
    has_histogram=np.bool_,
    needs_histogram=np.bool_,
    sibling_slot=np.int64,  # holds the parent's histogram, to subtract this node's from; or -1
    needs_search=np.bool_,
    # The best split so far.
    feature=np.int64,  # -1 if there is none
    cost=np.float32,  # the sum of the children's weighted impurities
    gain=np.float64,
    threshold=np.float32,  # samples with a greater value, or bin index, go right
    random_threshold=np.float32,  # the value that the random splitter drew
    splits_by_value=np.bool_,  # `threshold` is a value, not a bin index
    missing_go_right=np.bool_,
    # Constants of the search, in quantized weight.
    min_child_weight=np.float32,
    log_weight=np.float32,  # base 2, for entropy
    weighted_gini=np.float64,  # for sparse data
    link_timestamp=np.int64,  # for sparse data: when its nonzeros were linked, or -1
    # Under monotonic constraints, the allowed fraction of class 1 in its descendants.
    lower_bound=np.float32,
    upper_bound=np.float32,
)
SPLIT_DTYPE = make_record_dtype(
    left=np.int32,  # a child's split position, or 0 for a leaf; split 0 has the root on its left
    right=np.int32,
    feature=np.int32,
    left_max=np.float32,  # the values nearest to the threshold
    right_min=np.float32,
    flags=np.uint8,
)
GROWER_CONFIG_DTYPE = make_record_dtype(
    criterion=np.int64,
    is_random=np.bool_,  # each feature gets one random threshold
    is_monotonic=np.bool_,  # some feature has a monotonic constraint
    n_classes=np.int64,
    n_outputs=np.int64,  # the number of classes in a pure node
    max_depth=np.int64,
    max_leaf_nodes=np.int64,  # if not 0, growth is best-first
    min_samples_split=np.int64,
    min_samples_leaf=np.int64,
    min_weight_fraction_leaf=np.float64,
    min_impurity_decrease=np.float64,
    max_features=np.int64,  # not counting constant ones
    max_exact_samples=np.int64,  # nodes this large, or as cheap, get the exact search
    count_by_weight=np.bool_,  # a sample of weight 3 counts as 3 samples
    max_screened_samples=np.int64,  # nodes up to this size drop all constant features at once
    n_histograms=np.int64,  # this many slots have a histogram of all features
    # Derived from the weights of the current tree.
    n_samples=np.int64,  # of nonzero weight
    min_leaf_weight=np.float64,
    min_gain=np.float64,
    n_count_segments=np.int64,  # 1 if `min_samples_leaf` needs an extra segment that counts samples
    has_integer_weights=np.bool_,  # so they are never quantized again
)


class BinnedArrays(NamedTuple):
    """A `BinnedDataset` for kernels. Sparse data has empty bin indices and values."""

    n_samples: int
    n_features: int
    histogram_width: int
    features: Array  # FEATURE_DTYPE
    has_merged_values: Array  # uint8, padded by BYTE_LANES
    bins_by_feature: Array  # uint8, (n_features, n_samples), but flat and padded by BYTE_LANES
    bins_by_sample: Array  # its transpose, likewise
    values: Array  # float32, (n_samples, n_features); empty without merged or missing values
    bin_min: Array  # float32, by histogram index
    bin_max: Array
    original_values: Array  # float64, of the features whose values are ranks
    bin_list_offsets: Array  # see `BinLists`
    bin_list_indices: Array
    bin_list_stride: int  # the length of every sample's list, or 0 if the lengths differ
    bin_list_mean_length: int


class GrowerWorkspace(NamedTuple):
    """A grower's memory. Threads that grow subtrees of one tree share the first six arrays."""

    samples: Array  # packed, and padded for prefetching
    partition_buffer: Array  # as long as `samples`
    split_values: Array  # by position in `samples`: the value or bin index to partition by
    splits: Array  # SPLIT_DTYPE, by split position
    subsets: Array  # by split position: a bit for each category that goes right
    monotonic_cst: Array  # float32, by feature
    slot_state: Array  # see SLOT_COUNT and LAST_SPLIT_SLOT
    nodes: Array  # NODE_DTYPE, by slot
    segments: Array  # SEGMENT_DTYPE, (n_slots, n_classes + 1)
    candidate_features: Array  # (n_slots, n_features)
    category_sides: Array  # (n_slots, MAX_BINS): 1 for each bin that goes right
    histograms: Array  # int32, (n_histograms, n_classes + 1, histogram_width)
    group_histogram: Array  # int32, (n_classes + 1, GROUP_STRIDE); all zero between uses
    group_features: Array  # a group for the histogram search, then one for the exact search
    block: Array  # for the exact search: values, then thresholds
    prefix_sums: Array  # a vector for each class
    is_nonconstant: Array  # by feature, padded by BYTE_LANES


SLOT_COUNT, LAST_SPLIT_SLOT = range(2)  # indices into `slot_state`


@kernel(inline=True)
def is_plain_gini(config: Record) -> bool:
    """Return whether the search is by Gini alone, whose loops are compiled without branches."""
    return (config.criterion == GINI) & (not config.n_count_segments) & (not config.is_monotonic)
