"""Finding the duplicate rows that must stay on one side of every split.

Oversampling, or concatenating a file with itself, makes *copies*, which leak across a split. A
table of a few coarse columns also repeats rows *by chance*. New data repeats those rows too, so
grouping them would understate the score. Each repeated row's count is therefore tested against
the count that the rest of the table predicts for it.
"""

from itertools import combinations

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from scipy import sparse
from scipy.special import gammainc

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow.io.schema.row_hashes import (
    count_matches,
    find_candidate_rows,
    find_first_equal,
    hash_blocks,
    normalize_texts,
)

MAX_UNTESTED_FRACTION = 0.02  # so few repeats are all grouped: that cannot lower a score much
MIN_DISTINCT_ROWS = 10  # with fewer, or fewer than three for each class, none can be held out
MAX_BLOCKS = 64  # of adjacent columns, between which dependence is tested
FALSE_DISCOVERY_RATE = 0.2
ALWAYS_SIGNIFICANT_P_VALUE = 1e-3
MAX_EXPECTED_COUNT = 5  # a row that is this common by chance is no evidence of copying
RARE_EXPECTED_COUNT = 0.2
MIN_RESAMPLED_RATE = 0.1  # of repeats for each distinct row, in a class that was resampled
RESAMPLED_P_VALUE = 0.01
MAX_NEIGHBOR_BLOCKS = 6  # every pair of them takes a pass over the rows
MIN_EXCESS_Z_SCORE = 3
MIN_EXCESS_REPEATS = 0.3  # for each row; a bootstrap adds 1, and oversampling adds more
MIN_SPECIFIC_TEXT_LENGTH = 20  # characters; a longer text, or one of three words, is no chance
MAX_MERGED_FRACTION = 0.2  # of the rows in one merged group: a whole fold
REDUNDANCY_SAMPLE_ROWS = 5000


def group_duplicate_rows(X: MatrixLike, codes: IntArray) -> IntArray | None:
    """Return a group number for each row, shared by its copies, or None if there are no copies.

    Parameters
    ----------
    X : data frame, 2-D numeric array or CSR matrix
    codes : ndarray of int, shape (n_samples,)
        Each row's class index.
    """
    candidates = find_candidate_rows(X)
    if not len(candidates):
        return None
    cells = np.arange(len(codes))  # the index of the first equal row
    subset = X.iloc[candidates] if isinstance(X, pd.DataFrame) else X[candidates]
    cells[candidates] = candidates[find_first_equal(hash_blocks(subset, 1)[0])]
    counts = np.bincount(cells, minlength=len(cells))
    distinct_count = np.count_nonzero(counts)
    if distinct_count < max(MIN_DISTINCT_ROWS, 3 * (codes.max() + 1)):
        return None
    if distinct_count < (1 - MAX_UNTESTED_FRACTION) * len(cells):
        is_copied = np.zeros(len(cells), bool)
        is_copied[counts > 0] = _detect_copies(X, codes, cells)
        cells = np.where(is_copied[cells], cells, _group_replicates(cells, codes))
    return _encode_groups(cells)


def group_equal_hashes(content_hashes: IntArray) -> IntArray | None:
    """Return groups as `group_duplicate_rows` does, for samples that never repeat by chance."""
    groups = _encode_groups(content_hashes)
    return groups if groups is not None and groups.max() + 1 >= MIN_DISTINCT_ROWS else None


def merge_groups(groups: IntArray, copies: IntArray) -> IntArray | None:
    """Return the finest groups that respect both arguments, or None if too few would remain."""
    from scipy.sparse.csgraph import connected_components

    group_count = groups.max() + 1
    edges = groups, groups[find_first_equal(copies)]
    graph = sparse.coo_array((np.ones(len(groups), bool), edges), (group_count, group_count))
    merged_count, components = connected_components(graph, directed=False)
    merged = components[groups]
    max_size = max(len(groups) * MAX_MERGED_FRACTION, 2 * int(np.bincount(groups).max()))
    is_usable = merged_count >= min(3, group_count) and np.bincount(merged).max() <= max_size
    return merged if is_usable else None


def _encode_groups(keys: IntArray) -> IntArray | None:
    groups, distinct_keys = pd.factorize(keys)
    return groups if len(distinct_keys) < len(keys) else None


def _merge_exclusive_blocks(blocks: IntArray) -> IntArray:
    """Return `blocks` with each run that is never nonzero together, as one-hot is, as one block."""
    merged = [blocks[0]]
    for block in blocks[1:]:
        if np.logical_and(merged[-1], block).any():
            merged.append(block)
        else:
            merged[-1] = merged[-1] + block
    return np.array(merged)


def _merge_binary_blocks(blocks: IntArray) -> IntArray:
    """Return `blocks` with those of two values merged in pairs, which gives rows more neighbors."""
    is_binary = np.array([len(pd.unique(block)) <= 2 for block in blocks])
    binary = blocks[is_binary]
    if len(binary) < 4:
        return blocks
    return np.vstack([blocks[~is_binary], np.add.reduceat(binary, range(0, len(binary), 2))])


def _drop_redundant_blocks(blocks: IntArray) -> IntArray:
    """Return `blocks` without those that a coarse block determines, as a city does its country."""
    distinct_rows = np.unique(find_first_equal(blocks.sum(axis=0)))
    sample = blocks[:, distinct_rows[:: 1 + len(distinct_rows) // REDUNDANCY_SAMPLE_ROWS]]
    is_kept = np.ones(len(blocks), bool)
    for index, block in enumerate(sample):
        first_rows = find_first_equal(block)
        if is_kept[index] and 4 * len(np.unique(first_rows)) <= len(block):
            is_kept &= (sample[:, first_rows] != sample).any(axis=1)
            is_kept[index] = True
    return blocks[is_kept]


def _estimate_chance_counts(blocks: IntArray, rows: IntArray, counts: IntArray) -> FloatArray:
    """Return how often each of `rows`, which occur `counts` times, would by chance.

    This is the largest of several estimates, so dependence among the columns doesn't hide chance.
    One assumes that all blocks of columns are independent. Each of the others assumes only that
    two sets of blocks are, and fills in their 2 x 2 contingency table from the other three counts.
    """
    row_count = blocks.shape[1]
    whole_rows = blocks.sum(axis=0)

    def estimate_from_split(hashes: IntArray, match_counts: IntArray) -> FloatArray:
        first_only = match_counts - counts
        second_only = count_matches(whole_rows - hashes)[rows] - counts
        neither = row_count - counts - first_only - second_only
        return first_only * second_only / (np.maximum(neither, 0) + 1)

    independent_counts = np.full(len(rows), float(row_count))
    split_counts = np.zeros(len(rows))
    prefix = np.zeros(row_count, np.uint64)
    for block in blocks:
        match_counts = count_matches(block)[rows]
        independent_counts *= match_counts / row_count
        prefix += block
        split_counts = np.maximum(split_counts, estimate_from_split(block, match_counts))
        prefix_counts = estimate_from_split(prefix, count_matches(prefix)[rows])
        split_counts = np.maximum(split_counts, prefix_counts)
    return np.maximum(independent_counts, split_counts)


def _is_overdispersed(blocks: IntArray, codes: IntArray, cells: IntArray) -> bool:
    """Return whether the rows of a coarse table repeat more often than their neighbors imply.

    A row's *neighbors* differ from it in one or two blocks. They are never its copies, so they
    predict its chance repeats, in two ways. Dependence between columns can defeat the first and
    predictive features the second, so both must find an excess.
    """
    whole_rows = blocks.sum(axis=0)
    blocks = _merge_binary_blocks(blocks)
    counts = count_matches(whole_rows)
    neighbor_counts = np.array([count_matches(whole_rows - block) - counts for block in blocks])
    totals = neighbor_counts.sum(axis=1)
    tested = [index for index in np.argsort(-totals)[:MAX_NEIGHBOR_BLOCKS] if totals[index]]

    # If two blocks are independent within each stratum of the others, a row's 2 x 2 contingency
    # table has an odds ratio of 1. This is the Mantel-Haenszel test, weighted toward rare rows.
    z_scores = []
    for first, second in combinations(tested, 2):
        strata = pd.factorize(whole_rows - blocks[first] - blocks[second])[0]
        sizes = np.bincount(strata)[strata].astype(np.float64)
        first_only, second_only = neighbor_counts[[first, second]]
        both = sizes - first_only - second_only - counts
        residuals = ((counts - 1) * both - first_only * second_only) / sizes**2
        if residuals.sum() <= MIN_EXCESS_REPEATS * (both / sizes**2).sum():
            return False
        z_scores.append(max(_compute_z_score(residuals, keys) for keys in (cells, strata)))
    if not z_scores or np.median(z_scores) < MIN_EXCESS_Z_SCORE:
        return False

    # Chance repeats, unlike copies, differ in their labels about as often as neighbors do.
    labeled_rows = whole_rows + pd.util.hash_array(codes)
    agreeing_counts = count_matches(labeled_rows)
    weights = 1 / (1 + neighbor_counts.sum(axis=0) / len(tested))
    for index in tested:
        agreeing_neighbors = count_matches(labeled_rows - blocks[index]) - agreeing_counts
        conflict_rate = 1 - weights @ agreeing_neighbors / (weights @ neighbor_counts[index] + 1)
        residuals = weights * (counts - 1 - (counts - agreeing_counts) / conflict_rate)
        is_material = residuals.sum() > MIN_EXCESS_REPEATS * weights.sum()
        if not is_material or _compute_z_score(residuals, cells) < MIN_EXCESS_Z_SCORE:
            return False
    return True


def _compute_z_score(residuals: FloatArray, clusters: IntArray) -> float:
    """Return the sum of `residuals` over its standard error, if `clusters` are independent."""
    return float(residuals.sum() / np.linalg.norm(np.bincount(clusters, residuals)))


def _has_specific_text(X: MatrixLike, rows: IntArray) -> BoolArray:
    is_specific = np.zeros(len(rows), bool)
    for name, dtype in X.dtypes.items() if isinstance(X, pd.DataFrame) else ():
        if isinstance(dtype, pd.ArrowDtype):
            texts = normalize_texts(X[name].iloc[rows])
            is_specific |= np.asarray(pc.utf8_length(texts)) >= MIN_SPECIFIC_TEXT_LENGTH
            is_specific |= np.asarray(pc.count_substring(texts, " ")) >= 2
    return is_specific


def _detect_copies(X: MatrixLike, codes: IntArray, cells: IntArray) -> BoolArray:
    """Return which distinct rows occur significantly more often than by chance."""
    rows, counts = np.unique(cells, return_counts=True)
    blocks = hash_blocks(X, min(X.shape[1], MAX_BLOCKS))
    blocks = _drop_redundant_blocks(_merge_exclusive_blocks(blocks))
    if _is_overdispersed(blocks, codes, cells):
        return np.ones(len(rows), bool)
    expected_counts = _estimate_chance_counts(blocks, rows, counts)
    is_specific = _has_specific_text(X, rows)
    expected_counts[is_specific] = 0
    # The count is geometric rather than Poisson, which allows for error in the estimate.
    p_values = (expected_counts / (1 + expected_counts)) ** (counts - 1)
    median_codes = pd.Series(codes).groupby(cells).quantile(interpolation="lower")
    # Copies share their label, so equal rows with other labels also show how common a row is.
    conflict_counts = np.bincount(cells, codes != median_codes.loc[cells].to_numpy())[rows]
    p_values[np.maximum(expected_counts, conflict_counts) > MAX_EXPECTED_COUNT] = 1
    repeat_counts = counts - conflict_counts - 1
    is_table_resampled = _has_excess_repeats(repeat_counts, expected_counts)
    is_copied = p_values < ALWAYS_SIGNIFICANT_P_VALUE
    for code in median_codes.unique():  # oversampling is by class
        in_class = (median_codes == code).to_numpy()
        ordered = np.sort(p_values[in_class])  # the Benjamini-Hochberg procedure
        bounds = FALSE_DISCOVERY_RATE * np.arange(1, len(ordered) + 1) / len(ordered)
        is_copied |= in_class & (p_values <= ordered[ordered <= bounds].max(initial=-1))
        # Resampling repeats many rows, each too seldom to be significant alone.
        if _has_excess_repeats(
            repeat_counts[in_class], expected_counts[in_class], is_table_resampled
        ):
            is_copied |= np.bincount(cells, codes == code)[rows] > 1
    # If most rows repeat with varying labels, the columns are functions of one another, such as a
    # shop and its coordinates, and the estimates are too low.
    is_rare = (expected_counts < RARE_EXPECTED_COUNT) & (counts > 1)
    is_table_coarse = (
        counts[is_rare].sum() > len(cells) / 2 and (conflict_counts[is_rare] > 0).mean() > 1 / 3
    )
    return is_specific if is_table_coarse else is_copied


def _has_excess_repeats(
    repeat_counts: Array, expected_counts: FloatArray, is_suspected: bool = False
) -> bool:
    """Return whether the rarer rows together repeat significantly over twice as often as expected.

    With `is_suspected`, any excess suffices.
    """
    capped_counts = np.minimum(repeat_counts, 4 * (1 + expected_counts))  # so no one row decides
    for max_expected_count in (RARE_EXPECTED_COUNT, 1, MAX_EXPECTED_COUNT):
        is_tested = expected_counts < max_expected_count
        observed = capped_counts[is_tested].sum()
        expected = expected_counts[is_tested].sum()
        if observed > max(expected, MIN_RESAMPLED_RATE * is_tested.sum(), 4):
            poisson_tail = gammainc(observed, 2 * expected)
            if is_suspected or poisson_tail < RESAMPLED_P_VALUE:
                return True
    return False


def _group_replicates(cells: IntArray, codes: IntArray) -> IntArray:
    """Return a group key for each row, shared within a class that was repeated k times whole.

    Every count in such a class is a multiple of k, however coarse the table is.
    """
    labeled_cells = find_first_equal(cells.astype(np.int64) * (codes.max() + 1) + codes)
    counts = np.bincount(labeled_cells)
    first_rows = np.flatnonzero(counts)
    factors = np.zeros(codes.max() + 1, np.int64)
    np.gcd.at(factors, codes[first_rows], counts[first_rows])
    factors[np.bincount(codes[first_rows]) < MIN_DISTINCT_ROWS] = 1
    order = np.argsort(labeled_cells, kind="stable")
    ranks = pd.Series(labeled_cells[order]).groupby(labeled_cells[order]).cumcount().to_numpy()
    keys = np.empty_like(cells)
    keys[order] = order[np.arange(len(order)) - ranks % factors[codes[order]]]
    return keys
