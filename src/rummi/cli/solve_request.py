"""What `rummi solve` does, apart from Typer, which takes longer to load than all the rest."""

from __future__ import annotations

import json
import sys
from typing import Any, NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, Plural
from rummi.core.notation import parse_tiles
from rummi.core.rules import Rules
from rummi.core.tiles import Tiles
from rummi.solver import Play, read_position, solve, winning_draws
from rummi.solver.questions import read_goal


class SolveRequest(NamedTuple):
    """A field for each option."""

    table: str = ""
    rack: str | None = None
    opening: bool = False
    goal: str = "tiles"
    rules: str = "standard"
    keep: str = ""
    keep_jokers: bool = False
    must_play: str = ""
    draws: bool = False
    json: bool = False
    batch: str | None = None


def plain_request(arguments: list[str]) -> SolveRequest | None:
    """Read a well-formed `solve` command line. Help and mistakes are left to Typer."""
    if arguments[:1] != ["solve"]:
        return None
    fields = {f"--{name.replace('_', '-')}": name for name in SolveRequest._fields}
    given: dict[str, Any] = {}
    words = iter(arguments[1:])
    for word in words:
        option, joined, text = word.partition("=")
        if option not in fields:
            return None
        value: str | bool | None
        if SolveRequest._field_defaults[fields[option]] is False:
            value = None if joined else True
        else:
            value = text if joined else next(words, None)
        if value is None:
            return None
        if given.get(fields[option], value) != value:
            message = Message("Give {option} only once.", option=option)
            raise InputError("conflicting-options", message)
        given[fields[option]] = value
    return SolveRequest(**given)


def answer(request: SolveRequest) -> None:
    goal, rules = read_goal(request.goal), Rules.load(request.rules)
    if request.batch is not None:
        from rummi.cli.solve_batch import Defaults, answer_file

        wishes = request.keep or request.keep_jokers or request.must_play or request.draws
        if request.table or request.rack is not None or wishes:
            message = Message("--batch goes only with --opening, --goal and --rules.")
            raise InputError("conflicting-options", message)
        if not answer_file(request.batch, Defaults(not request.opening, goal, rules)):
            sys.exit(2)
        return
    if request.rack is None:
        raise InputError("no-rack", Message('Give your rack, as in --rack "r2 b5 k5".'))
    position, notice = read_position(request.table, request.rack, not request.opening, rules)
    if notice:
        print(f"rummi: {notice}", file=sys.stderr)
    wish = parse_tiles(request.must_play)
    play = solve(
        position, goal, keep=request.keep, keep_jokers=request.keep_jokers, must_play=str(wish)
    ) or Play.nothing(position)
    if wish and play.proven and wish[0] not in play.tiles:
        print(f"rummi: {wish} cannot be played.", file=sys.stderr)
    draws = winning_draws(position) if request.draws else None
    if request.json:
        print(json.dumps(play.to_data() | ({} if draws is None else {"draws": str(draws)})))
    else:
        _show(play, draws, holding_back=bool(request.keep or request.keep_jokers))


def _show(play: Play, draws: Tiles | None, holding_back: bool) -> None:
    from rummi.cli.tiles import console, show_table, show_tiles

    show = console().print
    position = play.position
    if play.tiles:
        count = Plural("Play {n} tile", "Play {n} tiles", len(play.tiles))
        points = Plural("{n} point", "{n} points", play.points)
        show(f"{count} ({points}):", show_tiles(play.tiles, play.tiles), end="\n\n")
        for number, step in enumerate(play.steps, 1):
            show(f"{number}. {step}")
        show("\nThe table:")
        show(show_table(play.table, play.tiles, position.table), end="\n\n")
        if play.rack:
            show("Left on your rack:", show_tiles(play.rack))
        else:
            show("Your rack is empty: you go out.")
    elif not play.proven:
        show("No play was found.")
    elif holding_back:
        show("Nothing can be played without the tiles that you keep.")
    elif position.opened:
        show("Nothing can be played.")
    else:
        value = position.rules.opening_value
        show(f"Nothing can be played: your rack has no opening worth {value} or more.")
    if not play.proven:
        show("Not proven: the search ran out of budget, so a better play may exist.")
    if draws:
        show("Draws that would let you go out:", show_tiles(draws))
    elif draws is not None:
        show("No draw would let you go out.")
