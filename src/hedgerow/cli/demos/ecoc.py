"""An error-correcting output code, with boosted lines as the learner of each column."""

from pathlib import Path
from typing import Any

import click
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap

from hedgerow._typing import Array, BoolArray
from hedgerow.cli.demos.display import DemoFigure
from hedgerow.cli.demos.points import make_five_clusters, read_points
from hedgerow.cli.demos.sample_weights import make_weight_table, write_weight_log
from hedgerow.ensemble import AdaBoostClassifier, ObliqueStump
from hedgerow.exceptions import InputError
from hedgerow.multiclass import OutputCodeClassifier
from hedgerow.plots import plot_boosting_lines, plot_decision_regions, style


def _format_bits(bits: BoolArray) -> str:
    return "".join(np.where(bits, "1", "0"))


def _draw_bits(
    ax: Axes, bits: BoolArray, names: list[Any], is_marked: BoolArray, title: str
) -> None:
    """Draw a codeword for each of `names`, with the bits of `is_marked` highlighted."""
    style.apply_style(ax, title, "Column", grid=False)
    colors = ListedColormap(["white", style.GRID_COLOR])
    ax.imshow(bits, cmap=colors, aspect="auto", vmin=0, vmax=1)
    for (row, column), bit in np.ndenumerate(bits):
        font = {"color": style.WARNING_COLOR, "weight": "bold"} if is_marked[row, column] else {}
        ax.text(column, row, str(int(bit)), ha="center", va="center", fontdict=font)
    ax.set_xticks(range(bits.shape[1]), map(str, range(1, bits.shape[1] + 1)))
    ax.set_yticks(range(len(bits)), [style.escape_text(name, 12) for name in names])


def _show_correction(model: Any, X: pd.DataFrame, y: Array, figure: DemoFigure) -> None:
    """Print and draw the codeword of a point on which some columns are wrong and decoding is right.

    If every column is right on every point, the first bit of the first point is flipped instead.
    """
    codewords = model.code_book_ > 0
    expected_bits = codewords[np.searchsorted(model.classes_, y)]
    bits = np.column_stack([learner.predict(X) > 0 for learner in model.estimators_])
    error_counts = (bits != expected_bits).sum(axis=1)
    index = int(np.argmax(error_counts * (error_counts <= model.correctable_errors_)))
    point = "({:.3g}, {:.3g})".format(*X.iloc[index])
    source = f"The point {point} is of class {y[index]}. The columns answer"
    if error_counts[index] == 0:
        bits[index, 0] ^= True
        source = f"The point {point} is of class {y[index]}. With one answer flipped, they are"
    is_wrong = bits[index] != expected_bits[index]
    distances = (codewords != bits[index]).sum(axis=1)
    click.echo(f"{source}\n  {_format_bits(bits[index])}")
    click.echo("  " + "".join(np.where(is_wrong, "^", " ")) + f"  {is_wrong.sum()} wrong")
    for label, codeword, distance in zip(model.classes_, codewords, distances, strict=True):
        click.echo(f"  {_format_bits(codeword)}  is {distance} bits away: {label}")
    is_corrected = model.classes_[distances == distances.min()].tolist() == [y[index]]
    outcome = "corrects them" if is_corrected else "is not enough to correct them"
    click.echo(f"Taking the nearest codeword {outcome}.")
    is_marked = np.vstack([np.zeros_like(codewords), is_wrong])
    title = f"Decoding {outcome.replace('them', 'the marked bits')}"
    _draw_bits(
        figure.panels["code"],
        np.vstack([codewords, bits[index]]),
        [*model.classes_, "Answers"],
        is_marked,
        title,
    )
    figure.panels["code"].axhline(len(codewords) - 0.5, color=style.TEXT_COLOR)
    ring: dict[str, Any] = {
        "s": 180,
        "facecolors": "none",
        "edgecolors": style.WARNING_COLOR,
        "zorder": 4,
    }
    figure.panels["regions"].scatter(X.iat[index, 0], X.iat[index, 1], **ring)


def _run_one_column(
    model: Any,
    X: pd.DataFrame,
    y: Array,
    column_number: int,
    log_path: Path | None,
    output_path: Path | None,
) -> None:
    codewords = model.code_book_ > 0
    if column_number > codewords.shape[1]:
        raise InputError(f"The code has {codewords.shape[1]} columns, so none is {column_number}.")
    is_positive = codewords[:, column_number - 1]
    group_names = [
        " or ".join(map(str, model.classes_[mask])) for mask in (is_positive, ~is_positive)
    ]
    groups = np.where(is_positive[np.searchsorted(model.classes_, y)], *group_names)
    booster = model.estimator.set_params(random_state=model.random_state).fit(X, groups)
    click.echo(
        f"Column {column_number} separates {' from '.join(booster.classes_)}: "
        f"training error {1 - booster.score(X, groups):.1%}."
    )
    if log_path:
        table = pd.concat({column_number: make_weight_table(booster, X, groups)}, names=["column"])
        write_weight_log(table, log_path)
    figure = DemoFigure("ecoc", [["code", "lines", "regions"]], output_path)
    is_marked = np.broadcast_to(np.arange(codewords.shape[1]) == column_number - 1, codewords.shape)
    _draw_bits(figure.panels["code"], codewords, list(model.classes_), is_marked, "The code")
    plot_boosting_lines(booster, X, groups, ax=figure.panels["lines"])
    plot_decision_regions(booster, X, groups, ax=figure.panels["regions"])
    figure.explain_typed_points(booster, "regions")


def run_demo(
    data_path: Path | None,
    points: int,
    rounds: int,
    column: int | None,
    seed: int,
    log_path: Path | None,
    output_path: Path | None,
) -> None:
    """Train the code, show all columns or one, and explain each typed point."""
    X, y = read_points(data_path, min_classes=3) if data_path else make_five_clusters(points, seed)
    booster = AdaBoostClassifier(ObliqueStump(), n_estimators=rounds)  # seeded by column
    model = OutputCodeClassifier(booster, decoding="hamming", random_state=seed).fit(X, y)
    if column:
        _run_one_column(model, X, y, column, log_path, output_path)
        return
    click.echo(
        f"{len(model.estimators_)} columns, which correct {model.correctable_errors_} errors: "
        f"training error {1 - model.score(X, y):.1%}."
    )
    if log_path:
        bits = (model.code_book_[np.searchsorted(model.classes_, y)] > 0).astype(int)
        tables = {
            index + 1: make_weight_table(learner, X, bits[:, index])
            for index, learner in enumerate(model.estimators_)
        }
        write_weight_log(pd.concat(tables, names=["column"]), log_path)
    figure = DemoFigure("ecoc", [["code", "regions"]], output_path)
    plot_decision_regions(model, X, y, ax=figure.panels["regions"])
    _show_correction(model, X, y, figure)
    figure.explain_typed_points(model, "regions")
