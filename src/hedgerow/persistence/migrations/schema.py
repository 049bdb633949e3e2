"""The converter of `Schema`, whose columns had no explicit parsers in format 1."""

import unicodedata
from typing import Any

from hedgerow.persistence.record import ModelRecord

# Format 1 put a two-digit year within 50 years of the present, and its models learned those dates.
PIVOT_YEAR = 2076


def _convert_column(column: dict[str, Any]) -> ModelRecord:
    column_type = column["kind"]
    date_or_number_format = column["style"]
    strings = column["categories"]
    parser = None
    if column_type == "number":
        state = {
            "format": date_or_number_format or "decimal-point",
            "unit": unicodedata.normalize("NFKC", column.get("unit", "")),
            "known_cells": strings,
        }
        parser = ModelRecord("NumberParser", state=state)
    elif column_type == "date":
        state = {"format": date_or_number_format, "pivot_year": PIVOT_YEAR, "known_cells": strings}
        parser = ModelRecord("DateParser", state=state)
    elif column_type == "category":
        parser = ModelRecord("CategoryParser", state={"categories": strings})
    elif column_type == "text":
        parser = ModelRecord("TextParser")
    state = {"name": column["name"], "column_type": column_type, "parser": parser}
    return ModelRecord("Column", state=state)


def _convert_schema(record: ModelRecord) -> None:
    record.rename_state(kind="input_type", spellings="label_strings", records="columns")
    record.state["columns"] = tuple(map(_convert_column, record.state["columns"]))


CONVERTERS = {"Schema": _convert_schema}
