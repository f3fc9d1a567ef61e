"""Every set and pair that there is, and the ways in which a hand can fill one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from rummi.core.sets import HIGH_ONE, SMALLEST_SET, face
from rummi.core.tiles import COLOURS, HIGHEST, JOKER, NUMBERED, Tile, Tiles, tile_of


class Shape(NamedTuple):
    """Numbered tiles that belong together. `mask` has a bit for each kind of tile among them."""

    kind: Literal["run", "group", "pair", "addition"]
    tiles: Tiles
    mask: int


def mask_of(tiles: Iterable[Tile]) -> int:
    """An integer with bit `tile` set for each kind among the tiles."""
    return sum({1 << tile for tile in tiles})


def shape(kind: Literal["run", "group", "pair", "addition"], tiles: Iterable[Tile]) -> Shape:
    row = Tiles(tiles)
    return Shape(kind, row, mask_of(row))


RUNS = tuple(
    shape("run", (tile_of(colour, face(place)) for place in range(start, end + 1)))
    for colour in COLOURS
    for start in range(1, HIGH_ONE)
    for end in range(HIGH_ONE, start + SMALLEST_SET - 2, -1)
)
GROUPS = tuple(
    shape("group", (tile_of(colour, number) for colour in colours))
    for number in range(1, HIGHEST + 1)
    for size in (4, 3)
    for colours in combinations(COLOURS, size)
)
PAIRS = tuple(shape("pair", (tile, tile)) for tile in NUMBERED)
SETS = RUNS + GROUPS
SHORT_SETS = tuple(each for each in SETS if len(each.tiles) < 2 * SMALLEST_SET)
"""Enough to cover any hand, since a longer run falls into two."""


def fillings(shapes: Iterable[Shape], hand: Tiles) -> Iterator[tuple[Shape, Tiles]]:
    """Pairs of a shape and a row that fills it with the hand's tiles and jokers.

    A joker may also stand for a tile that is held, which can be needed elsewhere.
    """
    absent, jokers = ~mask_of(hand), hand.count(JOKER)
    for each in shapes:
        if (each.mask & absent).bit_count() > jokers:
            continue
        row = [JOKER if absent >> tile & 1 else tile for tile in each.tiles]
        held = [at for at, tile in enumerate(row) if tile != JOKER]
        for spare in range(jokers - row.count(JOKER) + 1):
            for places in combinations(held, spare):
                yield each, Tiles(JOKER if at in places else tile for at, tile in enumerate(row))
