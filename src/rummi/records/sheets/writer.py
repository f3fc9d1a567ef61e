"""A sheet as CSV that spreadsheets open safely and that reads back to the same result."""

from __future__ import annotations

import csv
import io
import re
from typing import Literal

from rummi.records.sheets.cells import FORMULA_START, is_layout
from rummi.records.sheets.rounds import AS_WRITTEN
from rummi.records.sheets.sheet import Scores, Sheet

Separator = Literal[",", ";"]
"""Excel parts a CSV file at semicolons wherever the decimal mark is a comma."""


def write_sheet(sheet: Sheet, separator: Separator = ",") -> bytes:
    """A row for each round and the totals, with the winners if the scores alone do not tell."""
    names = [write_name(name) for name in sheet.players]
    outcomes = sheet.outcomes()
    standing = sheet._replace(stopped=True).standing(outcomes)
    rows: list[list[object]] = [["Round", *names]]
    rows += [[number, *each.scores] for number, each in enumerate(outcomes, start=1)]
    rows += [["Total", *standing.totals]]

    def add_column(heading: str, texts: list[str]) -> None:
        for row, text in zip(rows, [heading, *texts], strict=True):
            row.append(text)

    as_written = [
        bool(sheet.scoring) and isinstance(entry, Scores) and entry.as_written
        for entry in sheet.rounds
    ]
    is_usual = sheet.scoring == "racks" and sheet.rules.match_winner == "total"
    if not is_usual or any(each.winner is not None and not any(each.scores) for each in outcomes):
        overall = standing.winners[0] if len(standing.winners) == 1 else None
        winners = [*(each.winner for each in outcomes), overall]
        add_column("Winner", ["" if seat is None else names[seat] for seat in winners])
    if any(as_written):
        add_column("Notes", [AS_WRITTEN if marked else "" for marked in [*as_written, False]])
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    # Without the byte-order mark, Excel takes UTF-8 for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def write_name(name: str) -> str:
    """The name with an apostrophe wherever it could be taken for a formula, number or heading."""
    if is_layout(name.lstrip("'")):
        return "'" + re.sub(rf"([;,]){FORMULA_START}", r"\1'", name)
    return re.sub(rf"(^|[;,]){FORMULA_START}", r"\1'", name)
