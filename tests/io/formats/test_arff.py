import numpy as np
import pandas as pd
import pytest

from hedgerow.exceptions import InputError

HEADER = """% A comment
@relation 'a relation'
@attribute 'start date' DATE "dd/MM/yyyy 'at' HH:mm"
@ATTRIBUTE\tsize\tinteger
@attribute code {1, 2} % a comment after a nominal list
@attribute class{no,'it\\'s, yes'}
@data
"""
DENSE = "'01/02/2024 at 10:30',0.75,2,'it\\'s, yes'\n?,?,1,no % a comment\n"


@pytest.mark.parametrize(
    "rows",
    [
        DENSE,
        "'01/02/2024 at 10:30'\t0.75\t2\t\"it's, yes\"\n\n? , ? , 1 , no\n",
        "{0 '01/02/2024 at 10:30', 1 0.75, 2 2, 3 'it\\'s, yes'}\n{0 ?, 1 ?}\n",
    ],
    ids=["commas", "tabs", "sparse"],
)
def test_values_follow_the_specification(read_content, rows):
    data = read_content(HEADER + rows, "a.arff")
    assert [column.column_type for column in data.columns] == ["date", "number", "category"]
    assert data.X["start date"][0] == pd.Timestamp("2024-02-01 10:30")
    np.testing.assert_array_equal(data.X["size"], [0.75, np.nan])
    assert data.X.code.tolist() == ["2", "1"]
    assert (data.y.tolist(), data.sample_weight) == (["it's, yes", "no"], None)


def test_instance_weights(read_content):
    data = read_content(HEADER + DENSE + "?,3,1,no, {5}\n{1 4}, {0.5}\n{}\n", "a.arff")
    assert data.sample_weight.tolist() == [1, 1, 5, 0.5, 1]
    assert (data.schema.target, data.X.shape) == ("class", (5, 3))


def test_long_nominal_list_with_comment(read_content):
    values = ", ".join(f"v{index}" for index in range(5000))
    header = f"@relation r\n@attribute a {{{values}}} % comment\n@attribute y {{p,q}}\n@data\n"
    assert read_content(header + "v1,p\nv2,q\nv1,q\n", "a.txt").X.a.tolist() == ["v1", "v2", "v1"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n", "Line 1 .* expected @attribute"),
        ("@attribute bag relational\n", "type of 'bag'"),
        (HEADER, "no rows"),
        (HEADER + "?,1,1\n", "Line 8 .* expected 4 values, but found 3"),
        (HEADER + "?,1,1,'no\n", "quote is not closed"),
        (HEADER + "{9 1}\n", "index below 4"),
        (HEADER + "?,1,3,no\n", "'code' .* '3' is not a declared value"),
        (HEADER + "?,big,1,no\n", "'size' .* 'big'"),
        (HEADER + "2024-01-02,1,1,no\n", "'start date' .* match format"),
    ],
    ids=lambda value: value[-12:],
)
def test_invalid_file_is_refused(read_content, content, message):
    with pytest.raises(InputError, match=message):
        read_content(content, "a.arff")
