"""The hands that win."""

from __future__ import annotations

from typing import NamedTuple

from rummi.core.tiles import Table, Tile, Tiles
from rummi.games.discard.declaring import spare_tiles
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.layouts import layouts
from rummi.games.discard.shapes import PAIRS, SETS


class WinningHand(NamedTuple):
    pairs: bool
    sets: Table


def winning_hand(tiles: Tiles, wilds: Wilds) -> WinningHand | None:
    """How the tiles win, or None. Pairs come before sets, as they cost the others more."""
    for shapes in (PAIRS, SETS):
        if layout := next(layouts(wilds.swap_all(tiles), shapes), None):
            return WinningHand(shapes is PAIRS, wilds.swap_table(layout.rows))
    return None


def winning_discards(rack: Tiles, wilds: Wilds) -> Tiles:
    """The discards that leave a winning hand; those that cost the others most come first."""

    def merit(tile: Tile) -> int:
        hand = winning_hand(rack.without([tile]), wilds)
        return (tile == wilds.okey) + (hand is not None and hand.pairs)

    spare = wilds.swap_all(spare_tiles(wilds.swap_all(rack)))
    return Tiles(sorted(spare, key=merit, reverse=True))
