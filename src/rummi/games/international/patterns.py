"""The patterns that win with a Hand, and the best reading of 14 tiles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple

from rummi.core.tiles import HIGHEST, JOKER, Table, Tiles
from rummi.games.discard.layouts import layouts
from rummi.games.discard.shapes import GROUPS, PAIRS, RUNS, SETS, Shape

HAND_SIZE = 14

Parts = Literal["sets", "runs", "groups", "pairs"]

SHAPES: dict[Parts, tuple[Shape, ...]] = {
    "sets": SETS,
    "runs": RUNS,
    "groups": GROUPS,
    "pairs": PAIRS,
}
EVERY_NUMBER = tuple(range(1, HIGHEST + 1))

_KINDS = {"sets": {"run", "group"}, "runs": {"run"}, "groups": {"group"}, "pairs": {"pair"}}


@dataclass(frozen=True)
class Pattern:
    """A kind of winning hand: 14 tiles that split into `parts` and show only `numbers`.

    Where given, `count` is the exact number of parts and `colours` that of colours. `scores` is
    indexed by the number of jokers used.
    """

    name: str
    scores: tuple[int, ...]
    parts: Parts = "sets"
    count: int | None = None
    colours: int | None = None
    numbers: tuple[int, ...] = EVERY_NUMBER
    example: Table | None = None

    def allows(self, shape: Shape) -> bool:
        return shape.kind in _KINDS[self.parts] and all(
            tile.number in self.numbers for tile in shape.tiles
        )

    def fits(self, shapes: Sequence[Shape]) -> bool:
        """Whether a hand split into these shapes is this pattern."""
        return (
            self.count in (None, len(shapes))
            and all(map(self.allows, shapes))
            and self.colours in (None, len({t.colour for each in shapes for t in each.tiles}))
        )


class Hand(NamedTuple):
    score: int
    pattern: Pattern
    sets: Table


def best_hand(tiles: Tiles, patterns: Sequence[Pattern]) -> Hand | None:
    """The highest-scoring pattern that the tiles form, the first listed of equals, or None."""
    readings = list(chain(layouts(tiles, SETS), layouts(tiles, PAIRS)))
    jokers = tiles.count(JOKER)
    for pattern in sorted(patterns, key=lambda each: -each.scores[jokers]) if readings else ():
        for layout in readings:
            if pattern.fits(layout.shapes):
                return Hand(pattern.scores[jokers], pattern, layout.rows)
    return None
