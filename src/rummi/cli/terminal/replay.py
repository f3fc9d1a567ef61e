"""Stepping through a record in the terminal."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress

from rummi.cli.terminal.screen import (
    ask,
    is_interactive,
    listed_scores,
    say,
    say_racks,
    say_table,
    say_tiles,
)
from rummi.coach.storyboard import Scene, rounds_of, scenes
from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import Turn
from rummi.games.protocol import Outcome
from rummi.records.record import Record

BESIDE_THE_TABLE = {"face_up": "face up", "okey": "wild", "piles": "top discards"}
_PROMPT = "Enter: next, b: back, a number: that move, e: the end, q: quit > "


def show_match(record: Record, only: int | None) -> None:
    with suppress(EOFError, KeyboardInterrupt):
        for number, states in rounds_of(record, only):
            story = scenes(record.game, states, record.players)
            is_last = only is not None or number == len(record.rounds)
            at = 0
            while at < len(story):
                say(f"\nRound {number}, move {at} of {len(story) - 1}", style="bold")
                _show_scene(record, story[at], story[max(at - 1, 0)])
                if at == len(story) - 1:
                    _show_outcome(record, states[-1].outcome)
                    if is_last and not is_interactive():
                        return
                at = _choose(at, len(story) - 1) if is_interactive() else at + 1


def _choose(at: int, last: int) -> int:
    while True:
        match ask(_PROMPT).lower():
            case "" | "n":
                return at + 1
            case "b":
                return max(at - 1, 0)
            case "e":
                return last
            case "q" | "quit":
                raise EOFError
            case digits if digits.isdecimal() and len(digits) < 9:
                return min(int(digits), last)


def _show_scene(record: Record, scene: Scene, previous: Scene) -> None:
    say(scene.caption)
    table, before = _table(scene), _table(previous)
    if table:
        played = Counter(table.tiles) - Counter(before.tiles)
        say_table(table, Turn(before, Tiles(played.elements())))
    for key, label in BESIDE_THE_TABLE.items():
        lying = scene.view.get(key) or ""
        piles = lying if isinstance(lying, list) else [str(lying)]
        if tops := Tiles(parse_tiles(pile)[-1] for pile in piles if pile):
            say_tiles(f"  ({label})", tops)
    say_racks(record.players, _racks(scene), _racks(previous))


def _racks(scene: Scene) -> list[Tiles]:
    return [parse_tiles(rack) for rack in scene.racks]


def _table(scene: Scene) -> Table:
    return parse_rows(scene.view.get("table", ""))


def _show_outcome(record: Record, outcome: Outcome | None) -> None:
    if outcome is None:
        say("The record ends here, with the round unfinished.")
    else:
        say(record.game.describe_outcome(outcome, record.players), style="bold")
        say(f"Scores: {listed_scores(record.rules, record.players, outcome.scores)}")
