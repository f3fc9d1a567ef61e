"""Reading the cells of an .xlsx or .ods workbook, within limits."""

from __future__ import annotations

import io
import re
import zlib
from functools import reduce
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from rummi.core.errors import InputError
from rummi.core.messages import Message

MAX_UNPACKED = 5_000_000
MAX_CELLS = 500_000
_MAX_CHARACTERS = 100_000_000

_ZIP, _OLD_EXCEL = b"PK\3\4", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes) -> dict[str, list[list[str]]]:
    """The visible tabs that hold anything, by name, as rows of text. Raises `InputError`."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(_within_limits(data))
        names = [
            tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible
        ]
        tabs = {name: book.get_sheet_by_name(name).to_python(False) for name in names}
    except InputError:
        raise
    except (BadZipFile, CalamineError, EOFError, RuntimeError, SyntaxError, ValueError, zlib.error):
        message = Message(
            "The file is no workbook that can be opened. Save it as .xlsx, .ods or CSV, without a "
            "password."
        )
        raise InputError("bad-workbook", message) from None
    return {name: [list(map(_text, row)) for row in rows] for name, rows in tabs.items() if rows}


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(str(value).split())


def _within_limits(data: bytes) -> io.BytesIO:
    """The workbook's XML packed anew, so that the library gets only what was measured here.

    The library fills the whole rectangle up to the last cell, and copies a text for each use.
    """
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(packed, "w") as target:
        parts = [p for p in source.infolist() if p.filename.endswith((".xml", ".rels", "mimetype"))]
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise _too_large()
        sizes = [(0, 0, 0)]
        for part in parts:
            with source.open(part) as file:
                content = file.read(part.file_size)
            target.writestr(part.filename, content)
            if content and part.filename.endswith(".xml"):
                sizes.append(_measure(ElementTree.fromstring(content)))
    areas, filled, longest = zip(*sizes, strict=True)
    if sum(areas) > MAX_CELLS or sum(filled) * max(longest) > _MAX_CHARACTERS:
        raise _too_large()
    return io.BytesIO(packed.getvalue())


def _measure(root: ElementTree.Element) -> tuple[int, int, int]:
    """The cells up to each tab's last filled one, the filled cells, and the longest text."""
    area = filled = longest = row = column = height = width = rows = length = 0
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        given = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        if tag in ("table", "sheetData"):
            area, row, height, width = area + height * width, 0, 0, 0
        elif tag in ("row", "table-row"):
            rows = abs(int(given.get("number-rows-repeated", 1)))
            row, column = int(given.get("r", row + rows)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            columns = abs(int(given.get("number-columns-repeated", 1)))
            column, at = column + columns, row
            if address := re.fullmatch(r"([A-Z]{1,9})(\d+)", given.get("r", "").upper()):
                column = reduce(lambda n, letter: 26 * n + ord(letter) - 64, address[1], 0)
                at = int(address[2])
            if len(element) or any("value" in key for key in given):
                height, width, filled = max(height, at), max(width, column), filled + rows * columns
        # In ODS, <s c="3"/> is three spaces.
        spaces = abs(int(given.get("c", 1))) if tag == "s" else 0
        length *= tag not in ("si", "c", "table-cell", "covered-table-cell")
        length += spaces + len(element.text or "") + len(given.get("string-value", ""))
        length += len(element.tail or "")
        longest = max(longest, length) if filled or root.tag.endswith("sst") else longest
    return area + height * width, filled, longest


def _too_large() -> InputError:
    message = Message(
        "The workbook is too large: the limits are {size} MB unpacked and {cells} cells, counted "
        "up to the last filled one. Save the tab with the scores as CSV.",
        size=MAX_UNPACKED // 1_000_000,
        cells=MAX_CELLS,
    )
    return InputError("too-long", message)
