"""A demo's figure, in a window or a file, and its prompt for points."""

import math
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import pandas as pd
from matplotlib import pyplot
from matplotlib.axes import Axes

from hedgerow._utils.progress import log_message
from hedgerow.inspection import explain
from hedgerow.plots import style

PANEL_INCHES = 4.2


class DemoFigure:
    """A figure of named `panels`, shown in a window if there is a screen and saved otherwise."""

    def __init__(
        self, name: str, layout: Any, output_path: Path | None, panel_inches: float = PANEL_INCHES
    ) -> None:
        size = panel_inches * len(layout[0]), panel_inches * 1.1 * len(layout)
        self.figure = pyplot.figure(f"hedgerow demo {name}", size, layout="constrained", clear=True)
        self.panels: dict[Any, Axes] = self.figure.subplot_mosaic(layout)
        has_screen = self.figure.canvas.required_interactive_framework is not None
        self.output_path = output_path or (
            None if has_screen else Path(f"hedgerow-demo-{name}.png")
        )

    def show_figure(self, *, block: bool) -> None:
        """Save the figure, or open its window and, if `block`, wait until it is closed."""
        if self.output_path:
            self.figure.savefig(self.output_path, dpi=100)
            log_message(f"The figure is in {self.output_path}.")
        else:
            pyplot.show(block=block)

    def iter_typed_points(self, columns: Any, panel: str) -> Iterator[pd.DataFrame]:
        """Show the figure, then yield each typed point as one row, and mark it in `panel`."""
        self.show_figure(block=not sys.stdin.isatty())
        log_message("Type a point, such as 0.2 0.7. Ctrl-D ends.")
        while (point := _read_point()) is not None:
            if not self.output_path:
                self.panels[panel].plot(*point, "X", color=style.TEXT_COLOR, markersize=9, zorder=4)
                self.figure.canvas.draw_idle()
            yield pd.DataFrame([point], columns=columns)

    def explain_typed_points(self, model: Any, panel: str) -> None:
        """Show the figure, then print the explanation of each typed point."""
        for point in self.iter_typed_points(model.feature_names_in_, panel):
            click.echo(replace(explain(model, point), max_printed=None))


def _read_point() -> tuple[float, float] | None:
    """Prompt until a line has two finite numbers. Return None at the end of the input."""
    while True:
        try:
            line = input("point> " if sys.stdin.isatty() else "").strip()
        except EOFError:
            click.echo(err=True)
            return None
        fields = re.split(r"\s*[,;]\s*|\s+", line.replace("\N{MINUS SIGN}", "-").strip("()[] "))
        with suppress(ValueError):
            x, y = map(float, fields)
            if math.isfinite(abs(x) + abs(y)):
                return x, y
        if line:
            log_message(
                f"{line[:40]!r} isn't a point. Type two numbers, such as 0.2 0.7 or 0.2, 0.7."
            )
