"""A block of nearby queries traverses the k-d tree together.

A bit mask holds the queries that may still have a neighbor in a node's box. At a leaf, those that
remain are multiplied with its samples a tile at a time, stage by stage (see `embedding`), and only
the pairs that pass every stage get an exact distance. With few features the boxes prune the most,
with many the stages do, and where neither helps this is a matrix product at full speed.
"""

from typing import NamedTuple, Self

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    LANES,
    allocate_aligned_zeros,
    count_trailing_zeros,
    fma,
    load,
    maximum,
    movemask,
    reduce_max,
    splat,
    store,
    where,
)
from hedgerow._jit.span import prefetch, span
from hedgerow._jit.tiled_product import TILE_ROWS, compute_tile
from hedgerow._typing import FloatArray, IntArray
from hedgerow.neighbors.distance import compute_pair_distance
from hedgerow.neighbors.embedding import compute_thresholds
from hedgerow.neighbors.heap import NeighborHeaps, push_neighbor
from hedgerow.neighbors.kdtree import KDTree

BLOCK_SIZE = 64  # queries: the bits of a mask
PADDING_SLOT = BLOCK_SIZE  # fills the last tile; no product reaches its threshold
PANEL_WIDTH = 2 * LANES
MIN_THRESHOLD = -3e38  # passes every sample but those already listed, which are minus infinity
N_PREFETCHED_CANDIDATES = 8  # later candidates are mostly excluded before they are read
MAX_TREE_DEPTH = 64


class ReferenceSet(NamedTuple):
    """The training samples, both as they are and embedded in the tree's order."""

    X: FloatArray
    panels: FloatArray  # shape (n_columns, n_padded_samples); a stage's rows hold its own panels
    stage_stops: IntArray
    margin: float
    power: float
    scale: float


class QuerySet(NamedTuple):
    """The queries, both as they are and embedded."""

    Q: FloatArray
    points: FloatArray
    squared_norms: FloatArray
    leaves: IntArray  # the leaf that contains each


class BlockWorkspace(NamedTuple):
    """Scratch memory for one block of queries. A query's *slot* is its index in the block."""

    query_indices: IntArray  # of each slot
    leaf_slots: IntArray  # the slots that visit the current leaf
    panel_slots: IntArray  # those that have passed the current panel's stages so far
    panel_masks: IntArray  # for each slot, the leaf's panels that passed every stage
    candidates: IntArray  # one slot's candidates, as indices into the leaf
    candidate_products: FloatArray
    points: FloatArray  # each slot's embedded row
    products: FloatArray  # each slot's accumulated products with the leaf's samples
    min_products: FloatArray  # each slot's threshold for a candidate
    max_box_distances: FloatArray  # each slot's threshold for the squared distance to a box
    coordinates: FloatArray  # the tree's columns of `points`, transposed
    stack: IntArray  # the nodes to visit, as (node, first leaf, leaf stop, mask)

    @classmethod
    def allocate(cls, queries: QuerySet, tree: KDTree) -> Self:
        """Return a workspace for any block of `queries`."""
        length = max(tree.leaf_size, BLOCK_SIZE + TILE_ROWS)
        return cls(
            *np.zeros((5, length), np.int64),
            candidate_products=np.empty(tree.leaf_size, np.float32),
            points=np.zeros((BLOCK_SIZE + 1, queries.points.shape[1]), np.float32),
            products=allocate_aligned_zeros((BLOCK_SIZE + 1, tree.leaf_size), np.float32),
            min_products=np.full(BLOCK_SIZE + 1, np.inf, np.float32),
            max_box_distances=np.zeros(BLOCK_SIZE, np.float32),
            coordinates=allocate_aligned_zeros((tree.boxes.shape[2], BLOCK_SIZE), np.float32),
            stack=np.empty((MAX_TREE_DEPTH, 4), np.int64),
        )  # type: ignore[misc]


@kernel
def search_tree(
    reference: ReferenceSet,
    tree: KDTree,
    queries: QuerySet,
    query_indices: IntArray,
    workspace: BlockWorkspace,
    heaps: NeighborHeaps,
) -> None:
    """Fill the empty heaps of `query_indices`, which must be sorted by their leaves."""
    for start in range(0, len(query_indices), BLOCK_SIZE):
        block = span(query_indices, start)
        count = min(BLOCK_SIZE, len(query_indices) - start)
        for slot in range(count):
            _load_query(queries, block[slot], workspace, slot)
            _update_thresholds(reference, queries, workspace, heaps, slot)
        top = 0
        full_mask = -1 if count == BLOCK_SIZE else (1 << count) - 1
        _write_frame(workspace.stack, top, 1, 0, tree.n_leaves, full_mask)
        # Each query visits its own leaf first, so that it starts the traversal with tight bounds.
        slot = 0
        while slot < count or top >= 0:
            is_own_leaf = slot < count
            if is_own_leaf:
                leaf = queries.leaves[block[slot]]
                mask = 0
                while slot < count and queries.leaves[block[slot]] == leaf:
                    mask |= 1 << slot
                    slot += 1
            else:
                leaf, mask, top = _find_next_leaf(tree, workspace, top)
            n_slots = 0
            while mask:
                workspace.leaf_slots[n_slots] = count_trailing_zeros(mask)
                n_slots += is_own_leaf or queries.leaves[block[count_trailing_zeros(mask)]] != leaf
                mask &= mask - 1
            if n_slots:
                _search_leaf(reference, tree, queries, workspace, heaps, leaf, n_slots, is_own_leaf)


@kernel(inline=True)
def _load_query(queries: QuerySet, query: int, workspace: BlockWorkspace, slot: int) -> None:
    workspace.query_indices[slot] = query
    n_columns = workspace.points.shape[1]
    source = span(queries.points, query * n_columns)
    target = span(workspace.points, slot * n_columns)
    prefetch(queries.Q, query * queries.Q.shape[1])
    for j in range(n_columns):
        target[j] = source[j]
    for j in range(len(workspace.coordinates)):
        workspace.coordinates[j, slot] = source[j]


@kernel(inline=True)
def _update_thresholds(
    reference: ReferenceSet,
    queries: QuerySet,
    workspace: BlockWorkspace,
    heaps: NeighborHeaps,
    slot: int,
) -> None:
    """Derive a slot's thresholds from the farthest entry of its heap."""
    query = workspace.query_indices[slot]
    min_product, workspace.max_box_distances[slot] = compute_thresholds(
        heaps.distances[query, 0],
        queries.squared_norms[query],
        reference.power,
        reference.X.shape[1],
        reference.margin,
    )
    workspace.min_products[slot] = max(min_product, MIN_THRESHOLD)


@kernel(inline=True)
def _write_frame(stack: IntArray, top: int, node: int, start: int, stop: int, mask: int) -> None:
    frame = span(stack, 4 * top)
    frame[0], frame[1], frame[2], frame[3] = node, start, stop, mask


@kernel(inline=True)
def _find_next_leaf(tree: KDTree, workspace: BlockWorkspace, top: int) -> tuple[int, int, int]:
    """Advance to a leaf that some queries need. Return it, their mask and the top of the stack."""
    while top >= 0:
        frame = span(workspace.stack, 4 * top)
        node, start, stop = frame[0], frame[1], frame[2]
        mask = _filter_by_box(
            tree.boxes, node, workspace.coordinates, workspace.max_box_distances, frame[3]
        )
        if mask == 0:
            top -= 1
        elif stop - start == 1:
            return start, mask, top - 1
        else:  # the child that contains the first remaining query goes on top
            coordinate = workspace.coordinates[tree.columns[node], count_trailing_zeros(mask)]
            goes_right = coordinate >= tree.thresholds[node]
            middle = (start + stop) // 2
            _write_frame(workspace.stack, top + 1 - goes_right, 2 * node, start, middle, mask)
            _write_frame(workspace.stack, top + goes_right, 2 * node + 1, middle, stop, mask)
            top += 1
    return 0, 0, top


@kernel(inline=True)
def _filter_by_box(
    boxes: FloatArray, node: int, coordinates: FloatArray, max_distances: FloatArray, mask: int
) -> int:
    """Return the slots of `mask` whose squared distance to a node's box is within their maximum."""
    n_columns = boxes.shape[2]
    minimums = span(boxes, 2 * node * n_columns)
    maximums = span(minimums, n_columns)
    near_mask = 0
    for first_slot in range(0, BLOCK_SIZE, LANES):
        if (mask >> first_slot) & ((1 << LANES) - 1):
            distances = splat(np.float32(0))
            for j in range(n_columns):
                values = load(coordinates, j * BLOCK_SIZE + first_slot)
                excess = maximum(maximum(minimums[j] - values, values - maximums[j]), 0)
                distances = fma(excess, excess, distances)
            near_mask |= movemask(distances <= load(max_distances, first_slot)) << first_slot
    return near_mask & mask


@kernel(inline=True)
def _search_leaf(
    reference: ReferenceSet,
    tree: KDTree,
    queries: QuerySet,
    workspace: BlockWorkspace,
    heaps: NeighborHeaps,
    leaf: int,
    n_slots: int,
    is_own_leaf: bool,
) -> None:
    """Push a leaf's candidates to the heaps of the first `n_slots` of `leaf_slots`."""
    X = reference.X
    n_features = X.shape[1]
    leaf_offset = leaf * tree.leaf_size
    n_samples = min(tree.leaf_size, len(X) - leaf_offset)
    sample_indices = span(tree.order, leaf_offset)
    candidates = span(workspace.candidates, 0)
    for panel_offset in range(0, n_samples, PANEL_WIDTH):
        _filter_panel(reference, workspace, n_slots, leaf_offset, panel_offset)
    for i in range(n_slots):
        slot = workspace.leaf_slots[i]
        if workspace.panel_masks[slot] == 0:
            continue
        query = workspace.query_indices[slot]
        count = _list_candidates(workspace, slot, heaps.distances.shape[1] if is_own_leaf else 0)
        for rank in range(min(count, N_PREFETCHED_CANDIDATES)):
            index = sample_indices[min(candidates[rank], n_samples - 1)]
            prefetch(X, index * n_features)
            prefetch(X, index * n_features + min(n_features - 1, 16))
        for rank in range(count):
            is_candidate = workspace.candidate_products[rank] >= workspace.min_products[slot]
            if is_candidate and candidates[rank] < n_samples:
                index = sample_indices[candidates[rank]]
                distance = compute_pair_distance(
                    queries.Q, query, X, index, reference.power, reference.scale
                )
                if push_neighbor(heaps, query, distance, index):
                    _update_thresholds(reference, queries, workspace, heaps, slot)


@kernel(inline=True)
def _filter_panel(
    reference: ReferenceSet,
    workspace: BlockWorkspace,
    n_slots: int,
    leaf_offset: int,
    panel_offset: int,
) -> None:
    """Multiply the leaf's slots with a panel, and mark it for those that pass every stage."""
    stride = workspace.points.shape[1]
    min_products = span(workspace.min_products, 0)
    panel_slots = span(workspace.panel_slots, 0)
    for i in range(n_slots):
        panel_slots[i] = span(workspace.leaf_slots, 0)[i]
    start = 0
    for stop in reference.stage_stops:
        depth = stop - start
        points = span(workspace.points, start)
        stage_offset = start * reference.panels.shape[1]
        panel = span(reference.panels, stage_offset + (leaf_offset + panel_offset) * depth)
        for j in range(depth * PANEL_WIDTH, 2 * depth * PANEL_WIDTH, 16):
            prefetch(panel, j)
        for i in range(TILE_ROWS - 1):
            panel_slots[n_slots + i] = PADDING_SLOT
        n_passed = 0
        for tile_start in range(0, n_slots, TILE_ROWS):
            slots = span(panel_slots, tile_start)
            rows = (
                span(points, slots[0] * stride),
                span(points, slots[1] * stride),
                span(points, slots[2] * stride),
                span(points, slots[3] * stride),
                span(points, slots[4] * stride),
                span(points, slots[5] * stride),
            )
            tile = compute_tile(rows, panel, depth)
            for i in range(TILE_ROWS):
                slot = slots[i]
                offset = slot * workspace.products.shape[1] + panel_offset
                products = span(workspace.products, offset)
                low, high = tile[i]
                if start:
                    low = low + load(products, 0)
                    high = high + load(products, LANES)
                store(products, 0, low)
                store(products, LANES, high)
                panel_slots[n_passed] = slot
                n_passed += movemask(maximum(low, high) >= min_products[slot]) != 0
        n_slots = n_passed
        start = stop
        if n_slots == 0:
            break
    for i in range(n_slots):
        workspace.panel_masks[panel_slots[i]] |= 1 << (panel_offset // PANEL_WIDTH)


@kernel(inline=True)
def _list_candidates(workspace: BlockWorkspace, slot: int, n_sorted: int) -> int:
    """List the leaf's samples that reach a slot's threshold, and return their number.

    The `n_sorted` highest products of the leading marked panels come first, so that they tighten
    the threshold before the others are tried.
    """
    products = span(workspace.products, slot * workspace.products.shape[1])
    candidates = span(workspace.candidates, 0)
    candidate_products = span(workspace.candidate_products, 0)
    panel_mask = workspace.panel_masks[slot]
    workspace.panel_masks[slot] = 0
    stop = count_trailing_zeros(~panel_mask) * PANEL_WIDTH
    count = 0
    for _ in range(min(n_sorted, stop)):
        maximums = load(products, 0, PANEL_WIDTH)
        offsets = splat(np.int32(0), PANEL_WIDTH)
        for offset in range(PANEL_WIDTH, stop, PANEL_WIDTH):
            values = load(products, offset, PANEL_WIDTH)
            offsets = where(values > maximums, offset, offsets)
            maximums = maximum(values, maximums)
        lane = count_trailing_zeros(movemask(maximums == reduce_max(maximums)))
        candidates[count] = offsets[lane] + lane
        candidate_products[count] = products[candidates[count]]
        products[candidates[count]] = -np.inf
        count += 1
    while panel_mask:
        offset = count_trailing_zeros(panel_mask) * PANEL_WIDTH
        panel_mask &= panel_mask - 1
        lane_mask = movemask(load(products, offset, PANEL_WIDTH) >= workspace.min_products[slot])
        while lane_mask:
            candidates[count] = offset + count_trailing_zeros(lane_mask)
            candidate_products[count] = products[candidates[count]]
            count += 1
            lane_mask &= lane_mask - 1
    return count
