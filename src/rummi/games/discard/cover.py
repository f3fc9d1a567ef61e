"""The best way to lay some of a rack: in new sets, and on the ends of those on the table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rummi.core.sets import HIGH_ONE, face
from rummi.core.tiles import COLOURS, JOKER, TILES, Table, Tile, Tiles, tile_of
from rummi.games.discard.counts import GUARDS, lowest, one, pack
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


def additions(table: Table) -> Iterator[tuple[End, Shape]]:
    """Each end of a set on the table, with each one or two tiles that can be added there.

    Three tiles or more are left out, since they are a set themselves.
    """
    for index, row in enumerate(table):
        reading = read_meld(row)
        assert reading is not None
        colours = {tile.colour for tile in row if tile != JOKER}
        first, last = reading.places[0], reading.places[-1]
        if reading.kind == "group":
            for colour in sorted(set(COLOURS) - colours) if len(row) < len(COLOURS) else ():
                yield End(index, False), shape("addition", [tile_of(colour, first)])
            continue
        (colour,) = colours
        for size in (1, 2):
            for places in (range(first - size, first), range(last + 1, last + size + 1)):
                if places[0] >= 1 and places[-1] <= HIGH_ONE:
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

    `worth` values the tiles of one placing. Results are remembered between questions.
    """

    def __init__(
        self, rack: Tiles, table: Table = NO_TABLE, worth: Callable[[Tiles], int] = len
    ) -> None:
        options = [Placing(row) for _, row in fillings(SHORT_SETS, rack)]
        for end, addition in additions(table):
            options += [Placing(row, end) for _, row in fillings([addition], rack)]
        # An end takes one addition, so it goes into the bag like a tile of which there is one.
        ends = dict.fromkeys(each.end for each in options if each.end)
        tokens = {end: one(len(TILES) + index) for index, end in enumerate(ends)}
        self._ends = sum(tokens.values())
        self._by_lowest: dict[int, list[tuple[int, int, Placing]]] = defaultdict(list)
        for each in dict.fromkeys(options):
            used = pack(each.tiles) + (tokens[each.end] if each.end else 0)
            self._by_lowest[min(each.tiles)].append((used, worth(each.tiles), each))
        self._memo: dict[int, tuple[int, tuple[Placing, ...]]] = {}

    def best(self, tiles: Tiles) -> tuple[Placing, ...]:
        """The placings of these tiles that are worth most together."""
        return self._search(pack(tiles) + self._ends)[1]

    def left_over(self, tiles: Tiles) -> Tiles:
        """The tiles that the best placings leave on the rack."""
        return tiles.without(placed(self.best(tiles)))

    def _search(self, bag: int) -> tuple[int, tuple[Placing, ...]]:
        if bag in self._memo:
            return self._memo[bag]
        if not bag or (kind := lowest(bag)) > JOKER:
            return 0, ()
        best = self._search(bag - one(kind))
        for used, worth, placing in self._by_lowest[kind]:
            if (bag | GUARDS) - used & GUARDS == GUARDS:
                rest, placings = self._search(bag - used)
                if rest + worth > best[0]:
                    best = rest + worth, (placing, *placings)
        self._memo[bag] = best
        return best


def placed(placings: tuple[Placing, ...]) -> list[Tile]:
    """All the tiles in these placings."""
    return [tile for each in placings for tile in each.tiles]
