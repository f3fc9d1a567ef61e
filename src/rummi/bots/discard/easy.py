"""A beginner: lays whatever it can, keeps finished sets, and plans no further."""

from __future__ import annotations

from random import Random

from rummi.bots.discard.going_out import game_of, meanings, winning_move, wins_with_the_discard
from rummi.bots.discard.melding import Meld, shed_most
from rummi.core.tiles import JOKER, Tile, Tiles
from rummi.games.discard.cover import NO_TABLE, Cover
from rummi.games.discard.moves import Discard, Draw, Move, Show, Take
from rummi.games.discard.view import View
from rummi.games.okey.game import OKEY

_ATTENTION = 0.5
"""How often it notices that a discard would go into a set. It never misses a win."""


class Easy:
    def move(self, view: View) -> Move:
        if view.may_show:
            return Show()
        if winning := winning_move(view):
            return winning
        random = Random(f"{view.turn} {view.rack}")
        if not view.must_discard:
            notices = random.random() < _ATTENTION and _makes_a_set(view)
            return Take() if notices or wins_with_the_discard(view) else Draw()
        melded = None if game_of(view) is OKEY else shed_most(view)
        table, kept = melded or Meld(view.table, view.rack)
        (tile,) = meanings(view, Tiles([_spare_tile(meanings(view, kept), random)]))
        return Discard(tile, table if melded else None)


def _makes_a_set(view: View) -> bool:
    if view.on_offer is None:
        return False
    *rack, offer = meanings(view, Tiles((*view.rack, view.on_offer)))
    grown = Tiles((*rack, offer))
    cover = Cover(grown, view.table if view.opened[view.to_move] else NO_TABLE)
    return len(cover.left_over(grown)) <= len(cover.left_over(Tiles(rack)))


def _spare_tile(rack: Tiles, random: Random) -> Tile:
    numbered = Tiles(tile for tile in rack if tile != JOKER)
    return random.choice(Cover(numbered).left_over(numbered) or numbered or rack)
