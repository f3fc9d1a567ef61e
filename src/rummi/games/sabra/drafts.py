"""Half-made turns, which a browser sends as `{"table": "r3 r4 r5, k7 b7"}`."""

from __future__ import annotations

from collections import Counter

from rummi.core.errors import InputError
from rummi.core.notation import parse_rows
from rummi.core.tiles import Table

FACE_DOWN = "?"


def read_draft(draft: object) -> Table | None:
    match draft:
        case {"table": str(text)}:
            try:
                return parse_rows(text)
            except InputError:
                return None
    return None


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
    rows = []
    for row, new in zip(draft, unclaimed, strict=True):
        face_down = new - moved
        moved -= new
        words = []
        for tile in row:
            words.append(FACE_DOWN if face_down[tile] > 0 else str(tile))
            face_down[tile] -= 1
        rows.append(" ".join(words))
    return ", ".join(rows)
