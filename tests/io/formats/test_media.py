"""Directories of images, audio and texts, and manifests of them."""

import numpy as np
import pandas as pd
import pytest
import soundfile
from PIL import Image

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import as_dataset, read_dataset, read_with_schema
from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.sources import read_batches
from tests.features.synthetic import draw_digit, make_chirp, make_texture


def make_path(directory, name):
    (directory / name).parent.mkdir(parents=True, exist_ok=True)
    return directory / name


def list_batches(path, schema, diagnostics, keep=()):
    return list(read_batches(path, schema, TableConverter((), path), keep, diagnostics))


def test_images_in_mixed_formats(tmp_path):
    upright = Image.fromarray(make_texture(0, 0))
    exif = Image.Exif()
    exif[0x0112] = 6
    upright.rotate(90, expand=True).save(make_path(tmp_path, "cat/a.JPG"), exif=exif, quality=95)
    upright.convert("RGBA").save(make_path(tmp_path, "cat/b.png"))
    upright.convert("CMYK").save(make_path(tmp_path, "cat/more/c.tif"))
    upright.resize((1800, 1400)).save(make_path(tmp_path, "dög/e.jpeg"))
    for name in ".DS_Store", "cat/._b.png", "__MACOSX/cat/b.png", "dög/Thumbs.db":
        make_path(tmp_path, name).write_bytes(b"\0")
    data = read_dataset(tmp_path)
    assert (data.input_type, data.notes) == ("photographs", [])
    assert data.y.tolist() == ["cat"] * 3 + ["dög"]
    for image in data.X[:3]:
        assert np.abs(np.atleast_3d(image) - np.atleast_3d(upright).astype(int)).mean() < 3
    assert data.X[3].size <= 300 * 300


def test_skipped_files_are_named(tmp_path):
    for name in "a/1.png", "b/1.png", "b/cut.png", "cover.png":
        draw_digit("1").save(make_path(tmp_path, name))
    (tmp_path / "b/cut.png").write_bytes((tmp_path / "b/cut.png").read_bytes()[:200])
    make_path(tmp_path, "c/empty.jpg").touch()
    make_path(tmp_path, "d/notes.txt").write_text("seen at dusk")
    data = read_dataset(tmp_path)
    assert (data.input_type, data.y.tolist()) == ("images", ["a", "b"])
    for expected in "2 files that can't", "cut.png", "empty.jpg", "notes.txt", "cover.png", ": d.":
        assert expected in " ".join(data.notes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_encodings(tmp_path, encoding):
    for name in "fr/1.TXT", "fr/10234", "en/1.md":
        make_path(tmp_path, name).write_bytes("Un café, s'il vous plaît.\r\n".encode(encoding))
    make_path(tmp_path, "en/binary").write_bytes(bytes(range(100)))
    data = read_dataset(tmp_path)
    assert (data.input_type, data.X.tolist()) == ("text", ["Un café, s'il vous plaît.\n"] * 3)
    assert "binary" in data.notes[-1]
    assert ("as cp1252" in data.notes[0]) == (encoding == "cp1252")


def test_audio_beside_transcripts(tmp_path):
    for name in "up/a.WAV", "down/a.flac":
        soundfile.write(make_path(tmp_path, name), make_chirp(200, 400, 8000), 8000)
        (tmp_path / name).with_suffix(".txt").write_text("la")
    make_path(tmp_path, "up/bad.wav").write_text("not audio")
    data = read_dataset(tmp_path)
    assert (data.input_type, data.y.tolist()) == ("sound", ["down", "up"])
    assert "bad.wav can't be read as audio" in data.notes[-1]


def test_wrapping_directory_and_unlabeled_files(tmp_path):
    for name in "pets/cat/1.png", "pets/dog/1.png":
        draw_digit("1").save(make_path(tmp_path, name))
    data = read_dataset(tmp_path)
    assert data.y.tolist() == ["cat", "dog"]
    make_path(tmp_path, "b.png").touch()
    diagnostics = []
    (batch,) = list_batches(tmp_path, data.schema, diagnostics)
    assert batch.kept_columns["file"].to_pylist() == data.file_paths.tolist()
    assert "b.png" in str(diagnostics[-1])


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["data.bin"], "contains no image, audio or text files"),
        (["1.png", "2.png"], "its own subdirectory"),
        (["a/1.png", "b/1.png"], "None of 2 files can be read"),
        (["train/a/1.png", "train/b/1.png", "test/a/1.png"], "already split into test, train"),
        (["train/a/1.png", "train/b/1.png", "test/1.png"], "already split"),
    ],
)
def test_unusable_directory_is_refused(tmp_path, names, message):
    for name in names:
        make_path(tmp_path, name).touch()
    with pytest.raises(InputError, match=message):
        read_dataset(tmp_path)


@pytest.fixture
def manifest(tmp_path):
    index = np.arange(12)
    paths = [f"clips/{number}.wav" for number in index]
    for number, path in enumerate(paths):
        soundfile.write(make_path(tmp_path, path), make_chirp(200, 300 + 10 * number, 8000), 8000)
    columns = {"path": paths, "speaker": index // 4, "take": index, "trust": index + 0.5}
    return pd.DataFrame(columns | {"digit": index % 2})


def test_manifest_with_group_time_and_weight(tmp_path, write_file, manifest):
    (tmp_path / "clips/5.wav").unlink()
    path = write_file(manifest.to_csv(index=False))
    data = read_dataset(path, group="speaker", time="take", sample_weight="trust")
    expected = manifest.drop(index=5)
    assert (data.input_type, data.schema.path_column) == ("sound", "path")
    assert data.X.tolist() == [str(tmp_path / name) for name in expected.path]
    for name, values in ("digit", data.y), ("speaker", data.groups), ("take", data.times):
        assert values.tolist() == expected[name].tolist()
    assert data.sample_weight.tolist() == expected.trust.tolist()
    assert "5.wav can't be opened" in data.notes[-1]
    test = read_with_schema(path, data.schema)
    assert (test.X.tolist(), test.y.tolist()) == (data.X.tolist(), data.y.tolist())
    assert data.count_duplicates(test) == 11


def test_manifest_prediction_has_one_row_for_each_file(tmp_path, write_file, manifest):
    path = write_file(manifest[["digit", "path"]].to_csv(index=False))
    schema = read_dataset(path).schema
    (batch,) = list_batches(path, schema, [], keep=["path"])
    assert (len(batch.X), batch.kept_columns["path"].to_pylist()) == (12, manifest.path.tolist())
    (tmp_path / "clips/5.wav").unlink()
    with pytest.raises(InputError, match=r"5\.wav can't be opened"):
        list_batches(path, schema, [])


def test_manifest_frame_and_opting_out(tmp_path, manifest):
    frame = manifest.assign(path=[tmp_path / name for name in manifest.path])
    data = as_dataset(frame)
    assert data.input_type == "sound"
    assert "group='speaker'" in data.notes[0]
    assert as_dataset(frame, types={"path": "id"}).input_type == "table"
    assert data.schema.convert_input(frame)[0].tolist() == data.X.tolist()
    assert as_dataset(frame.path.tolist(), frame.digit).X.tolist() == data.X.tolist()
