"""`rummi solve` for one position: solves it, and prints the play for people or as JSON."""

from __future__ import annotations

import json
import sys
from argparse import Namespace

from rummi.core.errors import InputError
from rummi.core.messages import Message, Plural
from rummi.core.notation import parse_tiles
from rummi.core.rules import Rules
from rummi.core.tiles import Tiles
from rummi.solver import Goal, Play, read_position, solve, winning_draws


def answer_position(options: Namespace, goal: Goal, rules: Rules) -> None:
    if options.rack is None:
        raise InputError("no-rack", Message('Give your rack, as in --rack "r2 b5 k5".'))
    position, notice = read_position(options.table, options.rack, not options.opening, rules)
    if notice:
        print(f"rummi: {notice}", file=sys.stderr)
    required = parse_tiles(options.must_play)
    play = solve(
        position, goal, keep=options.keep, keep_jokers=options.keep_jokers, must_play=str(required)
    ) or Play.nothing(position)
    if required and play.proven and required[0] not in play.tiles:
        print(f"rummi: {required} cannot be played.", file=sys.stderr)
    draws = winning_draws(position) if options.draws else None
    if options.json:
        print(json.dumps(play.to_data() | ({} if draws is None else {"draws": str(draws)})))
    else:
        _show(play, draws, holding_back=bool(options.keep or options.keep_jokers))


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
