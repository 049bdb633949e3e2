"""Probability calibration: Platt scaling, isotonic regression, and the labels of repeated rows."""

from hedgerow.calibration.calibrator import Calibrator
from hedgerow.calibration.classifier import CalibratedClassifier
from hedgerow.calibration.out_of_fold import (
    fit_calibrator,
    make_stratified_folds,
    predict_out_of_fold,
)
from hedgerow.calibration.repeated_rows import RepeatedRowClassifier

__all__ = [
    "CalibratedClassifier",
    "Calibrator",
    "RepeatedRowClassifier",
    "fit_calibrator",
    "make_stratified_folds",
    "predict_out_of_fold",
]
