"""A bag of tiles as one integer, so that searches can subtract and memoise it cheaply.

Each kind has three bits: two for its count, and one that a subtraction borrows from if it fails.
"""

from __future__ import annotations

from collections.abc import Iterable

from rummi.core.tiles import TILES

_BITS = 3


def guards(kinds: int) -> int:
    """For so many kinds: `bag` holds `part` where `(bag | guards) - part & guards == guards`."""
    return sum(4 << _BITS * kind for kind in range(kinds))


GUARDS = guards(len(TILES))


def pack(kinds: Iterable[int]) -> int:
    """The bag that holds these kinds, each as often as it is given."""
    return sum([1 << _BITS * kind for kind in kinds])


def one(kind: int) -> int:
    """The bag that holds one of this kind."""
    return 1 << _BITS * kind


def lowest(bag: int) -> int:
    """The lowest kind in a bag that is not empty."""
    return ((bag & -bag).bit_length() - 1) // _BITS
