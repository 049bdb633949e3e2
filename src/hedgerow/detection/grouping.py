"""Merging the overlapping windows around an object into one box, as OpenCV's `groupRectangles`."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span, span
from hedgerow._typing import BoolArray, FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.threads import make_batches

TOLERANCE = 0.2  # the largest distance between the edges of similar boxes, relative to their size
MIN_NESTED_GROUP_SIZE = 3  # a smaller group is suppressed by any box that contains it
BATCH_SIZE = 2048  # windows between cancellation checks


def group_windows(
    windows: IntArray, margins: FloatArray, min_neighbors: int
) -> tuple[IntArray, FloatArray]:
    """Return the mean box and the score of each group of more than `min_neighbors` windows.

    `windows` are int64 rows of x, y, w, h. A score is the number of windows, plus a fraction that
    grows with their largest margin. With `min_neighbors` 0, each window is its own box. The result
    is in descending order of score.
    """
    order = np.lexsort(windows.T[::-1])
    boxes = windows[order]
    scores = 2 - 1 / (1 + margins[order])
    if min_neighbors and len(boxes):
        group_ids = _find_groups(boxes)
        order = np.argsort(group_ids, kind="stable")
        _, starts, sizes = np.unique(group_ids[order], return_index=True, return_counts=True)
        sums = np.add.reduceat(boxes[order], starts).astype(np.float32)
        boxes = np.rint(sums * (1 / sizes.astype(np.float32))[:, None]).astype(np.int64)
        scores = sizes - 1.0 + np.maximum.reduceat(scores[order], starts)
        is_kept = sizes > min_neighbors
        is_kept[is_kept] = ~_is_suppressed(boxes[is_kept], sizes[is_kept])
        boxes = boxes[is_kept]
        scores = scores[is_kept]
    order = np.argsort(-scores, kind="stable")
    return boxes[order], scores[order]


def _find_groups(boxes: IntArray) -> IntArray:
    """Return the index of the first box of each box's group. Requires ascending x."""
    parents = np.arange(len(boxes))
    for batch in make_batches(len(boxes), BATCH_SIZE):
        raise_if_cancelled()
        _merge_similar_boxes(boxes, parents, batch.start, batch.stop)
    while not np.array_equal(parents, parents[parents]):
        parents = parents[parents]
    return parents


def _is_suppressed(boxes: IntArray, group_sizes: IntArray) -> BoolArray:
    """Return which boxes lie inside the box of a larger group."""
    top_left = boxes[:, :2]
    bottom_right = boxes[:, :2] + boxes[:, 2:]
    padding = np.rint(boxes[:, 2:] * TOLERANCE)
    is_suppressed = np.zeros(len(boxes), bool)
    for batch in make_batches(len(boxes), BATCH_SIZE // 8):
        raise_if_cancelled()
        is_inside = (top_left[batch, None] >= top_left - padding).all(axis=2)
        is_inside &= (bottom_right[batch, None] <= bottom_right + padding).all(axis=2)
        np.fill_diagonal(is_inside[:, batch], False)
        own_sizes = group_sizes[batch, None]
        is_weaker = (group_sizes > own_sizes) | (own_sizes < MIN_NESTED_GROUP_SIZE)
        is_suppressed[batch] = (is_inside & is_weaker).any(axis=1)
    return is_suppressed


@kernel(inline=True)
def _find_root(parents: Span, index: int) -> int:
    while parents[index] != index:
        parents[index] = parents[parents[index]]
        index = parents[index]
    return index


@kernel
def _merge_similar_boxes(boxes: IntArray, parents: IntArray, start: int, stop: int) -> None:
    """Merge the disjoint sets of boxes `start` to `stop` with those of similar later boxes.

    Requires that `boxes` are in ascending order of x.
    """
    forest = span(parents, 0)
    for first_index in range(start, stop):
        first = span(boxes, 4 * first_index)
        for second_index in range(first_index + 1, len(boxes)):
            second = span(boxes, 4 * second_index)
            dx = second[0] - first[0]
            dy = second[1] - first[1]
            if dx > TOLERANCE * (first[2] + first[3]) * 0.5:
                break
            right_distance = abs(dx + second[2] - first[2])
            bottom_distance = abs(dy + second[3] - first[3])
            max_distance = TOLERANCE * (min(first[2], second[2]) + min(first[3], second[3])) * 0.5
            if max(dx, abs(dy), right_distance, bottom_distance) <= max_distance:
                first_root = _find_root(forest, first_index)
                second_root = _find_root(forest, second_index)
                forest[max(first_root, second_root)] = min(first_root, second_root)
