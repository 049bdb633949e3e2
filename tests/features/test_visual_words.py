import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

from hedgerow.features import VisualWords, visual_words
from tests.features.synthetic import make_texture

LABELS = [0, 1] * 6


def assert_classes_are_separated(X):
    model = make_pipeline(VisualWords(16), KNeighborsClassifier(1)).fit(X[:6], LABELS[:6])
    assert model.predict(X[6:]).tolist() == LABELS[6:]


def test_textures_are_separated_at_any_size():
    assert_classes_are_separated(
        [make_texture(label, k, (60 + 5 * k, 110 - 3 * k)) for k, label in enumerate(LABELS)]
    )


def test_the_pyramid_separates_spatial_layouts():
    assert_classes_are_separated([
        np.vstack([make_texture(label, seed), make_texture(1 - label, seed)])
        for seed, label in enumerate(LABELS)
    ])  # fmt: skip


def test_colors_are_separated():
    tints = np.array([[1, 0.4, 0.4], [0.4, 1, 0.4]])
    assert_classes_are_separated(
        [np.uint8(make_texture(0, k)[..., None] * tints[label]) for k, label in enumerate(LABELS)]
    )


def test_features_match_a_naive_count():
    image = make_texture(0, 0, (68, 68))
    extractor = VisualWords(10).fit([image])
    frequencies = np.zeros((5, 10))
    for cell_size in visual_words.CELL_SIZES:
        patches = visual_words._extract_patches(np.float32(image / 255), cell_size)
        for row, column in np.ndindex(patches.shape[:2]):
            descriptor = np.sqrt(patches[row, column].ravel() / patches[row, column].sum())
            word = np.linalg.norm(extractor.vocabulary_ - descriptor, axis=1).argmin()
            quadrant = 2 * (row >= len(patches) // 2) + (column >= len(patches) // 2)
            frequencies[[0, 1 + quadrant], word] += 1 / len(patches) ** 2
    expected = frequencies.ravel() / frequencies.sum()
    np.testing.assert_allclose(extractor.transform([image])[0] ** 2, expected, atol=1e-6)


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (40, 40, 3)])
def test_blank_and_tiny_images_give_unit_vectors(shape):
    features = VisualWords().fit_transform([np.zeros(shape, np.uint8)] * 2)
    np.testing.assert_allclose(np.linalg.norm(features, axis=1), 1, rtol=1e-5)
