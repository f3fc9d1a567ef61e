"""Estimate how rare each of International's patterns is, and derive its scores from that.

    python -m scripts.pattern_rarity [SAMPLES]

The chance is that of being dealt the pattern in 14 tiles without a joker. Far too few deals have
one for counting them to work, so this samples the other way round: it draws rows of sets that add
up to 14 tiles, all equally likely, and weighs each hand by the deals that give it, divided by the
rows that spell it.
"""

from __future__ import annotations

import sys
from collections import Counter
from functools import cache
from math import comb, factorial, log, prod, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rummi.core.tiles import COLOURS, Tiles
from rummi.games.discard.deal import BOX
from rummi.games.discard.layouts import layouts
from rummi.games.discard.shapes import Shape
from rummi.games.international.pattern_table import OUR_PATTERNS
from rummi.games.international.patterns import HAND_SIZE, SHAPES, Pattern

DEALS = comb(BOX.size, HAND_SIZE)
COMMONEST_SCORE = 400
STEP = 100
RARER_PER_STEP = 4
JOKER_SHARES = (1, 0.75, 0.6)


class Estimate(NamedTuple):
    """A number of deals, with its standard error."""

    deals: float
    error: float


def estimate(pattern: Pattern, samples: int, random: Random) -> Estimate:
    """`samples` counts the hands that fit; the draws that do not are cheap."""
    # Every choice of colours is as likely as the first, which saves most of the draws.
    colours = pattern.colours or len(COLOURS)
    shapes = [
        shape
        for shape in SHAPES[pattern.parts]
        if pattern.allows(shape) and all(tile.colour < colours for tile in shape.tiles)
    ]
    by_size: dict[int, list[Shape]] = {}
    for shape in shapes:
        by_size.setdefault(len(shape.tiles), []).append(shape)

    def continuations(size: int, parts: int) -> dict[int, int]:
        fitting = (each for each in by_size if each <= size)
        return {each: len(by_size[each]) * rows(size - each, parts + 1) for each in fitting}

    @cache
    def rows(size: int, parts: int) -> int:
        return sum(continuations(size, parts).values()) if size else pattern.count in (None, parts)

    def draw() -> list[Shape]:
        row: list[Shape] = []
        size = HAND_SIZE
        while size:
            ways = continuations(size, len(row))
            (length,) = random.choices(list(ways), list(ways.values()))
            row.append(random.choice(by_size[length]))
            size -= length
        return row

    weights = []
    while samples:
        row = draw()
        weights.append(_weight(pattern, row, shapes) if pattern.fits(row) else 0.0)
        samples -= weights[-1] > 0
    total = rows(HAND_SIZE, 0) * comb(len(COLOURS), colours)
    return Estimate(total * fmean(weights), total * stdev(weights) / sqrt(len(weights)))


def _weight(pattern: Pattern, row: list[Shape], shapes: list[Shape]) -> float:
    hand = Tiles(tile for shape in row for tile in shape.tiles)
    deals = prod(comb(BOX.copies, count) for count in Counter(hand).values())
    if not deals:
        return 0.0
    partings = {tuple(sorted(each.shapes)) for each in layouts(hand, shapes)}
    return deals / sum(_orders(parting) for parting in partings if pattern.fits(parting))


def _orders(parting: tuple[Shape, ...]) -> int:
    return factorial(len(parting)) // prod(map(factorial, Counter(parting).values()))


def scores(deals: float, commonest: float) -> tuple[int, ...]:
    """100 more for every fourfold rarity, to the nearest 50; less with jokers."""
    plain = round((COMMONEST_SCORE + STEP * log(commonest / deals, RARER_PER_STEP)) / 50) * 50
    return tuple(round(plain * share / 10) * 10 for share in JOKER_SHARES)


def main(samples: int = 2000) -> None:
    found = {each: estimate(each, samples, Random(each.name)) for each in OUR_PATTERNS.patterns}
    commonest = max(each.deals for each in found.values())
    print("| Pattern | One deal in | Error | No joker | One | Two |\n|---|---|---|---|---|---|")
    for pattern, (deals, error) in found.items():
        cells = [pattern.name, f"{DEALS / deals:.1e}", f"{error / deals:.0%}"]
        print("|", " | ".join([*cells, *map(str, scores(deals, commonest))]), "|")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
