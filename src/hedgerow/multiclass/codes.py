"""The design of error-correcting codes, after Dietterich and Bakiri (1995).

`hedgerow._utils.binary_problems` defines a code. In a good one the rows are far apart, so that
several columns must be wrong before a class is, and the columns are far from each other and from
each other's complements, so that their errors are uncorrelated. A design depends only on its size.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow.multiclass.hill_climbing import try_bit_flips

MAX_EXHAUSTIVE_CLASSES = 7  # 63 columns; each further class doubles them
MAX_SELECTION_CLASSES = 11  # 1,023 columns to select from
MAX_COLUMNS = 1 << 13  # more are useless, and the distances between them would fill the memory
MAX_BCH_SUBSETS = 64  # random subsets of a BCH code's words that are compared
N_SELECTION_SWAPS = 1000
HILL_CLIMBING_WORK = 4e7  # distance lookups: about a tenth of a second
N_TEMPERATURES = 40  # in the annealing schedule
MAX_RANDOM_ATTEMPTS = 10_000


def compute_row_distances(code: Array) -> IntArray:
    """Return, for each pair of rows, the number of columns that put them on opposite sides."""
    counts = (code > 0).astype(np.float32) @ (code < 0).astype(np.float32).T
    return (counts + counts.T).astype(np.int32)


def compute_min_row_distance(code: Array) -> int:
    """Return the distance between the closest two rows."""
    return _get_min_off_diagonal(compute_row_distances(code), code.shape[1])


def compute_min_column_distance(code: Array) -> int:
    """Return the fewest entries in which a column differs from another, or from its complement."""
    signs = code.astype(np.float32)
    zeros = (code == 0).astype(np.float32)
    agreements = (np.abs(signs).T @ np.abs(signs) + np.abs(signs.T @ signs)) / 2 + zeros.T @ zeros
    return _get_min_off_diagonal(len(code) - agreements, len(code))


def _get_min_off_diagonal(distances: Array, default: int) -> int:
    return int(distances[np.triu_indices(len(distances), 1)].min(initial=default))


def _score_code(code: Array) -> tuple[bool, int, int]:
    """Rank codes: first those without a constant or repeated column, then by their distances."""
    column_distance = compute_min_column_distance(np.c_[code, np.ones(len(code))])
    return column_distance > 0, compute_min_row_distance(code), column_distance


def count_distinct_columns(n_classes: int) -> int:
    """Return the number of ways to partition the classes in two."""
    return int(2 ** (n_classes - 1) - 1)


def get_default_length(n_classes: int) -> int:
    """Return the default number of columns: all that exist, or a BCH length from 31 to 127."""
    if n_classes <= MAX_EXHAUSTIVE_CLASSES:
        return count_distinct_columns(n_classes)
    return 31 if n_classes <= 32 else 63 if n_classes <= 64 else 127


def make_exhaustive_code(n_classes: int) -> IntArray:
    """Return every partition of the classes in two, with the first class on the +1 side."""
    numbers = np.arange(count_distinct_columns(n_classes)) + 2 ** (n_classes - 1)
    bits = (numbers >> np.arange(n_classes)[::-1, None]) & 1
    return (2 * bits - 1).astype(np.int8)


def _compute_row_costs(distances: Array, min_distance: int) -> FloatArray:
    """Return costs of distances between rows, so steep that the closest pairs dominate."""
    return np.exp(np.minimum(min_distance - distances, 30.0))


def _compute_column_costs(n_classes: int) -> FloatArray:
    """Return the cost of each distance between two columns. It is lowest at half the classes."""
    imbalances = np.abs(2 * np.arange(n_classes + 1) - n_classes) / n_classes
    return np.where(imbalances == 1, 1e30, imbalances**6 / 4)


def make_selection_code(n_classes: int, length: int) -> IntArray:
    """Select columns of the exhaustive code, replacing each in turn by the best unused one."""
    rng = np.random.default_rng(0)
    columns = make_exhaustive_code(n_classes).T.astype(np.float64)
    first_classes, second_classes = np.triu_indices(n_classes, 1)
    separations = (columns[:, first_classes] != columns[:, second_classes]).astype(np.float64)
    column_distances = ((n_classes - columns @ columns.T) / 2).astype(np.intp)
    pair_costs = np.minimum(_compute_column_costs(n_classes), 1)[column_distances]
    selected = rng.permutation(len(columns))[:length]
    row_distances = separations[selected].sum(axis=0)
    column_costs = pair_costs[selected].sum(axis=0)
    best_selection = selected.copy()
    best_score = row_distances.min(), -np.inf
    for swap in range(N_SELECTION_SWAPS):
        slot = swap % length
        row_distances -= separations[selected[slot]]
        column_costs -= pair_costs[selected[slot]]
        gains = separations @ _compute_row_costs(row_distances, row_distances.min()) - column_costs
        gains += rng.gumbel(size=len(gains)) * 0.3 * (1 - swap / N_SELECTION_SWAPS)
        gains[np.delete(selected, slot)] = -np.inf
        selected[slot] = gains.argmax()
        row_distances += separations[selected[slot]]
        column_costs += pair_costs[selected[slot]]
        score = row_distances.min(), -column_costs[selected].sum()
        if score > best_score:
            best_selection = selected.copy()
            best_score = score
    return columns[np.sort(best_selection)].T.astype(np.int8)


def _compute_field_powers(degree: int) -> IntArray:
    """Return the powers of a primitive element of GF(2**degree), as integers."""
    size = 2**degree
    for polynomial in range(size + 1, 2 * size, 2):
        powers = [1]
        while (power := min(2 * powers[-1], 2 * powers[-1] ^ polynomial)) != 1:
            powers.append(power)
        if len(powers) == size - 1:
            break
    return np.array(powers)


def _make_bch_words(degree: int, count: int) -> IntArray:
    """Return at least `count` words of length 2**degree - 1, from the smallest such BCH code.

    A BCH code's generator has the first powers of the primitive element as roots, so its words are
    spanned by the sequences that belong to the other cyclotomic cosets: those with the highest
    leaders, and the constant sequence.
    """
    powers = _compute_field_powers(degree)
    length = 2**degree - 1
    leaders = np.unique(np.min([(np.arange(length) << k) % length for k in range(degree)], axis=0))
    words = np.zeros((1, length), np.int8)
    for leader in leaders[-1], 0, *leaders[-2:0:-1]:
        sequence = powers[-leader * np.arange(length) % length]
        for bit in range(degree):
            word = (sequence >> bit & 1).astype(np.int8)
            if len(words) < max(count, length + 1) and not (words == word).all(axis=1).any():
                words = np.r_[words, words ^ word]
    return 2 * words - 1


def make_bch_code(n_classes: int, length: int) -> IntArray:
    """Return words of a BCH code, truncated if `length` is not one less than a power of 2."""
    rng = np.random.default_rng(0)
    words = _make_bch_words(length.bit_length(), n_classes)
    subset_work = n_classes * length * (n_classes + length)
    n_subsets = int(np.clip(20 * HILL_CLIMBING_WORK / subset_work, 1, MAX_BCH_SUBSETS))
    subsets = (rng.permutation(len(words))[:n_classes] for _ in range(n_subsets))
    return max((words[subset, :length] for subset in subsets), key=_score_code)


def make_hill_climbing_code(n_classes: int, length: int) -> IntArray:
    """Improve a BCH code by flipping single bits, with simulated annealing."""
    rng = np.random.default_rng(0)
    best_code = make_bch_code(n_classes, length)
    best_score = _score_code(best_code)
    # An extra constant column, which never changes, keeps the others from becoming constant.
    code = np.ascontiguousarray(np.c_[best_code, np.ones(n_classes, np.int8)])
    transposed = code.T.copy()
    distances = compute_row_distances(code), compute_row_distances(transposed)
    max_steps = HILL_CLIMBING_WORK / N_TEMPERATURES / (n_classes + length)
    n_steps = int(min(max_steps, 30 * n_classes * length))
    for temperature in np.geomspace(0.3, 0.003, N_TEMPERATURES):
        raise_if_cancelled()
        row_costs = _compute_row_costs(np.arange(length + 2), best_score[1])
        costs = row_costs, _compute_column_costs(n_classes)
        bits = rng.integers((n_classes, length), size=(n_steps, 2))
        thresholds = rng.exponential(temperature, n_steps)
        try_bit_flips(code, transposed, distances, costs, bits, thresholds)
        if (score := _score_code(code[:, :-1])) > best_score:
            best_code = code[:, :-1].copy()
            best_score = score
    return best_code


@lru_cache(maxsize=64)
def _make_deterministic_code(method: str, n_classes: int, length: int) -> IntArray:
    if length == count_distinct_columns(n_classes):
        return make_exhaustive_code(n_classes)
    if method == "selection":
        return make_selection_code(n_classes, length)
    if method == "bch":
        return make_bch_code(n_classes, length)
    if method == "auto" and n_classes <= MAX_SELECTION_CLASSES:
        candidates = make_selection_code(n_classes, length), make_bch_code(n_classes, length)
        return max(candidates, key=_score_code)
    if method == "auto" and (length + 1).bit_count() == 1:
        code = make_bch_code(n_classes, length)
        if _score_code(code)[0]:
            return code
    return make_hill_climbing_code(n_classes, length)


def make_random_code(n_classes: int, length: int, rng: np.random.RandomState) -> IntArray:
    """Draw a code, avoiding only equal rows and constant, repeated or complementary columns."""
    for _ in range(MAX_RANDOM_ATTEMPTS):
        raise_if_cancelled()
        columns = rng.choice(np.array([-1, 1], np.int8), (n_classes, 8 * length))
        columns = columns[:, np.ptp(columns, axis=0) > 0]
        _, unique_indices = np.unique(columns * columns[0], axis=1, return_index=True)
        code = columns[:, np.sort(unique_indices)[:length]]
        if code.shape[1] == length and compute_min_row_distance(code):
            return code
    raise ValueError(f"No random code of {length} columns distinguished {n_classes} classes.")


def design_code(
    n_classes: int, length: int | None = None, method: str = "auto", rng: Any = None
) -> IntArray:
    """Return an int8 code of 1 and -1, with a row for each class.

    Parameters
    ----------
    n_classes : int
    length : int, optional
        The number of columns, capped at the number that exist. By default, `get_default_length`.
    method : {"auto", "exhaustive", "selection", "bch", "hill-climbing", "random"}
    rng : numpy.random.RandomState
        Required for a random code.

    Examples
    --------
    >>> compute_min_row_distance(design_code(10, 15))
    8
    """
    max_length = count_distinct_columns(n_classes)
    length = get_default_length(n_classes) if length is None else length
    length = max_length if method == "exhaustive" else min(length, max_length)
    if length < (n_classes - 1).bit_length():
        raise ValueError(
            f"{length} columns can't distinguish {n_classes} classes. Raise code_size."
        )
    if length > MAX_COLUMNS or (method == "selection" and n_classes > MAX_SELECTION_CLASSES):
        raise ValueError(
            f"code={method!r} for {n_classes} classes needs too many columns. "
            'Use code="auto", with a smaller code_size or none.'
        )
    if method == "random":
        return make_random_code(n_classes, length, rng)
    return _make_deterministic_code(method, n_classes, length).copy()


def validate_code(matrix: Any, n_classes: int) -> IntArray:
    """Return a user's matrix as a code. If it has no -1, its zeros stand for -1."""
    code = np.asarray(matrix)
    if code.ndim != 2 or len(code) != n_classes or not code.size:
        raise ValueError(
            f"code has shape {code.shape}. It needs a row for each of {n_classes} classes."
        )
    if not np.isin(code, (-1, 0, 1)).all():
        raise ValueError("code must hold only 0 and 1, or -1, 1 and 0 for an excluded class.")
    code = code.astype(np.int8)
    code = code if code.min() < 0 else 2 * code - 1
    if len(pairs := np.argwhere(np.triu(compute_row_distances(code) == 0, 1))):
        raise ValueError(
            f"Rows {pairs[0, 0]} and {pairs[0, 1]} of code are equal, or no column puts them on "
            "opposite sides, so their classes can't be distinguished."
        )
    if len(one_sided_columns := np.flatnonzero(np.ptp(code, axis=0) < 2)):
        raise ValueError(f"Column {one_sided_columns[0]} of code needs a class on each side.")
    return code
