"""A CSV file as people save it gives the clean file's result, or a message that names the cause."""

import bz2
import csv
import gzip
import io
import lzma
import os
import threading
import unicodedata

import numpy as np
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import read_dataset
from hedgerow.io.formats import delimited, dialect, streams, tables
from hedgerow.io.formats.options import ReadOptions
from tests.io.helpers import assert_datasets_equal, make_people

FRAME = make_people()
CLEAN = FRAME.to_csv(index=False, lineterminator="\n")
HEADER, BODY = CLEAN.split("\n", 1)


def format_csv(**options):
    return FRAME.to_csv(index=False, lineterminator="\n", **options)


VARIANTS = {
    "title": "Members, 2024\n\n" + CLEAN,
    "padded title": "Members,,,,,\n,,,,,\n" + CLEAN,
    "export details": "Exported,2024-05-01\nBy,Ada\n" + CLEAN,
    "group names": "Who,,Money,,,\n" + CLEAN,
    "units": f"{HEADER}\n,years,EUR,,date,\n{BODY}",
    "dashes": f"{HEADER}\n,-,-,,,\n{BODY}",
    "totals": CLEAN + "Total,2900,180000,,,\n",
    "footnote": CLEAN + "\nSource: the register\n",
    "empty rows": CLEAN.replace("\n", "\n\n,,,,,\n   \n", 9),
    "repeated header": CLEAN.replace("\n130,", f"\n{HEADER}\n130,"),
    "no last line end": CLEAN[:-1],
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": format_csv(sep="\t").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 without a byte-order mark": CLEAN.encode("utf-16-le"),
    "big-endian UTF-16 without a byte-order mark": CLEAN.encode("utf-16-be"),
    "backslash escapes": format_csv(quoting=csv.QUOTE_NONE, escapechar="\\"),
    "single quotes": format_csv(quotechar="'"),
    "totals below every column": CLEAN + "Total,2900,180000,,,60\n",
    "Windows-1252": CLEAN.encode("cp1252"),
    "separate accents": unicodedata.normalize("NFD", CLEAN),
    "tabs": format_csv(sep="\t"),
    "bars": format_csv(sep="|"),
    "decimal commas": format_csv(sep=";", decimal=","),
    "quoted decimal commas": format_csv(decimal=","),
    "declared delimiter": "sep=;\n" + format_csv(sep=";"),
    "all quoted": format_csv(quoting=1),
    "spaces": format_csv(sep="\t").replace("\t", " \t ").replace("\n", " \n"),
    "spaces before quotes": format_csv(sep="\t", quoting=2).replace("\t", ", "),
    "last delimiter": CLEAN.replace("\n", ",\n"),
    "last delimiter below the header": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "pandas index": FRAME.to_csv(),
    "R row names": FRAME.to_csv(index_label=False),
    "day first": format_csv(date_format="%d/%m/%Y"),
    "month first": format_csv(date_format="%m/%d/%y"),
    "month names": format_csv(date_format="%d %b %Y"),
    "time zones": format_csv(date_format="%Y-%m-%dT%H:%M:%S+02:00"),
    "money": FRAME.assign(income=FRAME.income.map("${:,.2f}".format)).to_csv(index=False),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_variant_gives_the_clean_result(read_content, variant):
    assert_datasets_equal(read_content(VARIANTS[variant]), read_content(CLEAN))


def test_clean_file(read_content):
    data = read_content(CLEAN)
    assert [column.name for column in data.columns] == list(FRAME)[:-1]
    assert [c.column_type for c in data.columns] == ["id", "number", "number", "category", "date"]
    for name in data.X:
        assert data.X[name].tolist() == FRAME[name].tolist()
    assert data.y.tolist() == FRAME.label.tolist()


@pytest.mark.parametrize(("suffix", "codec"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed(read_content, suffix, codec):
    compressed = codec.compress(CLEAN.encode())
    assert_datasets_equal(read_content(compressed, f"data.CSV.{suffix}"), read_content(CLEAN))
    assert_datasets_equal(read_content(CLEAN, f"data.csv.{suffix}"), read_content(compressed))
    with pytest.raises(ValueError, match="damaged or truncated"):
        read_content(compressed[:-30], f"data.csv.{suffix}")


def test_spaces_as_delimiters(read_content):
    data = read_content(' a   b  y\n1.5 "x z" p \n  3  w   q\n', "data.txt")
    assert data.X.to_dict("list") == {"a": [1.5, 3], "b": ["x z", "w"]}


def test_semicolons_and_decimal_commas(read_content):
    data = read_content("a;b;y\n1,5;2,5;yes\n3,5;4;no\n")
    assert data.X.to_dict("list") == {"a": [1.5, 3.5], "b": [2.5, 4]}


@pytest.mark.parametrize(
    "rows",
    ["5.1,3.5,a\n4.9,3,b\n4.7,3.2,a\n", "5.1,3.5,0\n4.9,3,1\n4.7,3.2,1\n", "x,s,p\nx,s,e\nb,y,p\n"],
)
def test_no_header(read_content, rows):
    data = read_content(rows)
    assert (list(data.X), len(data)) == (["column_1", "column_2"], 3)


@pytest.mark.parametrize(
    "header", ["0,1,2,3", "0,1,2,label", "2019,2020,2021,y", "410.5,411,415.2,y"]
)
def test_header_of_numbers(read_content, header):
    data = read_content(header + "\n" + "5.1,3.5,7,0\n4.9,3,8,1\n" * 4)
    assert (list(data.X), len(data)) == (header.split(",")[:3], 8)


@pytest.mark.parametrize(
    "above", ["", "Exported,2024-05-01\n", "By,Ada\nFrom,Leeds\n\n", "Survey,\n"]
)
@pytest.mark.parametrize("blank_line", ["", "\n"])
def test_header_among_words(read_content, above, blank_line):
    data = read_content(f"{above}color,label\n{blank_line}" + "red,a\nblue,b\nred,b\n" * 5)
    assert (list(data.X), len(data)) == (["color"], 15)


def test_first_row_of_a_rare_class_is_data(read_content):
    data = read_content(
        ",text,label\n0,odd one,rare\n"
        + "".join(f"{n},t {n},{'ab'[n % 2]}\n" for n in range(1, 30))
    )
    assert (data.schema.target, len(data)) == ("label", 30)


def test_huge_file_is_refused_from_its_first_rows(read_content, monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 1000)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS_PER_COLUMN", 1)
    monkeypatch.setattr(streams, "SAMPLE_BYTES", 1000)
    monkeypatch.setattr(tables, "MAX_CELLS", 10_000)
    with pytest.raises(ValueError, match="more than 10,000 cells"):
        read_content(HEADER + "\n" + BODY * 3 + "never,reached\n" + BODY * 5000)


def test_repeated_names_are_numbered(read_content):
    assert list(read_content("a,a,a (1),y\n1,2,3,p\n4,5,6,q\n").X) == ["a", "a (2)", "a (1)"]


@pytest.mark.parametrize("block", [50, 700, 1 << 22])
def test_blocks_end_between_rows(read_content, monkeypatch, block):
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", block)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS_PER_COLUMN", 1)
    texts = [f'line {n} says "hello, there"\n\nand, then\n{n} more' for n in range(60)]
    data = read_content(FRAME.assign(city=texts).to_csv(index=False))
    assert data.X.city.tolist() == texts
    assert data.X.age.tolist() == FRAME.age.tolist()


def test_inch_mark_is_not_a_quote(read_content):
    assert read_content('size,y\n5" disk,a\nbox,b\nbox,a\n').X["size"].tolist() == [
        '5" disk',
        "box",
        "box",
    ]


@pytest.mark.parametrize(
    ("encoding", "label"),
    [
        ("utf-8", "€"),
        ("cp1252", "niño"),
        ("cp1251", "Москва"),
        ("gbk", "北京上海"),
        ("utf-16", "é"),
    ],
)
def test_encodings(read_content, encoding, label):
    assert read_content(f"x,y\n1,{label}\n2,b\n".encode(encoding)).y[0] == label


def test_accent_far_down_a_windows_file(read_content):
    data = read_content(("city,y\n" + "Paris,a\nRome,b\n" * 9000 + "Málaga,a\n").encode("cp1252"))
    assert data.X.city.iloc[-1] == "Málaga"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("\n \n,,\n", "is empty"),
        ("a,b,y\n", "no rows"),
        ("a:b:y\n1:2:p\n3:4:q\n", "only the column 'a:b:y'"),
        (CLEAN + "lost\n" * 30, "Line 62 .* has 1 cell"),
        (CLEAN.replace("\n130,", "\n130,1,"), "Line 32 .* has 7 cells where the header has 6"),
        (CLEAN.replace("\n130,", "\n"), "Line 32 .* has 5 cells"),
        (CLEAN + "160,33,1", "Line 62 .* has 3 cells"),
        ('y,text\na,fine\nb,"oh dear\na,fine\nb,"no" he said\n', "Line 3 .* opens a quote"),
        ('y,text\na,fine\nb,good\nb,"oh dear\n', "Line 4 .* opens a quote"),
        (np.random.default_rng(0).bytes(5000), "isn't text"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_broken_file_is_explained(read_content, content, message):
    with pytest.raises(ValueError, match=message):
        read_content(content)


def test_limits(read_content, monkeypatch):
    with pytest.raises(ValueError, match="more than 100,000 columns"):
        read_content("1," * 100_001 + "\n")
    monkeypatch.setattr(tables, "MAX_CELLS", 100)
    with pytest.raises(ValueError, match="more than 100 cells"):
        read_content(CLEAN)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 100)
    monkeypatch.setattr(dialect, "MAX_ROW_CHARACTERS", 1000)
    with pytest.raises(ValueError, match="more than 1,000 characters in a row"):
        read_content("x" * 5000)


def test_damaged_text_never_crashes(write_file):
    rng, fragments = (
        np.random.default_rng(0),
        [*',;"\n\t -.0é\0', "", "NA", "1e999", "\n\n", "2024-13-45"],
    )
    for _ in range(120):
        text = list(CLEAN[: rng.integers(1, 400)].rpartition("\n")[0] or "a")
        for index in rng.integers(0, len(text), rng.integers(1, 6)):
            text[index] = fragments[rng.integers(len(fragments))]
        try:
            data = read_dataset(write_file("".join(text)))
        except ValueError as error:
            assert isinstance(error, InputError), text  # noqa: PT017
        else:
            assert len(data.X) == len(data.y)


def read_rows(path, **options):
    table = tables.read_table(path, [], ReadOptions(**options))
    return [[str(cell) for cell in row.values()] for row in table.to_pylist()]


@pytest.mark.parametrize(
    ("content", "expected_count"),
    [
        ("brand,x\nBP,1\nShell,2\nTotal,3\n", 3),
        ("a,x,b\n,,\np,1,q\n,,\nr,2,s\n,,\n", 5),
        ("name,x\nn0,refused\nn1,30\nn2,40\nn3,50\n", 4),
        ("a,x\nrefused,refused\n1,30\n2,40\n3,50\n", 4),
        ("a,x\n-,-\n1,30\n2,40\n3,50\n", 4),
        ("x\n1\n\n3\nx\n", 4),
        ("a,x\nkg,(years)\n1,30\n2,40\n3,50\n", 3),
    ],
)
def test_prediction_keeps_every_row(write_file, content, expected_count):
    names = content.partition("\n")[0].split(",")
    assert (
        len(read_rows(write_file(content), expected_names=names, keep_all_rows=True))
        == expected_count
    )


@pytest.mark.parametrize("content", ["1,2,3\n", "1,2,3\n7,4,2\n9,9,1\n", ",,3\n7,4,2\n9,9,1\n"])
def test_first_headerless_row_is_kept(write_file, content):
    assert len(read_rows(write_file(content), keep_all_rows=True)) == content.count("\n")


@pytest.mark.parametrize("label", ["a", "rare"])
def test_first_row_with_word_for_number_is_kept(read_content, label):
    rows = "".join(f"n{index},{20 + index % 47},{'ab'[index % 2]}\n" for index in range(1, 60))
    assert len(read_content(f"name,age,y\nn0,refused,{label}\n{rows}")) == 60


def test_last_row_named_total_is_kept_if_it_has_a_label(read_content):
    assert len(read_content("brand,x,y\nBP,1,a\nShell,2,b\nEsso,5,b\nTotal,8,a\n")) == 4


@pytest.mark.parametrize("padding", [0, 6000])
def test_backslash_escaped_quotes(write_file, padding):
    content = "text,y\n" + "fine,p\n" * padding + '"say \\"hi\\", then go",q\n"a, b",p\n'
    assert read_rows(write_file(content))[-2:] == [['say "hi", then go', "q"], ["a, b", "p"]]


def test_backslashes_in_standard_csv_are_literal(write_file):
    rows = [["C:\\data\\", "p"], ["a,b\\", "q"], ['say \\"x', "\\N"]]
    stream = io.StringIO()
    csv.writer(stream).writerows([["path", "y"], *rows])
    assert read_rows(write_file(stream.getvalue())) == rows


@pytest.mark.parametrize("has_header", [False, True])
@pytest.mark.parametrize("first_text", ["Ok", "Go until the point, crazy"])
def test_tsv_with_raw_quotes(write_file, has_header, first_text):
    texts = [first_text, '"Oh dear, no', "plain words", 'a nail of 5"', '"Hi" he said', '"open']
    texts += [f"message number {index}" for index in range(10)]
    rows = [[["ham", "spam"][index % 2], text] for index, text in enumerate(texts)]
    content = "label\ttext\n" * has_header + "".join("\t".join(row) + "\n" for row in rows)
    assert read_rows(write_file(content, "data.tsv")) == rows


def test_header_that_is_also_a_label(read_content):
    rows = "".join(f"some words number {i},{['ham', 'spam'][i % 2]}\n" for i in range(30))
    assert read_content("text,spam\n" + rows).schema.target == "spam"


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_round_trip_through_csv_module(write_file, monkeypatch, delimiter, quoting):
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 600)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS_PER_COLUMN", 1)
    rng = np.random.default_rng(0)
    rows = [
        [f"r{index}", *("".join(rng.choice([*"ab ,;|\t\n\"'\\"], 6)) for _ in range(2))]
        for index in range(300)
    ]
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter, quoting=quoting).writerows([["k", "u", "v"], *rows])
    assert read_rows(write_file(stream.getvalue()), expected_names=["k", "u", "v"]) == rows


@pytest.mark.parametrize("cell", ["007", "0x1F", "+1", "1.50", "n/a", "9" * 25])
def test_late_cell_in_integer_column_keeps_its_text(write_file, monkeypatch, cell):
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 2000)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS_PER_COLUMN", 1)
    rows = read_rows(write_file("a,y\n" + "12,p\n" * 1000 + f"{cell},q\n" + "-3,p\n" * 1000))
    assert [row[0] for row in rows] == ["12"] * 1000 + [cell] + ["-3"] * 1000


def test_long_cell_leaves_csv_field_limit_unchanged(write_file):
    limit = csv.field_size_limit()
    text = "word, " * 100_000
    assert read_rows(write_file(f'text,y\n"{text}",p\nb,q\n'))[0][0] == text
    assert csv.field_size_limit() == limit


@pytest.mark.parametrize(
    "cell", ["£20", "divorcé", "€5", "Ångström", "20°", "à", "Größe", "ação", "ÅÄÖ", "åäö"]
)
@pytest.mark.parametrize("row_count", [1, 200])
def test_windows_1252(write_file, cell, row_count):
    content = "value,y\n" + f"{cell},p\nplain,q\n" * row_count
    assert read_rows(write_file(content.encode("cp1252")))[0][0] == cell


def test_guessed_code_page_is_reported_with_a_word(read_content):
    data = read_content("x,y\n1,Łódź\n2,b\n".encode("cp1250"))
    assert data.notes == ["Read data.csv as cp1252. If '£ódŸ' is wrong, pass encoding=."]


LATE_ACCENT = "y,city\n" + "a,Paris\nb,Rome\n" * 900 + "a,Málaga\n" * 20


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_an_accent_after_many_ascii_rows_is_read(read_content, monkeypatch, encoding, compress):
    monkeypatch.setattr(streams, "SAMPLE_BYTES", 1000)
    assert read_content(compress(LATE_ACCENT.encode(encoding))).y[-1] == "Málaga"


def test_a_code_page_after_the_last_sample_is_refused_with_the_remedy(read_content, monkeypatch):
    monkeypatch.setattr(streams, "SAMPLE_BYTES", 1000)
    monkeypatch.setattr(streams, "MAX_SAMPLE_COUNT", 3)
    with pytest.raises(InputError, match="encoding='cp1252'"):
        read_content(LATE_ACCENT.encode("cp1252"))


def test_utf8_sample_may_end_inside_a_character(read_content, monkeypatch):
    for sample_size in 1000, 1001, 1002:
        monkeypatch.setattr(streams, "SAMPLE_BYTES", sample_size)
        assert read_content("x,y\n" + "1,北京\n2,上海\n" * 100).y[0] == "北京"


def test_encoding_option(read_content):
    content = "x,y\n1,Łódź\n2,b\n".encode("cp1250")
    assert read_content(content, encoding="cp1250").y[0] == "Łódź"
    with pytest.raises(InputError, match="isn't text in the encoding utf-8"):
        read_content(content, encoding="utf-8")
    with pytest.raises(InputError, match="not a known encoding"):
        read_content(content, encoding="klingon")


def test_standard_input(read_content, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(CLEAN.encode()))))
    assert_datasets_equal(read_dataset("-"), read_content(CLEAN))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    with pytest.raises(InputError, match=r"^standard input is empty"):
        read_dataset("-")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_named_pipe(read_content, tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    threading.Thread(target=path.write_text, args=[CLEAN], daemon=True).start()
    assert_datasets_equal(read_dataset(path), read_content(CLEAN))
