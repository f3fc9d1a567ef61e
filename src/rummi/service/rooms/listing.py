"""A device's rooms, as the first page lists them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from rummi.core.errors import RummiError
from rummi.service.rooms.saved import read_state
from rummi.service.wire.bodies import RoomAddress, RoomSummary
from rummi.service.wire.outgoing import Status


class Listed(NamedTuple):
    """A stored room without its journal, so that a list needs no replay."""

    code: str
    state: str
    status: Status
    updated_at: float


def room_address(code: str) -> RoomAddress:
    return RoomAddress(code=code, path=f"/t/{code}")


def list_rooms(rooms: Iterable[Listed], device: str) -> list[RoomSummary]:
    """The rooms in the order given, but with those that wait for this device first."""
    summaries = []
    for room in rooms:
        with suppress(RummiError):  # One damaged room must not hide the others.
            summaries.append(_summarise(room, device))
    return sorted(summaries, key=lambda summary: not summary.your_turn)


def _summarise(room: Listed, device: str) -> RoomSummary:
    saved = read_state(room.state)
    mover = None if saved.to_move is None else saved.seats[saved.to_move]
    if room.status == "between":
        awaited = [seat for seat in saved.seats if not seat.ready]
    else:
        awaited = [mover] if mover else []
    return RoomSummary(
        code=room.code,
        path=room_address(room.code).path,
        game=saved.game,
        status=room.status,
        names=[seat.name for seat in saved.seats],
        round=saved.round,
        your_turn=(saved.deserted or not saved.paused)
        and any(seat.device == device for seat in awaited),
        to_move=mover.name if mover else None,
        updated_at=room.updated_at,
    )
