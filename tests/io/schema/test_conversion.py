"""The invariant: a row's values depend on neither the other rows nor the container."""

import random
from contextlib import suppress
from itertools import product

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import as_dataset, read_with_schema
from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.schema.dates import DateParser, convert_milliseconds
from hedgerow.io.schema.inference import infer_columns
from hedgerow.io.schema.numbers import NumberParser
from hedgerow.io.schema.parsing import ParseStats, Status
from tests.io.schema.helpers import infer_column

SECONDS = ["", ":07", ":07.5", ":59.123456"]
TRAINING_CELLS = {
    "point": ["7,500", "1.5", "12"],
    "comma": ["7.500", "1,5", "12"],
    "rate": ["6.5%", "12%", "3%"],
    "duration": ["5 min", "20 min", "7 min"],
    "day first": ["31/01/2024", "01/02/2024", "05/03/24"],
    "month first": ["01.31.2024", "01.02.2024", "03.05.2024"],
    "zoned": ["2024-01-31T10:00-08:00", "2024-02-01T10:00-08:00", "2024-02-02T10:00-08:00"],
    "answer": ["yes", "no", "yes"],
}
NUMBER_CELLS = ["7,500", "7.500", "1,25", "1.25", "3", "<1", "2.2k", "8%", "0.05", "1h 5m", "x", ""]
DATE_CELLS = ["02/11/2024", "01/13/2024", "13/01/2024", "01.02.2024", "2024-03-04", "1/1/55", ""]
DATE_CELLS += ["45322", "2024-01-31 18:00:00Z", "Jan-24", "soon"]
CELLS_BY_TYPE = {"number": NUMBER_CELLS, "date": DATE_CELLS, "category": ["YES", "0", "maybe", "?"]}
FRAGMENTS = [*"0123456789" * 3, *".,.,:/-+ eE%$()<>='kMhmTZ\u2212\uff16\u0663\xb2\0"]
FRAGMENTS += ["2024", "000", "Jan", " PM", " EST", "inf", "days", "9" * 18, "12:30", "2024-01-31"]


def make_schema():
    return as_dataset(pd.DataFrame(TRAINING_CELLS), [0, 1, 0]).schema


def make_random_strings(rng, count):
    return ["".join(rng.choices(FRAGMENTS, k=rng.randint(0, 8))) for _ in range(count)]


def list_rows(X):
    frame = X if isinstance(X, pd.DataFrame) else X.to_frame()
    return frame.astype(object).where(frame.notna(), None).to_numpy().tolist()


def test_every_split_gives_each_row_the_same_values_or_is_refused():
    schema = make_schema()
    rng = random.Random(0)
    n_refused = n_compared = 0
    for _ in range(40):
        column = rng.choice(schema.columns)
        frame = pd.DataFrame(TRAINING_CELLS).sample(8, replace=True, random_state=0)
        frame[column.name] = rng.choices(rng.sample(CELLS_BY_TYPE[column.column_type], 3), k=8)
        values_by_row = {}
        for _ in range(6):
            rows = rng.sample(range(8), rng.randint(1, 8))
            batch = frame.iloc[rows]
            try:
                X, _ = schema.convert_input(rng.choice([batch, batch.to_dict("records")]))
            except InputError:
                n_refused += 1
                continue
            for row, values in zip(rows, list_rows(X), strict=True):
                n_compared += row in values_by_row
                assert values_by_row.setdefault(row, values) == values
    assert n_refused > 20
    assert n_compared > 200


def test_every_container_gives_the_same_values(write_file):
    frame = pd.DataFrame(
        {
            "count": [1, 2, 3],
            "size": [0.1, np.nan, 1.125],
            "flag": [True, False, True],
            "zip": ["01234", "98765", None],
            "seen": pd.to_datetime(["2024-01-31 10:00", None, "2024-07-01 23:30"], utc=True),
            "remark": ["so far so good", "", "not at all"],
        }
    )
    dataset = as_dataset(frame, ["a", "b", "a"], types={"remark": "text"})
    expected = list_rows(dataset.X)
    table = pa.Table.from_pandas(frame)
    containers = [frame, dataset.X, table, pl.from_arrow(table), frame.convert_dtypes()]
    containers += [frame.astype(object), frame.to_dict("records"), table.to_pylist()]
    for container in containers:
        X, diagnostics = dataset.schema.convert_input(container)
        assert (list_rows(X), diagnostics) == (expected, [])
    assert list_rows(dataset.schema.convert_input(frame.iloc[2])[0]) == expected[2:]
    path = write_file(frame.assign(y="a").to_csv(index=False))
    assert list_rows(read_with_schema(path, dataset.schema).X) == expected


def test_converted_percentages_can_be_converted_again():
    dataset = as_dataset(pd.DataFrame({"rate": ["0%", "6.5%", "150%"]}), [0, 1, 0])
    pd.testing.assert_frame_equal(dataset.schema.convert(dataset.X), dataset.X)


def test_a_conflict_across_batches_names_the_row_of_the_input():
    inferred = infer_column(["31/01/2024", "01/02/2024"])
    converter = TableConverter(inferred.columns[:1], "new")
    converter.convert(pa.table({"x": ["02/11/2024", "03/11/2024"]}))
    with pytest.raises(InputError, match="'01/13/2024' in row 3"):
        converter.convert(pa.table({"x": ["01/13/2024"]}))


def test_input_that_matches_nothing_is_refused_but_blank_input_is_not():
    schema = as_dataset(pd.DataFrame({"a": ["x", "y"], "b": ["p", "q"]}), [0, 1]).schema
    for X in {"a": "u", "b": "v"}, pd.DataFrame({"a": ["u"], "b": [None]}):
        with pytest.raises(InputError, match="Nothing in X matches the training data"):
            schema.convert_input(X)
    assert list_rows(schema.convert_input({"a": None, "b": ""})[0]) == [[None, None]]


def check_bulk_parsing(parser, cells):
    """Assert that the fast paths of `parse_column` give the values and statuses of `parse`."""
    values, stats = parser.parse_column(pa.chunked_array([cells], pa.string()))
    if values.dtype.kind == "M":
        values = (values - np.datetime64(0, "ms")) / np.timedelta64(1, "ms")
    readings = list(map(parser.parse, cells))
    np.testing.assert_array_equal(values, [value for value, _ in readings], str(cells))
    expected = ParseStats()
    for row, (cell, (_, status)) in enumerate(zip(cells, readings, strict=True)):
        expected.add_cell(cell, status, row)
    assert stats.counts == expected.counts, cells


@pytest.mark.parametrize("seed", [0, 1])
def test_bulk_parsing_equals_cell_parsing_on_random_strings(seed):
    rng = random.Random(seed)
    for column in make_schema().columns[:-1]:
        check_bulk_parsing(column.parser, make_random_strings(rng, 2000))
        for cell in make_random_strings(rng, 10):
            check_bulk_parsing(column.parser, ["2024-01-31" + cell[:3]])


@pytest.mark.parametrize("seed", [0, 1])
def test_random_columns_are_refused_clearly_or_convert_as_in_training(seed):
    rng = random.Random(seed)
    for _ in range(150):
        vocabulary = rng.choice([NUMBER_CELLS, DATE_CELLS, []]) + make_random_strings(rng, 4)
        table = pa.table({"x": rng.choices(rng.sample(vocabulary, 3), k=rng.randint(1, 30))})
        types = rng.choice([{}, {}, {"x": "number"}, {"x": "date"}])
        inferred = None
        with suppress(InputError):
            inferred = infer_columns(table, types, "data")
        if inferred is not None:
            converted = TableConverter(inferred.columns, "data").convert(table)
            assert list_rows(converted) == list_rows(inferred.X), table["x"].to_pylist()


@pytest.mark.parametrize(
    ("parser", "fragments"),
    [
        (
            NumberParser(number_format, currency=currency),
            [["", "-"], ["", "$", "€"], ["0", "7", "012", "12", "123"]]
            + [["", ",000", ".456", ",5", ".25"]] * 2
            + [["", " ", "$", " €"]],
        )
        for number_format, currency in [("decimal-point", "$"), ("decimal-comma", "€")]
    ]
    + [
        (
            DateParser("month-first", 2050, zone),
            [["1/2/24 ", "2024-01-31T", "31 Jan 2024 "], hours, [":00", ":59"], SECONDS, suffixes],
        )
        for zone in ("", "-08:00")
        for hours, suffixes in [
            (["0", "09", "11", "12"], ["", " AM", "pm"]),
            (["00", "12", "13", "23", "24"], ["", "Z", "+05:30", " EST"]),
            (["1", "13", "25"], ["", " PM"]),
        ]
    ],
)
def test_amounts_and_times_are_the_same_in_bulk(parser, fragments):
    cells = ["", "n/a", *map("".join, product(*fragments))] * 3
    values, stats = parser.parse_column(pa.chunked_array([cells]))
    expected, statuses = zip(*map(parser.parse, cells), strict=True)
    is_date = isinstance(parser, DateParser)
    np.testing.assert_array_equal(values, convert_milliseconds(expected) if is_date else expected)
    assert stats.counts == [statuses.count(status) for status in Status]
