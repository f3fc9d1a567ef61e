"""Whom a room waits for."""

from collections.abc import Sequence
from typing import Protocol

from rummi.service.rooms.room import Seat
from rummi.service.wire.outgoing import Status


class Seated(Protocol):
    """A room, or its saved state."""

    @property
    def seats(self) -> Sequence[Seat]: ...

    @property
    def to_move(self) -> int | None: ...

    @property
    def paused(self) -> bool: ...

    @property
    def deserted(self) -> bool: ...

    @property
    def starting(self) -> bool: ...

    @property
    def expected(self) -> int | None: ...


def awaited_seats(room: Seated, status: Status) -> list[int]:
    """The seats of the people who must act for the match to go on."""
    if (room.paused and not room.deserted) or status == "finished":
        return []
    people = {i: seat for i, seat in enumerate(room.seats) if seat.device and not seat.stand_in}
    if status == "playing":
        return [index for index in people if index == room.to_move]
    if status == "between":
        return [index for index, seat in people.items() if not seat.ready]
    if room.starting:
        return [index for index, seat in people.items() if seat.entropy is None]
    if room.expected is None and has_company(room):
        return [index for index, seat in people.items() if seat.host]
    return []


def has_company(room: Seated) -> bool:
    """Whether people sit at more than one device."""
    return len({seat.device for seat in room.seats if seat.device}) > 1
