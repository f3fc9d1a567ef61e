"""Who sits where, and on which device."""

from collections.abc import Sequence
from dataclasses import replace
from hmac import compare_digest

from rummi.bots.catalog import Guest, default_level, levels, seat_name
from rummi.core.errors import InputError, RummiError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message, excerpt
from rummi.core.names import check_name, name_key
from rummi.service.limits import NAME_LENGTH
from rummi.service.rooms.room import Moment, Room, Seat, stale
from rummi.service.wire.outgoing import Pace


def sit(room: Room, device: str, name: str, moment: Moment) -> Room:
    room.require_lobby()
    _check_name(name, room.names)
    room = replace(room, removed=tuple(other for other in room.removed if other != device))
    return _add(room, Seat(name, device=device, key=moment.new_key(), host=room.host is None))


def add_bot(room: Room, seat: int, level: str | None, guests: Sequence[Guest] = ()) -> Room:
    """`seat` is the one that the bot should take, so that a repeat adds no second bot."""
    if seat != len(room.seats):
        raise stale()
    room.require_lobby()
    known = [each.name for each in levels(room.game.name)]
    known += [guest.name for guest in guests if guest.game == room.game.name]
    if level is not None and level not in known:
        message = Message(
            "There is no level “{level}”. The levels: {known}.",
            level=excerpt(level),
            known=", ".join(known),
        )
        raise InputError("unknown-level", message)
    level = level or default_level(room.game.name)
    return _add(room, Seat(seat_name(room.game.name, level, room.names), bot=level))


def rename(room: Room, device: str, seat: int, name: str) -> Room:
    room.require_holder(device, seat)
    _check_name(name, room.names[:seat] + room.names[seat + 1 :])
    return room.with_seats((seat,), name=name)


def show_face(room: Room, device: str, seat: int, face: str) -> Room:
    room.require_holder(device, seat)
    return room.with_seats((seat,), face=face)


def claim(room: Room, device: str, key: str, moment: Moment) -> Room:
    """A key works once, or the seat's last holder could come back for a look at the rack."""
    for index, seat in enumerate(room.seats):
        if seat.device == device and key in (seat.key, seat.used_key):
            return room
        if seat.key and compare_digest(seat.key.encode(), key.encode()):
            keys = {"key": moment.new_key(), "used_key": key}
            return room.with_device_shared(seat.device).with_seats(
                (index,), device=device, shared=False, stand_in=seat.chose_stand_in, **keys
            )
    message = Message("This link no longer works. Get a new one on the device that has the seat.")
    raise RummiError("wrong-key", message)


def reorder(room: Room, names: Sequence[str]) -> Room:
    room.require_lobby()
    if sorted(names) != sorted(room.names):
        raise stale()
    return replace(room, seats=tuple(room.seats[room.names.index(name)] for name in names))


def configure(room: Room, rules: MatchRules | None, hints: bool | None, pace: Pace | None) -> Room:
    """The room with whichever of these settings are given. Rules change in the lobby only."""
    if rules is not None:
        room.require_lobby()
        room = _check_head_count(replace(room, rules=rules))
    return replace(room, hints=room.hints if hints is None else hints, pace=pace or room.pace)


def _check_head_count(room: Room) -> Room:
    """Refuses rules that cannot work for those seated, or for the fewest who could play."""
    room.rules.for_seats(max(len(room.seats), room.seat_counts[0]))
    return room


def _add(room: Room, seat: Seat) -> Room:
    if len(room.seats) >= room.seat_counts[-1]:
        raise RummiError("table-full", Message("Every seat at this table is taken."))
    return _check_head_count(replace(room, seats=(*room.seats, seat)))


def _check_name(name: str, others: Sequence[str]) -> None:
    check_name(name, NAME_LENGTH)
    if name_key(name) in map(name_key, others):
        message = Message("Someone at this table is already called {name}.", name=name)
        raise InputError("name-taken", message)
