import io
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from hedgerow import ObjectDetector
from hedgerow.detection.grouping import group_windows
from hedgerow.detection.inputs import to_grayscale
from hedgerow.detection.opencv_xml import write_xml
from hedgerow.detection.scanner import Scanner
from tests.detection import reference


def find_windows(scanner, image, scale_factor=1.1, n_jobs=None):
    boxes, margins = scanner.find_windows(image, scale_factor, (0, 0), (10**6, 10**6), n_jobs)
    return sorted((*box, margin) for box, margin in zip(boxes.tolist(), margins, strict=True))


@pytest.mark.parametrize("cascade_type", reference.CASCADE_TYPES)
def test_the_scan_matches_the_reference(cascade_type):
    cascade, image = (
        reference.make_random_cascade(cascade_type),
        reference.make_noise_image(37, 290),
    )
    expected = reference.scan_image(cascade, image, 1.5)
    assert len(expected) > 10
    assert find_windows(Scanner(cascade), image, 1.5) == expected


@pytest.mark.parametrize("shape", [(11, 13), (10, 50), (50, 12), (12, 14), (200, 15), (1, 1)])
def test_images_about_the_size_of_the_window(shape):
    cascade = reference.make_random_cascade("tilted", sizes=(1,))
    image = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
    assert find_windows(Scanner(cascade), image, 1.05) == reference.scan_image(cascade, image, 1.05)


@pytest.mark.parametrize("cascade_type", reference.CASCADE_TYPES)
@pytest.mark.parametrize("window", [(13, 11), (70, 24)])
def test_opencv_finds_the_same_windows_with_our_file(cv2, tmp_path, cascade_type, window):
    write_xml(
        reference.make_random_cascade(cascade_type, window, seed=1),
        path := tmp_path / "cascade.xml",
    )
    image = reference.make_noise_image(345, 571)  # several tiles each way
    expected = cv2.CascadeClassifier(str(path)).detectMultiScale(image, 1.45, 0)
    assert len(expected) > 100
    assert reference.sort_boxes(
        ObjectDetector.from_xml(path).detect(image, 1.45, 0)
    ) == reference.sort_boxes(expected)


def test_stock_cascades_give_opencvs_boxes(cv2, portrait):
    image, paths = to_grayscale(portrait), sorted(Path(cv2.data.haarcascades).glob("*.xml"))
    assert paths
    for path in paths:
        ours, theirs = ObjectDetector.from_xml(path), cv2.CascadeClassifier(str(path))
        for neighbors in 0, 1:
            expected = theirs.detectMultiScale(image, 1.1, neighbors)
            assert reference.sort_boxes(ours.detect(image, 1.1, neighbors)) == reference.sort_boxes(
                expected
            ), path


def test_size_limits_choose_opencvs_levels(cv2, portrait):
    path = cv2.data.haarcascades + "haarcascade_frontalface_default.xml"
    image, limits = to_grayscale(portrait), {"minSize": (60, 60), "maxSize": (80, 80)}
    theirs = cv2.CascadeClassifier(path).detectMultiScale(image, 1.1, 0, **limits)
    ours = ObjectDetector.from_xml(path).detect(image, 1.1, 0, min_size=60, max_size=(80, 80))
    assert len(ours)
    assert reference.sort_boxes(ours) == reference.sort_boxes(theirs)


def test_real_images_give_opencvs_boxes(cv2, data_directory):
    path = cv2.data.haarcascades + "haarcascade_frontalface_default.xml"
    ours, theirs = ObjectDetector.from_xml(path), cv2.CascadeClassifier(path)
    with tarfile.open(data_directory / "faces" / "mit_cmu.tar.gz") as archive:
        files = [archive.extractfile(m).read() for m in archive if m.name.endswith(".png")]
    for content in sorted(files, key=len)[:60:6]:
        image = to_grayscale(Image.open(io.BytesIO(content)))
        assert reference.sort_boxes(ours.detect(image)) == reference.sort_boxes(
            theirs.detectMultiScale(image)
        )


@pytest.mark.parametrize("neighbors", [1, 2, 4])
def test_grouping_matches_opencv(cv2, neighbors):
    rng = np.random.default_rng(neighbors)
    centers = rng.integers([0, 0, 10, 10], [200, 200, 90, 90], (150, 4))
    windows = centers[rng.integers(150, size=600)] + rng.integers(-2, 3, (600, 4))
    expected, sizes = cv2.groupRectangles(windows.tolist(), neighbors, 0.2)
    boxes, scores = group_windows(windows, rng.random(600), neighbors)
    assert reference.sort_boxes(boxes) == reference.sort_boxes(expected)
    assert scores.astype(int).tolist() == sorted(np.ravel(sizes), reverse=True)


def test_concurrent_scans_give_the_serial_result():
    scanner, image = (
        Scanner(reference.make_random_cascade("trees")),
        reference.make_noise_image(200, 300),
    )
    expected = find_windows(scanner, image, n_jobs=1)
    with ThreadPoolExecutor(3) as pool:
        assert all(
            windows == expected for windows in pool.map(find_windows, [scanner] * 3, [image] * 3)
        )


def test_no_hit_is_lost_when_every_window_passes():
    cascade = reference.make_random_cascade("lbp", sizes=(1,))
    cascade.stage_thresholds[:] = -9
    assert (
        len(find_windows(Scanner(cascade), reference.make_noise_image(210, 312), scale_factor=100))
        == 100 * 150
    )
