import numpy as np
import pytest

from hedgerow.detection.warping import extract_patches, make_linear_maps
from tests.detection import reference

IMAGE = reference.make_noise_image(40, 60)


@pytest.mark.parametrize(
    ("center", "angle", "scales", "expected"),
    [
        ((35, 23), 0, (1, 1), IMAGE[20:26, 30:40]),
        ((35, 23), np.pi / 2, (1, 1), np.rot90(IMAGE[20:26, 30:40])),
        ((30, 20), 0, (60 / 47, 40 / 31), reference.resize_image(IMAGE, 47, 31)),
        ((-50, 900), 0, (1, 1), np.full((4, 4), IMAGE[-1, 0])),
    ],
    ids=["crop", "rotation", "pyramid level", "outside"],
)
def test_a_patch_equals_the_direct_computation(center, angle, scales, expected):
    maps = make_linear_maps(angle, *scales)
    indices = np.zeros(1, np.int64)
    patches = extract_patches(IMAGE[None], indices, np.array([center]), maps, expected.shape[::-1])
    np.testing.assert_array_equal(patches[0], expected)
