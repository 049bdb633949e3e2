"""Tree traversal, in the layout that `hedgerow.tree.layout` builds.

Feature values are compared as *keys*: uint32 integers that sort like the float32 values.

A *tile* stores the keys of `TILE_SIZE` samples feature by feature, in two halves that differ only
in their missing values: those are the lowest key in the first half, and the highest in the second.
A node therefore routes missing values by its choice of half, at no cost.

A packed node has three fields:

- `threshold`: the key of a split's threshold, or the index of its category subset. A leaf has
  `LEAF_THRESHOLD` plus the index of its first leaf value. No key exceeds that.
- `key_offset`: the offset of its feature's keys in a tile, plus 1 for a subset split.
- `left_child`: an index within the tree. The right child follows it. A leaf is its own left child,
  so a sample that has reached a leaf stays there.
"""

from typing import Any, NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    Vector,
    convert,
    count_bits,
    gather,
    iota,
    load,
    make_vector,
    maximum,
    minimum,
    movemask,
    reinterpret,
    splat,
    store,
    where,
)
from hedgerow._jit.span import Span, prefetch, span
from hedgerow._typing import Array, BoolArray, FloatArray, IntArray
from hedgerow.tree.kernels.intrinsics import disable_loop_unrolling, to_spans
from hedgerow.tree.kernels.packing import get_high_half, get_low_half, pack_pair
from hedgerow.tree.kernels.state import LEAF, MISSING_LEFT, SUBSET, Record, int64, make_record_dtype

TILE_SIZE = 32
MISSING_LOW_KEY = 0x007FFFFF  # the key of minus infinity
MISSING_HIGH_KEY = 0xFF800001  # just above the key of infinity
ZERO_KEY = 0x80000000  # also of rank 0 and, in its low byte, of category 0
LEAF_THRESHOLD = MISSING_HIGH_KEY
MIN_VALUE: Any = np.finfo(np.float32).min  # values are clipped to this, above `MISSING_LOW_KEY`
ZERO: Any = np.float32(0)  # adding it turns minus zero into zero
CATEGORY_OFFSET = 2**23  # a float32 from here to 2**24 has its integer value in its low bits
MISSING_CATEGORY = 255  # the last bit of a subset says where missing values go
RANK_LANES = 32  # thresholds compared at once; each feature's are followed by as many infinities
MAX_SWEEP_NODES = 191  # up to this size, evaluating every node is faster than following paths

NARROW_NODE_DTYPE = np.dtype(
    [("threshold", np.uint32), ("key_offset", np.uint16), ("left_child", np.uint16)], align=True
)
WIDE_NODE_DTYPE = np.dtype(
    [("threshold", np.int64), ("key_offset", np.uint32), ("left_child", np.uint32)], align=True
)
LEAF_VALUE_DTYPE = np.dtype([("value", np.float64), ("output", np.int32), ("has_next", np.int32)])
# How a feature's values become numbers that float32 holds exactly, unless they are just rounded.
RECODING_DTYPE = make_record_dtype(
    is_recoded=np.bool_,  # by rank among its thresholds or, if it has none, as a category code
    first_threshold=np.int32,  # in `float64_thresholds`
    n_thresholds=np.int32,
    zero_rank=np.int32,  # subtracted from each rank, so that zero stays zero
)


class PackedTrees(NamedTuple):
    """The arrays that traversal reads."""

    nodes: Array  # NARROW_NODE_DTYPE, or WIDE_NODE_DTYPE if a field would overflow
    tree_offsets: IntArray  # the index of each root, followed by the number of nodes
    leaf_values: Array  # LEAF_VALUE_DTYPE
    used_columns: IntArray  # the column of X for each feature of a tile
    half_tile_length: int  # a power of two
    # The tile feature of each column. It is negative for unused columns and for the last element.
    feature_by_column: IntArray
    recodings: Array  # RECODING_DTYPE, by tile feature
    float64_thresholds: FloatArray  # sorted, of each feature whose thresholds float32 can't hold


@kernel(inline=True)
def _to_key_bits(float_bits: Vector) -> Vector:
    """Map the bits of float32 values, as int32, to the bits of their keys."""
    return float_bits ^ (float_bits >> 31 | -(2**31))


@kernel(inline=True)
def _to_key(value: float) -> int:
    return int64(np.uint32(_to_key_bits(reinterpret(np.float32(value) + ZERO, np.int32))))


@kernel(internal=True)
def _recode_value(value: float, recoding: Record, float64_thresholds: Span) -> np.float32:
    """Return a category code in the low byte, or a rank that is NaN for a missing value."""
    if not recoding.n_thresholds:
        return np.float32(
            (value if value < MISSING_CATEGORY else MISSING_CATEGORY) + CATEGORY_OFFSET
        )
    thresholds = span(float64_thresholds, recoding.first_threshold)
    rank = 0
    n_candidates = int64(recoding.n_thresholds)
    while n_candidates > RANK_LANES:  # a binary search without data-dependent branches
        half = n_candidates >> 1
        rank += half * (thresholds[rank + half - 1] < value)
        n_candidates -= half
    rank += count_bits(movemask(load(thresholds, rank, RANK_LANES) < value))
    return np.float32(rank - recoding.zero_rank if value == value else value)


@kernel
def pack_nodes(
    feature: IntArray,
    threshold: FloatArray,
    flags: IntArray,
    leaf_value_offsets: IntArray,
    half_tile_length: int,
    stack: IntArray,
    nodes: Array,
) -> None:
    """Fill `nodes` from whole trees in preorder, as `TreeEnsemble` lists them.

    Requires that `feature` indexes the features of a tile, that `nodes` has the same length, and
    that `stack` is as long as the deepest tree.
    """
    root = 0
    node_index = 0  # within the current tree, of which `n_allocated` nodes have an index
    n_allocated = 1
    stack_size = 0
    n_splits = 0
    n_subsets = 0
    for preorder_index in range(len(feature)):
        node = span(nodes, root)[node_index]
        node_feature = span(feature, 0)[preorder_index]
        if node_feature == LEAF:
            node.threshold = LEAF_THRESHOLD + span(leaf_value_offsets, 0)[preorder_index - n_splits]
            node.key_offset = 0
            node.left_child = node_index
            if stack_size:
                stack_size -= 1
                node_index = span(stack, 0)[stack_size]
            else:
                root += n_allocated
                node_index = 0
                n_allocated = 1
            continue
        split_flags = span(flags, 0)[n_splits]
        is_subset = 1 if split_flags & SUBSET else 0
        half_offset = 0 if split_flags & MISSING_LEFT else half_tile_length
        node.threshold = n_subsets if is_subset else _to_key(span(threshold, 0)[n_splits])
        node.key_offset = half_offset + node_feature * TILE_SIZE + is_subset
        node.left_child = n_allocated
        span(stack, 0)[stack_size] = n_allocated + 1
        stack_size += 1
        node_index = n_allocated
        n_allocated += 2
        n_splits += 1
        n_subsets += is_subset


@kernel(inline=True)
def _select_child(node: Record, key: int, subsets: IntArray | None) -> int:
    """Return the child for `key`, without branching. A category code is its low byte."""
    goes_right = int64(key > node.threshold)
    if subsets is not None:
        subset_mask = -(int64(node.key_offset) & 1)  # all ones for a subset split, or else zero
        bit = (int64(node.threshold) * 256 + (int64(key) & 255)) & subset_mask
        is_in_subset = span(subsets, 0)[bit >> 3] >> (bit & 7) & 1
        goes_right ^= (goes_right ^ is_in_subset) & subset_mask
    return int64(node.left_child) + goes_right


@kernel(inline=True)
def _add_leaf_values(leaf_values: Span, leaf_threshold: int, sums: Span) -> None:
    """Add the values of the leaf whose `threshold` field is given to one sample's `sums`."""
    index = leaf_threshold - LEAF_THRESHOLD
    while True:
        entry = leaf_values[index]
        index += 1
        sums[entry.output] += entry.value
        if not entry.has_next:
            return


@kernel
def fill_tiles(
    X: FloatArray, columns: IntArray, recodings: Array, float64_thresholds: FloatArray,
    half_tile_length: int, tiles: IntArray,
) -> bool:  # fmt: skip
    """Store the keys of ``X[:, columns]`` in `tiles`, and return whether any value is missing.

    The second halves are filled only if one is. Requires a whole tile for every `TILE_SIZE` samples
    or part of that, and ``half_tile_length >= TILE_SIZE * len(columns)``.
    """
    disable_loop_unrolling()
    n_samples, n_columns = X.shape
    missing_bits = 0
    for half in range(2):
        missing_keys = splat(np.uint32(MISSING_HIGH_KEY if half else MISSING_LOW_KEY), 8)
        for start in range(0, n_samples if missing_bits or not half else 0, 8):
            row_offsets = minimum(iota(splat(int64(0), 8)) + start, n_samples - 1) * n_columns
            half_index = 2 * (start // TILE_SIZE) + half
            target = span(tiles, half_index * half_tile_length + start % TILE_SIZE)
            for feature in range(len(columns)):
                column = span(X, span(columns, 0)[feature])
                values = convert(gather(column, row_offsets), np.float32)
                recoding = span(recodings, 0)[feature]
                if recoding.is_recoded:
                    scratch = span(target, feature * TILE_SIZE)
                    for lane in range(8):
                        value = np.float64(column[row_offsets[lane]])
                        recoded = _recode_value(value, recoding, span(float64_thresholds, 0))
                        scratch[lane] = reinterpret(recoded, np.uint32)
                    values = reinterpret(load(scratch, 0, 8), np.float32)
                float_bits = reinterpret(maximum(MIN_VALUE, values) + ZERO, np.int32)
                keys = reinterpret(_to_key_bits(float_bits), np.uint32)
                store(target, feature * TILE_SIZE, where(values != values, missing_keys, keys))
                missing_bits |= movemask(values != values)
    return missing_bits != 0


@kernel(inline=True)
def _advance_sample(
    tree: Span, node_index: int, keys: Span, offset_mask: int, subsets: IntArray | None
) -> int:
    node = tree[node_index]
    return _select_child(node, keys[node.key_offset & offset_mask], subsets)


@kernel(internal=True)
def _traverse_paths(
    tree: Span, tile: Span, n_samples: int, offset_mask: int, subsets: IntArray | None, out: Span
) -> None:
    """Store in `out` the `threshold` field of each sample's leaf.

    Eight samples descend in lockstep and without branches, so that their loads overlap.
    """
    for start in range(0, n_samples, 8):
        keys = span(tile, start)
        a = b = c = d = e = f = g = h = 0
        index_sum = 0
        previous_sum = -1
        while index_sum != previous_sum:  # a child's index exceeds its parent's
            a = _advance_sample(tree, a, keys, offset_mask, subsets)
            b = _advance_sample(tree, b, span(keys, 1), offset_mask, subsets)
            c = _advance_sample(tree, c, span(keys, 2), offset_mask, subsets)
            d = _advance_sample(tree, d, span(keys, 3), offset_mask, subsets)
            e = _advance_sample(tree, e, span(keys, 4), offset_mask, subsets)
            f = _advance_sample(tree, f, span(keys, 5), offset_mask, subsets)
            g = _advance_sample(tree, g, span(keys, 6), offset_mask, subsets)
            h = _advance_sample(tree, h, span(keys, 7), offset_mask, subsets)
            previous_sum = index_sum
            index_sum = a + b + c + d + e + f + g + h
        first = tree[a].threshold, tree[b].threshold, tree[c].threshold, tree[d].threshold
        store(out, start, make_vector(first))
        last = tree[e].threshold, tree[f].threshold, tree[g].threshold, tree[h].threshold
        store(out, start + 4, make_vector(last))


@kernel(inline=True)
def _evaluate_all_nodes(tree: Span, n_nodes: int, tile: Span, offset_mask: int, out: Span) -> None:
    """Store in row i of `out` the `threshold` field of the leaf that each sample reaches from i."""
    for node_index in range(n_nodes - 1, -1, -1):
        node = tree[node_index]
        leaves = splat(node.threshold, TILE_SIZE)
        if node.threshold < LEAF_THRESHOLD:
            keys = convert(load(tile, node.key_offset & offset_mask, TILE_SIZE), out)
            left_offset = int64(node.left_child) * TILE_SIZE
            leaves = where(
                keys <= splat(node.threshold, TILE_SIZE),
                load(out, left_offset, TILE_SIZE),
                load(out, left_offset + TILE_SIZE, TILE_SIZE),
            )
        store(out, node_index * TILE_SIZE, leaves)


@kernel
def predict_tiles(
    packed: PackedTrees,
    subsets: IntArray | None,
    first_tree: int,
    end_tree: int,
    tiles: IntArray,
    has_missing: bool,
    is_excluded: BoolArray,
    scratch: IntArray,
    sums: FloatArray,
) -> None:
    """Add the leaf values of a range of trees to `sums`, of shape (n_samples, n_outputs).

    Requires `tiles` and `has_missing` from `fill_tiles`, `is_excluded` empty or of shape (n_trees,
    n_samples), and `scratch` of ``MAX_SWEEP_NODES * TILE_SIZE`` elements of the threshold's dtype.
    """
    trees = to_spans(packed)
    n_samples, n_outputs = sums.shape
    # This clears the subset bit and, if the second halves were not filled, the choice of half.
    offset_mask = (trees.half_tile_length << has_missing) - TILE_SIZE
    leaves = span(scratch, 0)
    for tree_index in range(first_tree, end_tree):
        tree = span(trees.nodes, trees.tree_offsets[tree_index])
        n_nodes = trees.tree_offsets[tree_index + 1] - trees.tree_offsets[tree_index]
        if n_nodes < 64 * n_samples:  # the samples will visit most of its cache lines
            for node_index in range(0, n_nodes, 8):
                prefetch(tree, node_index)
        for start in range(0, n_samples, TILE_SIZE):
            tile = span(tiles, start // TILE_SIZE * 2 * trees.half_tile_length)
            n_tile_samples = min(TILE_SIZE, n_samples - start)
            if n_nodes <= MAX_SWEEP_NODES and subsets is None:
                _evaluate_all_nodes(tree, n_nodes, tile, offset_mask, leaves)
            else:
                _traverse_paths(tree, tile, n_tile_samples, offset_mask, subsets, leaves)
            for i in range(n_tile_samples):
                if not is_excluded.size or not span(is_excluded, tree_index * n_samples)[start + i]:
                    sample_sums = span(sums, (start + i) * n_outputs)
                    _add_leaf_values(trees.leaf_values, leaves[i], sample_sums)


@kernel(inline=True)
def _store_key(
    value: float, feature: int, recodings: Span, float64_thresholds: Span, half_length: int,
    keys: Span,
) -> None:  # fmt: skip
    """Store the key of `value` in both halves of a tile of one sample."""
    rounded: Any = np.float32(value)
    if recodings[feature].is_recoded:
        rounded = _recode_value(np.float64(value), recodings[feature], float64_thresholds)
    key = _to_key(rounded if rounded > MIN_VALUE else MIN_VALUE)
    keys[feature] = key if rounded == rounded else MISSING_LOW_KEY
    keys[half_length + feature] = key if rounded == rounded else MISSING_HIGH_KEY


@kernel(inline=True)
def _list_used_values(
    columns: Span, start: int, end: int, feature_by_column: IntArray, output: Span
) -> int:
    """List a CSR row's values that the trees use, as pairs of index and feature. Count them.

    Without branches, the cache misses in `feature_by_column` overlap.
    """
    last_column = len(feature_by_column) - 1
    count = 0
    for index in range(start, end):
        feature = span(feature_by_column, 0)[min(columns[index], last_column)]
        output[count] = pack_pair(index - start, int64(feature))
        count += feature >= 0
    return count


@kernel(inline=True)
def _follow_left_children(tree: Span, node_index: int, keys: Span) -> int:
    """Descend while the sample goes left to a child that directly follows its parent's pair.

    Sparse samples mostly do, and the processor can then run ahead without waiting for each node.
    """
    node = tree[node_index]
    while (
        node.left_child == node_index + 2 and keys[node.key_offset // TILE_SIZE] <= node.threshold
    ):
        node_index += 2
        node = tree[node_index]
    return node_index


@kernel
def predict_rows(
    packed: PackedTrees,
    subsets: IntArray | None,
    first_tree: int,
    end_tree: int,
    values: FloatArray,
    csr_index: tuple[IntArray, IntArray] | None,
    divisor: float,
    scratch: IntArray,
    sums: FloatArray,
) -> None:
    """Do as `predict_tiles`, one sample at a time. The trees advance in turn, so loads overlap.

    Each row of `sums` is then divided by `divisor`, which takes NumPy a tenth of a prediction.
    `values` is a dense X, or the data of a CSR matrix whose `csr_index` is its row offsets and
    column indices. Requires distinct columns in each row, and an int64 `scratch` of
    ``2 * end_tree + 6 * len(packed.used_columns)`` elements.
    """
    disable_loop_unrolling()
    trees = to_spans(packed)
    half_length = packed.half_tile_length // TILE_SIZE
    n_features = len(packed.used_columns)
    cursors = span(scratch, 0)  # the node index above the tree index, for each unfinished tree
    leaves = span(scratch, end_tree)
    keys = span(scratch, 2 * end_tree)
    used_values = span(keys, 2 * half_length)
    n_used_values = 0
    key_args = trees.recodings, trees.float64_thresholds, half_length, keys
    if csr_index is not None:
        for start in range(0, 2 * half_length, 2):
            store(keys, start, splat(int64(ZERO_KEY), 2))
    for sample in range(len(sums)):
        if csr_index is None:
            row = span(values, sample * values.shape[-1])
            for feature in range(n_features):
                _store_key(row[trees.used_columns[feature]], feature, *key_args)
        else:
            start, end = span(csr_index[0], sample)[0], span(csr_index[0], sample)[1]
            columns = span(csr_index[1], 0)
            n_used_values = _list_used_values(
                columns, start, end, packed.feature_by_column, used_values
            )
            for i in range(n_used_values):
                value = span(values, start)[get_high_half(used_values[i])]
                _store_key(value, get_low_half(used_values[i]), *key_args)

        n_active = end_tree - first_tree
        for i in range(n_active):
            cursors[i] = first_tree + i
        while n_active:
            n_unfinished = 0
            for i in range(n_active):
                tree_index, node_index = get_low_half(cursors[i]), get_high_half(cursors[i])
                tree = span(trees.nodes, trees.tree_offsets[tree_index])
                if csr_index is not None and subsets is None:
                    node_index = _follow_left_children(tree, node_index, keys)
                node = tree[node_index]
                child = _select_child(node, keys[node.key_offset // TILE_SIZE], subsets)
                cursors[n_unfinished] = pack_pair(child, tree_index)
                leaves[tree_index] = node.threshold
                n_unfinished += node.threshold < LEAF_THRESHOLD
            n_active = n_unfinished
        sample_sums = span(sums, sample * sums.shape[1])
        for tree_index in range(first_tree, end_tree):
            _add_leaf_values(trees.leaf_values, leaves[tree_index], sample_sums)
        for output in range(sums.shape[1]):
            sample_sums[output] /= divisor

        for i in range(n_used_values):
            feature = get_low_half(used_values[i])
            keys[feature] = keys[half_length + feature] = ZERO_KEY
