"""Dealing, pausing and ending.

A deal is fair by commit and reveal: the hash of the next secret is public first, then browsers add
randomness of their own, and the secret is shown once its round is over.
"""

from dataclasses import replace

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.records.seed import hash_of
from rummi.service.rooms.clock import Clock, clock_for_round
from rummi.service.rooms.room import Moment, Room, stale

SECONDS_TO_GET_READY = 60


def add_entropy(room: Room, device: str, commitment: str, value: str) -> Room:
    """Late or repeated randomness is ignored: nobody gets a second try at the deal."""
    if commitment != hash_of(room.next_secret):
        return room
    return room.with_seats(lacking_entropy(room, device), entropy=value)


def lacking_entropy(room: Room, device: str) -> tuple[int, ...]:
    if room.status == "finished":
        return ()
    return tuple(index for index in room.seats_of(device) if room.seats[index].entropy is None)


def start(room: Room, after_round: int, moment: Moment) -> Room:
    if after_round != room.round:
        raise stale()
    return deal(room, moment)


def get_ready(room: Room, device: str, after_round: int, now: float) -> Room:
    """Where there is a clock, the first to be ready starts a countdown to the deal."""
    seats = room.seats_of(device)
    if not seats or after_round != room.round or room.status != "between":
        return room
    if room.clock is None and room.rules.clock != "none":
        room = replace(room, clock=Clock(None, SECONDS_TO_GET_READY, None if room.paused else now))
    return room.with_seats(seats, ready=True)


def deal_if_due(room: Room, moment: Moment) -> Room:
    people = [seat for seat in room.seats if seat.device]
    if room.status == "lobby":
        enough = len(room.seats) in room.seat_counts
        wanted = room.starting or _all_have_come(room, len(people))
        due = wanted and enough and all(seat.entropy for seat in people)
    else:
        waiting = any(not (seat.ready or seat.stand_in) for seat in people)
        anyone = any(seat.ready for seat in people)
        due = room.status == "between" and anyone and not waiting and not room.paused
    return deal(room, moment) if due else room


def _all_have_come(room: Room, people: int) -> bool:
    if room.expected is None:
        return False
    return people >= room.expected or (people > 1 and len(room.seats) == room.seat_counts[-1])


def deal(room: Room, moment: Moment) -> Room:
    mixed = [seat.entropy for seat in room.seats if seat.entropy and moment.mix_entropy]
    room = room.with_entry({"kind": "deal", "secret": room.next_secret, "mixed": mixed})
    everyone = tuple(range(len(room.seats)))
    return replace(
        room.with_seats(everyone, ready=False, entropy=None),
        next_secret=moment.new_secret(room.round),
        starting=False,
        paused=False,
        deserted=False,
        clock=clock_for_round(room.rules, len(room.seats), room.state.to_move, moment.now),
    )


def pause(room: Room, paused: bool, now: float) -> Room:
    _require_match_in_play(room)
    if paused == room.paused:
        return room
    clock = room.clock and (room.clock.stopped(now) if paused else room.clock.started(now))
    return replace(room, paused=paused, deserted=False, clock=clock)


def end_match(room: Room) -> Room:
    _require_match_in_play(room)
    return replace(room.with_entry({"kind": "stop"}), paused=False, deserted=False, clock=None)


def _require_match_in_play(room: Room) -> None:
    if room.status in ("lobby", "finished"):
        raise RummiError("not-playing", Message("No match is being played at this table."))
