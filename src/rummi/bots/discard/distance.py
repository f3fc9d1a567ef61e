"""How far a hand is from winning, and which unseen tiles bring it nearer.

A winning hand of n tiles is some sets whose sizes add up to n. The search finds those that the
hand fills most of. It does not notice two sets waiting for the last copy of one tile.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rummi.core.tiles import JOKER, NUMBERED, Table, Tile, Tiles
from rummi.games.discard.counts import GUARDS, lowest, one, pack
from rummi.games.discard.cover import NO_TABLE, additions
from rummi.games.discard.shapes import SHORT_SETS, mask_of


class Prospect(NamedTuple):
    """How near a hand is to winning.

    `distance` tiles must be exchanged. Any tile of `wanted` brings it one nearer, and `outs` is the
    number of such tiles that are unseen.
    """

    distance: int
    wanted: Tiles
    outs: int

    @property
    def rank(self) -> tuple[int, int]:
        """A sort key that puts the better prospect first."""
        return self.distance, -self.outs


class _Piece(NamedTuple):
    """Tiles of the hand that could be part of one set.

    `used` is their packed bag, `shift` how far the piece moves a search result's bits, and `wanted`
    the mask of the tiles that the set lacks.
    """

    used: int
    shift: int
    wanted: int


class DistanceSearch:
    """Finds how far a rack, or any part of it, is from winning. `JOKER` is the wild tile."""

    def __init__(self, rack: Tiles, unseen: Tiles, table: Table = NO_TABLE) -> None:
        # A search result has bit `places * width + held` set if sets with so many places in all
        # can hold so many of the tiles.
        self._width = width = len(rack) + 1
        self._all_bits = (1 << width * width) - 1
        self._unseen = Counter(unseen)
        held, live = mask_of(rack), mask_of(unseen)
        ends = [shape for _, shape in additions(table)]
        wants: dict[tuple[int, int], int] = defaultdict(int)
        for shape in (*SHORT_SETS, *ends):
            for part in _parts(shape.mask & held):
                lacking = shape.mask ^ part
                if (lacking & ~live).bit_count() <= rack.count(JOKER):
                    wants[part, len(shape.tiles)] |= lacking
        self._pieces: dict[int, list[_Piece]] = defaultdict(list)
        for (part, size), wanted in wants.items():
            used = _packed(part)
            self._pieces[lowest(used)].append(_Piece(used, size * width + part.bit_count(), wanted))
        self._end_tiles = mask_of(shape.tiles[0] for shape in ends if len(shape.tiles) == 1)
        spare_places = range(width if ends else 1)
        self._reached = {0: sum(1 << places * width for places in spare_places)}
        self._wanted: dict[tuple[int, int], int] = {}

    def distance(self, tiles: Tiles, size: int) -> int:
        """How many more tiles these need to make a winning hand of `size` tiles."""
        return max(0, size - self._most_held(_bag(tiles), size) - tiles.count(JOKER))

    def prospect(self, tiles: Tiles) -> Prospect:
        bag, size = _bag(tiles), len(tiles)
        mask = self._wants(bag, size * self._width + self._most_held(bag, size))
        wanted = (tile for tile in NUMBERED if mask >> tile & 1)
        return _prospect(self.distance(tiles, size), wanted, self._unseen)

    def _most_held(self, bag: int, size: int) -> int:
        row = self._reach(bag) >> size * self._width & (1 << self._width) - 1
        return max(0, row.bit_length() - 1)

    def _reach(self, bag: int) -> int:
        """The search result for a bag: a bit for each number of places and of tiles held."""
        reached = self._reached.get(bag)
        if reached is None:
            kind, guarded = lowest(bag), bag | GUARDS
            reached = self._reach(bag - one(kind))
            for used, shift, _ in self._pieces[kind]:
                if guarded - used & GUARDS == GUARDS:
                    reached |= self._reach(bag - used) << shift
            reached = self._reached[bag] = reached & self._all_bits
        return reached

    def _wants(self, bag: int, goal: int) -> int:
        """The mask of the tiles lacking from any way in which the bag reaches the bit `goal`."""
        if goal <= 0 or not self._reach(bag) >> goal & 1:
            return 0
        if not bag:
            return self._end_tiles
        if (bag, goal) not in self._wanted:
            kind, guarded = lowest(bag), bag | GUARDS
            mask = self._wants(bag - one(kind), goal)
            for used, shift, wanted in self._pieces[kind]:
                fits = shift <= goal and guarded - used & GUARDS == GUARDS
                if fits and self._reach(bag - used) >> goal - shift & 1:
                    mask |= wanted | self._wants(bag - used, goal - shift)
            self._wanted[bag, goal] = mask
        return self._wanted[bag, goal]


def pairs_prospect(tiles: Tiles, unseen: Tiles) -> Prospect:
    """How far these tiles are from being all identical pairs."""
    counts = Counter(tile for tile in tiles if tile != JOKER)
    singles = [tile for tile, count in counts.items() if count == 1]
    distance = len(tiles) // 2 - (len(counts) - len(singles)) - tiles.count(JOKER)
    return _prospect(max(0, distance), singles, Counter(unseen))


def _prospect(distance: int, helpful: Iterable[Tile], unseen: Counter[Tile]) -> Prospect:
    wanted = Tiles(tile for tile in (*helpful, JOKER) if unseen[tile])
    return Prospect(distance, wanted, sum(unseen[tile] for tile in wanted))


def _bag(tiles: Tiles) -> int:
    return pack(tile for tile in tiles if tile != JOKER)


def _parts(mask: int) -> Iterator[int]:
    part = mask
    while part:
        yield part
        part = part - 1 & mask


@lru_cache(maxsize=4096)
def _packed(mask: int) -> int:
    return pack(tile for tile in NUMBERED if mask >> tile & 1)
