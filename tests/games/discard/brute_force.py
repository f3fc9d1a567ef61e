"""Winning hands the slow way: try every tile for each joker, and every subset for each set."""

from functools import cache
from itertools import combinations, combinations_with_replacement

from rummi.core.tiles import JOKER, NUMBERED, Tiles, tile_of


def substitutions(hand):
    numbered = [tile for tile in hand if tile != JOKER]
    for tiles in combinations_with_replacement(NUMBERED, hand.count(JOKER)):
        yield tuple(sorted([*numbered, *tiles]))


def kind_of(tiles):
    numbers = sorted(tile.number for tile in tiles)
    colours = {tile.colour for tile in tiles}
    if len(set(numbers)) == 1 and len(colours) == len(tiles):
        return "groups"
    orders = [numbers, [*numbers[1:], 14]] if numbers[0] == 1 else [numbers]
    in_a_row = any(order == list(range(order[0], order[0] + len(order))) for order in orders)
    return "runs" if len(colours) == 1 and in_a_row else None


@cache
def sets_from(first):
    """Every set whose lowest tile is `first`. Only a 1 can be in a set twice."""
    higher = NUMBERED[first + (first.number != 1) :]
    return [
        (set(chosen), chosen, kind)
        for fellows in (
            [tile for tile in higher if tile.colour == first.colour],
            [tile for tile in higher if tile.number == first.number],
        )
        for size in range(2, len(fellows) + 1)
        for chosen in combinations(fellows, size)
        if (kind := kind_of((first, *chosen)))
    ]


@cache
def partings(tiles):
    """The kinds of the sets, for each way to part sorted tiles without jokers."""
    if not tiles:
        return {()}
    rest, held = Tiles(tiles[1:]), set(tiles[1:])
    return {
        tuple(sorted((kind, *others)))
        for needed, chosen, kind in sets_from(tiles[0])
        if needed <= held
        for others in partings(rest.without(chosen))
    }


def in_pairs(tiles):
    return tiles[::2] == tiles[1::2]


def forms(tiles, pattern):
    if pattern.parts == "pairs":
        ways = [("pairs",) * 7] if in_pairs(tiles) else []
    else:
        ways = [w for w in partings(tiles) if pattern.parts == "sets" or set(w) == {pattern.parts}]
    return (
        any(pattern.count in (None, len(way)) for way in ways)
        and all(tile.number in pattern.numbers for tile in tiles)
        and pattern.colours in (None, len({tile.colour for tile in tiles}))
    )


def near_miss(hand, random, jokers):
    """A winning hand with its colours exchanged, some jokers, and perhaps one tile moved."""
    colours = random.sample(range(4), 4)
    tiles = [tile_of(colours[tile.colour], tile.number) for tile in hand]
    random.shuffle(tiles)
    tiles[:jokers] = [JOKER] * jokers
    if random.random() < 0.6:
        near = [t for t in NUMBERED if t.colour == tiles[-1].colour or t.number == tiles[-2].number]
        tiles[-1] = random.choice([tile for tile in near if tiles.count(tile) < 2])
    return Tiles(tiles)
