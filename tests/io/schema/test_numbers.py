"""Inferring and applying number parsers."""

import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import as_dataset
from hedgerow.io.schema.inference import infer_columns
from hedgerow.io.schema.numbers import NumberParser
from tests.io.schema.helpers import convert_cells, infer_column

NAN = float("nan")
AMOUNTS = np.arange(40) * 7 % 40 / 2


def append_units(units):
    return [f"{a}{unit}" for a, unit in zip(AMOUNTS, np.resize(units, len(AMOUNTS)), strict=True)]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1e3", "+2", "-.5", "7."], [1000, 2, -0.5, 7]),
        (["1,234.5", "12", "1,234,567"], [1234.5, 12, 1234567]),
        (["1.234,5", "12", "1.234"], [1234.5, 12, 1234]),
        (["1\u00a0234,5", "0,25", "12"], [1234.5, 0.25, 12]),
        (["1'234.5", "12,34,567.5"], [1234.5, 1234567.5]),
        (["999", "1,234"], [999, 1234]),
        (["(3)", "4-", "\u22125", "\uff16"], [-3, -4, -5, 6]),
        (["CHF 2'039.80", "-CHF 6", "CHF-7.50", "(CHF 8)"], [2039.8, -6, -7.5, -8]),
        (["$5", "-€6.50", "7 %", "(8%)", "US$ 9"], [5, -6.5, 0.07, -0.08, 9]),
        (["0:01", "12:30:05", "1:00 PM"], [60, 45005, 46800]),
        (["TRUE", "false", "True", ""], [1, 0, 1, NAN]),
        (["1", "#DIV/0!", "-", "NULL", "None", None], [1, NAN, NAN, NAN, NAN, NAN]),
        (["1700000001", "1700000000.5"], [1700000001, 1700000000.5]),
        (["01", "12", "03"], [1, 12, 3]),
        (["475", "2.2k"], [475, 2200]),
        (["1.5M", "300K", "2bn", "$3m", "12"], [1.5e6, 3e5, 2e9, 3e6, 12]),
        (["1h 30m", "45m", "2h", "PT10S", "1 days 00:00:01"], [5400, 2700, 7200, 10, 86401]),
        (["6 months", "2 years"], [15_778_800, 63_115_200]),
        (["36 months", "60 months"], [36, 60]),
        (["300 MB", "1.5 GB", "20 MB"], [300, 1500, 20]),
        ([datetime.timedelta(minutes=2), None], [120, NAN]),
        ([Decimal("0.1"), Decimal("2.5")], [0.1, 2.5]),
    ],
    ids=lambda value: str(value[0]),
)
def test_training_and_prediction_give_the_written_value(cells, expected):
    inferred = infer_column(cells)
    np.testing.assert_array_equal(inferred.X["x"], expected)
    values, messages = convert_cells(inferred, cells)
    np.testing.assert_array_equal(values, expected)
    assert messages == inferred.diagnostics == []


@pytest.mark.parametrize(
    "cells",
    [
        ["<1", "1", "2", "20", ">20"],
        ["< 0.5", "0.5", "7", "10+"],
        ["\u22640", "0", "5", "\u22655"],
        ["< 1 year", "1 year", "9 years", "10 years", "10+ years"],
        ["<-5", "-5", "999", "1k", "1,001", "1M+"],
    ],
    ids=lambda cells: cells[0],
)
def test_bounds_keep_their_order_in_float32(cells):
    assert (np.diff(infer_column(cells).X["x"].to_numpy(np.float32)) > 0).all()


def test_plain_numbers_are_correctly_rounded():
    rng = np.random.default_rng(0)
    values = rng.normal(size=3000) * 10.0 ** rng.integers(-30, 30, 3000)
    formats = ["{!r}", "{:.3f}", " {:.6e} ", "{:.0f}", "{:+.15g}", "{:.20f}"]
    cells = [formats[i % len(formats)].format(value) for i, value in enumerate(values.tolist())]
    expected = list(map(float, cells))
    chunks = pa.chunked_array([pa.array(["x", *cells[:999]])[1:], [], cells[999:]])
    assert NumberParser().parse_column(chunks).values.tolist() == expected
    with_commas = pa.chunked_array([[cell.replace(".", ",") for cell in cells]], pa.large_string())
    assert NumberParser("decimal-comma").parse_column(with_commas).values.tolist() == expected


def test_in_training_other_columns_resolve_an_ambiguous_decimal_mark():
    def infer_table(cells, other_cells, **types):
        return infer_columns(pa.table({"a": cells, "b": other_cells}), types, "data")

    german = infer_table(["1.234", "999"], ["0,5", "1"])
    assert german.X["a"].tolist() == [1234, 999]
    assert "read '1.234' as 1234" in str(german.diagnostics[0])
    assert infer_table(["1,234", "999"], ["0.5", "1"]).X["a"].tolist() == [1234, 999]
    assert infer_table(["1,234", "9"], ["0.5", "1"], a="decimal-comma").X["a"].tolist() == [
        1.234,
        9,
    ]
    assert infer_table([1.125, 9.0], ["7,50", "1"]).X["a"].tolist() == [1.125, 9]


def test_in_prediction_other_columns_never_decide(read_content, write_file):
    from hedgerow.io.dataset import read_with_schema

    schema = read_content('a,b,y\n"7,500",1.5,p\n"12,000",2,q\n').schema
    X = read_with_schema(write_file('a,b,y\n"7,500","1,25",p\n'), schema).X
    assert X.to_numpy().tolist() == [[7500, 1.25]]


def test_a_contradicting_column_is_refused_only_if_a_cell_is_ambiguous():
    inferred = infer_column(["7,500", "1.5"])
    assert convert_cells(inferred, ["1,25", "3"]) == ([1.25, 3], [])
    with pytest.raises(InputError, match=r"'1,25' in row 2.*'7,500' in row 1.*'decimal-comma'"):
        convert_cells(inferred, ["7,500", "1,25"])
    assert convert_cells(inferred, ["7,500", "1,25"], {"x": "decimal-comma"})[0] == [7.5, 1.25]


def test_training_refuses_mixed_decimal_marks_but_not_one_typo():
    with pytest.raises(InputError, match="could be either"):
        infer_column(["1.5", "2,5", "1.234"])
    cells = [*["1.5"] * 40, "2,5", "1.234"]
    assert convert_cells(infer_column(cells), cells)[0][-2:] == [2.5, 1.234]


@pytest.mark.parametrize(
    ("training_cells", "cell", "unit"),
    [
        (["6.5%", "12%"], "6.5", "'%'"),
        (["6.5%", "12%"], 6.5, "'%'"),
        (["0%", "12%"], 0.1, "'%'"),
        (["6.5", "12"], "6.5%", "'%'"),
        (["CHF 5", "CHF 6"], "EUR 5", "'CHF'"),
        ([f"{amount} CHF" for amount in range(100)], "EUR 5", "'CHF'"),
        (["$5", "$6"], "€5", "'\\$'"),
    ],
)
def test_another_unit_is_refused_by_name(training_cells, cell, unit):
    with pytest.raises(InputError, match=f"in row 1.* unit {unit}"):
        convert_cells(infer_column(training_cells), [cell])


def test_a_percentage_with_one_plausible_value_is_read():
    assert convert_cells(infer_column(["6.5%", "12%"]), [0.07, 0.0])[0] == [0.07, 0]
    assert convert_cells(infer_column(["0.1", "0.9"]), ["50%"])[0] == [0.5]


@pytest.mark.parametrize("units", [[" kg"], ["kg", " kg", ""], ["°C"], ["\xa0km/h"], ["K"], ["m"]])
def test_numbers_may_share_a_unit(units):
    inferred = infer_column(append_units(units))
    assert inferred.X["x"].tolist() == AMOUNTS.tolist()
    assert convert_cells(inferred, [f"3{units[0]}", "4"])[0] == [3, 4]


def test_other_units_are_never_read_as_the_same():
    assert infer_column(append_units([" kg", " g"])).columns[0].column_type != "number"
    assert np.isnan(infer_column(append_units([" kg"] * 30 + [" g"])).X["x"][30])
    with pytest.raises(InputError, match="should hold numbers, but has '5 lb' in row 1"):
        convert_cells(infer_column(append_units([" g"])), ["5 lb"])


def test_invalid_and_infinite_cells_are_missing_and_named():
    inferred = infer_column(["1.5", "2", "about 3", "4", "-inf"])
    np.testing.assert_array_equal(inferred.X["x"], [1.5, 2, NAN, 4, NAN])
    assert list(map(str, inferred.diagnostics)) == [
        "Read 1 infinite cell as missing, in 'x'.",
        "In 'x', read 1 cell as missing: 'about 3' isn't a number.",
    ]


def test_a_common_word_for_missing_is_remembered():
    inferred = infer_column([*map(str, np.arange(30) / 7), *["not tested"] * 70])
    values, messages = convert_cells(inferred, ["not tested"])
    assert (np.isnan(values[0]), messages) == (True, [])
    with pytest.raises(InputError, match="should hold numbers, but has 'high'"):
        convert_cells(inferred, ["high"])


def test_truth_values_match_in_any_spelling():
    assert convert_cells(infer_column([True, False]), ["yes", "No", "1", "FALSE"])[0] == [
        1,
        0,
        1,
        0,
    ]


@pytest.mark.parametrize(
    "cells",
    [[f"CAD-{100 + i}" for i in range(12)], [f"{('USD', 'JPY')[i % 2]} {i}" for i in range(12)]],
)
def test_keys_and_mixed_currency_codes_are_not_numbers(cells):
    frame = pd.DataFrame({"code": cells * 10, "label": ["a", "b", "b", "a", "a"] * 24})
    (column,) = as_dataset(frame, target="label").columns
    assert column.column_type == "category"
