"""The target column: which rows have a label, and which labels are the same class."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from hedgerow._typing import Array, IntArray
from hedgerow._utils.messages import format_count, format_list, quote_value
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.formats.limits import MAX_CLASSES
from hedgerow.io.formats.options import Diagnostics
from hedgerow.io.formats.strings import NA_WORDS, NUMERIC_NA_TOKENS, normalize_whitespace
from hedgerow.io.schema.cells import (
    DictionaryEncodedColumn,
    ValueIndex,
    casefold_value,
    is_in,
    is_string,
    merge_rare_variants,
)
from hedgerow.io.schema.numbers import parse_numbers

MAX_UNCHECKED_CLASSES = 20  # so few distinct values are classes, whatever they look like
MIN_ROWS_PER_CLASS = 2  # on average; with fewer, the values are measurements or ids
MAX_LABEL_LENGTH = 500
MAX_LABEL_STRINGS = 10 * MAX_CLASSES  # with more, the labels are refused without parsing


class Labels(NamedTuple):
    """The sorted classes, the string that the data has for each, and each row's index or -1."""

    classes: Array
    label_strings: list[str]
    codes: IntArray


def infer_labels(
    name: str,
    column: pa.ChunkedArray,
    diagnostics: Diagnostics,
    *,
    keep_strings: bool = False,
    force_categorical: bool = False,
) -> Labels:
    """Return the classes of the target `column`.

    Strings that are integers become integers, unless `keep_strings` is set: a Python caller
    compares predictions with its own labels. Values that look like measurements or ids are
    refused, unless `force_categorical` is set.
    """
    if pa.types.is_dictionary(column.type):  # the dictionary may have values that no row has
        value_type = column.type.value_type
        column = column.cast(pa.large_string() if value_type == pa.string_view() else value_type)
    is_verbatim = keep_strings and (is_string(column) or column.type == pa.string_view())
    encoded = DictionaryEncodedColumn.from_arrow(column, trim=not is_verbatim)
    strings = encoded.strings[:MAX_LABEL_STRINGS]
    numbers = parse_numbers(strings)
    is_number = np.isfinite(numbers)
    is_missing = np.isinf(numbers) | is_in(strings, NUMERIC_NA_TOKENS)
    is_numeric = bool(is_number.any() and (is_number | is_missing).all())
    is_numeric &= not is_in(strings, NA_WORDS).any()
    if len(encoded.strings) > MAX_LABEL_STRINGS:
        _check_class_count(name, len(encoded.strings), len(column), is_numeric, force_categorical)
    values = encoded.get_normalized_values()
    if is_numeric:
        values = [value if valid else None for value, valid in zip(values, is_number, strict=True)]
    row_counts = encoded.count_rows(values)
    is_integral = is_numeric and not (numbers[is_number] % 1).any()

    class_by_value: dict[str, Any]
    if column.type == pa.bool_():
        class_by_value = {value: value.lower() == "true" for value in row_counts}
    elif is_integral and not is_verbatim and all(map(_is_integer, row_counts)):
        class_by_value = {value: int(casefold_value(value)) for value in row_counts}
    else:
        variants, variant_diagnostics = merge_rare_variants(row_counts, name)
        diagnostics += variant_diagnostics
        class_by_value = {value: variants.get(value, value) for value in row_counts}
        if is_verbatim:  # of strings that differ in whitespace, the most frequent is written last
            original = {values[i]: strings[i].as_py() for i in np.argsort(encoded.counts)}
            class_by_value = {value: original[label] for value, label in class_by_value.items()}
    classes = np.unique(list(class_by_value.values()))
    if is_integral:  # classes are numbered from 0 or 1, or are few for the number of rows
        is_enumerated = numbers[is_number].max() <= len(classes) <= len(column) / MIN_ROWS_PER_CLASS
        force_categorical |= bool(is_enumerated) or len(classes) ** 2 < 10 * len(column)
    _check_classes(name, classes)
    _check_class_count(name, len(classes), row_counts.total(), is_numeric, force_categorical)
    if doubtful := [value for value in row_counts if value.lower() in ("na", "null", ".")]:
        message = f"The label {format_list(doubtful)} is a class. If it is missing, blank it."
        diagnostics.append(DataWarning(message))

    code_by_class = {label: code for code, label in enumerate(classes.tolist())}
    value_by_class = {class_by_value[value]: value for value, _ in row_counts.most_common()[::-1]}
    label_strings = [
        value_by_class[label] if classes.dtype.kind == "i" else str(label)
        for label in code_by_class
    ]
    codes = [-1 if value is None else code_by_class[class_by_value[value]] for value in values]
    return Labels(classes, label_strings, np.array(codes, np.int32)[encoded.codes])


def _is_integer(value: str) -> bool:
    """Return whether `value` is an integer that fits int64, and is not a zero-padded code."""
    digits = casefold_value(value).removeprefix("-")
    is_padded = value[:1] == "0" and value[1:2].isdecimal()
    return not is_padded and digits.isdecimal() and len(digits) < 20 and int(digits) < 2**63


class TargetError(InputError):
    """The target column does not hold classes."""


def _check_classes(name: str, classes: Array) -> None:
    if len(classes) < 2:
        content = f"is always {quote_value(classes[0])}" if len(classes) else "is empty"
        raise TargetError(
            f"The target {quote_value(name)} {content}, but there must be two classes or more."
        )
    if classes.dtype.kind == "U" and classes.itemsize > 4 * MAX_LABEL_LENGTH:
        raise TargetError(
            f"The target {quote_value(name)} has texts of over {MAX_LABEL_LENGTH} characters."
        )


def _check_class_count(
    name: str, class_count: int, row_count: int, is_numeric: bool, force_categorical: bool
) -> None:
    is_plausible = (
        class_count <= MAX_UNCHECKED_CLASSES
        or force_categorical
        or (not is_numeric and row_count >= MIN_ROWS_PER_CLASS * class_count)
    )
    if is_plausible and class_count <= MAX_CLASSES:
        return
    remedy: Sequence[object] = (
        "If they are classes, pass ",
        Option("types", {name: "category"}),
        ".",
    )
    if class_count > MAX_CLASSES:
        remedy = [f"The limit is {MAX_CLASSES:,} classes."]
    raise TargetError(
        f"The target {quote_value(name)} has {class_count:,} distinct "
        f"{'numbers' if is_numeric else 'values'} in {row_count:,} rows, so it looks like "
        f"{'regression, not classification' if is_numeric else 'an id or free text'}. ",
        *remedy,
    )


def match_labels(
    column: pa.ChunkedArray, classes: Array, source: object, diagnostics: Diagnostics
) -> IntArray:
    """Return each row's index in `classes`, or -1 if it has no label. Raise on an unknown one."""
    encoded = DictionaryEncodedColumn.from_arrow(column)
    code_by_value = {
        normalize_whitespace(str(label)): code for code, label in enumerate(classes.tolist())
    }
    index = ValueIndex(code_by_value, casefold_value)
    values = encoded.get_normalized_values()
    matches = [None if value is None else index.find(value) for value in values]
    unknown_counts = encoded.count_rows(
        value if match is None and str(value).lower() not in NUMERIC_NA_TOKENS else None
        for value, match in zip(values, matches, strict=True)
    )
    if unknown_counts:
        raise InputError(
            f"{source} has unknown labels in {format_count(unknown_counts.total(), 'row')}: "
            f"{format_list(sorted(unknown_counts))}. "
            f"The training labels are {format_list(code_by_value)}."
        )
    variants = {
        value: match
        for value, match in zip(values, matches, strict=True)
        if match not in (None, value)
    }
    if variants and classes.dtype.kind in "UO":
        message = f"In {source}, read {format_list(variants)} as {format_list(variants.values())}."
        diagnostics.append(DataWarning(message))
    codes = [-1 if match is None else code_by_value[match] for match in matches]
    return np.array(codes, np.int32)[encoded.codes]


def find_labeled_rows(codes: IntArray, source: object, diagnostics: Diagnostics) -> IntArray:
    """Return the indices of the rows that have a label, and report the others."""
    rows = np.flatnonzero(codes >= 0)
    if not len(rows):
        raise InputError(f"No row of {source} has a label.")
    if unlabeled_count := len(codes) - len(rows):
        message = f"Dropped {format_count(unlabeled_count, 'row')} with a blank label."
        diagnostics.append(DataWarning(message))
    return rows
