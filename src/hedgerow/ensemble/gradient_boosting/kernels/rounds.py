"""The entry kernel, which every thread runs for a batch of trees."""

from hedgerow._jit.atomics import add_atomic, load_atomic
from hedgerow._jit.compiler import kernel
from hedgerow._jit.reference import make_reference
from hedgerow._jit.simd import LINE_LENGTH
from hedgerow._jit.span import span
from hedgerow._jit.task_queue import (
    claim_task,
    finish_task,
    submit_tasks,
    wait_for_completion,
    wait_for_task,
)
from hedgerow._typing import Array
from hedgerow.ensemble.gradient_boosting.kernels.growth import grow_tree
from hedgerow.ensemble.gradient_boosting.kernels.state import (
    SharedArrays,
    Targets,
    TreeWorkspace,
)
from hedgerow.ensemble.gradient_boosting.kernels.steps import (
    UPDATE_RESIDUALS,
    Context,
    run_step,
    run_task,
)
from hedgerow.tree.kernels.intrinsics import to_spans
from hedgerow.tree.kernels.state import BinnedArrays, Record

SHARING_EFFICIENCY = 0.7  # the expected speedup from each more thread that works on one tree


@kernel(inline=True)
def _grow_independent_trees(context: Context, first_tree: int, n_trees: int) -> None:
    """Grow several trees of one round, each on one thread."""
    _, _, _, _, config, queue = context
    config.first_independent_tree = first_tree
    submit_tasks(queue, n_trees)
    task_index = claim_task(queue)
    while task_index >= 0:
        grow_tree(context, first_tree + task_index, 1)
        finish_task(queue)
        task_index = claim_task(queue)
    wait_for_completion(queue)
    config.first_independent_tree = -1


@kernel(inline=True)
def _finish_round(context: Context, last_tree: int) -> None:
    """Update the residuals for the next round, and export the losses of this one."""
    _, _, shared, workspace, config, _ = context
    tree = workspace.state[0]
    tree.max_tasks = config.n_shards
    tree.round_index = last_tree // config.n_outputs
    run_step(context, UPDATE_RESIDUALS, config.n_shards)
    losses = span(shared.output_losses, 4 * (last_tree - config.first_tree))
    for index in range(4):
        losses[index] = 0
        for shard_index in range(config.n_shards):
            losses[index] += shared.shard_losses[shard_index * LINE_LENGTH + index]


@kernel(inline=True)
def _schedule_trees(context: Context, end_tree: int) -> None:
    """Grow the trees from `config.first_tree` up to `end_tree`.

    One tree on each thread needs the least synchronization. The trees of a round that would leave
    threads idle are instead grown one by one on all threads, if that is expected to be faster.
    """
    _, _, shared, _, config, _ = context
    tree_index = config.first_tree
    while tree_index < end_tree:
        n_threads = load_atomic(shared.thread_count, 0)
        n_tasks = min(n_threads, config.max_tasks_per_tree)
        round_end = (tree_index // config.n_outputs + 1) * config.n_outputs
        n_independent = (min(round_end, end_tree) - tree_index) * config.has_thread_workspaces
        if n_independent % n_threads < 1 + SHARING_EFFICIENCY * (n_tasks - 1):
            n_independent -= n_independent % n_threads
        if n_independent > 1 and n_threads > 1:
            _grow_independent_trees(context, tree_index, n_independent)
            tree_index += n_independent
        else:
            grow_tree(context, tree_index, config.max_tasks_per_tree)
            tree_index += 1
        if tree_index == round_end:
            _finish_round(context, tree_index - 1)


@kernel
def grow_trees(
    data: BinnedArrays, targets: Targets, shared: SharedArrays, leader_workspace: TreeWorkspace,
    own_workspace: TreeWorkspace, config: Record, end_tree: int, queue: Array, thread_index: int,
) -> None:  # fmt: skip
    """Run one thread of `open_task_queue`, to grow the trees up to `end_tree`.

    Requires the arrays that `Booster` allocates, and the residuals of the first tree's round.
    """
    data_view = make_reference(to_spans(data))
    targets_view = make_reference(to_spans(targets))
    shared_view = make_reference(to_spans(shared))
    leader_view = make_reference(to_spans(leader_workspace))
    own_view = make_reference(to_spans(own_workspace))
    queue_view = span(queue, 0)
    leader_context = data_view, targets_view, shared_view, leader_view, config, queue_view
    if thread_index == 0:
        _schedule_trees(leader_context, end_tree)
        return
    add_atomic(shared.thread_count, 0, 1)
    own_context = data_view, targets_view, shared_view, own_view, config, queue_view
    task_index = wait_for_task(queue_view, thread_index)
    while task_index >= 0:
        if config.first_independent_tree >= 0:
            grow_tree(own_context, config.first_independent_tree + task_index, 1)
        else:
            run_task(leader_context, thread_index)
        finish_task(queue_view)
        task_index = wait_for_task(queue_view, thread_index)
