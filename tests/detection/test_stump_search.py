import numpy as np
import pytest

from hedgerow.detection._stump_kernel import score_features
from hedgerow.detection.haar_features import (
    SHAPE_CORNERS,
    SHAPE_SIZES,
    FeatureSpace,
    IntegralWindows,
    to_rectangles,
)
from hedgerow.detection.stump_search import VALUE_SCALE, StumpSearch
from hedgerow.ensemble.adaboost.booster import Booster
from tests.detection import reference

LABELS = np.repeat([1, 0], [300, 420])
SIGNS = 2.0 * LABELS - 1


def enumerate_features(width, height):
    return np.array(
        [
            (shape, x, y, w, h)
            for shape, (n_columns, n_rows) in enumerate(SHAPE_SIZES)
            for w in range(1, width // n_columns + 1)
            for h in range(1, height // n_rows + 1)
            for x in range(width - n_columns * w + 1)
            for y in range(height - n_rows * h + 1)
        ],
        np.int32,
    )


def compute_gain(is_left, signed_weights):
    sides = signed_weights[is_left], signed_weights[~is_left]
    return sum(side.sum() ** 2 / (abs(side).sum() + 1e-12) for side in sides)


def compute_best_gain(values, signed_weights):
    ordered = signed_weights[np.argsort(values)]
    left_sums = np.cumsum(ordered)[:-1]
    left_weights = np.cumsum(abs(ordered))[:-1]
    right_gains = (ordered.sum() - left_sums) ** 2 / (abs(ordered).sum() - left_weights)
    return np.max(left_sums**2 / left_weights + right_gains)


@pytest.fixture(scope="module")
def windows():
    """Windows of 12 by 10, in which the positives have a faint rectangle."""
    pixels = reference.make_noise_image(900, 144)[300:].reshape(60, 10, 12, 12).swapaxes(1, 2)
    pixels = pixels.reshape(-1, 10, 12) // 2 + 40
    pixels[LABELS == 1, 3:6, 2:7] += 20
    return IntegralWindows(pixels)


def test_exactly_the_valid_features_are_sampled():
    assert len(enumerate_features(24, 24)) == 162_336
    space = FeatureSpace(7, 5)
    rng = np.random.default_rng(0)
    sampled = space.sample_features(30_000, rng)
    assert set(map(tuple, sampled)) == set(map(tuple, enumerate_features(7, 5)))
    neighbors = space.add_neighbors(sampled[::100], 5000, rng)
    assert set(map(tuple, sampled[::100])) < set(map(tuple, neighbors)) <= set(map(tuple, sampled))


def test_training_windows_are_classified_as_in_a_scan():
    cascade = reference.make_random_cascade("stumps", sizes=(3, 5))
    image = reference.make_noise_image(330, 130)
    pixels = image.reshape(30, 11, 10, 13).swapaxes(1, 2).reshape(-1, 11, 13)
    is_low_contrast, margins = reference.compute_margins(cascade, pixels)
    assert is_low_contrast.any()
    expected = ~is_low_contrast & (margins >= 0).all(1)
    np.testing.assert_array_equal(IntegralWindows(pixels).apply_cascade(cascade), expected)


def test_the_kernel_returns_the_gain_of_its_threshold(windows):
    rng = np.random.default_rng(0)
    search = StumpSearch(windows, 300, rng)
    sums, weights, n_positives = search._quantize_weights(np.cumsum(rng.random(720)))
    features = search.feature_space.sample_features(60, rng)
    results = np.empty((60, 2), np.float32)
    buffer = np.zeros_like(weights)
    score_features(sums, 13, weights, n_positives, SHAPE_CORNERS, features, 5, buffer, results)
    signed_weights = weights[search.window_columns] * SIGNS
    for feature, (gain, threshold) in zip(features, results, strict=True):
        shape, x, y, w, h = feature
        quantized = sum(
            weight * sums[(y + row * h) * 13 + x + column * w, search.window_columns]
            for column, row, weight in SHAPE_CORNERS[shape].tolist()
        )
        exact = windows.compute_feature(to_rectangles(feature)) * VALUE_SCALE
        assert quantized == pytest.approx(exact, abs=8)
        assert gain == pytest.approx(compute_gain(quantized < threshold, signed_weights), rel=0.01)


def test_the_search_is_nearly_as_good_as_an_exhaustive_one(windows):
    all_values = [windows.compute_feature(to_rectangles(f)) for f in enumerate_features(12, 10)]
    search = StumpSearch(windows, 300, np.random.default_rng(0))
    booster = Booster(search, LABELS, np.ones(720), algorithm="gentle")
    ratios = []
    for _ in range(4):
        signed_weights = booster.weights * SIGNS
        best_gain = max(compute_best_gain(values, signed_weights) for values in all_values)
        booster.run_round()
        ratios.append(compute_gain(booster.leaf_indices == 0, signed_weights) / best_gain)
    assert np.mean(ratios) > 0.9
