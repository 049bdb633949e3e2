"""The table of Caruana and Niculescu-Mizil (2006): normalized scores, averaged over problems."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from hedgerow._typing import PathLike
from hedgerow.comparison.leaderboard import normalize_scores
from hedgerow.comparison.output import replace_files
from hedgerow.comparison.result import Comparison, make_file_writers
from hedgerow.metrics.scoring import STUDY_METRICS

KEY_COLUMNS = ["model", "calibration"]


def study_table(results: Sequence[Comparison]) -> pd.DataFrame:
    """Return the mean normalized scores of each model and calibration, best first.

    `opt_sel` is the mean score if each problem's hyperparameters were chosen by their test scores,
    metric by metric. It is an upper bound and never a result. `problems` counts those that the
    model finished. Models that finished them all come first.
    """
    tables = []
    for result in results:
        chosen = result.leaderboard.dropna(subset="accuracy")
        tried = pd.concat([chosen, result.alternatives], ignore_index=True)
        best = normalize_scores(tried, chosen).groupby([tried[key] for key in KEY_COLUMNS]).max()
        scores = normalize_scores(chosen, chosen)
        scores.index = pd.MultiIndex.from_frame(chosen[KEY_COLUMNS])
        tables.append(scores.assign(mean_score=scores.mean(axis=1), opt_sel=best.mean(axis=1)))
    grouped = pd.concat(tables).groupby(KEY_COLUMNS)
    table = grouped.mean().assign(problems=grouped.size())
    table = table.sort_values(["problems", "mean_score"], ascending=False, kind="stable")
    return table.reset_index()[[*KEY_COLUMNS, *STUDY_METRICS, "mean_score", "opt_sel", "problems"]]


def save_study(results: Sequence[Comparison], directory: PathLike) -> None:
    """Write the study's leaderboard.csv and report.html, and a subdirectory for each problem."""
    from hedgerow.report.pages import render_study

    table = study_table(results)
    reports: list[str | None] = [None] * (1 + len(results))
    try:
        reports = [render_study(results, table), *(result.report for result in results)]
    finally:  # an interrupted report doesn't lose the models
        writers = dict(make_file_writers(table, None, reports[0]))
        has_distinct_names = len({result.name.casefold() for result in results}) == len(results)
        for number, result in enumerate(results, 1):
            subdirectory = result.name if has_distinct_names else f"{number}-{result.name}"
            files = make_file_writers(result.leaderboard, result.savable, reports[number])
            writers |= {f"{subdirectory}/{name}": write for name, write in files.items()}
        replace_files(Path(directory), writers)
