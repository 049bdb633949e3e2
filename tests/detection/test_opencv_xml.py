import contextlib
import re

import numpy as np
import pytest

from hedgerow import ObjectDetector
from hedgerow.detection.opencv_xml import read_xml, write_xml
from tests.detection import reference

CURRENT_XML = """<?xml version="1.0"?>
<opencv_storage><cascade><stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>10</height><width>12</width>
<stages><_><stageThreshold>-0.5</stageThreshold><weakClassifiers>
  <_><internalNodes>1 0 0 -0.03 -1 -2 0 0.02</internalNodes><leafValues>.8 -.9 .1</leafValues></_>
</weakClassifiers></_></stages>
<features><_><rects><_>6 1 4 3 -1.</_><_>6 1 2 3 2.</_></rects><tilted>1</tilted></_></features>
</cascade></opencv_storage>"""
FEATURE = "<feature><rects><_>6 1 4 3 -1.</_><_>6 1 2 3 2.</_></rects><tilted>1</tilted></feature>"
LEGACY_XML = f"""<opencv_storage><plate type_id="opencv-haar-classifier"><size>12 10</size>
<stages><_><trees><_>
  <_>{FEATURE}<threshold>-0.03</threshold><left_node>1</left_node><right_val>.8</right_val></_>
  <_>{FEATURE}<threshold>0.02</threshold><left_val>-.9</left_val><right_val>.1</right_val></_>
</_></trees><stage_threshold>-0.5</stage_threshold><parent>-1</parent></_></stages>
</plate></opencv_storage>"""


def parse_text(tmp_path, text, encoding="utf-8"):
    (tmp_path / "cascade.xml").write_text(text, encoding)
    return read_xml(tmp_path / "cascade.xml")


@pytest.mark.parametrize("cascade_type", reference.CASCADE_TYPES)
def test_a_cascade_survives_writing_and_reading(tmp_path, cascade_type):
    write_xml(cascade := reference.make_random_cascade(cascade_type), tmp_path / "cascade.xml")
    assert reference.are_cascades_equal(read_xml(tmp_path / "cascade.xml"), cascade)


def test_both_formats_are_read_alike(tmp_path):
    cascade = parse_text(tmp_path, CURRENT_XML)
    assert cascade.children.tolist() == [[1, 0], [0, 0]]
    assert np.allclose(cascade.leaves, [[0, 0.8], [-0.9, 0.1]])
    assert reference.are_cascades_equal(cascade, parse_text(tmp_path, LEGACY_XML))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_is_read(tmp_path, encoding):
    edited = CURRENT_XML.replace("\n", "\r\n")
    assert reference.are_cascades_equal(
        parse_text(tmp_path, edited, encoding), parse_text(tmp_path, CURRENT_XML)
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("6 1 4 3", "2 1 4 3", "is outside the 12x10 window"),  # it would fit if it were upright
        ("6 1 4 3", "6 4 4 3", "is outside the 12x10 window"),
        ("6 1 4 3", "6 1 -4 3", "is outside the 12x10 window"),
        ("6 1 4 3", "6 1 4.5 3", "32-bit integers"),
        ("6 1 4 3", "6 1 4", "4 numbers, not 5"),
        ("1 0 0 -0.03", "1 0 7 -0.03", "feature 7, but there are 1"),
        ("1 0 0 -0.03", "1 -3 0 -0.03", "leaf 3, but there are 3"),
        ("1 0 0 -0.03", "1 1 0 -0.03", "don't form a tree"),
        ("1 0 0 -0.03", "2 0 0 -0.03", "don't form a tree"),
        ("-1 -2 0", "1 -2 0", "don't form a tree"),
        (".8 -.9", "1e99 -.9", "leaves must be finite"),
        ("<width>12", "<width>100000", "each side must be from 3 to 256"),
        ("HAAR", "HOG", "'HOG', not HAAR or LBP"),
        ("stageThreshold", "other", "<stageThreshold> is missing"),
        ("</opencv_storage>", "", "no element found"),
        ("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>', "Entities"),
    ],
)
def test_an_invalid_file_is_rejected_with_its_cause(tmp_path, old, new, message):
    with pytest.raises(ValueError, match=f"cascade.xml isn't a usable .*{message}"):
        parse_text(tmp_path, CURRENT_XML.replace(old, new))


@pytest.mark.parametrize("cascade_type", ["trees", "tilted", "lbp", "old"])
def test_a_corrupt_file_is_rejected_or_is_safe_to_scan_with(tmp_path, cascade_type):
    path = tmp_path / "cascade.xml"
    rng = np.random.default_rng(0)
    image = reference.make_noise_image(30, 40)
    if cascade_type != "old":
        write_xml(reference.make_random_cascade(cascade_type, sizes=(1, 2)), path)
    tokens = re.findall(
        r"<[^>]*>|[^<\s]+|\s+", LEGACY_XML if cascade_type == "old" else path.read_text()
    )
    edge_values = [
        "",
        "-1",
        "0",
        "1",
        "2",
        "3",
        "13",
        "256",
        "2147483647",
        "-2147483648",
        "3e38",
        "nan",
    ]
    scan_count = 0
    for _ in range(250):
        corrupted = tokens.copy()
        for index in rng.integers(len(tokens), size=rng.integers(1, 3)):
            corrupted[index] = rng.choice(tokens if tokens[index].startswith("<") else edge_values)
        path.write_text("".join(corrupted))
        detector = None
        with contextlib.suppress(ValueError):
            detector = ObjectDetector.from_xml(path)
        if detector:
            boxes, scores = detector.detect(image, 1.3, 0, return_scores=True)
            assert (boxes[:, :2] + boxes[:, 2:] <= (40, 30)).all()
            assert np.isfinite(scores).all()
            scan_count += 1
    assert 10 < scan_count < 240
