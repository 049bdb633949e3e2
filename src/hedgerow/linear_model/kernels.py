"""The log loss of a linear model, and its gradient."""

from hedgerow._jit.compiler import kernel
from hedgerow._jit.log_loss import replace_logits_by_gradient
from hedgerow._jit.matrix_product import multiply_matrices
from hedgerow._jit.span import span
from hedgerow._typing import FloatArray, IntArray


@kernel
def replace_logits_by_gradients(
    logits: FloatArray, n_outputs: int, class_indices: IntArray, weights: FloatArray
) -> tuple[float, float]:
    """Apply `replace_logits_by_gradient` to each sample's row, and return the summed results."""
    loss = 0.0
    hessian_sum = 0.0
    for i in range(len(class_indices)):
        row = span(logits, i * logits.shape[1])
        terms = replace_logits_by_gradient(row, n_outputs, class_indices[i], weights[i])
        loss += terms[0]
        hessian_sum += terms[1]
    return loss, hessian_sum


@kernel
def accumulate_dense_gradient(
    X: FloatArray,
    class_indices: IntArray,
    weights: FloatArray,
    coef: FloatArray,
    n_outputs: int,
    logits: FloatArray,
    block_gradient: FloatArray,
    gradient: FloatArray,
) -> tuple[float, float]:
    """Add the gradient in `coef` to `gradient`. Return the loss and the summed Hessian traces.

    Each block of ``len(logits)`` samples is still in the cache when its gradient is computed.

    Requires that the rows and columns of `X`, and the rows of `logits`, are padded to whole tiles.
    `coef`, `gradient` and the scratch array `block_gradient` have a row for each column of `X`.
    They and `logits` have `n_outputs` columns, padded to whole panels.
    """
    n_columns, stride = coef.shape
    loss = 0.0
    hessian_sum = 0.0
    for start in range(0, len(class_indices), len(logits)):
        stop = min(start + len(logits), len(class_indices))
        block = span(X, start * n_columns)
        shape = (stop - start, n_columns, n_outputs)
        multiply_matrices(block, (n_columns, 1), span(coef, 0), span(logits, 0), stride, shape)
        terms = replace_logits_by_gradients(
            logits, n_outputs, class_indices[start:stop], weights[start:stop]
        )
        loss += terms[0]
        hessian_sum += terms[1]
        shape = (n_columns, stop - start, n_outputs)
        target = span(block_gradient, 0)
        multiply_matrices(block, (1, n_columns), span(logits, 0), target, stride, shape)
        for column in range(n_columns):
            for k in range(n_outputs):
                gradient[column, k] += block_gradient[column, k]
    return loss, hessian_sum
