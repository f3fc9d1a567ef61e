"""Half-made turns, which a browser sends as `{"table": "r3 r4 r5, k7 b7"}`."""

from __future__ import annotations

from collections import Counter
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
    unclaimed = [Counter(row) for row in draft]
    moved = Counter(before.tiles)
    waiting = list(before)
    for index, row in enumerate(draft):
        if row in waiting:
            waiting.remove(row)
            moved -= unclaimed[index]
            unclaimed[index] = Counter()
    for old in map(Counter, waiting):
        home = max(unclaimed, key=lambda row: (row & old).total(), default=Counter())
        stayed = home & old
        home -= stayed
        moved -= stayed
    neighbours = {pair for row in before for pair in pairwise(row)}
    rows = []
    for row, new in zip(draft, unclaimed, strict=True):
        face_down = new - moved
        moved -= new
        words = [str(tile) for tile in row]
        for tile, count in face_down.items():
            places = [at for at, each in enumerate(row) if each == tile]
            if len(places) > count:
                places.sort(key=lambda at: _old_neighbours(row, at, neighbours))
            for at in places[:count]:
                words[at] = FACE_DOWN
        rows.append(" ".join(words))
    return ", ".join(rows)


def _old_neighbours(row: Tiles, at: int, neighbours: set[tuple[Tile, Tile]]) -> int:
    """How many of the tiles beside `row[at]` lay beside such a tile before the turn."""
    return sum(pair in neighbours for pair in pairwise(row[max(at - 1, 0) : at + 2]))
