"""Object detection against OpenCV, and `CascadeClassifier` on one rare class of a table."""

import io
import tarfile
import tempfile
import time
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import skimage.data
from lightgbm import LGBMClassifier
from PIL import Image
from sklearn.ensemble import AdaBoostClassifier

from benchmarks import data
from benchmarks.harness import HEDGEROW, Benchmark, format_duration, measure_seconds, print_table
from hedgerow import CascadeClassifier, ObjectDetector
from hedgerow.detection import recall_curve
from hedgerow.detection.inputs import to_grayscale

SCANNING_CASES = (
    ("frontalface_default", "stumps", (160, 120)),
    ("frontalface_default", "stumps", (640, 480)),
    ("frontalface_default", "stumps", (1920, 1080)),
    ("frontalface_alt2", "trees", (640, 480)),
    ("fullbody", "stumps, tilted", (640, 480)),
    ("lefteye_2splits", "trees, tilted", (640, 480)),
    ("license_plate_rus_16stages", "stumps, old format", (640, 480)),
    ("lbp_frontalface", "LBP", (640, 480)),
)
ACCURACY_HEADER = "Recall", "False positives", "Recall within 10 false positives"


def load_stock_cascade(name):
    """Return one of OpenCV's cascades, as hedgerow's detector and as OpenCV's."""
    if name == "lbp_frontalface":
        # OpenCV's wheels have no LBP cascade, and it rejects a typo in scikit-image's copy.
        text = Path(skimage.data.lbp_frontal_face_cascade_filename()).read_text("utf-8")
        text = text.replace("featuhre", "feature")
    else:
        text = Path(cv2.data.haarcascades, f"haarcascade_{name}.xml").read_text("utf-8")
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "cascade.xml")
        path.write_text(text, "utf-8")
        return ObjectDetector.from_xml(path), cv2.CascadeClassifier(str(path))


@data.cache_on_disk
def load_archive(name):
    """Return an archive's images as grayscale arrays, and its tables as data frames, by path."""
    contents = {}
    with tarfile.open(data.DATA_DIRECTORY / "faces" / f"{name}.tar.gz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            file = io.BytesIO(archive.extractfile(member).read())
            is_table = member.name.endswith(".csv")
            contents[member.name] = (
                pd.read_csv(file) if is_table else to_grayscale(Image.open(file))
            )
    return dict(sorted(contents.items()))


def load_images(name, directory):
    contents = load_archive(name).items()
    return {Path(path).name: image for path, image in contents if f"/{directory}/" in path}


def load_test_set(name, directory, table_name):
    """Return images, and the true boxes of each."""
    images = load_images(name, directory)
    table = load_archive(name)[f"{name}/{table_name}"]
    boxes = [table.loc[table["image"] == file, list("xywh")].to_numpy() for file in images]
    return list(images.values()), boxes


def has_same_boxes(detector, opencv_detector, image):
    expected = np.reshape(opencv_detector.detectMultiScale(image), (-1, 4))
    return sorted(detector.detect(image).tolist()) == sorted(expected.tolist())


def benchmark_scanning():
    """Whole calls on one image with OpenCV's cascades, with default parameters and every core."""
    cv2.setNumThreads(-1)  # another family may have limited them
    original = Image.fromarray(skimage.data.astronaut()).convert("L")

    def measure_case(name, description, size):
        image = np.asarray(original.resize(size))
        detector, opencv_detector = load_stock_cascade(name)
        is_same = has_same_boxes(detector, opencv_detector, image)
        seconds = measure_seconds(partial(detector.detect, image))
        opencv_seconds = measure_seconds(partial(opencv_detector.detectMultiScale, image))
        return (
            name,
            description,
            "{}x{}".format(*size),
            format_duration(seconds),
            format_duration(opencv_seconds),
            f"**{opencv_seconds / seconds:.1f}x**",
            "yes" if is_same else "no",
        )

    header = "Cascade", "Type", "Image", HEDGEROW, "OpenCV", "Ratio", "Same boxes"
    print_table(header, (measure_case(*case) for case in SCANNING_CASES))


def measure_accuracy(detector, images, true_boxes, min_overlap):
    detections = [detector.detect(image, return_scores=True) for image in images]
    curve = recall_curve(detections, true_boxes, min_overlap)
    recall_within_limit = curve.recall[curve.false_positives <= 10].max(initial=0)
    return f"{curve.recall[-1]:.1%}", curve.false_positives[-1], f"{recall_within_limit:.1%}"


def score_faces():
    """Face cascades on the 130 images of MIT+CMU, with default parameters and an overlap of 0.3."""
    test_set = load_test_set("mit_cmu", "images", "boxes.csv")
    detectors = {HEDGEROW: ObjectDetector.faces()} | {
        f"OpenCV's {name}": load_stock_cascade(name)[0]
        for name in ("frontalface_default", "frontalface_alt")
    }
    rows = ((name, *measure_accuracy(model, *test_set, 0.3)) for name, model in detectors.items())
    print_table(("Cascade", *ACCURACY_HEADER), rows)


def score_cars():
    """`ObjectDetector(mirror=True)` on the UIUC cars, at an overlap of 0.5 (not the set's rule)."""
    positives, backgrounds = (list(load_images("uiuc_cars", d).values()) for d in ("pos", "neg"))
    ObjectDetector(max_stages=1, n_samples=100).fit(positives[:20], backgrounds[:20])  # compiles
    start_time = time.perf_counter()
    detector = ObjectDetector(mirror=True).fit(positives, backgrounds)
    duration = format_duration(time.perf_counter() - start_time)
    print(f"Training {len(detector.stages_['learners'])} stages took {duration}.\n")
    rows = (
        (
            title,
            *measure_accuracy(
                detector, *load_test_set("uiuc_cars", name, f"{name}_boxes.csv"), 0.5
            ),
        )
        for title, name in (("One scale", "test"), ("Many scales", "test_scale"))
    )
    print_table(("Test set", *ACCURACY_HEADER), rows)


def load_one_class(name, label):
    split = data.load_table(name)
    return split._replace(y=split.y == label, y_test=split.y_test == label)


def format_rates(model, split):
    is_accepted = model.predict(split.X_test)
    recall = is_accepted[split.y_test].mean()
    return f"recall {recall:.1%}, false {is_accepted[~split.y_test].mean():.1%}"


IMPLEMENTATIONS = {
    HEDGEROW: partial(CascadeClassifier, random_state=0),
    "LightGBM": partial(
        LGBMClassifier,
        n_estimators=200,
        max_depth=1,
        learning_rate=0.5,
        max_delta_step=2,  # without which it diverges on letter
        is_unbalance=True,
        verbose=-1,
    ),
}
BENCHMARKS = [
    Benchmark(
        "letter, one class",
        partial(load_one_class, "letter", 0),
        IMPLEMENTATIONS | {"scikit-learn": partial(AdaBoostClassifier, n_estimators=200)},
        quality=format_rates,
    ),
    Benchmark(
        "covtype, one class",
        partial(load_one_class, "covtype", 3),
        IMPLEMENTATIONS,
        quality=format_rates,
    ),
]
STUDIES = benchmark_scanning, score_faces, score_cars
