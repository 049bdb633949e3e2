import inspect
import pkgutil
import zipfile
from contextlib import suppress
from importlib import import_module

import numpy as np
import pytest
from sklearn import neighbors, preprocessing, tree
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import make_pipeline

import hedgerow
from hedgerow import KNeighborsClassifier, NearestCentroid, load, save
from hedgerow.base import Model
from hedgerow.persistence.registry import MODULE_BY_CLASS
from tests.persistence.samples import (
    MODEL_FILE_DIRECTORY,
    SAMPLES,
    compute_outputs,
    fit_sample,
    make_input,
)
from tests.persistence.tampering import iter_tampered_documents, read_document, write_document

FILES = sorted(MODEL_FILE_DIRECTORY.glob("*/*.hedgerow"))
X, Y = make_input("numbers")


def assert_same_outputs(actual, expected, tolerance):
    assert set(actual) >= set(expected)
    for method, values in expected.items():
        if values.dtype.kind == "f":
            np.testing.assert_allclose(actual[method], values, tolerance, tolerance, err_msg=method)
        else:
            np.testing.assert_array_equal(actual[method], values, err_msg=method)


@pytest.fixture
def path(tmp_path):
    save(NearestCentroid().fit(X, Y), tmp_path / "m.hedgerow")
    return tmp_path / "m.hedgerow"


@pytest.mark.parametrize("name", SAMPLES)
def test_a_loaded_model_is_the_saved_one(path, name):
    model = fit_sample(name)
    save(model, path)
    loaded, content = load(path), path.read_bytes()
    assert repr(loaded) == repr(model)
    assert_same_outputs(compute_outputs(name, loaded), compute_outputs(name, model), 1e-12)
    save(loaded, path)
    assert path.read_bytes() == content


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_released_file_gives_its_stored_outputs(file):
    with np.load(file.with_suffix(".npz")) as expected:
        assert_same_outputs(compute_outputs(file.stem, load(file)), expected, 1e-4)


def test_every_class_has_a_stored_file():
    text = "".join(zipfile.Path(file, "model.json").read_text() for file in FILES)
    assert [name for name in MODULE_BY_CLASS if f'"class": "{name}"' not in text] == []


def test_every_public_model_can_be_saved():
    modules = pkgutil.walk_packages(hedgerow.__path__, "hedgerow.")
    names = [m.name for m in modules if not m.name.endswith(("__main__", "cluster"))]
    classes = {c for n in names for _, c in inspect.getmembers(import_module(n), inspect.isclass)}
    leaves = {c.__name__ for c in classes if issubclass(c, Model) and not c.__subclasses__()}
    assert {name for name in leaves if not name.startswith("_")} <= set(MODULE_BY_CLASS)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_tampered_file_is_refused_or_harmless(path, file):
    """Only ValueError may be raised. With bounds checks, an invalid read raises IndexError."""
    documents = list(iter_tampered_documents(read_document(file)))
    refused_count = 0
    for index in np.random.default_rng(0).permutation(len(documents))[:40]:
        try:
            model = load(write_document(documents[index], path))
        except ValueError:
            refused_count += 1
            continue
        with suppress(ValueError):
            compute_outputs(file.stem, model)
    assert refused_count > 5


def test_every_damaged_byte_is_noticed_or_harmless(path):
    content, expected = path.read_bytes(), load(path).predict_proba(X)
    for index in range(len(content)):
        path.write_bytes(content[:index] + bytes([content[index] ^ 0x81]) + content[index + 1 :])
        with suppress(ValueError):
            np.testing.assert_array_equal(load(path).predict_proba(X), expected)
    for length in range(0, len(content), 50):
        path.write_bytes(content[:length])
        with pytest.raises(ValueError, match="damaged"):
            load(path)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"class": "os.system"}, "'os.system', which this hedgerow doesn't know"),
        ({"state": {"predict": 1}}, "is no attribute 'predict'"),
        (
            {"state": {"classes_": {"type": "array", "dtype": "|O", "shape": [1]}}},
            "can't have dtype",
        ),
        (
            {"state": {"classes_": {"type": "array", "dtype": "<f8", "shape": [2**30] * 2}}},
            "more arrays",
        ),
    ],
)
def test_a_file_cannot_ask_for_code_or_memory(path, change, message):
    document = read_document(path)
    with pytest.raises(ValueError, match=message):
        load(write_document(document | {"model": document["model"] | change}, path))


def test_a_compressed_file_is_refused(path):
    with pytest.raises(ValueError, match="compressed"):
        load(write_document(read_document(path), path, zipfile.ZIP_DEFLATED))


def test_steps_whose_widths_disagree(path):
    save(make_pipeline(preprocessing.StandardScaler().fit(X[:, :3]), load(path)), path)
    with pytest.raises(
        ValueError, match="StandardScaler outputs 3 features but NearestCentroid expects 4"
    ):
        load(path)


@pytest.mark.parametrize("options", [{"with_std": False}, {"with_std": False, "with_mean": False}])
def test_a_scaler_that_learns_less(path, options):
    scaler = preprocessing.StandardScaler(**options).fit(X)
    save(scaler, path)
    np.testing.assert_array_equal(load(path).transform(X), scaler.transform(X))


def test_a_newer_format_is_refused(path):
    with pytest.raises(ValueError, match=r"format version 99 .* upgrade"):
        load(write_document(read_document(path) | {"version": 99}, path))


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (neighbors.NearestCentroid(), "can't hold sklearn's NearestCentroid"),
        (tree.DecisionTreeClassifier(), "can't hold sklearn's DecisionTreeClassifier"),
        (make_pipeline(preprocessing.Binarizer(), NearestCentroid()), "sklearn's Binarizer"),
        (KNeighborsClassifier(weights=np.ones_like), "KNeighborsClassifier's weights"),
    ],
)
def test_what_cannot_be_held_is_named_and_the_old_file_stays(path, model, message):
    content = path.read_bytes()
    with pytest.raises(ValueError, match=message):
        save(model.fit(X, Y), path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])


def test_an_unfitted_model_is_refused(path):
    with pytest.raises(NotFittedError):
        save(NearestCentroid(), path)


def test_an_interrupted_save_leaves_the_old_file(path, monkeypatch):
    def raise_interrupt(*arguments, **options):
        raise KeyboardInterrupt

    content = path.read_bytes()
    monkeypatch.setattr(zipfile.ZipFile, "writestr", raise_interrupt)
    with pytest.raises(KeyboardInterrupt):
        save(NearestCentroid().fit(X, -Y), path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])
