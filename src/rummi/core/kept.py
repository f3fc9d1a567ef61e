"""Which sets a turn keeps: those whose tiles still lie together, in a run in the same order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from rummi.core.sets import Reading, read_set
from rummi.core.tiles import Table, Tiles

Slots = frozenset[tuple[int, int]]
"""Places on a table, each the index of a set and the index of a tile in it."""


def readings(table: Table, one_after_thirteen: bool) -> list[Reading]:
    """A `Reading` for each set of a valid table."""
    return [reading for row in table if (reading := read_set(row, one_after_thirteen))]


def blocks(reading: Reading, size: int) -> Iterator[tuple[int, ...]]:
    """The indices of every `size` tiles that lie together in a set."""
    count = len(reading.tiles)
    if reading.kind == "group":
        return combinations(range(count), size)
    return (tuple(range(start, start + size)) for start in range(count - size + 1))


def places_of(old: Reading, after: list[Reading], *, same_numbers: bool = False) -> Iterator[Slots]:
    """Each place in `after` where `old` lies whole. With `same_numbers`, no joker is renumbered."""
    in_any_order = sorted(old.tiles)
    for index, new in enumerate(after):
        if old.tiles[0] not in new.tiles:
            continue
        for block in blocks(new, len(old.tiles)):
            tiles = [new.tiles[at] for at in block]
            if sorted(tiles) != in_any_order or (old.kind == "run" and Tiles(tiles) != old.tiles):
                continue
            if not same_numbers or tuple(new.places[at] for at in block) == old.places:
                yield frozenset((index, at) for at in block)


def count_kept(before: Table, after: Table, one_after_thirteen: bool = False) -> int:
    """How many sets of `before` are kept in `after`, no tile serving two of them."""
    new = readings(after, one_after_thirteen)
    options = [list(places_of(old, new)) for old in readings(before, one_after_thirteen)]
    # Sets compete only for the tiles of the same new set, so most need no search.
    wanted = Counter(slot for each in options for slot in frozenset().union(*each))
    contested, certain = [], 0
    for each in options:
        if any(all(wanted[slot] == 1 for slot in place) for place in each):
            certain += 1
        elif each:
            contested.append(each)
    return certain + _most_without_overlap(contested)


def _most_without_overlap(options: list[list[Slots]]) -> int:
    """The most sets that can each be given one of their places, with no two overlapping."""
    options = sorted(options, key=lambda each: min(min(place) for place in each))
    best: dict[Slots, int] = {frozenset(): 0}
    while options:
        # Taking next the set that shares most with those already placed keeps `best` small.
        open_slots = frozenset().union(*best)
        each = max(options, key=lambda each: len(open_slots & frozenset().union(*each)))
        options.remove(each)
        still_wanted = frozenset().union(*(place for other in options for place in other))
        following: dict[Slots, int] = {}
        for taken, count in best.items():
            choices = [(taken | place, count + 1) for place in each if not place & taken]
            for slots, total in [(taken, count), *choices]:
                key = slots & still_wanted
                following[key] = max(total, following.get(key, 0))
        best = following
    return max(best.values())
