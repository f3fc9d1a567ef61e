"""The steps of a turn that are alike in every draw-and-discard game."""

from __future__ import annotations

from collections import Counter

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.tiles import Tile, Tiles, in_list
from rummi.games.discard.state import Event, State, with_seat


def draw(state: State) -> State:
    drawn = add_to_rack(state, state.stock[0], seen=False)
    return drawn._replace(
        stock=Tiles(state.stock[1:]), idle_turns=0, last=Event(state.to_move, "draw")
    )


def take(state: State) -> State:
    *rest, tile = state.piles[state.previous]
    return add_to_rack(state, tile, seen=True)._replace(
        piles=with_seat(state.piles, state.previous, Tiles(rest)),
        idle_turns=state.idle_turns + 1,
        last=Event(state.to_move, "take", tile),
    )


def discard(state: State, event: Event) -> State:
    """The state after the turn ends: the event's melded tiles and its discard leave the rack."""
    seat, tile = state.to_move, event.tile
    assert tile is not None
    gone = (*event.melded, tile)
    still_known = Tiles((Counter(state.known[seat]) - Counter(gone)).elements())
    return state._replace(
        racks=with_seat(state.racks, seat, state.rack.without(gone)),
        piles=with_seat(state.piles, seat, Tiles((*state.piles[seat], tile))),
        known=with_seat(state.known, seat, still_known),
        taken=None,
        to_move=(seat + 1) % state.seats,
        turn=state.turn + 1,
        last=event,
    )


def require_untaken(state: State) -> None:
    if state.taken is not None:
        message = Message("You have your tile for this turn. Now discard one.")
        raise IllegalMove("already-taken", message)


def require_taken(state: State) -> None:
    if state.taken is None:
        raise IllegalMove("take-first", Message("Take a tile before you discard."))


def require_discardable(state: State, tile: Tile) -> None:
    require_taken(state)
    if tile not in state.rack:
        message = Message("You do not hold {tiles}.", tiles=in_list(tile.name))
        raise IllegalMove("tile-not-held", message, [tile])


def nothing_to_discard() -> IllegalMove:
    message = Message("You cannot meld your whole rack: keep one tile to discard.")
    return IllegalMove("no-discard-left", message)


def melded_and_discarded(tile: Tile) -> IllegalMove:
    message = Message("You cannot both meld and discard {tile}.", tile=tile.name)
    return IllegalMove("tile-not-held", message, [tile])


def add_to_rack(state: State, tile: Tile, *, seen: bool) -> State:
    """The state in which the seat to move has taken `tile`; with `seen`, in everyone's sight."""
    seat = state.to_move
    known = Tiles((*state.known[seat], tile)) if seen else state.known[seat]
    return state._replace(
        racks=with_seat(state.racks, seat, Tiles((*state.rack, tile))),
        known=with_seat(state.known, seat, known),
        has_taken=with_seat(state.has_taken, seat, True),
        taken=tile,
    )
