"""A tree's splits, and how the vote of many trees classifies the same points."""

from pathlib import Path

import click

from hedgerow.cli.demos.display import DemoFigure
from hedgerow.cli.demos.points import estimate_error, make_two_moons, read_points
from hedgerow.ensemble import BaggingClassifier, RandomForestClassifier
from hedgerow.plots import plot_decision_regions, plot_tree, style
from hedgerow.tree import DecisionTreeClassifier

NOISE = 0.3


def run_demo(
    data_path: Path | None, points: int, trees: int, seed: int, output_path: Path | None
) -> None:
    """Fit, score and draw a shallow tree, a full tree, bagging and a forest."""
    X, y = read_points(data_path) if data_path else make_two_moons(2 * points, NOISE, seed)
    models = {
        "Depth 3": DecisionTreeClassifier(max_depth=3, random_state=seed),
        "Fully grown": DecisionTreeClassifier(random_state=seed),
        "Bagging": BaggingClassifier(n_estimators=trees, random_state=seed),
        "Forest": RandomForestClassifier(trees, random_state=seed),
    }
    shallow_name, *other_names = models
    figure = DemoFigure("tree", [[shallow_name, "splits", "splits"], other_names], output_path)
    click.echo(models[shallow_name].fit(X, y).export_text())
    plot_tree(models[shallow_name], ax=figure.panels["splits"])
    for name, model in models.items():
        held_out_error = estimate_error(model, X, y, seed)
        training_error = 1 - model.fit(X, y).score(X, y)
        click.echo(
            f"{name + ':':<13}error {training_error:5.1%} in training, "
            f"{held_out_error:5.1%} on held-out points"
        )
        ax = plot_decision_regions(model, X, y, ax=figure.panels[name])
        style.set_title(ax, f"{name}: {held_out_error:.1%} held-out error")
    figure.show_figure(block=True)
