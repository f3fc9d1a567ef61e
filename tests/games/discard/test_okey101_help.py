"""The arrangement and the opening that a player is offered, against slower searches."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.tiles import JOKER, NUMBERED, Tiles, tile_of
from rummi.games.okey101.plays import arrangement, size
from tests.games.discard.okey101_rounds import (
    FIVE_PAIRS,
    PAIRS,
    SETS,
    WORTH_100,
    WORTH_101,
    okey101,
)

RUNS = [
    [tile_of(colour, number) for number in range(low, high + 1)]
    for colour in range(4)
    for low in range(1, 12)
    for high in range(low + 2, 14)
]
GROUPS = [
    [tile_of(colour, number) for colour in colours]
    for number in range(1, 14)
    for count in (3, 4)
    for colours in combinations(range(4), count)
]


@cache
def highest_value(tiles, okeys):
    """Tries every set for the first tile, with an okey in every place."""
    if not tiles:
        return 0
    first, *rest = tiles
    best = highest_value(tuple(rest), okeys)
    for shape in (each for each in RUNS + GROUPS if first in each):
        others = [tile for tile in shape if tile != first]
        for wild in (some for count in range(okeys + 1) for some in combinations(others, count)):
            real = [tile for tile in others if tile not in wild]
            if all(tile in rest for tile in real):
                left = highest_value(Tiles(rest).without(real), okeys - len(wild))
                best = max(best, left + sum(tile.number for tile in shape))
    return best


def test_the_arrangement_is_the_best_by_brute_force():
    random = Random(101)
    for okeys in (0, 0, 0, 0, 1, 1, 1, 2, 2):
        tiles = sorted(random.sample(NUMBERED * 2, 22 - 4 * okeys))
        rack = Tiles(tiles + [JOKER] * okeys)
        sets, pairs = arrangement(rack, "sets"), arrangement(rack, "pairs")
        assert sum(map(size, sets)) == highest_value(tuple(tiles), okeys)
        twins = len(tiles) - len(set(tiles))
        assert len(pairs) == twins + okeys
        assert len(rack.without(sets.tiles)) == len(rack) - len(sets.tiles)


def rows(text):
    return sorted(sorted(row) for row in parse_rows(text))


@pytest.mark.parametrize("opening", [WORTH_101, FIVE_PAIRS, WORTH_101.replace("k5", "J")])
def test_an_opening_is_offered_to_the_seat_that_can_make_it(opening):
    game = okey101(f"{opening} o1", "r1")
    assert game.view(0)["help"]["opening"] is None
    offered = game.do("draw").view(0)["help"]["opening"]
    assert rows(offered) == rows(opening)
    assert game.view(1)["help"]["opening"] is None and game.view(None)["help"] is None
    assert game.do("discard", "b1", offered).state.opened[0]


def test_no_opening_is_offered_below_what_is_needed():
    assert (
        okey101(f"{WORTH_100} o9", "r1", stock="o2").do("draw").view(0)["help"]["opening"] is None
    )
    game = okey101(f"{WORTH_101} o1", "r1", openings=(None, SETS), rising_openings=True)
    shown = game.do("draw").view(0)["help"]
    assert (shown["opening"], shown["needed_value"], shown["needed_pairs"]) == (None, 102, 5)


@pytest.mark.parametrize(
    ("rack", "offer", "table", "openings", "melds"),
    [
        (WORTH_101.replace("k13", "o1"), "k13", "", (), True),
        (WORTH_101, "o8", "", (), False),
        (WORTH_101, "o8", "o9-11", (None, SETS), True),
        (WORTH_100, "o8", "o9-11", (None, SETS), False),
        (WORTH_101, "o10", "o9 o5 o11", (None, SETS), True),
        (FIVE_PAIRS, "o8", "o9-11", (None, SETS), True),
        (f"{WORTH_101} o8", "o8", "k7 k7", (None, PAIRS), True),
        ("o8 k1", "o7", "o9-11", (SETS, SETS), True),
        ("o8 o6", "o7", "k9-11", (PAIRS, SETS), False),
    ],
)
def test_a_discard_is_said_to_meld_only_if_it_can(rack, offer, table, openings, melds):
    game = okey101(f"{rack} b8 r10", "r1", table=table, offer=offer, openings=openings)
    assert game.view(0)["help"]["offer_melds"] == melds
    if offered := game.do("take").view(0)["help"]["opening"]:
        assert parse_tiles(offer)[0] in game.do("discard", "b8", offered).state.last.melded
    assert bool(offered) == (melds and not (openings and openings[0]))
