"""The type of each column, and the matching of categories."""

from decimal import Decimal

import numpy as np
import pyarrow as pa
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.schema import wide_tables
from hedgerow.io.schema.inference import infer_columns
from tests.io.schema.helpers import convert_cells, infer_column

RNG = np.random.default_rng(0)
SHUFFLED = RNG.permutation(100)
SCATTERED = RNG.choice(10**6, 100, replace=False)
TAGS = ["red", "new", "sale", "xl", "wool", "kids", "eco", "gift"]


@pytest.mark.parametrize(
    ("name", "cells", "expected"),
    [
        ("x", np.arange(100), "id"),
        ("x", SHUFFLED, "id"),
        ("x", np.arange(100) * 3 // 2, "id"),
        ("No", np.arange(100), "id"),
        ("CustomerId", SCATTERED, "id"),
        ("CLIENTNUM", 708_000_000 + 97 * SCATTERED, "id"),
        ("account", 4_000_000 + SCATTERED, "id"),
        ("x", [Decimal(9 * 10**18 + int(n)) for n in SCATTERED], "id"),
        ("x", [f"C{n}" for n in SCATTERED], "id"),
        ("patient_id", SHUFFLED // 3, "id"),
        ("income", np.sort(SCATTERED), "number"),
        ("x", np.sort(SCATTERED), "number"),
        ("year", 1920 + np.arange(100), "number"),
        ("NO", SCATTERED // 100, "number"),
        ("NO", SCATTERED / 100, "number"),
        ("paid", SCATTERED, "number"),
        ("created", 1_700_000_000 + SCATTERED, "number"),
        ("price", 10**8 + 97 * SCATTERED, "number"),
        ("x", np.arange(100) / 7, "number"),
        ("store_id", SHUFFLED % 5, "number"),
        ("x", [f"C{n % 30}" for n in SHUFFLED], "category"),
        ("x", ["01234", "98765"] * 50, "category"),
        ("x", ["NA", "NA", "ZA", "NA"] * 25, "category"),
        ("x", ["I quite agree with this", "I do not agree"] * 50, "category"),
        ("x", ["1.2.3", "1.10.4"] * 50, "category"),
        ("x", ["2WD", "4WD"] * 50, "category"),
        ("x", ["1", "2", "2B", "3A"] * 25, "category"),
        ("x", ["18-24", "25-34", "35-64", "65+"] * 25, "category"),
        ("x", pa.array(SHUFFLED % 3).dictionary_encode(), "category"),
        ("x", [f"{n} High Street, Leeds" for n in SHUFFLED], "text"),
        ("x", [f"今日はとても良い天気{n}" for n in SHUFFLED], "text"),
        ("url", [f"https://example.org/page/{n}" for n in SHUFFLED], "text"),
        ("url", [f"shop{n}.example.org/login" for n in SHUFFLED], "text"),
        ("tags", ["|".join(RNG.choice(TAGS, 3, replace=False)) for _ in SHUFFLED], "text"),
        ("tags", [",".join(RNG.choice(TAGS, 2, replace=False)) for _ in SHUFFLED], "text"),
        ("x", ["".join(RNG.choice(list("ACGT"), 12)) for _ in SHUFFLED], "text"),
        ("x", ["".join(RNG.choice(list("MKLVEDW"), 9)) for _ in SHUFFLED], "text"),
        ("x", ["C(=O)" * (1 + n // 10) + "N" * (n % 10) for n in SHUFFLED], "text"),
        ("x", [f"{int(n) * 7919**9:x}"[:24] for n in SCATTERED], "id"),
        ("x", [f"{'a' * (n % 30)}{n}@example.org" for n in SHUFFLED], "id"),
        ("x", ["Car with no navigation system", "Do not drive a car"] + [""] * 98, "category"),
        ("x", [f"{2000 + n // 50}-W{1 + n % 50:02}" for n in SHUFFLED], "date"),
        ("x", [f"{100 + n}/{60 + n % 40}" for n in SHUFFLED], "pair"),
        ("x", [f"{n}x{n % 7}" for n in SHUFFLED], "pair"),
        ("x", [f"51.{n}, -0.{n}" for n in SHUFFLED], "pair"),
        ("x", [f"555-{1000 + 7 * n}" for n in SHUFFLED], "id"),
        ("x", [f"2024/{n:04}" for n in SHUFFLED], "id"),
        ("x", ["", "?"] * 50, "ignored"),
        ("x", [None] * 100, "ignored"),
        ("x", [float("nan")] * 100, "ignored"),
    ],
    ids=lambda value: value if isinstance(value, str) else str(value[0])[:12],
)
def test_column_type_is_the_same_for_typed_cells_and_strings(name, cells, expected):
    assert infer_column(cells, name).columns[0].column_type == expected
    if isinstance(cells, np.ndarray):
        assert infer_column(cells.astype(str), name).columns[0].column_type == expected


@pytest.mark.parametrize("decimal_mark", [".", ","])
def test_inferring_columns_together_changes_nothing(decimal_mark, monkeypatch):
    numbers = np.where(SHUFFLED < 9, np.nan, SCATTERED / 1000)
    columns = [numbers, SCATTERED, SHUFFLED, SHUFFLED % 2, np.where(SHUFFLED, 1.0, np.inf)]
    columns += [[f"{value:.3f}" for value in SHUFFLED + 1], [f"{n:03}" for n in SHUFFLED % 7]]
    columns += [["", *map(str, SCATTERED[1:])], [f"{n}{decimal_mark}5" for n in SHUFFLED]]
    table = pa.table(columns, list("abcdefghi"))
    together = infer_columns(table, {}, "data")
    monkeypatch.setattr(wide_tables, "MAX_ROWS", 0)
    separately = infer_columns(table, {}, "data")
    assert together.columns == separately.columns
    assert together.X.equals(separately.X)
    assert list(map(str, together.diagnostics)) == list(map(str, separately.diagnostics))


def test_an_id_is_named_with_the_way_to_keep_it():
    assert str(infer_column(np.arange(100)).diagnostics[0]) == (
        "Left out 'x' as an id: it counts up or down the rows. "
        "If it is a measurement, pass types={'x': 'number'}."
    )
    assert infer_column(np.arange(100), column_type="number").X["x"].tolist() == list(range(100))


def test_lone_distinct_words_are_text():
    inferred = infer_columns(pa.table({"surname": [f"Smith{n}" for n in SHUFFLED]}), {}, "data")
    assert inferred.columns[0].column_type == "text"


def test_a_lone_counter_is_a_feature():
    inferred = infer_columns(pa.table({"t": np.arange(30)}), {}, "data")
    assert inferred.X["t"].tolist() == list(range(30))


@pytest.mark.parametrize(
    ("cells", "column_type", "message"),
    [
        (["1"], "integer", "can't be 'integer'. The types are number"),
        (["Paris"], "number", "'x' should hold numbers, but has 'Paris'"),
        (["Paris"], "date", "'x' should hold dates"),
        ([[1, 2]], None, "must be one number.*'x': 'ignored'"),
    ],
)
def test_an_impossible_type_is_refused(cells, column_type, message):
    with pytest.raises(InputError, match=message):
        infer_column(cells, column_type=column_type)


def test_missing_categories_and_rare_spellings():
    cells = ["Paris"] * 20 + ["PARIS", "Paris.", " Rome", "Rome", "None", "N/A", "?", ""]
    inferred = infer_column(cells)
    assert inferred.X["x"].value_counts().to_dict() == {"Paris": 22, "Rome": 2, "None": 1}
    assert convert_cells(inferred, cells) == (inferred.X["x"].tolist(), [])


@pytest.mark.parametrize(
    ("categories", "cells"),
    [
        (["1", "2"], [1, 2]),
        (["1", "2"], [1.0, 2.0]),
        (["01234", "98765"], [1234, 98765]),
        (["0.10", "2.5"], np.array([0.1, 2.5], np.float32)),
        (["yes", "no"], [True, False]),
        (["Y", "N"], [1, 0]),
        (["1", "0"], ["TRUE", "no"]),
        (["Paris", "Rome"], [" paris", "ROME"]),
        (["2024-01-31", "2024-02-01"], np.array(["2024-01-31", "2024-02-01"], "datetime64[ns]")),
    ],
    ids=lambda value: str(value[0]),
)
def test_categories_are_matched_by_value(categories, cells):
    inferred = infer_column(categories, column_type="category")
    assert convert_cells(inferred, cells) == (categories, [])


def test_a_letter_alone_is_no_truth_value():
    assert convert_cells(infer_column(["M", "F"]), [False]) == (
        ["false"],
        ["In 'x', scored 1 row with a new category: 'false'."],
    )
