"""What to tell a person whom a room waits for, while they are elsewhere. It names no tile."""

from typing import NamedTuple

from rummi.core.messages import Message, duration, listing
from rummi.service.rooms.clock import SLOW_TURN, is_slow
from rummi.service.rooms.room import Room
from rummi.service.rooms.waiting import awaited_seats, has_company

_REMINDER_SHARE = 0.25  # Six hours of a day.
_WAITS_IN_A_ROUND = 1_000_000


class Call(NamedTuple):
    seat: int
    number: int
    """Grows with each new reason to call the seat, so that none is used twice."""
    is_reminder: bool = False


def calls_due(room: Room, now: float) -> list[Call]:
    """One call for each device that the room waits for. A quick game against bots has none."""
    if not (has_company(room) or is_slow(room.rules)):
        return []
    if room.match is None and len(room.seats) not in room.seat_counts:
        return []
    wait = _wait_number(room)
    is_late = (at := reminder_time(room)) is not None and at <= now
    seats = {room.seats[seat].device: seat for seat in _concerned(room)}
    return [Call(seat, 2 * wait + is_late, is_late) for seat in seats.values()]


def _concerned(room: Room) -> list[int]:
    """Those who are awaited, and everyone at the end of a slow match, or they would wait on."""
    if room.status == "finished" and is_slow(room.rules):
        return [index for index, seat in enumerate(room.seats) if seat.device]
    return awaited_seats(room, room.status)


def _wait_number(room: Room) -> int:
    dealt = room.round * _WAITS_IN_A_ROUND
    if room.status == "playing":
        return dealt + int(room.state.turn)
    return dealt + _WAITS_IN_A_ROUND - (1 if room.status == "finished" else 2)


def reminder_time(room: Room) -> float | None:
    """When to warn the player to move that a long clock is running out; None if there is none."""
    clock = room.clock
    if clock is None or clock.ends_at is None or clock.allowed < SLOW_TURN:
        return None
    return clock.ends_at - _REMINDER_SHARE * clock.allowed


def wording(room: Room, call: Call, now: float) -> tuple[Message, Message]:
    """The title and the text of the notification."""
    device = room.seats[call.seat].device
    others = [seat.name for seat in room.seats if seat.device != device] or room.names
    table = Message("{game} with {names}", game=room.game.title, names=listing(others))
    if room.status == "lobby":
        waits = Message("A rematch is waiting for you") if room.starting else None
        return waits or Message("You can start the match"), table
    if room.status == "between":
        return Message("Round {round} is over", round=room.round), table
    if room.status == "finished":
        return Message("The match is over"), table
    title = Message("Your time is running out") if call.is_reminder else Message("Your turn")
    if room.clock is None or room.clock.allowed < SLOW_TURN:
        return title, table
    left = room.clock.left(now)
    unit = 3600 if left >= 2 * 3600 else 60
    time = duration(max(1, round(left / unit)) * unit)
    return title, Message("{table}. You have {time} to move.", table=table, time=time)
