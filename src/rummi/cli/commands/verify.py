"""`rummi verify`: audit a record."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A match's record, as JSON.")],
) -> None:
    """Check a record's seeds, deals, moves and scores."""
    from rummi.cli.terminal.screen import listed_scores
    from rummi.core.messages import Plural
    from rummi.records.record_file import load
    from rummi.records.replay import replay

    record = load(file)
    totals = replay(record).standing.totals
    for number, each in enumerate(record.rounds, start=1):
        moves = Plural("{n} legal move", "{n} legal moves", len(each.moves))
        ending = "unfinished" if each.scores is None else "scores right"
        print(f"Round {number}: seed matches hash {each.seed.hash}, {moves}, {ending}")
    scores = listed_scores(record.rules, record.players, totals)
    print(f"The record is valid. Totals: {scores}")
    if record.rules.lowest_wins:
        print("The lowest total is the best.")
