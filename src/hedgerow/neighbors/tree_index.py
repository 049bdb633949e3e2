"""The index for dense samples: a k-d tree over their embedding, with leaves packed into panels."""

from functools import partial
from itertools import pairwise

import numpy as np

from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._jit.tiled_product import pack_panels_into
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.threads import WorkspacePool, make_batches, map_in_threads
from hedgerow.neighbors.embedding import STAGE_AXIS_COUNTS, BoundEmbedding
from hedgerow.neighbors.heap import NeighborHeaps
from hedgerow.neighbors.kdtree import KDTree, build_tree, find_leaves
from hedgerow.neighbors.traversal import (
    BLOCK_SIZE,
    PANEL_WIDTH,
    BlockWorkspace,
    QuerySet,
    ReferenceSet,
    search_tree,
)

BATCH_SIZE = 1 << 13  # rows that are packed, or assigned to leaves, at a time
MAX_TREE_COLUMNS = STAGE_AXIS_COUNTS[0]
MIN_ROTATED_SAMPLES = 4096  # fewer wide samples are searched faster than their axes are computed
MAX_NARROW_FEATURES = 32  # up to here, computing the axes costs next to nothing
# With more features, boxes prune less and cost more to test.
NARROW_LEAF_SIZE = 32
WIDE_LEAF_SIZE = 128
MIN_SINGLE_BLOCK_VALUES = 1 << 18  # of wide samples; a smaller search needs several blocks a task


class TreeIndex:
    """An exact index for any Minkowski power."""

    def __init__(self, X: FloatArray, power: float, scale: float) -> None:
        n_samples, n_features = X.shape
        rotate = n_samples >= MIN_ROTATED_SAMPLES or n_features <= MAX_NARROW_FEATURES
        self.embedding = BoundEmbedding(X, scale, rotate=rotate)
        points, _ = self.embedding.embed_rows(X, are_queries=False)
        is_narrow = n_features <= MAX_TREE_COLUMNS
        leaf_size = NARROW_LEAF_SIZE if is_narrow else WIDE_LEAF_SIZE
        self.tree = build_tree(points, min(n_features, MAX_TREE_COLUMNS), leaf_size)
        stage_stops = self.embedding.stage_stops
        panels = _pack_stages(points, stage_stops, self.tree)
        self.reference = ReferenceSet(X, panels, stage_stops, self.embedding.margin, power, scale)
        self.blocks_per_task = 8 if is_narrow or X.size < MIN_SINGLE_BLOCK_VALUES else 1

    def fill_heaps(self, Q: FloatArray, heaps: NeighborHeaps) -> None:
        """Push each query's nearest samples."""
        points, squared_norms = self.embedding.embed_rows(Q, are_queries=True)
        leaves = np.empty(len(Q), np.int64)
        map_in_threads(
            lambda batch: find_leaves(points[batch], self.tree, leaves[batch]),
            make_batches(len(Q), BATCH_SIZE),
        )
        queries = QuerySet(Q, points, squared_norms, leaves)
        order = np.argsort(leaves)
        workspaces = WorkspacePool(partial(BlockWorkspace.allocate, queries, self.tree))

        def search_batch(batch: slice) -> None:
            with workspaces.acquire() as workspace:
                search_tree(self.reference, self.tree, queries, order[batch], workspace, heaps)

        map_in_threads(search_batch, make_batches(len(Q), self.blocks_per_task * BLOCK_SIZE))


def _pack_stages(points: FloatArray, stage_stops: IntArray, tree: KDTree) -> FloatArray:
    """Pack each stage separately, in the tree's order, so that a search reads sequentially."""
    panels = allocate_aligned_zeros((points.shape[1], tree.n_leaves * tree.leaf_size), np.float32)

    def pack_batch(batch: slice) -> None:
        for start, stop in pairwise([0, *stage_stops]):
            stage = panels[start:stop].reshape(-1, stop - start, PANEL_WIDTH)
            pack_panels_into(points, tree.order[batch], stage[batch.start // PANEL_WIDTH :], start)

    map_in_threads(pack_batch, make_batches(len(points), BATCH_SIZE))
    return panels
