"""The okeys, and the hands that win."""

from __future__ import annotations

from typing import NamedTuple

from rummi.core.tiles import HIGHEST, JOKER, Table, Tile, Tiles, tile_of
from rummi.games.discard.declaring import spare_tiles
from rummi.games.discard.layouts import layouts
from rummi.games.discard.shapes import PAIRS, SETS


class Wilds(NamedTuple):
    """Translates between Okey's tiles and those of a game in which `JOKER` is wild.

    The okeys are wild, and the joker tiles play as the tile that the okeys show, so the two just
    change places.
    """

    okey: Tile

    @classmethod
    def under(cls, indicator: Tile | None) -> Wilds:
        """The wilds of a round with this indicator."""
        assert indicator is not None  # It is never taken.
        return cls(tile_of(indicator.colour, indicator.number % HIGHEST + 1))

    def swap(self, tile: Tile) -> Tile:
        """`JOKER` for an okey, the okey for `JOKER`, and any other tile as it is."""
        return JOKER if tile == self.okey else self.okey if tile == JOKER else tile

    def swap_all(self, tiles: Tiles) -> Tiles:
        return Tiles(map(self.swap, tiles))


class WinningHand(NamedTuple):
    pairs: bool
    sets: Table


def winning_hand(tiles: Tiles, wilds: Wilds) -> WinningHand | None:
    """How the tiles win, or None. Pairs come before sets, as they cost the others more."""
    for shapes in (PAIRS, SETS):
        if layout := next(layouts(wilds.swap_all(tiles), shapes), None):
            return WinningHand(shapes is PAIRS, Table(map(wilds.swap_all, layout.rows)))
    return None


def winning_discards(rack: Tiles, wilds: Wilds) -> Tiles:
    """The discards that leave a winning hand; those that cost the others most come first."""

    def merit(tile: Tile) -> int:
        hand = winning_hand(rack.without([tile]), wilds)
        return (tile == wilds.okey) + (hand is not None and hand.pairs)

    spare = wilds.swap_all(spare_tiles(wilds.swap_all(rack)))
    return Tiles(sorted(spare, key=merit, reverse=True))
