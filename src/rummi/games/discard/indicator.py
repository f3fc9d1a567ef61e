"""What the two Okey games share: the indicator, the okeys that it names, and the starter's tile."""

from __future__ import annotations

from typing import Any, NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.tiles import HIGHEST, JOKER, Table, Tile, Tiles, tile_of
from rummi.games.discard import steps
from rummi.games.discard.game import DiscardGame
from rummi.games.discard.moves import Declare, Discard
from rummi.games.discard.state import State
from rummi.games.discard.view import View

WHAT_OKEYS_ARE = Message(
    "The tile after the indicator, in its colour, is the okey: it is wild. The two false okeys "
    "are not wild, and play as that tile."
)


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

    def swap_table(self, table: Table) -> Table:
        return Table(map(self.swap_all, table))


class IndicatorGame(DiscardGame):
    usual_seats: int | None = 4
    turns_up_jokers = False

    def start(self, rules: Any, seats: int, seed: bytes, starter: int | None) -> State:
        """A new round, in which the starter has also been dealt the stock's first tile."""
        dealt = super().start(rules, seats, seed, starter)
        return steps.draw(dealt)._replace(has_taken=dealt.has_taken, last=None)

    def swap_wilds(self, seen: View, tiles: Tiles) -> Tiles:
        return Wilds.under(seen.face_up).swap_all(tiles)


def refuse_indicator(move: Discard | Declare) -> None:
    if move.trump:
        raise IllegalMove("no-trump", Message("The indicator is never taken."))
