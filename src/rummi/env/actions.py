"""A turn as small actions: pick rack tiles one at a time, and then lay them."""

from __future__ import annotations

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, excerpt
from rummi.core.position import Position
from rummi.core.tiles import TILES, Tile, Tiles
from rummi.games.sabra.moves import Draw, Lay, Move, Redeal
from rummi.games.sabra.view import View
from rummi.solver import best_tiles, lay_exactly

LAY, DRAW, REDEAL = range(len(TILES), len(TILES) + 3)
"""The actions below these pick the tile with that code."""
ACTIONS = REDEAL + 1


def allowed(view: View, picked: Tiles) -> set[int]:
    """The actions after which a legal turn is still possible, given the tiles picked so far."""
    position = view.position
    rest = view.rack.without(picked)
    pickable: set[Tile] = set()
    for tile in sorted(set(rest)):
        if tile not in pickable and (play := best_tiles(position, required=(*picked, tile))):
            # One play vouches for every tile in it.
            pickable.update(play.without(picked))
    actions = {int(tile) for tile in pickable}
    if not picked:
        return actions | ({DRAW, REDEAL} if view.may_redeal else {DRAW})
    return actions | ({LAY} if lay_exactly(position, picked) else set())


def move_of(action: int, position: Position, picked: Tiles) -> Move:
    """The move of an allowed action that ends the turn."""
    if action == DRAW:
        return Draw()
    if action == REDEAL:
        return Redeal()
    play = lay_exactly(position, picked)
    assert play is not None
    return Lay(play.table)


def masked(action: object) -> IllegalMove:
    message = Message("The mask does not allow action {action}.", action=excerpt(action))
    return IllegalMove("masked-action", message)
