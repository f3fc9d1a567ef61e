"""Small workbooks, written by hand as spreadsheets write them."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

_ODF = "urn:oasis:names:tc:opendocument:xmlns"
_OOXML = "http://schemas.openxmlformats.org"


def pack(parts):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def _rows(text, row, number, word):
    def cell(text):
        return (number if text.lstrip("-").isdigit() else word).format(text)

    return "".join(row.format("".join(map(cell, line.split(",")))) for line in text.splitlines())


def xlsx(*tabs, tail=""):
    """Each tab is CSV text. `tail` is XML for further rows."""
    numbers = range(1, len(tabs) + 1)
    relations = f"{_OOXML}/officeDocument/2006/relationships"

    def related(*links):
        items = (
            f'<Relationship Id="r{n}" Type="{relations}/{kind}" Target="{target}"/>'
            for n, (kind, target) in enumerate(links, 1)
        )
        space = f"{_OOXML}/package/2006/relationships"
        return f'<Relationships xmlns="{space}">{"".join(items)}</Relationships>'

    sheets = "".join(f'<sheet name="Tab {n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    parts = {
        "_rels/.rels": related(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook xmlns:r="{relations}"><sheets>{sheets}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": related(
            *(("worksheet", f"worksheets/sheet{n}.xml") for n in numbers)
        ),
    }
    for n, text in zip(numbers, tabs, strict=True):
        word = '<c t="inlineStr"><is><t>{}</t></is></c>'
        rows = _rows(text, "<row>{}</row>", "<c><v>{}</v></c>", word) + tail
        parts[f"xl/worksheets/sheet{n}.xml"] = (
            f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        )
    return pack(parts)


def ods(text, tail=""):
    rows = _rows(
        text,
        "<table:table-row>{}</table:table-row>",
        '<table:table-cell office:value-type="float" office:value="{}"/>',
        '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>',
    )
    spaces = " ".join(f'xmlns:{name}="{_ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Tab 1">{rows}{tail}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return pack(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )
