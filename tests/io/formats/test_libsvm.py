import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import dump_svmlight_file

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import as_dataset, read_dataset, read_with_schema

X = sparse.random_array((50, 30), density=0.2, format="csr", rng=0)
Y = np.arange(50) % 3


@pytest.mark.parametrize("zero_based", [False, True])
def test_both_index_bases(tmp_path, zero_based):
    dump_svmlight_file(X, Y, str(tmp_path / "a"), zero_based=zero_based)
    trained_on_array = as_dataset(X.toarray(), Y).schema
    for data in read_dataset(tmp_path / "a"), read_with_schema(tmp_path / "a", trained_on_array):
        np.testing.assert_allclose(data.X.toarray(), X.toarray())
        assert data.y.tolist() == Y.tolist()


def test_ambiguous_base_is_refused_unless_declared(write_file):
    schema = as_dataset(np.eye(3), [0, 1, 1]).schema
    with pytest.raises(InputError, match="neither the index 0 nor 3"):
        read_with_schema(write_file("1 1:4\n", "a.txt"), schema)
    declared = write_file("# Column indices are zero-based\n1 1:4\n", "a.txt")
    assert read_with_schema(declared, schema).X.toarray().tolist() == [[0, 4, 0]]


def test_test_rows_take_the_training_base_and_width(read_content, write_file):
    data = read_content("+1 1:1 3:2\n-1 2:5\n-1\n", "a.txt")
    assert (data.y.tolist(), list(data.schema.label_strings)) == ([1, -1, -1], ["-1", "+1"])
    narrower = read_with_schema(write_file("1 1:4\n", "b.txt"), data.schema)
    assert narrower.X.toarray().tolist() == [[4, 0, 0]]
    wider = read_with_schema(write_file("-1 2:4 9:1\n", "b.txt"), data.schema)
    assert wider.X.toarray().tolist() == [[0, 4, 0]]
    assert "ignored" in wider.notes[0]
    with pytest.raises(InputError, match="has the index 0"):
        read_with_schema(write_file("1 0:4\n", "b.txt"), data.schema)


@pytest.mark.parametrize(
    ("content", "message"),
    [("1 1:1\n0 2:x\n", "can't be read as LIBSVM"), ("1 1:1\n0 2000000000:1\n", "the limit")],
)
def test_invalid_file_is_refused(read_content, content, message):
    with pytest.raises(InputError, match=message):
        read_content(content, "a.svm")
