"""Leaderboards for a terminal of 100 columns, and as JSON."""

from dataclasses import asdict
from typing import Any

import pandas as pd
from rich.console import Console
from rich.text import Text

from hedgerow._utils.messages import quote_value
from hedgerow.comparison.result import Comparison
from hedgerow.metrics.scoring import POSITIVE_CLASS_METRICS, STUDY_METRICS, get_loss_sign
from hedgerow.report.formatting import format_duration, format_score, format_size
from hedgerow.report.summary import select_metrics

MAX_WIDTH = 100
MAX_NAME_LENGTH = 22
HEADINGS = {
    "cost": "cost/row",
    "f_score": "F-score",
    "roc_auc": "AUC",
    "average_precision": "avg prec",
    "break_even": "break-even",
    "rms": "RMS",
    "cross_entropy": "cross-ent",
    "balanced_accuracy": "bal acc",
    "mcc": "MCC",
}
WINNER_MARK = "*"
TIED_MARK = "="
STUDY_LEGEND = (
    "The columns are accuracy, F-score, lift, ROC area, average precision, break-even, RMS error,\n"
    "cross-entropy and their mean. OPT-SEL is that mean if the test rows chose the settings."
)


def print_comparison(result: Comparison) -> None:
    """Print a line for each model, in its preferred calibration, and then the verdict."""
    console = _make_console()
    metric = result.metric
    summary = result.summary
    metrics = [*select_metrics(result)[1:3], metric]
    best = {
        name: (get_loss_sign(name) * summary[name]).min() * get_loss_sign(name) for name in metrics
    }
    headings = ["", "model", "calib.", *(HEADINGS.get(name, name) for name in metrics)]
    lines = [[Text(heading, "bold") for heading in (*headings, "95%", "fit", "one row", "size")]]
    remarks, styles = [""], [""]
    for row in summary.to_dict("records"):
        mark = WINNER_MARK if row["selected"] else TIED_MARK if row["tied"] else ""
        cells = [Text(mark), Text(row["model"][:MAX_NAME_LENGTH])]
        has_scores = pd.notna(row["accuracy"])
        if has_scores:
            half_width = (row[f"{metric}_high"] - row[f"{metric}_low"]) / 2
            cells.append(Text(row["calibration"]))
            for name in metrics:
                style = "bold" if row[name] == best[name] else ""
                cells.append(Text(format_score(row[name], name), style))
            interval = f"±{format_score(half_width, metric)}" if pd.notna(half_width) else ""
            cells.append(Text(interval, "dim"))
            cells.append(Text(format_duration(row["fit_seconds"])))
            cells.append(Text(format_duration(row["latency_seconds"])))
            cells.append(Text(format_size(row["size_bytes"])))
        remarks.append("" if has_scores else row["status"])
        lines.append(cells)
        styles.append("bold green" if row["selected"] else "" if has_scores else "dim")
    console.print()
    _print_table(console, lines, remarks, styles, n_left_aligned=3)
    console.print(_format_legend(result, metrics), style="dim", end="\n\n")
    headline, details = result.verdict
    console.print(Text.assemble((headline, "bold"), " ", details))
    if result.winner["settings"]:
        console.print(f"{result.winner['model']}: {result.winner['settings']}")


def _format_legend(result: Comparison, metrics: list[str]) -> str:
    selected = "winner" if result.beats_baseline else "chosen"
    lines = [
        f"{WINNER_MARK} {selected}   {TIED_MARK} tied with it on the test rows"
        "   Scores are on test rows; order is by validation."
    ]
    headings = [HEADINGS.get(name, name) for name in metrics if name in POSITIVE_CLASS_METRICS]
    if result.positive_label is not None and headings:
        lines.append(f"{' and '.join(headings)}: for {quote_value(result.positive_label)}.")
    stopped = [
        f"{row['model']} at {row['train_rows']:,}"
        for row in result.summary.dropna(subset="accuracy").to_dict("records")
        if row["status"] != "ok"
    ]
    if stopped:
        lines.append(f"Stopped before all {len(result.train):,} rows: {', '.join(stopped)}.")
    return "\n".join(lines)


def print_study(table: pd.DataFrame, n_problems: int) -> None:
    """Print each model's normalized scores in its best calibration, averaged over the problems."""
    headings = ["model", "calibration", "ACC", "FSC", "LFT", "ROC", "APR", "BEP", "RMS", "MXE"]
    lines = [[Text(heading, "bold") for heading in (*headings, "MEAN", "OPT-SEL")]]
    remarks = [""]
    for row in table.drop_duplicates("model").to_dict("records"):
        names = *STUDY_METRICS, "mean_score", "opt_sel"
        scores = [format_score(row[name], "normalized") for name in names]
        lines.append(
            [Text(cell) for cell in (row["model"][:MAX_NAME_LENGTH], row["calibration"], *scores)]
        )
        remarks.append(f"{row['problems']}/{n_problems}" if row["problems"] < n_problems else "")
    console = _make_console()
    console.print(f"\nMeans over {n_problems} problems: 0 is the baseline and 1 the best seen.\n")
    _print_table(console, lines, remarks, [""] * len(lines), n_left_aligned=2)
    console.print(STUDY_LEGEND, style="dim")


def _make_console() -> Console:
    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, MAX_WIDTH) if console.is_terminal else MAX_WIDTH
    return console


def _print_table(
    console: Console,
    lines: list[list[Text]],
    remarks: list[str],
    styles: list[str],
    n_left_aligned: int,
) -> None:
    """Print aligned cells. A remark follows its line's last cell, and is cut to the console."""
    widths = [
        max(line[index].cell_len for line in lines if index < len(line))
        for index in range(len(lines[0]))
    ]
    for cells, remark, style in zip(lines, remarks, styles, strict=True):
        for index, cell in enumerate(cells):
            cell.align("left" if index < n_left_aligned else "right", widths[index])
        line = Text("  ", style).join([*cells, Text(remark, "dim")])
        line.rstrip()
        console.print(line, no_wrap=True, overflow="ellipsis")


def convert_to_records(table: pd.DataFrame) -> list[dict[Any, Any]]:
    """Return a table's rows as values that JSON can hold."""
    return table.astype(object).where(table.notna(), None).to_dict("records")


def convert_to_json(result: Comparison) -> dict[str, Any]:
    """Return everything about a comparison but its models and predictions."""
    records = convert_to_records(result.leaderboard)
    later_rows = pd.DataFrame([asdict(result.later_rows)]) if result.later_rows else None
    return {
        "data": result.name,
        "metric": result.metric,
        "positive_label": result.positive_label,
        "verdict": " ".join(result.verdict),
        "beats_baseline": result.beats_baseline,
        "later_rows": None if later_rows is None else convert_to_records(later_rows)[0],
        "winner": records[0],
        "leaderboard": records,
        "classes": result.classes.tolist(),
        "train_rows": len(result.train),
        "test_rows": len(result.test),
        "columns": {column.name: column.column_type for column in result.train.columns},
        "blend": result.blend,
        "useful_columns": result.useful_columns,
        "protocol": result.protocol,
        "notes": result.notes,
        "stopped": result.stopped,
        "code": result.code,
        "seconds": result.seconds,
    }
