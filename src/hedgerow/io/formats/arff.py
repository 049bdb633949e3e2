"""Weka's ARFF: dense and sparse rows, instance weights and declared date formats."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from hedgerow._utils.messages import format_count, quote_value
from hedgerow.exceptions import InputError
from hedgerow.io.formats.limits import MAX_COLUMNS, MAX_OBJECT_CELLS, check_limit
from hedgerow.io.formats.options import Diagnostics, ReadOptions
from hedgerow.io.formats.streams import open_text
from hedgerow.io.formats.strings import make_unique_names

WEIGHT_COLUMN = "instance weight"
# Commas and whitespace both separate tokens. A lone quote is a token, so that it can be reported.
_TOKEN_PATTERN = re.compile(
    r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+"|%.*|[{}'"]|[^\s,{}%'"][^\s,{}%]*+"""
)
_CHARACTER_BY_ESCAPE = {"n": "\n", "r": "\r", "t": "\t"}
_DEFAULT_DATE_FORMAT = "yyyy-MM-dd'T'HH:mm:ss"
_DIRECTIVE_BY_JAVA_FIELD = {
    **{"yy": "%y", "y": "%Y", "MMMM": "%B", "MMM": "%b", "M": "%m", "d": "%d", "D": "%j"},
    **{"EEEE": "%A", "E": "%a", "H": "%H", "h": "%I", "a": "%p", "m": "%M", "s": "%S"},
    **{"S": "%f", "z": "%Z", "Z": "%z", "X": "%z"},
}


class _Attribute(NamedTuple):
    name: str
    attribute_type: str  # "numeric", "nominal", "string" or "date"
    arguments: list[str]  # the tokens of the nominal values, or of the date format


def read_arff(path: Path, diagnostics: Diagnostics, options: ReadOptions) -> Iterator[pa.Table]:
    """Yield the table. If it has instance weights, the metadata `weight` names their column."""
    attributes: list[_Attribute] = []
    rows: list[list[str]] = []
    weights = []
    sparse_defaults: list[str] | None = None
    with open_text(path, diagnostics, options.encoding) as file:
        for line_number, line in enumerate(file, 1):
            tokens = _TOKEN_PATTERN.findall(line.removeprefix("\ufeff"))
            if tokens and tokens[-1].startswith("%"):
                tokens.pop()
            if not tokens:
                continue
            try:
                if "'" in tokens or '"' in tokens:
                    raise ValueError("a quote is not closed")
                if sparse_defaults is not None:
                    has_weight = len(tokens) > 3 and tokens[-3] == "{" and tokens[-1] == "}"
                    weights.append(tokens[-2] if has_weight else "1")
                    rows.append(_parse_row(tokens[:-3] if has_weight else tokens, sparse_defaults))
                elif tokens[0].lower() == "@attribute":
                    attributes.append(_parse_attribute(tokens[1:]))
                elif tokens[0].lower() == "@data" and attributes:
                    sparse_defaults = list(map(_get_sparse_default, attributes))
                elif tokens[0].lower() != "@relation":
                    raise ValueError(f"expected @attribute, but found {quote_value(tokens[0])}")
            except ValueError as error:
                message = f"Line {line_number:,} of {path} can't be read as ARFF: {error}."
                raise InputError(message) from None
            check_limit(len(attributes), MAX_COLUMNS, path, "columns")
            check_limit(len(rows) * len(attributes), MAX_OBJECT_CELLS, path, "cells")
    if not rows:
        return
    cells = list(zip(*rows, strict=True))
    is_weighted = not options.keep_all_rows and set(weights) != {"1"}
    if is_weighted:
        attributes.append(_Attribute(WEIGHT_COLUMN, "numeric", []))
        cells.append(tuple(weights))
    columns = []
    for attribute, column_tokens in zip(attributes, cells, strict=True):
        try:
            columns.append(_convert_column(attribute, column_tokens))
        except (ValueError, re.error) as error:
            cause = str(error).partition(". You might")[0].partition("\n")[0][:200].rstrip(".")
            raise InputError(
                f"The attribute {quote_value(attribute.name)} of {path} can't be read: {cause}."
            ) from None
    names = make_unique_names(attribute.name for attribute in attributes)
    yield pa.table(columns, names, metadata={"weight": names[-1]} if is_weighted else {})


def _parse_token(token: str) -> str:
    if token[0] not in "'\"":
        return token
    return re.sub(r"\\(.)", lambda match: _CHARACTER_BY_ESCAPE.get(match[1], match[1]), token[1:-1])


def _parse_attribute(tokens: list[str]) -> _Attribute:
    if len(tokens) < 2:
        raise ValueError("an attribute needs a name and a type")
    name = _parse_token(tokens[0])
    declared_type = tokens[1].lower()
    if declared_type == "{" and tokens[-1] == "}":
        return _Attribute(name, "nominal", tokens[2:-1])
    if declared_type in ("numeric", "real", "integer"):  # Weka reads all three as doubles
        return _Attribute(name, "numeric", [])
    if declared_type in ("string", "date"):
        return _Attribute(name, declared_type, tokens[2:])
    raise ValueError(
        f"the type of {quote_value(name)} must be numeric, string, date or values in braces"
    )


def _get_sparse_default(attribute: _Attribute) -> str:
    """Return the token that a sparse row omits: zero, or the first nominal value."""
    if attribute.attribute_type == "nominal" and attribute.arguments:
        return attribute.arguments[0]
    return "0" if attribute.attribute_type == "numeric" else "?"


def _parse_row(tokens: list[str], sparse_defaults: list[str]) -> list[str]:
    width = len(sparse_defaults)
    if tokens[0] != "{" or tokens[-1] != "}":
        if len(tokens) != width:
            raise ValueError(f"expected {format_count(width, 'value')}, but found {len(tokens)}")
        return tokens
    row = sparse_defaults.copy()
    for index, token in zip_longest(tokens[1:-1:2], tokens[2:-1:2]):
        if token is None or not (index.isdecimal() and len(index) < 9 and int(index) < width):
            raise ValueError(
                f"expected an index below {width} and its value, but found {quote_value(index)}"
            )
        row[int(index)] = token
    return row


def _convert_column(attribute: _Attribute, tokens: Sequence[str]) -> pa.Array:
    values = [None if token == "?" else _parse_token(token) for token in tokens]
    strings = pa.array(values, pa.string())
    arguments = list(map(_parse_token, attribute.arguments))
    if attribute.attribute_type == "numeric":
        return pc.utf8_trim_whitespace(strings).cast(pa.float64())
    if attribute.attribute_type == "date":
        date_format = _convert_date_format(" ".join(arguments) or _DEFAULT_DATE_FORMAT)
        if "%y" not in date_format.lower():  # Java's default year
            date_format = f"%Y {date_format}"
            values = [value and f"1970 {value}" for value in values]
        has_zone = "%z" in date_format.lower()
        return pa.array(pd.to_datetime(pd.Series(values), format=date_format, utc=has_zone))
    if attribute.attribute_type == "string":
        return strings
    if undeclared := set(values) - {None, *arguments}:
        raise ValueError(f"{quote_value(min(map(str, undeclared)))} is not a declared value")
    return strings.dictionary_encode()


def _convert_date_format(java_format: str) -> str:
    """Return the `strptime` format for a pattern of Java's ``SimpleDateFormat``."""

    def convert_field(match: re.Match[str]) -> str:
        if match[2] is None:
            return (match[1] or match[0][0]).replace("%", "%%")
        if directive := _DIRECTIVE_BY_JAVA_FIELD.get(
            match[0], _DIRECTIVE_BY_JAVA_FIELD.get(match[2])
        ):
            return directive
        raise ValueError(f"the date field {quote_value(match[0])} is not supported")

    return re.sub(r"'([^']*)'|([A-Za-z])\2*|%", convert_field, java_format)
