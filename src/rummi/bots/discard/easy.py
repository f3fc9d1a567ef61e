"""A beginner: lays whatever it can, keeps finished sets, and plans no further."""

from __future__ import annotations

from random import Random

from rummi.bots.discard.going_out import winning_move, wins_with_the_discard
from rummi.bots.discard.melding import Meld, shed_most
from rummi.core.tiles import JOKER, Tile, Tiles
from rummi.games.discard.cover import Cover, additions
from rummi.games.discard.moves import Discard, Draw, Take
from rummi.games.discard.view import View


class Easy:
    attention = 0.5
    """How often it notices that a discard would go into a set. It never misses a win."""

    def move(self, view: View) -> object:
        if view.free_moves:
            return view.free_moves[0]
        if winning := winning_move(view):
            return winning
        random = Random(f"{view.turn} {view.rack}")
        if not view.must_discard:
            notices = random.random() < self.attention and _makes_a_set(view)
            return Take() if notices or wins_with_the_discard(view) else Draw()
        melded = shed_most(view) if view.game.melds else None
        table, kept = melded or Meld(view.table, view.rack)
        (tile,) = view.game.swap_wilds(
            view, Tiles([_spare_tile(view.game.swap_wilds(view, kept), random)])
        )
        return Discard(tile, table if melded else None)


class Attentive(Easy):
    """The yardstick: it overlooks no discard. Published figures rest on its moves staying so."""

    attention = 1.0


def _makes_a_set(view: View) -> bool:
    if view.on_offer is None:
        return False
    *rack, offer = view.game.swap_wilds(view, Tiles((*view.rack, view.on_offer)))
    grown = Tiles((*rack, offer))
    cover = Cover(grown, additions(view.table) if view.opened[view.to_move] else ())
    return len(cover.left_over(grown)) <= len(cover.left_over(Tiles(rack)))


def _spare_tile(rack: Tiles, random: Random) -> Tile:
    numbered = Tiles(tile for tile in rack if tile != JOKER)
    return random.choice(Cover(numbered).left_over(numbered) or numbered or rack)
