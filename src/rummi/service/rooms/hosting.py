"""The host's role: handing it over, and taking it from a host who has gone."""

from dataclasses import replace

from rummi.core.errors import RummiError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.service.rooms.clock import is_slow, longest_turn
from rummi.service.rooms.room import Room

_GRACE = 60


def grace_seconds(rules: MatchRules) -> int:
    """How long the host may be away before another can take the role.

    In a slow game everyone is away between their moves, so there it is the length of a turn.
    """
    return longest_turn(rules) if is_slow(rules) else _GRACE


def hand_over(room: Room, name: str) -> Room:
    seat = room.seat_named(name)
    if room.seats[seat].bot:
        raise RummiError("bot-host", Message("A bot cannot be the host."))
    return with_host(room, seat)


def take_over(room: Room, device: str, allowed_at: float | None, now: float) -> Room:
    """`allowed_at` is when the absent host's grace ends, and None while the host is here."""
    seats = room.require_seated(device)
    if room.is_host(device):
        return room
    if allowed_at is None or now < allowed_at:
        message = Message("The host is here, or has not been away for long enough.")
        raise RummiError("host-here", message)
    return with_host(room, seats[0])


def with_host(room: Room, host: int) -> Room:
    seats = (replace(seat, host=index == host) for index, seat in enumerate(room.seats))
    return replace(room, seats=tuple(seats))
