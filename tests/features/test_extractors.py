"""Properties of every extractor."""

import pickle

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.utils import estimator_checks

from hedgerow import features, load, save
from hedgerow.features.factory import EXTRACTOR_NAMES
from hedgerow.features.image_format import ImageFormat
from tests.features.synthetic import make_chirp, make_small_digits, make_texture

INPUT_FACTORIES = {
    "images": lambda: np.tile(make_small_digits(3)[0], (20, 1, 1)),
    "photographs": lambda: [make_texture(k % 2, k) for k in range(10)],
    "sound": lambda: [(make_chirp(200 + k, 700, 8000, 0.1), 8000) for k in range(20)],
    "text": lambda: ["the red fox", "the red, red hen", "an owl"],
}
CASES = [(input_type, name) for input_type, names in EXTRACTOR_NAMES.items() for name in names]
CASES.remove(("images", "visual-words"))


def to_dense(X):
    return X.toarray() if sparse.issparse(X) else X


@pytest.mark.parametrize(("input_type", "name"), CASES)
def test_saving_pickling_and_thread_count_preserve_features(input_type, name, tmp_path):
    X = INPUT_FACTORIES[input_type]()
    extractor = features.make_extractor(input_type, name)
    with pytest.raises(NotFittedError):
        extractor.transform(X)
    expected = to_dense(extractor.fit_transform(X))
    assert expected.dtype == np.float32
    assert expected.shape[1] == len(extractor.get_feature_names_out())
    save(extractor, tmp_path / "saved")
    serial = clone(extractor).set_params(n_jobs=1).fit(X)
    for copy in load(tmp_path / "saved"), pickle.loads(pickle.dumps(extractor)), serial:
        np.testing.assert_array_equal(to_dense(copy.transform(X)), expected)
    np.testing.assert_allclose(to_dense(extractor.transform(X[2:3])), expected[2:3], atol=2e-3)


@pytest.mark.parametrize(
    ("input_type", "attribute", "corrupt"),
    [
        ("images", "image_format_", lambda image_format: {}),
        ("photographs", "side_", lambda side: 10**6),
        ("photographs", "vocabulary_", lambda vocabulary: vocabulary[:, :5]),
        ("sound", "max_frequency_", lambda frequency: -frequency),
        ("text", "idf_", lambda idf: idf[1:]),
        ("text", "terms_", lambda terms: ["two words", *terms[1:]]),
        ("text", "terms_", lambda terms: [terms[1], *terms[1:]]),
        ("text", "stop_words_", lambda stop_words: [3]),
    ],
)
def test_corrupt_state_is_rejected(input_type, attribute, corrupt):
    extractor = features.make_extractor(input_type).fit(INPUT_FACTORIES[input_type]())
    setattr(extractor, attribute, corrupt(getattr(extractor, attribute)))
    with pytest.raises(ValueError, match=attribute):
        extractor._validate_loaded_state()


@pytest.mark.parametrize(
    ("name", "value"),
    [("height", 10**6), ("width", 28.0), ("stroke_width", 1e9), ("background", np.nan)],
)
def test_a_corrupt_image_format_is_rejected(name, value):
    valid_fields = {"height": 28, "width": 28, "is_color": False, "white_level": 255.0}
    with pytest.raises(ValueError, match=name):
        ImageFormat(**valid_fields | {name: value}).validate()


def test_saving_preserves_a_virtual_svc(tmp_path):
    X, y = make_small_digits(4)
    model = features.VirtualSVC().fit(X, y)
    save(model, tmp_path / "saved")
    assert (load(tmp_path / "saved").decision_function(X) == model.decision_function(X)).all()


@pytest.mark.parametrize(
    "name", ["BagOfWords", "Gradients", "Pixels", "SoundFeatures", "VirtualSVC", "VisualWords"]
)
def test_parameters_follow_scikit_learn_conventions(name):
    """Its other checks pass numeric matrices, which these estimators do not accept."""
    estimator = getattr(features, name)()
    estimator_checks.check_no_attributes_set_in_init(name, estimator)
    estimator_checks.check_parameters_default_constructible(name, estimator)
    estimator_checks.check_set_params(name, estimator)


def test_verbose_shows_progress(capsys):
    features.Gradients(verbose=True).fit_transform(make_small_digits(1)[0])
    assert "Extracting features" in capsys.readouterr().err


def test_an_extractor_for_another_input_type_is_rejected():
    with pytest.raises(ValueError, match="sound are mfcc, not 'pixels'"):
        features.make_extractor("sound", "pixels")
