"""Giving up a seat: for good, or to a bot that stands in for a while."""

from collections.abc import Collection
from dataclasses import replace

from rummi.bots.catalog import default_level
from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.service.rooms.hosting import with_host
from rummi.service.rooms.room import Moment, Room, Seat
from rummi.service.rooms.rounds import deal_if_due, end_match

_REMOVALS_KEPT = 16


def remove(room: Room, device: str, name: str, online: Collection[int]) -> Room:
    """The room without this player, who is the device's own or is removed by the host.

    Once a match has begun, a bot keeps the seat. The match ends when its last person leaves.
    """
    index = room.seat_named(name)
    seat = room.seats[index]
    if seat.device != device:
        room.require_host(device)
        if seat.device:
            room = replace(room, removed=(*room.removed, seat.device)[-_REMOVALS_KEPT:])
    if seat.host:
        room = _without_host(room, index, online)
    if room.match is None:
        return replace(room, seats=(*room.seats[:index], *room.seats[index + 1 :]))
    if seat.bot:
        return room
    if room.status != "finished":
        room = room.with_entry({"kind": "leave", "seat": index, "removed": seat.device != device})
    room = room.with_device_shared(seat.device)
    bot = Seat(name, bot=default_level(room.game.name), vacated=True)
    return replace(room, seats=(*room.seats[:index], bot, *room.seats[index + 1 :]))


def leave_for_good(room: Room, device: str, moment: Moment) -> Room:
    """The room without any of this device's players."""
    for name in [seat.name for seat in room.seats if seat.device == device]:
        room = remove(room, device, name, ())
    return deal_if_due(room, moment)


def _without_host(room: Room, host: int, online: Collection[int]) -> Room:
    """Passes the role to someone on the same device, else to someone who is online."""
    others = [index for index, seat in enumerate(room.seats) if seat.device and index != host]
    if others:
        device = room.seats[host].device
        return with_host(
            room, max(others, key=lambda i: (room.seats[i].device == device, i in online))
        )
    if room.status in ("playing", "between"):
        return end_match(room)
    return replace(room, starting=False)


def stand_in(room: Room, device: str, seat: int, on: bool, online: Collection[int]) -> Room:
    """Start or end a bot's standing in: for one's own seat, or as host for someone away."""
    own = seat in room.seats_of(device)
    if not own:
        room.require_host(device)
        if on and seat in online:
            message = Message("A bot can stand in only for someone who is away.")
            raise RummiError("cannot-stand-in", message)
    if seat >= len(room.seats) or room.seats[seat].bot or room.match is None:
        message = Message("A bot can stand in only for a person, during a match.")
        raise RummiError("cannot-stand-in", message)
    if not own and room.seats[seat].chose_stand_in:
        if on:
            return room
        message = Message("Only {name} can take over from this bot.", name=room.seats[seat].name)
        raise RummiError("cannot-stand-in", message)
    return room.with_seats((seat,), stand_in=on, chose_stand_in=on and own)


def welcome_back(room: Room, device: str) -> Room:
    """Ends the stand-ins that the host gave this device's seats. Chosen ones stay."""
    imposed = tuple(seat for seat in room.seats_of(device) if not room.seats[seat].chose_stand_in)
    return room.with_seats(imposed, stand_in=False)
