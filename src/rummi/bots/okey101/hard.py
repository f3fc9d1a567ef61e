"""A bot that counts the unseen tiles, and shows the table no more than it must."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, islice

from rummi.bots.okey101 import melding
from rummi.bots.okey101.outlook import Outlook
from rummi.core.tiles import JOKER, Tile, Tiles
from rummi.games.discard.cover import placed
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.moves import Draw, Take
from rummi.games.discard.state import State
from rummi.games.discard.view import View
from rummi.games.okey101.openings import Kind, needed
from rummi.games.okey101.plays import KINDS, Hand, arrangement, size

_FAR = 40
"""So many points short of an opening with sets are worse than being a pair short."""


class Hard:
    def move(self, view: View) -> object:
        if not view.must_discard and not view.may_take:
            return Draw()
        hand = Hand.of(view)
        melded = melding.best_way_out(hand) or melding.unpenalised(hand, _wishes(view, hand))
        if not view.must_discard:
            return Take() if melded else Draw()
        melded = melded or next(_wishes(view, hand), None) or hand.melded(())
        if melded is None:
            return Draw()  # A player whom it stands in for took a discard in vain.
        return melding.discard(view, melded, _spare_tile(view, melded))


def _may_hold_back(view: View) -> bool:
    """Whether it will have another turn, and no partner waits for sets to add to."""
    partners = set(view.rules.team_of(view.to_move)) - {view.to_move}
    return not (melding.is_last_turn(view) or any(view.opened[seat] for seat in partners))


def _wishes(view: View, hand: Hand) -> Iterator[State]:
    """Meldings, the best first."""
    for kind in melding.kinds_to_lay(view, hand):
        if kind == "pairs" and not melding.is_last_turn(view) and _aim(view, hand) != kind:
            continue
        for each in dict.fromkeys([hand.with_okeys_freed(), hand]):
            if _may_hold_back(view):
                yield from islice(_least(view, each, kind), 1)
            yield from melding.shed_most(each, kind)


def _least(view: View, hand: Hand, kind: Kind) -> Iterator[State]:
    """Its additions with as few new sets as the rules allow, those that offer least first.

    Sets on the rack can still change, and give nobody a place to add to.
    """
    outlook, seat = Outlook(view, hand, kind), view.to_move
    plan = outlook.plan(hand.owed)
    added = tuple(p for p in plan if p.end and (JOKER not in p.tiles or hand.owed in p.tiles))
    new = [each for each in plan if not each.end]
    least = 0 if view.opened[seat] else needed(view.rules, view.extras.openings, seat, kind)
    choices = (
        added + some
        for count in range(len(new) + 1)
        for some in combinations(new, count)
        if sum(size(each.tiles) for each in some) >= least
    )
    exposure = {each: outlook.exposure(each.tiles) for each in new}
    for placings in sorted(choices, key=lambda some: sum(exposure.get(each, 0) for each in some)):
        if hand.owed in (None, *placed(placings)) and (melded := hand.melded(placings)):
            yield melded


def _aim(view: View, hand: Hand) -> Kind:
    """How it has opened, or means to. Pairs cost double, so they must be much nearer."""
    if len(hand.kinds) == 1:
        return hand.kinds[0]
    rack, openings = Tiles(sorted(hand.rack)), hand.state.extras.openings
    points, pairs = (
        needed(view.rules, openings, view.to_move, kind) - sum(map(size, arrangement(rack, kind)))
        for kind in KINDS
    )
    return "pairs" if pairs <= 1 and points > _FAR * (max(pairs, 0) + 1) else "sets"


def _spare_tile(view: View, melded: State) -> Tile:
    """Once open it also sheds points: to break a tie, and above all in its last turn."""
    hand, wilds = Hand.at(melded), Wilds.under(view.face_up)
    outlook = Outlook(view, hand, _aim(view, hand))
    per_point = melded.opened[view.to_move] * (1 if melding.is_last_turn(view) else 0.002)

    def merit(tile: Tile) -> tuple[bool, float]:
        return tile != JOKER, outlook.without(tile) + per_point * tile.number

    return wilds.swap(max(wilds.swap_all(melding.free_discards(melded) or melded.rack), key=merit))
