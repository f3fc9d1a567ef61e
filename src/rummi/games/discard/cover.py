"""The best way to lay some of a rack: in new sets, and on the ends of those on the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from rummi.core.sets import HIGH_ONE, Reading, face
from rummi.core.tiles import COLOURS, JOKER, Table, Tile, Tiles, tile_of
from rummi.games.discard.counts import guards, lowest, one, pack
from rummi.games.discard.melds import read_meld
from rummi.games.discard.shapes import SHORT_SETS, Shape, fillings, shape

NO_TABLE = Table()


class End(NamedTuple):
    """A place where the table's set number `row` can grow."""

    row: int
    at_front: bool


class Placing(NamedTuple):
    """Rack tiles that make a new set or, with an `end`, add to one."""

    tiles: Tiles
    end: End | None = None


def additions(
    table: Table,
    read: Callable[[Tiles], Reading | None] = read_meld,
    last_place: int = HIGH_ONE,
    reach: int = 2,
) -> Iterator[tuple[End, Shape]]:
    """Each end of a set on the table, with each row of up to `reach` tiles that fits there.

    Two are enough for whoever may lay sets, since three are a set themselves.
    """
    for index, row in enumerate(table):
        if (reading := read(row)) is None:
            continue
        colours = {tile.colour for tile in row if tile != JOKER}
        first, last = reading.places[0], reading.places[-1]
        if reading.kind == "group":
            for colour in sorted(set(COLOURS) - colours) if len(row) < len(COLOURS) else ():
                yield End(index, False), shape("addition", [tile_of(colour, first)])
            continue
        (colour,) = colours
        for size in range(1, reach + 1):
            for places in (range(first - size, first), range(last + 1, last + size + 1)):
                if places[0] >= 1 and places[-1] <= last_place:
                    tiles = [tile_of(colour, face(place)) for place in places]
                    yield End(index, places[0] < first), shape("addition", tiles)


def lay(table: Table, placings: tuple[Placing, ...]) -> Table:
    """The table with these placings made."""
    rows = list(table)
    for tiles, end in placings:
        if end is None:
            rows.append(tiles)
        else:
            old = rows[end.row]
            rows[end.row] = Tiles(tiles + old if end.at_front else old + tiles)
    return Table(rows)


class Cover:
    """Finds the placings that are worth most, for a rack or any part of it.

    A placing fills one of the `shapes`, or one of the `ends` that `additions` gives. Results are
    remembered between questions.
    """

    def __init__(
        self,
        rack: Tiles,
        ends: Iterable[tuple[End, Shape]] = (),
        worth: Callable[[Placing], float] = lambda placing: len(placing.tiles),
        shapes: Iterable[Shape] = SHORT_SETS,
    ) -> None:
        options = [Placing(row) for _, row in fillings(shapes, rack)]
        ends_by_shape: dict[Shape, list[End]] = {}
        for end, addition in ends:
            ends_by_shape.setdefault(addition, []).append(end)
        for addition, row in fillings(ends_by_shape, rack):
            options += [Placing(row, end) for end in ends_by_shape[addition]]
        # An end takes one addition, so it goes into the bag like a tile of which there is one.
        self._kinds = {each: kind for kind, each in enumerate(_in_order(rack, options))}
        self._ends = pack(kind for each, kind in self._kinds.items() if isinstance(each, End))
        self._guards = guards(len(self._kinds))
        self._by_lowest: list[list[tuple[int, float, Placing]]] = [[] for _ in self._kinds]
        for each in dict.fromkeys(options):
            used = self._pack(each.tiles) + (one(self._kinds[each.end]) if each.end else 0)
            self._by_lowest[lowest(used)].append((used, worth(each), each))
        self._memo: dict[int, tuple[float, tuple[Placing, ...]]] = {0: (0, ())}

    def best(self, tiles: Tiles, using: Tile | None = None) -> tuple[Placing, ...]:
        """The placings of these tiles that are worth most together.

        With `using`, the first holds that tile, and there are none if it cannot be placed.
        """
        bag, guard = self._pack(tiles) + self._ends, self._guards
        if using is None:
            return self._search(bag)[1]
        ways = [
            (worth + rest, (placing, *placings))
            for used, worth, placing in chain.from_iterable(self._by_lowest)
            if using in placing.tiles and (bag | guard) - used & guard == guard
            for rest, placings in [self._search(bag - used)]
        ]
        return max(ways, key=lambda way: way[0])[1] if ways else ()

    def left_over(self, tiles: Tiles) -> Tiles:
        """The tiles that the best placings leave on the rack."""
        return tiles.without(placed(self.best(tiles)))

    def _pack(self, tiles: Tiles) -> int:
        return pack(map(self._kinds.__getitem__, tiles))

    def _search(self, bag: int) -> tuple[float, tuple[Placing, ...]]:
        memo, guard = self._memo, self._guards
        if bag in memo:
            return memo[bag]
        kind, guarded = lowest(bag), bag | guard
        best = self._search(bag - one(kind))
        for used, worth, placing in self._by_lowest[kind]:
            if guarded - used & guard == guard:
                rest, placings = memo.get(bag - used) or self._search(bag - used)
                if rest + worth > best[0]:
                    best = rest + worth, (placing, *placings)
        memo[bag] = best
        return best


def _in_order(rack: Tiles, options: list[Placing]) -> list[Tile | End]:
    """The tiles by number with jokers last, and each end just before the first tile that fits it.

    A set spans few numbers, so a search in this order has few half-used bags to remember.
    """
    tiles = sorted(set(rack), key=lambda tile: (tile.is_joker, tile.number, tile))
    ranks: dict[Tile | End, float] = {tile: rank for rank, tile in enumerate(tiles)}
    for row, end in options:
        if end:
            ranks[end] = min(ranks.get(end, len(tiles)), *(ranks[tile] - 0.5 for tile in row))
    return sorted(ranks, key=ranks.__getitem__)


def placed(placings: tuple[Placing, ...]) -> list[Tile]:
    """All the tiles in these placings."""
    return [tile for each in placings for tile in each.tiles]
