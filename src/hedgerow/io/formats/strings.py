"""Normalization of cells and column names, and the strings that stand for a missing value."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

# Missing in any column. "NA" is not among them, as it may be Namibia, nor is the answer "None".
NA_TOKENS = frozenset({"", "?", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "\\N"})
# Missing among numbers and dates, in lower case.
NUMERIC_NA_TOKENS = frozenset(
    {token.lower() for token in NA_TOKENS}
    | {"na", "n.a.", "nat", ".", "..", "-", "--", "\u2013", "\u2014"}
    | {"#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
)
# Missing among numeric features, but valid classes beside numeric labels. In lower case.
NA_WORDS = frozenset({"none", "nil", "missing", "unknown"})
ALL_NA_TOKENS = NUMERIC_NA_TOKENS | NA_WORDS
UNNAMED_PREFIX = "Unnamed: "  # of a column with a blank header cell, as in pandas

_INVISIBLE_PATTERN = re.compile("[\0\u200b\ufeff]|\x1b\\[[\\d;]*m")


def normalize_whitespace(text: str) -> str:
    """Return `text` in NFC, with single spaces and without invisible characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE_PATTERN.sub("", text))
    return " ".join(text.split())


def make_unique_names(names: Iterable[str]) -> list[str]:
    """Return normalized column names, with a number on each blank or repeated one."""
    counts: Counter[str] = Counter()
    unique_names = []
    for index, name in enumerate(map(normalize_whitespace, names)):
        name = base_name = name or f"{UNNAMED_PREFIX}{index}"
        while counts[name]:
            counts[base_name] += 1
            name = f"{base_name} ({counts[base_name]})"
        counts[name] += 1
        unique_names.append(name)
    return unique_names
