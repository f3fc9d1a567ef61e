"""A beginner: opens as soon as it can, lays all it can, and discards any tile that is in no set."""

from __future__ import annotations

from itertools import chain
from random import Random

from rummi.bots.okey101 import melding
from rummi.core.tiles import Tiles
from rummi.games.discard.moves import Draw, Take
from rummi.games.discard.state import State
from rummi.games.discard.view import View
from rummi.games.okey101.plays import Hand, arrangement


class Easy:
    attention = 0.5
    """How often it notices that it could meld a discard. It never misses a win."""

    def move(self, view: View) -> object:
        if not view.must_discard and not view.may_take:
            return Draw()
        hand, random = Hand.of(view), Random(f"{view.turn} {sorted(view.rack)}")
        melded = melding.best_way_out(hand)
        if not view.must_discard:
            notices = melded or (random.random() < self.attention and _meld(view, hand))
            return Take() if notices else Draw()
        melded = melded or _meld(view, hand) or hand.melded(())
        if melded is None:
            return Draw()  # A player whom it stands in for took a discard in vain.
        choices = melding.free_discards(melded) or melded.rack
        rack = Tiles(sorted(view.game.swap_wilds(view, melded.rack)))
        loose = view.game.swap_wilds(view, rack.without(arrangement(rack, "sets").tiles))
        tile = random.choice([tile for tile in choices if tile in loose] or choices)
        return melding.discard(view, melded, tile)


class Attentive(Easy):
    """The yardstick: it overlooks no discard. Published figures rest on its moves staying so."""

    attention = 1.0


def _meld(view: View, hand: Hand) -> State | None:
    kinds = melding.kinds_to_lay(view, hand)
    return melding.unpenalised(hand, chain.from_iterable(melding.shed_most(hand, k) for k in kinds))
