"""Evidence that a column identifies its rows instead of describing them.

Distinct or sorted values alone are no evidence in a numeric column, as a measurement can have both.
"""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._typing import FloatArray, IntArray
from hedgerow.io.schema.cells import DictionaryEncodedColumn
from hedgerow.io.schema.plain_numbers import NumberStats

MIN_ROWS = 20  # in a shorter table, distinct or consecutive values may well be chance
MIN_NAMED_ROWS = 3  # if the name says that it is an id
MIN_UNIQUE_FRACTION = 0.9
MAX_MEAN_ROWS_PER_ID = 20  # a value that more rows share, such as a shop's id, is a feature
MIN_MEAN_ROWS_PER_KEY = 3
MAX_KEY_KAPPA = 0.5
MIN_SUGGESTED_ID_DIGITS = 6  # for a name that often, but not always, belongs to an id
MIN_UNNAMED_ID_DIGITS = 9

UNIQUE_VALUES = "nearly every row has its own value"
REPEATED_VALUES = "its name and its many values say so"

_ID_NAME = re.compile(r"(?i:(.*[\W_])?(id|uuid|guid))|.*[a-z](Id|ID)")
_UNIQUE_ID_NAME = re.compile(
    r"(?i)id[\W_].*|.*[\W_]key|(row|record|case|sample|serial)[\W_]?(id|no\.?|num(ber)?)"
    r"|idx|#|unnamed: \d+"
)
_SUGGESTIVE_NAME = re.compile(
    r"(?i).*(id|key|no\.?|nr\.?|nbr|num|number|code|ref|index|serial|account|acct|phone|ssn)"
)
_MEASUREMENT_WORD = re.compile(
    r"(?i)(?<![a-z])(age|year|yr|week|day|hour|time|timestamp|date|income|salary|price|amount"
    r"|revenue|cost|value|score|weight|height|size|population|temperature|rank)s?(?![a-z])"
)


def has_id_name(name: str) -> bool:
    """Return whether `name` is that of an id, such as "patient_id" or "RowNumber"."""
    return bool(_ID_NAME.fullmatch(name) or _UNIQUE_ID_NAME.fullmatch(name))


def find_category_id_evidence(name: str, counts: IntArray, n_rows: int) -> str | None:
    """Return why a column whose values have these row `counts` is an id, or None."""
    if n_rows < (MIN_NAMED_ROWS if has_id_name(name) else MIN_ROWS):
        return None
    n_unique = np.count_nonzero(counts == 1)
    if n_unique > MIN_UNIQUE_FRACTION * max(int(counts.sum()), min(n_rows, MIN_ROWS)):
        return UNIQUE_VALUES
    if _ID_NAME.fullmatch(name) and len(counts) > max(MIN_ROWS, n_rows / MAX_MEAN_ROWS_PER_ID):
        return REPEATED_VALUES
    return None


def is_id_candidate(name: str, stats: NumberStats, n_rows: int) -> bool:
    """Return whether a column of numbers needs the tests of `find_number_id_evidence`."""
    if not stats.are_integers or n_rows < MIN_NAMED_ROWS:
        return False
    if has_id_name(name):
        return True
    if n_rows < MIN_ROWS or not _can_be_unique(stats, n_rows) or _MEASUREMENT_WORD.search(name):
        return False
    return stats.maximum - stats.minimum < 2 * n_rows or _has_id_width(name, stats, n_rows)


def _can_be_unique(stats: NumberStats, n_rows: int) -> bool:
    value_span = stats.maximum - stats.minimum + 1
    # Distinct integers above 2**53 can be equal as floats.
    has_enough_values = value_span >= n_rows - stats.n_missing or stats.maximum > 2**53
    return has_enough_values and n_rows - stats.n_missing > MIN_UNIQUE_FRACTION * n_rows


def find_number_id_evidence(
    name: str, column: pa.ChunkedArray, values: FloatArray, stats: NumberStats
) -> str | None:
    """Return why `column`, whose parsed numbers are `values`, is an id, or None."""
    n_rows = len(values)
    n_present = n_rows - stats.n_missing
    value_span = stats.maximum - stats.minimum + 1
    if not is_id_candidate(name, stats, n_rows):
        return None
    is_named = has_id_name(name)
    can_be_unique = _can_be_unique(stats, n_rows)
    if value_span < 2 * n_rows:
        steps = np.diff(values[~np.isnan(values)])
        # Deleted rows leave gaps in a counter, but a short sorted measurement has them too.
        is_dense = is_named or value_span < 1.1 * n_rows or n_rows >= 5 * MIN_ROWS
        if can_be_unique and is_dense and ((steps > 0).all() or (steps < 0).all()):
            return "it counts up or down the rows"
    is_numbering = value_span < 1.1 * n_rows
    if not (is_named or is_numbering or _has_id_width(name, stats, n_rows)):
        return None
    # The cells are counted, because ids of over 15 digits can be equal as floats.
    counts = pc.value_counts(column.filter(~np.isnan(values))).field("counts").to_numpy()
    if is_named:
        return find_category_id_evidence(name, counts, n_rows)
    if len(counts) < n_present:
        return None
    if is_numbering:
        return "it numbers the rows"
    is_rounded = np.count_nonzero(values % 10 == 0) > n_present / 2 and stats.maximum < 2**53
    return None if is_rounded else "every row has its own long number"


def _has_id_width(name: str, stats: NumberStats, n_rows: int) -> bool:
    """Return whether the integers have the many digits of an account number."""
    if stats.minimum < 1:
        return False
    min_digits = len(f"{stats.minimum:.0f}")
    max_digits = len(f"{stats.maximum:.0f}")
    if _SUGGESTIVE_NAME.fullmatch(name):
        return min_digits >= MIN_SUGGESTED_ID_DIGITS and max_digits <= min_digits + 1
    # Seconds, milliseconds, microseconds or nanoseconds since 1970; or digits such as 202401311200.
    is_time = min_digits >= 10 and stats.maximum < 2.1 * 10 ** (max_digits - 1)
    has_fixed_width = min_digits == max_digits >= MIN_UNNAMED_ID_DIGITS
    return has_fixed_width and not is_time and n_rows >= 2 * MIN_ROWS


def is_predictive_key(name: str, column: pa.ChunkedArray, codes: IntArray) -> bool:
    """Return whether a repeated id, such as a manager's, predicts the class indices `codes`.

    An id that nearly determines the class identifies the labeled subject, and would leak.
    """
    encoded = DictionaryEncodedColumn.from_arrow(column, name=name)
    n_values = np.count_nonzero(encoded.counts)
    if not MIN_ROWS < n_values <= len(codes) / MIN_MEAN_ROWS_PER_KEY:
        return False
    pairs = encoded.codes.astype(np.int64) * (codes.max() + 1) + codes
    _, pair_indices, pair_counts = np.unique(pairs, return_inverse=True, return_counts=True)
    other_counts = encoded.counts[encoded.codes] - 1
    is_shared = other_counts > 0
    agreement = np.mean((pair_counts[pair_indices] - 1)[is_shared] / other_counts[is_shared])
    chance_agreement = np.sum((np.bincount(codes[is_shared]) / is_shared.sum()) ** 2)
    if chance_agreement == 1:
        return False
    kappa = (agreement - chance_agreement) / (1 - chance_agreement)
    return bool(5 / np.sqrt(is_shared.sum()) < kappa < MAX_KEY_KAPPA)  # five standard errors
