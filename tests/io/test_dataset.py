"""Data from Python, and the columns that are not features."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy import sparse

from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.dataset import as_dataset, convert_with_schema, read_dataset, read_with_schema
from tests.io.helpers import assert_datasets_equal, make_people

FRAME = make_people()


@pytest.fixture
def clean(read_content):
    return read_content(FRAME.to_csv(index=False))


def test_frames(clean):
    X, y = FRAME.drop(columns="label"), FRAME.label
    assert_datasets_equal(as_dataset(FRAME), clean)
    assert_datasets_equal(
        as_dataset(FRAME.iloc[:, ::-1], "label").take(slice(None)), as_dataset(X.iloc[:, ::-1], y)
    )
    assert_datasets_equal(as_dataset(X.convert_dtypes(), y.astype("category")), clean)
    assert_datasets_equal(as_dataset(X.astype(object), y.tolist()), clean)
    assert_datasets_equal(convert_with_schema(FRAME.iloc[:, ::-1], None, clean.schema), clean)


def test_polars(clean):
    polars = pytest.importorskip("polars")
    frame = polars.from_pandas(FRAME).with_columns(polars.col("city").cast(polars.Categorical))
    assert_datasets_equal(as_dataset(frame.drop("label"), frame["label"]), clean)
    assert_datasets_equal(as_dataset(frame.lazy()), clean)
    pd.testing.assert_frame_equal(clean.schema.convert(frame), clean.X)


def test_arrays_stay_as_they_are():
    X, y = np.random.default_rng(0).normal(size=(6, 2)), ["1", "2"] * 3
    data = as_dataset(X, y, group=["a", "a", None, None, "b", "A "])
    assert data.X is X
    assert (data.y.tolist(), data.groups.tolist()) == (y, [0, 0, 1, 2, 3, 0])
    assert sparse.issparse(as_dataset(sparse.coo_matrix(X), y).X)
    assert as_dataset(X, [0.0, 1.0, np.nan] * 2).y.tolist() == [0, 1, 0, 1]
    assert as_dataset(["a cat", "a dog"], [0, 1]).input_type == "text"
    assert as_dataset(np.zeros((2, 4, 4), np.uint8), [0, 1]).input_type == "images"
    assert [c.column_type for c in as_dataset([[1, "a"], [2, "b"]], [0, 1]).columns] == [
        "number",
        "category",
    ]


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (np.zeros((3, 2)), [0, 1], "3 rows, but y has 2"),
        (np.zeros(3), [0, 1, 0], "must have rows and columns"),
        (np.eye(2) + 1j, [0, 1], "Complex"),
        (sparse.coo_array(np.ones(2)), [0, 1], "must have rows and columns"),
        (np.zeros((0, 2)), [], "must have rows and columns"),
        (np.zeros((2, 2)), np.eye(2), "one label for each row"),
        (np.zeros((2, 2)), None, "y is missing"),
        (FRAME[:0], None, "is empty"),
        (pd.DataFrame(), None, "no columns"),
    ],
)
def test_wrong_python_input(X, y, message):
    with pytest.raises(ValueError, match=message):
        as_dataset(X, y)


@pytest.mark.parametrize(
    "y",
    [
        [" >50K", "a  b"],
        ["null", "alt"],
        [0, 2**62],
        [False, True],
        pd.Categorical([3, 1], [1, 2, 3]),
    ],
    ids=str,
)
def test_labels_from_python_come_back_as_they_are(y):
    data = as_dataset(np.eye(2), y)
    assert data.y.tolist() == convert_with_schema(np.eye(2), y, data.schema).y.tolist() == list(y)


def test_codes_match_however_they_are_typed():
    schema = as_dataset(pd.DataFrame({"zip": ["01234", "55555"], "y": [0, 1]})).schema
    actual = schema.convert(pd.DataFrame({"zip": [1234.0, np.nan, 55555.0]})).zip
    assert actual.astype(object).fillna("").tolist() == ["01234", "", "55555"]


def test_public_data(data_directory):
    vowel = read_dataset(data_directory / "tabular" / "vowel.csv.gz", group="speaker")
    assert (len(vowel.schema.classes), vowel.groups.max(), vowel.X.shape) == (11, 14, (990, 10))
    adult = read_dataset(data_directory / "tabular" / "adult.csv.gz")
    assert (adult.X.isna().any(axis=1).sum(), (adult.y == ">50K").sum()) == (3620, 11687)
    assert adult.leakage_columns == []


@pytest.mark.parametrize("parameter", ["y", "group", "sample_weight", "time"])
def test_indexes_in_different_orders_are_refused(parameter):
    X = FRAME[["age", "income"]].sort_values("income")
    arguments = {"y": FRAME.label.loc[X.index], parameter: FRAME.age % 2}
    with pytest.raises(InputError, match=f"indexes of X and {parameter} have the same labels"):
        as_dataset(X, **arguments)


def test_test_indexes_in_different_orders_are_refused(clean):
    with pytest.raises(InputError, match="indexes of X and y"):
        convert_with_schema(FRAME.sort_values("income"), FRAME.label, clean.schema)


def test_unrelated_indexes_match_by_position():
    X = FRAME[["age", "income"]][30:]
    assert as_dataset(X, pd.Series(FRAME.label[30:].tolist())).y.tolist() == list(FRAME.label[30:])


def test_mixed_object_column_keeps_typed_numbers():
    frame = pd.DataFrame({"x": [1.125, "7,50", "8,25", 2], "y": [0, 1, 0, 1]})
    assert as_dataset(frame).X.x.tolist() == [1.125, 7.5, 8.25, 2]


def test_weight_time_and_ids_follow_their_rows(read_content):
    frame = FRAME.assign(weight=np.arange(60) / 2, label=FRAME.label.where(FRAME.index != 3))
    data = read_content(frame.to_csv(index=False), sample_weight="Weight", time="joined")
    expected = frame.drop(index=3)[10:20]
    subset = data.take(slice(10, 20))
    assert (data.schema.target, list(data.X)) == ("label", ["age", "income", "city"])
    assert subset.sample_weight.tolist() == expected.weight.tolist()
    assert subset.times.tolist() == [date.timestamp() for date in expected.joined]
    assert subset.ids["id"].tolist() == expected["id"].astype(str).tolist()
    assert data.describe()[-2:] == ["  weight: weight", "  time: joined"]
    assert all(isinstance(diagnostic, DataWarning) for diagnostic in data.diagnostics)


@pytest.mark.parametrize("time", ["joined", "id"])
def test_time_is_a_feature_only_on_request(time):
    assert time not in as_dataset(FRAME, time=time).X
    assert time in as_dataset(FRAME, time=time, time_as_feature=True).X


def test_time_column_takes_its_format_from_types(read_content):
    content = "day,x,y\n01/02/2024,1,a\n02/01/2024,2,b\n"
    with pytest.raises(InputError, match="day-first"):
        read_content(content, time="day")
    assert (
        np.diff(read_content(content, time="day", types={"day": "day-first"}).times) == -30 * 86400
    )


def test_weights_and_times_as_arrays():
    times = np.array(["2024-01-02", "2024-01-01"], "M8[D]")
    data = as_dataset(np.eye(2), [0, 1], sample_weight=[1, 3], time=times)
    assert (data.sample_weight.tolist(), np.diff(data.times).tolist()) == ([1, 3], [-86400])


def test_test_data_has_weights_if_the_column_is_present(write_file):
    schema = as_dataset(FRAME, sample_weight="age").schema
    weighted = read_with_schema(write_file(FRAME.to_csv(index=False)), schema)
    assert weighted.sample_weight.tolist() == FRAME.age.tolist()
    assert convert_with_schema(FRAME.drop(columns="age"), None, schema).sample_weight is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sample_weight": [1, -2, 1]}, "row 2 .* weight 'sample_weight' is '-2'"),
        ({"sample_weight": [1, 1, None]}, "row 3 .* is missing"),
        ({"sample_weight": [0, 0, 0]}, "every weight"),
        ({"sample_weight": [1, 1]}, "3 rows, but sample_weight has 2"),
        ({"time": ["2024-01-01", None, "2024-01-03"]}, "row 2 .* time 'time' is missing"),
    ],
)
def test_invalid_weights_and_times(options, message):
    with pytest.raises(InputError, match=message):
        as_dataset(np.eye(3), [0, 1, 0], **options)


def test_target_cannot_have_another_role():
    with pytest.raises(InputError, match="both the target and the group"):
        as_dataset(FRAME, "label", group="label")


@pytest.mark.parametrize(
    ("header", "cause"),
    [("v1,v2,,", "has no name"), ("v1,v2,,remark", "has a value in only 4 of 400 rows")],
)
def test_implausible_default_target_is_refused(read_content, header, cause):
    rows = [
        f"{['ham', 'spam'][i % 2]},text number {i},,{f'stray {i}' * (i % 100 == 7)}\n"
        for i in range(400)
    ]
    content = header + "\n" + "".join(rows)
    with pytest.raises(InputError, match=f"{cause}.*The candidates are 'v1'"):
        read_content(content)
    assert len(read_content(content, target="v1")) == 400


def test_continuous_default_target_lists_candidates():
    with pytest.raises(InputError, match=r"regression.*The candidates are 'label' and 'city'"):
        as_dataset(FRAME[["label", "city", "income"]])


def test_headerless_categories_keep_a_repeated_first_row(tmp_path):
    rows = [f"{'xyz'[index % 3]},{'pq'[index % 5 > 1]},{'ab'[index % 2]}\n" for index in range(40)]
    (tmp_path / "a.csv").write_text("".join(rows))
    data = read_dataset(tmp_path / "a.csv")
    assert (len(data), data.schema.target) == (40, "column_3")


def test_truncated_last_row_is_not_a_footer(tmp_path):
    (tmp_path / "a.csv").write_text("brand,x,y\nBP,1,a\nEsso,2,b\nShell\n")
    with pytest.raises(InputError, match="Line 4"):
        read_dataset(tmp_path / "a.csv")


@pytest.mark.parametrize(("effect", "expected"), [(0, "id"), (0.5, "category"), (1, "id")])
def test_repeated_id_is_a_feature_if_it_predicts_without_leaking(effect, expected):
    rng = np.random.default_rng(0)
    keys = rng.integers(0, 300, 2000)
    y = np.where(rng.random(2000) < effect, keys % 2, rng.integers(0, 2, 2000))
    data = as_dataset(pd.DataFrame({"manager_id": keys, "x": rng.random(2000)}), y)
    assert data.columns[0].column_type == expected


@pytest.mark.parametrize(
    "convert",
    [
        lambda frame: frame.to_dict("list"),
        lambda frame: frame.to_dict("records"),
        lambda frame: frame.to_records(index=False),
        pa.record_batch,
    ],
    ids=["columns", "records", "structured array", "record batch"],
)
def test_other_containers_match_the_frame(convert):
    assert_datasets_equal(as_dataset(convert(make_people())), as_dataset(make_people()))
