"""The text of a score sheet's file, which may be a workbook."""

from __future__ import annotations

import csv
import io

from rummi.core.messages import Message, excerpt
from rummi.core.text_files import WESTERN, decode, find_encoding
from rummi.records.sheets.cells import number_in
from rummi.records.workbook import is_workbook, read_workbook

MAX_BYTES = 500_000


def sheet_text(data: bytes, encoding: str | None = None) -> tuple[str, list[Message]]:
    """The text, and notices of what was assumed: an encoding, or one tab of several."""
    if not is_workbook(data):
        found = encoding or find_encoding(data)
        assumed = Message(
            "The file was read as Windows-1252. If a name is garbled, set the encoding."
        )
        return decode(data, found), [assumed] if found == WESTERN and not encoding else []
    tabs = read_workbook(data)
    scored = (
        name
        for name, rows in tabs.items()
        if any(sum(number_in(cell) is not None for cell in row) > 1 for row in rows)
    )
    name = next(scored, next(iter(tabs), ""))
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(tabs.get(name, []))
    chosen = Message("Of the workbook’s tabs, only “{name}” was read.", name=excerpt(name))
    return text.getvalue(), [chosen] if len(tabs) > 1 else []
