"""A tile's gift: how much laying it helps the others, as learned by `scripts/fit_gifts.py`."""

from __future__ import annotations

from collections.abc import Sequence
from operator import mul

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import Bag
from rummi.core.tiles import COLOURS, HIGHEST, JOKER, NUMBERED, TILES, Box, Tile, tile_of

FITTED = {
    "tile": 16,
    "joker": 178,
    "twin on the table": -56,
    "twin unseen": -16,
    "runs with one table tile": 10,
    "runs with two table tiles": 30,
    "same number on the table": 21,
    "same number unseen": 5,
}
"""The chance of winning that each feature of a laid tile costs, in thousandths."""

_LEAST_GIFT = 3


def _run_partners(tile: Tile) -> list[tuple[Tile, Tile]]:
    return [
        (tile_of(tile.colour, tile.number + low), tile_of(tile.colour, tile.number + high))
        for low, high in ((-2, -1), (-1, 1), (1, 2))
        if tile.number + low >= 1 and tile.number + high <= HIGHEST
    ]


_RUN_PARTNERS = [_run_partners(tile) for tile in NUMBERED]
_SAME_NUMBER = [
    [tile_of(colour, tile.number) for colour in COLOURS if colour != tile.colour]
    for tile in NUMBERED
]


def features(box: Box, on_table: Bag, rack: Bag) -> dict[Tile, Sequence[float]]:
    """For each kind of tile on the rack, its values of the features in `FITTED`.

    Counts are scaled to a box with two copies of each tile.
    """
    scale = 2 / box.copies
    table, unseen = (
        [count * scale for count in bags.counts(tiles)]
        for tiles in (on_table, bags.of(box.tiles) - on_table - rack)
    )

    def of(tile: Tile) -> Sequence[float]:
        if tile == JOKER:
            return (0, 1, 0, 0, 0, 0, 0, 0)
        pairs, others = _RUN_PARTNERS[tile], _SAME_NUMBER[tile]
        return (
            1,
            0,
            table[tile],
            unseen[tile],
            sum(table[a] * unseen[b] + unseen[a] * table[b] for a, b in pairs) / 4,
            sum(table[a] * table[b] for a, b in pairs) / 4,
            sum(table[other] for other in others) / 2,
            sum(unseen[other] for other in others) / 2,
        )

    return {tile: of(tile) for tile in set(bags.tiles(rack))}


def gift_weights(box: Box, table: Bag, rack: Bag) -> list[int]:
    """Weights under which the solver's best play is the one that gives least away."""
    weights = [0] * len(TILES)
    for tile, values in features(box, table, rack).items():
        weights[tile] = -max(round(sum(map(mul, values, FITTED.values()))), _LEAST_GIFT)
    return weights
