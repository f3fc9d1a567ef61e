"""A sheet as CSV that spreadsheets open safely and that reads back to the same result."""

from __future__ import annotations

import csv
import io

from rummi.records.sheets.cells import write_name
from rummi.records.sheets.sheet import Sheet


def write_sheet(sheet: Sheet) -> bytes:
    names = [write_name(name) for name in sheet.players]
    outcomes = sheet.outcomes()
    rows: list[list[object]] = [["Round", *names]]
    rows += [[number, *each.scores] for number, each in enumerate(outcomes, start=1)]
    scores_hide_a_winner = sheet.rules.scoring == "melds" or any(
        each.winner is not None and not any(each.scores) for each in outcomes
    )
    totals: list[object] = ["Total", *sheet.standing().totals]
    if scores_hide_a_winner:
        winners = ["" if each.winner is None else names[each.winner] for each in outcomes]
        for row, winner in zip([*rows, totals], ["Winner", *winners, ""], strict=True):
            row.append(winner)
    text = io.StringIO()
    csv.writer(text).writerows([*rows, totals])
    # Without the byte-order mark, Excel takes UTF-8 for Windows-1252.
    return text.getvalue().encode("utf-8-sig")
