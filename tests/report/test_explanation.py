"""`hedgerow explain` names the neighboring files, and its page shows them."""

import json
import wave
from pathlib import Path

import numpy as np
import pytest

import hedgerow
from tests.comparison.helpers import make_customers, run_command
from tests.features.synthetic import draw_digit


@pytest.fixture(autouse=True)
def write_images(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for digit in "07":
        Path("images", digit).mkdir(parents=True)
        for seed in range(15):
            image = draw_digit(digit, (40, 40), (8, 8, 24), 3, seed=seed)
            image.save(f"images/{digit}/{seed}.png")


def train_and_explain(data, query, model_name):
    run_command("train", data, "--model", model_name, "--calibration", "raw", "--out", "model")
    return json.loads(run_command("explain", "model", query, "--json", "--out", "page.html").stdout)


def test_nearest_neighbor_of_a_training_image_is_its_own_file(open_page):
    table = train_and_explain("images", "images/7/3.png", "knn")["table"]
    assert Path(table[0]["file"]).samefile("images/7/3.png")
    page = open_page(Path("page.html").read_text("utf-8"))
    assert page.evaluate("[...document.images].map(i => i.naturalWidth)") == [40] * (1 + len(table))
    Path(table[1]["file"]).unlink()
    Path(table[2]["file"]).write_text("damaged")
    outcome = run_command("explain", "model", "images/7/3.png", "--out", "page.html")
    assert table[1]["file"] in outcome.stdout
    assert Path("page.html").read_text("utf-8").count("<img") == len(table) - 1


def test_only_stored_samples_keep_their_file_names():
    table = train_and_explain("images", "images/7/3.png", "svm")["table"]
    assert all(Path(record["file"]).parent.name == str(record["class"]) for record in table)
    assert set(hedgerow.load("model").training_files_) - {""} == {row["file"] for row in table}
    train_and_explain("images", "images/7/3.png", "centroid")
    assert b".png" not in Path("model").read_bytes()


@pytest.mark.parametrize("test", [None, "images"])
def test_winner_of_a_comparison_names_the_right_files(test):
    model = hedgerow.compare("images", test=test, models=["knn"]).model
    explanation = hedgerow.explain(model, ["images/0/11.png"])
    table = (explanation.parts or [explanation])[0].table
    assert Path(table[0]["file"]).samefile("images/0/11.png")


def test_audio_neighbors_can_be_played(open_page):
    for label, frequency in ("low", 200), ("high", 2000):
        Path("audio", label).mkdir(parents=True)
        for offset in range(8):
            signal = 9000 * np.sin(2 * np.pi * (frequency + 9 * offset) * np.arange(4000) / 8000)
            with wave.open(f"audio/{label}/{offset}.wav", "wb") as file:
                file.setparams((1, 2, 8000, 0, "NONE", ""))
                file.writeframes(signal.astype("<i2").tobytes())
    table = train_and_explain("audio", "audio/low/2.wav", "knn")["table"]
    page = open_page(Path("page.html").read_text("utf-8"))
    durations = page.evaluate("[...document.querySelectorAll('audio')].map(a => a.duration)")
    assert durations == [0.5] * (1 + len(table))


def test_page_of_a_table_row_draws_its_shap_values(open_page):
    make_customers().rename(columns={"age": "<b id=injected>"}).to_csv("data.csv", index=False)
    train_and_explain("data.csv", "data.csv", "logistic")
    page = open_page(Path("page.html").read_text("utf-8"))
    assert page.locator("section:has-text('SHAP value') .signed-bar").count() == 3
    assert page.locator("#injected").count() == 0
