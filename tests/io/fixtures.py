import pytest

from hedgerow.io.dataset import read_dataset


@pytest.fixture
def write_file(tmp_path):
    def write_content(content, name="data.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_content


@pytest.fixture
def read_content(write_file):
    def read_as_file(content, name="data.csv", **options):
        return read_dataset(write_file(content, name), **options)

    return read_as_file
