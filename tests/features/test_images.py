import numpy as np
import pytest
from PIL import Image
from sklearn.datasets import load_digits
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC

from hedgerow.features import Deskewed, Gradients, Pixels, Reducer, VirtualSVC
from hedgerow.io.dataset import read_dataset
from tests.features.synthetic import DIGIT_STROKES, draw_digit, make_small_digits, make_texture


def test_pixels_are_equal_for_every_input_form():
    X, _ = make_small_digits(4)
    pixels = Pixels().fit(X)
    flat = X.reshape(len(X), -1)
    for form in X, flat, X / 255, X.astype(int), list(X), [Image.fromarray(x) for x in X]:
        np.testing.assert_allclose(pixels.transform(form), flat / 255, atol=1e-6)


def test_deskewing_centers_a_digit_and_removes_its_skew():
    X, _ = make_small_digits(4)
    y, x = np.indices((28, 28)).reshape(2, -1) - 13.5
    for intensities in Deskewed().fit_transform(X):
        moments = np.array([x, y, x * y]) @ intensities / intensities.sum()
        np.testing.assert_allclose(moments, 0, atol=0.1)


def test_a_shift_is_applied_after_deskewing():
    X, _ = make_small_digits(1)
    deskewed = Deskewed().fit(X)
    unshifted = deskewed.transform(X).reshape(X.shape)
    shifted = deskewed.transform_shifted(X, 1, -1).reshape(X.shape)
    np.testing.assert_allclose(shifted[:, 1:, :-1], unshifted[:, :-1, 1:], atol=1e-5)


def draw_noisy_digit(name):
    """Draw a faint digit with uneven illumination, Gaussian noise and a speck."""
    values = np.array(draw_digit(name, (640, 480), (300, 120, 260), 7, 110), float)
    values[40:43, 50:53] = 60
    light = np.linspace(0.55, 0.9, 640) * np.linspace(1, 0.85, 480)[:, None]
    return Image.fromarray(
        np.uint8(values * light + np.random.default_rng(0).normal(0, 4, light.shape))
    )


DRAW_FUNCTIONS = {
    "dark on light": draw_digit,
    "light on dark": lambda name: draw_digit(name, foreground=255, background=0),
    "thin, in a corner": lambda name: draw_digit(name, (1200, 800), (40, 30, 420), 5),
    "filling the image": lambda name: draw_digit(name, (50, 64), (-5, 2, 60), 6),
    "the training size, inverted": lambda name: draw_digit(name, (280, 280)).reduce(10),
    "blue on yellow": lambda name: draw_digit(
        name, foreground="blue", background="khaki", mode="RGB"
    ),
    "black on transparent": lambda name: draw_digit(
        name, foreground="black", background=(0, 0, 0, 0), mode="RGBA"
    ),
    "white on transparent": lambda name: draw_digit(
        name, foreground="white", background=(0, 0, 0, 0), mode="RGBA"
    ),
    "noisy": draw_noisy_digit,
}


@pytest.fixture(scope="module", params=["drawn", "mnist"])
def digit_model(request):
    X, y = make_small_digits()
    if request.param == "mnist":
        data = read_dataset(request.getfixturevalue("data_directory") / "mnist")
        X, y = data.X[:2000], data.y[:2000].astype(str)
    return make_pipeline(Gradients(), SVC(C=10)).fit(X, y)


@pytest.mark.parametrize("style", DRAW_FUNCTIONS)
def test_a_digit_model_classifies_an_image_in_another_style(digit_model, style, tmp_path):
    paths = [tmp_path / f"{name}.png" for name in DIGIT_STROKES]
    for path in paths:
        DRAW_FUNCTIONS[style](path.stem).save(path, compress_level=1)
    assert digit_model.predict(paths).tolist() == list(DIGIT_STROKES)


def test_a_model_of_8_by_8_digits_classifies_large_images():
    digits = load_digits()
    model = make_pipeline(Pixels(), SVC(C=10)).fit(digits.images, digits.target)
    assert model.predict([draw_digit(name) for name in "012"]).tolist() == [0, 1, 2]


def test_training_images_of_mixed_sizes_are_cropped():
    def draw_scans(seed):
        sides = np.random.default_rng(seed).integers(40, 90, len(DIGIT_STROKES))
        return [
            draw_digit(name, (2 * side, 140), (side // 2 + seed, 5 + seed, side), 5, seed=seed)
            for name, side in zip(DIGIT_STROKES, sides.tolist(), strict=True)
        ]

    X = [scan for seed in range(6) for scan in draw_scans(seed)]
    model = make_pipeline(Gradients(), SVC(C=10)).fit(X, [*DIGIT_STROKES] * 6)
    assert model.predict(draw_scans(20)).tolist() == list(DIGIT_STROKES)


@pytest.mark.parametrize("extractor", [Pixels, Gradients])
def test_color_separates_classes(extractor):
    colors = ["red", "green"] * 6
    X = [
        draw_digit("0", foreground=color, background="white", mode="RGB", seed=k)
        for k, color in enumerate(colors)
    ]
    assert (
        make_pipeline(extractor(), SVC(C=10)).fit(X[:8], colors[:8]).score(X[8:], colors[8:]) == 1
    )


def test_without_cropping_position_is_kept():
    X = [draw_digit("1", (100, 100), (left, 30, 40), 6) for left in (0, 60)]
    left, right = Pixels(crop=False).fit_transform(X).reshape(2, 32, 32).sum(1).argmax(1)
    assert left < 10 < 22 < right


def test_images_that_are_not_line_art_keep_their_intensities():
    X = np.array([make_texture(0, seed, (20, 24)) for seed in range(5)])
    pixels = Pixels().fit(X)
    np.testing.assert_allclose(pixels.transform(255 - X), 1 - X.reshape(5, -1) / 255, atol=1e-6)
    assert pixels.transform([make_texture(0, 0)]).shape == (1, 480)
    assert Pixels().fit_transform(X - 128.0).min() < 0


@pytest.mark.parametrize("shape", [(1, 1), (1, 400), (28, 28), (3, 2, 3), (500, 2), (9, 9, 4)])
@pytest.mark.parametrize("extractor", [Pixels, Deskewed, Gradients])
def test_degenerate_images_give_finite_features(extractor, shape):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    images = [noise, np.zeros_like(noise), np.full_like(noise, 255), noise > 250, noise * 1e6 - 5e7]
    for training in make_small_digits(1)[0], images, images[1:2]:
        assert np.isfinite(extractor().fit(training).transform(images)).all()


@pytest.mark.parametrize(
    ("X", "message"),
    [
        (np.zeros((4, 10)), "aren't square"),
        (np.full((2, 4, 4), np.nan), "NaN"),
        (np.zeros((2, 4, 4, 5)), r"shape \(4, 4, 5\)"),
        ([], "empty"),
        ("seven.png", "list of images"),
    ],
)
def test_invalid_input_is_rejected(X, message):
    with pytest.raises(ValueError, match=message):
        Gradients().fit(X)


def test_virtual_support_vectors_tolerate_a_shift():
    digits = load_digits()
    X, y = np.pad(digits.images[:400], ((0, 0), (2, 2), (2, 2))), digits.target[:400]
    shifted = np.roll(X, 1, axis=2)
    assert make_pipeline(Pixels(), SVC(C=10)).fit(X, y).score(shifted, y) < 0.7
    model = VirtualSVC(steps=[Pixels(), Reducer("pca:40")]).fit(X, y)
    assert model.score(shifted, y) > 0.9
    assert (model.decision_function(shifted).argmax(1) == model.predict(shifted)).all()


def test_the_scale_of_a_float_image_does_not_depend_on_its_batch():
    images = np.random.default_rng(0).integers(0, 256, (5, 8, 8), np.uint8)
    pixels = Pixels().fit(images)
    mixed = np.array([images[0] / 255, images[1]], np.float64)
    np.testing.assert_allclose(pixels.transform(mixed), pixels.transform(images[:2]), atol=1e-6)
