"""`rummi score`: add up a score sheet."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from rummi.cli.options import JsonOption, RulesOption


def command(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="CSV or text with a column per player and a row per round."
        ),
    ],
    rules: RulesOption = "standard",
    as_json: JsonOption = False,
) -> None:
    """Show the totals and the winner of a score sheet."""
    from rich.cells import cell_len

    from rummi.core.messages import Plural, listing
    from rummi.core.rules import Rules
    from rummi.core.text_files import read_text
    from rummi.records.sheets.reader import MAX_BYTES, read_sheet

    sheet, notices = read_sheet(read_text(file, MAX_BYTES), Rules.load(rules))
    for notice in notices:
        print(f"rummi: {notice}", file=sys.stderr)
    standing = sheet._replace(stopped=True).standing()
    totals = dict(zip(sheet.players, standing.totals, strict=True))
    winners = [sheet.players[seat] for seat in standing.winners]
    if as_json:
        print(json.dumps({"totals": totals, "winners": winners}))
        return
    width = max(map(cell_len, totals))
    for (name, total), won in zip(totals.items(), standing.rounds_won, strict=True):
        score = f"{total:+}" if total else "0"
        padding = " " * (width - cell_len(name))
        print(f"{name}{padding} {score:>6}  {Plural('{n} round won', '{n} rounds won', won)}")
    rounds = Plural("{n} round", "{n} rounds", len(sheet.rounds))
    print(f"{'Winner' if len(winners) == 1 else 'Winners'} after {rounds}: {listing(winners)}")
