import numpy as np
from scipy import ndimage

from hedgerow.features._image_kernels import (
    WARP_LANES,
    compute_orientation_histograms,
    make_axis_pooling,
    warp_bilinear,
)


def test_orientation_histograms_match_a_naive_reference():
    rng = np.random.default_rng(0)
    gray = rng.random((9, 13), np.float32)
    y_weights, x_weights = (np.triu(np.tril(rng.random((n, 4)), 1), -8) for n in gray.shape)
    dy, dx = (ndimage.sobel(gray, axis, mode="nearest") for axis in (0, 1))
    magnitudes = np.zeros((*gray.shape, 8))
    for pixel in np.ndindex(gray.shape):
        octant = int(np.arctan2(dy[pixel], dx[pixel]) // (np.pi / 4))
        orientations = np.array([octant, octant + 1]) % 8
        basis = [np.cos(orientations * np.pi / 4), np.sin(orientations * np.pi / 4)]
        magnitudes[pixel][orientations] = np.linalg.solve(basis, [dx[pixel], dy[pixel]])
    expected = np.einsum("yi,xj,yxd->ijd", y_weights, x_weights, magnitudes)

    poolings = make_axis_pooling(y_weights), make_axis_pooling(x_weights)
    actual = compute_orientation_histograms(gray[None], *poolings, "edge")[0]
    np.testing.assert_allclose(actual, expected, atol=1e-4)


def test_warp_matches_scipy():
    rng = np.random.default_rng(0)
    images = rng.random((20, 7, 11), np.float32)
    transforms = rng.normal(0, 2, (20, 5))
    warped = np.empty_like(images)
    warp_bilinear(images, transforms, np.zeros(2 * 11 + 3 + WARP_LANES, np.float32), warped)
    for image, (a, b, c, d, e), actual in zip(images, transforms, warped, strict=True):
        expected = ndimage.affine_transform(
            image, [[a, 0], [d, c]], [b, e], order=1, mode="grid-constant"
        )
        np.testing.assert_allclose(actual, expected, atol=1e-5)
