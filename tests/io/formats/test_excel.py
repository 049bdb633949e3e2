import datetime
import zipfile

import pandas as pd
import pytest

from hedgerow.exceptions import InputError
from hedgerow.io.dataset import as_dataset, read_dataset
from tests.io.helpers import assert_datasets_equal, make_people

openpyxl = pytest.importorskip("openpyxl")
ROWS = [["patient", "x", "y"], ["p1", 1, "a"], [None, 2, "b"], [None, 3, "a"], ["p2", 4, "b"]]


@pytest.fixture
def workbook():
    workbook = openpyxl.Workbook()
    for row in ROWS:
        workbook.active.append(row)
    return workbook


@pytest.fixture
def read_workbook(tmp_path):
    def save_and_read(workbook, **options):
        workbook.save(tmp_path / "a.xlsx")
        return read_dataset(tmp_path / "a.xlsx", **options)

    return save_and_read


def test_table_below_title_on_largest_sheet(tmp_path):
    with pd.ExcelWriter(tmp_path / "a.xlsx") as writer:
        pd.DataFrame(["Read me"]).to_excel(writer, sheet_name="Cover")
        make_people().to_excel(writer, sheet_name="Members", index=False, startrow=3, startcol=1)
        writer.sheets["Members"]["A1"] = "Our members"
        writer.sheets["Members"].merge_cells("A1:G2")
    data = read_dataset(tmp_path / "a.xlsx")
    assert_datasets_equal(data, as_dataset(make_people()))
    assert "Read 'Members', the largest of 2 sheets." in data.notes[0]


def test_merged_cells_fill_every_row(workbook, read_workbook):
    workbook.active.move_range("A1:C5", rows=2, cols=1)
    workbook.active.merge_cells("B4:B6")
    assert read_workbook(workbook, group="patient").groups.tolist() == [0, 0, 0, 1]


def test_merged_cells_in_open_document(tmp_path):
    def format_cell(value):
        if value is None:
            return "<table:covered-table-cell/>"
        span = ' table:number-rows-spanned="3"' * (value == "p1")
        content = f'office:value-type="string"{span}><text:p>{value}</text:p>'
        return f"<table:table-cell {content}</table:table-cell>"

    rows = (f"<table:table-row>{''.join(map(format_cell, row))}</table:table-row>" for row in ROWS)
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {namespaces}><table:table table:name="S">{"".join(rows)}'
            "</table:table></office:document-content>",
        )
    assert read_dataset(tmp_path / "a.ods", group="patient").groups.tolist() == [0, 0, 0, 1]


def test_hidden_sheet_is_read_only_by_name(workbook, read_workbook):
    hidden = workbook.create_sheet("Lookup")
    for row in [["k", "v"], *([index / 7, "pq"[index % 2]] for index in range(50))]:
        hidden.append(row)
    hidden.sheet_state = "hidden"
    assert len(read_workbook(workbook)) == 4
    assert len(read_workbook(workbook, sheet="lookup")) == 50
    with pytest.raises(InputError, match=r"no sheet 'Data'\. It has 'Sheet' and 'Lookup'"):
        read_workbook(workbook, sheet="Data")


def test_sparse_sheet_with_large_bounding_box_is_not_chosen(workbook, read_workbook):
    notes = workbook.create_sheet("Notes")
    notes["A1"] = notes["Z500"] = "note"
    assert len(read_workbook(workbook)) == 4


def test_far_cell_matters_only_if_it_has_a_value(workbook, read_workbook):
    workbook.active["XFD1048576"].font = openpyxl.styles.Font(bold=True)
    assert len(read_workbook(workbook)) == 4
    workbook.active["XFD1048576"] = "x"
    with pytest.raises(InputError, match="more than 100,000,000 cells"):
        read_workbook(workbook)


def test_typed_cells_are_not_reinterpreted(read_workbook):
    workbook = openpyxl.Workbook()
    noon = datetime.datetime(2024, 1, 2, 12)
    for row in (
        ["typed", "text", "mixed", "seen", "y"],
        [1.125, "7,50", 1.125, datetime.date(2024, 2, 1), 1],
        [2.375, "8,25", "7,50", noon, 0],
        [3, "9,75", "8,25", noon, 1],
    ):
        workbook.active.append(row)
    data = read_workbook(workbook)
    assert data.X.iloc[0].tolist() == [1.125, 7.5, 1.125, pd.Timestamp("2024-02-01")]
    assert data.X.iloc[1].tolist() == [2.375, 8.25, 7.5, noon]
    assert data.y.tolist() == [1, 0, 1]


def test_sheet_option_needs_a_workbook(read_content):
    with pytest.raises(InputError, match="isn't a workbook"):
        read_content("x,y\n1,a\n2,b\n", sheet="Data")


def test_merged_header_rows_are_joined(read_workbook):
    workbook = openpyxl.Workbook()
    for row in [["site", "size", None, "y"], [None, "w", "h", None]]:
        workbook.active.append(row)
    for index in range(6):
        workbook.active.append(["pq"[index % 3 > 0], index * 1.5, index**2, "ab"[index % 2]])
    for cell_range in ("A1:A2", "B1:C1", "D1:D2"):
        workbook.active.merge_cells(cell_range)
    data = read_workbook(workbook)
    assert list(data.X) == ["site", "size w", "size h"]
    assert data.y.tolist() == ["a", "b"] * 3


def test_merged_first_rows_of_headerless_data_are_kept(read_workbook):
    workbook = openpyxl.Workbook()
    for index in range(12):
        workbook.active.append([f"p{index // 3}", "uvw"[index % 3], "ab"[index % 2]])
    workbook.active.merge_cells("A1:A3")
    assert len(read_workbook(workbook)) == 12
