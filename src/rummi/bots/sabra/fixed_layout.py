"""Where a yardstick puts the jokers when they lock their sets, whatever the solver would choose.

It frees as few jokers as it can, from the last locked set backwards. Then each set that the rules
demand, and last each loose joker, takes the first set that still allows a legal turn: the shortest,
and among those the first by tile code. The solver only answers yes or no, and lays out the rest.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from rummi.bots.sabra import bags
from rummi.bots.sabra.by_eye import is_legal
from rummi.core.kept import readings
from rummi.core.locked_jokers import swaps
from rummi.core.position import Position
from rummi.core.sets import SMALLEST_SET, Reading, read_set
from rummi.core.tiles import JOKER, Table, Tiles
from rummi.solver import arrange, can_open
from rummi.solver.blocks import blocks_from

# Any longer set splits into sets of these sizes, and any further growth into a set of its own.
_SIZES = (3, 4, 5)
_MOST_GROWTH = 4


def fixed_layout(position: Position, played: Tiles) -> Table | None:
    """The table after playing these tiles, or None if no layout is legal."""
    layouts = _Layouts(position, played).tables()
    return next((table for table in layouts if is_legal(position, table)), None)


class _Layouts:
    def __init__(self, position: Position, played: Tiles) -> None:
        self._rules = position.rules
        self._wrap = position.rules.one_after_thirteen
        closed = not position.opened and position.rules.opening_table == "closed"
        self._untouched = position.table if closed else Table()
        self._in_use = Table() if closed else position.table
        self._played = played
        self._value_needed = 0 if position.opened else max(position.rules.opening_value, 1)

    def tables(self) -> Iterator[Table]:
        locked = sorted(old for old in readings(self._in_use, self._wrap) if JOKER in old.tiles)
        tiles = Tiles(self._in_use.tiles + self._played)
        for chosen in product(*(swaps(old, self._rules) for old in locked)):
            paid = [tile for swap in chosen for tile in swap.paid]
            if not _holds(self._played, paid):
                continue
            kept = [swap.still_locked.tiles for swap in chosen if swap.still_locked]
            freed = sum(swap.freed for swap in chosen) * (self._rules.freed_joker == "new-set")
            for required in self._required_sets(
                self._played.without(paid), freed, self._value_needed
            ):
                if _holds(tiles, Table([*kept, *required]).tiles):
                    for rows in self._complete([*kept, *required], tiles):
                        yield Table([*self._untouched, *rows])

    def _required_sets(self, spare: Tiles, freed: int, value_needed: int) -> Iterator[list[Tiles]]:
        """Each choice of the new sets that freed jokers, and then the opening, require."""
        if freed:
            for new in self._sets(Tiles((*spare, JOKER)), [SMALLEST_SET]):
                if JOKER in new.tiles:
                    rest = spare.without(new.tiles.without([JOKER]))
                    yield from (
                        [new.tiles, *more]
                        for more in self._required_sets(rest, freed - 1, value_needed)
                    )
        elif value_needed <= 0:
            yield []
        elif can_open(spare, replace(self._rules, opening_value=value_needed)):
            for new in self._sets(spare, _SIZES):
                following = self._required_sets(
                    spare.without(new.tiles), 0, value_needed - new.value
                )
                yield from ([new.tiles, *more] for more in following)

    def _complete(self, required: list[Tiles], tiles: Tiles) -> Iterator[list[Tiles]]:
        """Each way to split `tiles` into sets in which every required row lies whole."""
        if tiles and not bags.arrangeable(bags.of(tiles), self._wrap):
            return
        if required:
            rows = self._growths(required[0], tiles.without(Table(required).tiles))
        elif JOKER in tiles:
            rows = (new.tiles for new in self._sets(tiles, _SIZES) if JOKER in new.tiles)
        else:
            yield list(arrange(tiles, self._rules)) if tiles else []
            return
        for row in rows:
            yield from ([row, *rest] for rest in self._complete(required[1:], tiles.without(row)))

    def _growths(self, row: Tiles, spare: Tiles) -> Iterator[Tiles]:
        """The row, and then each longer set that spare tiles make of it, shortest first."""
        rows = [row]
        for _ in range(_MOST_GROWTH):
            yield from rows
            longer = {
                grown
                for each in rows
                for tile in set(Tiles(spare + row).without(each))
                for grown in (Tiles((tile, *each)), Tiles((*each, tile)))
            }
            rows = sorted(
                each for each in longer if (new := read_set(each, self._wrap)) and new.tiles == each
            )
        yield from rows

    def _sets(self, tiles: Tiles, sizes: Iterable[int]) -> Iterator[Reading]:
        for size in sizes:
            rows = {Tiles(block.tiles) for block in blocks_from(tiles, size, self._wrap)}
            yield from readings(Table(sorted(rows)), self._wrap)


def _holds(tiles: Iterable[int], some: Iterable[int]) -> bool:
    return Counter(some) <= Counter(tiles)
