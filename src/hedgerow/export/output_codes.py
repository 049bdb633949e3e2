"""The converter of error-correcting output codes."""

import numpy as np

from hedgerow._utils.class_scores import has_margins
from hedgerow.exceptions import InputError
from hedgerow.export.classifiers import convert_classifier
from hedgerow.export.graph import Tensor, concatenate_columns
from hedgerow.export.transformers import Input
from hedgerow.multiclass import OutputCodeClassifier


@convert_classifier.register
def _convert_output_code(model: OutputCodeClassifier, X: Input) -> Tensor:
    if (
        model.decoding != "loss"
        or not model.has_weight_.all()
        or not has_margins(model.estimators_[0])
    ):
        raise InputError(
            'An OutputCodeClassifier can be exported to ONNX only with decoding="loss", an '
            "estimator that has margins, and training weight in every class."
        )
    log_odds = np.array([[-1.0], [1.0]])
    margins = concatenate_columns(
        [convert_classifier(learner, X) @ log_odds for learner in model.estimators_]
    )
    # The logistic loss of a margin m is log(2 cosh(m / 2)) - m / 2.
    magnitudes = margins.apply("Abs")
    log_cosh = magnitudes * 0.5 + ((magnitudes * -1.0).apply("Exp") + 1.0).apply("Log") - np.log(2)
    code = model.code_book_.T.astype(float)
    return (margins @ (code / 2) - log_cosh @ np.abs(code)) * model.scale_
