"""From a directory of files to a saved model, and on to a new file."""

import csv

import pytest
import soundfile
from click.testing import CliRunner
from PIL import Image

from hedgerow.cli.main import main
from tests.features.synthetic import draw_digit, make_chirp, make_texture

WRITERS = {
    "png": lambda path, k, n: draw_digit("17"[k], (90 + n, 90), (20, 20, 50), 4, seed=n).save(path),
    "jpg": lambda path, k, n: Image.fromarray(make_texture(k, n, (70 + n, 90))).save(path),
    "wav": lambda path, k, n: soundfile.write(
        path, make_chirp(300 + 500 * k + n, 800 - 500 * k, 8000 * (1 + n % 3)), 8000 * (1 + n % 3)
    ),
    "txt": lambda path, k, n: path.write_text(f"{['a late goal', 'a close vote'][k]} on day {n}"),
}


def run_command(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


@pytest.mark.parametrize("suffix", WRITERS)
def test_a_model_of_a_directory_classifies_new_files(suffix, tmp_path):
    data, new, out = tmp_path / "data", tmp_path / "new", tmp_path / "out"
    new.mkdir()
    for k, label in enumerate(["first", "second"]):
        (data / label).mkdir(parents=True)
        for n in range(10):
            WRITERS[suffix](data / label / f"{n}.{suffix}", k, n)
        WRITERS[suffix](new / f"{k}.{suffix}", k, 50)
    for directory in data / "first", new:
        (directory / f"broken.{suffix}").write_bytes(bytes(9))
    assert (
        f"broken.{suffix}"
        in run_command("compare", data, "--models", "centroid", "--out", out).stderr
    )
    assert f"broken.{suffix}" in (out / "report.html").read_text("utf-8")
    predicted = run_command("predict", out / "model.hedgerow", new)
    assert f"broken.{suffix}" in predicted.stderr
    rows = csv.DictReader(predicted.stdout.splitlines())
    assert [row["prediction"] for row in rows] == ["first", "second"]
