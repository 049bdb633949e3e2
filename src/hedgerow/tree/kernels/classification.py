"""The entry kernel of a classification tree, from weighted samples to class weights by leaf."""

import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.reference import make_reference
from hedgerow._jit.span import span
from hedgerow._typing import Array
from hedgerow.tree.kernels.categories import CategorySortBuffer
from hedgerow.tree.kernels.export import TreeOutputBuffer, export_tree
from hedgerow.tree.kernels.growth import grow_nodes, initialize_root
from hedgerow.tree.kernels.intrinsics import to_spans
from hedgerow.tree.kernels.rng import draw_integer
from hedgerow.tree.kernels.samples import LabeledSamples, export_leaves, pack_samples
from hedgerow.tree.kernels.shards import NodeTasks
from hedgerow.tree.kernels.sparse_index import SparseIndex
from hedgerow.tree.kernels.state import (
    FINALIZE,
    INITIALIZE,
    BinnedArrays,
    GrowerWorkspace,
    Record,
)

RNG_DTYPE = np.dtype([("seed", np.uint64)])


@kernel
def grow_classification_tree(
    data: BinnedArrays, config: Record, labeled: LabeledSamples, tree: TreeOutputBuffer,
    workspace: GrowerWorkspace, category_buffer: CategorySortBuffer | None,
    sparse_index: SparseIndex | None, tasks: NodeTasks | None, stages: int, budget: int,
) -> tuple[int, int]:  # fmt: skip
    """Run `grow_nodes`, from the root if `stages` has `INITIALIZE`.

    If `stages` has `FINALIZE`, write the complete tree to `tree`, and return its numbers of splits
    and of leaf values. Both are -1 if `budget` ran out first. Requires the arrays that
    `ClassificationTreeGrower` allocates, and at least one positive weight.
    """
    data_view = make_reference(to_spans(data))
    workspace_view = make_reference(to_spans(workspace))
    category_view = make_reference(to_spans(category_buffer))
    sparse_view = make_reference(to_spans(sparse_index))
    tasks_view = make_reference(to_spans(tasks))
    labeled_view, tree_view = to_spans(labeled), to_spans(tree)
    if stages & INITIALIZE:
        pack_samples(labeled_view, data.n_samples, workspace_view, config, tasks_view)
        initialize_root(workspace_view, config)
    sample_weight = labeled_view.sample_weight
    if not grow_nodes(
        data_view, workspace_view, config, category_view, sparse_view, tasks_view, sample_weight,
        budget,
    ):  # fmt: skip
        return -1, -1
    if not stages & FINALIZE:
        return 0, 0
    n_splits = export_tree(data_view, workspace_view, config, tree_view)
    n_values = export_leaves(
        labeled_view, data.n_samples, workspace_view, config, tasks_view, tree_view, n_splits + 1
    )
    return n_splits, n_values


@kernel
def draw_bootstrap_counts(generator: Record, n_draws: int, counts: Array) -> None:
    """Add 1 to a random element of `counts`, `n_draws` times. `generator` has `RNG_DTYPE`."""
    for _ in range(n_draws):
        span(counts, 0)[draw_integer(generator, len(counts))] += 1
