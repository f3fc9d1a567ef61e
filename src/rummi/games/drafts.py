"""Half-made turns, which a browser sends as `{"table": "r3 r4 r5, k7 b7"}`."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from rummi.core.errors import IllegalMove, InputError
from rummi.core.messages import Message
from rummi.core.notation import parse_rows
from rummi.core.tiles import Table, Tile, Tiles
from rummi.games.wire import Objection, PublicDraft

FACE_DOWN = "?"


def read_draft(draft: object) -> Table | None:
    """The table of a draft, whose rows need not be valid sets, or None if it is malformed."""
    match draft:
        case {"table": str(text)}:
            try:
                return parse_rows(text)
            except InputError:
                return None
    return None


def malformed() -> InputError:
    return InputError("malformed", Message("That is not a half-made turn of this game."))


def objection(refusal: IllegalMove, penalty: int | None = None) -> Objection:
    return {"reason": refusal.message, "tiles": str(refusal.tiles), "penalty": penalty}


def public_draft(before: Table, draft: object) -> PublicDraft | None:
    """The draft as the others may see it, or None if it is malformed."""
    table = read_draft(draft)
    return None if table is None else {"table": mask(before, table)}


def mask(before: Table, draft: Table) -> str:
    """The draft in the notation, with every tile that came from the rack face down.

    Where a tile is on both the table and the rack, the copy that stayed with its old neighbours
    is the one shown: turning that one over would give the rack's copy away.
    """
    waiting = list(before)
    unclaimed: dict[int, list[Tile]] = {}  # Of each row that has changed.
    for index, row in enumerate(draft):
        if row in waiting:
            waiting.remove(row)
        else:
            unclaimed[index] = list(row)
    moved: list[Tile] = []
    for old in waiting:
        home = min(unclaimed.values(), key=lambda row: len(_take(old, row.copy())), default=[])
        moved += _take(old, home)
    rows = list(map(str, draft))
    for index, new in unclaimed.items():
        rows[index] = _turned_over(draft[index], _take(new, moved), before)
    return ", ".join(rows)


def _take(wanted: Iterable[Tile], source: list[Tile]) -> list[Tile]:
    """Removes the wanted tiles from `source`, and returns those that it lacked."""
    lacking = []
    for tile in wanted:
        if tile in source:
            source.remove(tile)
        else:
            lacking.append(tile)
    return lacking


def _turned_over(row: Tiles, face_down: list[Tile], before: Table) -> str:
    words = str(row).split()
    for tile in set(face_down):
        places = [at for at, each in enumerate(row) if each == tile]
        if len(places) > (count := face_down.count(tile)):
            neighbours = {pair for old in before for pair in pairwise(old)}
            places.sort(key=lambda at: _old_neighbours(row, at, neighbours))
        for at in places[:count]:
            words[at] = FACE_DOWN
    return " ".join(words)


def _old_neighbours(row: Tiles, at: int, neighbours: set[tuple[Tile, Tile]]) -> int:
    """How many of the tiles beside `row[at]` lay beside such a tile before the turn."""
    return sum(pair in neighbours for pair in pairwise(row[max(at - 1, 0) : at + 2]))
