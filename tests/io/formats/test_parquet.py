import datetime
import decimal
import pickle
import uuid

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import as_dataset, read_dataset
from hedgerow.io.formats.parquet import list_partitions, read_partition
from hedgerow.io.formats.tables import read_table
from tests.io.helpers import assert_datasets_equal, make_people

FRAME = make_people()


def test_unnamed_index_is_dropped(tmp_path):
    FRAME.set_axis(np.arange(60) ** 2).to_parquet(tmp_path / "a.parquet", row_group_size=7)
    assert_datasets_equal(read_dataset(tmp_path / "a.parquet"), as_dataset(FRAME))


def test_named_index_is_not_the_target(tmp_path):
    FRAME.set_index("city").to_parquet(tmp_path / "a.parquet")
    data = read_dataset(tmp_path / "a.parquet")
    assert (data.schema.target, data.X.city.tolist()) == ("label", FRAME.city.tolist())


def test_hive_partitions(tmp_path):
    frame = FRAME.assign(code=np.where(FRAME.age > 50, "007", None))
    frame.to_parquet(tmp_path, partition_cols=["city", "code"])
    (tmp_path / "_SUCCESS").touch()
    actual = read_table(tmp_path, []).to_pandas().sort_values("id")
    assert actual.city.tolist() == frame.city.tolist()
    assert actual.code.fillna("").tolist() == frame.code.fillna("").tolist()
    partition = pickle.loads(pickle.dumps(next(list_partitions(tmp_path))))
    assert next(read_partition(partition)).column_names == list(actual)


def test_files_without_suffix_are_read_in_numeric_order(tmp_path):
    for name, start in ("part-2.parquet", 0), ("part-10", 20), ("part-11.snappy", 40):
        FRAME[start : start + 20].to_parquet(tmp_path / name)
    (tmp_path / "README").write_text("About this data")
    assert_datasets_equal(read_dataset(tmp_path), as_dataset(FRAME))


def test_later_file_adds_a_column(tmp_path):
    FRAME[:30].to_parquet(tmp_path / "0.parquet")
    FRAME[30:].assign(extra=[1, 2] * 15).to_parquet(tmp_path / "1.parquet")
    with pytest.raises(InputError, match=r"end with different columns.*candidates.*'label'"):
        read_dataset(tmp_path)
    data = read_dataset(tmp_path, target="label")
    np.testing.assert_array_equal(data.X.extra, [np.nan] * 30 + [1, 2] * 15)


def test_later_file_adds_a_column_before_the_target(tmp_path):
    FRAME[:30].drop(columns="age").to_parquet(tmp_path / "0.parquet")
    FRAME[30:].to_parquet(tmp_path / "1.parquet")
    assert read_dataset(tmp_path).y.tolist() == FRAME.label.tolist()


@pytest.mark.parametrize("log", ["_delta_log/0.json", ".hoodie/a", "metadata/v1.metadata.json"])
def test_transactional_table_is_refused(tmp_path, log):
    FRAME.to_parquet(tmp_path / "0.parquet")
    (tmp_path / log).parent.mkdir()
    (tmp_path / log).touch()
    with pytest.raises(InputError, match="overwritten rows"):
        read_dataset(tmp_path)


def test_files_with_different_dictionaries(tmp_path):
    values = [["a", "b"] * 2, [f"v{index}" for index in range(200)] * 2]
    for index, part in enumerate(values):
        frame = pd.DataFrame(
            {"c": pd.Categorical(part), "y": pd.Categorical(["p", "q"] * (len(part) // 2))}
        )
        frame.to_parquet(tmp_path / f"{index}.parquet")
    assert read_dataset(tmp_path).X.c.tolist() == values[0] + values[1]


def test_category_of_integers(tmp_path):
    FRAME.astype({"age": "category"}).to_parquet(tmp_path / "a.parquet")
    assert read_dataset(tmp_path / "a.parquet").X.age.tolist() == FRAME.age.astype(str).tolist()


def test_int96_decimal_ids_and_uuids(tmp_path):
    dates = [datetime.datetime(9999, 12, 31), datetime.datetime(2024, 1, 1)] * 2
    uuids = [uuid.UUID(int=index % 2) for index in range(4)]
    table = pa.table(
        {
            "until": dates,
            "account": [decimal.Decimal(10**18 + index) for index in (1, 1, 2, 3)],
            "device": pa.array([value.bytes for value in uuids], pa.uuid()),
            "y": [0, 1, 0, 1],
        }
    )
    path = tmp_path / "a.parquet"
    pq.write_table(table, path, use_deprecated_int96_timestamps=True)
    assert read_table(path, [])["until"].to_pylist() == dates
    data = read_dataset(path, group="account")
    assert data.groups.tolist() == [0, 0, 1, 2]
    assert data.X.device.tolist() == list(map(str, uuids))


def test_nested_column_must_be_ignored(tmp_path):
    table = pa.table({"flag": [True, None], "tags": [[1], [2]], "y": [False, True]})
    pq.write_table(table, tmp_path / "a.parquet")
    with pytest.raises(InputError, match=r"'tags' has type list.*ignored"):
        read_dataset(tmp_path / "a.parquet")
    assert read_dataset(tmp_path / "a.parquet", types={"tags": "ignored"}).y.dtype == bool


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.parquet", "can't be read as Parquet"),
        ("a.xlsx", "can't be read as a workbook"),
        ("a.xlsx.gz", "Extract"),
        ("a.tar.gz", "Extract"),
        ("a.json", "isn't a table"),
    ],
)
def test_wrong_content_is_refused(read_content, name, message):
    with pytest.raises(InputError, match=message):
        read_content("a,b\n", name)


@pytest.mark.parametrize("frame", [FRAME.set_index("city"), FRAME.sample(frac=1, random_state=0)])
def test_index_of_arrow_table_is_not_the_target(frame):
    data = as_dataset(pa.Table.from_pandas(frame))
    assert (data.schema.target, sorted(data.X)) == ("label", ["age", "city", "income", "joined"])


def test_storage_partition_is_not_the_default_target(tmp_path):
    FRAME.assign(year=FRAME.joined.dt.year).to_parquet(tmp_path, partition_cols=["year"])
    with pytest.raises(InputError, match=r"no default target.*'year'.*'label'"):
        read_dataset(tmp_path)


def test_splits_are_not_concatenated(tmp_path):
    FRAME[:40].to_parquet(tmp_path / "train-00000.parquet")
    FRAME[40:].to_parquet(tmp_path / "test-00000.parquet")
    with pytest.raises(InputError, match="already split into test, train"):
        read_dataset(tmp_path)


def test_table_in_another_format_is_reported(tmp_path):
    FRAME[:40].to_parquet(tmp_path / "a.parquet")
    FRAME[40:].to_csv(tmp_path / "b.csv")
    assert "Skipped 'b.csv'" in read_dataset(tmp_path).notes[0]


def test_nested_delta_table_is_refused(tmp_path):
    (tmp_path / "people" / "_delta_log").mkdir(parents=True)
    FRAME.to_parquet(tmp_path / "people" / "a.parquet")
    with pytest.raises(InputError, match="Delta Lake"):
        read_dataset(tmp_path)
