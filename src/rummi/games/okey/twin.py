"""Showing the indicator's twin: Okey's one move beyond those of every draw-and-discard game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.tiles import Tiles
from rummi.games.discard.state import Event, State, with_seat


@dataclass(frozen=True, slots=True)
class Show:
    """Show the twin. The turn goes on."""


class Twin(NamedTuple):
    """Okey's `State.extras`."""

    shown_by: int | None = None


def may_show(state: State) -> bool:
    in_time = state.extras.shown_by is None and not state.has_taken[state.to_move]
    return in_time and state.face_up in state.rack


def show(state: State) -> State:
    """The state after the seat to move has shown the twin, or raise `IllegalMove`."""
    seat, twin = state.to_move, state.face_up
    if twin is None or not may_show(state):
        message = Message(
            "To show the indicator's twin you must hold it, and show it once, before your "
            "first draw."
        )
        raise IllegalMove("no-twin", message)
    return state._replace(
        extras=Twin(shown_by=seat),
        known=with_seat(state.known, seat, Tiles([twin])),
        last=Event(seat, "show", twin),
    )
