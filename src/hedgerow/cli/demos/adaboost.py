"""Boosted lines on circles and squares, after A. Kak's tutorial on AdaBoost."""

from pathlib import Path

import click

from hedgerow.cli.demos.display import DemoFigure
from hedgerow.cli.demos.points import make_circles_and_squares, read_points
from hedgerow.cli.demos.sample_weights import make_weight_table, write_weight_log, write_weight_page
from hedgerow.ensemble import AdaBoostClassifier, ObliqueStump
from hedgerow.exceptions import InputError
from hedgerow.plots import plot_boosting_lines, plot_decision_regions, plot_training_error


def run_demo(
    data_path: Path | None,
    circles: int,
    squares: int,
    rounds: int,
    sampling: str,
    seed: int,
    log_path: Path | None,
    output_path: Path | None,
) -> None:
    """Train, write the page, show the figure, and explain each typed point."""
    if data_path:
        X, y = read_points(data_path, max_classes=2)
    else:
        X, y = make_circles_and_squares(circles, squares, seed)
    model = AdaBoostClassifier(
        ObliqueStump(), n_estimators=rounds, sampling=sampling, random_state=seed
    ).fit(X, y)
    if not model.estimators_:
        raise InputError("No line separates these points better than chance.")
    click.echo(
        f"{len(model.estimators_)} lines on {len(y)} points: "
        f"training error {1 - model.score(X, y):.1%}, "
        f"under a bound of {model.history_['bound'][-1]:.1%}."
    )
    if log_path:
        write_weight_log(make_weight_table(model, X, y), log_path)
    page_path = (output_path or Path("hedgerow-demo-adaboost")).with_suffix(".html")
    write_weight_page(model, X, y, page_path)
    if output_path == page_path:
        output_path = page_path.with_suffix(".png")
    figure = DemoFigure("adaboost", [["lines", "regions", "error"]], output_path)
    plot_boosting_lines(model, X, y, ax=figure.panels["lines"])
    plot_decision_regions(model, X, y, ax=figure.panels["regions"])
    plot_training_error(model, X, y, ax=figure.panels["error"])
    figure.explain_typed_points(model, "regions")
