"""One column of a schema: its name, its type and its parser."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from hedgerow._utils.messages import format_list
from hedgerow._utils.state_checks import check_state
from hedgerow.base import FittedState
from hedgerow.exceptions import InputError
from hedgerow.io.schema.dates import DAY_FIRST, MONTH_FIRST
from hedgerow.io.schema.numbers import DECIMAL_COMMA, DECIMAL_POINT
from hedgerow.io.schema.pairs import get_part_names
from hedgerow.io.schema.parsing import CellParser

FEATURE_TYPES = ("number", "category", "date", "text")
COLUMN_TYPES = (*FEATURE_TYPES, "pair", "id", "ignored")
TYPE_BY_FORMAT = {
    DECIMAL_POINT: "number",
    DECIMAL_COMMA: "number",
    DAY_FIRST: "date",
    MONTH_FIRST: "date",
}


@dataclass(frozen=True)
class Column(FittedState):
    """A column of the training table.

    Attributes
    ----------
    name : str
    column_type : {"number", "category", "date", "text", "pair", "id", "ignored"}
    parser : CellParser or None
        None for the last three types, which are not features. The parts of a "pair" follow it.
    """

    name: str
    column_type: str
    parser: CellParser | None = None

    def validate(self) -> None:
        """Raise `ValueError` unless `parser` suits `column_type`."""
        check_state(isinstance(self.name, str), "name must be a string")
        if self.parser is None:
            check_state(self.column_type in COLUMN_TYPES, "column_type is unknown")
            check_state(self.column_type not in FEATURE_TYPES, "a feature must have a parser")
        else:
            is_suitable = isinstance(self.parser, CellParser)
            is_suitable = is_suitable and self.parser.column_type == self.column_type
            check_state(is_suitable, "parser doesn't suit column_type")


def list_pair_names(columns: Iterable[Column]) -> list[str]:
    """Return the names of the `columns` whose cells are split in two."""
    return [column.name for column in columns if column.column_type == "pair"]


def map_features_to_pairs(columns: Sequence[Column]) -> dict[str, str]:
    """Return the name of the pair that each feature is split from, for those that are parts."""
    feature_names = {column.name for column in columns if column.parser is not None}
    return {
        part_name: name
        for name in list_pair_names(columns)
        for part_name in get_part_names(name)
        if part_name in feature_names
    }


def check_type_names(types: Mapping[str, str]) -> None:
    """Raise unless each value of `types` is a column type or a format."""
    valid_names = [*COLUMN_TYPES, *TYPE_BY_FORMAT]
    if unknown_names := sorted({str(name) for name in types.values()} - set(valid_names)):
        raise InputError(
            f"A column can't be {format_list(unknown_names)}. "
            f"The types are {', '.join(valid_names)}."
        )
