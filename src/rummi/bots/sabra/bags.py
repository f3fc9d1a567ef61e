"""Tiles in no order as one integer, a byte a kind, so that bags add, subtract and hash at once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import mul

from rummi import solver
from rummi.core.tiles import TILES, Tile, Tiles

Bag = int

ONE = tuple(1 << 8 * tile for tile in TILES)
"""By tile code, the bag of that one tile."""
_TOP_BITS = 0x80 * sum(ONE)


def of(tiles: Iterable[Tile]) -> Bag:
    return sum([ONE[tile] for tile in tiles])


def counts(bag: Bag) -> bytes:
    return bag.to_bytes(len(TILES), "little")


def from_counts(by_code: bytes) -> Bag:
    return int.from_bytes(by_code, "little")


def tiles(bag: Bag) -> Tiles:
    return Tiles([TILES[code] for code, count in enumerate(counts(bag)) for _ in range(count)])


def size(bag: Bag) -> int:
    # Casting out 255s adds up the bytes, and no game has that many tiles.
    return bag % 255


def arrangeable(bag: Bag, wrap: bool) -> bool:
    return solver.arrangeable(counts(bag), wrap)


def weigh(bag: Bag, weights: Sequence[int]) -> int:
    return sum(map(mul, counts(bag), weights))


def holds(bag: Bag, part: Bag) -> bool:
    # A kind that runs short borrows from the next byte, which sets its own top bit.
    return not (bag - part) & _TOP_BITS
