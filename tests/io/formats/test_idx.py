import gzip

import numpy as np
import pytest

from hedgerow.io.dataset import read_dataset, read_with_schema


def encode_idx(array):
    return bytes([0, 0, 8, array.ndim]) + np.array(array.shape, ">u4").tobytes() + array.tobytes()


@pytest.fixture
def digits(write_file):
    images = np.random.default_rng(0).integers(0, 256, (9, 4, 5), np.uint8)
    labels = np.arange(9, dtype=np.uint8) % 3
    write_file(gzip.compress(encode_idx(images[:6])), "train-images-idx3-ubyte.gz")
    write_file(encode_idx(labels[:6]), "train-labels.idx1-ubyte")
    write_file(encode_idx(images[6:]), "t10k-images-idx3-ubyte")
    write_file(encode_idx(labels[6:]), "t10k-labels-idx1-ubyte")
    return images, labels


def test_idx(tmp_path, digits):
    data = read_dataset(tmp_path)
    assert (data.input_type, data.X.dtype, len(data)) == ("images", np.uint8, 6)
    np.testing.assert_array_equal(np.concatenate([data.X, data.test.X]), digits[0])
    np.testing.assert_array_equal(np.concatenate([data.y, data.test.y]), digits[1])
    np.testing.assert_array_equal(read_with_schema(tmp_path, data.schema).X, data.test.X)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"hello", "isn't an IDX file"),
        (encode_idx(np.zeros((3, 4, 5), np.uint8))[:-1], "should hold 60 values, and has 59"),
        (encode_idx(np.zeros((2, 4, 5), np.uint8)), "2 images but .* 3 labels"),
        (bytes([0, 0, 8, 3]) + b"\xff" * 12, "the limit"),
    ],
    ids=["text", "short", "unequal", "huge"],
)
def test_broken_idx(tmp_path, write_file, digits, content, message):
    write_file(content, "t10k-images-idx3-ubyte")
    with pytest.raises(ValueError, match=message):
        read_dataset(tmp_path)
