"""Tiles in no order as one integer, a byte a kind, so that bags add, subtract and hash at once."""

from __future__ import annotations

from collections.abc import Iterable

from rummi import solver
from rummi.core.tiles import TILES, Tile, Tiles

Bag = int

ONE = tuple(1 << 8 * tile for tile in TILES)
"""The bag that holds just one of each tile."""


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
