"""A bag is tiles in no order, held as one integer with a byte for each kind.

Bags can be added, subtracted and hashed in one operation.
"""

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
    """How many of each tile the bag holds, by tile code."""
    return bag.to_bytes(len(TILES), "little")


def from_counts(by_code: bytes) -> Bag:
    return int.from_bytes(by_code, "little")


def tiles(bag: Bag) -> Tiles:
    return Tiles([TILES[code] for code, count in enumerate(counts(bag)) for _ in range(count)])


def size(bag: Bag) -> int:
    # A number modulo 255 is the sum of its bytes, and no game has 255 tiles.
    return bag % 255


def arrangeable(bag: Bag, wrap: bool) -> bool:
    return solver.arrangeable(counts(bag), wrap)


def weigh(bag: Bag, weights: Sequence[int]) -> int:
    """The sum of the weights of the bag's tiles. `weights` is indexed by tile code."""
    return sum(map(mul, counts(bag), weights))


def holds(bag: Bag, part: Bag) -> bool:
    """Whether `bag` contains all of `part`."""
    # A kind that runs short borrows from the next byte, which sets its own top bit.
    return not (bag - part) & _TOP_BITS
