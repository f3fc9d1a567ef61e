"""The `hard` bot."""

from __future__ import annotations

from rummi.core.tiles import JOKER, NUMBERED
from rummi.games.sabra.moves import Draw, Lay, Move
from rummi.games.sabra.view import View
from rummi.solver import BUDGET, COMPILED, best_play, best_tiles, lay_exactly

NODES = BUDGET // (5 if COMPILED else 500)
_A_TILE = 100
_FEW_TILES = 3


class Hard:
    """Finds any rearrangement, and plays whenever it can lay a numbered tile.

    It keeps a joker until that frees two other tiles, or until the round is nearly over.
    """

    def move(self, view: View) -> Move:
        position = view.position
        joker = _A_TILE + view.rules.joker_penalty if is_closing(view) else -_A_TILE * 3 // 2
        weights = [_A_TILE + tile.number for tile in NUMBERED] + [joker]
        if JOKER in view.rack and (out := lay_exactly(position, view.rack, True, NODES)):
            return Lay(out.table)
        tiles = best_tiles(position, weights, budget=NODES)
        if tiles is None or (position.opened and sum(weights[tile] for tile in tiles) <= 0):
            return Draw()
        play = best_play(position, weights, tidy=True, budget=NODES)
        return Draw() if play is None else Lay(play.table)


def is_closing(view: View) -> bool:
    """Whether the pool or another player's rack is nearly empty."""
    others = [size for seat, size in enumerate(view.rack_sizes) if seat != view.seat]
    return view.pool_size < len(view.rack_sizes) or min(others) < _FEW_TILES
