"""Columns that hold two numbers in a cell, such as 120/80, 1920x1080, 10-20 or 51.5,-0.12.

Such a column is split into two *parts* before it is parsed. The parts are ordinary columns of the
schema, so input may also have them instead of the pair, as a converted frame does.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import pyarrow as pa

from hedgerow.io.schema.cells import DictionaryEncodedColumn, find_columns, format_value

MIN_PAIR_FRACTION = 0.95  # of the distinct cells

_SEPARATOR = r" ?[-\u2013/x\u00d7,] ?"
# Longer or zero-padded integers are those of telephone and invoice numbers.
_NUMBER = r"-?(?:0|[1-9]\d{0,3})(?:\.\d+)?"
_PAIR_PATTERN = re.compile(rf"(?!\d{{3}}-\d{{4}}$){_NUMBER}{_SEPARATOR}{_NUMBER}(?: [^\W\d]+)?")
_SPLIT_PATTERN = re.compile(rf"(-?[\d.]+){_SEPARATOR}(.*)")


def is_pair_column(sample: Sequence[str]) -> bool:
    """Return whether nearly all of the distinct, non-missing cells in `sample` are pairs."""
    return sum(map(bool, map(_PAIR_PATTERN.fullmatch, sample))) > MIN_PAIR_FRACTION * len(sample)


def get_part_names(name: str) -> tuple[str, str]:
    """Return the names of the columns into which the pair `name` is split."""
    return f"{name} (first)", f"{name} (second)"


def find_pair_name(part_name: str, column_names: Collection[str]) -> str | None:
    """Return the one of `column_names` whose split would add the column `part_name`, if any."""
    name = part_name.rpartition(" (")[0]
    is_part = name in column_names and part_name in get_part_names(name)
    return name if is_part and part_name not in column_names else None


def list_unsplit_pairs(pair_by_part: Mapping[str, str], column_names: Collection[str]) -> list[str]:
    """Return the pairs that must be split, as `column_names` lacks one of their parts."""
    names = (name for part_name, name in pair_by_part.items() if part_name not in column_names)
    return list(dict.fromkeys(names))


def split_pair(cell: Any) -> tuple[str, str]:
    """Return the two parts of `cell`. Any other value is a first part, so that it is reported.

    Examples
    --------
    >>> split_pair("120/80 mmHg"), split_pair("refused")
    (('120', '80 mmHg'), ('refused', ''))
    """
    text = format_value(cell).strip()
    match = _SPLIT_PATTERN.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


def split_pair_columns(table: pa.Table, names: Iterable[str], source: object) -> pa.Table:
    """Return `table` with the parts of each pair in `names` after it, unless it has them."""
    for name in names:
        part_names = get_part_names(name)
        if set(part_names) <= set(table.column_names):
            continue
        (found_name,) = find_columns(table.column_names, [name], source)
        strings, codes, _ = DictionaryEncodedColumn.from_arrow(table[found_name], name=name)
        pairs = list(map(split_pair, strings.to_pylist()))
        offset = table.column_names.index(found_name) + 1
        for index, part_name in enumerate(part_names):
            values = pa.array([pair[index] for pair in pairs], pa.string())
            table = table.add_column(offset + index, part_name, values.take(codes))
    return table
