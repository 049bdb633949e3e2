import csv
import io
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from hedgerow import ObjectDetector
from hedgerow.cli.boxes import read_boxes
from hedgerow.cli.main import main


def run_command(arguments):
    return CliRunner().invoke(main, arguments.split(), catch_exceptions=False)


def parse_output(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))


@pytest.fixture(autouse=True)
def _create_directories(tmp_path, monkeypatch, portrait, signs, backgrounds, scene):
    monkeypatch.chdir(tmp_path)
    images_by_directory = {"a": [portrait], "b": [portrait[:, ::-1]], "scenes": [scene[0]]}
    for name, images in {**images_by_directory, "signs": signs, "backgrounds": backgrounds}.items():
        Path(name).mkdir()
        for index, image in enumerate(images):
            Image.fromarray(image).save(f"{name}/{index}.png")


def test_detect_prints_and_draws_the_faces():
    rows = parse_output(run_command("detect a/0.png b --draw drawn --min-size 50"))
    assert list(rows[0]) == ["image", "x", "y", "w", "h", "score"]
    assert [Path(row["image"]) for row in rows] == [Path("a/0.png"), Path("b/0.png")]
    for row in rows:
        x, y, w, h = (int(row[side]) for side in "xywh")
        assert [[x, y, w, h]] == ObjectDetector.faces().detect(row["image"], min_size=50).tolist()
        assert Image.open(Path("drawn", row["image"])).getpixel((x, y)) == (0, 255, 0)


def test_drawing_never_overwrites_an_image():
    before = Path("a/0.png").read_bytes()
    assert "would overwrite" in run_command("detect a --draw a").stderr
    assert Path("a/0.png").read_bytes() == before


def test_an_unreadable_image_does_not_stop_the_rest():
    Path("a/bad.jpg").write_text("not an image")
    result = run_command("detect a b --min-size 50")
    assert (result.exit_code, len(parse_output(result))) == (1, 2)
    assert "bad.jpg isn't an image" in result.stderr


@pytest.mark.parametrize(
    "table",
    [
        "image,x,y,w,h\na/0.png,52,36,74,74\nb/0.png,0,150,30,30\n",
        "image,x,y,w,h\na/0.png,52,36,74,74\na/0.png,,,,\nb/0.png,NA,NA,NA,NA\nb/0.png,0,150,30,30",
        "\ufeffFaces\r\n\r\nX;Y;Width;Height;File\r\n52,0;36;74;74;a\\0.png\r\n0;150;30;30,5;b/0.png",
    ],
)
def test_recall_is_reported_against_the_truth(table):
    Path("truth.csv").write_bytes(table.encode())
    result = run_command("detect a b --min-size 50 --truth truth.csv")
    assert "Found 1 of 2 (50.0%). False positives: 1." in result.stderr


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("image,x,y,w,h\n0.png,1,1,9,9\n", "Add its directory"),
        ("image,x,y,w,h\nother.png,1,1,9,9\n", "names none of these images"),
        ("image,x,y,w,h\na/0.png,1,1,9,9\nb/0.png,1,one,9,9\n", "box 2 (of b/0.png)"),
        ("image,x,y,x2,y2\na/0.png,1,1,9,9\n", "lacks the columns 'w' and 'h'"),
    ],
)
def test_an_invalid_table_of_boxes_is_rejected(table, message):
    Path("truth.csv").write_text(table)
    result = run_command("detect a b --truth truth.csv")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.mark.parametrize("positives", ["signs", "scenes --boxes boxes.csv"])
def test_a_trained_cascade_is_used_by_detect(positives, scene):
    rows = "".join("0.png,{},{},{},{}\n".format(*box) for box in scene[1])
    Path("boxes.csv").write_text("image,x,y,w,h\n" + rows)
    result = run_command(
        f"train-detector --positives {positives} --backgrounds backgrounds --window 25x15 "
        "--samples 300 --false-rate 0.001 --out new/signs.xml"
    )
    assert "false rate of 0.001 was met" in result.stdout
    assert "Stage  1:" in result.stderr
    assert [path.name for path in Path("new").iterdir()] == ["signs.xml"]
    best = parse_output(run_command("detect scenes --cascade new/signs.xml"))[0]
    assert np.abs(np.array(scene[1]) - [int(best[side]) for side in "xywh"]).max(1).min() < 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--backgrounds signs --out a.xml", "among both"),
        ("--backgrounds backgrounds --out a/0.png", "must end in .xml"),
        ("--backgrounds backgrounds --out a/0.png/a.xml", "0.png"),
        ("--backgrounds backgrounds --out a.xml --window 24by24", "such as 24x24"),
        ("--backgrounds empty --out a.xml", "no images in empty"),
    ],
)
def test_training_checks_before_it_starts(options, message):
    Path("empty").mkdir()
    result = run_command(f"train-detector --positives signs {options}")
    assert result.exit_code
    assert message in result.stderr
    assert "Stage" not in result.stderr


def test_a_box_finds_its_image_however_accents_are_stored(tmp_path):
    table = tmp_path / "boxes.csv"
    table.write_text("image,x,y,w,h\ncaf\u00e9.jpg,1,2,3,4\n", "utf-8")
    boxes, unmatched_names = read_boxes(table, [tmp_path / "cafe\u0301.jpg"])
    assert (boxes[0].tolist(), unmatched_names) == ([[1, 2, 3, 4]], [])
