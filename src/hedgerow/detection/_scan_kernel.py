"""The scan kernel, which evaluates a cascade on every window of some tiles.

A tile is small enough that its integral images stay in the cache. Its windows are first evaluated
in place, in blocks. Once so few are active that most lanes would be wasted, the corners of the
active windows are *packed* side by side into a buffer, and evaluation continues in full batches.
A window is identified by the *offset* of its top-left corner in the tile.
"""

from typing import NamedTuple

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import (
    LANES,
    Vector,
    convert,
    count_bits,
    count_trailing_zeros,
    load,
    movemask,
    reinterpret,
    splat,
    sqrt,
    store,
)
from hedgerow._jit.span import Span, span
from hedgerow._typing import FloatArray, IntArray
from hedgerow.detection._integral_kernel import (
    compute_integral_images,
    compute_tilted_integral_image,
    get_column_offset,
)
from hedgerow.detection._stage_kernel import RECORD_SIZE, compute_stage_margins
from hedgerow.detection._window_batch import (
    BATCH_SIZE,
    BLOCKS_PER_BATCH,
    CHUNK_SIZE,
    load_corner,
    transpose_corners,
)

TILE_WIDTH = 256  # pixels; larger tiles overlap less, and smaller ones fit in the cache
TILE_HEIGHT = 160
MAX_INVERSE_STD = 0.1  # OpenCV rejects a window unless one over its standard deviation is less
REPACKING_INTERVAL = 2  # the evaluation between two packings costs this many times a packing
_EVEN_BITS = 0x5555555555555555


class CompiledCascade(NamedTuple):
    """A cascade in the kernel's layout, for window steps of 1 and 2."""

    width: int  # of a window
    height: int
    stride: int  # elements in a row of a tile
    plane_size: int  # elements in each integral image of a tile: upright, tilted and squared
    is_normalized: bool
    has_tilted_features: bool
    packing_cost: int  # of a batch, in node evaluations
    stage_offsets: IntArray  # int64: the first node of each stage, then the number of nodes
    initial_margins: FloatArray  # float64: each stage's margin if every node goes right
    nodes: IntArray  # int32, indexed by step - 1, in place or packed, node, and field
    chunk_offsets: IntArray  # int32 (2, n_chunks): the chunks of corners to pack, for each step


class ScanWorkspace(NamedTuple):
    """One thread's int32 and float32 buffers, as sized by `scan_layout.allocate_workspace`."""

    sums: IntArray  # the three integral images
    normalizers: FloatArray  # by offset; all ones unless the cascade is normalized
    margins: FloatArray  # by offset, in the last stage
    block_offsets: IntArray  # the first window of each active block
    active_masks: IntArray  # a bit for each window of those blocks
    passed_masks: IntArray
    skipped_columns: IntArray  # for each row, the next window that OpenCV's rule skips
    queue: IntArray  # the offset of each active window
    packed_corners: IntArray
    node_scales: FloatArray
    row_buffers: IntArray


@kernel(inline=True)
def _sum_interior(sums: Span, corners: tuple[int, int, int]) -> Vector:
    left, right, height_offset = corners
    top = load(sums, left) - load(sums, right)
    return top - load(sums, left + height_offset) + load(sums, right + height_offset)


@kernel(inline=True)
def _initialize_blocks(
    cascade: CompiledCascade, workspace: ScanWorkspace, n_columns: int, n_rows: int, step: int
) -> int:
    """Compute the normalizers, list the blocks with a window of enough contrast, and count them.

    The order is column-major, so that most of a block's corners are already in the L1 cache.
    """
    stride = cascade.stride
    area = float((cascade.width - 2) * (cascade.height - 2))
    top_left = stride + get_column_offset(1, step, stride)
    top_right = stride + get_column_offset(cascade.width - 1, step, stride)
    corners = top_left, top_right, (cascade.height - 2) * stride
    n_blocks = 0
    for x in range(0, n_columns, LANES):
        for y in range(n_rows):
            offset = y * step * stride + x
            active_mask = (1 << min(LANES, n_columns - x)) - 1
            if cascade.is_normalized:
                sums = convert(_sum_interior(span(workspace.sums, offset), corners), np.float64)
                squared_plane = span(workspace.sums, 2 * cascade.plane_size + offset)
                unsigned_sums = reinterpret(_sum_interior(squared_plane, corners), np.uint32)
                scaled_variances = convert(unsigned_sums, np.float64) * area - sums * sums
                normalizers = convert(1.0 / sqrt(scaled_variances), np.float32)
                store(workspace.normalizers, offset, normalizers)
                active_mask &= movemask(convert(normalizers, np.float64) * area < MAX_INVERSE_STD)
            span(workspace.block_offsets, 0)[n_blocks] = offset
            span(workspace.active_masks, 0)[n_blocks] = active_mask
            n_blocks += active_mask != 0
    return n_blocks


@kernel(inline=True)
def _apply_skip_rule(
    workspace: ScanWorkspace, n_blocks: int, first_column: int, row_stride: int
) -> None:
    """Apply OpenCV's rule that the window after one that fails the first stage is skipped.

    In a run of failures every second window is skipped, counting from the start of the run. Adding
    a run's first bit to it clears it, which separates the runs that start on odd bits.
    """
    block_offsets = span(workspace.block_offsets, 0)
    passed_masks = span(workspace.passed_masks, 0)
    skipped_columns = span(workspace.skipped_columns, 0)
    for block in range(n_blocks):
        y = np.uint32(block_offsets[block]) // np.uint32(row_stride)
        x = first_column + block_offsets[block] - np.int64(y) * row_stride
        carry = np.int64(skipped_columns[y] == x)
        failed = span(workspace.active_masks, 0)[block] & ~passed_masks[block] & ~carry
        after_failed = failed << 1 | carry
        odd_run_starts = failed & ~after_failed & ~_EVEN_BITS
        skipped = after_failed & (_EVEN_BITS ^ ((failed + odd_run_starts) << 1))
        passed_masks[block] &= ~skipped
        skipped_columns[y] = x + (skipped >> LANES & 1) * LANES


@kernel(inline=True)
def _get_stage_records(cascade: CompiledCascade, step: int, is_packed: int, stage: int) -> Span:
    table_index = 2 * (step - 1) + is_packed
    first_node = table_index * cascade.nodes.shape[2] + span(cascade.stage_offsets, 0)[stage]
    return span(cascade.nodes, first_node * RECORD_SIZE)


@kernel(inline=True)
def _evaluate_blocks(
    cascade: CompiledCascade, workspace: ScanWorkspace, n_blocks: int, step: int, stage: int
) -> None:
    """Set `passed_masks` to the active windows that pass `stage`."""
    block_offsets = span(workspace.block_offsets, 0)
    active_masks = span(workspace.active_masks, 0)
    passed_masks = span(workspace.passed_masks, 0)
    node_scales = span(workspace.node_scales, 0)
    stage_offsets = span(cascade.stage_offsets, stage)
    n_nodes = stage_offsets[1] - stage_offsets[0]
    records = _get_stage_records(cascade, step, 0, stage)
    initial_margin = span(cascade.initial_margins, 0)[stage]
    for block in range(0, n_blocks, BLOCKS_PER_BATCH):
        first = block_offsets[block]
        last = block_offsets[min(block + BLOCKS_PER_BATCH, n_blocks) - 1]
        normalizer_spans = span(workspace.normalizers, first), span(workspace.normalizers, last)
        batch = span(workspace.sums, first), span(workspace.sums, last)
        margins = compute_stage_margins(
            batch, load_corner(normalizer_spans, 0), records, n_nodes, initial_margin, node_scales
        )
        for index in range(BLOCKS_PER_BATCH):
            passed_mask = movemask(margins >= 0) >> index * LANES
            passed_masks[block + index] = active_masks[block + index] & passed_mask
        if stage == len(cascade.initial_margins) - 1:
            store(node_scales, 0, convert(margins, np.float32))  # no node uses slot 0
            store(workspace.margins, first, load(node_scales, 0))
            store(workspace.margins, last, load(node_scales, BATCH_SIZE - LANES))


@kernel(inline=True)
def _run_stages_in_place(
    cascade: CompiledCascade, workspace: ScanWorkspace, n_blocks: int, step: int, first_column: int
) -> tuple[int, int]:
    """Run stages on blocks until inactive lanes would cost more than packing does.

    Fill the queue with the active windows, and return the next stage and the queue's length.
    """
    block_offsets = span(workspace.block_offsets, 0)
    active_masks = span(workspace.active_masks, 0)
    passed_masks = span(workspace.passed_masks, 0)
    stage_offsets = span(cascade.stage_offsets, 0)
    stage = 0
    n_active = n_blocks * LANES
    while stage < len(cascade.initial_margins) and n_blocks:
        n_nodes = stage_offsets[stage + 1] - stage_offsets[stage]
        if (n_blocks * LANES - n_active) * n_nodes > n_active * cascade.packing_cost:
            break
        _evaluate_blocks(cascade, workspace, n_blocks, step, stage)
        if stage == 0:
            _apply_skip_rule(workspace, n_blocks, first_column, step * cascade.stride)
        n_kept = 0
        n_active = 0
        for block in range(n_blocks):
            passed_mask = passed_masks[block]
            block_offsets[n_kept] = block_offsets[block]
            active_masks[n_kept] = passed_mask
            n_kept += passed_mask != 0
            n_active += count_bits(passed_mask)
        n_blocks = n_kept
        stage += 1

    n_active = 0
    for block in range(n_blocks):
        mask = np.int64(active_masks[block])
        while mask:
            span(workspace.queue, 0)[n_active] = block_offsets[block] + count_trailing_zeros(mask)
            n_active += 1
            mask &= mask - 1
    return stage, n_active


@kernel(inline=True)
def _pack_batch(
    cascade: CompiledCascade, workspace: ScanWorkspace, window_offsets: Span, step: int
) -> Vector:
    """Copy the corners of a batch of windows to `packed_corners`, and return their normalizers."""
    n_chunks = cascade.chunk_offsets.shape[1]
    chunk_offsets = span(cascade.chunk_offsets, (step - 1) * n_chunks)
    for lane in range(0, BATCH_SIZE, LANES):
        offsets = load(window_offsets, lane)
        for chunk in range(n_chunks):
            target = span(workspace.packed_corners, chunk * CHUNK_SIZE * BATCH_SIZE + lane)
            transpose_corners(span(workspace.sums, chunk_offsets[chunk]), offsets, target)
    buffer = span(workspace.node_scales, 0)
    for lane in range(BATCH_SIZE):
        buffer[lane] = span(workspace.normalizers, 0)[window_offsets[lane]]
    return load(buffer, 0, BATCH_SIZE)


@kernel(inline=True)
def _run_stages_packed(
    cascade: CompiledCascade, workspace: ScanWorkspace, first_stage: int, n_active: int, step: int
) -> int:
    """Filter the queue by the stages from `first_stage` on, and return its final length."""
    stage_offsets = span(cascade.stage_offsets, 0)
    initial_margins = span(cascade.initial_margins, 0)
    n_stages = len(cascade.initial_margins)
    node_scales = span(workspace.node_scales, 0)
    queue = span(workspace.queue, 0)
    batch = span(workspace.packed_corners, 0), span(workspace.packed_corners, LANES)
    while first_stage < n_stages and n_active:
        node_limit = stage_offsets[first_stage] + REPACKING_INTERVAL * cascade.packing_cost
        end_stage = first_stage + 1
        while end_stage < n_stages and (
            stage_offsets[end_stage] < node_limit or n_active <= BATCH_SIZE
        ):
            end_stage += 1
        store(queue, n_active, splat(np.int32(0), BATCH_SIZE))  # unused lanes read the first window
        n_kept = 0
        for start in range(0, n_active, BATCH_SIZE):
            normalizers = _pack_batch(cascade, workspace, span(queue, start), step)
            mask = (1 << min(BATCH_SIZE, n_active - start)) - 1
            for stage in range(first_stage, end_stage):
                records = _get_stage_records(cascade, step, 1, stage)
                n_nodes = stage_offsets[stage + 1] - stage_offsets[stage]
                margins = compute_stage_margins(
                    batch, normalizers, records, n_nodes, initial_margins[stage], node_scales
                )
                mask &= movemask(margins >= 0)
                if not mask:
                    break
                store(node_scales, 0, convert(margins, np.float32))
            while mask:
                lane = count_trailing_zeros(mask)
                queue[n_kept] = queue[start + lane]
                span(workspace.margins, 0)[queue[n_kept]] = node_scales[lane]
                n_kept += 1
                mask &= mask - 1
        first_stage = end_stage
        n_active = n_kept
    return n_active


@kernel
def scan_bands(
    image: IntArray,
    bands: IntArray,
    cascade: CompiledCascade,
    workspace: ScanWorkspace,
    image_row: IntArray,
    hits: FloatArray,
) -> int:
    """Return the number of windows that pass every stage, and write as many as fit to `hits`.

    A hit is a level, x, y and margin. Requires a uint8 `image`, int64 rows of `scanner._Band` that
    are at most `TILE_HEIGHT` high, and a uint16 `image_row` that is longer than a row of `image`.
    """
    stride = cascade.stride
    sums = span(workspace.sums, 0)
    tilted_sums = span(sums, cascade.plane_size)
    squared_sums = span(sums, 2 * cascade.plane_size)
    row_buffers = span(workspace.row_buffers, 0)
    n_hits = 0
    for band_index in range(len(bands)):
        band = span(bands, band_index * bands.shape[1])
        level, level_width, level_height = band[0], band[1], band[2]
        step, top, n_band_columns, n_rows = band[3], band[4], band[5], band[6]
        zoom = 1 / (level_height / image.shape[0]), 1 / (level_width / image.shape[1])
        for y in range(n_rows):
            span(workspace.skipped_columns, 0)[y] = -1
        for first_column in range(0, n_band_columns, TILE_WIDTH // step):
            n_columns = min(TILE_WIDTH // step, n_band_columns - first_column)
            tile_width = (n_columns - 1) * step + cascade.width
            tile_height = (n_rows - 1) * step + cascade.height
            compute_integral_images(
                span(image, 0),
                image.shape,
                zoom,
                (first_column * step, top, tile_width, tile_height),
                step,
                stride,
                sums,
                squared_sums,
                row_buffers,
                span(image_row, 0),
            )
            if cascade.has_tilted_features:
                compute_tilted_integral_image(
                    sums, tile_width, tile_height, step, stride, tilted_sums, row_buffers
                )
            n_blocks = _initialize_blocks(cascade, workspace, n_columns, n_rows, step)
            stage, n_active = _run_stages_in_place(cascade, workspace, n_blocks, step, first_column)
            n_active = _run_stages_packed(cascade, workspace, stage, n_active, step)
            for index in range(min(n_active, len(hits) - n_hits)):
                offset = span(workspace.queue, 0)[index]
                hit = span(hits, 4 * (n_hits + index))
                hit[0] = level
                hit[1] = (first_column + offset % stride) * step
                hit[2] = top + offset // stride
                hit[3] = span(workspace.margins, 0)[offset]
            n_hits += n_active
    return n_hits
