"""The margin of an SVM, for each kernel, C and gamma."""

from pathlib import Path

import click
from sklearn.pipeline import Pipeline, make_pipeline

from hedgerow.cli.demos.display import DemoFigure
from hedgerow.cli.demos.points import make_scaler, make_two_moons, read_points
from hedgerow.inspection import explain
from hedgerow.plots import plot_margins, style
from hedgerow.svm import SVC

DEFAULT_KERNELS = ("linear", "poly", "rbf")
DEFAULT_PENALTIES = (0.1, 1, 100)
NOISE = 0.2


def run_demo(
    data_path: Path | None,
    points: int,
    kernels: tuple[str, ...],
    penalties: tuple[float, ...],
    gammas: tuple[float, ...],
    seed: int,
    output_path: Path | None,
) -> None:
    """Fit and draw an SVM for each combination of parameters, then classify each typed point."""
    X, y = (
        read_points(data_path, max_classes=2)
        if data_path
        else make_two_moons(2 * points, NOISE, seed)
    )
    scaler = make_scaler(X)
    models: dict[str, Pipeline] = {}
    layout = []
    for kernel in dict.fromkeys(kernels or DEFAULT_KERNELS):
        kernel_gammas: tuple[float | str, ...] = (
            gammas if gammas and kernel != "linear" else ("scale",)
        )
        for gamma in dict.fromkeys(kernel_gammas):
            prefix = kernel if gamma == "scale" else f"{kernel}, gamma = {gamma:g}"
            row = {
                f"{prefix}, C = {C:g}": make_pipeline(
                    scaler, SVC(C=C, kernel=kernel, gamma=gamma, coef0=1)
                )
                for C in penalties or DEFAULT_PENALTIES
            }
            models |= row
            layout.append(list(row))
    if len(layout[0]) == 1:
        layout = [list(models)]
    figure = DemoFigure("svm", layout, output_path, 3.1 if len(models) > 3 else 4.2)
    name_width = max(map(len, models)) + 2
    for name, model in models.items():
        svc = model.fit(X, y)[-1]
        summary = f"{len(svc.support_)} support vectors, training error {1 - model.score(X, y):.1%}"
        if svc.kernel == "linear":
            summary += f", margin {svc.margin_[0]:.2f} wide"
        click.echo(f"{name + ':':<{name_width}}{summary}")
        ax = style.set_title(plot_margins(model, X, y, ax=figure.panels[name]), name)
        if len(models) > 3 and name not in layout[-1]:
            ax.legend_ = None  # a copy in every panel would only take space
    for point in figure.iter_typed_points(X.columns, layout[0][0]):
        for name, model in models.items():
            decision = model.decision_function(point)[0]
            side = "inside" if abs(decision) < 1 else "outside"
            label = model.predict(point)[0]
            click.echo(
                f"{name + ':':<{name_width}}{label}, decision {decision:+.2f}, {side} the margin"
            )
        if len(models) == 1:
            click.echo(explain(model, point))
