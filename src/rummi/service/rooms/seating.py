"""Who sits where, and on which device."""

from collections.abc import Sequence
from dataclasses import replace
from hmac import compare_digest

from rummi.bots.catalog import default_level, levels
from rummi.core.errors import InputError, RummiError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message, excerpt
from rummi.core.names import check_name, name_key
from rummi.service.limits import NAME_LENGTH
from rummi.service.rooms.room import Moment, Room, Seat, stale

# Birds, with a different initial each.
_BOT_NAMES = ("Robin", "Wren", "Finch", "Jay", "Heron", "Lark", "Kite", "Swift", "Tern")


def sit(room: Room, device: str, name: str, moment: Moment) -> Room:
    room.require_lobby()
    _check_name(name, room.names)
    return _add(room, Seat(name, device=device, key=moment.new_key(), host=not room.seats))


def add_bot(room: Room, seat: int, level: str | None) -> Room:
    """`seat` is the one that the bot should take, so that a repeat adds no second bot."""
    if seat != len(room.seats):
        raise stale()
    room.require_lobby()
    known = [each.name for each in levels(room.game.name)]
    if level is not None and level not in known:
        message = Message(
            "There is no level “{level}”. The levels: {known}.",
            level=excerpt(level),
            known=", ".join(known),
        )
        raise InputError("unknown-level", message)
    taken = {name.casefold() for name in room.names}
    name = next(name for name in _BOT_NAMES if name.casefold() not in taken)
    return _add(room, Seat(name, bot=level or default_level(room.game.name)))


def rename(room: Room, device: str, seat: int, name: str) -> Room:
    room.require_holder(device, seat)
    _check_name(name, room.names[:seat] + room.names[seat + 1 :])
    return room.with_seats((seat,), name=name)


def claim(room: Room, device: str, key: str, moment: Moment) -> Room:
    """A key works once, or the seat's last holder could come back for a look at the rack."""
    for index, seat in enumerate(room.seats):
        if seat.device == device and key in (seat.key, seat.used_key):
            return room
        if seat.key and compare_digest(seat.key.encode(), key.encode()):
            keys = {"key": moment.new_key(), "used_key": key}
            return room.with_seats((index,), device=device, stand_in=False, **keys)
    message = Message("This link no longer works. Get a new one on the device that has the seat.")
    raise RummiError("wrong-key", message)


def remove(room: Room, device: str, name: str) -> Room:
    if name not in room.names:
        raise stale()
    index = room.names.index(name)
    leaving = room.seats[index]
    if leaving.device != device:
        room.require_host(device)
    if leaving.host:
        heirs = [i for i, seat in enumerate(room.seats) if seat.device and i != index]
        if not heirs:
            raise RummiError("last-person", Message("The last person cannot leave the table."))
        room = room.with_seats((heirs[0],), host=True)
    successor = Seat(name, bot=leaving.bot or default_level(room.game.name))
    in_place = () if room.match is None else (successor,)
    return replace(room, seats=(*room.seats[:index], *in_place, *room.seats[index + 1 :]))


def reorder(room: Room, names: Sequence[str]) -> Room:
    room.require_lobby()
    if sorted(names) != sorted(room.names):
        raise stale()
    return replace(room, seats=tuple(room.seats[room.names.index(name)] for name in names))


def stand_in(room: Room, device: str, seat: int, on: bool, is_online: bool) -> Room:
    if seat not in room.seats_of(device):
        room.require_host(device)
        if on and is_online:
            message = Message("A bot can stand in only for someone who is away.")
            raise RummiError("cannot-stand-in", message)
    if seat >= len(room.seats) or room.seats[seat].bot or room.match is None:
        message = Message("A bot can stand in only for a person, during a match.")
        raise RummiError("cannot-stand-in", message)
    return room.with_seats((seat,), stand_in=on)


def welcome_back(room: Room, device: str) -> Room:
    return room.with_seats(room.seats_of(device), stand_in=False)


def configure(room: Room, rules: MatchRules | None, hints: bool | None) -> Room:
    """The room with whichever of these settings are given. Rules change in the lobby only."""
    if rules is not None:
        room.require_lobby()
        room = _check_head_count(replace(room, rules=rules))
    return room if hints is None else replace(room, hints=hints)


def _check_head_count(room: Room) -> Room:
    """Refuses rules that cannot work for those seated, or for the fewest who could play."""
    room.rules.for_seats(max(len(room.seats), room.game.seat_counts[0]))
    return room


def _add(room: Room, seat: Seat) -> Room:
    if len(room.seats) >= room.game.seat_counts[-1]:
        raise RummiError("table-full", Message("Every seat at this table is taken."))
    return _check_head_count(replace(room, seats=(*room.seats, seat)))


def _check_name(name: str, others: Sequence[str]) -> None:
    check_name(name, NAME_LENGTH)
    if name_key(name) in map(name_key, others):
        message = Message("Someone at this table is already called {name}.", name=name)
        raise InputError("name-taken", message)
