import numpy as np
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import read_with_schema


@pytest.fixture
def read_labels(read_content):
    def read_column(cells, **options):
        rows = "".join(f"{index * 0.37 % 1},{cell}\n" for index, cell in enumerate(cells))
        return read_content("x,y\n" + rows, **options)

    return read_column


def test_rare_variant_joins_its_class(read_labels):
    data = read_labels(["yes", " yes", "no", "no", "Yes"])
    assert data.y.tolist() == ["yes", "yes", "no", "no", "yes"]
    assert data.notes == ["In 'y', read 'Yes' as 'yes' (1 row)."]


def test_frequent_variants_stay_distinct(read_labels):
    assert set(read_labels(["hid", "hId"] * 10).y) == {"hid", "hId"}
    assert "Q" in read_labels([*"abcdefghijq" * 20, "Q"]).y


def test_integer_labels_keep_their_strings(read_labels):
    data = read_labels(["+1", "-1", "+1", "1.0", "10", "NA"])
    assert data.y.tolist() == [1, -1, 1, 1, 10]
    assert list(data.schema.label_strings) == ["-1", "+1", "10"]
    assert data.source_indices.tolist() == [0, 1, 2, 3, 4]
    assert "Dropped 1 row with a blank label." in data.notes


@pytest.mark.parametrize(
    "cells",
    [
        ["true", "false", "unknown"],
        ["1", "None", "2"],
        ["+", "-"],
        ["01", "02"],
        ["0.5", "1.5"],
        ["<5", "5", ">5"],
        ["1k", "2k"],
    ],
    ids=str,
)
def test_other_labels_stay_strings(read_labels, cells):
    assert read_labels(cells).y.tolist() == cells


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["a"] * 5, "is always 'a'"),
        ([""] * 5, "is empty"),
        (np.arange(100) / 7, "100 distinct numbers .* regression"),
        ([f"name{index}" for index in range(100)], "an id or free text"),
        (np.arange(4000) % 2000, "The limit is 1,000 classes"),
    ],
    ids=["constant", "empty", "continuous", "id", "too many"],
)
def test_target_without_classes_is_refused(read_labels, cells, message):
    with pytest.raises(InputError, match=message):
        read_labels(cells)


def test_many_or_rare_classes(read_labels):
    assert len(read_labels(np.arange(500) % 100).schema.classes) == 100
    assert len(read_labels(np.arange(100) / 7, types={"y": "category"}).schema.classes) == 100
    assert read_labels(["a"] * 20 + ["b"] * 20 + ["c"]).schema.classes.tolist() == ["a", "b", "c"]


def test_unknown_test_labels_are_named(read_labels, write_file):
    schema = read_labels([">50K", "<=50K"]).schema
    with pytest.raises(InputError, match=r"unknown labels in 2 rows: '<=50K\.' and '>50K\.'"):
        read_with_schema(write_file("x,y\n1,>50K.\n2,<=50K.\n"), schema)
    assert read_with_schema(write_file("x,y\n1,>50k\n2,\n"), schema).y.tolist() == [">50K"]
