"""The style that all figures share. It is never set in Matplotlib's global state."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

TEXT_COLOR = "#1f2933"
MUTED_COLOR = "#616e7c"
GRID_COLOR = "#e4e7eb"
ACCENT_COLOR = "#1b7f5c"
WARNING_COLOR = "#c2410c"
# Adjacent colors stay distinguishable with red-green color blindness.
PALETTE = (
    ACCENT_COLOR, "#e08a1e", "#3b6fc4", "#c2477f", "#52b5d9",
    "#7d55b8", "#8c5a3c", "#9aab2e", "#d1452f", "#6b7785",
)  # fmt: skip
MARKERS = "os^Dv<>ph*"
FONT_SIZE = 9


def get_color(index: int) -> str:
    """Return the color of the series or class `index`. The ten colors repeat."""
    return PALETTE[index % len(PALETTE)]


def get_marker(index: int) -> str:
    """Return a marker that, together with `get_color`, distinguishes up to 100 classes."""
    return MARKERS[(index + index // len(PALETTE)) % len(MARKERS)]


def escape_text(text: object, max_length: int = 40) -> str:
    r"""Return a user's text as one truncated line, which Matplotlib will not parse as math.

    Examples
    --------
    >>> print(escape_text("$5 to $10"))
    \$5 to \$10
    """
    printable = "".join(character if character.isprintable() else " " for character in str(text))
    line = " ".join(printable.split())
    if len(line) > max_length:
        line = line[: max_length - 1] + "…"
    return line.replace("$", r"\$")


def create_figure(width: float = 6.0, height: float = 4.0) -> Figure:
    """Return a figure of that size in inches, which is not registered with pyplot."""
    return Figure((width, height), dpi=110, facecolor="white", layout="constrained")


def ensure_axes(ax: Axes | None, width: float = 5.0, height: float = 4.6) -> Axes:
    """Return `ax`, or if it is None the axes of a new figure that ``pyplot.show`` will show."""
    if ax is not None:
        return ax
    from matplotlib import pyplot

    return pyplot.figure(figsize=(width, height), layout="constrained").add_subplot()


def set_title(ax: Axes, title: str) -> Axes:
    """Set the title of `ax` in the shared style, and return `ax`."""
    ax.set_title(title, loc="left", color=TEXT_COLOR, fontsize=FONT_SIZE + 1, fontweight="bold")
    return ax


def apply_style(
    ax: Axes, title: str = "", xlabel: str = "", ylabel: str = "", *, grid: bool = True
) -> Axes:
    """Give `ax` the shared style, a title and axis labels, and return it."""
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(MUTED_COLOR)
    ax.tick_params(which="both", colors=MUTED_COLOR, labelsize=FONT_SIZE - 1, length=2.5)
    if grid:
        ax.grid(color=GRID_COLOR, linewidth=0.7)
        ax.set_axisbelow(True)
    ax.set_xlabel(xlabel, color=MUTED_COLOR, fontsize=FONT_SIZE)
    ax.set_ylabel(ylabel, color=MUTED_COLOR, fontsize=FONT_SIZE)
    return set_title(ax, title)


def add_legend(ax: Axes, handles: list[Any], labels: list[Any], **options: Any) -> None:
    """Add a legend of users' labels, including those that begin with an underscore."""
    options = {"frameon": False, "fontsize": FONT_SIZE - 1, "labelcolor": TEXT_COLOR, **options}
    ax.legend(handles, [escape_text(label, 28) for label in labels], **options)
