"""Size limits. Input beyond one is refused as soon as its size is known."""

from hedgerow.exceptions import InputError

# For data that is read whole. `predict` streams, and accepts any number of rows.
MAX_CELLS = 1_000_000_000
MAX_BYTES = 20_000_000_000
MAX_OBJECT_CELLS = 100_000_000  # for a worksheet or an ARFF file, whose cells are Python objects

MAX_COLUMNS = 100_000
MAX_SPARSE_COLUMNS = 50_000_000
MAX_CLASSES = 1_000
MAX_ROW_CHARACTERS = 1 << 26


def check_limit(count: float, limit: int, source: object, unit: str) -> None:
    """Raise if `count`, the size of `source` in `unit`, exceeds `limit`."""
    if count > limit:
        raise InputError(f"{source} has more than {limit:,} {unit}, which is the limit.")
