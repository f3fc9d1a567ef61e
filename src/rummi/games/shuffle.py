"""The shuffle, specified so that a record replays alike on every Python.

The stream is SHA-256(seed + counter), the counter being 8 bytes, big-endian, from 0. It is read as
big-endian 32-bit words. Fisher–Yates runs from the last index down to 1.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count

from rummi.core.tiles import Tile, Tiles

_WORD_RANGE = 1 << 32


class Shuffler:
    """Successive shuffles from one seed."""

    def __init__(self, seed: bytes) -> None:
        self._words = _words(seed)

    def below(self, limit: int) -> int:
        """A uniformly random number from 0 to `limit - 1`."""
        # Words past the last whole multiple of the limit would favour small results.
        fair = _WORD_RANGE - _WORD_RANGE % limit
        word = next(self._words)
        while word >= fair:
            word = next(self._words)
        return word % limit

    def shuffle(self, tiles: Iterable[Tile]) -> Tiles:
        row = list(tiles)
        for index in range(len(row) - 1, 0, -1):
            other = self.below(index + 1)
            row[index], row[other] = row[other], row[index]
        return Tiles(row)


def _words(seed: bytes) -> Iterator[int]:
    for counter in count():
        yield from struct.unpack(">8I", sha256(seed + counter.to_bytes(8, "big")).digest())
