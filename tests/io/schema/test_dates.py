"""Inferring and applying date parsers."""

import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.schema.dates import DateParser
from tests.io.schema.helpers import convert_cells, infer_column

THIS_YEAR = datetime.date.today().year


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2024/1/2", "2024/1/31"], "2024-01-02"),
        (["02.01.2024", "03.01.2024"], "2024-01-02"),
        (["1/2/2024 3:04 PM", "1/31/2024 9:00 AM"], "2024-01-02 15:04"),
        (["2/1/24", "31/1/24"], "2024-01-02"),
        (["January 2, 2024", "Feb 3rd, 2024"], "2024-01-02"),
        (["2024-01-02T03:04:05.5Z", "2024-01-02 03:04:05Z"], "2024-01-02 03:04:05.5"),
        (["1492-10-12", "9999-12-31"], "1492-10-12"),
        (["31Jan2024", "01FEB2024:10:00:00"], "2024-01-31"),
        (["Jan-24", "Dec-23"], "2024-01-01"),
        (["2024-01-31 10:00:00 EST", "2024-07-01 10:00:00 EDT"], "2024-01-31 10:00"),
        (["Wed Jan 31 10:00:00 +0000 2024", "Thu, 1 Feb 2024 9:00 GMT"], "2024-01-31 10:00"),
        (["2024Q2", "2023-12"], "2024-04-01"),
        (["2024年1月31日", "2024年2月1日"], "2024-01-31"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_training_and_prediction_give_the_written_date(cells, expected):
    inferred = infer_column([*cells, "n/a"])
    assert inferred.X["x"][0] == pd.Timestamp(expected)
    assert inferred.X["x"].isna().tolist() == [False, False, True]
    assert convert_cells(inferred, cells) == (inferred.X["x"].tolist()[:2], [])


@pytest.mark.parametrize(
    "date_format", ["%d/%m/%Y %H:%M:%S", "%m-%d-%Y %I:%M:%S %p", "%a %d %B %Y, %H:%M:%S", "%F %T"]
)
def test_formatted_times_round_trip(date_format):
    seconds = np.random.default_rng(0).integers(-(10**9), 3 * 10**9, 300)
    times = pd.to_datetime(seconds, unit="s")
    assert infer_column(times.strftime(date_format).tolist()).X["x"].tolist() == times.tolist()


def test_an_ambiguous_order_is_never_guessed():
    with pytest.raises(InputError, match=r"'01/02/2024' in row 1, could have .*'day-first'"):
        infer_column(["01/02/2024", "03/04/2024"])
    with pytest.raises(InputError, match="could have the day or the month first"):
        convert_cells(infer_column(["2024-01-02", "2024-03-04"]), ["31/01/2024", "01/02/2024"])


@pytest.mark.parametrize("given_format", [None, "month-first"])
def test_a_lone_date_is_read_in_the_training_order(given_format):
    inferred = infer_column(["01.31.2024", "03.04.2024"], column_type=given_format)
    assert convert_cells(inferred, ["01.02.2024"])[0] == [pd.Timestamp("2024-01-02")]


def test_a_contradicting_column_is_refused_only_if_a_cell_is_ambiguous():
    inferred = infer_column(["31/01/2024", "01/02/2024"])
    assert convert_cells(inferred, ["01/13/2024"])[0] == [pd.Timestamp("2024-01-13")]
    cells = ["02/11/2024", "03/11/2024", "01/13/2024"]
    with pytest.raises(InputError, match=r"'01/13/2024' in row 3 .*'x': 'month-first'"):
        convert_cells(inferred, cells)
    assert convert_cells(inferred, cells, {"x": "month-first"})[0][0] == pd.Timestamp("2024-02-11")


def test_one_decisive_date_in_a_long_column_gives_the_order():
    cells = ["01/02/2024"] * 50_001
    cells[25_001] = "13/02/2024"
    assert infer_column(cells).X["x"][0] == pd.Timestamp("2024-02-01")


@pytest.mark.parametrize(
    "years",
    [
        [1955],
        [1955, 2005],
        list(range(THIS_YEAR - 97, THIS_YEAR - 18)),
        list(range(THIS_YEAR - 99, THIS_YEAR + 1)),
        list(range(THIS_YEAR - 2, THIS_YEAR + 31)),
        [THIS_YEAR + 1, THIS_YEAR + 4],
    ],
    ids=["one", "two", "adults", "all ages", "maturities", "expiry dates"],
)
def test_two_digit_years_get_the_plausible_century(years):
    cells = [f"1/31/{year % 100:02}" for year in years] * 2
    inferred = infer_column(cells)
    assert inferred.X["x"].dt.year.tolist() == years * 2
    assert convert_cells(inferred, cells)[0] == inferred.X["x"].tolist()


def test_the_stored_pivot_decides_the_century():
    parser = DateParser("month-first", pivot_year=1954)
    assert parser.parse("1/31/55")[0] == pd.Timestamp("1855-01-31").timestamp() * 1000


@pytest.mark.parametrize("as_strings", [False, True])
def test_the_same_instants_in_another_zone_are_the_same_dates(as_strings):
    local = pd.Series(
        pd.date_range("2024-01-01", periods=60, freq="151h", tz="America/Los_Angeles")
    )
    inferred = infer_column(pa.array(local.astype(str) if as_strings else local))
    expected = inferred.X["x"].tolist()
    if not as_strings:
        assert expected == local.dt.tz_localize(None).tolist()
    for zone in "UTC", "Asia/Kolkata":
        times = local.dt.tz_convert(zone)
        assert convert_cells(inferred, pa.array(times))[0] == expected
        assert convert_cells(inferred, pa.array(times.astype(str)))[0] == expected


@pytest.mark.parametrize("cells", [[45322, 45322.5], ["45322", "45322,5"]])
def test_a_serial_number_in_a_date_column_is_a_date(cells):
    values, _ = convert_cells(infer_column(["2024-01-01", "2024-02-01"]), cells)
    assert values == [pd.Timestamp("2024-01-31"), pd.Timestamp("2024-01-31 12:00")]


def test_other_numbers_in_a_date_column_are_refused():
    with pytest.raises(InputError, match="should hold dates, but has '7' in row 1"):
        convert_cells(infer_column(["2024-01-01", "2024-02-01"]), [7, 8])
