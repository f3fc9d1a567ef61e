"""The okeys, and the hands that win."""

from __future__ import annotations

from typing import NamedTuple

from rummi.core.tiles import HIGHEST, JOKER, Table, Tile, Tiles, tile_of
from rummi.games.discard.declaring import spare_tiles
from rummi.games.discard.layouts import layouts
from rummi.games.discard.shapes import PAIRS, SETS


class Wilds(NamedTuple):
    """The okeys are wild, and the joker tiles play as the tile that the okeys show.

    So the two change places, and a hand can then be read as in any other game.
    """

    okey: Tile

    @classmethod
    def under(cls, indicator: Tile | None) -> Wilds:
        assert indicator is not None  # It is never taken.
        return cls(tile_of(indicator.colour, indicator.number % HIGHEST + 1))

    def swap(self, tile: Tile) -> Tile:
        """From a tile's face to its meaning, or back."""
        return JOKER if tile == self.okey else self.okey if tile == JOKER else tile

    def swap_all(self, tiles: Tiles) -> Tiles:
        return Tiles(map(self.swap, tiles))


class WinningHand(NamedTuple):
    pairs: bool
    sets: Table


def winning_hand(tiles: Tiles, wilds: Wilds) -> WinningHand | None:
    """The best reading of 14 tiles: seven pairs before sets, which cost the others less."""
    for shapes in (PAIRS, SETS):
        if layout := next(layouts(wilds.swap_all(tiles), shapes), None):
            return WinningHand(shapes is PAIRS, Table(map(wilds.swap_all, layout.rows)))
    return None


def winning_discards(rack: Tiles, wilds: Wilds) -> Tiles:
    """The tiles, of 15, that leave a winning hand; those that cost the others most come first."""

    def merit(tile: Tile) -> int:
        hand = winning_hand(rack.without([tile]), wilds)
        return (tile == wilds.okey) + (hand is not None and hand.pairs)

    spare = wilds.swap_all(spare_tiles(wilds.swap_all(rack)))
    return Tiles(sorted(spare, key=merit, reverse=True))
