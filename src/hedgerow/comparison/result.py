"""What a comparison returns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from hedgerow._typing import Array, FloatArray, IntArray, PathLike
from hedgerow.comparison.later_rows import LaterRowsCheck
from hedgerow.comparison.objective import Objective
from hedgerow.comparison.output import (
    LEADERBOARD_FILE,
    MODEL_FILE,
    REPORT_FILE,
    FileWriters,
    replace_files,
)
from hedgerow.comparison.search import Search
from hedgerow.comparison.splits import get_class_indices
from hedgerow.decision import DecisionRule, predict_class_indices
from hedgerow.exceptions import Diagnostic, InputError, Option
from hedgerow.io.dataset import Dataset
from hedgerow.io.output import write_csv
from hedgerow.metrics.scoring import get_loss_sign
from hedgerow.persistence import save
from hedgerow.pipeline import PipelineClassifier


class TuningCurve(NamedTuple):
    """A model's validation score as one hyperparameter varies and the others are fixed."""

    model: str
    setting: str
    values: list[Any]  # in the order of the search space
    scores: list[float]  # of the comparison's metric
    chosen: Any


def make_tuning_curves(search: Search, metric: str) -> Iterator[TuningCurve]:
    """Yield, for each hyperparameter, its longest series of results in which the choice is best."""
    space, best = search.spec.search_space, search.best
    ranked = sorted(search.results, key=lambda result: (result is not best, result.score.sort_key))
    for name in space if best else ():
        series: dict[Any, dict[Any, float]] = {}
        for result in ranked:
            key = result.rung, *(result.params[other] for other in space if other != name)
            series.setdefault(key, {})[result.params[name]] = result.score.loss
        chosen = ranked[0].params[name]
        losses = max((each for each in series.values() if next(iter(each)) == chosen), key=len)
        if len(losses) > 1:
            values = [value for value in space[name] if value in losses]
            scores = [get_loss_sign(metric) * losses[value] for value in values]
            yield TuningCurve(search.spec.name, name, values, scores, chosen)


@dataclass(repr=False)
class Comparison:
    """The result of `compare`. Every dict by model name has the winner first.

    Attributes
    ----------
    leaderboard : DataFrame
        A row for each model and calibration: the winner first, then by validation score. The manual
        describes its columns. A model without results has a `status` and NaN metrics.
    model : PipelineClassifier
        The winner, refitted on all the data that was not given as `test`.
    objective : Objective
        The metric, and the costs and constraints that the decision rules were tuned for.
    train, test : Dataset
        The samples that the leaderboard's models were trained on, and those they were scored on.
    test_probabilities : dict of str to ndarray of shape (n_test, n_classes)
        Each model's predictions with its preferred calibration.
    raw_probabilities : ndarray of shape (n_test, n_classes)
        The winner's predictions before its last calibration.
    validation_indices : ndarray of shape (n_validation,)
        The indices in `train` of the validation samples, fold after fold.
    validation_probabilities : dict of str to ndarray of shape (n, n_classes)
        Each model's out-of-fold predictions, for the first n of `validation_indices`.
    decision_rules : dict of str to ThresholdRule, CostRule or None
        Each model's rule. None predicts the most probable class.
    later_rows : LaterRowsCheck or None
        For a table with dates that was split at random, the winner's score on later rows.
    savable : PipelineClassifier or None
        `model`, or if that holds a classifier that a model file can't, the best model that it can.
    features : ndarray or None
        What was extracted from the images or audio of `train`.
    curves : list of TuningCurve
    blend : dict of str to float
        Each model's weight in the blend.
    useful_columns : dict of str to float
        The winner's permutation importances by cross-entropy, largest first. Only for a table.
    protocol : str
        How the samples were split and validated, in a few sentences.
    diagnostics : list of Diagnostic
        What was dropped, changed or suspected. `notes` has their messages.
    format_option : callable
        How `notes` spell a parameter.
    code : str
        Python that fits a model with the same probabilities as `model`.
    alternatives : DataFrame or None
        With `opt_sel`, the test metrics of hyperparameters that were tried but not chosen.
    stopped : {"interrupted", "out of time"} or None
    seconds : float
    include_samples : bool
        Whether `report` may show samples: the worst mistakes, each class's terms or mean image,
        and warnings that quote cells.
    """

    leaderboard: pd.DataFrame
    model: PipelineClassifier
    objective: Objective
    train: Dataset
    test: Dataset
    test_probabilities: dict[str, FloatArray]
    raw_probabilities: FloatArray
    validation_indices: IntArray
    validation_probabilities: dict[str, FloatArray]
    decision_rules: dict[str, DecisionRule | None] = field(default_factory=dict)
    later_rows: LaterRowsCheck | None = None
    savable: PipelineClassifier | None = None
    features: Any = None
    curves: list[TuningCurve] = field(default_factory=list)
    blend: dict[str, float] = field(default_factory=dict)
    useful_columns: dict[str, float] = field(default_factory=dict)
    protocol: str = ""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    format_option: Callable[[Option], str] = str
    code: str = ""
    alternatives: pd.DataFrame | None = None
    stopped: str | None = None
    seconds: float = 0.0
    include_samples: bool = True

    @property
    def name(self) -> str:
        """The data's name."""
        return self.train.name

    @property
    def metric(self) -> str:
        """The leaderboard's column that chose the winner."""
        return self.objective.metric

    @property
    def classes(self) -> Array:
        """The labels, in the order of the probabilities' columns."""
        return self.train.schema.classes

    @property
    def positive_label(self) -> Any:
        """The positive class, or None if there are more than two."""
        labels = self.classes.tolist()
        return labels[self.objective.positive_index] if len(labels) == 2 else None

    @property
    def test_labels(self) -> IntArray:
        """The index in `classes` of each test sample's label."""
        return get_class_indices(self.test)

    @property
    def test_predictions(self) -> IntArray:
        """The index in `classes` that the winner's decision rule gives each test sample."""
        name = self.winner["model"]
        return predict_class_indices(self.test_probabilities[name], self.decision_rules.get(name))

    @property
    def notes(self) -> list[str]:
        """The messages of `diagnostics`."""
        return [diagnostic.format_message(self.format_option) for diagnostic in self.diagnostics]

    @property
    def winner(self) -> "pd.Series[Any]":
        """The selected row of the leaderboard."""
        return self.leaderboard[self.leaderboard["selected"]].iloc[0]

    @property
    def baseline(self) -> "pd.Series[Any]":
        """The leaderboard's row for predicting the class frequencies."""
        return self.leaderboard[self.leaderboard["model"] == "baseline"].iloc[0]

    @property
    def beats_baseline(self) -> bool:
        """Whether the winner's test score is better than the baseline's, beyond noise."""
        gain = get_loss_sign(self.metric) * (self.baseline[self.metric] - self.winner[self.metric])
        return bool(gain > 0 and not self.baseline["tied"])

    @property
    def verdict(self) -> tuple[str, str]:
        """A headline on the result, and a few sentences of detail."""
        from hedgerow.report.summary import summarize_result

        return summarize_result(self)

    @property
    def summary(self) -> pd.DataFrame:
        """The leaderboard with one row for each model: its preferred calibration."""
        return self.leaderboard[self.leaderboard["preferred"]].reset_index(drop=True)

    @property
    def out_of_fold(self) -> pd.DataFrame:
        """The winner's `get_out_of_fold_predictions`."""
        return self.get_out_of_fold_predictions(self.winner["model"])

    def get_out_of_fold_predictions(self, model: str) -> pd.DataFrame:
        """Return a model's predictions for training samples, each from a fit that excluded it.

        Returns
        -------
        DataFrame
            The index is each sample's position in the source. The columns are "label",
            "prediction" and "p_<class>". Large data is validated on only some of its samples.
        """
        if model not in self.validation_probabilities:
            raise InputError(f"{model!r} is not among {list(self.validation_probabilities)}.")
        probabilities = self.validation_probabilities[model]
        indices = self.validation_indices[: len(probabilities)]
        predicted = predict_class_indices(probabilities, self.decision_rules.get(model))
        columns = {"label": self.train.y[indices], "prediction": self.classes[predicted]}
        columns |= {f"p_{label}": p for label, p in zip(self.classes, probabilities.T, strict=True)}
        return pd.DataFrame(columns, self.train.source_indices[indices]).sort_index(kind="stable")

    @property
    def report(self) -> str:
        """The report, as one HTML page that needs no other file."""
        from hedgerow.report.pages import render_comparison

        return render_comparison(self)

    def save(self, directory: PathLike) -> list[Path]:
        """Write leaderboard.csv, model.hedgerow and report.html, and return their paths.

        They replace those of an earlier comparison as one set. If that fails, the earlier files
        are unchanged, and the `OSError` names the directory that has the new ones.
        """
        report = None
        try:
            report = self.report
        finally:  # an interrupted report doesn't lose the model
            writers = make_file_writers(self.leaderboard, self.savable, report)
            paths = replace_files(Path(directory), writers)
        return paths

    def __repr__(self) -> str:
        metrics = dict.fromkeys([self.metric, "accuracy", "roc_auc", "cross_entropy"])
        table = self.summary[["model", "calibration", *metrics, "status"]]
        lines = table.to_string(index=False, float_format="{:.4f}".format)
        return "\n".join([" ".join(self.verdict), lines, *self.notes])

    def _repr_html_(self) -> str:
        from hedgerow.report.pages import render_notebook_view

        return render_notebook_view(self)


def make_file_writers(
    leaderboard: pd.DataFrame, model: PipelineClassifier | None, report: str | None
) -> FileWriters:
    """Return the writer of each output file, which is None if its content is."""
    from hedgerow.report.templating import write_page

    return {
        LEADERBOARD_FILE: partial(write_csv, leaderboard),
        MODEL_FILE: None if model is None else partial(save, model),
        REPORT_FILE: None if report is None else partial(write_page, report),
    }
