import os
import re
import shutil
import sys

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from matplotlib import pyplot
from PIL import Image

from hedgerow.cli.demos.points import make_circles_and_squares
from hedgerow.cli.main import main

TIMEOUT_SECONDS = 240  # enough to compile on a busy machine


@pytest.fixture(autouse=True)
def no_screen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    pyplot.switch_backend("agg")
    yield
    pyplot.close("all")


def run_in_terminal(arguments, *lines):
    """Type lines at a demo in a real terminal, then Ctrl-D. Return what followed each."""
    if os.name != "posix":
        pytest.skip("there is no pseudo-terminal")
    import pexpect

    command = ["-m", "hedgerow", "demo", *arguments.split()]
    child = pexpect.spawn(
        sys.executable,
        command,
        encoding="utf-8",
        timeout=TIMEOUT_SECONDS,
        echo=False,
        dimensions=(50, 120),
    )
    child.expect("point> ")
    replies = []
    for line in lines:
        child.sendline(line)
        child.expect("point> ")
        replies.append(re.sub(r"\x1b\[[\d;]*m", "", child.before))
    child.sendeof()
    child.expect(pexpect.EOF)
    assert child.wait() == 0
    return replies


def run_demo(arguments, typed=""):
    result = CliRunner().invoke(main, ["demo", *arguments.split()], typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def parse_prediction(reply):
    return re.search(r"(?:prediction is|decoding gives) (.+?)\.", reply)[1]


def assert_drawn(path):
    with Image.open(path) as image:
        assert len(image.getcolors(1 << 24)) > 100


def test_adaboost_in_a_terminal():
    spaced, typo, comma, inside = run_in_terminal(
        "adaboost", "0.2 0.7", "0.2 o.7", "0.2, 0.7", "0.5 0.3"
    )
    assert spaced == comma
    assert "Warning" not in spaced
    assert "isn't a point" in typo
    assert all(
        word in spaced.lower() for word in ("angle", "threshold", "polarity", "error", "vote")
    )
    assert (parse_prediction(spaced), parse_prediction(inside)) == ("square", "circle")
    assert_drawn("hedgerow-demo-adaboost.png")


def test_ecoc_in_a_terminal():
    first, last = run_in_terminal("ecoc", "0.2 0.75", "(0.8, 0.3)")
    assert (parse_prediction(first), parse_prediction(last)) == ("A", "E")
    assert "010101010101010" in last
    assert_drawn("hedgerow-demo-ecoc.png")


def test_one_column_names_a_group_of_classes():
    assert (
        parse_prediction(run_demo("ecoc --column 7 --out one.png", "0.8 0.3\n").stdout) == "B or E"
    )
    assert_drawn("one.png")


def test_only_two_finite_numbers_make_a_point():
    result = run_demo("adaboost --rounds 2", "1\n\n1 2 3\nnan 1\n1e999 0\n0,2 0,7\n")
    assert result.stderr.count("isn't a point") == 5


def test_the_log_has_the_weights_of_each_round():
    run_demo("adaboost --circles 20 --squares 30 --rounds 4 --seed 1 --log-weights log.csv")
    weights = pd.read_csv("log.csv").pivot(index="round", columns="row", values="weight")
    assert weights.shape == (4, 50)
    np.testing.assert_allclose(weights.loc[1], 1 / 50)
    np.testing.assert_allclose(weights.sum(axis=1), 1, rtol=1e-5)
    is_increased = weights.loc[2] > weights.loc[1]  # a round gives its mistakes half of the weight
    assert weights.loc[2][is_increased].sum() == pytest.approx(0.5, rel=1e-5)


def test_the_ecoc_log_covers_every_column():
    run_demo("ecoc --points 5 --rounds 2 --log-weights log.csv")
    assert pd.read_csv("log.csv")["column"].nunique() == 15


def test_circles_and_squares_lie_where_the_tutorial_puts_them():
    X, labels = make_circles_and_squares(100, 100, 0)
    points = X.to_numpy()
    circles, squares = points[labels == "circle"] - (0.36, 0.18), points[labels == "square"]
    assert (len(circles), len(squares)) == (100, 100)
    assert circles.min() >= 0
    assert np.hypot(*circles.T).max() <= 0.4
    assert np.hypot(*(squares - (0.6, 0.3)).T).min() > 0.2


def test_the_margin_narrows_as_c_grows():
    widths = [float(width) for width in re.findall(r"margin (\S+) wide", run_demo("svm").stdout)]
    assert widths[0] > widths[1] > widths[2]
    assert_drawn("hedgerow-demo-svm.png")


def test_a_forest_beats_one_full_tree_on_held_out_points():
    errors = dict(
        re.findall(r"(?m)^(.+):.* (\S+)% on held-out", run_demo("tree --trees 20").stdout)
    )
    assert float(errors["Forest"]) < float(errors["Fully grown"])
    assert_drawn("hedgerow-demo-tree.png")


def write_points(n_classes):
    """Write a student's file of well-separated clusters, saved by a European spreadsheet."""
    labels = np.arange(60) % n_classes
    coordinates = np.random.default_rng(0).normal(size=(60, 2)) + 10 * labels[:, None]
    frame = pd.DataFrame(coordinates, columns=["length", "width"])
    frame["species"] = np.array(["<b>oak", "ash", "elm", "yew"])[labels]
    frame.to_csv("points.csv", sep=";", decimal=",", index=False)


@pytest.mark.parametrize(
    ("name", "n_classes"),
    [
        ("adaboost", 2),
        ("ecoc", 4),
        ("neighbors -k 3", 3),
        ("svm --kernel rbf -C 1", 2),
        ("tree --trees 3", 3),
    ],
)
def test_every_demo_takes_a_students_file(name, n_classes):
    write_points(n_classes)
    output = run_demo(f"{name} points.csv --out figure.png", "10 10\n").stdout
    assert " 0.0%" in output
    assert "ash" in output
    assert_drawn("figure.png")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b,c,y\n" + "1.5,2.5,3.5,p\n2.5,1.5,0.5,q\n" * 3, "two columns of numbers"),
        ("a,b\n" + "1.5,2.5\n2.5,1.5\n" * 3, "two columns of numbers"),
        ("a,b,y\n" + "1.5,2.5,p\n2.5,,q\n0.5,1.5,q\n" * 2, "Row 2 of points.csv lacks a number"),
        ("a,b,y\n" + "1.5,2.5,p\n2.5,0.5,q\n0.5,1.5,r\n" * 2, "needs 2 classes"),
    ],
)
def test_an_unsuitable_file_is_refused_with_its_cause(content, message, tmp_path):
    (tmp_path / "points.csv").write_text(content)
    result = CliRunner().invoke(main, ["demo", "svm", "points.csv"])
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr


@pytest.mark.parametrize("name", ["svm --kernel linear -C 100", "neighbors -k 1"])
def test_columns_of_different_units_count_equally(name, tmp_path):
    incomes = np.random.default_rng(0).integers(20_000, 90_000, 40)
    rows = [f"{hours},{income},{hours > 20}" for hours, income in enumerate(incomes, 1)]
    (tmp_path / "points.csv").write_text("\n".join(["hours,income,passed", *rows]))
    result = run_demo(f"{name} points.csv", "3 50000\n38 50000\n")
    assert re.findall(r"(?m)^(?:linear|kNN).*: +(True|False)", result.stdout) == ["False", "True"]
    assert "leak" not in result.stderr


def test_the_adaboost_page_steps_through_the_rounds(tmp_path):
    sync_api = pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    run_demo("adaboost --rounds 3 --log-weights log.csv")
    weights = pd.read_csv("log.csv").pivot(index="round", columns="row", values="weight")
    error = weights.loc[2][weights.loc[3] > weights.loc[2]].sum()
    with sync_api.sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((tmp_path / "hedgerow-demo-adaboost.html").as_uri())
        first_image = page.evaluate("document.getElementById('weights').toDataURL()")
        page.click("#next")
        assert page.inner_text("#position") == "Round 2 of 3"
        assert page.inner_text("#alpha") == f"{np.log((1 - error) / error) / 2:.3f}"
        assert page.evaluate("document.getElementById('weights').toDataURL()") != first_image
        assert page.is_hidden("#no-line")
        page.click("#next")
        assert page.is_visible("#no-line")  # the third learner is constant


def test_the_output_code_corrects_the_marked_bits():
    answers, markers, codeword = re.search(
        r"class A.*\n  ([01]+)\n  ([ ^]{15}).*\n  ([01]+)", run_demo("ecoc").stdout
    ).groups()
    assert "^" in markers
    assert [a != b for a, b in zip(answers, codeword, strict=True)] == [m == "^" for m in markers]


def test_one_neighbor_and_a_local_centroid_of_one_agree():
    errors = dict(re.findall(r"(?m)^(.+): +(\S+)% error", run_demo("neighbors -k 1 -k 7").stdout))
    assert errors["kNN, k = 1"] == errors["Local centroid, k = 1"]
    assert float(errors["kNN, k = 7"]) < float(errors["Centroid"])
