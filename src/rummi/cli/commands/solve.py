"""rummi solve: the best play for one position, or for a file of them."""

from __future__ import annotations

from typing import Annotated

import typer

from rummi.cli.options import JsonOption, OpeningOption, RulesOption, TableOption
from rummi.cli.solve_request import SolveRequest, answer


def command(
    table: TableOption = "",
    rack: Annotated[
        str | None, typer.Option(metavar="TILES", help='Your rack, such as "r2 b5 k5".')
    ] = None,
    opening: OpeningOption = False,
    goal: Annotated[
        str, typer.Option(metavar="tiles|points", help="Lay most tiles, or shed most points.")
    ] = "tiles",
    rules: RulesOption = "standard",
    keep: Annotated[str, typer.Option(metavar="TILES", help="Keep these on the rack.")] = "",
    keep_jokers: Annotated[bool, typer.Option("--keep-jokers", help="Keep your jokers.")] = False,
    must_play: Annotated[
        str, typer.Option(metavar="TILE", help="Play this tile if at all possible.")
    ] = "",
    draws: Annotated[
        bool, typer.Option("--draws", help="Also list the draws that would let you go out.")
    ] = False,
    as_json: JsonOption = False,
    batch: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Answer each line of a JSON Lines file; - is stdin."),
    ] = None,
) -> None:
    """Find the best play, and the steps that make it."""
    position = table, rack, opening, goal, rules
    answer(SolveRequest(*position, keep, keep_jokers, must_play, draws, as_json, batch))
