"""Three ordinary scikit-learn scripts, run by Python and then, unedited, by `hedgerow run`.

The time is that of the script's `fit` call, in a new process with the kernels already compiled. The
score is the ROC AUC, or for the text the accuracy.
"""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.data import DATA_DIRECTORY
from benchmarks.harness import format_duration, print_table

SCRIPT_PATHS = sorted(Path(__file__).parents[1].glob("scripts/*.py"))


def run_script(path, *runner):
    """Return the seconds and the score that a script prints."""
    command = [sys.executable, *runner, path, DATA_DIRECTORY]
    output = subprocess.check_output(command, env=os.environ | {"MPLBACKEND": "agg"})
    return tuple(map(float, output.split()))


def format_row(name, seconds, peer_seconds, scores=""):
    ratio = f"**{peer_seconds / seconds:.1f}x**"
    return name, format_duration(seconds), format_duration(peer_seconds), ratio, scores


def iter_rows():
    total_seconds = total_peer_seconds = 0
    for path in SCRIPT_PATHS:
        seconds, score = min(run_script(path, "-m", "hedgerow", "run") for _ in range(2))
        peer_seconds, peer_score = run_script(path)
        total_seconds += seconds
        total_peer_seconds += peer_seconds
        yield format_row(f"`{path.name}`", seconds, peer_seconds, f"{score:.4f} / {peer_score:.4f}")
    yield format_row("Total", total_seconds, total_peer_seconds)


def measure_scripts():
    print_table(
        ("Script", "hedgerow", "scikit-learn", "Ratio", "Score, ours / theirs"), iter_rows()
    )


STUDIES = [measure_scripts]
