"""What a bot can meld in a turn in which it does not go out."""

from __future__ import annotations

from typing import NamedTuple

from rummi.core.tiles import Table, Tiles
from rummi.games.discard.cover import Cover, Placing, additions, lay, placed
from rummi.games.discard.melds import rack_value, read_meld
from rummi.games.discard.view import View


class Meld(NamedTuple):
    """The table afterwards, and the tiles kept: at least two, so that the round goes on."""

    table: Table
    kept: Tiles


def set_value(placing: Placing) -> int:
    reading = read_meld(placing.tiles)
    return 0 if reading is None else reading.value


def opens(view: View, placings: tuple[Placing, ...]) -> bool:
    value = sum(set_value(each) for each in placings if each.end is None)
    return bool(value >= max(view.rules.opening_value, 1))


def meld(view: View, placings: tuple[Placing, ...]) -> Meld | None:
    """The result of these placings, or None if they lay nothing or the rules forbid them."""
    kept = view.rack.without(placed(placings))
    allowed = view.opened[view.to_move] or opens(view, placings)
    return Meld(lay(view.table, placings), kept) if placings and allowed and len(kept) > 1 else None


def shed_most(view: View) -> Meld | None:
    """The meld that lays the tiles that would cost most if the round ended, or None."""
    rack, penalty = view.rack, view.rules.joker_penalty
    ends = additions(view.table)
    by_cost = Cover(rack, ends, lambda each: rack_value(each.tiles, penalty) + 1).best(rack)
    if not view.opened[view.to_move] and not opens(view, by_cost):
        by_cost = Cover(rack, worth=set_value).best(rack)
    return meld(view, by_cost) or meld(view, by_cost[:-1])
