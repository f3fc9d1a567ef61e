"""The `master` bot."""

from __future__ import annotations

from itertools import takewhile

from rummi.bots.sabra import bags
from rummi.bots.sabra.gifts import gift_weights
from rummi.bots.sabra.hard import NODES, Hard, is_closing
from rummi.core.tiles import JOKER, Tiles
from rummi.games.sabra.moves import Draw, Lay, Move
from rummi.games.sabra.view import View
from rummi.solver import best_tiles, lay_exactly

# The gift that it accepts for each tile laid, in the unit of `gifts.FITTED`.
_ALLOWANCE = 10
_ALLOWANCE_PER_DRAW = 15
_DRAWS_TO_SPARE_A_JOKER = 6


class Master:
    """Lays the tiles that are of little use to the others, and keeps those that would help them.

    A tile that fits costs nothing to hold, since it counts towards going out wherever it lies,
    while on the table it opens places for everyone. Each draw in a row makes the bot accept a
    larger gift, which keeps the table growing. As the pool runs out it sheds as `Hard` does.
    """

    def move(self, view: View) -> Move:
        position = view.position
        if _is_time_to_shed(view):
            return Hard().move(view)
        play = lay_exactly(position, view.rack, budget=NODES)
        if play is None and (tiles := _tiles_to_lay(view)):
            play = lay_exactly(position, tiles, budget=NODES)
        if play is None:
            return Draw()
        return Lay((lay_exactly(position, play.tiles, True, NODES) or play).table)


def _is_time_to_shed(view: View) -> bool:
    """Whether the pool may not last to its next turn, or tiles held may miss their meld score."""
    melds_at_risk = view.rules.scoring == "melds" and is_closing(view)
    return melds_at_risk or view.pool_size <= len(view.rack_sizes)


def _tiles_to_lay(view: View) -> Tiles | None:
    """The cheapest opening, or later the play whose gift is furthest below the allowance."""
    position = view.position
    weights = gift_weights(view.rules.box(), bags.of(view.table.tiles), bags.of(view.rack))
    draws = _draws_in_a_row(view)
    if not position.opened:
        tiles = best_tiles(position, weights, budget=NODES)
        return None if tiles and JOKER in tiles and draws < _DRAWS_TO_SPARE_A_JOKER else tiles
    allowance = _ALLOWANCE + _ALLOWANCE_PER_DRAW * draws
    weights = [weight + allowance * (tile != JOKER) for tile, weight in enumerate(weights)]
    tiles = best_tiles(position, weights, budget=NODES)
    return tiles if tiles and sum(weights[tile] for tile in tiles) > 0 else None


def _draws_in_a_row(view: View) -> int:
    own_turns = (event for event in reversed(view.history) if event.seat == view.seat)
    return len(list(takewhile(lambda event: not event.played, own_turns)))
