"""Compiling a cascade into the tables that the scan kernel reads, and sizing its workspace."""

import numpy as np

from hedgerow._jit.simd import allocate_aligned_zeros
from hedgerow._typing import FloatArray, IntArray
from hedgerow.detection import _stage_kernel as node_format
from hedgerow.detection._scan_kernel import TILE_HEIGHT, TILE_WIDTH, CompiledCascade, ScanWorkspace
from hedgerow.detection._window_batch import BATCH_SIZE, CHUNK_SIZE
from hedgerow.detection.cascade import THRESHOLD_EPSILON, Cascade

MAX_EXACT_INTEGER = 2**24  # float32 represents every integer up to this
# The number of chunks that can be copied in the time that one node takes to evaluate.
CHUNKS_PER_HAAR_NODE = 1.5
CHUNKS_PER_LBP_NODE = 4
_CORNER_SIGNS = np.array([1, -1, -1, 1])


def compile_cascade(cascade: Cascade) -> CompiledCascade:
    """Return the tables for a validated `cascade`."""
    width, height = cascade.window.tolist()
    # An odd number of cache lines, so that a column of corners spreads over all cache sets.
    stride = (((TILE_WIDTH + width) // BATCH_SIZE + 4) | 1) * BATCH_SIZE
    plane_size = (TILE_HEIGHT + height + 1) * stride
    node_types, x, y = _simplify_features(cascade)
    records, initial_margins, stage_offsets = _encode_nodes(cascade, node_types)

    # The corners' offsets in a tile, for window steps of 1 and 2.
    offsets_by_step = np.stack([x, x // 2 + x % 2 * (stride // 2)]) + y * stride
    offsets_by_step += np.where(cascade.tilted, plane_size, 0)[:, None]
    chunks_by_step = [np.unique(offsets // CHUNK_SIZE) for offsets in offsets_by_step]
    chunk_offsets = np.zeros((2, max(map(len, chunks_by_step))), np.int32)
    nodes = allocate_aligned_zeros((2, 2, *records.shape), np.int32)
    nodes[:] = records
    corner_fields = slice(node_format.CORNERS, node_format.CORNERS + x.shape[1])
    for index, (offsets, chunks) in enumerate(zip(offsets_by_step, chunks_by_step, strict=True)):
        chunk_offsets[index, : len(chunks)] = chunks * CHUNK_SIZE
        chunk_indices = np.searchsorted(chunks, offsets // CHUNK_SIZE)
        packed_offsets = (chunk_indices * CHUNK_SIZE + offsets % CHUNK_SIZE) * BATCH_SIZE
        nodes[index, :, :, corner_fields] = offsets, packed_offsets

    # Sums of float32 leaves are exact in float64, so a stage's trees may be reordered. Sorting them
    # by node type makes the kernel's branches predictable.
    stage_indices = np.repeat(np.arange(len(initial_margins)), np.diff(stage_offsets))
    nodes[:] = nodes[:, :, np.lexsort((node_types[cascade.compute_roots()], stage_indices))]
    chunks_per_node = CHUNKS_PER_LBP_NODE if cascade.is_lbp else CHUNKS_PER_HAAR_NODE
    return CompiledCascade(
        width=width,
        height=height,
        stride=stride,
        plane_size=plane_size,
        is_normalized=not cascade.is_lbp,
        has_tilted_features=bool(cascade.tilted.any()),
        packing_cost=int(chunk_offsets.shape[1] / chunks_per_node),
        stage_offsets=stage_offsets,
        initial_margins=initial_margins,
        nodes=nodes,
        chunk_offsets=chunk_offsets,
    )


def _simplify_features(cascade: Cascade) -> tuple[IntArray, IntArray, IntArray]:
    """Return the cheapest type that each node can have, and its corners in that type's order.

    Nearly every feature is a multiple of one rectangle minus another. That is computed in integers
    wherever float32 would also be exact. If one rectangle is half of the other, they share two
    corners, which are read once.
    """
    x, y = cascade.compute_corners()
    if cascade.is_lbp:
        return np.full(len(x), node_format.LBP), x, y
    weights = cascade.weights.astype(np.float64)
    areas = cascade.rectangles[..., 2:].prod(axis=2).clip(1)
    areas *= np.where(cascade.tilted, 2, 1)[:, None]
    is_integral = (weights[:, 0] == -1) & (weights[:, 1] % 1 == 0) & (weights[:, 2] == 0)
    is_integral &= (abs(weights) * areas).sum(axis=1) * 255 < MAX_EXACT_INTEGER
    is_shared = (x[:, :4] == x[:, 4:8]) & (y[:, :4] == y[:, 4:8])
    shares_side = (is_shared.sum(axis=1) == 2) & (is_shared @ _CORNER_SIGNS == 0)
    is_edge = is_integral & (weights[:, 1] == 2) & shares_side
    is_shared &= is_edge[:, None]

    # Reorder the corners so that their signs are (+, -, -, +), and then (+, -) for an edge.
    order = np.tile(np.arange(12), (len(x), 1))
    first_signs = np.where(is_shared, _CORNER_SIGNS, -_CORNER_SIGNS)
    order[is_integral, :4] = np.argsort(-first_signs[is_integral], axis=1)[:, [0, 2, 3, 1]]
    second_signs = np.where(is_shared[is_edge], 0, _CORNER_SIGNS)
    order[is_edge, 4:6] = 4 + np.argsort(-second_signs, axis=1)[:, [0, 3]]
    node_types = np.select(
        [is_edge, is_integral],
        [node_format.EDGE, node_format.TWO_RECTANGLES],
        node_format.THREE_RECTANGLES,
    )
    return node_types, np.take_along_axis(x, order, 1), np.take_along_axis(y, order, 1)


def _encode_nodes(cascade: Cascade, node_types: IntArray) -> tuple[IntArray, FloatArray, IntArray]:
    """Return the node records without corners, and the stages' initial margins and offsets."""
    roots = cascade.compute_roots()
    # The leaf value that each side of a node leads to, if every later node goes right.
    leaf_values = cascade.leaves.astype(np.float64)
    for node, side in np.argwhere(cascade.children)[::-1]:
        leaf_values[node, side] = leaf_values[roots[node] + cascade.children[node, side], 1]
    indices_in_tree = np.arange(len(roots)) - roots
    stage_ends = np.cumsum(cascade.tree_sizes)[np.cumsum(cascade.stage_sizes) - 1]
    stage_offsets = np.append(0, stage_ends).astype(np.int64)
    rightmost_values = np.where(indices_in_tree == 0, leaf_values[:, 1], 0)
    initial_sums = np.add.reduceat(rightmost_values, stage_offsets[:-1])

    records = np.zeros((len(roots), node_format.RECORD_SIZE), np.int32)
    records[:, node_format.TYPE] = node_types
    increments = records[:, node_format.INCREMENT : node_format.INCREMENT + 2].view(np.float64)
    increments[:, 0] = leaf_values[:, 0] - leaf_values[:, 1]
    records[:, node_format.SLOT] = indices_in_tree * BATCH_SIZE
    records[:, [node_format.LEFT_SLOT, node_format.RIGHT_SLOT]] = cascade.children * BATCH_SIZE
    if cascade.is_lbp:
        records[:, node_format.EXTRA :] = cascade.subsets
    else:
        records[:, node_format.THRESHOLD] = cascade.thresholds.view(np.int32)
        has_float_weights = node_types == node_format.THREE_RECTANGLES
        records[:, node_format.WEIGHT] = np.where(has_float_weights, 0, cascade.weights[:, 1])
        records[:, node_format.EXTRA : node_format.EXTRA + 3] = cascade.weights.view(np.int32)
    return records, initial_sums - (cascade.stage_thresholds - THRESHOLD_EPSILON), stage_offsets


def allocate_workspace(cascade: CompiledCascade) -> ScanWorkspace:
    """Allocate the memory that one thread needs to scan with `cascade`."""
    max_windows = TILE_WIDTH * TILE_HEIGHT + BATCH_SIZE
    normalizers = allocate_aligned_zeros(TILE_HEIGHT * cascade.stride, np.float32)
    normalizers[:] = 1
    packed_size = cascade.chunk_offsets.shape[1] * CHUNK_SIZE * BATCH_SIZE
    max_slot = int(cascade.nodes[0, 0, :, node_format.SLOT].max())
    row_buffer_size = 4 * (cascade.stride + TILE_HEIGHT + cascade.height)
    return ScanWorkspace(
        sums=allocate_aligned_zeros(3 * cascade.plane_size, np.int32),
        normalizers=normalizers,
        margins=np.zeros_like(normalizers),
        block_offsets=np.zeros(max_windows, np.int32),
        active_masks=np.zeros(max_windows, np.int32),
        passed_masks=np.zeros(max_windows, np.int32),
        skipped_columns=np.zeros(TILE_HEIGHT, np.int32),
        queue=np.zeros(max_windows, np.int32),
        packed_corners=allocate_aligned_zeros(packed_size, np.int32),
        node_scales=allocate_aligned_zeros(max_slot + BATCH_SIZE, np.float32),
        row_buffers=allocate_aligned_zeros(row_buffer_size, np.int32),
    )
