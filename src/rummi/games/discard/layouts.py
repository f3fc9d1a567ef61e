"""The ways to split a whole hand into sets or pairs. `JOKER` stands for any wild tile here."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rummi.core.tiles import Table, Tiles
from rummi.games.discard.counts import GUARDS, lowest, pack
from rummi.games.discard.shapes import Shape, fillings


class Layout(NamedTuple):
    """A hand split into `rows`, each of which stands for the shape at the same index."""

    shapes: tuple[Shape, ...]
    rows: Table


def layouts(hand: Tiles, shapes: Iterable[Shape]) -> Iterator[Layout]:
    """Every way to split the whole hand into these shapes, with every meaning of its jokers."""
    by_lowest: dict[int, list[tuple[int, Shape, Tiles]]] = defaultdict(list)
    for shape, row in fillings(shapes, hand):
        by_lowest[min(row)].append((pack(row), shape, row))
    dead_ends: set[int] = set()

    def part(bag: int) -> Iterator[tuple[tuple[Shape, ...], tuple[Tiles, ...]]]:
        if not bag:
            yield (), ()
            return
        found = False
        for used, shape, row in by_lowest[lowest(bag)]:
            if (bag | GUARDS) - used & GUARDS == GUARDS and bag - used not in dead_ends:
                for shapes, rows in part(bag - used):
                    found = True
                    yield (shape, *shapes), (row, *rows)
        if not found:
            dead_ends.add(bag)

    return (Layout(shapes, Table(rows)) for shapes, rows in part(pack(hand)))
