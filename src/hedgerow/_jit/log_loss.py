"""The log loss of one sample, and its gradient."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import Span

MIN_LOGIT = -40.0  # relative to the largest; lower ones would make float32 gradients subnormal


@kernel(internal=True)
def replace_logits_by_gradient(
    logits: Span, n_outputs: int, class_index: int, weight: float
) -> tuple[float, float]:
    """Overwrite one sample's logits with the gradient of its weighted log loss.

    A single output is the log-odds of class 1. Requires ``class_index < max(n_outputs, 2)``.
    Returns the weighted loss, and the trace of its Hessian in the logits.
    """
    if n_outputs == 1:
        sign = 2.0 * class_index - 1.0
        margin = sign * logits[0]
        odds = np.exp(max(-abs(margin), MIN_LOGIT))
        error = (odds if margin > 0 else 1.0) / (1.0 + odds)
        logits[0] = -sign * weight * error
        return weight * (np.log(1.0 + odds) - min(margin, 0.0)), weight * error * (1.0 - error)
    max_logit = logits[0]
    for k in range(1, n_outputs):
        max_logit = max(max_logit, logits[k])
    true_logit = logits[class_index] - max_logit
    normalizer = 0.0
    squared_sum = 0.0
    for k in range(n_outputs):
        logits[k] = max(logits[k] - max_logit, MIN_LOGIT)
        logits[k] = np.exp(logits[k])
        normalizer += logits[k]
        squared_sum += logits[k] * logits[k]
    factor = weight / normalizer
    for k in range(n_outputs):
        logits[k] *= factor
    logits[class_index] -= weight
    return weight * (np.log(normalizer) - true_logit), weight - factor * squared_sum / normalizer
