import pytest

from rummi.core.errors import InputError
from rummi.records.sheets.files import sheet_text
from tests.records.sheets.workbooks import ods, pack, xlsx

SHEET = "Zoë,Bo\n5,-5"
AS_TEXT = "Zoë\tBo\n5\t-5\n"
ODS_ROWS = (
    '<table:table-row table:number-rows-repeated="1000000">'
    '<table:table-cell table:number-columns-repeated="1000" {}/></table:table-row>'
)


@pytest.mark.parametrize(
    "data",
    [
        xlsx(SHEET, tail='<row r="99999"><c r="XFD99999" s="0"/></row>'),
        ods(SHEET, ODS_ROWS.format("")),
    ],
    ids=["xlsx", "ods"],
)
def test_cells_that_are_only_formatted_do_not_count(data):
    assert sheet_text(data) == (AS_TEXT, [])


def test_the_first_tab_with_scores_is_read_and_named():
    text, [notice] = sheet_text(xlsx("Our rules", SHEET, "Ann,Cy\n1,-1"))
    assert text == AS_TEXT
    assert "only “Tab 2” was read" in str(notice)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: xlsx(SHEET, tail='<row><c r="XFD1048576"><v>1</v></c></row>'), "too large"),
        (lambda: xlsx(SHEET, tail=" " * 5_000_000), "too large"),
        (lambda: ods(SHEET, ODS_ROWS.format('office:value="1"')), "too large"),
        (lambda: ods('Ann,<text:s text:c="999999999"/>'), "too large"),
        (lambda: xlsx(SHEET)[:-30], "no workbook that can be opened"),
        (lambda: xlsx(SHEET, tail="<row>"), "no workbook that can be opened"),
        (lambda: pack({"word/document.xml": "<document/>"}), "no workbook that can be opened"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .xlsx"),
    ],
)
def test_a_workbook_that_is_damaged_or_unpacks_past_the_limits_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        sheet_text(make())
