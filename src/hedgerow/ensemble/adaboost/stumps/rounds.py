"""The entry kernel, which runs a batch of rounds."""

from typing import NamedTuple

from hedgerow._jit.compiler import kernel
from hedgerow._jit.reference import make_reference
from hedgerow._jit.span import Span, copy_span, span
from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow.ensemble.adaboost.stumps.histograms import (
    fill_shard_histogram,
    prepare_histogram_update,
    scan_group,
    select_best_split,
    update_class_weights,
)
from hedgerow.ensemble.adaboost.stumps.refinement import assign_chunk_leaves, refine_threshold
from hedgerow.ensemble.adaboost.stumps.state import StumpSearch
from hedgerow.ensemble.adaboost.update_rules import FACTORS, TABLE_LENGTH, UpdateRule
from hedgerow.ensemble.adaboost.weight_update import WeightedSamples, apply_update_rule
from hedgerow.tree.kernels.intrinsics import disable_loop_unrolling, to_spans


class RoundOutputs(NamedTuple):
    """The results of each round."""

    stumps: Array  # STUMP_DTYPE
    tables: FloatArray  # (n_rounds, TABLE_LENGTH, 2, n_classes)
    scores: FloatArray  # (n_rounds, 3), as `score_learner` returns them


@kernel(internal=True)
def _find_stump(search: StumpSearch, weights: Span, queue: Span) -> None:
    """Store the best stump in `search.stump`, and its leaves in `search.leaf_indices`."""
    disable_loop_unrolling()
    prepare_histogram_update(search)
    fill_shard_histogram(queue, search.n_shards, search, weights)
    update_class_weights(search)
    scan_group(queue, search.n_groups, search)
    select_best_split(search)
    assign_chunk_leaves(queue, search.n_chunks, search, weights)
    stump = search.stump[0]
    stump.n_right_samples = 0
    for chunk_index in range(search.n_chunks):
        stump.n_right_samples += search.chunks[chunk_index].n_right_samples
    refine_threshold(search)


@kernel
def run_stump_rounds(
    search: StumpSearch, weights: FloatArray, rule: UpdateRule, outputs: RoundOutputs,
    queue: IntArray,
) -> tuple[int, bool]:  # fmt: skip
    """Run as many rounds as `outputs` has capacity for.

    Returns the number of rounds, and whether the last stump was perfect or useless. If
    `outputs` is empty, it only finds one stump. Requires that `search.factors` turned the weights
    of the previous stump into `weights`, or else an infinite rounding error in `search.classes`.
    """
    view = make_reference(to_spans(search))
    weights_view, queue_view = span(weights, 0), span(queue, 0)
    samples = WeightedSamples(
        view.leaf_indices, view.labels, weights_view, view.n_samples, 2, view.n_classes,
        len(search.chunk_sums),
    )  # fmt: skip
    n_rounds = len(outputs.stumps)
    size = 2 * view.n_classes
    for index in range(max(n_rounds, 1)):
        _find_stump(view, weights_view, queue_view)
        if index == n_rounds:
            break
        span(outputs.stumps, 0)[index] = view.stump[0]
        table = span(outputs.tables, index * TABLE_LENGTH * size)
        error, estimator_weight, log_normalizer = apply_update_rule(
            samples, table, rule, True, False, view.chunk_sums, queue_view
        )
        scores = span(outputs.scores, 3 * index)
        scores[0], scores[1], scores[2] = error, estimator_weight, log_normalizer
        if estimator_weight:
            copy_span(span(table, FACTORS * size), view.factors, size)
        if not (error and estimator_weight):
            return index + 1, True
    return n_rounds, False
