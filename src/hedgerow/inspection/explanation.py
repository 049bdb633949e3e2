"""An explanation: plain data that prints as text."""

import textwrap
from dataclasses import asdict, dataclass, field
from html import escape
from typing import Any

SUMMARY_WIDTH = 96
BAR_WIDTH = 12  # characters on each side of zero
MAX_RANKED_RECORDS = 10
MAX_LEARNER_RECORDS = 50

type Record = dict[str, Any]


@dataclass
class Explanation:
    """How a model, or one part of it, classified a sample.

    Attributes
    ----------
    summary : str
        A sentence or two.
    prediction
        The class that this part chose.
    table : list of dict
        The evidence: a record for each learner, neighbor, column or class.
    parts : list of Explanation
        Further tables, and the explanations of the models inside this one.
    max_printed : int or None
        The number of records that are printed. None prints all.
    """

    summary: str
    prediction: Any = None
    table: list[Record] = field(default_factory=list)
    parts: list[Explanation] = field(default_factory=list)
    max_printed: int | None = MAX_RANKED_RECORDS

    def to_dict(self) -> dict[str, Any]:
        """Return all of the evidence, in types that JSON can hold."""
        return asdict(
            self,
            dict_factory=lambda items: {key: value for key, value in items if key != "max_printed"},
        )

    def __str__(self) -> str:
        text = textwrap.fill(format_cell(self.summary), SUMMARY_WIDTH)
        if records := self.table[: self.max_printed]:
            lines = _format_table(records)
            if hidden_count := len(self.table) - len(records):
                lines.append(f"and {hidden_count:,} more")
            text += "\n" + textwrap.indent("\n".join(lines), "  ")
        return "\n\n".join([text, *map(str, self.parts)])

    __repr__ = __str__

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"


def format_cell(value: Any) -> str:
    """Return `value` on one line, without control characters."""
    if isinstance(value, float):
        return f"{value:.3f}" if 1e-3 <= abs(value) < 1e6 or value == 0 else f"{value:.2e}"
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return "".join(character if character.isprintable() else " " for character in text)


def _draw_bars(values: list[float]) -> list[str]:
    """Return a bar for each value, left of an axis if negative and right of it if positive."""
    scale = BAR_WIDTH / (max(map(abs, values)) or 1)
    lengths = [round(value * scale) for value in values]
    left_width = max(0, -min(lengths))
    return [("#" * -length).rjust(left_width) + "|" + "#" * length for length in lengths]


def _format_table(records: list[Record]) -> list[str]:
    """Return aligned lines, with numbers to the right and a bar after each contribution."""
    columns = []
    for name in records[0]:
        values = [record[name] for record in records]
        cells = [name, *map(format_cell, values)]
        is_numeric = any(isinstance(value, int | float) for value in values)
        width = max(map(len, cells))
        columns.append([cell.rjust(width) if is_numeric else cell.ljust(width) for cell in cells])
        if name == "contribution":
            columns.append(["", *_draw_bars(values)])
    return ["  ".join(line).rstrip() for line in zip(*columns, strict=True)]
