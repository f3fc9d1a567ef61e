"""`rummi check`: is this turn legal, and why not."""

from __future__ import annotations

import json
import sys
from typing import Annotated

import typer

from rummi.cli.options import JsonOption, OpeningOption, RackOption, RulesOption, TableOption
from rummi.cli.statuses import EXIT_ILLEGAL
from rummi.core.errors import IllegalMove
from rummi.core.turn import check
from rummi.solver import read_position


def command(
    *,
    table: TableOption = "",
    rack: RackOption,
    after: Annotated[
        str, typer.Option("--after", metavar="SETS", help="The whole table when the turn ends.")
    ],
    opening: OpeningOption = False,
    rules: RulesOption = "standard",
    as_json: JsonOption = False,
) -> None:
    """Say whether a turn is legal, and if not, which rule it breaks."""
    position, notice = read_position(table, rack, not opening, rules)
    if notice:
        print(notice, file=sys.stderr)
    try:
        played = check(position, after)
    except IllegalMove as refusal:
        verdict = {"legal": False, "code": refusal.code, "reason": refusal.reason}
        print(json.dumps(verdict) if as_json else f"Illegal. {refusal.reason}")
        raise typer.Exit(EXIT_ILLEGAL) from None
    print(json.dumps({"legal": True}) if as_json else f"Legal: it plays {played}.")
