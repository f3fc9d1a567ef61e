"""A bot that keeps the hand nearest to winning, and avoids discards that help the others."""

from __future__ import annotations

from itertools import combinations
from math import log

from rummi.bots.discard.distance import DistanceSearch, Prospect, pairs_prospect
from rummi.bots.discard.going_out import (
    swap_jokers,
    winning_move,
    wins_with_the_discard,
)
from rummi.bots.discard.melding import Meld, meld, set_value, shed_most
from rummi.bots.discard.neighbours import uses_to_next
from rummi.core.tiles import JOKER, Table, Tile, Tiles
from rummi.games.discard.cover import Cover, additions
from rummi.games.discard.melds import tile_value
from rummi.games.discard.moves import Discard, Draw, Take
from rummi.games.discard.view import View

_NEARLY_OUT = 2
"""With so few tiles on another rack, it is time to get rid of points."""
_WIDER = 0.15
"""A discard is worth a draw if it adds this share to the outs, for each tile of distance."""
_OUTS_WEIGHT = 14.0
_NEIGHBOUR_WEIGHT = 0.12
"""What outs and a tile's neighbours on the rack count for, beside one use to the next player."""


class Hard:
    def move(self, view: View) -> object:
        if view.free_moves:
            return view.free_moves[0]
        if winning := winning_move(view):
            return winning
        if not view.must_discard:
            return Take() if wins_with_the_discard(view) or _discard_helps(view) else Draw()
        melded = _meld(view)
        table, kept = melded or Meld(view.table, view.rack)
        return Discard(_spare_tile(view, table, kept), table if melded else None)


class _Prospects:
    """Rates parts of one rack, as sets or as pairs. Its tiles have been through `swap_wilds`."""

    def __init__(self, view: View, table: Table, rack: Tiles) -> None:
        self._unseen = view.game.swap_wilds(view, view.unseen)
        self._search = DistanceSearch(rack, self._unseen, table)
        self._pairs = view.game.pairs_win(view) and len(rack) >= len(view.rack)

    def distance(self, tiles: Tiles) -> int:
        distance = self._search.distance(tiles, len(tiles))
        if self._pairs:
            return min(distance, pairs_prospect(tiles, self._unseen).distance)
        return distance

    def best_discards(self, rack: Tiles) -> list[Tile]:
        """The tiles whose discard leaves the rack nearest to winning. A joker only if it is all."""
        choices = sorted(set(rack) - {JOKER}) or [JOKER]
        distances = {tile: self.distance(rack.without([tile])) for tile in choices}
        return [tile for tile in choices if distances[tile] == min(distances.values())]

    def prospect(self, tiles: Tiles) -> Prospect:
        ways = [self._search.prospect(tiles)]
        ways += [pairs_prospect(tiles, self._unseen)] if self._pairs else []
        return min(ways, key=lambda way: way.rank)


def _discard_helps(view: View) -> bool:
    if view.on_offer is None:
        return False
    grown = view.game.swap_wilds(view, Tiles((*view.rack, view.on_offer)))
    prospects = _Prospects(view, view.table, grown)
    now = prospects.prospect(Tiles(grown[:-1]))
    kept = (grown.without([tile]) for tile in prospects.best_discards(grown))
    after = min(map(prospects.prospect, kept), key=lambda each: each.rank)
    return after.distance < now.distance or after.outs > now.outs * (1 + _WIDER * now.distance)


def _meld(view: View) -> Meld | None:
    """What to lay in this turn, or None. It lays as little as it safely can.

    Tiles on the rack can still change sets, and give nobody a place to add to.
    """
    game, seat = view.game, view.to_move
    if not game.melds:
        return None
    others = view.rack_sizes[:seat] + view.rack_sizes[seat + 1 :]
    if view.stock_size < len(view.rack_sizes) or min(others) <= _NEARLY_OUT:
        return shed_most(view)
    return _smallest_opening(view) if game.taking_needs_opening and not view.opened[seat] else None


def _smallest_opening(view: View) -> Meld | None:
    sets = Cover(view.rack, worth=set_value).best(view.rack)
    choices = (part for size in range(len(sets)) for part in combinations(sets, size + 1))
    openings = [opening for part in choices if (opening := meld(view, part))]
    return max(openings, key=lambda each: (each.kept.count(JOKER), len(each.kept)), default=None)


def _spare_tile(view: View, table: Table, kept: Tiles) -> Tile:
    rack = view.game.swap_wilds(view, kept)
    prospects = _Prospects(view, table, rack)
    fits_the_table = {shape.tiles[0] for _, shape in additions(table) if len(shape.tiles) == 1}
    next_seat = (view.to_move + 1) % len(view.rack_sizes)
    may_feed = view.opened[next_seat] or not view.game.taking_needs_opening
    uses = uses_to_next(view) if may_feed else {}

    def cost_of_discarding(tile: Tile) -> tuple[object, ...]:
        frees_a_joker = swap_jokers(table, Tiles([tile]))[0] != table
        distance, _, outs = prospects.prospect(rack.without([tile]))
        hope = _OUTS_WEIGHT * log(1 + outs) / max(distance, 1)
        return (
            tile in fits_the_table or frees_a_joker,
            uses.get(tile, 0) + _NEIGHBOUR_WEIGHT * _neighbours(tile, rack) - hope,
            -tile_value(tile, 0),
        )

    nearest = prospects.best_discards(rack)
    return view.game.swap_wilds(view, Tiles([min(nearest, key=cost_of_discarding)]))[0]


def _neighbours(tile: Tile, rack: Tiles) -> int:
    """How many other kinds of tile on the rack could share a set of three with this one."""
    return sum(
        abs(tile.number - other.number) <= 2
        if tile.colour == other.colour
        else tile.number == other.number
        for other in set(rack) - {tile}
    )
