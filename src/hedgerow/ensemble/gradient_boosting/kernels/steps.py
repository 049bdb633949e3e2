"""The parallel steps of growing one tree, and their distribution over threads."""

from hedgerow._jit.atomics import load_atomic, swap_atomic
from hedgerow._jit.compiler import kernel
from hedgerow._jit.simd import LINE_LENGTH
from hedgerow._jit.span import Span, span
from hedgerow._jit.task_queue import (
    claim_task,
    finish_task,
    submit_tasks,
    wait_for_completion,
)
from hedgerow.ensemble.gradient_boosting.kernels.blocks import fill_root_entries
from hedgerow.ensemble.gradient_boosting.kernels.loss import (
    compute_gradients,
    quantize_gradients,
    update_residuals,
)
from hedgerow.ensemble.gradient_boosting.kernels.partition import partition_shards
from hedgerow.ensemble.gradient_boosting.kernels.shards import (
    add_leaf_values,
    build_partial_histogram,
    sum_leaf_gradients,
)
from hedgerow.ensemble.gradient_boosting.kernels.splitting import search_features
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    SharedArrays,
    Targets,
    TreeWorkspace,
)
from hedgerow.tree.kernels.intrinsics import disable_loop_unrolling
from hedgerow.tree.kernels.state import BinnedArrays, Record

(
    COMPUTE_GRADIENTS,
    QUANTIZE_GRADIENTS,
    BUILD_HISTOGRAM,
    SEARCH_FEATURES,
    PARTITION_SAMPLES,
    SUM_LEAVES,
    ADD_LEAF_VALUES,
    UPDATE_RESIDUALS,
) = range(8)

# What every step needs. The last two are the config and the task queue.
type Context = tuple[BinnedArrays, Targets, SharedArrays, TreeWorkspace, Record, Span]


@kernel(inline=True)
def _run_shard(context: Context, shard_index: int) -> None:
    _, targets, shared, workspace, config, _ = context
    tree, shard = workspace.state[0], workspace.shards[shard_index]
    start, end = shared.shard_offsets[shard_index], shared.shard_offsets[shard_index + 1]
    if tree.step == COMPUTE_GRADIENTS:
        compute_gradients(targets, workspace, config, start, end, shard)
    elif tree.step == QUANTIZE_GRADIENTS:
        shard.sums = quantize_gradients(targets, workspace, config, start, end)
        fill_root_entries(workspace, config, shard_index, start, end)
    elif tree.step == SUM_LEAVES:
        sum_leaf_gradients(workspace, config, shard_index)
    elif tree.step == ADD_LEAF_VALUES:
        raw_predictions = span(targets.raw_predictions, tree.output * targets.padded_length)
        add_leaf_values(workspace, config, shard_index, raw_predictions)
    else:
        losses = span(shared.shard_losses, shard_index * LINE_LENGTH)
        update_residuals(targets, config, tree.round_index, start, end, losses)


@kernel(internal=True)
def run_task(context: Context, thread_index: int) -> None:
    """Run one task of the current step that no other thread has taken.

    A thread prefers the task of its own index, whose shards are in its cache from the last step.
    Requires a claim from the queue if there are several tasks, which guarantees that one is free.
    """
    disable_loop_unrolling()
    data, _, shared, workspace, config, _ = context
    tree = workspace.state[0]
    task_index = thread_index if thread_index < tree.n_tasks else 0
    while tree.n_tasks > 1:
        claim_index = task_index * LINE_LENGTH
        if swap_atomic(workspace.task_claims, claim_index, tree.step_id) != tree.step_id:
            break
        task_index = task_index + 1 if task_index + 1 < tree.n_tasks else 0
    if tree.step == PARTITION_SAMPLES:
        partition_shards(data, workspace, config, task_index)
    elif tree.step == BUILD_HISTOGRAM:
        build_partial_histogram(data, workspace, config, task_index)
    elif tree.step == SEARCH_FEATURES:
        search_features(data, shared, workspace, config, task_index)
    else:
        for shard_index in range(task_index, config.n_shards, tree.n_tasks):
            _run_shard(context, shard_index)


@kernel(internal=True)
def run_step(context: Context, step: int, n_tasks: int) -> None:
    """Run `step` to completion, as at most `n_tasks` tasks. One task bypasses the queue.

    There is at most one task for each thread that has started, so the number may vary by step.
    """
    _, _, shared, workspace, _, queue = context
    tree = workspace.state[0]
    tree.step = step
    tree.step_id += 1
    tree.n_tasks = min(min(n_tasks, tree.max_tasks), load_atomic(shared.thread_count, 0))
    if tree.n_tasks == 1:
        run_task(context, 0)
        return
    submit_tasks(queue, tree.n_tasks)
    while claim_task(queue) >= 0:
        run_task(context, 0)
        finish_task(queue)
    wait_for_completion(queue)
