"""`rummi score`: add up a score sheet."""

from __future__ import annotations

import csv
import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from rummi.cli.options import JsonOption, RulesOption

# For these refusals the sheet may be sound, and only its reading wrong.
_OTHER_READINGS = (
    "ambiguous-round",
    "duplicate-name",
    "head-count",
    "missing-names",
    "missing-score",
    "not-a-number",
    "unbalanced-scores",
    "unnamed-column",
)


class Rows(StrEnum):
    scores = "scores"
    leftovers = "leftovers"
    totals = "totals"


def command(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="The sheet, as CSV, text, .xlsx or .ods."),
    ],
    rules: RulesOption = "standard",
    players: Annotated[
        str, typer.Option(metavar="A,B", help="The players. Other columns are left out.")
    ] = "",
    rows: Annotated[
        Rows | None,
        typer.Option(
            case_sensitive=False,
            help="What a row holds: a round's scores, its leftover sums, or running totals.",
        ),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Such as cp1254, if it is not Unicode or Windows-1252."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the totals and the winner of a score sheet, and say how it was read."""
    from rich.cells import cell_len

    from rummi.core.errors import InputError
    from rummi.core.messages import Message, Plural, listing
    from rummi.core.rules import Rules
    from rummi.core.text_files import read_bytes
    from rummi.records.sheets.files import MAX_BYTES, sheet_text
    from rummi.records.sheets.reader import read_sheet

    advice = "--players, --rows and --encoding change how the sheet is read."
    house_rules = Rules.load(rules)
    [names] = csv.reader([" ".join(players.split())], skipinitialspace=True)
    try:
        text, assumed = sheet_text(read_bytes(file, MAX_BYTES), encoding)
        named = tuple(filter(None, map(str.strip, names)))
        sheet, notices, how = read_sheet(text, house_rules, named, rows.value if rows else None)
    except InputError as error:
        if error.code not in _OTHER_READINGS:
            raise
        message = Message("{cause} ({advice})", cause=error.message, advice=advice)
        raise InputError(error.code, message) from error
    for line in [f"The players are {listing(sheet.players)}. {how}", *assumed, *notices, advice]:
        print(f"rummi: {line}", file=sys.stderr)
    standing = sheet._replace(stopped=True).standing()
    totals = dict(zip(sheet.players, standing.totals, strict=True))
    winners = [sheet.players[seat] for seat in standing.winners]
    if as_json:
        print(json.dumps({"totals": totals, "winners": winners}))
        return
    width = max(map(cell_len, totals))
    for (name, total), won in zip(totals.items(), standing.rounds_won, strict=True):
        score = f"{total:+}" if total and not house_rules.lowest_wins else str(total)
        padding = " " * (width - cell_len(name))
        print(f"{name}{padding} {score:>6}  {Plural('{n} round won', '{n} rounds won', won)}")
    rounds = Plural("{n} round", "{n} rounds", len(sheet.rounds))
    print(f"{'Winner' if len(winners) == 1 else 'Winners'} after {rounds}: {listing(winners)}")
