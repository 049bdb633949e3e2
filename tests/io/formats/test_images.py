import struct

import numpy as np
import pytest
from PIL import Image

from hedgerow.io.formats.images import IMAGE_SUFFIXES, load_image_array, read_image
from hedgerow.io.formats.streams import list_files

PIXELS = np.arange(0, 240, 20, dtype=np.uint8).reshape(3, 4)


def test_listing_skips_hidden_files_and_ignores_case(tmp_path):
    for name in "b.JPG", "a.png", "._a.png", "notes.txt", "sub/c.png", ".cache/d.png":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    files = list_files(tmp_path, IMAGE_SUFFIXES)
    assert [path.relative_to(tmp_path).as_posix() for path in files] == [
        "a.png",
        "b.JPG",
        "sub/c.png",
    ]


def test_exif_rotation_is_applied(tmp_path):
    exif = Image.Exif()
    exif[274] = 6  # to be turned a quarter clockwise
    Image.fromarray(np.rot90(PIXELS)).save(tmp_path / "a.png", exif=exif)
    assert np.array_equal(read_image(tmp_path / "a.png"), PIXELS)


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("a.png", PIXELS.astype(np.uint16) * 257),
        ("a.pgm", PIXELS.astype(np.uint16) * 257),
        ("a.png", np.rint(PIXELS * (4095 / 255)).astype(np.uint16)),
        ("a.tif", PIXELS / np.float32(255)),
    ],
)
def test_deep_images_are_scaled_not_clipped(tmp_path, name, stored):
    Image.fromarray(stored).save(tmp_path / name)
    assert np.array_equal(read_image(tmp_path / name), PIXELS)


@pytest.mark.parametrize(("level", "expected"), [(0, 255 - PIXELS), (255, PIXELS)])
def test_line_art_on_transparent_background_stays_visible(tmp_path, level, expected):
    Image.fromarray(np.dstack([np.full_like(PIXELS, level), PIXELS])).save(tmp_path / "a.png")
    assert np.array_equal(read_image(tmp_path / "a.png"), expected)


@pytest.mark.parametrize(("length", "message"), [(0, "isn't an image"), (45, "can't be read")])
def test_damaged_file_is_named(tmp_path, length, message):
    Image.fromarray(PIXELS).save(path := tmp_path / "a.png")
    path.write_bytes(path.read_bytes()[:length])
    with pytest.raises(ValueError, match=f"a.png {message}"):
        read_image(path)


@pytest.mark.parametrize(("dtype", "suffix"), [(np.float32, "tif"), (np.uint16, "png")])
def test_deep_images_of_a_data_set_share_one_scale(tmp_path, dtype, suffix):
    arrays = []
    for gain in 1, 16:
        Image.fromarray(PIXELS.astype(dtype) * gain).save(tmp_path / f"a.{suffix}")
        arrays.append(load_image_array(tmp_path / f"a.{suffix}"))
    np.testing.assert_allclose(arrays[1], 16 * arrays[0])
    assert len(np.unique(arrays[0])) == PIXELS.size


def test_rotated_jpeg_with_text_as_resolution(tmp_path):
    orientation = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0)
    resolution = struct.pack("<HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + resolution + bytes(4)
    Image.new("L", (40, 20)).save(tmp_path / "a.jpg", exif=exif)
    assert read_image(tmp_path / "a.jpg").size == (20, 40)


def test_200_megapixel_jpeg(tmp_path):
    limit = Image.MAX_IMAGE_PIXELS
    Image.new("L", (16_320, 12_240), 90).save(tmp_path / "a.jpg")
    assert load_image_array(tmp_path / "a.jpg").mean() == pytest.approx(90, abs=1)
    assert limit == Image.MAX_IMAGE_PIXELS


def test_float_image_of_unknown_range_is_scaled_by_its_maximum(tmp_path):
    Image.fromarray(np.array([[0, 0.74, 3.7]], np.float32)).save(tmp_path / "a.tif")
    assert np.asarray(read_image(tmp_path / "a.tif")).tolist() == [[0, 51, 255]]
