import pickle

import numpy as np
import pytest
from PIL import Image
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

import hedgerow
from hedgerow import ObjectDetector
from hedgerow._utils.cancellation import cancel_when
from hedgerow._utils.progress import ProgressTask
from hedgerow.detection import recall_curve
from hedgerow.detection.haar_features import IntegralWindows
from hedgerow.detection.inputs import to_grayscale
from hedgerow.detection.negatives import NegativeMiner, build_atlas
from hedgerow.exceptions import CancelledError
from tests.detection import reference

FAST_PARAMS = {"n_samples": 200, "max_stages": 3, "false_rate": 0}


def assert_top_boxes_match(detector, image, truth):
    # Few windows fit a small sign, and which were mined depends on the processor's vectors.
    boxes, scores = detector.detect(image, min_neighbors=1, return_scores=True)
    curve = recall_curve([(boxes[: len(truth)], scores[: len(truth)])], [truth], 0.5)
    assert curve.recall[-1] == 1


def test_a_trained_detector_finds_new_objects(trained_detector, scene):
    assert trained_detector.window_ == (31, 19)
    assert "target false rate of 0.0001 was met" in trained_detector.stop_reason_
    assert (trained_detector.stages_["recall"] >= 0.99).all()
    assert (trained_detector.stages_["false_rate"] <= 0.5).all()
    assert_top_boxes_match(trained_detector, *scene)


def test_training_on_boxes(scene, backgrounds):
    image, boxes = scene
    detector = ObjectDetector((20, 12), n_samples=300, false_rate=1e-3)
    detector.fit([image, image[::-1], image], backgrounds, [boxes, [], boxes])
    assert_top_boxes_match(detector, *scene)


def test_mirroring_finds_mirror_images(signs, backgrounds, scene):
    detector = ObjectDetector(n_samples=400, false_rate=1e-3, mirror=True).fit(signs, backgrounds)
    assert_top_boxes_match(
        detector, scene[0][:, ::-1], [[240 - x - w, y, w, h] for x, y, w, h in scene[1]]
    )


def test_opencv_gives_our_boxes_with_our_file(cv2, trained_detector, scene, tmp_path):
    trained_detector.to_xml(tmp_path / "signs.xml")
    expected = cv2.CascadeClassifier(str(tmp_path / "signs.xml")).detectMultiScale(scene[0])
    assert reference.sort_boxes(trained_detector.detect(scene[0])) == reference.sort_boxes(expected)


def test_threads_do_not_change_the_cascade(signs, backgrounds):
    one, two = (ObjectDetector(**FAST_PARAMS, n_jobs=n).fit(signs, backgrounds) for n in (1, 2))
    assert reference.are_cascades_equal(one.cascade_, two.cascade_)


def test_a_stopped_run_resumes_to_the_same_cascade(signs, backgrounds, tmp_path, capsys):
    path = tmp_path / "work"
    with cancel_when(lambda: "Stage  1" in capsys.readouterr().err), pytest.raises(CancelledError):
        ObjectDetector(**FAST_PARAMS, verbose=True, n_jobs=1).fit(
            signs, backgrounds, checkpoint=path
        )
    resumed = ObjectDetector(**FAST_PARAMS, verbose=True).fit(signs, backgrounds, checkpoint=path)
    assert "Resuming after stage 1." in capsys.readouterr().err
    uninterrupted = ObjectDetector(**FAST_PARAMS).fit(signs, backgrounds)
    assert reference.are_cascades_equal(resumed.cascade_, uninterrupted.cascade_)
    ObjectDetector(**FAST_PARAMS, verbose=True).fit(signs[1:], backgrounds, checkpoint=path)
    assert "Restarting" in capsys.readouterr().err


def test_a_file_that_is_not_a_checkpoint_is_not_overwritten(signs, backgrounds, tmp_path):
    (path := tmp_path / "notes").write_text("mine")
    with pytest.raises(ValueError, match="isn't a checkpoint"):
        ObjectDetector().fit(signs, backgrounds, checkpoint=path)
    assert path.read_text() == "mine"


def test_mined_windows_pass_the_cascade_and_never_repeat(backgrounds):
    cascade = reference.make_random_cascade("stumps", sizes=(3, 5))
    miner = NegativeMiner(build_atlas(backgrounds, ProgressTask()))
    # With the same seed, the second call starts with the same views.
    windows = np.concatenate(
        [
            miner.mine_windows(cascade, 200, 0.1, np.random.default_rng(0), ProgressTask())[0]
            for _ in range(2)
        ]
    )
    assert len(np.unique(windows, axis=0)) == 400
    assert IntegralWindows(windows).apply_cascade(cascade).mean() > 0.99


def test_the_stop_reason_names_exhausted_backgrounds(signs):
    detector = ObjectDetector(n_samples=200).fit(signs, [reference.make_noise_image(60, 60)])
    assert detector.stop_reason_.startswith("The backgrounds ran out")


CONSTANT_IMAGE = np.full((30, 30), 7, np.uint8)


@pytest.mark.parametrize(
    ("params", "arguments", "message"),
    [
        ({}, {"positives": []}, "needs both"),
        ({}, {"positives": [CONSTANT_IMAGE]}, "two examples or more"),
        ({}, {"positives": [CONSTANT_IMAGE] * 9}, "positives have too little contrast"),
        ({}, {"backgrounds": [CONSTANT_IMAGE]}, "backgrounds have too little contrast"),
        ({}, {"backgrounds": [CONSTANT_IMAGE[:2, :9]]}, "smaller than the 31x19 window"),
        ({}, {"boxes": [[]]}, "30 positives, but boxes for 1"),
        ({}, {"boxes": [[0, 0, 0, 5]] * 30}, "positive size"),
        ({}, {"boxes": [[90, 0, 9, 9]] * 30}, "mostly outside"),
        ({"window": (2, 24)}, {}, "from 3 to 256"),
        ({"window": (24.5, 24)}, {}, "whole pixels"),
    ],
)
def test_invalid_training_input_is_rejected(signs, backgrounds, params, arguments, message):
    with pytest.raises(ValueError, match=message):
        ObjectDetector(**params).fit(
            **{"positives": signs, "backgrounds": backgrounds, **arguments}
        )


def test_the_face_detector_finds_a_face_in_every_image_type(portrait, tmp_path):
    detector, gray = ObjectDetector.faces(), to_grayscale(portrait)
    assert_top_boxes_match(detector, portrait, [[52, 36, 74, 74]])
    Image.fromarray(portrait).save(tmp_path / "a.png")
    opaque = np.dstack([portrait, np.full_like(gray, 255)])
    for image in (
        *(tmp_path / "a.png", Image.fromarray(portrait), opaque, portrait / 255),
        *(gray.tolist(), gray[..., None], np.asfortranarray(gray), gray * np.uint16(257)),
    ):
        assert np.array_equal(detector.detect(image), detector.detect(portrait))


def test_a_12_bit_array_is_scaled_by_its_bit_depth(portrait):
    gray = to_grayscale(portrait)
    twelve_bit = np.rint(gray * (4095 / 255)).astype(np.uint16)
    np.testing.assert_array_equal(to_grayscale(twelve_bit), gray)


@pytest.mark.parametrize(
    ("image", "options", "message"),
    [
        (np.zeros((0, 5)), {}, "shape"),
        (np.zeros((3, 30, 30)), {}, "shape"),
        (np.full((30, 30), np.nan), {}, "range from nan"),
        (np.full((30, 30), -1), {}, "range from -1"),
        (CONSTANT_IMAGE, {"scale_factor": 1}, "scale_factor"),
        (CONSTANT_IMAGE, {"min_neighbors": -1}, "min_neighbors"),
        (CONSTANT_IMAGE, {"min_size": 40, "max_size": 30}, "exceeds max_size='30x30'"),
    ],
)
def test_invalid_detection_input_is_rejected(trained_detector, image, options, message):
    with pytest.raises(ValueError, match=message):
        trained_detector.detect(image, **options)


def test_no_detections_give_empty_arrays(trained_detector):
    for options in {}, {"min_size": 500}, {"scale_factor": 1e300}:
        boxes, scores = trained_detector.detect(CONSTANT_IMAGE, return_scores=True, **options)
        assert (boxes.shape, scores.shape) == ((0, 4), (0,))


def test_a_detector_is_saved_pickled_and_cloned(trained_detector, scene, tmp_path):
    expected = trained_detector.detect(scene[0])
    hedgerow.save(trained_detector, tmp_path / "signs.hedgerow")
    for copy in (
        hedgerow.load(tmp_path / "signs.hedgerow"),
        pickle.loads(pickle.dumps(trained_detector)),
    ):
        assert np.array_equal(copy.detect(scene[0]), expected)
        assert copy.stop_reason_ == trained_detector.stop_reason_
    with pytest.raises(NotFittedError):
        clone(trained_detector).detect(scene[0])


def test_a_second_box_on_an_object_is_a_false_positive():
    detections = [[0, 0, 10, 10], [1, 0, 10, 10], [50, 0, 10, 10]], [5, 9, 5]
    curve = recall_curve(
        [detections, ([], [])], [[[0, 0, 10, 10], [52, 0, 10, 10]], [[0, 0, 5, 5]]]
    )
    assert curve.scores.tolist() == [9, 5]
    assert (curve.found.tolist(), curve.false_positives.tolist()) == ([1, 2], [0, 1])
    assert curve.n_objects == 3


@pytest.mark.parametrize("seed", [4, 6])
def test_a_stage_that_rejects_all_its_validation_negatives_does_not_end_training(
    signs, backgrounds, seed
):
    detector = ObjectDetector(n_samples=400, false_rate=1e-4, random_state=seed)
    detector.fit(signs, backgrounds)
    assert (detector.stages_["overall_false_rate"] > 0).all()
    assert len(detector.detect(reference.make_noise_image(160, 240, seed=99), min_neighbors=0)) < 20
