"""Three fixed players to measure others by. Their play must never change.

Among the plays that are equally good for its aim, a yardstick takes the one with more of the first
tile in which they differ, in the order of `_PREFERENCE`.
"""

from __future__ import annotations

from collections.abc import Sequence

from rummi.bots.sabra.fixed_layout import fixed_layout
from rummi.core.position import Position
from rummi.core.tiles import JOKER, NUMBERED, TILES, Tile, Tiles
from rummi.games.sabra.moves import Draw, Lay, Move
from rummi.games.sabra.view import View
from rummi.solver import Play, best_play, lay_exactly

_PREFERENCE = (*sorted(NUMBERED, key=lambda tile: (-tile.number, tile.colour)), JOKER)
_RANK = tuple(_PREFERENCE.index(tile) for tile in TILES)

_MOST_TILES = (1,) * len(TILES)
_FEWEST_TILES = (-1,) * len(TILES)
_FEWEST_JOKERS_THEN_TILES = (-1,) * len(NUMBERED) + (-256,)

# Leaves room for the merits above within the solver's 50 bits.
_TIE_BREAK_RANGE = 1 << 41
_NO_BUDGET = 1 << 60


class Greedy:
    """Plays the most tiles that it can, from its opening on."""

    def move(self, view: View) -> Move:
        return _move(_best(view.position, _MOST_TILES))


class Hoarder:
    """Opens small, draws until it can go out, and plays the most tiles on an empty pool."""

    _on_an_empty_pool = _MOST_TILES

    def move(self, view: View) -> Move:
        position = view.position
        if not position.opened:
            return _move(_best(position, _FEWEST_JOKERS_THEN_TILES))
        if going_out := lay_exactly(position, position.rack, budget=_NO_BUDGET):
            return Lay(going_out.table)
        return Draw() if view.pool_size else _move(_best(position, self._on_an_empty_pool))


class Patient(Hoarder):
    """A hoarder that, on an empty pool, plays its highest single tile, or else as few as it can."""

    _on_an_empty_pool = _FEWEST_TILES


def _move(play: Play | None) -> Move:
    if play is None:
        return Draw()
    # Only a locked joker makes later turns depend on how the table lies.
    if play.position.rules.table_jokers == "locked" and JOKER in play.table.tiles and play.rack:
        return Lay(fixed_layout(play.position, play.tiles) or play.table)
    return Lay(play.table)


def _best(position: Position, merit: Sequence[int]) -> Play | None:
    """The play with the highest sum of `merit`, ties going by `_PREFERENCE`, or None.

    The tie-break is a number with a digit for each kind of tile on the rack. Where that is too long
    for the solver, the leading digits are settled first.
    """
    rack = position.rack
    open_kinds = sorted(set(rack), key=_RANK.__getitem__, reverse=True)
    settled: list[Tile] = []
    offered = position
    while True:
        kinds, scale = [], 1
        digits = [0] * len(TILES)
        room = _TIE_BREAK_RANGE
        while open_kinds and (room := room // (rack.count(open_kinds[-1]) + 1)):
            kinds.append(open_kinds.pop())
        for tile in reversed(kinds):
            digits[tile] = scale
            scale *= rack.count(tile) + 1
        for tile in set(rack):
            digits[tile] += merit[tile] * scale
        play = best_play(offered, digits, settled, budget=_NO_BUDGET)
        if play is None:
            return None
        if not open_kinds:
            return Play(position, play.tiles, play.table)
        settled += [tile for tile in play.tiles if tile in kinds]
        undecided = [tile for tile in rack if tile in open_kinds]
        offered = Position(
            position.table, Tiles(settled + undecided), position.opened, position.rules
        )
