"""Where each tile of the new table comes from, chosen so that as little as possible moves."""

from __future__ import annotations

from collections import Counter, defaultdict
from heapq import heapify, heappop, heappush

from rummi.core.kept import places_of, readings
from rummi.core.position import Position
from rummi.core.sets import read_set
from rummi.core.tiles import Table, Tile, Tiles

Place = tuple[int, int]
"""The index of a set and of a tile in it."""


def trace(position: Position, after: Table) -> dict[Place, Place]:
    """For each place of `after` that holds a tile from the old table, its place there."""
    origins: dict[Place, Place] = {}
    unmatched = dict(enumerate(after))
    changed = []
    for old, row in enumerate(position.table):
        new = next((index for index, each in unmatched.items() if each == row), None)
        if new is None:
            changed.append(old)
        else:
            del unmatched[new]
            origins.update({(new, at): (old, at) for at in range(len(row))})
    broken = _trace_kept(position, changed, unmatched, origins)
    _trace_pieces(position.table, broken, after, origins)
    return origins


def _trace_kept(
    position: Position,
    changed: list[int],
    unmatched: dict[int, Tiles],
    origins: dict[Place, Place],
) -> list[int]:
    """Place the sets that have only grown, and return the others."""
    high_one = position.rules.one_after_thirteen
    indices = list(unmatched)
    new = readings(Table(unmatched.values()), high_one)
    olds = {old: read_set(position.table[old], high_one) for old in changed}
    options = {old: list(places_of(each, new)) if each else [] for old, each in olds.items()}
    broken = []
    for old in sorted(changed, key=lambda old: len(options[old])):
        free = ([(indices[index], at) for index, at in sorted(home)] for home in options[old])
        home = next((each for each in free if not any(slot in origins for slot in each)), None)
        if home is None:
            broken.append(old)
            continue
        for at, tile in enumerate(position.table[old]):
            slot = next(slot for slot in home if unmatched[slot[0]][slot[1]] == tile)
            home.remove(slot)
            origins[slot] = (old, at)
    return broken


def _trace_pieces(
    before: Table, broken: list[int], after: Table, origins: dict[Place, Place]
) -> None:
    """Place the tiles of broken sets, the largest piece first."""
    waiting = {old: dict(enumerate(before[old])) for old in broken}
    vacant: dict[int, dict[Tile, list[int]]] = defaultdict(lambda: defaultdict(list))
    for new, row in enumerate(after):
        for at, tile in enumerate(row):
            if (new, at) not in origins:
                vacant[new][tile].append(at)

    def shared(old: int, new: int) -> int:
        wanted = Counter(tile for tile in waiting[old].values() if tile in vacant[new])
        return sum(min(count, len(vacant[new][tile])) for tile, count in wanted.items())

    pairs = [(-size, old, new) for old in broken for new in vacant if (size := shared(old, new))]
    heapify(pairs)
    while pairs:
        promised, old, new = heappop(pairs)
        size = shared(old, new)
        if size == -promised:
            for at, tile in list(waiting[old].items()):
                if vacant[new].get(tile):
                    origins[new, vacant[new][tile].pop(0)] = (old, at)
                    del waiting[old][at]
        elif size:
            heappush(pairs, (-size, old, new))


def anchors(origins: dict[Place, Place]) -> dict[int, int]:
    """Map each new set to the old set that gave it most tiles, if that was two or more."""
    pieces = Counter((new, old) for (new, _), (old, _) in origins.items())
    found: dict[int, int] = {}
    for (new, old), size in pieces.most_common():
        if size > 1:
            found.setdefault(new, old)
    return found


def in_old_order(position: Position, after: Table) -> Table:
    """`after`, sorted so that each set lies where its tiles lay before, with new sets last."""
    anchor = anchors(trace(position, after))
    order = sorted(range(len(after)), key=lambda new: anchor.get(new, len(position.table)))
    return Table(after[new] for new in order)
