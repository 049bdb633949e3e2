"""Viola-Jones object detection: training, scanning, and OpenCV's cascade files."""

from hedgerow.detection.detector import ObjectDetector
from hedgerow.detection.scoring import RecallCurve, recall_curve

__all__ = ["ObjectDetector", "RecallCurve", "recall_curve"]
