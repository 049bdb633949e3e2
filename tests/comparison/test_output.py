"""After any failure, the output directory has one consistent set of files."""

import errno
import tempfile
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import hedgerow
from hedgerow.comparison import result as result_module
from hedgerow.comparison.output import OUTPUT_FILES
from hedgerow.comparison.study import save_study
from hedgerow.report import pages
from tests.comparison.helpers import make_customers

OLD_FILES = dict.fromkeys(OUTPUT_FILES, b"old")


@pytest.fixture(scope="module")
def result():
    return hedgerow.compare(make_customers(), models=["centroid"])


@pytest.fixture
def directory(tmp_path, monkeypatch):
    """Return a directory with the files of an earlier comparison."""
    monkeypatch.setattr(pages, "render_comparison", lambda result: "new")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "out").mkdir()
    for name, content in OLD_FILES.items():
        (tmp_path / "out" / name).write_bytes(content)
    return tmp_path / "out"


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.is_file()}


def assert_results_are_kept(error):
    directory = Path(error.strerror.rpartition("results are in ")[2])
    assert hedgerow.load(directory / "model.hedgerow").classes_.tolist() == ["no", "yes"]
    assert pd.read_csv(directory / "leaderboard.csv")["model"][0] == "centroid"
    assert (directory / "report.html").read_text() == "new"


def test_all_files_are_replaced_and_keep_their_permissions(result, directory):
    (directory / "model.hedgerow").chmod(0o600)
    assert sorted(result.save(directory)) == sorted(directory.iterdir())
    assert b"old" not in read_files(directory).values()
    assert (directory / "model.hedgerow").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("locked_name", OUTPUT_FILES)
def test_locked_file_keeps_the_old_and_new_sets(result, directory, monkeypatch, locked_name):
    replace_path = Path.replace

    def replace_unless_locked(source, destination):  # as Windows does with an open file
        if directory / locked_name in (source, destination):
            raise PermissionError(errno.EACCES, "Permission denied")
        return replace_path(source, destination)

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    with pytest.raises(PermissionError, match=locked_name) as caught:
        result.save(directory)
    assert read_files(directory) == OLD_FILES
    assert_results_are_kept(caught.value)


def test_full_disk_keeps_the_old_and_new_sets(result, directory, monkeypatch):
    def save_unless_full(model, path):
        if path.is_relative_to(directory):
            raise OSError(errno.ENOSPC, "No space left on device")
        hedgerow.save(model, path)

    monkeypatch.setattr(result_module, "save", save_unless_full)
    with pytest.raises(OSError, match="No space") as caught:
        result.save(directory)
    assert read_files(directory) == OLD_FILES
    assert len(list(directory.iterdir())) == 3
    assert_results_are_kept(caught.value)


def test_directory_with_an_output_name_is_not_deleted(result, directory):
    (directory / "report.html").unlink()
    (directory / "report.html" / "notes").mkdir(parents=True)
    with pytest.raises(IsADirectoryError) as caught:
        result.save(directory)
    assert (directory / "report.html" / "notes").exists()
    assert set(read_files(directory).values()) == {b"old"}
    assert_results_are_kept(caught.value)


def test_unsavable_winner_leaves_no_stale_model(result, directory):
    replace(result, savable=None).save(directory)
    assert sorted(read_files(directory)) == ["leaderboard.csv", "report.html"]


def test_study_leaves_no_stale_model(result, directory):
    save_study([result, result], directory)
    assert sorted(read_files(directory)) == ["leaderboard.csv", "report.html"]
    assert len(list(directory.glob("*/model.hedgerow"))) == 2


def test_interrupted_report_keeps_the_model(result, directory, monkeypatch):
    def interrupt_rendering(result):
        raise KeyboardInterrupt

    monkeypatch.setattr(pages, "render_comparison", interrupt_rendering)
    with pytest.raises(KeyboardInterrupt):
        result.save(directory)
    assert sorted(read_files(directory)) == ["leaderboard.csv", "model.hedgerow"]
    assert hedgerow.load(directory / "model.hedgerow").classes_.tolist() == ["no", "yes"]
