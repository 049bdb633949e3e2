"""Prediction with any number of trees, independent of how they were grown."""

import math
from collections.abc import Iterator
from copy import replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from hedgerow._jit.dispatch import get_monomorphic_kernel
from hedgerow._jit.simd import allocate_aligned
from hedgerow._typing import BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.threads import get_thread_count, make_batches, map_in_threads
from hedgerow.tree.kernels.traversal import (
    MAX_SWEEP_NODES,
    TILE_SIZE,
    fill_tiles,
    predict_rows,
    predict_tiles,
)
from hedgerow.tree.layout import TreeLayout, build_layout
from hedgerow.tree.structure import LEAF, TreeEnsemble

MIN_TILED_SAMPLES = 8  # copying fewer samples into tiles costs more than it saves
MAX_TILED_FEATURES_PER_TREE = 16  # with more, densifying sparse samples costs more than it saves
# All trees are applied to one block of samples before the next block.
BLOCK_VALUES = 2**16  # a block of this size stays in the cache
MIN_BLOCK_SAMPLES = 512  # fewer would not amortize loading each tree
MAX_BLOCK_VALUES = 2**22  # limits the memory for very wide samples
# A visit is one sample in one tree.
MAX_TASK_VISITS = 2**22  # between two cancellation checks
MIN_THREAD_VISITS = 2**15  # amortizes starting a thread
NO_EXCLUSIONS = np.empty((0, 0), bool)


class TreePredictor:
    """Sums the values of the leaves that samples reach.

    The trees are laid out for traversal on first use. That layout is not pickled.

    Parameters
    ----------
    trees : TreeEnsemble
    n_outputs : int
    normalize : bool, default=False
        Whether to divide each leaf's values by their sum, which turns weights into probabilities.
    """

    def __init__(self, trees: TreeEnsemble, n_outputs: int, normalize: bool = False) -> None:
        self.trees = trees
        self.n_outputs = n_outputs
        self.normalize = normalize
        self.n_trees = trees.n_trees

    def __reduce__(self) -> tuple[Any, ...]:
        return TreePredictor, (self.trees, self.n_outputs, self.normalize)

    @cached_property
    def layout(self) -> TreeLayout:
        """The trees in the form that the kernels read."""
        return build_layout(self.trees, self.n_outputs, normalize=self.normalize)

    @cached_property
    def _leaf_index_predictor(self) -> TreePredictor:
        """A predictor with an output for each tree, in which a leaf's value is its index."""
        leaf_offsets = self.trees.leaf_offsets
        tree_indices = np.repeat(np.arange(self.n_trees), np.diff(leaf_offsets))
        indexed_trees = replace(
            self.trees,
            leaf_n_values=np.ones(len(tree_indices), np.uint8),
            output=tree_indices,
            value=np.arange(len(tree_indices)) - leaf_offsets[tree_indices],
        )
        return TreePredictor(indexed_trees, self.n_trees)

    def find_leaves(self, X: MatrixLike, n_jobs: int | None = None) -> IntArray:
        """Return each sample's index among each tree's leaves, of shape (n_samples, n_trees)."""
        return self._leaf_index_predictor.sum_leaf_values(X, n_jobs).astype(np.intp)

    def find_leaf_nodes(self, X: MatrixLike, n_jobs: int | None = None) -> IntArray:
        """Do as `find_leaves`, but return indices among all of a tree's nodes, in preorder."""
        trees = self.trees
        leaf_indices = self.find_leaves(X, n_jobs) + trees.leaf_offsets[:-1]
        return np.flatnonzero(trees.feature == LEAF)[leaf_indices] - trees.tree_offsets[:-1]

    def sum_leaf_values(
        self,
        X: MatrixLike,
        n_jobs: int | None = None,
        trees: slice = slice(None),
        is_excluded: BoolArray = NO_EXCLUSIONS,
        divisor: float = 1.0,
    ) -> FloatArray:
        """Sum the leaf values in the order of the trees, so `n_jobs` does not affect the result.

        Parameters
        ----------
        X : ndarray or CSR matrix of shape (n_samples, n_features)
            As `encode_features` returns it.
        n_jobs : int, optional
        trees : slice, optional
            The consecutive trees to use.
        is_excluded : ndarray of shape (n_trees, n_samples), dtype bool, optional
            The terms to omit, such as those of in-bag samples.
        divisor : float, default=1.0
            Divides the sums.

        Returns
        -------
        ndarray of shape (n_samples, n_outputs), dtype float64
        """
        layout = self.layout
        first_tree, end_tree, _ = trees.indices(self.n_trees)
        n_samples = X.shape[0]
        sums = np.zeros((n_samples, self.n_outputs))
        is_dense = type(X) is np.ndarray
        if is_dense and n_samples < MIN_TILED_SAMPLES and not is_excluded.size:
            _predict_by_rows(layout, first_tree, end_tree, X, None, divisor, sums)
            return sums

        n_trees = end_tree - first_tree
        n_features = len(layout.packed.used_columns)
        should_densify = is_excluded.size or (
            n_samples >= MIN_TILED_SAMPLES and n_features <= MAX_TILED_FEATURES_PER_TREE * n_trees
        )
        block_size, task_size = _choose_block_sizes(X, n_trees, n_features, n_jobs)

        def predict_batch(batch: slice) -> None:
            if is_dense or should_densify:
                X_batch, excluded = _slice_rows(X, batch), is_excluded[:, batch]
                _predict_by_tiles(
                    layout, first_tree, end_tree, X_batch, excluded, block_size, sums[batch]
                )
                if divisor != 1:
                    sums[batch] /= divisor
            else:
                row_offsets = X.indptr[batch.start : batch.stop + 1].astype(np.int64)
                values = slice(row_offsets[0], row_offsets[-1])
                columns = np.ascontiguousarray(X.indices[values], np.int32)
                csr_index = row_offsets - row_offsets[0], columns
                _predict_by_rows(
                    layout, first_tree, end_tree, X.data[values], csr_index, divisor, sums[batch]
                )

        map_in_threads(predict_batch, make_batches(n_samples, task_size), n_jobs)
        return sums

    def iter_cumulative_sums(
        self, X: MatrixLike, stride: int, n_jobs: int | None = None
    ) -> Iterator[FloatArray]:
        """Yield `sum_leaf_values` for the first `stride` trees, then ``2 * stride``, and so on."""
        sums = np.zeros((X.shape[0], self.n_outputs))
        for trees in make_batches(self.n_trees, stride):
            sums = sums + self.sum_leaf_values(X, n_jobs, trees)
            yield sums


def _choose_block_sizes(
    X: MatrixLike, n_trees: int, n_features: int, n_jobs: int | None
) -> tuple[int, int]:
    """Return the samples in a block and in a task, so that each thread gets equally many blocks."""
    n_samples = X.shape[0]
    # Reading a sample costs about four visits, and reading a stored sparse value about one.
    n_visits = n_samples * (n_trees + 4) + (0 if type(X) is np.ndarray else X.nnz)
    n_threads = min(get_thread_count(n_jobs), n_visits // MIN_THREAD_VISITS + 1)
    max_block_size = max(BLOCK_VALUES // n_features, MIN_BLOCK_SAMPLES)
    max_block_size = max(min(max_block_size, MAX_BLOCK_VALUES // n_features), TILE_SIZE)
    blocks_per_thread = math.ceil(n_samples / (max_block_size * n_threads))
    block_size = math.ceil(n_samples / (blocks_per_thread * n_threads * TILE_SIZE)) * TILE_SIZE
    max_blocks_per_task = MAX_TASK_VISITS // (block_size * (n_trees + 1)) + 1
    return block_size, block_size * min(blocks_per_thread, max_blocks_per_task)


def _slice_rows(X: MatrixLike, rows: slice) -> MatrixLike:
    """Return ``X[rows]``. SciPy's slicing would test the column of every stored value."""
    if type(X) is np.ndarray:
        return X[rows]
    if rows.stop - rows.start == X.shape[0]:
        return X
    indptr = X.indptr[rows.start : rows.stop + 1]
    values = slice(indptr[0], indptr[-1])
    shape = len(indptr) - 1, X.shape[1]
    return sparse.csr_array((X.data[values], X.indices[values], indptr - indptr[0]), shape)


def _predict_by_tiles(
    layout: TreeLayout,
    first_tree: int,
    end_tree: int,
    X: MatrixLike,
    is_excluded: BoolArray,
    block_size: int,
    sums: FloatArray,
) -> None:
    packed = layout.packed
    tiles = allocate_aligned(block_size // TILE_SIZE * 2 * packed.half_tile_length, np.uint32)
    scratch = allocate_aligned(MAX_SWEEP_NODES * TILE_SIZE, packed.nodes.dtype["threshold"])
    for block in make_batches(len(sums), block_size):
        X_block = _slice_rows(X, block)
        columns = packed.used_columns
        if sparse.issparse(X_block):
            X_block = X_block[:, columns].toarray()
            columns = np.arange(len(columns))
        has_missing = fill_tiles(
            X_block,
            columns,
            packed.recodings,
            packed.float64_thresholds,
            packed.half_tile_length,
            tiles,
        )
        predict_tiles(
            packed,
            layout.subsets,
            first_tree,
            end_tree,
            tiles,
            has_missing,
            np.ascontiguousarray(is_excluded[:, block]),
            scratch,
            sums[block],
        )


def _predict_by_rows(
    layout: TreeLayout,
    first_tree: int,
    end_tree: int,
    values: FloatArray,
    csr_index: tuple[IntArray, IntArray] | None,
    divisor: float,
    sums: FloatArray,
) -> None:
    packed, subsets = layout
    values = np.ascontiguousarray(values)
    scratch = np.empty(2 * end_tree + 6 * len(packed.used_columns), np.int64)
    kernel = get_monomorphic_kernel(
        predict_rows, values.dtype, values.ndim, packed.nodes.itemsize, subsets is None
    )
    kernel.call(
        packed, subsets, first_tree, end_tree, values, csr_index, float(divisor), scratch, sums
    )
