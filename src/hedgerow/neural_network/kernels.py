"""The forward pass, backpropagation and AdamW for a network of rectified linear units, in float32.

*Level* 0 is the input, and layer ``l`` maps level ``l`` to level ``l + 1``. A level's activations
have a row for each sample of a batch, and a 1 after the last unit. A layer's weights have a row for
each input unit, and then a row of biases. All matrices of one kind share a flat array.
"""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from hedgerow._jit.compiler import kernel
from hedgerow._jit.log_loss import replace_logits_by_gradient
from hedgerow._jit.matrix_product import (
    get_padded_column_count,
    get_padded_row_count,
    multiply_matrices,
)
from hedgerow._jit.simd import LANES, fma, load, maximum, minimum, splat, sqrt, store, where
from hedgerow._jit.span import Span, copy_span, span
from hedgerow._typing import FloatArray, IntArray, MatrixLike

BETA_1 = 0.9
BETA_2 = 0.99
EPSILON = 1e-8
GRADIENT_OFFSET = 1e-15  # keeps the moments of an inactive unit from becoming subnormal and slow
ROW_PADDING = 16  # holds the constant 1, and keeps rows from mapping to the same cache sets
DROPOUT_OFFSETS = 1 << 12  # each row of activations reads the dropout mask from one of these
_EMPTY_INDICES = np.empty(0, np.int64)


class Layout(NamedTuple):
    """The shapes and offsets of a network's matrices. The last offset is the total size."""

    sizes: IntArray  # the units of each level
    strides: IntArray  # the row length of each level's activations, and of the weights into it
    weight_offsets: IntArray
    activation_offsets: IntArray
    batch_size: int


class Inputs(NamedTuple):
    """A float32 matrix: dense and flattened if `indptr` is empty, and otherwise CSR."""

    data: FloatArray
    indices: IntArray
    indptr: IntArray


class TrainingState(NamedTuple):
    """The float32 arrays that training writes."""

    weights: FloatArray
    gradients: FloatArray  # like `weights`, as are the two moments
    first_moments: FloatArray
    second_moments: FloatArray
    activations: FloatArray
    transposed_weights: FloatArray  # large enough for any layer but the first
    deltas: FloatArray  # large enough for any hidden level
    dropout_mask: FloatArray  # 0 or `dropout_scale`, for `DROPOUT_OFFSETS` plus a row of any level


class TrainingParams(NamedTuple):
    """The hyperparameters that the kernels need."""

    weight_decay: float
    l1_penalty: float  # on the first layer
    dropout_scale: float  # 1 / (1 - dropout rate)


def make_layout(sizes: list[int], batch_size: int) -> Layout:
    """Return the layout of a network with `sizes` units at its levels."""
    strides = np.array([get_padded_column_count(size, np.float32) + ROW_PADDING for size in sizes])
    weight_rows = [get_padded_row_count(n_inputs + 1) for n_inputs, _ in pairwise(sizes)]
    weight_offsets = np.cumulative_sum(weight_rows * strides[1:], include_initial=True)
    level_sizes = get_padded_row_count(batch_size) * strides
    activation_offsets = np.cumulative_sum(level_sizes, include_initial=True)
    return Layout(np.array(sizes), strides, weight_offsets, activation_offsets, batch_size)


def get_layer_view(layout: Layout, weights: FloatArray, layer: int) -> FloatArray:
    """Return a layer of the flat `weights` without padding: shape (n_inputs + 1, n_outputs)."""
    start, stop = layout.weight_offsets[layer : layer + 2]
    padded = weights[start:stop].reshape(-1, layout.strides[layer + 1])
    return padded[: layout.sizes[layer] + 1, : layout.sizes[layer + 1]]


def make_inputs(X: MatrixLike) -> Inputs:
    """Return an array or a CSR matrix in the form that the kernels read."""
    if sparse.issparse(X):
        return Inputs(
            X.data.astype(np.float32), X.indices.astype(np.int64), X.indptr.astype(np.int64)
        )
    return Inputs(np.ascontiguousarray(X, np.float32).ravel(), _EMPTY_INDICES, _EMPTY_INDICES)


@kernel(inline=True)
def _add_scaled_row(source: Span, factor: Any, target: Span, size: int) -> None:
    for j in range(0, size, LANES):
        store(target, j, fma(factor, load(source, j), load(target, j)))


@kernel(internal=True)
def _compute_layer(
    layout: Layout,
    layer: int,
    weights: FloatArray,
    activations: FloatArray,
    inputs: Inputs,
    samples: IntArray,
) -> None:
    """Write the pre-activations of level ``layer + 1`` for the batch `samples`."""
    n_inputs, n_outputs = layout.sizes[layer], layout.sizes[layer + 1]
    input_stride, stride = layout.strides[layer], layout.strides[layer + 1]
    W = span(weights, layout.weight_offsets[layer])
    source = span(activations, layout.activation_offsets[layer])
    target = span(activations, layout.activation_offsets[layer + 1])
    if layer == 0 and len(inputs.indptr):
        for i in range(len(samples)):
            row = span(target, i * stride)
            copy_span(span(W, n_inputs * stride), row, stride)
            for k in range(inputs.indptr[samples[i]], inputs.indptr[samples[i] + 1]):
                _add_scaled_row(span(W, inputs.indices[k] * stride), inputs.data[k], row, n_outputs)
        return
    for i in range(len(samples)):
        row = span(source, i * input_stride)
        if layer == 0:
            copy_span(span(inputs.data, samples[i] * n_inputs), row, n_inputs)
        row[n_inputs] = 1
    shape = (len(samples), n_inputs + 1, n_outputs)
    multiply_matrices(source, (input_stride, 1), W, target, stride, shape)


@kernel(internal=True)
def _run_forward_pass(
    layout: Layout,
    weights: FloatArray,
    activations: FloatArray,
    inputs: Inputs,
    samples: IntArray,
    dropout_mask: FloatArray,
    seed: int,
) -> Span:
    """Compute every level for the batch `samples`, and return the logits.

    An empty `dropout_mask` disables dropout.
    """
    n_layers = len(layout.sizes) - 1
    for layer in range(n_layers):
        _compute_layer(layout, layer, weights, activations, inputs, samples)
        if layer == n_layers - 1:
            break
        for i in range(len(samples)):
            offset = layout.activation_offsets[layer + 1] + i * layout.strides[layer + 1]
            row = span(activations, offset)
            seed = seed * 6364136223846793005 + 1442695040888963407  # Knuth's 64-bit generator
            mask_offset = (seed >> 40) & (DROPOUT_OFFSETS - 1)
            for j in range(0, layout.sizes[layer + 1], LANES):
                values = maximum(load(row, j), 0)
                if len(dropout_mask):
                    values *= load(dropout_mask, mask_offset + j)
                store(row, j, values)
    return span(activations, layout.activation_offsets[n_layers])


@kernel
def add_logits(
    layout: Layout,
    weights: FloatArray,
    activations: FloatArray,
    inputs: Inputs,
    samples: IntArray,
    logits: FloatArray,
) -> None:
    """Add the network's outputs for `samples` to `logits`, of shape (len(samples), n_outputs).

    Requires that `inputs` has ``layout.sizes[0]`` columns.
    """
    for start in range(0, len(samples), layout.batch_size):
        batch = samples[start : start + layout.batch_size]
        outputs = _run_forward_pass(layout, weights, activations, inputs, batch, weights[:0], 0)
        for i in range(len(batch)):
            for k in range(logits.shape[1]):
                logits[start + i, k] += outputs[i * layout.strides[-1] + k]


@kernel(internal=True)
def _backpropagate_layer(
    layout: Layout,
    layer: int,
    state: TrainingState,
    inputs: Inputs,
    samples: IntArray,
    dropout_scale: float,
) -> None:
    """Write a layer's gradient, and replace its input activations with their deltas.

    Requires that the activations of level ``layer + 1`` are already replaced with their deltas.
    """
    n_inputs, n_outputs = layout.sizes[layer], layout.sizes[layer + 1]
    input_stride, stride = layout.strides[layer], layout.strides[layer + 1]
    gradient = span(state.gradients, layout.weight_offsets[layer])
    activations = span(state.activations, layout.activation_offsets[layer])
    output_deltas = span(state.activations, layout.activation_offsets[layer + 1])
    if layer == 0 and len(inputs.indptr):
        for j in range((n_inputs + 1) * stride):
            gradient[j] = 0
        for i in range(len(samples)):
            row = span(output_deltas, i * stride)
            _add_scaled_row(row, np.float32(1), span(gradient, n_inputs * stride), n_outputs)
            for k in range(inputs.indptr[samples[i]], inputs.indptr[samples[i] + 1]):
                target = span(gradient, inputs.indices[k] * stride)
                _add_scaled_row(row, inputs.data[k], target, n_outputs)
        return
    shape = (n_inputs + 1, len(samples), n_outputs)
    multiply_matrices(activations, (1, input_stride), output_deltas, gradient, stride, shape)
    if layer == 0:
        return
    W = span(state.weights, layout.weight_offsets[layer])
    transposed = span(state.transposed_weights, 0)
    for k in range(n_outputs):
        for j in range(n_inputs):
            transposed[k * input_stride + j] = W[j * stride + k]
    deltas = span(state.deltas, 0)
    shape = (len(samples), n_outputs, n_inputs)
    multiply_matrices(output_deltas, (stride, 1), transposed, deltas, input_stride, shape)
    for i in range(len(samples)):
        for j in range(i * input_stride, i * input_stride + n_inputs, LANES):
            is_active = load(activations, j) > 0
            store(activations, j, where(is_active, load(deltas, j) * dropout_scale, 0))


@kernel(internal=True)
def _update_weights(
    layout: Layout, state: TrainingState, params: TrainingParams, rate: float, step: int
) -> None:
    """Take one AdamW step, with soft thresholding for the L1 penalty. Biases are not penalized."""
    step_size = rate * np.sqrt(1 - BETA_2 ** (step + 1.0)) / (1 - BETA_1 ** (step + 1.0))
    for layer in range(len(layout.sizes) - 1):
        for row in range(layout.sizes[layer] + 1):
            penalty_rate = rate if row < layout.sizes[layer] else 0.0
            decay = max(1 - penalty_rate * params.weight_decay, 0.0)
            threshold = splat(np.float32(penalty_rate * params.l1_penalty if layer == 0 else 0.0))
            start = layout.weight_offsets[layer] + row * layout.strides[layer + 1]
            for j in range(start, start + layout.sizes[layer + 1], LANES):
                gradient = load(state.gradients, j) + GRADIENT_OFFSET
                first = fma(BETA_1, load(state.first_moments, j) - gradient, gradient)
                square = gradient * gradient
                second = fma(BETA_2, load(state.second_moments, j) - square, square)
                store(state.first_moments, j, first)
                store(state.second_moments, j, second)
                update = step_size * first / (sqrt(second) + EPSILON)
                weights = decay * load(state.weights, j) - update
                shrinkage = maximum(minimum(weights, threshold), 0 - threshold)
                store(state.weights, j, weights - shrinkage)


@kernel
def train_batches(
    layout: Layout,
    state: TrainingState,
    params: TrainingParams,
    inputs: Inputs,
    class_indices: IntArray,
    sample_weight: FloatArray,
    batches: IntArray,
    rates: FloatArray,
    first_step: int,
) -> None:
    """Take a step on each row of `batches`, a matrix of sample indices, at the rate in `rates`.

    Requires at most ``layout.batch_size`` samples in a batch.
    """
    n_layers = len(layout.sizes) - 1
    for batch_index in range(len(batches)):
        samples = batches[batch_index]
        step = first_step + batch_index
        logits = _run_forward_pass(
            layout, state.weights, state.activations, inputs, samples, state.dropout_mask, step
        )
        for i in range(len(samples)):
            replace_logits_by_gradient(
                span(logits, i * layout.strides[n_layers]),
                layout.sizes[n_layers],
                class_indices[samples[i]],
                sample_weight[samples[i]] / len(samples),
            )
        for layer in range(n_layers - 1, -1, -1):
            _backpropagate_layer(layout, layer, state, inputs, samples, params.dropout_scale)
        _update_weights(layout, state, params, rates[batch_index], step)
