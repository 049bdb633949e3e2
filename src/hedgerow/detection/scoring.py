"""Evaluating detections against ground-truth boxes."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hedgerow._typing import FloatArray, IntArray
from hedgerow.detection.inputs import validate_boxes


class RecallCurve(NamedTuple):
    """The counts of true and false positives, with each distinct score as the threshold.

    Attributes
    ----------
    scores : ndarray of shape (n_thresholds,)
        The thresholds, in descending order.
    found, false_positives : ndarray of shape (n_thresholds,)
        The numbers of true and of false positives at each threshold.
    n_objects : int
        The number of true boxes.
    """

    scores: FloatArray
    found: IntArray
    false_positives: IntArray
    n_objects: int

    @property
    def recall(self) -> FloatArray:
        """The fraction of the objects that are found, at each threshold."""
        return self.found / max(self.n_objects, 1)


def recall_curve(
    detections: Iterable[tuple[ArrayLike, ArrayLike]],
    truths: Iterable[ArrayLike],
    min_overlap: float = 0.3,
) -> RecallCurve:
    """Count the true and false positives at every score threshold.

    In descending order of score, each detection is matched to the unmatched true box that it
    overlaps most. So a second detection of an object is a false positive.

    Parameters
    ----------
    detections : list of (boxes, scores)
        For each image, the result of ``detect(image, return_scores=True)``.
    truths : list of arrays of shape (n_objects, 4)
        For each image, the x, y, width and height of each object.
    min_overlap : float, default=0.3
        The minimum intersection over union of a match.

    Returns
    -------
    RecallCurve

    Examples
    --------
    >>> from hedgerow.detection import recall_curve
    >>> detections = [[10, 10, 20, 20], [50, 50, 20, 20]], [9.0, 4.0]
    >>> curve = recall_curve([detections], [[[12, 11, 20, 20], [90, 90, 30, 30]]])
    >>> curve.recall.tolist(), curve.false_positives.tolist()
    ([0.5, 0.5], [0, 1])
    """
    outcomes = []
    n_objects = 0
    for (boxes, scores), true_boxes in zip(detections, truths, strict=True):
        scores = np.asarray(scores)
        overlaps = _compute_iou(validate_boxes(boxes), validate_boxes(true_boxes))
        n_objects += overlaps.shape[1]
        for index in np.argsort(-scores, kind="stable"):
            if is_match := overlaps[index].max(initial=-1) >= min_overlap:
                overlaps[:, overlaps[index].argmax()] = -1
            outcomes.append((scores[index], is_match))
    sorted_scores, matches = np.array(sorted(outcomes, reverse=True), np.float64).reshape(-1, 2).T
    last_indices = np.flatnonzero(np.diff(sorted_scores, append=-np.inf))  # of each distinct score
    true_positives = np.cumsum(matches, dtype=np.int64)[last_indices]
    false_positives = last_indices + 1 - true_positives
    return RecallCurve(sorted_scores[last_indices], true_positives, false_positives, n_objects)


def _compute_iou(boxes: FloatArray, other_boxes: FloatArray) -> FloatArray:
    """Return the intersection over union of every pair, of shape (n_boxes, n_other_boxes)."""
    first, second = boxes[:, None], other_boxes[None]
    starts = np.maximum(first[..., :2], second[..., :2])
    ends = np.minimum(first[..., :2] + first[..., 2:], second[..., :2] + second[..., 2:])
    intersections = (ends - starts).clip(0).prod(axis=2)
    unions = first[..., 2:].prod(axis=2) + second[..., 2:].prod(axis=2) - intersections
    return intersections / unions
