"""Exporting fitted classifiers to ONNX. It needs the `onnx` extra."""

from hedgerow.export.api import to_onnx

__all__ = ["to_onnx"]
